import type { EventView } from '../../../protocol/events.ts';
import { useLeavingOf, type Leaving } from '../lan/use-leaving.tsx';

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
  return useLeavingOf('event', event.lan ? event : null, costOfLeaving(event));
}
