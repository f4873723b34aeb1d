import { chanceAfter, estimateOf, type Estimate } from '../../../search/appraise.ts';
import { chanceOf } from '../../../search/network.ts';
import { atFirstSight, follow } from '../../../search/plans.ts';
import { rankPlans, type Effort } from '../../../search/search.ts';
import type { Question, Seat } from '../../game.ts';
import type { Rng } from '../../random.ts';
import type { Choice } from '../contract/prompt.ts';
import { unlimited } from '../game.ts';
import { sameChoice } from '../rules/choices.ts';
import type { State } from '../rules/state.ts';
import type { View } from '../view/view.ts';
import { mindFor, type BotOptions, type Mind } from './levels.ts';

/** A decision of the past, as its player saw it. */
export interface PastDecision {
  readonly question: Question<Choice>;
  readonly view: View;
  /** The player's choices, up to the next action or another seat's decision. */
  readonly played: readonly Choice[];
}

export interface Glance {
  /** After the action that was played. */
  readonly winChance: number;
  /** A rough guess at what that action cost. */
  readonly suspicion: number;
}

export interface Comparison {
  /** The whole of the action that the search prefers. */
  readonly better: readonly Choice[];
  /** After the better action. */
  readonly winChance: number;
  /** The win chance that the played action gave away. */
  readonly loss: Estimate;
}

const GLANCE = { worlds: 4, rivals: 2, shareOfFirstSight: 0.4 };
const SEARCH: Effort = { iterations: 3_000, width: 6, margin: 1.2, deep: true };
/** Worlds are dealt in batches, until the loss is clearly large or clearly small. */
const WORLDS = { batch: 16, most: 128, clearErrors: 6 };
/** How far two actions usually differ in one world. */
const USUAL_SPREAD = 0.15;

/** A loss counts when it is this many standard errors, and at least this large. */
const BAR = { errors: 3, least: 0.03 };
export const isBeyondNoise = ({ mean, error }: Estimate): boolean =>
  mean >= Math.max(BAR.least, BAR.errors * error);

/** A world's hidden cards take handles too, so those made during an action differ from the game's by a constant. */
const shifted = (line: readonly Choice[], from: number, by: number): Choice[] =>
  line.map((choice) => {
    const moved = (handle: number): number => (handle >= from ? handle + by : handle);
    if (choice.kind === 'resolve' && choice.about !== undefined)
      return { ...choice, card: moved(choice.card), about: moved(choice.about) };
    return 'card' in choice ? { ...choice, card: moved(choice.card) } : choice;
  });

const handlesIn = ({ outline }: View): number => outline.redacted.cards.length;

const lineIn = (world: State, view: View, line: readonly Choice[]): Choice[] =>
  shifted(line, handlesIn(view), world.cards.length - handlesIn(view));

function lightWorld({ searcher, imagine }: Mind): State {
  const world = imagine();
  searcher.knowledge.lighten(world);
  return world;
}

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** A quick look: the played action and the best-looking others, played to the end of the phase a few times. */
export function glance(decision: PastDecision, options: BotOptions, rng: Rng): Glance {
  const mind = mindFor(decision.view, options, rng);
  const { searcher } = mind;
  const { seat } = decision.question;
  const worlds = Array.from({ length: GLANCE.worlds }, () => lightWorld(mind));
  const played = lineIn(worlds[0]!, decision.view, decision.played);
  const chanceBy = (line: readonly Choice[]): number =>
    meanOf(worlds.map((world) => chanceAfter(searcher, world, line, seat, 1)));
  const winChance = chanceBy(played);
  const sight = follow(searcher, worlds[0]!, played, seat).logOdds;
  const rivals = atFirstSight(searcher, decision.question, mind.imagine)
    .filter(({ firstSight }) => firstSight !== sight)
    .slice(0, GLANCE.rivals);
  const leads = rivals.map(({ choices, firstSight }) => {
    const lead = chanceBy(choices) - winChance;
    const blend = lead + GLANCE.shareOfFirstSight * (chanceOf(firstSight) - chanceOf(sight) - lead);
    return Math.max(blend, lead / 2);
  });
  return { winChance, suspicion: Math.max(0, ...leads) };
}

/** A plan with the choices that finish its action, as far as they can be known beforehand. */
function completed({ searcher }: Mind, world: State, plan: readonly Choice[], seat: Seat): Choice[] {
  const line: Choice[] = [];
  const state = unlimited.clone(world);
  for (let question = unlimited.decision(state); question.kind === 'question';) {
    const worth = (choice: Choice): number => follow(searcher, state, [choice], seat).logOdds;
    const choice =
      question.choices.find(
        (offered) => line.length < plan.length && sameChoice(offered, plan[line.length]!),
      ) ??
      searcher.knowledge
        .worthTrying(state, question)
        .map((each) => ({ each, worth: worth(each) }))
        .reduce((best, next) => (next.worth > best.worth ? next : best)).each;
    line.push(choice);
    unlimited.apply(state, choice);
    question = unlimited.decision(state);
    const { isSettled, hasLearned } = searcher.knowledge;
    if (question.kind === 'over' || question.seat !== seat || isSettled(state) || hasLearned(state, seat))
      break;
  }
  return line;
}

function compareIn(mind: Mind, decision: PastDecision, better: readonly Choice[]): Comparison {
  const { view, question } = decision;
  const [chances, losses]: [number[], number[]] = [[], []];
  for (;;) {
    for (let dealt = 0; dealt < WORLDS.batch; dealt++) {
      const world = lightWorld(mind);
      const [best, played] = [better, decision.played].map((line) =>
        chanceAfter(mind.searcher, world, lineIn(world, view, line), question.seat, 2),
      ) as [number, number];
      chances.push(best);
      losses.push(best - played);
    }
    const loss = estimateOf(losses, USUAL_SPREAD);
    const finalError = loss.error * Math.sqrt(losses.length / WORLDS.most);
    const isSmall = !isBeyondNoise({ mean: loss.mean + 1.5 * loss.error, error: finalError });
    if (isSmall || losses.length >= WORLDS.most || loss.mean > WORLDS.clearErrors * loss.error)
      return { better, winChance: meanOf(chances), loss };
  }
}

/** Plays both actions on through the next round in the same worlds, so that luck cancels. */
export const compare = (
  decision: PastDecision,
  better: readonly Choice[],
  options: BotOptions,
  rng: Rng,
): Comparison => compareIn(mindFor(decision.view, options, rng), decision, better);

/**
 * Searches for the best action, and compares it with the played one; null if they are the same. The comparison has
 * worlds of its own, so that an action is not flattered by the luck that made the search pick it.
 */
export function scrutinise(decision: PastDecision, options: BotOptions, rng: Rng): Comparison | null {
  const { question, view, played } = decision;
  const mind = mindFor(view, options, rng);
  const [best] = rankPlans(mind.searcher, question, mind.imagine, SEARCH);
  const world = mind.imagine();
  const line = completed(mind, world, best!.choices, question.seat);
  const better = shifted(line, world.cards.length, handlesIn(view) - world.cards.length);
  const isPlayed = better.every(
    (choice, index) => index < played.length && sameChoice(choice, played[index]!),
  );
  return isPlayed ? null : compareIn(mind, decision, better);
}
