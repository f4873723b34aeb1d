import type { Seat } from '../../games/game.ts';
import type { TableView } from '../../games/unlimited/contract/table.ts';
import { FORMATS } from '../../games/unlimited/decks/formats.ts';
import type { EventPlan, MatchView, TrilogyDeck } from '../../protocol/events.ts';
import type { GameOfMatch } from '../../protocol/games.ts';
import type { ChosenDeck } from '../decks.ts';
import type { EventState, Match } from './state.ts';

/** Drawn games are played again, but no more often than this in one match. */
const MAX_REPLAYS = 2;

export function newMatch(entrants: readonly number[]): Match {
  return {
    sides: entrants.map((entrant) => ({ entrant, ban: null, plays: null, sideboarded: null })),
    games: [],
    first: null,
    playing: null,
    msUsed: 0,
    lastRound: null,
    winners: entrants.length === 1 ? [...entrants] : null,
  };
}

export const isBye = ({ sides }: Match): boolean => sides.length === 1;

/** Of the games that a person sat at, the one in play included. */
export function gameIdsIn({ games, playing }: Match): string[] {
  return [...games, playing].flatMap((game) => game?.gameId ?? []);
}

/** `round` and `game` count from 1. Undefined at a table of three or four, which plays no match. */
export function gameOfMatch({ play }: EventPlan, round: number, game: number): GameOfMatch | undefined {
  return play.kind === 'swiss' ? { game, bestOf: play.bestOf, ...(play.rounds > 1 && { round }) } : undefined;
}

export function seatIn({ sides }: Match, entrant: number | null): Seat | null {
  const seat = sides.findIndex((side) => side.entrant === entrant);
  return seat < 0 ? null : seat;
}

export function stageOf({ decks }: EventPlan, { winners, playing, sides }: Match): MatchView['stage'] {
  if (winners) return 'over';
  if (playing) return 'playing';
  return decks.kind === 'trilogy' && sides.some(({ ban }) => ban === null) ? 'banning' : 'preparing';
}

function winsNeeded({ play }: EventPlan): number {
  return play.kind === 'swiss' ? Math.ceil(play.bestOf / 2) : 1;
}

/** By seat. A bye counts as a match won without the loss of a game. */
export function winsIn(plan: EventPlan, match: Match): number[] {
  if (isBye(match)) return [winsNeeded(plan)];
  return match.sides.map(
    ({ entrant }) => match.games.filter(({ winners }) => winners.includes(entrant)).length,
  );
}

/** Null with no clock. */
export function msLeftIn({ roundMinutes }: EventPlan, { msUsed }: Match): number | null {
  return roundMinutes === null ? null : Math.max(0, roundMinutes * 60_000 - msUsed);
}

/** From the first game that a person plays to the end of the match. */
export function isClockRunning(plan: EventPlan, match: Match): boolean {
  const hasBegun = gameIdsIn(match).length > 0;
  return hasBegun && !match.winners && (msLeftIn(plan, match) ?? 0) > 0;
}

/** Between games: who has won the match, nobody if it is drawn, and null if it goes on. */
export function winnersNow(plan: EventPlan, match: Match): number[] | null {
  if (plan.play.kind === 'multiplayer') return match.games[0]?.winners ?? null;
  const wins = winsIn(plan, match);
  const most = Math.max(...wins);
  const goesOn =
    most < winsNeeded(plan) &&
    match.games.length < plan.play.bestOf + MAX_REPLAYS &&
    msLeftIn(plan, match) !== 0;
  if (goesOn) return null;
  return wins[0] === wins[1] ? [] : [match.sides[wins.indexOf(most)]!.entrant];
}

/** The last game's loser. With none, the rules let a random player choose. */
export function chooserIn({ games, sides }: Match): Seat | null {
  const winners = games.at(-1)?.winners ?? [];
  return winners.length === 0 ? null : sides.findIndex(({ entrant }) => !winners.includes(entrant));
}

export function maySideboard({ decks }: EventPlan, { games }: Match): boolean {
  if (decks.kind !== 'constructed') return decks.kind !== 'trilogy';
  return games.length > 0 && (decks.format === null || FORMATS[decks.format].maxSideboard !== null);
}

/** The seat's decks as they stand in this match. */
export function decksIn({ entrants }: EventState, { sides }: Match, seat: Seat): ChosenDeck[] {
  const { entrant, sideboarded } = sides[seat]!;
  return sideboarded ? [sideboarded] : entrants[entrant]!.decks;
}

/** A ban does not show until both are made. */
export function trilogyStatus({ sides, games }: Match, seat: Seat, deck: number): TrilogyDeck['status'] {
  if (sides.every(({ ban }) => ban !== null) && sides[1 - seat]!.ban === deck) return 'banned';
  const { entrant } = sides[seat]!;
  return games.some(({ winners, decks }) => winners.includes(entrant) && decks[seat] === deck)
    ? 'won'
    : 'free';
}

/** Names the wait before one game of one round. */
export function stepOf({ rounds }: EventState, { games }: Match): number {
  return rounds.length * 100 + games.length;
}

/** The round whose action phase is under way, or comes next. */
export function actionRoundOf({ round, phase }: TableView): number {
  return phase === 'action' ? round : round + 1;
}

/** Who wins a game that has run out of time: by HP left, then clockwise from the initiative. */
export function winnerOnTime({ seats, initiative }: TableView): Seat {
  const hpLeft = (seat: Seat): number => seats[seat]!.base.hp - seats[seat]!.base.damage;
  return seats
    .map((_, turn) => (initiative.holder + turn) % seats.length)
    .filter((seat) => !seats[seat]!.eliminated)
    .sort((a, b) => hpLeft(b) - hpLeft(a))[0]!;
}
