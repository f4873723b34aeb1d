import { expect, test } from 'vitest';
import {
  FORCE_UNIT,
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
  solo,
  tired,
  wearing,
} from './extras.ts';

test('97th Legion is as large as the resources, ready or not', () => {
  const { me } = solo({ ground: ['97th Legion'], hand: ['Resupply'], resources: 6 });
  expect(me.unit('97th Legion').stats).toBe('6/6');
  me.play('Resupply');
  expect([me.unit('97th Legion').stats, me.readyResources, me.discard]).toEqual(['7/7', 1, []]);
});

test("Admiral Ackbar counts your units in the target's arena", () => {
  const { me, foe } = duel(
    { hand: ['Admiral Ackbar'], ground: [MARINE], space: [XWING] },
    { ground: [GUARD, THUG, WAMPA] },
  );
  me.play('Admiral Ackbar').pick(GUARD);
  expect(foe.unit(GUARD).damage).toBe(2);
});

test('Admiral Piett gives Ambush by printed cost', () => {
  const { me, foe } = solo({ ground: ['Admiral Piett'], hand: [WAMPA, WALKER] }, { ground: [GUARD] });
  me.play(WAMPA).play(WALKER).pick(GUARD);
  expect([foe.unit(GUARD).damage, me.unit(WAMPA).keywords]).toEqual([6, ['overwhelm']]);
});

test('Agent Kallus draws once a round, and declining does not use that up', () => {
  const { me } = solo(
    { ground: ['Agent Kallus'], hand: ['Takedown', 'Takedown', 'Takedown'] },
    { ground: [FORCE_UNIT, 'Wolffe', 'R2-D2'] },
  );
  me.play('Takedown')
    .pick(FORCE_UNIT)
    .decline()
    .play('Takedown')
    .pick('Wolffe')
    .accept()
    .play('Takedown')
    .pick('R2-D2');
  expect([me.hand, me.asked]).toEqual([[THUG], 'action']);
});

test('Attack Pattern Delta needs three different units', () => {
  const { me } = duel({ hand: ['Attack Pattern Delta'], ground: [THUG, MARINE, GUARD] });
  me.play('Attack Pattern Delta').pick(THUG, MARINE);
  expect(me).toBeOffered([GUARD]);
  me.pick(GUARD);
  expect(me.units.map((unit) => unit.stats)).toEqual(['5/6', '5/5', '4/8']);
});

test('Blizzard Assault AT-AT passes its excess damage to a ground unit', () => {
  const { me, foe } = duel({ ground: ['Blizzard Assault AT-AT'] }, { ground: [THUG, GUARD], space: [HAWK] });
  me.attack('Blizzard Assault AT-AT', THUG);
  expect(me).toBeOffered([GUARD, 'decline']);
  me.pick(GUARD);
  expect(damageOf(foe.unit(GUARD), foe.base)).toEqual([6, 0]);
});

test('Bright Hope draws only if a unit goes back', () => {
  const [taken, declined] = [0, 1].map(() => duel({ hand: ['Bright Hope'], ground: [MARINE] }).me);
  expect(taken!.play('Bright Hope').pick(MARINE).hand).toEqual([MARINE, THUG]);
  expect(declined!.play('Bright Hope').decline().hand).toEqual([]);
});

test('Colonel Yularen heals for himself and for other Command units', () => {
  const { me } = solo({ hand: ['Colonel Yularen', MARINE, GUARD], base: { damage: 5 } });
  me.play('Colonel Yularen').play(MARINE).play(GUARD);
  expect(me.base.damage).toBe(3);
});

test('Command resolves its modes in the order chosen', () => {
  const { me, foe } = duel({ hand: ['Command'], ground: [MARINE] }, { ground: [GUARD, FORCE_UNIT] });
  me.play('Command').option('Experience').pick(MARINE).option('power').pick(MARINE);
  expect(me).toBeOffered([GUARD]);
  me.pick(GUARD);
  expect(foe.unit(GUARD).damage).toBe(5);
});

test('Darth Vader finds Villainy units that cost three in all, and plays them free', () => {
  const { me } = duel({
    hand: ['Darth Vader'],
    deck: [TIE, 'Cell Block Guard', 'Pyke Sentinel', MARINE, 6, GUARD],
  });
  me.play('Darth Vader').resolve('Darth Vader', 'Search').pick(TIE);
  expect(me).toBeOffered(['Pyke Sentinel', 'decline']);
  me.pick('Pyke Sentinel').done();
  expect([me.ground, me.space, me.exhaustedResources, me.deck[0]]).toEqual([
    ['Darth Vader', 'Pyke Sentinel'],
    [TIE],
    11,
    GUARD,
  ]);
});

test("Emperor's Royal Guard answers to an Official, and to the Emperor as a leader", () => {
  const { me } = solo({ leader: 'Emperor Palpatine', ground: ["Emperor's Royal Guard"] });
  expect(me.unit("Emperor's Royal Guard")).toMatchObject({ stats: '3/5', keywords: [] });
  me.deploy();
  expect(me.unit("Emperor's Royal Guard")).toMatchObject({ stats: '3/5', keywords: ['sentinel'] });
});

test('Frontline Shuttle sends an exhausted unit at a unit', () => {
  const { me, foe } = duel({ space: ['Frontline Shuttle'], ground: [tired(WAMPA)] }, { ground: [THUG] });
  me.use('Frontline Shuttle').pick(WAMPA);
  expect(me).toBeOffered([THUG]);
  me.pick(THUG);
  expect([me.discard, foe.base.damage]).toEqual([['Frontline Shuttle'], 1]);
});

test('General Krell draws for a unit that falls together with him', () => {
  const { me } = duel({ hand: ['Superlaser Blast'], ground: ['General Krell', MARINE] });
  me.play('Superlaser Blast').accept();
  expect(me.hand).toEqual([THUG]);
});

test('General Tagge trains up to three Troopers', () => {
  const { me } = duel({ hand: ['General Tagge'], ground: [MARINE, GUARD, TROOPER, RACER] });
  me.play('General Tagge');
  expect(me).toBeOffered([MARINE, GUARD, TROOPER, 'decline']);
  me.pick(MARINE, TROOPER).done();
  expect(me.units.map((unit) => unit.upgrades.length)).toEqual([1, 0, 1, 0, 0]);
});

test('Grand Moff Tarkin draws two Imperials of five cards, and buries the rest', () => {
  const { me } = duel({ hand: ['Grand Moff Tarkin'], deck: [TIE, MARINE, WALKER, TROOPER, RACER, GUARD] });
  me.play('Grand Moff Tarkin').pick(TIE, WALKER);
  expect([me.hand, me.deck[0], me.deck.length]).toEqual([[TIE, WALKER], GUARD, 4]);
});

test("Hardpoint Heavy Blaster fires within the defender's arena, and not at a base attack", () => {
  const armed = (card: string) => wearing(card, 'Hardpoint Heavy Blaster');
  const { me, foe } = solo({ space: [armed(XWING), armed(HAWK)] }, { space: [HAULER, TIE], ground: [GUARD] });
  me.attack(XWING, foe.base).attack(HAWK, TIE);
  expect(me).toBeOffered([XWING, HAWK, HAULER, TIE, 'decline']);
  me.pick(HAULER);
  expect(foe.unit(HAULER).damage).toBe(2);
});

test('Home One plays a Heroism unit from the discard pile for three less, and lends Restore', () => {
  const { me } = duel({ hand: ['Home One'], discard: [GUARD, WAMPA] });
  me.play('Home One');
  expect(me.playable).toEqual([GUARD]);
  me.play(GUARD);
  expect([me.exhaustedResources, me.units.map((unit) => unit.keywords)]).toEqual([
    11,
    [['restore 2'], ['restore 1']],
  ]);
});

test('Homestead Militia stands guard from the sixth resource', () => {
  const { me, foe } = duel(
    { ground: ['Homestead Militia'], resources: 6 },
    { ground: ['Homestead Militia'], resources: 5 },
  );
  expect([me.units[0]!.keywords, foe.units[0]!.keywords]).toEqual([['sentinel'], []]);
});

test('Overwhelming Barrage divides the raised power among other units', () => {
  const { me, foe } = duel(
    { hand: ['Overwhelming Barrage'], ground: [THUG] },
    { ground: [GUARD], space: [TIE] },
  );
  me.play('Overwhelming Barrage').pick(THUG, TIE);
  expect(me).toBeOffered([GUARD, TIE]);
  me.pick(GUARD, GUARD, GUARD);
  expect([foe.unit(GUARD).damage, foe.space, me.unit(THUG).stats]).toEqual([3, [], '4/5']);
});

test('Rebel Assault attacks with two different Rebels', () => {
  const { me, foe } = duel({ hand: ['Rebel Assault'], ground: [MARINE, WAMPA], space: [XWING] });
  me.play('Rebel Assault').pick(MARINE, foe.base);
  expect(me).toBeOffered([XWING]);
  me.pick(XWING, foe.base);
  expect(foe.base.damage).toBe(7);
});

test.each([
  ['Draw', [WAMPA], [], 5],
  ['heal', [], [WAMPA], 2],
])('Reinforcement Walker: %s', (mode, hand, discard, damage) => {
  const { me } = duel({ hand: ['Reinforcement Walker'], deck: [WAMPA, 3], base: { damage: 5 } });
  me.play('Reinforcement Walker').option(mode);
  expect([me.hand, me.discard, me.base.damage]).toEqual([hand, discard, damage]);
});

test("Relentless blanks an opponent's first event of each round", () => {
  const aid = "Smuggler's Aid";
  const { game, me, foe } = solo({ hand: [aid, aid, aid], base: { damage: 9 } }, { space: ['Relentless'] });
  expect(me.play(aid).base.damage).toBe(9);
  expect(me.play(aid).base.damage).toBe(6);
  game.nextRound();
  foe.pass();
  expect(me.play(aid).base.damage).toBe(6);
});

test('Rukh defeats what he damages, but not through a Shield', () => {
  const attack = (...upgrades: string[]) => {
    const { me, foe } = duel({ ground: ['Rukh'] }, { ground: [wearing(GUARD, ...upgrades)] });
    me.attack('Rukh', GUARD);
    return foe.ground;
  };
  expect([attack(), attack('Shield')]).toEqual([[], [GUARD]]);
});

test('Superlaser Technician becomes a ready resource', () => {
  const { me } = duel({ ground: ['Superlaser Technician'], resources: 0 }, { ground: [GUARD] });
  me.attack('Superlaser Technician', GUARD).accept();
  expect([me.resources, me.readyResources, me.discard]).toEqual([['Superlaser Technician'], 1, []]);
});

test("The Emperor's Legion returns only the units defeated this phase", () => {
  const { me } = solo(
    { hand: ["The Emperor's Legion"], ground: [TROOPER], discard: [WAMPA] },
    { ground: [GUARD] },
  );
  me.attack(TROOPER, GUARD).play("The Emperor's Legion");
  expect(me.hand).toEqual([TROOPER]);
});

test('Traitorous holds a cheap unit for as long as it is attached', () => {
  const { me, foe } = solo({ hand: ['Traitorous', 'Traitorous', 'Confiscate'] }, { ground: [RACER, WAMPA] });
  me.play('Traitorous', WAMPA).play('Traitorous', RACER);
  expect([me.ground, foe.ground]).toEqual([[RACER], [WAMPA]]);
  me.play('Confiscate').pick(me.unit(RACER).upgrade('Traitorous'));
  expect(me.ground).toEqual([]);
});

test("U-Wing Reinforcement resolves each unit's abilities before the next is played", () => {
  const { me } = duel({ hand: ['U-Wing Reinforcement'], deck: ['Clan Wren Rescuer', GUARD, TIE, WALKER] });
  me.play('U-Wing Reinforcement').pick('Clan Wren Rescuer');
  expect(me).toBeOffered([GUARD, TIE, 'decline']);
  me.pick(GUARD, TIE);
  expect(me).toBeOffered(['Clan Wren Rescuer']);
  me.pick('Clan Wren Rescuer');
  expect([me.units.length, me.exhaustedResources, me.deck]).toEqual([3, 9, [WALKER]]);
});

test('Wedge Antilles improves friendly Vehicles', () => {
  const { me, foe } = duel({ ground: ['Wedge Antilles', MARINE], hand: [XWING] }, { space: [HAWK] });
  me.play(XWING).pick(HAWK);
  expect([foe.unit(HAWK).damage, foe.unit(HAWK).stats, me.unit(MARINE).stats]).toEqual([3, '2/5', '3/3']);
});
