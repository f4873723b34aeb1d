import { IllegalChoice, type Outcome, type Seat } from '../../game.ts';
import { choiceSchema, type Choice, type LegionQuestion } from '../contract/choice.ts';
import type { EventRecord } from '../contract/events.ts';
import { runAct } from './actions.ts';
import { runActivation } from './activation.ts';
import type { Ask, Step } from './ask.ts';
import { runAttack } from './attack.ts';
import { withJournal } from './chance.ts';
import { roundChart } from './charts.ts';
import { COMMAND_STAGES } from './command.ts';
import { runGuard } from './defense.ts';
import { END_STAGES, runIntel, runShift } from './end-phase.ts';
import type { Frame, RoundFrame } from './frames.ts';
import { runMission } from './mission.ts';
import { runArrange, runMove } from './move.ts';
import { placeFrame } from './new-frames.ts';
import { runOps } from './ops.ts';
import { runOrders } from './orders.ts';
import { runPlace } from './placing.ts';
import { endGame } from './scoring.ts';
import { runPrepared, SETUP_STAGES } from './setup.ts';
import { runStandby } from './standby.ts';
import { alive, other, SEATS, unitAt, type State } from './state.ts';
import { runShed } from './tokens.ts';
import { runTrigger } from './triggers.ts';
import { ACTIVATION_STAGES, runTurn } from './turn.ts';
import { isPanicked } from './units.ts';
import { runMend, runWounds } from './wounds.ts';

/** Far more than lie between any two questions. */
const MAX_STEPS = 100_000;

function runRound(state: State, frame: RoundFrame): Step {
  const { stage } = frame;
  const run = ACTIVATION_STAGES[stage] ?? COMMAND_STAGES[stage] ?? END_STAGES[stage] ?? SETUP_STAGES[stage]!;
  return run(state, frame, (event) => {
    frame.stage = roundChart.after(stage, event);
    frame.step = 0;
  });
}

const RUNNERS: {
  readonly [Type in Frame['type']]: (state: State, frame: Extract<Frame, { type: Type }>) => Step;
} = {
  round: runRound,
  mission: runMission,
  prepared: runPrepared,
  orders: runOrders,
  turn: runTurn,
  activation: runActivation,
  act: runAct,
  standby: runStandby,
  move: runMove,
  arrange: runArrange,
  place: runPlace,
  shift: runShift,
  intel: runIntel,
  attack: runAttack,
  guard: runGuard,
  wounds: runWounds,
  shed: runShed,
  mend: runMend,
  trigger: runTrigger,
  ops: runOps,
};

export const isFrameType = (type: string): boolean => Object.hasOwn(RUNNERS, type);

/** Runs the top frame once. */
export function step(state: State): Step {
  const frame = state.stack.at(-1)!;
  return (RUNNERS[frame.type] as (state: State, frame: Frame) => Step)(state, frame);
}

/** A unit that is defeated or panicked drops its assets, for the opponent to place. */
function dropAssets(state: State): void {
  if (state.stack.at(-1)!.type === 'place') return;
  for (const { id, holder } of state.markers) {
    const unit = holder !== null && unitAt(state, holder);
    if (unit && (!alive(unit) || isPanicked(state, unit)))
      return void state.stack.push(placeFrame(other(unit.seat), 'drop', { unit: unit.id, marker: id }));
  }
}

interface Pending {
  readonly ask: Ask;
  question?: LegionQuestion;
}

const pending = new WeakMap<State, Pending>();

/** Runs on to the next question, or to the end of the game. */
export function advance(state: State): void {
  for (let steps = 0; !state.result; steps++) {
    if (steps > MAX_STEPS)
      throw new Error(`The game is stuck in a frame of type ${state.stack.at(-1)!.type}.`);
    dropAssets(state);
    const ask = step(state);
    if (ask) return void pending.set(state, { ask });
  }
}

function pendingOf(state: State): Pending {
  if (!pending.has(state)) advance(state);
  return pending.get(state)!;
}

/** The open question of a game that is not over. */
export const askOf = (state: State): Ask => pendingOf(state).ask;

export function decisionOf(state: State): LegionQuestion | Outcome {
  const { result } = state;
  if (result)
    return {
      kind: 'over',
      winners: result.winners,
      reason: result.ending === 'concession' ? 'concession' : 'rules',
    };
  const asked = pendingOf(state);
  const { seat, about, unit = null, topLevel = false, routine = false } = asked.ask;
  return (asked.question ??= {
    kind: 'question',
    seat,
    about,
    unit,
    topLevel,
    routine,
    choices: asked.ask.choices(),
  });
}

function checked(choice: Choice): Choice {
  const parsed = choiceSchema.safeParse(choice);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new IllegalChoice(`That is not a choice of this game (${[...path, message].join(': ')}).`);
}

/** As `apply`, within a journal that the caller has opened. */
export function take(state: State, choice: Choice): void {
  if (state.result) throw new IllegalChoice('The game is over.');
  askOf(state).take(checked(choice));
  pending.delete(state);
  advance(state);
}

export const apply = (state: State, choice: Choice, log?: EventRecord[]): void =>
  withJournal(log, false, () => take(state, choice));

export function concede(state: State, seat: Seat, log?: EventRecord[]): void {
  if (state.result) throw new IllegalChoice('The game is over.');
  if (!SEATS.includes(seat)) throw new IllegalChoice(`There is no seat ${seat}.`);
  withJournal(log, false, () => endGame(state, [other(seat)], 'concession'));
}
