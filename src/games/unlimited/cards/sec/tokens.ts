// prettier-ignore
import {
  raid, unit,
} from '../../abilities/index.ts';

export default [
  unit(
    {
      name: 'Spy',
      cost: 0,
      power: 0,
      hp: 2,
      arena: 'ground',
      traits: ['Official'],
      rarity: 'common',
      codes: 'SEC',
      officialId: '6665455613',
    },
    raid(2),
  ),
];
