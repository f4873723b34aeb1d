// prettier-ignore
import {
  EXHAUST, a, aBase, aUnit, action, allOf, aloneInArenaAmong, ambush, among, anOpponent, anUpgrade, another,
  atLeast, attackEndsFor, attackWith, attacking, bases, both, by, cards, chooseArena, combatDamageToBase,
  constant, controlledBy, costAtLeast, costBelow, count, create, created, deal, defeat, defending,
  defendingPlayer, deployThisLeader, deploysWhen, draw, eachUnit, either, enteredThisPhase, entersPlay,
  equals, exceeds, exhaust, exhaustLeaderTo, exhausted, forAttack, forPhase, friendly, gains, gainsIfFoundOn,
  gets, giveAdvantage, grit, ground, heal, hidden, hpAtLeast, ifYouDo, inChosenArena, inDiscard, inHand,
  inYourResources, is, isReady, isUnit, it, leader, mandalorian, may, nextYouPlay, nonLeader, notIt, onAttack,
  oncePerRound, only, onlyIf, orWhen, overwhelm, payTo, per, play, plus, resourceTop, restore, saboteur, self,
  sentinel, shielded, space, support, thatPlayer, thatUnit, theDefender, thisLeader, trait, unique, units,
  upgradeToPlay, wasDefeated, weakerThan, when, whenAttackEnds, whilst, worded, youControl, youHaveInitiative,
  youPlay, youTakeInitiative, yourBase, yourResources,
} from '../../abilities/index.ts';

const friendlyAttackEnds = attackEndsFor(units(friendly));
const inBothArenas = allOf(youControl(ground), youControl(space));
const hitBaseHard = worded('it dealt 3 or more combat damage to a base', atLeast(3, combatDamageToBase));
const favourAnother = giveAdvantage(worded('a different unit', aUnit(notIt)));
const exhaustFriend = exhaust(worded('a friendly unit', aUnit(friendly, isReady)));
const playReady = play(a(inHand(isUnit)), { ready: true });
const youPlayOrCreate = worded(
  'when you play or create a unit',
  orWhen(youPlay(units()), entersPlay(units(friendly, created))),
);
const shieldNext = nextYouPlay(cards(isUnit), { with: gains(shielded) });
const exhaustCheaper = exhaust(
  aUnit(costBelow(worded('the combat damage dealt to a base in this attack', combatDamageToBase))),
);

export default [
  leader(
    {
      name: 'Ahsoka Tano',
      subtitle: 'Trust in the Force',
      cost: 6,
      power: 5,
      hp: 6,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Force', 'Jedi'],
      rarity: 'common',
      codes: 'ASH_009 ASH_273 ASH_775',
      officialId: '3086126864',
    },
    {
      front: [action([EXHAUST], forPhase(aUnit(weakerThan(units(friendly))), gets(2, 0)))],
      deployed: [support, onAttack(may(forPhase(aUnit(weakerThan(self)), gets(2, 0))))],
    },
  ),
  leader(
    {
      name: 'Baylan Skoll',
      subtitle: 'Power Beyond Dream',
      cost: 5,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Force'],
      rarity: 'common',
      codes: 'ASH_003 ASH_267 ASH_769',
      officialId: '1629218824',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          forPhase(
            worded('your only unit in an arena', aUnit(friendly, aloneInArenaAmong(units(friendly)))),
            gets(2, 2),
          ),
        ),
      ],
      deployed: [
        onAttack(
          may(
            forPhase(
              worded(
                'your only non-leader unit in an arena',
                aUnit(friendly, aloneInArenaAmong(units(friendly, nonLeader))),
              ),
              gets(2, 2),
              gains(sentinel),
            ),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Bo-Katan Kryze',
      subtitle: 'Reclaiming Mandalore',
      cost: 10,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Mandalorian'],
      rarity: 'rare',
      codes: 'ASH_010 ASH_274 ASH_776',
      officialId: '9315814672',
    },
    {
      front: [action([2, EXHAUST], onlyIf(inBothArenas, create(mandalorian)))],
      deployed: [
        constant(eachUnit(another, friendly, trait('Mandalorian')), gets(1, 0)),
        onAttack(onlyIf(inBothArenas, create(mandalorian))),
      ],
      deploys: deploysWhen(atLeast(10, plus(yourResources, count(units(friendly, trait('Mandalorian')))))),
    },
  ),
  leader(
    {
      name: 'Cad Bane',
      subtitle: 'Still Faster than You',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Underworld', 'Bounty Hunter'],
      rarity: 'common',
      codes: 'ASH_011 ASH_275 ASH_777',
      officialId: '5648009238',
    },
    {
      front: [action([EXHAUST], deal(1, aUnit(hpAtLeast(2))))],
      deployed: [overwhelm, onAttack(may(deal(1, aUnit(hpAtLeast(2)))))],
    },
  ),
  leader(
    {
      name: 'Emperor Palpatine',
      subtitle: 'According to My Design',
      cost: 7,
      power: 4,
      hp: 8,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Force', 'Imperial', 'Sith', 'Official'],
      rarity: 'special',
      codes: 'ASH_015 ASH_279 ASH_781',
      officialId: '9261531867',
    },
    {
      front: [action([EXHAUST], giveAdvantage(aUnit(exhausted, friendly), per(1, units(notIt, friendly))))],
      deployed: [
        onAttack(may(giveAdvantage(aUnit(another, exhausted, friendly), per(1, units(notIt, friendly))))),
      ],
    },
  ),
  leader(
    {
      name: 'Ezra Bridger',
      subtitle: "It's Now or Never",
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Force', 'Jedi', 'Rebel', 'Spectre'],
      rarity: 'common',
      codes: 'ASH_013 ASH_277 ASH_779',
      officialId: '2102850055',
    },
    {
      front: [when(friendlyAttackEnds, onlyIf(hitBaseHard, exhaustLeaderTo(favourAnother)))],
      deployed: [saboteur, when(friendlyAttackEnds, onlyIf(hitBaseHard, may(favourAnother)))],
    },
  ),
  leader(
    {
      name: 'Fennec Shand',
      subtitle: 'Ready for War',
      cost: 4,
      power: 3,
      hp: 4,
      arena: 'ground',
      aspects: ['aggression', 'cunning'],
      traits: ['Underworld'],
      rarity: 'rare',
      codes: 'ASH_002 ASH_266 ASH_768',
      officialId: '8844391252',
    },
    {
      front: [action([1, EXHAUST, exhaustFriend], playReady)],
      deployed: [saboteur, action([1, exhaustFriend], playReady)],
    },
  ),
  leader(
    {
      name: 'Grand Admiral Sloane',
      subtitle: 'Holding the Empire Together',
      cost: 5,
      power: 4,
      hp: 5,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Imperial', 'Official'],
      rarity: 'rare',
      codes: 'ASH_007 ASH_271 ASH_773',
      officialId: '6779170431',
    },
    {
      front: [action([EXHAUST], chooseArena, forPhase(eachUnit(inChosenArena), gains(sentinel, overwhelm)))],
      deployed: [overwhelm, constant(eachUnit(another, friendly), gains(overwhelm, sentinel))],
    },
  ),
  leader(
    {
      name: 'Grand Admiral Thrawn',
      subtitle: 'Victory is Mine',
      cost: 8,
      power: 5,
      hp: 8,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Imperial', 'Official'],
      rarity: 'rare',
      codes: 'ASH_004 ASH_268 ASH_770',
      officialId: '1997690465',
    },
    {
      front: [
        action(
          [EXHAUST],
          attackWith(aUnit(), {
            bonus: onlyIf(
              equals(
                'you control as many units as the defending player',
                count(units(friendly)),
                count(units(controlledBy(defendingPlayer))),
              ),
              forAttack(it, gains(restore(2))),
            ),
          }),
        ),
      ],
      deployed: [
        restore(2),
        onAttack(
          onlyIf(
            exceeds(
              'you control more units than the defending player',
              count(units(friendly)),
              count(units(controlledBy(defendingPlayer))),
            ),
            may(defeat(aUnit(nonLeader, controlledBy(thatPlayer)))),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Greef Karga',
      subtitle: 'Gracious Magistrate',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Official'],
      rarity: 'common',
      codes: 'ASH_017 ASH_281 ASH_783',
      officialId: '7860748049',
    },
    {
      front: [when(youPlayOrCreate, exhaustLeaderTo(giveAdvantage(thatUnit)))],
      deployed: [when(youPlayOrCreate, giveAdvantage(thatUnit))],
    },
  ),
  leader(
    {
      name: 'Grogu',
      subtitle: 'Charming Companion',
      cost: 4,
      power: 0,
      hp: 3,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Force'],
      rarity: 'rare',
      codes: 'ASH_018 ASH_282 ASH_784 MV26_001',
      officialId: '2168426335',
    },
    {
      front: [],
      deployed: [
        whilst(defending(units(another, friendly)), worded('it', only(theDefender, another)), gets(1, 0)),
        whilst(attacking(units(another, friendly)), theDefender, gets(-1, 0)),
      ],
      deploys: when(
        youPlay(units(unique, costAtLeast(4))),
        onlyIf(is(thisLeader, isReady), may(deployThisLeader)),
      ),
    },
  ),
  leader(
    {
      name: 'Luke Skywalker',
      subtitle: 'I Can Save Him',
      cost: 7,
      power: 6,
      hp: 7,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Force', 'Jedi', 'Rebel'],
      rarity: 'special',
      codes: 'ASH_005 ASH_269 ASH_771',
      officialId: '6397550626',
    },
    {
      front: [when(friendlyAttackEnds, exhaustLeaderTo(heal(1, thatUnit)))],
      deployed: [
        when(
          friendlyAttackEnds,
          heal(2, worded('that unit or your base', a(among(both(thatUnit, yourBase))))),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Moff Gideon',
      subtitle: 'Indomitable Warlord',
      cost: 7,
      power: 5,
      hp: 8,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Imperial', 'Official'],
      rarity: 'common',
      codes: 'ASH_008 ASH_272 ASH_774',
      officialId: '3621912835',
    },
    {
      front: [
        action(
          [EXHAUST],
          onlyIf(wasDefeated(units(friendly, trait('Imperial'))), play(a(inHand(isUnit)), { discount: 1 })),
        ),
      ],
      deployed: [
        constant(
          self,
          gainsIfFoundOn(
            inDiscard(trait('Imperial'), isUnit),
            ambush,
            grit,
            hidden,
            overwhelm,
            saboteur,
            sentinel,
            shielded,
            support,
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Sabine Wren',
      subtitle: 'Bargaining on Belief',
      cost: 5,
      power: 3,
      hp: 5,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Jedi', 'Mandalorian', 'Spectre'],
      rarity: 'common',
      codes: 'ASH_006 ASH_270 ASH_772',
      officialId: '6706120928',
    },
    {
      front: [action([EXHAUST], ifYouDo(by(anOpponent, giveAdvantage(aUnit(friendly), 2)), shieldNext))],
      deployed: [onAttack(shieldNext)],
    },
  ),
  leader(
    {
      name: 'Shin Hati',
      subtitle: 'Eager Adversary',
      cost: 6,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Force'],
      rarity: 'common',
      codes: 'ASH_016 ASH_280 ASH_782',
      officialId: '7358789406',
    },
    {
      front: [when(friendlyAttackEnds, exhaustLeaderTo(exhaustCheaper))],
      deployed: [oncePerRound(when(friendlyAttackEnds, may(exhaustCheaper)))],
    },
  ),
  leader(
    {
      name: 'The Armorer',
      subtitle: 'Steel Shapes Us',
      cost: 5,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['vigilance', 'command'],
      traits: ['Mandalorian'],
      rarity: 'rare',
      codes: 'ASH_001 ASH_265 ASH_767',
      officialId: '5191367506',
    },
    {
      front: [
        action(
          [EXHAUST],
          ifYouDo(play(a(inYourResources(upgradeToPlay)), { on: units(enteredThisPhase) }), resourceTop()),
        ),
      ],
      deployed: [
        whenAttackEnds(
          ifYouDo(may(play(a(inYourResources(upgradeToPlay)), { on: units(friendly) })), resourceTop()),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'The Mandalorian',
      subtitle: "We Can't Keep Running",
      cost: 6,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Mandalorian'],
      rarity: 'rare',
      codes: 'ASH_014 ASH_278 ASH_780',
      officialId: '8802018613',
    },
    {
      front: [when(youTakeInitiative, payTo(1, draw(1)))],
      deployed: [support, onAttack(onlyIf(youHaveInitiative, may(draw(1))))],
    },
  ),
  leader(
    {
      name: 'Vane',
      subtitle: 'Quarrelsome Pirate',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Underworld'],
      rarity: 'rare',
      codes: 'ASH_012 ASH_276 ASH_778',
      officialId: '7995596096',
    },
    {
      front: [action([EXHAUST, defeat(anUpgrade(friendly))], deal(2, aBase))],
      deployed: [
        onAttack(
          ifYouDo(
            may(defeat(anUpgrade(friendly))),
            deal(2, worded('the defender or a base', a(either('', among(theDefender), bases())))),
          ),
        ),
      ],
    },
  ),
];
