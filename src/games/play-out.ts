import type { Bot, Game, GameTypes, Outcome } from './game.ts';
import type { Rng } from './random.ts';

/** Hundreds of times the length of a long game. */
const MAX_CHOICES = 200_000;

export interface PlayedGame {
  readonly outcome: Outcome;
  /** Top-level actions, by all seats. */
  readonly actions: number;
}

/** Plays on to the end, changing the state in place. There is one bot for each seat. */
export function playOut<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  bots: readonly Bot<T>[],
  rng: Rng,
): PlayedGame {
  const looks = bots.map((_, seat) => () => game.view(state, seat));
  let actions = 0;
  for (let choices = 0; choices < MAX_CHOICES; choices++) {
    const decision = game.decision(state);
    if (decision.kind === 'over') return { outcome: decision, actions };
    if (decision.topLevel) actions++;
    game.apply(state, bots[decision.seat]!(decision, looks[decision.seat]!, rng));
  }
  throw new Error(`The game has not ended after ${MAX_CHOICES} choices.`);
}
