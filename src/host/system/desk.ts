import type { SYSTEM_REQUESTS } from '../../protocol/system.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';

export function systemDesk(_parts: OwnerParts): Desk<keyof typeof SYSTEM_REQUESTS> {
  return { handlersFor: () => ({}) };
}
