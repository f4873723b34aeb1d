import type { DeckList } from '../../../games/unlimited/contract/basics.ts';
import { BUILT_IN_DECKS, type BuiltInDeck } from '../../../games/unlimited/decks/built-in.ts';
import type { DeckSource } from '../../../protocol/games.ts';

export type NamedDeck = DeckList & { readonly name: string; readonly problems?: readonly string[] };

/** A deck to show, and how to name it to the host. */
export interface DeckChoice {
  readonly source: DeckSource;
  readonly deck: NamedDeck;
}

export function choiceOf(deck: BuiltInDeck): DeckChoice {
  return { source: { kind: 'builtIn', id: deck.id }, deck };
}

/** The built-in deck that a source names, or else the starter deck that goes with the seat. */
export function builtInChoice(source: DeckSource | undefined, seat: number): DeckChoice {
  const named = BUILT_IN_DECKS.find(({ id }) => source?.kind === 'builtIn' && id === source.id);
  return choiceOf(named ?? BUILT_IN_DECKS[seat % BUILT_IN_DECKS.length]!);
}

/** The built-in deck that is shown under this name, or else the starter deck that goes with the seat. */
export function builtInNamed(name: string | undefined, seat: number): DeckChoice {
  const named = BUILT_IN_DECKS.find((deck) => deck.name === name);
  return named ? choiceOf(named) : builtInChoice(undefined, seat);
}
