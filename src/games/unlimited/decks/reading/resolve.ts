import { plainLine } from '../../../text.ts';
import { cardInfo } from '../../catalogue.ts';
import type { CardId, CardInfo } from '../../contract/basics.ts';
import { fullName, goesInDeck, knownSets, plainCode } from '../codes.ts';
import {
  DeckError,
  MAX_COPIES,
  MAX_ENTRIES,
  MAX_LEADERS,
  MAX_PLACEHOLDERS,
  MAX_PLACEHOLDER_TEXT,
} from '../deck.ts';
import { pileOf, type DeckDraft, type Pile, type Placeholder, type Section } from '../deck.ts';
import { cardsMeant } from '../names.ts';
import { nearestCards } from '../nearest.ts';
import { listed } from '../sentences.ts';
import { tooManyUnknown, type Entry } from './listing.ts';

const MAX_NEAREST = 5;
const MAX_NEAREST_NAMED = 3;
/** With no headings, the leaders and the base come within so many lines of the top. */
const TOP_LINES = 3;

/** A line that does not name exactly one card that can go where it stands. */
export interface Doubt extends Placeholder {
  readonly line: number | null;
  readonly why: 'unknown' | 'ambiguous' | 'misplaced';
  /** Names the line, what is written there and the nearest matches. */
  readonly message: string;
  /** The likeliest first. */
  readonly suggestions: readonly CardId[];
}

interface Candidates extends Entry {
  readonly cards: readonly CardInfo[];
}

export function sectionOf({ type }: CardInfo): Section {
  return type === 'leader' || type === 'base' ? type : 'deck';
}

function fitting(section: Section | null): (card: CardInfo) => boolean {
  if (section === 'deck' || section === 'sideboard') return goesInDeck;
  return (card) => !card.token && (section === null || card.type === section);
}

/** The cards that may be meant, the likeliest first. */
export function suggestionsFor({ text, section }: Pick<Entry, 'text' | 'section'>): CardId[] {
  const meant = cardsMeant(text).filter(fitting(section));
  return (meant.length > 0 ? meant : nearestCards(text, fitting(section), MAX_NEAREST)).map(({ id }) => id);
}

/** Gives each entry the section that its heading, its card's type or its place in the list tells. */
function placed(entries: readonly Candidates[]): Candidates[] {
  const isSurely =
    (slot: Section) =>
    ({ section, cards }: Candidates): boolean =>
      section === slot || (section === null && cards.length === 1 && sectionOf(cards[0]!) === slot);
  const filled = new Set((['leader', 'base'] as const).filter((slot) => entries.some(isSurely(slot))));
  const hasLeader = filled.has('leader');
  return entries.map((entry, index) => {
    const { section, cards, count } = entry;
    const sections = new Set(cards.map(sectionOf));
    const [only] = sections.size === 1 ? sections : [];
    // Some lists put everything under one heading, the leader and the base too.
    const isOpenSlot = (only === 'leader' || only === 'base') && !filled.has(only) && cards.length === 1;
    if (section !== null)
      return section === 'deck' && isOpenSlot && count === 1 ? { ...entry, section: only } : entry;
    if (only) return { ...entry, section: only };
    if (count > 1) return { ...entry, section: 'deck' };
    if (cards.length === 0) {
      const slot = index < TOP_LINES && (['leader', 'base'] as const).find((each) => !filled.has(each));
      if (slot) filled.add(slot);
      return { ...entry, section: slot || 'deck' };
    }
    if (index === 0 && !hasLeader) filled.add('leader');
    if (index === 0 && !hasLeader) return { ...entry, section: 'leader' };
    return index >= TOP_LINES && filled.has('leader') ? { ...entry, section: 'deck' } : entry;
  });
}

function doubtAbout(entry: Candidates, surplus: boolean): Doubt {
  const { text, count, line, cards, section } = entry;
  const meant = cards.filter(fitting(section));
  const suggestions = surplus
    ? []
    : suggestionsFor(cards.length === 1 ? { section, text: cards[0]!.name } : entry);
  const names = suggestions.map((id) => `"${fullName(cardInfo(id))}"`);
  const doubt = (why: Doubt['why'], sentence: string): Doubt => {
    const message = line === null ? sentence : `Line ${line}: ${sentence}`;
    return { text, count, line, section: section ?? 'deck', why, message, suggestions };
  };
  if (meant.length > 1) return doubt('ambiguous', `"${text}" could be ${listed(names, 'or')}.`);

  const nearest = names.length > 0 ? ` Did you mean ${listed(names.slice(0, MAX_NEAREST_NAMED), 'or')}?` : '';
  const [card] = surplus ? meant : cards;
  if (!card) {
    const set = text.includes('_') ? plainCode(text)?.split('_')[0] : undefined;
    const sets = set && !knownSets().includes(set) ? ` It has the cards of ${listed(knownSets())}.` : '';
    return doubt(
      'unknown',
      `Holotable does not know ${/^\w*_\w+$/.test(text) ? text : `"${text}"`}.${sets}${nearest}`,
    );
  }
  const subject = plainCode(text) ? `${text} (${fullName(card)})` : `"${text}"`;
  if (surplus) return doubt('misplaced', `${subject} is one ${section} too many.`);
  if (section === 'leader' || section === 'base')
    return doubt('misplaced', `${subject} is not a ${section}.${nearest}`);
  const kind = card.token ? 'token' : card.type;
  const pile = section === 'sideboard' ? 'sideboard' : 'draw deck';
  return doubt('misplaced', `${subject} is a ${kind}, and cannot be in the ${pile}.${nearest}`);
}

function checkedPile(entries: readonly (readonly [CardId, number])[]): Pile {
  const pile = pileOf(entries);
  if (Object.keys(pile).length > MAX_ENTRIES) {
    throw new DeckError(`A deck list may have at most ${MAX_ENTRIES} different cards.`);
  }
  for (const [id, copies] of Object.entries(pile)) requireFewCopies(fullName(cardInfo(id)), copies);
  return pile;
}

function requireFewCopies(name: string, copies: number): void {
  if (copies <= MAX_COPIES) return;
  throw new DeckError(`The list has ${copies} copies of ${name}, and may have at most ${MAX_COPIES}.`);
}

/** Finds the card of each entry. Whatever is in doubt stays in the deck as a placeholder. */
export function resolve(entries: readonly Entry[]): { deck: Omit<DeckDraft, 'name'>; doubts: Doubt[] } {
  const candidates = entries
    .filter(({ count }) => count > 0)
    .map((entry) => ({ ...entry, text: plainLine(entry.text, MAX_PLACEHOLDER_TEXT) || '?' }))
    .map((entry) => ({ ...entry, cards: cardsMeant(entry.text) }));
  const found: Record<Section, [CardId, number][]> = { leader: [], base: [], deck: [], sideboard: [] };
  const unsettled = new Map<string, { entry: Candidates; surplus: boolean }>();

  for (const [index, entry] of placed(candidates).entries()) {
    const { text, cards, section } = entry;
    const fits = cards.filter(fitting(section));
    // A sealed pool's sideboard holds its other leaders and bases.
    const meant = section === 'sideboard' && fits.length === 0 ? cards.filter(fitting(null)) : fits;
    const room = section === 'leader' ? MAX_LEADERS : section === 'base' ? 1 : Infinity;
    const card = meant.length === 1 ? meant[0] : undefined;
    if (card && section) {
      const isAnotherPrinting =
        room < Infinity &&
        candidates[index]!.section === null &&
        found[section].some(([id]) => id === card.id);
      if (isAnotherPrinting) continue;
      if (found[section].length < room) {
        found[section].push([card.id, entry.count]);
        continue;
      }
    }
    const key = `${section ?? 'deck'} ${text}`;
    const earlier = unsettled.get(key)?.entry;
    const count = room < Infinity ? 1 : entry.count + (earlier?.count ?? 0);
    requireFewCopies(text, count);
    unsettled.set(key, { entry: { ...(earlier ?? entry), count }, surplus: card !== undefined });
    if (unsettled.size > MAX_PLACEHOLDERS) throw tooManyUnknown();
  }

  const doubts = [...unsettled.values()].map(({ entry, surplus }) => doubtAbout(entry, surplus));
  const deck = {
    leaders: found.leader.map(([id]) => id),
    base: found.base[0]?.[0] ?? null,
    cards: checkedPile(found.deck),
    sideboard: checkedPile(found.sideboard),
    placeholders: doubts.map(({ text, count, section }) => ({ text, count, section })),
  };
  return { deck, doubts };
}
