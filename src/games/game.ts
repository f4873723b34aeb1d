import type { Rng, Seed } from './random.ts';

/** A place at the table, counted clockwise from 0. */
export type Seat = number;

/** Whose eyes: a seat's, a spectator's (open information only), or the referee's (everything). */
export type Viewer = Seat | 'spectator' | 'referee';

export interface Outcome {
  readonly kind: 'over';
  /** One seat, or several who share a draw or, with `shared`, the victory. */
  readonly winners: readonly Seat[];
  readonly shared?: true;
  /** With `time`, a round clock ran out. */
  readonly reason: 'rules' | 'concession' | 'time';
}

export interface Question<Choice> {
  readonly kind: 'question';
  readonly seat: Seat;
  /** Why the seat is asked, in the game's own terms. */
  readonly about: string;
  /** True when nothing is half-resolved and the seat picks a whole action: where saves and undo stop. */
  readonly topLevel: boolean;
  /** Never empty. */
  readonly choices: readonly Choice[];
}

export type Decision<Choice> = Question<Choice> | Outcome;

/** The types that one game plugs into the contract. All of them are plain data. */
export interface GameTypes {
  setup: unknown;
  position: unknown;
  state: unknown;
  choice: unknown;
  /** An event as recorded, with who could see what. */
  record: unknown;
  /** An event as one viewer saw it. */
  event: unknown;
  view: unknown;
  prior: unknown;
  scene: unknown;
  draft: unknown;
}

/** Thrown for a choice that is not on offer. The state is left as it was. */
export class IllegalChoice extends Error {}

/** What screens, the LAN, bots and the checkers know of a game. */
export interface Game<T extends GameTypes> {
  start(setup: T['setup'], seed: Seed, log?: T['record'][]): T['state'];
  load(position: T['position'], seed: Seed): T['state'];
  decision(state: T['state']): Decision<T['choice']>;
  /** Changes the state in place, up to the next decision. Events are built only if there is a log. */
  apply(state: T['state'], choice: T['choice'], log?: T['record'][]): void;
  /** The seat leaves the game. If two or more remain they play on, whatever was half-resolved. */
  concede(state: T['state'], seat: Seat, log?: T['record'][]): void;
  clone(state: T['state']): T['state'];
  /** A versioned JSON value that names cards and abilities by stable ids. */
  save(state: T['state']): unknown;
  /** Throws an error that names the cause if the data is damaged or newer than this version. */
  restore(data: unknown): T['state'];

  /** All that the viewer may know. */
  view(state: T['state'], viewer: Viewer): T['view'];
  viewEvents(records: readonly T['record'][], viewer: Viewer): T['event'][];
  /** A full state with the deciding seat's view and choices; what it does not know is dealt from the prior. */
  sample(view: T['view'], prior: T['prior'], rng: Rng): T['state'];

  /** The part of the view that a screen draws, with a preview on each option that has one. */
  scene(state: T['state'], viewer: Viewer): T['scene'];
  /** The choice that the host makes for a person because there is nothing to decide, if any. */
  automatic(state: T['state']): T['choice'] | null;
  /**
   * Tries the deciding seat's choices on a copy, running automatic steps after each, and stops before
   * anything hidden, chance, another seat's decision or the next action. Throws `IllegalChoice` for a choice
   * that is not on offer or lies beyond that stop, so a list that drafts cleanly is safe to commit.
   */
  draft(state: T['state'], choices: readonly T['choice'][]): T['draft'];
}

/** A computer player. It is handed a way to look at its own view, and nothing else. */
export type Bot<T extends GameTypes> = (
  question: Question<T['choice']>,
  look: () => T['view'],
  rng: Rng,
) => T['choice'];
