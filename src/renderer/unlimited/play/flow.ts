import type { Handle } from '../../../games/unlimited/contract/basics.ts';
import type { GameEvent } from '../../../games/unlimited/contract/events.ts';
import type { Choice, Prompt } from '../../../games/unlimited/contract/prompt.ts';
import type { Draft, TableView } from '../../../games/unlimited/contract/table.ts';
import type { TableUpdate } from '../../../protocol/table.ts';
import { beatsFor, inOneBeat, takenBack, type Beat } from '../show/beats.ts';
import type { TableLink } from '../table-props.ts';
import { limited, type Limit } from './limit.ts';
import { earlyLimit, sameChoice, toggledEarly } from './picks.ts';

/** What the screen shows at one moment. */
export interface Moment {
  readonly update: TableUpdate;
  /** The host's table, a draft's, or one on the way between two. */
  readonly table: TableView;
  readonly log: readonly GameEvent[];
  readonly beat: Beat | null;
  /** `playing` events, `sending` an answer to the host, or `settled`. */
  readonly activity: 'playing' | 'sending' | 'settled';
  readonly prompt: Prompt | null;
  /** Grows whenever the prompt is answered or replaced. */
  readonly step: number;
  /** The prompt belongs to a draft, which can be cancelled. */
  readonly drafting: boolean;
  /** Gathered and not yet confirmed; without a prompt, picked while another player decides. */
  readonly picks: readonly Choice[];
  /** What is on offer after those picks; null when no more can be made. */
  readonly rest: Prompt | null;
  readonly warning: string | null;
  /** What narrows the prompt, in a lesson. */
  readonly limit?: Limit | undefined;
}

export interface Audience {
  /** 1 is normal; at 0, events are not played one by one. */
  speed(): number;
  onShown(update: TableUpdate): void;
}

/** With more updates than this waiting, the screen catches up without playing them. */
const LONGEST_BACKLOG = 12;

/** Plays the host's updates in order, and carries the player's answers through a draft to their commitment. */
export class TableFlow {
  readonly #link: TableLink;
  readonly #audience: Audience;
  readonly #listeners = new Set<() => void>();
  readonly #peeks = new Map<string, Promise<Draft | null>>();
  #moment: Moment | null = null;
  #queue: TableUpdate[] = [];
  #log: readonly GameEvent[] = [];
  #drafted: { choices: readonly Choice[]; events: readonly GameEvent[] } = { choices: [], events: [] };
  #unconfirmed: readonly Choice[] = [];
  #committed = false;
  #work: Promise<void> = Promise.resolve();
  #jobs = 0;
  #playback: { timer: ReturnType<typeof setTimeout>; finish: () => void } | null = null;
  #skipping = false;
  #limit: { readonly limit: Limit; readonly prompts: WeakMap<Prompt, Prompt> } | null = null;
  /** The moment, less what the limit rules out. */
  #offered: Moment | null = null;

  constructor(link: TableLink, audience: Audience) {
    this.#link = link;
    this.#audience = audience;
  }

  /** Starts listening to the host. Returns a stop. */
  connect(): () => void {
    const stop = this.#link.subscribe((update) => this.#receive(update));
    return (): void => {
      stop();
      this.#stopPlayback();
    };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return (): void => void this.#listeners.delete(listener);
  };

  readonly moment = (): Moment | null => this.#offered;

  /** From now on, offers only what the limit allows; with null, everything. */
  limitTo(limit: Limit | null): void {
    this.#limit = limit && { limit, prompts: new WeakMap() };
    this.#set({});
  }

  /** Where a choice would lead, without taking it. */
  peek(choice: Choice): Promise<Draft | null> {
    const key = `${this.#moment?.step} ${JSON.stringify(choice)}`;
    const draft = this.#peeks.get(key) ?? this.#try([choice]);
    this.#peeks.set(key, draft);
    return draft.then((found) =>
      found?.next ? { ...found, next: { ...found.next, prompt: this.#narrowed(found.next.prompt) } } : found,
    );
  }

  /** Answers the prompt. The choices may be worked out later, in turn with other answers; none means no answer. */
  answer(choices: readonly Choice[] | (() => Promise<readonly Choice[]>)): void {
    this.#inTurn(async (current) => {
      const made = typeof choices === 'function' ? await choices() : choices;
      const draft = made.length > 0 && current() ? await this.#try(made) : null;
      if (!draft || !current()) return;
      const all = [...this.#drafted.choices, ...made];
      if (draft.next) return this.#advance(all, draft.events, draft.next);
      this.#unconfirmed = all;
      if (draft.warning) this.#set({ warning: draft.warning });
      else this.commit();
    });
  }

  /** Sends the finished draft, whatever its warning. */
  commit(): void {
    const decision = this.#moment?.update.decision ?? null;
    if (decision === null || this.#committed || this.#unconfirmed.length === 0) return;
    this.#committed = true;
    this.#ask(null, { activity: 'sending' });
    this.#link.choose(decision, this.#unconfirmed);
  }

  /** Drops the draft and any picks. */
  cancel(): void {
    const moment = this.#moment;
    if (!moment || this.#committed || (!moment.prompt && moment.activity !== 'settled')) return;
    const { table, prompt } = moment.update.scene;
    const beat = takenBack(this.#drafted.events, table);
    this.#forgetDraft();
    this.#ask(prompt, { table, beat, log: this.#log, drafting: false });
  }

  /** Adds a pick, or with `by` -1 takes one back. Where only one may be picked, a new one replaces it. */
  pick(choice: Choice, by: 1 | -1): void {
    this.#inTurn(async (current) => {
      const { prompt, picks, rest } = this.#moment ?? {};
      if (!prompt?.gather || !picks || (by > 0 && this.#limit?.limit.allows(choice, prompt) === false))
        return;
      const { max, picked } = prompt.gather;
      const at = picks.findLastIndex((each) => sameChoice(each, choice));
      let wanted = [...picks, choice];
      if (by < 0) wanted = picks.filter((_, index) => index !== at);
      else if (max - picked.length === 1) wanted = [choice];
      else if (!rest?.options.some((option) => sameChoice(option.choice, choice))) return;
      if (wanted.length === 0) return this.#set({ picks: [], rest: prompt });

      const draft = await this.#try(wanted);
      if (!draft || !current()) return;
      const next = draft.next?.prompt;
      const goesOn =
        next?.kind === prompt.kind && next.gather?.picked.length === picked.length + wanted.length;
      this.#set({ picks: wanted, rest: goesOn ? next : null });
    });
  }

  confirmPicks(): void {
    this.answer(async () => {
      const { picks = [], rest } = this.#moment ?? {};
      return rest ? [...picks, { kind: 'done' }] : picks;
    });
  }

  /** Marks a card to resource while another player is still deciding. */
  pickEarly(card: Handle): void {
    const moment = this.#moment;
    if (moment)
      this.#set({ picks: toggledEarly(moment.picks, card, earlyLimit(moment.table, moment.update.seat)) });
  }

  /** Jumps to the end of all that waits to be played. */
  skip(): void {
    const finish = this.#playback?.finish;
    if (!finish) return;
    this.#stopPlayback();
    this.#skipping = true;
    finish();
    this.#skipping = false;
  }

  #set(change: Partial<Moment>): void {
    if (!this.#moment) return;
    this.#moment = { ...this.#moment, ...change };
    const { prompt, rest } = this.#moment;
    this.#offered = {
      ...this.#moment,
      limit: this.#limit?.limit,
      prompt: prompt && this.#narrowed(prompt),
      rest: rest && this.#narrowed(rest),
    };
    for (const listener of this.#listeners) listener();
  }

  #narrowed(prompt: Prompt): Prompt {
    if (!this.#limit) return prompt;
    const { limit, prompts } = this.#limit;
    if (!prompts.has(prompt)) prompts.set(prompt, limited(prompt, limit));
    return prompts.get(prompt)!;
  }

  #ask(prompt: Prompt | null, change: Partial<Moment>): void {
    this.#peeks.clear();
    const step = (this.#moment?.step ?? 0) + 1;
    const activity = this.#jobs > 0 ? 'sending' : 'settled';
    this.#set({ prompt, rest: prompt, picks: [], warning: null, step, activity, ...change });
  }

  #try(choices: readonly Choice[]): Promise<Draft | null> {
    const decision = this.#moment?.update.decision ?? null;
    if (decision === null) return Promise.resolve(null);
    return this.#link.draft(decision, [...this.#drafted.choices, ...choices]);
  }

  /** Runs answers one at a time, and drops any whose prompt has gone by its turn. */
  #inTurn(job: (current: () => boolean) => Promise<void>): void {
    if (!this.#moment?.prompt) return;
    const { step } = this.#moment;
    const current = (): boolean => this.#moment?.step === step && this.#moment.warning === null;
    this.#jobs++;
    this.#set({ activity: 'sending' });
    this.#work = this.#work
      .then(() => (current() ? job(current) : undefined))
      .catch((error: unknown) => reportError(error))
      .finally(() => {
        if (--this.#jobs === 0 && !this.#committed && !this.#playback) this.#set({ activity: 'settled' });
      });
  }

  #advance(choices: readonly Choice[], events: readonly GameEvent[], next: NonNullable<Draft['next']>): void {
    const fresh = events.slice(this.#drafted.events.length);
    this.#drafted = { choices, events };
    this.#play(fresh, next.table, [...this.#log, ...events], {}, (shown) => {
      this.#ask(next.prompt, { ...shown, drafting: true });
      this.#showNext();
    });
  }

  #forgetDraft(): void {
    this.#drafted = { choices: [], events: [] };
    this.#unconfirmed = [];
    this.#committed = false;
  }

  #receive(update: TableUpdate): void {
    if (!update.replacesLog && this.#moment) {
      this.#queue.push(update);
      if (!this.#playback) this.#showNext();
      return;
    }
    this.#stopPlayback();
    this.#forgetDraft();
    this.#queue = [];
    this.#log = update.events;
    const { table, prompt } = update.scene;
    const shown = { update, table, log: this.#log, beat: null, drafting: false };
    this.#moment ??= {
      ...shown,
      prompt,
      rest: prompt,
      picks: [],
      warning: null,
      step: 0,
      activity: 'settled',
    };
    this.#ask(prompt, shown);
    this.#audience.onShown(update);
  }

  #showNext(): void {
    const update = this.#queue.shift();
    const before = this.#moment;
    if (!update || !before) return;
    const finish = (): void => {
      this.#audience.onShown(update);
      if (!this.#playback) this.#showNext();
    };
    const sameSeat = update.seat === before.update.seat;
    const stillAsked = sameSeat && update.decision !== null && update.decision === before.update.decision;
    if (stillAsked && update.events.length === 0 && !this.#committed) {
      this.#set({ update });
      return finish();
    }

    const { table, prompt } = update.scene;
    const drafted = this.#committed ? this.#drafted.events : [];
    const seen = drafted.findIndex((event, index) => event.type !== update.events[index]?.type);
    const fresh = update.events.slice(seen < 0 ? drafted.length : seen);
    const early = before.prompt || !sameSeat ? [] : before.picks;
    this.#forgetDraft();
    this.#log = [...this.#log, ...update.events];
    this.#play(sameSeat ? fresh : [], table, this.#log, { update, picks: early }, (shown) => {
      const picks = early.length > 0 && this.#moment?.activity === 'playing' ? this.#moment.picks : early;
      const waits = !prompt && earlyLimit(table, update.seat) > 0;
      this.#ask(prompt, { ...shown, update, drafting: false, picks: waits ? picks : [] });
      if (prompt?.kind === 'resource') for (const choice of picks) this.pick(choice, 1);
      finish();
    });
  }

  /** Plays the last events of `log`, then hands over the table as it ends. */
  #play(
    events: readonly GameEvent[],
    table: TableView,
    log: readonly GameEvent[],
    opening: Partial<Moment>,
    done: (shown: Pick<Moment, 'table' | 'log' | 'beat'>) => void,
  ): void {
    if (!this.#moment) return;
    const beats = beatsFor(events, this.#moment.table, table, this.#moment.update.seat);
    const finishFrom = (index: number): void =>
      done({ table, log, beat: inOneBeat(beats.slice(index), table) });
    const playFrom = (index: number): void => {
      const beat = beats[index];
      const speed = this.#audience.speed();
      this.#playback = null;
      if (!beat?.milliseconds || speed === 0 || this.#skipping || this.#queue.length > LONGEST_BACKLOG)
        return finishFrom(index);
      const timer = setTimeout(() => playFrom(index + 1), beat.milliseconds / speed);
      this.#playback = { timer, finish: (): void => finishFrom(index + 1) };
      const told = log.slice(0, log.length - events.length + beat.told);
      const shown = { table: beat.table, beat, log: told, activity: 'playing', drafting: false } as const;
      if (index === 0) this.#ask(null, { ...shown, ...opening });
      else this.#set(shown);
    };
    playFrom(0);
  }

  #stopPlayback(): void {
    clearTimeout(this.#playback?.timer);
    this.#playback = null;
  }
}
