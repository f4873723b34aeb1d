// prettier-ignore
import {
  unit,
} from '../../abilities/index.ts';

export default [
  unit({
    name: 'Battle Droid',
    cost: 0,
    power: 1,
    hp: 1,
    arena: 'ground',
    aspects: ['villainy'],
    traits: ['Separatist', 'Droid', 'Trooper'],
    rarity: 'common',
    codes: 'TWI',
    officialId: '3463348370',
  }),
  unit({
    name: 'Clone Trooper',
    cost: 0,
    power: 2,
    hp: 2,
    arena: 'ground',
    aspects: ['heroism'],
    traits: ['Republic', 'Clone', 'Trooper'],
    rarity: 'common',
    codes: 'TWI',
    officialId: '3941784506',
  }),
];
