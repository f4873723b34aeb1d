import { describe, expect, test } from 'vitest';
import { GUARD, HAWK, MARINE, TIE, WAMPA, XWING, duel, hurt, solo, wearing } from './extras.ts';

// Abilities that random games hardly ever reach.

const LANDSPEEDER = 'Stolen Landspeeder';

describe('a Pilot that asks what it flies', () => {
  test('Biggs Darklighter gives a Speeder Grit', () => {
    const { me } = solo({ ground: [wearing(LANDSPEEDER, 'Biggs Darklighter')] });
    expect(me.unit(LANDSPEEDER).keywords).toContain('grit');
    expect(me.unit(LANDSPEEDER).keywords).not.toContain('overwhelm');
  });

  test('Rio Durant gives a Transport 1 more power than a Fighter', () => {
    const gain = (ship: string): number => {
      const bare = solo({ space: [ship] }).me.unit(ship).power;
      return solo({ space: [wearing(ship, 'Rio Durant, Wisecracking Wheelman')] }).me.unit(ship).power - bare;
    };
    expect(gain(HAWK)).toBe(gain(XWING) + 1);
  });
});

describe('a unit attached by its own text moves only to the like (v8 3.6.3b)', () => {
  const moved = (upgrade: string, host: string, mine: string[], theirs: string[]) => {
    const game = solo(
      { hand: ['Evidence of the Crime'], space: [wearing(host, upgrade), ...mine], ground: [MARINE] },
      { space: theirs },
    );
    game.me.play('Evidence of the Crime').pick(upgrade);
    return game;
  };

  test('Pantoran Starship Thief', () => {
    const { me } = moved('Pantoran Starship Thief', XWING, [HAWK], []);
    expect(me.offers.map(({ piece }) => piece?.name)).not.toContain(MARINE);
    me.pick(HAWK);
    expect(me.unit(HAWK).upgrades).toEqual(['Pantoran Starship Thief']);
  });

  test('Sidon Ithano', () => {
    const { me, foe } = moved('Sidon Ithano', 'Desperado Freighter', [XWING], [HAWK]);
    expect(me).toBeOffered([HAWK]);
    me.pick(HAWK);
    expect(foe.unit(HAWK).stats).toBe('0/3');
  });

  test('Phantom II', () => {
    const { me } = solo(
      {
        ground: ['Hondo Ohnaka, Superfluous Swindler'],
        space: [wearing('The Ghost, Spectre Home Base', 'Phantom II'), XWING],
      },
      { space: ['The Ghost, Heart of the Family'] },
    );
    me.attack('Hondo Ohnaka', 'Kestro City').pick('Phantom II');
    expect(me.offers.map(({ piece }) => piece?.controller)).toEqual(['foe']);
    me.pick('The Ghost');
    expect(me.unit('The Ghost').upgrades).toEqual([]);
  });
});

test('Silver Angel deals 1 to a space unit when it is healed', () => {
  const { me, foe } = solo({ hand: ['Repair'], space: [hurt('Silver Angel', 1)] }, { space: [HAWK] });
  me.play('Repair').pick('Silver Angel').pick(HAWK);
  expect(foe.unit(HAWK).damage).toBe(1);
});

test('Darth Maul’s Lightsaber sends him at a unit, with Overwhelm', () => {
  const { me, foe } = solo(
    { hand: ["Darth Maul's Lightsaber"], ground: ['Darth Maul, Revenge At Last'] },
    { ground: [MARINE] },
  );
  me.play("Darth Maul's Lightsaber", 'Darth Maul');
  const { power } = me.unit('Darth Maul');
  me.accept();
  expect(me).toBeOffered([MARINE]);
  me.pick(MARINE);
  expect(foe.base.damage).toBe(power - 3);
});

test('Scythe gives another Inquisitor +2/+0', () => {
  const { me } = solo({ space: ['Scythe'], ground: ['Fifth Brother'] });
  me.attack('Scythe', 'Kestro City').pick('Fifth Brother');
  expect(me.unit('Fifth Brother').stats).toBe('4/4');
});

test('Adept of Anger spends the Force to exhaust a unit', () => {
  const { me, foe } = solo({ force: true, ground: ['Adept of Anger'] }, { ground: [WAMPA] });
  me.use('Adept of Anger').pick(WAMPA);
  expect([foe.unit(WAMPA).exhausted, me.hasForce]).toEqual([true, false]);
});

test('Liberated by Darkness lends a unit until the regroup phase', () => {
  const { me, foe } = duel(
    { force: true, hand: ['Liberated by Darkness'], deck: [TIE, TIE] },
    { ground: [WAMPA] },
  );
  me.play('Liberated by Darkness').accept().pick(WAMPA);
  expect(me.ground).toEqual([WAMPA]);
  foe.pass();
  me.pass().done();
  foe.done();
  expect(foe.ground).toEqual([WAMPA]);
});

test('the Grand Inquisitor’s action takes 2 power from the defender', () => {
  const { me } = solo(
    { leader: 'Grand Inquisitor, Stories Travel Quickly', force: true, ground: [GUARD] },
    { ground: [MARINE] },
  );
  me.use('Grand Inquisitor').pick(GUARD).pick(MARINE);
  expect(me.unit(GUARD).damage).toBe(3 - 2);
});

test('Maul, Master of the Shadow Collective holds a unit only while he is in play', () => {
  const { me, foe } = solo(
    { hand: ['Vanquish'], ground: ['Maul, Master of the Shadow Collective'] },
    { space: [HAWK] },
  );
  me.attack('Maul', 'Kestro City').pick(HAWK);
  expect(me.space).toEqual([HAWK]);
  me.play('Vanquish').pick('Maul');
  expect(foe.space).toEqual([HAWK]);
});

test('Luke’s Jedi Lightsaber gives Sentinel to Luke alone', () => {
  const saber = "Luke's Jedi Lightsaber";
  const { me } = solo({ ground: [wearing('Luke Skywalker, Jedi Knight', saber)] });
  expect(me.unit('Luke Skywalker').keywords).toContain('sentinel');
  expect(solo({ ground: [wearing(MARINE, saber)] }).me.unit(MARINE).keywords).toEqual([]);
});

test('a Clone copies the printed numbers that Size Matters Not has set', () => {
  const { me } = solo({ hand: ['Clone'] }, { ground: [wearing(MARINE, 'Size Matters Not')] });
  me.play('Clone').pick(MARINE);
  expect(me.unit('Clone').stats).toBe('5/5');
});

test('a unit that has lost Saboteur does not get past Sentinel by being given it (v8 8.14.1)', () => {
  const { me } = solo(
    { hand: ['In the Heat of Battle', 'Precision Fire'], ground: [GUARD] },
    { ground: [MARINE] },
  );
  me.play('In the Heat of Battle').play('Precision Fire').pick(GUARD);
  expect(me).toBeOffered([MARINE]);
  me.pick(MARINE);
});

test('a Clone of Fives may take another unit’s When Played abilities, as Fives may', () => {
  const { me } = solo(
    { hand: ['Clone'] },
    { ground: ['Fives, I Have Proof!'], space: ['Patrolling V-Wing'] },
  );
  me.play('Clone').pick('Fives').pick('Patrolling V-Wing');
  expect(me.hand).toHaveLength(1);
});

test('Roger Roger, repeated by Thrawn, moves on to a second Battle Droid', () => {
  const { me } = solo({
    leader: 'Grand Admiral Thrawn, ...How Unfortunate',
    hand: ['Vanquish'],
    ground: [wearing(MARINE, 'Roger Roger'), 'Battle Droid', 'Battle Droid'],
  });
  const [, first, second] = me.units;
  me.play('Vanquish').pick(MARINE).pick(first!).accept().pick(second!);
  expect([first!.upgrades, second!.upgrades]).toEqual([[], ['Roger Roger']]);
});

test('Han Solo, piloting the Millennium Falcon, shoots first', () => {
  const { me, foe } = solo(
    { hand: ['Han Solo, Has His Moments'], space: ['Millennium Falcon, Piece of Junk'] },
    { space: [XWING] },
  );
  me.pilot('Han Solo', 'Millennium Falcon').accept().pick(XWING);
  expect([foe.space, me.unit('Millennium Falcon').damage]).toEqual([[], 0]);
});

test('Moff Gideon taxes a unit that the opponent plays from another player’s discard pile', () => {
  const [gideon, obiWan] = ['Moff Gideon, I Know Everything', "Obi-Wan Kenobi, Finding What Doesn't Exist"];
  const { me, foe } = duel({ ground: [gideon], deck: [MARINE, MARINE] }, { ground: [obiWan] });
  me.attack(gideon, foe.base);
  foe.attack(obiWan, me.base);
  me.pass();
  expect(foe.costOf(MARINE)).toBe(2 + 1);
});

test('the game is checked before a player orders replacements, when a Shield has just gone for the other blow', () => {
  const { me, foe, game } = duel(
    { ground: [wearing(MARINE, 'Shield')], space: ['Vigil, Securing the Future'] },
    { ground: [wearing(WAMPA, 'Shield')] },
  );
  me.attack(MARINE, WAMPA);
  expect([me.asked, foe.unit(WAMPA).upgrades, game.state.unchecked]).toEqual(['replacementOrder', [], false]);
  me.resolve('Shield');
});
