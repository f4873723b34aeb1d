import { describe, expect, test } from 'vitest';
import { cardInfo } from '../../../../src/games/unlimited/catalogue.ts';
import type { UnitSpec } from '../board.ts';
import {
  FREED,
  GUARD,
  HAULER,
  HAWK,
  MARINE,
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
  wearing,
} from './extras.ts';

const CHEWIE = 'Chewbacca, Faithful First Mate';
const HERA = "Hera Syndulla, We've Lost Enough";
const L3 = 'L3-37, Get Out Of My Seat';
const LUKE = 'Luke Skywalker, You Still With Me?';
const THRAWN = 'Grand Admiral Thrawn, ...How Unfortunate';
const CHIMAERA = 'Chimaera, Reinforcing the Center';
const GHOST = 'The Ghost, Heart of the Family';
const NO_GLORY = 'No Glory, Only Results';
const BARRAGE = 'Torpedo Barrage';
/** 2/2. When Defeated: draw a card. */
const WARRIOR = 'Nightsister Warrior';

const times = (count: number, card: string) => Array<string>(count).fill(card);

describe('where engines go wrong', () => {
  test('owner used for controller: the taker of a unit gets its When Defeated, and the owner the card', () => {
    const { me, foe } = solo({ hand: [NO_GLORY, WAMPA] }, { ground: ['Deceptive Shade', GUARD] });
    me.play(NO_GLORY).pick('Deceptive Shade').play(WAMPA).pick(GUARD);
    expect([foe.discard, foe.unit(GUARD).damage]).toEqual([['Deceptive Shade'], 4]);
  });

  test('printed type used for current type: a Pilot played as an upgrade is no unit played', () => {
    const start = () => solo({ leader: 'Grogu, Charming Companion', hand: [CHEWIE], space: [XWING] }).me;
    expect(start().pilot(CHEWIE, XWING)).toMatchObject({ asked: 'action', ground: [] });
    expect(start().play(CHEWIE).accept().ground).toEqual(['Chewbacca', 'Grogu']);
  });

  test('live and last known data: each use on a living unit reads its power then', () => {
    const { me } = solo({ leader: THRAWN, hand: [CHIMAERA], ground: ['Helgait'] });
    me.play(CHIMAERA).pick('Helgait', ...times(6, 'Helgait'));
    me.accept().pick(...times(12, CHIMAERA));
    expect([me.unit('Helgait').power, me.unit(CHIMAERA).power, me.asked]).toEqual([12, 17, 'action']);
  });

  test('live and last known data: after a defeat both uses read the last known power', () => {
    const { me } = solo({
      leader: THRAWN,
      hand: ['Vanquish'],
      ground: [wearing('Helgait', 'Experience'), GUARD],
    });
    me.play('Vanquish').pick('Helgait', ...times(7, GUARD));
    expect(
      me
        .accept()
        .pick(...times(7, GUARD))
        .unit(GUARD).power,
    ).toBe(17);
  });

  test('a trigger fires too often: several cards drawn at once are one trigger', () => {
    const { me, foe } = foeFirst({ ground: ['Seasoned Fleet Admiral'] }, { hand: ['Strategic Analysis'] });
    foe.play('Strategic Analysis');
    expect(me.pick('Seasoned Fleet Admiral').asked).toBe('action');
    me.match.nextRound();
    expect(me.unit('Seasoned Fleet Admiral').upgrades).toEqual(['Experience']);
  });

  test('a trigger fires for the wrong event: Bossk does not see the event that played him', () => {
    const { me } = solo({ hand: ['Timely Intervention', 'Bossk, Deadly Stalker'] }, { space: [TIE] });
    expect(me.play('Timely Intervention').play('Bossk').asked).toBe('action');
  });
});

describe('cards that change form', () => {
  test('L3-37 boards in place of her defeat, without damage or upgrades', () => {
    const { me, foe } = solo(
      { ground: [wearing(L3, 'Academy Training')], space: [XWING] },
      { ground: [WALKER, 'HK-47'] },
    );
    me.attack(L3, WALKER).accept().pick(XWING);
    expect([me.unit(XWING).stats, me.discard, me.base.damage]).toEqual(['5/6', ['Academy Training'], 0]);
    expect(foe.unit(WALKER).damage).toBe(5);
  });

  test('L3-37 cannot board a Vehicle that falls with her', () => {
    const { me } = solo({ hand: ['Superlaser Blast'], ground: [L3], space: [XWING] });
    expect(me.play('Superlaser Blast').discard).toEqual(['Superlaser Blast', 'L3-37', XWING]);
  });

  test('L3-37 boards a Vehicle of the player who took her', () => {
    const { me } = solo({ hand: [NO_GLORY], space: [XWING] }, { ground: [L3], space: [TIE] });
    expect(me.play(NO_GLORY).pick(L3).accept()).toBeOffered([XWING]);
    expect(me.pick(XWING).card(L3)).toMatchObject({ zone: 'upgrade', owner: 'foe' });
  });

  test('L3-37 who boards before combat damage is out of the attack', () => {
    const bossk = 'Bossk, Hunt By Instinct';
    const { me, foe } = solo({ ground: [bossk] }, { ground: [hurt(L3, 2)], space: [TIE] });
    me.attack(bossk, L3);
    foe.accept().pick(TIE);
    expect(damageOf(me.unit(bossk), foe.unit(TIE), foe.card(L3))).toEqual([0, 0, 0]);
  });

  test('L3-37 takes no more of an ability’s damage once she is an upgrade', () => {
    const { me, foe } = solo(
      { hand: ['Heavy Blaster Cannon', 'Eject'], ground: [GUARD] },
      { ground: [hurt(L3, 2)], space: [TIE] },
    );
    me.play('Heavy Blaster Cannon', GUARD).pick(L3);
    foe.accept().pick(TIE);
    me.play('Eject').pick(L3);
    expect(foe.unit(L3).damage).toBe(0);
  });

  test.each(['Superlaser Blast', 'Waylay', 'Confiscate'])('Luke Skywalker bails out of %s', (event) => {
    const { me, foe } = foeFirst({ space: [wearing(XWING, LUKE)] }, { hand: [event] });
    foe.play(event, { Waylay: XWING, Confiscate: LUKE }[event]);
    expect(me.accept().unit(LUKE)).toMatchObject({ zone: 'ground', stats: '3/2', exhausted: true });
  });

  test('System Shock still damages the unit that Luke Skywalker bails out of', () => {
    const { me, foe } = foeFirst({ space: [wearing(XWING, LUKE)] }, { hand: ['System Shock'] });
    foe.play('System Shock').pick(LUKE);
    expect(damageOf(me.accept().unit(XWING), me.unit(LUKE))).toEqual([1, 0]);
  });

  test('Poe Dameron hops once each round, also off a stolen Vehicle', () => {
    const { me, foe } = duel(
      { leader: 'Poe Dameron, I Can Fly Anything', space: [XWING, HAWK, HAULER] },
      { hand: ['Change of Heart'], leader: { card: 'Darth Vader, Dark Lord of the Sith', exhausted: true } },
    );
    me.use(me.leader).pick(XWING);
    foe.play('Change of Heart').pick(XWING);
    me.pass();
    expect(foe.usable).toEqual([]);
    foe.attack(XWING, me.base);
    me.use(me.leader).pick(HAWK);
    foe.pass();
    expect([me.unit(HAWK).stats, me.usable, me.exhaustedResources]).toEqual(['4/6', [], 2]);
  });

  test('Poe Dameron may board the X-Wing that he creates', () => {
    const { me } = solo({ hand: ['Poe Dameron, One Hell of a Pilot'] });
    expect(me.play('Poe Dameron').accept().pick('X-Wing').units).toMatchObject([{ stats: '4/5' }]);
  });

  test('Sidon Ithano is your upgrade on an enemy Vehicle, and takes its seat', () => {
    const { me, foe } = duel({ hand: ['Sidon Ithano'] }, { hand: [HERA], space: [HAULER] });
    me.play('Sidon Ithano').accept().pick(HAULER);
    expect([foe.unit(HAULER).stats, me.card('Sidon Ithano').zone]).toEqual(['3/4', 'upgrade']);
    expect(() => foe.pilot(HERA)).toThrow('cannot');
  });

  test('Pantoran Starship Thief keeps a ship for as long as he is on it', () => {
    const thief = 'Pantoran Starship Thief';
    const { me, foe } = solo({ hand: [thief, 'Eject'] }, { space: [HAULER, wearing(TIE, HERA)] });
    expect(me.play(thief).accept()).toBeOffered([HAULER]);
    expect(me.pick(HAULER).space).toEqual([HAULER]);
    me.play('Eject').pick(thief);
    expect([me.ground, foe.space]).toEqual([[thief], [HAULER, TIE]]);
  });

  test('Phantom II docks with The Ghost', () => {
    const { me } = solo({ space: [hurt(GHOST, 1), hurt('Phantom II', 2)] });
    me.use('Phantom II').pick(GHOST);
    expect(me.units).toMatchObject([{ stats: '9/9', keywords: ['grit', 'sentinel'] }]);
  });

  test('Corvus takes a deployed pilot leader aboard, and Eject puts her out again', () => {
    const asajj = 'Asajj Ventress, I Work Alone';
    const { me } = solo({ hand: ['Corvus', 'Eject'], ground: [hurt(asajj, 3)] });
    expect(me.play('Corvus').pick(asajj).unit('Corvus')).toMatchObject({
      stats: '7/9',
      keywords: ['grit', 'restore 2'],
    });
    expect(me.play('Eject').pick(asajj).leader).toMatchObject({
      zone: 'ground',
      stats: '4/6',
      exhausted: true,
    });
  });

  test('Iden Versio shields each unit that she attaches to', () => {
    const iden = 'Iden Versio, Adapt or Die';
    const { me } = solo({ hand: [iden, 'Corvus'], space: [XWING] });
    me.pilot(iden, XWING).play('Corvus').pick(iden);
    expect(me.units.map((unit) => unit.upgrades)).toEqual([['Shield'], ['Iden Versio', 'Shield']]);
  });

  test('Blue Leader ambushes in space or on the ground, as its player orders it', () => {
    const start = () =>
      solo({ hand: ['Blue Leader'] }, { ground: [THUG], space: [TIE] }).me.play('Blue Leader');
    const landed = start().resolve('Blue Leader', 'pay').accept();
    expect(landed).toBeOffered([THUG, 'decline']);
    expect(landed.pick(THUG).unit('Blue Leader')).toMatchObject({ zone: 'ground', stats: '5/5' });
    const flown = start().resolve('Blue Leader', 'ambush').pick(TIE).accept();
    expect(flown.unit('Blue Leader')).toMatchObject({ zone: 'ground', damage: 2 });
  });
});

describe('abilities that are used again or shared', () => {
  test('Thrawn repeats a granted When Defeated, with a new choice', () => {
    const { me, foe } = solo(
      { leader: THRAWN, hand: ['Vanquish'], ground: [wearing(THUG, 'Grim Valor')] },
      { ground: [GUARD, WAMPA] },
    );
    me.play('Vanquish').pick(THUG).pick(GUARD).accept().pick(WAMPA);
    expect([...foe.units, me.leader].map((card) => card.exhausted)).toEqual([true, true, true]);
  });

  test('deployed Thrawn repeats once each round, and keeps the use if he declines', () => {
    const { me } = solo({ hand: times(3, 'Daring Raid'), ground: [THRAWN, ...times(3, WARRIOR)] });
    me.play('Daring Raid').pick(WARRIOR).decline().play('Daring Raid').pick(WARRIOR).accept();
    expect(me.play('Daring Raid').pick(WARRIOR)).toMatchObject({ asked: 'action', hand: times(4, THUG) });
  });

  test('Shadow Caster uses all of a unit’s When Defeated abilities again', () => {
    const { me } = solo({ hand: ['Vanquish'], ground: [WARRIOR], space: ['Shadow Caster'] });
    expect(me.play('Vanquish').pick(WARRIOR).resolve('Shadow Caster').accept().hand).toHaveLength(2);
  });

  test('Chimaera turns a living Superlaser Technician into a resource', () => {
    const { me } = solo({ hand: [CHIMAERA], ground: [wearing('Superlaser Technician', 'Academy Training')] });
    me.play(CHIMAERA).pick('Superlaser Technician').accept();
    expect([me.ground, me.resources.length, me.discard]).toEqual([[], 21, ['Academy Training']]);
  });

  test('Chimaera gives an opponent no way to play a living Stolen AT-Hauler', () => {
    const { me, foe } = duel({ hand: [CHIMAERA], space: ['Stolen AT-Hauler'] });
    me.play(CHIMAERA).pick('Stolen AT-Hauler');
    expect(foe.playable).toEqual([]);
  });

  test('The Ghost shares the keywords that it has now', () => {
    const { me } = solo({ hand: [HERA], ground: ['Kanan Jarrus, Revealed Jedi', GUARD], space: [GHOST] });
    expect(me.unit('Kanan Jarrus').keywords).toEqual([]);
    me.pilot(HERA, GHOST);
    expect([me.unit('Kanan Jarrus').keywords, me.unit(GUARD).keywords]).toEqual([
      ['restore 1', 'sentinel'],
      [],
    ]);
  });

  test('Admiral Yularen covers Vehicles as they are played, for the same player if he is stolen', () => {
    const yularen = 'Admiral Yularen, Fleet Coordinator';
    const { me, foe } = duel({ hand: [yularen, XWING] }, { hand: ['Change of Heart', TIE] });
    me.play(yularen).option('Shielded');
    foe.play('Change of Heart').pick(yularen);
    me.play(XWING);
    expect([me.unit(XWING).upgrades, foe.play(TIE).unit(TIE).upgrades]).toEqual([['Shield'], []]);
  });

  test('Kazuda Xiono blanks a unit for the whole round, regroup included', () => {
    const { game, me } = solo({
      leader: 'Kazuda Xiono, Best Pilot in the Galaxy',
      ground: ['Contracted Hunter'],
    });
    me.use(me.leader).pick('Contracted Hunter');
    game.nextRound();
    expect(me.unit('Contracted Hunter').keywords).toEqual(['ambush']);
  });
});

describe('owners and controllers', () => {
  test('Stolen AT-Hauler goes back and forth for free', () => {
    const hauler = 'Stolen AT-Hauler';
    const { me, foe } = duel({ hand: ['Vanquish', 'Vanquish'], space: [hauler] });
    me.play('Vanquish').pick(hauler);
    expect(foe.play(hauler)).toMatchObject({ space: [hauler], exhaustedResources: 0 });
    me.play('Vanquish').pick(hauler);
    expect(foe.playable).toEqual([]);
    foe.pass();
    expect(me.play(hauler)).toMatchObject({ space: [hauler], exhaustedResources: 10 });
  });

  test('Chewbacca is safe from enemies, but not from whoever takes him first', () => {
    const { me, foe } = solo({ hand: ['Vanquish', 'Waylay', NO_GLORY] }, { ground: [CHEWIE] });
    me.play('Vanquish').pick(CHEWIE).play('Waylay').pick(CHEWIE);
    expect(foe.ground).toEqual(['Chewbacca']);
    me.play(NO_GLORY).pick(CHEWIE);
    expect(foe.discard).toEqual(['Chewbacca']);
  });

  test('Luke Skywalker, as an upgrade, is safe from enemy removal', () => {
    const yavin = 'Luke Skywalker, Hero of Yavin';
    const { me, foe } = foeFirst(
      { space: [wearing(XWING, yavin)] },
      { hand: ['Confiscate'], ground: [GUARD] },
    );
    foe.play('Confiscate').pick(yavin);
    me.attack(XWING, foe.base).pick(GUARD);
    expect(damageOf(foe.base, foe.unit(GUARD))).toEqual([6, 3]);
  });

  test('Devastator’s player splits the indirect damage', () => {
    const devastator = 'Devastator, Hunting the Rebellion';
    const { me, foe } = solo({ hand: [devastator] }, { ground: [THUG] });
    me.play(devastator).pick(THUG, THUG, THUG, foe.base);
    expect([foe.ground, foe.base.damage]).toEqual([[], 1]);
  });

  test('Targeting Computer does so only for its own unit', () => {
    const { me, foe } = solo(
      { hand: [BARRAGE], space: [wearing('TIE Bomber', 'Targeting Computer')] },
      { ground: [THUG, GUARD] },
    );
    me.attack('TIE Bomber', foe.base).pick(THUG, THUG, THUG).play(BARRAGE).option('foe');
    expect(foe.pick(...times(5, GUARD)).ground).toEqual([GUARD]);
  });

  test('Death Star Plans go to the attacker, who gets the discount too', () => {
    const { me, foe } = solo(
      { hand: [HAWK], ground: [GUARD, THUG] },
      { ground: [wearing(FREED, 'Death Star Plans')] },
    );
    me.attack(GUARD, FREED).pick(THUG);
    expect([me.unit(THUG).upgrades, foe.unit(FREED).upgrades, me.costOf(HAWK)]).toEqual([
      ['Death Star Plans'],
      [],
      1,
    ]);
  });

  test('Commandeer returns the ship to its owner’s hand', () => {
    const { game, me, foe } = solo({ hand: ['Commandeer'] }, { space: [tired(HAULER)] });
    me.play('Commandeer').pick(HAULER).attack(HAULER, foe.base);
    game.endPhase();
    expect(foe.hand).toContain(HAULER);
  });

  test('Hondo Ohnaka takes an upgrade, but no Pilot', () => {
    const hondo = 'Hondo Ohnaka, Superfluous Swindler';
    const { me, foe } = solo({ ground: [hondo] }, { space: [wearing(TIE, HERA, 'Academy Training')] });
    expect(me.attack(hondo, foe.base)).toBeOffered(['Academy Training', 'decline']);
    me.pick('Academy Training', hondo);
    expect([foe.base.damage, me.card('Academy Training').owner]).toEqual([5, 'foe']);
  });

  test('In Debt to Crimson Dawn asks the unit’s controller to pay', () => {
    const debtor = (card: string): UnitSpec => ({
      card,
      exhausted: true,
      upgrades: [{ card: 'In Debt to Crimson Dawn', by: 'me' }],
    });
    for (const pays of [true, false]) {
      const { game, foe } = duel({}, { ground: [debtor(GUARD)] });
      game.nextRound();
      foe.option(pays ? 'yes' : 'no');
      expect([foe.unit(GUARD).exhausted, foe.exhaustedResources]).toEqual([!pays, pays ? 2 : 0]);
    }
  });
});

describe('other cards', () => {
  test('Annihilator takes every copy from the hand, and those that it picks from the deck', () => {
    const { me, foe } = solo(
      { hand: ['Annihilator'] },
      { ground: [WAMPA], hand: [WAMPA, GUARD], deck: [3, WAMPA] },
    );
    me.play('Annihilator').pick(WAMPA).done().pick(WAMPA).done();
    expect([foe.discard, foe.hand, foe.deck]).toEqual([times(3, WAMPA), [GUARD], times(3, THUG)]);
  });

  test('Wingman Victor Three gives no Experience to his own ship', () => {
    const { me } = solo({ hand: ['Wingman Victor Three'], space: [TIE, XWING] });
    expect(me.pilot('Wingman Victor Three', TIE)).toBeOffered([XWING, 'decline']);
    me.pick(XWING);
  });

  test('Exploiting The Starhawk ends its halving', () => {
    const { me } = solo({
      hand: ['Hailfire Tank'],
      base: 'Echo Base',
      leader: 'Darth Vader, Dark Lord of the Sith',
      space: ['The Starhawk'],
    });
    expect(me.play('Hailfire Tank').pick('The Starhawk').exhaustedResources).toBe(6);
  });

  test('bases and Swarming Vulture Droid change the deck’s limits', () => {
    expect(['data-vault', 'thermal-oscillator'].map((id) => cardInfo(id).deckSizeChange)).toEqual([10, -5]);
    expect(cardInfo('swarming-vulture-droid').copyLimit).toBe(15);
  });

  test('Focus Fire has every friendly Vehicle in the arena hit, the chosen one too', () => {
    const { me, foe } = solo(
      { hand: times(2, 'Focus Fire'), ground: [WALKER], space: [HAWK, XWING] },
      { space: [HAULER] },
    );
    me.play('Focus Fire').pick(HAULER).play('Focus Fire').pick(HAWK);
    expect(damageOf(foe.unit(HAULER), me.unit(HAWK))).toEqual([4, 4]);
  });

  test('Fight Fire With Fire needs a pair in one arena', () => {
    const fight = 'Fight Fire With Fire';
    const { me, foe } = solo({ hand: [fight], ground: [GUARD], space: [HAWK] }, { space: [HAULER] });
    expect(me.play(fight)).toBeOffered([HAWK]);
    expect(damageOf(me.pick(HAWK, HAULER).unit(HAWK), foe.unit(HAULER))).toEqual([3, 3]);
  });

  test('Air Superiority needs more space units', () => {
    const { me, foe } = solo(
      { hand: ['Air Superiority', XWING, 'Air Superiority'], space: [HAWK] },
      { ground: [GUARD], space: [TIE] },
    );
    me.play('Air Superiority').play(XWING).play('Air Superiority').pick(GUARD);
    expect(foe.unit(GUARD).damage).toBe(4);
  });

  test('Moff Gideon taxes units, not Pilots, and outlives himself', () => {
    const gideon = 'Moff Gideon, I Know Everything';
    const { me, foe } = duel(
      { ground: [gideon], hand: [THUG] },
      { hand: [THUG, 'Open Fire', 'Wingman Victor Two'], space: [TIE] },
    );
    me.attack(gideon, foe.base);
    foe.play('Open Fire').pick(gideon);
    expect(me.costOf(THUG)).toBe(2);
    me.pass();
    expect(foe.costOf(THUG)).toBe(3);
    expect(foe.pilot('Wingman Victor Two', TIE).exhaustedResources).toBe(3 + 3);
  });

  test('Hotshot Maneuver counts granted On Attack abilities, not keywords', () => {
    const { me, foe } = solo(
      { hand: ['Hotshot Maneuver'], space: [wearing('Quasar TIE Carrier', HERA, 'Twin Laser Turret')] },
      { ground: [GUARD, WAMPA, FREED] },
    );
    me.play('Hotshot Maneuver').pick('Quasar TIE Carrier', GUARD, WAMPA);
    expect(damageOf(...foe.units)).toEqual([2, 2, 0]);
    expect(me).toBeOffered([foe.base]);
    me.match.leaveOpen();
  });

  test('Lightspeed Assault uses the last known power of both ships', () => {
    const { me, foe } = solo(
      { hand: ['Lightspeed Assault'], space: [wearing(HAULER, 'Academy Training')] },
      { space: [wearing(HAULER, 'Experience')] },
    );
    me.play('Lightspeed Assault').pick(HAULER).pick(HAULER);
    expect([foe.space, foe.base.damage]).toEqual([[], 6]);
  });

  test('Jump to Lightspeed saves the chosen upgrades, and one replay is free', () => {
    const { me } = solo({
      hand: ['Jump to Lightspeed', HAULER],
      space: [wearing(HAULER, HERA, 'Academy Training')],
    });
    me.play('Jump to Lightspeed').pick(HAULER, HERA).done();
    const spent = me.exhaustedResources;
    me.play(HAULER).option('alternative');
    expect([me.exhaustedResources - spent, me.costOf(HAULER)]).toEqual([0, 7]);
    expect([me.hand.toSorted(), me.discard]).toEqual([
      [HAULER, 'Hera Syndulla'],
      ['Jump to Lightspeed', 'Academy Training'],
    ]);
  });

  test('Trench Run’s damage goes through a Shield', () => {
    const { me, foe } = solo(
      { hand: ['Trench Run'], space: [wearing(XWING, 'Shield')] },
      { deck: [WAMPA, THUG] },
    );
    me.play('Trench Run').pick(XWING, foe.base);
    expect([me.unit(XWING).damage, me.unit(XWING).upgrades, foe.base.damage]).toEqual([2, ['Shield'], 6]);
  });

  test('Stay on Target draws for indirect damage and for combat damage', () => {
    const { me, foe } = solo({ hand: ['Stay on Target'], space: ['TIE Bomber'] });
    expect(me.play('Stay on Target').pick('TIE Bomber', foe.base).hand).toHaveLength(2);
  });

  test('Allegiant General Pryde strips a unit that took indirect damage', () => {
    const { me, foe } = solo(
      { hand: [BARRAGE], ground: ['Allegiant General Pryde'] },
      { ground: [wearing(GUARD, 'Shield')], space: [wearing(TIE, 'Experience')] },
    );
    me.play(BARRAGE).option('foe');
    foe.pick(...times(5, GUARD));
    expect(me).toBeOffered(['Shield', 'decline']);
    me.pick('Shield');
  });

  test('Kimogila Heavy Fighter exhausts the units that it damaged', () => {
    const { me, foe } = solo({ hand: ['Kimogila Heavy Fighter'] }, { ground: [GUARD, WAMPA] });
    me.play('Kimogila Heavy Fighter').option('foe');
    expect(foe.pick(GUARD, foe.base, foe.base).units.map((unit) => unit.exhausted)).toEqual([true, false]);
  });

  test('Boba Fett follows non-combat damage only', () => {
    const { me, foe } = solo({
      leader: 'Boba Fett, Any Methods Necessary',
      hand: ['Daring Raid'],
      ground: [GUARD],
    });
    me.attack(GUARD, foe.base).play('Daring Raid').pick(foe.base).accept().option('foe');
    expect(foe.base.damage).toBe(3 + 2 + 1);
  });

  test('Han Solo wants two different odd costs', () => {
    const damageWith = (top: string) => {
      const { me, foe } = solo({ leader: 'Han Solo, Never Tell Me the Odds', deck: [top], ground: [FREED] });
      me.use(me.leader).pick(FREED, foe.base);
      return foe.base.damage;
    };
    expect([TIE, HAWK, MARINE].map(damageWith)).toEqual([4, 3, 3]);
  });

  test('Asajj Ventress goes on when a Shield stops her first damage', () => {
    const { me, foe } = solo(
      { leader: 'Asajj Ventress, I Work Alone', ground: [wearing(THUG, 'Shield')] },
      { ground: [GUARD], space: [TIE] },
    );
    expect(me.use(me.leader).pick(THUG)).toBeOffered([GUARD]);
    expect(damageOf(me.pick(GUARD).unit(THUG), foe.unit(GUARD))).toEqual([0, 1]);
  });

  test('Profundity takes a second card only from a larger hand', () => {
    const { me, foe } = solo({ hand: ['Profundity', THUG] }, { hand: times(3, THUG) });
    me.play('Profundity').option('foe');
    expect(foe.pick(THUG, THUG).hand).toEqual([THUG]);
  });

  test('The Invisible Hand plays a cheap Droid Pilot only as a unit', () => {
    const r2 = 'R2-D2, Artooooooooo!';
    const { me } = solo({ hand: ['The Invisible Hand, Crawling With Vultures'], deck: [r2] });
    expect(me.play('The Invisible Hand').accept().pick(r2)).toBeOffered([r2, 'decline']);
    expect(me.play(r2).ground).toEqual(['R2-D2']);
  });

  test('Rampart readies in the regroup phase only with 4 power', () => {
    const readied = (...upgrades: string[]) => {
      const { game, me } = duel({ space: [{ card: 'Rampart', exhausted: true, upgrades }] });
      game.nextRound();
      return !me.unit('Rampart').exhausted;
    };
    expect([readied(), readied('Experience')]).toEqual([false, true]);
  });

  test('U-Wing Lander hands an upgrade on after its attack', () => {
    const { me, foe } = solo({
      ground: [GUARD],
      space: [wearing('U-Wing Lander', HERA), XWING, wearing(HAWK, CHEWIE)],
    });
    expect(me.attack('U-Wing Lander', foe.base).pick(HERA)).toBeOffered([XWING]);
    me.pick(XWING);
  });

  test('Vonreg’s TIE Interceptor counts power from any source', () => {
    const { me, foe } = solo(
      { hand: ['Punch It'], space: [wearing("Vonreg's TIE Interceptor", 'Experience')] },
      { space: [TIE] },
    );
    me.play('Punch It').pick("Vonreg's TIE Interceptor", TIE);
    expect(foe.base.damage).toBe(7 - 1);
  });

  test('Leia Organa sends in a Pilot or a piloted unit', () => {
    const leia = 'Leia Organa, Pilots, To Your Stations';
    const { me, foe } = solo({
      base: { damage: 3 },
      hand: [leia],
      ground: [CHEWIE, GUARD],
      space: [wearing(XWING, HERA), TIE],
    });
    expect(me.play(leia)).toBeOffered([CHEWIE, XWING, 'decline']);
    expect(damageOf(me.pick(XWING, foe.base).base, foe.base)).toEqual([1, 5]);
  });

  test('Commandeer does not return a Phantom II that has docked, and so is no unit', () => {
    const { game, me } = solo({ hand: ['Commandeer'], space: [GHOST] }, { space: ['Phantom II'] });
    me.play('Commandeer').pick('Phantom II').use('Phantom II').pick(GHOST);
    game.nextRound();
    expect(me.unit(GHOST).upgrades).toEqual(['Phantom II']);
  });

  test('BoShek keeps the discarded cards with an odd cost', () => {
    const { me } = solo({ hand: ['BoShek'], deck: [HAWK, WAMPA], space: [XWING] });
    expect([me.pilot('BoShek', XWING).hand, me.discard]).toEqual([[HAWK], [WAMPA]]);
  });

  test('Radiant VII weakens each damaged enemy by its own damage, leaders aside', () => {
    const { foe } = solo(
      { space: ['Radiant VII'] },
      { ground: [hurt(WAMPA, 3), hurt(GUARD, 5), hurt(THRAWN, 1), FREED] },
    );
    expect(foe.units.map((unit) => unit.power)).toEqual([1, 0, 4, 3]);
  });

  test('You’re All Clear, Kid looks at the arena before a When Defeated refills it', () => {
    const { me, foe } = solo(
      { hand: ["You're All Clear, Kid"], ground: [GUARD] },
      { space: [hurt(CHIMAERA, 3)] },
    );
    me.play("You're All Clear, Kid").pick(CHIMAERA).pick(GUARD);
    expect([me.unit(GUARD).upgrades, foe.space]).toEqual([['Experience'], times(2, 'TIE Fighter')]);
  });
});

describe('a Pilot that changes form in place of being defeated', () => {
  test('is no longer the unit that Dorsal Turret hit', () => {
    const { me, foe } = solo(
      { ground: [wearing(WALKER, 'Dorsal Turret')] },
      { ground: [L3], space: [XWING] },
    );
    me.attack(WALKER, L3);
    foe.accept().pick(XWING);
    expect(foe.unit(XWING).upgrades).toEqual(['L3-37']);
  });

  test('still counts towards the power that its Vehicle last had', () => {
    const { me, foe } = solo(
      { hand: ['Lightspeed Assault'], space: [wearing(XWING, LUKE)] },
      { space: [HAULER] },
    );
    me.play('Lightspeed Assault').pick(XWING).accept().pick(HAULER);
    foe.pick(...Array.from({ length: 5 }, () => foe.base));
    expect(damageOf(foe.unit(HAULER), foe.base)).toEqual([2 + 3, 5]);
  });

  test('leaves its Vehicle an upgraded unit as it falls', () => {
    const { me, foe } = solo(
      { hand: ['Vanquish'], space: [tired('Punishing One')] },
      { space: [wearing(XWING, LUKE)] },
    );
    me.play('Vanquish').pick(XWING);
    foe.accept();
    expect([me.accept().unit('Punishing One').exhausted, foe.ground]).toEqual([false, ['Luke Skywalker']]);
  });
});

describe('Director Krennic judges an earlier unit as it was played', () => {
  const KRENNIC = 'Director Krennic, On the Verge of Greatness';

  test('one that has since gained a When Defeated ability has not had the discount', () => {
    const { me } = solo({ ground: [KRENNIC], hand: [THUG, 'Grim Valor', WARRIOR] });
    const discounted = me.costOf(WARRIOR);
    me.play(THUG).play('Grim Valor').pick(THUG);
    expect(me.costOf(WARRIOR)).toBe(discounted);
  });

  test('one that has since lost its abilities has had it', () => {
    const { me } = solo({ ground: [KRENNIC], hand: ['Landing Shuttle', 'There Is No Escape', WARRIOR] });
    const discounted = me.costOf(WARRIOR);
    me.play('Landing Shuttle').play('There Is No Escape').pick('Landing Shuttle').decline();
    expect(me.costOf(WARRIOR)).toBe(discounted + 1);
  });
});
