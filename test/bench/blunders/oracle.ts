import type { Seat } from '../../../src/games/game.ts';
import { createRng, seedFromText } from '../../../src/games/random.ts';
import type { Choice } from '../../../src/games/unlimited/contract/prompt.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { cardAt, remainingHp, sideOf, type State } from '../../../src/games/unlimited/rules/state.ts';
import { TooDeep, after, endingsOf, isForced } from './endings.ts';
import { ledgerOf, shortfall } from './ledger.ts';

export const BLUNDERS = [
  'missed a win',
  'allowed a loss',
  'left the initiative',
  'paid for nothing',
  'hurt its own side',
] as const;
export type Blunder = (typeof BLUNDERS)[number];

/** One whole action: the positions around it, and the choice that began it. */
export interface Action {
  readonly seat: Seat;
  readonly before: State;
  readonly choice: Choice;
  readonly result: State;
}

/** How many actions ahead a player is expected to see. */
const SIGHT = 2;
/** Beyond its units' power, the most damage that is looked for from a side. */
const REACH = 6;
/** A win has to hold in this many other deals of the hidden cards, or it was not there to be seen. */
const DEALS = 4;

function isInReach(state: State, winner: Seat): boolean {
  const units = state.units.map((handle) => cardAt(state, handle));
  const power = units
    .filter(({ controller }) => controller === winner)
    .map(({ now }) => now.power + now.raid)
    .sort((a, b) => b - a)
    .slice(0, SIGHT + 1)
    .reduce((sum, each) => sum + each, REACH);
  return power >= remainingHp(cardAt(state, sideOf(state, 1 - winner).base));
}

function dealsOf({ before, seat }: Action): State[] {
  const rng = createRng(seedFromText('oracle'));
  const view = unlimited.view(before, seat);
  return [before, ...Array.from({ length: DEALS }, () => unlimited.sample(view, [], rng))];
}

function missedWin(action: Action): Blunder | null {
  const { seat, before, result } = action;
  if (!isInReach(before, seat)) return null;
  const claim = (origin: State) => ({ winner: seat, witness: seat, origin });
  for (let actions = 1; actions <= SIGHT; actions++) {
    if (!isForced(before, claim(before), actions)) continue;
    const deals = dealsOf(action);
    if (!deals.every((deal) => isForced(deal, claim(deal), actions))) continue;
    // A win in one has to be taken. A longer one may be traded for another that is as sure.
    if (isForced(result, claim(before), actions === 1 ? 0 : actions)) return null;
    const byInitiative =
      !before.initiativeTaken && isForced(after(before, { kind: 'initiative' }), claim(before), actions - 1);
    return byInitiative ? 'left the initiative' : 'missed a win';
  }
  return null;
}

function allowedLoss(action: Action): Blunder | null {
  const { seat, before, result } = action;
  if (!isInReach(result, 1 - seat)) return null;
  const loses = (state: State, actions: number, origin = before) =>
    isForced(state, { winner: 1 - seat, witness: seat, origin }, actions);
  if (!loses(result, SIGHT)) return null;
  const question = unlimited.decision(before);
  const deals = dealsOf(action);
  const escape = (question.kind === 'question' ? question.choices : []).find((choice) =>
    deals.every((deal) => !loses(after(deal, choice), SIGHT + 1, deal)),
  );
  // The same first choice may have gone wrong by bad luck alone.
  if (!escape || (escape === action.choice && result.informed & (1 << seat))) return null;
  return escape.kind === 'initiative' ? 'left the initiative' : 'allowed a loss';
}

function squandered({ seat, before, choice, result }: Action): Blunder | null {
  const isOver = unlimited.decision(result).kind === 'over';
  if (isOver || choice.kind === 'pass' || choice.kind === 'initiative') return null;
  const ledger = ledgerOf(result, seat);
  const isHurt = (entry: string) => /^own (base|unit .* life)$/.test(entry);
  const lost = shortfall(ledger, ledgerOf(before, seat));
  if (lost.some(isHurt)) return 'hurt its own side';
  // Looking at cards is something, and so is a free way of waiting.
  const isPaid = lost.some((entry) => /^own (hand|ready resources|epic|unit|token)/.test(entry));
  if (isPaid && !(result.informed & (1 << seat))) return 'paid for nothing';
  const others = endingsOf(after(before, choice), seat);
  return others.some((other) => shortfall(ledger, ledgerOf(other, seat)).some(isHurt))
    ? 'hurt its own side'
    : null;
}

/**
 * Judges an action by the rules alone, with nothing of the bots' evaluation. `before.informed` must be clear.
 * 'unknown' means that a win or a loss was too deep to settle.
 */
export function blunderIn(action: Action): Blunder | 'unknown' | null {
  try {
    return missedWin(action) ?? allowedLoss(action) ?? squandered(action);
  } catch (error) {
    if (error instanceof TooDeep) return squandered(action) ?? 'unknown';
    throw error;
  }
}
