import type { Searcher } from '../../../search/lookahead.ts';
import { Network, type Weights } from '../../../search/network.ts';
import { rankPlans, type Effort, type RankedPlan } from '../../../search/search.ts';
import type { Bot, Question } from '../../game.ts';
import { below, type Rng } from '../../random.ts';
import type { Choice } from '../contract/prompt.ts';
import { unlimited, type Unlimited } from '../game.ts';
import { countsAsPass } from '../rules/counters.ts';
import { isMultiplayer } from '../rules/seats.ts';
import type { Prior } from '../view/sample.ts';
import type { View } from '../view/view.ts';
import { believe } from './beliefs.ts';
import { SHAPE } from './features.ts';
import { calibrated, knowledgeWith } from './knowledge.ts';
import { isCrowded } from './shortlist.ts';

export interface Level extends Omit<Effort, 'outOfTime'> {
  /** How far, in log-odds, it may misjudge a plan. */
  readonly blur: number;
}

export const LEVELS = {
  easy: { iterations: 0, width: 1, margin: 1.6, blur: 2.1 },
  normal: { iterations: 200, width: 2, margin: 0.5, blur: 0 },
  hard: { iterations: 10_000, width: 9, margin: 1.2, deep: true, blur: 0 },
} as const satisfies Record<string, Level>;

/** What the host hands a bot besides its view. */
export interface BotOptions {
  readonly weights: Weights;
  /** The seats' lists, at a table where they are open. */
  readonly lists?: Prior;
  /** Cuts thinking short on a slow machine. Without it, the same seed gives the same choice. */
  readonly outOfTime?: () => boolean;
}

const networks = new WeakMap<Weights, Network>();

function networkFor(weights: Weights): Network {
  const network = networks.get(weights) ?? new Network(SHAPE, weights.parameters);
  networks.set(weights, network);
  return network;
}

/** What follows an action's first choice has been thought through once already, and a division is many choices. */
const shareOf = ({ topLevel, about }: Question<Choice>): number =>
  topLevel || about === 'resource' ? 1 : about === 'divide' ? 1 / 8 : 1 / 3;

/** What a search from one seat's view works with. `imagine` deals a world that fits the view. */
export interface Mind {
  readonly searcher: Searcher<Unlimited>;
  imagine(): Unlimited['state'];
}

export function mindFor(view: View, options: BotOptions, rng: Rng): Mind {
  const knowledge = knowledgeWith(networkFor(options.weights), calibrated);
  const searcher = { game: unlimited, knowledge, judged: 0 };
  const imagine = (): Unlimited['state'] => {
    const world = unlimited.sample(view, believe(view, options.lists ?? [], rng), rng);
    world.informed = 0;
    return world;
  };
  return { searcher, imagine };
}

/** The asked seat's plans, best first, from its view alone. */
export function rank(
  question: Question<Choice>,
  view: View,
  level: Level,
  options: BotOptions,
  rng: Rng,
): RankedPlan<Choice>[] {
  const { searcher, imagine } = mindFor(view, options, rng);
  // Each of many picks among a crowd is made at first sight.
  const isOneOfMany =
    isMultiplayer(view.outline.redacted) && !question.topLevel && isCrowded(imagine(), question);
  const iterations = isOneOfMany ? 0 : level.iterations * shareOf(question);
  return rankPlans(searcher, question, imagine, { ...level, iterations, outOfTime: options.outOfTime });
}

/** A beginner errs in what to do, and then follows a card's text sensibly. */
const MISJUDGED = ['mulligan', 'resource', 'action', 'attackTarget', 'attachTarget'];
const BLUR_STEPS = 1000;

/** A beginner's choice: some plan that looks reasonable, and never giving up the turn while there is one. */
function misjudge(
  plans: readonly RankedPlan<Choice>[],
  { blur, margin }: Level,
  rng: Rng,
): RankedPlan<Choice> | undefined {
  const best = plans[0]?.firstSight ?? 0;
  const reasonable = plans.filter(
    ({ choices: [first], firstSight }) => firstSight >= best - margin && !countsAsPass(first!),
  );
  const blurred = reasonable.map(
    ({ firstSight }) => firstSight + (blur * 2 * below(rng, BLUR_STEPS)) / BLUR_STEPS,
  );
  return reasonable[blurred.indexOf(Math.max(...blurred))] ?? plans[0];
}

export function searchBot(level: Level, options: BotOptions): Bot<Unlimited> {
  return (question, look, rng) => {
    const [only] = question.choices as [Choice];
    if (question.choices.length === 1) return only;
    if (question.about === 'firstPlayer') return { kind: 'seat', seat: question.seat };
    const plans = rank(question, look(), level, options, rng);
    const mayErr = level.blur > 0 && MISJUDGED.includes(question.about);
    return (mayErr ? misjudge(plans, level, rng) : plans[0])?.choices[0] ?? only;
  };
}
