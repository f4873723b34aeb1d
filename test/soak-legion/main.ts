import { Command, InvalidArgumentError } from 'commander';
import { soakGame } from './play.ts';

function count(text: string) {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 to 9999999.');
}

const options = new Command('soak:legion')
  .description(
    'Plays games of Legion with random armies and choices, and checks the engine after every choice.',
  )
  .option('--games <n>', 'how many games', count, 100)
  .option('--seed <text>', 'the same seed gives the same games', 'soak')
  .option('--game <seed>', 'only the game whose seed a failure printed')
  .option('--every <n>', 'check saving and secrecy at one decision in n, to go faster', count, 1)
  .option('--json', 'print the result as JSON')
  .parse()
  .opts<{ games: number; seed: string; game?: string; every: number; json?: boolean }>();

const { game, every } = options;
const games = game === undefined ? options.games : 1;
const failures: { seed: string; why: string }[] = [];
const used = new Set<string>();
let choices = 0;

for (let number = 1; number <= games; number++) {
  const seed = game ?? `${options.seed}/${number}`;
  const soaked = soakGame(seed, every);
  choices += soaked.choices;
  for (const name of soaked.used) used.add(name);
  if (soaked.failure === null) continue;
  failures.push({ seed, why: soaked.failure });
  console.error(`Game ${seed} failed after ${soaked.choices} choices: ${soaked.failure}`);
}

const { user, system } = process.cpuUsage();
if (options.json) console.log(JSON.stringify({ games, failures, choices, every, used: [...used].sort() }));
else
  console.log(
    `${games} games, ${choices} choices, ${failures.length} failures, ${((user + system) / 1e6).toFixed(0)} s of CPU`,
  );
process.exitCode = failures.length > 0 ? 1 : 0;
