import { fileStem } from '../../text.ts';
import { cardInfo } from '../catalogue.ts';
import type { CardInfo } from '../contract/basics.ts';
import { draftOf, type AnyDeck, type Section } from './deck.ts';

interface Written {
  readonly id: string;
  readonly count: number;
}

/** Each section's cards by cost and name, and then its placeholders as they were written. */
function sectionsOf(given: AnyDeck, write: (card: CardInfo) => string): Record<Section, Written[]> {
  const { leaders, base, cards, sideboard, placeholders } = draftOf(given);
  const section = (name: Section, entries: readonly (readonly [string, number])[]): Written[] => [
    ...entries.map(([id, count]) => ({ id: write(cardInfo(id)), count })),
    ...placeholders.filter((each) => each.section === name).map(({ text, count }) => ({ id: text, count })),
  ];
  const byCost = ([a]: [string, number], [b]: [string, number]): number =>
    (cardInfo(a).cost ?? 0) - (cardInfo(b).cost ?? 0) || (a < b ? -1 : 1);
  return {
    leader: section(
      'leader',
      leaders.map((id) => [id, 1]),
    ),
    base: section('base', base === null ? [] : [[base, 1]]),
    deck: section('deck', Object.entries(cards).sort(byCost)),
    sideboard: section('sideboard', Object.entries(sideboard).sort(byCost)),
  };
}

/** Cards have the code of their first printing. */
export function toSwudbJson(given: AnyDeck): string {
  const { leader, base, deck, sideboard } = sectionsOf(given, ({ codes, id }) => codes[0] ?? id);
  const file = {
    metadata: { name: draftOf(given).name },
    leader: leader[0] ?? null,
    secondleader: leader[1] ?? null,
    base: base[0] ?? null,
    deck,
    sideboard,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** The layout has no place for the deck's name. */
export function toMeleeText(given: AnyDeck): string {
  const { leader, base, deck, sideboard } = sectionsOf(given, ({ name, subtitle }) =>
    subtitle === null ? name : `${name} | ${subtitle}`,
  );
  return Object.entries({ Leader: leader, Base: base, MainDeck: deck, Sideboard: sideboard })
    .filter(([, entries]) => entries.length > 0)
    .map(([heading, entries]) =>
      [heading, ...entries.map(({ id, count }) => `${count} ${id}`), ''].join('\n'),
    )
    .join('\n');
}

/** A name that every system takes, and that leads out of no folder. */
export function fileNameFor(deck: AnyDeck, extension: 'json' | 'txt'): string {
  return `${fileStem(draftOf(deck).name, 'deck')}.${extension}`;
}
