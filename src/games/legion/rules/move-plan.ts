import type { ChoiceOf, Place } from '../contract/choice.ts';
import type { MoveKind } from '../contract/events.ts';
import {
  baseGap,
  centreOf,
  checkSquad,
  distance,
  HALF_RANGE,
  placeSquad,
  planMove,
  planPivot,
  planPlacement,
  RANGE_BAND,
  REFUSALS,
  SLACK,
  steer,
  TOOL,
  type Formation,
  type Gait,
  type Move,
  type Planned,
  type Point,
  type Spot,
} from '../geometry/index.ts';
import { refuse } from './ask.ts';
import type { MoveFrame, MoveTerms } from './frames.ts';
import { afterPivot, canEnterMelee, gaitFor, mayReposition, pivotLimit, whyNoPivot } from './gaits.ts';
import { cardOf, profileOf } from './profile.ts';
import { deployed, enemiesOnTable, fieldOf, sideOf, unitAt, type State, type Unit } from './state.ts';

// Checks a move and works out where every miniature ends, changing nothing.

export interface MovePlan {
  readonly how: MoveKind;
  readonly move: Move;
  readonly minis: readonly Spot[];
  readonly spur: boolean;
  /** It used Reposition to pivot first. */
  readonly pivoted: boolean;
}

const verified = (planned: Planned): Move => (planned.ok ? planned.move : refuse(REFUSALS[planned.why]));
const allowed = (gait: Gait | string): Gait => (typeof gait === 'string' ? refuse(gait) : gait);

function nearestEnemy(state: State, unit: Unit, from: Point): Unit | undefined {
  let [nearest, least]: [Unit | undefined, number] = [undefined, Infinity];
  for (const enemy of enemiesOnTable(state, unit.seat)) {
    const length = distance(from, enemy.minis[0]!);
    if (length < least) [nearest, least] = [enemy, length];
  }
  return nearest;
}

/** The nearest enemy leader, or with none on the table, the middle of it. */
export const threatTo = (state: State, unit: Unit, from: Point): Point =>
  nearestEnemy(state, unit, from)?.minis[0] ?? centreOf(state);

export const formationOf = (unit: Unit): Formation => ({
  count: unit.figures.length,
  reach: profileOf(unit).cohesion,
  onImpassable: cardOf(unit).type === 'repulsorVehicle',
});

/** The unit round its leader: as the player has put it, or else placed for them. */
export function squadAt(
  state: State,
  unit: Unit,
  leader: Spot,
  formation: Formation,
  given?: readonly Place[],
): Spot[] {
  if (!given) return placeSquad(fieldOf(state), unit, leader, formation);
  if (given[0] && distance(given[0], leader) > SLACK)
    refuse('The first miniature must be the leader, where it ends.');
  const poses = given.map(({ x, y }, index) => (index === 0 ? leader : { x, y, facing: leader.facing }));
  const checked = checkSquad(fieldOf(state), unit, poses, formation);
  return checked.ok ? checked.minis : refuse(REFUSALS[checked.why]);
}

function followed(state: State, unit: Unit, terms: MoveTerms, move: Move, given?: readonly Place[]): Spot[] {
  const inTerritory = terms.place === 'territory' || terms.place === 'prepared';
  const formation = {
    ...formationOf(unit),
    avoidDifficult: move.avoidDifficult,
    engage: move.contact === null ? undefined : [unitAt(state, move.contact)],
    zones: inTerritory ? sideOf(state, unit.seat).territory : undefined,
    threat: threatTo(state, unit, move.end),
  };
  return squadAt(state, unit, move.end, formation, given);
}

export function placement(state: State, unit: Unit, terms: MoveTerms, to: Place): Planned {
  const leader = unit.minis[0];
  const pose = { x: to.x, y: to.y, facing: to.facing ?? leader?.facing ?? 0 };
  const zones = terms.place === 'nearby' ? undefined : sideOf(state, unit.seat).territory;
  const melee = terms.place !== 'prepared' && canEnterMelee(state, unit);
  const planned = planPlacement(fieldOf(state), unit, pose, { zones, melee });
  if (!planned.ok || !leader) return planned;
  if (baseGap(unit.base, leader, unit.base, pose) > HALF_RANGE + SLACK)
    return { ok: false, why: 'farFromLeader' };
  return Math.abs(planned.move.end.z - leader.z) > RANGE_BAND + SLACK
    ? { ok: false, why: 'tooHigh' }
    : planned;
}

function pivotPlan(state: State, unit: Unit, to: Place): MovePlan {
  if (to.facing === undefined) refuse('A pivot needs a facing.');
  if (distance(to, unit.minis[0]!) > SLACK) refuse('A pivot keeps the centre of the base where it is.');
  const move = verified(planPivot(fieldOf(state), unit, to.facing, pivotLimit(unit)));
  const minis = unit.minis.map((mini, index) =>
    index === 0 ? move.end : { ...mini, facing: move.end.facing },
  );
  return { how: 'pivot', move, minis, spur: false, pivoted: true };
}

export function planOf(state: State, frame: MoveFrame, choice: ChoiceOf<'move' | 'steer'>): MovePlan {
  const { terms } = frame;
  const unit = unitAt(state, frame.unit);
  const plan = (how: MoveKind, move: Move, spur: boolean = false, pivoted: boolean = false): MovePlan => ({
    how,
    move,
    minis: followed(state, unit, terms, move, choice.minis),
    spur,
    pivoted,
  });
  if (choice.kind === 'steer') {
    if (!terms.compulsory || !deployed(unit)) refuse('Only a compulsory move on the table is steered.');
    if (Math.abs(choice.bend) > TOOL.bend + SLACK) refuse('The movement tool does not bend that far.');
    const gait = { ...allowed(gaitFor(state, unit, terms)), melee: false };
    return plan('standard', steer(fieldOf(state), unit, gait, { turn: 0, bend: choice.bend }));
  }
  const { to, how, spur } = choice;
  if (frame.stage === 'reposition')
    return how === 'pivot' ? pivotPlan(state, unit, to) : refuse('The unit may only pivot.');
  if (terms.place) return plan('placed', verified(placement(state, unit, terms, to)));
  if (how === 'pivot') {
    const why = whyNoPivot(unit, terms);
    return why ? refuse(why) : pivotPlan(state, unit, to);
  }
  const gait = allowed(gaitFor(state, unit, terms, how, spur));
  let planned = planMove(fieldOf(state), unit, gait, to);
  const pivots = !planned.ok && deployed(unit) && mayReposition(unit, terms, how);
  if (pivots) planned = planMove(fieldOf(state), unit, afterPivot(unit, gait), to);
  const move = verified(planned);
  if (terms.compulsory && !move.full) refuse('A compulsory move must be a full move at the unit’s speed.');
  return plan(how ?? 'standard', move, spur, pivots);
}
