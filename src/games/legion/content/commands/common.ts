import { command } from '../declare.ts';
import type { CommandCard } from '../types.ts';

export const COMMON_COMMANDS: readonly CommandCard[] = [
  command('standing-orders', 'Standing Orders', {
    pips: 4,
    orders: { groups: [{ count: 1, of: {} }] },
    effects: [{ on: 'commandPhaseEnd', do: [{ op: 'toHand' }] }],
    text: 'You take this card back once orders are given.',
  }),
  command('ambush', 'Ambush', { pips: 1, orders: { groups: [{ count: 1, of: {} }] } }),
  command('push', 'Push', { pips: 2, orders: { groups: [{ count: 2, of: {} }] } }),
  command('assault', 'Assault', { pips: 3, orders: { groups: [{ count: 3, of: {} }] } }),
];
