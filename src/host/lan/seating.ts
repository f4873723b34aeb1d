import type { Seat } from '../../games/game.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { Pairing } from '../play/game-store.ts';
import { playsTwinSuns } from '../play/line-up.ts';
import type { LiveGame } from '../play/live-game.ts';
import { newCode } from './invitation.ts';
import { OWNER_KEY, type Chair, type RoomState } from './room-file.ts';

export function openChair(): Chair {
  return { key: null, bot: null, name: '', deck: null, ready: false, wantsRematch: false };
}

export function isOpen({ key, bot }: Chair): boolean {
  return key === null && bot === null;
}

export function seatOf({ chairs }: RoomState, key: string): Seat | null {
  const seat = chairs.findIndex((chair) => chair.key === key);
  return seat < 0 ? null : seat;
}

/** With a name, the owner has the first seat. */
export function newLobby(hostName: string | null): RoomState {
  const first = hostName === null ? openChair() : { ...openChair(), key: OWNER_KEY, name: hostName };
  return {
    code: newCode(),
    hostName,
    edition: 'current',
    format: 'open',
    first: null,
    chairs: [first, openChair()],
    gameId: null,
  };
}

/** For a saved game whose guests are no longer known: their seats go to whoever joins. */
export function roomAround({ id: gameId, players, header }: LiveGame): RoomState {
  const { edition, twinSuns, first, seat } = header;
  const chairs = players.map((player, each) => ({
    ...openChair(),
    ...player,
    ...(player.bot !== null && header.players[each]!.bot === null && { standsIn: true }),
    key: each === seat ? OWNER_KEY : null,
  }));
  return {
    code: newCode(),
    hostName: null,
    edition,
    format: twinSuns ? 'twin-suns' : 'open',
    first,
    chairs,
    gameId,
  };
}

/** Adds open seats, or takes seats away from the end: open ones first, then those of bots. */
export function resized(chairs: readonly Chair[], seats: number): Chair[] {
  const kept = [...chairs];
  while (kept.length < seats) kept.push(openChair());
  while (kept.length > seats) {
    const spare = kept.findLast(isOpen) ?? kept.findLast(({ bot }) => bot !== null);
    if (!spare) throw new Refusal('request', `More than ${seats} people are seated. Free a seat first.`);
    kept.splice(kept.indexOf(spare), 1);
  }
  return kept;
}

export function pairingOf(room: RoomState): Pairing {
  const players = room.chairs.map(({ name, bot, deck }) => ({ name, bot, deck: deck! }));
  const twinSuns = playsTwinSuns(
    room.format,
    players.map(({ deck }) => deck),
  );
  return {
    players,
    edition: room.edition,
    twinSuns,
    first: room.first,
    lan: true,
    seat: seatOf(room, OWNER_KEY),
  };
}

/** Takes out line breaks, other control characters, and those that turn the text around them backwards. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ').trim();
}
