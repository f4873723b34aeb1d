import type { Seat } from '../../game.ts';
import {
  ADVANTAGES,
  advantageCard,
  objectiveCard,
  OBJECTIVES,
  SECONDARIES,
  secondaryCard,
} from '../content/index.ts';
import type { BattleDeck } from '../content/types.ts';
import type { Mission } from '../contract/table.ts';
import { askOption, type Step } from './ask.ts';
import { atRandom, journal } from './chance.ts';
import type { MissionFrame } from './frames.ts';
import { finish } from './stack.ts';
import { NO_DECK, other, sideOf, startingWith, without, type State } from './state.ts';

// Building the mission.

const CHANGES = 4;

function show(state: State, changes: Partial<Mission>): void {
  state.mission = { ...state.mission, ...changes };
  journal.log?.push({ type: 'mission', mission: state.mission });
}

export function becomeBlue(state: State, seat: Seat): void {
  state.blue = state.priority = seat;
  journal.log?.push({ type: 'blue', seat });
}

/** In Recon all is drawn at random from one shared deck. */
export function drawReconMission(state: State): void {
  const objective = atRandom(
    state,
    OBJECTIVES.filter(({ maps }) => maps.recon),
  ).id;
  const secondary = atRandom(
    state,
    SECONDARIES.filter(({ recon }) => recon),
  ).id;
  const deck = ADVANTAGES.filter(({ recon }) => recon).map(({ id }) => id);
  const first = atRandom(state, deck);
  show(state, { objective, secondary, advantages: [first, atRandom(state, without(deck, first))] });
}

/** An empty deck is made anew from its discards. */
function turnUp(state: State, seat: Seat, kind: keyof BattleDeck): string {
  const side = sideOf(state, seat);
  if (side.deck[kind].length === 0) {
    side.deck = { ...side.deck, [kind]: side.dropped[kind] };
    side.dropped = { ...side.dropped, [kind]: [] };
  }
  const card = atRandom(state, side.deck[kind]);
  side.deck = { ...side.deck, [kind]: without(side.deck[kind], card) };
  return card;
}

function dropCard(state: State, seat: Seat | null, kind: keyof BattleDeck, card: string | null): void {
  if (seat === null || card === null) return;
  const side = sideOf(state, seat);
  side.dropped = { ...side.dropped, [kind]: [...side.dropped[kind], card].sort() };
}

function swap(state: State, frame: MissionFrame, seat: Seat, which: 'objective' | 'secondary'): void {
  const kind = which === 'objective' ? 'objectives' : 'secondaries';
  dropCard(state, frame[which], kind, state.mission[which]);
  frame[which] = seat;
  show(state, { [which]: turnUp(state, seat, kind) });
}

function swapAdvantage(state: State, seat: Seat): void {
  const { advantages } = state.mission;
  dropCard(state, seat, 'advantages', advantages[seat]!);
  show(state, { advantages: advantages.with(seat, turnUp(state, seat, 'advantages')) });
}

function open(state: State, frame: MissionFrame): Step {
  const options = [
    ['objective', 'My objective'],
    ['secondary', 'My secondary objective'],
  ] as const;
  return askOption(
    { seat: state.blue, about: 'mission', title: 'Which card will you turn up?', topLevel: true },
    options,
    (own) => {
      swap(state, frame, state.blue, own);
      swap(state, frame, other(state.blue), own === 'objective' ? 'secondary' : 'objective');
      for (const seat of startingWith(state.blue)) swapAdvantage(state, seat);
    },
  );
}

export function runMission(state: State, frame: MissionFrame): Step {
  const { seat } = frame;
  const { objective, secondary, advantages } = state.mission;
  if (!objective || !secondary) return open(state, frame);
  if (frame.changes === CHANGES) {
    for (const side of state.sides) side.deck = side.dropped = NO_DECK;
    return finish(state, frame);
  }
  const options = [
    ['pass', 'Change nothing'],
    ['objective', `Replace ${objectiveCard(objective).name} with my next objective`],
    ['secondary', `Replace ${secondaryCard(secondary).name} with my next secondary objective`],
    ['ownAdvantage', `Replace my ${advantageCard(advantages[seat]!).name}`],
    ['enemyAdvantage', `Make my opponent replace ${advantageCard(advantages[other(seat)]!).name}`],
    ...(state.blue === seat ? [] : [['blue', 'Become the blue player'] as const]),
  ] as const;
  return askOption(
    { seat, about: 'mission', title: 'Change the mission?', topLevel: true },
    options,
    (id) => {
      if (id === 'objective' || id === 'secondary') swap(state, frame, seat, id);
      else if (id === 'blue') becomeBlue(state, seat);
      else if (id !== 'pass') swapAdvantage(state, id === 'ownAdvantage' ? seat : other(seat));
      frame.changes++;
      frame.seat = other(seat);
    },
  );
}
