// prettier-ignore
import {
  WHOLE_DECK, a, aUnit, action, among, anyCard, base, chooseMode, create, credit, defeat, discard,
  discardTop, epic, epicAction, found, friendly, giveExperience, giveShield, ifYouDo, inHand, isUnit, may,
  named, paying, play, putOnTop, resourceTop, resources, returnToHand, searchAndDraw, thoseCards, tokens,
  worded,
} from '../../abilities/index.ts';

const playOffAspect = epicAction(play(a(inHand(anyCard)), { waive: 'one' }));

export default [
  base(
    {
      name: 'Aldhani Garrison',
      hp: 27,
      aspects: ['command'],
      traits: ['Aldhani'],
      rarity: 'common',
      codes: 'LAW_022 LAW_286',
      officialId: '2248996839',
    },
    playOffAspect,
  ),
  base(
    {
      name: 'Alliance Outpost',
      hp: 26,
      aspects: ['vigilance'],
      traits: ['Lowick'],
      rarity: 'rare',
      codes: 'LAW_019 LAW_283 LAW_529',
      officialId: '3469239154',
    },
    epic(
      action(
        [defeat(a(tokens(friendly)))],
        chooseMode(giveExperience(aUnit()), giveShield(aUnit()), create(credit)),
      ),
    ),
  ),
  base(
    {
      name: 'Canto Bight',
      hp: 27,
      aspects: ['cunning'],
      traits: ['Cantonica'],
      rarity: 'common',
      codes: 'LAW_028 LAW_292 P26_132',
      officialId: '2937103129',
    },
    playOffAspect,
  ),
  base(
    {
      name: 'Citadel Research Center',
      hp: 26,
      aspects: ['cunning'],
      traits: ['Scarif'],
      rarity: 'rare',
      codes: 'LAW_029 LAW_293 LAW_532',
      officialId: '5020758299',
    },
    epic(action([1], ifYouDo(returnToHand(a(resources(friendly))), resourceTop()))),
  ),
  base(
    {
      name: 'Coaxium Mine',
      hp: 27,
      aspects: ['vigilance'],
      traits: ['Kessel'],
      rarity: 'common',
      codes: 'LAW_021 LAW_285',
      officialId: '6862472986',
    },
    playOffAspect,
  ),
  base(
    {
      name: 'Contested Caverns',
      hp: 27,
      aspects: ['aggression'],
      traits: ['Quarzite'],
      rarity: 'common',
      codes: 'LAW_025 LAW_289',
      officialId: '0121172430',
    },
    playOffAspect,
  ),
  base(
    {
      name: "Daimyo's Palace",
      hp: 27,
      aspects: ['vigilance'],
      traits: ['Tatooine'],
      rarity: 'common',
      codes: 'LAW_020 LAW_284 P26_129',
      officialId: '5043366366',
    },
    playOffAspect,
  ),
  base(
    {
      name: 'Great Pit of Carkoon',
      hp: 27,
      aspects: ['command'],
      traits: ['Tatooine'],
      rarity: 'special',
      codes: 'LAW_023 LAW_287 LAW_530',
      officialId: '7897278827',
    },
    epic(
      action(
        [paying(discard, 1, inHand(isUnit))],
        searchAndDraw(WHOLE_DECK, a(found(named('The Sarlacc of Carkoon')))),
      ),
    ),
  ),
  base(
    {
      name: 'Imperial Command Complex',
      hp: 27,
      aspects: ['command'],
      traits: ['Lothal'],
      rarity: 'common',
      codes: 'LAW_024 LAW_288 P26_130',
      officialId: '7297371836',
    },
    playOffAspect,
  ),
  base(
    {
      name: 'Partisan Hideout',
      hp: 27,
      aspects: ['cunning'],
      traits: ['Segra Milo'],
      rarity: 'common',
      codes: 'LAW_030 LAW_294',
      officialId: '1156889063',
    },
    playOffAspect,
  ),
  base(
    {
      name: 'Shipbreaking Yard',
      hp: 26,
      aspects: ['aggression'],
      traits: ['Bracca'],
      rarity: 'rare',
      codes: 'LAW_026 LAW_290 LAW_531',
      officialId: '2034527101',
    },
    epicAction(discardTop(3), may(putOnTop(worded('one of them', a(among(thoseCards)))))),
  ),
  base(
    {
      name: 'Stygeon Spire',
      hp: 27,
      aspects: ['aggression'],
      traits: ['Stygeon Prime'],
      rarity: 'common',
      codes: 'LAW_027 LAW_291 P26_131',
      officialId: '5020919647',
    },
    playOffAspect,
  ),
];
