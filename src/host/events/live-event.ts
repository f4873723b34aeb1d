import { EventEmitter } from 'node:events';
import { botPick } from '../../games/unlimited/limited/bot-pick.ts';
import { currentStep, draftView, pickCard, seatsToPick } from '../../games/unlimited/limited/draft.ts';
import type { Notice } from '../../protocol/messages.ts';
import type { Clock } from '../clock.ts';
import type { ChosenDeck } from '../decks.ts';
import type { LiveGame } from '../play/live-game.ts';
import { RATINGS } from '../ratings.ts';
import { suggestedDeck } from './event-decks.ts';
import type { EventFolder } from './event-folder.ts';
import { isClockRunning, msLeftIn, newMatch } from './match.ts';
import { currentRound, poolOf, rngFor, type EventState, type Match } from './state.ts';
import { pairRound } from './swiss.ts';
import { Tables, type TableParts } from './tables.ts';

/** How often a running round clock is written down, and a refused write is tried again. */
const SAVE_EVERY_MS = 5_000;

export interface EventParts extends TableParts {
  readonly files: EventFolder;
  readonly clock: Clock;
}

type News = { change: []; play: [LiveGame]; notice: [Notice, LiveGame | undefined] };

/** All but the time used, which differs at every moment. */
const essenceOf = (state: EventState): string =>
  JSON.stringify(state, (key, value: unknown) => (key === 'msUsed' ? undefined : value));

/** The one authority on an open event. A change is made, followed by all that it allows, saved, and then announced. */
export class LiveEvent extends EventEmitter<News> {
  readonly id: string;
  readonly state: EventState;
  readonly tables: Tables;
  readonly #parts: EventParts;
  readonly #suggestions = new Map<number, ChosenDeck>();
  #stored = '';
  #storedAt: number;
  #trouble: string | null = null;
  #tickedAt: number;
  /** Spent on the present pick. Null while the timer waits for the first pick after a draft is resumed. */
  #pickMs: number | null;
  #cancelAlarm = (): void => {};
  #phase: 'idle' | 'changing' | 'changedAgain' | 'closed' = 'idle';

  /** Nothing runs until the first `change`. */
  constructor(id: string, state: EventState, parts: EventParts, { isResumed }: { isResumed: boolean }) {
    super();
    this.id = id;
    this.state = state;
    this.#parts = parts;
    this.#tickedAt = this.#storedAt = parts.clock.now();
    this.#pickMs = isResumed && state.stage === 'drafting' ? null : 0;
    if (isResumed) this.#stored = essenceOf(state);
    this.tables = new Tables(state, parts, {
      change: (work) => this.change(work),
      onPlay: (game) => this.emit('play', game),
      tell: (notice, game) => this.emit('notice', notice, game),
    });
  }

  /** Null unless a pick timer is running. */
  get pickMsLeft(): number | null {
    const { plan, stage } = this.state;
    const seconds = plan.decks.kind === 'draft' && stage === 'drafting' ? plan.decks.pickSeconds : null;
    return seconds === null || this.#pickMs === null ? null : Math.max(0, seconds * 1_000 - this.#pickMs);
  }

  /** What a screen that arrives now should be told. */
  get notices(): Notice[] {
    return this.#trouble === null ? [] : [this.#savingNotice()];
  }

  /** `work` must refuse before it alters anything. What it sets off in a game may ask for a change in turn. */
  change(work: () => void = () => {}): void {
    if (this.#phase === 'closed') return;
    if (this.#phase !== 'idle') {
      this.#phase = 'changedAgain';
      return work();
    }
    this.tick();
    work();
    this.#settle();
    this.#store(this.#onTheClock().length > 0 && this.#tickedAt - this.#storedAt >= SAVE_EVERY_MS);
    this.#setAlarm();
    this.emit('change');
  }

  /** Only within a `change`. Throws `DraftError` for a card that is not on offer. */
  pick(entrant: number, card: string, by?: 'timer' | 'bot'): void {
    const { state } = this;
    const { number } = currentStep(state.draft!)!;
    state.draft = pickCard(state.draft!, entrant, card);
    const picker = state.entrants[entrant]!;
    if (by && picker.key !== null) picker.pickedBy[number] = by;
    const next = currentStep(state.draft);
    if (!next) state.stage = 'building';
    if (next?.number !== number || (!by && this.#pickMs === null)) this.#pickMs = 0;
  }

  /** Only once the entrant's pool is complete. */
  suggestionFor(entrant: number): ChosenDeck {
    const deck =
      this.#suggestions.get(entrant) ?? suggestedDeck(this.state.plan, poolOf(this.state, entrant)!);
    this.#suggestions.set(entrant, deck);
    return deck;
  }

  /** Brings the clocks up to now. */
  tick(): void {
    const now = this.#parts.clock.now();
    const passed = now - this.#tickedAt;
    this.#tickedAt = now;
    for (const match of this.#onTheClock()) match.msUsed += passed;
    if (this.state.stage === 'drafting' && this.#pickMs !== null) this.#pickMs += passed;
  }

  /** Stops the clocks and the games. */
  close(): void {
    if (this.#phase === 'closed') return;
    this.#phase = 'closed';
    this.#cancelAlarm();
    this.tick();
    this.tables.close();
    this.#store(this.#onTheClock().length > 0);
  }

  #onTheClock(): Match[] {
    return currentRound(this.state).filter((match) => isClockRunning(this.state.plan, match));
  }

  #setAlarm(): void {
    this.#cancelAlarm();
    const clocks = this.#onTheClock().map((match) => msLeftIn(this.state.plan, match)!);
    const needsSaving = clocks.length > 0 || this.#trouble !== null;
    const toNextSave = needsSaving ? this.#storedAt + SAVE_EVERY_MS - this.#tickedAt : Infinity;
    const due = Math.min(...clocks, this.pickMsLeft || Infinity, toNextSave);
    if (due < Infinity) this.#cancelAlarm = this.#parts.clock.after(due, () => this.change());
  }

  #settle(): void {
    try {
      do {
        this.#phase = 'changing';
        this.#advance();
      } while (this.#phase !== 'changing');
    } catch {
      // The error itself may name hidden cards.
      const text = 'Holotable ran into a fault of its own. The event stays where it is.';
      this.emit('notice', { kind: 'fault', text, gameId: null }, undefined);
    }
    this.#phase = 'idle';
  }

  #advance(): void {
    const { state } = this;
    while (state.stage === 'drafting' && this.#pickForOne());
    if (state.stage === 'building') {
      for (const [place, entrant] of state.entrants.entries())
        if (entrant.bot !== null && entrant.decks.length === 0) entrant.decks = [this.suggestionFor(place)];
      if (state.entrants.every(({ decks }) => decks.length > 0)) this.#nextRound();
    }
    while (state.stage === 'playing') {
      for (const match of currentRound(state)) this.tables.advance(match);
      if (currentRound(state).some(({ winners }) => !winners)) return;
      this.#nextRound();
    }
  }

  /** False if the draft waits only for people who still have time. */
  #pickForOne(): boolean {
    const draft = this.state.draft!;
    const isBot = (seat: number): boolean => this.state.entrants[seat]!.bot !== null;
    const seat = seatsToPick(draft).find((each) => isBot(each) || this.pickMsLeft === 0);
    if (seat === undefined) return false;
    this.pick(seat, botPick(draftView(draft, seat), RATINGS), isBot(seat) ? 'bot' : 'timer');
    return true;
  }

  #nextRound(): void {
    const { state } = this;
    const { play } = state.plan;
    state.stage = state.rounds.length < (play.kind === 'swiss' ? play.rounds : 1) ? 'playing' : 'over';
    if (state.stage === 'over') return;
    const isOneTable = play.kind === 'multiplayer' || state.entrants.length === 2;
    const tables = isOneTable
      ? [[...state.entrants.keys()]]
      : pairRound(state, rngFor(state, `round/${state.rounds.length}`));
    state.rounds.push(tables.map(newMatch));
  }

  #store(evenIfUnchanged: boolean): void {
    const essence = essenceOf(this.state);
    if (essence === this.#stored && !evenIfUnchanged && this.#trouble === null) return;
    const before = this.#trouble;
    this.#trouble = this.#parts.files.write(this.id, this.state);
    [this.#stored, this.#storedAt] = [essence, this.#tickedAt];
    if (this.#trouble !== before) this.emit('notice', this.#savingNotice(), undefined);
  }

  #savingNotice(): Notice {
    return this.#trouble === null
      ? { kind: 'savedAgain', text: 'The event is being saved again.', gameId: null }
      : {
          kind: 'notSaved',
          text: `The event is not being saved. ${this.#trouble} It is saved as soon as it can be, while it stays open.`,
          gameId: null,
        };
  }
}
