import { z } from 'zod';
import { editionSchema, outcomeShape, phaseSchema, seatSchema } from '../contract/basics.ts';
import { refresh } from './attributes.ts';
import { clone, copySide } from './clone.ts';
import { advance } from './engine.ts';
import { abilityAt, abilityByKey, definitionById } from './registry.ts';
import { CardNames, damaged, numbersSchema, packCards, packedSchema, unpackCards } from './saved-cards.ts';
import { isEliminated, playersLeft } from './seats.ts';
import { NONE, NOTHING, NO_FAVOURS, REACH, type AbilityId, type State } from './state.ts';

const FORMAT = 3;

/** What each kind of frame has gained since format 1. */
const ADDED_FIELDS: Readonly<Record<string, object>> = {
  ability: { moment: 0, mark: 0 },
  round: { encores: NONE },
  play: { pilot: false, favours: NO_FAVOURS, victims: NOTHING, riders: NOTHING, played: NONE },
  attack: { struck: true },
};

function withAddedFields(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withAddedFields);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([field, inner]) => [field, withAddedFields(inner)]);
  return { ...('type' in value && ADDED_FIELDS[String(value.type)]), ...Object.fromEntries(fields) };
}

/** Fields of frames, effects and happenings that hold an index into the registry. Saves hold its key there. */
const ABILITY_FIELDS = new Set(['ability', 'echo', 'via', 'rider']);

const keyOf = (id: AbilityId): string => abilityAt(id).key;
const idOf = (key: string): AbilityId => abilityByKey(key).id;

function translate<T>(value: T, ability: (from: never) => unknown): T {
  if (Array.isArray(value)) return value.map((item) => translate(item, ability)) as T;
  if (typeof value !== 'object' || value === null) return value;
  const copy = { ...value } as Record<string, unknown>;
  for (const field in copy) {
    const inner = copy[field];
    if (typeof inner === 'object') copy[field] = translate(inner, ability);
    else if (inner !== NONE && ABILITY_FIELDS.has(field)) copy[field] = ability(inner as never);
  }
  return copy as T;
}

const int = z.int();
const runSchema = z.looseObject({ type: z.literal('ability'), ability: z.string(), pc: int, source: int });
const savedSchema = z.object({
  edition: editionSchema,
  twinSuns: z.boolean().default(false),
  alwaysAskPlot: z.boolean().default(false),
  rigged: z.boolean(),
  rng: z.tuple([int, int, int, int]),
  /** The ids of the cards in the game. Other fields hold indexes into this list. */
  names: z.custom<string[]>(Array.isArray, 'expected a list of card ids'),
  cards: packedSchema,
  sides: z
    .array(
      z.object({
        base: int,
        leaders: numbersSchema,
        deck: numbersSchema,
        hand: numbersSchema,
        discard: numbersSchema,
        resources: numbersSchema,
        tokens: numbersSchema.default([]),
        icons: int,
        defs: numbersSchema,
      }),
    )
    .min(2)
    .max(4),
  units: numbersSchema,
  round: int,
  phase: phaseSchema,
  clock: int,
  roundClock: int.optional(),
  stamp: int,
  eliminated: int.min(0).default(0),
  active: seatSchema,
  initiative: int,
  initiativeTaken: z.boolean(),
  blast: int.default(NONE),
  plan: int.default(NONE),
  passes: int,
  stack: z
    .array(
      z.looseObject({
        type: z.enum([
          'round',
          'ability',
          'window',
          'play',
          'payment',
          'leaving',
          'attack',
          'damage',
          'unique',
          'shuffle',
          'turning',
        ]),
      }),
    )
    .min(1),
  waiting: z.array(runSchema),
  lasting: z.array(z.looseObject({ scope: runSchema })),
  history: z.array(z.looseObject({ moment: int })),
  phaseStart: int,
  mayClash: z.boolean(),
  outcome: z.object({ kind: z.literal('over'), ...outcomeShape }).nullable(),
});

export function save(state: State): unknown {
  const names = new CardNames();
  const { decision } = state;
  return {
    format: FORMAT,
    edition: state.edition,
    twinSuns: state.twinSuns,
    alwaysAskPlot: state.alwaysAskPlot,
    rigged: state.rigged,
    rng: [...state.rng],
    cards: packCards(state.cards, names),
    sides: state.sides.map((side) => ({
      ...copySide(side),
      defs: side.defs.map((def) => names.indexOf(def)),
    })),
    names: names.ids,
    units: state.units.slice(),
    round: state.round,
    phase: state.phase,
    clock: state.clock,
    roundClock: state.roundClock,
    stamp: state.stamp,
    eliminated: state.eliminated,
    active: state.active,
    initiative: state.initiative,
    initiativeTaken: state.initiativeTaken,
    blast: state.blast,
    plan: state.plan,
    passes: state.passes,
    stack: translate(state.stack, keyOf),
    waiting: translate(state.waiting, keyOf),
    lasting: translate(state.lasting, keyOf),
    history: translate(state.history, keyOf),
    phaseStart: state.phaseStart,
    mayClash: state.mayClash,
    outcome: decision?.kind === 'over' ? decision : null,
  };
}

function checkHandles(state: State): void {
  const { cards, sides, units } = state;
  if (playersLeft(state) < 2) throw damaged('fewer than two players are left in it');
  const lists = sides.flatMap((side, seat) => [
    isEliminated(state, seat) ? [] : [side.base],
    side.leaders,
    side.deck,
    side.hand,
    side.discard,
    side.resources,
    side.tokens,
  ]);
  for (const list of [units, ...lists]) {
    const astray = list.find((handle) => cards[handle]?.next !== NONE);
    if (astray !== undefined) throw damaged(`card ${astray} is not where it is listed`);
  }
}

const versionSchema = z.object({ format: int });

export function restore(data: unknown): State {
  const format = versionSchema.safeParse(data).data?.format;
  if (format === undefined) throw damaged('it has no format version');
  if (format > FORMAT)
    throw new Error(`The game was saved by a newer version of Holotable (format ${format}).`);
  const parsed = savedSchema.safeParse(format === 1 ? withAddedFields(data) : data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new Error(`The saved game is damaged at ${issue?.path.join('.')}: ${issue?.message}.`);
  }
  const saved = parsed.data;
  const defs = saved.names.map((id) => definitionById(id).index);
  const defAt = (index: number): number => {
    const def = defs[index];
    if (def === undefined) throw damaged(`it has no name for card number ${index}`);
    return def;
  };
  const state = saved as unknown as State;
  state.cards = unpackCards(saved.cards, defAt);
  state.sides = saved.sides.map((side) => ({ ...side, defs: side.defs.map(defAt) }));
  state.stack = translate(state.stack, idOf);
  state.waiting = translate(state.waiting, idOf);
  state.lasting = translate(state.lasting, idOf);
  state.history = translate(state.history, idOf);
  checkHandles(state);
  const derived = {
    stale: true,
    reach: REACH.table,
    roundClock: saved.roundClock ?? Math.max(0, saved.round * 2 - 1),
    unchecked: false,
    sources: [],
    hooks: 0,
    informed: 0,
    decision: saved.outcome,
  };
  const restored = clone(Object.assign(state, derived));
  try {
    return askAgain(restored);
  } catch (cause) {
    throw damaged('what was happening in it cannot go on', cause);
  }
}

/** Works out attributes and the pending question afresh. */
export function askAgain(state: State): State {
  state.stale = true;
  refresh(state);
  if (state.decision?.kind !== 'over') state.decision = null;
  advance(state);
  return state;
}
