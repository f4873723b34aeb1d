import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { choiceSchema as legionChoiceSchema } from '../../games/legion/contract/choice.ts';
import { armySchema } from '../../games/legion/contract/schemas.ts';
import { cardIdSchema, editionSchema, seatSchema } from '../../games/unlimited/contract/basics.ts';
import { gameEventSchema } from '../../games/unlimited/contract/events.ts';
import { choiceSchema } from '../../games/unlimited/contract/prompt.ts';
import { gameOfMatchSchema, gameStatusSchema } from '../../protocol/games.ts';
import { legionEventSchema } from '../../protocol/legion-table.ts';
import { battleSchema } from '../../protocol/legion.ts';
import { originSchema, termsSchema } from '../../protocol/practice.ts';
import { idSchema } from '../../protocol/shapes.ts';
import type { GameName, Games } from '../game-types.ts';

export const SAVE_FORMAT = 'holotable-save';
/** Version 2 adds Legion, and games with an `origin`. */
export const SAVE_VERSION = 2;
/** Half of the longest string that the runtime can hold. */
export const MAX_SAVE_BYTES = 256 * 1024 * 1024;
const MAX_CHECKPOINT_BYTES = 8 * 1024 * 1024;

export const namedDeckSchema = z.object({
  name: z.string(),
  leaders: z.array(cardIdSchema).readonly(),
  base: cardIdSchema,
  cards: z.record(cardIdSchema, z.int().min(1)),
  /** The game counts in the record of this deck of the library. */
  libraryId: idSchema.optional(),
});

/** A deck as a lobby or an event holds it. */
export const broughtDeckSchema = namedDeckSchema.extend({
  sideboard: namedDeckSchema.shape.cards.optional(),
});

/** `bot` is null for a person. */
const entrantSchema = z.object({
  name: z.string(),
  bot: z.string().nullable(),
  deck: namedDeckSchema,
});
export type Entrant = z.infer<typeof entrantSchema>;

const sharedHeaderSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  version: z.literal([1, SAVE_VERSION]),
  /** The rules version that the game began under. */
  rules: z.int(),
  lan: z.boolean(),
  /** The seat of this machine's player; null if there are several, or none. */
  seat: seatSchema.nullable(),
  /** With the number of a step, it seeds the bot that takes that step. */
  botSeed: z.string(),
  ...termsSchema.shape,
  /** The game began in the middle, at its first checkpoint. */
  origin: originSchema.optional(),
  /** People who share the screen are not hidden from each other. */
  noCover: z.boolean().optional(),
});
export type SharedHeader = z.infer<typeof sharedHeaderSchema>;

export const headerSchema = sharedHeaderSchema.extend({
  game: z.literal('unlimited'),
  players: z.array(entrantSchema).min(2).max(4),
  edition: editionSchema,
  twinSuns: z.boolean().optional(),
  first: seatSchema.nullable(),
  match: gameOfMatchSchema.optional(),
});

export const legionHeaderSchema = sharedHeaderSchema.extend({
  game: z.literal('legion'),
  players: z.array(entrantSchema.omit({ deck: true }).extend({ army: armySchema })).length(2),
  ...battleSchema.shape,
  /** The seats that are asked routine questions too. */
  manual: z.array(seatSchema).optional(),
});

interface Headers {
  unlimited: z.infer<typeof headerSchema>;
  legion: z.infer<typeof legionHeaderSchema>;
}
export type Header<G extends GameName = 'unlimited'> = Headers[G];

/** The set-up, a concession, the end on time, or the choices that one seat committed at once. */
const stepSchema = z.object({
  type: z.literal('step'),
  status: gameStatusSchema,
  /** Null for the set-up and the end on time. */
  seat: seatSchema.nullable(),
  /** The seat chose a whole action here. */
  startsAction: z.boolean(),
  choices: z.array(choiceSchema),
  events: z.array(z.object({ event: gameEventSchema, seenBy: z.int(), seenBefore: z.int() })),
  /** The game after the step, packed. */
  checkpoint: z.string().nullable(),
});

const legionStepSchema = stepSchema.extend({
  choices: z.array(legionChoiceSchema),
  events: z.array(legionEventSchema),
  automatic: z.literal(true).optional(),
});

export interface Step<G extends GameName = 'unlimited'> extends Omit<
  z.infer<typeof stepSchema>,
  'choices' | 'events'
> {
  choices: Games[G]['choice'][];
  events: Games[G]['record'][];
  /** The host made the choices for the seat. Only Legion's steps keep this. */
  automatic?: true;
}

/** Of the steps that stand so far, only the first `keep` still do. */
const rewindSchema = z.object({
  type: z.literal('rewind'),
  status: gameStatusSchema,
  keep: z.int().min(1),
  why: z.enum(['undo', 'rules']),
});

/** The game's first hint was shown. */
const hintedSchema = z.object({ type: z.literal('hint'), status: gameStatusSchema });

/** From here on a bot plays the seat; with null, a person does again. No rewind takes it back. */
const handOverSchema = z.object({
  type: z.literal('handOver'),
  status: gameStatusSchema,
  seat: seatSchema,
  bot: z.string().nullable(),
});

const OTHER_ENTRIES = [rewindSchema, hintedSchema, handOverSchema] as const;
export type Entry<G extends GameName = 'unlimited'> = Step<G> | z.infer<(typeof OTHER_ENTRIES)[number]>;

export const entrySchema = z.discriminatedUnion('type', [stepSchema, ...OTHER_ENTRIES]);

export const ENTRY_SCHEMAS: { readonly [G in GameName]: z.ZodType<Entry<G>> } = {
  unlimited: entrySchema,
  legion: z.discriminatedUnion('type', [legionStepSchema, ...OTHER_ENTRIES]),
};

/** `state` is the engine's saved form. `table` is what a referee saw, so that a replay needs no rules. */
const checkpointSchema = z.object({ state: z.unknown(), table: z.unknown() });
type Checkpoint = z.infer<typeof checkpointSchema>;

export function packCheckpoint(checkpoint: Checkpoint): string {
  const json = Buffer.from(JSON.stringify(checkpoint));
  if (json.length > MAX_CHECKPOINT_BYTES) throw new Error('The table is too large to be saved.');
  return deflateSync(json).toString('base64');
}

export function unpackCheckpoint(packed: string): Checkpoint {
  try {
    const json = inflateSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_CHECKPOINT_BYTES });
    return checkpointSchema.parse(JSON.parse(json.toString()));
  } catch (error) {
    throw new Error('It is damaged: a checkpoint cannot be unpacked.', { cause: error });
  }
}

type Line = Header<GameName> | Entry<GameName>;

const CHECK_FIELD = /^\{"check":"([0-9a-f]{8})",/;

function checkOf(line: string | undefined): number {
  return Number.parseInt(CHECK_FIELD.exec(line ?? '')?.[1] ?? '0', 16);
}

/** A line's checksum carries on from the one before, so that a lost or moved line is noticed too. */
function seal(fields: string, previous: string | undefined): string {
  return `{"check":"${crc32(fields, checkOf(previous)).toString(16).padStart(8, '0')}",${fields}`;
}

export function encodeLine(value: Line, previous: string | undefined): string {
  return seal(JSON.stringify(value).slice(1), previous);
}

export function isIntact(line: string, previous: string | undefined): boolean {
  return line === seal(line.replace(CHECK_FIELD, ''), previous);
}

export function encodeLines(values: readonly Line[]): string[] {
  const lines: string[] = [];
  for (const value of values) lines.push(encodeLine(value, lines.at(-1)));
  return lines;
}

export function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
