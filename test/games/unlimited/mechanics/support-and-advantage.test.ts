import { describe, expect, test } from 'vitest';
import {
  GUARD,
  HAWK,
  MARINE,
  THUG,
  TROOPER,
  WALKER,
  WAMPA,
  XWING,
  damageOf,
  duel,
  foeFirst,
  solo,
  tired,
  wearing,
} from '../cards/extras.ts';

const ADVANTAGE = 'Advantage';
const advantages = (count: number): string[] => Array<string>(count).fill(ADVANTAGE);
/** Support and Raid 1. */
const OWL = 'Honorable Nite Owl';
const JERJERROD = 'Moff Jerjerrod, We Shall Redouble Our Efforts';
const RESCUER = 'The Mandalorian, Devoted Rescuer';
const DARKSABER = 'The Darksaber, Icon of Leadership';
/** 2/4, unique, Command and Heroism. */
const BO_KATAN = 'Bo-Katan Kryze, For All of Mandalore';

describe('Support', () => {
  test('v8 7.5.20: another ready unit, in either arena, may attack, and may hit a base', () => {
    const { me, foe } = solo(
      { hand: [OWL], ground: [MARINE, tired(WAMPA)], space: [XWING] },
      { ground: [GUARD] },
    );
    expect(me.play(OWL)).toBeOffered([MARINE, XWING, 'decline']);
    me.pick(XWING, foe.base);
    expect(foe.base.damage).toBe(3);
    expect(me.unit(XWING)).toMatchObject({ exhausted: true, keywords: [] });
  });

  test('v8 7.5.20: it triggers on deploying, and lends no stats, traits or Support', () => {
    const { me, foe } = solo({ leader: 'Ahsoka Tano, Trust in the Force', ground: [MARINE, THUG] });
    me.deploy().pick(MARINE, foe.base);
    expect(me.unit(MARINE)).toMatchObject({ stats: '3/3', keywords: [], traits: ['Rebel', 'Trooper'] });
    expect(me).toBeOffered([THUG, 'decline']);
    me.pick(THUG);
    expect([foe.base.damage, me.unit(THUG).power]).toEqual([3, 4]);
  });

  test('v8 7.1.8: "this unit" in lent text is the attacker', () => {
    const { me, foe } = solo({ hand: ['Gozanti Assault Carrier'], ground: [MARINE] });
    me.play('Gozanti Assault Carrier').pick(MARINE, foe.base);
    expect(me.units.map((unit) => unit.keywords)).toEqual([['sentinel'], ['support']]);
  });

  test('v8 6.3.1: lent Saboteur gets past Sentinel', () => {
    const { me, foe } = solo(
      { hand: ['Unsanctioned Patrol'], ground: [MARINE] },
      { ground: ['Imperial Loyalist'] },
    );
    me.play('Unsanctioned Patrol').pick(MARINE, foe.base);
    expect(foe.base.damage).toBe(3);
  });

  test('v8 6.3.1: a lent reach counts in choosing the attacker and its target', () => {
    const { me, foe } = solo(
      { hand: ['Red Leader, Strike the Reactor'], ground: ['Wicket, Yub Nub!'] },
      { space: [HAWK] },
    );
    me.play('Red Leader').pick('Wicket', HAWK);
    expect(foe.unit(HAWK).damage).toBe(3);
  });

  test('v8 7.5.20: lent When Attack Ends abilities trigger, even if the attacker falls', () => {
    const { me } = solo({ hand: ['Rukh, From the Shadows'], ground: [TROOPER] }, { ground: [MARINE] });
    me.play('Rukh').pick(TROOPER, MARINE, 'Rukh');
    expect([me.discard, me.unit('Rukh').upgrades]).toEqual([[TROOPER], advantages(3)]);
  });

  test('v8 7.5.20: a lent When Defeated ability triggers if the attacker falls', () => {
    const { me, foe } = solo(
      { hand: ['Morgan Elsbeth, Life Abandoned'], ground: [TROOPER] },
      { ground: [WAMPA] },
    );
    me.play('Morgan Elsbeth').pick(TROOPER, WAMPA, WAMPA);
    expect(foe.discard).toEqual([WAMPA]);
  });

  test('v8 7.5.20: gained keywords are lent, and lent Shielded does nothing', () => {
    const { me, foe } = solo(
      {
        leader: 'Moff Gideon, Indomitable Warlord',
        discard: ['Remnant Interceptor', WALKER, 'Imperial Armored Commando'],
        ground: [MARINE],
        base: { damage: 2 },
      },
      { ground: [TROOPER] },
    );
    me.deploy().resolve(me.leader, 'Shielded').pick(MARINE, TROOPER);
    expect([me.leader.upgrades, me.discard.at(-1)]).toEqual([['Shield'], MARINE]);
    expect(damageOf(me.base, foe.base)).toEqual([2, 2]);
  });

  test('v8 7.5.20: it shares the When Played window, and resolves whole', () => {
    const { me, foe } = solo({ leader: 'Greef Karga, Gracious Magistrate', hand: [OWL], ground: [MARINE] });
    me.play(OWL).resolve(OWL).pick(MARINE, foe.base);
    expect([foe.base.damage, me.unit(OWL).upgrades]).toEqual([4, []]);
    expect(me.accept().unit(OWL).upgrades).toEqual([ADVANTAGE]);
  });

  test('v8 7.5.20: keywords that The Ghost shares come back to it once, as they were', () => {
    const ezra = 'Ezra Bridger, The Force is All I Need';
    const { me, foe } = solo({ hand: ['Rallying Cry', ezra], space: ['The Ghost, Heart of the Family'] });
    me.play('Rallying Cry').play(ezra).pick('The Ghost', foe.base);
    expect([foe.base.damage, me.unit(ezra).keywords]).toEqual([9, ['raid 2', 'support']]);
  });

  test('v8 8.14.1: a unit that loses Support as it is played does not trigger it', () => {
    const { me } = solo({ hand: [OWL], ground: [MARINE] }, { ground: ['Domesticated Loth-Cat'] });
    expect(me.play(OWL).asked).toBe('action');
  });
});

describe('Advantage', () => {
  test('v8 3.7.15: every copy adds to the damage of both fighters, and is spent', () => {
    const { me, foe } = solo(
      { ground: [wearing(GUARD, ...advantages(2))] },
      { ground: [wearing(GUARD, ADVANTAGE)] },
    );
    me.attack(me.unit(GUARD), foe.unit(GUARD));
    expect(me.unit(GUARD)).toMatchObject({ damage: 4, upgrades: [] });
    expect(foe.unit(GUARD)).toMatchObject({ damage: 5, upgrades: [] });
  });

  test('v8 3.7.15: unused, it lasts through other attacks and rounds', () => {
    const { game, me, foe } = duel({ ground: [wearing(GUARD, ADVANTAGE), MARINE] });
    me.attack(MARINE, foe.base);
    game.nextRound();
    expect(me.unit(GUARD).stats).toBe('4/7');
  });

  test('v8 3.7.15: each token is its own trigger, ordered with the rest', () => {
    const { me, foe } = solo(
      { ground: [wearing(MARINE, ADVANTAGE, ADVANTAGE, 'Bokken Saber')] },
      {},
      { askOrder: true },
    );
    const marine = me.unit(MARINE);
    me.attack(marine, foe.base);
    expect(me).toBeOffered([ADVANTAGE, ADVANTAGE, marine]);
    me.resolve(marine.upgrade(ADVANTAGE)).resolve(marine);
    expect([foe.base.damage, marine.upgrades]).toEqual([6, ['Bokken Saber', ADVANTAGE]]);
  });

  test('v8 3.7.15: each token is an upgrade being defeated', () => {
    const { me, foe } = solo({
      ground: [wearing(MARINE, ...advantages(2)), 'Zeb Orrelios, Fists Work Every Time'],
    });
    me.attack(MARINE, foe.base).pick(foe.base, foe.base);
    expect(foe.base.damage).toBe(7);
  });

  test('v8 3.7.15: the defender spends it even if the attacker never strikes', () => {
    const { me, foe } = solo({ ground: [TROOPER] }, { ground: [wearing(GUARD, ADVANTAGE, 'DDC Defender')] });
    me.attack(TROOPER, GUARD);
    foe.pick(TROOPER);
    expect(foe.unit(GUARD)).toMatchObject({ damage: 0, upgrades: ['DDC Defender'] });
  });

  test('v8 3.7.15: a token that has lost its abilities stays (Eviscerator)', () => {
    const { me, foe } = solo(
      { hand: ['Eviscerator'], ground: [GUARD] },
      { ground: [wearing(GUARD, ADVANTAGE)] },
    );
    me.play('Eviscerator').attack(me.unit(GUARD), foe.unit(GUARD));
    expect(me.unit(GUARD)).toMatchObject({ damage: 4, upgrades: advantages(2) });
    expect(foe.unit(GUARD)).toMatchObject({ damage: 5, upgrades: [] });
  });
});

describe('the attack since v7', () => {
  test('v8 6.3.3: On Defense shares the first window with On Attack', () => {
    const { me, foe } = solo(
      { ground: ['R5-D4, Built for Adventure'] },
      { ground: [wearing(GUARD, 'DDC Defender')] },
    );
    expect(me.attack('R5-D4', GUARD)).toBeOffered(['me', 'foe']);
    me.option('me');
    foe.pick('R5-D4');
    expect([me.discard, foe.discard]).toEqual([['R5-D4'], ['DDC Defender']]);
  });

  test('v8 6.3.4: with the defender gone, Overwhelm sends all the damage to the base, as combat damage', () => {
    const { me, foe } = solo(
      { hand: ['Migs Mayfeld, How About a Toast?'], ground: [WAMPA], space: ["Vane's Snub Fighter"] },
      { ground: [TROOPER] },
    );
    me.play('Migs Mayfeld').pick(WAMPA, TROOPER);
    expect([foe.base.damage, me.unit(WAMPA).damage, me.unit("Vane's Snub Fighter").upgrades]).toEqual([
      4,
      0,
      [ADVANTAGE],
    ]);
  });

  test('v8 7.6.16: When Attack Ends triggers though its unit dies of combat damage', () => {
    const { me, foe } = solo(
      {
        ground: [{ ...wearing('Hera Syndulla, Renegade General', 'Mark My Words'), damage: 1 }],
        base: { damage: 9 },
      },
      { ground: [TROOPER] },
    );
    me.attack('Hera Syndulla', TROOPER);
    expect([me.ground, foe.base.damage, me.base.damage]).toEqual([[], 4, 5]);
  });

  test('v8 7.6.16: an attacker that left play in the first window has no When Attack Ends', () => {
    const { me, foe } = solo(
      { ground: [wearing(TROOPER, 'Camtono')] },
      { ground: [wearing(GUARD, 'DDC Defender')] },
    );
    me.attack(TROOPER, GUARD);
    foe.pick(TROOPER);
    expect([me.asked, foe.unit(GUARD).damage]).toEqual(['action', 0]);
  });

  test('v8 7.6.16: its conditions look at that attack alone', () => {
    const thrawn = 'Grand Admiral Thrawn, Orchestrating His Return';
    const { me } = solo({ ground: [thrawn] }, { ground: [THUG, GUARD] });
    expect(me.attack(thrawn, THUG).unit(thrawn).exhausted).toBe(false);
    expect(me.attack(thrawn, GUARD).unit(thrawn).exhausted).toBe(true);
  });

  test('v8 6.3.5e: what lasts for the attack is off in the second window', () => {
    const { me, foe } = solo({ hand: ['Surprise Strike'], ground: [wearing(MARINE, 'Camtono')] });
    me.play('Surprise Strike').pick(MARINE, foe.base);
    expect([me.asked, foe.base.damage, me.unit(MARINE).power]).toEqual(['play', 6, 3]);
    me.decline();
  });

  test('v8 7.6.8a: "after completing the attack" waits for all its triggers', () => {
    const { me, foe } = solo(
      { hand: ['Follow Me'], ground: [wearing(GUARD, ADVANTAGE)] },
      { ground: ['Ant Droid'] },
    );
    me.play('Follow Me').pick(GUARD, 'Ant Droid');
    expect([foe.hand, me.unit(GUARD).upgrades]).toEqual([[THUG], []]);
    expect(me.pick(GUARD).unit(GUARD).upgrades).toEqual(advantages(3));
  });

  test('v8 6.3.5c: a defender struck first answers only if it survives, and its Grit counts', () => {
    const fight = (defender: string): string[] => {
      const { me } = solo({ hand: ['Carson Teva'], ground: [MARINE] }, { ground: [defender] });
      return me.play('Carson Teva').pick(MARINE, defender).discard;
    };
    expect([fight(TROOPER), fight('Mos Eisley Modifier')]).toEqual([[], [MARINE]]);
  });

  test('v8 8.27.3: a defender that changes sides drops out of the attack', () => {
    const { me, foe } = solo(
      { ground: ['R5-D4, Built for Adventure'] },
      { ground: [{ card: MARINE, owner: 'me', upgrades: ['Traitorous'] }] },
    );
    me.attack('R5-D4', MARINE);
    expect([foe.ground, ...damageOf(me.unit('R5-D4'), me.unit(MARINE))]).toEqual([[], 0, 0]);
  });
});

describe('chains of replacements', () => {
  const VULNERABLE = 'Deadly Vulnerability';

  test('v8 7.7.5: each applies once to an event, and to the result of another', () => {
    const { me, foe } = solo(
      { hand: ['LEP Ratcatcher'] },
      { ground: [wearing(GUARD, VULNERABLE, VULNERABLE)] },
    );
    me.play('LEP Ratcatcher').pick(GUARD);
    expect(foe.unit(GUARD).damage).toBe(4);
  });

  test('v8 7.7.5e: the controller of the affected unit orders them', () => {
    const boba = {
      card: 'Boba Fett, Disintegrator',
      upgrades: ["Boba Fett's Armor", { card: VULNERABLE, by: 'me' as const }],
    };
    const damageAfter = (first: string): number => {
      const { me, foe } = solo({ ground: [GUARD] }, { ground: [boba] });
      me.attack(GUARD, 'Boba Fett');
      return foe.resolve(first).unit('Boba Fett').damage;
    };
    expect([damageAfter("Boba Fett's Armor"), damageAfter(VULNERABLE)]).toEqual([2, 4]);
  });

  test('v8 7.7.5: Overwhelm’s excess meets the replacements of the base', () => {
    const { me, foe } = solo({ ground: [WALKER] }, { ground: [TROOPER, 'At Attin Safety Droid'] });
    me.attack(WALKER, TROOPER);
    expect(foe.base.damage).toBe(4);
  });

  test('v8 7.7.5: so does the damage of an empty deck', () => {
    const { game, me, foe } = duel({ deck: 0, ground: ['At Attin Safety Droid'] }, { deck: 0 });
    game.nextRound();
    expect(damageOf(me.base, foe.base)).toEqual([4, 6]);
  });

  test('v8 7.7.5e: The Mandalorian’s player says which Shield stops the damage', () => {
    const { me, foe } = foeFirst(
      { ground: [wearing(RESCUER, 'Shield'), wearing(MARINE, 'Shield')] },
      { ground: [GUARD] },
    );
    foe.attack(GUARD, MARINE);
    me.resolve(RESCUER).pick('Shield');
    expect(me.units.map(({ damage, upgrades }) => [damage, upgrades])).toEqual([
      [0, []],
      [0, ['Shield']],
    ]);
  });

  test('v8 7.7.5: in one batch of damage, each of his Shields is spent once', () => {
    const { me, foe } = foeFirst(
      { ground: [wearing(RESCUER, 'Shield'), GUARD, WAMPA] },
      { ground: ['Mortar Trooper'] },
    );
    foe.use('Mortar Trooper').pick(RESCUER, GUARD, WAMPA);
    me.pick('Shield');
    expect(damageOf(...me.units)).toEqual([1, 0, 1]);
  });

  test('v8 8.3.3b: Gorian Shard’s Corsair takes Underworld damage past Shields, an event’s too', () => {
    const { me, foe } = solo(
      {
        space: ["Gorian Shard's Corsair"],
        ground: [wearing(THUG, 'Resilient'), MARINE],
        hand: ['Ma Klounkee'],
      },
      { ground: [wearing(GUARD, 'Shield')] },
    );
    const guard = foe.unit(GUARD);
    me.attack(THUG, guard).play('Ma Klounkee').pick(THUG, guard);
    expect(guard).toMatchObject({ damage: 5, upgrades: ['Shield'] });
    me.attack(MARINE, guard);
    expect(guard).toMatchObject({ damage: 5, upgrades: [] });
  });
});

describe('doubling tokens', () => {
  test('v8 3.7.2b: Jerjerrod doubles a whole batch, for the same units', () => {
    const { me } = solo({ hand: ['A New Order'], ground: [JERJERROD, MARINE, GUARD] });
    me.play('A New Order').pick(MARINE, GUARD).accept();
    expect(me.units.map((unit) => unit.upgrades)).toEqual([advantages(2), advantages(2)]);
    expect(me.discard).toContain('Moff Jerjerrod');
  });

  test('v8 3.7.2a: every doubled unit triggers its Shielded, and gets what follows', () => {
    const { me } = solo({ hand: ['Buy Time'], ground: [JERJERROD] });
    me.play('Buy Time').accept();
    expect(me.units.map(({ upgrades, keywords, exhausted }) => [upgrades, keywords, exhausted])).toEqual(
      Array.from({ length: 2 }, () => [['Shield'], ['sentinel', 'shielded'], true]),
    );
  });

  test('v8 3.7.2: declined, he is offered again for the next batch', () => {
    const { me } = solo({ hand: ['Buy Time'], ground: [JERJERROD] });
    me.play('Buy Time').decline().accept();
    expect(me.units.map((unit) => unit.upgrades)).toEqual([['Shield', 'Shield']]);
  });

  test('v8 3.7.2: he doubles only what his own player creates', () => {
    const { me, foe } = duel(
      { leader: 'Sabine Wren, Bargaining on Belief', ground: [JERJERROD] },
      { ground: [JERJERROD, GUARD] },
    );
    me.use(me.leader);
    foe.pick(GUARD).accept();
    expect([foe.unit(GUARD).upgrades, me.ground]).toEqual([advantages(4), ['Moff Jerjerrod']]);
  });

  test('v8 6.2.5e: he doubles either kind of token that a played unit arrives with', () => {
    const results = [false, true].map((declinesFirst) => {
      const { me } = solo({ hand: ['Three Lessons', MARINE], ground: [JERJERROD] });
      me.play('Three Lessons').play(MARINE);
      (declinesFirst ? me.decline() : me).accept();
      return me.unit(MARINE).upgrades.toSorted().join();
    });
    expect(results.toSorted()).toEqual(['Experience,Experience,Shield', 'Experience,Shield,Shield']);
  });

  test('v8 6.2.5e: he doubles the token that a played unit arrives with', () => {
    const { me } = solo({ hand: ['Three Lessons', MARINE], ground: [JERJERROD] });
    me.play('Three Lessons').play(MARINE).accept();
    expect(me.unit(MARINE).upgrades).toHaveLength(3);
    expect(me.ground).toEqual([MARINE]);
  });
});

describe('made leaders', () => {
  test('v8 3.4.7: The Darksaber’s unit is a leader unit, and a Mandalorian', () => {
    const { me, foe } = foeFirst(
      { ground: [wearing('Lang, Arrogant Mercenary', DARKSABER), 'Mandalorian Super Commandos'] },
      { hand: ['Vanquish'] },
    );
    expect(me.unit('Lang').traits).toContain('Mandalorian');
    expect(me.unit('Mandalorian Super Commandos').power).toBe(4);
    expect(foe.play('Vanquish')).toBeOffered(['Mandalorian Super Commandos']);
    foe.pick('Mandalorian Super Commandos');
  });

  test('v8 3.4.7: it provides its icons only by The Darksaber’s own text', () => {
    const costWith = (...upgrades: string[]) =>
      solo({ hand: [MARINE], ground: [wearing(BO_KATAN, ...upgrades)] }).me.costOf(MARINE);
    expect([costWith(), costWith(DARKSABER)]).toEqual([4, 2]);
  });

  test('v8 3.4.7: defeated, it goes to the discard pile, as a leader unit that was defeated', () => {
    const { me } = solo({
      hand: ["Rival's Fall"],
      ground: [wearing(BO_KATAN, DARKSABER), 'Captain Pellaeon, Plotting from the Shadows'],
    });
    me.play("Rival's Fall").pick(me.unit(BO_KATAN));
    expect(me.discard).toEqual(["Rival's Fall", 'Bo-Katan Kryze', 'The Darksaber']);
    expect(me.unit('Captain Pellaeon').keywords).toEqual(['raid 3']);
  });

  test('v8 3.4.6: it is defeated in place of going back to its owner', () => {
    const { game, me, foe } = solo({ hand: ['Rehabilitation', DARKSABER] }, { ground: [BO_KATAN] });
    me.play('Rehabilitation').pick(BO_KATAN).play(DARKSABER, BO_KATAN);
    game.nextRound();
    expect([me.ground, foe.ground, foe.discard]).toEqual([[], [], ['Bo-Katan Kryze']]);
  });
});
