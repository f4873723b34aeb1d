import { RULES_VERSION } from '../../games/unlimited/contract/version.ts';
import type { Bridge } from '../../protocol/bridge.ts';
import { ticketSchema, type Ticket } from '../../protocol/lan.ts';
import { SocketLink, newTicket, readPageAddress } from '../../protocol/socket-link.ts';
import { ownPlaceSchema } from './own-place.ts';
import { Session } from './session.ts';
import { ownPlaceIn } from './state.ts';
import { storedValue } from './storage.ts';

declare global {
  interface Window {
    holotable?: Bridge;
  }
}

const keptTicket = storedValue('ticket', ticketSchema);
const keptPlace = storedValue('place', ownPlaceSchema, 'tab');
const open = (): WebSocket => new WebSocket(readPageAddress(location.href).socketUrl);
const bareCode = (code: string): string => code.replace(/[\s-]/g, '').toUpperCase();

/** Connects in the way that suits this page: the desktop window's, the owner's browser's or a guest's. */
export function startSession(): Session {
  const bridge = window.holotable;
  const { owner, code } = readPageAddress(location.href);
  const session = bridge || owner ? ownersSession() : new Session('guest');
  if (bridge) {
    session.connect({ send: bridge.send, receive: (listener) => bridge.receive(listener), close() {} });
  } else if (owner) {
    session.connect(new SocketLink({ open }));
  } else {
    const kept = keptTicket.read();
    if (kept && (!code || bareCode(code) === bareCode(kept.code))) present(session, kept);
    forgetSpentTickets(session);
  }
  return session;
}

/** A reload comes back to the game or the event that was open. Any other way to the page leads home. */
function ownersSession(): Session {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const session = new Session('owner', arrival?.type === 'reload' ? keptPlace.read() : null);
  session.subscribe(() => keptPlace.write(ownPlaceIn(session.getState())));
  return session;
}

export function joinAsGuest(session: Session, code: string, name: string, spectate: boolean): void {
  const kept = keptTicket.read();
  const fresh = newTicket(code, name, spectate);
  const wasHere = kept && bareCode(kept.code) === bareCode(code) && kept.spectate === spectate;
  present(session, wasHere ? { ...fresh, token: kept.token } : fresh);
}

function present(session: Session, ticket: Ticket): void {
  const guest = { ticket, rules: RULES_VERSION, onAdmitted: keptTicket.write };
  session.connect(new SocketLink({ open, guest }));
}

/**
 * A ticket outlives `ended`: another tab may be using it, or the host may open the saved game again. It also outlives
 * leaving an event that is under way, where the seat is kept.
 */
function forgetSpentTickets(session: Session): void {
  let keepsSeat = false;
  session.subscribe(() => {
    const { link, sentAway, event } = session.getState();
    if (event) keepsSeat = event.own !== null && event.stage !== 'lobby' && event.stage !== 'over';
    else if (link === 'connecting') keepsSeat = false;
    const isSpent = sentAway === null ? !keepsSeat : sentAway.cause === 'seat';
    if (link === 'idle' && isSpent) keptTicket.write(null);
  });
}
