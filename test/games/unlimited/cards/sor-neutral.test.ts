import { expect, test } from 'vitest';
import { GUARD, MARINE, RACER, TIE, TROOPER, WALKER, WAMPA, duel, hurt, solo } from './extras.ts';

test('C-3PO draws the top card only if its cost was guessed', () => {
  const guess = (number: number) =>
    duel({ hand: ['C-3PO'], deck: [WAMPA, 3] })
      .me.play('C-3PO')
      .option(number);
  expect(guess(4).pick(WAMPA).hand).toEqual([WAMPA]);
  expect(guess(3).done().hand).toEqual([]);
});

test.each([
  [MARINE, 5],
  [RACER, 4],
])('Fleet Lieutenant sends %s in for %i', (unit, damage) => {
  const { me, foe } = duel({ hand: ['Fleet Lieutenant'], ground: [unit] });
  me.play('Fleet Lieutenant').pick(unit, foe.base);
  expect(foe.base.damage).toBe(damage);
});

test("Galactic Ambition charges a unit's printed cost to your base", () => {
  const { me } = duel({ hand: ['Galactic Ambition', WALKER, MARINE] });
  expect(me.play('Galactic Ambition').playable).toEqual([WALKER]);
  me.play(WALKER);
  expect([me.base.damage, me.exhaustedResources]).toEqual([6, 9]);
});

test('General Dodonna improves other friendly Rebels, and they can fall with him', () => {
  const { me } = duel({ ground: ['General Dodonna', hurt(MARINE, 3), RACER] }, { ground: [WALKER] });
  expect(me.units.map((unit) => unit.stats)).toEqual(['4/4', '4/4', '4/3']);
  expect(me.attack('General Dodonna', WALKER).ground).toEqual([RACER]);
});

test.each([
  ['damage', [], 0],
  ['draw', [GUARD], 3],
])('I Am Your Father leaves the choice to the opponent: %s', (mode, ground, drawn) => {
  const { me, foe } = duel({ hand: ['I Am Your Father'] }, { ground: [GUARD] });
  me.play('I Am Your Father').pick(GUARD);
  foe.option(mode);
  expect([foe.ground, me.hand.length]).toEqual([ground, drawn]);
});

test('Maximum Firepower aims two Imperials at one unit', () => {
  const { me, foe } = duel(
    { hand: ['Maximum Firepower'], ground: [TROOPER, MARINE], space: [TIE] },
    { ground: [GUARD] },
  );
  me.play('Maximum Firepower').pick(TROOPER, GUARD);
  expect(me).toBeOffered([TIE]);
  me.pick(TIE);
  expect(foe.unit(GUARD).damage).toBe(5);
});

test('Medal Ceremony honours only the Rebels that attacked', () => {
  const { me, foe } = solo({ hand: ['Medal Ceremony'], ground: [MARINE, GUARD, RACER] });
  me.attack(MARINE, foe.base).attack(RACER, foe.base).play('Medal Ceremony');
  expect(me).toBeOffered([MARINE, 'decline']);
  expect(me.pick(MARINE).unit(MARINE).stats).toBe('4/4');
});

test('R2-D2 may send the top card to the bottom', () => {
  const { me } = duel({ hand: ['R2-D2'], deck: [WAMPA, RACER] });
  expect(me.play('R2-D2').accept().deck).toEqual([RACER, WAMPA]);
});

test('Restock takes its cards from one pile', () => {
  const { me, foe } = duel(
    { hand: ['Restock'], discard: [MARINE] },
    { discard: [WAMPA, RACER], deck: [TIE] },
  );
  me.play('Restock').pick(WAMPA);
  expect(me).toBeOffered([RACER, 'decline']);
  me.pick(RACER);
  expect([foe.deck[0], foe.deck.length, foe.discard]).toEqual([TIE, 3, []]);
});

test('Volunteer Soldier is cheaper beside a Trooper', () => {
  const { me } = solo({ hand: ['Volunteer Soldier', 'Volunteer Soldier'] });
  expect([me.costOf('Volunteer Soldier'), me.play('Volunteer Soldier').costOf('Volunteer Soldier')]).toEqual([
    3, 2,
  ]);
});

test.each([
  [24, 3],
  [25, 0],
])("You're My Only Hope, with %i damage on a base of 30, plays an 8 for %i", (damage, cost) => {
  const { me } = duel({ hand: ["You're My Only Hope"], deck: [WALKER, 3], base: { damage } });
  me.play("You're My Only Hope").play(WALKER);
  expect([me.ground, me.exhaustedResources]).toEqual([[WALKER], 3 + cost]);
});

test('Energy Conversion Lab gives Ambush to a unit that costs six or less, once', () => {
  const { me, foe } = solo(
    { base: 'Energy Conversion Lab', hand: [WALKER, 'Krayt Dragon', MARINE] },
    { ground: [GUARD] },
  );
  expect(me.use(me.base).playable).toEqual([WALKER, MARINE]);
  me.play(WALKER).pick(GUARD);
  expect([foe.unit(GUARD).damage, me.exhaustedResources, me.usable]).toEqual([6, 8, ['Luke Skywalker']]);
});

test('Jedha City cannot take power below zero', () => {
  const { me, foe } = duel({ base: 'Jedha City' }, { ground: [GUARD] });
  me.use(me.base).pick(GUARD);
  expect(foe.unit(GUARD).stats).toBe('0/7');
});

test('Tarkintown hits a damaged unit that is not a leader', () => {
  const { me, foe } = duel(
    { base: 'Tarkintown' },
    { ground: [hurt(GUARD, 1), WAMPA, hurt('Darth Vader, Dark Lord of the Sith', 1)] },
  );
  me.use(me.base);
  expect(me).toBeOffered([GUARD]);
  me.pick(GUARD);
  expect(foe.unit(GUARD).damage).toBe(4);
});

test("Viper Probe Droid lays out the opponent's hand, and takes nothing", () => {
  const { game, me, foe } = duel({ hand: ['Viper Probe Droid'] }, { hand: [WAMPA, TIE] });
  me.play('Viper Probe Droid');
  expect(
    game
      .promptFor(me.seat)
      ?.shown.map(({ card }) => card)
      .sort(),
  ).toEqual(['tieln-fighter', 'wampa']);
  me.done();
  expect(foe.hand.sort()).toEqual([TIE, WAMPA]);
});
