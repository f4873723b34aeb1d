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
  foeFirst,
  hurt,
  solo,
  tired,
  wearing,
} from './extras.ts';

test('Admiral Ozzel brings in an Imperial ready, and lets the opponent ready a unit', () => {
  const { me, foe } = duel({ ground: ['Admiral Ozzel'], hand: [WALKER, MARINE] }, { ground: [tired(GUARD)] });
  me.use('Admiral Ozzel');
  expect(me.playable).toEqual([WALKER]);
  me.play(WALKER);
  foe.pick(GUARD);
  expect([me.unit(WALKER).exhausted, foe.unit(GUARD).exhausted, me.exhaustedResources]).toEqual([
    false,
    false,
    8,
  ]);
});

test('Aggression does two different things of its four', () => {
  const { me, foe } = duel({ hand: ['Aggression'] }, { ground: [wearing(GUARD, 'Shield', 'Resilient')] });
  me.play('Aggression').option('upgrades').pick('Shield', 'Resilient');
  expect(me).toBeOffered(['Draw', 'Ready', '4 damage']);
  me.option('4 damage').pick(GUARD);
  expect([foe.unit(GUARD).damage, foe.discard]).toEqual([4, ['Resilient']]);
});

test('Ardent Sympathizer is stronger while its side has the initiative', () => {
  const { me, foe } = foeFirst({ ground: ['Ardent Sympathizer'] }, {});
  expect(me.unit('Ardent Sympathizer').stats).toBe('5/3');
  foe.takeInitiative();
  expect(me.unit('Ardent Sympathizer').stats).toBe('3/3');
});

test('Benthic gives Raid to another Aggression unit until the phase ends', () => {
  const { game, me, foe } = solo({ ground: ['Benthic "Two Tubes"', WAMPA, MARINE] });
  me.attack('Benthic "Two Tubes"', foe.base);
  expect(me).toBeOffered([WAMPA]);
  me.pick(WAMPA).attack(WAMPA, foe.base);
  expect(foe.base.damage).toBe(8);
  game.nextRound();
  expect(me.unit(WAMPA).keywords).toEqual(['overwhelm']);
});

test.each([[[]], [[WAMPA, RACER]]])('Black One trades a hand of %j for three cards', (hand) => {
  const { me } = duel({ hand: ['Black One', ...hand] });
  me.play('Black One').accept();
  expect([me.hand, me.discard]).toEqual([[THUG, THUG, THUG], hand]);
});

test('Bombing Run hits both sides of one arena', () => {
  const { me, foe } = duel({ hand: ['Bombing Run'], ground: [GUARD] }, { ground: [WAMPA], space: [HAWK] });
  me.play('Bombing Run').option('ground');
  expect(damageOf(me.unit(GUARD), foe.unit(WAMPA), foe.unit(HAWK))).toEqual([3, 3, 0]);
});

test('Emperor Palpatine divides six damage, and a Shield stops all of its share', () => {
  const { me, foe } = duel(
    { hand: ['Emperor Palpatine'] },
    { ground: [wearing(GUARD, 'Shield'), TROOPER], space: [HAWK] },
  );
  me.play('Emperor Palpatine').pick(GUARD, GUARD, TROOPER, TROOPER, HAWK, HAWK);
  expect([...damageOf(foe.unit(GUARD), foe.unit(HAWK)), foe.discard]).toEqual([0, 2, [TROOPER]]);
});

test('Fallen Lightsaber sweeps the ground only in the hands of a Force unit', () => {
  const { me, foe } = solo(
    { ground: [wearing(FORCE_UNIT, 'Fallen Lightsaber'), wearing(MARINE, 'Fallen Lightsaber')] },
    { ground: [GUARD, WAMPA], space: [HAWK] },
  );
  me.attack(MARINE, foe.base).attack(FORCE_UNIT, foe.base);
  expect(damageOf(...foe.units, me.unit(MARINE))).toEqual([1, 1, 0, 0]);
});

test('Fifth Brother has Raid for each damage, counting what he deals to himself', () => {
  const { me, foe } = duel({ ground: [hurt('Fifth Brother', 1)] }, { ground: [GUARD] });
  me.attack('Fifth Brother', foe.base).accept().pick(GUARD);
  expect(damageOf(me.unit('Fifth Brother'), foe.unit(GUARD), foe.base)).toEqual([2, 1, 4]);
});

test('Fighters for Freedom answer other Aggression cards only', () => {
  const { me, foe } = solo({ hand: ['Fighters for Freedom', MARINE, WAMPA] });
  me.play('Fighters for Freedom').play(MARINE).play(WAMPA).pick(foe.base);
  expect(foe.base.damage).toBe(1);
});

test.each([
  [1, 2],
  [0, 0],
])('First Legion Snowtrooper, against a unit with %i damage, sends %i to the base', (damage, excess) => {
  const { me, foe } = duel({ ground: ['First Legion Snowtrooper'] }, { ground: [hurt(THUG, damage)] });
  me.attack('First Legion Snowtrooper', THUG);
  expect(foe.base.damage).toBe(excess);
});

test('For a Cause I Believe In counts Heroism cards, then discards some and orders the rest', () => {
  const { me, foe } = duel({
    hand: ['For a Cause I Believe In'],
    deck: [MARINE, WAMPA, XWING, RACER, GUARD],
  });
  me.play('For a Cause I Believe In').pick(foe.base).pick(WAMPA, MARINE).done().pick(RACER, XWING);
  expect([foe.base.damage, me.deck]).toEqual([2, [RACER, XWING, GUARD]]);
});

test('Force Choke is cheaper with a Force unit, and the controller of its victim draws', () => {
  const { me, foe } = foeFirst({ ground: [MARINE, WALKER] }, { hand: ['Force Choke'], ground: [FORCE_UNIT] });
  foe.play('Force Choke');
  expect(foe).toBeOffered([MARINE, FORCE_UNIT]);
  foe.pick(MARINE);
  expect([me.discard, me.hand, foe.exhaustedResources]).toEqual([[MARINE], [THUG], 1]);
});

test('Force Lightning strips abilities, and deals two damage for each resource paid', () => {
  const { me, foe } = foeFirst(
    { ground: [WALKER] },
    { hand: ['Force Lightning'], ground: [FORCE_UNIT], resources: 5 },
  );
  foe.play('Force Lightning').pick(WALKER);
  expect(foe).toBeOffered(['0', '1', '2', '3', '4']);
  foe.option(3);
  expect([me.unit(WALKER).damage, me.unit(WALKER).keywords, foe.readyResources]).toEqual([6, [], 1]);
});

test('Force Throw deals the cost of the card that the chosen player discards', () => {
  const { me, foe } = duel(
    { hand: ['Force Throw'], ground: [FORCE_UNIT] },
    { hand: [WAMPA, TIE], ground: [GUARD] },
  );
  me.play('Force Throw').option('foe');
  foe.pick(WAMPA);
  me.pick(GUARD);
  expect([foe.unit(GUARD).damage, foe.hand]).toEqual([4, [TIE]]);
});

test('Forced Surrender makes an opponent discard only after damage to their base', () => {
  const { me, foe } = solo(
    { hand: ['Forced Surrender', 'Forced Surrender'], ground: [MARINE] },
    { hand: [WAMPA, TIE, RACER] },
  );
  me.play('Forced Surrender').attack(MARINE, foe.base).play('Forced Surrender');
  foe.pick(WAMPA, TIE);
  expect([me.hand.length, foe.hand]).toEqual([4, [RACER]]);
});

test.each([
  [14, true],
  [15, false],
])('Guerilla Attack Pod, with %i damage on a base, stays exhausted: %s', (damage, exhausted) => {
  const { me } = duel({ hand: ['Guerilla Attack Pod'] }, { base: { damage } });
  me.play('Guerilla Attack Pod');
  expect(me.unit('Guerilla Attack Pod').exhausted).toBe(exhausted);
});

test('Heroic Sacrifice draws, strikes harder, and costs the attacker', () => {
  const { me, foe } = duel({ hand: ['Heroic Sacrifice'], ground: [MARINE] });
  me.play('Heroic Sacrifice').pick(MARINE, foe.base);
  expect([foe.base.damage, me.ground, me.hand]).toEqual([5, [], [THUG]]);
});

test('Jedha Agitator needs a leader unit', () => {
  const { me, foe } = solo({ ground: ['Jedha Agitator', 'Jedha Agitator'] }, { space: [HAWK] });
  me.attack('Jedha Agitator', foe.base).deploy().attack('Jedha Agitator', foe.base);
  expect(me).toBeOffered([...me.units, me.base, foe.base]);
  me.pick(foe.base);
  expect(foe.base.damage).toBe(6);
});

test("K-2SO's controller picks the penalty, and the opponent picks the card", () => {
  const { me, foe } = solo({ ground: ['K-2SO'] }, { ground: [WALKER], hand: [WAMPA, TIE] });
  me.attack('K-2SO', WALKER).option('discard');
  foe.pick(TIE);
  expect([foe.hand, foe.base.damage]).toEqual([[WAMPA], 0]);
});

test('Karabast deals one more than the damage on the friendly unit', () => {
  const { me, foe } = duel({ hand: ['Karabast'], ground: [hurt(GUARD, 4)] }, { ground: [WALKER] });
  me.play('Karabast').pick(GUARD, WALKER);
  expect(foe.unit(WALKER).damage).toBe(5);
});

test('Keep Fighting goes by power as it is now', () => {
  const { me } = duel({
    hand: ['Keep Fighting'],
    ground: [tired(GUARD), { ...wearing(MARINE, 'Experience'), exhausted: true }],
  });
  me.play('Keep Fighting');
  expect(me).toBeOffered([GUARD]);
  me.pick(GUARD);
  expect(me.unit(GUARD).exhausted).toBe(false);
});

test('Mace Windu readies when he defeats the defender, and not otherwise', () => {
  const { me } = solo({ ground: ['Mace Windu'] }, { ground: [THUG, GUARD] });
  me.attack('Mace Windu', THUG).attack('Mace Windu', GUARD);
  expect(me.unit('Mace Windu')).toMatchObject({ damage: 5, exhausted: true });
});

test('Power Failure defeats upgrades of one unit only', () => {
  const { me, foe } = duel(
    { hand: ['Power Failure'] },
    { ground: [wearing(GUARD, 'Shield', 'Resilient'), wearing(THUG, 'Devotion')] },
  );
  me.play('Power Failure').pick(GUARD);
  expect(me).toBeOffered(['Shield', 'Resilient', 'decline']);
  me.pick('Shield').done();
  expect(foe.unit(GUARD).upgrades).toEqual(['Resilient']);
});

test.each([
  [MARINE, 5],
  [RACER, 4],
])('Precision Fire takes %s past a Sentinel for %i', (unit, damage) => {
  const { me, foe } = duel({ hand: ['Precision Fire'], ground: [unit] }, { ground: ['Cell Block Guard'] });
  me.play('Precision Fire').pick(unit, foe.base);
  expect([foe.base.damage, me.unit(unit).keywords]).toEqual([damage, []]);
});

test('Rallying Cry reaches only the units that are already in play', () => {
  const { me } = solo({ hand: ['Rallying Cry', GUARD], ground: [MARINE] });
  me.play('Rallying Cry').play(GUARD);
  expect(me.units.map((unit) => unit.keywords)).toEqual([['raid 2'], []]);
});

test('Ruthless Raider hits a base and a unit', () => {
  const { me, foe } = duel({ hand: ['Ruthless Raider'] }, { ground: [GUARD] });
  me.play('Ruthless Raider').pick(foe.base, GUARD);
  expect(damageOf(foe.base, foe.unit(GUARD))).toEqual([2, 2]);
});

test.each([
  [
    [MARINE, GUARD],
    [MARINE, GUARD],
  ],
  [[MARINE], [MARINE, 'Sabine Wren']],
])('Sabine Wren is safe only among three aspects: beside %j', (friends, targets) => {
  const { me, foe } = foeFirst({ ground: ['Sabine Wren', ...friends] }, { ground: [WAMPA] });
  foe.attack(WAMPA);
  expect(foe).toBeOffered([...targets, me.base]);
  foe.pick(me.base);
});

test('Sabine Wren deals her damage to the defender or a base', () => {
  const { me, foe } = duel({ ground: ['Sabine Wren'] }, { ground: [THUG, GUARD] });
  me.attack('Sabine Wren', THUG);
  expect(me).toBeOffered([THUG, me.base, foe.base, 'decline']);
  me.pick(THUG);
  expect(foe.discard).toEqual([THUG]);
});

test("Saw Gerrera taxes an opponent's event, which never resolves if that ends the game", () => {
  const { game, me, foe } = solo(
    { hand: ['Resupply', "Smuggler's Aid"], base: { damage: 26 } },
    { ground: ['Saw Gerrera'] },
  );
  me.play('Resupply');
  expect(damageOf(me.base, foe.base)).toEqual([28, 0]);
  me.play("Smuggler's Aid");
  expect(game.winners).toEqual(['foe']);
});

test('Seventh Sister follows damage to the base with damage to a ground unit', () => {
  const { me, foe } = duel({ ground: ['Seventh Sister'] }, { ground: [GUARD], space: [HAWK] });
  me.attack('Seventh Sister', foe.base);
  expect(me).toBeOffered([GUARD, 'decline']);
  me.pick(GUARD);
  expect(foe.unit(GUARD).damage).toBe(3);
});

test('Smoke and Cinders leaves each player two cards of their choice', () => {
  const { me, foe } = duel(
    { hand: ['Smoke and Cinders', MARINE, GUARD, XWING] },
    { hand: [WAMPA, TIE, RACER, THUG] },
  );
  me.play('Smoke and Cinders').pick(GUARD, XWING);
  foe.pick(RACER, THUG);
  expect([me.hand, foe.hand]).toEqual([
    [GUARD, XWING],
    [RACER, THUG],
  ]);
});

test('SpecForce Soldier takes Sentinel away for the phase', () => {
  const { game, me, foe } = duel({ hand: ['SpecForce Soldier'] }, { ground: ['Cell Block Guard'] });
  me.play('SpecForce Soldier').pick('Cell Block Guard');
  expect(foe.unit('Cell Block Guard').keywords).toEqual([]);
  game.nextRound();
  expect(foe.unit('Cell Block Guard').keywords).toEqual(['sentinel']);
});

test("Vader's Lightsaber strikes only from Darth Vader", () => {
  const { me, foe } = solo(
    { hand: ["Vader's Lightsaber", "Vader's Lightsaber"], ground: ['Darth Vader'] },
    { ground: [GUARD, WALKER] },
  );
  me.play("Vader's Lightsaber");
  expect(me).toBeOffered(['Darth Vader', GUARD]);
  me.pick(GUARD)
    .play("Vader's Lightsaber", 'Darth Vader')
    .pick(foe.unit(GUARD).upgrade("Vader's Lightsaber"), WALKER);
  expect(foe.unit(WALKER).damage).toBe(4);
});

test('Wolffe stops bases from healing, even once he is gone', () => {
  const { me } = solo({ hand: ['Wolffe', 'Vanquish', "Smuggler's Aid"], base: { damage: 5 } });
  me.play('Wolffe').play('Vanquish').pick('Wolffe').play("Smuggler's Aid");
  expect(me.base.damage).toBe(5);
});

test('Zeb Orrelios must defeat the defender and live', () => {
  const lives = duel({ ground: ['Zeb Orrelios'] }, { ground: [THUG, GUARD] });
  lives.me.attack('Zeb Orrelios', THUG).pick(GUARD);
  expect(lives.foe.unit(GUARD).damage).toBe(4);
  const falls = duel({ ground: [hurt('Zeb Orrelios', 4)] }, { ground: [THUG, GUARD] });
  falls.me.attack('Zeb Orrelios', THUG);
  expect(falls.foe.asked).toBe('action');
});
