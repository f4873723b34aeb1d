import type { Seat } from '../../games/game.ts';
import type { Room as RoomView } from '../../protocol/lan.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { Member } from './member.ts';
import { OWNER_KEY, type Chair } from './room-file.ts';
import type { Room } from './room.ts';
import { seatOf } from './seating.ts';

// Who may ask what of a room, and when. A member's seat comes from its connection, never from what it sends.

const ONLY_IN: Readonly<Record<RoomView['stage'], string>> = {
  lobby: 'That can be done only in the lobby.',
  playing: 'That can be done only during a game.',
  over: 'That can be done only once the game is over.',
};

export function requireStage(room: Room, stage: RoomView['stage']): void {
  if (room.stage !== stage) throw new Refusal('request', ONLY_IN[stage]);
}

export function requireArranger(room: Room, member: Member): void {
  if (!room.arranges(member)) throw new Refusal('forbidden', 'Only the table’s host may do that.');
}

export function ownSeat(room: Room, member: Member): Seat {
  const seat = seatOf(room.state, member.key);
  if (seat === null) throw new Refusal('forbidden', 'Spectators only watch.');
  return seat;
}

export function chairAt(room: Room, seat: Seat): Chair {
  const chair = room.state.chairs[seat];
  if (!chair) throw new Refusal('request', `This table has no seat ${seat + 1}.`);
  return chair;
}

/** A chair that the member may give to someone else. */
export function chairToGive(room: Room, member: Member, seat: Seat): Chair {
  requireArranger(room, member);
  const chair = chairAt(room, seat);
  // A guest who could send its opponent away could take that seat, and see its hand.
  if (member.key !== OWNER_KEY && chair.key !== null)
    throw new Refusal('forbidden', 'Only the host’s own screen may take a seat from a person.');
  return chair;
}

/** Makes handlers of requests that change the room, which is then published. */
export function publishingFor(
  room: Room,
  member: Member,
): <Given>(handle: (room: Room, member: Member, params: Given) => void) => (params: Given) => void {
  return (handle) => (params) => {
    handle(room, member, params);
    room.publish();
  };
}
