import type { Amount, Effect, Op, Token, Units, Who } from '../contract/effects.ts';
import { kw } from './declare.ts';
import type { UpgradeCard } from './types.ts';

// Pieces of effects that many cards share.

export const ALLY: Units = { side: 'ally' };
export const ENEMY: Units = { side: 'enemy' };
export const ALLIED_TROOPER: Units = { side: 'ally', breeds: ['trooper'] };
export const ENEMY_TROOPER: Units = { side: 'enemy', breeds: ['trooper'] };
export const ALLIED_VEHICLE: Units = { side: 'ally', breeds: ['vehicle'] };
export const ALLIED_CLONE: Units = { side: 'ally', breeds: ['clone'] };

export const gain = (token: Token, n: Amount = 1, who: Who = 'it'): Op => ({ op: 'gain', token, n, who });
export const shed = (n: number | 'all' = 1): Op => ({ op: 'remove', token: 'suppression', n });
export const oneOf = (...options: Op[]): Op => ({ op: 'oneOf', options: options.map((option) => [option]) });
export const each = (units: Units, ...ops: Op[]): Op => ({ op: 'each', units, do: ops });
export const upTo = (n: number, units: Units, ...ops: Op[]): Op => ({ op: 'pick', units, n, do: ops });
export const choose = (n: number, units: Units, ...ops: Op[]): Op => ({
  op: 'pick',
  units,
  n,
  must: true,
  do: ops,
});

export const freeAction = (...ops: Op[]): Effect => ({ action: 'free', do: ops });
export const whenPlayed = (...ops: Op[]): Effect => ({ on: 'played', do: ops });
export const whenItOrders = (...ops: Op[]): Effect => ({
  on: 'ordered',
  it: ALLY,
  if: { orderedBy: 'thisCard' },
  do: ops,
});
export const atFirstActivation = (...ops: Op[]): Effect => ({
  on: 'activationPhaseStart',
  if: { round: 1 },
  do: ops,
});

/** What every squad upgrade does besides adding miniatures. */
export const SQUAD = {
  slot: 'personnel',
  cohesion: 6,
  keywords: [kw('indomitable')],
  effects: [{ trait: 'noTransport' }],
  text: 'The unit may spread out to range 1 of its leader, and cannot ride a transport. It keeps all this when the added miniatures fall.',
} as const satisfies Partial<UpgradeCard>;

/** What the captains of the Rebels' and the Empire's troopers share. */
export const CAPTAIN = {
  addsMinis: 1,
  addsSlots: ['training'],
  use: 'exhaust',
  keywords: [kw('leader')],
  effects: [
    {
      on: 'activationStart',
      ask: 'may',
      do: [{ op: 'grant', traits: ['unshakable'], until: 'activation' }],
    },
  ],
  text: 'Use as the unit activates: until that activation ends it keeps all its suppression but does not count as suppressed.',
} as const satisfies Partial<UpgradeCard>;
