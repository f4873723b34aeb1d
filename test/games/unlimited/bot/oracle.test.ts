import { expect, test } from 'vitest';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { blunderIn } from '../../../bench/blunders/oracle.ts';
import { board, type BoardSpec, type Match } from '../board.ts';

function verdict(spec: BoardSpec, act: (game: Match) => unknown) {
  const leader = { card: 'Luke Skywalker, Faithful Friend', exhausted: true, epicUsed: true };
  const game = board({ ...spec, me: { leader, ...spec.me }, foe: { leader, resources: 0, ...spec.foe } });
  game.state.informed = 0;
  const before = unlimited.clone(game.state);
  const choices: Parameters<Match['apply']>[0][] = [];
  const apply = game.apply.bind(game);
  game.apply = (choice) => {
    choices.push(choice);
    apply(choice);
  };
  act(game);
  return blunderIn({ seat: 0, before, choice: choices[0]!, result: game.state });
}

const NEARLY_DEAD = { damage: 27 };
const TIRED = { card: 'Wampa', exhausted: true };

test('the blunder count sees a missed win', () => {
  const spec = { me: { ground: ['Wampa'] }, foe: { base: NEARLY_DEAD, ground: ['Underworld Thug'] } };
  expect(verdict(spec, ({ me }) => me.attack('Wampa', 'Underworld Thug'))).toBe('missed a win');
  expect(verdict(spec, ({ me, foe }) => me.attack('Wampa', foe.base))).toBeNull();
});

test('the blunder count sees a loss that could be stopped', () => {
  const spec = { me: { base: NEARLY_DEAD, hand: ['Vanquish'] }, foe: { ground: ['Wampa'] } };
  expect(verdict(spec, ({ me }) => me.pass())).toBe('allowed a loss');
  expect(verdict(spec, ({ me }) => me.play('Vanquish').pick('Wampa'))).toBeNull();
});

test('the blunder count does not blame a loss that needs a card hidden in the other deck', () => {
  // Pong Krell's Grit would raise the Wampa's power from 4 to 7.
  const foe = {
    ground: [{ card: 'Wampa', damage: 3, upgrades: ['Improvised Identity'] }],
    deck: ["Pong Krell, It's Treason, Then"],
  };
  const pass = (damage: number) =>
    verdict({ me: { base: { damage }, hand: ['Vanquish'] }, foe }, ({ me }) => me.pass());
  expect(pass(23)).toBeNull();
  expect(pass(26)).toBe('allowed a loss');
});

test('the blunder count sees a race lost for want of the initiative', () => {
  const side = { base: NEARLY_DEAD, ground: [TIRED] };
  expect(verdict({ me: side, foe: side }, ({ me }) => me.pass())).toBe('left the initiative');
  expect(verdict({ me: side, foe: side }, ({ me }) => me.takeInitiative())).toBeNull();
});

test('the blunder count sees waste and self-harm', () => {
  expect(verdict({ me: { hand: ['Confiscate'] } }, ({ me }) => me.play('Confiscate'))).toBe(
    'paid for nothing',
  );
  const spec = { me: { hand: ['Imperial Interceptor'], space: ['Ruthless Raider'] } };
  expect(verdict(spec, ({ me }) => me.play('Imperial Interceptor').pick('Ruthless Raider'))).toBe(
    'hurt its own side',
  );
  expect(verdict(spec, ({ me }) => me.play('Imperial Interceptor').decline())).toBeNull();
});
