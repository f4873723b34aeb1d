import type { Seat } from '../../games/game.ts';
import type { Pairing } from '../play/game-store.ts';
import type { Header } from '../saves/format.ts';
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
export function roomAround(gameId: string, { players, edition, first, seat }: Header): RoomState {
  const chairs = players.map((player, each) => ({
    ...openChair(),
    ...player,
    key: each === seat ? OWNER_KEY : null,
  }));
  return { code: newCode(), hostName: null, edition, format: 'open', first, chairs, gameId };
}

export function pairingOf(room: RoomState): Pairing {
  const players = room.chairs.map(({ name, bot, deck }) => ({ name, bot, deck: deck! }));
  return { players, edition: room.edition, first: room.first, lan: true, seat: seatOf(room, OWNER_KEY) };
}

/** Takes out line breaks, other control characters, and those that turn the text around them backwards. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ').trim();
}
