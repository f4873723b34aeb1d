import { expect, test } from 'vitest';
import { seedFromText } from '../../../../src/games/random.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { FILLER, Match } from '../board.ts';
import { positionOf } from '../board/position.ts';
import { inBothEditions } from './both-editions.ts';

inBothEditions('7.5.13 Bounty', (board, edition) => {
  test('7.5.13a on defeat, the opponent gets the reward as their own ability', () => {
    const { me, foe } = board({ me: { ground: ['Wampa'] }, foe: { ground: ['Hylobon Enforcer'] } });
    me.attack('Wampa', 'Hylobon Enforcer');
    expect(me).toBeOffered(['yes', 'no']);
    me.accept();
    expect([me.hand.length, foe.hand.length]).toEqual([1, 0]);
  });

  test('7.5.13a on capture too', () => {
    const { me } = board({ me: { hand: ['Discerning Veteran'] }, foe: { ground: ['Hylobon Enforcer'] } });
    me.play('Discerning Veteran').pick('Hylobon Enforcer').accept();
    expect(me.hand).toEqual([FILLER]);
  });

  test('7.5.13a, 8.25.2 but not on a return to hand', () => {
    const { me, foe } = board({ me: { hand: ['Waylay'] }, foe: { ground: ['Hylobon Enforcer'] } });
    me.play('Waylay').pick('Hylobon Enforcer');
    expect([me.hand, foe.asked]).toEqual([[], 'action']);
  });

  test('7.5.4, 7.5.13b each Bounty is separate, even two alike', () => {
    const { me } = board({
      me: { ground: ['Wampa'] },
      foe: { ground: [{ card: 'Hylobon Enforcer', upgrades: ['Death Mark', 'Death Mark'] }] },
    });
    me.attack('Wampa', 'Hylobon Enforcer')
      .resolve('Hylobon Enforcer', 'draw a card')
      .decline()
      .accept()
      .accept();
    expect(me.hand).toHaveLength(4);
  });

  test('7.5.13c it shares a window with When Defeated', () => {
    const { me, foe } = board({ me: { hand: ['Vanquish'] }, foe: { ground: ['Val', 'Swoop Racer'] } });
    me.play('Vanquish').pick('Val');
    expect(me).toBeOffered(['me', 'foe']);
    me.option('me').accept().pick('Swoop Racer');
    expect([foe.ground, foe.asked]).toEqual([[], 'action']);
  });

  const bossksHunt = () => {
    const game = board({
      me: { ground: ['Bossk, Hunting His Prey'] },
      foe: { ground: ['Hylobon Enforcer'] },
    });
    game.me.attack('Bossk', 'Hylobon Enforcer');
    return game;
  };

  test('7.5.13d to resolve it is to collect it', () => {
    const { me } = bossksHunt();
    me.accept().accept();
    expect(me.hand).toHaveLength(2);
  });

  test('7.5.13e one that is turned down has not been collected', () => {
    const { me, foe } = bossksHunt();
    me.decline();
    expect([me.hand, foe.asked]).toEqual([[], 'action']);
  });

  test('7.5.13f defeating your own unit pays the opponent', () => {
    const { me, foe } = board({ me: { hand: ['Vanquish'], ground: ['Hylobon Enforcer'] } });
    me.play('Vanquish').pick('Hylobon Enforcer');
    foe.accept();
    expect([me.hand.length, foe.hand.length]).toEqual([0, 1]);
  });

  test.each([['Vanquish'], ['Discerning Veteran']])(
    '7.5.13g of three players, it goes to the one who played %s',
    (card) => {
      const position = positionOf({ edition, me: { hand: [card] }, foe: { ground: ['Hylobon Enforcer'] } });
      position.seats.push(...positionOf({}).seats.slice(1));
      const { me } = new Match(unlimited.load(position, seedFromText('three seats')));
      me.play(card).pick('Hylobon Enforcer').accept();
      expect(me.hand).toEqual([FILLER]);
    },
  );
});

inBothEditions('7.5.14 Smuggle', (board, edition) => {
  test('7.5.14a the bracketed cost is paid, with the penalty for its own icons', () => {
    const { me } = board({
      me: { hand: ['Tobias Beckett'], resources: ['Tobias Beckett', 'Collections Starhopper', 4] },
    });
    expect(me.costOf(me.card('Tobias Beckett', 'hand'))).toBe(4 + 2);
    expect(me.costOf(me.card('Tobias Beckett', 'resources'))).toBe(5);
    expect(me.costOf('Collections Starhopper')).toBe(3 + 2);
  });

  test('7.5.14a it works from one’s own resources, and from nowhere else', () => {
    const { me } = board({
      me: { discard: ['Covert Strength'], deck: ['Covert Strength'], resources: ['Wampa', 9] },
      foe: { resources: ['Covert Strength'] },
    });
    expect(me.playable).toEqual([]);
  });

  test('7.5.4, 7.5.14b a card with two Smuggle costs may use either', () => {
    const { me } = board({ me: { ground: ['Tech'], resources: ['Privateer Crew', 7] } });
    const costs = me.offers.filter(({ piece }) => piece?.is('Privateer Crew')).map(({ cost }) => cost);
    expect(costs.sort()).toEqual([2 + 2 + 2, 6 + 2]);
    me.smuggle('Privateer Crew', 6);
    expect([me.readyResources, me.unit('Privateer Crew').stats]).toEqual([2, '5/5']);
  });

  test('7.5.14c it is a play: it takes the turn, and surcharges and bans apply', () => {
    const { me, foe } = board({
      me: { resources: ["Smuggler's Aid", 9] },
      foe: { ground: ['Del Meeko'], hand: ['Regional Governor'] },
    });
    expect(me.costOf("Smuggler's Aid")).toBe(3 + 1);
    me.pass();
    foe.play('Regional Governor').option("Smuggler's Aid");
    expect(me.playable).toEqual([]);
  });

  test('7.5.14d the keyword is there among the resources, hidden, and there in play', () => {
    const { me, foe } = board({
      me: { hand: ['Scanning Officer'], ground: ['Tech'] },
      foe: { resources: ['Collections Starhopper', 'Wampa'] },
    });
    expect(me.unit('Tech').keywords).toEqual(['smuggle']);
    expect(me.sees.seats[foe.seat]?.resources.map(({ known }) => known)).toEqual([null, null]);
    me.play('Scanning Officer');
    expect(foe.discard).toEqual(['Collections Starhopper']);
  });

  test('7.5.14e the card helps to pay for itself', () => {
    expect(board({ me: { resources: ["Smuggler's Aid", 1] } }).me.playable).toEqual([]);
    const { me } = board({ me: { resources: ["Smuggler's Aid", 2] } });
    me.smuggle("Smuggler's Aid");
    expect([me.readyResources, me.resources.length]).toEqual([0, 3]);
  });

  test('7.5.14e an exhausted card can be smuggled, at the same cost', () => {
    const { me } = board({ me: { resources: [{ card: "Smuggler's Aid", exhausted: true }, 4] } });
    me.smuggle("Smuggler's Aid");
    expect(me.readyResources).toBe(1);
  });

  test('7.5.14f a unit arrives exhausted with its When Played, an upgrade attaches, and an event is discarded', () => {
    const { me, foe } = board({
      solo: true,
      me: {
        leader: 'Sabine Wren',
        resources: ['Reckless Gunslinger', 'Armed to the Teeth', "Smuggler's Aid", 7],
      },
    });
    const smuggle = (card: string, ...picks: string[]) => {
      me.smuggle(card).pick(...picks);
      if (edition === '2.0' && me.asked === 'cards') me.done();
    };
    smuggle('Reckless Gunslinger');
    smuggle('Armed to the Teeth', 'Reckless Gunslinger');
    smuggle("Smuggler's Aid");
    expect(me.unit('Reckless Gunslinger')).toMatchObject({
      exhausted: true,
      upgrades: ['Armed to the Teeth'],
    });
    expect([foe.base.damage, me.base.damage, me.discard]).toEqual([1, 0, ["Smuggler's Aid"]]);
  });

  test('7.5.14g the top card takes its place, exhausted, before anything resolves', () => {
    const { me } = board({
      me: { resources: ['Covert Strength', 4], deck: ['AT-ST', 2], ground: ['Wampa'] },
    });
    me.smuggle('Covert Strength');
    expect(me.card('AT-ST')).toMatchObject({ zone: 'resources', exhausted: true });
    expect([me.resources.length, me.readyResources, me.deck.length]).toEqual([5, 2, 2]);
    me.pick('Wampa');
  });

  test('7.5.14g so a smuggled unit that counts resources never finds one missing', () => {
    const { me } = board({ me: { ground: ['Tech'], resources: Array<string>(11).fill('97th Legion') } });
    me.smuggle('97th Legion');
    expect(me.unit('97th Legion').stats).toBe('11/11');
  });

  test('7.5.14h with an empty deck nothing takes its place, and no damage is dealt', () => {
    const { me } = board({ me: { resources: ['Collections Starhopper', 4], deck: 0 } });
    me.smuggle('Collections Starhopper');
    expect([me.space, me.resources.length, me.base.damage]).toEqual([['Collections Starhopper'], 4, 0]);
  });
});

inBothEditions('8.34 Capture', (board) => {
  test('8.34.1 the captive loses its damage and upgrades, is not defeated, and stays known to all', () => {
    const { me, foe } = board({
      me: { hand: ['Take Captive'], ground: ['Wampa'] },
      foe: { ground: [{ card: 'K-2SO', damage: 2, upgrades: ['Resilient', 'Shield'] }] },
    });
    const droid = foe.unit('K-2SO');
    me.play('Take Captive').pick('Wampa', droid);
    expect(droid).toMatchObject({ zone: 'captured', damage: 0 });
    expect([foe.discard, foe.asked]).toEqual([['Resilient'], 'action']);
    for (const player of [me, foe]) {
      expect(player.sees.seats[me.seat]?.ground[0]?.captured).toMatchObject([
        { card: droid.id, owner: foe.seat },
      ]);
    }
  });

  test('8.34.1 a captive is out of play: it does nothing, cannot be picked, and does not clash with a twin', () => {
    const { me, foe } = board({
      me: { hand: ['Vanquish'], ground: [{ card: 'Wampa', captured: ['General Veers'] }] },
      foe: { ground: ['Death Star Stormtrooper'], hand: ['General Veers'] },
    });
    expect(foe.unit('Death Star Stormtrooper').stats).toBe('3/1');
    me.play('Vanquish');
    expect(me).toBeOffered(['Wampa', 'Death Star Stormtrooper']);
    me.pick('Death Star Stormtrooper');
    foe.play('General Veers');
    expect([foe.ground, me.unit('Wampa').captured]).toEqual([['General Veers'], ['General Veers']]);
  });

  test('8.34.2 a unit guards all that it has captured', () => {
    const { me, foe } = board({
      me: { hand: ['Take Captive'], ground: [{ card: 'AT-ST', captured: ['Wampa'] }] },
      foe: { ground: ['Swoop Racer'], hand: ['Detention Block Rescue'] },
    });
    me.play('Take Captive').pick('AT-ST', 'Swoop Racer');
    foe.play('Detention Block Rescue').pick('AT-ST');
    expect(me.unit('AT-ST')).toMatchObject({ captured: ['Wampa', 'Swoop Racer'], damage: 6 });
  });

  test('8.8.1, 8.34.3 a rescued unit returns to its owner, exhausted, and has not been played', () => {
    const { me, foe } = board({
      me: { hand: ['Unexpected Escape'], ground: [{ card: 'AT-ST', captured: ['Count Dooku'] }] },
      foe: { ground: ['Maz Kanata'] },
    });
    me.play('Unexpected Escape').pick('AT-ST', 'Count Dooku');
    expect(foe.unit('Count Dooku')).toMatchObject({ exhausted: true, upgrades: [] });
    expect([foe.unit('Maz Kanata').upgrades, foe.asked]).toEqual([[], 'action']);
  });

  test('8.30.4, 8.34.3 it enters play, and so can clash with a twin', () => {
    const { me, foe } = board({
      me: { hand: ['Unexpected Escape'], ground: [{ card: 'AT-ST', captured: ['Grogu'] }] },
      foe: { ground: ['Grogu'] },
    });
    me.play('Unexpected Escape').pick('AT-ST', 'Grogu');
    expect(foe).toBeOffered(['Grogu', 'Grogu']);
    foe.pick(foe.unit('Grogu', 1));
    expect(foe.unit('Grogu').exhausted).toBe(false);
  });

  test.each([['Vanquish'], ['Waylay'], ['Discerning Veteran']])(
    '8.34.4 every captive is freed when %s removes the guard',
    (card) => {
      const { me } = board({
        me: { hand: [card] },
        foe: { ground: [{ card: 'AT-ST', captured: ['Alliance X-Wing', 'TIE/ln Fighter'] }] },
      });
      me.play(card).pick('AT-ST');
      expect(me.space).toEqual(['Alliance X-Wing', 'TIE/ln Fighter']);
    },
  );

  test('8.34.4 at once, and too late for the blast that freed them', () => {
    const { me, foe } = board({
      me: { hand: ['Superlaser Blast'] },
      foe: { ground: [{ card: 'Vanguard Infantry', captured: ['Wampa'] }] },
    });
    me.play('Superlaser Blast');
    expect(foe).toBeOffered(['Wampa', 'decline']);
    foe.decline();
  });

  test('8.34.4 a guard that only changes sides keeps them', () => {
    const { me } = board({
      me: { hand: ['Change of Heart'] },
      foe: { ground: [{ card: 'AT-ST', captured: ['Wampa'] }] },
    });
    me.play('Change of Heart').pick('AT-ST');
    expect(me.unit('AT-ST').captured).toEqual(['Wampa']);
  });
});
