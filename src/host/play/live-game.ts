import { EventEmitter } from 'node:events';
import { IllegalChoice, type Decision, type Question, type Seat, type Viewer } from '../../games/game.ts';
import { seedFromText, type Seed } from '../../games/random.ts';
import { explainBest } from '../../games/unlimited/bot/explain.ts';
import type { EventRecord, GameEvent } from '../../games/unlimited/contract/events.ts';
import type { Choice } from '../../games/unlimited/contract/prompt.ts';
import type { Draft, Scene } from '../../games/unlimited/contract/table.ts';
import { endOnTime } from '../../games/unlimited/time.ts';
import type { GameStatus } from '../../protocol/games.ts';
import { Refusal, type Notice } from '../../protocol/messages.ts';
import { aidSchema, type Aid, type Hint } from '../../protocol/practice.ts';
import type { SearchTask } from '../bot-worker.ts';
import type { Thinker } from '../bots.ts';
import { entrySchema, packCheckpoint, type Entrant, type Entry, type Header } from '../saves/format.ts';
import type { Journal } from '../saves/journal.ts';
import { History } from './history.ts';
import { resume, type Rules, type State } from './resume.ts';

const HINTS_SHOWN = 3;

export interface GameParts {
  readonly id: string;
  readonly header: Header;
  readonly journal: Journal;
  readonly rules: Rules;
  readonly thinker: Thinker;
}

/** A state, with what has been worked out from it. */
interface Moment {
  readonly state: State;
  readonly decision: Decision<Choice>;
  readonly automatic: Choice | null;
  readonly scenes: Map<Viewer, Scene>;
}

/** The one authority on a game in progress. A change is tried on a copy, then saved, and only then announced. */
export class LiveGame extends EventEmitter<{ change: []; notice: [Notice] }> {
  readonly id: string;
  readonly header: Header;
  readonly journal: Journal;
  readonly history = new History();
  /** The last failure of the engine or a bot, for a bug report. */
  fault: { readonly stack: string; readonly choices: readonly Choice[] } | null = null;
  readonly #rules: Rules;
  readonly #thinker: Thinker;
  /** Notices that hold until the game next changes. */
  #passing: Notice[] = [];
  #now!: Moment;
  #announced: Moment | null = null;
  #isRunning = false;
  /** The searches about the present moment. They are cancelled when it passes, or play is paused. */
  #searches: { readonly stop: AbortController; botIsAsked?: boolean; hints?: Promise<Hint[]> } = {
    stop: new AbortController(),
  };

  /** From a seed, a new game; from a journal's entries, the game where it was left. */
  constructor(parts: GameParts, from: { seed: Seed } | { entries: readonly Entry[] }) {
    super();
    this.id = parts.id;
    this.header = parts.header;
    this.journal = parts.journal;
    this.#rules = parts.rules;
    this.#thinker = parts.thinker;
    this.setMaxListeners(0);
    if ('seed' in from) this.#start(from.seed);
    else this.#resume(from.entries);
  }

  get question(): Question<Choice> | null {
    return this.#now.decision.kind === 'question' ? this.#now.decision : null;
  }

  /** Who plays each seat now. The header says who began. */
  get players(): Entrant[] {
    return this.header.players.map((player, seat) => ({ ...player, bot: this.#botIn(seat) }));
  }

  /** The person who has something to decide, if play waits for one. */
  get personAsked(): Seat | null {
    const { question } = this;
    if (!question || this.#now.automatic || this.#botIn(question.seat) !== null) return null;
    return question.seat;
  }

  get status(): GameStatus {
    return this.#marked(this.history.steps.at(-1)!.status);
  }

  get offersHints(): boolean {
    return !this.header.tournament && !this.header.lan;
  }

  /** By seat, if the table's lists are open. */
  get openLists(): Entrant['deck'][] | undefined {
    return this.header.openLists ? this.header.players.map(({ deck }) => deck) : undefined;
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
    if (bot === this.#botIn(seat)) return;
    const handedOver = [...new Set([...this.history.handOvers.keys(), seat])];
    const status = { ...this.status, playedAt: Date.now(), handedOver };
    this.#change([], () => this.#enter({ ...this.#now }, { type: 'handOver', status, seat, bot }));
  }

  scene(viewer: Viewer): Scene {
    return this.#sceneAt(this.#now, viewer);
  }

  eventsFrom(firstStep: number, viewer: Viewer): GameEvent[] {
    return this.#rules.viewEvents(this.history.recordsFrom(firstStep), viewer);
  }

  /** The number of the seat's open decision, if it is the one being asked. */
  decisionOf(seat: Seat | null): number | null {
    return seat !== null && this.question?.seat === seat ? this.history.decisionNumber(seat) : null;
  }

  draft(seat: Seat, decision: number, choices: readonly Choice[]): Draft | null {
    if (decision !== this.decisionOf(seat)) return null;
    try {
      return this.#rules.draft(this.#now.state, choices);
    } catch (error) {
      if (!(error instanceof IllegalChoice)) this.#fail(error, choices);
      return null;
    }
  }

  /** False if the decision has passed, the choices are not on offer, or the engine failed. */
  choose(seat: Seat, decision: number, choices: readonly Choice[]): boolean {
    if (choices.length === 0 || this.draft(seat, decision, choices) === null) return false;
    return this.#take(choices, this.question!.topLevel);
  }

  concede(seat: Seat): void {
    if (!this.question) throw new Refusal('request', 'The game is already over.');
    if (this.isEliminated(seat)) throw new Refusal('request', 'You are already out of the game.');
    this.#interrupt(seat, (state, log) => this.#rules.concede(state, seat, log));
  }

  endOnTime(winner: Seat): void {
    this.#interrupt(null, (state, log) => endOnTime(state, winner, log));
  }

  canUndo(seat: Seat | null): boolean {
    if (this.header.tournament) return false;
    return seat !== null && this.question !== null && this.history.beforeLastAction(seat) !== null;
  }

  undo(seat: Seat): void {
    if (this.header.tournament) throw new Refusal('forbidden', 'There is no undo in tournament practice.');
    if (!this.canUndo(seat)) throw new Refusal('request', 'There is no action to take back.');
    const kept = this.history.steps.slice(0, this.history.beforeLastAction(seat)!);
    this.#change([], () => {
      const { state, steps } = resume(this.#rules, kept);
      this.#rewind(state, steps, 'undo');
    });
  }

  /** The seat's best plans, from its own view; none if the decision passes first. It marks the game. */
  async hint(seat: Seat, decision: number): Promise<Hint[]> {
    if (!this.offersHints) {
      const where = this.header.lan ? 'a LAN game' : 'tournament practice';
      throw new Refusal('forbidden', `There are no hints in ${where}.`);
    }
    if (decision !== this.decisionOf(seat)) return [];
    return (this.#searches.hints ??= this.#findHints(this.question!));
  }

  /** Tries again to save what the disk refused. */
  catchUp(): void {
    if (this.journal.trouble === null) return;
    this.journal.flush();
    if (this.journal.trouble === null) this.emit('notice', this.#savingNotice());
  }

  #start(seed: Seed): void {
    const { players, edition, twinSuns, first, lan } = this.header;
    const log: EventRecord[] = [];
    const decks = players.map(({ deck }) => deck);
    const state = this.#rules.start(
      { decks, edition, first, ...(twinSuns && { twinSuns }), ...(lan && { alwaysAskPlot: true }) },
      seed,
      log,
    );
    this.#record(state, { seat: null, startsAction: false, choices: [] }, log, true);
  }

  #resume(entries: readonly Entry[]): void {
    for (const entry of entries) this.history.add(entry);
    const { state, steps } = resume(this.#rules, this.history.steps);
    this.#now = this.#momentOf(state);
    if (steps === this.history.steps.length) return;
    this.#rewind(state, steps, 'rules');
    const text =
      'A rule has changed since this game was saved, so it goes on from the start of the last action.';
    this.#passing = [{ kind: 'rulesChanged', text, gameId: this.id }];
  }

  /** A step that answers no question. */
  #interrupt(seat: Seat | null, work: (state: State, log: EventRecord[]) => void): void {
    this.#change([], () => {
      const state = this.#rules.clone(this.#now.state);
      const log: EventRecord[] = [];
      work(state, log);
      this.#record(state, { seat, startsAction: false, choices: [] }, log, true);
    });
  }

  /** Applies the asked seat's choices, each with the automatic ones that follow it. */
  #take(choices: readonly Choice[], startsAction: boolean): boolean {
    const rules = this.#rules;
    const { seat } = this.question!;
    return this.#change(choices, () => {
      const state = rules.clone(this.#now.state);
      const log: EventRecord[] = [];
      const made: Choice[] = [];
      const isStillAsked = (): boolean => {
        const next = rules.decision(state);
        return next.kind === 'question' && next.seat === seat && !next.topLevel;
      };
      for (const chosen of choices) {
        if (made.length > 0 && !isStillAsked()) throw new Error('The choices run past the seat’s decision.');
        for (
          let choice: Choice | null = chosen;
          choice;
          choice = isStillAsked() ? rules.automatic(state) : null
        ) {
          rules.apply(state, choice, log);
          made.push(choice);
        }
      }
      const beginsPhase = log.some(({ event }) => event.type === 'phase');
      this.#record(state, { seat, startsAction, choices: made }, log, beginsPhase);
    });
  }

  #record(
    state: State,
    step: { seat: Seat | null; startsAction: boolean; choices: readonly Choice[] },
    events: readonly EventRecord[],
    needsCheckpoint: boolean,
  ): void {
    const next = this.#momentOf(state);
    const { decision } = next;
    const isAtRest = needsCheckpoint || decision.kind === 'over' || decision.topLevel;
    const checkpoint = isAtRest
      ? packCheckpoint({ state: this.#rules.save(state), table: this.#sceneAt(next, 'referee').table })
      : null;
    // Checked on the way in, so that nothing is written that could not be read back.
    this.#enter(
      next,
      entrySchema.parse({ type: 'step', status: this.#statusAt(next), ...step, events, checkpoint }),
    );
  }

  #rewind(state: State, keep: number, why: 'undo' | 'rules'): void {
    const next = this.#momentOf(state);
    this.#enter(next, {
      type: 'rewind',
      status: this.#statusAt(next, why === 'undo' ? why : undefined),
      keep,
      why,
    });
  }

  #enter(next: Moment, entry: Entry): void {
    this.journal.append(entry);
    this.history.add(entry);
    if (next !== this.#now) this.#cancelSearches();
    this.#now = next;
    this.#passing = [];
  }

  /** Draws the people's scenes now, so that a state which cannot be shown is never entered. */
  #momentOf(state: State): Moment {
    const decision = this.#rules.decision(state);
    const automatic = decision.kind === 'question' ? this.#rules.automatic(state) : null;
    const moment = { state, decision, automatic, scenes: new Map<Viewer, Scene>() };
    for (const [seat, { bot }] of this.players.entries()) if (bot === null) this.#sceneAt(moment, seat);
    return moment;
  }

  #sceneAt({ state, scenes }: Moment, viewer: Viewer): Scene {
    const scene = scenes.get(viewer) ?? this.#rules.scene(state, viewer);
    scenes.set(viewer, scene);
    return scene;
  }

  #statusAt(moment: Moment, using?: Aid): GameStatus {
    const scene = moment.scenes.values().next().value ?? this.#sceneAt(moment, 'referee');
    const { round, outcome, seats } = scene.table;
    const eliminated = seats.flatMap((side, seat) => (side.eliminated ? [seat] : []));
    const handedOver = [...this.history.handOvers.keys()];
    const lists = {
      ...(eliminated.length > 0 && { eliminated }),
      ...(handedOver.length > 0 && { handedOver }),
    };
    return this.#marked({ playedAt: Date.now(), round, outcome, ...lists }, using);
  }

  #botIn(seat: Seat): string | null {
    const now = this.history.handOvers.get(seat);
    return now === undefined ? this.header.players[seat]!.bot : now;
  }

  #marked(status: GameStatus, using?: Aid): GameStatus {
    const aids = aidSchema.options.filter((aid) => aid === using || this.history.aids.has(aid));
    return aids.length > 0 ? { ...status, aids } : status;
  }

  #change(choices: readonly Choice[], work: () => void): boolean {
    const troubleBefore = this.journal.trouble;
    try {
      work();
    } catch (error) {
      this.#fail(error, choices);
      return false;
    }
    if (this.journal.trouble !== troubleBefore) this.emit('notice', this.#savingNotice());
    this.#goOn();
    this.#announce();
    return true;
  }

  /** An automatic step announces the one before it too, so no screen sees a prompt that answers itself. */
  #announce(): void {
    if (this.#announced === this.#now) return;
    this.#announced = this.#now;
    try {
      this.emit('change');
    } catch (error) {
      this.#fail(error, []);
    }
  }

  #goOn(): void {
    const { question } = this;
    if (!question || !this.#isRunning) return;
    const { automatic } = this.#now;
    const bot = this.#botIn(question.seat);
    if (automatic) this.#take([automatic], false);
    else if (bot === null) return;
    else if (question.choices.length === 1) this.#take(question.choices, question.topLevel);
    else void this.#askBot(bot, question);
  }

  async #askBot(bot: string, question: Question<Choice>): Promise<void> {
    const searches = this.#searches;
    if (searches.botIsAsked) return;
    searches.botIsAsked = true;
    const { signal } = searches.stop;
    try {
      const choice = await this.#thinker.think({ bot, ...this.#taskFor(question) }, signal);
      if (!signal.aborted) this.#take([choice], question.topLevel);
    } catch (error) {
      if (!signal.aborted) this.#fail(error, []);
    } finally {
      searches.botIsAsked = false;
    }
  }

  async #findHints(question: Question<Choice>): Promise<Hint[]> {
    const [asked, searches] = [this.#now, this.#searches];
    const { signal } = searches.stop;
    try {
      const advice = await this.#thinker.advise(this.#taskFor(question), signal);
      if (signal.aborted) return [];
      const scene = this.scene(question.seat);
      const hints = explainBest(
        advice,
        { scene, draft: (choice) => this.#rules.draft(asked.state, [choice]) },
        HINTS_SHOWN,
      );
      if (!this.history.aids.has('hints')) {
        this.#change([], () => this.#enter(asked, { type: 'hint', status: this.#statusAt(asked, 'hints') }));
      }
      return hints;
    } catch (error) {
      searches.hints = undefined;
      if (!signal.aborted) this.#fail(error, []);
      return [];
    }
  }

  #taskFor(question: Question<Choice>): SearchTask {
    const seed = seedFromText(`${this.header.botSeed}/${this.history.steps.length}`);
    return { question, view: this.#rules.view(this.#now.state, question.seat), lists: this.openLists, seed };
  }

  #cancelSearches(): void {
    this.#searches.stop.abort();
    this.#searches = { stop: new AbortController() };
  }

  /** The error itself may name hidden cards, so it goes only into the bug report. */
  #fail(error: unknown, choices: readonly Choice[]): void {
    this.fault = { stack: (error instanceof Error && error.stack) || String(error), choices };
    const text = 'Holotable ran into a fault of its own. The game stays at its last good decision.';
    const notice: Notice = { kind: 'fault', text, gameId: this.id };
    this.#passing = [notice];
    this.emit('notice', notice);
  }

  #savingNotice(): Notice {
    const { trouble } = this.journal;
    if (trouble === null)
      return { kind: 'savedAgain', text: 'The game is being saved again.', gameId: this.id };
    const text = `The game is not being saved. ${trouble} You can play on, and it is saved as soon as it can be.`;
    return { kind: 'notSaved', text, gameId: this.id };
  }
}
