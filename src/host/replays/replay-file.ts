import { inflateSync } from 'node:zlib';
import { z } from 'zod';
import { SAVE_FORMAT, textOf } from '../saves/format.ts';
import { readAnySave } from '../saves/read.ts';
import { parseJson } from '../versioned-json.ts';
import { REPLAY_LIMITS, checkHeader, checkSize, linesOf, overLimit } from './limits.ts';
import { Recording, accessTo } from './recording.ts';

const REPLAY_FORMAT = 'holotable-replay';
const REPLAY_VERSION = 1;

const anyCoverSchema = z.object({ format: z.enum([REPLAY_FORMAT, SAVE_FORMAT]), version: z.int() });
/** The first line. A save follows, of exactly `lines` lines. */
const coverSchema = z.object({ oneSided: z.boolean(), lines: z.int() });

/** Throws an error that is fit to show, rather than write a file that would not open. */
export function encodeReplay(recording: Recording): string {
  const lines = recording.sharedLines;
  const oneSided = recording.access !== 'open';
  const cover = { format: REPLAY_FORMAT, version: REPLAY_VERSION, oneSided, lines: lines.length };
  const text = textOf([JSON.stringify(cover), ...lines]);
  checkSize(Buffer.byteLength(text));
  decodeReplay(text);
  return text;
}

/** Reads a replay, or a save, from elsewhere, and checks all of it. Throws an error whose message is fit to show. */
export function decodeReplay(text: string): Recording {
  const all = linesOf(text);
  if (all.length === 0) throw new Error('It is empty.');
  const { lines, oneSided } = uncovered(all);
  checkHeader(lines[0]);

  const save = renumbering(all.length - lines.length, () => readAnySave(textOf(lines)));
  const { seat, players } = save.header;
  if (seat !== null && seat >= players.length) throw new Error('It is damaged: its player has no seat.');
  const recording = renumbering(
    all.length - lines.length,
    () => new Recording(save, oneSided ? 'oneSided' : accessTo(save)),
  );
  checkUnpackedSize(recording);
  for (const moment of recording.rests.keys()) recording.scene(moment, recording.viewers[0]!);
  return recording;
}

function uncovered(all: readonly string[]): { lines: readonly string[]; oneSided: boolean } {
  const first = parseJson(all[0]!);
  const known = anyCoverSchema.safeParse(first);
  if (!known.success) {
    const isRewrapped = all
      .slice(0, 8)
      .some((line) => line.includes(REPLAY_FORMAT) || line.includes(SAVE_FORMAT));
    throw new Error(isRewrapped ? 'Its first line is damaged.' : 'It is not a Holotable replay.');
  }
  if (known.data.format === SAVE_FORMAT) return { lines: all, oneSided: false };
  const { version } = known.data;
  if (version > REPLAY_VERSION)
    throw new Error(
      `A newer Holotable made it, in format ${version}. This one reads format ${REPLAY_VERSION}.`,
    );
  const cover = coverSchema.safeParse(first).data;
  if (!cover) throw new Error('Its first line is damaged.');
  if (all.length - 1 < cover.lines)
    throw new Error(`It is cut short: ${all.length} of its ${cover.lines + 1} lines are there.`);
  return { lines: all.slice(1), oneSided: cover.oneSided };
}

/** The reader of saves counts lines from the header, and a person from the top of the file. */
function renumbering<Value>(before: number, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof Error) || before === 0) throw cause;
    const message = cause.message
      .replace(/(?<=\b[Ll]ine )\d+/, (line) => String(Number(line) + before))
      .replace(/^It is not a Holotable save.*/, `It is damaged at line ${before + 1}.`);
    throw new Error(message, { cause });
  }
}

function checkUnpackedSize({ rests }: Recording): void {
  let left = REPLAY_LIMITS.unpackedBytes;
  for (const [moment, { step }] of rests.entries()) {
    try {
      left -= inflateSync(Buffer.from(step.checkpoint, 'base64'), { maxOutputLength: left + 1 }).length;
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw new Error(`It is damaged after action ${moment}.`, { cause });
      left = -1;
    }
    if (left < 0) throw overLimit(REPLAY_LIMITS.unpackedBytes, 'bytes when it is unpacked');
  }
}
