import { expect, test } from 'vitest';
import { EMPTY_DECK } from '../../../src/games/unlimited/decks/deck.ts';
import { Autosave } from '../../../src/renderer/screens/builder/autosave.ts';
import { historyOf, stepped } from '../../../src/renderer/screens/builder/history.ts';

const named = (name) => ({ deck: { ...EMPTY_DECK, name }, format: 'open' });

test('undo passes over changes that changed nothing, and a new change ends redo', () => {
  const after = (...steps) => steps.reduce(stepped, historyOf({ copies: 0 })).present.copies;
  const add = ({ copies }) => ({ copies: copies + 1 });
  const same = (state) => ({ ...state });
  expect(after(add, add, same, 'undo')).toBe(1);
  expect(after(add, 'undo', 'undo', 'redo', 'redo')).toBe(1);
  expect(after(add, add, add, 'undo', 'undo', add, 'redo')).toBe(2);
});

test('edits made while a new deck is first saved go to that same deck, the latest alone', async () => {
  const saves = [];
  const saver = new Autosave(
    undefined,
    async ({ id, deck }) => {
      saves.push([id, deck.name]);
      return { id: 'one' };
    },
    () => {},
  );
  for (const name of ['a', 'b', 'c']) saver.put(named(name));
  expect(await saver.flush()).toBe(true);
  expect(saves).toEqual([
    [undefined, 'a'],
    ['one', 'c'],
  ]);
});

test('an edit that cannot be saved says why, and is kept for the next try', async () => {
  let isFull = true;
  let [stored, state] = [null, null];
  const saver = new Autosave(
    'one',
    async ({ deck }) => {
      if (isFull) throw new Error('The disk is full.');
      stored = deck.name;
      return { id: 'one' };
    },
    (now) => (state = now),
  );
  saver.put(named('a'));
  expect(await saver.flush()).toBe(false);
  expect(state).toEqual({ is: 'failed', why: 'The disk is full.' });
  isFull = false;
  expect(await saver.flush()).toBe(true);
  expect([stored, state]).toEqual(['a', { is: 'saved' }]);
});
