import { expect, test } from 'vitest';
import { seedFromText } from '../../../../src/games/random.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';

function labelsAfter(kind: 'play' | 'ability') {
  const side = {
    base: { card: 'command-center' },
    leader: { card: 'grand-admiral-thrawn#patient-and-insightful' },
    hand: ['mission-briefing'],
    deck: ['wampa', 'wampa'],
    resources: Array.from({ length: 5 }, () => ({ card: 'wampa' })),
  };
  const state = unlimited.load(
    { active: 0, initiative: { holder: 0 }, seats: [side, side] },
    seedFromText('buttons'),
  );
  const options = () => unlimited.scene(state, 0).prompt!.options;
  unlimited.apply(state, options().find(({ choice }) => choice.kind === kind)!.choice);
  return options().map(({ label }) => label);
}

test('the buttons that pick a player say what would happen', () => {
  expect(labelsAfter('play')).toEqual(['Draw 2 cards', 'Your opponent draws 2 cards']);
  expect(labelsAfter('ability')).toEqual([
    'Reveal the top card of your deck',
    'Reveal the top card of your opponent’s deck',
  ]);
});
