import { describe, expect, test } from 'vitest';
import { BUILT_IN_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import { choiceFrom, listKey } from '../../src/renderer/screens/decks/deck-choice.ts';
import { incomingFrom } from '../../src/renderer/screens/transfer/incoming.ts';

const [starter, other] = BUILT_IN_DECKS;

test('the order in which cards were added does not tell two lists apart', () => {
  const cards = Object.fromEntries(Object.entries(starter.cards).reverse());
  expect(listKey({ ...starter, cards })).toBe(listKey(starter));
  expect(listKey({ ...starter, base: other.base })).not.toBe(listKey(starter));
});

test('a seat’s deck is taken for the built-in one of its name only if the lists are the same', () => {
  const kindOf = (changes) => choiceFrom({ ...starter, problems: [], ...changes }, 0).source.kind;
  expect(kindOf({})).toBe('builtIn');
  expect(kindOf({ leaders: other.leaders })).toBe('list');
  expect(kindOf({ cards: { ...other.cards, ...starter.cards } })).toBe('list');
});

describe('a file and a text that arrive together', () => {
  const carrying = (text, file) => ({ files: [file], getData: () => text });
  const list = new File(['3 Wampa'], 'Hoth.txt');

  test('are a list and its path when dropped', async () => {
    expect(await incomingFrom(carrying('file:///decks/Hoth.txt', list), 'drop', 100)).toEqual({
      text: '3 Wampa',
      name: 'Hoth',
    });
  });

  test('are a spreadsheet’s cells and their picture when pasted', async () => {
    const picture = new File(['\0'], 'image.png');
    expect(await incomingFrom(carrying('Wampa\t3', picture), 'paste', 100)).toEqual({ text: 'Wampa\t3' });
  });

  test('are held to the limit of the screen that takes them', async () => {
    expect(await incomingFrom(carrying('', list), 'paste', 6)).toEqual({
      problem: 'Hoth.txt is too large: the limit is 6 bytes.',
    });
  });
});
