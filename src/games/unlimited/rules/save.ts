import { z } from 'zod';
import { editionSchema, phaseSchema, seatSchema, zoneSchema } from '../contract/basics.ts';
import { arrivalSchema } from '../contract/events.ts';
import { refresh } from './attributes.ts';
import { clone } from './clone.ts';
import { advance } from './engine.ts';
import { abilityAt, abilityByKey, definitionAt, definitionById } from './registry.ts';
import { NONE, isCurrent, type Attributes, type Card, type State } from './state.ts';

const FORMAT = 1;

/** Fields, at any depth, that hold indexes into the registry. Saves hold ids and keys there. */
const CARD_FIELDS = new Set(['def', 'defs']);
const ABILITY_FIELDS = new Set(['ability', 'abilities', 'echo', 'via', 'rider']);

function translate(
  value: unknown,
  field: string,
  card: (from: never) => unknown,
  ability: (from: never) => unknown,
): unknown {
  if (Array.isArray(value)) return value.map((item) => translate(item, field, card, ability));
  if (typeof value === 'object' && value !== null) {
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, translate(inner, name, card, ability)]),
    );
  }
  if (value === NONE) return value;
  return CARD_FIELDS.has(field)
    ? card(value as never)
    : ABILITY_FIELDS.has(field)
      ? ability(value as never)
      : value;
}

const printedOf = (card: Pick<Card, 'def' | 'zone'>): Attributes =>
  card.zone === 'leader' ? definitionAt(card.def).undeployed : definitionAt(card.def).printed;

/** Attributes are kept only as last known information. All the others are worked out again on restoring. */
function savedCard(card: Card): unknown {
  const { hooks: _, ...lastKnown } = card.now;
  return { ...card, now: isCurrent(card) || card.now === printedOf(card) ? null : lastKnown };
}

export function save(state: State): unknown {
  const { decision } = state;
  const kept = Object.fromEntries(Object.entries(state).filter(([field]) => field in savedSchema.shape));
  const data = {
    format: FORMAT,
    ...kept,
    cards: state.cards.map(savedCard),
    outcome: decision?.kind === 'over' ? decision : null,
  };
  return translate(
    data,
    '',
    (def: number) => definitionAt(def).info.id,
    (id: number) => abilityAt(id).key,
  );
}

const int = z.int();
const handles = z.array(int.min(0));
const cardSchema = z.object({
  id: int,
  def: z.string(),
  owner: seatSchema,
  controller: seatSchema,
  zone: zoneSchema,
  host: int,
  damage: int,
  exhausted: z.boolean(),
  epicUsed: z.boolean(),
  knownTo: int,
  glimpsedBy: int,
  next: int,
  arrival: arrivalSchema,
  arrivedAt: int,
  stamp: int,
  hurtBy: int,
  upgrades: handles,
  captives: handles,
  now: z.looseObject({ abilities: z.array(z.string()), traits: z.array(z.string()) }).nullable(),
});
const runSchema = z.looseObject({ type: z.literal('ability'), ability: z.string(), pc: int, source: int });
const savedSchema = z.object({
  edition: editionSchema,
  rigged: z.boolean(),
  rng: z.tuple([int, int, int, int]),
  cards: z.array(cardSchema),
  sides: z
    .array(
      z.object({
        base: int,
        leaders: handles,
        deck: handles,
        hand: handles,
        discard: handles,
        resources: handles,
        icons: int,
        defs: z.array(z.string()),
      }),
    )
    .min(2)
    .max(4),
  units: handles,
  round: int,
  phase: phaseSchema,
  clock: int,
  stamp: int,
  active: seatSchema,
  initiative: int,
  initiativeTaken: z.boolean(),
  passes: int,
  stack: z
    .array(
      z.looseObject({
        type: z.enum(['round', 'ability', 'window', 'play', 'attack', 'damage', 'unique', 'shuffle']),
      }),
    )
    .min(1),
  waiting: z.array(runSchema),
  lasting: z.array(z.looseObject({ scope: runSchema })),
  history: z.array(z.looseObject({ moment: int })),
  phaseStart: int,
  mayClash: z.boolean(),
  outcome: z
    .object({
      kind: z.literal('over'),
      winners: z.array(seatSchema),
      reason: z.enum(['rules', 'concession']),
    })
    .nullable(),
});

type Saved = Omit<State, 'cards'> & {
  cards: (Omit<Card, 'now'> & { now: Attributes | null })[];
  outcome: State['decision'];
};

function restoredCard(card: Saved['cards'][number]): Card {
  if (!card.now) return { ...card, now: printedOf(card) };
  const hooks = card.now.abilities.reduce((bits, id) => bits | abilityAt(id).hooks, 0);
  return { ...card, now: { ...card.now, hooks } };
}

function checkHandles({ cards, sides, units }: Saved): void {
  const listed = [
    ...units,
    ...sides.flatMap((side) => [
      side.base,
      ...side.leaders,
      ...side.deck,
      ...side.hand,
      ...side.discard,
      ...side.resources,
    ]),
  ];
  const astray = listed.find((handle) => cards[handle]?.next !== NONE);
  if (astray !== undefined)
    throw new Error(`The saved game is damaged: card ${astray} is not where it is listed.`);
}

export function restore(data: unknown): State {
  const format = z.object({ format: int }).safeParse(data).data?.format;
  if (format === undefined) throw new Error('The saved game is damaged: it has no format version.');
  if (format > FORMAT)
    throw new Error(`The game was saved by a newer version of Holotable (format ${format}).`);
  const parsed = savedSchema.safeParse(data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new Error(`The saved game is damaged at ${issue?.path.join('.')}: ${issue?.message}.`);
  }
  const saved = translate(
    parsed.data,
    '',
    (id: string) => definitionById(id).index,
    (key: string) => abilityByKey(key).id,
  ) as Saved;
  checkHandles(saved);
  const derived = {
    stale: true,
    unchecked: false,
    sources: [],
    hooks: 0,
    informed: 0,
    decision: saved.outcome,
  };
  return askAgain(clone({ ...saved, ...derived, cards: saved.cards.map(restoredCard) }));
}

/** Works out attributes and the pending question afresh. */
export function askAgain(state: State): State {
  state.stale = true;
  refresh(state);
  if (state.decision?.kind !== 'over') state.decision = null;
  advance(state);
  return state;
}
