// prettier-ignore
import {
  base,
} from '../../abilities/index.ts';

export default [
  base({
    name: 'Echo Caverns',
    hp: 20,
    aspects: ['cunning'],
    traits: ['Hoth'],
    rarity: 'special',
    codes: 'IBH_002',
    officialId: '1049149674',
  }),
  base({
    name: 'Forward Command Post',
    hp: 20,
    aspects: ['vigilance'],
    traits: ['Hoth'],
    rarity: 'special',
    codes: 'IBH_054',
    officialId: '0479107180',
  }),
];
