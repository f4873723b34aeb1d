import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { below, createRng, pickFrom, seedFromText, type Rng } from '../../../src/games/random.ts';
import { Refusal } from '../../../src/protocol/messages.ts';
import { FILE_KINDS } from './file-kinds.ts';
import { HostProcess, newFolder } from './host-process.ts';
import { contentsOf } from './specimens.ts';

/** What a programmer's error looks like when it reaches the player. */
const UNCLEAR =
  /undefined|\bNaN\b|\[object|Cannot (read|use|destructure)|is not (a function|iterable)|"code":|Error:|\bE[A-Z]{4,}\b/;
const ODD_VALUES = ['null', '-1', '1e99', '0.5', '""', '"__proto__"', '[]', '{}', 'true'];

const spliced = (bytes: Buffer, at: number, length: number, insert: Buffer | string = '') =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(insert), bytes.subarray(at + length)]);

const DAMAGES: Record<string, (bytes: Buffer, at: number, rng: Rng) => Buffer> = {
  'cut short': (bytes, at) => bytes.subarray(0, at),
  'a bit flipped': (bytes, at, rng) => spliced(bytes, at, 1, Buffer.of(bytes[at]! ^ (1 << below(rng, 8)))),
  'a block of zeros': (bytes, at) => spliced(bytes, at, 512, Buffer.alloc(Math.min(512, bytes.length - at))),
  'a stretch lost': (bytes, at, rng) => spliced(bytes, at, 1 + below(rng, 200)),
  'a stretch repeated': (bytes, at, rng) =>
    spliced(bytes, at, 0, bytes.subarray(at, at + 1 + below(rng, 200))),
  noise: (bytes, at, rng) =>
    spliced(bytes, at, 16, Buffer.from(Array.from({ length: 16 }, () => below(rng, 256)))),
  'a line lost': (bytes, _, rng) => {
    const lines = bytes.toString('latin1').split(/(?<=\n)/);
    return Buffer.from(lines.toSpliced(below(rng, lines.length), 1).join(''), 'latin1');
  },
  'a value changed': (bytes, _, rng) => {
    const value = pickFrom(rng, [...bytes.toString('latin1').matchAll(/(?<=": ?)("[^"]*"|[\w.-]+)/g)]);
    return spliced(bytes, value.index, value[0].length, pickFrom(rng, ODD_VALUES));
  },
};

/** Of the kinds of file that have `named` in their name. */
export async function* damagedFiles(seed: string, count: number, named: string) {
  const kinds = Object.entries(FILE_KINDS).filter(([name]) => name.includes(named));
  assert.ok(kinds.length > 0, `The kinds of file are: ${Object.keys(FILE_KINDS).join(', ')}.`);
  const host = new HostProcess(seed);
  try {
    for (const [name, kind] of kinds) {
      const rng = createRng(seedFromText(`${name}/${seed}`));
      const folder = newFolder();
      const use = await kind.make(await host.open(folder), seed);
      await host.ask('stop');
      const files = Object.keys(contentsOf(folder)).filter((file) => kind.file.test(file));
      assert.equal(files.length, 1, `${name}: ${files.length} files match.`);
      const path = files[0]!;
      const whole = readFileSync(path);

      /** What the player is told, or null if the file opens. */
      async function outcomeOf(bytes: Buffer) {
        writeFileSync(path, bytes);
        const client = await host.open(folder);
        const complaint = await complaintOf(use(client, bytes));
        await host.ask('openFile', path);
        const fromSystem = await complaintOf(client.request('nextSystemCall', {}));
        await host.ask('stop');
        assert.deepEqual(
          client.notices().filter((notice) => notice.kind === 'fault'),
          [],
        );
        for (const text of [complaint, fromSystem]) if (text !== null) requireClear(text, basename(path));
        const kept = complaint === null && kind.mends ? kind.mends(bytes, whole) : null;
        assert.ok(
          readFileSync(path)
            .subarray(0, kept?.length)
            .equals(kept ?? bytes),
          'The file was changed.',
        );
        return complaint;
      }

      assert.equal(await outcomeOf(whole), null);
      let refused = 0;
      for (let trial = 0; trial < count; trial++) {
        const [how, damage] = pickFrom(rng, Object.entries(DAMAGES));
        const complaint = await outcomeOf(damage(whole, below(rng, whole.length), rng)).catch((cause) => {
          throw new Error(`${name}, damage ${trial + 1}: ${how}`, { cause });
        });
        if (complaint !== null) refused++;
      }
      assert.notEqual(await outcomeOf(whole.subarray(0, 20)), null, `${name}: 20 bytes of it opened.`);
      yield `${name}: ${refused} of ${count} named with the cause, ${count - refused} opened; no crash, no file lost`;
    }
  } finally {
    await host.kill();
  }
}

async function complaintOf(work: Promise<unknown>) {
  try {
    await work;
    return null;
  } catch (error) {
    if (error instanceof Refusal && error.problem.cause !== 'internal') return error.problem.text;
    throw error;
  }
}

function requireClear(text: string, file: string) {
  assert.ok(text.includes(file), `It does not name the file: ${text}`);
  assert.doesNotMatch(text, UNCLEAR);
  assert.ok(text.length < 500 && !/\p{Cc}/u.test(text), `It is not one short line: ${JSON.stringify(text)}`);
}
