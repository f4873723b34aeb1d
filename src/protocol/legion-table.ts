import { z } from 'zod';
import { FACTIONS, MODES, RANKS } from '../games/legion/content/types.ts';
import { choiceSchema } from '../games/legion/contract/choice.ts';
import type { GameEvent } from '../games/legion/contract/events.ts';
import type { Draft, Scene, TableView } from '../games/legion/contract/table.ts';
import { outcomeShape } from '../games/unlimited/contract/basics.ts';

// What Legion's scenes, drafts and events must hold to be drawn. A value that passes is handed on as it is.

function passing<Value>(schema: z.ZodType): z.ZodType<Value, Value> {
  return z.custom<Value>((value) => schema.safeParse(value).success);
}

const [number, int, word, flag] = [z.number(), z.int(), z.string(), z.boolean()];
const words = z.array(word);
const seat = z.int().min(0).max(1);
const unit = z.int().min(0);
const ranks = z.array(z.enum(RANKS));
const phase = z.enum(['setup', 'command', 'activation', 'end']);
const order = z.enum(['none', 'up', 'down']);
const cover = z.int().min(0).max(2);
const point = z.object({ x: number, y: number });
const path = z.array(point);
const minis = z.array(point.extend({ z: number, facing: number }));
const pool = z.object({ red: int, black: int, white: int });
const dice = z.array(
  z.object({
    color: z.enum(['red', 'black', 'white']),
    face: z.enum(['crit', 'hit', 'surge', 'blank', 'block']),
  }),
);
const mission = z.object({
  objective: word.nullable(),
  secondary: word.nullable(),
  advantages: z.array(word.nullable()),
});
const marker = point.extend({
  id: int,
  kind: word,
  owner: seat.nullable(),
  holder: unit.nullable(),
  count: int,
});

const squad = z.object({
  id: unit,
  seat,
  card: word,
  name: word,
  rank: z.enum(RANKS),
  base: word,
  height: number,
  minis,
  figures: z.array(z.object({ from: int, wounds: int, threshold: int })),
  upgrades: z.array(z.object({ card: word, turned: flag, flipped: flag, lost: flag })),
  keywords: z.array(z.object({ name: word })),
  tokens: z.record(word, int),
  tags: words,
  order,
  speed: int,
  morale: word,
  inMeleeWith: z.array(unit),
});

const side = z.object({
  faction: z.enum(FACTIONS),
  score: int,
  territory: z.array(z.object({ x1: number, x2: number, y1: number, y2: number })),
  hand: words.nullable(),
  handSize: int,
  chosen: z.object({ card: word.nullable() }).nullable(),
  inPlay: words,
  discard: words,
  pool: ranks.nullable(),
  poolSize: int,
  aside: ranks.nullable(),
  asideSize: int,
  passes: int,
  boxes: words,
});

const table = z.object({
  mode: z.enum(MODES),
  round: int,
  phase,
  blue: seat,
  priority: seat,
  mission,
  width: number,
  depth: number,
  terrain: z.array(z.object({ name: word, kind: word, movement: word, cover, height: number, shape: point })),
  pois: path,
  squads: z.array(squad),
  sides: z.array(side).length(2),
  markers: z.array(marker),
  activation: z.object({ unit, actions: int }).nullable(),
  attack: z.object({ unit, target: unit, dice, crits: int, hits: int, defenseDice: dice }).nullable(),
});

const attackPreview = z.object({
  kind: z.literal('attack'),
  target: unit,
  arms: z.array(z.object({ mini: int, weapon: word })),
  usable: z.array(z.object({ weapon: word, dice: pool, minis: z.array(int) })),
  dice: pool,
  cover,
  wounds: z.array(number),
  mean: number,
});
const preview = z.discriminatedUnion('kind', [
  attackPreview,
  z.object({ kind: z.literal('move'), path, minis }),
]);

const prompt = z.object({
  about: word,
  title: word,
  detail: word.nullable(),
  unit: unit.nullable(),
  topLevel: flag,
  options: z.array(z.object({ choice: choiceSchema, label: word, preview: preview.nullable() })),
  refused: z.array(z.object({ choice: choiceSchema, label: word, why: word })),
  gaits: z.array(z.object({ how: word.nullable(), spur: flag, gait: z.object({}) })),
});

const EVENT_FIELDS: Readonly<Record<GameEvent['type'], z.ZodRawShape>> = {
  phase: { round: int, phase },
  rolled: { seat, unit: unit.nullable(), why: word, dice },
  blue: { seat },
  priority: { seat },
  passed: { seat },
  mission: { mission },
  commandChosen: { seat, card: word.nullable() },
  command: { seat, card: word, change: word },
  nominated: { unit },
  promoted: { unit },
  activated: { unit },
  panicked: { unit },
  defeated: { unit },
  order: { unit, order },
  passPool: { seat, tokens: int },
  drew: { seat, rank: z.enum(RANKS), stale: flag },
  setAside: { seat, count: int, ranks: ranks.nullable() },
  action: { unit, name: word, free: flag },
  effect: { seat, unit: unit.nullable(), name: word },
  moved: { unit, how: word, path, minis },
  tokens: { unit, token: word, change: int },
  tagged: { unit, tag: word },
  upgrade: { unit, card: word, change: word },
  attack: { unit, target: unit, kind: word, weapons: words, dice: pool, cover },
  results: { step: word, crits: int, hits: int },
  compared: { results: int, blocks: int, wounds: int },
  mini: { unit, mini: int, change: word, wounds: int.optional() },
  marker: { marker, change: word },
  barricade: { seat, at: point },
  scored: { seat, points: int, card: word },
  over: { winners: z.array(seat), ending: word },
};
const [firstEvent, ...otherEvents] = Object.entries(EVENT_FIELDS).map(([type, fields]) =>
  z.object({ ...fields, type: z.literal(type) }),
);
const event = z.discriminatedUnion('type', [firstEvent!, ...otherEvents]);

export const legionEventSchema = passing<GameEvent>(event);
export const legionTableSchema = passing<TableView>(table);

export const legionSceneSchema = passing<Scene>(
  z.object({
    table,
    prompt: prompt.nullable(),
    waitingFor: seat.nullable(),
    outcome: z.object({ ...outcomeShape, ending: word }).nullable(),
  }),
);

export const legionDraftSchema = passing<Draft>(
  z.object({
    table,
    events: z.array(event),
    prompt: prompt.nullable(),
    stop: z.enum(['chance', 'opponent', 'turn', 'over']).nullable(),
    attack: attackPreview.nullable(),
    pools: z.array(attackPreview),
  }),
);
