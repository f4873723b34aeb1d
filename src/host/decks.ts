import { randomInt } from 'node:crypto';
import { BUILT_IN_DECKS } from '../games/unlimited/decks/built-in.ts';
import { deckProblems, requirePlayable } from '../games/unlimited/decks/check.ts';
import { DeckError, countCards, type NamedDeck } from '../games/unlimited/decks/deck.ts';
import { readSwudbDeck } from '../games/unlimited/decks/swudb.ts';
import type { CheckedDeck, DeckSource, DeckSummary } from '../protocol/games.ts';
import { Refusal } from '../protocol/messages.ts';

/** Refuses a deck that cannot be played at all. */
export function deckFrom(source: DeckSource): NamedDeck {
  try {
    const deck = source.kind === 'pasted' ? readSwudbDeck(source.text) : builtIn(source.id);
    requirePlayable(deck);
    return { ...summarize(deck), cards: deck.cards };
  } catch (error) {
    throw error instanceof DeckError ? new Refusal('deck', error.message) : error;
  }
}

export function randomDeck(): NamedDeck {
  return deckFrom({ kind: 'builtIn', id: BUILT_IN_DECKS[randomInt(BUILT_IN_DECKS.length)]!.id });
}

function builtIn(id: string): NamedDeck {
  const deck = BUILT_IN_DECKS.find((each) => each.id === id);
  if (!deck) throw new DeckError(`There is no built-in deck "${id}".`);
  return deck;
}

export function summarize({ name, leaders, base }: NamedDeck): DeckSummary {
  return { name, leaders: [...leaders], base };
}

export function checked(deck: NamedDeck): CheckedDeck {
  return {
    ...summarize(deck),
    cards: deck.cards,
    size: countCards(deck.cards),
    problems: deckProblems(deck),
  };
}
