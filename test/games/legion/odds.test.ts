import { describe, expect, test } from 'vitest';
import {
  PLAIN_ATTACK,
  PLAIN_DEFENSE,
  rerollPicks,
  woundOdds,
  type Attack,
  type AttackDie,
  type Defense,
} from '../../../src/games/legion/dice/index.ts';

const odds = (
  [red, black, white]: readonly number[],
  attack: Partial<Attack> = {},
  defense: Partial<Defense> = {},
) =>
  woundOdds(
    { ...PLAIN_ATTACK, dice: { red: red!, black: black!, white: white! }, ...attack },
    { ...PLAIN_DEFENSE, ...defense },
  );

const GUARDIAN = { x: 1, crits: false, die: 'red', surge: false, immunePierce: false } as const;

describe('exact odds', () => {
  // One red die is 1 crit, 5 hits, 1 surge and 1 blank in 8. A white defence die fails 5 times in 6.
  test.each<[string, Partial<Attack>, Partial<Defense>, number]>([
    ['nothing else', {}, {}, (6 / 8) * (5 / 6)],
    ['a surge chart', { surge: 'hit' }, { die: 'red', surge: true }, (7 / 8) * (2 / 6)],
    ['surge tokens', { surgeTokens: 1 }, { surgeTokens: 1 }, (7 / 8) * (4 / 6)],
    ['light cover', {}, { cover: 1 }, (1 / 8 + (5 / 8) * (5 / 6)) * (5 / 6)],
    ['heavy cover', { surge: 'crit' }, { cover: 2 }, (2 / 8 + (5 / 8) * (4 / 6)) * (5 / 6)],
    ['Low Profile', {}, { cover: 1, lowProfile: true }, (1 / 8) * (5 / 6)],
    ['a dodge, against Critical', { surge: 'hit', critical: 1 }, { dodges: 1 }, (2 / 8) * (5 / 6)],
    ['Outmaneuver', {}, { dodges: 1, outmaneuver: true }, 0],
    ['Block', {}, { dodges: 1, block: true }, (1 / 8) * (4 / 6)],
    ['two aims', { aims: 2 }, {}, (1 - (2 / 8) ** 3) * (5 / 6)],
    ['an observation token', { observations: 1, surge: 'hit' }, {}, (1 - (1 / 8) ** 2) * (5 / 6)],
    ['Marksman', { aims: 1, marksman: true }, { armor: 1 }, (6 / 8) * (5 / 6)],
    ['Armor', {}, { armor: 1 }, (1 / 8) * (5 / 6)],
    ['Impact', { impact: 1 }, { armor: 1 }, (6 / 8) * (5 / 6)],
    ['Impact without Armor', { impact: 1 }, { backup: true }, (1 / 8) * (5 / 6)],
    ['Ram', { ram: 1 }, { armor: 1 }, 5 / 6],
    ['a shield', {}, { shields: 1 }, 0],
    ['Ion', { ion: 1 }, { shields: 1 }, (6 / 8) * (5 / 6)],
    ['Force Barrier', {}, { barrier: true }, 0],
    ['Guardian', {}, { guardians: [GUARDIAN] }, (1 / 8) * (5 / 6)],
    ['Pierce', { pierce: 1 }, { die: 'red' }, 6 / 8],
    ['Lethal', { lethal: 1, aims: 1 }, { die: 'red' }, 6 / 8],
    ['Impervious', { pierce: 1 }, { die: 'red', impervious: true }, (6 / 8) * (3 / 6)],
    ['Duelist', { duelist: true, aims: 1 }, {}, (6 / 8) * (5 / 6) + (2 / 8) * (6 / 8)],
    ['Danger Sense', {}, { die: 'red', extraDice: 1, extraWhiteDice: 1 }, (6 / 8) * (3 / 6) ** 2 * (5 / 6)],
    ['Uncanny Luck', {}, { rerolls: 3, surge: true }, (6 / 8) * (4 / 6) ** 2],
    ['Soresu Mastery', {}, { die: 'red', rerollAll: true }, (6 / 8) * (3 / 6) ** 2],
  ])('one red die with %s', (_, attack, defense, chance) => {
    expect(odds([1, 0, 0], attack, defense).wounds).toEqual([
      expect.closeTo(1 - chance, 12),
      expect.closeTo(chance, 12),
    ]);
  });

  test('dice without rerolls wound independently', () => {
    const [red, white] = [(6 / 8) * (3 / 6), (2 / 8) * (3 / 6)];
    const { mean, wounds } = odds([2, 0, 3], {}, { die: 'red' });
    expect(mean).toBeCloseTo(2 * red + 3 * white, 12);
    expect([wounds[0], wounds[5]]).toEqual([
      expect.closeTo((1 - red) ** 2 * (1 - white) ** 3, 12),
      expect.closeTo(red ** 2 * white ** 3, 12),
    ]);
  });

  test('an aim rerolls two of three missing dice, the red one among them', () => {
    // With Pierce to spare every hit wounds. Each miss is rerolled, except one white die when all three miss.
    const [red, white] = [6 / 8, 2 / 8];
    const everyMiss = red + (1 - red) * red + 2 * (white + (1 - white) * white);
    expect(odds([1, 0, 2], { aims: 1, pierce: 3 }).mean).toBeCloseTo(
      everyMiss - (1 - red) * (1 - white) ** 2 * white,
      12,
    );
    expect(odds([1, 0, 2], { aims: 1, pierce: 3, precise: 1 }).mean).toBeCloseTo(everyMiss, 12);
  });

  test('a surge that cannot be converted is a miss, and the worse die keeps its surge', () => {
    const dice: AttackDie[] = [
      { color: 'white', face: 'blank' },
      { color: 'white', face: 'surge' },
      { color: 'red', face: 'surge' },
      { color: 'black', face: 'blank' },
    ];
    const picks = (attack: Partial<Attack>) => rerollPicks(dice, { ...PLAIN_ATTACK, ...attack }, 4);
    expect([picks({}), picks({ critical: 1 }), picks({ surge: 'hit' })]).toEqual([
      [2, 3, 0, 1],
      [2, 3, 0],
      [3, 0],
    ]);
  });

  test('wounds beyond the cap count as the cap', () => {
    expect(odds([3, 0, 0], { pierce: 3 }, { woundCap: 1 }).wounds).toEqual([
      expect.closeTo(1 / 64, 12),
      expect.closeTo(63 / 64, 12),
    ]);
  });
});
