import type { Seat, Viewer } from '../../game.ts';
import type { BattleDeck, Rank } from '../content/types.ts';
import type { EventRecord, GameEvent } from '../contract/events.ts';
import { clone, type Side, type State } from '../rules/state.ts';

// The one place that decides what is secret: hands, the face-down card, battle decks, which tokens are in the
// order pool or set aside, and all that would foretell the dice.

export type Secrets = Pick<Side, 'hand' | 'chosen' | 'pool' | 'aside' | 'deck'>;

export interface SeenSide extends Omit<Side, keyof Secrets> {
  /** Null for other eyes. */
  readonly secrets: Secrets | null;
  readonly handSize: number;
  readonly hasChosen: boolean;
  /** The tokens that are yet to be drawn, wherever they are. Anyone can count them from the units. */
  readonly undrawn: readonly Rank[];
  readonly asideSize: number;
  readonly deckSizes: Readonly<Record<keyof BattleDeck, number>>;
}

export interface View extends Omit<State, 'sides' | 'rng' | 'fixed'> {
  readonly viewer: Viewer;
  readonly sides: readonly SeenSide[];
}

export const knows = (viewer: Viewer, seat: Seat): boolean => viewer === seat || viewer === 'referee';

function seenSide({ hand, chosen, pool, aside, deck, ...open }: Side, known: boolean): SeenSide {
  return {
    ...open,
    secrets: known ? { hand, chosen, pool, aside, deck } : null,
    handSize: hand.length,
    hasChosen: chosen !== null,
    undrawn: [...pool, ...aside].sort(),
    asideSize: aside.length,
    deckSizes: {
      objectives: deck.objectives.length,
      secondaries: deck.secondaries.length,
      advantages: deck.advantages.length,
    },
  };
}

export function view(state: State, viewer: Viewer): View {
  const { sides, rng: _rng, fixed: _fixed, ...open } = clone(state);
  return { ...open, viewer, sides: sides.map((side, seat) => seenSide(side, knows(viewer, seat))) };
}

export function viewEvents(records: readonly EventRecord[], viewer: Viewer): GameEvent[] {
  return records.map((event) => {
    if (event.type === 'commandChosen' && !knows(viewer, event.seat)) return { ...event, card: null };
    return event.type === 'setAside' && !knows(viewer, event.seat) ? { ...event, ranks: null } : event;
  });
}
