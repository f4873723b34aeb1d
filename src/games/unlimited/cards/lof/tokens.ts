// prettier-ignore
import {
  heldToken,
} from '../../abilities/index.ts';

export default [heldToken({ name: 'The Force', rarity: 'common', codes: 'LOF', officialId: '4571900905' })];
