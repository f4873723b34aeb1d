import { expect, test } from 'vitest';
import {
  GUARD,
  HAULER,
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
  foeFirst,
  hurt,
  solo,
  tired,
  wearing,
} from './extras.ts';

test('Arquitens Assault Cruiser takes what it defeats as an exhausted resource', () => {
  const { me, foe } = duel({ space: ['Arquitens Assault Cruiser'], resources: 0 }, { space: [HAWK] });
  me.attack('Arquitens Assault Cruiser', HAWK);
  expect([me.resources, me.readyResources, foe.discard, me.card(HAWK).owner]).toEqual([[HAWK], 0, [], 'foe']);
});

test.each([
  [THUG, [TIE]],
  ['Wolffe', [TIE, RACER]],
])("Bounty Hunter's Quarry on %s finds %j", (unit, found) => {
  const { me } = duel(
    { ground: [GUARD], deck: [TIE, ...Array<string>(8).fill(WAMPA), RACER, MARINE] },
    { ground: [wearing(unit, "Bounty Hunter's Quarry")] },
  );
  me.attack(GUARD, unit).accept();
  expect(me).toBeOffered([...found, 'decline']);
  expect([me.pick(TIE).space, me.exhaustedResources]).toEqual([[TIE], 0]);
});

test('Choose Sides swaps two units as they stand', () => {
  const { me, foe } = duel({ hand: ['Choose Sides'], ground: [MARINE] }, { ground: [hurt(WALKER, 2)] });
  me.play('Choose Sides').pick(MARINE, WALKER);
  expect([me.unit(WALKER).damage, foe.ground]).toEqual([2, [MARINE]]);
});

test('Cobb Vanth leaves a unit that can be played free, once', () => {
  const { me } = solo(
    { ground: ['Cobb Vanth'], hand: ['Vanquish'], deck: [WAMPA, MARINE] },
    { ground: [GUARD] },
  );
  me.attack('Cobb Vanth', GUARD).pick(MARINE);
  expect(me.costOf(MARINE)).toBe(0);
  expect(me.play(MARINE).play('Vanquish').pick(MARINE).playable).toEqual([]);
});

test('Commission finds any of three traits', () => {
  const { me } = duel({ hand: ['Commission'], deck: ['Greedo', 'Electrostaff', HAWK, 7] });
  me.play('Commission');
  expect(me).toBeOffered(['Greedo', 'Electrostaff', HAWK, 'decline']);
  expect(me.pick(HAWK).hand).toEqual([HAWK]);
});

test('Crosshair shoots with the power that he has bought', () => {
  const { me, foe } = solo({ ground: ['Crosshair'] }, { ground: [GUARD] });
  me.use('Crosshair', '+1').use('Crosshair', '+1').use('Crosshair', 'Exhaust').pick(GUARD);
  expect([foe.unit(GUARD).damage, me.exhaustedResources]).toEqual([4, 4]);
});

test('Echo trains a unit with the name of the card discarded', () => {
  const { me } = duel({
    hand: ['Echo', 'Chewbacca, Pykesbane'],
    ground: ['Chewbacca, Loyal Companion', MARINE],
  });
  me.play('Echo').pick('Chewbacca');
  expect(me).toBeOffered(['Chewbacca']);
  expect(me.pick('Chewbacca').unit('Chewbacca').stats).toBe('5/8');
});

test('Endless Legions plays the revealed units out of the resources, with nothing in their place', () => {
  const { me } = duel({ hand: ['Endless Legions'], resources: [WALKER, 'Repair', XWING, 17] });
  me.play('Endless Legions').pick(WALKER, 'Repair', XWING).done();

  expect([me.ground, me.space, me.resources.length, me.deck.length]).toEqual([[WALKER], [XWING], 18, 10]);
});

test('Enforced Loyalty draws only if a unit is defeated', () => {
  const { me } = solo({ hand: ['Enforced Loyalty', 'Enforced Loyalty'], ground: [MARINE] });
  expect(me.play('Enforced Loyalty').pick(MARINE).play('Enforced Loyalty').hand).toEqual([THUG, THUG]);
});

test('Enterprising Lackeys take the place of a resource', () => {
  const { me } = duel({ ground: ['Enterprising Lackeys'], resources: [RACER] }, { ground: [WALKER] });
  me.attack('Enterprising Lackeys', WALKER).pick(RACER);
  expect([me.resources, me.discard, me.readyResources]).toEqual([['Enterprising Lackeys'], [RACER], 0]);
});

test('Ephant Mon has a unit that attacked your base captured in its own arena', () => {
  const { me, foe } = foeFirst({ ground: ['Ephant Mon'], space: [HAWK] }, { space: [TIE], ground: [WAMPA] });
  foe.attack(TIE, me.base);
  me.attack('Ephant Mon', foe.base);
  expect(me).toBeOffered([TIE]);
  me.pick(TIE);
  expect(me).toBeOffered([HAWK]);
  expect(me.pick(HAWK).unit(HAWK).captured).toEqual([TIE]);
});

test('Finalizer has each chosen unit take a captive', () => {
  const { me, foe } = duel(
    { hand: ['Finalizer'], ground: [MARINE] },
    { ground: [WAMPA, GUARD], space: [TIE] },
  );
  me.play('Finalizer').pick(MARINE, 'Finalizer');
  expect(me).toBeOffered([WAMPA, GUARD]);
  me.pick(WAMPA, TIE);
  expect([me.units.map((unit) => unit.captured), foe.ground]).toEqual([[[WAMPA], [TIE]], [GUARD]]);
});

test('General Rieekan gives Sentinel, or Experience to a unit that has it', () => {
  const { me, foe } = solo({ hand: ['General Rieekan', 'Bravado'], ground: [MARINE] });
  expect(me.play('General Rieekan').pick(MARINE).unit(MARINE)).toMatchObject({
    keywords: ['sentinel'],
    upgrades: [],
  });
  me.play('Bravado').pick('General Rieekan').attack('General Rieekan', foe.base).pick(MARINE);
  expect(me.unit(MARINE).upgrades).toEqual(['Experience']);
});

test('Inspiring Mentor teaches on the attack and again in defeat', () => {
  const { me } = duel({ ground: [wearing(THUG, 'Inspiring Mentor'), MARINE] }, { ground: [WALKER] });
  expect(me.attack(THUG, WALKER).pick(MARINE).pick(MARINE).unit(MARINE).stats).toBe('5/5');
});

test("Jabba's Rancor is cheaper for Jabba, and bites both sides", () => {
  const { me, foe } = duel(
    { leader: 'Jabba the Hutt', hand: ["Jabba's Rancor"], ground: [GUARD] },
    { ground: [WALKER] },
  );
  me.play("Jabba's Rancor").pick(GUARD, WALKER);
  expect([me.exhaustedResources, ...damageOf(me.unit(GUARD), foe.unit(WALKER))]).toEqual([7, 3, 3]);
});

test('Kihraxz Heavy Fighter needs a ready friend to exhaust', () => {
  const { me, foe } = duel({ space: ['Kihraxz Heavy Fighter'], ground: [MARINE] });
  me.attack('Kihraxz Heavy Fighter', foe.base).pick(MARINE);
  expect([foe.base.damage, me.unit(MARINE).exhausted]).toEqual([6, true]);
  const spent = duel({ space: ['Kihraxz Heavy Fighter'], ground: [tired(MARINE)] });
  spent.me.attack('Kihraxz Heavy Fighter', spent.foe.base);
  spent.me.pick(MARINE);
  expect(spent.foe.base.damage).toBe(3);
});

test('Legal Authority captures a weaker unit in either arena', () => {
  const { me } = duel(
    { hand: ['Legal Authority'], ground: [MARINE] },
    { ground: [GUARD, THUG], space: [TIE] },
  );
  me.play('Legal Authority', MARINE);
  expect(me).toBeOffered([THUG, TIE]);
  expect(me.pick(TIE).unit(MARINE).captured).toEqual([TIE]);
});

test('Maul has an Underworld friend take his combat damage', () => {
  const { me } = duel({ ground: ['Maul', MARINE], space: [HAULER] }, { ground: [WAMPA] });
  me.attack('Maul', WAMPA);
  expect(me).toBeOffered([HAULER, 'decline']);
  me.pick(HAULER);
  expect(damageOf(me.unit('Maul'), me.unit(HAULER))).toEqual([0, 4]);
});

test("Palpatine's Return takes off six, or eight for a Force unit", () => {
  const { me } = duel({ hand: ["Palpatine's Return"], discard: [WALKER, 'Emperor Palpatine'] });
  me.play("Palpatine's Return");
  expect([me.costOf(WALKER), me.costOf('Emperor Palpatine')]).toEqual([2, 4]);
  expect(me.play(WALKER).ground).toEqual([WALKER]);
});

test('Phase-III Dark Trooper learns from combat damage that it survives, and from no other', () => {
  const trooper = 'Phase-III Dark Trooper';
  const { me, foe } = solo({ ground: [THUG], hand: ['Give In to Your Anger'] }, { ground: [trooper] });
  me.attack(THUG, trooper).play('Give In to Your Anger').pick(trooper);
  expect(foe.unit(trooper)).toMatchObject({ damage: 3, upgrades: ['Experience'] });
});

test('Rule with Respect captures every unit that attacked your base', () => {
  const { me, foe } = foeFirst(
    { hand: ['Rule with Respect'], ground: [GUARD] },
    { ground: [WAMPA, RACER], space: [TIE] },
  );
  foe.attack(WAMPA, me.base);
  me.pass();
  foe.attack(TIE, me.base);
  me.play('Rule with Respect').pick(GUARD);
  expect([me.unit(GUARD).captured, foe.ground]).toEqual([[WAMPA, TIE], [RACER]]);
});

test('Salacious Crumb goes back to hand as his cost', () => {
  const { me, foe } = duel({ ground: ['Salacious Crumb'] }, { ground: [GUARD] });
  me.use('Salacious Crumb');
  expect(me).toBeOffered([GUARD]);
  expect([me.pick(GUARD).hand, foe.unit(GUARD).damage]).toEqual([['Salacious Crumb'], 1]);
});

test('Scanning Officer defeats revealed resources with Smuggle, which are replaced', () => {
  const { me, foe } = duel(
    { hand: ['Scanning Officer'] },
    { resources: ['Commission', 'Jetpack', WAMPA], deck: [RACER, TIE, GUARD] },
  );
  me.play('Scanning Officer');
  expect([foe.discard.sort(), foe.resources, foe.readyResources]).toEqual([
    ['Commission', 'Jetpack'],
    [WAMPA, RACER, TIE],
    1,
  ]);
});

test('Spark of Hope saves a unit defeated this phase', () => {
  const { me } = solo({ hand: ['Spark of Hope'], ground: [TROOPER], resources: 4 }, { ground: [GUARD] });
  me.attack(TROOPER, GUARD).play('Spark of Hope').pick(TROOPER);
  expect([me.resources.at(-1), me.readyResources]).toEqual([TROOPER, 0]);
});

test('The Darksaber has no penalty on a Mandalorian, and trains the others', () => {
  const play = (host: string) =>
    solo({ hand: ['The Darksaber'], ground: [MARINE, 'House Kast Soldier'] }).me.play('The Darksaber', host);
  expect(play('House Kast Soldier').exhaustedResources).toBe(4);
  const me = play(MARINE);
  me.attack(MARINE, me.match.foe.base);
  expect([me.exhaustedResources, me.unit('House Kast Soldier').stats]).toEqual([6, '3/4']);
});

test('The Marauder resources a card that shares a name with your unit', () => {
  const { me } = duel({ hand: ['The Marauder'], ground: [MARINE], discard: [MARINE] });
  expect(me.play('The Marauder').resolve('The Marauder', 'Ambush').pick(MARINE).resources).toContain(MARINE);
});

test('Timely Intervention gives Ambush', () => {
  const { me, foe } = duel({ hand: ['Timely Intervention', GUARD] }, { ground: [WAMPA] });
  me.play('Timely Intervention').play(GUARD).pick(WAMPA);
  expect([foe.unit(WAMPA).damage, me.exhaustedResources]).toEqual([3, 7]);
});
