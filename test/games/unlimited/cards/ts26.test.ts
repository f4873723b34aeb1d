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
  tired,
  wearing,
} from './extras.ts';

const DROID = 'Battle Droid';
const CLONE = 'Clone Trooper';
const LUKE = 'Luke Skywalker, Faithful Friend';

describe('the Twin Suns decks', () => {
  const FIVES = 'Fives, I Have Proof!';

  test('Fives enters play with an enemy unit’s When Played, and uses it as his own', () => {
    const { me } = solo({ hand: [FIVES] }, { ground: ['Royal Guard Attaché'] });
    me.play(FIVES).pick('Royal Guard Attaché');
    expect(me.unit(FIVES).damage).toBe(2);
  });

  test('Fives takes no keyword, and no When Defeated half of an ability', () => {
    const { me } = solo(
      { hand: [FIVES, FIVES, 'Vanquish'], resources: 30 },
      { ground: ['Battle Droid Escort', 'Dryden Vos'] },
    );
    me.play(FIVES).pick('Battle Droid Escort').play('Vanquish').pick(FIVES);
    expect(me.ground).toEqual([DROID]);
    me.play(FIVES).pick('Dryden Vos');
    expect(me.unit(FIVES).upgrades).toEqual([]);
  });

  test('Executioner’s Arena deals its damage at once, so one Shield stops it all', () => {
    const { me, foe } = solo(
      { base: "Executioner's Arena", ground: [LUKE, wearing(THUG, 'The Darksaber, Icon of Leadership')] },
      { ground: [wearing(GUARD, 'Shield')] },
    );
    me.use(me.base).pick(GUARD, GUARD);
    expect(foe.unit(GUARD)).toMatchObject({ damage: 0, upgrades: [] });
  });

  test('Sundari Palace lends a resource for each leader unit until the regroup phase', () => {
    const { game, me } = solo({ base: 'Sundari Palace', hand: [WAMPA, RACER], ground: [LUKE], resources: 1 });
    me.use(me.base).pick(WAMPA);
    expect(me.readyResources).toBe(2);
    game.endPhase();
    me.pick(THUG);
    expect(me.resources).toEqual([WAMPA]);
  });

  test('Dooku’s Palace plays a unit for less with a leader unit', () => {
    const { me } = solo({ base: "Dooku's Palace", hand: [THUG], ground: [LUKE] });
    me.use(me.base).play(THUG);
    expect(me.exhaustedResources).toBe(1);
  });

  test('Brothers attacks with two unique units, unharmed', () => {
    const { me, foe } = solo(
      { hand: ['Brothers'], ground: ['Huyang, Enduring Instructor', 'Hevy', THUG] },
      { ground: [GUARD] },
    );
    me.play('Brothers').pick('Huyang', GUARD);
    expect(me).toBeOffered(['Hevy', 'decline']);
    me.pick('Hevy', GUARD);
    expect([...damageOf(...me.units), foe.ground.length]).toEqual([0, 0, 0, 0]);
  });

  test('C-3PO goes to the opponent, and then only you may use him', () => {
    const { game, me, foe } = duel({ hand: ['c3po#die-jedi-dogs'] }, { ground: [WAMPA] });
    me.play('C-3PO');
    game.nextRound();
    me.pass();
    expect(foe.usable).not.toContain('C-3PO');
    foe.attack(WAMPA, me.base);
    me.use('C-3PO').pick(WAMPA);
    expect([foe.unit(WAMPA).damage, foe.unit('C-3PO').exhausted]).toEqual([2, true]);
  });

  test('Chaotic Diversion readies a unit that then has nothing to attack', () => {
    const { me, foe } = duel(
      { hand: ['Chaotic Diversion'], ground: [THUG] },
      { ground: [tired(WAMPA), RACER] },
    );
    me.play('Chaotic Diversion').pick(WAMPA, THUG);
    expect([foe.unit(WAMPA).exhausted, foe.attackers]).toEqual([false, [RACER]]);
  });

  test('Mother Talzin lets you play the opponent’s discarded unit with no penalty', () => {
    const { me, foe } = solo(
      { ground: ['Mother Talzin, Stealing the Spirit'] },
      { ground: [WALKER], hand: [WAMPA, 'Vanquish'] },
    );
    me.attack('Mother Talzin', WALKER).pick(WAMPA).play(WAMPA);
    expect(me.unit(WAMPA).owner).toBe('foe');
    expect([me.exhaustedResources, foe.hand]).toEqual([4, ['Vanquish', THUG]]);
  });

  test('Darth Sidious creates a droid for each card that falls with him, himself too', () => {
    const { me } = solo(
      { hand: ['Superlaser Blast'], ground: ['Darth Sidious, Under a Cloak of Darkness', CLONE] },
      { ground: [THUG] },
    );
    me.play('Superlaser Blast').resolve('Darth Sidious');

    expect(me.ground).toEqual([DROID, DROID]);
  });

  test('Reveal Intentions has each player discard from the other’s hand, the opponent first', () => {
    const { me, foe } = solo({ hand: ['Reveal Intentions', WAMPA, RACER] }, { hand: [TIE, XWING] });
    me.play('Reveal Intentions');
    foe.pick(WAMPA);
    me.pick(TIE);
    expect([me.hand, foe.hand]).toEqual([
      [RACER, THUG],
      [XWING, THUG],
    ]);
  });

  test('Ziton Moj damages a unit of each player at once', () => {
    const { me, foe } = solo({ ground: ['Ziton Moj, Sowing Chaos', DROID] }, { ground: [TROOPER] });
    me.attack('Ziton Moj', foe.base).pick(DROID);
    expect(me.ground).toContain(DROID);
    me.pick(TROOPER);
    expect([me.ground, foe.ground]).toEqual([['Ziton Moj'], []]);
  });

  test('Fortune and Glory’s Bounty is a capture by the opponent', () => {
    const { me } = solo(
      { hand: ['Vanquish'], ground: [THUG] },
      { space: ['Fortune and Glory'], ground: [WAMPA] },
    );
    me.play('Vanquish').pick('Fortune and Glory').accept().pick(THUG, WAMPA);
    expect(me.unit(THUG).captured).toEqual([WAMPA]);
  });

  test('Lom Pyke gives Experience when the opponent heals', () => {
    const { me, foe } = solo({ hand: ['Lom Pyke, Making a Withdrawal'] }, { base: { damage: 3 } });
    me.play('Lom Pyke');
    foe.accept();
    me.pick('Lom Pyke');
    expect([foe.base.damage, me.unit('Lom Pyke').stats]).toEqual([0, '7/7']);
  });

  test('Abandoned the Order keeps the Jedi trait off its unit', () => {
    const { me } = solo({
      hand: ['Execute Order 66'],
      ground: [wearing('Knight of the Republic', 'Abandoned the Order')],
    });
    me.play('Execute Order 66');
    expect(me.unit('Knight of the Republic').damage).toBe(0);
  });

  test('Rex readies an enemy unit as a cost, and his DC-17s answer', () => {
    const { me } = solo(
      {
        leader: 'Rex, No Other Option',
        hand: ['Confiscate'],
        ground: [{ card: THUG, exhausted: true, upgrades: ["Rex's DC-17s"] }],
      },
      { ground: [tired(WAMPA)] },
    );
    me.use(me.leader).pick(WAMPA);
    expect([me.unit(THUG).exhausted, me.costOf('Confiscate')]).toEqual([false, 0]);
    expect(solo({ leader: 'Rex, No Other Option' }, { ground: [WAMPA] }).me.usable).toEqual([]);
  });

  test('Maul’s Experience comes with his damage, so a unit with 1 HP left survives', () => {
    const { me } = solo({ leader: 'Maul, Collective Ambition', ground: [hurt(WAMPA, 4)] });
    me.use(me.leader).pick(WAMPA);
    expect(me.unit(WAMPA)).toMatchObject({ damage: 5, stats: '5/6' });
  });

  test('Padmé Amidala sends an exhausted new token against a unit', () => {
    const { me, foe } = solo(
      { leader: 'Padmé Amidala, Follow My Lead', hand: ['Drop In'], ground: [WAMPA] },
      { ground: [GUARD] },
    );
    me.play('Drop In').use(me.leader);
    expect(me).toBeOffered([CLONE, CLONE]);
    me.pick(CLONE);
    expect(me).toBeOffered([GUARD]);
    me.pick(GUARD);
    expect(foe.unit(GUARD).damage).toBe(2);
  });

  test('Ahsoka Tano plays the top card for less, though the attack defeats her', () => {
    const { me } = solo({ ground: ['Ahsoka Tano, I Have an Idea'], deck: [THUG] }, { ground: [WALKER] });
    me.attack('Ahsoka Tano', WALKER).option('play');
    expect([me.ground, me.exhaustedResources]).toEqual([[THUG], 1]);
  });

  test('Savage Opress gives Overwhelm to all that tie for the most power', () => {
    const { me } = solo(
      { leader: 'Savage Opress, You Must Have Your Revenge', ground: [MARINE, GUARD, THUG] },
      { ground: [WALKER] },
    );
    expect(me.units.map((unit) => unit.keywords)).toEqual([['overwhelm'], ['overwhelm'], []]);
  });

  test('Jedi General creates an experienced Clone Trooper for a Republic leader', () => {
    const { me } = solo({ leader: 'Ahsoka Tano, Snips', hand: ['Jedi General'] });
    me.play('Jedi General').resolve('Jedi General', 'create');

    expect(me.unit(CLONE).stats).toBe('3/3');
  });
});

describe('Intro Battle: Hoth', () => {
  test('Watch This exhausts the enemy units in the arena that the unit left', () => {
    const { me, foe } = solo(
      { hand: ['Watch This'], ground: [THUG] },
      { ground: [WAMPA, RACER], space: [TIE] },
    );
    me.play('Watch This').pick(WAMPA);
    expect([...me.units, ...foe.units].map((unit) => unit.exhausted)).toEqual([false, true, false]);
  });

  test('I’ve Found Them draws a unit and discards the rest', () => {
    const { me } = solo({ hand: ["I've Found Them"], deck: ['Vanquish', WAMPA, RACER, THUG] });
    me.play("I've Found Them").pick(RACER);
    expect([me.hand, me.deck, me.discard.slice(1)]).toEqual([[RACER], [THUG], ['Vanquish', WAMPA]]);
  });

  test.each([
    [3, false],
    [2, true],
  ])('Millennium Falcon, with %i damage against 2, is exhausted: %s', (damage, exhausted) => {
    const { me } = solo(
      { hand: ['Millennium Falcon, Bucket of Bolts'], base: { damage } },
      { base: { damage: 2 } },
    );
    me.play('Millennium Falcon');
    expect(me.unit('Millennium Falcon').exhausted).toBe(exhausted);
  });

  test('Leia Organa heals two different units', () => {
    const { me, foe } = solo({ ground: [hurt('Leia Organa, Get to Your Transports!', 2), hurt(GUARD, 2)] });
    me.attack('Leia Organa', foe.base).pick(GUARD, 'Leia Organa');
    expect(damageOf(...me.units)).toEqual([1, 1]);
  });
});
