import { allCards } from '../catalogue.ts';
import {
  KEYWORDS,
  type Arena,
  type Aspect,
  type CardInfo,
  type CardType,
  type Rarity,
} from '../contract/basics.ts';
import { cardProblem } from './check.ts';
import { cardByCode, fullName, knownSets, setsOf } from './codes.ts';
import type { AnyDeck } from './deck.ts';
import type { CardPools, Format } from './formats.ts';
import { cardsMeant, plainWords } from './names.ts';
import { nearestCards } from './nearest.ts';
import { TOP_COST, costIn } from './stats.ts';

const MAX_QUERY = 200;
const MAX_NEAREST = 8;

/** A card must meet every field that is given. Within a list, any one will do; an empty list asks nothing. */
export interface CardQuery {
  /** Words, each the start of one in the card's name, traits or text; a phrase in quotes; or a set code. */
  readonly text?: string;
  readonly aspects?: readonly (Aspect | 'neutral')[];
  readonly types?: readonly CardType[];
  readonly arenas?: readonly Arena[];
  /** Printed costs; 8 stands for 8 or more. */
  readonly costs?: readonly number[];
  readonly traits?: readonly string[];
  /** The card has the keyword, or can gain or give it. */
  readonly keywords?: readonly string[];
  /** Reprints count. */
  readonly sets?: readonly string[];
  readonly rarities?: readonly Rarity[];
  readonly legalIn?: { readonly format: Format; readonly pools: CardPools };
  readonly withoutPenaltyIn?: AnyDeck;
  /** By default, names that match come first, and cheaper cards before dearer. */
  readonly sort?: 'relevance' | 'cost' | 'name' | 'set';
}

interface Indexed {
  readonly card: CardInfo;
  /** Plain words, each after a space. */
  readonly name: string;
  readonly everything: string;
  readonly keywords: readonly string[];
  readonly sets: readonly string[];
  readonly placeInSets: number;
}

let index: readonly Indexed[] | undefined;

const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

function indexed(card: CardInfo, sets: readonly string[]): Indexed {
  const { lines, deployedLines, pilotLines, otherFace } = card;
  const back = otherFace ? [otherFace.name, ...otherFace.traits, ...otherFace.lines] : [];
  const text = [...lines, ...deployedLines, ...pilotLines, ...back].join('\n');
  const title = plainWords(fullName(card));
  // "xwing" and "r2d2" are found as well as "x wing" and "r2 d2".
  const name = ` ${title} | ${plainWords(fullName(card).replace(/[-/.]/g, ''))} `;
  const facts = plainWords([...card.traits, card.arena ?? '', card.type, ...card.aspects].join(' '));
  const capitalWords = new Set(text.match(/\b[A-Z][a-z]+/g)?.map((word) => word.toLowerCase()));
  return {
    card,
    name,
    everything: `${name}| ${facts} | ${plainWords(text)} `,
    keywords: KEYWORDS.filter((keyword) => capitalWords.has(keyword)),
    sets: setsOf(card),
    placeInSets: sets.indexOf(card.set) * 10_000 + Number(card.codes[0]?.split('_')[1] ?? 0),
  };
}

/** By cost, and then by name. */
function searchIndex(): readonly Indexed[] {
  const sets = knownSets();
  index ??= allCards()
    .filter(({ token }) => !token)
    .map((card) => indexed(card, sets))
    .sort((a, b) => (a.card.cost ?? 0) - (b.card.cost ?? 0) || compare(a.name, b.name));
  return index;
}

/** Does ahead of time what the first keystrokes would otherwise wait for. */
export function prepareSearch(): void {
  searchIndex();
  cardByCode('SOR_001');
  cardsMeant('');
  nearestCards('', () => false, 0);
}

/** The values that the filters can take. */
export function searchOptions(): { traits: string[]; keywords: string[]; sets: string[] } {
  const all = (values: (each: Indexed) => readonly string[]): string[] =>
    [...new Set(searchIndex().flatMap(values))].sort();
  return {
    traits: all(({ card }) => card.traits),
    keywords: all(({ keywords }) => keywords),
    sets: knownSets(),
  };
}

function meets<Value>(wanted: readonly Value[] | undefined, held: readonly (Value | null)[]): boolean {
  return !wanted?.length || wanted.some((value) => held.includes(value));
}

function passesFilters({ card, keywords, sets }: Indexed, query: CardQuery): boolean {
  const { legalIn, withoutPenaltyIn } = query;
  const isPlayed = card.type !== 'leader' && card.type !== 'base';
  return (
    meets(query.types, [card.type]) &&
    meets(query.aspects, card.aspects.length > 0 ? card.aspects : ['neutral']) &&
    meets(query.arenas, [card.arena]) &&
    meets(query.costs, [card.cost === null ? null : Math.min(card.cost, TOP_COST)]) &&
    meets(query.traits, card.traits) &&
    meets(query.keywords, keywords) &&
    meets(query.sets, sets) &&
    meets(query.rarities, [card.rarity]) &&
    (!legalIn || cardProblem(card, legalIn.format, legalIn.pools) === null) &&
    (!withoutPenaltyIn || !isPlayed || costIn(withoutPenaltyIn, card).penalty === 0)
  );
}

/** The best matches first. A misspelt name that matches nothing finds the nearest names. */
function matching(among: readonly Indexed[], text: string): Indexed[] {
  const parts = text.split(/["“”]/).map(plainWords);
  const terms = parts
    .flatMap((part, at) => (at % 2 === 1 ? [part] : part.split(' ')))
    .filter(Boolean)
    .map((term) => ` ${term}`);
  if (terms.length === 0) return [...among];
  const phrase = terms.join('');
  const coded = cardByCode(text);
  const tiers: Indexed[][] = [[], [], [], []];
  for (const each of among) {
    const { card, name, everything } = each;
    if (card === coded || name.startsWith(phrase)) tiers[0]!.push(each);
    else if (!terms.every((term) => everything.includes(term))) continue;
    else if (terms.every((term) => name.includes(term))) tiers[1]!.push(each);
    else tiers[everything.includes(phrase) ? 2 : 3]!.push(each);
  }
  if (coded || tiers.some((tier) => tier.length > 0)) return tiers.flat();
  const byCard = new Map(among.map((each) => [each.card, each]));
  return nearestCards(text, (card) => byCard.has(card), MAX_NEAREST).map((card) => byCard.get(card)!);
}

const ORDERS: Readonly<Record<NonNullable<CardQuery['sort']>, (a: Indexed, b: Indexed) => number>> = {
  relevance: () => 0,
  cost: (a, b) => (a.card.cost ?? 0) - (b.card.cost ?? 0) || compare(a.name, b.name),
  name: (a, b) => compare(a.name, b.name),
  set: (a, b) => a.placeInSets - b.placeInSets,
};

/** Tokens are never among the results. */
export function searchCards(query: CardQuery): CardInfo[] {
  const filtered = searchIndex().filter((each) => passesFilters(each, query));
  return matching(filtered, (query.text ?? '').slice(0, MAX_QUERY))
    .sort(ORDERS[query.sort ?? 'relevance'])
    .map(({ card }) => card);
}
