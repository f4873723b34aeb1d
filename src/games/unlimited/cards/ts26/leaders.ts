// prettier-ignore
import {
  EXHAUST, aUnit, ableToReady, action, another, atLeast, attackWith, battleDroid, by, cannotAttackBases,
  cards, choose, chooseOne, constant, count, create, deal, differentKeywords, discard, discountNext,
  eachUnit, enemy, enteredThisPhase, exceeds, exhaustLeaderTo, exhausted, followedBy, friendly,
  friendlyUnitsEntered, gains, gets, giveExperience, giveShield, heal, hidden, ifYouDo, inOrder, isEvent,
  isExperience, it, leader, lookAtTop, may, nothing, on, onAttack, onlyIf, orWhen, overwhelm, play, raid,
  ready, restore, self, sentinel, thisAttacks, thisIsDeployed, token, twoPlayers, units, upgrades, when,
  whenAttackEnds, whilst, withMost, worded, youAttackedWith, youPlay, yourBase,
} from '../../abilities/index.ts';

const harshLesson = inOrder(
  choose(aUnit(), 'neutral'),
  onlyIf(
    exceeds(
      'it has more different keywords than Experience tokens',
      differentKeywords(it),
      count(upgrades(isExperience, on(it))),
    ),
    giveExperience(it),
    deal(1, it),
  ),
);

const twoUnitsEntered = worded(
  '2 or more friendly units entered play this phase',
  atLeast(2, friendlyUnitsEntered),
);

export default [
  leader(
    {
      name: 'Ahsoka Tano',
      subtitle: 'I Have an Idea',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Force'],
      rarity: 'rare',
      codes: 'TS26_008 P26_140',
      officialId: '8865072142',
    },
    {
      front: [
        when(
          youPlay(cards(isEvent)),
          exhaustLeaderTo(
            followedBy(lookAtTop(1), chooseOne(play(it), discard(it), nothing('leave it there'))),
          ),
        ),
      ],
      deployed: [
        raid(1),
        whenAttackEnds(
          followedBy(
            lookAtTop(1),
            chooseOne(play(it, { discount: 1 }), discard(it), nothing('leave it there')),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Anakin Skywalker',
      subtitle: 'Protect Her At All Costs',
      cost: 5,
      power: 4,
      hp: 5,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'rare',
      codes: 'TS26_002 P26_134',
      officialId: '4956378430',
    },
    {
      front: [
        action(
          [EXHAUST],
          onlyIf(twoUnitsEntered, giveShield(worded('1 of them', aUnit(friendly, enteredThisPhase)))),
        ),
      ],
      deployed: [sentinel, onAttack(giveShield(aUnit(another, friendly, enteredThisPhase)))],
    },
  ),
  leader(
    {
      name: 'Asajj Ventress',
      subtitle: 'Ambitious Apprentice',
      cost: 5,
      power: 3,
      hp: 5,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Force', 'Separatist', 'Sith'],
      rarity: 'rare',
      codes: 'TS26_007 P26_139',
      officialId: '0284286472',
    },
    {
      front: [action([EXHAUST], attackWith(aUnit(token), { with: [gets(1, 0)] }))],
      deployed: [hidden, whilst(youAttackedWith(token), self, gets(2, 0))],
    },
  ),
  leader(
    {
      name: 'Count Dooku',
      subtitle: 'Offering Aid',
      cost: 7,
      power: 6,
      hp: 7,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Force', 'Separatist', 'Sith', 'Official'],
      rarity: 'rare',
      codes: 'TS26_001 P26_133',
      officialId: '7416439679',
    },
    {
      front: [action([EXHAUST], by(twoPlayers, heal(1, yourBase), create(battleDroid)))],
      deployed: [restore(2), onAttack(create(battleDroid, 2))],
    },
  ),
  leader(
    {
      name: 'Maul',
      subtitle: 'Collective Ambition',
      cost: 7,
      power: 5,
      hp: 9,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Force', 'Underworld'],
      rarity: 'rare',
      codes: 'TS26_003 P26_135',
      officialId: '0319685377',
    },
    {
      front: [action([EXHAUST], harshLesson)],
      deployed: [when(orWhen(thisIsDeployed, thisAttacks), harshLesson)],
    },
  ),
  leader(
    {
      name: 'Padmé Amidala',
      subtitle: 'Follow My Lead',
      cost: 6,
      power: 5,
      hp: 6,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Naboo', 'Republic', 'Official'],
      rarity: 'rare',
      codes: 'TS26_004 P26_136',
      officialId: '1739137124',
    },
    {
      front: [
        action(
          [EXHAUST],
          onlyIf(
            twoUnitsEntered,
            attackWith(worded('1 of them', aUnit(friendly, enteredThisPhase)), {
              evenIfExhausted: true,
              with: [cannotAttackBases],
            }),
          ),
        ),
      ],
      deployed: [
        whenAttackEnds(
          may(
            attackWith(aUnit(another, friendly, enteredThisPhase), {
              evenIfExhausted: true,
              with: [cannotAttackBases],
            }),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Rex',
      subtitle: 'No Other Option',
      cost: 6,
      power: 5,
      hp: 6,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Clone', 'Trooper'],
      rarity: 'rare',
      codes: 'TS26_006 P26_138',
      officialId: '2792883006',
    },
    {
      front: [
        action([EXHAUST, ready(aUnit(exhausted, enemy, ableToReady))], discountNext(cards(isEvent), 1)),
      ],
      deployed: [onAttack(ifYouDo(may(ready(aUnit(exhausted, enemy))), discountNext(cards(isEvent), 2)))],
    },
  ),
  leader(
    {
      name: 'Savage Opress',
      subtitle: 'You Must Have Your Revenge',
      cost: 6,
      power: 3,
      hp: 7,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Force', 'Underworld'],
      rarity: 'rare',
      codes: 'TS26_005 P26_137',
      officialId: '4061486636',
    },
    {
      front: [constant(eachUnit(withMost('power', units(friendly))), gains(overwhelm))],
      deployed: [raid(3), overwhelm, constant(eachUnit(another, friendly), gains(overwhelm))],
    },
  ),
];
