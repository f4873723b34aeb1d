import { describe, expect, test } from 'vitest';
import { seedFromText } from '../../../../src/games/random.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { Match, idOf, type Player } from '../board.ts';
import {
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
  wearing,
} from '../cards/extras.ts';

/** Cost 5, 5/6. Piloting 3, Command and Heroism, +3/+3. */
const CHEWIE = 'Chewbacca, Faithful First Mate';
/** Cost 2, 2/3. Piloting 2, Vigilance and Heroism, +2/+3. */
const HERA = "Hera Syndulla, We've Lost Enough";
/** Cost 1, 1/4. Piloting 0, +1/+1. */
const R2 = 'R2-D2, Artooooooooo!';
/** 3/3. Piloting 2, +2/+3. As a unit he creates an X-Wing and may board a Vehicle. */
const POE = 'Poe Dameron, One Hell of a Pilot';
/** Cost 6, 5/6, or +4/+5 as an upgrade. */
const LUKE = 'Luke Skywalker, Hero of Yavin';
/** Cost 6, 4/6, or +3/+4 as an upgrade, with Grit either way. */
const ASAJJ = 'Asajj Ventress, I Work Alone';
const ACE = 'Poe Dameron, I Can Fly Anything';
const FALCON = 'Millennium Falcon, Get Out And Push';
/** 1/3, with Hidden. A Force unit. */
const WITCH = 'Witch of the Mist';
const BARRAGE = 'Torpedo Barrage';
const THRAWN = 'Grand Admiral Thrawn, ...How Unfortunate';
const STARHAWK = 'The Starhawk';

const piloting = (player: Player) =>
  player.offers.filter(({ choice }) => choice.kind === 'play' && 'pilot' in choice);
const asUnit = (player: Player) =>
  player.offers.filter(({ choice }) => choice.kind === 'play' && !('pilot' in choice));

describe('Piloting', () => {
  test('v8 7.5.17: it goes on a friendly Vehicle without a Pilot, in either arena', () => {
    const { me } = solo(
      { hand: [HERA], ground: [WALKER, GUARD], space: [XWING, wearing(HAWK, 'Clone Pilot')] },
      { space: [TIE] },
    );
    expect(me.pilot(HERA)).toBeOffered([WALKER, XWING]);
    expect(me.pick(XWING).unit(XWING)).toMatchObject({ stats: '4/6', keywords: ['restore 1'] });
  });

  test('v8 7.5.17: its own cost is paid, with its own aspect penalty and with modifiers', () => {
    const { me } = solo({ leader: 'Wedge Antilles, Leader of Red Squadron', hand: [CHEWIE], space: [XWING] });
    expect([asUnit(me)[0]?.cost, piloting(me)[0]?.cost]).toEqual([5, 3]);
    expect(me.use(me.leader).pilot(CHEWIE, XWING).exhaustedResources).toBe(2);
    expect(solo({ hand: [CHEWIE], space: [XWING] }).me.pilot(CHEWIE, XWING).exhaustedResources).toBe(5);
  });

  test('v8 3.5.6: attached, it is an upgrade and no unit', () => {
    const { me, foe } = duel({ hand: [CHEWIE], space: [XWING] }, { hand: ['Open Fire', 'Confiscate'] });
    me.pilot(CHEWIE, XWING);
    expect(foe.play('Open Fire')).toBeOffered([XWING]);
    foe.pick(XWING);
    me.pass();
    foe.play('Confiscate').pick(CHEWIE);
    expect(me.discard).toEqual(['Chewbacca', XWING]);
  });

  test('v8 7.5.17: playing it so is playing an upgrade', () => {
    const { me, foe } = solo({ hand: [HERA], space: ['Black Squadron Scout Wing'] });
    const wing = me.unit('Black Squadron Scout Wing');
    me.pilot(HERA, wing).accept().pick(foe.base);
    expect(foe.base.damage).toBe(wing.power + 1);
  });

  test('v8 1.8.6: its cost stays the printed one', () => {
    const { me } = solo(
      { hand: ['Frisk'], space: [XWING] },
      { space: [wearing(TIE, 'Boba Fett, Feared Bounty Hunter'), wearing(HAWK, HERA)] },
    );
    expect(me.pilot('Frisk', XWING)).toBeOffered(['Frisk', HERA, 'decline']);
    me.decline();
  });

  test('v8 2.13.3: it has the keyword as a unit too', () => {
    expect(
      solo({ hand: [CHEWIE] })
        .me.play(CHEWIE)
        .unit(CHEWIE).keywords,
    ).toEqual(['piloting']);
  });

  test('v8 8.29.3a: uniqueness counts both forms', () => {
    const { me } = solo({ hand: [HERA], ground: [HERA], space: [XWING] });
    me.pilot(HERA, XWING).pick(me.unit(HERA));
    expect([me.ground, me.unit(XWING).upgrades]).toEqual([[], ['Hera Syndulla']]);
  });

  test('v8 7.5.17: "play a card" allows either form', () => {
    const { game, me } = solo({ hand: ['As I Have Foreseen'], force: true, deck: [HERA], space: [XWING] });
    me.play('As I Have Foreseen').accept();
    expect([asUnit(me).length, piloting(me).length]).toEqual([1, 1]);
    game.leaveOpen();
  });

  test('v8 8.26.8: "play a unit" and a search for a unit allow only the unit', () => {
    const { me } = solo({
      hand: ['Timely Intervention', 'Kelleran Beq, The Sabered Hand', CHEWIE],
      deck: [HERA],
      space: [XWING],
    });
    expect(piloting(me.play('Timely Intervention'))).toEqual([]);
    me.decline().play('Kelleran Beq').pick(HERA);
    expect(me.ground).toEqual(['Kelleran Beq', 'Hera Syndulla']);
  });

  test('v8 7.5.17: "play a non-unit card" allows only the upgrade', () => {
    const iden = 'Iden Versio, Adapt or Die';
    const { me } = solo({
      leader: 'Anakin Skywalker, Tempted by the Dark Side',
      force: true,
      hand: [iden],
      space: [XWING],
    });
    expect(asUnit(me.use(me.leader))).toEqual([]);
    expect(me.pilot(iden, XWING).exhaustedResources).toBe(3);
  });

  test('v8 7.7.5e: smuggled, it is a unit', () => {
    const { me } = solo({ ground: ['Tech'], space: [XWING], resources: [HERA, 9] });
    expect(piloting(me)).toEqual([]);
    expect(me.smuggle(HERA).ground).toContain('Hera Syndulla');
  });

  test('v8 7.5.17d: out of play it is no upgrade', () => {
    const { me } = solo({ leader: "Kylo Ren, We're Not Done Yet", hand: [HERA] });
    expect(me.use(me.leader).pick(HERA).hand).toEqual([]);
  });

  test('v8 3.5.6: a unit that boards loses its damage and upgrades, and is not defeated', () => {
    const { me } = solo({
      hand: ['Corvus', 'Eject'],
      ground: [{ card: HERA, damage: 2, upgrades: ['Grim Valor'] }],
    });
    me.play('Corvus').pick(HERA);
    expect([me.unit('Corvus').stats, me.discard]).toEqual(['6/8', ['Grim Valor']]);
    expect(me.play('Eject').pick(HERA).unit(HERA)).toMatchObject({
      damage: 0,
      stats: '2/3',
      exhausted: true,
    });
  });

  test('v8 3.5.6: an upgrade that becomes a unit is not played', () => {
    const { me } = solo({ hand: ['Eject'], space: [wearing(XWING, POE)] });
    me.play('Eject').pick(POE);
    expect([me.ground, me.space, me.hand]).toEqual([['Poe Dameron'], [XWING], [THUG]]);
  });

  test('v8 3.6.3b: the wording that attached it governs a later move', () => {
    const { me } = solo(
      { hand: ['Jocasta Nu'], ground: [WALKER], space: [wearing(XWING, HERA), wearing(HAWK, CHEWIE)] },
      { space: [TIE] },
    );
    expect(me.play('Jocasta Nu').pick(HERA)).toBeOffered([WALKER]);
    me.pick(WALKER);
  });

  test('v8 3.6.3c: extra seats add up', () => {
    const { me } = solo({ hand: [R2, HERA, CHEWIE, 'Clone Pilot'], space: [FALCON] });
    me.pilot(HERA, FALCON).pilot(R2, FALCON).pilot(CHEWIE, FALCON);
    expect([me.unit(FALCON).stats, piloting(me)]).toEqual(['12/11', []]);
  });

  test('v8 3.6.3a: a Pilot stays when its extra seat goes', () => {
    const { me } = solo({ hand: ['Confiscate'], space: [wearing(XWING, R2, HERA, 'Experience')] });
    expect(me.play('Confiscate').pick(R2).unit(XWING).upgrades).toEqual(['Hera Syndulla', 'Experience']);
  });

  test('v8 8.27.1a: the Pilot of a stolen Vehicle keeps its controller', () => {
    const { me, foe } = foeFirst({ space: [wearing(XWING, HERA)] }, { hand: ['Change of Heart'] });
    foe.play('Change of Heart').pick(XWING);
    expect([foe.unit(XWING).stats, me.card(HERA).zone]).toEqual(['4/6', 'upgrade']);
  });
});

describe('leaders', () => {
  test('v8 3.4.4a: one Epic Action deploys a pilot leader either way', () => {
    expect(solo({ leader: ASAJJ }).me.deploy().leader.stats).toBe('4/6');
    const { me } = solo({ leader: ASAJJ, ground: [WALKER], space: [XWING, wearing(HAWK, HERA)] });
    expect(me.deployAsPilot()).toBeOffered([WALKER, XWING]);
    expect(me.pick(XWING).unit(XWING)).toMatchObject({ stats: '5/7', keywords: ['grit'] });
    expect(me.canDeploy).toBe(false);
  });

  test('v8 3.4.4a: the Vehicle must be there already', () => {
    const { me } = solo({ leader: 'Darth Vader, Victor Squadron Leader' });
    expect(() => me.deployAsPilot()).toThrow('cannot');
    expect(me.deploy().space).toEqual([]);
  });

  test('v8 3.4.4a: it is deploying, but the Vehicle is not deployed', () => {
    const { me, foe } = solo({ leader: ASAJJ, space: ['Invincible', 'Fireball'] }, { space: [TIE, HAULER] });
    me.deployAsPilot().pick('Fireball').pick(TIE);
    expect([foe.hand, me.asked]).toEqual([[TIE], 'action']);
  });

  test.each(['Confiscate', 'Bamboozle'])('v8 3.4.5: %s sends a leader upgrade home, exhausted', (removal) => {
    const { me, foe } = foeFirst(
      { leader: { card: ASAJJ, epicUsed: true }, space: [wearing(XWING, ASAJJ)] },
      { hand: [removal] },
    );
    foe.play(removal).pick(removal === 'Confiscate' ? ASAJJ : XWING);
    expect(me.leader).toMatchObject({ zone: 'leader', exhausted: true });
    expect([me.unit(XWING).stats, me.hand]).toEqual(['2/3', []]);
  });

  test('v8 3.4.7: its Vehicle is a leader unit, and gives no aspect icons', () => {
    const { me, foe } = foeFirst(
      { hand: ['Clone Pilot'], space: [wearing('Adept ARC-170', ASAJJ), TIE] },
      { hand: ['Vanquish'] },
    );
    expect(foe.play('Vanquish')).toBeOffered([TIE]);
    foe.pick(TIE);
    expect(asUnit(me)[0]?.cost).toBe(4);
  });

  test('v8 3.4.7: defeated, that Vehicle goes to the discard pile', () => {
    const { me } = solo({ hand: ['Superlaser Blast'], space: [wearing(XWING, LUKE)] });
    me.play('Superlaser Blast');
    expect([me.discard, me.leader.zone]).toEqual([['Superlaser Blast', XWING], 'leader']);
  });

  test('v8 3.4.6: it is defeated in place of returning to hand', () => {
    const { me } = solo({ hand: ['Jump to Lightspeed'], space: [wearing(XWING, ASAJJ)] });
    me.play('Jump to Lightspeed').pick(XWING);
    expect([me.hand, me.discard]).toEqual([[], ['Jump to Lightspeed', XWING]]);
  });

  test('v8 3.4.6: it is defeated in place of going back to its owner', () => {
    const { game, me, foe } = solo({ leader: ASAJJ, hand: ['Change of Heart'] }, { space: [TIE] });
    me.play('Change of Heart').pick(TIE).deployAsPilot().pick(TIE);
    game.endPhase();
    expect([foe.discard, me.leader.zone]).toEqual([[TIE], 'leader']);
  });

  test('v8 3.4.4b: Poe Dameron attaches without deploying, and makes no leader unit', () => {
    const { me, foe } = duel(
      { leader: ACE, space: ['Invincible', XWING] },
      { hand: ['Vanquish'], ground: [THUG] },
    );
    expect(me.use(me.leader).pick(XWING).unit(XWING).stats).toBe('4/4');
    foe.play('Vanquish').pick(XWING);
    expect(me.leader).toMatchObject({ zone: 'leader', exhausted: true });
    expect(me.deploy().decline().leader).toMatchObject({ zone: 'ground', exhausted: false });
  });

  test('v8 3.4.4: a leader with no Epic Action deploys again, ready though its cost exhausted it', () => {
    const { game, me, foe } = solo({
      leader: 'Admiral Trench, Chk-chk-chk-chk',
      hand: ['Superlaser Blast'],
      deck: 20,
    });
    const deploy = () => {
      me.deploy();
      foe.pick(THUG, THUG);
      return me.pick(THUG).leader;
    };
    expect(deploy()).toMatchObject({ zone: 'ground', exhausted: false });
    me.play('Superlaser Blast');
    game.nextRound();
    foe.pass();
    expect(deploy().zone).toBe('ground');
  });

  test('v8 3.4.1: a leader with two faces flips exhausted, and its aspects follow', () => {
    const { me } = solo({
      leader: 'Chancellor Palpatine, Playing Both Sides',
      hand: ['Vanquish', XWING, TIE],
      ground: [MARINE],
    });
    expect([me.costOf(XWING), me.costOf(TIE), me.canDeploy]).toEqual([2, 3, false]);
    me.play('Vanquish').pick(MARINE).use(me.leader);
    expect([me.costOf(XWING), me.costOf(TIE), me.leader.exhausted]).toEqual([4, 1, true]);
  });

  test('v8 7.2.4: an Epic Action stays used', () => {
    const { game, me, foe } = solo({ leader: ASAJJ, hand: ['Confiscate'], space: [XWING] });
    me.deployAsPilot().pick(XWING).play('Confiscate').pick(ASAJJ);
    game.nextRound();
    foe.pass();
    expect(me.canDeploy).toBe(false);
  });

  test('v8 2.7.1: a base with no aspect provides none', () => {
    expect(solo({ base: 'Lake Country', hand: ['Vigilance'] }).me.costOf('Vigilance')).toBe(6);
  });
});

describe('indirect damage', () => {
  test('v8 8.35: the dealer picks any player, who splits all of it', () => {
    const { me, foe } = solo({ hand: [BARRAGE], ground: [WAMPA] }, { ground: [GUARD], space: [HAWK] });
    expect(me.play(BARRAGE)).toBeOffered(['me', 'foe']);
    me.option('foe');
    expect(foe).toBeOffered([foe.base, GUARD, HAWK]);
    foe.pick(GUARD, GUARD, HAWK, foe.base, foe.base);
    expect(damageOf(foe.unit(GUARD), foe.unit(HAWK), foe.base)).toEqual([2, 1, 2]);
  });

  test('v8 8.35: a unit takes no more than its remaining HP, even one that would survive', () => {
    const chirrut = 'Chirrut Îmwe, One With The Force';
    const { me, foe } = solo({ hand: [BARRAGE] }, { ground: [hurt(chirrut, 4)] });
    me.play(BARRAGE).option('foe');
    expect(foe.pick(chirrut)).toBeOffered([foe.base]);
    expect(foe.pick(foe.base, foe.base, foe.base, foe.base).base.damage).toBe(4);
  });

  test('v8 8.35: it lands at once, and the dealer is its source', () => {
    const { me, foe } = solo(
      { hand: [BARRAGE, 'Decimator of Dissidents'], leader: 'Darth Vader, Dark Lord of the Sith' },
      { space: ['Victor Leader', TIE] },
    );
    me.play(BARRAGE).option('foe');
    foe.pick('Victor Leader', 'Victor Leader', 'Victor Leader', 'Victor Leader', TIE);
    expect([foe.space, me.costOf('Decimator of Dissidents')]).toEqual([[], 3]);
  });

  test('v8 1.9.13: Shields and immunity neither stop it nor break', () => {
    const { me, foe } = solo(
      { hand: [BARRAGE] },
      { ground: [wearing(GUARD, 'Shield')], space: ['Lurking TIE Phantom'] },
    );
    me.play(BARRAGE).option('foe');
    foe.pick(GUARD, GUARD, GUARD, GUARD, 'Lurking TIE Phantom');
    expect(foe.units).toMatchObject([{ damage: 4, upgrades: ['Shield'] }, { damage: 1 }]);
  });

  test('v8 8.3.3b: what raises damage still applies', () => {
    const vigil = 'Vigil, Securing the Future';
    const { me, foe } = solo({ hand: [BARRAGE] }, { ground: [GUARD], space: [vigil] });
    me.play(BARRAGE).option('foe');
    foe.pick(vigil, vigil, GUARD, GUARD, GUARD);
    expect(damageOf(foe.unit(vigil), foe.unit(GUARD))).toEqual([3, 3]);
  });

  test('v8 8.35: a bonus is added before the split, and only against opponents', () => {
    const { me, foe } = solo({ hand: [BARRAGE, BARRAGE], space: ['Hunting Aggressor', 'Hunting Aggressor'] });
    me.play(BARRAGE)
      .option('foe')
      .play(BARRAGE)
      .option('me')
      .pick(...Array(5).fill(me.base));
    expect(damageOf(foe.base, me.base)).toEqual([7, 5]);
  });

  test('v8 8.4.5: ordinary divided damage is split by its dealer, may overkill, and meets Shields', () => {
    const { me, foe } = solo(
      { leader: 'Boba Fett, Any Methods Necessary', space: [XWING] },
      { ground: [wearing(GUARD, 'Shield')], space: [TIE] },
    );
    me.deployAsPilot().pick(XWING).pick(TIE, TIE, GUARD, GUARD);
    expect(foe.units).toMatchObject([{ damage: 0, upgrades: [] }]);
  });
});

describe('Hidden', () => {
  test('v8 7.5.18: it protects from attacks, not abilities, in the phase of the play', () => {
    const { game, me, foe } = duel({ hand: [WITCH] }, { hand: ['Daring Raid'], ground: [GUARD] });
    me.play(WITCH);
    foe.play('Daring Raid').pick(WITCH);
    me.pass();
    expect(foe.attack(GUARD)).toBeOffered([me.base]);
    foe.pick(me.base);
    game.nextRound();
    me.pass();
    expect(foe.attack(GUARD, WITCH).match.me.discard).toEqual([WITCH]);
  });

  test('v8 7.5.18: it protects a leader that was deployed', () => {
    const { me, foe } = duel({ leader: 'Third Sister, Seething With Ambition' }, { ground: [GUARD] });
    me.deploy();
    expect(foe.attack(GUARD)).toBeOffered([me.base]);
    foe.pick(me.base);
  });

  test('v8 7.5.18: gaining it later protects, and losing it exposes', () => {
    const inquisitor = "Grand Inquisitor, You're Right to Be Afraid";
    const { me, foe } = duel(
      { hand: ['Fifth Brother', inquisitor] },
      { hand: ['Tusken Tracker'], ground: [GUARD, WAMPA] },
    );
    me.play('Fifth Brother');
    foe.pass();
    me.play(inquisitor);
    expect(foe.attack(GUARD)).toBeOffered([me.base]);
    foe.pick(me.base);
    me.takeInitiative();
    expect(foe.play('Tusken Tracker').attack(WAMPA)).toBeOffered([me.base, 'Fifth Brother', inquisitor]);
    foe.pick(me.base);
  });

  test('v8 7.5.18: it does not cover a rescued unit', () => {
    const { me, foe } = solo({
      hand: ['Vanquish'],
      ground: [GUARD, { card: THUG, captured: [{ card: WITCH, owner: 'foe' }] }],
    });
    me.play('Vanquish').pick(THUG).attack(GUARD, WITCH);
    expect(foe.discard).toEqual([WITCH]);
  });

  test('v8 8.3.3a: Sentinel beats it, and any other "can’t be attacked"', () => {
    const { me, foe } = foeFirst({ hand: [WITCH, 'Go Into Hiding', 'Diversion'] }, { ground: [GUARD] });
    for (const card of [WITCH, 'Go Into Hiding', 'Diversion']) {
      foe.pass();
      me.play(card, card === WITCH ? undefined : WITCH);
    }
    expect(foe.attack(GUARD)).toBeOffered([WITCH]);
    foe.pick(WITCH);
  });
});

describe('the Force', () => {
  test('v8 8.37: a player has one token at most, and it lasts across rounds', () => {
    const { game, me, foe } = solo({ hand: ['Youngling Padawan', 'Youngling Padawan', 'Do or Do Not'] });
    me.play('Youngling Padawan').play('Youngling Padawan');
    game.nextRound();
    expect([me.hasForce, foe.hasForce]).toEqual([true, false]);
    foe.pass();
    expect(me.play('Do or Do Not').accept().hasForce).toBe(false);
  });

  test('v8 8.37: as a condition it asks for the token', () => {
    const { me } = solo({ hand: ['Youngling Padawan'], ground: ['Jedi Sentinel'] }, { force: true });
    expect(me.unit('Jedi Sentinel').keywords).toEqual([]);
    expect(me.play('Youngling Padawan').unit('Jedi Sentinel').keywords).toEqual(['sentinel']);
  });

  test('v8 8.37: using it is optional, and needs the token', () => {
    const { me } = solo({ hand: ['Do or Do Not'], force: true });
    expect(me.play('Do or Do Not').decline()).toMatchObject({ hand: [THUG], hasForce: true });
    expect(solo({ hand: ['Do or Do Not'] }).me.play('Do or Do Not').hand).toEqual([THUG]);
  });

  test('v8 8.37: as a cost it needs the token too', () => {
    const { me } = solo(
      { leader: 'Mother Talzin, Power Through Magick', base: 'Nightsister Lair', ground: [WITCH] },
      { space: [TIE] },
    );
    expect(me.usable).toEqual([]);
    me.attack(WITCH, me.match.foe.base).use(me.leader).pick(TIE);
    expect([me.hasForce, me.match.foe.space]).toEqual([false, []]);
  });

  test('v8 8.37: uses are counted for each phase', () => {
    const { game, me, foe } = solo({
      leader: 'Avar Kriss, Marshal of Starlight',
      force: true,
      resources: 7,
      hand: ['Do or Do Not', 'Unleash Rage'],
      base: 'Kestro City',
    });
    expect(me.play('Do or Do Not').accept().canDeploy).toBe(false);
    expect(me.use(me.leader).play('Unleash Rage').accept().canDeploy).toBe(true);
    game.nextRound();
    foe.pass();
    expect(me.canDeploy).toBe(false);
  });

  test('v8 8.37: what a use sets off waits until the ability is over', () => {
    const { me } = solo({ force: true, hand: ['Cure Wounds'], ground: [hurt('The Father', 2)] });
    me.play('Cure Wounds').accept().pick('The Father').accept();
    expect([me.unit('The Father').damage, me.hasForce]).toEqual([1, true]);
  });
});

describe('moving between arenas', () => {
  test('v8 8.36: damage, upgrades and readiness go along, and the unit is of its new arena', () => {
    const leia = 'Leia Organa, Extraordinary';
    const { me, foe } = solo(
      {
        force: true,
        space: [{ card: leia, damage: 1, upgrades: ['Experience'] }],
        ground: ['Jarek Yeager'],
        hand: ['Coordinated Front'],
      },
      { ground: [GUARD], space: [TIE] },
    );
    expect(me.use(leia).unit(leia)).toMatchObject({
      zone: 'ground',
      damage: 1,
      stats: '8/8',
      exhausted: false,
    });
    expect(me.play('Coordinated Front').pick(leia)).toBeOffered([TIE, 'decline']);
    expect(me.decline().attack(leia)).toBeOffered([GUARD, foe.base]);
    me.pick(GUARD);
  });
});

describe('an extra action', () => {
  const kazuda = () =>
    duel({ leader: 'Kazuda Xiono, Best Pilot in the Galaxy', hand: [THUG], ground: [WAMPA] });

  test('it may be any action, and then turns alternate again', () => {
    const { me, foe } = kazuda();
    me.use(me.leader).pick(WAMPA).play(THUG);
    foe.pass();
    me.attack(WAMPA, foe.base);
    expect(foe.asked).toBe('action');
  });

  test('it may be a pass, or taking the initiative', () => {
    const passing = kazuda();
    passing.me.use(passing.me.leader).pick(WAMPA).pass();
    expect(passing.foe.pass().match.table.phase).toBe('regroup');
    const { me, foe } = kazuda();
    me.use(me.leader).pick(WAMPA).takeInitiative();
    expect(foe.asked).toBe('action');
  });
});

describe('using a trigger again', () => {
  test('v8 7.6.17: nothing is really defeated', () => {
    const { me, foe } = solo(
      { hand: ['Chimaera, Reinforcing the Center'], ground: ['Nightsister Warrior'] },
      { ground: ['HK-47'] },
    );
    me.play('Chimaera').pick('Nightsister Warrior');
    expect([me.hand, me.ground.length, damageOf(me.base, foe.base)]).toEqual([[THUG], 1, [0, 0]]);
  });

  test('v8 7.6.17: a trigger with several timings qualifies only as the one that set it off', () => {
    const { me } = solo({ leader: THRAWN, hand: ['TIE Ambush Squadron', 'Vanquish'] });
    expect(me.play('TIE Ambush Squadron').resolve('TIE Ambush Squadron', 'create').space).toHaveLength(2);
    expect(me.play('Vanquish').pick('TIE Ambush Squadron').accept().space).toHaveLength(3);
  });

  test('v8 7.5.1: a Bounty is no When Defeated ability', () => {
    const { me } = solo({ leader: THRAWN, ground: [GUARD] }, { ground: [wearing(THUG, 'Death Mark')] });
    expect(me.attack(GUARD, THUG).accept()).toMatchObject({ asked: 'action', hand: [THUG, THUG] });
  });
});

describe('halving', () => {
  test('it comes after all modifiers, and rounds up', () => {
    const { me } = solo({ space: [STARHAWK], hand: ['Open Fire', HAWK], resources: 5 });
    expect(me.play('Open Fire').pick(STARHAWK).exhaustedResources).toBe(3);
    expect(me.play(HAWK).exhaustedResources).toBe(5);
  });

  test('it applies to the cost of an ability', () => {
    const { me, foe } = solo({ leader: 'Admiral Trench, Chk-chk-chk-chk', space: [STARHAWK] });
    me.deploy();
    foe.pick(THUG, THUG);
    expect(me.pick(THUG).exhaustedResources).toBe(2);
  });
});

describe('printed stats', () => {
  const SIZE = 'Size Matters Not';
  const OBI_WAN = 'Obi-Wan Kenobi, Protector of Felucia';

  test('v8 1.10.2a: modifiers go on top', () => {
    const { me } = solo({ hand: [SIZE], ground: [wearing(WALKER, 'Experience')] });
    expect(me.play(SIZE, WALKER).unit(WALKER).stats).toBe('6/6');
  });

  test('v8 1.11.2a: the effect that became active last wins', () => {
    const five = Array(5).fill(THUG);
    const sizeLast = solo({ hand: [SIZE], ground: [OBI_WAN, GUARD, ...five] }).me;
    expect(sizeLast.play(SIZE, GUARD).unit(GUARD).stats).toBe('5/5');
    const obiWanLast = solo({ hand: [OBI_WAN], ground: [wearing(GUARD, SIZE), ...five] }).me;
    expect(obiWanLast.play(OBI_WAN).unit(GUARD).stats).toBe('7/7');
  });

  test('v8 1.11.2a: a conditional effect becomes active when its condition is met', () => {
    const { me } = solo({ hand: [SIZE, THUG], ground: [OBI_WAN, GUARD, ...Array(4).fill(THUG)] });
    expect(me.play(SIZE, GUARD).play(THUG).unit(GUARD).stats).toBe('7/7');
  });
});

describe('doubling Raid', () => {
  test('all Raid is added and then doubled, and two doublers quadruple it', () => {
    const { me, foe } = solo({
      hand: ['Clone'],
      ground: ['Marchion Ro', 'Cantina Braggart'],
      space: [wearing('Green Squadron A-Wing', 'Independent Smuggler')],
    });
    const { power } = me.unit('Green Squadron A-Wing');
    expect(me.attack('Green Squadron A-Wing', foe.base).match.foe.base.damage).toBe(power + 6);
    me.play('Clone').pick('Marchion Ro').attack('Cantina Braggart', foe.base);
    expect(foe.base.damage).toBe(power + 6 + 8);
  });
});

describe('set-up', () => {
  const deckWith = (base: string) => ({
    leaders: [idOf('Luke Skywalker, Faithful Friend')],
    base: idOf(base),
    cards: { [idOf(THUG)]: 30 },
  });
  const start = (base: string) =>
    new Match(
      unlimited.start(
        { edition: 'current', decks: [deckWith(base), deckWith('Kestro City')], first: 0 },
        seedFromText(base),
      ),
    );

  test('Colossus draws 5 cards, after a mulligan too', () => {
    const { me, foe } = start('Colossus');
    expect([me.hand.length, foe.hand.length]).toEqual([5, 6]);
    expect(me.option('mulligan').hand).toHaveLength(5);
  });

  test('Nabat Village draws 9, has no mulligan, and buries 3 before the first action', () => {
    const { me, foe } = start('Nabat Village');
    expect([me.hand.length, me.asked]).toEqual([9, null]);
    foe.option('keep');
    me.pick(THUG, THUG);
    foe.pick(THUG, THUG);
    expect(me.pick(THUG, THUG, THUG)).toMatchObject({ asked: 'action', hand: Array(4).fill(THUG) });
    expect(me.deck).toHaveLength(24);
  });
});
