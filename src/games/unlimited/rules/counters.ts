import type { Seat } from '../../game.ts';
import { COUNTERS, type Counter } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import { inflictAtOnce } from './damage.ts';
import { draw } from './deck.ts';
import { RULE, report } from './report.ts';
import { opponentsOf, seatsFrom } from './seats.ts';
import { NONE, nudge, sideOf, type State } from './state.ts';
import { noteIncident } from './triggers.ts';

// Passing, and the counters that a player takes in its place: the initiative, and the two of Twin Suns (12.5).

const BLAST_DAMAGE = 1;

const PASS: Choice = { kind: 'pass' };
const TAKE_INITIATIVE: Choice = { kind: 'initiative' };

/** Such a player passes for the rest of the phase (1.15.5b, 12.5.3). */
export const hasTakenCounter = (state: State, seat: Seat): boolean =>
  (state.initiativeTaken && state.initiative === seat) || state.blast === seat || state.plan === seat;

/** Adds the actions that count as passing. In Twin Suns a plain pass is one only when no counter is left (12.6.1a). */
export function addPasses(state: State, choices: Choice[]): void {
  const others = choices.length;
  if (!state.initiativeTaken) choices.push(TAKE_INITIATIVE);
  if (state.twinSuns) {
    for (const counter of COUNTERS) if (state[counter] === NONE) choices.push({ kind: 'counter', counter });
    if (choices.length > others) return;
  }
  choices.push(PASS);
}

export const countsAsPass = ({ kind }: Choice): boolean =>
  kind === 'pass' || kind === 'initiative' || kind === 'counter';

/** The players whose last turns were all passes, the latest first. */
export function passersOf(state: State): Seat[] {
  const [round] = state.stack;
  const hasActed = round?.type === 'round' && round.stage !== 'action.turn';
  return seatsFrom(state, state.active + (hasActed ? 1 : 0))
    .reverse()
    .slice(0, state.passes);
}

export function passEndsPhase(state: State): boolean {
  const passers = passersOf(state);
  return opponentsOf(state, state.active).every(
    (seat) => passers.includes(seat) || hasTakenCounter(state, seat),
  );
}

export function takeInitiative(state: State, seat: Seat): void {
  state.initiative = seat;
  state.initiativeTaken = true;
  nudge(state);
  if (state.log) report(state, { type: 'initiative', seat, taken: true });
  noteIncident(state, 'tookInitiative', seat);
}

/** The rest of the plan, putting a card back, is a stage of the round. */
export function takeCounter(state: State, seat: Seat, counter: Counter): void {
  state[counter] = seat;
  if (state.log) report(state, { type: 'counter', seat, counter });
  if (counter === 'plan') return draw(state, seat, 1, RULE.plan);
  for (const opponent of opponentsOf(state, seat)) {
    const target = sideOf(state, opponent).base;
    inflictAtOnce(
      state,
      { target, amount: BLAST_DAMAGE, source: NONE, by: seat, kind: 'rule', excess: 'stays' },
      RULE.blast,
    );
  }
}
