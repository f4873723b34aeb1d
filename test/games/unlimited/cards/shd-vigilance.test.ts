import { expect, test } from 'vitest';
import {
  FORCE_UNIT,
  GUARD,
  HAWK,
  MARINE,
  RACER,
  THUG,
  TIE,
  TROOPER,
  WALKER,
  WAMPA,
  XWING,
  damageOf,
  duel,
  hurt,
  solo,
  wearing,
} from './extras.ts';

test('Brutal Traditions returns from the discard pile once an enemy unit is defeated', () => {
  const { me } = solo({ discard: ['Brutal Traditions'], ground: [GUARD] }, { ground: [THUG] });
  expect(me.usable).not.toContain('Brutal Traditions');
  me.attack(GUARD, THUG).use('Brutal Traditions').pick(GUARD);
  expect([me.unit(GUARD).stats, me.exhaustedResources]).toEqual(['4/9', 4]);
});

test('Calculated Lethality gives an Experience for each upgrade, shared as you like', () => {
  const { me } = duel(
    { hand: ['Calculated Lethality'], ground: [MARINE, GUARD] },
    { ground: [wearing(RACER, 'Shield', 'Resilient')] },
  );
  me.play('Calculated Lethality').pick(RACER, MARINE, GUARD);
  expect(me.units.map((unit) => unit.stats)).toEqual(['4/4', '4/8']);
});

test('Concord Dawn Interceptors hit harder in defence', () => {
  const { me, foe } = duel({ space: [HAWK] }, { space: ['Concord Dawn Interceptors'] });
  me.attack(HAWK, 'Concord Dawn Interceptors');
  expect([me.unit(HAWK).damage, foe.units[0]!.power]).toEqual([3, 1]);
});

test('Doctor Pershing draws even if his cost defeats him', () => {
  const { me } = duel({ ground: [hurt('Doctor Pershing', 4)] });
  expect([me.use('Doctor Pershing').pick('Doctor Pershing').hand, me.ground]).toEqual([[THUG], []]);
});

test('Evidence of the Crime moves an upgrade to a unit that can bear it', () => {
  const { me } = duel(
    { hand: ['Evidence of the Crime'], ground: [MARINE], space: [XWING] },
    { ground: [wearing(GUARD, 'Jedi Lightsaber')] },
  );
  me.play('Evidence of the Crime').pick('Jedi Lightsaber');
  expect(me).toBeOffered([MARINE, GUARD]);
  expect(me.pick(MARINE).unit(MARINE).upgrade('Jedi Lightsaber').controller).toBe('me');
});

test('Fell the Dragon goes by power as it is now', () => {
  const { me } = duel({ hand: ['Fell the Dragon'] }, { ground: [wearing(WAMPA, 'Experience'), RACER] });
  me.play('Fell the Dragon');
  expect(me).toBeOffered([WAMPA]);
  me.pick(WAMPA);
});

test('Fenn Rau plays an upgrade cheaply, and shrinks an enemy when it goes on him', () => {
  const { me, foe } = duel({ hand: ['Fenn Rau', 'Devotion'] }, { ground: [GUARD] });
  me.play('Fenn Rau').play('Devotion', 'Fenn Rau').pick(GUARD);
  expect([foe.unit(GUARD).stats, me.exhaustedResources]).toEqual(['1/5', 6]);
});

test('First Light is smuggled only at the price of damage to a friend, who then has Grit', () => {
  expect(duel({ resources: ['First Light', 12] }).me.playable).toEqual([]);
  const { me } = duel({ resources: ['First Light', 12], ground: [GUARD] });
  me.smuggle('First Light');
  expect(me).toBeOffered([GUARD]);
  expect(me.pick(GUARD).unit(GUARD).power).toBe(7);
});

test('Foundling makes a Mandalorian, for other cards too', () => {
  const { me } = solo({ ground: [MARINE], hand: ['Foundling', 'Mandalorian Armor'] });
  me.play('Foundling', MARINE).play('Mandalorian Armor', MARINE);
  expect(me.unit(MARINE).upgrades).toContain('Shield');
});

test('Gentle Giant heals as much as he has suffered', () => {
  const { me, foe } = duel({ ground: [hurt('Gentle Giant', 3), hurt(GUARD, 5)] });
  me.attack('Gentle Giant', foe.base).pick(GUARD);
  expect(damageOf(...me.units, foe.base)).toEqual([3, 2, 5]);
});

test("Imprisoned removes abilities and bars new ones, but leaves upgrades' numbers", () => {
  const { me, foe } = solo({ hand: ['Imprisoned', 'Protector'] }, { ground: [WAMPA] }, { edition: '2.0' });
  me.play('Imprisoned', WAMPA).play('Protector', WAMPA);
  expect(foe.unit(WAMPA)).toMatchObject({ keywords: [], stats: '5/6' });
});

test.each([
  [HAWK, [HAWK]],
  [MARINE, []],
])('Kuiil, with a Vigilance base, turns up %s and keeps %j', (top, hand) => {
  const { me, foe } = duel({ ground: ['Kuiil'], deck: [top, 3] });
  expect([me.attack('Kuiil', foe.base).hand, me.deck.length]).toEqual([hand, 3]);
});

test('Lom Pyke shields an enemy, then a friend', () => {
  const { me, foe } = duel({ ground: ['Lom Pyke'] }, { ground: [GUARD] });
  me.attack('Lom Pyke', foe.base).pick(GUARD, 'Lom Pyke');
  expect([me.units[0]!.upgrades, foe.units[0]!.upgrades]).toEqual([['Shield'], ['Shield']]);
});

test('Midnight Repairs heals at most eight', () => {
  const { me } = duel({ hand: ['Midnight Repairs'], ground: [hurt(GUARD, 6), hurt(WALKER, 6)] });
  me.play('Midnight Repairs').pick(...Array<string>(6).fill(GUARD), WALKER, WALKER);
  expect(damageOf(...me.units)).toEqual([0, 4]);
});

test.each([
  [MARINE, '1/7'],
  [FORCE_UNIT, '1/5'],
])('Mystic Reflection, with %s, leaves a 3/7 at %s', (unit, stats) => {
  const { me, foe } = duel({ hand: ['Mystic Reflection'], ground: [unit] }, { ground: [GUARD] });
  me.play('Mystic Reflection').pick(GUARD);
  expect(foe.unit(GUARD).stats).toBe(stats);
});

test('Rey shields a unit that is no hero, hurt or not', () => {
  const { me, foe } = duel({ ground: ['Rey', WAMPA] });
  expect(me.attack('Rey', foe.base).pick(WAMPA).unit(WAMPA).upgrades).toEqual(['Shield']);
});

test('Rickety Quadjumper leaves the revealed card on the deck', () => {
  const { me, foe } = duel({ space: ['Rickety Quadjumper'], ground: [MARINE], deck: ['Repair', 3] });
  me.attack('Rickety Quadjumper', foe.base).accept().pick(MARINE);
  expect([me.unit(MARINE).stats, foe.sees.seats[0]!.deck.top[0]?.card]).toEqual(['4/4', 'repair']);
});

test('Rose Tico turns a Shield into two Experience', () => {
  const { me, foe } = duel(
    { ground: ['Rose Tico', wearing(MARINE, 'Shield')] },
    { ground: [wearing(GUARD, 'Shield')] },
  );
  me.attack('Rose Tico', foe.base).pick('Shield');
  expect(me.unit(MARINE).upgrades).toEqual(['Experience', 'Experience']);
});

test('Second Chance lets the owner play the unit again free, once', () => {
  const { me } = solo(
    { ground: [wearing(TROOPER, 'Second Chance')], hand: ['Vanquish'] },
    { ground: [GUARD] },
  );
  expect(me.attack(TROOPER, GUARD).costOf(TROOPER)).toBe(0);
  expect(me.play(TROOPER).play('Vanquish').pick(TROOPER).playable).toEqual([]);
});

test('Supreme Leader Snoke withers enemy units, old and new, but no leader', () => {
  const { me, foe } = duel(
    { hand: ['Supreme Leader Snoke'] },
    { ground: [TROOPER, GUARD, 'Darth Vader, Dark Lord of the Sith'], hand: [TIE] },
  );
  me.play('Supreme Leader Snoke');
  foe.play(TIE);
  expect([foe.discard, foe.units.map((unit) => unit.stats)]).toEqual([
    [TROOPER, TIE],
    ['1/5', '5/8'],
  ]);
});

test("Survivors' Gauntlet moves an upgrade within one player's units", () => {
  const { me, foe } = duel(
    { hand: ["Survivors' Gauntlet"], ground: [MARINE] },
    { ground: [wearing(GUARD, 'Electrostaff'), THUG, WALKER] },
  );
  me.play("Survivors' Gauntlet").pick('Electrostaff');
  expect(me).toBeOffered([THUG]);
  me.pick(THUG);
  expect(foe.unit(THUG).upgrade('Electrostaff').controller).toBe('foe');
});

test('The Client puts a Bounty on a unit for the phase', () => {
  const { me } = solo({ ground: ['The Client', GUARD], base: { damage: 9 } }, { ground: [THUG] });
  expect(me.use('The Client').pick(THUG).attack(GUARD, THUG).accept().pick(me.base).base.damage).toBe(4);
});

test('The Mandalorian heals and doubly shields a cheap unit', () => {
  const { me } = duel({ hand: ['The Mandalorian'], ground: [hurt(FORCE_UNIT, 4)] });
  expect(me.play('The Mandalorian').pick(FORCE_UNIT).unit(FORCE_UNIT)).toMatchObject({
    damage: 0,
    upgrades: ['Shield', 'Shield'],
  });
});

test("Unexpected Escape frees the exhausted unit's captive", () => {
  const { me, foe } = duel(
    { hand: ['Unexpected Escape'] },
    {
      ground: [
        { card: GUARD, captured: [MARINE] },
        { card: WAMPA, captured: [RACER] },
      ],
    },
  );
  me.play('Unexpected Escape').pick(GUARD);
  expect(me).toBeOffered([MARINE, 'decline']);
  expect([me.pick(MARINE).ground, foe.attackers]).toEqual([[MARINE], [WAMPA]]);
});

test("Val's Bounty is the opponent's, and her other ability her controller's", () => {
  const { me, foe } = duel({ hand: ['Vanquish'] }, { ground: ['Val', THUG] });
  me.play('Vanquish').pick('Val').option('me').accept().pick(THUG);
  expect(foe.discard).toEqual(['Val', THUG]);
});
