import type { Game, Question, Seat } from '../../games/game.ts';
import type { Rng, Seed } from '../../games/random.ts';
import type { GameStatus } from '../../protocol/games.ts';
import type { HostMessage } from '../../protocol/messages.ts';
import type { Hint } from '../../protocol/practice.ts';
import type { Presence } from '../../protocol/table.ts';
import type { GameName, Games } from '../game-types.ts';
import type { Header, SharedHeader, Step } from '../saves/format.ts';

/** A question, with all else that a search for its answer is told. */
export interface Asking<G extends GameName> {
  readonly header: Header<G>;
  readonly question: Question<Games[G]['choice']>;
  readonly view: Games[G]['view'];
  readonly seed: Seed;
}

/** A player of a game that begins in the middle. What they brought is read from the table, unless it is given. */
export type Newcomer<G extends GameName> = Pick<Header<G>['players'][number], 'name' | 'bot'> &
  Partial<Header<G>['players'][number]>;

export type Update<G extends GameName> = Presence & {
  readonly scene: Games[G]['scene'];
  readonly events: Games[G]['event'][];
};

/** All that the host must know of a game beyond its rules. Nothing else in `play/` tells the games apart. */
export interface Kind<G extends GameName> {
  readonly rules: Game<Games[G]>;
  readonly rulesVersion: number;
  setupOf(header: Header<G>): Games[G]['setup'];
  /** The header of a game that begins at this scene, which is the referee's. */
  headerAt(scene: Games[G]['scene'], players: readonly Newcomer<G>[], shared: SharedHeader): Header<G>;
  seatsAt(scene: Games[G]['scene']): number;
  /** Anyone's scene will do. */
  standing(scene: Games[G]['scene']): Pick<GameStatus, 'round' | 'outcome' | 'eliminated' | 'score'>;
  /** What a checkpoint keeps of the referee's scene, for replays. */
  tableIn(scene: Games[G]['scene']): unknown;
  beginsPhase(record: Games[G]['record']): boolean;
  /** What of the events must come out the same when their choices are made again, as JSON. */
  substanceOf(records: readonly Games[G]['record'][]): string;
  /** How many of the steps stand after the seat's undo; null if it has nothing to take back. */
  undoPoint(steps: readonly Step<G>[], seat: Seat): number | null;
  /** Whether events, as the seat saw them, told it something that was hidden. */
  showSecrets(events: readonly Games[G]['event'][], seat: Seat): boolean;
  message(update: Update<G>, header: Header<G>): HostMessage;

  think(bot: string, asking: Asking<G>, signal: AbortSignal): Promise<Games[G]['choice']>;
  /** For a seat whose bot has failed. */
  makeDo(question: Question<Games[G]['choice']>, rng: Rng): Games[G]['choice'];
  /** `state` is only for trying the plans out as drafts. */
  hints?(asking: Asking<G>, state: Games[G]['state'], signal: AbortSignal): Promise<Hint[]>;
}

export type Kinds = { readonly [G in GameName]: Kind<G> };
