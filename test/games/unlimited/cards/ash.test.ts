import { describe, expect, test } from 'vitest';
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
  foeFirst,
  hurt,
  solo,
  tired,
  wearing,
} from './extras.ts';

const ADVANTAGE = 'Advantage';
const LUKE = 'Luke Skywalker, You Still With Me?';
const L3 = 'L3-37, Get Out Of My Seat';
const advantages = (count: number): string[] => Array<string>(count).fill(ADVANTAGE);

describe('leaders', () => {
  const GROGU = 'Grogu, Charming Companion';
  /** Unique, cost 6. */
  const BIG_NAME = 'Gallius Rax';

  test('Baylan Skoll helps a unit that stands alone, and deployed does not count himself', () => {
    const { me, foe } = solo({
      leader: 'Baylan Skoll, Power Beyond Dream',
      ground: [MARINE],
      space: [XWING, HAWK],
    });
    expect(me.use(me.leader)).toBeOffered([MARINE]);
    expect(me.pick(MARINE).deploy().attack(me.leader, foe.base)).toBeOffered([MARINE, 'decline']);
    expect(me.pick(MARINE).unit(MARINE)).toMatchObject({ stats: '7/7', keywords: ['sentinel'] });
  });

  test('Bo-Katan Kryze counts her Mandalorians towards deploying', () => {
    const { me, foe } = solo({
      leader: 'Bo-Katan Kryze, Reclaiming Mandalore',
      resources: 9,
      ground: [MARINE],
      space: [XWING],
    });
    expect(me.canDeploy).toBe(false);
    me.use(me.leader).deploy().attack(me.leader, foe.base);
    expect([me.unit('Mandalorian', 1).stats, foe.base.damage]).toEqual(['3/2', 4]);
  });

  test('Emperor Palpatine counts the units other than the one he picks', () => {
    const { me, foe } = solo({
      leader: 'Emperor Palpatine, According to My Design',
      ground: [tired(MARINE), THUG],
    });
    me.use(me.leader).pick(MARINE).deploy().attack(me.leader, foe.base);
    expect(me).toBeOffered([MARINE, 'decline']);
    expect(me.pick(MARINE).unit(MARINE).upgrades).toEqual(advantages(3));
  });

  test('Ezra Bridger needs 3 damage on a base, and favours a different unit', () => {
    const { me, foe } = solo({ leader: "Ezra Bridger, It's Now or Never", ground: [MARINE, THUG, GUARD] });
    me.attack(THUG, foe.base).attack(MARINE, foe.base).accept();
    expect(me).toBeOffered([THUG, GUARD]);
    me.pick(THUG).deploy().attack(GUARD, foe.base).pick(me.leader);
    expect(me.leader.upgrades).toEqual([ADVANTAGE]);
  });

  test('Fennec Shand needs a ready unit to exhaust, which may be herself', () => {
    const { me } = solo({ leader: 'Fennec Shand, Ready for War', hand: [THUG], ground: [tired(MARINE)] });
    expect(me.usable).toEqual([]);
    me.deploy().use(me.leader).pick(me.leader).play(THUG);
    expect([me.attackers, me.exhaustedResources]).toEqual([[THUG], 3]);
  });

  test('Grand Admiral Sloane arms the units of both sides that are there now', () => {
    const { me, foe } = solo(
      { leader: 'Grand Admiral Sloane', hand: [THUG], ground: [MARINE], space: [XWING] },
      { ground: [GUARD] },
    );
    me.use(me.leader).option('ground').play(THUG);
    expect([...me.units, ...foe.units].map((unit) => unit.keywords.length)).toEqual([2, 0, 0, 2]);
  });

  test('Grand Admiral Thrawn restores with as many units, and defeats with more', () => {
    const { me, foe } = solo(
      { leader: 'Grand Admiral Thrawn, Victory is Mine', ground: [MARINE], base: { damage: 5 } },
      { space: [HAULER] },
    );
    expect(me.use(me.leader).pick(MARINE, foe.base).base.damage).toBe(3);
    me.deploy().attack(me.leader, foe.base).pick(HAULER);
    expect([me.base.damage, foe.space]).toEqual([1, []]);
  });

  test('Greef Karga rewards each unit created', () => {
    const { me } = solo({ ground: ['Greef Karga, Gracious Magistrate'], hand: ['Buy Time'] });
    expect(me.play('Buy Time').unit('Mandalorian').upgrades.toSorted()).toEqual([ADVANTAGE, 'Shield']);
  });

  test('Grogu deploys from a trigger, and again once he is ready', () => {
    const { game, me, foe } = duel(
      { leader: GROGU, hand: [BIG_NAME, 'Shin Hati, Going Somewhere?', 'Onyx Cinder'], resources: 30 },
      { ground: [WAMPA] },
    );
    expect(me.canDeploy).toBe(false);
    expect(me.play(BIG_NAME).accept().leader.zone).toBe('ground');
    foe.attack(WAMPA, me.leader);
    expect(me.play('Shin Hati').leader).toMatchObject({ zone: 'leader', exhausted: true });
    game.nextRound();
    expect(me.play('Onyx Cinder').accept().leader).toMatchObject({ zone: 'ground', exhausted: false });
  });

  test('Grogu opens Plot inside the window of the play that deployed him', () => {
    const plotter = 'Dogmatic Shock Squad';
    const { me } = solo({ leader: GROGU, hand: [BIG_NAME], resources: [plotter, 19] });
    me.play(BIG_NAME).accept().pick(plotter).done().play(plotter);
    expect([me.units.map(({ name }) => name), me.resources.length]).toEqual([
      [BIG_NAME, 'Grogu', plotter],
      20,
    ]);
  });

  test('printed type is not current type: Chewbacca as a Pilot does not deploy Grogu', () => {
    const { me } = solo({ leader: GROGU, hand: ['Chewbacca, Faithful First Mate'], space: [XWING] });
    me.pilot('Chewbacca', XWING);
    expect([me.asked, me.leader.zone]).toEqual(['action', 'leader']);
  });

  test('Grogu tilts the fights of other friendly units', () => {
    const { me, foe } = duel({ ground: [GROGU, GUARD] }, { ground: [GUARD] });
    me.attack(me.unit(GUARD), foe.unit(GUARD));
    expect(damageOf(me.unit(GUARD), foe.unit(GUARD))).toEqual([2, 3]);
    foe.attack(foe.unit(GUARD), me.unit(GUARD));
    expect([me.unit(GUARD).damage, foe.ground]).toEqual([5, []]);
  });

  test('Luke Skywalker heals the attacker or the base, but not a fallen attacker', () => {
    const { me } = solo(
      { ground: ['Luke Skywalker, I Can Save Him', GUARD, TROOPER], base: { damage: 3 } },
      { ground: [WALKER] },
    );
    expect(me.attack(TROOPER, WALKER)).toBeOffered([me.base]);
    me.pick(me.base).attack(GUARD, WALKER).pick(GUARD);
    expect(damageOf(me.base, me.unit(GUARD))).toEqual([1, 4]);
  });

  test('Moff Gideon gains no conditional keyword from the discard pile', () => {
    const { me } = solo({
      ground: ['Moff Gideon, Indomitable Warlord', MARINE],
      discard: ['AT-ST Raider', 'Imperial Loyalist', WAMPA],
    });
    expect(me.leader.keywords).toEqual(['sentinel']);
  });

  test('Sabine Wren shields the next unit only if the opponent takes the tokens', () => {
    const shieldsWith = (ground: string[]): string[] => {
      const { me, foe } = solo({ leader: 'Sabine Wren, Bargaining on Belief', hand: [THUG] }, { ground });
      me.use(me.leader);
      foe.pick(...ground);
      return me.play(THUG).unit(THUG).upgrades;
    };
    expect([shieldsWith([]), shieldsWith([GUARD])]).toEqual([[], ['Shield']]);
  });

  test('Shin Hati keeps her one use until she exhausts a unit that costs less than the damage', () => {
    const { me, foe } = solo(
      { ground: ['Shin Hati, Eager Adversary', THUG, MARINE] },
      { space: [HAWK, XWING] },
    );
    me.attack(THUG, foe.base).attack(MARINE, foe.base);
    expect(me).toBeOffered([THUG, MARINE, XWING, 'decline']);
    expect(me.pick(XWING).attack(me.leader, foe.base).asked).toBe('action');
  });

  test('The Armorer plays a Pilot from her resources on a new unit, and it helps to pay', () => {
    const { me } = solo({
      leader: 'The Armorer, Steel Shapes Us',
      base: 'Echo Base',
      hand: ['Outland Protector'],
      space: [HAWK],
      resources: ['Dagger Squadron Pilot', 5],
      deck: [WAMPA],
    });
    me.play('Outland Protector').use(me.leader).pilot('Dagger Squadron Pilot');
    expect(me).toBeOffered(['Outland Protector']);
    expect(me.pick('Outland Protector').resources).toEqual([THUG, THUG, THUG, THUG, THUG, WAMPA]);
  });

  test('The Mandalorian may pay to draw as he takes the initiative', () => {
    const { me } = duel({ leader: "The Mandalorian, We Can't Keep Running" });
    me.takeInitiative().accept();
    expect([me.hand, me.exhaustedResources]).toEqual([[THUG], 1]);
  });

  test('Vane pays with a token on his own side', () => {
    const { me, foe } = solo(
      { ground: ['Vane, Quarrelsome Pirate', wearing(THUG, ADVANTAGE)] },
      { ground: [wearing(GUARD, 'Experience'), MARINE] },
    );
    expect(me.attack(me.leader, GUARD)).toBeOffered([ADVANTAGE, 'decline']);
    expect(me.pick(ADVANTAGE)).toBeOffered([GUARD, me.base, foe.base]);
    me.pick(GUARD);
    expect(foe.unit(GUARD).damage).toBe(5);
  });
});

describe('Vigilance', () => {
  test('Arcana Star Map doubles a search', () => {
    const { me } = solo({
      hand: ['Clan Wren Loyalist'],
      ground: [wearing(MARINE, 'Arcana Star Map')],
      deck: [9, GUARD, TROOPER],
    });
    expect(me.play('Clan Wren Loyalist')).toBeOffered([GUARD, 'decline']);
    expect(me.pick(GUARD).hand).toEqual([GUARD]);
  });

  test('Blade of Talzin returns only from a friendly Night unit, even one that falls with it', () => {
    const handAfter = (host: string): string[] =>
      solo({ ground: [wearing(host, 'Blade of Talzin')], hand: ['Vanquish'] })
        .me.play('Vanquish')
        .pick(host).hand;
    expect([handAfter('The Great Mothers'), handAfter(MARINE)]).toEqual([['Blade of Talzin'], []]);
  });

  test('Bo-Katan’s Gauntlet leaves a token for a unit that falls with it', () => {
    const { me } = solo({
      hand: ['Operation Cinder'],
      space: ["Bo-Katan's Gauntlet"],
      ground: [MARINE, 'Mandalorian'],
    });
    expect(me.play('Operation Cinder').ground).toEqual(['Mandalorian']);
  });

  test('Chimaera needs both units, and heals for the enemy that falls with it', () => {
    const chimaera = 'Chimaera, A Frightening Reality';
    expect(solo({ hand: [chimaera] }).me.play(chimaera).asked).toBe('action');
    const { me, foe } = solo({ hand: [chimaera], base: { damage: 5 } }, { ground: [WALKER] });
    me.play(chimaera).pick(chimaera, WALKER);
    expect([me.discard, foe.discard, me.base.damage]).toEqual([['Chimaera'], [WALKER], 3]);
  });

  test('Cobb Vanth gives the Shield even if his own stops the damage', () => {
    const { me } = solo({ hand: [THUG], ground: [wearing('Cobb Vanth, Let Me Handle This', 'Shield')] });
    expect(
      me
        .play(THUG)
        .accept()
        .units.map(({ damage, upgrades }) => [damage, upgrades]),
    ).toEqual([
      [0, []],
      [0, ['Shield']],
    ]);
  });

  test('Enoch discounts by the damage that his ability really dealt', () => {
    const costAfter = (amount: number | null, ...ground: string[]) => {
      const { me, foe } = foeFirst({ hand: [WALKER], ground: ['Enoch', ...ground] }, { ground: [WALKER] });
      foe.attack(WALKER, 'Enoch');
      if (amount === null) me.decline();
      else me.accept().option(amount);
      return me.costOf(WALKER);
    };
    expect([costAfter(null), costAfter(5), costAfter(6), costAfter(6, 'At Attin Safety Droid')]).toEqual([
      8, 6, 5, 6,
    ]);
  });

  test('Gar Saxon answers played upgrades only, once each round', () => {
    const gar = 'Gar Saxon, Coveting Power';
    const { me } = solo({ hand: ['Perseverance', 'Resilient', 'Resilient'], ground: [gar] });
    me.play('Perseverance').pick(gar).play('Resilient', gar).accept().play('Resilient', gar);
    expect(me.ground).toEqual(['Gar Saxon', 'Mandalorian']);
  });

  test('Grav Charge goes off after its unit’s own attack', () => {
    const { me, foe } = solo({ ground: [wearing(GUARD, 'Grav Charge')] });
    expect(me.attack(GUARD, foe.base).unit(GUARD)).toMatchObject({ damage: 4, upgrades: [] });
  });

  test('Marrok cannot gain Sentinel while upgraded', () => {
    const { me } = solo({ ground: [wearing('Marrok, Mysterious Warrior', 'Protector')] });
    expect(me.unit('Marrok').keywords).toEqual(['saboteur']);
  });

  test('Paz Vizsla leaves tokens unless combat damage defeats him', () => {
    const paz = 'Paz Vizsla, For a Brighter Future';
    const fought = solo({ ground: [hurt(paz, 1)] }, { ground: [WALKER] }).me.attack(paz, WALKER);
    const { me } = solo({ ground: [paz], hand: ['Make an Opening'] }, { ground: [WALKER] });
    me.attack(paz, WALKER).play('Make an Opening').pick(paz);
    expect([fought.ground, me.ground]).toEqual([[], ['Mandalorian', 'Mandalorian']]);
  });

  test('Pit Droid Team is not used up by an upgrade on itself', () => {
    const { me } = solo({
      hand: ['Resilient', 'Resilient', 'Resilient'],
      ground: ['Pit Droid Team', MARINE],
    });
    const paid = ['Pit Droid Team', MARINE, MARINE].map(
      (host) => me.play('Resilient', host).exhaustedResources,
    );
    expect(paid).toEqual([1, 1, 2]);
  });

  test('Pit Droid Team goes by whose the unit was when the upgrade was played', () => {
    const { me } = solo(
      { hand: ['Traitorous', 'Entrenched'], ground: ['Pit Droid Team'] },
      { ground: [MARINE] },
    );
    me.play('Traitorous', MARINE);
    const before = me.readyResources;
    me.play('Entrenched', MARINE);
    expect(before - me.readyResources).toBe(1);
  });

  test('Pre Vizsla creates a token for each unit that really falls', () => {
    const pre = 'Pre Vizsla, Strong-Willed Ruler';
    const { me, foe } = solo(
      { hand: [pre] },
      { ground: [hurt(GUARD, 4), TROOPER, WAMPA], space: ['Lurking TIE Phantom'] },
    );
    expect(me.play(pre).pick(GUARD)).toBeOffered([TROOPER, 'Lurking TIE Phantom', 'decline']);
    me.pick(TROOPER, 'Lurking TIE Phantom');
    expect([me.ground.length, foe.discard]).toEqual([3, [GUARD, TROOPER]]);
  });

  test('Rancor Keeper hits bases once each round', () => {
    const { me, foe } = solo({ ground: ['Rancor Keeper', GUARD, WAMPA] }, { ground: [THUG, TROOPER] });
    me.attack(GUARD, THUG).pick(me.base, foe.base).attack(WAMPA, TROOPER);
    expect(damageOf(me.base, foe.base)).toEqual([1, 4]);
  });

  test('Reforge finds only an upgrade that fits the same unit', () => {
    const { me } = solo({
      hand: ['Reforge'],
      space: [wearing(XWING, 'Shield')],
      ground: [MARINE],
      deck: ['Jedi Lightsaber', 'Entrenched', 'Dagger Squadron Pilot', 5],
    });
    expect(me.play('Reforge').pick('Shield')).toBeOffered(['Entrenched', 'decline']);
    expect(me.pick('Entrenched')).toBeOffered([XWING]);
    expect([me.pick(XWING).unit(XWING).upgrades, me.exhaustedResources]).toEqual([['Entrenched'], 2]);
  });

  test('Reforge upgrades the Vehicle of a Pilot that gets out in place of being defeated (8.10.2)', () => {
    const { me } = solo({ hand: ['Reforge'], space: [wearing(XWING, LUKE)], deck: ['Entrenched'] });
    me.play('Reforge').pick(LUKE).accept().pick('Entrenched').pick(XWING);
    expect(me.unit(XWING).upgrades).toEqual(['Entrenched']);
  });

  test('Ryder Azadi’s ban stays on the opponent who steals him', () => {
    const { me, foe } = duel({ hand: ['Ryder Azadi'] }, { hand: ['Change of Heart', WAMPA] });
    me.play('Ryder Azadi').option(WAMPA);
    foe.play('Change of Heart').pick('Ryder Azadi');
    me.pass();
    expect(foe.playable).toEqual([]);
  });

  test('The Conflict Within asks for its price once the resources are ready', () => {
    const { game, me } = duel({
      ground: [{ ...wearing(GUARD, 'The Conflict Within'), exhausted: true }],
      resources: Array.from({ length: 3 }, () => tired(THUG)),
    });
    game.nextRound();
    expect([me.accept().readyResources, me.attackers]).toEqual([0, [GUARD]]);
  });
});

describe('Command', () => {
  test('Admiral Ackbar trades himself for space units that cost 5 in all', () => {
    const ackbar = 'Admiral Ackbar, Assume Attack Coordinates';
    const { me } = solo({ hand: [ackbar], deck: [HAWK, XWING, HAULER, 5] });
    expect(me.play(ackbar).accept().pick(HAWK)).toBeOffered([XWING, 'decline']);
    me.pick(XWING).done();
    expect([me.ground, me.space]).toEqual([[], [HAWK, XWING]]);
  });

  test('Bothan-5 captures from the discard pile, and a token does not use it up', () => {
    const { me } = solo(
      { space: ['Bothan-5'], ground: ['Mandalorian', TROOPER, THUG] },
      { ground: [WALKER, 'Tatooine Repulsor Train'] },
    );
    me.attack('Mandalorian', WALKER).attack(TROOPER, WALKER).accept().attack(THUG, 'Tatooine Repulsor Train');
    expect([me.unit('Bothan-5').captured, me.discard]).toEqual([[TROOPER], [THUG]]);
  });

  test('Crix Madine discounts for each arena that he leads, himself counted', () => {
    const crix = 'Crix Madine';
    const { me } = solo({ hand: [crix, GUARD], space: [XWING] }, { space: [TIE] });
    expect(me.play(crix).costOf(GUARD)).toBe(2);
    me.decline();
  });

  test('Dathomiri Magicks plays three units, one at a time', () => {
    const { me } = solo({
      hand: ['Dathomiri Magicks'],
      discard: [THUG, MARINE, TROOPER, 'Ant Droid', TIE, RACER],
    });
    expect(me.play('Dathomiri Magicks').playable).toEqual([THUG, MARINE, TROOPER, 'Ant Droid']);
    expect(me.play(THUG).play(MARINE).play(TROOPER).asked).toBe('action');
  });

  test('Gallius Rax counts different keywords, lent ones too', () => {
    const { me, foe } = solo({ hand: ['Honorable Nite Owl'], ground: ['Gallius Rax', WAMPA, 'Mouse Droid'] });
    me.play('Honorable Nite Owl').pick(WAMPA, foe.base);
    expect([foe.base.damage, ...me.units.map((unit) => unit.power)]).toEqual([7, 4, 4, 1, 4]);
  });

  test('Hold Them Off splits a unit’s power within its arena', () => {
    const { me, foe } = solo(
      { hand: ['Hold Them Off'], ground: [MARINE] },
      { ground: [GUARD, TROOPER], space: [TIE] },
    );
    expect(me.play('Hold Them Off').pick(MARINE, TROOPER)).toBeOffered([MARINE, GUARD, TROOPER]);
    me.pick(GUARD, GUARD);
    expect([foe.discard, foe.unit(GUARD).damage]).toEqual([[TROOPER], 2]);
  });

  test('Purrgil Ultra deals the cost of the unit that it returns', () => {
    const { me, foe } = solo({ hand: ['Purrgil Ultra'], ground: [WAMPA] }, { ground: [GUARD] });
    me.play('Purrgil Ultra').pick(WAMPA, GUARD);
    expect([me.hand, foe.unit(GUARD).damage]).toEqual([[WAMPA], 4]);
  });

  test('Queen Soruna hits a unit that costs what she shows', () => {
    const { me, foe } = solo({ hand: ['Queen Soruna', WAMPA] }, { ground: [GUARD, MARINE] });
    expect(me.play('Queen Soruna').pick(WAMPA)).toBeOffered([GUARD]);
    me.pick(GUARD);
    expect(foe.unit(GUARD).damage).toBe(3);
  });

  test('Ravager triggers on itself', () => {
    const { me, foe } = solo({ hand: ['Ravager'] }, { space: [HAULER], ground: [GUARD] });
    expect(me.play('Ravager').accept()).toBeOffered(['Ravager', HAULER]);
    me.pick(HAULER);
    expect(foe.discard).toEqual([HAULER]);
  });

  test('Tatooine Repulsor Train counts itself, and deals its damage at once', () => {
    const train = 'Tatooine Repulsor Train';
    const { me, foe } = duel({ ground: [train, tired(THUG)] }, { ground: [wearing(GUARD, 'Shield')] });
    me.attack(train, foe.base).pick(GUARD);
    expect(foe.unit(GUARD)).toMatchObject({ damage: 0, upgrades: [] });
    expect(foe.attack(GUARD)).toBeOffered([THUG, me.base]);
    foe.pick(me.base);
  });

  test('The Great Mothers defeat what they damage, even in falling, but not through a Shield', () => {
    const mothers = 'The Great Mothers';
    const fight = (defender: Parameters<typeof wearing>): string[] =>
      solo({ ground: [hurt(mothers, 6)] }, { ground: [wearing(...defender)] }).me.attack(mothers, GUARD).match
        .foe.ground;
    expect([fight([GUARD]), fight([GUARD, 'Shield'])]).toEqual([[], [GUARD]]);
  });

  test('The Great Mothers do not defeat a unit that their damage has turned into an upgrade', () => {
    const { me, foe } = solo({ ground: ['The Great Mothers'] }, { ground: [L3], space: [XWING] });
    me.attack('The Great Mothers', L3);
    foe.accept().pick(XWING);
    expect(foe.unit(XWING).upgrades).toEqual(['L3-37']);
  });

  test('The Student Guides the Master counts weaker friends once', () => {
    const { me } = solo(
      { hand: ['The Student Guides the Master'], ground: [MARINE, THUG, GUARD] },
      { space: [TIE] },
    );
    expect(me.play('The Student Guides the Master').pick(MARINE).unit(MARINE).power).toBe(4);
  });

  test('Trask Walker buries a unit to heal, or returns it', () => {
    const { me, foe } = solo({ ground: ['Trask Walker'], discard: [WAMPA], base: { damage: 5 } });
    me.attack('Trask Walker', foe.base).pick(WAMPA).option('bottom');
    expect([me.deck.at(-1), me.base.damage]).toEqual([WAMPA, 2]);
  });

  test('Warrior’s Legacy leaves its token to the unit’s controller', () => {
    const { me, foe } = solo({ hand: ["Warrior's Legacy"], ground: [WALKER] }, { ground: [THUG] });
    me.play("Warrior's Legacy", THUG).attack(WALKER, THUG);
    expect([me.ground, foe.ground]).toEqual([[WALKER], ['Mandalorian']]);
  });

  test('Wipe Them Out sends the excess to a unit or, with Overwhelm, to the base', () => {
    const attack = () =>
      solo({ hand: ['Wipe Them Out'], ground: [WALKER] }, { ground: [TROOPER, GUARD], space: [HAWK] })
        .me.play('Wipe Them Out')
        .pick(WALKER, TROOPER);
    const damage = ({ match: { foe } }: ReturnType<typeof attack>) => damageOf(foe.unit(GUARD), foe.base);
    expect([damage(attack().pick(GUARD)), damage(attack().decline())]).toEqual([
      [5, 0],
      [0, 5],
    ]);
  });
});

describe('Aggression', () => {
  test('Alphabet Squadron U-Wing gives a token as the regroup phase starts', () => {
    const { game, me } = duel({ space: ['Alphabet Squadron U-Wing'], ground: [MARINE] });
    game.endPhase();
    expect([me.hand, me.pick(MARINE).unit(MARINE).upgrades]).toEqual([[], [ADVANTAGE]]);
  });

  test('Axe Woves gains one token for each draw, in the regroup phase too', () => {
    const { game, me } = duel({ ground: ['Axe Woves, Undaunted'] });
    game.nextRound();
    expect(me.unit('Axe Woves').upgrades).toEqual([ADVANTAGE]);
  });

  test('Baylan Skoll sees the Advantage that his own attack spent', () => {
    const baylan = 'Baylan Skoll, Fallen Jedi';
    const { me, foe } = solo({ ground: [wearing(baylan, ADVANTAGE)] }, { ground: [GUARD] });
    me.attack(baylan, foe.base).pick(baylan, GUARD);
    expect([me.unit(baylan).upgrades, foe.unit(GUARD).exhausted]).toEqual([[ADVANTAGE], true]);
  });

  test('Boba Fett’s Rancor hits twice, and on attack any base for every 5 damage on its own', () => {
    const rancor = "Boba Fett's Rancor";
    const { game, me, foe } = solo(
      { hand: [rancor], base: { damage: 9 } },
      { ground: [wearing(GUARD, 'Shield')] },
    );
    me.play(rancor).pick(GUARD);
    expect(damageOf(me.base, foe.unit(GUARD))).toEqual([14, 5]);
    game.nextRound();
    foe.pass();
    me.attack(rancor, GUARD).pick(foe.base);
    expect(foe.base.damage).toBe(2);
  });

  test('Deadly Vulnerability doubles the damage, and none spills', () => {
    const { me, foe } = solo({ ground: [WAMPA] }, { ground: [wearing(GUARD, 'Deadly Vulnerability')] });
    me.attack(WAMPA, GUARD);
    expect([foe.ground, foe.base.damage]).toEqual([[], 0]);
  });

  test('Grogu lets a unit attack as his player takes the initiative', () => {
    const { me, foe } = duel({ ground: ['Grogu, Yes. Yes. Yes.', MARINE] });
    me.takeInitiative().pick(MARINE, foe.base);
    expect([foe.base.damage, foe.asked]).toEqual([3, 'action']);
  });

  test('Imposing Scout Walker gains its tokens only for a defeat', () => {
    const walker = 'Imposing Scout Walker';
    const tokensFor = (target: string) =>
      solo({ hand: [walker] }, { ground: [target] })
        .me.play(walker)
        .pick(target)
        .unit(walker).upgrades;
    expect([tokensFor(MARINE), tokensFor(GUARD)]).toEqual([advantages(3), []]);
  });

  test('Kachirho Militia readies once each round, for a ground attack on the base', () => {
    const { me, foe } = foeFirst(
      { ground: [tired('Kachirho Militia')] },
      { ground: [THUG, MARINE], space: [TIE] },
    );
    foe.attack(TIE, me.base);
    expect(me.attackers).toEqual([]);
    me.pass();
    foe.attack(THUG, me.base);
    me.attack('Kachirho Militia', foe.base);
    foe.attack(MARINE, me.base);
    expect(me.attackers).toEqual([]);
  });

  test('Ninth Sister splits the cost of the card that the opponent discards', () => {
    const sister = 'Ninth Sister, Hulking Inquisitor';
    const { me, foe } = solo({ hand: [sister] }, { hand: [RACER], ground: [GUARD, TROOPER] });
    me.play(sister);
    foe.pick(RACER);
    me.pick(TROOPER, GUARD, GUARD);
    expect([foe.discard, foe.unit(GUARD).damage]).toEqual([[RACER, TROOPER], 2]);
  });

  test('Outcast boosts itself and tokens as they enter play', () => {
    const { me } = solo({ hand: ['Outcast', 'Buy Time'] });
    expect(
      me
        .play('Outcast')
        .play('Buy Time')
        .units.map((unit) => unit.power),
    ).toEqual([2, 3]);
  });

  test('Rash Action makes the opponent discard, though the attacker falls', () => {
    const { me, foe } = solo(
      { hand: ['Rash Action'], ground: [hurt(WAMPA, 4)] },
      { hand: [RACER], ground: [TROOPER] },
    );
    me.play('Rash Action').pick(WAMPA, TROOPER);
    expect([foe.pick(RACER).hand, foe.base.damage, me.ground]).toEqual([[], 4, []]);
  });

  test('Reckless Sacrifice hits only a dearer unit', () => {
    const { me, foe } = solo({ hand: ['Reckless Sacrifice', THUG] }, { ground: [MARINE, GUARD] });
    expect(me.play('Reckless Sacrifice').pick(THUG)).toBeOffered([GUARD]);
    me.pick(GUARD);
    expect(foe.unit(GUARD).damage).toBe(5);
  });

  test('Treacherous Minefield hurts attackers of both sides in its arena', () => {
    const { me, foe } = duel({ hand: ['Treacherous Minefield'], ground: [GUARD] }, { ground: [TROOPER] });
    me.play('Treacherous Minefield').option('ground');
    foe.attack(TROOPER, me.base);
    me.attack(GUARD, foe.base);
    expect([foe.ground, ...damageOf(me.base, me.unit(GUARD))]).toEqual([[], 0, 2]);
  });

  test('Unfettered Ambition counts itself, but no Advantage', () => {
    const { me } = solo({ hand: ['Unfettered Ambition'], ground: [wearing(MARINE, 'Shield', ADVANTAGE)] });
    expect(me.play('Unfettered Ambition', MARINE).unit(MARINE).power).toBe(7);
  });

  test('Whistling Birds hit the defending player’s units in the attacker’s arena', () => {
    const { me, foe } = solo(
      { ground: [wearing(MARINE, 'Whistling Birds')] },
      { ground: [GUARD, WAMPA], space: [HAWK] },
    );
    me.attack(MARINE, foe.base);
    expect(damageOf(...me.units, ...foe.units)).toEqual([0, 2, 2, 0]);
  });

  test('Zeb Orrelios sees his own upgrades fall with him', () => {
    const zeb = 'Zeb Orrelios, Fists Work Every Time';
    const { me, foe } = solo({ hand: ['Vanquish'], ground: [wearing(zeb, 'Experience')] });
    me.play('Vanquish').pick(zeb, foe.base);
    expect(foe.base.damage).toBe(1);
  });
});

describe('Cunning', () => {
  test('Barriss Offee gives a token for each damage really healed', () => {
    const barriss = 'Barriss Offee, Redeeming Herself';
    const { me } = solo({ hand: [barriss], ground: [hurt(GUARD, 1)] });
    expect(me.play(barriss).pick(GUARD).option(1).unit(GUARD)).toMatchObject({
      damage: 0,
      upgrades: [ADVANTAGE],
    });
  });

  test('Camtono shows its player the card, and asks alike whether or not it is cheap', () => {
    const lookAt = (card: string) => {
      const { me, foe } = solo({ ground: [wearing(MARINE, 'Camtono')], deck: [card, 3] });
      return me.attack(MARINE, foe.base);
    };
    const [cheap, dear] = [lookAt(TROOPER), lookAt(WAMPA)];
    expect(dear.match.foe.sees.waiting).toEqual(cheap.match.foe.sees.waiting);
    expect(dear.match.promptFor(dear.seat)?.shown).toMatchObject([{ card: 'wampa' }]);
    expect(dear).toBeOffered(['decline']);
    expect([dear.done().deck[0], cheap.play(TROOPER).ground, cheap.exhaustedResources]).toEqual([
      WAMPA,
      [MARINE, TROOPER],
      0,
    ]);
  });

  test('Diplomatic Pageantry exhausts what it can, and pays only for both', () => {
    const outcome = (mine: boolean, theirs: boolean) => {
      const { me, foe } = solo(
        { hand: ['Diplomatic Pageantry'], ground: [{ card: MARINE, exhausted: mine }] },
        { ground: [{ card: GUARD, exhausted: theirs }] },
      );
      me.play('Diplomatic Pageantry').pick(MARINE, GUARD);
      return [me.unit(MARINE).upgrades.length, me.unit(MARINE).exhausted && foe.unit(GUARD).exhausted];
    };
    expect([outcome(false, false), outcome(true, false), outcome(false, true)]).toEqual([
      [2, true],
      [0, true],
      [0, true],
    ]);
  });

  test('Elzar Mann arrives ready under a Force leader, and the opponent searches twice as deep', () => {
    const { me, foe } = solo({ hand: ['Elzar Mann'], ground: [MARINE] }, { deck: [3, 'Vanquish', 'Waylay'] });
    me.play('Elzar Mann').pick(MARINE, MARINE).done();
    expect(foe).toBeOffered(['Vanquish', 'decline']);
    expect([foe.pick('Vanquish').hand, me.unit('Elzar Mann').exhausted]).toEqual([['Vanquish'], false]);
  });

  test('Emperor’s Messenger readies a resource of either player', () => {
    const { me, foe } = solo({ ground: ["Emperor's Messenger"] }, { resources: [tired(THUG)] });
    me.attack("Emperor's Messenger", foe.base).option('foe');
    expect(foe.readyResources).toBe(1);
  });

  test('Fateful Goodbye gives 5 tokens for a leader unit', () => {
    const { me } = solo(
      { hand: ['Fateful Goodbye'], ground: [hurt('Luke Skywalker, Faithful Friend', 6), MARINE] },
      { ground: [GUARD] },
    );
    me.attack(me.leader, GUARD)
      .decline()
      .play('Fateful Goodbye')
      .pick(MARINE, MARINE, MARINE, MARINE, MARINE);
    expect(me.unit(MARINE).upgrades).toEqual(advantages(5));
  });

  test('live and last known data: Helgait’s power is read at each use, or as he fell', () => {
    const helgait = 'Helgait';
    const thrawn = 'Grand Admiral Thrawn, ...How Unfortunate';
    const times = (count: number, name: string) => Array<string>(count).fill(name);
    const living = solo({ leader: thrawn, hand: ['Chimaera, Reinforcing the Center'], ground: [helgait] }).me;
    living
      .play('Chimaera')
      .pick(helgait, ...times(6, helgait))
      .accept()
      .pick(...times(12, helgait));
    expect(living.unit(helgait).power).toBe(24);
    const { me } = solo({
      leader: thrawn,
      hand: ['Vanquish'],
      ground: [wearing(helgait, 'Experience'), MARINE],
    });
    me.play('Vanquish')
      .pick(helgait, ...times(7, MARINE))
      .accept()
      .pick(...times(7, MARINE));
    expect(me.unit(MARINE).power).toBe(17);
  });

  test('Improvised Identity lends the discarded unit’s abilities for one attack', () => {
    const { me, foe } = solo(
      { ground: [wearing(MARINE, 'Improvised Identity')], deck: [XWING, WAMPA, 3] },
      { ground: [TROOPER] },
    );
    expect(me.use(MARINE)).toBeOffered([WAMPA, THUG, 'decline']);
    me.pick(WAMPA).accept().pick(TROOPER);
    expect([foe.base.damage, me.discard, me.unit(MARINE).keywords]).toEqual([2, [WAMPA], []]);
  });

  test('Improvised Identity is used up without an attack, each copy for itself', () => {
    const identity = 'Improvised Identity';
    const { me } = solo({ ground: [wearing(MARINE, identity, identity)], deck: [WAMPA, 2, GUARD, 5] });
    me.use(MARINE).pick(WAMPA).decline().use(MARINE).pick(GUARD).decline();
    expect(me.usable).not.toContain(MARINE);
  });

  test('Jabba the Hutt replays only an upgrade that went to his player’s hand', () => {
    const jabba = 'Jabba the Hutt, Eminence of Tatooine';
    const returning = (by: 'me' | 'foe') =>
      solo({ hand: [jabba] }, { ground: [{ card: GUARD, upgrades: [{ card: 'Entrenched', by }] }] })
        .me.play(jabba)
        .pick('Entrenched');
    expect(returning('foe').asked).toBe('action');
    expect(returning('me').play('Entrenched', jabba).unit(jabba).stats).toBe('5/9');
  });

  test('Kelleran Beq counts units that an effect brings to 0 power', () => {
    const { me } = solo(
      { hand: ['Nowhere to Hide'], ground: ['Kelleran Beq, Where Are the Others?', FORCE_UNIT] },
      { ground: [THUG] },
    );
    expect(me.play('Nowhere to Hide', THUG).unit('Kelleran Beq').power).toBe(5);
  });

  test('Mando’s N-1 Starfighter exhausts a leader for the supported unit', () => {
    const { me, foe } = solo({ hand: ["Mando's N-1 Starfighter"], ground: [MARINE] });
    me.play("Mando's N-1 Starfighter").pick(MARINE, foe.base, me.leader);
    expect([foe.base.damage, me.leader.exhausted]).toEqual([5, true]);
  });

  test('Mandalorian Scout costs its own player a ready resource', () => {
    const { me, foe } = solo({ ground: ['Mandalorian Scout'] }, { ground: [GUARD] });
    me.attack('Mandalorian Scout', GUARD);
    expect([me.exhaustedResources, foe.exhaustedResources]).toEqual([1, 0]);
  });

  test('Masterstroke counts the defending player’s units in the attacker’s arena', () => {
    const { me, foe } = solo(
      { hand: ['Masterstroke'], ground: [MARINE, THUG] },
      { ground: [GUARD, WAMPA], space: [TIE] },
    );
    me.play('Masterstroke').pick(MARINE, foe.base);
    expect(foe.base.damage).toBe(5);
  });

  test('Peli Motto’s first non-unit card may be a Pilot', () => {
    const { me } = solo({
      hand: ['Indoctrinated Conscript', 'Open Fire'],
      ground: ['Peli Motto, You Bring the Cash?'],
      space: [XWING],
    });
    expect(me.costOf('Open Fire')).toBe(3);
    expect(me.pilot('Indoctrinated Conscript', XWING).costOf('Open Fire')).toBe(5);
  });

  test('Remnant Lookouts give a card for the one that they discard', () => {
    const { me, foe } = solo({ hand: ['Remnant Lookouts'] }, { hand: [WAMPA], deck: [RACER] });
    me.play('Remnant Lookouts').pick(WAMPA);
    expect([foe.hand, foe.discard, me.hand]).toEqual([[RACER], [WAMPA], []]);
  });

  test('Sabine Wren triggers on her own Shield, and once for a batch of tokens', () => {
    const sabine = 'Sabine Wren, I Learned the Hard Way';
    const { me, foe } = solo({ hand: [sabine, 'Han Solo, It’ll Work'] }, { ground: [GUARD, WAMPA, MARINE] });
    me.play(sabine).pick(GUARD).play('Han Solo').pick(sabine, WAMPA);
    expect([me.asked, foe.units.map((unit) => unit.exhausted)]).toEqual(['action', [true, true, false]]);
  });

  test('Sense Through the Force rewards the right guess', () => {
    const sense = 'Sense Through the Force';
    const guess = (cost: number) =>
      solo({ hand: [sense], ground: [FORCE_UNIT], deck: [WAMPA, 5] })
        .me.play(sense)
        .option(cost)
        .pick(WAMPA);
    expect(guess(3).asked).toBe('action');
    expect(guess(4).pick(FORCE_UNIT).unit(FORCE_UNIT).upgrades).toEqual(advantages(3));
  });

  test('There Is No Conflict returns other upgrades, and a token is gone', () => {
    const { me } = solo({
      hand: ['There Is No Conflict'],
      ground: [wearing(MARINE, 'Entrenched', 'Shield')],
    });
    me.play('There Is No Conflict', MARINE).pick('Entrenched', 'Shield');
    expect([me.hand, me.unit(MARINE).stats]).toEqual([['Entrenched'], '5/5']);
  });
});

describe('no aspect', () => {
  test('Eye of Sion plays a unit that costs up to its power, ready', () => {
    const { me } = solo({
      space: [wearing('Eye of Sion, Delivered from Exile', ADVANTAGE)],
      deck: [WALKER, 'Ravager'],
    });
    expect(me.use('Eye of Sion')).toBeOffered([WALKER, 'decline']);
    expect([me.pick(WALKER).attackers, me.exhaustedResources]).toEqual([[WALKER], 0]);
  });

  test('Neel looks at printed power (erratum)', () => {
    const { me } = solo({ hand: ['Neel', THUG, '97th Legion', FORCE_UNIT] });
    me.play('Neel').play(THUG).play('97th Legion').play(FORCE_UNIT);
    expect(me.attackers).toEqual(['97th Legion']);
  });

  test('One Must Destroy to Create replays a unit as a new copy, and its When Defeated still resolves', () => {
    const { me } = solo({ hand: ['One Must Destroy to Create'], ground: [hurt('Ant Droid', 1)] });
    me.play('One Must Destroy to Create').pick('Ant Droid').play('Ant Droid');
    expect([me.unit('Ant Droid').damage, me.hand, me.exhaustedResources]).toEqual([0, [THUG], 5]);
  });
});
