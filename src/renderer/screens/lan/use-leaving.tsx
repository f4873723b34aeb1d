import { useState, type ReactElement } from 'react';
import type { Room } from '../../../protocol/lan.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Confirm } from '../../ui/dialog.tsx';

interface Leaving {
  readonly label: string;
  /** Leaves at once, unless that would cost somebody a seat. */
  readonly start: () => void;
  /** The dialog to show in that case. */
  readonly question: ReactElement | null;
}

function costOfLeaving({ invitation, seat: own, seats, spectators, stage }: Room): string | null {
  if (invitation === null) {
    const isNeeded = stage === 'playing' && own !== null && !seats[own]?.eliminated;
    return isNeeded ? 'The game is not over, and you give up your seat.' : null;
  }
  const hasGuests =
    spectators.length > 0 || seats.some(({ kind }, seat) => kind === 'person' && seat !== own);
  if (!hasGuests) return null;
  return stage === 'playing'
    ? 'Your guests are sent away. The game stays saved, and you can host it again.'
    : 'Your guests are sent away.';
}

export function useLeaving(): Leaving {
  const session = useSession();
  const room = useSessionState('room');
  const event = useSessionState('event');
  const [asking, setAsking] = useState(false);
  if (event) return { label: 'Back to the event', start: () => session.stepAway(), question: null };
  const label = room === null ? 'Home' : room.invitation ? 'Close table' : 'Leave table';
  const cost = room && costOfLeaving(room);
  const leave = (): void => void session.leave();

  return {
    label,
    start: cost ? () => setAsking(true) : leave,
    question:
      asking && cost ? (
        <Confirm
          title={room.invitation ? 'Close the table?' : 'Leave the table?'}
          confirm={label}
          cancel="Stay"
          onConfirm={leave}
          onCancel={() => setAsking(false)}
        >
          {cost}
        </Confirm>
      ) : null,
  };
}
