import { z } from 'zod';
import { COUNTERS } from '../contract/basics.ts';
import { positionSchema, type Position } from '../contract/position.ts';
import { complaintInWords, fileStem, plainLine } from '../../text.ts';

const POSITION_FORMAT = 'holotable-position';
const POSITION_VERSION = 1;
export const MAX_POSITION_BYTES = 256 * 1024;
export const MAX_POSITION_NAME = 60;
const MAX_DEPTH = 16;

export interface PositionFile {
  /** Empty if the file gives none. */
  readonly name: string;
  /** Milliseconds since 1970, for a position that the sandbox keeps; 0 for any other. */
  readonly createdAt: number;
  readonly changedAt: number;
  readonly position: Position;
  /** The places of fields that mean nothing to us, such as misspelt ones. */
  readonly ignored: readonly string[];
}

/** The marks are optional, so that a position can be typed by hand. */
const marksSchema = z.object({
  format: z.literal(POSITION_FORMAT, 'it is another kind of file').optional(),
  version: z.int().max(POSITION_VERSION, 'a newer Holotable saved it').optional(),
  name: z.string().catch(''),
  createdAt: z.number().catch(0),
  changedAt: z.number().catch(0),
  // Ignoring it would give advice on another position.
  winners: z.array(z.unknown()).max(0, 'the game is already over').optional(),
});

/** A unit's numbers and keywords follow from the cards in play. */
const NOT_INPUTS = new Set([...Object.keys(marksSchema.shape), 'power', 'hp', 'keywords']);

/** Ids are in lower case, and some programs write null for what is not there. */
const tidied = (key: string, value: unknown): unknown =>
  typeof value === 'string' && key !== 'name' ? value.trim().toLowerCase() : (value ?? undefined);

function checkDepth(text: string): void {
  let depth = 0;
  let isQuoted = false;
  for (const [mark] of text.matchAll(/\\.|["[\]{}]/gs)) {
    if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted || mark.length > 1) continue;
    else if (mark === ']' || mark === '}') depth--;
    else if (++depth > MAX_DEPTH) throw new Error(`It is nested more than ${MAX_DEPTH} levels deep.`);
  }
}

/** A position copied from a chat message comes with the marks of a code block around it. */
function withoutFence(text: string): string {
  return text.startsWith('```') ? text.replace(/^```(json)?|```$/gi, '').trim() : text;
}

function parseJson(text: string): unknown {
  if (text === '') throw new Error('It is empty.');
  checkDepth(text);
  try {
    // Chat programs and word processors swap in no-break spaces.
    return JSON.parse(withoutFence(text).replaceAll('\u00a0', ' '), tidied);
  } catch (error) {
    throw new Error(`It is not valid JSON: ${plainLine((error as Error).message, 200)}`, { cause: error });
  }
}

function checked<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const place = path.length > 0 ? `${z.core.toDotPath(path)}: ` : '';
  throw new Error(`It is not a position that can be played. ${place}${complaintInWords(message)}`);
}

function ignoredIn(given: unknown, read: unknown, path: readonly PropertyKey[] = []): string[] {
  if (typeof given !== 'object' || given === null) return [];
  return Object.entries(given).flatMap(([key, value]) => {
    const place = [...path, Array.isArray(given) ? Number(key) : key];
    if (Object.hasOwn(read as object, key)) return ignoredIn(value, Reflect.get(read as object, key), place);
    return NOT_INPUTS.has(key) ? [] : [z.core.toDotPath(place)];
  });
}

/** Reads the shape of a position, and leaves its cards unchecked. Throws an error that is fit to show. */
export function parsePositionFile(text: string): PositionFile {
  if (text.length > MAX_POSITION_BYTES)
    throw new Error(`It is larger than the limit of ${MAX_POSITION_BYTES.toLocaleString('en')} bytes.`);
  const data = parseJson(text.trim());
  const { name, createdAt, changedAt } = checked(marksSchema, data);
  const position = checked(positionSchema, data);
  return {
    name: plainLine(name, MAX_POSITION_NAME),
    createdAt,
    changedAt,
    position,
    ignored: ignoredIn(data, position),
  };
}

/** What the active seat has taken that leaves it no more actions this phase. */
export function takenByActive({ active, initiative, counters }: Position): string | null {
  if (initiative.taken && initiative.holder === active) return 'the initiative';
  const counter = COUNTERS.find((each) => counters?.[each] === active);
  return counter ? `the ${counter} counter` : null;
}

export const positionFileName = (name: string): string => `${fileStem(name, 'sandbox')}.position.json`;

const isEmpty = (value: unknown): boolean => value === false || (Array.isArray(value) && value.length === 0);

/** What is false or empty is left out, but for a leader's `epicUsed`, whose default depends on the leader. */
export function positionFileText(
  marks: Partial<Pick<PositionFile, 'name' | 'createdAt' | 'changedAt'>>,
  position: Position,
): string {
  const file = { format: POSITION_FORMAT, version: POSITION_VERSION, ...marks, ...position };
  const brief = (key: string, value: unknown): unknown =>
    key !== 'epicUsed' && isEmpty(value) ? undefined : value;
  return `${JSON.stringify(file, brief, 2)}\n`;
}

export function describeIgnored(ignored: readonly string[]): string {
  const first = ignored.slice(0, 3).map((place) => plainLine(place, 80));
  const more = ignored.length > first.length ? ` and ${ignored.length - first.length} more` : '';
  return `Left out, since a position has no such field: ${first.join(', ')}${more}.`;
}
