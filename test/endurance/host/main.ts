// npm run endure:host -- [TRIAL…] [--seed S] [--kills N] [--damages N] [--files TEXT].
// docs/endurance.md describes the trials.
import { parseArgs } from 'node:util';
import { countOf, runTrials, type Trials } from '../trials.ts';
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
    damages: { type: 'string', default: '100' },
    files: { type: 'string', default: '' },
  },
});

const TRIALS: Trials = {
  damage: () => damagedFiles(values.seed, countOf(values.damages), values.files),
  folders: () => badFolders(values.seed),
  scale: () => tenTimes(values.seed),
  kills: () => kills(values.seed, countOf(values.kills)),
};

await runTrials(TRIALS, positionals, { before: buildHost });
