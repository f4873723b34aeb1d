import { expect, test } from 'vitest';
import { Paintings } from '../../../src/renderer/table/paintings.ts';

test('a face is painted once, until it is the longest unused and the room has run out', () => {
  const paintings = new Paintings(300);
  const painted: string[] = [];
  const ask = (keys: string) => {
    for (const key of keys) paintings.get(key, () => (painted.push(key), { width: 10, height: 10 }));
  };
  ask('abcaba');
  expect([painted.join(''), paintings.isFull]).toEqual(['abc', false]);
  ask('dabdc');
  expect([painted.join(''), paintings.isFull]).toEqual(['abcdc', true]);
});
