import type { Question } from '../../game.ts';
import type { Choice } from '../contract/prompt.ts';
import { isBeyondNoise, type Comparison, type Glance } from './second-look.ts';

/** So many of the most suspect decisions get the deep search, if a glance suspects at least this much. */
const SUSPECTS = { most: 6, least: 0.02 };
const MOST_MARKS = 3;
/** A deep search takes about as long as so many glances. */
const GLANCES_PER_SEARCH = 8;

/** A review judges actions, and what is made a resource in the regroup phase. */
export const isJudged = ({ topLevel, about, choices }: Question<Choice>, round: number): boolean =>
  (topLevel || (about === 'resource' && round > 0)) && choices.length > 1;

/** Does the searching, in this thread or another. Decisions go by their place among those of the game. */
export interface Reviewer {
  glance(decision: number): Promise<Glance>;
  scrutinise(decision: number): Promise<Comparison | null>;
  /** Told the share of the work that is done. */
  progress?(share: number): void;
}

export interface Mark extends Comparison {
  readonly decision: number;
}

export interface Verdicts {
  /** After each decision. */
  readonly winChances: readonly number[];
  /** The costliest first. */
  readonly marks: readonly Mark[];
}

/** Glances at every decision of one player, then searches the most suspect. */
export async function review(decisions: number, reviewer: Reviewer): Promise<Verdicts> {
  const glancing = decisions / (decisions + SUSPECTS.most * GLANCES_PER_SEARCH);
  const glances: Glance[] = [];
  while (glances.length < decisions) {
    glances.push(await reviewer.glance(glances.length));
    reviewer.progress?.((glancing * glances.length) / decisions);
  }
  const suspects = glances
    .map(({ suspicion }, decision) => ({ suspicion, decision }))
    .filter(({ suspicion }) => suspicion >= SUSPECTS.least)
    .sort((a, b) => b.suspicion - a.suspicion)
    .slice(0, SUSPECTS.most);
  const marks: Mark[] = [];
  for (const [done, { decision }] of suspects.entries()) {
    const comparison = await reviewer.scrutinise(decision);
    if (comparison && isBeyondNoise(comparison.loss)) marks.push({ ...comparison, decision });
    reviewer.progress?.(glancing + ((1 - glancing) * (done + 1)) / suspects.length);
  }
  return {
    winChances: glances.map(({ winChance }) => winChance),
    marks: marks.sort((a, b) => b.loss.mean - a.loss.mean).slice(0, MOST_MARKS),
  };
}
