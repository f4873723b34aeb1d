import { expect, test } from 'vitest';
import {
  GUARD,
  HAWK,
  MARINE,
  RACER,
  THUG,
  TIE,
  TROOPER,
  WALKER,
  WAMPA,
  damageOf,
  duel,
  hurt,
  solo,
  wearing,
} from './extras.ts';

test('Boba Fett rewards keywords, gained ones too', () => {
  const { me } = solo({ leader: 'Boba Fett, Daimyo', hand: [MARINE, 'Gamorrean Retainer'] });
  me.play(MARINE).play('Gamorrean Retainer').accept().pick(MARINE).deploy();
  expect(me.units.map((unit) => unit.power)).toEqual([4, 4, 4]);
});

test('Bo-Katan Kryze deals two separate damage after another Mandalorian has attacked', () => {
  const { me, foe } = solo(
    { ground: ['Bo-Katan Kryze, Princess in Exile', 'House Kast Soldier'] },
    { ground: [wearing(GUARD, 'Shield')] },
  );
  me.attack('House Kast Soldier', foe.base).attack(me.leader, foe.base).pick(GUARD).pick(GUARD);
  expect(foe.unit(GUARD)).toMatchObject({ damage: 1, upgrades: [] });
});

test('Bossk collects one Bounty twice each round', () => {
  const { me } = solo(
    { ground: ['Bossk, Hunting His Prey', GUARD] },
    { ground: [wearing(THUG, 'Death Mark'), wearing(MARINE, 'Death Mark')] },
  );
  expect(me.attack(me.leader, THUG).accept().accept().hand).toHaveLength(4);
  expect(me.attack(GUARD, MARINE).accept().hand).toHaveLength(6);
});

test('Cad Bane has the opponent choose who is hurt', () => {
  const { me, foe } = duel({ leader: 'Cad Bane', hand: [THUG] }, { ground: [GUARD, WAMPA] });
  me.play(THUG).accept();
  foe.pick(GUARD);
  expect([foe.unit(GUARD).damage, me.leader.exhausted]).toEqual([1, true]);
});

test('Doctor Aphra discards at each regroup', () => {
  const { game, me } = duel({ leader: 'Doctor Aphra', deck: [WAMPA, 5] });
  game.endPhase();
  expect([me.discard, me.hand]).toEqual([[WAMPA], [THUG, THUG]]);
});

test('Doctor Aphra deploys to take one of three names at random, and is strong with five costs', () => {
  const { me } = duel(
    { leader: 'Doctor Aphra', discard: [TIE, THUG, THUG, RACER, WAMPA, WALKER] },
    {},
    { rigged: true },
  );
  me.deploy().pick(THUG);
  expect(me).toBeOffered([TIE, RACER, WAMPA, WALKER]);
  me.pick(TIE, RACER);
  expect([me.asked, me.leader.power]).toEqual(['chance', 5]);
  expect([me.pick(TIE).hand, me.leader.power]).toEqual([[TIE], 2]);
});

test('Fennec Shand as a unit acts only if there is a unit to play, and then must play it', () => {
  const { me } = solo(
    { ground: ['Fennec Shand, Honoring the Deal'], hand: [GUARD, WALKER] },
    { ground: [WAMPA] },
  );
  me.use(me.leader);
  expect(me).toBeOffered([GUARD]);
  expect(me.play(GUARD).pick(WAMPA).usable).toEqual([]);
});

test('Finn swaps an upgrade of yours for a Shield, even on an enemy', () => {
  const { me, foe } = duel(
    { leader: 'Finn' },
    { ground: [{ card: GUARD, upgrades: ['Resilient', { card: 'Wanted', by: 'me' }] }] },
  );
  me.use(me.leader);
  expect(me).toBeOffered(['Wanted']);
  me.pick('Wanted');
  expect(foe.unit(GUARD).upgrades).toEqual(['Resilient', 'Shield']);
});

test('Gar Saxon saves an upgrade that was on a fallen unit', () => {
  const { me, foe } = duel(
    { ground: ['Gar Saxon', wearing(TROOPER, 'Devotion')], discard: ['Resilient'] },
    { ground: [GUARD] },
  );
  me.attack(TROOPER, GUARD);
  expect(me).toBeOffered(['Devotion', 'decline']);
  expect([me.pick('Devotion').hand, foe.unit(GUARD).damage]).toEqual([['Devotion'], 5]);
});

test("Han Solo's damage comes before Shielded", () => {
  const { me } = duel({ leader: 'Han Solo, Worth the Risk', hand: ['Wilderness Fighter'] });
  me.use(me.leader).play('Wilderness Fighter');
  expect([me.exhaustedResources, me.unit('Wilderness Fighter')]).toMatchObject([
    2,
    { damage: 2, upgrades: ['Shield'] },
  ]);
});

test('Hondo Ohnaka rewards Smuggle alone', () => {
  const { me } = solo({
    leader: 'Hondo Ohnaka',
    hand: ['Collections Starhopper'],
    resources: ['Warbird Stowaway', 9],
  });
  me.play('Collections Starhopper').smuggle('Warbird Stowaway').accept().pick('Collections Starhopper');
  expect(me.unit('Collections Starhopper').stats).toBe('3/3');
});

test.each([
  ['Wolffe', ['Wolffe']],
  [MARINE, []],
])('Hunter reveals %s, and takes back %j', (card, hand) => {
  const { me } = duel({ leader: 'Hunter', ground: ['Wolffe', MARINE], resources: [card, 3] });
  expect([me.use(me.leader).pick(card).hand, me.resources.length]).toEqual([hand, 4]);
});

test("Jabba the Hutt's Bounty discounts the collector's next unit", () => {
  const { me } = solo(
    { leader: 'Jabba the Hutt', ground: [GUARD], hand: [HAWK, HAWK, 'Repair'] },
    { ground: [THUG] },
  );
  me.use(me.leader).pick(THUG).attack(GUARD, THUG).accept();
  expect([me.costOf('Repair'), me.costOf(HAWK), me.play(HAWK).costOf(HAWK)]).toEqual([1, 2, 3]);
});

test('Jabba the Hutt deploys to have a friend capture in any arena', () => {
  const { me } = duel({ leader: 'Jabba the Hutt', ground: [GUARD] }, { space: [TIE] });
  expect(me.deploy().pick(GUARD, TIE).unit(GUARD).captured).toEqual([TIE]);
});

test('Kylo Ren is weaker for each card in hand', () => {
  const { me } = solo({ ground: ['Kylo Ren, Rash and Deadly'], hand: [TIE, WAMPA] });
  expect([me.leader.power, me.play(TIE).leader.power]).toEqual([3, 4]);
});

test('Lando Calrissian smuggles for two less, and then defeats a resource, which may be the new one', () => {
  const { me } = duel({
    leader: 'Lando Calrissian',
    resources: ['Vigilant Pursuit Craft', 4],
    deck: [WAMPA],
  });
  me.use(me.leader).play('Vigilant Pursuit Craft').pick(WAMPA);
  expect([me.space, me.discard, me.resources.length]).toEqual([['Vigilant Pursuit Craft'], [WAMPA], 4]);
});

test('Moff Gideon helps cheap units against units, not bases', () => {
  const { me, foe } = solo({ leader: 'Moff Gideon', ground: [MARINE, RACER] }, { ground: [THUG] });
  me.use(me.leader).pick(MARINE, foe.base).deploy().attack(RACER, THUG);
  expect(foe.base.damage).toBe(3 + 2);
});

test("Qi'ra heals every unit, then halves its HP", () => {
  const { me, foe } = duel({ leader: "Qi'ra", ground: [hurt(GUARD, 6)] }, { ground: [TROOPER, WAMPA] });
  me.deploy();
  expect([...damageOf(...me.units, ...foe.units), me.leader.power]).toEqual([3, 4, 0, 2, 4]);
});

test('The Mandalorian follows an upgrade by exhausting a weak enemy', () => {
  const { me, foe } = duel(
    { leader: 'The Mandalorian', hand: ['Resilient'], ground: [MARINE] },
    { ground: [hurt(GUARD, 3), WAMPA] },
  );
  me.play('Resilient', MARINE).accept();
  expect(me).toBeOffered([GUARD]);
  me.pick(GUARD);
  expect(foe.attackers).toEqual([WAMPA]);
});
