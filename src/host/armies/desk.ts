import type { ARMY_REQUESTS } from '../../protocol/armies.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';

export function armyDesk(_parts: OwnerParts): Desk<keyof typeof ARMY_REQUESTS> {
  return { handlersFor: () => ({}) };
}
