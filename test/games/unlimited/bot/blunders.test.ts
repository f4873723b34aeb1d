import { describe, test } from 'vitest';
import { createRng, seedFromText } from '../../../../src/games/random.ts';
import { createBot } from '../../../../src/games/unlimited/bot/bots.ts';
import type { Choice } from '../../../../src/games/unlimited/contract/prompt.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { WEIGHTS } from '../../../../src/host/weights.ts';
import { after, isForced } from '../../../bench/blunders/endings.ts';
import { board, type Match } from '../board.ts';
import { PUZZLES, type Puzzle } from './positions.ts';

/** The foe wins by force if it can, else spoils a win of the bot's if it can, else does as little as it may. */
function bestDefence({ state, me, foe }: Match, choices: readonly Choice[]) {
  const wins = (winner: number, choice: Choice, actions: number) =>
    isForced(after(state, choice), { winner, witness: winner, origin: state }, actions);
  const meekestFirst = choices.toReversed();
  return (
    meekestFirst.find((choice) => wins(foe.seat, choice, 0)) ??
    meekestFirst.find((choice) => wins(foe.seat, choice, 1)) ??
    meekestFirst.find((choice) => !wins(me.seat, choice, 1)) ??
    meekestFirst[0]
  );
}

function play(game: Match, level: 'normal' | 'hard', until: Puzzle['until']) {
  const bot = createBot(level, { weights: WEIGHTS });
  const rng = createRng(seedFromText(level));
  const { state } = game;
  const { round } = state;
  for (let actions = 0, actionsNextRound = 0; ;) {
    const question = unlimited.decision(state);
    if (question.kind === 'over' || (until !== 'nextRound' && question.about === 'resource')) return;
    if (question.topLevel) {
      if (until === 'action' && actions++ > 0) return;
      if (state.round > round && (until === 'phase' || actionsNextRound++ > 0)) return;
    }
    game.apply(
      question.seat === game.me.seat
        ? bot(question, () => unlimited.view(state, question.seat), rng)
        : bestDefence(game, question.choices),
    );
  }
}

describe.each(['normal', 'hard'] as const)('%s', (level) => {
  describe.each(Object.entries(PUZZLES))('%s', (_, puzzles) => {
    for (const { name, spec, until, check } of puzzles) {
      test(name, () => {
        const game = board(spec);
        play(game, level, until);
        check(game);
      });
    }
  });
});
