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
  duel,
  foeFirst,
  hurt,
  solo,
  tired,
  wearing,
} from '../cards/extras.ts';

const GALEN = "Galen Erso, You'll Never Win";
const PADME = 'Padmé Amidala, What Do You Have to Hide?';

describe('Plot', () => {
  /** Cost 2, Vigilance, +0/+3. */
  const ARMOR = 'Armor of Fortune';
  /** Cost 6, Heroism. When Played, gives a unit Sentinel. */
  const TANK = 'Remote Escort Tank';
  const LUKE = 'Luke Skywalker';

  test('v8 7.5.19: deploying lets a resource be played at its normal cost, and the top card replaces it, exhausted', () => {
    const { me } = solo({ resources: [ARMOR, 5], deck: [WAMPA, 2] });
    expect(me.playable).toEqual([]);
    me.deploy();
    expect(me).toBeOffered([ARMOR, 'decline']);
    me.pick(ARMOR).done().play(ARMOR, LUKE);
    expect(me.leader.upgrades).toEqual([ARMOR]);
    expect(me.resources).toHaveLength(6);
    expect(me.card(WAMPA)).toMatchObject({ zone: 'resources', exhausted: true });
    expect(me.readyResources).toBe(4);
  });

  test('the choice of resources shows what each will cost, with its aspect penalty', () => {
    const { me } = solo({ leader: 'Darth Vader, Dark Lord of the Sith', resources: [TANK, 9] });
    me.deploy();
    expect(me.offers.flatMap(({ cost }) => cost ?? [])).toEqual([8]);
    me.done();
  });

  test('v8 7.5.19: a replacement that has Plot misses this deploy', () => {
    const { me } = solo({ resources: [ARMOR, 12], deck: [TANK] });
    me.deploy().pick(ARMOR).done().play(ARMOR, LUKE);
    expect(me.asked).toBe('action');
    expect(me.resources).toContain(TANK);
  });

  test('v8 7.5.19: the cards are played in any order, each with its triggers before the next', () => {
    const { me } = solo({ resources: [ARMOR, TANK, 10] });
    me.deploy().pick(ARMOR, TANK).done().resolve(TANK).play(TANK);
    expect(me).toBeOffered([LUKE, TANK]);
    me.pick(TANK).play(ARMOR, TANK);
    expect(me.unit(TANK)).toMatchObject({ stats: '5/8', keywords: ['plot', 'sentinel'] });
  });

  test.each([
    ['Chancellor Palpatine', 0],
    [ARMOR, 2],
  ])('v8 7.6.9: it shares a window with When Deployed, so with %s first the card costs %i', (first, cost) => {
    const { me } = solo({ leader: 'Chancellor Palpatine, How Liberty Dies', resources: [ARMOR, 6] });
    me.deploy().pick(ARMOR).done().resolve(first);
    expect(me.costOf(ARMOR)).toBe(cost);
    me.play(ARMOR, me.leader);
  });

  test('v8 7.6.3a: the opponent sees the cards that are shown, and only those', () => {
    const { game, me } = solo({ resources: [ARMOR, TANK, 10] });
    me.deploy().pick(ARMOR).done().decline();
    expect(game.events('revealed').flatMap(({ cards }) => cards.map(({ card }) => card))).toEqual([
      'armor-of-fortune',
    ]);
    expect(me.readyResources).toBe(12);
  });

  test('v8 7.5.19: the card helps to pay for itself, and with an empty deck is not replaced', () => {
    const { me } = solo({ resources: [TANK, 5], deck: 0 });
    me.deploy().pick(TANK).done().play(TANK).pick(TANK);
    expect([me.resources.length, me.readyResources, me.base.damage]).toEqual([5, 0, 0]);
  });

  test('v8 7.5.19: a card that cannot be paid for stays, and nothing is added', () => {
    const { me } = solo({ resources: [TANK, tired(THUG), 4] });
    me.deploy().pick(TANK).done();
    expect([me.asked, me.resources.length, me.deck.length]).toEqual(['action', 6, 10]);
    expect(me.card(TANK).zone).toBe('resources');
  });

  test('v8 7.5.19: a card that is forbidden stays', () => {
    const { me, foe } = foeFirst({ resources: [ARMOR, 5] }, { hand: ['Transmission Jamming'] });
    foe.play('Transmission Jamming').option(ARMOR);
    me.deploy().pick(ARMOR).done();
    expect([me.card(ARMOR).zone, foe.asked]).toEqual(['resources', 'action']);
  });

  test('v8 3.4.4a: deploying as a Pilot counts', () => {
    const { me } = solo({ leader: 'Luke Skywalker, Hero of Yavin', resources: [ARMOR, 9], space: [XWING] });
    me.deployAsPilot().pick(XWING).pick(ARMOR).done().play(ARMOR, XWING);
    expect(me.unit(XWING).upgrades).toEqual([LUKE, ARMOR]);
  });

  test('an opponent’s deploy does nothing for it', () => {
    const { me, foe } = foeFirst({ resources: [ARMOR, 5] }, {});
    foe.deploy();
    expect([me.asked, me.playable]).toEqual(['action', []]);
  });

  test('a player with Plot in their deck is asked even with none among their resources', () => {
    const { me } = solo({ resources: 6, deck: [ARMOR] });
    me.deploy();
    expect(me).toBeOffered(['decline']);
    me.done();
  });
});

describe('Disclose', () => {
  /** Asks for Aggression twice, to deal 5 damage. */
  const TREASON = 'Charged with Treason';

  test('v8 8.38: a repeated icon must be shown twice, and the cards stay in hand', () => {
    const { me, foe } = solo({ hand: [TREASON, WAMPA, TROOPER, MARINE] }, { ground: [GUARD] });
    me.play(TREASON);
    expect(me).toBeOffered([WAMPA, TROOPER, 'decline']);
    me.pick(WAMPA, TROOPER, GUARD);
    expect(foe.unit(GUARD).damage).toBe(5);
    expect(me.hand.toSorted()).toEqual([MARINE, TROOPER, WAMPA]);
  });

  test('v8 8.38: one card may supply several icons', () => {
    const { me, foe } = solo({ hand: [TREASON, 'Aggression'] }, { ground: [GUARD] });
    me.play(TREASON).pick('Aggression', GUARD);
    expect(foe.unit(GUARD).damage).toBe(5);
  });

  test('v8 8.38: a player who cannot meet it is asked all the same, and reveals nothing', () => {
    const { game, me } = solo({ leader: PADME, hand: [TREASON, WAMPA] }, { ground: [GUARD] });
    me.play(TREASON);
    expect(me).toBeOffered(['decline']);
    me.decline();
    expect([game.events('revealed'), me.asked]).toEqual([[], 'action']);
  });

  test('v8 1.17.4: a player may stop short, and then has revealed nothing', () => {
    const { game, me, foe } = solo({ leader: PADME, hand: [TREASON, WAMPA, TROOPER] }, { ground: [GUARD] });
    me.play(TREASON).pick(WAMPA).decline();
    expect([game.events('revealed'), foe.unit(GUARD).damage, me.asked]).toEqual([[], 0, 'action']);
  });

  test('v8 8.38: disclosing is revealing, for triggers', () => {
    const { me, foe } = solo({ leader: PADME, hand: [TREASON, WAMPA, TROOPER] }, { ground: [GUARD] });
    me.play(TREASON).pick(WAMPA, TROOPER, GUARD).accept().pick(GUARD);
    expect([foe.unit(GUARD).damage, me.leader.exhausted]).toEqual([6, true]);
  });

  test('v8 8.38: a card may punish not disclosing', () => {
    const { me, foe } = solo({ ground: ['Warrior of Clan Ordo'] });
    me.attack('Warrior of Clan Ordo', foe.base);
    expect([me.base.damage, foe.base.damage]).toEqual([2, 3]);
  });
});

describe('Credits', () => {
  test('v8 4.5.4: a Credit is no resource, so it does not help a leader to deploy', () => {
    const { me } = solo({ resources: 5, credits: 3 });
    expect(me.canDeploy).toBe(false);
  });

  test('v8 3.7.13: Credits have no cap, and last across rounds', () => {
    const { game, me } = solo({ hand: ['Windfall'], credits: 20 });
    me.play('Windfall').option(0);
    game.nextRound();
    expect(me.credits).toBe(23);
  });

  test('v8 3.7.13: each Credit that is defeated pays 1, and the player says how many', () => {
    const { me } = solo({ hand: [GUARD], resources: 3, credits: 6 });
    me.play(GUARD);
    expect(me).toBeOffered(['1', '2', '3', '4']);
    me.option(3);
    expect([me.credits, me.readyResources]).toEqual([3, 2]);
  });

  test('v8 3.7.13: they pay for an action', () => {
    const { me } = solo({
      leader: 'Governor Pryce, Tyrant of Lothal',
      resources: 0,
      credits: 1,
      ground: [tired('Spy')],
    });
    me.use(me.leader).pick('Spy');
    expect([me.credits, me.unit('Spy').exhausted]).toEqual([0, false]);
  });

  test('v8 3.7.13: they pay what an enemy’s effect asks for', () => {
    const { me, foe } = solo({ ground: ['Cikatro Vizago'] }, { resources: 0, credits: 1 });
    me.attack('Cikatro Vizago', foe.base);
    foe.accept();
    expect([foe.credits, me.hand]).toEqual([0, []]);
  });

  test('v8 3.7.13: they apply after halving', () => {
    const { me } = solo({ hand: [GUARD], space: ['The Starhawk'], resources: 0, credits: 3 });
    me.play(GUARD);
    expect([me.credits, me.ground]).toEqual([1, [GUARD]]);
  });

  test('v8 3.7.13: they are not resources paid', () => {
    const { me } = solo({ hand: ['Weequay Pirate', 'Emergency Powers'], resources: 4, credits: 9 });
    me.play('Weequay Pirate').option(4);
    expect(me.unit('Weequay Pirate').upgrades).toEqual(['Experience']);
    me.play('Emergency Powers').option(1).pick('Weequay Pirate');
    expect(me).toBeOffered(['0', '1', '2']);
    me.option(2);
    expect([me.unit('Weequay Pirate').stats, me.credits]).toEqual(['5/6', 4]);
  });

  test('v8 3.7.13: a Credit that has lost its ability cannot pay', () => {
    const { me } = solo(
      { hand: [THUG], resources: 1, credits: 1, ground: [WALKER] },
      { ground: ['Conveyex Security Captain'] },
    );
    expect(me.playable).toEqual([]);
    me.attack(WALKER, 'Conveyex Security Captain');
    expect(me.playable).toEqual([THUG]);
  });

  test('v8 3.7.13: a stolen Credit pays for its new controller', () => {
    const { me, foe } = solo({ hand: [THUG], resources: 1, ground: ['Lieutenant Gorn'] }, { credits: 1 });
    me.attack('Lieutenant Gorn', foe.base).pick('Credit').play(THUG);
    expect([me.credits, foe.credits, me.ground]).toEqual([0, 0, ['Lieutenant Gorn', THUG]]);
  });
});

describe('a base that captures', () => {
  test('v8 8.33: Arrest holds a unit until the regroup phase starts, and it returns to its owner as a new copy', () => {
    const { game, me, foe } = solo({ hand: ['Arrest'] }, { ground: [{ ...hurt(GUARD, 3), owner: 'me' }] });
    me.play('Arrest').pick(GUARD);
    expect([foe.ground, me.card(GUARD).zone]).toEqual([[], 'captured']);
    game.endPhase();
    expect(me.unit(GUARD)).toMatchObject({ damage: 0, exhausted: true });
  });

  test('v8 8.33: any rescue frees its captive, which the delayed effect then leaves alone', () => {
    const { game, me, foe } = duel(
      { hand: ['Arrest', 'Take Captive'], ground: [MARINE] },
      { hand: ['L3-37'], ground: [GUARD] },
    );
    me.play('Arrest').pick(GUARD);
    foe.play('L3-37').pick(GUARD);
    me.play('Take Captive').pick(MARINE, GUARD);
    game.nextRound();
    expect(me.unit(MARINE).captured).toEqual([GUARD]);
  });

  test('v8 8.33.5: a token never comes back', () => {
    const { game, me, foe } = solo({ hand: ['Arrest'] }, { ground: ['Spy'] });
    me.play('Arrest').pick('Spy');
    game.nextRound();
    expect(foe.ground).toEqual([]);
  });
});

describe('the extra regroup phase', () => {
  const MAX = 'Max Rebo, Encore!';

  test('Max Rebo adds a whole one: each player draws and may resource, and its triggers go off again', () => {
    const { game, me, foe } = solo({ ground: [MAX, 'The Max Rebo Band'] });
    game.endPhase();
    for (const player of [foe, me, foe, me]) player.pick(THUG);
    expect([me.hand.length, foe.hand.length, me.readyResources, me.credits]).toEqual([2, 2, 22, 2]);
    expect(foe.asked).toBe('action');
  });

  test('each copy adds one', () => {
    const { game, me } = solo({ ground: [MAX] }, { ground: [MAX] });
    game.nextRound();
    expect(me.hand).toHaveLength(6);
  });

  test('a copy that is gone before the first one ends adds none', () => {
    const { game, me } = solo({ hand: ['Sneak Attack', MAX] });
    me.play('Sneak Attack').play(MAX);
    game.nextRound();
    expect(me.hand).toHaveLength(2);
  });

  test.each([
    [[], true],
    [[MAX], false],
  ])(
    'an effect on the next regroup phase applies once: with %j, Dryden Vos is still exhausted: %s',
    (more, exhausted) => {
      const dryden = 'Dryden Vos, I Get All Worked Up';
      const { game, me, foe } = solo({ ground: [dryden, ...more] });
      me.attack(dryden, foe.base).accept();
      game.nextRound();
      expect([foe.base.damage, me.unit(dryden).exhausted]).toEqual([4, exhausted]);
    },
  );

  test('"this round" lasts through all of them', () => {
    const { game, me } = solo({ hand: ['No Good to Me Dead'], ground: [MAX, MARINE] });
    me.play('No Good to Me Dead').pick(MARINE);
    game.nextRound();
    expect(me.unit(MARINE).exhausted).toBe(true);
  });
});

describe('winning by card text', () => {
  const VICTORY = 'Confidence in Victory';

  test('v8 7.7.4b: Confidence in Victory wins as the regroup phase starts, before a deadly draw', () => {
    const { game, me } = solo(
      { hand: [VICTORY], space: [TIE], deck: 0, base: { damage: 29 } },
      { ground: [GUARD] },
    );
    me.play(VICTORY).option('space');
    expect(game.winners).toBeNull();
    game.endPhase();
    expect(game.winners).toEqual(['me']);
  });

  test.each([
    ['nobody', [], []],
    ['the opponent too', [TIE], [TIE]],
  ])('it does nothing if %s has units there', (_, mine, theirs) => {
    const { game, me } = solo({ hand: [VICTORY], space: mine }, { space: theirs });
    me.play(VICTORY).option('space');
    game.nextRound();
    expect(game.winners).toBeNull();
  });

  test('it can only be a player’s own first action, which may follow the opponent’s', () => {
    const { me, foe } = foeFirst({ hand: [VICTORY], ground: [MARINE] }, { ground: [THUG] });
    foe.attack(THUG, me.base);
    expect(me.playable).toEqual([VICTORY]);
    me.attack(MARINE, foe.base);
    foe.pass();
    expect(me.playable).toEqual([]);
  });

  test('it cannot be played through another ability, even in the first action', () => {
    const { me } = solo({ base: 'Canto Bight', hand: [VICTORY, THUG] });
    me.use(me.base);
    expect(me).toBeOffered([THUG, 'decline']);
    me.decline();
  });

  test.each(['me', 'foe'] as const)(
    'v8 7.7.4e: if both players have one, the initiative says who goes first: %s',
    (first) => {
      const { game, me, foe } = duel({ hand: [VICTORY], space: [TIE] }, { hand: [VICTORY], ground: [THUG] });
      me.play(VICTORY).option('space');
      foe.play(VICTORY).option('ground');
      game.endPhase();
      me.option(first);
      expect(game.winners).toEqual([first]);
    },
  );
});

describe('playing an opponent’s card', () => {
  const OBI_WAN = "Obi-Wan Kenobi, Finding What Doesn't Exist";
  const TEAR = 'Tear This Ship Apart';

  test('v8 1.5.2: you control it, and it goes to its owner’s discard pile as a card that you may not play again', () => {
    const { me, foe } = solo({ ground: [OBI_WAN], hand: ['Vanquish'] }, { deck: [WAMPA, 5] });
    me.attack(OBI_WAN, foe.base);
    expect(me.costOf(WAMPA)).toBe(4);
    me.play(WAMPA);
    expect(me.unit(WAMPA).owner).toBe('foe');
    me.play('Vanquish').pick(WAMPA);
    expect([foe.discard, me.playable]).toEqual([[WAMPA], []]);
  });

  test('the permission ends with the phase', () => {
    const { game, me, foe } = duel({ ground: [OBI_WAN] }, { deck: [WAMPA, 5] });
    me.attack(OBI_WAN, foe.base);
    game.nextRound();
    expect(me.playable).not.toContain(WAMPA);
  });

  test('v8 3.3.2: in an event that Tear This Ship Apart plays, "you" is whoever played it', () => {
    const { me, foe } = solo({ hand: [TEAR] }, { resources: ['Windfall', 2], deck: [RACER] });
    me.play(TEAR).play('Windfall');
    expect([me.credits, foe.credits, foe.discard]).toEqual([3, 0, ['Windfall']]);
    expect(foe.card(RACER)).toMatchObject({ zone: 'resources', exhausted: true });
  });

  test('Tear This Ship Apart replaces nothing if no card is played', () => {
    const { me, foe } = solo({ hand: [TEAR] }, { resources: [WAMPA] });
    me.play(TEAR).decline();
    expect(foe.resources).toEqual([WAMPA]);
  });

  test('v8 1.5.2: it returns to its owner’s hand', () => {
    const { me, foe } = solo({ hand: [TEAR, 'Waylay'] }, { resources: [WAMPA] });
    me.play(TEAR).play(WAMPA).play('Waylay').pick(WAMPA);
    expect([me.hand, foe.hand]).toEqual([[], [WAMPA]]);
  });
});

describe('losing abilities in every zone', () => {
  function naming(name: string, theirs: Parameters<typeof duel>[1], mine: Parameters<typeof duel>[0] = {}) {
    const game = duel({ ...mine, hand: [GALEN] }, theirs);
    game.me.play(GALEN).option(name);
    return game;
  }

  test('v8 8.14: Galen Erso goes by owner, not controller, and ends as he leaves play', () => {
    const { me, foe } = naming(
      WAMPA,
      { hand: ['Vanquish'], ground: [{ card: WAMPA, owner: 'me' }] },
      { ground: [{ card: WAMPA, owner: 'foe' }] },
    );
    expect([me.unit(WAMPA).keywords, foe.unit(WAMPA).keywords]).toEqual([[], ['overwhelm']]);
    foe.play('Vanquish').pick(GALEN);
    expect(me.unit(WAMPA).keywords).toEqual(['overwhelm']);
  });

  test('an event is paid for and does nothing', () => {
    const { foe } = naming('Windfall', { hand: ['Windfall'] });
    foe.play('Windfall');
    expect([foe.credits, foe.readyResources, foe.discard]).toEqual([0, 13, ['Windfall']]);
  });

  test('a resource loses Smuggle', () => {
    expect(
      naming('Collections Starhopper', { resources: ['Collections Starhopper', 10] }).foe.playable,
    ).toEqual([]);
  });

  test('a resource loses Plot', () => {
    const { foe } = naming('Armor of Fortune', { resources: ['Armor of Fortune', 10] });
    foe.deploy();
    expect(foe).toBeOffered(['decline']);
    foe.done();
  });

  test('a card in hand loses Piloting', () => {
    const { foe } = naming('Clone Pilot', { hand: ['Clone Pilot'], space: [TIE] });
    expect(foe.playable).toEqual(['Clone Pilot']);
    expect(() => foe.pilot('Clone Pilot')).toThrow('cannot');
  });

  test('a base loses its Epic Action, but a leader is spared', () => {
    expect(naming('Canto Bight', { base: 'Canto Bight' }).foe.usable).toEqual(['Darth Vader']);
    expect(naming('Darth Vader', {}).foe.usable).toEqual(['Darth Vader']);
  });

  test('a Shield stops nothing', () => {
    const { me, foe } = naming('Shield', { ground: [wearing(GUARD, 'Shield')] }, { ground: [MARINE] });
    foe.pass();
    me.attack(MARINE, GUARD);
    expect(foe.unit(GUARD)).toMatchObject({ damage: 3, upgrades: ['Shield'] });
  });

  test('a Credit pays nothing', () => {
    expect(naming('Credit', { hand: [THUG], resources: 0, credits: 2 }).foe.playable).toEqual([]);
  });

  test('an upgrade keeps its numbers', () => {
    const { foe } = naming('Protector', { ground: [wearing(MARINE, 'Protector')] });
    expect(foe.unit(MARINE)).toMatchObject({ stats: '4/4', keywords: [] });
  });

  test('v8 8.14.2: a named unit gains nothing', () => {
    const { foe } = naming(MARINE, { ground: [wearing(MARINE, 'Protector')] });
    expect(foe.unit(MARINE).keywords).toEqual([]);
  });
});

test('v8 7.3.3a: abilities that hold only because of each other are all off', () => {
  const { me } = solo({ hand: ['Clone', 'Waylay'], ground: ['Oppo Rancisis', WAMPA] });
  me.play('Clone').pick('Oppo Rancisis');
  expect(me.units.map((unit) => unit.keywords)).toEqual([['overwhelm'], ['overwhelm'], ['overwhelm']]);
  me.play('Waylay').pick(WAMPA);
  expect(me.units.map((unit) => unit.keywords)).toEqual([[], []]);
});
