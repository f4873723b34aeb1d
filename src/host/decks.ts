import { randomInt } from 'node:crypto';
import { plainLine } from '../games/text.ts';
import type { Edition } from '../games/unlimited/contract/basics.ts';
import { ALL_BUILT_IN_DECKS } from '../games/unlimited/decks/built-in.ts';
import { deckProblems, requirePlayable, whyUnplayable } from '../games/unlimited/decks/check.ts';
import { DeckError, MAX_DECK_NAME, countCards, draftOf } from '../games/unlimited/decks/deck.ts';
import type { AnyDeck, NamedDeck, Pile } from '../games/unlimited/decks/deck.ts';
import { upToDate } from '../games/unlimited/decks/edit.ts';
import { FORMATS, type CardPools, type Format } from '../games/unlimited/decks/formats.ts';
import { importDeck, wholeDeck } from '../games/unlimited/decks/import.ts';
import type { CheckedDeck, DeckSource, DeckSummary } from '../protocol/games.ts';
import { Refusal } from '../protocol/messages.ts';
import type { DeckLibrary } from './library/deck-library.ts';

const MAX_PROBLEMS_NAMED = 5;

/** A deck that can be played. The sideboard only counts towards its legality. */
export interface ChosenDeck extends NamedDeck {
  readonly sideboard?: Pile;
  readonly libraryId?: string;
}

/** What a table asks of its decks. With no format, it is casual. */
export interface DeckRules {
  readonly edition: Edition;
  readonly format?: Format | null;
}

/** Refuses a deck that cannot be played at all. A guest has no `library`. */
export function deckFrom(source: DeckSource, library?: DeckLibrary): ChosenDeck {
  try {
    const deck = draftOf(listIn(source, library));
    requirePlayable(deck);
    const { leaders, base, cards, sideboard } = deck;
    const name = plainLine(deck.name, MAX_DECK_NAME) || 'Deck';
    const origin = source.kind === 'library' ? { libraryId: source.id } : {};
    return { name, leaders, base: base!, cards, sideboard, ...origin };
  } catch (error) {
    throw error instanceof DeckError ? new Refusal('deck', error.message) : error;
  }
}

function listIn(source: DeckSource, library: DeckLibrary | undefined): AnyDeck {
  if (source.kind === 'pasted') return wholeDeck(importDeck(source.text));
  if (source.kind === 'list') return upToDate(source.deck);
  if (source.kind === 'library') {
    if (!library) throw new Refusal('forbidden', 'Guests may not use the host’s library.');
    return library.get(source.id).deck;
  }
  const deck = ALL_BUILT_IN_DECKS.find(({ id }) => id === source.id);
  if (!deck) throw new DeckError(`There is no built-in deck "${source.id}".`);
  return deck;
}

/**
 * One of the built-in decks that the table takes, for choice none of the `others` at it. At a casual table it has as
 * many leaders as the first of those.
 */
export function randomDeck(
  rules: DeckRules,
  pools: CardPools,
  others: readonly NamedDeck[] = [],
): ChosenDeck {
  const leaders = rules.format ? FORMATS[rules.format].leaders : (others[0]?.leaders.length ?? 1);
  const legal = ALL_BUILT_IN_DECKS.filter(
    (deck) => deck.leaders.length === leaders && problemsAt(deck, rules, pools).length === 0,
  );
  if (legal.length === 0) throw new Refusal('deck', 'No built-in deck is legal under these rules.');
  const unused = legal.filter(({ name }) => !others.some((other) => other.name === name));
  const decks = unused.length > 0 ? unused : legal;
  return deckFrom({ kind: 'builtIn', id: decks[randomInt(decks.length)]!.id });
}

function problemsAt(deck: AnyDeck, { edition, format }: DeckRules, pools: CardPools): string[] {
  const barred = whyUnplayable(deck, edition);
  return [
    ...(barred === null ? [] : [barred]),
    ...(format ? deckProblems(deck, format, pools, { brief: true, edition }) : []),
  ];
}

/** `whose` goes before the cause, where it may not be plain which deck is meant. */
export function requireAllowed(deck: ChosenDeck, rules: DeckRules, pools: CardPools, whose = ''): void {
  refuseFor(problemsAt(deck, rules, pools), whose);
}

/** For games that are never Twin Suns. */
export function requireOneLeader(deck: ChosenDeck, edition?: Edition, whose = ''): void {
  const barred = whyUnplayable(deck, edition, 1);
  if (barred !== null) refuseFor([barred], whose);
}

/** Refuses a deck if it has any problems, and names the first few. */
export function refuseFor(problems: readonly string[], whose = ''): void {
  if (problems.length === 0) return;
  const more = problems.length - MAX_PROBLEMS_NAMED;
  const named =
    more > 1 ? [...problems.slice(0, MAX_PROBLEMS_NAMED), `There are ${more} more problems.`] : problems;
  throw new Refusal('deck', `${whose && `${whose}: `}${named.join(' ')}`);
}

export function summarize({ name, leaders, base, libraryId }: ChosenDeck): DeckSummary {
  return { name, leaders: [...leaders], base, ...(libraryId === undefined ? {} : { libraryId }) };
}

/** What a save keeps of a deck. Opponents are given the save, so the sideboard is left out. */
export function asPlayed(deck: ChosenDeck): ChosenDeck {
  return { ...summarize(deck), cards: deck.cards };
}

export function checked(deck: ChosenDeck, rules: DeckRules, pools: CardPools): CheckedDeck {
  const problems = problemsAt(deck, rules, pools);
  return { ...summarize(deck), cards: deck.cards, size: countCards(deck.cards), problems };
}
