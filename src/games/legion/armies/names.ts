import {
  ADVANTAGES,
  COMMAND_CARDS,
  OBJECTIVES,
  SECONDARIES,
  UNITS,
  UPGRADES,
  type Army,
  type UnitCard,
  type UpgradeCard,
} from '../content/index.ts';
import { keyOf } from './list.ts';

export interface UnknownName {
  readonly kind:
    'unit' | 'upgrade' | 'command card' | 'objective' | 'secondary objective' | 'advantage' | 'Battle Force';
  readonly name: string;
}

interface Named {
  readonly id: string;
  readonly name: string;
  readonly subtitle?: string | null;
  readonly aliases?: readonly string[];
}

/** Finds the cards that go by a name, in the catalogue's order. An id finds its own card alone. */
export function finder<Card extends Named>(cards: readonly Card[]): (name: string) => readonly Card[] {
  const byKey = new Map<string, Card[]>();
  for (const card of cards) {
    const names = [card.name, card.name + (card.subtitle ?? ''), card.id, ...(card.aliases ?? [])];
    for (const key of new Set(names.map(keyOf))) byKey.set(key, [...(byKey.get(key) ?? []), card]);
  }
  const byId = new Map(cards.map((card) => [card.id, [card]]));
  return (name) => (name.includes('-') && byId.get(name)) || byKey.get(keyOf(name)) || [];
}

export const unitsNamed = finder<UnitCard>(UNITS);
export const upgradesNamed = finder<UpgradeCard>(UPGRADES);
export const commandCardsNamed = finder(COMMAND_CARDS);

/** The ids in an army that name no card, as those of a later version's may. */
export function unknownIn({ units, commandCards, battleDeck }: Army): UnknownName[] {
  const missing = (
    kind: UnknownName['kind'],
    cards: readonly Named[],
    ids: readonly string[] = [],
  ): UnknownName[] =>
    [...new Set(ids)].filter((id) => !cards.some((card) => card.id === id)).map((name) => ({ kind, name }));
  return [
    ...missing(
      'unit',
      UNITS,
      units.map(({ id }) => id),
    ),
    ...missing(
      'upgrade',
      UPGRADES,
      units.flatMap(({ upgrades }) => upgrades),
    ),
    ...missing('command card', COMMAND_CARDS, commandCards),
    ...missing('objective', OBJECTIVES, battleDeck?.objectives),
    ...missing('secondary objective', SECONDARIES, battleDeck?.secondaries),
    ...missing('advantage', ADVANTAGES, battleDeck?.advantages),
  ];
}
