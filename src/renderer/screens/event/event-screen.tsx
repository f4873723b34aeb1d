import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import type { OwnView } from '../../../protocol/events.ts';
import type { HeardEvent } from '../../session/state.ts';
import { storedValue } from '../../session/storage.ts';
import { DeckEntry } from './deck-entry.tsx';
import { EventLobby } from './event-lobby.tsx';
import { DraftScreen } from './limited/draft-screen.tsx';
import { PackOpening } from './limited/pack-opening.tsx';
import { PoolBuilder } from './limited/pool-builder.tsx';
import { RoundsScreen } from './rounds/rounds-screen.tsx';
import { hasStandIn } from './entrants.ts';
import { WaitingRoom } from './waiting-room.tsx';
import { setOf } from './wording.ts';

/** The last event whose packs were opened in this browser. */
const unpacked = storedValue('unpacked', z.string());

/** An event away from its tables. Its stage decides what shows. */
export function EventScreen({ event }: { readonly event: HeardEvent }): ReactElement {
  const { stage, own, draft } = event;
  if (stage === 'lobby') return <EventLobby event={event} />;
  if (stage === 'playing' || stage === 'over') return <RoundsScreen event={event} />;
  if (!own || hasStandIn(event)) return <WaitingRoom event={event} />;
  if (draft) return <DraftScreen event={event} own={own} draft={draft} />;
  if (own.decks.length > 0) return <WaitingRoom event={event} />;
  return <Building event={event} own={own} />;
}

function Building({ event, own }: { readonly event: HeardEvent; readonly own: OwnView }): ReactElement {
  const { eventId, plan } = event;
  const set = setOf(plan);
  const [isOpening, setIsOpening] = useState(
    () => own.packs.length > 0 && own.unfinished === null && unpacked.read() !== eventId,
  );

  function finishOpening(): void {
    unpacked.write(eventId);
    setIsOpening(false);
  }

  if (!set) return <DeckEntry event={event} />;
  if (isOpening) return <PackOpening event={event} set={set} packs={own.packs} onDone={finishOpening} />;
  return <PoolBuilder event={event} own={own} set={set} />;
}
