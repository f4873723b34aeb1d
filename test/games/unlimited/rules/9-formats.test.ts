import { describe, expect, test } from 'vitest';
import { allCards } from '../../../../src/games/unlimited/catalogue.ts';
import { BUILT_IN_DECKS } from '../../../../src/games/unlimited/decks/built-in.ts';
import { deckProblems } from '../../../../src/games/unlimited/decks/check.ts';
import { idOf } from '../board.ts';

describe('9.2 Building a deck', () => {
  const units = allCards().filter(({ type }) => type === 'unit');
  const deckOf = (singles: number, more = {}) => ({
    leaders: [idOf('Finn')],
    base: idOf('Echo Base'),
    cards: { ...Object.fromEntries(units.slice(0, singles).map(({ id }) => [id, 1])), ...more },
  });

  test('1.2.1, 1.2.4, 9.2.2a fifty cards or more, of any aspects', () => {
    expect([49, 50, 200].map((size) => deckProblems(deckOf(size)).length)).toEqual([1, 0, 0]);
  });

  test('3.4.2, 9.2.2a exactly one leader', () => {
    const problems = (...names: string[]) =>
      deckProblems({ ...deckOf(50), leaders: names.map((name) => idOf(name)) });
    expect([problems().length, problems('Finn', 'Hunter').length]).toEqual([1, 1]);
  });

  test('8.6.5, 9.2.2b three copies at most, unique or not, each subtitle counting apart', () => {
    const [loyal, pykesbane] = [idOf('Chewbacca, Loyal Companion'), idOf('Chewbacca, Pykesbane')];
    expect(deckProblems(deckOf(50, { [loyal]: 3, [pykesbane]: 3, repair: 3 }))).toEqual([]);
    expect(deckProblems(deckOf(50, { [loyal]: 4, repair: 4 }))).toHaveLength(2);
  });

  test('9.2.1a the starter decks keep these rules', () => {
    const starters = BUILT_IN_DECKS.filter(({ kind }) => kind === 'starter');
    expect(starters.map((deck) => deckProblems(deck))).toEqual([[], [], [], [], [], []]);
  });
});
