import { createRng, nextSeed, seedFromText, type Rng } from '../games/random.ts';
import { BOTS, BOT_NAMES, type BotName } from '../games/unlimited/bot/bots.ts';
import { explain, explainBest, type Explained } from '../games/unlimited/bot/explain.ts';
import { hint } from '../games/unlimited/bot/hint.ts';
import type { CardId, Counter, Edition, Handle } from '../games/unlimited/contract/basics.ts';
import type { Choice } from '../games/unlimited/contract/prompt.ts';
import { unlimited, type Unlimited } from '../games/unlimited/game.ts';
import { definitionOf } from '../games/unlimited/rules/registry.ts';
import { isMultiplayer } from '../games/unlimited/rules/seats.ts';
import { cardAt } from '../games/unlimited/rules/state.ts';
import { WEIGHTS } from '../host/weights.ts';
import { about, botNamed } from './input.ts';
import { percent, printJson, printLines } from './output.ts';
import { readPosition } from './position-file.ts';

type State = Unlimited['state'];

export interface HintOptions {
  readonly bot: string;
  readonly seed: string;
  readonly rules?: Edition;
  readonly json?: boolean;
}

interface Action {
  readonly kind: Choice['kind'];
  readonly card?: CardId;
  /** The defender of an attack. */
  readonly target?: CardId;
  /** The unit or base that any other action is aimed at. */
  readonly pick?: CardId;
  /** With three or four seats: whose that defender, unit or base is. */
  readonly seat?: number;
  readonly counter?: Counter;
  readonly text: string;
}

interface Ranking {
  readonly best: Action;
  readonly options: readonly (Action & { readonly winChance: number })[];
}

export function showHint(file: string, { bot, seed, rules, json }: HintOptions): void {
  const name = botNamed(bot, BOT_NAMES);
  const rng = createRng(seedFromText(seed));
  const ranking = rankActions(loadPosition(file, rules, rng), name, rng);
  if (json) return printJson(ranking);
  printLines([
    `Best: ${ranking.best.text}`,
    '',
    ...ranking.options.map(({ text, winChance }) => `${percent(winChance).padStart(6)}  ${text}`),
  ]);
}

function loadPosition(file: string, edition: Edition | undefined, rng: Rng): State {
  return about(file, () => {
    const position = readPosition(file);
    return unlimited.load({ ...position, edition: edition ?? position.edition }, nextSeed(rng));
  });
}

/** `random` and `greedy` reckon no chances: `best` is their own pick, and `normal` ranks the options. */
function rankActions(state: State, bot: BotName, rng: Rng): Ranking {
  const question = unlimited.decision(state);
  if (question.kind === 'over') throw new Error('The game in this position is already over.');
  if (!question.topLevel) throw new Error('In this position, something must be resolved before any action.');
  const view = unlimited.view(state, question.seat);
  const offer = {
    scene: unlimited.scene(state, question.seat),
    draft: (choice: Choice): Unlimited['draft'] => unlimited.draft(state, [choice]),
  };
  const searches = bot !== 'random' && bot !== 'greedy';
  const advice = hint(question, view, searches ? bot : 'normal', { weights: WEIGHTS }, rng);
  const options = explainBest(advice, offer);
  const best = searches ? options[0]! : explain(planOf(state, bot, rng), offer);
  return {
    best: actionOf(state, best),
    options: options.map((option) => ({
      ...actionOf(state, option),
      winChance: Number(option.winChance.toFixed(4)),
    })),
  };
}

function planOf(origin: State, bot: keyof typeof BOTS, rng: Rng): Choice[] {
  const state = unlimited.clone(origin);
  const choices: Choice[] = [];
  let decision = unlimited.decision(state);
  while (decision.kind === 'question' && choices.length < 2) {
    const { seat } = decision;
    const choice = BOTS[bot](decision, () => unlimited.view(state, seat), rng);
    choices.push(choice);
    unlimited.apply(state, choice);
    decision = unlimited.decision(state);
  }
  return choices;
}

function actionOf(state: State, { choices, target, text }: Explained): Action {
  const idOf = (handle: Handle): CardId => definitionOf(cardAt(state, handle)).info.id;
  const first = choices[0]!;
  const card = 'card' in first ? { card: idOf(first.card) } : {};
  const aim = target === undefined ? {} : { [first.kind === 'attack' ? 'target' : 'pick']: idOf(target) };
  const whose =
    target !== undefined && isMultiplayer(state) ? { seat: cardAt(state, target).controller } : {};
  const counter = first.kind === 'counter' ? { counter: first.counter } : {};
  return { kind: first.kind, ...card, ...aim, ...whose, ...counter, text };
}
