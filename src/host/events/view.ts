import type { Seat } from '../../games/game.ts';
import { draftOf } from '../../games/unlimited/decks/deck.ts';
import { draftView, pickLog } from '../../games/unlimited/limited/draft.ts';
import type { EntrantView, EventSummary, EventView, MatchView } from '../../protocol/events.ts';
import type { OwnMatch, OwnView, TrilogyDeck } from '../../protocol/events.ts';
import { namedApart } from '../play/line-up.ts';
import type { LiveEvent } from './live-event.ts';
import {
  chooserIn,
  decksIn,
  isBye,
  isClockRunning,
  maySideboard,
  msLeftIn,
  seatIn,
  stageOf,
  stepOf,
  trilogyStatus,
  winsIn,
} from './match.ts';
import { OWNER, currentRound, poolOf, type EventState, type Match } from './state.ts';
import { standingsOf } from './swiss.ts';

// The only code that decides what of an event a screen is told. It copies field by field, and never spreads the state.

export interface Placing {
  readonly match: Match;
  readonly seat: Seat;
}

/** Where the entrant sits in the current round. */
export function placingOf(state: EventState, entrant: number | null): Placing | null {
  const match = currentRound(state).find((each) => seatIn(each, entrant) !== null);
  return match ? { match, seat: seatIn(match, entrant)! } : null;
}

export function todoOf({ plan }: EventState, { match, seat }: Placing): OwnMatch['todo'] {
  const { ban, plays } = match.sides[seat]!;
  switch (stageOf(plan, match)) {
    case 'banning':
      return ban === null ? 'ban' : 'wait';
    case 'preparing':
      return plays === null ? 'ready' : 'wait';
    case 'playing':
      return match.playing!.gameId === null ? 'wait' : 'play';
    case 'over':
      return 'done';
  }
}

/** A game's record shows both decks, so it waits for the end of the match. */
export function recordsOf({ rounds }: EventState, entrant: number): OwnView['records'] {
  return rounds.flatMap((matches, round) =>
    matches.flatMap((match) => {
      const seat = seatIn(match, entrant);
      if (seat === null || !match.winners) return [];
      return match.games.flatMap(({ gameId }, game) =>
        gameId === null ? [] : [{ gameId, seat, round: round + 1, game: game + 1 }],
      );
    }),
  );
}

function ownMatchOf(state: EventState, placing: Placing): OwnMatch {
  const { match, seat } = placing;
  const isPreparing = stageOf(state.plan, match) === 'preparing';
  const trilogyOf = (whose: Seat): TrilogyDeck[] =>
    decksIn(state, match, whose).map(({ leaders, base }, deck) => ({
      leaders: [...leaders],
      base,
      status: trilogyStatus(match, whose, deck),
    }));
  const isTrilogy = state.plan.decks.kind === 'trilogy' && !isBye(match);
  return {
    index: currentRound(state).indexOf(match),
    step: stepOf(state, match),
    todo: todoOf(state, placing),
    choosesFirst: isPreparing && chooserIn(match) === seat,
    maySideboard: isPreparing && maySideboard(state.plan, match),
    trilogy: isTrilogy ? { own: trilogyOf(seat), theirs: trilogyOf(1 - seat) } : null,
  };
}

function ownViewOf(state: EventState, entrant: number): OwnView {
  const { packs, pickedBy, unfinished, decks } = state.entrants[entrant]!;
  const placing = placingOf(state, entrant);
  return {
    entrant,
    packs: packs.map(({ leader, base, cards }) => [leader, base, ...cards]),
    picks: (state.draft ? pickLog(state.draft, entrant) : []).map(({ number, round, pick, card, from }) => ({
      pack: round,
      pick,
      card,
      from: [...from],
      ...(pickedBy[number] && { by: pickedBy[number] }),
    })),
    pool: [...(poolOf(state, entrant)?.cards ?? [])],
    unfinished,
    decks: (placing ? decksIn(state, placing.match, placing.seat) : decks).map(draftOf),
    match: placing && ownMatchOf(state, placing),
    records: recordsOf(state, entrant),
  };
}

function matchViewOf({ state: { plan }, tables }: LiveEvent, match: Match): MatchView {
  const msLeft = isBye(match) ? null : msLeftIn(plan, match);
  return {
    entrants: match.sides.map(({ entrant }) => entrant),
    stage: stageOf(plan, match),
    games: match.games.map(({ winners, reason }) => ({ winners, reason })),
    wins: winsIn(plan, match),
    winners: match.winners,
    clock: msLeft === null ? null : { msLeft, running: isClockRunning(plan, match) },
    watchable: tables.gameAt(match) !== null,
  };
}

/** All but what depends on the screen's connection. `viewer` is an entrant, or null for a spectator. */
export function viewOf(
  event: LiveEvent,
  viewer: number | null,
  isConnected: (key: string) => boolean,
): Omit<EventView, 'arranges' | 'invitation' | 'spectators' | 'gameId' | 'gameMatch'> {
  const { state } = event;
  const draft = state.draft && draftView(state.draft, viewer ?? 'spectator');
  const isAwaited = (entrant: number): boolean => {
    const placing = placingOf(state, entrant);
    if (placing) return ['ban', 'ready'].includes(todoOf(state, placing));
    if (state.stage === 'drafting') return draft!.seats[entrant]!.picking;
    return state.stage === 'building' && state.entrants[entrant]!.decks.length === 0;
  };
  return {
    eventId: event.id,
    plan: state.plan,
    lan: state.lan !== null,
    stage: state.stage,
    entrants: namedApart(state.entrants).map(({ key, bot, name }, entrant): EntrantView => ({
      kind: key !== null ? 'person' : bot !== null ? 'bot' : 'open',
      name,
      bot,
      connected: key === null ? bot !== null : isConnected(key),
      awaited: isAwaited(entrant),
      leaders: [...(draft?.seats[entrant]!.leaders ?? [])],
      leadersOffered: [...(draft?.seats[entrant]!.leadersOffered ?? [])],
    })),
    draft: draft?.step
      ? {
          pack: draft.step.round,
          pick: draft.step.pick,
          number: draft.step.number,
          passing: draft.step.passing,
          cards: draft.offered.length > 0 ? [...draft.offered] : null,
          msLeft: event.pickMsLeft,
        }
      : null,
    rounds: state.rounds.map((round) => round.map((match) => matchViewOf(event, match))),
    standings: standingsOf(state),
    own: viewer === null ? null : ownViewOf(state, viewer),
  };
}

export function summaryOf(eventId: string, state: EventState, playedAt: number): EventSummary {
  return {
    eventId,
    plan: state.plan,
    lan: state.lan !== null,
    stage: state.stage,
    round: state.rounds.length,
    names: namedApart(state.entrants).map(({ name }) => name),
    standing: standingsOf(state).find(({ entrant }) => entrant === OWNER)!,
    playedAt,
  };
}
