import { describe, expect, test, vi } from 'vitest';
import type { Edition } from '../../../../src/games/unlimited/contract/basics.ts';

interface Node {
  id?: string;
  on?: Record<string, string>;
  states?: Record<string, Node>;
}

/** Loads the engine afresh, with some transitions of one XState machine redrawn: `{ 'regroup.draw': 'ready' }`. */
async function redrawn(machine: string, targets: Record<string, string>) {
  vi.resetModules();
  vi.doMock('xstate', async (original) => {
    const xstate = await original<typeof import('xstate')>();
    const createMachine = (config: Node) => {
      const copy = structuredClone(config);
      for (const [path, next] of Object.entries(config.id === machine ? targets : {})) {
        const node = path.split('.').reduce((outer, name) => outer.states?.[name] as Node, copy);
        node.on = { ...node.on, next };
      }
      return xstate.createMachine(copy);
    };
    return { ...xstate, createMachine };
  });
  return (await import('../board.ts')).board;
}

describe('the XState charts decide the order of play', () => {
  test('5.4.1b redrawn without the hand-over, the round gives one player every action', async () => {
    const board = await redrawn('round', { 'action.turn': 'turn' });
    const { me, foe } = board({ me: { ground: ['Wampa'] } });
    expect(me.attack('Wampa', foe.base).asked).toBe('action');
  });

  test('5.5.1 redrawn to resource before drawing, the regroup phase does so', async () => {
    const board = await redrawn('round', {
      'regroup.start': 'resource',
      'regroup.resource': 'draw',
      'regroup.draw': 'ready',
    });
    const { game, me } = board({ me: { hand: ['Wampa'] } });
    game.endPhase();
    expect(me).toBeOffered(['Wampa', 'decline']);
    me.decline();
    expect([game.table.round, me.hand.length]).toEqual([3, 3]);
  });

  test.each<[string, Edition]>([
    ['attack', 'current'],
    ['threeWindowAttack', '2.0'],
  ])('6.3.0e redrawn to strike before On Attack, the %s chart does so under %s', async (machine, edition) => {
    const board = await redrawn(machine, { declare: 'strike' });
    const { me, foe } = board({ edition, me: { ground: ['Sabine Wren'] } });
    me.attack('Sabine Wren', foe.base);
    expect([foe.base.damage, me.asked]).toEqual([2, 'cards']);
    me.decline();
  });
});
