import { Network, type Weights } from '../../../search/network.ts';
import { rankPlans, type Effort, type RankedPlan } from '../../../search/search.ts';
import type { Bot, Question } from '../../game.ts';
import { below, type Rng } from '../../random.ts';
import type { Choice } from '../contract/prompt.ts';
import { unlimited, type Unlimited } from '../game.ts';
import type { Prior } from '../view/sample.ts';
import type { View } from '../view/view.ts';
import { believe } from './beliefs.ts';
import { SHAPE } from './features.ts';
import { knowledgeWith } from './knowledge.ts';

export interface Level extends Omit<Effort, 'outOfTime'> {
  /** How far, in log-odds, it may misjudge a plan. */
  readonly blur: number;
}

export const LEVELS = {
  easy: { iterations: 0, width: 1, margin: 1.2, blur: 1.3 },
  normal: { iterations: 400, width: 3, margin: 0.5, blur: 0 },
  hard: { iterations: 20_000, width: 9, margin: 1.2, deep: true, blur: 0 },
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

/** The asked seat's plans, best first, from its view alone. */
export function rank(
  question: Question<Choice>,
  view: View,
  level: Level,
  options: BotOptions,
  rng: Rng,
): RankedPlan<Choice>[] {
  const searcher = { game: unlimited, knowledge: knowledgeWith(networkFor(options.weights)), judged: 0 };
  const imagine = (): Unlimited['state'] => {
    const world = unlimited.sample(view, believe(view, options.lists ?? [], rng), rng);
    world.informed = 0;
    return world;
  };
  // What follows an action's first choice has been thought through once already.
  const iterations =
    question.topLevel || question.about === 'resource' ? level.iterations : level.iterations / 3;
  return rankPlans(searcher, question, imagine, { ...level, iterations, outOfTime: options.outOfTime });
}

const BLUR_STEPS = 1000;

/** A beginner's choice: some plan that looks reasonable, and never giving up the turn while there is one. */
function misjudge(
  plans: readonly RankedPlan<Choice>[],
  { blur, margin }: Level,
  rng: Rng,
): RankedPlan<Choice> | undefined {
  const best = plans[0]?.firstSight ?? 0;
  const reasonable = plans.filter(
    ({ choices: [first], firstSight }) =>
      firstSight >= best - margin && first?.kind !== 'pass' && first?.kind !== 'initiative',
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
    return (level.blur === 0 ? plans[0] : misjudge(plans, level, rng))?.choices[0] ?? only;
  };
}
