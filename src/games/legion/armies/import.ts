import { plainLine } from '../../text.ts';
import {
  ADVANTAGES,
  FACTIONS,
  keywordValue,
  OBJECTIVES,
  SECONDARIES,
  type Army,
  type ArmyUnit,
  type Faction,
  type Mode,
} from '../content/index.ts';
import { armyProblems, mayHire, suits, unknownProblem, type ArmyProblem } from './legality.ts';
import { keyOf, LIST_LIMITS, requireAtMost, type WrittenList } from './list.ts';
import { commandCardsNamed, finder, unitsNamed, upgradesNamed, type UnknownName } from './names.ts';
import { armyPoints, MODE_RULES, unitName } from './points.ts';
import { readJsonList } from './read-json.ts';
import { readTextList } from './read-text.ts';

export type { UnknownName };

export interface ImportedArmy {
  readonly format: string;
  /** Without the unknown cards. */
  readonly army: Army;
  readonly unknown: readonly UnknownName[];
  /** The unknown cards, then the rules that the rest breaks. None if the army is legal. */
  readonly problems: readonly ArmyProblem[];
  /** Whatever had to be assumed. */
  readonly notes: readonly string[];
}

/** A name from a list, as it is fit to show or print. */
function shortened(name: string): string {
  const line = plainLine(name.normalize('NFC'), Infinity);
  return line.length > LIST_LIMITS.name ? `${plainLine(line, LIST_LIMITS.name)}…` : line;
}

/** The faction that the most units and command cards can belong to. */
function factionOf({ units, commandCards }: WrittenList): Faction {
  const votes = (faction: Faction): number =>
    units.filter(({ name }) => unitsNamed(name).some((card) => mayHire(faction, card))).length +
    commandCards.filter((name) => commandCardsNamed(name)[0]?.faction === faction).length /
      LIST_LIMITS.namesInAList;
  return FACTIONS.reduce((best, faction) => (votes(faction) > votes(best) ? faction : best));
}

function modeOf({ limit, total }: WrittenList, points: number, hasDeck: boolean, notes: string[]): Mode {
  const recon =
    limit === null
      ? !hasDeck && (total ?? points) <= MODE_RULES.recon.points
      : limit <= MODE_RULES.recon.points;
  const { name, points: usual } = MODE_RULES[recon ? 'recon' : 'standard'];
  if (limit !== usual) {
    const size = limit === null ? 'does not give the size of the game' : `is for a game of ${limit} points`;
    notes.push(`The list ${size}; it is read as a ${name} army, of up to ${usual} points.`);
  }
  return recon ? 'recon' : 'standard';
}

function readList(text: string): WrittenList {
  requireAtMost(text.length, LIST_LIMITS.bytes, 'characters');
  const source = text
    .trim()
    .replace(/^```\w*|```$/g, '')
    .trim();
  if (source === '') throw new Error('It is empty.');
  const list = /^\{\s*["“'}]|^\[\s*[[{"\]]|"units" ?:/.test(source)
    ? readJsonList(source)
    : readTextList(source);
  requireAtMost(list.units.length, LIST_LIMITS.units, 'units');
  for (const names of [
    list.commandCards,
    ...Object.values(list.battleDeck),
    ...list.units.map(({ upgrades }) => upgrades),
  ]) {
    requireAtMost(names.length, LIST_LIMITS.namesInAList, 'cards on a unit, in the hand or of a kind');
  }
  if (list.units.every(({ name }) => unitsNamed(name).length === 0)) {
    const first = list.units[0] ? `, starting with "${shortened(list.units[0].name)}"` : '';
    throw new Error(
      `It names no unit that Holotable knows${first}. Export the army from Legion HQ as text or JSON, or from Tabletop Admiral as JSON.`,
    );
  }
  return list;
}

/** Reads any export of Legion HQ, Tabletop Admiral's JSON, and our own files. Throws, naming the cause, if it holds no army. */
export function importArmy(text: string): ImportedArmy {
  const list = readList(text);
  const faction = list.faction ?? factionOf(list);
  const unknown = new Map<string, UnknownName>();
  const notes: string[] = [];
  const miss = (kind: UnknownName['kind'], name: string): [] => {
    unknown.set(kind + keyOf(name), { kind, name: shortened(name) });
    return [];
  };
  const idsOf = (
    kind: UnknownName['kind'],
    names: readonly string[],
    find: (name: string) => readonly { id: string }[],
  ): string[] => names.flatMap((name) => find(name)[0]?.id ?? miss(kind, name));

  if (list.battleForce) miss('Battle Force', list.battleForce);
  const units = list.units.flatMap(({ name, upgrades }): ArmyUnit[] => {
    const named = unitsNamed(name);
    const own = named.filter((card) => mayHire(faction, card));
    const card = own[0] ?? named[0];
    if (!card) {
      idsOf('upgrade', upgrades, upgradesNamed);
      return miss('unit', name);
    }
    if (own.slice(1).some(({ keywords }) => keywordValue(keywords, 'detachment') === 0)) {
      notes.push(
        `More than one unit is called ${card.name}; it is read as ${unitName(card.id)}. Add the subtitle to get another.`,
      );
    }
    const forThisUnit = (upgrade: string): readonly { id: string }[] => {
      const cards = upgradesNamed(upgrade);
      return [
        ...cards.filter((each) => suits(each, card.id)),
        ...cards.filter((each) => keyOf(each.name) === keyOf(upgrade)),
        ...cards,
      ];
    };
    return [{ id: card.id, upgrades: idsOf('upgrade', upgrades, forThisUnit) }];
  });
  const commandCards = idsOf('command card', list.commandCards, commandCardsNamed);

  const points = armyPoints({ units });
  if (unknown.size === 0 && list.total !== null && list.total !== points) {
    notes.push(`The list says that it costs ${list.total} points, but its cards add up to ${points}.`);
  }
  const hasDeck = Object.values(list.battleDeck).some((names) => names.length > 0);
  const mode = modeOf(list, points, hasDeck, notes);
  const battleDeck =
    hasDeck && mode === 'standard'
      ? {
          objectives: idsOf('objective', list.battleDeck.objectives, finder(OBJECTIVES)),
          secondaries: idsOf('secondary objective', list.battleDeck.secondaries, finder(SECONDARIES)),
          advantages: idsOf('advantage', list.battleDeck.advantages, finder(ADVANTAGES)),
        }
      : null;

  const army: Army = {
    name: shortened(list.name ?? '') || null,
    faction,
    mode,
    units,
    commandCards,
    battleDeck,
  };
  return {
    format: list.format,
    army,
    unknown: [...unknown.values()],
    problems: [...[...unknown.values()].map(unknownProblem), ...armyProblems(army)],
    notes: [...new Set(notes)],
  };
}
