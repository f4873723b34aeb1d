import type { Format } from '../../../games/unlimited/decks/formats.ts';
import type { DeckSource } from '../../../protocol/games.ts';
import { useAnswer } from '../../session/use-answer.ts';

/** What the host holds against a deck. Nothing, until it has answered. */
export function useDeckProblems(deck: DeckSource, format: Format | null): readonly string[] {
  const { value, problem } = useAnswer('checkDeck', { deck, ...(format && { format }) });
  return problem ? [problem.text] : (value?.problems ?? []);
}
