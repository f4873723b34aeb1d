import { z, type ZodType } from 'zod';
import type { GameStatus } from '../../protocol/games.ts';
import { SAVE_FORMAT, SAVE_VERSION, entrySchema, headerSchema, isIntact } from './format.ts';
import type { Entry, Header } from './format.ts';

/** A save whose checksums hold. */
export interface Save {
  readonly header: Header;
  readonly status: GameStatus;
  /** The header's line first. A torn last line is not among them. */
  readonly lines: readonly string[];
}

const anyVersionSchema = z.object({ format: z.literal(SAVE_FORMAT), version: z.int() });

/** Quick enough to run on every save for a list. Throws an error whose message is fit to show. */
export function readSave(text: string): Save {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
  if (lines[0] === undefined) throw new Error('It is empty.');
  const known = anyVersionSchema.safeParse(parseJson(lines[0]));
  if (!known.success) throw new Error('It is not a Holotable save, or its first line is damaged.');
  if (known.data.version > SAVE_VERSION) {
    throw new Error(
      `A newer Holotable saved it, in format ${known.data.version}. This one reads format ${SAVE_VERSION}.`,
    );
  }

  // An interrupted write leaves a line with no end, or with zeros where a block never reached the disk.
  const last = lines.at(-1)!;
  const isTorn =
    (!/[\r\n]\s*$/.test(text.slice(-100)) || last.includes('\0')) && parseJson(last) === undefined;
  if (isTorn) lines.pop();
  const damaged = lines.findIndex((line, index) => !isIntact(line, lines[index - 1]));
  if (damaged >= 0) throw damagedAt(damaged);
  if (lines.length < 2) throw new Error('It is damaged: it ends before the game begins.');
  const { status } = readLine(lines, lines.length - 1, entrySchema);
  return { header: readLine(lines, 0, headerSchema), status, lines };
}

export function entriesOf({ lines }: Save): Entry[] {
  return lines.slice(1).map((_, index) => readLine(lines, index + 1, entrySchema));
}

/** Who was given the initiative at set-up. Undefined if the game ended before that. */
export function starterOf({ lines }: Save): number | undefined {
  let starter: number | undefined;
  // A rewind may have taken the choice back, so the last one counts.
  for (const [index, line] of lines.entries()) {
    if (index === 0 || !line.includes('"initiative"') || !line.includes('"taken":false')) continue;
    const entry = readLine(lines, index, entrySchema);
    const events = entry.type === 'step' ? entry.events.map(({ event }) => event) : [];
    for (const event of events) if (event.type === 'initiative' && !event.taken) starter = event.seat;
  }
  return starter;
}

function readLine<Value>(lines: readonly string[], index: number, schema: ZodType<Value>): Value {
  const parsed = schema.safeParse(parseJson(lines[index]!));
  if (parsed.success) return parsed.data;
  throw new Error(`Line ${index + 1} holds something that this version of Holotable does not know.`);
}

function damagedAt(index: number): Error {
  return new Error(`It is damaged at line ${index + 1}.`);
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
