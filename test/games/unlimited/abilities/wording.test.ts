import { describe, expect, test } from 'vitest';
import {
  counted,
  inResources,
  listed,
  sentences,
  thirdPerson,
  withArticle,
} from '../../../../src/games/unlimited/abilities/grammar.ts';
import {
  EXHAUST,
  a,
  action,
  aUnit,
  costAtMost,
  deal,
  defeat,
  draw,
  each,
  enemy,
  exhaust,
  friendly,
  giveShield,
  ground,
  ifYouDo,
  may,
  onAttack,
  oncePerRound,
  overwhelm,
  raid,
  trait,
  unit,
  units,
  upTo,
  whenPlayed,
} from '../../../../src/games/unlimited/abilities/index.ts';

describe('grammar', () => {
  test('lists', () => {
    expect([listed(['a']), listed(['a', '', 'b']), listed(['a', 'b', 'c'], 'or')]).toEqual([
      'a',
      'a and b',
      'a, b or c',
    ]);
  });

  test('articles go by sound', () => {
    const nouns = [
      'unit',
      'unique unit',
      'upgrade',
      'Imperial unit',
      '[Aggression] card',
      'other unit',
      'X-Wing',
    ];
    expect(nouns.map(withArticle)).toEqual([
      'a unit',
      'a unique unit',
      'an upgrade',
      'an Imperial unit',
      'an [Aggression] card',
      'another unit',
      'an X-Wing',
    ]);
  });

  test('numbers agree with their nouns', () => {
    expect([counted(1, 'event'), counted(2, 'event'), inResources(1), inResources(2)]).toEqual([
      'an event',
      '2 events',
      '[1 resource]',
      '[2 resources]',
    ]);
  });

  test('a quoted ability closes its own sentence', () => {
    expect(sentences(['it gains “Grit.”', '', 'wait', 'go'])).toBe('it gains “Grit.” Wait. Go');
  });

  test('an order can be said of another player', () => {
    expect(thirdPerson('ready a friendly walker, then reveal your deck')).toBe(
      'readies a walker they control, then reveals their deck',
    );
  });
});

describe('a declaration that no card has', () => {
  test.each([
    [whenPlayed(deal(7, a(units(enemy, ground)))), 'When Played: Deal 7 damage to an enemy ground unit.'],
    [
      onAttack(giveShield(each(units(friendly, trait('Jawa'))))),
      'On Attack: Give a Shield token to each friendly Jawa unit.',
    ],
    [
      whenPlayed(exhaust(upTo(5, units(costAtMost(1))))),
      'When Played: Exhaust up to 5 units that cost 1 or less.',
    ],
    [
      oncePerRound(onAttack(ifYouDo(may(defeat(aUnit())), draw(9)))),
      'On Attack: You may defeat a unit. If you do, draw 9 cards. Once each round.',
    ],
    [action([5, EXHAUST], draw(4)), 'Action [5 resources, Exhaust]: Draw 4 cards.'],
  ])('reads as it is written: %#', (ability, text) => {
    expect(ability.text).toBe(text);
  });

  test('takes its id from its name, and puts its keywords on one line', () => {
    const facts = {
      name: "Épée's R-9",
      subtitle: 'Test, Only',
      cost: 1,
      power: 1,
      hp: 1,
      arena: 'ground',
      rarity: 'common',
      codes: 'TST_001 PRM_002',
    } as const;
    expect(unit(facts, overwhelm, raid(7), whenPlayed(draw(4))).info).toMatchObject({
      id: 'epees-r9#test-only',
      set: 'TST',
      codes: ['TST_001', 'PRM_002'],
      lines: ['Overwhelm, Raid 7', 'When Played: Draw 4 cards.'],
    });
  });
});
