import type { Seat } from '../../game.ts';
import type { Marker } from '../contract/table.ts';
import { countFaces } from '../dice/dice.ts';
import { ASSET_RADIUS, gapToToken, within } from '../geometry/index.ts';
import { askFrom, askUnit, type Step } from './ask.ts';
import { journal, rollAttack, times } from './chance.ts';
import { discardPlayed } from './command.ts';
import type { IntelFrame, ShiftFrame } from './frames.ts';
import { expire, tag, untag } from './kit.ts';
import { contests, markersOf, removeMarker, securedBy } from './markers.ts';
import { placeFrame } from './new-frames.ts';
import { has, profileOf } from './profile.ts';
import { checkVictory, demolish, FIRST_SCORING_ROUND, objectiveRule, scoreRound } from './scoring.ts';
import { finish, schedule } from './stack.ts';
import { enterPhase, inTurns, type Stages } from './stages.ts';
import { alive, armyOf, LAST_ROUND, other, SEATS, startingWith, type State, type Unit } from './state.ts';
import { adjust, clear, gain, shed } from './tokens.ts';
import { announce } from './triggers.ts';
import { changePasses } from './turn.ts';
import { byWorth, tagged } from './units.ts';
import { wound } from './wounds.ts';

const BLAST_DICE = 3;
const MOST_INTEL = 2;

function blast(state: State, marker: Marker): void {
  for (const unit of state.units) {
    if (!within(gapToToken(unit, marker, ASSET_RADIUS), 1)) continue;
    const dice = rollAttack(state, { seat: marker.owner!, id: null }, 'effect', times(BLAST_DICE, 'black'));
    const [crits, hits] = [countFaces(dice, 'crit'), countFaces(dice, 'hit')];
    if (unit.vehicle || has(unit, 'armor')) wound(state, unit, 2 * crits + hits);
    else gain(state, unit, 'suppression', crits + hits);
  }
  removeMarker(state, marker);
}

function removeTokens(state: State, unit: Unit): void {
  adjust(unit, 'dodge', Math.min(unit.dodge, has(unit, 'keepsDodge') ? 1 : 0) - unit.dodge);
  for (const token of ['aim', 'observation', 'surge', 'standby'] as const) clear(unit, token);
  shed(state, unit, 1);
}

function promote(state: State, seat: Seat, done: () => void): Step {
  const army = armyOf(state, seat);
  const led = army.some((unit) => unit.rank === 'commander' || tagged(unit, 'fieldCommand'));
  const troopers = led ? [] : army.filter(({ vehicle }) => !vehicle);
  troopers.sort((a, b) => (profileOf(b).courage ?? 0) - (profileOf(a).courage ?? 0) || byWorth(a, b));
  return askUnit(
    { seat, about: 'promote', title: 'Promote a trooper unit to commander.' },
    troopers,
    'never',
    (unit) => {
      done();
      if (!unit) return;
      unit.rank = 'commander';
      journal.log?.push({ type: 'promoted', unit: unit.id });
    },
  );
}

export function runShift(state: State, frame: ShiftFrame): Step {
  const open = (seat: Seat): Marker[] =>
    markersOf(state, 'objective').filter(
      (marker) => !frame.moved.includes(marker.id) && securedBy(state, marker) === other(seat),
    );
  const seat = startingWith(frame.seat).find((each) => open(each).length > 0);
  if (seat === undefined) return finish(state, frame);
  const choices = open(seat).map(({ id }) => ({ kind: 'marker', marker: id }) as const);
  return askFrom(
    { seat, about: 'pick', title: 'Choose a target to shift.', routine: true },
    choices,
    ({ marker }) => {
      frame.moved = [...frame.moved, marker];
      frame.seat = other(seat);
      state.stack.push(placeFrame(seat, 'shift', { marker }));
    },
  );
}

/** A side that already has two units with intel may pass one's intel on. */
export function runIntel(state: State, frame: IntelFrame): Step {
  const { seat } = frame;
  const army = armyOf(state, seat);
  const informed = army.filter((unit) => tagged(unit, 'intel'));
  if (informed.length > MOST_INTEL) {
    const older = informed.filter(({ id }) => !frame.gained.includes(id));
    return askUnit(
      { seat, about: 'pick', title: 'Choose a unit to give up its intel.' },
      older,
      'never',
      (unit) => untag(unit!, 'intel'),
    );
  }
  const towers = markersOf(state, 'objective').filter((tower) => securedBy(state, tower) === seat);
  const near = army.filter(
    (unit) => !tagged(unit, 'intel') && towers.some((tower) => contests(state, unit, tower)),
  );
  const framing = { seat, about: 'pick', title: 'Choose a unit to gain intel.' } as const;
  return askUnit(
    framing,
    frame.gained.length < MOST_INTEL ? near : [],
    informed.length < MOST_INTEL ? 'last' : 'first',
    (unit) => {
      if (!unit) return finish(state, frame);
      frame.gained = [...frame.gained, unit.id];
      return tag(unit, 'intel');
    },
  );
}

function startAfresh(state: State): void {
  for (const unit of state.units) {
    expire(unit, 'round');
    untag(unit, 'wheeling');
    unit.order = 'none';
    unit.orderedBy = null;
    unit.fallen = [];
  }
  for (const side of state.sides)
    Object.assign(side, { pool: [], aside: [], passed: false, barred: null, commander: null });
}

export const END_STAGES: Stages = {
  'end.start'(state, _, next) {
    enterPhase(state, 'end');
    announce(state, 'endPhaseStart');
    demolish(state);
    for (const { owner, id } of markersOf(state, 'strafe'))
      state.stack.push(placeFrame(owner!, 'line', { marker: id }));
    for (const marker of markersOf(state, 'blast')) blast(state, marker);
    return next();
  },
  'end.score'(state, _, next) {
    scoreRound(state);
    return next();
  },
  'end.discard'(state, _, next) {
    for (const seat of SEATS) discardPlayed(state, seat);
    return next();
  },
  'end.keep'(state, _, next) {
    if (state.round < LAST_ROUND) announce(state, 'removeTokens');
    return next();
  },
  'end.tokens'(state, _, next) {
    for (const unit of state.units) if (alive(unit)) removeTokens(state, unit);
    for (const smoke of markersOf(state, 'smoke')) removeMarker(state, smoke);
    for (const seat of SEATS) changePasses(state, seat, 0);
    return next();
  },
  'end.promote': (state, frame, next) =>
    state.round === LAST_ROUND
      ? next()
      : inTurns(frame, state.priority, next, (seat, done) => promote(state, seat, done)),
  'end.effects'(state, _, next) {
    const rule = state.round < LAST_ROUND && objectiveRule(state);
    announce(state, 'endPhaseEnd');
    if (rule === 'towers')
      schedule(
        state,
        startingWith(state.blue).map((seat) => ({ type: 'intel', seat, gained: [] })),
      );
    if (rule === 'targets' && state.round >= FIRST_SCORING_ROUND)
      state.stack.push({ type: 'shift', seat: state.blue, moved: [] });
    return next();
  },
  'end.advance'(state, _, next) {
    checkVictory(state);
    if (state.result) return undefined;
    startAfresh(state);
    state.round++;
    return next();
  },
};
