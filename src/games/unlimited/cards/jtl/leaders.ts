// prettier-ignore
import {
  EXHAUST, a, aBase, aUnit, action, all, allOf, among, anOpponent, another, anyNumberOf, atLeast, attach,
  attachedUnitGains, attackWith, attackedThisPhase, bearing, both, by, cannotBe, cards, chosen, constant,
  controllerOf, costAtLeast, costDifference, costsLess, create, deal, dealIndirect, deploysFor, deploysWhen,
  discard, discountNext, divideDamage, draw, drawThe, eachYouPlay, enemy, exactly, exhaust, exhaustLeaderTo,
  fitting, forAttack, forPhase, forRound, friendly, gains, gets, giveShield, grit, ground, heal, holdIt,
  ifAttachedUnitIs, ifYouDo, inArenaOf, inHand, is, isUnit, it, leader, leadsItsUnit, losesAllAbilities,
  may, non, nonLeader, notIt, oddCost, onAttack, oncePerRound, onlyIf, outsideArenaOf, per, play,
  readyResources, revealTop, saboteur, self, sentinel, space, takeExtraAction, thisIsDefeated, thisUpgrade,
  thoseCards, tieFighter, token, trait, units, unitsOrUpgrades, unpiloted, useItAgain, when, whenDeployed,
  whenDeployedAsUpgrade, withKeyword, worded, xWing, youAttackedWith, youControl, youDeal, youHaveResources,
  youPlayed, youUse,
} from '../../abilities/index.ts';

export default [
  leader(
    {
      name: 'Admiral Ackbar',
      subtitle: "It's A Trap!",
      cost: 6,
      power: 3,
      hp: 8,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Rebel', 'Official'],
      rarity: 'common',
      codes: 'JTL_016 JTL_278 JTL_1012',
      officialId: '7514405173',
    },
    {
      front: [action([1, EXHAUST], ifYouDo(exhaust(aUnit(nonLeader)), by(controllerOf(it), create(xWing))))],
      deployed: [onAttack(ifYouDo(may(exhaust(aUnit())), by(controllerOf(it), create(xWing))))],
    },
  ),
  leader(
    {
      name: 'Admiral Holdo',
      subtitle: "We're Not Alone",
      cost: 6,
      power: 3,
      hp: 8,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Resistance', 'Official'],
      rarity: 'rare',
      codes: 'JTL_007 JTL_269 JTL_1003',
      officialId: '8943696478',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          forPhase(
            aUnit(
              fitting(
                'that is Resistance or has a Resistance upgrade',
                [trait('Resistance')],
                [bearing('', trait('Resistance'))],
              ),
            ),
            gets(2, 2),
          ),
        ),
      ],
      deployed: [
        onAttack(
          may(
            forPhase(
              aUnit(
                another,
                fitting(
                  'that is Resistance or has a Resistance upgrade',
                  [trait('Resistance')],
                  [bearing('', trait('Resistance'))],
                ),
              ),
              gets(2, 2),
            ),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Admiral Piett',
      subtitle: 'Commanding the Armada',
      cost: 5,
      power: 2,
      hp: 7,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Imperial', 'Official'],
      rarity: 'rare',
      codes: 'JTL_005 JTL_267 JTL_1001',
      officialId: '4030832630',
    },
    {
      front: [action([EXHAUST], play(a(inHand(trait('Capital Ship'), isUnit)), { discount: 1 }))],
      deployed: [costsLess(eachYouPlay(cards(trait('Capital Ship'), isUnit)), 2)],
    },
  ),
  leader(
    {
      name: 'Admiral Trench',
      subtitle: 'Chk-chk-chk-chk',
      cost: 6,
      power: 4,
      hp: 5,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Separatist', 'Official'],
      rarity: 'rare',
      codes: 'JTL_014 JTL_276 JTL_1010',
      officialId: '3905028200',
    },
    {
      front: [action([EXHAUST], ifYouDo(discard(a(inHand(costAtLeast(3)))), draw(1)))],
      deployed: [
        whenDeployed(
          revealTop(4),
          by(anOpponent, discard(worded('2 of them', exactly(2, among(thoseCards))))),
          all(
            drawThe(worded('1 of the rest', a(among(thoseCards)))),
            discard(worded('the other', thoseCards)),
          ),
        ),
      ],
      deploys: deploysFor([3, EXHAUST], youHaveResources(6)),
    },
  ),
  leader(
    {
      name: 'Asajj Ventress',
      subtitle: 'I Work Alone',
      cost: 6,
      power: 4,
      hp: 6,
      upgradePower: 3,
      upgradeHp: 4,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Force', 'Night', 'Bounty Hunter', 'Pilot'],
      rarity: 'rare',
      codes: 'JTL_001 JTL_263 JTL_997',
      officialId: '4179470615',
    },
    {
      front: [action([EXHAUST], ifYouDo(deal(1, aUnit(friendly)), deal(1, aUnit(enemy, inArenaOf(it)))))],
      deployed: [grit],
      attached: [
        leadsItsUnit,
        attachedUnitGains(
          grit,
          onAttack(ifYouDo(may(deal(1, aUnit(friendly))), deal(1, aUnit(enemy, inArenaOf(it))))),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Boba Fett',
      subtitle: 'Any Methods Necessary',
      cost: 6,
      power: 4,
      hp: 7,
      upgradePower: 4,
      upgradeHp: 4,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Underworld', 'Bounty Hunter', 'Pilot'],
      rarity: 'special',
      codes: 'JTL_009 JTL_271 JTL_1005',
      officialId: '9831674351',
    },
    {
      front: [when(youDeal('non-combat damage'), exhaustLeaderTo(dealIndirect(1)))],
      deployed: [],
      attached: [leadsItsUnit, whenDeployedAsUpgrade(divideDamage(4, units(), undefined, true))],
    },
  ),
  leader(
    {
      name: 'Captain Phasma',
      subtitle: 'Chrome Dome',
      cost: 5,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['First Order', 'Trooper'],
      rarity: 'rare',
      codes: 'JTL_010 JTL_272 JTL_1006',
      officialId: '3132453342',
    },
    {
      front: [action([EXHAUST], onlyIf(youPlayed(cards(trait('First Order'))), deal(1, aBase)))],
      deployed: [
        onAttack(
          onlyIf(
            youPlayed(cards(another, trait('First Order'))),
            ifYouDo(may(deal(1, aUnit())), deal(1, aBase)),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Darth Vader',
      subtitle: 'Victor Squadron Leader',
      cost: 6,
      power: 5,
      hp: 6,
      upgradePower: 5,
      upgradeHp: 5,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Force', 'Imperial', 'Sith', 'Pilot'],
      rarity: 'common',
      codes: 'JTL_006 JTL_268 JTL_1002',
      officialId: '7661383869',
    },
    {
      front: [action([EXHAUST], onlyIf(youAttackedWith(non(token), trait('Vehicle')), create(tieFighter)))],
      deployed: [],
      attached: [leadsItsUnit, whenDeployedAsUpgrade(create(tieFighter, 2))],
    },
  ),
  leader(
    {
      name: 'Grand Admiral Thrawn',
      subtitle: '...How Unfortunate',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Imperial', 'Official'],
      rarity: 'common',
      codes: 'JTL_002 JTL_264 JTL_998',
      officialId: '5846322081',
    },
    {
      front: [when(youUse(thisIsDefeated), exhaustLeaderTo(useItAgain))],
      deployed: [oncePerRound(when(youUse(thisIsDefeated), may(useItAgain)))],
    },
  ),
  leader(
    {
      name: 'Han Solo',
      subtitle: 'Never Tell Me the Odds',
      cost: 5,
      power: 3,
      hp: 7,
      upgradePower: 3,
      upgradeHp: 4,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Rebel', 'Pilot'],
      rarity: 'special',
      codes: 'JTL_017 JTL_279 JTL_1013',
      officialId: '0616724418',
    },
    {
      front: [
        action(
          [EXHAUST],
          revealTop(1),
          holdIt,
          attackWith(aUnit(), {
            bonus: onlyIf(
              worded(
                'it and the revealed card have different odd costs',
                allOf(is(it, oddCost), is(chosen, oddCost), atLeast(1, costDifference(both(it, chosen)))),
              ),
              forAttack(it, gets(1, 0)),
            ),
          }),
        ),
      ],
      deployed: [],
      attached: [
        leadsItsUnit,
        whenDeployedAsUpgrade(readyResources(per(1, unitsOrUpgrades(friendly, oddCost)))),
      ],
    },
  ),
  leader(
    {
      name: 'Kazuda Xiono',
      subtitle: 'Best Pilot in the Galaxy',
      cost: 4,
      power: 2,
      hp: 5,
      upgradePower: 3,
      upgradeHp: 3,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Resistance', 'Pilot'],
      rarity: 'rare',
      codes: 'JTL_018 JTL_280 JTL_1014',
      officialId: '4531112134',
    },
    {
      front: [action([EXHAUST], forRound(aUnit(friendly), losesAllAbilities), takeExtraAction)],
      deployed: [onAttack(forRound(anyNumberOf(units(friendly)), losesAllAbilities))],
      attached: [
        leadsItsUnit,
        attachedUnitGains(onAttack(forRound(anyNumberOf(units(friendly)), losesAllAbilities))),
      ],
    },
  ),
  leader(
    {
      name: 'Lando Calrissian',
      subtitle: 'Buying Time',
      cost: 7,
      power: 5,
      hp: 7,
      upgradePower: 5,
      upgradeHp: 5,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Rebel', 'Official', 'Pilot'],
      rarity: 'rare',
      codes: 'JTL_003 JTL_265 JTL_999',
      officialId: '3658069276',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          ifYouDo(
            play(a(inHand(isUnit))),
            onlyIf(allOf(youControl(ground), youControl(space)), giveShield(aUnit())),
          ),
        ),
      ],
      deployed: [sentinel],
      attached: [
        leadsItsUnit,
        attachedUnitGains(sentinel),
        whenDeployedAsUpgrade(may(giveShield(aUnit(outsideArenaOf(self))))),
      ],
    },
  ),
  leader(
    {
      name: 'Luke Skywalker',
      subtitle: 'Hero of Yavin',
      cost: 6,
      power: 5,
      hp: 6,
      upgradePower: 4,
      upgradeHp: 5,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Force', 'Rebel', 'Pilot'],
      rarity: 'common',
      codes: 'JTL_012 JTL_274 JTL_1008',
      officialId: '0766281795',
    },
    {
      front: [action([EXHAUST], onlyIf(youAttackedWith(trait('Fighter')), deal(1, aUnit())))],
      deployed: [],
      attached: [
        leadsItsUnit,
        constant(thisUpgrade, cannotBe('defeated')),
        ifAttachedUnitIs(trait('Fighter'), gains(onAttack(may(deal(3, aUnit()))))),
      ],
    },
  ),
  leader(
    {
      name: 'Major Vonreg',
      subtitle: 'Red Baron',
      cost: 4,
      power: 2,
      hp: 5,
      upgradePower: 3,
      upgradeHp: 3,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['First Order', 'Pilot'],
      rarity: 'common',
      codes: 'JTL_011 JTL_273 JTL_1007',
      officialId: '9763190770',
    },
    {
      front: [
        action(
          [EXHAUST],
          ifYouDo(play(a(inHand(trait('Vehicle'), isUnit))), forPhase(aUnit(notIt), gets(1, 0))),
        ),
      ],
      deployed: [],
      attached: [
        leadsItsUnit,
        attachedUnitGains(onAttack(may(forPhase(aUnit(another, inArenaOf(self)), gets(1, 0))))),
      ],
    },
  ),
  leader(
    {
      name: 'Poe Dameron',
      subtitle: 'I Can Fly Anything',
      cost: 5,
      power: 4,
      hp: 6,
      upgradePower: 2,
      upgradeHp: 1,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Resistance', 'Pilot'],
      rarity: 'rare',
      codes: 'JTL_013 JTL_275 JTL_1009',
      officialId: '8520821318',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          attach(
            worded('this leader, flipped, as an upgrade', self),
            aUnit(friendly, trait('Vehicle'), unpiloted),
          ),
        ),
      ],
      deployed: [],
      attached: [
        oncePerRound(action([1], attach(thisUpgrade, aUnit(friendly, trait('Vehicle'), unpiloted)))),
      ],
      deploys: deploysWhen(youHaveResources(5)),
    },
  ),
  leader(
    {
      name: 'Rio Durant',
      subtitle: 'Wisecracking Wheelman',
      cost: 5,
      power: 3,
      hp: 5,
      upgradePower: 3,
      upgradeHp: 5,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Underworld', 'Pilot'],
      rarity: 'common',
      codes: 'JTL_015 JTL_277 JTL_1011',
      officialId: '8656409691',
    },
    {
      front: [action([1, EXHAUST], attackWith(aUnit(space), { with: [gets(1, 0), gains(saboteur)] }))],
      deployed: [saboteur],
      attached: [leadsItsUnit, attachedUnitGains(saboteur), ifAttachedUnitIs(trait('Transport'), gets(1, 0))],
    },
  ),
  leader(
    {
      name: 'Rose Tico',
      subtitle: 'Saving What We Love',
      cost: 5,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Resistance'],
      rarity: 'common',
      codes: 'JTL_004 JTL_266 JTL_1000',
      officialId: '3933322003',
    },
    {
      front: [action([EXHAUST], heal(2, aUnit(trait('Vehicle'), attackedThisPhase)))],
      deployed: [onAttack(may(heal(2, aUnit(trait('Vehicle')))))],
    },
  ),
  leader(
    {
      name: 'Wedge Antilles',
      subtitle: 'Leader of Red Squadron',
      cost: 5,
      power: 3,
      hp: 6,
      upgradePower: 3,
      upgradeHp: 4,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Rebel', 'Pilot'],
      rarity: 'common',
      codes: 'JTL_008 JTL_270 JTL_1004',
      officialId: '0011262813',
    },
    {
      front: [
        action(
          [EXHAUST],
          play(worded('a card from your hand using Piloting', a(inHand(withKeyword('piloting')))), {
            discount: 1,
            as: 'upgrade',
          }),
        ),
      ],
      deployed: [],
      attached: [leadsItsUnit, attachedUnitGains(onAttack(discountNext(cards(trait('Pilot')), 1)))],
    },
  ),
];
