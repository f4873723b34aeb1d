import { expect, test } from 'vitest';
import { allCards, cardInfo } from '../../../src/games/unlimited/catalogue.ts';
import { EMBLEM_TRAITS, emblemOf } from '../../../src/renderer/unlimited/faces/emblems.ts';
import { allText, termsFor } from '../../../src/renderer/unlimited/glossary.ts';

test('every trait has emblems, and no two tokens share one', () => {
  const traits = new Set(allCards().flatMap((card) => card.traits));
  expect([...traits].filter((trait) => !EMBLEM_TRAITS.includes(trait))).toEqual([]);
  const tokens = allCards().filter(({ token }) => token);
  expect(new Set(tokens.map(emblemOf)).size).toBe(tokens.length);
});

test.each([
  ['torpedo-barrage', 'Indirect damage'],
  ['sorcerous-blast', 'The Force'],
  ['jedi-temple', 'The Force'],
  ['the-force', 'The Force'],
  ['lieutenant-gorn#i-deserve-worse', 'Credit'],
  ['senate-warden', 'Disclose'],
  ['follow-me', 'Advantage'],
  ['on-the-doorstep', 'Token unit'],
  ['dagger-squadron-pilot', 'Piloting'],
  ['poe-dameron#i-can-fly-anything', 'Pilot'],
  ['hailfire-tank', 'Exploit 2'],
])('%s comes with an explanation of %s', (card, term) => {
  expect(termsFor(allText(cardInfo(card))).map(({ name }) => name)).toContain(term);
});
