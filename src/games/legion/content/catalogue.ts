import { ADVANTAGES, OBJECTIVES, SECONDARIES } from './battle-cards.ts';
import { COMMON_COMMANDS } from './commands/common.ts';
import { EMPIRE_COMMANDS } from './commands/empire.ts';
import { REBEL_COMMANDS } from './commands/rebels.ts';
import { REPUBLIC_COMMANDS } from './commands/republic.ts';
import { SEPARATIST_COMMANDS } from './commands/separatists.ts';
import { LAYOUTS } from './layouts.ts';
import type { CommandCard, UnitCard, UpgradeCard } from './types.ts';
import { EMPIRE_UNITS } from './units/empire.ts';
import { MERCENARY_UNITS } from './units/mercenaries.ts';
import { REBEL_UNITS } from './units/rebels.ts';
import { REPUBLIC_UNITS } from './units/republic.ts';
import { SEPARATIST_UNITS } from './units/separatists.ts';
import { COMMON_UPGRADES } from './upgrades/common.ts';
import { EMPIRE_UPGRADES } from './upgrades/empire.ts';
import { MERCENARY_UPGRADES } from './upgrades/mercenaries.ts';
import { REBEL_UPGRADES } from './upgrades/rebels.ts';
import { REPUBLIC_UPGRADES } from './upgrades/republic.ts';
import { SEPARATIST_UPGRADES } from './upgrades/separatists.ts';
import { TALENT_UPGRADES } from './upgrades/talents.ts';

export const UNITS: readonly UnitCard[] = [
  ...REBEL_UNITS,
  ...EMPIRE_UNITS,
  ...REPUBLIC_UNITS,
  ...SEPARATIST_UNITS,
  ...MERCENARY_UNITS,
];

export const UPGRADES: readonly UpgradeCard[] = [
  ...TALENT_UPGRADES,
  ...COMMON_UPGRADES,
  ...REBEL_UPGRADES,
  ...EMPIRE_UPGRADES,
  ...REPUBLIC_UPGRADES,
  ...SEPARATIST_UPGRADES,
  ...MERCENARY_UPGRADES,
];

export const COMMAND_CARDS: readonly CommandCard[] = [
  ...COMMON_COMMANDS,
  ...REBEL_COMMANDS,
  ...EMPIRE_COMMANDS,
  ...REPUBLIC_COMMANDS,
  ...SEPARATIST_COMMANDS,
];

function lookUp<Card extends { readonly id: string }>(
  kind: string,
  cards: readonly Card[],
): (id: string) => Card {
  const byId = new Map(cards.map((card) => [card.id, card]));
  return (id) => {
    const card = byId.get(id);
    if (!card) throw new Error(`There is no ${kind} "${id}".`);
    return card;
  };
}

export const unitCard = lookUp('unit', UNITS);
export const upgradeCard = lookUp('upgrade', UPGRADES);
export const commandCard = lookUp('command card', COMMAND_CARDS);
export const objectiveCard = lookUp('objective', OBJECTIVES);
export const secondaryCard = lookUp('secondary objective', SECONDARIES);
export const advantageCard = lookUp('advantage', ADVANTAGES);
export const layout = lookUp('terrain layout', LAYOUTS);
