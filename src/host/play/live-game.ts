import { EventEmitter } from 'node:events';
import { IllegalChoice, type Question, type Seat, type Viewer } from '../../games/game.ts';
import type { GameStatus } from '../../protocol/games.ts';
import { Refusal, type Notice } from '../../protocol/messages.ts';
import { hintlessPlace, type Hint } from '../../protocol/practice.ts';
import type { GameName, Games } from '../game-types.ts';
import type { Entry, Header } from '../saves/format.ts';
import type { Journal } from '../saves/journal.ts';
import type { History } from './history.ts';
import type { Kind } from './kind.ts';
import type { State } from './resume.ts';
import { Searches, type Opponent } from './searches.ts';
import { Timeline, type Moment } from './timeline.ts';

const FAULT = 'Holotable ran into a fault of its own. The game stays at its last good decision.';
const BOT_FAULT =
  'The bot ran into a fault, so one of its choices was made without thought. The game goes on.';
const RULES_CHANGED =
  'A rule has changed since this game was saved, so it goes on from the start of the last action.';

export interface GameParts<G extends GameName> {
  readonly id: string;
  readonly header: Header<G>;
  readonly journal: Journal;
  readonly kind: Kind<G>;
  readonly opponent?: Opponent<G>;
}

/** A first state, with the events that led to it; or the entries of a journal. */
type Source<G extends GameName> =
  | { readonly state: State<G>; readonly log: Games[G]['record'][] }
  | { readonly entries: readonly Entry<G>[] };

type Choices<G extends GameName> = readonly Games[G]['choice'][];

export type Drafted<G extends GameName> =
  | { readonly draft: Games[G]['draft']; readonly refusal: null }
  | { readonly draft: null; readonly refusal: string };

export const PASSED = { draft: null, refusal: 'That decision has passed.' } as const;

export type AnyGame = LiveGame<GameName>;

/** The one authority on a game in progress. It takes commands, lets the bots play, and announces each saved change. */
export class LiveGame<G extends GameName = 'unlimited'> extends EventEmitter<{
  change: [];
  notice: [Notice];
}> {
  readonly id: string;
  readonly header: Header<G>;
  readonly journal: Journal;
  readonly kind: Kind<G>;
  readonly opponent: Opponent<G> | undefined;
  /** The last failure of the engine or a bot, for a bug report. */
  fault: { readonly stack: string; readonly choices: readonly unknown[] } | null = null;
  readonly #timeline: Timeline<G>;
  #searches: Searches<G>;
  /** Notices that hold until the game next changes. */
  #passing: Notice[] = [];
  #announced: Moment<G> | null = null;
  #isRunning = false;

  constructor(parts: GameParts<G>, from: Source<G>) {
    super();
    this.id = parts.id;
    this.header = parts.header;
    this.journal = parts.journal;
    this.kind = parts.kind;
    this.opponent = parts.opponent;
    this.#timeline = new Timeline(this.kind, this.header, this.journal);
    this.#searches = new Searches(this.kind, this.header, this.#timeline);
    this.setMaxListeners(0);
    if ('state' in from) this.#timeline.begin(from.state, from.log);
    else if (!this.#timeline.resume(from.entries))
      this.#passing = [{ kind: 'rulesChanged', text: RULES_CHANGED, gameId: this.id }];
  }

  get history(): History<G> {
    return this.#timeline.history;
  }

  get question(): Question<Games[G]['choice']> | null {
    return this.#timeline.question;
  }

  /** Who plays each seat now. The header says who began. */
  get players(): Header<G>['players'][number][] {
    return this.header.players.map((player, seat) => ({ ...player, bot: this.#timeline.botIn(seat) }));
  }

  /** The person who has something to decide, if play waits for one. */
  get personAsked(): Seat | null {
    const { question, now } = this.#timeline;
    return !question || now.automatic || this.#timeline.botIn(question.seat) !== null ? null : question.seat;
  }

  get status(): GameStatus {
    return this.#timeline.status;
  }

  /** What a screen that arrives now should be told. */
  get notices(): Notice[] {
    return [...this.#passing, ...(this.journal.trouble === null ? [] : [this.#savingNotice()])];
  }

  /** Lets bots and automatic steps go on, and tries again where one failed. */
  run(): void {
    this.#isRunning = true;
    this.#goOn();
  }

  pause(): void {
    this.#isRunning = false;
    this.#cancelSearches();
  }

  isEliminated(seat: Seat): boolean {
    return this.status.eliminated?.includes(seat) ?? false;
  }

  /** Lets a bot play a seat from now on or, with null, a person again. It is saved with the game. */
  handOver(seat: Seat, bot: string | null): void {
    if (!this.question) throw new Refusal('request', 'The game is already over.');
    if (bot !== this.#timeline.botIn(seat)) this.#change([], () => this.#timeline.handOver(seat, bot));
  }

  scene(viewer: Viewer): Games[G]['scene'] {
    return this.#timeline.scene(viewer);
  }

  /** With every secret in it. */
  copyOfState(): State<G> {
    return this.kind.rules.clone(this.#timeline.now.state);
  }

  eventsFrom(firstStep: number, viewer: Viewer): Games[G]['event'][] {
    return this.kind.rules.viewEvents(this.history.recordsFrom(firstStep), viewer);
  }

  /** The number of the seat's open decision, if it is the one being asked. */
  decisionOf(seat: Seat | null): number | null {
    return seat !== null && this.question?.seat === seat ? this.history.decisionNumber(seat) : null;
  }

  draft(seat: Seat, decision: number, choices: Choices<G>): Drafted<G> {
    if (decision !== this.decisionOf(seat)) return PASSED;
    try {
      return { draft: this.kind.rules.draft(this.#timeline.now.state, choices), refusal: null };
    } catch (error) {
      if (error instanceof IllegalChoice) return { draft: null, refusal: error.message };
      this.#fail(error, choices);
      return { draft: null, refusal: FAULT };
    }
  }

  /** False if the decision has passed, the choices are not on offer, or the engine failed. */
  choose(seat: Seat, decision: number, choices: Choices<G>): boolean {
    return choices.length > 0 && this.draft(seat, decision, choices).refusal === null && this.#take(choices);
  }

  concede(seat: Seat): void {
    if (!this.question) throw new Refusal('request', 'The game is already over.');
    if (this.isEliminated(seat)) throw new Refusal('request', 'You are already out of the game.');
    this.interrupt(seat, (state, log) => this.kind.rules.concede(state, seat, log));
  }

  /** A step that answers no question, such as the end on time. */
  interrupt(seat: Seat | null, work: (state: State<G>, log: Games[G]['record'][]) => void): void {
    this.#change([], () => this.#timeline.interrupt(seat, work));
  }

  canUndo(seat: Seat | null): boolean {
    return seat !== null && this.#undoPoint(seat) !== null;
  }

  /** What the seat's undo would take back, as the viewer saw it. */
  eventsToUndo(seat: Seat, viewer: Viewer): Games[G]['event'][] {
    return this.eventsFrom(this.#undoPoint(seat) ?? Infinity, viewer);
  }

  /** Whether the seat has seen something hidden since what it could take back. */
  sawSecretsSinceUndoPoint(seat: Seat): boolean {
    return this.kind.showSecrets(this.eventsToUndo(seat, seat), seat);
  }

  undo(seat: Seat): void {
    if (this.header.tournament) throw new Refusal('forbidden', 'There is no undo in tournament practice.');
    const keep = this.#undoPoint(seat);
    if (keep === null) throw new Refusal('request', 'There is no action to take back.');
    this.#change([], () => this.#timeline.undo(keep));
  }

  /** The seat's best plans, from its own view; none if the decision passes first. It marks the game. */
  async hint(seat: Seat, decision: number): Promise<Hint[]> {
    const where = this.kind.hints ? hintlessPlace(this.header) : 'this game';
    if (where !== null) throw new Refusal('forbidden', `There are no hints in ${where}.`);
    if (decision !== this.decisionOf(seat)) return [];
    const searches = this.#searches;
    try {
      const hints = await searches.hints();
      if (searches.isCancelled) return [];
      if (!this.history.aids.has('hints')) this.#change([], () => this.#timeline.markHinted());
      return hints;
    } catch (error) {
      if (!searches.isCancelled) this.#fail(error, []);
      return [];
    }
  }

  /** Tries again to save what the disk refused. */
  catchUp(): void {
    if (this.journal.trouble === null) return;
    this.journal.flush();
    if (this.journal.trouble === null) this.emit('notice', this.#savingNotice());
  }

  /** With no cover the table turns by itself, so whoever it shows may take back any person's action. */
  #undoPoint(seat: Seat): number | null {
    if (this.header.tournament || !this.question) return null;
    const people = [...this.header.players.keys()].filter((each) => this.#timeline.botIn(each) === null);
    const points = (this.header.noCover ? people : [seat]).flatMap(
      (each) => this.kind.undoPoint(this.history.steps, each) ?? [],
    );
    return points.length > 0 ? Math.max(...points) : null;
  }

  #take(choices: Choices<G>): boolean {
    return this.#change(choices, () => this.#timeline.take(choices));
  }

  #change(choices: Choices<G>, work: () => void): boolean {
    const [before, troubleBefore] = [this.#timeline.now, this.journal.trouble];
    try {
      work();
    } catch (error) {
      this.#fail(error, choices);
      return false;
    }
    this.#passing = [];
    if (this.#timeline.now !== before) this.#cancelSearches();
    if (this.journal.trouble !== troubleBefore) this.emit('notice', this.#savingNotice());
    this.#goOn();
    this.#announce();
    return true;
  }

  /** An automatic step announces the one before it too, so no screen sees a prompt that answers itself. */
  #announce(): void {
    if (this.#announced === this.#timeline.now) return;
    this.#announced = this.#timeline.now;
    try {
      this.emit('change');
    } catch (error) {
      this.#fail(error, []);
    }
  }

  #goOn(): void {
    const { question, now } = this.#timeline;
    if (!question || !this.#isRunning) return;
    const bot = this.#timeline.botIn(question.seat);
    if (now.automatic) this.#take([now.automatic]);
    else if (bot === null) return;
    else if (question.choices.length === 1) this.#take(question.choices);
    else this.#askBot(bot).catch((error: unknown) => this.#fail(error, []));
  }

  async #askBot(bot: string): Promise<void> {
    const searches = this.#searches;
    const answer = await searches.askBot(bot, this.opponent);
    if (!answer || searches.isCancelled) return;
    if (answer.failure) this.#fail(answer.failure.error, [], BOT_FAULT);
    this.#take([answer.choice]);
  }

  #cancelSearches(): void {
    this.#searches.cancel();
    this.#searches = new Searches(this.kind, this.header, this.#timeline);
  }

  /** The error itself may name hidden cards, so it goes only into the bug report. */
  #fail(error: unknown, choices: Choices<G>, text: string = FAULT): void {
    this.fault = { stack: (error instanceof Error && error.stack) || String(error), choices };
    const notice: Notice = { kind: 'fault', text, gameId: this.id };
    this.#passing = [notice];
    this.emit('notice', notice);
  }

  #savingNotice(): Notice {
    const { trouble, isFull } = this.journal;
    if (trouble === null)
      return { kind: 'savedAgain', text: 'The game is being saved again.', gameId: this.id };
    const outlook = isFull ? 'but quitting loses the rest' : 'and it is saved as soon as it can be';
    const text = `The game is not being saved. ${trouble} You can play on, ${outlook}.`;
    return { kind: 'notSaved', text, gameId: this.id };
  }
}

export function isGameOf<G extends GameName>(name: G, game: AnyGame): game is AnyGame & LiveGame<G> {
  return game.header.game === name;
}
