import type { Seat } from '../../game.ts';
import { createRng, nextSeed, pickFrom, shuffle, type Rng } from '../../random.ts';
import { CARDS_OF_EACH_PIP } from '../armies/list.ts';
import { ADVANTAGES, COMMAND_CARDS, commandCard, OBJECTIVES, SECONDARIES } from '../content/index.ts';
import type { BattleDeck } from '../content/types.ts';
import { whyNotPlayable } from '../rules/command.ts';
import { clone, NO_DECK, type Side, type State } from '../rules/state.ts';
import type { Secrets, SeenSide, View } from './view.ts';

/** The command cards that the opponent is thought to have brought. Without any, every legal hand may be dealt. */
export type Prior = { readonly commandCards: readonly string[] } | null;

/** How many cards of each number of pips a hand is built with. */
const PIPS_IN_HAND = [0, CARDS_OF_EACH_PIP, CARDS_OF_EACH_PIP, CARDS_OF_EACH_PIP, 1];

function dealHand(view: View, seat: Seat, prior: Prior, rng: Rng): string[] {
  const { faction, shown, discard, inPlay, handSize } = view.sides[seat]!;
  const seen = [...shown, ...discard, ...inPlay];
  const fits = COMMAND_CARDS.filter(
    (card) =>
      !seen.includes(card.id) &&
      (card.faction ?? faction) === faction &&
      (!card.owner || view.units.some((unit) => unit.seat === seat && unit.kit.card === card.owner)),
  );
  const likely = (id: string): number => Number(prior?.commandCards.includes(id) ?? false);
  const deck = shuffle(rng, fits).sort((a, b) => likely(b.id) - likely(a.id));
  const dealt = PIPS_IN_HAND.flatMap((count, pips) => {
    const missing = count - seen.filter((id) => commandCard(id).handPips === pips).length;
    return deck.filter(({ handPips }) => handPips === pips).slice(0, Math.max(0, missing));
  });
  // A described position may hold a hand that no list could.
  return [...shown, ...new Set([...dealt, ...deck].map(({ id }) => id))].slice(0, handSize).sort();
}

function dealDeck({ mission }: View, side: SeenSide, seat: Seat, rng: Rng): BattleDeck {
  if (Object.values(side.deckSizes).every((size) => size === 0)) return NO_DECK;
  const deal = (
    kind: keyof BattleDeck,
    cards: readonly { id: string }[],
    showing: string | null | undefined,
  ): string[] =>
    shuffle(
      rng,
      cards.map(({ id }) => id).filter((id) => id !== showing && !side.dropped[kind].includes(id)),
    )
      .slice(0, side.deckSizes[kind])
      .sort();
  const advantages = ADVANTAGES.filter(({ faction }) => (faction ?? side.faction) === side.faction);
  return {
    objectives: deal('objectives', OBJECTIVES, mission.objective),
    secondaries: deal('secondaries', SECONDARIES, mission.secondary),
    advantages: deal('advantages', advantages, mission.advantages[seat]),
  };
}

function dealSecrets(view: View, seat: Seat, prior: Prior, rng: Rng): Secrets {
  const side = view.sides[seat]!;
  const tokens = shuffle(rng, [...side.undrawn]);
  return {
    hand: dealHand(view, seat, prior, rng),
    chosen: null,
    aside: tokens.slice(0, side.asideSize).sort(),
    pool: tokens.slice(side.asideSize).sort(),
    deck: dealDeck(view, side, seat, rng),
  };
}

export function sample(view: View, prior: Prior, rng: Rng): State {
  const { viewer: _viewer, ...open } = view;
  const sides = view.sides.map((seen, seat): Side => {
    const { secrets, handSize: _a, hasChosen: _b, undrawn: _c, asideSize: _d, deckSizes: _e, ...side } = seen;
    return { ...side, ...(secrets ?? dealSecrets(view, seat, prior, rng)) };
  });
  const state = clone({ ...open, sides, rng: createRng(nextSeed(rng)), fixed: [] });
  state.sides.forEach((side, seat) => {
    if (side.chosen !== null || !view.sides[seat]!.hasChosen) return;
    const playable = side.hand.filter((id) => whyNotPlayable(state, seat, id) === null);
    side.chosen = pickFrom(rng, playable.length > 0 ? playable : side.hand);
  });
  return state;
}
