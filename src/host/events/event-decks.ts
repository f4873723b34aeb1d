import { isDeepStrictEqual } from 'node:util';
import { shuffle, type Rng } from '../../games/random.ts';
import { plainLine } from '../../games/text.ts';
import { cardInfo } from '../../games/unlimited/catalogue.ts';
import { BUILT_IN_DECKS } from '../../games/unlimited/decks/built-in.ts';
import { fullName } from '../../games/unlimited/decks/codes.ts';
import { MAX_DECK_NAME, pileOf } from '../../games/unlimited/decks/deck.ts';
import type { DeckDraft, Pile } from '../../games/unlimited/decks/deck.ts';
import type { CardPools } from '../../games/unlimited/decks/formats.ts';
import { trilogyAmong, trilogyProblems } from '../../games/unlimited/decks/trilogy.ts';
import type { Pool } from '../../games/unlimited/limited/contract.ts';
import { basesFor, cardsLeft, leadersIn, poolProblems } from '../../games/unlimited/limited/pool.ts';
import { suggestDeck } from '../../games/unlimited/limited/suggest.ts';
import { TRILOGY_DECKS, type EventPlan } from '../../protocol/events.ts';
import { Refusal } from '../../protocol/messages.ts';
import { asPlayed, checked, refuseFor, requireAllowed, requireOneLeader } from '../decks.ts';
import type { ChosenDeck, DeckRules } from '../decks.ts';
import { RATINGS } from '../ratings.ts';

export const isLimited = ({ decks }: EventPlan): boolean => 'set' in decks;

function rulesOf({ decks, edition }: EventPlan): DeckRules {
  return { edition, format: 'format' in decks ? decks.format : 'limited' };
}

/** The decks as the event keeps them, or a refusal with the causes. `pool` is null in a constructed event. */
export function admitDecks(
  plan: EventPlan,
  given: readonly ChosenDeck[],
  pool: Pool | null,
  pools: CardPools,
): ChosenDeck[] {
  const wanted = plan.decks.kind === 'trilogy' ? TRILOGY_DECKS : 1;
  if (given.length !== wanted) {
    const needs = wanted === 1 ? 'This event takes 1 deck' : `Trilogy takes ${wanted} decks`;
    throw new Refusal('deck', `${needs} from each player, not ${given.length}.`);
  }
  // Trilogy has no sideboards, and in a limited event the pool is the sideboard.
  const decks = plan.decks.kind === 'constructed' ? [...given] : given.map(asPlayed);
  for (const deck of decks) {
    const whose = wanted === 1 ? '' : deck.name;
    requireOneLeader(deck, plan.edition, whose);
    if (pool) refuseFor(poolProblems(deck, pool, plan.edition));
    else requireAllowed(deck, rulesOf(plan), pools, whose);
  }
  if (wanted > 1) refuseFor(trilogyProblems(decks));
  return decks;
}

/** A constructed deck between games: cards may only move between the draw deck and the sideboard. */
export function admitSideboarded(
  plan: EventPlan,
  registered: ChosenDeck,
  changed: ChosenDeck,
  pools: CardPools,
): ChosenDeck {
  if (!isDeepStrictEqual([changed.leaders, changed.base], [registered.leaders, registered.base]))
    throw new Refusal('deck', 'The leader and the base stay the same for the whole event.');
  const inAll = ({ cards, sideboard = {} }: ChosenDeck): Pile =>
    pileOf([...Object.entries(cards), ...Object.entries(sideboard)]);
  const [before, after] = [inAll(registered), inAll(changed)];
  refuseFor(
    Object.keys({ ...before, ...after })
      .filter((id) => before[id] !== after[id])
      .map(
        (id) =>
          `The deck and the sideboard were registered with ${before[id] ?? 0} of ${fullName(cardInfo(id))}, ` +
          `and now have ${after[id] ?? 0}.`,
      ),
  );
  const deck = { ...registered, cards: changed.cards, sideboard: changed.sideboard };
  requireAllowed(deck, rulesOf(plan), pools);
  return deck;
}

/** A deck that is still being built, which may be anything but hold cards from elsewhere. */
export function admitUnfinished(plan: EventPlan, deck: DeckDraft, pool: Pool): DeckDraft {
  const owned = new Map(Object.entries(cardsLeft(pool)));
  const isOwned = ([id, copies]: [string, number]): boolean => copies <= (owned.get(id) ?? 0);
  const isFromPool =
    deck.leaders.every((id) => leadersIn(pool).includes(id)) &&
    (deck.base === null || basesFor(pool, plan.edition).includes(deck.base)) &&
    [deck.cards, deck.sideboard].flatMap((pile) => Object.entries(pile)).every(isOwned) &&
    deck.placeholders.length === 0;
  if (!isFromPool) throw new Refusal('deck', 'The deck holds cards that are not in your pool.');
  return { ...deck, name: plainLine(deck.name, MAX_DECK_NAME) };
}

export function suggestedDeck({ decks, edition }: EventPlan, pool: Pool): ChosenDeck {
  const deck = suggestDeck(pool, RATINGS, edition);
  return { ...deck, name: `${cardInfo(deck.leaders[0]!).name}, ${pool.set} ${decks.kind}` };
}

/** For a bot in a constructed event: one built-in deck, or for Trilogy three that go together. */
export function builtInDecksFor(plan: EventPlan, pools: CardPools, rng: Rng): ChosenDeck[] {
  const isTrilogy = plan.decks.kind === 'trilogy';
  const legal = shuffle(rng, [...BUILT_IN_DECKS])
    .map((deck): ChosenDeck =>
      isTrilogy ? asPlayed(deck) : { ...asPlayed(deck), sideboard: deck.sideboard },
    )
    .filter((deck) => checked(deck, rulesOf(plan), pools).problems.length === 0);
  const decks = isTrilogy ? trilogyAmong(legal) : legal.slice(0, 1);
  if (decks?.length) return decks;
  const what = isTrilogy ? 'No three built-in decks make a legal Trilogy' : 'No built-in deck is legal';
  throw new Refusal('deck', `${what} under these rules, so a bot has nothing to play.`);
}
