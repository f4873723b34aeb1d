import type { Question, Seat } from '../../../src/games/game.ts';
import type { Choice } from '../../../src/games/unlimited/contract/prompt.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { cardAt, type State } from '../../../src/games/unlimited/rules/state.ts';

/** Thrown when a question takes too many positions to answer. */
export class TooDeep extends Error {}

const MOST_POSITIONS = 6000;

export function after(state: State, choice: Choice): State {
  const next = unlimited.clone(state);
  unlimited.apply(next, choice);
  return next;
}

export interface Claim {
  readonly winner: Seat;
  /**
   * The winner may play only cards that this seat could see at `origin`, and may not count on finding in its deck what
   * another seat cannot know of. The loser may play all it holds.
   */
  readonly witness: Seat;
  readonly origin: State;
}

function tried(state: State, question: Question<Choice>, { winner, witness, origin }: Claim) {
  if (question.about === 'resource' || question.about === 'name') return question.choices.slice(-1);
  if (question.seat !== winner) return question.choices;
  const isSeen = (card: number) => ((origin.cards[card]?.knownTo ?? 0) & (1 << witness)) !== 0;
  const isLuckyFind = (choice: Choice) =>
    choice.kind === 'card' &&
    winner !== witness &&
    cardAt(state, choice.card).zone === 'deck' &&
    !isSeen(choice.card) &&
    question.choices.some(({ kind }) => kind === 'done');
  const open = question.choices.filter((choice) =>
    choice.kind === 'play' ? isSeen(choice.card) : !isLuckyFind(choice),
  );
  const atBase = open.filter(
    (choice) => choice.kind === 'card' && cardAt(state, choice.card).zone === 'base',
  );
  return [...atBase, ...open.filter((choice) => !atBase.includes(choice))];
}

/**
 * Whether the winner wins against any defence by beginning at most `actions` more actions, in this round or as the
 * very first of the next. It is plain minimax on the rules.
 */
export function isForced(start: State, claim: Claim, actions: number): boolean {
  let positions = 0;
  const wins = (state: State, left: number): boolean => {
    const question = unlimited.decision(state);
    if (question.kind === 'over') return question.winners.join() === String(claim.winner);
    if (++positions > MOST_POSITIONS) throw new TooDeep();
    const isWinner = question.seat === claim.winner;
    if (question.topLevel) {
      if (state.round > claim.origin.round) left = isWinner ? Math.min(left, 1) : 0;
      if (left === 0) return false;
      if (isWinner) left--;
    }
    const leadsToWin = (choice: Choice) => wins(after(state, choice), left);
    const choices = tried(state, question, claim);
    return isWinner ? choices.some(leadsToWin) : choices.every(leadsToWin);
  };
  return wins(start, actions);
}

const MOST_ENDINGS = 300;

/** The ways in which `seat` can finish the action that it is in, up to anything that another seat decides. */
export function endingsOf(state: State, seat: Seat, found: State[] = []): State[] {
  const question = unlimited.decision(state);
  if (question.kind === 'over' || question.topLevel || question.about === 'resource') found.push(state);
  else if (question.seat === seat || question.choices.length === 1) {
    for (const choice of question.choices) {
      if (found.length < MOST_ENDINGS) endingsOf(after(state, choice), seat, found);
    }
  }
  return found;
}
