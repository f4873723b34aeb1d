import type { Choice, LegionQuestion } from '../contract/choice.ts';
import { bandOf, coverOf, leaderGap, seesSquad } from '../geometry/index.ts';
import { isCornered, moveCandidates } from '../rules/candidates.ts';
import type { MoveFrame } from '../rules/frames.ts';
import { moveFrame } from '../rules/new-frames.ts';
import { activationOf } from '../rules/stack.ts';
import { armyOf, deployed, enemiesOnTable, fieldOf, unitAt, type State, type Unit } from '../rules/state.ts';
import { inMelee, isEngaged, reachesCourage } from '../rules/units.ts';
import { lossOf, MELEE, roughWounds, worthOf } from './firepower.ts';
import {
  actionNamed,
  attackChoice,
  bestOf,
  helpfulAction,
  isWorthWatching,
  sideAction,
  termsOf,
} from './habits.ts';
import { afterMove, moveAsked } from './moves.ts';
import { prizesOf, shortfall, strideOf, type Prize } from './prizes.ts';

// Takes one step at a time, by rules of thumb. All its scores are in inches of progress towards a prize.

const INCHES = { victoryPoint: 5, rival: 4, arrival: 4, cover: 1, point: 0.15, cornered: 8 };

/** The prize that is near, rich, and not already nearer to allies. */
function goalOf(state: State, unit: Unit): Prize | undefined {
  const allies = armyOf(state, unit.seat).filter((ally) => ally.id !== unit.id && deployed(ally));
  return bestOf(prizesOf(state), (prize) => {
    const short = shortfall(state, unit, prize);
    const rivals = allies.filter(
      (ally) => shortfall(state, ally, prize) < Math.max(0, Math.min(short, strideOf(ally))),
    ).length;
    return INCHES.victoryPoint * prize.worth[unit.seat]! - Math.max(0, short) - INCHES.rival * rivals;
  });
}

/** In points, the best attack that it seems to have. */
function bestShot(state: State, unit: Unit): number {
  const shots = enemiesOnTable(state, unit.seat).map((target) => {
    const band = inMelee(unit, target) ? MELEE : bandOf(leaderGap(unit, target));
    const wounds = roughWounds(unit, target, { band, cover: 0, aims: unit.aim, dodges: target.dodge });
    return wounds > 0 && seesSquad(fieldOf(state), unit, 0, target) ? lossOf(worthOf(target), wounds) : 0;
  });
  return Math.max(0, ...shots);
}

/** Scores the answers to a move. */
function moveScorer(state: State, frame: MoveFrame): (choice: Choice) => number {
  const unit = unitAt(state, frame.unit);
  const goal = goalOf(state, unit);
  const enemies = enemiesOnTable(state, unit.seat);
  return (choice) => {
    const moved = afterMove(state, frame, choice);
    if (!moved || !deployed(moved)) return -Infinity;
    const nearest = bestOf(enemies, (enemy) => -leaderGap(enemy, moved));
    const short = goal ? shortfall(state, moved, goal) : nearest ? leaderGap(moved, nearest) : 0;
    const cover = nearest ? coverOf(fieldOf(state), nearest, moved).cover : 0;
    const score =
      (short <= 0 ? INCHES.arrival : -short) +
      INCHES.cover * cover +
      INCHES.point * bestShot(state, moved) -
      (isCornered(state, moved) ? INCHES.cornered : 0);
    return unit.seat === frame.seat ? score : -score;
  };
}

/** A unit has one Jump in an activation, and makes it where that gets it further than a move. */
function wayToTravel(state: State, unit: Unit, choices: readonly Choice[]): string {
  if (!actionNamed(choices, 'jump')) return 'move';
  return bestOf(['move', 'jump'], (action) => {
    const terms = termsOf(unit, action);
    return Math.max(...moveCandidates(state, unit, terms).map(moveScorer(state, moveFrame(unit, terms))));
  })!;
}

function actionChoice(state: State, unit: Unit, choices: readonly Choice[]): Choice {
  const first = (...ids: string[]): Choice | undefined =>
    ids.map((id) => actionNamed(choices, id)).find(Boolean);
  const actions = activationOf(state, unit)?.actions ?? 1;
  const goal = goalOf(state, unit);
  const short = goal ? shortfall(state, unit, goal) : Infinity;
  const travels = !deployed(unit) || isCornered(state, unit) || (short > 0 && !isEngaged(state, unit));
  const attack = first('attack');
  const arrives = state.round > 1 && short < strideOf(unit) - 1;
  const rest = (): Choice | undefined =>
    (reachesCourage(state, unit) ? first('recover') : undefined) ??
    helpfulAction(choices, unit) ??
    (actions === 1 && isWorthWatching(state, unit) ? first('standby') : undefined) ??
    first('dodge');
  return (
    sideAction(choices, unit) ??
    (travels && (actions > 1 || !attack || arrives) ? first(wayToTravel(state, unit, choices)) : undefined) ??
    (attack && actions > 1 ? first('aim') : undefined) ??
    attack ??
    rest() ??
    choices.find(({ kind }) => kind === 'done') ??
    choices[0]!
  );
}

/** For the questions about one unit's actions, moves and attacks. */
export function greedyChoice(state: State, question: LegionQuestion): Choice {
  const { about, choices } = question;
  if (question.unit === null) return choices[0]!;
  const unit = unitAt(state, question.unit);
  if (about === 'move') return bestOf(choices, moveScorer(state, moveAsked(state)))!;
  if (about === 'action') return actionChoice(state, unit, choices);
  return attackChoice(state, choices, (target, { mean }) => lossOf(worthOf(target), mean));
}
