import { describe, expect, test } from 'vitest';
import { createBot, type BotName } from '../../../src/games/legion/bot/bots.ts';
import { barricadeAt } from '../../../src/games/legion/content/index.ts';
import type { Choice } from '../../../src/games/legion/contract/choice.ts';
import type { PlacedUnit, Position } from '../../../src/games/legion/contract/setup.ts';
import { legion } from '../../../src/games/legion/game.ts';
import { coverOf, gapToToken, touching } from '../../../src/games/legion/geometry/index.ts';
import { fieldOf } from '../../../src/games/legion/rules/state.ts';
import { playOut } from '../../../src/games/play-out.ts';
import { createRng, seedFromText } from '../../../src/games/random.ts';
import { building } from './rules/table.ts';

const SEED = seedFromText('bots');
const at = (id: string, x: number, y: number, more: Partial<PlacedUnit> = {}): PlacedUnit => ({
  id,
  at: { x, y },
  ...more,
});

/** Plays the activation of seat 0's only unit. */
function activation(name: BotName, own: PlacedUnit, enemies: PlacedUnit[], more: Partial<Position> = {}) {
  const state = legion.load(
    { sides: [{ units: [{ ...own, order: 'up' }] }, { units: enemies }], round: 3, ...more },
    SEED,
  );
  const [bot, rng, made] = [createBot(name), createRng(SEED), [] as Choice[]];
  for (
    let asked = legion.decision(state);
    asked.kind === 'question' && state.units[0]!.order === 'up';
    asked = legion.decision(state)
  ) {
    const { seat } = asked;
    made.push(bot(asked, () => legion.view(state, seat), rng));
    legion.apply(state, made.at(-1)!);
  }
  return { state, unit: state.units[0]!, made };
}

describe.each(['greedy', 'normal'] as const)('%s', (name) => {
  test('takes the richest objective that it can reach', () => {
    const { unit } = activation(name, at('rebel-troopers', 13, 6), [at('snowtroopers', 34, 34)], {
      objective: 'close-the-pocket',
    });
    expect(gapToToken(unit, { x: 18, y: 18 }, 1, true)).toBeLessThanOrEqual(3);
  });

  test('holds it from behind cover', () => {
    const terrain = [barricadeAt({ x: 21, y: 17, facing: 0 })];
    const enemies = [at('range-troopers', 21, 34)];
    const { state, unit } = activation(name, at('rebel-troopers', 20, 11), enemies, {
      objective: 'close-the-pocket',
      terrain,
    });
    expect(gapToToken(unit, { x: 18, y: 18 }, 1, true)).toBeLessThanOrEqual(3);
    expect(coverOf(fieldOf(state), state.units[1]!, unit).cover).toBe(2);
  });

  test('shoots troopers in the open before a nearer tank or those who can dodge', () => {
    const enemies = [
      at('tx-225-gavw-occupier-tank', 18, 26),
      at('scout-troopers', 10, 28, { dodge: 3 }),
      at('scout-troopers', 26, 28),
    ];
    const { made } = activation(
      name,
      at('rebel-troopers', 18, 15),
      enemies.map((enemy) => ({ ...enemy, order: 'down' })),
      {
        objective: 'close-the-pocket',
      },
    );
    expect(made.find(({ kind }) => kind === 'attack')).toMatchObject({ target: 3 });
  });

  test('jumps a wall that lies between it and the objective', () => {
    const terrain = [{ ...building(18, 9, 36, 1, 5), movement: 'impassable' as const }];
    const { made, unit } = activation(name, at('obi-wan-kenobi', 18, 6), [at('snowtroopers', 34, 34)], {
      objective: 'close-the-pocket',
      terrain,
    });
    expect(made).toContainEqual({ kind: 'action', action: 'jump' });
    expect(gapToToken(unit, { x: 18, y: 18 }, 1, true)).toBeLessThanOrEqual(3);
  });

  test.each([
    [undefined, 1],
    ['down', 0],
  ] as const)('goes on standby only against an enemy that is still to come (%s)', (order, tokens) => {
    const enemy = at('darth-vader-dark-lord-of-the-sith', 18, 30, { order });
    const { unit } = activation(name, at('rebel-troopers', 18, 14), [enemy, { id: 'snowtroopers' }], {
      objective: 'close-the-pocket',
      terrain: [building(18, 28, 20, 1, 5)],
    });
    expect(unit.standby).toBe(tokens);
  });

  test('turns a speeder away from the edge that it faces', () => {
    const speeder = { id: 'barc-speeder', at: { x: 34.5, y: 18, facing: 0 } };
    const { unit } = activation(name, speeder, [at('snowtroopers', 2, 34)], {
      objective: 'close-the-pocket',
    });
    expect(unit.minis[0]!.x).toBeLessThan(32);
  });
});

test('normal finds a charge that takes two moves', () => {
  const { state, unit, made } = activation('normal', at('obi-wan-kenobi', 18, 8), [
    at('b2-super-battle-droids', 18, 19, { upgrades: ['b2-super-battle-droid-squad'] }),
  ]);
  expect(made.filter(({ kind }) => kind === 'move' || kind === 'attack').map(({ kind }) => kind)).toEqual([
    'move',
    'move',
    'attack',
  ]);
  expect(touching(unit, state.units[1]!)).toBe(true);
});

test.each(['greedy', 'normal'] as const)('%s deploys, and beats random in a small game', (name) => {
  const side = (...ids: string[]) => ({
    units: ids.map((id) => ({ id })),
    hand: ['ambush', 'standing-orders'],
  });
  const sides = [
    side('clone-commander', 'barc-speeder'),
    side('t-series-tactical-droid', 'b1-battle-droids'),
  ] as const;
  const state = legion.load({ sides, at: 'command', round: 3, objective: 'intercept-signals' }, SEED);
  const bots = [createBot(name, { iterations: 40 }), createBot('random')];
  expect(playOut(legion, state, bots, createRng(SEED)).outcome.winners).toEqual([0]);
});
