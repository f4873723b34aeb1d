// prettier-ignore
import {
  EXHAUST, a, aUnit, action, all, ambush, among, anOpponent, anUpgrade, another, atLeast, atRandom,
  attackWith, attacking, bounty, by, captures, cards, choose, chosen, collectItAgain, constant, costAtMost,
  deal, defeat, differentCosts, differentNames, differentlyNamed, discardFromHand, discardTop, discarded,
  discountNext, eachUnit, enemy, exactly, exhaust, exhaustLeaderTo, followedBy, forAttack, forPhase, friendly,
  gains, gets, getsPer, giveExperience, giveShield, grit, halfItsRemainingHp, healAll, hostOf, hpAtMost,
  ifYouDo, inDiscard, inHand, inOrder, is, isUnit, isUpgrade, it, keeping, leader, may, nonLeader,
  nowWhereItWent, onAttack, oncePerRound, onlyIf, overwhelm, per, play, powerAtMost, raid, regroupStarts,
  resourceTop, resources, restore, returnToHand, reveal, saboteur, self, sharingNameWith, theAttacker, them,
  thenAfter, trait, unique, units, upgraded, upgradesOn, when, whenDefeated, whenDeployed, whilst,
  withKeyword, withKeywords, worded, youAttackedWith, youCollectBounty, youOwn, youPlay, youSmuggle,
} from '../../abilities/index.ts';

const defeatFriendlyUpgrade = defeat(keeping(hostOf(it), anUpgrade(friendly)));
const shieldItsUnit = giveShield(worded('the unit that it was on', chosen));

export default [
  leader(
    {
      name: 'Boba Fett',
      subtitle: 'Daimyo',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Underworld'],
      rarity: 'common',
      codes: 'SHD_008 SHD_270 SHD_287',
      officialId: '9334480612',
    },
    {
      front: [
        when(youPlay(cards(isUnit, withKeywords(1))), exhaustLeaderTo(forPhase(aUnit(friendly), gets(1, 0)))),
      ],
      deployed: [constant(eachUnit(another, friendly, withKeywords(1)), gets(1, 0))],
    },
  ),
  leader(
    {
      name: 'Bo-Katan Kryze',
      subtitle: 'Princess in Exile',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['heroism', 'aggression'],
      traits: ['Mandalorian'],
      rarity: 'rare',
      codes: 'SHD_012 SHD_274 SHD_291',
      officialId: '7424360283',
    },
    {
      front: [action([EXHAUST], onlyIf(youAttackedWith(trait('Mandalorian')), deal(1, aUnit())))],
      deployed: [
        onAttack(
          may(deal(1, aUnit())),
          onlyIf(youAttackedWith(another, trait('Mandalorian')), may(deal(1, aUnit()))),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Bossk',
      subtitle: 'Hunting His Prey',
      cost: 5,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['villainy', 'aggression'],
      traits: ['Underworld', 'Bounty Hunter'],
      rarity: 'common',
      codes: 'SHD_010 SHD_272 SHD_289',
      officialId: '2526288781',
    },
    {
      front: [action([EXHAUST], deal(1, aUnit(withKeyword('bounty'))), may(forPhase(it, gets(1, 0))))],
      deployed: [oncePerRound(when(youCollectBounty, may(collectItAgain)))],
    },
  ),
  leader(
    {
      name: 'Cad Bane',
      subtitle: 'He Who Needs No Introduction',
      cost: 6,
      power: 2,
      hp: 8,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Underworld', 'Bounty Hunter'],
      rarity: 'common',
      codes: 'SHD_014 SHD_276 SHD_293',
      officialId: '1384530409',
    },
    {
      front: [
        when(
          youPlay(cards(trait('Underworld'))),
          exhaustLeaderTo(inOrder(by(anOpponent, choose(aUnit(friendly))), deal(1, it))),
        ),
      ],
      deployed: [
        raid(2),
        oncePerRound(
          when(
            youPlay(cards(trait('Underworld'))),
            may(
              worded(
                'have an opponent choose a unit they control and deal 2 damage to it',
                all(by(anOpponent, choose(aUnit(friendly))), deal(2, it)),
              ),
            ),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Doctor Aphra',
      subtitle: 'Rapacious Archaeologist',
      cost: 5,
      power: 2,
      hp: 5,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Fringe'],
      rarity: 'rare',
      codes: 'SHD_015 SHD_277 SHD_294',
      officialId: '0254929700',
    },
    {
      front: [when(regroupStarts, discardTop(1))],
      deployed: [
        whilst(atLeast(5, differentCosts(inDiscard())), self, gets(3, 0)),
        whenDeployed(
          worded(
            'choose 3 differently named cards in your discard pile. If you do, 1 of them, at random, returns to your hand',
            onlyIf(
              atLeast(3, differentNames(inDiscard())),
              choose(exactly(3, inDiscard(differentlyNamed)), 'help'),
              returnToHand(atRandom(1, among(them))),
            ),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Fennec Shand',
      subtitle: 'Honoring the Deal',
      cost: 5,
      power: 4,
      hp: 4,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Underworld'],
      rarity: 'common',
      codes: 'SHD_016 SHD_278 SHD_295',
      officialId: '0911874487',
    },
    {
      front: [action([1, EXHAUST], play(a(inHand(isUnit, costAtMost(4))), { with: gains(ambush) }))],
      deployed: [
        saboteur,
        action([], play(a(inHand(isUnit, costAtMost(4))), { with: gains(ambush), required: true })),
      ],
    },
  ),
  leader(
    {
      name: 'Finn',
      subtitle: 'This is a Rescue',
      cost: 5,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['heroism', 'vigilance'],
      traits: ['Fringe', 'Trooper'],
      rarity: 'rare',
      codes: 'SHD_003 SHD_265 SHD_283',
      officialId: '9596662994',
    },
    {
      front: [action([EXHAUST], ifYouDo(defeatFriendlyUpgrade, shieldItsUnit))],
      deployed: [onAttack(ifYouDo(may(defeatFriendlyUpgrade), shieldItsUnit))],
    },
  ),
  leader(
    {
      name: 'Gar Saxon',
      subtitle: 'Viceroy of Mandalore',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['villainy', 'vigilance'],
      traits: ['Imperial', 'Mandalorian', 'Official'],
      rarity: 'common',
      codes: 'SHD_001 SHD_263 SHD_281',
      officialId: '9794215464',
    },
    {
      front: [constant(eachUnit(friendly, upgraded), gets(1, 0))],
      deployed: [
        constant(
          eachUnit(friendly, upgraded),
          gets(1, 0),
          gains(
            whenDefeated(
              may(
                returnToHand(
                  worded(
                    'an upgrade that was on this unit',
                    a(among(nowWhereItWent(upgradesOn(self)), discarded)),
                  ),
                ),
              ),
            ),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Han Solo',
      subtitle: 'Worth the Risk',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['heroism', 'aggression'],
      traits: ['Underworld'],
      rarity: 'common',
      codes: 'SHD_013 SHD_275 SHD_292',
      officialId: '9226435975',
    },
    {
      front: [action([EXHAUST], play(a(inHand(isUnit)), { discount: 1 }), deal(2, it))],
      deployed: [
        action([], followedBy(play(a(inHand(isUnit)), { discount: 1, required: true }), deal(2, it))),
      ],
    },
  ),
  leader(
    {
      name: 'Hondo Ohnaka',
      subtitle: "That's Good Business",
      cost: 6,
      power: 3,
      hp: 7,
      arena: 'ground',
      aspects: ['villainy', 'command'],
      traits: ['Underworld'],
      rarity: 'common',
      codes: 'SHD_005 SHD_267 SHD_285',
      officialId: '3045538805',
    },
    {
      front: [when(youSmuggle, exhaustLeaderTo(giveExperience(aUnit())))],
      deployed: [raid(1), when(youSmuggle, may(giveExperience(aUnit())))],
    },
  ),
  leader(
    {
      name: 'Hunter',
      subtitle: 'Outcast Sergeant',
      cost: 7,
      power: 5,
      hp: 8,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Fringe', 'Clone'],
      rarity: 'rare',
      codes: 'SHD_009 SHD_271 SHD_288',
      officialId: '8709191884',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          reveal(a(resources(friendly))),
          onlyIf(
            is(it, sharingNameWith(worded('a friendly unique unit', eachUnit(friendly, unique)))),
            returnToHand(it),
            resourceTop(),
          ),
        ),
      ],
      deployed: [
        overwhelm,
        onAttack(
          followedBy(
            may(reveal(a(resources(friendly)))),
            onlyIf(
              is(it, sharingNameWith(worded('a friendly unique unit', eachUnit(friendly, unique)))),
              returnToHand(it),
              resourceTop(),
            ),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Jabba the Hutt',
      subtitle: 'His High Exaltedness',
      cost: 7,
      power: 2,
      hp: 12,
      arena: 'ground',
      aspects: ['villainy', 'command'],
      traits: ['Underworld', 'Hutt'],
      rarity: 'rare',
      codes: 'SHD_006 SHD_268 SHD_286',
      officialId: '0622803599',
    },
    {
      front: [action([EXHAUST], forPhase(aUnit(), gains(bounty(discountNext(cards(isUnit), 1)))))],
      deployed: [
        whenDeployed(captures(aUnit(another, friendly), aUnit(enemy, nonLeader))),
        action([EXHAUST], forPhase(aUnit(), gains(bounty(discountNext(cards(isUnit), 2))))),
      ],
    },
  ),
  leader(
    {
      name: 'Kylo Ren',
      subtitle: 'Rash and Deadly',
      cost: 4,
      power: 5,
      hp: 4,
      arena: 'ground',
      aspects: ['villainy', 'aggression'],
      traits: ['Force', 'First Order'],
      rarity: 'rare',
      codes: 'SHD_011 SHD_273 SHD_290',
      officialId: '1480894253',
    },
    {
      front: [action([EXHAUST, discardFromHand(1)], forPhase(aUnit(), gets(2, 0)))],
      deployed: [constant(self, getsPer(-1, 0, per(1, inHand())))],
    },
  ),
  leader(
    {
      name: 'Lando Calrissian',
      subtitle: 'With Impeccable Taste',
      cost: 4,
      power: 2,
      hp: 5,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Underworld'],
      rarity: 'rare',
      codes: 'SHD_017 SHD_279 SHD_296',
      officialId: '5440730550',
    },
    {
      front: [
        action(
          [EXHAUST],
          play(worded('a card', a(resources(friendly))), { smuggle: true, discount: 2 }),
          defeat(a(resources(friendly, youOwn))),
        ),
      ],
      deployed: [
        oncePerRound(
          action(
            [],
            play(worded('a card', a(resources(friendly))), { smuggle: true, discount: 2 }),
            defeat(a(resources(friendly, youOwn))),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Moff Gideon',
      subtitle: 'Formidable Commander',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['villainy', 'command'],
      traits: ['Imperial', 'Official'],
      rarity: 'special',
      codes: 'SHD_007 SHD_269',
      officialId: '2503039837',
    },
    {
      front: [
        action(
          [EXHAUST],
          attackWith(aUnit(costAtMost(3)), {
            bonus: onlyIf(attacking(it, enemy), forAttack(it, gets(1, 0))),
          }),
        ),
      ],
      deployed: [
        overwhelm,
        whilst(
          attacking(units(friendly, costAtMost(3)), enemy),
          worded('it', theAttacker),
          gets(1, 0),
          gains(overwhelm),
        ),
      ],
    },
  ),
  leader(
    {
      name: "Qi'ra",
      subtitle: 'I Alone Survived',
      cost: 5,
      power: 0,
      hp: 8,
      arena: 'ground',
      aspects: ['villainy', 'vigilance'],
      traits: ['Underworld'],
      rarity: 'rare',
      codes: 'SHD_002 SHD_264 SHD_282',
      officialId: '2432897157',
    },
    {
      front: [action([1, EXHAUST], thenAfter(deal(2, aUnit(friendly)), giveShield(it)))],
      deployed: [grit, whenDeployed(thenAfter(healAll(eachUnit()), deal(halfItsRemainingHp, eachUnit())))],
    },
  ),
  leader(
    {
      name: 'Rey',
      subtitle: 'More Than a Scavenger',
      cost: 6,
      power: 2,
      hp: 6,
      arena: 'ground',
      aspects: ['heroism', 'vigilance'],
      traits: ['Force', 'Fringe'],
      rarity: 'common',
      codes: 'SHD_004 SHD_266 SHD_284',
      officialId: '4352150438',
    },
    {
      front: [action([1, EXHAUST], giveExperience(aUnit(powerAtMost(2))))],
      deployed: [restore(3), onAttack(may(giveExperience(aUnit(powerAtMost(2)))))],
    },
  ),
  leader(
    {
      name: 'The Mandalorian',
      subtitle: 'Sworn To The Creed',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Mandalorian', 'Bounty Hunter'],
      rarity: 'special',
      codes: 'SHD_018 SHD_280',
      officialId: '9005139831',
    },
    {
      front: [when(youPlay(cards(isUpgrade)), exhaustLeaderTo(exhaust(aUnit(enemy, hpAtMost(4)))))],
      deployed: [when(youPlay(cards(isUpgrade)), may(exhaust(aUnit(enemy, hpAtMost(6)))))],
    },
  ),
];
