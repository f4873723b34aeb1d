import type { Bot } from '../../src/games/game.ts';
import { playOut } from '../../src/games/play-out.ts';
import { below, createRng, nextSeed, pickFrom, seedFromText, type Rng } from '../../src/games/random.ts';
import { evaluate } from '../../src/games/unlimited/bot/evaluate.ts';
import { greedy } from '../../src/games/unlimited/bot/greedy.ts';
import { lifeOf } from '../../src/games/unlimited/bot/look-ups.ts';
import type { CardId, DeckList } from '../../src/games/unlimited/contract/basics.ts';
import { minimumSize } from '../../src/games/unlimited/decks/check.ts';
import { goesInDeck } from '../../src/games/unlimited/decks/codes.ts';
import { pileOf } from '../../src/games/unlimited/decks/deck.ts';
import { unlimited, type Unlimited } from '../../src/games/unlimited/game.ts';
import { BOOSTER_SETS, type BoosterSet } from '../../src/games/unlimited/limited/contract.ts';
import { fitter, type Lane } from '../../src/games/unlimited/limited/lanes.ts';
import { printingsIn } from '../../src/games/unlimited/limited/sets.ts';
import { definitionOf } from '../../src/games/unlimited/rules/registry.ts';
import { cardAt, sideOf, type State } from '../../src/games/unlimited/rules/state.ts';

/** About as many cards as a player draws in a game. Those further down tell nothing about its result. */
export const CARDS_IN_REACH = 18;
/** About one card in twenty of a deck is off its aspects, so that the price of that is learned too. */
const OFF_ASPECT_ONE_IN = 20;
const UNITS_IN_TEN = 7;

export interface Side extends Lane {
  /** The first cards of the deck, as it lay after the mulligan. */
  readonly inReach: readonly CardId[];
}

export interface Played {
  readonly sides: readonly [Side, Side];
  /** For the first side: 1, -1, or 0 for a draw. */
  readonly result: number;
  /** How much more HP the first side's base had left. */
  readonly margin: number;
  /** Each card that was played as an action, with the material that the action gained. */
  readonly plays: readonly (readonly [CardId, number])[];
}

interface Stock {
  readonly lanes: readonly Lane[];
  readonly cards: readonly CardId[];
  /** How often to deal each card, so that one that fits few lanes is still seen often. */
  readonly tickets: ReadonlyMap<CardId, number>;
}

function stockOf(set: BoosterSet): Stock {
  const printings = printingsIn(set).filter(({ card, rarity }) => rarity !== 'special' || goesInDeck(card));
  const ofType = (type: string): CardId[] =>
    printings.flatMap(({ card }) => (card.type === type ? [card.id] : []));
  const lanes = ofType('leader').flatMap((leader) => ofType('base').map((base) => ({ leader, base })));
  const cards = printings.flatMap(({ card }) => (goesInDeck(card) ? [card.id] : []));
  const fits = lanes.map(fitter);
  const share = (id: CardId): number => fits.filter((fit) => fit(id).missing === 0).length / lanes.length;
  return { lanes, cards, tickets: new Map(cards.map((id) => [id, Math.min(8, Math.round(1 / share(id)))])) };
}

const stocks = BOOSTER_SETS.map(stockOf);

/** Any leader and base of the set, with cards of any rarity that suit them. */
function randomDeck({ lanes, cards, tickets }: Stock, rng: Rng): DeckList {
  const lane = pickFrom(rng, lanes);
  const deck = { leaders: [lane.leader], base: lane.base, cards: {} };
  const fitted = cards.map(fitter(lane));
  const urn = fitted
    .filter(({ missing }) => missing === 0)
    .flatMap((each) => Array.from({ length: tickets.get(each.card.id)! }, () => each));
  const units = urn.filter(({ card }) => card.type === 'unit');
  const others = urn.filter(({ card }) => card.type !== 'unit');
  const offAspect = fitted.filter(({ missing }) => missing === 1);
  const dealt = Array.from({ length: minimumSize(deck, 'limited') }, () =>
    pickFrom(
      rng,
      below(rng, OFF_ASPECT_ONE_IN) === 0 ? offAspect : below(rng, 10) < UNITS_IN_TEN ? units : others,
    ),
  );
  return { ...deck, cards: pileOf(dealt.map(({ card }) => [card.id, 1])) };
}

const idOf = (state: State, handle: number): CardId => definitionOf(cardAt(state, handle)).info.id;

function playMulligans(state: State, rng: Rng): void {
  for (let asked = unlimited.decision(state); asked.kind === 'question' && asked.about === 'mulligan';) {
    const { seat } = asked;
    unlimited.apply(
      state,
      greedy(asked, () => unlimited.view(state, seat), rng),
    );
    asked = unlimited.decision(state);
  }
}

/** `greedy`, noting what each play gains by the next action. A play that ends the game is left out. */
function noting(state: State, plays: [CardId, number][]): Bot<Unlimited> {
  let open: { card: CardId; seat: number; before: number } | null = null;
  return (question, look, rng) => {
    const choice = greedy(question, look, rng);
    if (!question.topLevel) return choice;
    if (open) plays.push([open.card, evaluate(state, open.seat) - open.before]);
    const { seat } = question;
    open =
      choice.kind === 'play' ? { card: idOf(state, choice.card), seat, before: evaluate(state, seat) } : null;
    return choice;
  };
}

/** A game of `greedy` against itself. It depends on the seed and its own number alone. */
export function playGame(seed: string, number: number): Played {
  const rng = createRng(seedFromText(`${seed}/${number}`));
  const stock = stocks[number % stocks.length]!;
  const decks = [randomDeck(stock, rng), randomDeck(stock, rng)];
  const state = unlimited.start({ decks, edition: 'current', first: 0 }, nextSeed(rng));
  playMulligans(state, rng);
  const sideAt = (seat: number): Side => {
    const { hand, deck } = sideOf(state, seat);
    const inReach = [...hand, ...deck.toReversed()]
      .slice(0, CARDS_IN_REACH)
      .map((handle) => idOf(state, handle));
    return { leader: decks[seat]!.leaders[0]!, base: decks[seat]!.base, inReach };
  };
  const sides = [sideAt(0), sideAt(1)] as const;
  const plays: [CardId, number][] = [];
  const bot = noting(state, plays);
  const { winners } = playOut(unlimited, state, [bot, bot], rng).outcome;
  const life = (seat: number): number => Math.max(0, lifeOf(state, seat));
  return {
    sides,
    result: Number(winners.includes(0)) - Number(winners.includes(1)),
    margin: life(0) - life(1),
    plays,
  };
}
