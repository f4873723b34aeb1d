import { expect, test } from 'vitest';
import {
  FREED,
  GUARD,
  HAULER,
  MARINE,
  RACER,
  THUG,
  TIE,
  WALKER,
  WAMPA,
  XWING,
  damageOf,
  duel,
  foeFirst,
  hurt,
  solo,
  tired,
} from './extras.ts';

test('Boba Fett readies a resource when an enemy unit leaves play, and two as a unit', () => {
  const leader = 'Boba Fett, Collecting the Bounty';
  const { me, foe } = solo({ leader, hand: ['Waylay'] }, { ground: [WAMPA] });
  me.play('Waylay').pick(WAMPA).accept();
  expect([me.exhaustedResources, me.leader.exhausted]).toEqual([2, true]);
  me.deploy().attack(me.leader, foe.base);
  expect(me.exhaustedResources).toBe(0);
});

test.each([
  [MARINE, 1],
  [THUG, 0],
])('Cassian Andor, after %s hits the base, draws %i', (unit, drawn) => {
  const { me, foe } = solo({ leader: 'Cassian Andor', ground: [unit] });
  me.attack(unit, foe.base).use(me.leader);
  expect([me.hand.length, me.exhaustedResources]).toEqual([drawn, 1]);
});

test('Cassian Andor as a unit draws once a round, for any damage that you deal to the enemy base', () => {
  const { me, foe } = solo({ ground: ['Cassian Andor, Dedicated to the Rebellion'], hand: ['Daring Raid'] });
  me.play('Daring Raid').pick(foe.base).accept().attack(me.leader, foe.base);
  expect([me.hand, me.asked]).toEqual([[THUG], 'action']);
});

test('Chewbacca plays a cheap unit with Sentinel for the phase', () => {
  const { game, me } = duel({ leader: 'Chewbacca', hand: [XWING, GUARD] });
  expect(me.use(me.leader).playable).toEqual([XWING]);
  expect(me.play(XWING).unit(XWING).keywords).toEqual(['sentinel']);
  game.nextRound();
  expect(me.unit(XWING).keywords).toEqual([]);
});

test('Chirrut Îmwe outlives his HP until the regroup phase, and lets no Overwhelm through', () => {
  const { game, me, foe } = foeFirst({ ground: ['Chirrut Îmwe'] }, { ground: [WALKER] });
  foe.attack(WALKER, 'Chirrut Îmwe');
  expect([me.leader.zone, ...damageOf(me.leader, me.base)]).toEqual(['ground', 6, 0]);
  game.endPhase();
  expect(me.leader.zone).toBe('leader');
});

test('Darth Vader deals damage only after a Villainy card, but can be used without', () => {
  const idle = duel({ leader: 'Darth Vader' }, { ground: [GUARD] });
  idle.me.use(idle.me.leader);
  expect([idle.foe.base.damage, idle.me.leader.exhausted]).toEqual([0, true]);
  const { me, foe } = solo({ leader: 'Darth Vader', hand: [TIE] }, { ground: [GUARD] });
  me.play(TIE).use(me.leader).pick(GUARD, foe.base);
  expect(damageOf(foe.unit(GUARD), foe.base)).toEqual([1, 1]);
});

test('Director Krennic strengthens damaged friends from the leader zone', () => {
  const { me, foe } = duel(
    { leader: 'Director Krennic', ground: [hurt(GUARD, 1), MARINE] },
    { ground: [hurt(WAMPA, 1)] },
  );
  expect([...me.units, ...foe.units].map((unit) => unit.power)).toEqual([4, 3, 4]);
});

test('Emperor Palpatine must have a unit to give up, and steals a damaged one as he deploys', () => {
  expect(duel({ leader: 'Emperor Palpatine' }).me.usable).toEqual([]);
  const { me } = solo({ leader: 'Emperor Palpatine', ground: [MARINE] }, { ground: [WAMPA, GUARD] });
  me.use(me.leader).pick(MARINE, WAMPA).deploy();
  expect(me).toBeOffered([WAMPA]);
  me.pick(WAMPA);
  expect([me.unit(WAMPA).damage, me.hand, me.discard]).toEqual([1, [THUG], [MARINE]]);
});

test('Grand Admiral Thrawn sees both decks, and exhausts a unit no dearer than the card shown', () => {
  const { game, me, foe } = duel(
    { leader: 'Grand Admiral Thrawn' },
    { deck: [2, RACER, 3], ground: [FREED, WAMPA] },
  );
  game.nextRound();
  expect(me.sees.seats.map(({ deck }) => deck.top.map(({ card }) => card))).toEqual([
    ['underworld-thug'],
    ['swoop-racer'],
  ]);
  expect(foe.sees.seats[1]!.deck.top).toEqual([]);
  me.use(me.leader).option('foe');
  expect(me).toBeOffered([FREED]);
  me.pick(FREED);
  expect(foe.attackers).toEqual([WAMPA]);
});

test('Grand Inquisitor readies a unit even if Grit then lifts its power', () => {
  const { me } = solo({ leader: 'Grand Inquisitor', ground: [tired('Wookiee Warrior'), tired(WAMPA)] });
  me.use(me.leader);
  expect(me).toBeOffered(['Wookiee Warrior']);
  expect(me.pick('Wookiee Warrior').unit('Wookiee Warrior')).toMatchObject({ power: 4, exhausted: false });
});

test('Han Solo borrows a resource until the next action phase', () => {
  const { game, me } = duel({ leader: 'Han Solo, Audacious Smuggler', hand: [WAMPA], resources: [RACER] });
  expect(me.use(me.leader).pick(WAMPA).readyResources).toBe(2);
  game.nextRound();
  me.pick(RACER);
  expect([me.resources, me.discard]).toEqual([[WAMPA], [RACER]]);
});

test('Hera Syndulla waives the penalty on Spectre cards alone', () => {
  const { me } = duel({ leader: 'Hera Syndulla', hand: ['Zeb Orrelios', HAULER] });
  expect([me.costOf('Zeb Orrelios'), me.costOf(HAULER)]).toEqual([5, 7]);
});

test('Iden Versio heals after an enemy is defeated, even one that takes her with it', () => {
  const { me } = solo(
    { leader: 'Iden Versio', hand: ['Vanquish', 'Superlaser Blast'], base: { damage: 5 } },
    { ground: [WAMPA, GUARD] },
  );
  expect(me.play('Vanquish').pick(WAMPA).use(me.leader).base.damage).toBe(4);
  expect(me.deploy().play('Superlaser Blast').base.damage).toBe(3);
});

test.each([
  [[], 4],
  [[THUG], 3],
])('IG-88, facing %j, sends a 3 in for %i', (ground, damage) => {
  const { me, foe } = duel({ leader: 'IG-88', ground: [MARINE] }, { ground });
  me.use(me.leader).pick(MARINE, foe.base);
  expect(foe.base.damage).toBe(damage);
});

test('Jyn Erso weakens defenders from either side of her card', () => {
  const { me } = solo({ leader: 'Jyn Erso', ground: [GUARD, FREED] }, { ground: [WALKER, WAMPA] });
  me.use(me.leader).pick(GUARD, WALKER).deploy().attack(FREED, WAMPA);
  expect(damageOf(me.unit(GUARD), me.unit(FREED))).toEqual([5, 3]);
});

test('Leia Organa must attack with one Rebel, and may with a second', () => {
  const { me, foe } = duel({ leader: 'Leia Organa', ground: [MARINE, GUARD, WAMPA] });
  me.use(me.leader);
  expect(me).toBeOffered([MARINE, GUARD]);
  me.pick(MARINE, foe.base);
  expect(me).toBeOffered([GUARD, 'decline']);
  me.pick(GUARD, foe.base);
  expect(foe.base.damage).toBe(6);
});

test('Luke Skywalker shields a Heroism unit played this phase', () => {
  const { me } = solo({ ground: [MARINE], hand: [GUARD, WAMPA] });
  me.play(GUARD).play(WAMPA).use(me.leader);
  expect(me).toBeOffered([GUARD]);
  expect(me.pick(GUARD).unit(GUARD).upgrades).toEqual(['Shield']);
});

test('Sabine Wren hits both bases at once, which can draw the game', () => {
  const { game, me } = duel({ leader: 'Sabine Wren', base: { damage: 29 } }, { base: { damage: 29 } });
  me.use(me.leader);
  expect(game.winners).toEqual(['me', 'foe']);
});
