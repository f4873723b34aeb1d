import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Seat } from '../../games/game.ts';
import { seedFromText } from '../../games/random.ts';
import { describeAction } from '../../games/unlimited/bot/action-words.ts';
import { review } from '../../games/unlimited/bot/review.ts';
import { isBeyondNoise } from '../../games/unlimited/bot/second-look.ts';
import type { Choice } from '../../games/unlimited/contract/prompt.ts';
import { unlimited } from '../../games/unlimited/game.ts';
import type { Findings, Review, SecondTry } from '../../protocol/coach.ts';
import { Refusal } from '../../protocol/messages.ts';
import { describeError } from '../errors.ts';
import type { Header, Step } from '../saves/format.ts';
import { decisionsOf, type Recorded } from './decisions.ts';
import type { Hindsight, Run } from './tasks.ts';

/** How long a request waits for a running review before it answers with the progress. */
const PATIENCE_MS = 250;
const REVIEWS_KEPT = 8;

export interface FinishedGame {
  readonly header: Header;
  readonly steps: readonly Step[];
}

/** One player's review of one game. The same game always gets the same review. */
class Job {
  readonly #game: FinishedGame;
  readonly #seat: Seat;
  readonly #run: Run;
  readonly #decisions: Recorded[] = [];
  /** By step: the whole of each better action. */
  readonly #better = new Map<number, readonly Choice[]>();
  readonly #stop = new AbortController();
  readonly #done: Promise<void>;
  #progress = 0;
  /** A table asks about its second try again at each later decision. */
  #lastTry: { key: string; verdict: Promise<SecondTry> } | null = null;
  findings: Findings | null = null;

  constructor(game: FinishedGame, seat: Seat, run: Run) {
    this.#game = game;
    this.#seat = seat;
    this.#run = run;
    this.#done = this.#work();
    // Whoever asks for the report hears of a failure.
    this.#done.catch(() => {});
  }

  cancel(): void {
    this.#stop.abort(new Refusal('request', 'The review was cancelled.'));
  }

  async report(): Promise<Review> {
    await Promise.race([this.#done, setTimeout(PATIENCE_MS)]);
    const { header, steps } = this.#game;
    const { winners = [], shared } = steps.at(-1)!.status.outcome ?? {};
    const isDraw = winners.length === 0 || (winners.length > 1 && !shared && winners.includes(this.#seat));
    return {
      seat: this.#seat,
      players: header.players.map(({ name, deck }) => ({ name, deck: deck.name })),
      result: isDraw ? 'drawn' : winners.includes(this.#seat) ? 'won' : 'lost',
      progress: Math.min(1, this.#progress),
      findings: this.findings,
    };
  }

  /** Judges another action at a marked decision by the review's own measure. */
  judge(step: number, tried: readonly Choice[]): Promise<SecondTry> {
    const key = JSON.stringify([step, tried]);
    if (this.#lastTry?.key !== key) this.#lastTry = { key, verdict: this.#weigh(step, tried) };
    return this.#lastTry.verdict;
  }

  async #weigh(step: number, tried: readonly Choice[]): Promise<SecondTry> {
    await this.#done;
    const [first, better] = [this.#decisions.find((each) => each.step === step), this.#better.get(step)];
    if (!first || !better) throw new Refusal('request', 'The review does not mark that decision.');
    const wordsOf = (line: readonly Choice[]): string => describeAction(first.state, line).text;
    const beats = async (one: readonly Choice[], other: readonly Choice[]): Promise<boolean> =>
      isBeyondNoise(
        (await this.#run('compare', this.#hindsight({ ...first, played: [...other] }, 'retry'), one)).loss,
      );
    const text = wordsOf(tried);
    if (text === wordsOf(first.played)) return { text, verdict: 'same' };
    if (text === wordsOf(better)) return { text, verdict: 'best' };
    if (!(await beats(tried, first.played))) return { text, verdict: 'noBetter' };
    return { text, verdict: (await beats(better, tried)) ? 'better' : 'best' };
  }

  #hindsight({ step, state, question, played }: Recorded, purpose: string): Hindsight {
    const { openLists, players } = this.#game.header;
    this.#stop.signal.throwIfAborted();
    return {
      decision: { question, played, view: unlimited.view(state, this.#seat) },
      lists: openLists ? players.map(({ deck }) => deck) : undefined,
      seed: seedFromText(`${purpose}/${step}`),
    };
  }

  async #work(): Promise<void> {
    const decisions = this.#decisions;
    for (const decision of decisionsOf(this.#game.steps, this.#seat)) {
      decisions.push(decision);
      await setImmediate();
    }
    const { winChances, marks } = await review(decisions.length, {
      glance: (index) => this.#run('glance', this.#hindsight(decisions[index]!, 'glance')),
      scrutinise: (index) => this.#run('scrutinise', this.#hindsight(decisions[index]!, 'search')),
      progress: (share) => (this.#progress = share),
    });
    this.#progress = 1;
    // A marked decision has the comparison's own figure, so that it lies below the better action's by its cost.
    const chanceAfter = (index: number): number => {
      const mark = marks.find(({ decision }) => decision === index);
      return mark ? Math.max(0, mark.winChance - mark.loss.mean) : winChances[index]!;
    };
    this.findings = {
      points: decisions.map(({ step, state, played }, index) => ({
        step,
        round: state.round,
        text: describeAction(state, played).text,
        winChance: chanceAfter(index),
      })),
      marks: marks.map(({ decision, better, winChance, loss }) => {
        const { step, state, played } = decisions[decision]!;
        this.#better.set(step, better);
        return {
          step,
          round: state.round,
          played: { ...describeAction(state, played), winChance: chanceAfter(decision) },
          better: { ...describeAction(state, better), winChance },
          loss: loss.mean,
          error: loss.error,
        };
      }),
    };
  }
}

/** The reviews that are running, and the last few that are done. */
export class Reviews {
  readonly #jobs = new Map<string, Job>();
  readonly #find: (gameId: string) => FinishedGame;
  readonly #run: Run;

  constructor(find: (gameId: string) => FinishedGame, run: Run) {
    this.#find = find;
    this.#run = run;
  }

  /** Without a seat, it is that of this machine's player, or else of the first person. */
  async report(gameId: string, seat?: Seat): Promise<Review> {
    const job = this.#jobFor(gameId, seat);
    try {
      return await job.report();
    } catch (error) {
      this.#drop((_, other) => other === job);
      if (error instanceof Refusal) throw error;
      throw new Refusal('save', `This game cannot be reviewed. ${describeError(error)}`);
    }
  }

  judge(gameId: string, seat: Seat, step: number, tried: readonly Choice[]): Promise<SecondTry> {
    return this.#jobFor(gameId, seat).judge(step, tried);
  }

  /** Stops the game's running reviews, or all of them. */
  cancel(gameId?: string): void {
    this.#drop((key, { findings }) => !findings && (gameId === undefined || key.startsWith(`${gameId} `)));
  }

  #drop(isDropped: (key: string, job: Job) => boolean): void {
    for (const [key, job] of this.#jobs) {
      if (!isDropped(key, job)) continue;
      job.cancel();
      this.#jobs.delete(key);
    }
  }

  #jobFor(gameId: string, asked?: Seat): Job {
    const known = this.#jobs.get(`${gameId} ${asked}`);
    if (known) return known;
    const game = this.#find(gameId);
    const { players } = game.header;
    const person = players.findIndex(({ bot }) => bot === null);
    const seat = asked ?? game.header.seat ?? Math.max(0, person);
    if (seat >= players.length) throw new Refusal('request', 'Nobody sat in that seat.');
    const key = `${gameId} ${seat}`;
    const job = this.#jobs.get(key) ?? new Job(game, seat, this.#run);
    this.#jobs.set(key, job);
    const [oldest] = this.#jobs.keys();
    if (this.#jobs.size > REVIEWS_KEPT) this.#drop((other) => other === oldest);
    return job;
  }
}
