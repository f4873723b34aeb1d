import type { SavedEvents } from '../../../protocol/events.ts';
import { useListing } from '../../session/use-answer.ts';

const NO_EVENTS: SavedEvents = { events: [], unreadable: [] };

/** Null until the host has answered. */
export const useSavedEvents = (): [SavedEvents | null, refresh: () => Promise<void>] =>
  useListing('listEvents', NO_EVENTS);
