import { isPick, type Triggered } from './ability.ts';
import { targetsFor } from './attack-targets.ts';
import { abandonAttack, aimAfresh, isBeingAimed } from './attack.ts';
import { roundChart } from './charts.ts';
import { fundsOf } from './payment.ts';
import { canPlay } from './pricing.ts';
import { abilityAt } from './registry.ts';
import { isEliminated } from './seats.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  isCurrent,
  isUnit,
  topFrame,
  type AttackFrame,
  type Departure,
  type Frame,
  type LeavingFrame,
  type PlayFrame,
  type Run,
  type State,
} from './state.ts';

// What becomes of all that was half-resolved when a player was eliminated. Their cards are already gone.

const isGone = (state: State, handle: number): boolean =>
  handle !== NONE && !isCurrent(cardAt(state, handle));

/** An eliminated player's abilities are ignored, but not their delayed effects (11.3.1, 11.3.3). */
const stillResolves = (state: State, run: Run): boolean =>
  !isEliminated(state, run.controller) || (abilityAt(run.ability) as Triggered).delayed;

const stillWaiting = (state: State, runs: readonly Run[]): readonly Run[] =>
  runs.filter((run) => stillResolves(state, run));

/** The run skips what an eliminated player was to do. It stays, to hand back the abilities that it holds up. */
function cutShort(state: State, run: Run): Run {
  run.outer = stillWaiting(state, run.outer);
  const { program } = abilityAt(run.ability);
  if (!stillResolves(state, run)) run.pc = program.length;
  else if (run.you !== run.controller && isEliminated(state, run.you)) {
    for (let step = program[run.pc]; step && !step.handsBack; step = program[++run.pc])
      if (isPick(step)) run.it = NOTHING;
    run.did = false;
  } else return run;
  run.picked = NOTHING;
  return run;
}

/** A play that is not paid for yet is made again from its start, if it still can be. */
function resumedPlay(state: State, play: PlayFrame): PlayFrame | null {
  if (isEliminated(state, play.seat)) return null;
  if (play.stage === 'enter' || play.stage === 'settle') return play;
  const stage = play.host === NONE && play.stage !== 'host' ? 'method' : 'host';
  const afresh: PlayFrame = { ...play, stage, host: NONE, victims: NOTHING };
  return !isGone(state, play.card) && canPlay(state, afresh, fundsOf(state, play.seat)) ? afresh : null;
}

/** Once declared, an attack runs its course without whoever has left it. */
function resumedAttack(state: State, attack: AttackFrame): AttackFrame | null {
  if (isEliminated(state, attack.seat)) attack.excess = 0;
  if (!isBeingAimed(attack)) return attack;
  const attacker = cardAt(state, attack.attacker);
  if (isCurrent(attacker) && isUnit(attacker) && targetsFor(state, attacker, attack.permits).length > 0)
    return aimAfresh(state, attack);
  abandonAttack(state, attack);
  return null;
}

/** A card stays in play, with its upgrades, if the guard or the resources that it was bound for are gone. */
function resumedLeaving(state: State, frame: LeavingFrame): LeavingFrame {
  const stays = ({ how, by, other }: Departure): boolean =>
    (how === 'captured' && isGone(state, other)) || (how === 'resourced' && isEliminated(state, by));
  const staying = frame.departures.filter(stays).map(({ card }) => card);
  const leaves = ({ card }: Departure): boolean =>
    !staying.includes(card) && !staying.includes(cardAt(state, card).host);
  const index = frame.departures.slice(0, frame.index).filter(leaves).length;
  return { ...frame, departures: frame.departures.filter(leaves), index };
}

function resumed(state: State, frame: Frame): Frame | null {
  switch (frame.type) {
    case 'ability':
      return cutShort(state, frame);
    case 'window':
      return { ...frame, triggers: stillWaiting(state, frame.triggers) };
    case 'play':
      return resumedPlay(state, frame);
    case 'attack':
      return resumedAttack(state, frame);
    case 'leaving':
      return resumedLeaving(state, frame);
    case 'unique':
      state.mayClash = true;
      return null;
    case 'payment':
    case 'turning':
    case 'shuffle':
      return isEliminated(state, frame.seat) ? null : frame;
    case 'round':
      return { ...frame, picked: frame.picked.filter((handle) => !isGone(state, handle)) };
    case 'damage':
      return frame;
  }
}

/** A player whose action came to nothing before it cost anything takes another. */
function isActionUndone(state: State, action: Frame | undefined): boolean {
  const isUnpaid = action?.type === 'play' && action.stage !== 'enter' && action.stage !== 'settle';
  const isUndeclared = action?.type === 'attack' && isBeingAimed(action);
  return (isUnpaid || isUndeclared) && state.stack.length === 1 && !isEliminated(state, state.active);
}

function goOnWith(state: State, stack: Frame[]): void {
  const [, action] = state.stack;
  state.stack = stack;
  const round = topFrame(state);
  if (round.type === 'round' && isActionUndone(state, action))
    round.stage = roundChart.after(round.stage, 'undone');
}

export function unwind(state: State): void {
  state.waiting = stillWaiting(state, state.waiting);
  goOnWith(
    state,
    state.stack.flatMap((frame) => resumed(state, frame) ?? []),
  );
}

/**
 * The units that lived by an eliminated player's cards fall only after the stack is unwound, and a play or an attack
 * may have needed them. Returns whether the top frame was such a one, and has been taken back.
 */
export function takeBackStranded(state: State): boolean {
  const frame = topFrame(state);
  const isUnbegun =
    frame.type === 'play'
      ? frame.stage === 'host' || frame.stage === 'method'
      : frame.type === 'attack' && isBeingAimed(frame);
  if (!isUnbegun || resumed(state, frame)) return false;
  goOnWith(state, state.stack.slice(0, -1));
  return true;
}
