import { allCards } from '../catalogue.ts';
import type { CardInfo } from '../contract/basics.ts';
import { cardByCode, fullName, knownSets, setsOf } from './codes.ts';

/** Lower case, with no accents or apostrophes, and a space for any other punctuation. */
export function plainWords(text: string): string {
  return text
    .replace(/['’‘`´ʼ]/g, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** What is left of a name however it is typed. Older lists spell C-3PO with a zero, and Orrelios as Orellios. */
export function nameKey(text: string): string {
  return plainWords(text).replaceAll(' ', '').replaceAll('0', 'o').replace('orellios', 'orrelios');
}

const withoutThe = (text: string): string => text.replace(/\bthe\b/gi, '');

type Spelling = (card: CardInfo) => string[];

/** A base is often written with its location, which is its trait, and a leader that flips with both its names. */
const fullNames: Spelling = (card) => [
  fullName(card),
  ...(card.otherFace ? [fullName(card.otherFace), `${card.name} ${fullName(card.otherFace)}`] : []),
  ...(card.type === 'base' ? card.traits.map((place) => `${card.name} ${place}`) : []),
];

/** From the most exact to the least. The first that fits any card decides. */
const SPELLINGS: readonly { readonly of: Spelling; readonly typed?: (text: string) => string }[] = [
  { of: fullNames },
  { of: ({ name }) => [name] },
  { of: (card) => [...fullNames(card), card.name].map(withoutThe), typed: withoutThe },
];

let indexes: Map<string, CardInfo[]>[] | undefined;

function indexOf(spelling: Spelling): Map<string, CardInfo[]> {
  const index = new Map<string, CardInfo[]>();
  for (const card of allCards().filter(({ token }) => !token)) {
    for (const key of new Set(spelling(card).map(nameKey))) index.set(key, [...(index.get(key) ?? []), card]);
  }
  return index;
}

function byName(text: string): readonly CardInfo[] {
  indexes ??= SPELLINGS.map(({ of }) => indexOf(of));
  for (const [place, { typed }] of SPELLINGS.entries()) {
    const found = indexes[place]!.get(nameKey(typed?.(text) ?? text));
    if (found) return found;
  }
  return [];
}

const CODE_WITHIN = /\b[A-Z][A-Z\d]{1,5}[)\]]?[\s_#-]{0,3}\d{1,4}F?\b(?:\/\d+)?/gi;
const REMARK =
  /\([^()]*\)|\[[^[\]]*\]|\*[A-Z]\*|\s(?:\/\/|#\s).*$|[$€£]\s?\d[\d.,]*|\b(?:hyperspace|showcase|prestige|foil)\b(?=(?:\W|foil)*$)/gi;
const COUNT_WITHIN = /(?:^|[\s,;|:"])x?\d{1,2}x?(?=$|[\s,;|"}])/i;

const withoutRemarks = (text: string): string => text.replace(REMARK, ' ');

/** A name with a code beside it: `Wampa (SOR) 164`, `[SOR_005] Luke Skywalker`. Null if the text holds no code. */
function byCodedName(text: string): readonly CardInfo[] | null {
  // "[SOR] 2-1B Surgical Droid" holds no SOR_002.
  const searched = byName(withoutRemarks(text)).length > 0 ? (text.match(REMARK) ?? []).join(' ') : text;
  const [coded, ...others] = [...searched.matchAll(CODE_WITHIN)].flatMap(([written]) => {
    const card = cardByCode(written.replace(/[)\]]/, ' ').replace(/\/\d+$/, ''));
    return card ? [{ written, card }] : [];
  });
  if (!coded) return null;
  const rest = withoutRemarks(text.replace(coded.written, coded.written.replace(/[^)\]]/g, '')));
  const named = byName(rest);
  // Words that name no card may be a translation, but not if they hold a count or another card.
  const isMeant =
    named.length > 0
      ? named.some(({ name }) => name === coded.card.name)
      : !COUNT_WITHIN.test(rest) && others.every(({ card }) => card === coded.card);
  return isMeant ? [coded.card] : [];
}

/** A name with a set or a remark beside it: `Chewbacca (SHD)`, `Chewbacca - SHD`, `Wampa (foil)`. */
function byRemarkedName(given: string): readonly CardInfo[] {
  const text = given.replace(/\s[-–—|]\s(\w+)$/, (end, set: string) =>
    knownSets().includes(set) ? ` (${set})` : end,
  );
  const [name, remarks] = [withoutRemarks(text), text.match(REMARK) ?? []];
  const named = byName(name);
  // "Name (Several Words)" may be a card of a later set, with a subtitle that no known card has.
  const mayBeSubtitle = remarks.some((remark) => /^\((?!.*foil)[^\d]+ [^\d]+\)$/i.test(remark));
  const lacksSubtitle = (card: CardInfo): boolean =>
    card.subtitle !== null && nameKey(name) !== nameKey(fullName(card));
  if (mayBeSubtitle && named.some(lacksSubtitle)) return [];
  const words = plainWords(remarks.join(' ')).split(' ');
  const hinted = named.filter((card) =>
    [...setsOf(card), card.type].some((hint) => words.includes(hint.toLowerCase())),
  );
  return hinted.length > 0 ? hinted : named;
}

const byAnnotatedName = (text: string): readonly CardInfo[] => byCodedName(text) ?? byRemarkedName(text);

/** Sites do not agree on every base's location. */
function byBaseName(text: string): readonly CardInfo[] {
  const [name = '', place] = text.split(/\||\s[-–—]\s/);
  return place === undefined ? [] : byName(name).filter(({ type }) => type === 'base');
}

/** With nothing written beside it. */
export function isPlainlyACard(text: string): boolean {
  return cardByCode(text) !== undefined || byName(text).length > 0;
}

/** Every card that a code or a name can mean. There are several if it lacks the subtitle that tells them apart. */
export function cardsMeant(text: string): readonly CardInfo[] {
  const coded = cardByCode(text);
  if (coded && !coded.token) return [coded];
  for (const find of [byName, byAnnotatedName, byBaseName]) {
    const found = find(text);
    if (found.length > 0) return coded && text.trim() === coded.id ? [coded] : found;
  }
  return coded ? [coded] : [];
}
