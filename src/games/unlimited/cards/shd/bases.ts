// prettier-ignore
import {
  base,
} from '../../abilities/index.ts';

export default [
  base({
    name: 'Coronet City',
    hp: 30,
    aspects: ['cunning'],
    traits: ['Corellia'],
    rarity: 'common',
    codes: 'SHD_025 SHD_303',
  }),
  base({
    name: 'Death Watch Hideout',
    hp: 30,
    aspects: ['aggression'],
    traits: ['Concordia'],
    rarity: 'common',
    codes: 'SHD_023 SHD_301',
  }),
  base({
    name: "Jabba's Palace",
    hp: 30,
    aspects: ['cunning'],
    traits: ['Tatooine'],
    rarity: 'common',
    codes: 'SHD_026 SHD_304 GG_004',
  }),
  base({
    name: "Maz Kanata's Castle",
    hp: 30,
    aspects: ['command'],
    traits: ['Takodana'],
    rarity: 'common',
    codes: 'SHD_021 SHD_299',
  }),
  base({
    name: 'Nevarro City',
    hp: 30,
    aspects: ['command'],
    traits: ['Nevarro'],
    rarity: 'common',
    codes: 'SHD_022 SHD_300',
  }),
  base({
    name: 'Remnant Science Facility',
    hp: 30,
    aspects: ['vigilance'],
    traits: ['Nevarro'],
    rarity: 'common',
    codes: 'SHD_019 SHD_297',
  }),
  base({
    name: 'Remote Village',
    hp: 30,
    aspects: ['vigilance'],
    traits: ['Sorgan'],
    rarity: 'common',
    codes: 'SHD_020 SHD_298',
  }),
  base({
    name: 'Spice Mines',
    hp: 30,
    aspects: ['aggression'],
    traits: ['Kessel'],
    rarity: 'common',
    codes: 'SHD_024 SHD_302',
  }),
];
