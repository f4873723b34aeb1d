import { draftOf } from '../../games/unlimited/decks/deck.ts';
import { DraftError, type Pool } from '../../games/unlimited/limited/contract.ts';
import { currentStep, seatsToPick } from '../../games/unlimited/limited/draft.ts';
import type { OwnMatch } from '../../protocol/events.ts';
import { Refusal, type Params, type Result } from '../../protocol/messages.ts';
import { OWNER_KEY } from '../lan/room-file.ts';
import { playRequests } from '../play/feed.ts';
import { recordOf } from '../saves/record.ts';
import type { TableHandlers } from '../screen.ts';
import type { Attendee } from './attendee.ts';
import { begin, withBot } from './entry.ts';
import { admitDecks, admitSideboarded, admitUnfinished, isLimited } from './event-decks.ts';
import type { Hall } from './hall.ts';
import { chooserIn, maySideboard, stepOf, trilogyStatus } from './match.ts';
import { OWNER, currentRound, entrantWith, openEntrant, poolOf, type EventState } from './state.ts';
import { placingOf, recordsOf, todoOf, type Placing } from './view.ts';

interface Asker {
  readonly hall: Hall;
  readonly state: EventState;
  readonly attendee: Attendee;
}

/** What one screen may ask of an event. Its entrant comes from its connection, never from what it sends. */
export function requestsIn(hall: Hall, attendee: Attendee): TableHandlers {
  const { event } = hall;
  const asker = { hall, state: event.state, attendee };
  const changing =
    <Given, Answer>(handle: (asker: Asker, params: Given) => Answer) =>
    (params: Given): Answer => {
      let answer!: Answer;
      event.change(() => (answer = handle(asker, params)));
      return answer;
    };
  return {
    ...playRequests(() => attendee.feed),
    concede: ({ gameId }) => attendee.feed.game.concede(attendee.feed.seatIn(gameId)),
    undo: ({ gameId }) => attendee.feed.game.undo(attendee.feed.seatIn(gameId)),
    chat: ({ text }) => hall.chat.say(attendee.name, null, text),
    record: (params) => record(asker, params),
    suggestDeck: () => suggestDeck(asker),
    startEvent: changing(startEvent),
    setEntrant: changing(setEntrant),
    takeSeatBack: changing(takeSeatBack),
    pickCard: changing(pickCard),
    keepBuilding: changing(keepBuilding),
    registerDecks: changing(registerDecks),
    banDeck: changing(banDeck),
    readyForGame: changing(readyForGame),
    watchMatch: (params) => watchMatch(asker, params),
  };
}

function requireArranger({ attendee }: Asker): void {
  if (attendee.key !== OWNER_KEY) throw new Refusal('forbidden', 'Only the event’s host may do that.');
}

function ownEntrant({ state, attendee }: Asker): number {
  const entrant = entrantWith(state, attendee.key);
  if (entrant === null) throw new Refusal('forbidden', 'Spectators only watch.');
  return entrant;
}

function actingEntrant(asker: Asker): number {
  const entrant = ownEntrant(asker);
  if (asker.state.entrants[entrant]!.bot !== null)
    throw new Refusal('request', 'A bot is playing for you. Take your seat back first.');
  return entrant;
}

function finishedPool({ state }: Asker, entrant: number): Pool {
  const pool = poolOf(state, entrant);
  if (!pool) throw new Refusal('request', 'Only sealed and draft decks are built at the event.');
  if (state.stage === 'lobby' || state.stage === 'drafting')
    throw new Refusal('request', 'Decks are built once everyone has their cards.');
  return pool;
}

/** Null if that step has passed, or asks something else of the entrant. */
function placingFor(asker: Asker, todo: OwnMatch['todo'], step: number): Placing | null {
  const { state } = asker;
  const placing = placingOf(state, actingEntrant(asker));
  return placing && todoOf(state, placing) === todo && stepOf(state, placing.match) === step ? placing : null;
}

function startEvent(asker: Asker, { bot }: Params<'startEvent'>): void {
  const { state, hall } = asker;
  requireArranger(asker);
  if (state.stage !== 'lobby') throw new Refusal('request', 'The event has begun already.');
  state.entrants = state.entrants.map((entrant, place) =>
    entrant.key === null && entrant.bot === null
      ? withBot(state, entrant, place, bot, hall.parts.pools.pools)
      : entrant,
  );
  begin(state);
}

function setEntrant(asker: Asker, { entrant, bot }: Params<'setEntrant'>): void {
  const { state, hall } = asker;
  requireArranger(asker);
  const before = state.entrants[entrant];
  if (!before) throw new Refusal('request', `This event has no seat ${entrant + 1}.`);
  if (state.stage === 'over') throw new Refusal('request', 'The event is over.');
  if (bot === null) {
    if (entrant === OWNER) throw new Refusal('request', 'That seat is your own.');
    if (!state.lan) throw new Refusal('request', 'Only an event on the LAN can have open seats.');
    return hall.openSeat(entrant);
  }
  // Before the event begins there is nothing to stand in for, so a guest's seat simply becomes a bot's.
  const replacesGuest = state.stage === 'lobby' && entrant !== OWNER && before.key !== null;
  const after = withBot(state, replacesGuest ? openEntrant() : before, entrant, bot, hall.parts.pools.pools);
  if (replacesGuest)
    hall.sendAway(before.key!, { cause: 'seat', text: 'The host has given your seat to a bot.' });
  state.entrants[entrant] = after;
  if (after.key !== null && before.bot === null) hall.chat.announce(`A bot is playing for ${after.name}.`);
}

function takeSeatBack(asker: Asker): void {
  const entrant = asker.state.entrants[ownEntrant(asker)]!;
  if (entrant.bot !== null) asker.hall.chat.announce(`${entrant.name} is playing again.`);
  entrant.bot = null;
}

function pickCard(asker: Asker, { number, card }: Params<'pickCard'>): Result<'pickCard'> {
  const entrant = actingEntrant(asker);
  const { draft } = asker.state;
  if (!draft || currentStep(draft)?.number !== number || !seatsToPick(draft).includes(entrant))
    return { accepted: false };
  try {
    asker.hall.event.pick(entrant, card);
    return { accepted: true };
  } catch (error) {
    throw error instanceof DraftError ? new Refusal('request', error.message) : error;
  }
}

function suggestDeck(asker: Asker): Result<'suggestDeck'> {
  const entrant = ownEntrant(asker);
  finishedPool(asker, entrant);
  return { deck: draftOf(asker.hall.event.suggestionFor(entrant)) };
}

function keepBuilding(asker: Asker, { deck }: Params<'keepBuilding'>): void {
  const entrant = ownEntrant(asker);
  const { state } = asker;
  state.entrants[entrant]!.unfinished = admitUnfinished(state.plan, deck, finishedPool(asker, entrant));
}

function registerDecks(asker: Asker, { decks }: Params<'registerDecks'>): void {
  const { state, hall, attendee } = asker;
  const entrant = actingEntrant(asker);
  if (state.rounds.length > 0) throw new Refusal('request', 'The first round has been paired already.');
  const pool = isLimited(state.plan) ? finishedPool(asker, entrant) : null;
  const given = decks?.map((source) => attendee.screen.deckFrom(source));
  state.entrants[entrant]!.decks = given ? admitDecks(state.plan, given, pool, hall.parts.pools.pools) : [];
}

function banDeck(asker: Asker, { step, deck }: Params<'banDeck'>): Result<'banDeck'> {
  const placing = placingFor(asker, 'ban', step);
  if (placing) placing.match.sides[placing.seat]!.ban = deck;
  return { accepted: placing !== null };
}

function readyForGame(asker: Asker, params: Params<'readyForGame'>): Result<'readyForGame'> {
  const { step, deck, plays, starts = true } = params;
  const placing = placingFor(asker, 'ready', step);
  if (!placing) return { accepted: false };
  const { match, seat } = placing;
  const isTrilogy = asker.state.plan.decks.kind === 'trilogy';
  if (isTrilogy) {
    if (plays === undefined) throw new Refusal('deck', 'Choose the deck that you play in this game.');
    const status = trilogyStatus(match, seat, plays);
    if (status === 'banned') throw new Refusal('deck', 'Your opponent has banned that deck.');
    if (status === 'won') throw new Refusal('deck', 'That deck has won a game, and cannot be played again.');
  }
  if (deck) sideboard(asker, placing, deck);
  match.sides[seat]!.plays = isTrilogy ? plays! : 0;
  if (chooserIn(match) === seat) match.first = starts ? seat : 1 - seat;
  return { accepted: true };
}

/** A limited deck stays as it is changed. A constructed one goes back to its registered list after the match. */
function sideboard(
  { state, hall, attendee }: Asker,
  { match, seat }: Placing,
  deck: NonNullable<Params<'readyForGame'>['deck']>,
): void {
  if (!maySideboard(state.plan, match))
    throw new Refusal('deck', 'The deck cannot be changed before this game.');
  const side = match.sides[seat]!;
  const entrant = state.entrants[side.entrant]!;
  const changed = attendee.screen.deckFrom({ kind: 'list', deck });
  const [pool, { pools }] = [poolOf(state, side.entrant), hall.parts.pools];
  if (pool) entrant.decks = admitDecks(state.plan, [changed], pool, pools);
  else side.sideboarded = admitSideboarded(state.plan, entrant.decks[0]!, changed, pools);
}

function watchMatch({ hall, state, attendee }: Asker, { match }: Params<'watchMatch'>): void {
  const watched = match === null ? null : currentRound(state)[match];
  if (watched === undefined) throw new Refusal('request', `This round has no table ${match! + 1}.`);
  attendee.watching = watched;
  hall.event.tick();
  hall.show(attendee);
}

function record(asker: Asker, { gameId }: Params<'record'>): Result<'record'> {
  if (!recordsOf(asker.state, ownEntrant(asker)).some((each) => each.gameId === gameId))
    throw new Refusal('forbidden', 'The record of a game is for its players, once their match is over.');
  return recordOf(gameId, asker.hall.parts.games.text(gameId));
}
