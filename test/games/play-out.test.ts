import { describe, expect, it } from 'vitest';
import type { Bot, Game, GameTypes } from '../../src/games/game.ts';
import { playOut } from '../../src/games/play-out.ts';
import { createRng } from '../../src/games/random.ts';

interface Race extends GameTypes {
  state: { left: number; asked: number };
  choice: number;
  view: string;
}

/** Seats take turns of two choices each, and count down. */
const race = {
  decision: ({ left, asked }) =>
    left <= 0
      ? { kind: 'over', winners: [1], reason: 'rules' }
      : { kind: 'question', seat: (asked >> 1) % 2, about: '', topLevel: asked % 2 === 0, choices: [0, 1] },
  apply(state, choice) {
    state.left -= choice;
    state.asked++;
  },
  view: (_, viewer) => `view of ${viewer}`,
} as Partial<Game<Race>> as Game<Race>;

describe('playOut', () => {
  const rng = createRng([1, 2, 3, 4]);

  it('asks each seat’s own bot, shows it its own view, and counts only whole actions', () => {
    const seen: string[] = [];
    const bot =
      (name: string): Bot<Race> =>
      (_, look) => {
        seen.push(`${name}: ${look()}`);
        return 1;
      };
    const { outcome, actions } = playOut(race, { left: 5, asked: 0 }, [bot('a'), bot('b')], rng);
    expect(seen).toEqual(['a: view of 0', 'a: view of 0', 'b: view of 1', 'b: view of 1', 'a: view of 0']);
    expect([outcome.winners, actions]).toEqual([[1], 3]);
  });

  it('gives up on a game that never ends', () => {
    expect(() => playOut(race, { left: 1, asked: 0 }, [() => 0, () => 0], rng)).toThrow('has not ended');
  });
});
