import { expect, it } from 'vitest';
import { fixDeck, fixShuffle, pendingShuffle } from '../../../src/games/unlimited/rig.ts';
import { board } from './board.ts';

it('puts a deck in order, and refuses other cards without changing it', () => {
  const { game, me } = board({ me: { deck: ['Wampa', 'Vanquish'] } });
  fixDeck(game.state, me.seat, ['vanquish', 'wampa']);
  expect(() => fixDeck(game.state, me.seat, ['wampa', 'wampa'])).toThrow('one "wampa" too many');
  expect(() => fixDeck(game.state, me.seat, ['wampa'])).toThrow('1 cards cannot order 2');
  expect(me.deck).toEqual(['Vanquish', 'Wampa']);
});

it('fixes only the cards that were mixed', () => {
  const searched = ['Wampa', 'Vanquish', 'Repair', 'Waylay', 'Takedown'];
  const { game, me } = board({ rigged: true, me: { hand: ['Recruit'], deck: [...searched, 'Open Fire'] } });
  expect(pendingShuffle(game.state)).toBeNull();
  me.play('Recruit').pick('Wampa');
  fixShuffle(game.state, ['takedown', 'repair', 'vanquish', 'waylay']);
  me.done();
  expect(me.deck).toEqual(['Open Fire', 'Takedown', 'Repair', 'Vanquish', 'Waylay']);
});
