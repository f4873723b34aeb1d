import type { Seat } from '../../games/game.ts';
import { Refusal, type Params, type Result } from '../../protocol/messages.ts';
import { playRequests } from '../play/feed.ts';
import { recordOf } from '../saves/record.ts';
import type { TableHandlers } from '../screen.ts';
import type { Member } from './member.ts';
import {
  chairAt,
  chairToGive,
  ownSeat,
  publishingFor,
  requireArranger,
  requireStage,
} from './room-checks.ts';
import { OWNER_KEY } from './room-file.ts';
import type { Room } from './room.ts';
import { isOpen, seatOf } from './seating.ts';

/** What one member may ask of a room. */
export function requestsIn(room: Room, member: Member): TableHandlers {
  const publishing = publishingFor(room, member);
  return {
    ...room.lobby.requestsOf(member),
    ...playRequests(() => member.feed),
    concede: ({ gameId }) => member.feed.game.concede(member.feed.seatIn(gameId)),
    undo: publishing(askToUndo),
    answerUndo: publishing(answerUndo),
    rematch: publishing(rematch),
    backToLobby: publishing(backToLobby),
    setReady: publishing(setReady),
    handToBot: publishing(handToBot),
    chat: ({ text }) => room.chat.say(member.name, seatOf(room.state, member.key), text),
    record: (params) => record(room, member, params),
  };
}

function requireFinished(room: Room, member: Member, gameId: string): void {
  if (!room.arranges(member)) ownSeat(room, member);
  requireStage(room, 'over');
  if (gameId !== room.game?.id) throw new Refusal('request', 'That game is not the one at this table.');
}

function setReady(room: Room, member: Member, { ready }: Params<'setReady'>): void {
  const chair = chairAt(room, ownSeat(room, member));
  requireStage(room, 'lobby');
  if (ready) room.lobby.requireReady(chair);
  chair.ready = ready;
  room.startIfAll('ready');
}

function handToBot(room: Room, member: Member, { seat, bot }: Params<'handToBot'>): void {
  requireArranger(room, member);
  requireStage(room, 'playing');
  const chair = chairToGive(room, member, seat);
  if (chair.bot !== null || room.isConnected(chair) || room.isEliminated(seat)) {
    throw new Refusal('request', 'That seat is not waiting for a player.');
  }
  const standIn = { bot: room.lobby.knownBot(bot), standsIn: true };
  room.openSeat(seat);
  Object.assign(chairAt(room, seat), standIn);
  room.chat.announce(`A bot plays on for ${chair.name}.`);
  room.game!.handOver(seat, standIn.bot);
}

/** The first seat is the owner's, who gets it back when the bot in it goes. */
export function emptySeat(room: Room, member: Member, seat: Seat): void {
  const chair = chairToGive(room, member, seat);
  if (chair.bot !== null) requireStage(room, 'lobby');
  if (chair.key === member.key) throw new Refusal('request', 'That seat is your own.');
  room.openSeat(seat);
  const isOwnersSeat = seat === 0 && room.isAttended && seatOf(room.state, OWNER_KEY) === null;
  if (isOwnersSeat && room.stage === 'lobby') {
    Object.assign(chairAt(room, seat), { key: OWNER_KEY, name: member.name });
  }
}

/** The seats whose consent an undo needs: every other that is still in the game, and is not a bot's. */
function judgesOf(room: Room, asking: Seat): Seat[] {
  return room.state.chairs.flatMap(({ bot }, seat) =>
    seat !== asking && bot === null && !room.isEliminated(seat) ? [seat] : [],
  );
}

function askToUndo(room: Room, member: Member, { gameId }: Params<'undo'>): void {
  const { game } = member.feed;
  const seat = member.feed.seatIn(gameId);
  if (judgesOf(room, seat).length === 0 || !game.canUndo(seat)) return game.undo(seat);
  if (room.undo?.seat === seat) return;
  if (room.undo) throw new Refusal('request', 'Answer your opponent’s request to undo first.');
  room.undo = { number: ++room.undosAsked, seat, sawHiddenCards: game.sawSecretsSinceUndoPoint(seat) };
}

/** The seat that asked may say no, which withdraws its request. */
function answerUndo(room: Room, member: Member, { number, agree }: Params<'answerUndo'>): void {
  const seat = ownSeat(room, member);
  const asked = room.undo;
  if (asked?.number !== number) throw new Refusal('request', 'That request to undo is no longer open.');
  const [isOwn, judges] = [asked.seat === seat, judgesOf(room, asked.seat)];
  if (!isOwn && !judges.includes(seat)) throw new Refusal('forbidden', 'You are out of the game.');
  if (isOwn && agree) throw new Refusal('forbidden', 'It is for your opponent to agree.');
  if (agree && asked.agreed?.includes(seat)) return;
  const agreed = [...(asked.agreed ?? []), seat];
  const isGranted = agree && judges.every((judge) => agreed.includes(judge));
  room.undo = agree && !isGranted ? { ...asked, agreed } : null;
  if (isGranted) member.feed.game.undo(asked.seat);
  room.chat.announce(`${member.name} ${agree ? 'agreed to' : isOwn ? 'withdrew' : 'declined'} the undo.`);
}

function rematch(room: Room, member: Member, { gameId }: Params<'rematch'>): void {
  requireFinished(room, member, gameId);
  const chair = room.state.chairs.find(({ key }) => key === member.key);
  if (chair) chair.wantsRematch = true;
  if (!room.state.chairs.some(isOpen)) room.startIfAll('wantsRematch');
}

function backToLobby(room: Room, member: Member, { gameId }: Params<'backToLobby'>): void {
  requireFinished(room, member, gameId);
  room.returnToLobby();
}

function record(room: Room, member: Member, { gameId }: Params<'record'>): Result<'record'> {
  const earlier = room.finished?.game.id === gameId && room.finished.keys.includes(member.key);
  if (!earlier) {
    ownSeat(room, member);
    requireFinished(room, member, gameId);
  }
  const game = earlier ? room.finished!.game : room.game!;
  return recordOf(game.id, game.journal.text);
}
