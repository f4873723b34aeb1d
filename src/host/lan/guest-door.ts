import { BOT_NAMES } from '../../games/unlimited/bot/bots.ts';
import { RULES_VERSION } from '../../games/unlimited/contract/version.ts';
import { PROTOCOL_VERSION, helloSchema, versionsSchema, type Ticket } from '../../protocol/lan.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { CardPoolFile } from '../library/card-pools.ts';
import { Screen } from '../screen.ts';
import { Guesses, digest, isSameSecret } from '../web/guesses.ts';
import type { Limits } from '../web/limits.ts';
import type { Caller } from '../web/listener.ts';
import { bareCode } from './invitation.ts';
import type { Room } from './room.ts';
import { plainText, seatOf } from './seating.ts';

/** Lets a socket in to one room if its first message is a good ticket. Until then it can do nothing else. */
export function guestDoor(
  rooms: ReadonlySet<Room>,
  limits: Limits,
  pools: CardPoolFile,
): (caller: Caller) => void {
  const guesses = new Guesses(limits);

  function roomFor(ticket: Ticket, address: string): Room {
    const room = [...rooms].find(({ state }) => isSameSecret(bareCode(ticket.code), state.code));
    // A token cannot be guessed, so its holder need not wait behind a neighbour's wrong codes.
    if (room && seatOf(room.state, digest(ticket.token)) !== null) return room;
    const barred = guesses.barred(address);
    if (barred) throw new Refusal(barred.cause, barred.text);
    if (room) return room;
    guesses.countWrong(address);
    if (ticket.returning) throw new Refusal('ended', 'The host has closed the table.');
    throw new Refusal(
      'code',
      'The host was reached, but the join code is wrong. It is on the host’s screen.',
    );
  }

  function admit({ connection, address }: Caller, hello: unknown): void {
    const ticket = ticketIn(hello);
    const room = roomFor(ticket, address);
    const key = digest(ticket.token);
    const name = plainText(ticket.name) || 'Guest';
    room.reserve(key, name, ticket);
    const screen = new Screen(connection, pools);
    screen.send({ type: 'welcome', role: 'guest', bots: [...BOT_NAMES], atLanTable: true });
    room.enter(key, name, screen);
  }

  return (caller) => {
    const { connection } = caller;
    const text = `The guest did not say who it is within ${limits.helloMs / 1_000} s.`;
    const patience = setTimeout(() => connection.refuse({ cause: 'limit', text }), limits.helloMs);
    const onHello = (hello: unknown): void => {
      clearTimeout(patience);
      try {
        admit(caller, hello);
      } catch (error) {
        const fault = { cause: 'internal', text: 'The host could not seat you.' } as const;
        connection.refuse(error instanceof Refusal ? error.problem : fault);
      }
    };
    connection.receive(onHello, () => clearTimeout(patience));
  };
}

function ticketIn(message: unknown): Ticket {
  const versions = versionsSchema.safeParse(message).data;
  if (versions && (versions.protocol !== PROTOCOL_VERSION || versions.rules !== RULES_VERSION)) {
    throw new Refusal(
      'version',
      `The host has protocol ${PROTOCOL_VERSION} and rules ${RULES_VERSION}; you have protocol ` +
        `${versions.protocol} and rules ${versions.rules}. Install the same version of Holotable, ` +
        'or open the host’s address in a browser.',
    );
  }
  const hello = helloSchema.safeParse(message);
  if (!hello.success) throw new Refusal('request', 'The first message must be a hello with a ticket.');
  return hello.data.ticket;
}
