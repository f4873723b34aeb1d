import { BUILT_IN_DECKS, TWIN_SUNS_DECKS } from '../../games/unlimited/decks/built-in.ts';
import { FORMATS, type Format } from '../../games/unlimited/decks/formats.ts';
import { builtInChoice, choiceOf, type DeckChoice } from './decks/deck-choice.ts';

/** The deck that a seat has until one is picked for it. Each seat gets a different one. */
export function usualDeck(seat: number, format: Format | null): DeckChoice {
  if (format === 'twin-suns') return choiceOf(TWIN_SUNS_DECKS[seat % TWIN_SUNS_DECKS.length]!);
  return seat < 2 ? builtInChoice(undefined, seat) : choiceOf(BUILT_IN_DECKS[seat]!);
}

/** Whether a deck has as many leaders as the format wants. A casual table takes any. */
export const suitsFormat = (
  { leaders }: { readonly leaders: readonly string[] },
  format: Format | null,
): boolean => format === null || leaders.length === FORMATS[format].leaders;
