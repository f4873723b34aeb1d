import { useEffect, useState } from 'react';
import type { DeckSource } from '../../../protocol/games.ts';
import { useSession } from '../../session/context.ts';
import { builtInChoice, type DeckChoice } from './deck-choice.ts';

/** A seat's deck, starting from `given` or else the last one. If that cannot be read now, it is the starter deck. */
export function useRememberedDeck(
  last: DeckSource | undefined,
  seat: number,
  given?: DeckChoice,
): [DeckChoice, (choice: DeckChoice) => void] {
  const session = useSession();
  const [picked, pick] = useState(given);
  useEffect(() => {
    if (!last || last.kind === 'builtIn') return;
    session.request('checkDeck', { deck: last }).then(
      (deck) => pick((now) => now ?? { source: last, deck }),
      () => {},
    );
  }, [session, last]);
  const [builtIn] = useState(() => builtInChoice(last, seat));
  return [picked ?? builtIn, pick];
}
