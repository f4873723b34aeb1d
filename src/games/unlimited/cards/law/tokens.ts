// prettier-ignore
import {
  heldToken, paysOneResource,
} from '../../abilities/index.ts';

export default [
  heldToken(
    { name: 'Credit', traits: ['Supply'], rarity: 'common', codes: 'LAW', officialId: '8015500527' },
    paysOneResource,
  ),
];
