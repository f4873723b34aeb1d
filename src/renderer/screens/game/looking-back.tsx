import type { ReactElement } from 'react';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { useNavigation } from '../navigation.ts';

interface ReviewAndReplayProps {
  readonly gameId: string;
  readonly canBeReviewed?: boolean;
}

export function ReviewAndReplay({ gameId, canBeReviewed }: ReviewAndReplayProps): ReactElement {
  const { go } = useNavigation();
  return (
    <>
      {canBeReviewed && (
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

interface LookingBackProps extends ReviewAndReplayProps {
  readonly seat: number | null;
}

/** "Replay" and "Review" for a game that has just ended, if this machine keeps it. */
export function LookingBack({ gameId, seat, canBeReviewed }: LookingBackProps): ReactElement | null {
  const { role } = useSession();
  const room = useSessionState('room');
  const event = useSessionState('event');
  const at = useSessionState('tableMatch');
  // Until its match is over, a game of an event keeps its secrets, and only its host has it.
  const isSecret = event !== null && !(at && event.rounds[at.round - 1]?.[at.index]?.winners);
  const isKept = event
    ? seat !== null && (!isSecret || !event.lan || event.invitation !== null)
    : room?.invitation !== null || seat !== null;
  if (role === 'guest' || !isKept) return null;
  return <ReviewAndReplay gameId={gameId} canBeReviewed={canBeReviewed && !isSecret} />;
}
