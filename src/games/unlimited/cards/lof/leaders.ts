// prettier-ignore
import {
  EXHAUST, a, aUnit, action, anOpponent, another, anyOf, atLeast, attackWith, attackedThisPhase, bearing,
  by, cards, choose, chosen, completesAttack, constant, costBelow, costOf, deal, defeatsDefender,
  deploysWhen, discardFromHand, discardYourHand, draw, exhaust, exhaustLeaderTo, followedBy, forAttack,
  forPhase, friendly, gainForce, gains, gets, getsPer, giveExperience, giveShield, hidden, holdIt, ifYouDo,
  inDiscard, inHand, is, isEvent, isExperience, isReady, isUnit, isUpgrade, it, keep, leader, may,
  nextYouPlay, non, nonLeader, nonUnitToPlay, notYetHit, onAttack, onlyIf, overwhelm, per, play,
  playOneByOne, plus, restore, returnToHand, saboteur, self, sentinel, sharingKeywordWith, shielded,
  thatUnit, theDefender, timesYouUsedForce, together, trait, units, unless, upgradeToPlay, useForce,
  villainy, when, whenDeployed, whilst, withMost, worded, youAttackedWith, youControl, youHaveForce,
  youPlayed, yourResources,
} from '../../abilities/index.ts';

export default [
  leader(
    {
      name: 'Ahsoka Tano',
      subtitle: 'Fighting For Peace',
      cost: 6,
      power: 5,
      hp: 6,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Force', 'Fringe'],
      rarity: 'common',
      codes: 'LOF_003 LOF_267 LOF_1007',
      officialId: '7077983867',
    },
    {
      front: [action([EXHAUST, useForce], forPhase(aUnit(friendly), gains(sentinel)))],
      deployed: [onAttack(may(forPhase(aUnit(friendly), gains(sentinel))))],
    },
  ),
  leader(
    {
      name: 'Anakin Skywalker',
      subtitle: 'Tempted by the Dark Side',
      cost: 5,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'rare',
      codes: 'LOF_018 LOF_282 LOF_1022',
      officialId: '8536024453',
    },
    {
      front: [action([EXHAUST, useForce], play(a(inHand(villainy, nonUnitToPlay)), { waive: 'all' }))],
      deployed: [action([useForce], play(a(inHand(villainy, nonUnitToPlay)), { waive: 'all' }))],
    },
  ),
  leader(
    {
      name: 'Avar Kriss',
      subtitle: 'Marshal of Starlight',
      cost: 9,
      power: 4,
      hp: 10,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'rare',
      codes: 'LOF_007 LOF_271 LOF_1011',
      officialId: '0092239541',
    },
    {
      front: [action([EXHAUST], gainForce)],
      deployed: [whilst(youHaveForce, self, gets(4, 0), gains(overwhelm))],
      deploys: deploysWhen(atLeast(9, plus(yourResources, timesYouUsedForce))),
    },
  ),
  leader(
    {
      name: 'Barriss Offee',
      subtitle: 'We Have Become Villains',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'rare',
      codes: 'LOF_013 LOF_277 LOF_1017',
      officialId: '1184397926',
    },
    {
      front: [action([EXHAUST, useForce], play(a(inHand(isEvent)), { discount: 1 }))],
      deployed: [action([useForce], play(a(inHand(isEvent)), { discount: 1 }))],
    },
  ),
  leader(
    {
      name: 'Cal Kestis',
      subtitle: "I Can't Keep Hiding",
      cost: 4,
      power: 3,
      hp: 4,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Force', 'Fringe'],
      rarity: 'common',
      codes: 'LOF_015 LOF_279 LOF_1019',
      officialId: '6677799440',
    },
    {
      front: [action([EXHAUST, useForce], by(anOpponent, choose(aUnit(friendly, isReady))), exhaust(it))],
      deployed: [onAttack(by(anOpponent, choose(aUnit(friendly, isReady))), exhaust(it))],
    },
  ),
  leader(
    {
      name: 'Darth Maul',
      subtitle: 'Sith Revealed',
      cost: 6,
      power: 5,
      hp: 6,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Force', 'Sith'],
      rarity: 'special',
      codes: 'LOF_009 LOF_273 LOF_1013',
      officialId: '0024560758',
    },
    {
      front: [action([EXHAUST, useForce], together(deal(1, aUnit()), deal(1, aUnit(notYetHit))))],
      deployed: [onAttack(together(deal(1, aUnit()), deal(1, aUnit(notYetHit))))],
    },
  ),
  leader(
    {
      name: 'Darth Revan',
      subtitle: 'Scourge of the Old Republic',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['villainy'],
      traits: ['Force', 'Sith'],
      rarity: 'rare',
      codes: 'LOF_017 LOF_281 LOF_1021',
      officialId: '4637578649',
    },
    {
      front: [
        when(
          defeatsDefender(units(friendly)),
          exhaustLeaderTo(giveExperience(worded('that friendly unit', thatUnit))),
        ),
      ],
      deployed: [
        restore(1),
        when(defeatsDefender(units(friendly)), may(giveExperience(worded('that friendly unit', thatUnit)))),
      ],
    },
  ),
  leader(
    {
      name: 'Grand Inquisitor',
      subtitle: 'Stories Travel Quickly',
      cost: 5,
      power: 3,
      hp: 5,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Force', 'Imperial', 'Inquisitor'],
      rarity: 'common',
      codes: 'LOF_014 LOF_278 LOF_1018',
      officialId: '5917432593',
    },
    {
      front: [
        action(
          [EXHAUST, useForce],
          attackWith(aUnit(friendly), { bonus: forAttack(theDefender, gets(-2, 0)) }),
        ),
      ],
      deployed: [shielded, onAttack(forAttack(theDefender, gets(-2, 0)))],
    },
  ),
  leader(
    {
      name: 'Kanan Jarrus',
      subtitle: 'Help Us Survive',
      cost: 6,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Force', 'Jedi', 'Rebel', 'Spectre'],
      rarity: 'rare',
      codes: 'LOF_004 LOF_268 LOF_1008',
      officialId: '8304104587',
    },
    {
      front: [action([1, EXHAUST], giveShield(aUnit(anyOf(trait('Creature'), trait('Spectre')))))],
      deployed: [
        shielded,
        whilst(youControl(another, anyOf(trait('Creature'), trait('Spectre'))), self, gets(2, 2)),
      ],
    },
  ),
  leader(
    {
      name: 'Kit Fisto',
      subtitle: 'Focused Jedi Master',
      cost: 5,
      power: 1,
      hp: 6,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'common',
      codes: 'LOF_011 LOF_275 LOF_1015',
      officialId: '3822427538',
    },
    {
      front: [action([1, EXHAUST], onlyIf(youAttackedWith(trait('Jedi')), deal(2, aUnit())))],
      deployed: [saboteur, constant(self, getsPer(1, 0, per(1, units(another, friendly, trait('Jedi')))))],
    },
  ),
  leader(
    {
      name: 'Kylo Ren',
      subtitle: "We're Not Done Yet",
      cost: 7,
      power: 5,
      hp: 5,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Force', 'First Order'],
      rarity: 'rare',
      codes: 'LOF_001 LOF_265 LOF_1005',
      officialId: '5174764156',
    },
    {
      front: [action([EXHAUST], followedBy(discardFromHand(1), onlyIf(is(it, isUpgrade), draw(1))))],
      deployed: [sentinel, whenDeployed(playOneByOne(a(inDiscard(upgradeToPlay)), { on: self }))],
    },
  ),
  leader(
    {
      name: 'Morgan Elsbeth',
      subtitle: 'Following the Call',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Force', 'Imperial', 'Night'],
      rarity: 'rare',
      codes: 'LOF_005 LOF_269 LOF_1009',
      officialId: '5045607736',
    },
    {
      front: [
        action(
          [EXHAUST],
          followedBy(
            keep(aUnit(friendly, attackedThisPhase), 'help'),
            play(a(inHand(isUnit, sharingKeywordWith(chosen))), { discount: 1 }),
          ),
        ),
      ],
      deployed: [
        onAttack(
          nextYouPlay(cards(isUnit), { discount: 1, onlyIf: is(it, sharingKeywordWith(units(friendly))) }),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Mother Talzin',
      subtitle: 'Power Through Magick',
      cost: 5,
      power: 3,
      hp: 7,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Force', 'Night'],
      rarity: 'common',
      codes: 'LOF_002 LOF_266 LOF_1006',
      officialId: '2520636620',
    },
    {
      front: [action([EXHAUST, useForce], forPhase(aUnit(), gets(-1, -1)))],
      deployed: [onAttack(may(forPhase(aUnit(), gets(-1, -1))))],
    },
  ),
  leader(
    {
      name: 'Obi-Wan Kenobi',
      subtitle: 'Courage Makes Heroes',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'common',
      codes: 'LOF_008 LOF_272 LOF_1012',
      officialId: '2693401411',
    },
    {
      front: [
        action(
          [EXHAUST, useForce],
          giveExperience(aUnit(unless('without an Experience token', bearing('', isExperience)))),
        ),
      ],
      deployed: [
        onAttack(
          may(
            giveExperience(aUnit(another, unless('without an Experience token', bearing('', isExperience)))),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Qui-Gon Jinn',
      subtitle: 'Student of the Living Force',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'special',
      codes: 'LOF_016 LOF_280 LOF_1020',
      officialId: '2580909557',
    },
    {
      front: [
        action(
          [EXHAUST, useForce],
          followedBy(
            returnToHand(aUnit(friendly, nonLeader)),
            holdIt,
            play(a(inHand(non(villainy), isUnit, costBelow(worded('the returned unit', costOf(chosen))))), {
              free: true,
            }),
          ),
        ),
      ],
      deployed: [
        when(
          completesAttack,
          followedBy(
            may(returnToHand(aUnit(friendly, nonLeader))),
            holdIt,
            play(a(inHand(non(villainy), isUnit, costBelow(worded('the returned unit', costOf(chosen))))), {
              free: true,
            }),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Rey',
      subtitle: 'Nobody',
      cost: 7,
      power: 6,
      hp: 8,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Force', 'Resistance'],
      rarity: 'rare',
      codes: 'LOF_012 LOF_276 LOF_1016',
      officialId: '2762251208',
    },
    {
      front: [action([EXHAUST], onlyIf(youPlayed(cards(non(isUnit), trait('Force'))), deal(1, aUnit())))],
      deployed: [whenDeployed(ifYouDo(may(discardYourHand), draw(2)))],
    },
  ),
  leader(
    {
      name: 'Supreme Leader Snoke',
      subtitle: 'In the Seat of Power',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Force', 'First Order', 'Official'],
      rarity: 'common',
      codes: 'LOF_006 LOF_270 LOF_1010',
      officialId: '9919167831',
    },
    {
      front: [action([1, EXHAUST], giveExperience(aUnit(withMost('power', units(friendly, villainy)))))],
      deployed: [onAttack(giveExperience(aUnit(withMost('power', units(friendly, villainy)))))],
    },
  ),
  leader(
    {
      name: 'Third Sister',
      subtitle: 'Seething With Ambition',
      cost: 5,
      power: 5,
      hp: 4,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Force', 'Imperial', 'Inquisitor'],
      rarity: 'common',
      codes: 'LOF_010 LOF_274 LOF_1014',
      officialId: '3357344238',
    },
    {
      front: [action([EXHAUST], play(a(inHand(isUnit)), { with: gains(hidden) }))],
      deployed: [hidden, onAttack(nextYouPlay(cards(isUnit), { with: gains(hidden) }))],
    },
  ),
];
