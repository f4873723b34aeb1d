import { z } from 'zod';
import { COUNTERS } from '../games/unlimited/contract/basics.ts';
import { positionSchema, type Position } from '../games/unlimited/contract/position.ts';
import { withoutFence } from '../games/unlimited/decks/swudb.ts';
import { readTextFile } from '../host/text-file.ts';

const MAX_BYTES = 256 * 1024;

/** What a position can say that the engine cannot load. Ignoring it would give advice on another position. */
const unplayableSchema = z.object({
  winners: z.array(z.unknown()).max(0, 'the game is already over').optional(),
});

/** Ids are in lower case, and some programs write null for what is not there. */
const tidied = (value: unknown): unknown =>
  typeof value === 'string' ? value.trim().toLowerCase() : (value ?? undefined);

function parseJson(text: string): unknown {
  if (text === '') throw new Error('It is empty.');
  try {
    // Chat programs and word processors swap in no-break spaces.
    return JSON.parse(withoutFence(text).replaceAll('\u00a0', ' '), (_, value: unknown) => tidied(value));
  } catch (error) {
    throw new Error(`It is not valid JSON: ${(error as Error).message}`, { cause: error });
  }
}

function checked<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const place = path.length > 0 ? `${z.core.toDotPath(path)}: ` : '';
  throw new Error(`It is not a position that can be played. ${place}${message}`);
}

export function readPosition(file: string): Position {
  const data = parseJson(readTextFile(file, MAX_BYTES).trim());
  const position = checked(positionSchema, data);
  checked(unplayableSchema, data);
  if (position.initiative.taken && position.initiative.holder === position.active) {
    throw new Error(
      `Seat ${position.active} is active, but has taken the initiative and has no more actions.`,
    );
  }
  const counter = COUNTERS.find((each) => position.counters?.[each] === position.active);
  if (counter)
    throw new Error(
      `Seat ${position.active} is active, but has taken the ${counter} counter and has no more actions.`,
    );
  return position;
}
