import { z, type ZodType } from 'zod';
import type { GameStatus } from '../../protocol/games.ts';
import type { GameName } from '../game-types.ts';
import { parseJson } from '../versioned-json.ts';
import { ENTRY_SCHEMAS, SAVE_FORMAT, SAVE_VERSION, entrySchema, isIntact } from './format.ts';
import { headerSchema, legionHeaderSchema } from './format.ts';
import type { Entry, Header } from './format.ts';

/** A save whose checksums hold. */
export interface Save<G extends GameName = 'unlimited'> {
  readonly game: G;
  readonly header: Header<G>;
  readonly status: GameStatus;
  /** The header's line first. A torn last line is not among them. */
  readonly lines: readonly string[];
}

export type AnySave = Save<'unlimited'> | Save<'legion'>;

const anyHeaderSchema = z.discriminatedUnion('game', [headerSchema, legionHeaderSchema]);
const anyVersionSchema = z.object({ format: z.literal(SAVE_FORMAT), version: z.int() });

/** As `readAnySave`, for a game of Unlimited. */
export function readSave(text: string): Save {
  const save = readAnySave(text);
  if (save.game === 'unlimited') return save;
  throw new Error('It is a game of Legion, not of Unlimited.');
}

/** Quick enough to run on every save for a list. Throws an error whose message is fit to show. */
export function readAnySave(text: string): AnySave {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
  if (lines[0] === undefined) throw new Error('It is empty.');
  const known = anyVersionSchema.safeParse(parseJson(lines[0]));
  if (!known.success) throw new Error('It is not a Holotable save, or its first line is damaged.');
  if (known.data.version > SAVE_VERSION) {
    throw new Error(
      `A newer Holotable saved it, in format ${known.data.version}. This one reads up to format ${SAVE_VERSION}.`,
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
  const header = readLine(lines, 0, anyHeaderSchema);
  const { status } = readLine<Entry<GameName>>(lines, lines.length - 1, ENTRY_SCHEMAS[header.game]);
  return header.game === 'legion'
    ? { game: 'legion', header, status, lines }
    : { game: 'unlimited', header, status, lines };
}

export function entriesOf<G extends GameName>({ game, lines }: Save<G>): Entry<G>[] {
  return lines.slice(1).map((_, index) => readLine(lines, index + 1, ENTRY_SCHEMAS[game]));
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
