import { COMMAND_CARDS, UNITS, UPGRADES, type UnitCard, type UpgradeCard } from '../content/index.ts';
import { keyOf } from './list.ts';

interface Named {
  readonly id: string;
  readonly name: string;
  readonly subtitle?: string | null;
  readonly aliases?: readonly string[];
}

/** Finds the cards that go by a name, in the catalogue's order. */
export function finder<Card extends Named>(cards: readonly Card[]): (name: string) => readonly Card[] {
  const byKey = new Map<string, Card[]>();
  for (const card of cards) {
    const names = [card.name, card.name + (card.subtitle ?? ''), card.id, ...(card.aliases ?? [])];
    for (const key of new Set(names.map(keyOf))) byKey.set(key, [...(byKey.get(key) ?? []), card]);
  }
  return (name) => byKey.get(keyOf(name)) ?? [];
}

export const unitsNamed = finder<UnitCard>(UNITS);
export const upgradesNamed = finder<UpgradeCard>(UPGRADES);
export const commandCardsNamed = finder(COMMAND_CARDS);
