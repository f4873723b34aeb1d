import { z } from 'zod';
import { advantageCard, commandCard, objectiveCard, secondaryCard } from '../content/index.ts';
import { MODES } from '../content/types.ts';
import { decisionOf, isFrameType } from './engine.ts';
import { profileOf } from './profile.ts';
import { clone, SEATS, type State } from './state.ts';

const GAME = 'legion';
const FORMAT = 1;
/** JSON has no infinity, which is the range of some weapons. */
const UNLIMITED = '∞';
/** Several times as deep as any state. */
const MAX_DEPTH = 60;

const damaged = (why: string): Error => new Error(`This saved game is damaged: ${why}`);

/** A copy with its keys sorted and its leaves mapped. */
function mapped(value: unknown, leaf: (value: unknown) => unknown, depth: number = 0): unknown {
  if (depth > MAX_DEPTH) throw damaged(`it is nested more than ${MAX_DEPTH} deep.`);
  if (Array.isArray(value)) return value.map((item) => mapped(item, leaf, depth + 1));
  if (typeof value !== 'object' || value === null) return leaf(value);
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(
    fields
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, inner]) => [name, mapped(inner, leaf, depth + 1)]),
  );
}

const packed = (state: unknown): unknown =>
  mapped(state, (leaf) => (leaf === Infinity ? UNLIMITED : leaf === 0 ? 0 : leaf));

/** FNV-1a. It finds accidents, and is no defence against someone who means to edit a save. */
function checksumOf(data: unknown): number {
  const text = JSON.stringify(data);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function save(state: State): unknown {
  const data = packed(state);
  return { game: GAME, format: FORMAT, checksum: checksumOf(data), state: data };
}

const ids = z.array(z.string());
const seat = z.int().min(0).max(1);
const spot = z.object({ x: z.number(), y: z.number(), z: z.number(), facing: z.number() });
const headerSchema = z.object({ game: z.literal(GAME), format: z.int().min(1) });
const savedSchema = z.object({
  checksum: z.int(),
  state: z.looseObject({
    mode: z.enum(MODES),
    round: z.int().min(1),
    blue: seat,
    priority: seat,
    rng: z.array(z.int()).length(4),
    mission: z.object({
      objective: z.string().nullable(),
      secondary: z.string().nullable(),
      advantages: z.array(z.string().nullable()),
    }),
    sides: z
      .array(z.looseObject({ score: z.int(), hand: ids, inPlay: ids, discard: ids }))
      .length(SEATS.length),
    units: z.array(
      z.looseObject({ seat, kit: z.looseObject({ card: z.string(), upgrades: ids }), minis: z.array(spot) }),
    ),
    stack: z
      .array(z.looseObject({ type: z.string().refine(isFrameType, 'not a known kind of step') }))
      .min(1),
  }),
});

function parsed<Shape>(schema: z.ZodType<Shape>, data: unknown, fail: (why: string) => Error): Shape {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw fail(`${path.join('.') || 'its contents'}: ${message}.`);
}

/** Throws for a card that this version does not have. */
function lookUpCards({ units, sides, mission }: State): void {
  units.forEach(profileOf);
  for (const { hand, inPlay, discard } of sides) [...hand, ...inPlay, ...discard].forEach(commandCard);
  if (mission.objective) objectiveCard(mission.objective);
  if (mission.secondary) secondaryCard(mission.secondary);
  for (const advantage of mission.advantages) if (advantage) advantageCard(advantage);
}

export function restore(data: unknown): State {
  const { format } = parsed(headerSchema, data, () => new Error('This is not a saved game of Legion.'));
  if (format > FORMAT)
    throw new Error(
      `This game was saved by a newer version of Holotable (format ${format}; this one reads ${FORMAT}).`,
    );
  const saved = parsed(savedSchema, data, damaged);
  const state = clone(mapped(saved.state, (leaf) => (leaf === UNLIMITED ? Infinity : leaf)) as State);
  const checksum = checksumOf(packed(state));
  try {
    lookUpCards(state);
    if (checksum === saved.checksum) decisionOf(state);
  } catch (error) {
    throw damaged(error instanceof Error ? error.message : String(error));
  }
  if (checksum !== saved.checksum) throw damaged('its contents do not match its checksum.');
  return state;
}
