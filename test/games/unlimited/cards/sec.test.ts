import { describe, expect, test } from 'vitest';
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
  XWING,
  damageOf,
  duel,
  foeFirst,
  hurt,
  solo,
  tired,
  wearing,
} from './extras.ts';

describe('Vigilance', () => {
  test('Condemn: Saboteur still gets past Sentinel, but breaks no Shield', () => {
    const { me, foe } = solo(
      { ground: [wearing('Rebel Pathfinder', 'Condemn')] },
      { ground: ['Cell Block Guard', wearing(THUG, 'Shield')] },
    );
    me.attack('Rebel Pathfinder', THUG);
    expect(foe.unit(THUG)).toMatchObject({ damage: 0, upgrades: [] });
    expect(me.unit('Rebel Pathfinder').keywords).toEqual(['saboteur']);
  });

  test('Condemn has the defending player disclose, for −6/−0', () => {
    const { me, foe } = solo({ ground: [wearing(WALKER, 'Condemn', 'Experience')] }, { hand: [GUARD, TIE] });
    me.attack(WALKER, foe.base);
    foe.pick(GUARD, TIE);
    expect([foe.base.damage, me.unit(WALKER).power]).toEqual([1, 7]);
  });

  test('Vigil takes 1 off damage to others and adds 1 to its own, once each', () => {
    const { me, foe } = foeFirst({ space: ['Vigil', HAWK] }, { hand: ['Bombing Run'] });
    foe.play('Bombing Run').option('space');
    expect(damageOf(...me.units)).toEqual([4, 2]);
  });

  test.each([
    ['Vigil', ['Shield']],
    ['Shield', []],
  ])('Vigil and a Shield are ordered by their player: %s first', (first, left) => {
    const { me, foe } = foeFirst(
      { space: ['Vigil'], ground: [wearing(GUARD, 'Shield')] },
      { ground: ['ASP Laborer'] },
    );
    foe.attack('ASP Laborer', GUARD);
    me.resolve(first);
    expect(me.unit(GUARD)).toMatchObject({ damage: 0, upgrades: left });
  });

  test('Sly Moore’s erratum: the penalty lands on any attacker of a base, even one that comes later', () => {
    const sly = 'Sly Moore, Witness to Power';
    const { me, foe } = duel({ hand: [sly] }, { ground: [WAMPA] });
    me.play(sly);
    foe.attack(WAMPA, sly);
    expect(me.unit(sly).damage).toBe(4);
    const later = duel({ hand: [sly] }, { hand: ['Sneak Attack', WALKER] });
    later.me.play(sly);
    later.foe.play('Sneak Attack').play(WALKER);
    later.me.pass();
    later.foe.attack(WALKER, later.me.base);
    expect(later.me.base.damage).toBe(4);
  });

  test('Cantwell Arrestor Cruiser holds even a unit that was exhausted, until it leaves play', () => {
    const cruiser = 'Cantwell Arrestor Cruiser';
    const { game, me, foe } = duel(
      { hand: [cruiser, 'Vigilance', TIE] },
      { hand: ['Vanquish'], ground: [tired(WAMPA)] },
    );
    me.play(cruiser).pick('Vigilance', TIE, WAMPA);
    game.nextRound();
    expect(foe.unit(WAMPA).exhausted).toBe(true);
    me.pass();
    foe.play('Vanquish').pick(cruiser);
    game.nextRound();
    expect(foe.unit(WAMPA).exhausted).toBe(false);
  });

  test('Captain Rex gains Sentinel even with no enemy unit', () => {
    const rex = 'Captain Rex, Into the Firefight';
    expect(
      solo({ hand: [rex] })
        .me.play(rex)
        .unit(rex).keywords,
    ).toEqual(['sentinel']);
  });

  test('Cassian Andor, Lay Low weakens his attacker, and prevents 2 of an enemy ability’s damage', () => {
    const cassian = 'Cassian Andor, Lay Low';
    const { me, foe } = solo({ hand: ['Daring Raid'], ground: [MARINE] }, { ground: [cassian] });
    me.play('Daring Raid').pick(cassian).attack(MARINE, cassian);
    expect(foe.unit(cassian).damage).toBe(1);
  });

  test.each([
    [['Experience', 'Experience'], 'hand'],
    [['Experience'], 'discard'],
  ])('Darth Sion reads his last known power: with %j he ends in the %s', (upgrades, zone) => {
    const { me, foe } = solo({ hand: ['Vanquish'] }, { ground: [wearing('Darth Sion', ...upgrades)] });
    me.play('Vanquish').pick('Darth Sion');
    expect(foe.card('Darth Sion').zone).toBe(zone);
  });

  test('Exiled from the Force leaves only Grit, whatever else is given', () => {
    const { me } = solo({
      ground: [{ card: 'Yoda', damage: 1, upgrades: ['Exiled from the Force', 'Protector'] }],
    });
    expect(me.unit('Yoda')).toMatchObject({ keywords: ['grit'], traits: ['Jedi'], power: 4 });
  });

  test('One in a Million cannot come from hand, and counts ready resources after it is paid for', () => {
    const card = 'One in a Million';
    const { me, foe } = solo(
      { hand: [card], resources: [card, 3, tired(THUG), tired(THUG)] },
      { ground: [MARINE, GUARD, hurt(GUARD, 4), THUG] },
    );
    expect(me.playable).toEqual([]);
    me.deploy().pick(me.card(card, 'resources')).done().play(card);
    expect(me).toBeOffered([MARINE, foe.unit(GUARD, 1)]);
    me.pick(MARINE);
  });

  test('The Eye of Aldhani exhausts each enemy unit that is not paid for', () => {
    const { game, me, foe } = duel(
      { hand: ['The Eye of Aldhani'], ground: [THUG] },
      { ground: [MARINE, GUARD, WAMPA], resources: 2 },
    );
    me.play('The Eye of Aldhani');
    game.nextRound();
    foe.pick(WAMPA, MARINE);
    expect(foe.units.map((unit) => unit.exhausted)).toEqual([false, true, false]);
    expect([foe.readyResources, me.unit(THUG).exhausted]).toEqual([0, false]);
  });

  test('Umbaran Mobile Cannon shrugs off only the first damage of a phase', () => {
    const cannon = 'Umbaran Mobile Cannon';
    const { me, foe } = solo({ hand: ['Open Fire', 'Daring Raid'] }, { ground: [cannon] });
    me.play('Open Fire').pick(cannon).play('Daring Raid').pick(cannon);
    expect(foe.unit(cannon).damage).toBe(2);
  });

  test.each([
    [['Protector'], ['Protector']],
    [['Protector', 'Experience'], ['Experience']],
  ])('Willrow Hood guards a lone upgrade: of %j, %j is left', (upgrades, left) => {
    const { me, foe } = solo({ hand: ['Confiscate'] }, { ground: [wearing('Willrow Hood', ...upgrades)] });
    me.play('Confiscate').pick('Protector');
    expect(foe.unit('Willrow Hood').upgrades).toEqual(left);
  });

  test('Lando Calrissian, Trust Me heals only with both units chosen', () => {
    const lando = 'Lando Calrissian, Trust Me';
    const play = (ground: string[]) =>
      solo({ hand: [lando], ground, base: { damage: 9 } }, { ground: [WAMPA] });
    expect(play([]).me.play(lando).pick(WAMPA).base.damage).toBe(9);
    const { me, foe } = play([THUG]);
    me.play(lando).pick(WAMPA, THUG);
    expect([me.base.damage, foe.unit(WAMPA).captured]).toEqual([3, [THUG]]);
  });
});

describe('Command', () => {
  test('Vuutun Palaa is cheaper for each Droid, and only then lets Droids pay', () => {
    const droids = ['Battle Droid', 'Battle Droid'];
    const { me } = solo({ base: 'Echo Base', hand: ['Vuutun Palaa', THUG], ground: droids, resources: 7 });
    me.play('Vuutun Palaa');
    expect(me.readyResources).toBe(0);
    me.play(THUG).pick(me.unit('Battle Droid', 0), me.unit('Battle Droid', 1));
    expect(me.units.filter((unit) => !unit.exhausted)).toEqual([]);
    expect(me.ground).toEqual([...droids, THUG]);
    expect(
      solo({ base: 'Echo Base', hand: ['Vuutun Palaa'], ground: droids, resources: 6 }).me.playable,
    ).toEqual([]);
  });

  test('Queen Amidala may give up a unit that shares a trait, in the middle of combat damage', () => {
    const { me, foe } = foeFirst({ ground: ['Queen Amidala', 'Spy', MARINE] }, { ground: [WALKER] });
    foe.attack(WALKER, 'Queen Amidala');
    expect(me).toBeOffered(['Spy', 'decline']);
    me.pick('Spy');
    expect(me.ground).toEqual(['Queen Amidala', MARINE]);
    expect(damageOf(me.unit('Queen Amidala'), me.base, foe.unit(WALKER))).toEqual([0, 0, 5]);
  });

  test('Let’s Talk lets its player say which units get the captives, when there are too few', () => {
    const { me } = solo(
      { hand: ["Let's Talk"], ground: [MARINE, GUARD], space: [XWING] },
      { ground: [WAMPA] },
    );
    me.play("Let's Talk");
    expect(me).toBeOffered([MARINE, GUARD]);
    me.pick(GUARD, MARINE, WAMPA);
    expect(me.units.map((unit) => unit.captured)).toEqual([[], [WAMPA], []]);
  });

  test('Dismantle the Conspiracy adds up remaining HP', () => {
    const { me } = solo(
      { hand: ['Dismantle the Conspiracy'], ground: [THUG] },
      { ground: [hurt(GUARD, 3), MARINE, WAMPA] },
    );
    me.play('Dismantle the Conspiracy').pick(THUG, GUARD);
    expect(me).toBeOffered([MARINE, 'decline']);
    expect(me.pick(MARINE).unit(THUG).captured).toEqual([GUARD, MARINE]);
  });

  test('Mon Mothma has each other unit attack a unit once, even if exhausted', () => {
    const mon = 'Mon Mothma, Clinging to Hope';
    const { me, foe } = solo({ hand: [mon], ground: [tired(GUARD), WAMPA] }, { ground: [WALKER] });
    me.play(mon).pick(GUARD);
    expect(me).toBeOffered([WALKER]);
    me.pick(WALKER);
    expect(me).toBeOffered([WAMPA, 'decline']);
    me.pick(WAMPA, WALKER);
    expect(foe.discard).toEqual([WALKER]);
  });

  test.each([
    [[THUG], [THUG]],
    [[], ['Vanquish', THUG]],
  ])('Trade Route Taxation with %j against no units leaves the opponent %j', (ground, playable) => {
    const { me, foe } = duel(
      { hand: ['Trade Route Taxation', 'Repair'], ground },
      { hand: ['Vanquish', THUG] },
    );
    me.play('Trade Route Taxation');
    expect(foe.playable).toEqual(playable);
    foe.play(THUG);
    expect(me.playable).toEqual(['Repair']);
  });

  test('Ferrix Uprising counts friendly units in the target’s arena', () => {
    const { me, foe } = solo(
      { hand: ['Ferrix Uprising'], ground: [THUG, MARINE], space: [TIE] },
      { ground: [GUARD] },
    );
    me.play('Ferrix Uprising').pick(GUARD);
    expect(foe.unit(GUARD).damage).toBe(4);
  });
});

describe('Aggression', () => {
  test('AAT Incinerator burns its own base when a Shield spares the friendly unit', () => {
    const { me } = solo({ hand: ['AAT Incinerator', 'AAT Incinerator'], ground: [wearing(GUARD, 'Shield')] });
    expect(me.play('AAT Incinerator').pick(GUARD).base.damage).toBe(2);
    expect(me.play('AAT Incinerator').pick(GUARD).done().base.damage).toBe(2);
  });

  test('Aggressive Negotiations counts the hand as the attack starts', () => {
    const { me, foe } = solo({ hand: ['Aggressive Negotiations', THUG], ground: ['Swoop Bike Marauder'] });
    me.play('Aggressive Negotiations').pick('Swoop Bike Marauder', foe.base);
    expect([foe.base.damage, me.hand.length]).toEqual([5, 2]);
  });

  test('Dryden Vos doubles his Raid too', () => {
    const dryden = 'Dryden Vos, I Get All Worked Up';
    const { me, foe } = solo({ ground: [dryden, 'Hondo Ohnaka, You Better Hurry'] });
    me.attack(dryden, foe.base).accept();
    expect(foe.base.damage).toBe(6);
  });

  test('One Way Out takes a defender’s When Defeated away', () => {
    const { me, foe } = solo({ hand: ['One Way Out'], ground: [MARINE] }, { ground: ['Imperial Occupier'] });
    me.play('One Way Out').pick(MARINE, 'Imperial Occupier');
    expect([foe.ground, foe.base.damage]).toEqual([[], 2]);
  });

  test('Punishing One gains Raid at once from its own On Attack', () => {
    const ship = 'Punishing One, Takes No Prisoners';
    const { me, foe } = solo({ space: [ship] }, { ground: [GUARD, hurt(WAMPA, 1)] });
    me.attack(ship, foe.base).pick(GUARD);
    expect(foe.base.damage).toBe(5);
  });

  test('Syril Karn’s victim may be bought off with a discard', () => {
    const { me, foe } = solo(
      { hand: [WAMPA, TROOPER], ground: ['Syril Karn'] },
      { hand: [TIE], ground: [GUARD] },
    );
    me.attack('Syril Karn', foe.base).pick(WAMPA, TROOPER, GUARD);
    foe.pick(TIE);
    expect([foe.discard, foe.unit(GUARD).damage]).toEqual([[TIE], 0]);
  });

  test('The Elite Squad answers even the damage that defeats it', () => {
    const { me, foe } = solo(
      { hand: ['Open Fire'], ground: ['Yoda'] },
      { ground: [hurt('The Elite Squad', 7)] },
    );
    me.play('Open Fire').pick('The Elite Squad');
    foe.pick('Yoda');
    expect([foe.ground, me.unit('Yoda').damage]).toEqual([[], 2]);
  });

  test('Valiant Commando may be given up for 3 more', () => {
    const { me, foe } = solo({ ground: ['Valiant Commando'] });
    me.attack('Valiant Commando', foe.base).accept();
    expect([foe.base.damage, me.ground]).toEqual([6, []]);
  });
});

describe('Cunning', () => {
  const ARMED = 'Fully Armed and Operational';

  test('Fully Armed and Operational sees an attack on the base that an event made', () => {
    const { me, foe } = foeFirst({ hand: [ARMED, WAMPA] }, { hand: ['Surprise Strike'], ground: [THUG] });
    foe.play('Surprise Strike').pick(THUG, me.base);
    me.play(ARMED).play(WAMPA).pick(THUG);
    expect(foe.ground).toEqual([]);
  });

  test('Fully Armed and Operational looks at the last action only, and Overwhelm is no attack on the base', () => {
    const { me, foe } = foeFirst({ hand: [ARMED, WAMPA], ground: [TROOPER] }, { ground: [THUG, WALKER] });
    foe.attack(THUG, me.base);
    me.pass();
    foe.attack(WALKER, TROOPER);
    me.play(ARMED);
    expect([foe.asked, me.hand]).toEqual(['action', [WAMPA]]);
  });

  test('Ebon Hawk discloses once for both of its effects', () => {
    const padme = 'Padmé Amidala, What Do You Have to Hide?';
    const { me, foe } = solo(
      { hand: [MARINE, TIE, WAMPA], space: ['Ebon Hawk'], ground: [padme] },
      { space: ['Coronet'] },
    );
    me.attack('Ebon Hawk', 'Coronet');
    expect(me).toBeOffered([MARINE, TIE, 'decline']);
    me.pick(MARINE, TIE).decline();
    expect(damageOf(me.unit('Ebon Hawk'), foe.unit('Coronet'))).toEqual([0, 5]);
  });

  test('General Grievous slips away, and Overwhelm all goes to the base', () => {
    const grievous = 'General Grievous, Scuttling to Safety';
    const { me, foe } = solo({ ground: [WAMPA] }, { ground: [grievous] });
    me.attack(WAMPA, grievous);
    expect([foe.hand, foe.base.damage, me.unit(WAMPA).damage]).toEqual([['General Grievous'], 4, 0]);
  });

  test('Grand Admiral Thrawn captures the unit that the opponent offers, or else readies', () => {
    const thrawn = 'Grand Admiral Thrawn, Grand Schemer';
    const [offered, refused] = [0, 1].map(
      () => solo({ hand: [thrawn] }, { ground: [THUG] }).me.play(thrawn).match,
    );
    offered!.foe.pick(THUG);
    refused!.foe.decline();
    expect(offered!.me.unit(thrawn)).toMatchObject({ captured: [THUG], exhausted: true });
    expect(refused!.me.unit(thrawn)).toMatchObject({ captured: [], exhausted: false });
  });

  test('Grand Moff Tarkin keeps a Vehicle for as long as he stays', () => {
    const tarkin = "Grand Moff Tarkin, Taking Krennic's Achievement";
    const { me, foe } = duel({ hand: [tarkin] }, { hand: ['Waylay'], ground: [WALKER] });
    expect(me.play(tarkin).pick(WALKER).ground).toContain(WALKER);
    expect(foe.play('Waylay').pick(tarkin).ground).toEqual([WALKER]);
  });

  test('Hired Slicer matches either card’s traits, and buries both', () => {
    const { me, foe } = solo(
      { ground: ['Hired Slicer'] },
      { ground: [GUARD, WAMPA], deck: [TIE, MARINE, RACER] },
    );
    me.attack('Hired Slicer', foe.base).option('foe');
    expect(me).toBeOffered([GUARD, 'decline']);
    me.pick(GUARD);
    expect([foe.deck[0], foe.unit(GUARD).exhausted]).toEqual([RACER, true]);
  });

  test('Stolen Starpath Unit makes a Spy for each card with the name', () => {
    const { me, foe } = solo(
      { ground: [wearing(MARINE, 'Stolen Starpath Unit')] },
      { hand: [WAMPA, TIE, WAMPA] },
    );
    me.attack(MARINE, foe.base).option(WAMPA);
    expect([me.ground, foe.ground]).toEqual([[MARINE, 'Spy', 'Spy'], []]);
  });
});

describe('other cards', () => {
  const NOW = 'When Has Become Now';

  test('When Has Become Now’s erratum: a resource comes only if a card was played, and only one', () => {
    const { me } = solo({ hand: [NOW, NOW], resources: ['Armor of Fortune', 11], ground: [MARINE] });
    me.play(NOW).decline();
    expect([me.resources.length, me.deck.length]).toEqual([12, 10]);
    me.play(NOW).play('Armor of Fortune', MARINE);
    expect([me.resources.length, me.deck.length, me.unit(MARINE).hp]).toEqual([12, 9, 6]);
  });

  test('Darth Nihilus must feed on the weakest other unit, and grows even if it falls', () => {
    const { me, foe } = solo(
      { hand: ['Darth Nihilus'], ground: [THUG] },
      { ground: [hurt(GUARD, 4), WAMPA] },
    );
    me.play('Darth Nihilus');
    expect(me).toBeOffered([THUG, GUARD]);
    me.pick(GUARD);
    expect([foe.ground, me.unit('Darth Nihilus').stats]).toEqual([[WAMPA], '7/7']);
  });

  test('Elia Kane’s victim gets a ready resource for the defeated one', () => {
    const { me, foe } = solo({ hand: ['Elia Kane'] }, { resources: [tired(WAMPA), tired(TIE)] });
    me.play('Elia Kane').pick(WAMPA);
    expect([foe.discard, foe.resources, foe.readyResources]).toEqual([[WAMPA], [TIE, THUG], 1]);
  });
});

describe('leaders', () => {
  const CASSIAN = 'Cassian Andor, Climb!';

  test('Cassian Andor survives at 0 HP and enemy abilities, until the opponent takes the initiative', () => {
    const { me, foe } = foeFirst({ ground: [CASSIAN] }, { hand: ["Rival's Fall"], ground: [WALKER] });
    foe.attack(WALKER, CASSIAN);
    me.pass();
    foe.play("Rival's Fall").pick(CASSIAN);
    expect(damageOf(me.unit(CASSIAN), me.base)).toEqual([6, 0]);
    me.pass();
    foe.takeInitiative();
    expect(me.leader.zone).toBe('leader');
  });

  test('Cassian Andor shelters a unit that damaged the enemy base, in combat or not', () => {
    const { me, foe } = duel(
      { leader: CASSIAN, hand: ['Honor-Bound Partisan'], ground: [MARINE] },
      { ground: [THUG] },
    );
    me.play('Honor-Bound Partisan').pick(foe.base);
    foe.attack(THUG);
    expect(foe).toBeOffered([MARINE, me.base]);
    foe.pick(me.base);
  });

  test('DJ’s unit is captured before its When Played, which still resolves', () => {
    const { me, foe } = solo(
      { leader: 'DJ, Need a Lift?', hand: ['Imperial Interceptor'], ground: [MARINE] },
      { space: [HAWK] },
    );
    me.use(me.leader).pick(MARINE).play('Imperial Interceptor');
    expect(me.unit(MARINE).captured).toEqual(['Imperial Interceptor']);
    expect(me).toBeOffered([HAWK, 'decline']);
    me.pick(HAWK);
    expect(foe.unit(HAWK).damage).toBe(3);
  });

  test('DJ as a unit has rescued friends enter play ready', () => {
    const { me } = solo(
      { ground: ['DJ, Need a Lift?'] },
      { ground: [{ card: THUG, captured: [{ card: MARINE, owner: 'me' }] }] },
    );
    expect(me.attack(me.leader, THUG).unit(MARINE).exhausted).toBe(false);
  });

  test('Bail Organa deploys ready for two cards, with no Epic Action, and heals for a Plot', () => {
    const { me } = solo({
      leader: 'Bail Organa, Doing Everything He Can',
      hand: [THUG, TIE],
      resources: ['Armor of Fortune', 3],
      base: { damage: 2 },
    });
    me.deploy().pick(THUG, TIE, 'Armor of Fortune').done().play('Armor of Fortune', me.leader);
    expect(me.leader).toMatchObject({ zone: 'ground', exhausted: false, epicUsed: false });
    expect(me.base.damage).toBe(1);
  });

  test('Colonel Yularen’s second attacker costs less than the first, even if that fell', () => {
    const { me, foe } = solo(
      { leader: 'Colonel Yularen, This Is Why We Plan', ground: [MARINE, THUG, TROOPER] },
      { ground: [WALKER] },
    );
    me.use(me.leader).pick(MARINE, WALKER);
    expect(me).toBeOffered([TROOPER, 'decline']);
    me.pick(TROOPER, foe.base);
  });

  test('Dedra Meero draws nothing if the damage is accepted, even into a Shield', () => {
    const { me, foe } = solo(
      { leader: 'Dedra Meero, Not Wasting Time' },
      { ground: [wearing(GUARD, 'Shield')] },
    );
    me.use(me.leader).pick(GUARD);
    foe.accept();
    expect([me.hand, foe.unit(GUARD).upgrades]).toEqual([[], []]);
  });

  test('Jabba the Hutt has a survivor pass its damage on, once each round', () => {
    const { me, foe } = solo(
      { ground: ['Jabba the Hutt, Wonderful Human Being', GUARD, WAMPA] },
      { ground: [MARINE, WALKER, RACER] },
    );
    me.attack(GUARD, MARINE).accept().pick(WALKER).attack(WAMPA, RACER);
    expect([foe.unit(WALKER).damage, me.asked]).toEqual([3, 'action']);
  });

  test('Leia Organa’s unit shares none of the disclosed card’s aspects', () => {
    const { me } = solo({
      leader: 'Leia Organa, Of A Secret Bloodline',
      hand: [TROOPER, TIE],
      ground: [WAMPA, WALKER, MARINE, THUG],
    });
    me.use(me.leader);
    expect(me).toBeOffered([TROOPER, 'decline']);
    me.pick(TROOPER);
    expect(me).toBeOffered([MARINE, THUG]);
    expect(me.pick(THUG).unit(THUG).stats).toBe('3/4');
  });

  test('Luthen Rael as a unit counts his own defeat while attacking', () => {
    const { me, foe } = solo(
      { ground: [hurt("Luthen Rael, Don't You Want to Fight For Real?", 6)] },
      { ground: [GUARD] },
    );
    me.attack(me.leader, GUARD).pick(foe.base);
    expect(foe.base.damage).toBe(2);
  });

  test('Padmé Amidala is set off once when an opponent makes her discard two cards', () => {
    const { me, foe } = foeFirst(
      { ground: ['Padmé Amidala, What Do You Have to Hide?'], hand: [THUG, TIE] },
      { hand: ['Pillage'], ground: [GUARD] },
    );
    foe.play('Pillage').option('me');
    me.pick(THUG, TIE).pick(GUARD);
    expect([foe.unit(GUARD).damage, me.asked]).toEqual([1, 'action']);
  });

  test('Sabé counts Overwhelm as combat damage to a base', () => {
    const { me, foe } = solo(
      { leader: "Sabé, Queen's Shadow", ground: [WALKER] },
      { ground: [THUG], deck: [TIE, WAMPA, RACER] },
    );
    me.attack(WALKER, THUG).accept().pick(WAMPA);
    expect(foe.deck).toEqual([TIE, RACER]);
  });

  test('Satine Kryze’s base takes only what was healed', () => {
    const { me } = solo({ leader: 'Satine Kryze, Standing on Principles', ground: [hurt(GUARD, 5)] });
    me.use(me.leader).pick(GUARD).option(1);
    expect(damageOf(me.unit(GUARD), me.base)).toEqual([4, 1]);
  });
});
