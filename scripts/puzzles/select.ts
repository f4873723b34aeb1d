import type { Candidate } from './self-play.ts';

/** The first few teach the task: there the obvious line wins. */
export const WARM_UPS = 4;
/** The most puzzles that may share the first action's card, or the solver's leader. */
const MOST_ALIKE = { key: 2, leader: 3 };
/** The largest share of the list with one length of win, and with one kind of first action besides. */
const MOST_SHARE = { length: 0.45, start: 0.2 };

/** A defender who has taken the initiative has no more actions, which makes for a duller puzzle. */
const isUnopposed = ({ board }: Candidate): number => Number(board.initiative.taken ?? false);

/** Picks a varied list, easiest first. The longest wins are the rarest, so they are taken first. */
export function select(candidates: readonly Candidate[], wanted: number): Candidate[] {
  const picked: Candidate[] = [];
  const leaderOf = ({ board }: Candidate): string => board.seats[0].leader.card;
  const isFresh = (candidate: Candidate): boolean =>
    picked.filter(({ key }) => key.card === candidate.key.card).length < MOST_ALIKE.key &&
    picked.filter((other) => leaderOf(other) === leaderOf(candidate)).length < MOST_ALIKE.leader;
  const easiestFirst = (a: Candidate, b: Candidate): number => a.difficulty - b.difficulty || a.game - b.game;
  for (const candidate of candidates.filter(({ isObvious }) => isObvious).sort(easiestFirst))
    if (picked.length < WARM_UPS && isFresh(candidate)) picked.push(candidate);
  const tightestFirst = candidates
    .filter(({ isObvious }) => !isObvious)
    .sort(
      (a, b) =>
        b.actions - a.actions ||
        isUnopposed(a) - isUnopposed(b) ||
        a.openings - b.openings ||
        a.lines - b.lines ||
        a.game - b.game,
    );
  for (const candidate of tightestFirst) {
    const alike = picked.filter(({ actions }) => actions === candidate.actions);
    const likeStarts = alike.filter(({ key }) => key.kind === candidate.key.kind);
    const hasRoom =
      alike.length < MOST_SHARE.length * wanted && likeStarts.length < MOST_SHARE.start * wanted;
    if (picked.length < wanted && hasRoom && isFresh(candidate)) picked.push(candidate);
  }
  return picked.sort((a, b) => Number(b.isObvious) - Number(a.isObvious) || easiestFirst(a, b));
}
