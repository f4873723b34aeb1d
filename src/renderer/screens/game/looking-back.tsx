import type { ReactElement } from 'react';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { useNavigation } from '../navigation.ts';

interface LookingBackProps {
  readonly gameId: string;
  readonly seat: number | null;
  readonly canBeReviewed?: boolean;
}

/** "Replay" and "Review" for a game that has just ended, if this machine keeps it. */
export function LookingBack({ gameId, seat, canBeReviewed }: LookingBackProps): ReactElement | null {
  const { role } = useSession();
  const { go } = useNavigation();
  const room = useSessionState('room');
  const event = useSessionState('event');
  const isKept = event
    ? seat !== null && (!event.lan || event.invitation !== null)
    : room?.invitation !== null || seat !== null;
  if (role === 'guest' || !isKept) return null;
  return (
    <>
      {canBeReviewed && !event && (
        <Button icon="chart" onPress={() => go({ to: 'review', gameId })}>
          Review
        </Button>
      )}
      <Button icon="play" onPress={() => go({ to: 'replay', gameId })}>
        Replay
      </Button>
    </>
  );
}
