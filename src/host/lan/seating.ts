import type { Seat } from '../../games/game.ts';
import type { Battle } from '../../protocol/legion.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { AnyGame } from '../play/live-game.ts';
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
export function newLobby(hostName: string | null, legion?: Battle): RoomState {
  const first = hostName === null ? openChair() : { ...openChair(), key: OWNER_KEY, name: hostName };
  return {
    code: newCode(),
    hostName,
    edition: 'current',
    format: 'open',
    first: null,
    ...(legion && { legion }),
    chairs: [first, openChair()],
    gameId: null,
  };
}

/** For a saved game whose guests are no longer known: their seats go to whoever joins. */
export function roomAround({ id: gameId, players, header }: AnyGame): RoomState {
  const chairs = players.map((player, each) => ({
    ...openChair(),
    ...player,
    ...(player.bot !== null && header.players[each]!.bot === null && { standsIn: true }),
    key: each === header.seat ? OWNER_KEY : null,
  }));
  const room = { ...newLobby(null), chairs, gameId };
  if (header.game === 'legion') return { ...room, legion: { mode: header.mode, layout: header.layout } };
  const { edition, twinSuns, first } = header;
  return { ...room, edition, format: twinSuns ? 'twin-suns' : 'open', first };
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
