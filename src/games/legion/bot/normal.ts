import type { Choice, LegionQuestion } from '../contract/choice.ts';
import { ahead, BASES, bearing, distance, HALF_RANGE } from '../geometry/index.ts';
import { isCornered, moveCandidates } from '../rules/candidates.ts';
import type { MoveFrame } from '../rules/frames.ts';
import { whyNoMove } from '../rules/gaits.ts';
import { moveFrame } from '../rules/new-frames.ts';
import { whyCannotAttack } from '../rules/pools.ts';
import { has, valueOf } from '../rules/profile.ts';
import { activationOf } from '../rules/stack.ts';
import { armyOf, deployed, sideOf, unitAt, type State, type Unit } from '../rules/state.ts';
import { isEngaged, isEnraged } from '../rules/units.ts';
import {
  actionNamed,
  attackChoice,
  bestOf,
  helpfulAction,
  isWorthWatching,
  sideAction,
  termsOf,
} from './habits.ts';
import { Judge, type Blow } from './judge.ts';
import { afterMove, moveAsked, withUnit } from './moves.ts';
import { prizesOf, strideOf } from './prizes.ts';

// Searches the ways to spend what is left of an activation. An attack counts as its mean, and each line ends in a
// position that `Judge` weighs, with the enemy's answers and the race for the objectives.

export interface Effort {
  /** The most positions to weigh for one choice, roughly. */
  readonly iterations: number;
  /** Ends the search early, for a time cap. */
  readonly outOfTime?: () => boolean;
}

/** How many first moves are followed up with a second. */
const WIDTH = 3;
const PRIZE_SIDES = 6;
/** Standing still is preferred to a move that gains no more than this many points. */
const RESTLESS = 0.3;
/** What a standby is taken to be worth, in points, with an enemy about to come near. */
const WATCH = 3;
/** What a speeder loses by facing an edge that it cannot steer clear of. */
const CORNERED = 15;

/** An activation, part of the way through. */
interface Line {
  readonly unit: Unit;
  readonly actions: number;
  readonly blow: Blow | null;
  readonly mayAttack: boolean;
  readonly made: readonly string[];
}

interface Search {
  readonly state: State;
  readonly judge: Judge;
  spent(): boolean;
}

const ending = ({ judge }: Search, { unit, blow }: Line): number =>
  judge.value({ ...unit, order: 'down' }, blow);

/** Every action but a move. Null if it cannot be made, or would be of no use. */
function afterAction({ judge }: Search, line: Line, action: string): Line | null {
  const { unit } = line;
  if (line.actions === 0 || line.made.includes(action) || !deployed(unit)) return null;
  const next = { ...line, actions: line.actions - 1, made: [...line.made, action] };
  if (action === 'dodge') return { ...next, unit: { ...unit, dodge: unit.dodge + 1 } };
  if (action === 'recover')
    return unit.suppression > 0 ? { ...next, unit: { ...unit, suppression: 0 } } : null;
  if (!line.mayAttack) return null;
  if (action === 'aim') return { ...next, unit: { ...unit, aim: unit.aim + 1 } };
  const blow = judge.bestBlow(unit);
  return blow && { ...next, blow, mayAttack: false };
}

const STANDING_ACTIONS = ['attack', 'aim', 'dodge', 'recover'];

/** The best that a line can come to without another move. */
function standing(search: Search, line: Line): number {
  const values = STANDING_ACTIONS.flatMap((action) => {
    const next = afterAction(search, line, action);
    return next && (action !== 'aim' || next.actions > 0) ? [standing(search, next)] : [];
  });
  return values.length > 0 ? Math.max(...values) : ending(search, line);
}

/** With the tokens and the free attack that a Move action brings. */
function arrived({ state, judge }: Search, line: Line, moved: Unit, frame: MoveFrame): Line {
  if (!frame.terms.action || moved.minis === line.unit.minis) return { ...line, unit: moved };
  const unit = {
    ...moved,
    aim: moved.aim + valueOf(moved, 'tactical'),
    dodge: moved.dodge + valueOf(moved, 'agile'),
  };
  const mayAttack = line.mayAttack && !isEngaged(state, line.unit);
  const only = has(unit, 'relentless')
    ? undefined
    : has(unit, 'charge') || isEnraged(unit)
      ? 'melee'
      : has(unit, 'steady')
        ? 'ranged'
        : null;
  const blow = mayAttack && only !== null ? judge.bestBlow(unit, only) : null;
  return { ...line, unit, blow: blow ?? line.blow, mayAttack: mayAttack && !blow };
}

/** Spots on the rim of the area from which each prize in reach is contested. */
function spotsAtPrizes(state: State, unit: Unit): Choice[] {
  const leader = unit.minis[0];
  if (!leader) return [];
  return prizesOf(state).flatMap((prize) => {
    const rim = prize.radius + HALF_RANGE + BASES[unit.base].width / 2 - 0.05;
    const sides = Array.from({ length: PRIZE_SIDES }, (_, step) =>
      ahead(prize, bearing(prize, leader) + (2 * Math.PI * step) / PRIZE_SIDES, rim),
    );
    return sides
      .filter((spot) => distance(spot, leader) <= strideOf(unit))
      .map((to): Choice => ({ kind: 'move', to }));
  });
}

interface Rated {
  readonly choice: Choice;
  readonly value: number;
}

/** The best of the moves, each followed by the best use of the actions that are left. */
function bestMove(
  search: Search,
  line: Line,
  frame: MoveFrame,
  listed: readonly Choice[],
  width: number,
): Rated | undefined {
  const state = withUnit(search.state, line.unit);
  const free = frame.stage === 'choose' && !frame.terms.compulsory && !frame.terms.pivotOnly;
  const rated: (Rated & { readonly line: Line })[] = [];
  for (const choice of [...listed, ...(free ? spotsAtPrizes(state, line.unit) : [])]) {
    if (rated.length > 0 && search.spent()) break;
    const moved = afterMove(state, frame, choice);
    if (!moved) continue;
    const next = arrived(search, line, moved, frame);
    rated.push({
      choice,
      line: next,
      value: standing(search, next) - (isCornered(state, moved) ? CORNERED : 0),
    });
  }
  if (line.actions === 0 || width === 0) return bestOf(rated, ({ value }) => value);
  // The first half of a long journey looks poor by itself, so these are ranked as if the unit had yet to activate.
  const promise = (each: (typeof rated)[number]): number =>
    search.judge.value({ ...each.line.unit, order: 'up' }, each.line.blow);
  const deeper = rated
    .map((each) => ({ each, hope: promise(each) }))
    .sort((a, b) => b.hope - a.hope)
    .slice(0, width);
  return bestOf(
    [...rated, ...deeper.map(({ each }) => ({ ...each, value: moving(search, each.line, 0) }))],
    ({ value }) => value,
  );
}

/** The best that a line can come to if its next action is a move, or a jump. */
function moving(search: Search, line: Line, width: number, action: string = 'move'): number {
  const terms = termsOf(line.unit, action);
  const state = withUnit(search.state, line.unit);
  if (line.actions === 0 || search.spent() || whyNoMove(state, line.unit, terms)) return -Infinity;
  const listed = moveCandidates(state, line.unit, terms);
  const next = { ...line, actions: line.actions - 1 };
  return (bestMove(search, next, moveFrame(line.unit, terms), listed, width)?.value ?? -Infinity) - RESTLESS;
}

function lineOf(state: State, unit: Unit): Line {
  const activation = activationOf(state, unit);
  const mayAttack = !deployed(unit) || whyCannotAttack(state, unit, { action: true }) === null;
  return {
    unit,
    actions: activation?.actions ?? 0,
    blow: null,
    mayAttack,
    made: activation?.done.filter((id) => id !== 'attack') ?? [],
  };
}

function actionChoice(search: Search, unit: Unit, choices: readonly Choice[]): Choice {
  const { state } = search;
  const compulsory = actionNamed(choices, 'compulsory');
  // A speeder that would halt at an edge, and lose its actions, turns away first.
  const flight = compulsory && isCornered(state, unit) ? actionNamed(choices, 'move') : compulsory;
  const routine = sideAction(choices, unit) ?? (deployed(unit) ? flight : actionNamed(choices, 'move'));
  if (routine) return routine;
  const start = lineOf(state, unit);
  const line = activationOf(state, unit) ? start : { ...start, actions: 1 };
  const worth = (choice: Choice): number => {
    if (choice.kind === 'done') return ending(search, line) - RESTLESS / 2;
    if (choice.kind !== 'action') return -Infinity;
    if (choice.action === 'move') return moving(search, line, WIDTH);
    if (choice.action === 'jump') return moving(search, line, 0, 'jump') - RESTLESS;
    const next = STANDING_ACTIONS.includes(choice.action) ? afterAction(search, line, choice.action) : null;
    if (!next) return -Infinity;
    // Attacking comes first among equals, so that what is left is spent with the dice known.
    const first = choice.action === 'attack';
    return (
      Math.max(standing(search, next), first ? moving(search, next, 0) : -Infinity) + (first ? RESTLESS : 0)
    );
  };
  // The widest search comes last, and has what is left of the budget.
  const cost = (choice: Choice): number =>
    choice.kind === 'action' ? ['jump', 'move'].indexOf(choice.action) : -1;
  const best = bestOf(
    choices.toSorted((a, b) => cost(a) - cost(b)),
    worth,
  )!;
  const idle = best.kind === 'done' || (best.kind === 'action' && best.action === 'dodge');
  if (!idle) return best;
  // Any later action would end a standby, so it takes the last one.
  const watches =
    (best.kind === 'done' || line.actions === 1) &&
    worth(best) - ending(search, line) < WATCH &&
    isWorthWatching(state, unit);
  return helpfulAction(choices, unit) ?? (watches ? actionNamed(choices, 'standby') : undefined) ?? best;
}

/** What the unit stands to lose by waiting: the attack that it has now, and half the gain of having gone. */
function urgency(search: Search, unit: Unit): number {
  if (!deployed(unit)) return -1 - strideOf(unit) / 10;
  const line = { unit, actions: 2, blow: null, mayAttack: true, made: [] };
  return standing(search, line) - search.judge.value(unit, null);
}

/** Goes with the units that gain most by going now, and keeps the others back to answer the enemy. */
function turnChoice(search: Search, { choices, seat }: LegionQuestion): Choice {
  const { state } = search;
  const pooled = armyOf(state, seat).filter(
    ({ order, rank }) => order === 'none' && sideOf(state, seat).pool.includes(rank),
  );
  return bestOf(choices, (choice) => {
    if (choice.kind === 'unit') return urgency(search, unitAt(state, choice.unit));
    if (choice.kind === 'pass') return 0;
    if (choice.kind !== 'draw' || pooled.length === 0) return -Infinity;
    const urgencies = pooled.map((unit) => urgency(search, unit));
    const ofRank = ({ rank }: Unit): number =>
      Math.max(...urgencies.filter((_, at) => pooled[at]!.rank === rank));
    return pooled.reduce((sum, unit) => sum + ofRank(unit), 0) / pooled.length;
  })!;
}

export function normalChoice(
  state: State,
  question: LegionQuestion,
  { iterations, outOfTime }: Effort,
): Choice {
  const { about, choices, seat } = question;
  const judge = new Judge(state, seat);
  const search: Search = { state, judge, spent: () => judge.judged >= iterations || outOfTime?.() === true };
  if (about === 'turn' || about === 'activate') return turnChoice(search, question);
  if (question.unit === null) return choices[0]!;
  const unit = unitAt(state, question.unit);
  if (about === 'action') return actionChoice(search, unit, choices);
  if (about === 'attack') {
    return attackChoice(state, choices, ({ id }, { mean }) =>
      judge.value({ ...unit, order: 'down' }, { target: id, wounds: mean, suppresses: true }),
    );
  }
  const [frame, line] = [moveAsked(state), lineOf(state, unit)];
  if (activationOf(state, unit)) return bestMove(search, line, frame, choices, WIDTH)?.choice ?? choices[0]!;
  // Outside its activation, a unit that has yet to go still will.
  return bestOf(choices, (choice) => {
    const moved = afterMove(state, frame, choice);
    return moved ? judge.value(moved, null) : -Infinity;
  })!;
}
