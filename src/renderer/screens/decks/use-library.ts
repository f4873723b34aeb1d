import type { Library, PoolsInUse } from '../../../protocol/decks.ts';
import { useAnswer, useListing, useNotice } from '../../session/use-answer.ts';

const NO_DECKS: Library = { decks: [], unreadable: [] };

/** Null until the host has answered. */
export const useLibrary = (): [Library | null, refresh: () => Promise<void>] =>
  useListing('listDecks', NO_DECKS);

/** The host's rotation and suspensions. Null until it has answered. */
export function usePools(): [inUse: PoolsInUse | null, refresh: () => Promise<void>] {
  const { value, problem, refresh } = useAnswer('cardPools', {});
  useNotice(problem);
  return [value, refresh];
}
