import { expect, test } from 'vitest';
import { seedFromText } from '../../../../src/games/random.ts';
import { BUILT_IN_DECKS } from '../../../../src/games/unlimited/decks/built-in.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { FILLER, Match, type Player } from '../board.ts';
import { inBothEditions } from './both-editions.ts';

const STARTERS = BUILT_IN_DECKS.filter(({ id }) => id === 'luke-sor' || id === 'vader-sor');

inBothEditions('5.2 Set-up', (_, edition) => {
  const start = (first: number | null, seed = 'set-up') =>
    new Match(unlimited.start({ decks: STARTERS, edition, first }, seedFromText(seed)));
  const resourceOne = (player: Player) =>
    player.pick(player.hand.at(player.offers.length === 6 ? 0 : -1) ?? '');

  test('1.2.2, 1.2.3, 3.2.2, 3.4.2, 4.2.1, 5.2.1a, 5.2.1b base and leader start in play, apart from the deck', () => {
    const { me } = start(null);
    expect([me.base.zone, me.deck.length, me.hand.length]).toEqual(['base', 50, 0]);
    expect(me.leader).toMatchObject({ zone: 'leader', exhausted: false, epicUsed: false });
  });

  test('5.2.1c a random player says who has the initiative, and may give it away', () => {
    const games = Array.from({ length: 12 }, (_unused, seed) => start(null, String(seed)));
    expect(new Set(games.map(({ me }) => me.asked))).toEqual(new Set(['firstPlayer', null]));
    const { game, me, foe } = games.find((each) => each.me.asked) as Match;
    expect(me).toBeOffered(['me', 'foe']);
    me.option('foe');
    expect(game.table.initiative.holder).toBe(foe.seat);
  });

  test('5.2.1d each player draws six from a shuffled deck', () => {
    const { me, foe } = start(0);
    expect([me.hand.length, me.deck.length, foe.hand.length, foe.deck.length]).toEqual([6, 44, 6, 44]);
    expect(start(0, 'another').me.hand).not.toEqual(me.hand);
  });

  test('5.2.1e one mulligan each, of the whole hand, decided first by the holder of the initiative', () => {
    const { me, foe } = start(1);
    const [kept, thrown, deck] = [me.hand, foe.hand, foe.deck];
    expect(foe).toBeOffered(['keep', 'mulligan']);
    foe.option('mulligan');
    me.option('keep');
    expect([me.hand, foe.hand.length, foe.asked]).toEqual([kept, 6, 'resource']);
    expect(foe.hand).not.toEqual(thrown);
    expect(foe.hand).not.toEqual(deck.slice(0, 6));
    expect([...foe.hand, ...foe.deck].sort()).toEqual([...thrown, ...deck].sort());
  });

  test('1.4.4, 5.2.1f, 5.2.2 exactly two ready resources each, and the first round begins', () => {
    const { game, me, foe } = start(1);
    foe.option('keep');
    me.option('keep');
    for (const player of [foe, me]) {
      expect(player).toBeOffered(player.hand);
      resourceOne(resourceOne(player));
      expect([player.hand.length, player.readyResources]).toEqual([4, 2]);
    }
    expect([game.table.round, game.table.phase, foe.asked]).toEqual([1, 'action', 'action']);
  });
});

inBothEditions('5.3–5.5 The round', (board) => {
  test('5.1.1, 5.3.1, 5.5.2 action and regroup phases alternate, and each action phase opens a round', () => {
    const { game } = board();
    game.nextRound();
    game.nextRound();
    const phases = game.events('phase').map(({ round, phase }) => `${round} ${phase}`);
    expect(phases).toEqual(['2 regroup', '3 action', '3 regroup', '4 action']);
  });

  test('5.3.2, 5.5.1e "this round" covers the regroup phase, and no more', () => {
    const { game, me, foe } = board({ me: { hand: ['No Good to Me Dead'] }, foe: { ground: ['Wampa'] } });
    me.play('No Good to Me Dead').pick('Wampa');
    game.nextRound();
    expect(foe.unit('Wampa').exhausted).toBe(true);
    game.nextRound();
    expect(foe.unit('Wampa').exhausted).toBe(false);
  });

  test('5.4.1a what waits for the action phase happens before the first action', () => {
    const { game, me } = board({
      me: { leader: 'Han Solo, Audacious Smuggler', hand: ['Wampa'], resources: 2 },
    });
    me.use('Han Solo').pick('Wampa');
    game.nextRound();
    expect([game.table.round, me.asked]).toEqual([3, 'cards']);
    me.pick('Wampa');
    expect([me.resources.length, me.asked]).toEqual([2, 'action']);
  });

  test('5.4.1c, 8.16.7e a bonus for the phase is gone before the regroup phase, and may take its unit with it', () => {
    const { game, me, foe } = board({
      me: { hand: ['Tactical Advantage'], ground: ['Swoop Racer'] },
      foe: { hand: ['Open Fire'] },
    });
    me.play('Tactical Advantage').pick('Swoop Racer');
    foe.play('Open Fire').pick('Swoop Racer');
    expect(me.ground).toEqual(['Swoop Racer']);
    game.endPhase();
    expect(me.ground).toEqual([]);
  });

  test('5.5.1a, 5.5.1b what waits for the regroup phase happens before the two cards are drawn', () => {
    const { game, me } = board({ me: { leader: 'Doctor Aphra', deck: ['Repair', 'Wampa', 'AT-ST', 1] } });
    game.endPhase();
    expect([me.discard, me.hand]).toEqual([['Repair'], ['Wampa', 'AT-ST']]);
  });

  test('1.7.1, 1.7.6, 4.5.3, 5.5.1c each player in turn may resource one card, which arrives exhausted', () => {
    const { game, me, foe } = board({ me: { hand: ['Wampa'], resources: 2 }, foe: { resources: 2 } });
    game.endPhase();
    expect(me).toBeOffered(['Wampa', FILLER, FILLER, 'decline']);
    me.pick('Wampa');
    expect(me.card('Wampa')).toMatchObject({ zone: 'resources', exhausted: true });
    foe.decline();
    expect([me.readyResources, foe.readyResources]).toEqual([3, 2]);
  });

  test('1.5.4d, 5.5.1d units, resources and leaders all ready', () => {
    const { game, me, foe } = board({
      me: { ground: ['Wampa'] },
      foe: { space: [{ card: 'TIE/ln Fighter', exhausted: true }] },
    });
    me.attack('Wampa', foe.base);
    foe.use('Darth Vader');
    game.nextRound();
    const cards = [me.unit('Wampa'), foe.unit('TIE/ln Fighter'), foe.leader];
    expect([cards.some((card) => card.exhausted), foe.exhaustedResources]).toEqual([false, 0]);
  });
});

inBothEditions('5.6 The end of the game', (board) => {
  test('1.5.5b, 1.9.7, 3.2.5, 5.6.1 a base falls at its own HP', () => {
    const { game, me, foe } = board({
      solo: true,
      me: { ground: ['Wampa', 'Mon Mothma'] },
      foe: { base: { card: 'Tarkintown', damage: 20 } },
    });
    me.attack('Wampa', foe.base);
    expect(game.winners).toBeNull();
    me.attack('Mon Mothma', foe.base);
    expect(game.winners).toEqual(['me']);
  });

  test('5.6.2 the loser’s waiting abilities never resolve', () => {
    const { game, me } = board({
      me: { ground: ['AT-ST'], base: { damage: 29 } },
      foe: { ground: ['K-2SO'], base: { damage: 29 } },
    });
    me.attack('AT-ST', 'K-2SO');
    expect([game.winners, me.base.damage]).toEqual([['me'], 29]);
  });

  test('5.6.3, 7.1.4 two bases that fall together make a draw', () => {
    const { game, me } = board({
      me: { leader: 'Sabine Wren', base: { damage: 29 } },
      foe: { base: { damage: 29 } },
    });
    me.use('Sabine Wren');
    expect(game.winners).toEqual(['me', 'foe']);
  });

  test('5.5.1b, 5.6.3, 8.7.1 so do two empty decks in the same regroup phase', () => {
    const { game } = board({ me: { deck: 0, base: { damage: 27 } }, foe: { deck: 0, base: { damage: 24 } } });
    game.endPhase();
    expect(game.winners).toEqual(['me', 'foe']);
  });

  test('5.6.4 a player may concede in the middle of the other’s action', () => {
    const { game, me, foe } = board({ me: { ground: ['Wampa'] } });
    me.attack('Wampa');
    unlimited.concede(game.state, foe.seat);
    expect(game.table.outcome).toEqual({ winners: [me.seat], reason: 'concession' });
  });
});
