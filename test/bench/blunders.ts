import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRng, nextSeed, seedFromText } from '../../src/games/random.ts';
import { BOT_NAMES, createBot, weightsSchema } from '../../src/games/unlimited/bot/bots.ts';
import { cardInfo } from '../../src/games/unlimited/catalogue.ts';
import type { EventRecord } from '../../src/games/unlimited/contract/events.ts';
import type { UnitView } from '../../src/games/unlimited/contract/table.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import { logLines, logText } from '../../src/games/unlimited/log.ts';
import type { State } from '../../src/games/unlimited/rules/state.ts';
import { BLUNDERS, blunderIn, type Action } from './blunders/oracle.ts';
import { decksFor } from './bot-decks.ts';

const { values } = parseArgs({
  options: {
    bot: { type: 'string', default: 'normal' },
    games: { type: 'string', default: '200' },
    from: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    weights: { type: 'string', default: 'resources/unlimited-weights.json' },
    logs: { type: 'boolean', default: false },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const wholeNumber = (flag: 'games' | 'from') =>
  /^[1-9]\d*$/.test(values[flag]) ? Number(values[flag]) : refuse(`--${flag} takes a whole number above 0.`);
const [games, from] = [wholeNumber('games'), wholeNumber('from')];
const name =
  BOT_NAMES.find((known) => known === values.bot) ?? refuse(`--bot takes one of ${BOT_NAMES.join(', ')}.`);
const bot = createBot(name, {
  weights: weightsSchema.parse(JSON.parse(readFileSync(values.weights, 'utf8'))),
});

const NAMES = ['A', 'B'];
const nameOf = ({ card }: { card: string }) => cardInfo(card).name;
const unitText = (unit: UnitView) =>
  [
    `${nameOf(unit)} ${unit.power}/${unit.hp - unit.damage}`,
    ...unit.keywords.map(({ keyword }) => keyword),
    ...unit.upgrades.map((upgrade) => `+${nameOf(upgrade)}`),
    ...(unit.exhausted ? ['exhausted'] : []),
  ].join(' ');

function positionText(state: State): string {
  const { seats, initiative, round } = unlimited.scene(state, 'referee').table;
  const sides = seats.flatMap(({ base, leaders, resources, hand, ground, space, tokens = [] }, seat) => [
    `${NAMES[seat]}: ${leaders.map(nameOf)}, base ${base.hp - base.damage} HP, ` +
      `${resources.filter(({ exhausted }) => !exhausted).length} of ${resources.length} resources ready` +
      tokens.map((token) => `, ${nameOf(token)}`).join(''),
    `   hand: ${hand.known.map((card) => `${nameOf(card)} (${cardInfo(card.card).cost})`).join(', ')}`,
    ...(ground.length > 0 ? [`   ground: ${ground.map(unitText).join(', ')}`] : []),
    ...(space.length > 0 ? [`   space: ${space.map(unitText).join(', ')}`] : []),
  ]);
  const holder = `${NAMES[initiative.holder]} ${initiative.taken ? 'has taken' : 'holds'} the initiative`;
  return [`Round ${round}, ${holder}`, ...sides].map((line) => `  | ${line}`).join('\n');
}

const storyOf = (records: EventRecord[]) =>
  logLines(unlimited.viewEvents(records, 'referee'), NAMES)
    .map((line) => `${line.kind === 'detail' ? '    ' : '  '}${logText(line)}`)
    .join('\n');

const counts = new Map<string, number>([...BLUNDERS, 'unknown'].map((kind) => [kind, 0]));
let actions = 0;

function review(game: number, action: Action, records: EventRecord[]): void {
  actions++;
  const blunder = blunderIn(action);
  if (!blunder) return;
  counts.set(blunder, (counts.get(blunder) ?? 0) + 1);
  if (blunder === 'unknown') return;
  console.log(`Game ${game}: ${NAMES[action.seat]} ${blunder}`);
  console.log(`${positionText(action.before)}\n${storyOf(records)}\n`);
}

function play(game: number): void {
  const decks = decksFor(game);
  const rng = createRng(seedFromText(`${values.seed}/${game}`));
  const log: EventRecord[] = [];
  const state = unlimited.start({ decks, edition: 'current', first: game % 2 }, nextSeed(rng), log);
  const story = [`Game ${game}: ${decks.map(({ id }) => id).join(' against ')}`];
  let begun: Omit<Action, 'result'> | null = null;
  let shownRound = 0;
  for (;;) {
    const question = unlimited.decision(state);
    if (question.kind === 'over' || question.topLevel || question.about === 'resource') {
      const records = log.splice(0);
      if (begun) review(game, { ...begun, result: state }, records);
      if (records.length > 0) story.push(storyOf(records));
      begun = null;
    }
    if (question.kind === 'over') break;
    if (question.topLevel && shownRound < state.round) {
      shownRound = state.round;
      story.push(positionText(state));
    }
    const choice = bot(question, () => unlimited.view(state, question.seat), rng);
    if (question.topLevel) {
      state.informed = 0;
      begun = { seat: question.seat, before: unlimited.clone(state), choice };
    }
    unlimited.apply(state, choice, log);
  }
  if (values.logs) console.log(`${story.join('\n')}\n`);
}

for (let game = from; game < from + games; game++) play(game);
console.log(`${name} against itself: ${games} games, ${actions} actions`);
for (const kind of BLUNDERS) console.log(`  ${kind}: ${counts.get(kind)}`);
console.log(`  too deep to tell whether a win or a loss was forced: ${counts.get('unknown')}`);
