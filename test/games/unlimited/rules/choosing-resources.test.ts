import { describe, expect, test } from 'vitest';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { FILLER, Match, board, type SideSpec } from '../board.ts';

describe('1.7.4 Choosing which resources to turn [2.0]', () => {
  const old = (me: SideSpec) => board({ edition: '2.0', solo: true, me });
  const MIXED = ['Repair', 'Wampa', 'Covert Strength', 'Grogu'];
  const exhausted = ({ me }: Match) => me.resources.filter((name) => me.card(name, 'resources').exhausted);

  test('with a Smuggle card among them, the player says which ready resources pay', () => {
    const game = old({
      hand: ['Alliance X-Wing'],
      resources: [...MIXED, { card: 'AT-ST', exhausted: true }],
    });
    game.me.play('Alliance X-Wing');
    expect(game.me).toBeOffered([...MIXED, 'decline']);
    game.me.pick('Grogu', 'Wampa');
    expect([exhausted(game), game.me.space]).toEqual([['Wampa', 'Grogu', 'AT-ST'], ['Alliance X-Wing']]);
  });

  test('the rest may be left to the game, which spends Smuggle cards first', () => {
    const game = old({ hand: ['Alliance X-Wing'], resources: MIXED });
    game.me.play('Alliance X-Wing').pick('Grogu').done();
    expect(exhausted(game)).toEqual(['Covert Strength', 'Grogu']);
  });

  test('an ability’s cost is chosen likewise, and so is a resource to ready', () => {
    const game = old({
      ground: ['Coruscant Dissident'],
      resources: MIXED.map((card, index) => ({ card, exhausted: index === 3 })),
    });
    game.me.use('Luke Skywalker').pick('Covert Strength');
    game.me.attack('Coruscant Dissident', game.foe.base).accept();
    expect(game.me).toBeOffered(['Covert Strength', 'Grogu', 'decline']);
    game.me.pick('Grogu');
    expect(exhausted(game)).toEqual(['Covert Strength']);
  });

  test('7.5.14e a smuggled card is the first to pay for itself', () => {
    const game = old({ resources: [...MIXED, 'Tech'], deck: ['AT-ST'] });
    game.me.smuggle('Covert Strength');
    expect(game.me).toBeOffered(['Repair', 'Wampa', 'Grogu', 'Tech', 'decline']);
    game.me.pick('Repair', 'Grogu');
    expect(exhausted(game)).toEqual(['Repair', 'Grogu', 'AT-ST']);
  });

  test.each<[string, SideSpec]>([
    ['a card in hand', { hand: ['Alliance X-Wing', 'Wrecker'] }],
    ['a unit', { hand: ['Alliance X-Wing'], ground: ['Enterprising Lackeys'] }],
    ['the leader', { hand: ['Alliance X-Wing'], leader: 'Hunter' }],
  ])('the player is asked when %s may pick a resource later', (_, side) => {
    const game = old({ ...side, resources: ['Repair', 'Wampa', 'Grogu'] });
    game.me.play('Alliance X-Wing').pick('Wampa', 'Grogu');
    expect(exhausted(game)).toEqual(['Wampa', 'Grogu']);
  });

  test('the Falcon can be paid for with the very resource that Han is about to lose', () => {
    const { game, me } = old({
      leader: 'Han Solo, Audacious Smuggler',
      hand: ['Wampa'],
      space: ['Millennium Falcon, Piece of Junk'],
      resources: 3,
    });
    me.use('Han Solo').pick('Wampa');
    game.nextRound();
    me.option('pay').pick('Wampa').pick('Wampa');
    expect([me.discard, me.readyResources]).toEqual([['Wampa'], 3]);
  });

  test.each<[string, SideSpec]>([
    ['nothing could tell the resources apart', { resources: ['Repair', 'Wampa', 'Grogu'] }],
    ['they are all alike', { resources: Array<string>(3).fill('Covert Strength') }],
    ['they are all needed', { resources: ['Covert Strength', FILLER] }],
  ])('nobody is asked when %s', (_, side) => {
    const { me } = old({ ...side, hand: ['Alliance X-Wing'] });
    expect(me.play('Alliance X-Wing').asked).toBe('action');
    expect(me.exhaustedResources).toBe(2);
  });

  test('nor under the current edition, where they can be swapped', () => {
    const { me } = board({ solo: true, me: { hand: ['Alliance X-Wing', 'Wrecker'], resources: MIXED } });
    expect(me.play('Alliance X-Wing').asked).toBe('action');
  });

  test('a game saved in the middle of the choice goes on from there', () => {
    const { game, me } = old({ hand: ['Alliance X-Wing'], resources: MIXED });
    me.play('Alliance X-Wing').pick('Grogu');
    game.leaveOpen();
    const resumed = new Match(unlimited.restore(JSON.parse(JSON.stringify(unlimited.save(game.state)))));
    resumed.me.pick('Repair');
    expect([exhausted(resumed), resumed.me.space]).toEqual([['Repair', 'Grogu'], ['Alliance X-Wing']]);
  });
});
