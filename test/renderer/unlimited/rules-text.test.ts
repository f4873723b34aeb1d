import { expect, test } from 'vitest';
import { parseRulesText } from '../../../src/renderer/unlimited/rules-text.ts';

test('an icon among timing words is drawn as an icon', () => {
  expect(parseRulesText('When played: Go.').map(({ kind }) => kind)).toEqual(['timing', 'timing', 'plain']);
  expect(parseRulesText('When an [Aggression] card:')).toEqual([
    { kind: 'timing', text: 'When', spaced: false },
    { kind: 'timing', text: 'an', spaced: true },
    { kind: 'aspect', aspect: 'aggression', spaced: true },
    { kind: 'timing', text: 'card:', spaced: true },
  ]);
});
