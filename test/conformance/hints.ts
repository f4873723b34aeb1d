import type { CasePick } from './case.ts';

/** One of our questions and its answer, in the words of a case: references, `done`, `option:yes`, `number:3`. */
export interface Answer {
  readonly seat: number;
  readonly about: string;
  readonly chosen: string;
  /** The distinct cards on offer, sorted. */
  readonly offered: readonly string[];
}

/** One answer that a recorded pick suggests. */
export interface Hint {
  readonly pick: CasePick;
  readonly chosen: readonly string[];
  /** False if our engine may well have no question for it. */
  readonly expected: boolean;
}

function hintsOfPick(pick: CasePick): Hint[] {
  const hint = (expected: boolean, ...chosen: string[]): Hint => ({ pick, chosen, expected });
  if (pick.chance) return pick.chance.map((card) => hint(true, card));
  if (pick.may !== undefined)
    return [pick.yes ? hint(false, 'option:yes') : hint(false, 'option:no', 'done')];
  if (pick.name !== undefined) return [hint(true, `name:${pick.name}`)];
  if (pick.number !== undefined) return [hint(true, `number:${pick.number}`)];
  if (pick.player !== undefined) return [hint(true, `player:${pick.player}`)];
  if (pick.word !== undefined) return [hint(true, `option:${pick.word}`)];
  const { cards = [], amounts, offered, regroup, to } = pick;
  if (cards.length === 0) return [hint(offered !== undefined, 'done', 'option:no')];
  const points = cards.flatMap((card, index) => Array<string>(amounts?.[index] ?? 1).fill(card));
  const ending = offered || regroup ? [] : [hint(false, 'done')];
  return [...points.map((card) => hint(to === undefined, card)), ...ending];
}

export const hintsOf = (picks: readonly CasePick[]): Hint[] => picks.flatMap(hintsOfPick);

/** 0 if the answer is the hinted one by the same seat among the same cards, more if not quite, else `Infinity`. */
export function misfit({ pick, chosen }: Hint, answer: Answer): number {
  if (!chosen.includes(answer.chosen)) return Infinity;
  if ((pick.regroup ?? false) !== (answer.about === 'resource')) return Infinity;
  if ((pick.chance !== undefined) !== (answer.about === 'chance')) return Infinity;
  if (answer.about === 'look' || answer.about.startsWith('trigger')) return Infinity;
  const otherSeat = pick.seat !== undefined && pick.seat !== answer.seat;
  if (otherSeat && (pick.regroup || answer.chosen === 'done')) return Infinity;
  const otherCards = pick.offered && pick.offered.toSorted().join() !== answer.offered.join();
  return (otherSeat ? 0.5 : 0) + (otherCards ? 0.25 : 0);
}
