// npm run endure:host -- [TRIAL…] [--seed S] [--kills N] [--damages N]. docs/endurance.md describes the trials.
import { parseArgs } from 'node:util';
import { damagedFiles } from './damage.ts';
import { badFolders } from './folders.ts';
import { buildHost } from './host-process.ts';
import { kills } from './kills.ts';
import { tenTimes } from './scale.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    kills: { type: 'string', default: '500' },
    damages: { type: 'string', default: '300' },
  },
});

/** Each yields its results as lines, and throws at the first thing that does not hold. */
const TRIALS: Record<string, () => AsyncIterable<string>> = {
  damage: () => damagedFiles(values.seed, count(values.damages)),
  folders: () => badFolders(values.seed),
  scale: () => tenTimes(values.seed),
  kills: () => kills(values.seed, count(values.kills)),
};

function count(typed: string) {
  return /^[1-9]\d*$/.test(typed) ? Number(typed) : giveUp(`"${typed}" is not a count.`);
}

function giveUp(why: string): never {
  console.error(why);
  process.exit(1);
}

const names = positionals.length > 0 ? positionals : Object.keys(TRIALS);
if (!names.every((name) => Object.hasOwn(TRIALS, name)))
  giveUp(`The trials are ${Object.keys(TRIALS).join(', ')}.`);

await buildHost();
let failures = 0;
for (const name of names) {
  try {
    for await (const line of TRIALS[name]!()) console.log(`${name}: ${line}`);
  } catch (error) {
    failures++;
    console.log(`${name}: FAILED`, error);
  }
}
console.log(`${names.length - failures} passed, ${failures} failed`);
process.exit(failures > 0 ? 1 : 0);
