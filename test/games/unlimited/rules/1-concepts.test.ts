import { expect, test } from 'vitest';
import { FILLER } from '../board.ts';
import { inBothEditions } from './both-editions.ts';

inBothEditions('1.3 Golden rules', (board) => {
  test('1.3.1 a card’s text beats the rulebook', () => {
    const { me } = board({ me: { hand: ['Millennium Falcon, Piece of Junk'] } });
    me.play('Millennium Falcon');
    expect(me.unit('Millennium Falcon').exhausted).toBe(false);
  });

  test('1.3.2, 1.6.2 the part of an ability that can happen does', () => {
    const { me } = board({ me: { hand: ['Make an Opening'], base: { damage: 5 } } });
    me.play('Make an Opening');
    expect(me.base.damage).toBe(3);
  });

  test('1.3.3, 8.4.2, 8.4.3 leave to pass a Sentinel does not lift a ban on attacking bases', () => {
    const { me } = board({
      me: { ground: [{ card: 'Rebel Pathfinder', upgrades: ['Entrenched'] }] },
      foe: { ground: ['Cell Block Guard', 'Wampa'] },
    });
    me.attack('Rebel Pathfinder');
    expect(me).toBeOffered(['Cell Block Guard', 'Wampa']);
    me.pick('Wampa');
  });
});

inBothEditions('1.4 The active player', (board) => {
  test('1.4.3, 1.4.4, 5.4.1b players take one action each in turn', () => {
    const { game, me, foe } = board({
      me: { ground: ['Wampa', 'Swoop Racer'] },
      foe: { hand: ['TIE/ln Fighter'] },
    });
    me.attack('Wampa', foe.base);
    expect([me.asked, foe.asked, game.table.active]).toEqual([null, 'action', foe.seat]);
    foe.play('TIE/ln Fighter');
    expect([me.asked, foe.asked, game.table.active]).toEqual(['action', null, me.seat]);
  });

  test('1.4.5 in the regroup phase the holder of the initiative is active', () => {
    const { game, foe } = board({ initiative: 'foe' });
    game.endPhase();
    expect([game.table.active, foe.asked]).toEqual([foe.seat, 'resource']);
  });
});

inBothEditions('1.5 Cards', (board) => {
  test('1.5.2a–c, 1.5.3 a unit is friendly to its controller, whoever owns it', () => {
    const { me, foe } = board({
      me: { ground: ['Bail Organa', { card: 'Wampa', owner: 'foe' }] },
      foe: { ground: [{ card: 'Swoop Racer', owner: 'me' }] },
    });
    expect(me.attackers).toEqual(['Bail Organa', 'Wampa']);
    me.use('Bail Organa');
    expect(me).toBeOffered(['Wampa']);
    me.pick('Wampa');
    expect(foe.attackers).toEqual(['Swoop Racer']);
  });

  test('1.5.2d, 8.28.1a a unit changes sides as it is, and its upgrades keep their controller', () => {
    const { me } = board({
      me: { hand: ['Change of Heart'] },
      foe: { ground: [{ card: 'Wampa', damage: 2, exhausted: true, upgrades: ['Academy Training'] }] },
    });
    me.play('Change of Heart').pick('Wampa');
    const wampa = me.unit('Wampa');
    expect(wampa).toMatchObject({ owner: 'foe', damage: 2, exhausted: true, stats: '6/7' });
    expect(wampa.upgrade('Academy Training').controller).toBe('foe');
  });

  test('1.5.2e, 3.6.5, 4.10.2 an upgrade on an enemy stays yours, but what it grants is theirs', () => {
    const { me, foe } = board({
      me: { hand: ['Devotion'], base: { damage: 5 } },
      foe: { ground: ['Wampa'], base: { damage: 5 } },
    });
    me.play('Devotion', 'Wampa');
    expect(foe.unit('Wampa').upgrade('Devotion').controller).toBe('me');
    foe.attack('Wampa', me.base);
    expect([me.base.damage, foe.base.damage]).toEqual([10, 3]);
  });

  test('1.5.4b, 1.5.4e, 3.5.3 a unit arrives exhausted, and so can neither attack nor exhaust for a cost', () => {
    const { me } = board({ solo: true, me: { hand: ['Bail Organa'] } });
    me.play('Bail Organa');
    expect(me.unit('Bail Organa').exhausted).toBe(true);
    expect([me.attackers, me.usable]).toEqual([[], ['Luke Skywalker']]);
  });

  test('1.5.4f a ready unit may be picked to ready, and an exhausted one to exhaust', () => {
    const { game, me } = board({
      solo: true,
      me: { hand: ['Bravado'], ground: ['Grogu', 'Wampa'] },
      foe: { ground: [{ card: 'Swoop Racer', exhausted: true }] },
    });
    me.play('Bravado');
    expect(me).toBeOffered(['Grogu', 'Wampa', 'Swoop Racer']);
    me.pick('Wampa').use('Grogu').pick('Swoop Racer');
    expect(game.events('readied')).toEqual([]);
    expect(game.events('exhausted').map(({ target }) => target.card)).not.toContain('swoop-racer');
  });

  test('1.5.4f, 8.10.1 picking an exhausted unit to exhaust does not satisfy "if you do"', () => {
    const { me, foe } = board({
      me: { space: ['Kihraxz Heavy Fighter'], ground: [{ card: 'Wampa', exhausted: true }] },
    });
    me.attack('Kihraxz Heavy Fighter', foe.base).pick('Wampa');
    expect(foe.base.damage).toBe(3);
  });

  test('1.5.5c–e, 3.5.4, 3.6.11, 3.6.12, 4.8.1 a fallen unit and its upgrades go to their owners, and tokens aside', () => {
    const upgrades = ['Resilient', { card: 'Entrenched', by: 'me' as const }, 'Experience'];
    const { me, foe } = board({ me: { hand: ['Vanquish'] }, foe: { ground: [{ card: 'Wampa', upgrades }] } });
    const token = foe.unit('Wampa').upgrade('Experience');
    me.play('Vanquish').pick('Wampa');
    expect(foe.discard.sort()).toEqual(['Resilient', 'Wampa']);
    expect(me.discard).toEqual(['Vanquish', 'Entrenched']);
    expect(token.zone).toBe('aside');
  });

  test('1.5.5f a defeated resource is discarded without its When Defeated', () => {
    const { me, foe } = board({
      me: { hand: ['Wrecker'], resources: Array<string>(8).fill('K-2SO') },
      foe: { ground: ['Wampa'] },
    });
    me.play('Wrecker').pick('K-2SO').pick('Wampa');
    expect([me.discard, me.resources.length]).toEqual([['K-2SO'], 7]);
    expect([foe.base.damage, foe.asked]).toEqual([0, 'action']);
  });

  test('1.6.3, 7.6.7, 8.17.1 without "you may", an ability happens even to its controller’s harm', () => {
    const { me } = board({ me: { hand: ['Ruthless Assassin'] } });
    me.play('Ruthless Assassin');
    expect(me).toBeOffered(['Ruthless Assassin']);
    me.pick('Ruthless Assassin');
    expect(me.unit('Ruthless Assassin').damage).toBe(2);
  });
});

inBothEditions('1.7 Resources', (board) => {
  test('1.5.4g, 1.7.2, 1.8.1, 6.2.4b only ready resources pay, and exactly as many as the cost', () => {
    const { me } = board({
      me: {
        hand: ['Consular Security Force', 'Alliance X-Wing'],
        resources: [3, { card: FILLER, exhausted: true }],
      },
    });
    expect(me.playable).toEqual(['Alliance X-Wing']);
    me.play('Alliance X-Wing');
    expect(me.readyResources).toBe(1);
  });

  test('1.7.3, 1.7.5, 4.5.2 only its controller sees a resource, but all see who owns it', () => {
    const { me, foe } = board({ me: { resources: [{ card: 'Wampa', owner: 'foe' }] } });
    expect(me.sees.seats[me.seat]?.resources[0]?.known?.card).toBe('wampa');
    expect(foe.sees.seats[me.seat]?.resources).toEqual([{ known: null, exhausted: false, owner: foe.seat }]);
  });

  test('1.7.7 a card made a resource is exhausted, and has not been played', () => {
    const { me, foe } = board({
      me: { hand: ['Open Fire'], deck: ['Reckless Gunslinger', 3], resources: 5 },
      foe: { space: [{ card: 'Outlaw Corona', damage: 1 }] },
    });
    me.play('Open Fire').pick('Outlaw Corona').accept();
    expect(me.card('Reckless Gunslinger')).toMatchObject({ zone: 'resources', exhausted: true });
    expect(foe.base.damage).toBe(0);
  });

  test('1.7.8, 8.30.5 a resource is blank: no ability, and no clash with a unique twin', () => {
    const { me } = board({
      me: { hand: ['General Dodonna'], ground: ['Battlefield Marine'], resources: ['General Dodonna', 3] },
    });
    expect(me.unit('Battlefield Marine').stats).toBe('3/3');
    me.play('General Dodonna');
    expect([me.unit('Battlefield Marine').stats, me.discard]).toEqual(['4/4', []]);
  });
});

inBothEditions('1.8 Cost', (board) => {
  test('1.8.2, 8.16.5a a card whose raised cost cannot be met cannot be played', () => {
    const { me } = board({
      me: { hand: ['Repair', 'Resilient'], resources: 1 },
      foe: { ground: ['Del Meeko'] },
    });
    expect(me.playable).toEqual(['Resilient']);
  });

  test('1.8.3, 6.2.3a, 8.16.2 increases count before decreases', () => {
    const { me } = board({ me: { hand: ['Sneak Attack', 'Death Star Stormtrooper'] } });
    me.play('Sneak Attack');
    expect(me.costOf('Death Star Stormtrooper')).toBe(1 + 4 - 3);
    me.play('Death Star Stormtrooper');
  });

  test('1.8.4, 6.2.3b a cost stops at 0', () => {
    const { me } = board({ me: { hand: ['Sneak Attack', 'Moisture Farmer'], resources: 4 } });
    me.play('Sneak Attack').play('Moisture Farmer');
    expect([me.ground, me.readyResources]).toEqual([['Moisture Farmer'], 0]);
  });

  test('1.8.5, 6.2.3d, 8.1.3, 8.16.5d "for free" waives penalty and surcharge, but not an additional cost', () => {
    const { me } = board({
      me: { hand: ["You're My Only Hope"], deck: ['Resupply', 3], resources: 4, base: { damage: 25 } },
      foe: { ground: ['Del Meeko', 'Saw Gerrera'] },
    });
    me.play("You're My Only Hope").play('Resupply');
    expect([me.resources.length, me.base.damage]).toEqual([5, 29]);
  });

  test('1.8.6 example, 8.16.5b Piett gives Ambush to a Relentless that was played for free', () => {
    const { me, foe } = board({
      me: { hand: ['Galactic Ambition', 'Relentless'], ground: ['Admiral Piett'] },
      foe: { space: ['TIE/ln Fighter'] },
    });
    me.play('Galactic Ambition').play('Relentless').pick('TIE/ln Fighter');
    expect([foe.space, me.base.damage]).toEqual([[], 9]);
  });

  test('1.8.7 a deployed leader has its printed cost', () => {
    const { me } = board({
      me: { hand: ['Cartel Spacer'], ground: ['Swoop Racer'] },
      foe: { ground: ['Sabine Wren, Galvanized Revolutionary', 'AT-ST'] },
    });
    me.play('Cartel Spacer');
    expect(me).toBeOffered(['Sabine Wren']);
    me.pick('Sabine Wren');
  });

  test('1.8.8 example, 6.2.3c against Saw Gerrera, Vanquish takes 5 resources and 2 damage', () => {
    const { me, foe } = board({ me: { hand: ['Vanquish'] }, foe: { ground: ['Saw Gerrera'] } });
    me.play('Vanquish').pick('Saw Gerrera');
    expect([me.exhaustedResources, me.base.damage, foe.ground]).toEqual([5, 2, []]);
  });

  test('1.8.9 example, 7.2.2 Palpatine pays all three parts of his cost before the effect', () => {
    const { me, foe } = board({
      me: { leader: 'Emperor Palpatine', ground: ['Swoop Racer'] },
      foe: { ground: ['Wampa'] },
    });
    me.use('Emperor Palpatine').pick('Swoop Racer');
    expect([me.exhaustedResources, me.leader.exhausted, me.discard]).toEqual([1, true, ['Swoop Racer']]);
    me.pick('Wampa');
    expect([foe.unit('Wampa').damage, me.hand.length, foe.asked]).toEqual([1, 1, 'action']);
  });

  test('1.8.10, 6.4.4c a cost in damage is paid though a Shield takes it', () => {
    const { me } = board({ me: { ground: ['Doctor Pershing', { card: 'Wampa', upgrades: ['Shield'] }] } });
    me.use('Doctor Pershing').pick('Wampa');
    expect(me.unit('Wampa')).toMatchObject({ damage: 0, upgrades: [] });
    expect(me.hand).toHaveLength(1);
  });
});

inBothEditions('1.9–1.11 Damage, power and HP', (board) => {
  test('1.9.1, 1.9.2, 1.9.5, 1.9.6, 1.11.1, 1.12.4 damage stays from round to round, and defeats at the unit’s HP', () => {
    const { game, me, foe } = board({
      me: { hand: ['Daring Raid', 'Daring Raid'] },
      foe: { ground: ['Homestead Militia'] },
    });
    const militia = foe.unit('Homestead Militia');
    me.play('Daring Raid').pick(militia);
    game.nextRound();
    expect(militia.damage).toBe(2);
    me.play('Daring Raid').pick(militia);
    expect(militia).toMatchObject({ zone: 'discard', damage: 0 });
  });

  test('1.9.3, 1.11.5, 3.2.4 healing stops at no damage, and only what was removed counts', () => {
    const { game, me } = board({ solo: true, me: { hand: ['Repair', 'Repair'], base: { damage: 2 } } });
    me.play('Repair').pick(me.base).play('Repair').pick(me.base);
    expect(me.base.damage).toBe(0);
    expect(game.events('healed').map(({ amount }) => amount)).toEqual([2]);
  });

  test('1.9.4 one damage makes a unit damaged', () => {
    const { me } = board({
      me: { base: 'Tarkintown' },
      foe: { ground: [{ card: 'Wampa', damage: 1 }, 'AT-ST'] },
    });
    me.use('Tarkintown');
    expect(me).toBeOffered(['Wampa']);
    me.pick('Wampa');
  });

  test('1.9.8 damage to several units lands at once, before anything triggers', () => {
    const { me, foe } = board({
      me: { hand: ['Bombing Run'] },
      foe: { ground: ['Vanguard Infantry', 'Swoop Racer', 'Wampa'] },
    });
    me.play('Bombing Run').option('ground');
    expect(foe).toBeOffered(['Wampa', 'decline']);
    expect(foe.unit('Wampa').damage).toBe(3);
    foe.decline();
  });

  test('1.9.8, 3.7.6a two instances of damage land one by one, so a Shield stops only the first', () => {
    const { me, foe } = board({
      me: { hand: ['Maximum Firepower'], ground: ['AT-ST', 'Death Star Stormtrooper'] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Shield'] }] },
    });
    me.play('Maximum Firepower').pick('AT-ST', 'Wampa', 'Death Star Stormtrooper');
    expect(foe.unit('Wampa')).toMatchObject({ damage: 3, upgrades: [] });
  });

  test('1.9.9, 7.7.5d, 8.21.1 prevented damage triggers nothing', () => {
    const { me, foe } = board({
      me: { ground: ['Rukh'] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Shield'] }] },
    });
    me.attack('Rukh', 'Wampa');
    expect(foe.unit('Wampa').damage).toBe(0);
  });

  test('1.9.10, 6.3.0c the defender’s blow is combat damage too', () => {
    const { me } = board({
      me: { ground: ['Phase-III Dark Trooper'] },
      foe: { ground: ['Warzone Lieutenant'] },
    });
    me.attack('Phase-III Dark Trooper', 'Warzone Lieutenant');
    expect(me.unit('Phase-III Dark Trooper').upgrades).toEqual(['Experience']);
  });

  test('1.10.1, 1.10.3, 1.10.4 a unit whose power would be negative deals nothing', () => {
    const { me, foe } = board({
      me: { hand: ['Disarm'], base: { damage: 5 } },
      foe: { ground: ['Warzone Lieutenant'] },
    });
    me.play('Disarm').pick('Warzone Lieutenant');
    expect(foe.unit('Warzone Lieutenant').power).toBe(0);
    foe.attack('Warzone Lieutenant', me.base);
    expect(me.base.damage).toBe(5);
  });

  test('1.10.5 abilities read a unit’s power with its modifiers', () => {
    const { me } = board({
      me: { hand: ['Fell the Dragon'] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Experience'] }, 'Swoop Racer'] },
    });
    me.play('Fell the Dragon');
    expect(me).toBeOffered(['Wampa']);
    me.pick('Wampa');
  });

  test('1.11.3, 1.11.4, 8.16.7a a unit whose HP is modified away falls without damage', () => {
    const { me, foe } = board({ me: { hand: ['Make an Opening'] }, foe: { space: ['TIE/ln Fighter'] } });
    me.play('Make an Opening').pick('TIE/ln Fighter');
    expect(foe.discard).toEqual(['TIE/ln Fighter']);
  });

  test('1.11.6, 2.10.2, 8.16.7b remaining HP is modified HP less damage', () => {
    const { me } = board({
      me: { hand: ['Takedown'] },
      foe: {
        ground: [
          { card: 'AT-ST', damage: 2 },
          { card: 'Wampa', upgrades: ['Experience'] },
        ],
      },
    });
    me.play('Takedown');
    expect(me).toBeOffered(['AT-ST']);
    me.pick('AT-ST');
  });
});

inBothEditions('1.13–1.14 Drawing and discarding', (board) => {
  test('1.13.1, 1.13.2, 4.7.2, 8.5.3 either player can be told to draw, from the top', () => {
    const { me, foe } = board({
      me: { hand: ['Mission Briefing'] },
      foe: { deck: ['Wampa', 'AT-ST', 'Repair'] },
    });
    me.play('Mission Briefing');
    expect(me).toBeOffered(['me', 'foe']);
    me.option('foe');
    expect([foe.hand, foe.deck]).toEqual([['Wampa', 'AT-ST'], ['Repair']]);
  });

  test('1.14.1, 1.14.2 example: K-2SO’s player picks the mode, and the opponent picks the card', () => {
    const { me, foe } = board({
      active: 'foe',
      me: { ground: ['K-2SO'] },
      foe: { hand: ['Open Fire', 'Wampa', 'Repair'] },
    });
    foe.play('Open Fire').pick('K-2SO');
    expect(me).toBeOffered(['3 damage', 'discard']);
    me.option('discard');
    expect(foe).toBeOffered(['Wampa', 'Repair']);
    foe.pick('Repair');
    expect([foe.hand, foe.discard]).toEqual([['Wampa'], ['Open Fire', 'Repair']]);
  });

  test('1.14.2 example: with Spark of Rebellion, its player picks from the other’s hand', () => {
    const { me, foe } = board({ me: { hand: ['Spark of Rebellion'] }, foe: { hand: ['Wampa', 'Repair'] } });
    me.play('Spark of Rebellion');
    expect(me).toBeOffered(['Wampa', 'Repair']);
    me.pick('Wampa');
    expect(foe.discard).toEqual(['Wampa']);
  });

  test('1.14.3, 1.14.4 a deck is discarded from the top', () => {
    const { me, foe } = board({ me: { hand: ['Vigilance'] }, foe: { deck: [6, 'Wampa'] } });
    me.play('Vigilance').option('discard').option('heal').pick(me.base);
    expect([foe.deck, foe.discard.length]).toEqual([['Wampa'], 6]);
  });

  test('1.14.5, 6.4.4a an empty hand cannot pay a cost of discarding', () => {
    const usableWith = (hand: string[]) => board({ me: { leader: 'Kylo Ren', hand } }).me.usable;
    expect([usableWith([]), usableWith(['Wampa'])]).toEqual([[], ['Kylo Ren']]);
  });

  test('1.14.6 an empty hand can still be discarded', () => {
    const { me } = board({ me: { hand: ['Black One'] } });
    me.play('Black One').accept();
    expect(me.hand).toHaveLength(3);
  });
});

inBothEditions('1.12, 1.15–1.16 Actions and the initiative', (board) => {
  test('1.15.1–4 there are five kinds of action', () => {
    const { me } = board({ me: { hand: ['Repair'], ground: ['Wampa'], resources: 1 } });
    expect(me.offers.map(({ choice }) => choice.kind)).toEqual([
      'play',
      'attack',
      'ability',
      'initiative',
      'pass',
    ]);
  });

  test('1.12.2a, 1.15.5a, 1.15.5b whoever takes the initiative acts no more, and nobody else can take it', () => {
    const { me, foe } = board({ initiative: 'foe', foe: { ground: ['Wampa', 'AT-ST'], resources: 0 } });
    me.takeInitiative();
    foe.attack('Wampa', me.base);
    expect(foe).toBeOffered(['AT-ST', 'pass']);
    foe.pass();
    expect(me.asked).toBe('resource');
  });

  test('1.12.2b, 1.15.5 the taker opens the next round, where the holder may take it again', () => {
    const { game, me } = board({ initiative: 'foe' });
    me.takeInitiative();
    game.nextRound();
    expect(game.table.initiative).toEqual({ holder: me.seat, taken: false });
    me.takeInitiative();
    expect(game.table.initiative).toEqual({ holder: me.seat, taken: true });
  });

  test('1.12.2c having the initiative does not depend on having taken it', () => {
    const { me, foe } = board({
      active: 'foe',
      me: { ground: ['Ardent Sympathizer'] },
      foe: { ground: ['Ardent Sympathizer'] },
    });
    const powers = () => [me, foe].map((player) => player.unit('Ardent Sympathizer').power);
    expect(powers()).toEqual([5, 3]);
    foe.takeInitiative();
    expect(powers()).toEqual([3, 5]);
  });

  test('1.15.5b, 7.6.6 the taker still resolves their triggered abilities', () => {
    const { me, foe } = board({
      solo: true,
      me: { ground: ['AT-ST'] },
      foe: { ground: ['Vanguard Infantry', 'Wampa'] },
    });
    me.attack('AT-ST', 'Vanguard Infantry');
    foe.pick('Wampa');
    expect([foe.unit('Wampa').stats, me.asked]).toEqual(['5/6', 'action']);
  });

  test('1.15.5c taking the initiative straight after a pass ends the phase', () => {
    const { game, me, foe } = board();
    me.pass();
    foe.takeInitiative();
    expect(game.table.phase).toBe('regroup');
  });

  test('1.12.2, 1.15.5d an initiative that nobody takes stays where it is', () => {
    const { game, foe } = board({ initiative: 'foe' });
    game.nextRound();
    expect(foe.asked).toBe('action');
  });

  test('1.15.6a–d, 5.4.2 one who passed may act again, and only two passes in a row end the phase', () => {
    const { game, me, foe } = board({ me: { ground: ['Wampa'] }, foe: { ground: ['AT-ST'] } });
    me.pass();
    foe.attack('AT-ST', me.base);
    me.attack('Wampa', foe.base);
    foe.pass();
    expect(game.table.phase).toBe('action');
    me.pass();
    expect(game.table.phase).toBe('regroup');
  });

  test('1.15.4 an action ability that says so works from the discard pile', () => {
    const { me } = board({
      solo: true,
      me: { ground: ['Wampa'], discard: ['Brutal Traditions'] },
      foe: { ground: ['Moisture Farmer'] },
    });
    me.attack('Wampa', 'Moisture Farmer').use('Brutal Traditions').pick('Wampa');
    expect(me.unit('Wampa').upgrades).toEqual(['Brutal Traditions']);
  });

  test('1.16.1, 1.16.2, 6.4.0c, 6.4.2a an ability with no cost and nothing to do is not an action', () => {
    const { me } = board({ me: { ground: ['Fennec Shand, Honoring the Deal'], hand: ['AT-ST'] } });
    expect(me.usable).toEqual([]);
  });
});

inBothEditions('1.17 Open and hidden information', (board) => {
  test('1.17.1–3, 4.6.1, 4.7.4, 4.8.2 counts and discard piles are open; hands and decks are not', () => {
    const { me, foe } = board({ me: { hand: ['Wampa'], deck: ['AT-ST', 2], discard: ['Repair'] } });
    expect(foe.sees.seats[me.seat]).toMatchObject({
      hand: { count: 1, known: [] },
      deck: { count: 3, top: [] },
      discard: [{ card: 'repair' }],
    });
    expect(me.sees.seats[me.seat]).toMatchObject({ hand: { known: [{ card: 'wampa' }] }, deck: { top: [] } });
  });

  test('1.17.4 example, 8.27.6 Mon Mothma’s search may find nothing, though a Rebel is there', () => {
    const { me } = board({ me: { hand: ['Mon Mothma'], deck: ['Battlefield Marine', 4, 'Wampa'] } });
    me.play('Mon Mothma');
    expect(me).toBeOffered(['Battlefield Marine', 'decline']);
    me.decline();
    expect([me.hand, me.deck.length, me.deck[0]]).toEqual([[], 6, 'Wampa']);
  });

  test('1.17.4 example: Chewbacca may exhaust and play nothing, though a unit is in hand', () => {
    const { me, foe } = board({ me: { leader: 'Chewbacca', hand: ['Moisture Farmer'] } });
    me.use('Chewbacca');
    expect(me).toBeOffered(['Moisture Farmer', 'decline']);
    me.decline();
    expect([me.leader.exhausted, me.hand, foe.asked]).toEqual([true, ['Moisture Farmer'], 'action']);
  });
});
