import { z } from 'zod';
import { complaintInWords } from '../../text.ts';
import { FACTIONS, type Faction } from '../content/types.ts';
import { armySchema } from '../contract/schemas.ts';
import { ARMY_FORMAT, ARMY_VERSION, keyOf, NO_DECK, type WrittenList } from './list.ts';
import { MODE_RULES } from './points.ts';

const names = z
  .array(z.string().nullable())
  .nullish()
  .transform((list) => (list ?? []).flatMap((name) => name?.trim() || []));
const text = z
  .string()
  .trim()
  .nullish()
  .transform((value) => value || null);

/** Both builders write this for Tabletop Simulator, under the names of an older edition's decks. */
const exportSchema = z.object({
  author: text,
  listname: text,
  listlink: text,
  battleForce: text,
  armyFaction: text,
  points: z.coerce.number({ error: 'expected a number' }).nullish(),
  commandCards: names,
  units: z.array(z.object({ name: z.string().trim(), upgrades: names })),
  battlefieldDeck: z
    .object({ scenario: text, deployment: names, objective: names, conditions: names })
    .nullish(),
});

const OTHER_FACTION_NAMES: Readonly<Record<Faction, readonly string[]>> = {
  rebels: ['rebel', 'rebelalliance'],
  empire: ['imperial', 'galacticempire'],
  republic: ['gar', 'galacticrepublic'],
  separatists: ['separatist', 'cis', 'separatistalliance'],
};

function factionNamed(name: string): Faction {
  const faction = FACTIONS.find((each) => [each, ...OTHER_FACTION_NAMES[each]].includes(keyOf(name)));
  if (!faction) throw new Error(`Its faction "${name.slice(0, 60)}" is none of ${FACTIONS.join(', ')}.`);
  return faction;
}

function parse(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    throw new Error(`It is not valid JSON: ${(error as Error).message}`, { cause: error });
  }
}

function checked<Shape>(schema: z.ZodType<Shape>, json: unknown): Shape {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new Error(
    `It is not a Legion army export: ${path.length > 0 ? `at ${path.join('.')}, ` : ''}${complaintInWords(message).replace(/^Invalid input: /, '')}.`,
  );
}

const libraryFileSchema = z.object({
  format: z.literal(ARMY_FORMAT),
  version: z.coerce.number().catch(ARMY_VERSION),
});

/** A file of the library names its cards by id. */
function readLibraryFile(json: unknown, version: number): WrittenList {
  if (version > ARMY_VERSION)
    throw new Error(
      `A newer Holotable saved it, in format ${version}. This one reads format ${ARMY_VERSION}.`,
    );
  const { mode, units, battleDeck, ...army } = checked(z.object({ army: armySchema }), json).army;
  return {
    ...army,
    format: 'Holotable library',
    limit: MODE_RULES[mode].points,
    total: null,
    battleForce: null,
    units: units.map(({ id, upgrades }) => ({ name: id, upgrades })),
    battleDeck: battleDeck ?? NO_DECK,
  };
}

export function readJsonList(source: string): WrittenList {
  const json = parse(source);
  const own = libraryFileSchema.safeParse(json).data;
  if (own) return readLibraryFile(json, own.version);
  const {
    author,
    listname,
    listlink,
    battleForce,
    armyFaction,
    points = null,
    commandCards,
    units,
    battlefieldDeck: deck,
  } = checked(exportSchema, json);
  const ours = author === 'Holotable';
  const admiral = [author, listlink].some((mark) => keyOf(mark ?? '').includes('tabletopadmiral'));
  // Legion HQ gives the size of the game only in its link, and Tabletop Admiral gives no sum.
  const linked = /\/(\d{3,4}):/.exec(listlink ?? '')?.[1];
  const scenario =
    keyOf(deck?.scenario ?? '') === 'recon'
      ? MODE_RULES.recon.points
      : ours
        ? MODE_RULES.standard.points
        : null;
  return {
    format: `${admiral ? 'Tabletop Admiral' : ours ? 'Holotable' : 'Legion HQ'} TTS JSON`,
    name: listname,
    faction: armyFaction ? factionNamed(armyFaction) : null,
    limit: admiral ? points : linked ? Number(linked) : scenario,
    total: admiral ? null : points,
    battleForce,
    units,
    commandCards,
    battleDeck: {
      objectives: deck?.deployment ?? [],
      secondaries: deck?.objective ?? [],
      advantages: deck?.conditions ?? [],
    },
  };
}
