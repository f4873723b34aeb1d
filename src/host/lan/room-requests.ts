import type { Seat } from '../../games/game.ts';
import type { Room as RoomView } from '../../protocol/lan.ts';
import { Refusal, type Params, type Result } from '../../protocol/messages.ts';
import { botEntrant, knownBot } from '../bots.ts';
import { SAVE_EXTENSION } from '../saves/save-folder.ts';
import type { TableHandlers } from '../screen.ts';
import type { Member } from './member.ts';
import { OWNER_KEY, type Chair } from './room-file.ts';
import type { Room } from './room.ts';
import { isOpen, openChair, resized, seatOf } from './seating.ts';
import { showHiddenCards } from './undo.ts';

const ONLY_IN: Readonly<Record<RoomView['stage'], string>> = {
  lobby: 'That can be done only in the lobby.',
  playing: 'That can be done only during a game.',
  over: 'That can be done only once the game is over.',
};

const OWNER_UNSEATS = 'Only the host’s own screen may take a seat from a person.';

/** What one member may ask of a room. Its seat comes from its connection, never from what it sends. */
export function requestsIn(room: Room, member: Member): TableHandlers {
  const publishing =
    <Given>(handle: (room: Room, member: Member, params: Given) => void) =>
    (params: Given): void => {
      handle(room, member, params);
      room.publish();
    };
  return {
    draft: (params) => member.feed.draft(params),
    choose: (params) => member.feed.choose(params),
    concede: ({ gameId }) => member.feed.game.concede(member.feed.seatIn(gameId)),
    undo: publishing(askToUndo),
    answerUndo: publishing(answerUndo),
    rematch: publishing(rematch),
    backToLobby: publishing(backToLobby),
    setDeck: publishing(setDeck),
    setReady: publishing(setReady),
    setRules: publishing(setRules),
    setSeat: publishing(setSeat),
    handToBot: publishing(handToBot),
    chat: ({ text }) => room.chat.say(member.name, seatOf(room.state, member.key), text),
    record: (params) => record(room, member, params),
  };
}

function requireStage(room: Room, stage: RoomView['stage']): void {
  if (room.stage !== stage) throw new Refusal('request', ONLY_IN[stage]);
}

function requireArranger(room: Room, member: Member): void {
  if (!room.arranges(member)) throw new Refusal('forbidden', 'Only the table’s host may do that.');
}

function requireFinished(room: Room, member: Member, gameId: string): void {
  if (!room.arranges(member)) ownSeat(room, member);
  requireStage(room, 'over');
  if (gameId !== room.game?.id) throw new Refusal('request', 'That game is not the one at this table.');
}

function ownSeat(room: Room, member: Member): Seat {
  const seat = seatOf(room.state, member.key);
  if (seat === null) throw new Refusal('forbidden', 'Spectators only watch.');
  return seat;
}

function chairAt(room: Room, seat: Seat): Chair {
  const chair = room.state.chairs[seat];
  if (!chair) throw new Refusal('request', `This table has no seat ${seat + 1}.`);
  return chair;
}

function startIfAll(room: Room, wish: 'ready' | 'wantsRematch'): void {
  if (room.state.chairs.every((chair) => chair.bot !== null || chair[wish])) room.startGame();
}

function setDeck(room: Room, member: Member, { deck }: Params<'setDeck'>): void {
  const seat = ownSeat(room, member);
  requireStage(room, 'lobby');
  Object.assign(chairAt(room, seat), { deck: room.deckFor(seat, deck, member), ready: false });
}

/** The rules may have changed since a bot was seated. Only the table's host is shown a bot's cards. */
function requireBotsAllowed(room: Room): void {
  for (const { name, deck } of room.state.chairs.filter(({ bot }) => bot !== null)) {
    if (!room.allows(deck!))
      throw new Refusal('deck', `The deck of ${name} is not legal under the table’s rules.`);
  }
}

function setReady(room: Room, member: Member, { ready }: Params<'setReady'>): void {
  const chair = chairAt(room, ownSeat(room, member));
  requireStage(room, 'lobby');
  if (ready) {
    room.requireAllowed(chair.deck);
    requireBotsAllowed(room);
  }
  chair.ready = ready;
  startIfAll(room, 'ready');
}

function setRules(room: Room, member: Member, rules: Params<'setRules'>): void {
  const { edition, first, format = room.state.format, seats = room.state.chairs.length } = rules;
  requireArranger(room, member);
  requireStage(room, 'lobby');
  const chairs = resized(room.state.chairs, seats);
  // `first` is counted among the seats before any are taken away.
  const starter =
    first === null ? -1 : chairs.indexOf(room.state.chairs[first] ?? chairs[first] ?? chairAt(room, first));
  Object.assign(room.state, { edition, first: starter < 0 ? null : starter, format, chairs });
  for (const chair of room.state.chairs) chair.ready = false;
}

function setSeat(room: Room, member: Member, { seat, bot }: Params<'setSeat'>): void {
  requireArranger(room, member);
  const chair = chairAt(room, seat);
  // A guest who could send its opponent away could take that seat, and see its hand.
  if (member.key !== OWNER_KEY && chair.key !== null) throw new Refusal('forbidden', OWNER_UNSEATS);
  if (bot !== null || chair.bot !== null) requireStage(room, 'lobby');
  if (bot === null) return openSeat(room, member, seat);

  const entrant = botEntrant(bot.bot, room.deckFor(seat, bot.deck, member));
  room.requireAllowed(entrant.deck);
  room.openSeat(seat);
  room.state.chairs[seat] = { ...openChair(), ...entrant };
  startIfAll(room, 'ready');
}

function handToBot(room: Room, member: Member, { seat, bot }: Params<'handToBot'>): void {
  requireArranger(room, member);
  requireStage(room, 'playing');
  const chair = chairAt(room, seat);
  if (member.key !== OWNER_KEY && chair.key !== null) throw new Refusal('forbidden', OWNER_UNSEATS);
  if (chair.bot !== null || room.isConnected(chair) || room.isEliminated(seat)) {
    throw new Refusal('request', 'That seat is not waiting for a player.');
  }
  const standIn = { bot: knownBot(bot), standsIn: true };
  room.openSeat(seat);
  Object.assign(chairAt(room, seat), standIn);
  room.chat.announce(`A bot plays on for ${chair.name}.`);
  room.game!.handOver(seat, standIn.bot);
}

/** The first seat is the owner's, who gets it back when the bot in it goes. */
function openSeat(room: Room, member: Member, seat: Seat): void {
  if (chairAt(room, seat).key === member.key) throw new Refusal('request', 'That seat is your own.');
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
  const since = game.eventsFrom(game.history.beforeLastAction(seat)!, seat);
  room.undo = { number: ++room.undosAsked, seat, sawHiddenCards: showHiddenCards(since, seat) };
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
  if (!room.state.chairs.some(isOpen)) startIfAll(room, 'wantsRematch');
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
  return { fileName: game.id + SAVE_EXTENSION, text: game.journal.text };
}
