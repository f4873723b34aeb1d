// prettier-ignore
import {
  EXHAUST, aBase, aUnit, action, deal, exactly, friendly, heal, leader, onAttack, units, worded,
} from '../../abilities/index.ts';

export default [
  leader(
    {
      name: 'Darth Vader',
      subtitle: "Don't Fail Me Again",
      cost: 6,
      power: 3,
      hp: 8,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Force', 'Imperial', 'Sith'],
      rarity: 'special',
      codes: 'IBH_053',
      officialId: '9389694773',
    },
    { front: [action([1, EXHAUST], deal(1, aBase))], deployed: [onAttack(deal(2, aBase))] },
  ),
  leader(
    {
      name: 'Leia Organa',
      subtitle: 'Get to Your Transports!',
      cost: 5,
      power: 3,
      hp: 7,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Rebel', 'Official'],
      rarity: 'special',
      codes: 'IBH_001',
      officialId: '9970912404',
    },
    {
      front: [action([1, EXHAUST], heal(1, aUnit(friendly)))],
      deployed: [onAttack(heal(1, worded('each of 2 friendly units', exactly(2, units(friendly)))))],
    },
  ),
];
