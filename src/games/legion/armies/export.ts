import { fileStem, plainLine } from '../../text.ts';
import {
  advantageCard,
  commandCard,
  objectiveCard,
  rankName,
  RANKS,
  secondaryCard,
  unitCard,
  upgradeCard,
  type Army,
  type ArmyUnit,
  type BattleDeck,
} from '../content/index.ts';
import { armyName, LIST_LIMITS } from './list.ts';
import { armyPoints, MODE_RULES, unitName, unitPoints } from './points.ts';

export const armyFileName = (army: Army, extension: string): string =>
  `${fileStem(armyName(army), 'army')}.${extension}`;

export function battleCardNames({ objectives, secondaries, advantages }: BattleDeck): BattleDeck {
  return {
    objectives: objectives.map((id) => objectiveCard(id).name),
    secondaries: secondaries.map((id) => secondaryCard(id).name),
    advantages: advantages.map((id) => advantageCard(id).name),
  };
}

function unitLine(unit: ArmyUnit): string {
  const upgrades = unit.upgrades.map(upgradeCard).map(({ name, points }) => `${name} (${points})`);
  const costs = upgrades.length > 0 ? ` (${unitCard(unit.id).points}): ${upgrades.join(', ')}` : '';
  return ` - ${unitName(unit.id)}${costs} = ${unitPoints(unit)}`;
}

/** In the layout of Legion HQ's standard text, with the battle deck after it. */
export function armyAsText(army: Army): string {
  const { units, mode, commandCards, battleDeck } = army;
  const ranks = RANKS.flatMap((rank) => {
    const lines = units.filter(({ id }) => unitCard(id).rank === rank).map(unitLine);
    return lines.length > 0 ? [`${rankName(rank)}:`, ...lines] : [];
  });
  const hand = commandCards
    .map(commandCard)
    .sort((a, b) => a.handPips - b.handPips)
    .map(({ handPips, name }) => `${'•'.repeat(handPips)} ${name}`);
  const deck = battleDeck && battleCardNames(battleDeck);
  const lines = [
    plainLine(armyName(army), LIST_LIMITS.name),
    `${armyPoints(army)}/${MODE_RULES[mode].points} (${units.length} activations)`,
    ...ranks,
    '',
    `Commands: ${hand.join(', ')}`,
    ...(deck
      ? [
          `Objectives: ${deck.objectives.join(', ')}`,
          `Secondaries: ${deck.secondaries.join(', ')}`,
          `Advantages: ${deck.advantages.join(', ')}`,
        ]
      : []),
  ];
  return `${lines.join('\n')}\n`;
}

/** In the layout that both list builders write for Tabletop Simulator. */
export function armyAsJson(army: Army): string {
  const { name, faction, mode, units, commandCards, battleDeck } = army;
  const deck = battleDeck && battleCardNames(battleDeck);
  const list = {
    author: 'Holotable',
    listname: name ?? '',
    points: armyPoints(army),
    numActivations: units.length,
    armyFaction: faction,
    commandCards: commandCards.map((id) => commandCard(id).name),
    contingencies: [],
    units: units.map(({ id, upgrades }) => ({
      name: [unitCard(id).name, unitCard(id).subtitle ?? ''].join(' ').trim(),
      upgrades: upgrades.map((upgrade) => upgradeCard(upgrade).name),
    })),
    battlefieldDeck: {
      conditions: deck?.advantages ?? [],
      deployment: deck?.objectives ?? [],
      objective: deck?.secondaries ?? [],
      scenario: mode,
    },
  };
  return `${JSON.stringify(list, null, 2)}\n`;
}
