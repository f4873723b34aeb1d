import { randomBytes } from 'node:crypto';
import type { BotName } from '../../games/unlimited/bot/bots.ts';
import type { Gauntlet } from '../../protocol/decks.ts';
import { summarize, type ChosenDeck } from '../decks.ts';
import { describeError } from '../errors.ts';
import { Scores } from './scores.ts';
import type { Players } from './threads.ts';

const REPORT_EVERY_MS = 250;

export interface GauntletPlan {
  readonly deck: ChosenDeck;
  readonly opponents: readonly ChosenDeck[];
  readonly games: number;
  readonly bot: BotName;
  readonly seed?: string;
}

/** One run of bots playing a deck against others. It goes round the opponents, so a part of it is still even. */
export class GauntletRun {
  readonly number: number;
  readonly #plan: GauntletPlan;
  readonly #seed: string;
  readonly #players: Players;
  readonly #scores: Scores;
  readonly #onChange: () => void;
  #status: Gauntlet['status'] = 'running';
  #problem: string | null = null;
  #begun = 0;
  #reporting: NodeJS.Timeout | undefined;
  #closing: Promise<void> | undefined;

  constructor(number: number, plan: GauntletPlan, players: Players, onChange: () => void) {
    this.number = number;
    this.#plan = plan;
    this.#seed = plan.seed ?? randomBytes(8).toString('hex');
    this.#players = players;
    this.#scores = new Scores(plan.deck, plan.opponents);
    this.#onChange = onChange;
    void Promise.all(Array.from({ length: players.atOnce }, () => this.#keepPlaying())).then(() =>
      this.#end('done'),
    );
  }

  get report(): Gauntlet {
    const { deck, bot } = this.#plan;
    const state = { number: this.number, status: this.#status, problem: this.#problem };
    return { ...state, deck: summarize(deck), bot, planned: this.#planned, ...this.#scores.report() };
  }

  /** Settles once the threads are gone. */
  cancel(): Promise<void> {
    return this.#end('cancelled');
  }

  get #planned(): number {
    return this.#plan.games * this.#plan.opponents.length;
  }

  async #keepPlaying(): Promise<void> {
    const { deck, opponents, bot } = this.#plan;
    while (this.#status === 'running' && this.#begun < this.#planned) {
      const place = this.#begun % opponents.length;
      const turn = Math.floor(this.#begun++ / opponents.length);
      const opponent = opponents[place]!;
      const seed = `${this.#seed}/${place}/${turn}`;
      try {
        const result = await this.#players.play({ deck, opponent, bot, starts: turn % 2 === 0, seed });
        if (this.#status !== 'running') return;
        this.#scores.add(place, result);
        this.#reporting ??= setTimeout(() => this.#tell(), REPORT_EVERY_MS);
      } catch (error) {
        await this.#end(
          'failed',
          `A game against ${opponent.name} (seed ${seed}) failed. ${describeError(error)}`,
        );
      }
    }
  }

  #tell(): void {
    clearTimeout(this.#reporting);
    this.#reporting = undefined;
    this.#onChange();
  }

  #end(status: Gauntlet['status'], problem: string | null = null): Promise<void> {
    if (this.#closing) return this.#closing;
    this.#status = status;
    this.#problem = problem;
    this.#closing = this.#players.close().catch(() => {});
    this.#tell();
    return this.#closing;
  }
}
