// prettier-ignore
import {
  aUnit, action, atLeast, attacks, base, bases, deals, enemy, exhaust, friendly, gainForce, hpAtLeast,
  isReady, onlyIf, provided, regroupStarts, thatMuch, timesEachGame, trait, units, when, worded, youControl,
} from '../../abilities/index.ts';

const followsForceUnits = when(attacks(units(friendly, trait('Force'))), gainForce);

export default [
  base(
    {
      name: 'Crystal Caves',
      hp: 28,
      aspects: ['cunning'],
      traits: ['Ilum'],
      rarity: 'common',
      codes: 'LOF_029 LOF_293',
      officialId: '4352576521',
    },
    followsForceUnits,
  ),
  base(
    {
      name: 'Fortress Vader',
      hp: 28,
      aspects: ['aggression'],
      traits: ['Mustafar'],
      rarity: 'common',
      codes: 'LOF_026 LOF_290',
      officialId: '5396502974',
    },
    followsForceUnits,
  ),
  base(
    {
      name: 'Jedi Temple',
      hp: 28,
      aspects: ['command'],
      traits: ['Coruscant'],
      rarity: 'common',
      codes: 'LOF_023 LOF_287',
      officialId: '0450346170',
    },
    followsForceUnits,
  ),
  base(
    {
      name: 'Mystic Monastery',
      hp: 25,
      aspects: ['command'],
      traits: ['Mortis'],
      rarity: 'rare',
      codes: 'LOF_022 LOF_286 LOF_530 LOF_768',
      officialId: '9434212852',
    },
    timesEachGame(3, action([], gainForce)),
  ),
  base(
    {
      name: 'Nightsister Lair',
      hp: 28,
      aspects: ['vigilance'],
      traits: ['Dathomir'],
      rarity: 'common',
      codes: 'LOF_020 LOF_284',
      officialId: '2098652813',
    },
    followsForceUnits,
  ),
  base(
    {
      name: 'Shadowed Undercity',
      hp: 28,
      aspects: ['vigilance'],
      traits: ['Coruscant'],
      rarity: 'common',
      codes: 'LOF_021 LOF_285',
      officialId: '0119018087',
    },
    followsForceUnits,
  ),
  base(
    {
      name: 'Starlight Temple',
      hp: 28,
      aspects: ['command'],
      traits: ['Starlight Beacon'],
      rarity: 'common',
      codes: 'LOF_024 LOF_288',
      officialId: '2945340801',
    },
    followsForceUnits,
  ),
  base(
    {
      name: 'Strangled Cliffs',
      hp: 28,
      aspects: ['aggression'],
      traits: ['Dathomir'],
      rarity: 'common',
      codes: 'LOF_027 LOF_291',
      officialId: '8710346686',
    },
    followsForceUnits,
  ),
  base(
    {
      name: 'Temple of Destruction',
      hp: 25,
      aspects: ['aggression'],
      traits: ['Malachor'],
      rarity: 'rare',
      codes: 'LOF_025 LOF_289 LOF_531 LOF_769',
      officialId: '9453163990',
    },
    when(
      provided(
        'when a friendly unit deals 3 or more combat damage to an enemy base',
        deals(units(friendly), 'combat damage', bases(enemy)),
        atLeast(3, thatMuch),
      ),
      gainForce,
    ),
  ),
  base(
    {
      name: 'The Holy City',
      hp: 28,
      aspects: ['cunning'],
      traits: ['Jedha'],
      rarity: 'common',
      codes: 'LOF_030 LOF_294',
      officialId: '3380203065',
    },
    followsForceUnits,
  ),
  base(
    {
      name: 'Tomb of Eilram',
      hp: 25,
      aspects: ['cunning'],
      traits: ['Zeffo'],
      rarity: 'rare',
      codes: 'LOF_028 LOF_292 LOF_532 LOF_770',
      officialId: '2699176260',
    },
    action([exhaust(worded('a friendly unit', aUnit(friendly, isReady)))], gainForce),
  ),
  base(
    {
      name: 'Vergence Temple',
      hp: 25,
      aspects: ['vigilance'],
      traits: ['Lothal'],
      rarity: 'rare',
      codes: 'LOF_019 LOF_283 LOF_529 LOF_767',
      officialId: '7204128611',
    },
    when(regroupStarts, onlyIf(youControl(hpAtLeast(4)), gainForce)),
  ),
];
