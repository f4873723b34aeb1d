// prettier-ignore
import {
  attachedUnit, defeat, fightEndsFor, routinely, shielded, thisUpgrade, unit, upgrade, when,
} from '../../abilities/index.ts';

export default [
  upgrade(
    {
      name: 'Advantage',
      cost: 0,
      power: 1,
      hp: 0,
      traits: ['Innate'],
      rarity: 'common',
      codes: 'ASH',
      officialId: '5844562972',
    },
    routinely(when(fightEndsFor(attachedUnit), defeat(thisUpgrade))),
  ),
  unit(
    {
      name: 'Mandalorian',
      cost: 0,
      power: 2,
      hp: 2,
      arena: 'ground',
      aspects: ['vigilance'],
      traits: ['Mandalorian'],
      rarity: 'common',
      codes: 'ASH',
      officialId: '8192010342',
    },
    shielded,
  ),
];
