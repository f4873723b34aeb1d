import { MODE_RULES } from '../games/legion/armies/index.ts';
import { BOT_NAMES } from '../games/legion/bot/bots.ts';
import type { Army } from '../games/legion/content/index.ts';
import { botNamed } from './input.ts';
import { loadArmy } from './legion-army.ts';
import playGames from './legion-worker.ts';
import { warn } from './output.ts';
import { botsFor, playOnThreads, printTally } from './sim-run.ts';

const SEATS = 2;

export interface SimOptions {
  readonly bots: string;
  readonly games: number;
  readonly seed: string;
  readonly threads: number;
  readonly json?: boolean;
}

function legalArmy(name: string): Army {
  const { army, problems, notes } = loadArmy(name);
  if (problems.length > 0)
    throw new Error(`${name} is not legal. ${problems.map(({ message }) => message).join(' ')}`);
  for (const note of notes) warn(`${name}: ${note}`);
  return army;
}

export async function sim(
  names: readonly string[],
  { bots: typed, games, seed, threads, json }: SimOptions,
): Promise<void> {
  if (names.length !== SEATS)
    throw new Error(`legion sim takes ${SEATS} armies, and was given ${names.length}.`);
  const armies = [legalArmy(names[0]!), legalArmy(names[1]!)] as const;
  if (armies[0].mode !== armies[1].mode) {
    const [first, second] = armies.map(
      ({ mode }, seat) => `${names[seat]} is a ${MODE_RULES[mode].name} army`,
    );
    throw new Error(`${first} and ${second}. Both must be for the same size of game.`);
  }
  const named = typed.split(',').map((each) => botNamed(each, BOT_NAMES, 'Legion bot'));
  const bots = botsFor(named, SEATS, 'armies');
  const tally = await playOnThreads(
    { armies, bots, seed, from: 0, to: games },
    { worker: 'legion-worker.js', playGames, largest: 1, threads },
  );
  printTally(
    tally,
    armies.map(({ name }, seat) => `${name ?? names[seat]} (${bots[seat]})`),
    { json },
  );
}
