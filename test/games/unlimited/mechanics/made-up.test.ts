import { expect, test } from 'vitest';
// prettier-ignore
import {
  a, attackWith, coordinate, draw, event, giveAdvantage, hitBase, inHand, isUnit, it, may, onlyIf, play, restore, self,
  support, unit, whenAttackEnds,
} from '../../../../src/games/unlimited/abilities/index.ts';
import { registerCard } from '../../../../src/games/unlimited/rules/registry.ts';
import { GUARD, MARINE, THUG, solo } from '../cards/extras.ts';

// Cards that do alone what printed cards do only in rare company, or not yet.

const facts = (name: string, number: number) =>
  ({ name, cost: 1, aspects: [], traits: [], rarity: 'common', codes: `TST_00${number}` }) as const;
const body = { power: 1, hp: 9, arena: 'ground' } as const;

[
  unit(
    { ...facts('Tireless', 1), ...body },
    whenAttackEnds(may(attackWith(self, { evenIfExhausted: true }))),
    whenAttackEnds(onlyIf(hitBase, draw(1))),
  ),
  unit({ ...facts('Medic', 2), ...body }, support, coordinate(restore(2))),
  event(facts('Head Start', 3), play(a(inHand(isUnit)), { bonus: giveAdvantage(it) })),
].forEach(registerCard);

test.each([
  ['the base, then a unit', true],
  ['a unit, then the base', false],
])(
  '7.6.9: a waiting ability reads the attack that triggered it, when its unit attacks %s',
  (_, baseFirst) => {
    const { me, foe } = solo({ ground: ['Tireless'] }, { ground: [GUARD] });
    const [first, second] = baseFirst ? [foe.base, GUARD] : [GUARD, foe.base];
    me.attack('Tireless', first).resolve('Tireless', 'attack with').accept().pick(second);
    me.resolve('Tireless', 'attack with').decline();
    expect([foe.base.damage, foe.unit(GUARD).damage, me.hand.length]).toEqual([1, 1, 1]);
  },
);

test('v8 7.5.20: a keyword that the supporter’s own constant ability gives it is lent once', () => {
  const { me, foe } = solo({ hand: ['Medic'], ground: [MARINE, THUG], base: { damage: 10 } });
  me.play('Medic').pick(MARINE, foe.base);
  expect(me.base.damage).toBe(8);
});

test('v8 6.2.5e: the Advantage token that a played unit arrives with can be doubled', () => {
  const { me } = solo({
    hand: ['Head Start', MARINE],
    ground: ['Moff Jerjerrod, We Shall Redouble Our Efforts'],
  });
  me.play('Head Start').play(MARINE).accept();
  expect([me.ground, me.unit(MARINE).upgrades]).toEqual([[MARINE], ['Advantage', 'Advantage']]);
});
