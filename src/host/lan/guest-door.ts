import { RULES_VERSION as LEGION_RULES } from '../../games/legion/contract/setup.ts';
import { BOT_NAMES } from '../../games/unlimited/bot/bots.ts';
import { RULES_VERSION } from '../../games/unlimited/contract/version.ts';
import {
  PROTOCOL_VERSION,
  helloSchema,
  versionsSchema,
  type Hello,
  type Ticket,
} from '../../protocol/lan.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { CardPoolFile } from '../library/card-pools.ts';
import { plainText } from '../plain-text.ts';
import { Screen } from '../screen.ts';
import { Guesses, digest, isSameSecret } from '../web/guesses.ts';
import type { Limits } from '../web/limits.ts';
import type { Caller } from '../web/listener.ts';
import { bareCode } from './invitation.ts';

const SAME_VERSION = 'Install the same version of Holotable, or open the host’s address in a browser.';

/** What a join code leads to: a table or an event. A guest is known there by its `key`. */
export interface Venue {
  readonly code: string;
  readonly hostName: string;
  readonly playsLegion?: boolean;
  hasSeated(key: string): boolean;
  otherSpectators(key: string): number;
  /** False if no seat is free. `enter` follows. */
  takeSeat(key: string, name: string): boolean;
  enter(key: string, name: string, screen: Screen): void;
}

/** Lets a socket in to one venue if its first message is a good ticket. Until then it can do nothing else. */
export function guestDoor(
  venues: () => readonly Venue[],
  limits: Limits,
  pools: CardPoolFile,
): (caller: Caller) => void {
  const guesses = new Guesses(limits);

  function venueFor(ticket: Ticket, address: string): Venue {
    const venue = venues().find(({ code }) => isSameSecret(bareCode(ticket.code), code));
    // A token cannot be guessed, so its holder need not wait behind a neighbour's wrong codes.
    if (venue?.hasSeated(digest(ticket.token))) return venue;
    const barred = guesses.barred(address);
    if (barred) throw new Refusal(barred.cause, barred.text);
    if (venue) return venue;
    guesses.countWrong(address);
    if (ticket.returning) throw new Refusal('ended', 'The host has closed the table.');
    throw new Refusal(
      'code',
      'The host was reached, but the join code is wrong. It is on the host’s screen.',
    );
  }

  function findPlace(venue: Venue, key: string, name: string, { spectate, returning }: Ticket): void {
    if (spectate) {
      if (venue.otherSpectators(key) < limits.spectators) return;
      throw new Refusal('limit', `The table already has ${limits.spectators} spectators.`);
    }
    if (returning) throw new Refusal('seat', 'Your seat has been given up. Join again to take a free one.');
    if (!venue.takeSeat(key, name))
      throw new Refusal('seat', 'Every seat is taken. You can join as a spectator.');
  }

  function admit({ connection, address }: Caller, hello: unknown): void {
    const { ticket, legionRules } = helloIn(hello);
    const venue = venueFor(ticket, address);
    if (venue.playsLegion) requireLegionRules(legionRules);
    const key = digest(ticket.token);
    const name = plainText(ticket.name) || 'Guest';
    if (!venue.hasSeated(key)) findPlace(venue, key, name, ticket);
    const screen = new Screen(connection, pools);
    screen.send({ type: 'welcome', role: 'guest', bots: [...BOT_NAMES], atLanTable: true });
    venue.enter(key, name, screen);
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

function requireLegionRules(version: number | undefined): void {
  if (version === LEGION_RULES) return;
  const yours = version === undefined ? 'your Holotable cannot play it' : `you have rules ${version}`;
  throw new Refusal('version', `This table plays Legion by rules ${LEGION_RULES}; ${yours}. ${SAME_VERSION}`);
}

function helloIn(message: unknown): Hello {
  const versions = versionsSchema.safeParse(message).data;
  if (versions && (versions.protocol !== PROTOCOL_VERSION || versions.rules !== RULES_VERSION)) {
    throw new Refusal(
      'version',
      `The host has protocol ${PROTOCOL_VERSION} and rules ${RULES_VERSION}; you have protocol ` +
        `${versions.protocol} and rules ${versions.rules}. ${SAME_VERSION}`,
    );
  }
  const hello = helloSchema.safeParse(message);
  if (!hello.success) throw new Refusal('request', 'The first message must be a hello with a ticket.');
  return hello.data;
}
