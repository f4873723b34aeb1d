import { expect, test } from 'vitest';
import { soakGame } from '../../../soak-legion/play.ts';

test.each(['ci/1', 'ci/2'])('the random game %s keeps every invariant', (seed) => {
  const { failure, choices } = soakGame(seed, 80);
  expect(failure).toBeNull();
  expect(choices).toBeGreaterThan(100);
});
