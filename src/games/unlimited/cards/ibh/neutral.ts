// prettier-ignore
import {
  aUnit, event, heal, unit,
} from '../../abilities/index.ts';

export default [
  event(
    {
      name: 'Recovery',
      cost: 3,
      aspects: ['heroism'],
      traits: ['Plan'],
      rarity: 'special',
      codes: 'IBH_013',
      officialId: '0375794695',
    },
    heal(5, aUnit()),
  ),
  unit({
    name: 'Scouting TIE Fighter',
    cost: 2,
    power: 2,
    hp: 2,
    arena: 'space',
    aspects: ['villainy'],
    traits: ['Imperial', 'Vehicle', 'Fighter'],
    rarity: 'special',
    codes: 'IBH_075 IBH_081 IBH_097',
  }),
];
