import { useEffect, useState } from 'react';
import type { DeckSource } from '../../../protocol/games.ts';
import { useSession } from '../../session/context.ts';
import { builtInChoice, type DeckChoice } from './deck-choice.ts';

/** A seat's deck, starting from the last one. A pasted deck is read again; if it fails, the starter deck stays. */
export function useRememberedDeck(
  last: DeckSource | undefined,
  seat: number,
): [DeckChoice, (choice: DeckChoice) => void] {
  const session = useSession();
  const [picked, pick] = useState<DeckChoice | null>(null);
  useEffect(() => {
    if (last?.kind !== 'pasted') return;
    session.request('checkDeck', { deck: last }).then(
      (deck) => pick((now) => now ?? { source: last, deck }),
      () => {},
    );
  }, [session, last]);
  return [picked ?? builtInChoice(last, seat), pick];
}
