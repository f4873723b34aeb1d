import { useEffect, useState } from 'react';
import type { Format } from '../../../games/unlimited/decks/formats.ts';
import type { DeckSource } from '../../../protocol/games.ts';
import { useSession } from '../../session/context.ts';
import { problemOf } from '../../session/session.ts';

interface Verdict {
  readonly source: DeckSource;
  readonly format: Format | null;
  readonly problems: readonly string[];
}

/** What the host holds against a deck. Nothing, until it has answered. */
export function useDeckProblems(source: DeckSource, format: Format | null): readonly string[] {
  const session = useSession();
  const [verdict, setVerdict] = useState<Verdict>();
  useEffect(() => {
    session.request('checkDeck', { deck: source, ...(format && { format }) }).then(
      ({ problems }) => setVerdict({ source, format, problems }),
      (error: unknown) => setVerdict({ source, format, problems: [problemOf(error).text] }),
    );
  }, [session, source, format]);
  return verdict?.source === source && verdict.format === format ? verdict.problems : [];
}
