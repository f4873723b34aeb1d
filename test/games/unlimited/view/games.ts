import type { Question } from '../../../../src/games/game.ts';
import { createRng, nextSeed, pickFrom, seedFromText, type Rng } from '../../../../src/games/random.ts';
import type { Setup } from '../../../../src/games/unlimited/contract/basics.ts';
import type { EventRecord } from '../../../../src/games/unlimited/contract/events.ts';
import type { Choice } from '../../../../src/games/unlimited/contract/prompt.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import type { State } from '../../../../src/games/unlimited/rules/state.ts';
import { randomSetup } from '../../../soak/play.ts';

export interface Moment {
  readonly state: State;
  readonly setup: Setup;
  readonly question: Question<Choice>;
  /** The choice that will be made. */
  readonly choice: Choice;
  /** The events that led here from the decision before. */
  readonly records: readonly EventRecord[];
  readonly rng: Rng;
  /** Names the game and the decision, for a failure's message. */
  readonly where: string;
}

/** Every decision of some seeded random games with random decks. */
export function* moments(seed: string, games: number): Generator<Moment> {
  for (let game = 0; game < games; game++) {
    const chooser = createRng(seedFromText(`${seed}/${game}`));
    const rng = createRng(nextSeed(chooser));
    const setup = randomSetup(chooser);
    let records: EventRecord[] = [];
    const state = unlimited.start(setup, nextSeed(chooser), records);
    for (let count = 0; ; count++) {
      const question = unlimited.decision(state);
      if (question.kind === 'over') break;
      const choice = pickFrom(chooser, question.choices);
      yield { state, setup, question, choice, records, rng, where: `${seed}/${game}, decision ${count}` };
      records = [];
      unlimited.apply(state, choice, records);
    }
  }
}

/** Scales the number of games, for a longer search: `HOLOTABLE_DEPTH=50 npx vitest run view`. */
export const DEPTH = Number(process.env.HOLOTABLE_DEPTH ?? 1);
