import { expect, test } from 'vitest';
import { box } from '../../../src/renderer/table/geometry.ts';
import { placeBeside, placeCentred } from '../../../src/renderer/unlimited/hud/inspector-place.ts';

const FIELD = 1110;
const WIDTHS = { face: 260, notes: 236 };
const cardAt = (x: number, width = 130) => box(x, 300, width, 170);

test('an enlarged card lies right of its card, or left of it where the side bar is in the way', () => {
  expect(placeBeside(cardAt(100), WIDTHS, FIELD)).toEqual({ x: 240, notesOn: 'right', gap: 8 });
  expect(placeBeside(cardAt(660), WIDTHS, FIELD)).toEqual({ x: 146, notesOn: 'left', gap: 8 });
});

test('a base in the middle stays in sight, between its notes and its enlarged card', () => {
  const place = placeBeside(cardAt(470, 170), { face: 310, notes: 236 }, FIELD);
  expect(place).toEqual({ x: 224, notesOn: 'left', gap: 190 });
});

test('where nothing fits, it takes the roomier side and still keeps off the side bar', () => {
  const large = { face: 390, notes: 354 };
  expect(placeBeside(cardAt(740), large, 1020)).toEqual({ x: 10, notesOn: 'left', gap: 8 });
  expect(placeBeside(cardAt(160), large, 1020)).toEqual({ x: 258, notesOn: 'right', gap: 8 });
});

test('above the hand, the notes change sides rather than reach the side bar', () => {
  expect(placeCentred(cardAt(300), WIDTHS, FIELD)).toEqual({ x: 235, notesOn: 'right', gap: 8 });
  expect(placeCentred(cardAt(760), WIDTHS, FIELD)).toEqual({ x: 451, notesOn: 'left', gap: 8 });
});
