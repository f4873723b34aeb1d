import { unlimited } from '../../src/games/unlimited/game.ts';
import { usedAbilities, watchAbilities } from './coverage.ts';
import { soakGame, type Failure } from './play.ts';

export interface Report {
  readonly choices: number;
  readonly failures: readonly Failure[];
  /** The keys of the abilities that have resolved in this thread so far. */
  readonly used: readonly string[];
}

watchAbilities();

export default function soakGames({ seeds, every }: { seeds: readonly string[]; every: number }): Report {
  const played = seeds.map((seed) => soakGame(unlimited, seed, every));
  return {
    choices: played.reduce((sum, game) => sum + game.choices, 0),
    failures: played.flatMap((game) => game.failure ?? []),
    used: usedAbilities(),
  };
}
