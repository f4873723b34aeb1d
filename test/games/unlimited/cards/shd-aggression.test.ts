import { expect, test } from 'vitest';
import {
  GUARD,
  HAWK,
  MARINE,
  RACER,
  THUG,
  TIE,
  WALKER,
  WAMPA,
  XWING,
  damageOf,
  duel,
  hurt,
  solo,
  tired,
  wearing,
} from './extras.ts';

test('Bo-Katan Kryze draws for each base with fifteen damage', () => {
  const { me } = duel(
    { ground: ['Bo-Katan Kryze'], base: { damage: 15 } },
    { ground: [GUARD], base: { damage: 20 } },
  );
  expect(me.attack('Bo-Katan Kryze', GUARD).hand).toEqual([THUG, THUG]);
});

test('Bravado is cheaper once you have defeated an enemy unit', () => {
  const { me } = solo({ hand: ['Bravado'], ground: [GUARD] }, { ground: [THUG] });
  expect([me.costOf('Bravado'), me.attack(GUARD, THUG).costOf('Bravado')]).toEqual([7, 5]);
});

test('Cassian Andor arrives ready only when smuggled', () => {
  const played = solo({ hand: ['Cassian Andor'] }).me.play('Cassian Andor');
  const smuggled = solo({ resources: ['Cassian Andor', 9] }).me.smuggle('Cassian Andor');
  expect([played.attackers, smuggled.attackers]).toEqual([[], ['Cassian Andor']]);
});

test('Covetous Rivals hit a unit with a Bounty, printed or gained', () => {
  const { me } = duel(
    { hand: ['Covetous Rivals'] },
    { ground: ['Wanted Insurgents', wearing(GUARD, 'Wanted'), WAMPA] },
  );
  me.play('Covetous Rivals');
  expect(me).toBeOffered(['Wanted Insurgents', GUARD, 'decline']);
  me.decline();
});

test.each([
  [20, 1],
  [21, 0],
])('Cripple Authority leaves an opponent with %i resources to your 20 with %i cards', (resources, left) => {
  const { me, foe } = duel({ hand: ['Cripple Authority'] }, { hand: [WAMPA], resources });
  me.play('Cripple Authority');
  if (left === 0) foe.pick(WAMPA);
  expect([me.hand.length, foe.hand.length]).toEqual([1, left]);
});

test('Dengar hits the unit that you upgrade', () => {
  const { me, foe } = duel({ ground: ['Dengar'], hand: ['Wanted'] }, { ground: [GUARD] });
  me.play('Wanted', GUARD).accept();
  expect(foe.unit(GUARD).damage).toBe(1);
});

test('Detention Block Rescue hits a guard twice as hard', () => {
  const rescue = 'Detention Block Rescue';
  const { me, foe } = solo(
    { hand: [rescue, rescue] },
    { ground: [{ card: GUARD, captured: [MARINE] }, WALKER] },
  );
  me.play(rescue).pick(GUARD).play(rescue).pick(WALKER);
  expect(damageOf(...foe.units)).toEqual([6, 3]);
});

test('Give In to Your Anger forces the next action to be an attack on a unit', () => {
  const { me, foe } = duel(
    { hand: ['Give In to Your Anger'], ground: [GUARD] },
    { ground: [WAMPA, RACER], hand: [TIE] },
  );
  me.play('Give In to Your Anger').pick(WAMPA);
  expect(foe).toBeOffered([WAMPA]);
  foe.attack(WAMPA);
  expect(foe).toBeOffered([GUARD]);
  foe.pick(GUARD);
  me.pass();
  expect(foe.playable).toEqual([TIE]);
});

test('Give In to Your Anger binds nobody to a unit that cannot attack', () => {
  const { me, foe } = duel({ hand: ['Give In to Your Anger'] }, { ground: [tired(WAMPA)], hand: [TIE] });
  me.play('Give In to Your Anger').pick(WAMPA);
  expect(foe.playable).toEqual([TIE]);
});

test.each([
  [THUG, 2],
  ['Wolffe', 3],
])('Guild Target on %s pays %i damage', (unit, damage) => {
  const { me, foe } = duel({ ground: [GUARD] }, { ground: [wearing(unit, 'Guild Target')] });
  me.attack(GUARD, unit).accept().pick(foe.base);
  expect(foe.base.damage).toBe(damage);
});

test('Headhunting sends up to three units at units, Bounty Hunters harder', () => {
  const { me, foe } = duel(
    { hand: ['Headhunting'], ground: ['Reputable Hunter', MARINE, RACER] },
    { ground: [GUARD, WALKER] },
  );
  me.play('Headhunting').pick('Reputable Hunter');
  expect(me).toBeOffered([GUARD, WALKER]);
  me.pick(GUARD).pick(MARINE, WALKER).decline();
  expect(damageOf(...foe.units)).toEqual([5, 3]);
});

test('Heroic Resolve is spent for one large attack', () => {
  const { me, foe } = duel({ ground: [wearing(MARINE, 'Heroic Resolve')] }, { ground: [THUG] });
  me.use(MARINE).pick('Heroic Resolve').pick(THUG);
  expect([foe.base.damage, me.discard, me.exhaustedResources]).toEqual([4, ['Heroic Resolve'], 2]);
});

test('Hotshot DL-44 Blaster, smuggled, must attack', () => {
  const { me, foe } = duel({ ground: [MARINE], resources: ['Hotshot DL-44 Blaster', 9] });
  me.smuggle('Hotshot DL-44 Blaster').pick(MARINE);
  expect(me).toBeOffered([foe.base]);
  me.pick(foe.base);
  expect(foe.base.damage).toBe(5);
});

test('IG-11 blows up rather than be captured', () => {
  const { me, foe } = duel(
    { hand: ['Take Captive'], ground: [GUARD], space: [HAWK] },
    { ground: ['IG-11', WAMPA] },
  );
  me.play('Take Captive').pick(GUARD, 'IG-11');
  expect([foe.discard, me.unit(GUARD).captured]).toEqual([['IG-11'], []]);
  expect(damageOf(...me.units, ...foe.units)).toEqual([3, 0, 0]);
});

test('Jango Fett overwhelms a unit with a Bounty, and draws for the kill', () => {
  const { me, foe } = duel({ ground: ['Jango Fett'] }, { ground: [wearing(THUG, 'Death Mark')] });
  me.attack('Jango Fett', THUG).resolve('Jango Fett').accept();
  expect([foe.base.damage, me.hand.length]).toEqual([3, 3]);
});

test('Ketsu Onyo breaks a cheap upgrade after hitting a base', () => {
  const { me, foe } = duel(
    { ground: ['Ketsu Onyo'] },
    { ground: [wearing(GUARD, 'Shield', 'Devotion', 'Jedi Lightsaber')] },
  );
  me.attack('Ketsu Onyo', foe.base);
  expect(me).toBeOffered(['Shield', 'Devotion', 'decline']);
  me.pick('Devotion');
  expect(foe.discard).toEqual(['Devotion']);
});

test('Krayt Dragon answers with the printed cost, even of the card that defeats it', () => {
  const { me, foe } = duel(
    { hand: ['Vanquish'], ground: [GUARD], space: [HAWK] },
    { ground: ['Krayt Dragon'] },
  );
  me.play('Vanquish').pick('Krayt Dragon');
  expect(foe).toBeOffered([GUARD, me.base, 'decline']);
  foe.pick(me.base);
  expect(me.base.damage).toBe(5);
});

test('Krrsantan deals the damage that is on him', () => {
  const { me, foe } = duel({ ground: [hurt('Krrsantan', 4)] }, { ground: [GUARD] });
  me.attack('Krrsantan', foe.base).pick(GUARD);
  expect(foe.unit(GUARD).damage).toBe(4);
});

test('Kylo Ren loses only his Villainy penalty beside Rey, and trains a unit that is no villain', () => {
  const cost = (leader: string) => duel({ leader, hand: ['Kylo Ren'] }).me.costOf('Kylo Ren');
  expect([cost('Luke Skywalker'), cost('Rey')]).toEqual([10, 8]);
  const { me, foe } = duel({ ground: ['Kylo Ren', MARINE] });
  expect(me.attack('Kylo Ren', foe.base).pick(MARINE).unit(MARINE).stats).toBe('6/4');
});

test("Kylo's TIE Silencer returns only in the phase in which it was discarded", () => {
  const silencer = "Kylo's TIE Silencer";
  expect(duel({ discard: [silencer] }).me.usable).not.toContain(silencer);
  const { me } = solo({ leader: 'Kylo Ren', hand: [silencer], ground: [MARINE] });
  me.use(me.leader).pick(silencer, MARINE).use(silencer);
  expect([me.space, me.exhaustedResources]).toEqual([[silencer], 2]);
});

test('Migs Mayfeld fires once for two discards', () => {
  const { me, foe } = duel({ ground: ['Migs Mayfeld'], hand: ['Pillage'] }, { hand: [WAMPA, WAMPA] });
  me.play('Pillage').option('foe');
  foe.pick(WAMPA, WAMPA);
  me.resolve('Migs Mayfeld').pick(foe.base);
  expect([foe.base.damage, foe.asked]).toEqual([2, 'action']);
});

test('Poe Dameron takes a different option for each card discarded', () => {
  const { me, foe } = duel({ ground: ['Poe Dameron'], hand: [MARINE, GUARD, XWING] }, { hand: [WAMPA] });
  me.attack('Poe Dameron', foe.base).pick(MARINE, GUARD).done().option('2 damage').pick(foe.base);
  expect(me).toBeOffered(['upgrade', 'discards']);
  me.option('discards');
  foe.pick(WAMPA);
  expect([foe.base.damage, me.hand]).toEqual([8, [XWING]]);
});

test('Pre Vizsla buys an upgrade at its printed cost', () => {
  const { me, foe } = duel(
    { ground: ['Pre Vizsla'], resources: 2 },
    {
      ground: [wearing(GUARD, 'Academy Training', 'Shield', 'Jedi Lightsaber'), wearing(WALKER, 'Resilient')],
    },
  );
  me.attack('Pre Vizsla', foe.base);
  expect(me).toBeOffered(['Academy Training', 'Shield', 'decline']);
  me.pick('Academy Training');
  expect([foe.base.damage, me.readyResources]).toEqual([10, 0]);
  expect(me.unit('Pre Vizsla').upgrade('Academy Training')).toMatchObject({ controller: 'me', owner: 'foe' });
});

test('Punishing One readies when an upgraded enemy falls', () => {
  const { me } = solo(
    { space: [tired('Punishing One')], hand: ['Vanquish', 'Vanquish'] },
    { ground: [THUG, wearing(GUARD, 'Shield')] },
  );
  expect(me.play('Vanquish').pick(THUG).attackers).toEqual([]);
  expect(me.play('Vanquish').pick(GUARD).accept().attackers).toEqual(['Punishing One']);
});

test('Ruthlessness adds damage to the base after a kill', () => {
  const { me, foe } = duel({ ground: [wearing(GUARD, 'Ruthlessness')] }, { ground: [THUG] });
  me.attack(GUARD, THUG);
  expect(foe.base.damage).toBe(2);
});

test('Stolen Landspeeder defects, and comes home stronger when its owner defeats it', () => {
  const { me, foe } = solo({ hand: ['Stolen Landspeeder'], ground: [GUARD] });
  me.play('Stolen Landspeeder');
  expect(foe.ground).toEqual(['Stolen Landspeeder']);
  me.attack(GUARD, 'Stolen Landspeeder').accept();
  expect([me.unit('Stolen Landspeeder').stats, me.exhaustedResources]).toEqual(['4/3', 3]);
});

test('The Chaos of War charges each player for their own hand', () => {
  const { me, foe } = duel({ hand: ['The Chaos of War', MARINE] }, { hand: [WAMPA, TIE, RACER] });
  me.play('The Chaos of War');
  expect(damageOf(me.base, foe.base)).toEqual([1, 3]);
});

test('Unlicensed Headhunter has its Bounty only while exhausted', () => {
  const hunter = 'Unlicensed Headhunter';
  const { me, foe } = solo(
    { hand: ['Vanquish', 'Vanquish'], base: { damage: 9 } },
    { space: [hunter, tired(hunter)] },
  );
  expect(me.play('Vanquish').pick(foe.unit(hunter)).base.damage).toBe(9);
  expect(me.play('Vanquish').pick(hunter).accept().base.damage).toBe(4);
});

test.each([
  [20, 3],
  [21, 5],
])('Valiant Assault Ship, against %i resources to your 20, deals %i', (resources, damage) => {
  const { me, foe } = duel({ space: ['Valiant Assault Ship'] }, { resources });
  me.attack('Valiant Assault Ship', foe.base);
  expect(foe.base.damage).toBe(damage);
});

test('Vambrace Flamethrower, once begun, divides all three damage', () => {
  const { me, foe } = duel(
    { ground: [wearing(MARINE, 'Vambrace Flamethrower')] },
    { ground: [GUARD, WAMPA], space: [HAWK] },
  );
  me.attack(MARINE, foe.base).pick(GUARD);
  expect(me).toBeOffered([GUARD, WAMPA]);
  me.pick(WAMPA, WAMPA);
  expect(damageOf(...foe.units)).toEqual([1, 2, 0]);
});

test('Wrecker turns a resource into five damage', () => {
  const { me, foe } = duel({ hand: ['Wrecker'], resources: [RACER, 9] }, { ground: [GUARD] });
  me.play('Wrecker').pick(RACER, GUARD);
  expect([foe.unit(GUARD).damage, me.discard, me.readyResources]).toEqual([5, [RACER], 2]);
});
