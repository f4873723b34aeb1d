import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { eachInTurn } from '../../../src/renderer/table/in-turn.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (work) => setTimeout(work, 16));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('painting ahead waits its turn, passes a damaged moment, and stops when the room runs out', () => {
  const tried: string[] = [];
  eachInTurn(['first', 'damaged', 'full', 'never'], (moment) => {
    tried.push(moment);
    if (moment === 'damaged') throw new Error('No such card.');
    return moment !== 'full';
  });
  expect(tried).toEqual([]);
  vi.runAllTimers();
  expect(tried).toEqual(['first', 'damaged', 'full']);
});

test('painting ahead can be called off part of the way through', () => {
  const tried: number[] = [];
  const stop = eachInTurn([1, 2, 3], (moment) => tried.push(moment) > 0);
  while (tried.length === 0) vi.advanceTimersToNextTimer();
  stop();
  vi.runAllTimers();
  expect(tried).toEqual([1]);
});
