import type { Bot, Question, Seat } from '../../../src/games/game.ts';
import type { Rng } from '../../../src/games/random.ts';
import { isJudged } from '../../../src/games/unlimited/bot/review.ts';
import type { Choice } from '../../../src/games/unlimited/contract/prompt.ts';
import { unlimited, type Unlimited } from '../../../src/games/unlimited/game.ts';
import type { Plant } from './plant.ts';
import type { State } from '../../../src/games/unlimited/rules/state.ts';

/** A decision that a review judges, with the full state that only the benchmark sees. */
export interface Turn {
  readonly state: State;
  readonly question: Question<Choice>;
  readonly played: Choice[];
}

/** A game that has had no chance for a blunder by the end of this round is given up. */
const LAST_ROUND_TO_PLANT = 5;

interface Planting {
  readonly seat: Seat;
  plantAt(state: State): Plant | null;
}

/** Plays to the end, and records both seats' decisions. `planted` is the turn that was replaced by a blunder. */
export function play(state: State, bots: Bot<Unlimited>[], rng: Rng, planting?: Planting) {
  const turns: Turn[] = [];
  const forced: Choice[] = [];
  let planted: (Plant & { turn: Turn }) | null = null;
  let open: Turn | null = null;
  for (;;) {
    const question = unlimited.decision(state);
    if (planting && !planted && (question.kind === 'over' || state.round > LAST_ROUND_TO_PLANT)) return null;
    if (question.kind === 'over') return { turns, planted, winners: question.winners };
    const { seat, topLevel, about } = question;
    if (seat !== open?.question.seat || topLevel || about === 'resource') open = null;
    if (isJudged(question, state.round))
      turns.push((open = { state: unlimited.clone(state), question, played: [] }));
    if (open && topLevel && !planted && seat === planting?.seat) {
      const plant = planting.plantAt(state);
      planted = plant && { ...plant, turn: open };
      forced.push(...(plant?.choices ?? []));
    }
    const choice = forced.shift() ?? bots[seat]!(question, () => unlimited.view(state, seat), rng);
    open?.played.push(choice);
    unlimited.apply(state, choice);
  }
}
