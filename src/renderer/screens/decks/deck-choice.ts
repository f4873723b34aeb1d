import { ALL_BUILT_IN_DECKS, type BuiltInDeck } from '../../../games/unlimited/decks/built-in.ts';
import { draftOf, type AnyDeck } from '../../../games/unlimited/decks/deck.ts';
import type { LibraryDeck } from '../../../protocol/decks.ts';
import type { CheckedDeck, DeckSource } from '../../../protocol/games.ts';

const STARTERS = ['luke-sor', 'vader-sor'];

/** A deck to show, and how to name it to the host. */
export interface DeckChoice {
  readonly source: DeckSource;
  readonly deck: AnyDeck & { readonly name: string };
}

export function choiceOf(deck: BuiltInDeck): DeckChoice {
  return { source: { kind: 'builtIn', id: deck.id }, deck };
}

export function libraryChoice({ id, deck }: LibraryDeck): DeckChoice {
  return { source: { kind: 'library', id }, deck };
}

/** Tells apart the decks that can be listed. */
export function keyOf(source: DeckSource): string {
  return 'id' in source ? `${source.kind} ${source.id}` : source.kind;
}

/** The same for decks with the same leaders, base and cards, whatever their names, order and sideboards. */
export function listKey({ leaders, base, cards }: AnyDeck): string {
  return JSON.stringify([leaders, base, Object.entries(cards).sort()]);
}

/** The built-in deck that a source names, or else the starter deck that goes with the seat. */
export function builtInChoice(source: DeckSource | undefined, seat: number): DeckChoice {
  const named = ALL_BUILT_IN_DECKS.find(({ id }) => source?.kind === 'builtIn' && id === source.id);
  return choiceOf(named ?? ALL_BUILT_IN_DECKS.find(({ id }) => id === STARTERS[seat % STARTERS.length])!);
}

/** The deck that a seat in the lobby holds, or else the starter deck that goes with the seat. */
export function choiceFrom(deck: CheckedDeck | null, seat: number): DeckChoice {
  if (!deck) return builtInChoice(undefined, seat);
  if (deck.libraryId) return { source: { kind: 'library', id: deck.libraryId }, deck };
  const named = ALL_BUILT_IN_DECKS.find((each) => each.name === deck.name && listKey(each) === listKey(deck));
  return { source: named ? choiceOf(named).source : { kind: 'list', deck: draftOf(deck) }, deck };
}
