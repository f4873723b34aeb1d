import {
  armyName,
  armyPoints,
  armyProblems,
  battleCardNames,
  BUILT_IN_ARMIES,
  importArmy,
  LIST_LIMITS,
  MODE_RULES,
  unitMinis,
  unitName,
  unitPoints,
  type ImportedArmy,
} from '../games/legion/armies/index.ts';
import { commandCard, FACTION_NAMES, upgradeCard } from '../games/legion/content/index.ts';
import { about, isInput, readInput } from './input.ts';
import { printJson, printLines } from './output.ts';

/** A built-in army by its name; or else a file, or `-` for standard input. */
export function loadArmy(name: string): ImportedArmy {
  const army = Object.entries(BUILT_IN_ARMIES).find(([id]) => id === name.toLowerCase())?.[1];
  if (army) return { format: 'built-in', army, unknown: [], problems: armyProblems(army), notes: [] };
  if (!isInput(name)) {
    throw new Error(
      `"${name}" is neither a file nor a built-in army (${Object.keys(BUILT_IN_ARMIES).join(', ')}).`,
    );
  }
  return about(name, () => importArmy(readInput(name, LIST_LIMITS.bytes)));
}

/** What `--json` prints. */
export function armyReport({ format, army, unknown, problems, notes }: ImportedArmy): object {
  const { name, faction, mode, units, commandCards, battleDeck: deck } = army;
  return {
    format,
    name,
    faction,
    mode,
    points: armyPoints(army),
    activations: units.length,
    legal: problems.length === 0,
    errors: problems.map(({ rule, detail }) => ({ rule, detail })),
    units: units.map((unit) => ({ ...unit, points: unitPoints(unit), miniatures: unitMinis(unit) })),
    commandCards,
    battleDeck: deck && battleCardNames(deck),
    problems: problems.map(({ message }) => message),
    unknown,
    notes,
  };
}

export function showArmy(name: string, { json }: { readonly json?: boolean }): void {
  const imported = loadArmy(name);
  if (json) return printJson(armyReport(imported));
  const { army, problems, notes } = imported;
  const rules = MODE_RULES[army.mode];
  const size = `${armyPoints(army)} of ${rules.points} points, ${army.units.length} activations`;
  printLines([
    `${armyName(army)}: ${FACTION_NAMES[army.faction]}, ${rules.name}, ${size}`,
    ...army.units.map((unit) => {
      const upgrades = unit.upgrades.map((id) => upgradeCard(id).name).join(', ');
      return `${String(unitPoints(unit)).padStart(5)}  ${unitName(unit.id)}${upgrades && `: ${upgrades}`}`;
    }),
    `Command cards: ${army.commandCards.map((id) => commandCard(id).name).join('; ') || 'none'}`,
    ...(army.battleDeck
      ? [`Battle deck: ${Object.values(battleCardNames(army.battleDeck)).flat().join('; ')}`]
      : []),
    ...notes,
    problems.length === 0 ? 'The army is legal.' : 'The army is not legal:',
    ...problems.map(({ message }) => `  ${message}`),
  ]);
}
