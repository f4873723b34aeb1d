import { describe, expect, test } from 'vitest';
import { GUARD, RACER, THUG, TIE, TROOPER, WAMPA, XWING, damageOf, duel, solo, wearing } from './extras.ts';

/** 2/2, and +2/+2 as an upgrade; costs 2 either way, Command. */
const PILOT = 'Clone Pilot';
const DROID = 'Battle Droid';
const CHEWIE = 'Chewbacca, Faithful First Mate';
const LUKE = 'Luke Skywalker, You Still With Me?';
const L3 = 'L3-37, Get Out Of My Seat';

describe('where engines go wrong', () => {
  test('an effect does not follow a card into its next life', () => {
    const { game, me } = solo({ hand: ['Sneak Attack', THUG, 'Waylay'] });
    me.play('Sneak Attack').play(THUG).play('Waylay').pick(THUG).play(THUG);
    game.nextRound();
    expect(me.ground).toEqual([THUG]);
  });

  test('the result of a replacement meets other replacements', () => {
    const { me, foe } = solo(
      { hand: ['Take Captive'], ground: [wearing(GUARD, 'Shield'), WAMPA] },
      { ground: ['IG-11'] },
    );
    me.play('Take Captive').pick(GUARD, 'IG-11');
    expect(me.unit(GUARD)).toMatchObject({ damage: 0, upgrades: [], captured: [] });
    expect([me.unit(WAMPA).damage, foe.discard]).toEqual([3, ['IG-11']]);
  });

  test('simultaneous things happen at once: two lethal empty decks are a draw', () => {
    const { game } = duel({ deck: 0, base: { damage: 24 } }, { deck: 0, base: { damage: 28 } });
    game.endPhase();
    expect(game.winners).toEqual(['me', 'foe']);
  });

  test('cost changes stack rightly: two waivers remove a penalty once', () => {
    const { me } = solo({
      leader: 'Nala Se, Clone Engineer',
      hand: ['Captain Rex, Lead by Example'],
      ground: ['Omega'],
    });
    expect(me.costOf('Captain Rex')).toBe(6);
  });

  test('ability loss starts no earlier than it should: an event is smuggled, paid for, and then blank', () => {
    const { me } = solo(
      { base: 'Echo Base', hand: [WAMPA], resources: ['Timely Intervention', 9] },
      { space: ['Relentless'] },
    );
    me.smuggle('Timely Intervention');
    expect([me.asked, me.discard, me.exhaustedResources]).toEqual(['action', ['Timely Intervention'], 2]);
  });

  test('a defender that leaves in mid-attack and is replayed is not the defender', () => {
    const { me, foe } = solo(
      { ground: ['Darth Vader, Dark Lord of the Sith'] },
      { ground: [{ card: TROOPER, upgrades: [{ card: 'Unrefusable Offer', by: 'me' }] }] },
    );
    me.attack('Darth Vader', TROOPER).pick(TROOPER).accept();
    expect(damageOf(me.leader, me.unit(TROOPER), foe.base)).toEqual([0, 0, 0]);
  });

  test('an impossible part does not stop the rest: Darth Vader hits a base with no unit in play', () => {
    const { me, foe } = solo({ leader: 'Darth Vader, Dark Lord of the Sith', hand: ['Force Choke'] });
    me.play('Force Choke').use(me.leader).pick(foe.base);
    expect(foe.base.damage).toBe(1);
  });

  test('a play from your hand may be declined, and a discard from a hand that you see may not', () => {
    const { me } = solo({ hand: ['Sneak Attack', 'Spark of Rebellion', THUG] }, { hand: [WAMPA, RACER] });
    me.play('Sneak Attack').decline().play('Spark of Rebellion');
    expect(me).toBeOffered([WAMPA, RACER]);
    me.pick(WAMPA);
    expect(me.hand).toEqual([THUG]);
  });
});

describe('hard cards of the first two sets', () => {
  test('Bamboozle may be paid for by a discard when an ability plays it', () => {
    const { me, foe } = solo(
      { hand: ['Bamboozle', RACER], ground: ['Bib Fortuna'], resources: 0 },
      { ground: [WAMPA] },
    );
    me.use('Bib Fortuna').play('Bamboozle').pick(RACER).pick(WAMPA);
    expect([foe.unit(WAMPA).exhausted, me.hand]).toEqual([true, []]);
  });

  test('Guardian of the Whills may be the only unit on which an upgrade is affordable', () => {
    const { me } = solo({ hand: ['Entrenched'], ground: ['Guardian of the Whills', THUG], resources: 1 });
    me.play('Entrenched');
    expect(me).toBeOffered(['Guardian of the Whills']);
    me.pick('Guardian of the Whills');
  });

  test('Maul’s redirected damage meets the other unit’s Shield', () => {
    const { me } = solo({ ground: ['Maul', wearing(THUG, 'Shield')] }, { ground: [WAMPA] });
    me.attack('Maul', WAMPA).pick(THUG);
    expect([...damageOf(...me.units), me.unit(THUG).upgrades]).toEqual([0, 0, []]);
  });

  test('Krayt Dragon answers a nested play as well as the event', () => {
    const { me, foe } = solo({ hand: ['Sneak Attack', WAMPA] }, { ground: ['Krayt Dragon'] });
    me.play('Sneak Attack').play(WAMPA);
    foe.pick(me.base).pick(me.base);
    expect(me.base.damage).toBe(6);
  });

  test('Traitorous, moved to another unit, gives back the first', () => {
    const { me, foe } = solo(
      { hand: ['Traitorous'], space: ["Survivors' Gauntlet"], ground: [RACER] },
      { ground: [THUG] },
    );
    me.play('Traitorous', THUG).attack("Survivors' Gauntlet", foe.base).pick('Traitorous', RACER);
    me.resolve('Traitorous', 'comes off');
    expect([me.ground, foe.ground]).toEqual([[RACER], [THUG]]);
  });

  test('Regional Governor’s ban does not resume when he is rescued', () => {
    const { me, foe } = duel(
      { hand: ['Regional Governor', 'Vanquish'] },
      { hand: ['Take Captive', RACER], ground: [WAMPA] },
    );
    me.play('Regional Governor').option(RACER);
    foe.play('Take Captive').pick(WAMPA, 'Regional Governor');
    me.play('Vanquish').pick(WAMPA);
    expect([me.ground, foe.playable]).toEqual([['Regional Governor'], [RACER]]);
  });

  test('Lurking TIE Phantom takes indirect damage, which cannot be prevented', () => {
    const { me, foe } = solo({ hand: ['Torpedo Barrage'] }, { space: ['Lurking TIE Phantom'] });
    me.play('Torpedo Barrage').option('foe');
    foe.pick('Lurking TIE Phantom', foe.base, foe.base, foe.base, foe.base);
    expect(foe.unit('Lurking TIE Phantom').damage).toBe(1);
  });
});

describe('the first two sets meet Pilots', () => {
  const ways = ({ offers }: { offers: { choice: object }[] }) =>
    offers.flatMap(({ choice }) => ('card' in choice ? ['pilot' in choice ? 'upgrade' : 'unit'] : []));

  test('Fenn Rau plays one as an upgrade only', () => {
    const { me } = solo({ hand: ['Fenn Rau', PILOT], space: [XWING] });
    me.play('Fenn Rau');
    expect(ways(me)).toEqual(['upgrade']);
    me.pilot(PILOT, XWING);
    expect(me.unit(XWING).stats).toBe('4/5');
  });

  test('Cobb Vanth’s card may be played either way', () => {
    const { me } = solo(
      { ground: ['Cobb Vanth'], space: [XWING], deck: [PILOT], resources: 0 },
      { ground: [WAMPA] },
    );
    me.attack('Cobb Vanth', WAMPA).pick(PILOT).pilot(PILOT, XWING);
    expect(me.unit(XWING).upgrades).toEqual([PILOT]);
  });

  test('A New Adventure’s card may be played either way', () => {
    const { me } = solo({ hand: ['A New Adventure'], ground: [PILOT], space: [XWING] });
    me.play('A New Adventure').pick(PILOT);
    expect(ways(me)).toEqual(['unit', 'upgrade']);
    me.decline();
  });

  test('Endless Legions plays one as a unit', () => {
    const { me } = solo({ hand: ['Endless Legions'], space: [XWING], resources: [PILOT, 20] });
    me.play('Endless Legions').pick(PILOT).done();
    expect([me.asked, me.ground]).toEqual(['action', [PILOT]]);
  });

  test('Unrefusable Offer plays one as a unit', () => {
    const { me } = solo(
      { hand: ['Vanquish'], space: [XWING] },
      { ground: [wearing(PILOT, 'Unrefusable Offer')] },
    );
    me.play('Vanquish').pick(PILOT).accept();
    expect([me.asked, me.ground]).toEqual(['action', [PILOT]]);
  });

  test('U-Wing Reinforcement plays one as a unit', () => {
    const { me } = solo({ hand: ['U-Wing Reinforcement'], space: [XWING], deck: [PILOT] });
    me.play('U-Wing Reinforcement').pick(PILOT).done();
    expect([me.asked, me.ground]).toEqual(['action', [PILOT]]);
  });

  test('played as an upgrade, one sets off Dengar and not Maz Kanata', () => {
    const { me } = solo({ hand: [PILOT], ground: ['Dengar', 'Maz Kanata'], space: [XWING] });
    me.pilot(PILOT, XWING).accept();
    expect([me.unit(XWING).damage, me.unit('Maz Kanata').upgrades]).toEqual([1, []]);
  });

  test('out of play one is no upgrade, so Razor Crest cannot return it', () => {
    const { me } = solo({ hand: ['Razor Crest'], discard: [PILOT] });
    me.play('Razor Crest');
    expect([me.asked, me.hand]).toEqual(['action', []]);
  });

  test('The Emperor’s Legion returns only what was defeated as a unit', () => {
    const { me } = solo({
      hand: ['Vanquish', 'Wrecker', "The Emperor's Legion"],
      space: [wearing(XWING, PILOT)],
      resources: [RACER, 25],
    });
    me.play('Vanquish').pick(XWING).play('Wrecker').pick(RACER).pick('Wrecker').play("The Emperor's Legion");
    expect(me.hand).toEqual([XWING]);
  });

  test('Evidence of the Crime moves one only to a Vehicle of its new side that has room', () => {
    const { me } = solo(
      { hand: ['Evidence of the Crime'], ground: [THUG], space: [XWING] },
      { space: [wearing(TIE, PILOT)] },
    );
    me.play('Evidence of the Crime').pick(PILOT);
    expect(me).toBeOffered([XWING]);
    me.pick(XWING);
  });

  test('Finn shields the Vehicle of one that gets out in place of being defeated (8.10.2)', () => {
    const { me } = solo({ leader: 'Finn, This is a Rescue', space: [wearing(XWING, LUKE)] });
    me.use(me.leader).pick(LUKE).accept();
    expect([me.ground, me.unit(XWING).upgrades]).toEqual([['Luke Skywalker'], ['Shield']]);
  });

  test('Rukh does not defeat a unit that his damage has turned into one', () => {
    const { me, foe } = solo({ ground: ["Rukh, Thrawn's Assassin"] }, { ground: [L3], space: [XWING] });
    me.attack('Rukh', L3);
    foe.accept().pick(XWING);
    expect(foe.unit(XWING).upgrades).toEqual(['L3-37']);
  });

  test('Calculated Lethality counts one that gets out as its Vehicle falls', () => {
    const { me, foe } = solo(
      { hand: ['Calculated Lethality'], ground: [GUARD] },
      { space: [wearing(XWING, LUKE)] },
    );
    me.play('Calculated Lethality').pick(XWING);
    foe.accept();
    me.pick(GUARD);
    expect(me.unit(GUARD).upgrades).toEqual(['Experience']);
  });

  test('Bamboozle defeats a leader upgrade, and Jedha Agitator counts the unit under one as a leader', () => {
    const { me, foe } = duel(
      { ground: ['Jedha Agitator'], space: [wearing(XWING, 'Luke Skywalker, Hero of Yavin')] },
      { hand: ['Bamboozle'] },
    );
    me.attack('Jedha Agitator', foe.base).pick(foe.base);
    expect(foe.base.damage).toBe(4);
    foe.play('Bamboozle').pick(XWING);
    expect([me.hand, me.leader.zone, me.leader.exhausted]).toEqual([[], 'leader', true]);
  });
});

describe('the first two sets meet a unit that cannot be returned', () => {
  test('A New Adventure does not replay it', () => {
    const { me, foe } = solo({ hand: ['A New Adventure'] }, { ground: [wearing(CHEWIE, 'Shield')] });
    me.play('A New Adventure').pick(CHEWIE);
    expect([me.asked, foe.unit(CHEWIE).upgrades]).toEqual(['action', ['Shield']]);
  });

  test('I Had No Choice buries only the other', () => {
    const { me, foe } = solo({ hand: ['I Had No Choice'] }, { ground: [CHEWIE, GUARD] });
    me.play('I Had No Choice').pick(CHEWIE, GUARD);
    foe.pick(CHEWIE);
    expect([foe.ground, foe.deck.at(-1)]).toEqual([['Chewbacca'], GUARD]);
  });

  test('Spare the Target collects its Bounties all the same, having no "if you do"', () => {
    const { me, foe } = solo({ hand: ['Spare the Target'] }, { ground: [wearing(CHEWIE, 'Death Mark')] });
    me.play('Spare the Target').pick(CHEWIE).accept();
    expect([me.hand, foe.ground]).toEqual([[THUG, THUG], ['Chewbacca']]);
  });
});

describe('the first two sets meet tokens', () => {
  test('Arquitens Assault Cruiser makes no resource of a token', () => {
    const { me } = solo({ space: ['Arquitens Assault Cruiser'] }, { space: ['TIE Fighter'] });
    me.attack('Arquitens Assault Cruiser', 'TIE Fighter');
    expect(me.resources).toHaveLength(20);
  });

  test('Bright Hope draws for a token that it returns', () => {
    const { me } = solo({ hand: ['Bright Hope'], ground: [DROID] });
    me.play('Bright Hope').pick(DROID);
    expect(me.hand).toEqual([THUG]);
  });

  test('Second Chance cannot bring a token back', () => {
    const { me } = solo({ ground: [wearing(DROID, 'Second Chance')] }, { ground: [WAMPA] });
    me.attack(DROID, WAMPA);
    expect(me.playable).toEqual([]);
  });

  test('Credits may answer Look the Other Way', () => {
    const { me, foe } = solo({ hand: ['Look the Other Way'] }, { ground: [WAMPA], resources: 0, credits: 2 });
    me.play('Look the Other Way').pick(WAMPA);
    foe.accept();
    expect([foe.credits, foe.unit(WAMPA).exhausted]).toEqual([0, false]);
  });

  test('Credits are not resources for 97th Legion', () => {
    expect(solo({ ground: ['97th Legion'], resources: 4, credits: 3 }).me.unit('97th Legion').stats).toBe(
      '4/4',
    );
  });
});
