import { kw, meleeOrRanged, ranged, upgrade } from '../declare.ts';
import type { UpgradeCard } from '../types.ts';

export const MERCENARY_UPGRADES: readonly UpgradeCard[] = [
  upgrade('p13-m-disruptor-soldier', 'P13-M Disruptor Soldier', {
    slot: 'heavyWeapon',
    points: 22,
    onlyFor: ['pyke-syndicate-foot-soldiers'],
    addsMinis: 1,
    weapons: [ranged('P13-M Disruptor', [1, 4], { red: 1, black: 2 }, kw('impact', 1))],
  }),
  upgrade('electro-whip-soldier', 'Electro-Whip Soldier', {
    slot: 'heavyWeapon',
    points: 10,
    onlyFor: ['pyke-syndicate-foot-soldiers'],
    addsMinis: 1,
    weapons: [
      meleeOrRanged('Electro-Whip Soldier', [1, 1], { red: 2 }, kw('immobilize', 1), kw('suppressive')),
    ],
  }),
  upgrade('pyke-syndicate-foot-soldier', 'Pyke Syndicate Foot Soldier', {
    slot: 'personnel',
    points: 9,
    onlyFor: ['pyke-syndicate-foot-soldiers'],
    addsMinis: 1,
    keywords: [{ name: 'cache', x: 1, tokens: ['aim'] }],
  }),
  upgrade('mag-det-enforcer', 'Mag-Det Enforcer', {
    slot: 'heavyWeapon',
    points: 16,
    onlyFor: ['black-sun-enforcers'],
    addsMinis: 1,
    weapons: [meleeOrRanged('Mag-Detpack', [1, 1], { black: 3 }, kw('blast'), kw('impact', 3))],
  }),
  upgrade('scatter-gun-enforcer', 'Scatter Gun Enforcer', {
    slot: 'heavyWeapon',
    points: 28,
    onlyFor: ['black-sun-enforcers'],
    addsMinis: 1,
    weapons: [meleeOrRanged('Scatter Gun', [1, 2], { red: 2 }, kw('pierce', 1))],
  }),
];
