import type { GameTypes, Seat } from '../games/game.ts';
import type { Searcher } from './lookahead.ts';
import { lastStep, type Plan } from './plans.ts';
import { LONGEST_PROOF, MOST_POSITIONS, isForced } from './proof.ts';

export interface Sifted<Choice> {
  /** The plans that are left, in their order. */
  readonly kept: Plan<Choice>[];
  readonly won?: Plan<Choice>;
  /** The plans that lose by force in every world, which may be all of them. */
  readonly lost: ReadonlySet<Plan<Choice>>;
}

const SAFE = LONGEST_PROOF + 1;

/**
 * Settles what needs no judgement: finds the quickest win that is forced in all the worlds or, failing that, up to
 * `wanted` of the plans that put off a forced loss the longest.
 */
export function sift<T extends GameTypes>(
  searcher: Searcher<T>,
  seat: Seat,
  plans: readonly Plan<T['choice']>[],
  worlds: readonly T['state'][],
  wanted: number,
  outOfTime?: () => boolean,
): Sifted<T['choice']> {
  const { game, knowledge } = searcher;
  const known = worlds.map((): Map<number, boolean>[] => []);
  const isProved = (plan: Plan<T['choice']>, world: number, winner: Seat, actions: number): boolean => {
    if (outOfTime?.()) return false;
    const origin = worlds[world];
    const [before, choice] = lastStep(searcher, origin, plan.choices, seat);
    const state = game.clone(before);
    game.apply(state, choice);
    const claim = { winner, witness: seat, origin };
    // The plan is itself the first of the seat's own actions.
    const isLongest = actions + Number(winner === seat) >= LONGEST_PROOF;
    const most = isLongest ? MOST_POSITIONS.quick : MOST_POSITIONS.thorough;
    return isForced(searcher, state, claim, actions, most, (known[world]![winner] ??= new Map()));
  };
  const lost = new Set<Plan<T['choice']>>();
  for (let actions = 0; actions < LONGEST_PROOF; actions++) {
    const won = plans.find((plan) => worlds.every((_, world) => isProved(plan, world, seat, actions)));
    if (won) return { kept: [won], won, lost };
  }
  const rivals = knowledge.rivalsOf(worlds[0], seat);
  const lastsIn = (plan: Plan<T['choice']>, world: number): number => {
    let actions = 0;
    while (actions < SAFE && !rivals.some((rival) => isProved(plan, world, rival, actions))) actions++;
    return actions;
  };
  let kept: Plan<T['choice']>[] = [];
  let longest = -1;
  for (const plan of plans) {
    const first = lastsIn(plan, 0);
    const spans = worlds.map((_, world) => (world === 0 || first === SAFE ? first : lastsIn(plan, world)));
    const lasts = spans.reduce((sum, span) => sum + span) / worlds.length;
    if (!spans.includes(SAFE)) lost.add(plan);
    if (lasts > longest) [kept, longest] = [[], lasts];
    if (lasts === longest) kept.push(plan);
    if (longest === SAFE && kept.length === wanted) break;
  }
  return { kept: kept.slice(0, wanted), lost };
}
