import type { COACH_REQUESTS } from '../../protocol/coach.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';

export function coachDesk(_parts: OwnerParts): Desk<keyof typeof COACH_REQUESTS> {
  return { handlersFor: () => ({}) };
}
