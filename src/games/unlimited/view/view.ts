import type { Viewer } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { TableView } from '../contract/table.ts';
import { clone } from '../rules/clone.ts';
import { EVERYONE } from '../rules/report.ts';
import {
  NONE,
  NOTHING,
  REACH,
  VANISHED,
  isCurrent,
  type Card,
  type DefId,
  type Frame,
  type Run,
  type State,
} from '../rules/state.ts';
import { eyesOf, glimpsed, knows } from './eyes.ts';
import { tableView } from './table.ts';

/** The state with all that the viewer does not know taken out. It cannot be played on; `sample` makes one that can. */
interface Outline {
  /** Unknown cards in hands and decks are `NONE` in their lists; unknown resources have no `def`. */
  readonly redacted: State;
  /** For each seat, the cards known to be somewhere in its hand or resources, and near its deck's bottom. */
  readonly remembered: readonly (readonly DefId[])[];
  readonly buried: readonly (readonly DefId[])[];
}

export interface View {
  readonly viewer: Viewer;
  readonly table: TableView;
  readonly outline: Outline;
}

const NO_ATTRIBUTES = {
  power: 0,
  hp: 0,
  keywords: 0,
  raid: 0,
  restore: 0,
  exploit: 0,
  flags: 0,
  traits: [],
  abilities: [],
  hooks: 0,
};

const BLANK: Card = {
  id: NONE,
  def: NONE,
  face: NONE,
  owner: 0,
  controller: 0,
  zone: 'aside',
  host: NONE,
  damage: 0,
  exhausted: false,
  epicUsed: false,
  uses: 0,
  knownTo: 0,
  glimpsedBy: 0,
  next: VANISHED,
  arrival: 'dealt',
  arrivedAt: 0,
  stamp: 0,
  hurtBy: NONE,
  upgrades: NOTHING,
  captives: NOTHING,
  now: NO_ATTRIBUTES,
};

/** A place in a deck that is known to hold one of the `buried` cards. */
export const BURIED = -2;

function redactCard(card: Card, eyes: number): Card {
  if (knows(eyes, card)) return card;
  if (card.zone !== 'resources' || !isCurrent(card)) return BLANK;
  return { ...card, def: NONE, now: NO_ATTRIBUTES, knownTo: 1 << card.controller, glimpsedBy: 0 };
}

function redactRun(run: Run, shown: (handle: Handle) => boolean, ownPicks: boolean): Run {
  return {
    ...run,
    it: run.it.filter(shown),
    held: run.held.filter(shown),
    seen: run.seen.filter(shown),
    queue: run.queue.filter(shown),
    picked: ownPicks ? run.picked : NOTHING,
    outer: run.outer.map((outer) => redactRun(outer, shown, false)),
  };
}

function outlineOf(state: State, viewer: Viewer): Outline {
  const eyes = eyesOf(viewer);
  const redacted = clone(state);
  const isDeciding =
    viewer === 'referee' || (state.decision?.kind === 'question' && state.decision.seat === viewer);
  const cards = (redacted.cards = redacted.cards.map((card) => redactCard(card, eyes)));
  const shown = (handle: Handle): boolean => cards[handle] !== BLANK;
  const isGlimpsed = (handle: Handle): boolean => glimpsed(eyes, state.cards[handle] as Card);
  const glimpsedDefs = (handles: readonly Handle[]): DefId[] =>
    handles
      .filter(isGlimpsed)
      .map((handle) => (state.cards[handle] as Card).def)
      .sort((a, b) => a - b);
  redacted.sides = state.sides.map((side, seat) => ({
    ...side,
    discard: [...side.discard],
    resources: [...side.resources],
    hand: [...side.hand.filter(shown), ...side.hand.filter((handle) => !shown(handle)).map(() => NONE)],
    deck: side.deck.map((handle) => (shown(handle) ? handle : isGlimpsed(handle) ? BURIED : NONE)),
    defs: viewer === seat || viewer === 'referee' ? side.defs : NOTHING,
  }));
  const redactFrame = (frame: Frame): Frame => {
    if (frame.type === 'ability') return redactRun(frame, shown, isDeciding);
    if (frame.type === 'round' || frame.type === 'turning')
      return { ...frame, picked: frame.picked.filter(shown) };
    if (frame.type === 'payment' && !shown(frame.card)) return { ...frame, card: NONE };
    return frame.type === 'play' && !shown(frame.card) ? { ...frame, card: NONE, via: NONE } : frame;
  };
  redacted.stack = redacted.stack.map(redactFrame);
  redacted.lasting = state.lasting.map((lasting) => ({
    ...lasting,
    scope: redactRun(lasting.scope, shown, false),
  }));
  redacted.rng = [0, 0, 0, 0];
  redacted.informed = EVERYONE;
  redacted.reach = REACH.anywhere;
  if (!isDeciding && state.decision?.kind !== 'over') redacted.decision = null;
  return {
    redacted,
    remembered: state.sides.map((side) => glimpsedDefs([...side.hand, ...side.resources])),
    buried: state.sides.map((side) => glimpsedDefs(side.deck)),
  };
}

export const view = (state: State, viewer: Viewer): View => ({
  viewer,
  table: tableView(state, viewer),
  outline: outlineOf(state, viewer),
});
