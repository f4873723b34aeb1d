// prettier-ignore
import {
  EXHAUST, a, aUnit, aUnitOrBase, action, ambush, among, another, atLeast, attackWith, bases, by, cannotBe,
  cannotBeAttacked, captures, cards, choose, chosen, completesAttack, constant, controllerOf, costAtLeast,
  costAtMost, costBelow, costOf, count, create, damageAtLeast, damaged, damagedBaseThisPhase, deal, deals,
  dealsDamage, deploysFor, discard, discardFromHand, discloseOneOf, draw, eachUnit, eachYouPlay, enemy,
  enterReady, exhaust, exhaustLeaderTo, exhausted, followedBy, found, friendly, gains, gets, getsPer,
  giveExperience, heal, healUpTo, hostOf, ifYouDo, ifYouDont, inAnyHand, inDiscard, inHand, insteadIf, is,
  isDefeatedAttacking, isReady, isUnit, it, keep, leader, lookAtHand, lookAtTop, may, nextYouPlay,
  noAspectPenalty, non, notIt, onAttack, oncePerRound, onlyIf, overwhelm, paying, per, play, raid, ready,
  rescued, resourceTop, resources, restore, returnToHand, saboteur, searchAndDraw, self, sharingAspectWith,
  spy, survives, survivesWithoutHp, thatCard, thatMuch, thatUnit, thoseCards, token, trait, units, unless,
  upgradeToPlay, usingPlot, villainy, wasDefeated, when, whenDeployed, whilst, withKeyword, worded,
  youControl, youHaveInitiative, youHaveMore, youHaveResources, youPlayFromResources, youRevealOrDiscard,
  yourBase,
} from '../../abilities/index.ts';

const leiaDiscloses = discloseOneOf('vigilance', 'command', 'aggression', 'cunning', 'heroism');
const leiaTrains = giveExperience(
  aUnit(unless('that shares no aspect with that card', sharingAspectWith(it))),
);
const monMothmaWelcomes = noAspectPenalty(eachYouPlay(cards(non(villainy), trait('Official'), isUnit)));
const baseOwner = worded('the defending player', controllerOf(thatCard));

export default [
  leader(
    {
      name: 'Bail Organa',
      subtitle: 'Doing Everything He Can',
      cost: 4,
      power: 3,
      hp: 3,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Republic', 'Official'],
      rarity: 'rare',
      codes: 'SEC_008 SEC_272 SEC_1028',
      officialId: '3016542990',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          onlyIf(wasDefeated(units(friendly)), ifYouDo(returnToHand(a(resources(friendly))), resourceTop())),
        ),
      ],
      deployed: [when(youPlayFromResources, heal(1, yourBase))],
      deploys: deploysFor([EXHAUST, paying(discard, 2, inHand())], youHaveResources(4)),
    },
  ),
  leader(
    {
      name: 'C-3PO',
      subtitle: 'Human-Cyborg Relations',
      cost: 4,
      power: 1,
      hp: 6,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Rebel', 'Droid'],
      rarity: 'common',
      codes: 'SEC_015 SEC_279 SEC_1035',
      officialId: '8365538125',
    },
    {
      front: [action([1, EXHAUST], onlyIf(youControl(exhausted), exhaust(aUnit())))],
      deployed: [onAttack(onlyIf(youControl(another, exhausted), may(exhaust(aUnit()))))],
    },
  ),
  leader(
    {
      name: 'Cassian Andor',
      subtitle: 'Climb!',
      cost: 6,
      power: 6,
      hp: 2,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Rebel'],
      rarity: 'rare',
      codes: 'SEC_012 SEC_276 SEC_1032',
      officialId: '8015738064',
    },
    {
      front: [constant(eachUnit(friendly, damagedBaseThisPhase(bases(enemy))), cannotBeAttacked)],
      deployed: [overwhelm, whilst(youHaveInitiative, self, survivesWithoutHp, cannotBe('defeated'))],
    },
  ),
  leader(
    {
      name: 'Chancellor Palpatine',
      subtitle: 'How Liberty Dies',
      cost: 7,
      power: 6,
      hp: 8,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Republic', 'Official'],
      rarity: 'special',
      codes: 'SEC_001 SEC_265 SEC_1021',
      officialId: '1020365882',
    },
    {
      front: [action([1, EXHAUST], searchAndDraw(5, a(found(withKeyword('plot')))))],
      deployed: [
        whenDeployed(
          worded(
            'your next play using Plot this phase costs [3 resources] less',
            nextYouPlay(cards(), { discount: 3, provided: usingPlot }),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Colonel Yularen',
      subtitle: 'This Is Why We Plan',
      cost: 5,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Imperial', 'Official'],
      rarity: 'common',
      codes: 'SEC_006 SEC_270 SEC_1026',
      officialId: '2334944054',
    },
    {
      front: [
        action(
          [EXHAUST],
          followedBy(attackWith(aUnit()), may(attackWith(aUnit(notIt, costBelow(worded('it', costOf(it))))))),
        ),
      ],
      deployed: [when(completesAttack, may(attackWith(aUnit(another, costAtMost(4)))))],
    },
  ),
  leader(
    {
      name: 'Dedra Meero',
      subtitle: 'Not Wasting Time',
      cost: 4,
      power: 2,
      hp: 5,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Imperial', 'Official'],
      rarity: 'common',
      codes: 'SEC_010 SEC_274 SEC_1030',
      officialId: '0955276339',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          followedBy(choose(aUnit(enemy)), ifYouDont(by(controllerOf(it), may(deal(2, it))), draw(1))),
        ),
      ],
      deployed: [whilst(youHaveMore(inAnyHand()), self, gains(raid(2)))],
    },
  ),
  leader(
    {
      name: 'DJ',
      subtitle: 'Need a Lift?',
      cost: 6,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['cunning', 'cunning'],
      traits: ['Underworld'],
      rarity: 'rare',
      codes: 'SEC_018 SEC_282 SEC_1038',
      officialId: '6210710937',
    },
    {
      front: [
        action(
          [EXHAUST],
          ifYouDo(
            keep(aUnit(friendly), 'help'),
            followedBy(play(a(inHand(isUnit)), { discount: 1 }), captures(chosen, worded('the new one', it))),
          ),
        ),
      ],
      deployed: [saboteur, enterReady(units(friendly, rescued))],
    },
  ),
  leader(
    {
      name: 'Dryden Vos',
      subtitle: 'I Never Ask Twice',
      cost: 7,
      power: 5,
      hp: 7,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Underworld'],
      rarity: 'rare',
      codes: 'SEC_007 SEC_271 SEC_1027',
      officialId: '1988563155',
    },
    {
      front: [
        action(
          [EXHAUST, paying(discard, 1, inHand(costAtLeast(6)))],
          play(a(inHand(isUnit, costAtMost(5))), { with: gains(ambush) }),
        ),
      ],
      deployed: [overwhelm, action([discardFromHand(1)], play(a(inHand(isUnit)), { with: gains(ambush) }))],
    },
  ),
  leader(
    {
      name: 'Governor Pryce',
      subtitle: 'Tyrant of Lothal',
      cost: 6,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Imperial', 'Official'],
      rarity: 'rare',
      codes: 'SEC_011 SEC_275 SEC_1031',
      officialId: '3669925252',
    },
    {
      front: [action([1, EXHAUST], ready(aUnit(token)))],
      deployed: [
        constant(self, getsPer(1, 0, per(1, units(isReady, friendly, token)))),
        onAttack(create(spy)),
      ],
    },
  ),
  leader(
    {
      name: 'Jabba the Hutt',
      subtitle: 'Wonderful Human Being',
      cost: 5,
      power: 2,
      hp: 8,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Underworld', 'Hutt'],
      rarity: 'common',
      codes: 'SEC_002 SEC_266 SEC_1022',
      officialId: '7937866555',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          dealsDamage(
            aUnit(friendly, damaged),
            insteadIf(1, is(worded('the friendly unit', chosen), damageAtLeast(3)), 2),
            aUnit(enemy),
          ),
        ),
      ],
      deployed: [
        oncePerRound(
          when(
            survives('damage', units(another, friendly)),
            may(
              worded(
                'have that unit deal that much damage to an enemy unit',
                dealsDamage(thatUnit, thatMuch, aUnit(enemy)),
              ),
            ),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Lama Su',
      subtitle: 'We Modified Their Genetics',
      cost: 6,
      power: 3,
      hp: 7,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Kaminoan', 'Official'],
      rarity: 'rare',
      codes: 'SEC_003 SEC_267 SEC_1023',
      officialId: '5244376854',
    },
    {
      front: [
        action(
          [EXHAUST],
          ifYouDo(
            play(a(inHand(upgradeToPlay)), { discount: 1, on: units(friendly, non(trait('Vehicle'))) }),
            deal(1, hostOf(it, 'that unit')),
          ),
        ),
      ],
      deployed: [
        when(
          completesAttack,
          may(play(a(inDiscard(upgradeToPlay)), { discount: 1, on: units(friendly, non(trait('Vehicle'))) })),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Leia Organa',
      subtitle: 'Of A Secret Bloodline',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['New Republic', 'Official'],
      rarity: 'common',
      codes: 'SEC_004 SEC_268 SEC_1024',
      officialId: '2281320807',
    },
    {
      front: [action([1, EXHAUST], ifYouDo(leiaDiscloses, leiaTrains))],
      deployed: [onAttack(ifYouDo(may(leiaDiscloses), leiaTrains))],
    },
  ),
  leader(
    {
      name: 'Luthen Rael',
      subtitle: "Don't You Want to Fight For Real?",
      cost: 5,
      power: 2,
      hp: 7,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Rebel'],
      rarity: 'common',
      codes: 'SEC_013 SEC_277 SEC_1033',
      officialId: '8780923793',
    },
    {
      front: [when(isDefeatedAttacking(units(friendly)), exhaustLeaderTo(deal(1, aUnitOrBase)))],
      deployed: [when(isDefeatedAttacking(units(friendly)), may(deal(2, aUnitOrBase)))],
    },
  ),
  leader(
    {
      name: 'Mon Mothma',
      subtitle: 'Forming a Coalition',
      cost: 5,
      power: 3,
      hp: 7,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Republic', 'Official'],
      rarity: 'common',
      codes: 'SEC_009 SEC_273 SEC_1029',
      officialId: '1834623213',
    },
    {
      front: [monMothmaWelcomes],
      deployed: [monMothmaWelcomes, constant(eachUnit(another, friendly, trait('Official')), gets(0, 1))],
    },
  ),
  leader(
    {
      name: 'Padmé Amidala',
      subtitle: 'What Do You Have to Hide?',
      cost: 6,
      power: 3,
      hp: 8,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Naboo', 'Republic', 'Official'],
      rarity: 'special',
      codes: 'SEC_016 SEC_280 SEC_1036',
      officialId: '3399415368',
    },
    {
      front: [when(youRevealOrDiscard, exhaustLeaderTo(deal(1, aUnit())))],
      deployed: [when(youRevealOrDiscard, may(deal(1, aUnit())))],
    },
  ),
  leader(
    {
      name: 'Sabé',
      subtitle: "Queen's Shadow",
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Naboo'],
      rarity: 'rare',
      codes: 'SEC_017 SEC_281 SEC_1037',
      officialId: '0316612761',
    },
    {
      front: [
        when(
          deals(units(friendly), 'combat damage', bases()),
          exhaustLeaderTo(lookAtTop(2, baseOwner), discard(worded('1 of them', a(among(thoseCards))))),
        ),
      ],
      deployed: [
        raid(1),
        when(
          deals(self, 'combat damage', bases()),
          lookAtHand(baseOwner),
          ifYouDo(
            may(discard(worded('a card from it', a(among(thoseCards))))),
            by(worded('that player', baseOwner), draw(1)),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Satine Kryze',
      subtitle: 'Standing on Principles',
      cost: 5,
      power: 0,
      hp: 8,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Mandalorian', 'Official'],
      rarity: 'rare',
      codes: 'SEC_005 SEC_269 SEC_1025',
      officialId: '2070613552',
    },
    {
      front: [action([EXHAUST], ifYouDo(healUpTo(2, aUnit()), deal(thatMuch, yourBase)))],
      deployed: [restore(4)],
    },
  ),
  leader(
    {
      name: 'Sly Moore',
      subtitle: 'Cipher in the Dark',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Force', 'Imperial', 'Official'],
      rarity: 'common',
      codes: 'SEC_014 SEC_278 SEC_1034',
      officialId: '4672831370',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          onlyIf(worded('4 or more units are exhausted', atLeast(4, count(units(exhausted)))), create(spy)),
        ),
      ],
      deployed: [onAttack(may(deal(2, aUnit(exhausted))))],
    },
  ),
];
