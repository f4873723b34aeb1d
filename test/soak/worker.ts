import { unlimited } from '../../src/games/unlimited/game.ts';
import { noteChoice, usedAbilities, watchAbilities } from './coverage.ts';
import type { Rules } from './invariants.ts';
import { soakGame, type Failure } from './play.ts';

export interface Report {
  readonly choices: number;
  readonly failures: readonly Failure[];
  /** The keys of the abilities that have resolved in this thread so far. */
  readonly used: readonly string[];
}

watchAbilities();
const watched: Rules = {
  ...unlimited,
  apply(state, choice) {
    noteChoice(state, choice);
    unlimited.apply(state, choice);
  },
};

export default function soakGames({ seeds, every }: { seeds: readonly string[]; every: number }): Report {
  const played = seeds.map((seed) => soakGame(watched, seed, every));
  return {
    choices: played.reduce((sum, game) => sum + game.choices, 0),
    failures: played.flatMap((game) => game.failure ?? []),
    used: usedAbilities(),
  };
}
