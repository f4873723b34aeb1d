import { cardInfo } from '../catalogue.ts';
import type { CardId, CardInfo, Edition } from '../contract/basics.ts';
import { fullName, goesInDeck, setsOf } from './codes.ts';
import {
  DeckError,
  countCards,
  draftOf,
  pileOf,
  type AnyDeck,
  type DeckDraft,
  type Section,
} from './deck.ts';
import { FORMATS, SETS_OF_2_0, type CardPool, type CardPools, type Format } from './formats.ts';
import { cardsMeant } from './names.ts';
import { dateInWords, listed } from './sentences.ts';
import { OPENING_HAND, leadersAndBase } from './standing-rules.ts';

const MAX_CARDS = 500;
const MAX_NAMED = 3;
const TWIN_SUNS_CARDS_IN_2_0 = 50;
const ALIGNMENTS = ['heroism', 'villainy'] as const;

const POOL_OF_2_0: CardPool = { sets: [...SETS_OF_2_0], suspended: [] };

const suspensions = new WeakMap<CardPool, ReadonlyMap<CardInfo, string | undefined>>();

/** Each suspended card, with the day since when. */
function suspendedIn(pool: CardPool): ReadonlyMap<CardInfo, string | undefined> {
  if (!suspensions.has(pool)) {
    const cards = pool.suspended.flatMap(({ card, since }) =>
      cardsMeant(card).map((each) => [each, since] as const),
    );
    suspensions.set(pool, new Map(cards));
  }
  return suspensions.get(pool)!;
}

function poolOf(format: Format, pools: CardPools | undefined): CardPool | undefined {
  if (format === 'open' || format === 'limited') return undefined;
  if (format === 'premier-2.0') return POOL_OF_2_0;
  if (!pools) throw new Error(`${FORMATS[format].title} cannot be judged without its card pool.`);
  return pools[format];
}

const isPrintedIn = (card: CardInfo, sets: readonly string[]): boolean =>
  setsOf(card).some((set) => sets.includes(set));

/** Why the format does not take the card, as a sentence; null if it does. */
export function cardProblem(card: CardInfo, format: Format, pools?: CardPools): string | null {
  const pool = poolOf(format, pools);
  if (!pool) return null;
  const { title } = FORMATS[format];
  if (pool.sets && !isPrintedIn(card, pool.sets)) {
    const why =
      format === 'premier-2.0'
        ? `, which has only ${listed(SETS_OF_2_0)}`
        : ': no set in the format prints it';
    return `${fullName(card)} (${setsOf(card)[0]}) is not legal in ${title}${why}.`;
  }
  if (!suspendedIn(pool).has(card)) return null;
  const since = suspendedIn(pool).get(card);
  return `${fullName(card)} is suspended in ${title}${since ? `, since ${dateInWords(since)}` : ''}.`;
}

/** In the draw deck and the sideboard together. A card's own text goes before the format's rule. */
export function copyLimit(card: CardInfo, format: Format): number {
  return Math.max(card.copyLimit ?? 0, FORMATS[format].maxCopies);
}

function minCardsIn(format: Format, edition: Edition = 'current'): number {
  return format === 'twin-suns' && edition === '2.0' ? TWIN_SUNS_CARDS_IN_2_0 : FORMATS[format].minCards;
}

export function minimumSize({ base }: AnyDeck, format: Format, edition?: Edition): number {
  return minCardsIn(format, edition) + (base === null ? 0 : cardInfo(base).deckSizeChange);
}

function heldIn({ placeholders }: DeckDraft, section: Section): number {
  return placeholders.reduce((sum, each) => sum + (each.section === section ? each.count : 0), 0);
}

const sameLeaders = (id: CardId): string =>
  `The two leaders must differ, and both are ${fullName(cardInfo(id))}.`;

function leaderProblems(deck: DeckDraft, format: Format, edition: Edition): string[] {
  const wanted = FORMATS[format].leaders;
  const count = deck.leaders.length + heldIn(deck, 'leader');
  if (count !== wanted) {
    const has = count === 0 ? 'no leader' : count === 1 ? '1 leader' : `${count} leaders`;
    return [`The deck has ${has}, and must have ${wanted}.`];
  }
  if (deck.leaders.length < 2) return [];
  const leaders = deck.leaders.map(cardInfo);
  if (leaders[0] === leaders[1]) return [sameLeaders(deck.leaders[0]!)];
  const names = listed(leaders.map(({ name }) => name));
  const showing = ALIGNMENTS.map((side) => leaders.filter(({ aspects }) => aspects.includes(side)).length);
  if (!showing.includes(0)) return [`The leaders may not show both Heroism and Villainy, as ${names} do.`];
  return edition === '2.0' && !showing.includes(leaders.length)
    ? [`The leaders must share Heroism or Villainy, and ${names} do not.`]
    : [];
}

function sizeProblems(deck: DeckDraft, format: Format, edition: Edition): string[] {
  const problems: string[] = [];
  const { maxSideboard } = FORMATS[format];
  const size = countCards(deck.cards) + heldIn(deck, 'deck');
  const least = minimumSize(deck, format, edition);
  const because = least === minCardsIn(format, edition) ? '' : ` with ${cardInfo(deck.base!).name}`;
  if (size < least) problems.push(`The deck needs at least ${least} cards${because}, and has ${size}.`);
  if (maxSideboard === null) return problems;
  const aside = countCards(deck.sideboard) + heldIn(deck, 'sideboard');
  if (aside > maxSideboard) problems.push(`The sideboard has ${aside} cards, and may have ${maxSideboard}.`);
  const strays = Object.keys(deck.sideboard)
    .map(cardInfo)
    .filter((card) => !goesInDeck(card));
  return [
    ...problems,
    ...strays.map((card) => `${fullName(card)} is a ${card.type}, and cannot be in the sideboard.`),
  ];
}

function poolProblems(
  cards: readonly CardInfo[],
  format: Format,
  pools: CardPools | undefined,
  brief: boolean,
): string[] {
  const each = (some: readonly CardInfo[]): string[] =>
    some.flatMap((card) => cardProblem(card, format, pools) ?? []);
  const sets = poolOf(format, pools)?.sets;
  const outside = sets ? cards.filter((card) => !isPrintedIn(card, sets)) : [];
  if (!brief || outside.length <= MAX_NAMED) return each(cards);
  return [
    `${outside.length} of its cards are in no set of ${FORMATS[format].title}: ${someOf(outside.map(({ name }) => name))}.`,
    ...each(cards.filter((card) => !outside.includes(card))),
  ];
}

/**
 * The deck-building rules that the deck breaks, as sentences. Formats with a dated card pool need `pools`. With
 * `brief`, many cards from outside the format's sets share one sentence. The `edition` matters to Twin Suns alone.
 */
export function deckProblems(
  given: AnyDeck,
  format: Format = 'open',
  pools?: CardPools,
  { brief = false, edition = 'current' }: { brief?: boolean; edition?: Edition } = {},
): string[] {
  const deck = draftOf(given);
  const sideboard = FORMATS[format].maxSideboard === null ? {} : deck.sideboard;
  const copies = pileOf([...Object.entries(deck.cards), ...Object.entries(sideboard)]);
  const tooMany = Object.entries(copies).flatMap(([id, count]) => {
    const limit = copyLimit(cardInfo(id), format);
    const where = id in sideboard ? ', counting the sideboard' : '';
    return count > limit
      ? [`The deck has ${count} copies of ${fullName(cardInfo(id))}${where}, and may have ${limit}.`]
      : [];
  });
  const cards = [...new Set([...leadersAndBase(deck), ...Object.keys(copies)])];
  return [
    ...leaderProblems(deck, format, edition),
    ...(deck.base === null && heldIn(deck, 'base') === 0 ? ['The deck has no base.'] : []),
    ...sizeProblems(deck, format, edition),
    ...tooMany,
    ...poolProblems(cards.map(cardInfo), format, pools, brief),
    ...deck.placeholders.map(
      ({ text, section }) =>
        `Holotable does not know ${text}${section === 'sideboard' ? ', in the sideboard' : ''}.`,
    ),
  ];
}

function someOf(names: readonly string[]): string {
  const more = names.length - MAX_NAMED;
  return listed(more > 1 ? [...names.slice(0, MAX_NAMED), `${more} more`] : names);
}

/**
 * Why no game can start with the deck, legal or not; null if one can. `wanted` is how many leaders the game takes:
 * 1, or 2 in Twin Suns. Without it, either will do.
 */
export function whyUnplayable(given: AnyDeck, edition: Edition = 'current', wanted?: number): string | null {
  const { leaders, base, cards, placeholders } = draftOf(given);
  const unknown = placeholders.filter(({ section }) => section !== 'sideboard').map(({ text }) => text);
  if (unknown.length > 0) return `The deck cannot be played with placeholders in it: ${someOf(unknown)}.`;
  if (leaders.length === 0) return 'The deck has no leader.';
  if (wanted !== undefined && leaders.length !== wanted) {
    return wanted === 1
      ? 'The deck has two leaders, which is for Twin Suns; this game takes one leader.'
      : 'The deck has one leader, and Twin Suns takes two.';
  }
  if (leaders[0] === leaders[1]) return sameLeaders(leaders[0]!);
  if (base === null) return 'The deck has no base.';
  const size = countCards(cards);
  if (size < OPENING_HAND || size > MAX_CARDS) {
    return `A deck needs ${OPENING_HAND} to ${MAX_CARDS} cards to be played; this has ${size}.`;
  }
  if (edition !== '2.0') return null;
  const later = [...leaders, base, ...Object.keys(cards)]
    .map(cardInfo)
    .filter((card) => !isPrintedIn(card, SETS_OF_2_0));
  if (later.length === 0) return null;
  return (
    `The 2.0 rules are only for ${listed(SETS_OF_2_0)} cards, and the deck has later ones: ` +
    `${someOf(later.map((card) => `${fullName(card)} (${card.set})`))}. Play it under the current rules.`
  );
}

/** Throws `DeckError` unless a game can start with the deck, legal or not. */
export function requirePlayable(deck: AnyDeck, edition?: Edition, leaders?: number): void {
  const why = whyUnplayable(deck, edition, leaders);
  if (why !== null) throw new DeckError(why);
}

/** The format that a list was most likely built for. */
export function likelyFormat(deck: AnyDeck, pools: CardPools): Format {
  const draft = draftOf(deck);
  if (draft.leaders.length + heldIn(draft, 'leader') > 1) return 'twin-suns';
  const size = countCards(draft.cards) + heldIn(draft, 'deck');
  if (size >= minimumSize(deck, 'limited') && size < minimumSize(deck, 'open') - 5) return 'limited';
  const faults = (format: Format): number => deckProblems(deck, format, pools).length;
  return (['premier', 'eternal'] as const).find((format) => faults(format) === faults('open')) ?? 'open';
}
