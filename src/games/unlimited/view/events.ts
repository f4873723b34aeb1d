import type { Viewer } from '../../game.ts';
import type { EventRecord, GameEvent } from '../contract/events.ts';
import { eyesOf, saw } from './eyes.ts';

function seenAs({ event, seenBy, seenBefore }: EventRecord, eyes: number): GameEvent[] {
  const after = saw(eyes, seenBy);
  if (event.type === 'looked') return [after ? event : { ...event, cards: [] }];
  if (event.type !== 'moved') return [event];
  const before = saw(eyes, seenBefore);
  if (event.how === 'renamed' && !before) return [];
  return [
    {
      ...event,
      card: before || after ? event.card : null,
      from: before ? event.from : { ...event.from, handle: null },
      to: after ? event.to : { ...event.to, handle: null },
    },
  ];
}

export const viewEvents = (records: readonly EventRecord[], viewer: Viewer): GameEvent[] =>
  records.flatMap((record) => seenAs(record, eyesOf(viewer)));
