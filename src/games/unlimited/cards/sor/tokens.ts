// prettier-ignore
import {
  absorbsOneHit, upgrade,
} from '../../abilities/index.ts';

export default [
  upgrade({
    name: 'Experience',
    cost: 0,
    power: 1,
    hp: 1,
    traits: ['Learned'],
    rarity: 'common',
    codes: 'SOR',
    officialId: '2007868442',
  }),
  upgrade(
    {
      name: 'Shield',
      cost: 0,
      power: 0,
      hp: 0,
      traits: ['Armor'],
      rarity: 'common',
      codes: 'SOR',
      officialId: '8752877738',
    },
    absorbsOneHit(),
  ),
];
