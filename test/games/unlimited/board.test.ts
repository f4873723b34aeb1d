import { describe, expect, test } from 'vitest';
import { board } from './board.ts';

describe('the test board', () => {
  const interception = () => {
    const game = board({
      me: { hand: ['Imperial Interceptor'] },
      foe: { space: ['Cartel Spacer'], ground: ['Wampa'] },
    });
    game.me.play('Imperial Interceptor');
    return game;
  };

  test('follows a card from zone to zone', () => {
    const { me, foe } = interception();
    const spacer = foe.unit('Cartel Spacer');
    expect(spacer).toMatchObject({ zone: 'space', stats: '2/3' });
    me.pick(spacer);
    expect(spacer.zone).toBe('discard');
  });

  test('checks the whole set of choices', () => {
    const { me, foe } = interception();
    expect(me).toBeOffered(['Cartel Spacer', 'Imperial Interceptor', 'decline']);
    expect(me).not.toBeOffered(['Cartel Spacer', 'decline']);
    expect(me).not.toBeOffered(['Cartel Spacer', 'Imperial Interceptor', 'Wampa', 'decline']);
    expect(foe).not.toBeOffered([]);
    expect(() => me.pick('Wampa')).toThrow('me cannot choose card Wampa');
    me.decline();
  });

  test.fails('fails a test that leaves a question unanswered', () => {
    expect(interception().me.asked).toBe('cards');
  });

  test('refuses a name that could mean either side’s card', () => {
    const { me, foe } = board({ me: { hand: ['Open Fire'], ground: ['Wampa'] }, foe: { ground: ['Wampa'] } });
    expect(() => me.play('Open Fire').pick('Wampa')).toThrow('several ways');
    me.pick(foe.unit('Wampa'));
  });

  test('goes on to the next round', () => {
    const { game, me } = board({ solo: true });
    game.nextRound();
    expect([game.table.round, me.hand.length, game.foe.asked]).toEqual([3, 2, 'action']);
  });
});
