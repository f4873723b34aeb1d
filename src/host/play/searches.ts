import { isDeepStrictEqual } from 'node:util';
import type { Question } from '../../games/game.ts';
import { createRng, seedFromText } from '../../games/random.ts';
import type { Hint } from '../../protocol/practice.ts';
import type { GameName, Games } from '../game-types.ts';
import type { Header } from '../saves/format.ts';
import { StuckThread } from '../watched-pool.ts';
import type { Asking, Kind } from './kind.ts';
import type { State } from './resume.ts';
import type { Timeline } from './timeline.ts';

/** A thread that has died is replaced, so a second try usually succeeds. */
const TRIES = 2;

/** Answers for the bots' seats in place of the bots. Unlike them, it is given a copy of the whole state. */
export type Opponent<G extends GameName> = {
  choose(
    question: Question<Games[G]['choice']>,
    state: State<G>,
    signal: AbortSignal,
  ): Games[G]['choice'] | Promise<Games[G]['choice']>;
}['choose'];

export interface Answer<G extends GameName> {
  readonly choice: Games[G]['choice'];
  /** The bot gave no legal answer, for this cause, and the choice only keeps the game going. */
  readonly failure?: { readonly error: unknown };
}

/** The searches about one moment of a game. They are cancelled when it passes, or play is paused. */
export class Searches<G extends GameName> {
  readonly #kind: Kind<G>;
  readonly #header: Header<G>;
  readonly #timeline: Timeline<G>;
  readonly #stop = new AbortController();
  #botIsAsked = false;
  #hints: Promise<Hint[]> | undefined;

  constructor(kind: Kind<G>, header: Header<G>, timeline: Timeline<G>) {
    this.#kind = kind;
    this.#header = header;
    this.#timeline = timeline;
  }

  get isCancelled(): boolean {
    return this.#stop.signal.aborted;
  }

  cancel(): void {
    this.#stop.abort();
  }

  /** Null if the bot is thinking already, or the moment passes first. */
  async askBot(bot: string, opponent: Opponent<G> | undefined): Promise<Answer<G> | null> {
    if (this.#botIsAsked) return null;
    this.#botIsAsked = true;
    const asking = this.#asking();
    const { signal } = this.#stop;
    let error: unknown;
    for (let tried = 0; tried < TRIES && !signal.aborted; tried++) {
      try {
        const choice = await (opponent
          ? opponent(asking.question, this.#kind.rules.clone(this.#timeline.now.state), signal)
          : this.#kind.think(bot, asking, signal));
        if (signal.aborted) break;
        this.#requireLegal(choice, asking.question);
        this.#botIsAsked = false;
        return { choice };
      } catch (thrown) {
        error = thrown;
        if (error instanceof StuckThread) break;
      }
    }
    this.#botIsAsked = false;
    if (signal.aborted) return null;
    return { choice: this.#kind.makeDo(asking.question, createRng(asking.seed)), failure: { error } };
  }

  /** They are searched for once. */
  async hints(): Promise<Hint[]> {
    try {
      this.#hints ??= this.#kind.hints!(this.#asking(), this.#timeline.now.state, this.#stop.signal);
      return await this.#hints;
    } catch (error) {
      this.#hints = undefined;
      throw error;
    }
  }

  /** The engine may take a choice that it does not list, such as a move to any point. */
  #requireLegal(choice: Games[G]['choice'], { choices }: Question<Games[G]['choice']>): void {
    const { rules } = this.#kind;
    if (!choices.some((each) => isDeepStrictEqual(each, choice)))
      rules.apply(rules.clone(this.#timeline.now.state), choice);
  }

  #asking(): Asking<G> {
    const { question, now, history } = this.#timeline;
    return {
      header: this.#header,
      question: question!,
      view: this.#kind.rules.view(now.state, question!.seat),
      seed: seedFromText(`${this.#header.botSeed}/${history.steps.length}`),
    };
  }
}
