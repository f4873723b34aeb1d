import type { Knowledge } from '../../../search/lookahead.ts';
import { Encoding, type Network } from '../../../search/network.ts';
import type { Seat } from '../../game.ts';
import type { Unlimited } from '../game.ts';
import { sameChoice } from '../rules/choices.ts';
import { isMultiplayer, opponentsOf } from '../rules/seats.ts';
import { VANISHED, cardAt, type State } from '../rules/state.ts';
import { forProof, isCritical, mayWin } from './endgame.ts';
import { evaluate, leadOver } from './evaluate.ts';
import { encode } from './features.ts';
import { fingerprint } from './fingerprint.ts';
import { isNeedless } from './habits.ts';
import { hasLearned } from './look-ups.ts';
import { guess, isPlanning, worthTrying } from './shortlist.ts';
import { standing } from './standing.ts';
import { isOutdone, isWasted } from './waste.ts';

const LOG_ODDS_PER_POINT = 0.05;

/**
 * The network learns what to add to a plain count of material. The count keeps the bot tidy in positions so
 * one-sided that the network has learned little about them.
 */
export const materialLogOdds = (state: State, seat: Seat): number =>
  LOG_ODDS_PER_POINT * evaluate(state, seat);

function isSettled(state: State): boolean {
  const [frame] = state.stack;
  return (
    state.stack.length === 1 && frame?.type === 'round' && frame.picked.length === 0 && !isPlanning(state)
  );
}

/**
 * Learning from its own best-looking steps leaves the network a little too hopeful and too sure. The correction is
 * fitted to how self-play games ended.
 */
export const calibrated = (logOdds: number): number => 0.88 * logOdds - 0.15;

/** More cards than two rounds draw or search through, as a rule. */
const DECK_IN_REACH = 16;

function lighten(state: State): void {
  if (!isSettled(state) || state.phase === 'setup') return;
  for (const { deck } of state.sides)
    for (const handle of deck.splice(0, deck.length - DECK_IN_REACH)) cardAt(state, handle).next = VANISHED;
}

export function knowledgeWith(
  network: Network,
  correct = (logOdds: number): number => logOdds,
): Knowledge<Unlimited> {
  const encoding = new Encoding();
  const duel = (state: State, seat: Seat, foe: Seat): number => {
    encoding.clear();
    encode(state, seat, encoding, foe);
    const material = LOG_ODDS_PER_POINT * leadOver(state, seat, foe);
    return correct(network.run(encoding.data, 0, encoding.length) + material);
  };
  return {
    judge: (state, seat) =>
      isMultiplayer(state)
        ? standing(state, seat, (foe) => duel(state, seat, foe))
        : duel(state, seat, 1 - seat),
    isSettled,
    period: (state) => state.clock,
    lulls: ({ round, phase }) => round + Number(phase !== 'action'),
    lighten,
    fingerprint,
    isCritical,
    hasLearned,
    sameChoice,
    worthTrying,
    guess,
    isWasted,
    isNeedless,
    isOutdone,
    rivalsOf: opponentsOf,
    mayWin,
    forProof: (state, question, claim, left) =>
      forProof(state, question, worthTrying(state, question), claim, left),
  };
}
