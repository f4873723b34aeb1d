import type { Outcome } from '../../games/game.ts';
import { below, nextSeed, pickFrom } from '../../games/random.ts';
import { endOnTime } from '../../games/unlimited/time.ts';
import { TRILOGY_DECKS } from '../../protocol/events.ts';
import type { Notice } from '../../protocol/messages.ts';
import type { ChosenDeck } from '../decks.ts';
import { describeToGuests } from '../errors.ts';
import type { GameStore } from '../play/game-store.ts';
import { namedApart } from '../play/line-up.ts';
import type { LiveGame } from '../play/live-game.ts';
import type { SaveFolder } from '../saves/save-folder.ts';
import type { QuickBot } from './bot-games.ts';
import type { BotTables } from './bot-tables.ts';
import {
  actionRoundOf,
  chooserIn,
  decksIn,
  gameOfMatch,
  msLeftIn,
  seatIn,
  stageOf,
  stepOf,
  trilogyStatus,
  winnerOnTime,
  winnersNow,
} from './match.ts';
import { OWNER, rngFor, type EventState, type Match } from './state.ts';

export interface TableParts {
  /** The games of events, which are kept apart from the owner's own. */
  readonly games: GameStore;
  /** Where the owner's games are copied once their match is over. */
  readonly ownersSaves: SaveFolder;
  readonly botTables: BotTables;
}

export interface TableListener {
  /** Does the work as a change of the event, which then moves every match on. */
  change(work?: () => void): void;
  onPlay(game: LiveGame): void;
  /** With a game, it concerns only those who see that game. */
  tell(notice: Notice, game?: LiveGame): void;
}

type Ending = Pick<Outcome, 'winners' | 'reason'>;

const quick = (bot: string): QuickBot => (bot === 'random' ? bot : 'greedy');

/** Takes an event's matches from game to game, all at the same time. */
export class Tables {
  readonly #state: EventState;
  readonly #parts: TableParts;
  readonly #listener: TableListener;
  readonly #live = new Map<Match, { readonly game: LiveGame; release(): void }>();
  readonly #inThread = new Set<Match>();

  constructor(state: EventState, parts: TableParts, listener: TableListener) {
    this.#state = state;
    this.#parts = parts;
    this.#listener = listener;
  }

  gameAt(match: Match | undefined): LiveGame | null {
    return (match && this.#live.get(match)?.game) ?? null;
  }

  /** Does all that the match is not waiting for a person or a thread to do. */
  advance(match: Match): void {
    if (match.playing?.gameId) this.#follow(match, match.playing.gameId);
    else if (match.playing) this.#playInThread(match);
    if (match.playing || match.winners) return;
    match.winners = winnersNow(this.#state.plan, match);
    if (match.winners) return this.#keepOwnersGames(match);
    this.#prepareBots(match);
    if (match.sides.some(({ plays }) => plays === null)) return;
    match.playing = { gameId: this.#botsAt(match).includes(null) ? this.#start(match) : null };
    this.advance(match);
  }

  close(): void {
    for (const { release } of this.#live.values()) release();
    this.#inThread.clear();
  }

  /** By seat. With no person left to play against, bots are quick. */
  #botsAt(match: Match): (string | null)[] {
    const bots = match.sides.map(({ entrant }) => this.#state.entrants[entrant]!.bot);
    const hasPerson = bots.some((bot, seat) => bot === null && !this.gameAt(match)?.isEliminated(seat));
    return hasPerson ? bots : bots.map((bot) => bot && quick(bot));
  }

  /** A bot bans and picks Trilogy decks at random, never sideboards, and starts when it may. */
  #prepareBots(match: Match): void {
    const state = this.#state;
    const bots = [...match.sides.entries()].filter(([seat]) => this.#botsAt(match)[seat] !== null);
    if (stageOf(state.plan, match) === 'banning') {
      for (const [, side] of bots)
        side.ban ??= below(rngFor(state, `ban/${stepOf(state, match)}/${side.entrant}`), TRILOGY_DECKS);
    }
    if (stageOf(state.plan, match) !== 'preparing') return;
    for (const [seat, side] of bots.filter(([, { plays }]) => plays === null)) {
      const free = [...decksIn(state, match, seat).keys()].filter(
        (deck) => state.plan.decks.kind !== 'trilogy' || trilogyStatus(match, seat, deck) === 'free',
      );
      side.plays = pickFrom(rngFor(state, `plays/${stepOf(state, match)}/${side.entrant}`), free);
      if (chooserIn(match) === seat) match.first = seat;
    }
  }

  #decksAt(match: Match): ChosenDeck[] {
    return match.sides.map(({ plays }, seat) => decksIn(this.#state, match, seat)[plays!]!);
  }

  #start(match: Match): string {
    const { plan, lan, entrants, rounds } = this.#state;
    const [named, decks] = [namedApart(entrants), this.#decksAt(match)];
    const game = this.#parts.games.start({
      players: match.sides.map(({ entrant }, seat) => {
        const { name, bot } = named[entrant]!;
        return { name, bot, deck: decks[seat]! };
      }),
      edition: plan.edition,
      first: match.first,
      lan: lan !== null,
      seat: seatIn(match, OWNER),
      match: gameOfMatch(plan, rounds.length, match.games.length + 1),
      tournament: lan !== null || plan.tournament,
    });
    this.#hold(match, game);
    return game.id;
  }

  #hold(match: Match, game: LiveGame): LiveGame {
    let seatsOutBefore = 0;
    const onChange = (): void => {
      this.#listener.onPlay(game);
      const seatsOut = game.status.eliminated?.length ?? 0;
      if (!game.question || seatsOut !== seatsOutBefore || isOutOfTime(match, game)) this.#listener.change();
      seatsOutBefore = seatsOut;
    };
    const onNotice = (notice: Notice): void => this.#listener.tell(notice, game);
    const release = (): void => {
      this.#live.delete(match);
      this.#parts.games.release(game.off('change', onChange).off('notice', onNotice));
    };
    this.#live.set(match, { game, release });
    game.on('change', onChange).on('notice', onNotice).run();
    return game;
  }

  /** A game whose save cannot be read is begun again, and the file is left as it is. */
  #resume(match: Match, gameId: string): LiveGame | null {
    try {
      return this.#hold(match, this.#parts.games.open(gameId));
    } catch (error) {
      const text = `A game of this round has to start again. ${describeToGuests(error)}`;
      this.#listener.tell({ kind: 'event', text, gameId: null });
      match.playing = null;
      for (const side of match.sides) side.plays = null;
      return null;
    }
  }

  #follow(match: Match, gameId: string): void {
    const game = this.gameAt(match) ?? this.#resume(match, gameId);
    if (!game) return;
    for (const [seat, bot] of this.#botsAt(match).entries()) if (game.question) game.handOver(seat, bot);
    const { table } = game.scene('spectator');
    if (game.question && msLeftIn(this.#state.plan, match) === 0) match.lastRound ??= actionRoundOf(table);
    if (game.question && isOutOfTime(match, game))
      game.interrupt(null, (state, log) => endOnTime(state, winnerOnTime(table), log));
    const { outcome } = game.status;
    if (!outcome) return;
    this.#live.get(match)!.release();
    finishGame(match, outcome);
  }

  #playInThread(match: Match): void {
    if (this.#inThread.has(match)) return;
    this.#inThread.add(match);
    const state = this.#state;
    const finish = (outcome: Ending): void => {
      if (this.#inThread.delete(match)) this.#listener.change(() => finishGame(match, outcome));
    };
    this.#parts.botTables
      .play({
        decks: this.#decksAt(match),
        bots: match.sides.map(({ entrant }) => quick(state.entrants[entrant]!.bot ?? 'greedy')),
        edition: state.plan.edition,
        first: match.first,
        seed: nextSeed(rngFor(state, `game/${stepOf(state, match)}/${match.sides[0]!.entrant}`)),
      })
      .then(finish, () => {
        const text = 'Holotable ran into a fault of its own in a game between bots, which counts as drawn.';
        if (this.#inThread.has(match)) this.#listener.tell({ kind: 'fault', text, gameId: null });
        finish({ winners: [...match.sides.keys()], reason: 'rules' });
      });
  }

  #keepOwnersGames(match: Match): void {
    if (seatIn(match, OWNER) === null) return;
    for (const { gameId } of match.games) {
      try {
        if (gameId !== null) this.#parts.ownersSaves.keep(gameId, this.#parts.games.text(gameId));
      } catch (error) {
        const text = `A finished game could not be put among the saved games. ${describeToGuests(error)}`;
        this.#listener.tell({ kind: 'event', text, gameId: null });
      }
    }
  }
}

/** The last action phase that the clock allows is over. */
function isOutOfTime({ lastRound }: Match, game: LiveGame): boolean {
  return lastRound !== null && actionRoundOf(game.scene('spectator').table) > lastRound;
}

function finishGame(match: Match, outcome: Ending): void {
  const best = outcome.winners.map((seat) => match.sides[seat]!.entrant);
  const [winners, drew] = best.length === 1 ? [best, []] : [[], best];
  const decks = match.sides.map(({ plays }) => plays!);
  match.games.push({ winners, drew, reason: outcome.reason, decks, gameId: match.playing!.gameId });
  match.playing = match.first = null;
  for (const side of match.sides) side.plays = null;
}
