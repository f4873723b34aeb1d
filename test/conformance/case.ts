import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';

// The format of a recorded case. A field that is false, 0 or empty may be left out.

const seat = z.int().min(0).max(1);
const ids = z.array(z.string());
const flag = z.boolean().optional();
const count = z.int().optional();
const captives = z.array(z.object({ card: z.string(), owner: seat.optional() })).optional();

const unitSchema = z.object({
  card: z.string(),
  power: z.int(),
  hp: z.int(),
  damage: count,
  exhausted: flag,
  keywords: ids.optional(),
  owner: seat.optional(),
  upgrades: z
    .array(z.object({ card: z.string(), controller: seat.optional(), owner: seat.optional() }))
    .optional(),
  captured: captives,
});

const sideSchema = z.object({
  base: z.object({ card: z.string(), damage: count, epicUsed: flag, uses: count, captured: captives }),
  leader: z.object({
    card: z.string(),
    exhausted: flag,
    deployed: z.enum(['unit', 'pilot']).optional(),
    epicUsed: flag,
    flipped: flag,
  }),
  hand: ids.optional(),
  discard: ids.optional(),
  deck: ids.optional(),
  resources: z.array(z.object({ card: z.string(), exhausted: flag, owner: seat.optional() })).optional(),
  ground: z.array(unitSchema).optional(),
  space: z.array(unitSchema).optional(),
  force: flag,
  credits: count,
});

const positionSchema = z.object({
  active: seat,
  initiative: z.object({ holder: seat, taken: flag }),
  passed: flag,
  winners: z.array(seat).optional(),
  seats: z.array(sideSchema).length(2),
});

const pickSchema = z.object({
  seat: seat.optional(),
  cards: ids.optional(),
  offered: ids.optional(),
  amounts: z.array(z.int()).optional(),
  to: z.string().optional(),
  regroup: flag,
  may: z.string().optional(),
  yes: flag,
  name: z.string().optional(),
  number: count,
  player: seat.optional(),
  word: z.string().optional(),
  chance: ids.optional(),
});

const stepSchema = z.object({
  seat,
  legal: z.object({
    play: z.record(z.string(), ids).optional(),
    attack: z.record(z.string(), ids).optional(),
    mustAttack: flag,
  }),
  action: z.object({
    kind: z.enum(['play', 'attack', 'ability', 'deploy', 'initiative', 'pass']),
    card: z.string().optional(),
    zone: z.string().optional(),
    of: seat.optional(),
    copy: count,
    pilot: flag,
    targets: ids.optional(),
  }),
  picks: z.array(pickSchema).optional(),
  shuffled: z.array(seat).optional(),
  random: flag,
  newRound: flag,
  after: positionSchema.extend({ seats: z.array(sideSchema.partial()).length(2) }).partial(),
});

const caseSchema = z.object({
  id: z.string(),
  focus: z.string().optional(),
  start: positionSchema,
  steps: z.array(stepSchema),
});

export type CaseUnit = z.infer<typeof unitSchema>;
export type CaseSide = z.infer<typeof sideSchema>;
export type CasePosition = z.infer<typeof positionSchema>;
export type CasePick = z.infer<typeof pickSchema>;
export type CaseStep = z.infer<typeof stepSchema>;
export type Case = z.infer<typeof caseSchema>;

/** One line of a file, not yet parsed, with where it came from. */
export interface CaseLine {
  readonly where: string;
  readonly text: string;
}

const isGzipped = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;
const textOf = (bytes: Buffer): string =>
  new TextDecoder().decode(isGzipped(bytes) ? gunzipSync(bytes) : bytes);

/** Reads JSON Lines, gzipped or not. */
export function readCaseLines(file: string): CaseLine[] {
  try {
    return textOf(readFileSync(file))
      .split(/\r\n?|\n/)
      .map((text, index) => ({ where: `${file}:${index + 1}`, text: text.trim() }))
      .filter(({ text }) => text !== '');
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${(error as Error).message}`, { cause: error });
  }
}

export function parseCase({ where, text }: CaseLine): Case {
  try {
    return caseSchema.parse(JSON.parse(text));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const why = issue ? `${issue.path.join('.')}: ${issue.message}` : (error as Error).message;
    throw new Error(`${where} is not a case: ${why}`, { cause: error });
  }
}

function cardsOfSide(side: Partial<CaseSide>): string[] {
  const { base, leader, hand = [], discard = [], deck = [], resources = [], ground = [], space = [] } = side;
  const units = [...ground, ...space];
  const held = [
    ...(base ? [base, ...(base.captured ?? [])] : []),
    ...(leader ? [leader] : []),
    ...resources,
    ...units.flatMap((unit) => [unit, ...(unit.upgrades ?? []), ...(unit.captured ?? [])]),
  ];
  const tokens = [...(side.force ? ['the-force'] : []), ...(side.credits ? ['credit'] : [])];
  return [...hand, ...discard, ...deck, ...held.map(({ card }) => card), ...tokens];
}

/** Every card and token in any position of the case. */
export function cardsOf({ start, steps }: Case): Set<string> {
  const sides = [...start.seats, ...steps.flatMap(({ after }) => after.seats ?? [])];
  return new Set(sides.flatMap(cardsOfSide));
}

export function positionAfter(before: CasePosition, { after }: CaseStep): CasePosition {
  const seats = before.seats.map((side, index) => ({ ...side, ...after.seats?.[index] }));
  return { ...before, ...after, seats };
}
