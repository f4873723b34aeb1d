import { expect, test } from 'vitest';
import {
  FORCE_UNIT,
  GUARD,
  HAWK,
  MARINE,
  RACER,
  THUG,
  TROOPER,
  WALKER,
  WAMPA,
  damageOf,
  duel,
  foeFirst,
  hurt,
  solo,
  wearing,
} from './extras.ts';

test('Academy Defense Walker trains the damaged friendly units', () => {
  const { me, foe } = duel(
    { hand: ['Academy Defense Walker'], ground: [hurt(GUARD, 1), MARINE] },
    { ground: [hurt(WAMPA, 1)] },
  );
  me.play('Academy Defense Walker');
  expect([...me.units, ...foe.units].map((unit) => unit.upgrades.length)).toEqual([1, 0, 0, 0]);
});

test('Avenger makes the opponent give up a unit other than their leader', () => {
  const { me, foe } = duel(
    { hand: ['Avenger'] },
    { ground: ['Darth Vader, Dark Lord of the Sith', WAMPA, THUG] },
  );
  me.play('Avenger');
  expect(foe).toBeOffered([WAMPA, THUG]);
  expect(foe.pick(THUG).discard).toEqual([THUG]);
});

test('Bendu discounts one card that is neither Heroism nor Villainy', () => {
  const { me, foe } = solo({ ground: ['Bendu'], hand: [GUARD, HAWK, HAWK] });
  me.attack('Bendu', foe.base);
  expect([me.costOf(GUARD), me.play(GUARD).costOf(HAWK), me.play(HAWK).costOf(HAWK)]).toEqual([4, 1, 3]);
});

test('Count Dooku goes by remaining HP', () => {
  const { me } = duel({ hand: ['Count Dooku'] }, { ground: [hurt(GUARD, 3), WAMPA] });
  me.play('Count Dooku').resolve('Count Dooku', 'Shielded');
  expect(me).toBeOffered(['Count Dooku', GUARD, 'decline']);
  me.decline();
});

test('Death Trooper, alone, must hit itself', () => {
  const { me, foe } = duel({ hand: ['Death Trooper'] }, { ground: [GUARD] });
  me.play('Death Trooper').pick('Death Trooper', GUARD);
  expect(damageOf(me.unit('Death Trooper'), foe.unit(GUARD))).toEqual([2, 2]);
});

test('Electrostaff weakens an attacker, and not a defender', () => {
  const { me } = duel({ ground: [wearing(GUARD, 'Electrostaff')] }, { ground: [WALKER] });
  expect(me.attack(GUARD, WALKER).unit(GUARD).damage).toBe(6);
  const defends = foeFirst({ ground: [wearing(GUARD, 'Electrostaff')] }, { ground: [WALKER] });
  defends.foe.attack(WALKER, GUARD);
  expect(defends.me.unit(GUARD).damage).toBe(5);
});

test('Entrenched keeps a unit from attacking bases, but not from overwhelming', () => {
  const { me, foe } = duel({ ground: [wearing(WAMPA, 'Entrenched')] }, { ground: [THUG] });
  me.attack(WAMPA);
  expect(me).toBeOffered([THUG]);
  me.pick(THUG);
  expect(foe.base.damage).toBe(4);
});

test('Gideon Hask gives Experience for an enemy that falls with him', () => {
  const { me } = duel({ ground: ['Gideon Hask', MARINE] }, { ground: [hurt(WALKER, 2)] });
  me.attack('Gideon Hask', WALKER).pick(MARINE);
  expect(me.unit(MARINE).stats).toBe('4/4');
});

test('Guardian of the Whills discounts only the first upgrade played on it', () => {
  const { me } = solo({
    ground: ['Guardian of the Whills', MARINE],
    hand: ['Devotion', 'Devotion', 'Devotion'],
  });
  const hosts = [MARINE, 'Guardian of the Whills', 'Guardian of the Whills'];
  expect(hosts.map((host) => me.play('Devotion', host).exhaustedResources)).toEqual([2, 3, 5]);
});

test('Inferno Four sorts the top two cards', () => {
  const { me } = duel({ hand: ['Inferno Four'], deck: [WAMPA, RACER, GUARD] });
  me.play('Inferno Four').pick(WAMPA).done();
  expect(me.deck).toEqual([RACER, GUARD, WAMPA]);
});

test('It Binds All Things deals only what it really healed', () => {
  const { me, foe } = duel(
    { hand: ['It Binds All Things'], ground: [hurt(FORCE_UNIT, 2)] },
    { ground: [GUARD] },
  );
  me.play('It Binds All Things').pick(FORCE_UNIT).option(2);
  expect(me).toBeOffered([GUARD, 'decline']);
  me.pick(GUARD);
  expect(damageOf(me.unit(FORCE_UNIT), foe.unit(GUARD))).toEqual([0, 2]);
});

test('Jedi Lightsaber shrinks the defender for the phase', () => {
  const { me, foe } = duel({ ground: [wearing(FORCE_UNIT, 'Jedi Lightsaber')] }, { ground: [GUARD] });
  me.attack(FORCE_UNIT, GUARD);
  expect([me.unit(FORCE_UNIT).damage, foe.unit(GUARD).stats]).toEqual([1, '1/5']);
});

test('Kanan Jarrus discards a card for each Spectre, and heals for each different aspect', () => {
  const { me, foe } = duel(
    { ground: ['Kanan Jarrus', 'Chopper'], base: { damage: 9 } },
    { deck: [MARINE, GUARD, TROOPER] },
  );
  me.attack('Kanan Jarrus', foe.base).accept();
  expect([foe.deck, me.base.damage]).toEqual([[TROOPER], 6]);
});

test('Lieutenant Childsen grows with each Vigilance card shown', () => {
  const { me } = duel({ hand: ['Lieutenant Childsen', GUARD, HAWK, WAMPA] });
  me.play('Lieutenant Childsen').pick(GUARD, HAWK).done();
  expect([me.unit('Lieutenant Childsen').stats, me.hand.length]).toEqual(['4/4', 3]);
});

test.each([
  [false, '3/4'],
  [true, '0/1'],
])('Luke Skywalker, with a friend lost (%s), leaves a 6/7 at %s', (lost, stats) => {
  const { me, foe } = solo({ hand: ['Luke Skywalker', 'Vanquish'], ground: [THUG] }, { ground: [WALKER] });
  if (lost) me.play('Vanquish').pick(THUG);
  me.play('Luke Skywalker').pick(WALKER);
  expect(foe.unit(WALKER).stats).toBe(stats);
});

test("Luke's Lightsaber heals and shields Luke", () => {
  const { me } = duel({ hand: ["Luke's Lightsaber"], ground: [hurt('Luke Skywalker', 5)] });
  me.play("Luke's Lightsaber", 'Luke Skywalker');
  expect(me.unit('Luke Skywalker')).toMatchObject({ damage: 0, upgrades: ["Luke's Lightsaber", 'Shield'] });
});

test.each([
  [FORCE_UNIT, 1],
  [MARINE, 0],
])('Obi-Wan Kenobi leaves his Experience to %s, and draws %i', (heir, drawn) => {
  const { me } = duel({ ground: ['Obi-Wan Kenobi', heir] }, { ground: [WALKER] });
  me.attack('Obi-Wan Kenobi', WALKER).pick(heir);
  expect([me.unit(heir).upgrades, me.hand.length]).toEqual([['Experience', 'Experience'], drawn]);
});

test('Redemption takes on the damage that it heals', () => {
  const { me } = duel({ hand: ['Redemption'], ground: [hurt(GUARD, 2)], base: { damage: 9 } });
  me.play('Redemption').pick(GUARD, GUARD, me.base).done();
  expect(damageOf(me.unit(GUARD), me.base, me.unit('Redemption'))).toEqual([0, 8, 3]);
});

test('Regional Governor bans a name for opponents, whoever controls it, until it leaves', () => {
  const { me, foe } = duel(
    { hand: ['Regional Governor', WAMPA] },
    { hand: [WAMPA, 'Change of Heart', 'Open Fire'] },
  );
  me.play('Regional Governor').option(WAMPA);
  foe.play('Change of Heart').pick('Regional Governor');
  me.play(WAMPA);
  expect(foe.playable).toEqual(['Open Fire']);
  foe.play('Open Fire').pick('Regional Governor');
  me.pass();
  expect(foe.playable).toEqual([WAMPA]);
});

test('Search Your Feelings takes any card without showing it, and shuffles', () => {
  const { game, me, foe } = duel({ hand: ['Search Your Feelings'], deck: [20, WAMPA] });
  me.play('Search Your Feelings').pick(WAMPA);
  expect([me.hand, foe.sees.seats[0]!.hand.known, game.events('shuffled').length]).toEqual([[WAMPA], [], 1]);
});

test('The Force Is With Me trains, shields and attacks with one unit', () => {
  const { me, foe } = duel({ hand: ['The Force Is With Me'], ground: [MARINE, FORCE_UNIT] });
  me.play('The Force Is With Me').pick(MARINE).accept().pick(foe.base);
  expect([me.unit(MARINE).upgrades, foe.base.damage]).toEqual([['Experience', 'Experience', 'Shield'], 5]);
});

test('Vigilance discards six from a deck and heals five', () => {
  const { me, foe } = duel({ hand: ['Vigilance'], base: { damage: 9 } });
  me.play('Vigilance').option('Discard').option('Heal').pick(me.base);
  expect([foe.deck.length, me.base.damage]).toEqual([4, 4]);
});

test('Vigilant Honor Guards have Sentinel only while unhurt', () => {
  const { me } = duel({ ground: ['Vigilant Honor Guards', hurt('Vigilant Honor Guards', 1)] });
  expect(me.units.map((unit) => unit.keywords)).toEqual([['sentinel'], []]);
});

test('Yoda lets the chosen players draw', () => {
  const { me, foe } = duel({ ground: ['Yoda'] }, { ground: [WALKER] });
  me.attack('Yoda', WALKER).option('foe').done();
  expect([me.hand, foe.hand]).toEqual([[], [THUG]]);
});
