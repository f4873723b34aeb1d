import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { parseCase, readCaseLines } from './case.ts';
import { DEVIATIONS } from './deviations.ts';
import { skirmish } from './samples.ts';
import checkBatch from './worker.ts';

const folder = mkdtempSync(join(tmpdir(), 'conformance-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const jsonLines = (...cases: unknown[]) => cases.map((each) => `${JSON.stringify(each)}\n`).join('');
const run = (...args: string[]) =>
  spawnSync(process.execPath, ['--import', 'tsx', join(import.meta.dirname, 'main.ts'), ...args], {
    encoding: 'utf8',
  });

function wrongAtStepOne(id: string) {
  const wrong = { ...skirmish(), id };
  wrong.steps[0]!.after.active = 0;
  return wrong;
}

function withUnknownCard() {
  const unknown = { ...skirmish(), id: 'unknown' };
  unknown.start.seats[1]!.deck = ['no-such-card#at-all'];
  return unknown;
}

it('prints the figures as JSON, and exits with 1 for a failure', () => {
  const file = fileOf(
    'mixed.gz',
    gzipSync(jsonLines(skirmish(), wrongAtStepOne('wrong'), withUnknownCard())),
  );
  const { status, stdout } = run(file, '--json');
  expect(JSON.parse(stdout)).toEqual({
    cases: 3,
    passed: 1,
    failed: 1,
    skipped: 1,
    offers: { compared: 1, differing: 0 },
    failures: [{ id: 'wrong', step: 1, why: 'active: expected 0, ours 1' }],
  });
  expect(status).toBe(1);
});

it('excuses a listed deviation at its own step only', () => {
  const [here, elsewhere] = [true, false].map((first) =>
    DEVIATIONS.find(({ step }) => (step === 1) === first)!,
  );
  const file = fileOf('listed.jsonl', jsonLines(wrongAtStepOne(here!.id), wrongAtStepOne(elsewhere!.id)));
  expect(run(file, '--id', here!.id)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(here!.why),
  });
  expect(run(file, '--id', elsewhere!.id).status).toBe(1);
});

it('names the line that is not a case', () => {
  const file = fileOf('bad.jsonl', jsonLines(skirmish(), { ...skirmish(), steps: 3 }));
  expect(run(file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${file}:2 is not a case: steps`),
  });
});

it('names a file that cannot be read', () => {
  const file = fileOf('cut.gz', gzipSync(jsonLines(skirmish())).subarray(0, 40));
  expect(() => readCaseLines(file)).toThrow(`Cannot read ${file}`);
});

it('reads a file with a byte-order mark, CRLF and blank lines', () => {
  const text = `\uFEFF${jsonLines(skirmish())}\n`.replaceAll('\n', '\r\n');
  expect(readCaseLines(fileOf('windows.jsonl', text)).map(parseCase)).toEqual([skirmish()]);
});

it('filters by card, with or without its subtitle', () => {
  const lines = readCaseLines(fileOf('two.jsonl', jsonLines(skirmish(), withUnknownCard())));
  const holding = (card: string) =>
    checkBatch({ lines, filter: { ids: [], cards: [card] } }).map(({ id }) => id);
  expect(holding('wampa')).toEqual(['skirmish', 'unknown']);
  expect(holding('no-such-card')).toEqual(['unknown']);
  expect(holding('no-such-card#at-all')).toEqual(['unknown']);
  expect(holding('vanquish')).toEqual([]);
});
