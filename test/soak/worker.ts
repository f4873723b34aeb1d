import { unlimited } from '../../src/games/unlimited/game.ts';
import { noteChoice, usedAbilities, watchAbilities } from './coverage.ts';
import type { Rules } from './invariants.ts';
import { soakGame, type Failure, type Table } from './play.ts';

interface Batch {
  readonly seeds: readonly string[];
  readonly every: number;
  readonly table: Table;
}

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

export default function soakGames({ seeds, every, table }: Batch): Report {
  const played = seeds.map((seed) => soakGame(watched, seed, every, table));
  return {
    choices: played.reduce((sum, game) => sum + game.choices, 0),
    failures: played.flatMap((game) => game.failure ?? []),
    used: usedAbilities(),
  };
}
