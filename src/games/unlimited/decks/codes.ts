import { allCards, findCard } from '../catalogue.ts';
import type { CardInfo } from '../contract/basics.ts';

const OFFICIAL_ID_DIGITS = 10;

const setsByCard = new Map<CardInfo, readonly string[]>();
let sets: ReadonlySet<string> | undefined;
let byCode: Map<string, CardInfo> | undefined;

/**
 * Sites and people pad and join the two parts differently: `SOR_010`, `sor-10`, `SOR 010` and the foil `SOR_010F`
 * are one code. Null for text that is not shaped like a code.
 */
export function plainCode(text: string): string | null {
  const parts = /^([A-Z]{2,6}(?=\d+F?$)|[A-Z][A-Z\d]{1,6}(?=[\s_#/:.–-]))[\s_#/:.–-]*0*(\d{1,5})F?$/.exec(
    text.toUpperCase(),
  );
  // Some sites call a set's weekly promos SOROP, and others SORP.
  return parts && `${parts[1]!.replace(/^([A-Z]{3})OP$/, '$1P')}_${parts[2]}`;
}

/** Every plain code and official id. */
function codeIndex(): ReadonlyMap<string, CardInfo> {
  byCode ??= new Map(
    allCards().flatMap((card) =>
      [...card.codes.map(plainCode), card.officialId].flatMap((code) =>
        code ? [[code, card] as const] : [],
      ),
    ),
  );
  return byCode;
}

/** The card with this set code, in any printing, or with this official id or this id. */
export function cardByCode(code: string): CardInfo | undefined {
  const trimmed = code.trim();
  // An official id that has been through a spreadsheet has lost its leading zeros.
  const key = /^\d{6,10}$/.test(trimmed) ? trimmed.padStart(OFFICIAL_ID_DIGITS, '0') : plainCode(trimmed);
  return (key === null ? undefined : codeIndex().get(key)) ?? findCard(trimmed.toLowerCase());
}

/** The sets and promo series that print the card. */
export function setsOf(card: CardInfo): readonly string[] {
  if (!setsByCard.has(card))
    setsByCard.set(card, [...new Set(card.codes.map((code) => code.split('_')[0]!))]);
  return setsByCard.get(card)!;
}

/** The sets in which a card first appears, in the catalogue's order. */
export function knownSets(): string[] {
  sets ??= new Set(allCards().flatMap(({ token, set }) => (token ? [] : [set])));
  return [...sets];
}

export function fullName({ name, subtitle }: CardInfo): string {
  return subtitle === null ? name : `${name}, ${subtitle}`;
}

/** A unit, an event or an upgrade that is no token. */
export function goesInDeck({ token, type }: CardInfo): boolean {
  return !token && type !== 'leader' && type !== 'base';
}
