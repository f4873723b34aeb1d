import { useState, type ReactElement } from 'react';
import type { Room } from '../../../protocol/lan.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { useWayBack } from '../navigation.ts';

export interface Leaving {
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
  if (stage !== 'playing') return 'Your guests are sent away.';
  return own !== null && seats[own]?.eliminated
    ? 'You are out, but the game is played on your machine: leaving stops it for the others and sends them away. It stays saved, and you can host it again.'
    : 'Your guests are sent away. The game stays saved, and you can host it again.';
}

export function useLeaving(): Leaving {
  const session = useSession();
  const room = useSessionState('room');
  const event = useSessionState('event');
  const leaving = useLeavingOf('table', room, room && costOfLeaving(room));
  return event ? { label: 'Back to the event', start: () => session.stepAway(), question: null } : leaving;
}

/** `shared` is null for a place that is not on the LAN. With a `cost`, the player is asked first. */
export function useLeavingOf(
  place: 'table' | 'event',
  shared: Pick<Room, 'invitation'> | null,
  cost: string | null,
): Leaving {
  const session = useSession();
  const [asking, setAsking] = useState(false);
  const verb = shared?.invitation ? 'Close' : 'Leave';
  const wayBack = useWayBack();
  const label = shared ? `${verb} ${place}` : wayBack === 'Home' ? wayBack : `Back to ${wayBack}`;
  const leave = (): void => void session.leave();

  return {
    label,
    start: cost ? () => setAsking(true) : leave,
    question:
      asking && cost ? (
        <Confirm
          title={`${verb} the ${place}?`}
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
