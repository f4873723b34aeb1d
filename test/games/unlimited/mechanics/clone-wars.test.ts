import { describe, expect, test } from 'vitest';
import {
  GUARD,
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
  hurt,
  solo,
  wearing,
} from '../cards/extras.ts';

const DROID = 'Battle Droid';
const CLONE = 'Clone Trooper';

describe('token units', () => {
  test('v8 3.7.7, 3.7.8, 1.5.2a they arrive exhausted, as printed, and belong to whoever creates them', () => {
    const { me, foe } = solo({ hand: ['The Clone Wars'] });
    me.play('The Clone Wars').option(1);
    expect(me.unit(CLONE)).toMatchObject({ stats: '2/2', exhausted: true, owner: 'me', zone: 'ground' });
    expect(foe.unit(DROID)).toMatchObject({ stats: '1/1', exhausted: true, owner: 'foe', zone: 'ground' });
    expect(me.unit(CLONE).traits).toEqual(['Republic', 'Clone', 'Trooper']);
    expect(foe.unit(DROID).traits).toEqual(['Separatist', 'Droid', 'Trooper']);
  });

  test('v8 3.7.2 creating one is entering play, and is not playing', () => {
    const { me } = solo({ hand: ['Drop In', 'Hello There'], ground: ['Maz Kanata'] });
    me.play('Drop In').play('Hello There');
    expect(me).toBeOffered([CLONE, CLONE]);
    me.pick(CLONE);
    expect(me.unit('Maz Kanata').upgrades).toEqual([]);
  });

  test('v8 3.7.2a Shielded triggers as one is created', () => {
    const { me } = solo({ hand: ['Buy Time'] });
    me.play('Buy Time');
    expect(me.units[0]!.upgrades).toEqual(['Shield']);
  });

  test('v8 3.7.2b a batch arrives at once, so it is doubled whole', () => {
    const { me } = solo({ hand: ['Drop In'], ground: ['Moff Jerjerrod, We Shall Redouble Our Efforts'] });
    me.play('Drop In').accept();
    expect(me.ground).toEqual([CLONE, CLONE, CLONE, CLONE]);
  });

  test('v8 3.7 they cost 0', () => {
    const { me, foe } = solo({ hand: ['Death by Droids'] }, { ground: [CLONE, WAMPA] });
    me.play('Death by Droids');
    expect(me).toBeOffered([CLONE]);
    me.pick(CLONE);
    expect([foe.ground, foe.discard]).toEqual([[WAMPA], []]);
  });

  test('v8 7.6.14a a defeated one uses its When Defeated, and is set aside', () => {
    const { me } = solo({ ground: [wearing(CLONE, 'Droid Cohort')] }, { ground: [WAMPA] });
    me.attack(CLONE, WAMPA);
    expect([me.ground, me.discard]).toEqual([[DROID], ['Droid Cohort']]);
  });

  test('v8 3.7.3 one returned to hand leaves play, is not defeated, and is set aside', () => {
    const { me } = solo({
      leader: 'Yoda, Sensing Darkness',
      hand: ['Waylay'],
      ground: [wearing(CLONE, 'Droid Cohort')],
    });
    me.play('Waylay').pick(CLONE);
    expect([me.ground, me.hand]).toEqual([[], []]);
    me.use(me.leader);
    expect(me.hand).toEqual([THUG]);
    me.pick(THUG).option('top');
  });

  test('v8 8.33.5 a captured one never comes back', () => {
    const { me, foe } = solo({ hand: ['Take Captive', 'Vanquish'], ground: [WAMPA] }, { ground: [CLONE] });
    me.play('Take Captive').pick(WAMPA, CLONE);
    expect(me.unit(WAMPA).captured).toEqual([]);
    me.play('Vanquish').pick(WAMPA);
    expect(foe.ground).toEqual([]);
  });

  test('v8 6.2.5e a unit played and given a token arrives with it', () => {
    const { me } = solo(
      { hand: ['Mechanize'], discard: ['Echo, Valiant ARC Trooper'] },
      { ground: ['Supreme Leader Snoke'] },
    );
    me.play('Mechanize').play('Echo');
    expect(me.unit('Echo').stats).toBe('1/1');
  });
});

describe('Exploit (v8 7.5.16)', () => {
  /** Costs 8, Villainy, Exploit 2. */
  const TANK = 'Hailfire Tank';
  const leader = 'Darth Vader, Dark Lord of the Sith';

  test.each([
    [0, 8],
    [1, 6],
    [2, 4],
  ])('%i units defeated make a cost of 8 into %i', (victims, paid) => {
    const { me } = solo({ leader, hand: [TANK], ground: [DROID, DROID, DROID] });
    me.play(TANK).pick(...Array<string>(victims).fill(DROID));
    if (victims < 2) me.done();
    expect([me.exhaustedResources, me.ground.length]).toEqual([paid, 4 - victims]);
  });

  test('instances add up, and the cost stops at 0', () => {
    const { me } = solo({
      leader: 'Count Dooku, Face of the Confederacy',
      base: 'Chopper Base',
      hand: ['Geonosis Patrol Fighter'],
      ground: [DROID, DROID, DROID],
      resources: 0,
    });
    me.use(me.leader).play('Geonosis Patrol Fighter').pick(DROID, DROID, DROID);
    expect([me.ground, me.space]).toEqual([[], ['Geonosis Patrol Fighter']]);
  });

  test('an event can have it', () => {
    const { me, foe } = solo(
      { hand: ['The Invasion of Christophsis'], ground: [DROID, DROID, DROID, DROID], resources: 7 },
      { ground: [WAMPA], space: [TIE] },
    );
    me.play('The Invasion of Christophsis').pick(DROID, DROID, DROID, DROID);
    expect([me.units, foe.units]).toEqual([[], []]);
  });

  test('v8 6.2.3a it comes after the aspect penalty', () => {
    const { me } = solo({ hand: [TANK], ground: [DROID, DROID] });
    me.play(TANK).pick(DROID, DROID);
    expect(me.exhaustedResources).toBe(6);
  });

  test('v8 6.2.3e Droids may be counted for a discount and then exploited', () => {
    const { me } = solo({
      leader: 'Count Dooku, Face of the Confederacy',
      hand: ['Vuutun Palaa'],
      ground: [DROID, DROID],
    });
    me.use(me.leader).play('Vuutun Palaa').pick(DROID);
    expect(me.exhaustedResources).toBe(5);
  });

  test('v8 7.5.16d the victims’ triggers share a window with the new card’s When Played', () => {
    const { me, foe } = solo({ leader, hand: ['Heavy Persuader Tank'], ground: ['Wartime Trade Official'] });
    me.play('Heavy Persuader Tank').pick('Wartime Trade Official');
    expect(me).toBeOffered(['Heavy Persuader Tank', 'Wartime Trade Official']);
    me.resolve('Wartime Trade Official').pick(DROID);
    expect([me.ground, foe.asked]).toEqual([['Heavy Persuader Tank'], null]);
  });

  test('v8 7.5.16d a victim’s Bounty goes to the opponent, once the card is in play', () => {
    const { me, foe } = solo({ leader, hand: [TANK], ground: [wearing(THUG, 'Death Mark')] });
    me.play(TANK).pick(THUG);
    expect(me.ground).toEqual([TANK]);
    foe.accept();
    expect(foe.hand).toHaveLength(2);
  });

  test('an exploited Admiral Piett is gone before he could give Ambush', () => {
    const { me } = solo({ leader, hand: [TANK], ground: ['Admiral Piett'] }, { ground: [THUG] });
    me.play(TANK).pick('Admiral Piett');
    expect([me.asked, me.unit(TANK).keywords]).toEqual(['action', ['exploit 2']]);
  });

  test('the victims fall together, so each sees the other go', () => {
    const { me } = solo({ leader, hand: [TANK], ground: ['General Krell', THUG] });
    me.play(TANK).pick('General Krell', THUG).accept();
    expect(me.hand).toHaveLength(1);
  });

  test('a leader unit may be exploited, and a victim’s captive is freed', () => {
    const { me, foe } = solo({ hand: [TANK], ground: [leader, { card: THUG, captured: [WAMPA] }] });
    me.play(TANK).pick('Darth Vader', THUG);
    expect([me.leader.zone, foe.ground, me.exhaustedResources]).toEqual(['leader', [WAMPA], 4]);
  });

  test('an exploited Starhawk halves nothing', () => {
    const { me } = solo({ leader, hand: [TANK], space: ['The Starhawk'] });
    me.play(TANK).pick('The Starhawk');
    expect(me.exhaustedResources).toBe(6);
  });

  test('v8 6.2.4a a card is playable only with enough victims, and then they cannot be spared', () => {
    expect(solo({ leader, hand: [TANK], ground: [DROID], resources: 5 }).me.playable).toEqual([]);
    const { me } = solo({ leader, hand: [TANK], ground: [DROID, THUG], resources: 5 });
    me.play(TANK).pick(DROID);
    expect(me).toBeOffered([THUG]);
    me.pick(THUG);
  });

  test('it is offered on a free play by an ability', () => {
    const { me } = solo({ hand: ['Galactic Ambition', TANK], ground: [DROID] });
    me.play('Galactic Ambition').play(TANK).pick(DROID);
    expect(me.ground).toEqual([TANK]);
  });
});

describe('Coordinate (v8 7.5.15)', () => {
  const ECHO = 'Echo, Valiant ARC Trooper';

  test('tokens, leader units and the card itself count, and are counted continuously', () => {
    const { me } = solo({ ground: [ECHO, DROID], hand: ['Vanquish'] }, { ground: [THUG] });
    expect(me.unit(ECHO).stats).toBe('2/2');
    me.deploy();
    expect(me.unit(ECHO).stats).toBe('4/4');
    me.play('Vanquish').pick(DROID);
    expect(me.unit(ECHO).stats).toBe('2/2');
  });

  test('a unit that lived by it falls when it is lost', () => {
    const { me } = solo({ ground: [hurt(ECHO, 2), DROID, THUG] }, { ground: [WAMPA] });
    me.attack(DROID, WAMPA);
    expect(me.ground).toEqual([THUG]);
  });

  test('played as the third unit, its When Played triggers; as the second, it does not', () => {
    const { me } = solo({ ground: [THUG], hand: ['Pelta Supply Frigate', 'Pelta Supply Frigate'] });
    me.play('Pelta Supply Frigate');
    expect(me.ground).toEqual([THUG]);
    me.play('Pelta Supply Frigate');
    expect(me.ground).toEqual([THUG, CLONE]);
  });

  test('played as the third unit, its Ambush triggers', () => {
    const { me, foe } = solo({ ground: [THUG, THUG], hand: ['Coruscant Guard'] }, { ground: [TROOPER] });
    me.play('Coruscant Guard').pick(TROOPER);
    expect(foe.ground).toEqual([]);
  });

  test('with fewer units it has the keyword, and not what that grants', () => {
    const { me } = solo({ ground: ['Infantry of the 212th', 'Boba Fett, Daimyo'] });
    expect(me.unit('Infantry of the 212th')).toMatchObject({ keywords: ['coordinate'], power: 3 });
  });

  test('what it grants may itself reach other units', () => {
    const { me } = solo({ ground: ['Clone Commander Cody', THUG], hand: ['Droid Deployment'] });
    expect(me.unit(THUG).stats).toBe('2/3');
    me.play('Droid Deployment');
    expect(me.unit(DROID)).toMatchObject({ stats: '2/2', keywords: ['overwhelm'] });
  });

  test('instances are separate abilities', () => {
    const { me, foe } = solo({
      base: { damage: 9 },
      ground: [wearing(ECHO, 'For the Republic', 'For the Republic'), THUG, THUG],
    });
    me.attack(ECHO, foe.base);
    expect(damageOf(me.base, foe.base)).toEqual([5, 8]);
  });

  test('an undeployed leader has its action only with three units', () => {
    const leader = 'Ahsoka Tano, Snips';
    expect(solo({ leader, ground: [THUG, THUG] }).me.usable).toEqual([]);
    expect(solo({ leader, ground: [THUG, THUG], space: [TIE] }).me.usable).toEqual(['Ahsoka Tano']);
  });
});

describe('two defenders', () => {
  /** 5/6. */
  const MAUL = 'Darth Maul, Revenge at Last';

  test('his player alone sees the first target while choosing the second', () => {
    const { me, foe } = solo({ ground: [MAUL] }, { ground: [GUARD, THUG] });
    me.attack(MAUL, GUARD);
    expect(me.sees.attack).toEqual({ attacker: me.unit(MAUL).handle, defenders: [foe.unit(GUARD).handle] });
    expect(foe.sees.attack).toBeNull();
    me.done();
  });

  test('he deals his full power to each, and both hit back at once', () => {
    const { me, foe } = solo({ ground: [MAUL] }, { ground: [GUARD, THUG] });
    me.attack(MAUL, GUARD).pick(THUG);
    expect(damageOf(me.unit(MAUL), foe.unit(GUARD))).toEqual([5, 5]);
    expect(foe.discard).toEqual([THUG]);
  });

  test('never a unit and a base, and one unit will do', () => {
    const { game, me, foe } = solo({ ground: [MAUL] }, { ground: [GUARD, THUG] });
    me.attack(MAUL, foe.base);
    expect(me.asked).toBe('action');
    game.nextRound();
    foe.pass();
    me.attack(MAUL, GUARD);
    expect(me).toBeOffered([THUG, 'decline']);
    me.done();
    expect(foe.unit(THUG).damage).toBe(0);
  });

  test('On Attack happens once, and “the defender” is both', () => {
    const { me, foe } = solo({ ground: [wearing(MAUL, 'Jedi Lightsaber')] }, { ground: [WAMPA, GUARD] });
    me.attack(MAUL, WAMPA).pick(GUARD);
    expect([me.unit(MAUL).damage, foe.ground]).toEqual([3, []]);
  });

  test('each defender’s On Defense triggers', () => {
    const { me, foe } = solo(
      { ground: [MAUL] },
      { ground: ['Knight of the Republic', "General's Guardian"] },
    );
    me.attack(MAUL, 'Knight of the Republic').pick("General's Guardian");
    foe.resolve('Knight of the Republic');
    expect(foe.ground).toEqual(['Knight of the Republic', CLONE, DROID]);
  });

  test('facing Sentinel, every defender must have it, unless he has Saboteur', () => {
    const ground = ['B1 Security Team', 'Patrolling AAT', THUG];
    const { game, me } = solo({ ground: [MAUL] }, { ground });
    me.attack(MAUL, 'B1 Security Team');
    expect(me).toBeOffered(['Patrolling AAT', 'decline']);
    game.leaveOpen();
    const sly = solo({ ground: [wearing(MAUL, "Infiltrator's Skill")] }, { ground });
    sly.me.attack(MAUL, 'B1 Security Team');
    expect(sly.me).toBeOffered(['Patrolling AAT', THUG, 'decline']);
    sly.game.leaveOpen();
  });

  test('Overwhelm adds up both excesses', () => {
    const { me, foe } = solo({ ground: [MAUL, 'Maul, A Rival in Darkness'] }, { ground: [THUG, DROID] });
    me.attack(MAUL, THUG).pick(DROID);
    expect(foe.base.damage).toBe(6);
  });

  test('a defender that falls early deals no damage, and Overwhelm sends its share to the base', () => {
    const { me, foe } = solo(
      { ground: [wearing(MAUL, 'Fallen Lightsaber'), 'Maul, A Rival in Darkness'] },
      { ground: [TROOPER, GUARD] },
    );
    me.attack(MAUL, TROOPER).pick(GUARD);
    expect(damageOf(me.unit(MAUL), foe.base)).toEqual([3, 8 + 2]);
  });

  test('striking first, he is hit only by the defender that survives', () => {
    const { me } = solo({ hand: ['Shoot First'], ground: [MAUL] }, { ground: [WAMPA, GUARD] });
    me.play('Shoot First').pick(MAUL, WAMPA, GUARD);
    expect(me.unit(MAUL).damage).toBe(3);
  });

  test('Saboteur breaks the Shields of both', () => {
    const { me, foe } = solo(
      { hand: ['Breaking In'], ground: [MAUL] },
      { ground: [wearing(THUG, 'Shield'), wearing(DROID, 'Shield')] },
    );
    me.play('Breaking In').pick(MAUL, THUG, DROID);
    expect(foe.ground).toEqual([]);
  });

  test('he may ambush two', () => {
    const { me, foe } = solo({ hand: ['Timely Intervention', MAUL] }, { ground: [THUG, DROID] });
    me.play('Timely Intervention').play(MAUL).pick(THUG, DROID);
    expect(foe.ground).toEqual([]);
  });

  test('one Shield on him stops both blows', () => {
    const { me } = solo({ ground: [wearing(MAUL, 'Shield')] }, { ground: [WAMPA, RACER] });
    me.attack(MAUL, WAMPA).pick(RACER);
    expect(me.unit(MAUL)).toMatchObject({ damage: 0, upgrades: [] });
  });

  test('“attacks and defeats” triggers for each defender', () => {
    const { me, foe } = solo({ ground: [wearing(MAUL, 'Ruthlessness')] }, { ground: [THUG, DROID] });
    me.attack(MAUL, THUG).pick(DROID);
    expect(foe.base.damage).toBe(4);
  });
});

describe('copying', () => {
  test('only printed attributes are copied, and the copy is a Clone', () => {
    const { me } = solo(
      { hand: ['Clone'] },
      { ground: [{ card: WAMPA, damage: 2, upgrades: ['Protector'] }] },
    );
    me.play('Clone').pick(WAMPA);
    expect(me.units[0]).toMatchObject({
      stats: '4/5',
      damage: 0,
      keywords: ['overwhelm'],
      traits: ['Creature', 'Clone'],
    });
  });

  test('it is paid for as itself, and cannot copy a leader or a Vehicle', () => {
    const { me } = solo({
      hand: ['Clone'],
      ground: [THUG, WALKER, 'Luke Skywalker, Faithful Friend'],
      space: [XWING],
    });
    me.play('Clone');
    expect(me).toBeOffered([THUG, 'decline']);
    me.pick(THUG);
    expect(me.exhaustedResources).toBe(9);
  });

  test('it uses the original’s When Played, and is not unique', () => {
    const { me } = solo({ hand: ['Clone'], ground: ['Captain Rex, Lead by Example'] });
    me.play('Clone').pick('Captain Rex');
    expect(me.units.map((unit) => unit.stats)).toEqual(['4/4', '4/4', '2/2', '2/2']);
  });

  test('it uses the original’s Shielded, Ambush and When Defeated', () => {
    const { me } = solo(
      { hand: ['Clone', 'Clone'] },
      { ground: ['Crafty Smuggler', 'Hidden Sharpshooter', WALKER] },
    );
    me.play('Clone').pick('Crafty Smuggler');
    expect(me.units[0]!.upgrades).toEqual(['Shield']);
    me.play('Clone').pick('Hidden Sharpshooter').pick(WALKER);
    expect(me.discard).toEqual(['Clone']);
    const second = solo({ hand: ['Clone', 'Vanquish'] }, { ground: ['Wartime Trade Official'] }).me;
    second.play('Clone').pick('Wartime Trade Official').play('Vanquish').pick(second.units[0]!);
    expect(second.ground).toEqual([DROID]);
  });

  test('it has the original’s name, cost and arena', () => {
    const { me, foe } = duel({ hand: ['Clone'] }, { hand: ['Clear the Field'], ground: [THUG] });
    me.play('Clone').pick(THUG);
    foe.play('Clear the Field').pick(foe.unit(THUG));
    expect(me.hand).toEqual(['Clone']);
    const second = solo({ hand: ['Clone'] }, { space: ['Mynock'] }).me;
    second.play('Clone').pick('Mynock');
    expect(second.units[0]!.zone).toBe('space');
  });

  test('uncopied, it is a 0/0 and is defeated', () => {
    const { me } = solo({ hand: ['Clone'], ground: [THUG] });
    me.play('Clone').decline();
    expect(me.discard).toEqual(['Clone']);
  });

  test('the copy outlives the original, and is itself again out of play', () => {
    const { me } = solo({ hand: ['Clone', 'Vanquish', 'Waylay'], resources: 30 }, { ground: [WAMPA] });
    me.play('Clone').pick(WAMPA);
    const clone = me.units[0]!;
    me.play('Vanquish').pick(me.match.foe.unit(WAMPA));
    expect(clone.stats).toBe('4/5');
    me.play('Waylay').pick(clone);
    expect(me.hand).toEqual(['Clone']);
  });

  test('a copy of a token is a card, not a token', () => {
    const { me } = solo(
      { hand: ['Clone', 'Waylay'], ground: ['Shaak Ti, Unity Wins Wars'] },
      { ground: [DROID] },
    );
    me.play('Clone').pick(DROID);
    expect(me.units[1]!.stats).toBe('1/1');
    me.play('Waylay').pick(me.units[1]!);
    expect(me.hand).toEqual(['Clone']);
  });

  test('a copy of a copy is the same unit again', () => {
    const { me, foe } = solo({ hand: ['Clone', 'Clone'] }, { ground: [WAMPA] });
    me.play('Clone').pick(foe.unit(WAMPA)).play('Clone').pick(me.units[0]!);
    expect(me.units.map((unit) => unit.stats)).toEqual(['4/5', '4/5']);
  });

  test('rescued, it chooses afresh among the units then in play', () => {
    const { me } = solo(
      { hand: ['Vanquish'], ground: [MARINE] },
      { ground: [{ card: WAMPA, captured: ['Clone'] }] },
    );
    me.play('Vanquish').pick(WAMPA);
    expect(me).toBeOffered([MARINE, 'decline']);
    me.pick(MARINE);
    expect(me.units.map((unit) => unit.stats)).toEqual(['3/3', '3/3']);
  });
});

describe('a leader with two leader sides (v8 3.4.1, 5.2.1b)', () => {
  const leader = 'Chancellor Palpatine, Playing Both Sides';

  test('he never deploys, and his action may be used to no effect', () => {
    const { me } = solo({ leader });
    expect(me.canDeploy).toBe(false);
    me.use(me.leader);
    expect([me.leader.exhausted, me.hand]).toEqual([true, []]);
  });

  test('he flips exhausted, his aspects follow the face, and it is no deploy', () => {
    const { me } = solo(
      { leader, base: { card: 'Droid Manufactory', damage: 5 }, hand: [XWING, TIE], ground: [CLONE] },
      { ground: [WAMPA] },
    );
    expect([me.costOf(XWING), me.costOf(TIE)]).toEqual([2, 3]);
    me.attack(CLONE, WAMPA).use(me.leader);
    expect([me.costOf(XWING), me.costOf(TIE)]).toEqual([4, 1]);
    expect([me.leader.exhausted, me.base.damage, me.hand.length, me.ground]).toEqual([true, 3, 3, []]);
  });

  test.each([
    [false, ['Jedi General', CLONE]],
    [true, ['Jedi General']],
  ])('his traits follow the face: flipped %s', (flipped, ground) => {
    const { me } = solo({ leader: { card: leader, flipped }, hand: ['Jedi General'] });
    me.play('Jedi General');
    if (me.asked === 'triggerOrder') me.resolve('Jedi General', 'create');
    expect(me.ground).toEqual(ground);
  });

  test('Darth Sidious flips back after a Villainy play', () => {
    const { me, foe } = solo({ leader: { card: leader, flipped: true }, hand: [TIE, XWING] });
    me.play(TIE).use(me.leader);
    expect([me.ground, foe.base.damage, me.costOf(XWING)]).toEqual([[CLONE], 2, 2]);
  });
});
