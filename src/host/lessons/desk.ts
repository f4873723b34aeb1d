import type { LESSON_REQUESTS } from '../../protocol/lessons.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';

export function lessonDesk(_parts: OwnerParts): Desk<keyof typeof LESSON_REQUESTS> {
  return { handlersFor: () => ({}) };
}
