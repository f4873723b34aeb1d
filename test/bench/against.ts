// The engine's speed here against its speed at another commit. Run `npm run bench:against -- <commit>`.
// The two take turns at short slices, so a machine that speeds up and slows down favours neither.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { OUT, ROOT } from '../../scripts/out-folder.ts';
import { quantile } from './timing.ts';

const WARM_UP = 30;
const SLICES = 100;
const LEAST_RATIO = 0.9;
const SLICE = 'test/bench/slice.ts';

const [commit] = process.argv.slice(2);
if (!commit) throw new Error('Name a commit: npm run bench:against -- HEAD~1');
const folder = join(OUT, 'bench-against');

function checkedOut() {
  const root = join(folder, 'source');
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  const input = execFileSync('git', ['archive', commit!], { cwd: ROOT, maxBuffer: 2 ** 30 });
  execFileSync('tar', ['-x'], { cwd: root, input });
  cpSync(join(ROOT, SLICE), join(root, SLICE));
  return root;
}

/** Each has a process of its own, so that neither warms or clutters V8 for the other. */
async function started(root: string, name: string) {
  const outDir = join(folder, name);
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    build: { ssr: SLICE, outDir, emptyOutDir: true },
  });
  const child = fork(join(outDir, 'slice.js'), { execArgv: [] });
  child.on('exit', (code) => code && process.exit(code));
  return child;
}

const sides = [await started(checkedOut(), 'there'), await started(ROOT, 'here')];
const rates: number[][] = [[], []];
for (let slice = 0; slice < WARM_UP + SLICES; slice++)
  for (const [side, child] of sides.entries()) {
    child.send(slice);
    const [rate] = await once(child, 'message');
    if (slice >= WARM_UP) rates[side]!.push(rate);
  }
for (const child of sides) child.disconnect();

const [there, here] = rates.map((each) => Math.round(quantile(each, 0.5)).toLocaleString('en'));
const ratios = rates[1]!.map((rate, slice) => rate / rates[0]![slice]!);
const [low, ratio, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share));
const met = ratio! >= LEAST_RATIO;
console.log(`Random games, starter decks: ${here} actions/s here, ${there} at ${commit}.
Slice by slice, ${ratio!.toFixed(2)} times as fast (half between ${low!.toFixed(2)} and ${high!.toFixed(2)}); target ${LEAST_RATIO} ${met ? 'met' : 'MISSED'}`);
if (!met) process.exitCode = 1;
