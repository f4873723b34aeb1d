import { expect, test } from 'vitest';
import {
  AT_HOME,
  movedTo,
  nameBeneath,
  popped,
  pushed,
  shownVisit,
} from '../../src/renderer/screens/route-stack.ts';

test('leaving a table returns to the screen that started it, but never to a form', () => {
  const fromDecks = movedTo(pushed(pushed(AT_HOME, { to: 'decks' }), { to: 'newGame' }), 'first game', true);
  expect([shownVisit(fromDecks), nameBeneath(fromDecks, null)]).toEqual([null, 'Decks']);

  const reviewing = pushed(fromDecks, { to: 'review', gameId: 'first' });
  expect(nameBeneath(reviewing, shownVisit(reviewing))).toBe('Table');
  expect(shownVisit(popped(reviewing))).toBeNull();
  expect(movedTo(reviewing, 'next game of the match', false).visits).toHaveLength(1);

  const back = movedTo(movedTo(reviewing, 'second try', true), null, true);
  expect([shownVisit(back)!.route.to, nameBeneath(back, shownVisit(back))]).toEqual(['review', 'Decks']);
});
