// prettier-ignore
import {
  aUnit, attackWith, controlledBy, defendingPlayer, event, getsPer, per, units,
} from '../../abilities/index.ts';

export default [
  event(
    {
      name: 'Fearless Attack',
      cost: 4,
      aspects: ['heroism'],
      traits: ['Tactic'],
      rarity: 'uncommon',
      codes: 'TS26_084',
      officialId: '5550216396',
    },
    attackWith(aUnit(), { with: [getsPer(1, 0, per(1, units(controlledBy(defendingPlayer))))] }),
  ),
];
