import { expect, onTestFinished } from 'vitest';
import { seedFromText } from '../../../src/games/random.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { Match } from './board/match.ts';
import { matchers } from './board/matchers.ts';
import { positionOf, type BoardSpec } from './board/position.ts';

export { idOf } from './board/names.ts';
export { FILLER, type BoardSpec, type SideSpec, type UnitSpec } from './board/position.ts';
export type { Piece, Ref } from './board/piece.ts';
export type { Player } from './board/player.ts';
export { Match };

expect.extend(matchers);

/**
 * Sets up an action phase, with `me` to act, and fails the test if it ends with a question unanswered.
 *
 *     const { me, foe } = board({ me: { hand: ['Imperial Interceptor'] }, foe: { space: ['Cartel Spacer'] } });
 *     me.play('Imperial Interceptor');
 *     expect(me).toBeOffered(['Imperial Interceptor', 'Cartel Spacer', 'decline']);
 *     me.pick('Cartel Spacer');
 *     expect(foe.discard).toEqual(['Cartel Spacer']);
 */
export function board(spec: BoardSpec = {}): Match {
  const state = unlimited.load(positionOf(spec), seedFromText(spec.seed ?? 'board'));
  state.rigged = spec.rigged ?? false;
  const match = new Match(state, spec.askOrder);
  onTestFinished(({ task }) => {
    if (task.result?.state !== 'fail') match.checkSettled();
  });
  return match;
}
