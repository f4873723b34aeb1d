import { describe } from 'vitest';
import { editionSchema, type Edition } from '../../../../src/games/unlimited/contract/basics.ts';
import { board } from '../board.ts';

/**
 * Runs a suite under each edition. Tests are named by the rule numbers of v2.0, and "example" marks a situation that
 * the rulebook works through.
 */
export function inBothEditions(title: string, suite: (setUp: typeof board, edition: Edition) => void): void {
  describe.each(editionSchema.options)(`${title} [%s]`, (edition) => {
    suite((spec) => board({ ...spec, edition }), edition);
  });
}
