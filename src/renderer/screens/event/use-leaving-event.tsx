import { useState, type ReactElement } from 'react';
import type { EventView } from '../../../protocol/events.ts';
import { useSession } from '../../session/context.ts';
import { Confirm } from '../../ui/dialog.tsx';

interface Leaving {
  readonly label: string;
  /** Leaves at once, unless somebody would lose by it. */
  readonly go: () => void;
  readonly question: ReactElement | null;
}

function costOfLeaving({ lan, invitation, stage, own, entrants, spectators }: EventView): string | null {
  if (!lan) return null;
  if (!invitation) {
    const isNeeded = own !== null && stage !== 'over' && stage !== 'lobby';
    return isNeeded
      ? 'The others wait for you, until you join again or the host gives your seat away.'
      : null;
  }
  const hasGuests =
    spectators.length > 0 ||
    entrants.some(({ kind, connected }, index) => kind === 'person' && connected && index !== own?.entrant);
  if (!hasGuests) return null;
  return `Your guests are sent away.${stage === 'over' || stage === 'lobby' ? '' : ' The event stays saved, and you can host it again.'}`;
}

export function useLeavingEvent(event: EventView): Leaving {
  const session = useSession();
  const [asking, setAsking] = useState(false);
  const label = !event.lan ? 'Home' : event.invitation ? 'Close event' : 'Leave event';
  const cost = costOfLeaving(event);
  const leave = (): void => void session.leave();

  return {
    label,
    go: cost ? () => setAsking(true) : leave,
    question:
      asking && cost ? (
        <Confirm
          title={event.invitation ? 'Close the event?' : 'Leave the event?'}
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
