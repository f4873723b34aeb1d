// prettier-ignore
import {
  unit,
} from '../../abilities/index.ts';

export default [
  unit({
    name: 'TIE Fighter',
    cost: 0,
    power: 1,
    hp: 1,
    arena: 'space',
    aspects: ['villainy'],
    traits: ['Vehicle', 'Fighter'],
    rarity: 'common',
    codes: 'JTL',
    officialId: '7268926664',
  }),
  unit({
    name: 'X-Wing',
    cost: 0,
    power: 2,
    hp: 2,
    arena: 'space',
    aspects: ['heroism'],
    traits: ['Vehicle', 'Fighter'],
    rarity: 'common',
    codes: 'JTL',
    officialId: '9415311381',
  }),
];
