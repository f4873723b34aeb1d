import type { REPLAY_REQUESTS } from '../../protocol/replays.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';

export function replayDesk(_parts: OwnerParts): Desk<keyof typeof REPLAY_REQUESTS> {
  return { handlersFor: () => ({}) };
}
