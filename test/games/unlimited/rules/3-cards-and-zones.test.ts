import { expect, test } from 'vitest';
import { takeControl } from '../../../../src/games/unlimited/rules/in-play.ts';
import { capture, removeAll } from '../../../../src/games/unlimited/rules/leave-play.ts';
import { askAgain } from '../../../../src/games/unlimited/rules/save.ts';
import { cardAt, type Card, type State } from '../../../../src/games/unlimited/rules/state.ts';
import { inBothEditions } from './both-editions.ts';

inBothEditions('3.2–3.3 Bases and events', (board) => {
  test('3.2.3, 4.2.3, 4.3.3, 4.4.3 units of both arenas attack the base from where they stand', () => {
    const { me, foe } = board({ solo: true, me: { ground: ['Wampa'], space: ['Alliance X-Wing'] } });
    me.attack('Wampa', foe.base).attack('Alliance X-Wing', foe.base);
    expect([foe.base.damage, me.ground, me.space]).toEqual([6, ['Wampa'], ['Alliance X-Wing']]);
  });

  test('3.3.2, 3.3.3, 6.2.5c, 7.4.1, 7.4.2 an event is paid for and discarded before it resolves', () => {
    const { me } = board({ me: { hand: ['Repair'] } });
    me.play('Repair');
    expect([me.asked, me.exhaustedResources, me.discard]).toEqual(['cards', 1, ['Repair']]);
    me.pick(me.base);
  });

  test('3.3.4, 7.4.3 an event can reach itself in the discard pile', () => {
    const { me } = board({ me: { hand: ['Restock'] } });
    me.play('Restock').pick('Restock');
    expect([me.discard, me.deck.at(-1)]).toEqual([[], 'Restock']);
  });

  test('3.3.5, 6.2.0c, 6.2.2c, 7.4.4 an event may be played to no effect', () => {
    const { me, foe } = board({ me: { hand: ['Vanquish'] } });
    me.play('Vanquish');
    expect([me.exhaustedResources, me.discard, foe.asked]).toEqual([5, ['Vanquish'], 'action']);
  });

  test('3.3.6, 7.6.8 the event finishes before what playing it triggered', () => {
    const { me } = board({
      me: { hand: ['Vanquish'], ground: ['Bossk'] },
      foe: { ground: ['Wampa', 'AT-ST'] },
    });
    me.play('Vanquish').pick('Wampa');
    expect(me).toBeOffered(['Bossk', 'AT-ST', 'decline']);
    me.decline();
  });
});

inBothEditions('3.4 Leaders', (board) => {
  const LUKE = 'Luke Skywalker, Faithful Friend';

  test('2.6.1, 3.4.4 deploying needs enough resources, ready or not, and spends none', () => {
    expect(board({ me: { resources: 5 } }).me.canDeploy).toBe(false);
    const { me } = board({ me: { resources: [5, { card: 'Wampa', exhausted: true }] } });
    me.deploy();
    expect([me.ground, me.readyResources]).toEqual([['Luke Skywalker'], 5]);
  });

  test('1.5.4c, 3.4.4, 3.5.5, 4.2.2, 8.8.2 an exhausted leader deploys ready, and has not been played', () => {
    const { me } = board({ me: { leader: { card: LUKE, exhausted: true }, ground: ['Maz Kanata'] } });
    me.deploy();
    expect(me.leader).toMatchObject({ zone: 'ground', exhausted: false, stats: '4/7' });
    expect(me.unit('Maz Kanata').upgrades).toEqual([]);
  });

  test('3.4.3, 8.13.2 only the side that is up has abilities', () => {
    const { me, foe } = board({ solo: true, me: { ground: ['Wampa'] } });
    expect(me.usable).toEqual(['Luke Skywalker']);
    me.deploy();
    expect(me.usable).toEqual([]);
    me.attack(me.leader, foe.base).pick('Wampa');
    expect(me.unit('Wampa').upgrades).toEqual(['Shield']);
  });

  test('1.12.3, 3.4.5 a defeated leader returns exhausted, with its action but no second deployment', () => {
    const { game, me, foe } = board({ foe: { hand: ["Rival's Fall"] } });
    me.deploy();
    foe.play("Rival's Fall").pick(me.leader);
    expect(me.leader).toMatchObject({ zone: 'leader', exhausted: true, epicUsed: true });
    game.nextRound();
    expect([me.discard, me.usable, me.canDeploy]).toEqual([[], ['Luke Skywalker'], false]);
  });

  test('3.4.6 a position cannot hold a leader that has changed sides', () => {
    expect(() => board({ me: { ground: [{ card: LUKE, owner: 'foe' }] } })).toThrow(/luke.*only its owner/);
  });

  // Every card that could do these things spares leaders, so the rules are called directly.
  test.each<[string, (state: State, leader: Card, enemy: Card) => void]>([
    ['return to a hand', (state, leader, enemy) => removeAll(state, [leader], 'returned', enemy.controller)],
    ['be captured', (state, leader, enemy) => capture(state, [[enemy, leader]], enemy.controller)],
    ['change sides', (state, leader, enemy) => takeControl(state, leader, enemy.controller)],
  ])('3.4.6 a leader that would %s is defeated instead', (_, befall) => {
    const { game, me, foe } = board({
      me: { ground: [LUKE] },
      foe: { ground: ['Iden Versio'], base: { damage: 5 } },
    });
    befall(game.state, cardAt(game.state, me.leader.handle), cardAt(game.state, foe.leader.handle));
    askAgain(game.state);
    expect(me.leader).toMatchObject({ zone: 'leader', controller: 'me', exhausted: true });
    expect(foe.base.damage).toBe(4);
  });
});

inBothEditions('3.5–3.7 Units, upgrades and tokens', (board) => {
  test('2.5.1, 3.5.2, 4.3.1, 4.3.2 example, 6.2.5a Death Star Stormtrooper goes to the ground', () => {
    const { me } = board({ me: { hand: ['Death Star Stormtrooper'] } });
    me.play('Death Star Stormtrooper');
    expect([me.ground, me.space]).toEqual([['Death Star Stormtrooper'], []]);
  });

  test('4.4.1, 4.4.2 example: Green Squadron A-Wing goes to space', () => {
    const { me } = board({ me: { hand: ['Green Squadron A-Wing'] } });
    me.play('Green Squadron A-Wing');
    expect([me.ground, me.space]).toEqual([[], ['Green Squadron A-Wing']]);
  });

  test('2.9.1, 2.11.1, 3.6.2, 3.6.5, 6.2.5b an upgrade goes on any unit, friend or enemy', () => {
    const { me, foe } = board({
      me: { hand: ['Resilient'], ground: ['Wampa'] },
      foe: { space: ['TIE/ln Fighter'] },
    });
    me.play('Resilient');
    expect(me).toBeOffered(['Wampa', 'TIE/ln Fighter']);
    me.pick('TIE/ln Fighter');
    expect(foe.unit('TIE/ln Fighter').stats).toBe('2/4');
  });

  test('3.6.3, 6.2.2b with no unit in play, no upgrade can be played', () => {
    expect(board({ me: { hand: ['Resilient'] } }).me.playable).toEqual([]);
  });

  test('3.6.3a an upgrade stays on a unit that it could no longer be played on', () => {
    const { me, foe } = board({
      me: { hand: ['Change of Heart'] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Legal Authority'] }] },
    });
    const wampa = foe.unit('Wampa');
    me.play('Change of Heart').pick(wampa);
    expect(wampa).toMatchObject({ controller: 'me', upgrades: ['Legal Authority'] });
  });

  test('3.6.4, 3.7.4, 8.16.6c, 8.16.7d any number of upgrades add up', () => {
    const upgrades = [...Array<string>(12).fill('Experience'), 'Resilient'];
    const { me } = board({ me: { hand: ['Entrenched'], ground: [{ card: 'Wampa', upgrades }] } });
    me.play('Entrenched', 'Wampa');
    expect(me.unit('Wampa').stats).toBe('19/23');
  });

  test('3.6.7 example, 3.7.5 two Experience tokens make a 1/3 into a 3/5', () => {
    const { me } = board({ me: { hand: ['Wing Leader'], ground: ['Mon Mothma'] } });
    me.play('Wing Leader').pick('Mon Mothma');
    expect(me.unit('Mon Mothma')).toMatchObject({ stats: '3/5', upgrades: ['Experience', 'Experience'] });
  });

  test('3.6.6, 3.6.8 example, 7.1.1, 7.5.3 the Sentinel from Protector goes with Protector', () => {
    const { me, foe } = board({
      me: { hand: ['Confiscate'] },
      foe: { ground: [{ card: 'Swoop Racer', upgrades: ['Protector'] }] },
    });
    expect(foe.unit('Swoop Racer').keywords).toEqual(['sentinel']);
    me.play('Confiscate').pick('Protector');
    expect(foe.unit('Swoop Racer')).toMatchObject({ keywords: [], stats: '4/3' });
  });

  test('3.6.8 example: SpecForce Soldier takes away the Sentinel from Protector', () => {
    const { me, foe } = board({
      me: { hand: ['SpecForce Soldier'] },
      foe: { ground: [{ card: 'Swoop Racer', upgrades: ['Protector'] }] },
    });
    me.play('SpecForce Soldier').pick('Swoop Racer');
    expect(foe.unit('Swoop Racer')).toMatchObject({ keywords: [], stats: '5/4' });
  });

  test('3.6.9 two copies of an upgrade grant its ability twice', () => {
    const { me, foe } = board({
      me: { ground: [{ card: 'Swoop Racer', upgrades: ['Ruthlessness', 'Ruthlessness'] }] },
      foe: { ground: ['Moisture Farmer'] },
    });
    me.attack('Swoop Racer', 'Moisture Farmer');
    expect(foe.base.damage).toBe(4);
  });

  test('3.6.10 example: Entrenched still binds a unit that Force Lightning has blanked', () => {
    const { me, foe } = board({
      me: { hand: ['Force Lightning'], ground: ['Swoop Racer'] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Entrenched'] }] },
    });
    me.play('Force Lightning').pick('Wampa');
    expect(foe.unit('Wampa').keywords).toEqual([]);
    foe.attack('Wampa');
    expect(foe).toBeOffered(['Swoop Racer']);
    foe.pick('Swoop Racer');
  });

  test('3.6.13, 3.7.1 a token is enough to make a unit upgraded', () => {
    const { me } = board({ me: { hand: ['Moment of Peace'], ground: ['Follower of The Way'] } });
    me.play('Moment of Peace').pick('Follower of The Way');
    expect(me.unit('Follower of The Way').stats).toBe('2/4');
  });

  test('3.6.14 a moved upgrade never leaves play', () => {
    const { me } = board({
      me: { hand: ["Survivors' Gauntlet"], ground: [{ card: 'Wampa', upgrades: ['Resilient'] }, 'Dengar'] },
    });
    me.play("Survivors' Gauntlet").pick('Resilient', 'Dengar');
    expect([me.unit('Wampa').stats, me.unit('Dengar').stats, me.discard]).toEqual(['4/5', '2/5', []]);
  });

  test('3.7.2 giving a token is not playing an upgrade', () => {
    const { me, foe } = board({ me: { hand: ['Moment of Peace'], ground: ['Dengar'] } });
    me.play('Moment of Peace').pick('Dengar');
    expect([me.unit('Dengar').upgrades, foe.asked]).toEqual([['Shield'], 'action']);
  });

  test('3.7.3, 4.1.2, 4.11.1, 4.11.2 a token sent to a hand is set aside', () => {
    const { me, foe } = board({
      me: { hand: ['Bamboozle'] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Shield', 'Resilient'] }] },
    });
    me.play('Bamboozle').pick('Wampa');
    expect([foe.unit('Wampa').upgrades, foe.hand, foe.discard]).toEqual([[], ['Resilient'], []]);
  });

  test('3.7.6, 3.7.6a, 7.7.5b example, 7.7.5c one Shield goes in place of one instance of damage, however large', () => {
    const { me, foe } = board({
      me: { hand: ['Open Fire'] },
      foe: { ground: [{ card: 'Death Star Stormtrooper', upgrades: ['Shield', 'Shield'] }] },
    });
    me.play('Open Fire').pick('Death Star Stormtrooper');
    expect(foe.unit('Death Star Stormtrooper')).toMatchObject({
      damage: 0,
      upgrades: ['Shield'],
      stats: '3/1',
    });
  });

  test('3.7.6 a blow of no damage leaves a Shield in place', () => {
    const { me } = board({
      me: { ground: [{ card: 'Swoop Racer', upgrades: ['Shield'] }] },
      foe: { ground: ['Grogu'] },
    });
    me.attack('Swoop Racer', 'Grogu');
    expect(me.unit('Swoop Racer').upgrades).toEqual(['Shield']);
  });
});

inBothEditions('4 Zones', (board) => {
  test.each([
    ['4.3.4', 'Wampa', 'AT-ST'],
    ['4.4.4', 'Alliance X-Wing', 'TIE/ln Fighter'],
  ])('%s, 6.3.1 %s attacks within its arena', (_, attacker, defender) => {
    const { me, foe } = board({
      me: { ground: ['Wampa'], space: ['Alliance X-Wing'] },
      foe: { ground: ['AT-ST'], space: ['TIE/ln Fighter'] },
    });
    me.attack(attacker);
    expect(me).toBeOffered([defender, foe.base]);
    me.pick(foe.base);
  });

  test('4.3.4, 4.4.4 abilities reach across arenas', () => {
    const { me, foe } = board({
      me: { hand: ['Strike True'], ground: ['Wampa'] },
      foe: { space: ['TIE/ln Fighter'] },
    });
    me.play('Strike True').pick('Wampa', 'TIE/ln Fighter');
    expect(foe.space).toEqual([]);
  });

  test('4.7.1, 4.10.3 neither hand nor arena has a limit', () => {
    const many = Array<string>(30).fill('Warzone Lieutenant');
    const { game, me } = board({ me: { hand: many, ground: many } });
    me.play('Warzone Lieutenant');
    game.nextRound();
    expect([me.hand.length, me.ground.length]).toEqual([31, 31]);
  });

  test('4.8.4, 6.2.0b a card played from the discard pile is still paid for, penalty and all', () => {
    const { me } = board({ me: { hand: ["Palpatine's Return"], discard: ['Desperado Freighter'] } });
    me.play("Palpatine's Return");
    expect(me.costOf('Desperado Freighter')).toBe(5 + 2 - 6);
    me.play('Desperado Freighter');
    expect(me.exhaustedResources).toBe(10 + 1);
  });

  test('4.9.1, 4.9.2, 7.6.3 cards in hand, deck and discard pile do nothing', () => {
    const idle = ['General Dodonna', 'Maz Kanata', 'Krayt Dragon'];
    const { me, foe } = board({
      me: { hand: ['Battlefield Marine', ...idle], deck: idle, discard: idle },
      foe: { discard: idle },
    });
    me.play('Battlefield Marine');
    expect([me.unit('Battlefield Marine').stats, foe.asked]).toEqual(['3/3', 'action']);
  });

  test('4.9.2 example, 8.5.1, 8.5.2, 8.25.1 Waylay reaches only units in play; The Emperor’s Legion names the discard pile', () => {
    const { me } = board({
      solo: true,
      me: { hand: ['Waylay', "The Emperor's Legion"], ground: ['Swoop Racer'], discard: ['Wampa'] },
      foe: { ground: ['AT-ST'] },
    });
    me.attack('Swoop Racer', 'AT-ST').play('Waylay');
    expect(me).toBeOffered(['AT-ST']);
    me.pick('AT-ST').play("The Emperor's Legion");
    expect(me.hand).toEqual(['Swoop Racer']);
  });
});
