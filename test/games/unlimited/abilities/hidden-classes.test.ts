import { setFlagsFromString } from 'node:v8';
import { expect, test } from 'vitest';
import { allCards } from '../../../../src/games/unlimited/catalogue.ts';
import { allAbilities } from '../../../../src/games/unlimited/rules/registry.ts';

// With a class for each ability, the engine is a fifth slower. See `common` in rules/ability.ts.
test('the abilities share a few hidden classes, however many cards there are', () => {
  setFlagsFromString('--allow-natives-syntax');
  const haveSameClass = new Function('a', 'b', 'return %HaveSameMap(a, b)');
  const classes = [];
  for (const ability of allAbilities())
    if (!classes.some((known) => haveSameClass(known, ability))) classes.push(ability);
  expect(allAbilities().length).toBeGreaterThan(allCards().length);
  expect(classes.length).toBeLessThan(100);
});
