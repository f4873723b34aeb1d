// prettier-ignore
import {
  EXHAUST, a, aUnit, action, all, another, atLeast, attackWith, attacking, bases, battleDroid, cards,
  cardsYouDrew, choose, chooseOne, cloneTrooper, constant, coordinate, costAtMost, costOf, count, create,
  damageAtLeast, damageOn, damaged, deal, deals, defeat, discardTop, dividedBy, draw, each, eachUnit,
  eachYouPlay, enemy, exhaust, exhaustLeaderTo, flipThisLeader, followedBy, forAttack, forPhase, found,
  friendly, gains, gets, getsPer, heal, heroism, ifYouDo, inHand, is, isEvent, isUnit, it, leader, leftPlay,
  may, nextYouPlay, noAspectPenalty, nonLeader, notIt, numberDefeated, onAttack, onlyIf, overwhelm, per, play,
  putOnBottom, putOnTop, restore, saboteur, searchAndDraw, self, sentinel, strikesFirst, thatUnit, thenAfter,
  trait, twoFacedLeader, units, villainy, wasDefeated, when, whenDefeated, whenDeployed, whilst, withExactly,
  worded, youAttackedWith, youPlay, youPlayed, yourBase,
} from '../../abilities/index.ts';

export default [
  leader(
    {
      name: 'Ahsoka Tano',
      subtitle: 'Snips',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'special',
      codes: 'TWI_011 TWI_268',
      officialId: '2155351882',
    },
    {
      front: [coordinate(action([EXHAUST], attackWith(aUnit(), { with: [gets(1, 0)] })))],
      deployed: [coordinate(constant(self, gets(2, 0)))],
    },
  ),
  leader(
    {
      name: 'Anakin Skywalker',
      subtitle: 'What it Takes to Win',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'common',
      codes: 'TWI_012 TWI_269 TWI_287',
      officialId: '8777351722',
    },
    {
      front: [
        action(
          [EXHAUST, deal(2, yourBase)],
          attackWith(aUnit(), { bonus: onlyIf(attacking(it, enemy), forAttack(it, gets(2, 0))) }),
        ),
      ],
      deployed: [
        overwhelm,
        constant(
          self,
          getsPer(1, 0, per(1, 'every 5 damage on your base', dividedBy(5, damageOn(yourBase)))),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Asajj Ventress',
      subtitle: 'Unparalleled Adversary',
      cost: 4,
      power: 3,
      hp: 4,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Force', 'Separatist', 'Sith'],
      rarity: 'rare',
      codes: 'TWI_014 TWI_271 TWI_289',
      officialId: '8929774056',
    },
    {
      front: [
        action(
          [EXHAUST],
          attackWith(aUnit(), { bonus: onlyIf(youPlayed(cards(isEvent)), forAttack(it, gets(1, 0))) }),
        ),
      ],
      deployed: [onAttack(onlyIf(youPlayed(cards(isEvent)), forAttack(self, gets(1, 0), strikesFirst)))],
    },
  ),
  leader(
    {
      name: 'Captain Rex',
      subtitle: 'Fighting For His Brothers',
      cost: 5,
      power: 2,
      hp: 6,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Republic', 'Clone', 'Trooper'],
      rarity: 'rare',
      codes: 'TWI_007 TWI_264 TWI_282',
      officialId: '7734824762',
    },
    {
      front: [action([2, EXHAUST], onlyIf(youAttackedWith(), create(cloneTrooper)))],
      deployed: [
        whenDeployed(create(cloneTrooper)),
        constant(eachUnit(another, friendly, trait('Trooper')), gets(0, 1)),
      ],
    },
  ),
  twoFacedLeader(
    {
      name: 'Chancellor Palpatine',
      subtitle: 'Playing Both Sides',
      aspects: ['cunning', 'heroism'],
      traits: ['Republic', 'Official'],
      rarity: 'rare',
      codes: 'TWI_017 TWI_274 TWI_292',
      officialId: '0026166404',
    },
    action(
      [EXHAUST],
      onlyIf(
        wasDefeated(units(friendly, heroism)),
        thenAfter(all(draw(1), heal(2, yourBase)), flipThisLeader),
      ),
    ),
    { name: 'Darth Sidious', aspects: ['cunning', 'villainy'], traits: ['Force', 'Separatist', 'Sith'] },
    action(
      [EXHAUST],
      onlyIf(
        youPlayed(cards(villainy)),
        thenAfter(all(create(cloneTrooper), deal(2, each(bases(enemy)))), flipThisLeader),
      ),
    ),
  ),
  leader(
    {
      name: 'Count Dooku',
      subtitle: 'Face of the Confederacy',
      cost: 7,
      power: 5,
      hp: 9,
      arena: 'ground',
      aspects: ['villainy', 'command'],
      traits: ['Force', 'Separatist', 'Sith'],
      rarity: 'common',
      codes: 'TWI_005 TWI_262 TWI_280',
      officialId: '5683908835',
    },
    {
      front: [action([EXHAUST], play(a(inHand(trait('Separatist'))), { exploit: 1 }))],
      deployed: [overwhelm, onAttack(nextYouPlay(cards(trait('Separatist')), { exploit: 3 }))],
    },
  ),
  leader(
    {
      name: 'General Grievous',
      subtitle: 'General of the Droid Armies',
      cost: 6,
      power: 4,
      hp: 8,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Separatist', 'Official'],
      rarity: 'special',
      codes: 'TWI_015 TWI_272',
      officialId: '2872203891',
    },
    {
      front: [action([EXHAUST], forPhase(aUnit(trait('Droid')), gains(sentinel)))],
      deployed: [onAttack(may(forPhase(aUnit(trait('Droid')), gets(1, 0), gains(sentinel))))],
    },
  ),
  leader(
    {
      name: 'Jango Fett',
      subtitle: 'Concealing the Conspiracy',
      cost: 5,
      power: 3,
      hp: 7,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Underworld', 'Bounty Hunter'],
      rarity: 'common',
      codes: 'TWI_016 TWI_273 TWI_291',
      officialId: '9155536481',
    },
    {
      front: [
        when(
          deals(units(friendly), 'damage', units(enemy)),
          exhaustLeaderTo(exhaust(worded('the enemy unit', thatUnit))),
        ),
      ],
      deployed: [
        when(
          deals(units(friendly), 'damage', units(enemy)),
          may(exhaust(worded('the enemy unit', thatUnit))),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Mace Windu',
      subtitle: 'Vaapad Form Master',
      cost: 7,
      power: 5,
      hp: 8,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'rare',
      codes: 'TWI_013 TWI_270 TWI_288',
      officialId: '4628885755',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          deal(1, aUnit(damaged, enemy)),
          onlyIf(worded('it then has 5 or more damage', is(it, damageAtLeast(5))), deal(1, it)),
        ),
      ],
      deployed: [whenDeployed(deal(2, eachUnit(damaged, enemy)))],
    },
  ),
  leader(
    {
      name: 'Maul',
      subtitle: 'A Rival in Darkness',
      cost: 6,
      power: 6,
      hp: 6,
      arena: 'ground',
      aspects: ['villainy', 'aggression'],
      traits: ['Force', 'Underworld'],
      rarity: 'common',
      codes: 'TWI_009 TWI_266 TWI_284',
      officialId: '6461101372',
    },
    {
      front: [action([EXHAUST], attackWith(aUnit(), { with: [gains(overwhelm)] }))],
      deployed: [overwhelm, constant(eachUnit(another, friendly), gains(overwhelm))],
    },
  ),
  leader(
    {
      name: 'Nala Se',
      subtitle: 'Clone Engineer',
      cost: 4,
      power: 1,
      hp: 7,
      arena: 'ground',
      aspects: ['villainy', 'vigilance'],
      traits: ['Kaminoan'],
      rarity: 'rare',
      codes: 'TWI_001 TWI_258 TWI_276',
      officialId: '2742665601',
    },
    {
      front: [noAspectPenalty(eachYouPlay(cards(trait('Clone'), isUnit)))],
      deployed: [
        noAspectPenalty(eachYouPlay(cards(trait('Clone'), isUnit))),
        constant(eachUnit(friendly, trait('Clone')), gains(whenDefeated(heal(2, yourBase)))),
      ],
    },
  ),
  leader(
    {
      name: 'Nute Gunray',
      subtitle: 'Vindictive Viceroy',
      cost: 6,
      power: 2,
      hp: 8,
      arena: 'ground',
      aspects: ['villainy', 'vigilance'],
      traits: ['Separatist', 'Official'],
      rarity: 'common',
      codes: 'TWI_002 TWI_259 TWI_277',
      officialId: '6064906790',
    },
    {
      front: [
        action(
          [EXHAUST],
          onlyIf(
            worded(
              '2 or more friendly units were defeated this phase',
              atLeast(2, numberDefeated(units(friendly))),
            ),
            create(battleDroid),
          ),
        ),
      ],
      deployed: [onAttack(create(battleDroid))],
    },
  ),
  leader(
    {
      name: 'Obi-Wan Kenobi',
      subtitle: 'Patient Mentor',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'common',
      codes: 'TWI_003 TWI_260 TWI_278',
      officialId: '2784756758',
    },
    {
      front: [action([EXHAUST], heal(1, aUnit()))],
      deployed: [sentinel, onAttack(ifYouDo(heal(1, aUnit()), deal(1, aUnit(notIt))))],
    },
  ),
  leader(
    {
      name: 'Padmé Amidala',
      subtitle: 'Serving the Republic',
      cost: 5,
      power: 2,
      hp: 7,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Naboo', 'Republic', 'Official'],
      rarity: 'common',
      codes: 'TWI_008 TWI_265 TWI_283',
      officialId: '2870878795',
    },
    {
      front: [coordinate(action([1, EXHAUST], searchAndDraw(3, a(found(trait('Republic'))))))],
      deployed: [restore(1), coordinate(onAttack(searchAndDraw(3, a(found(trait('Republic'))))))],
    },
  ),
  leader(
    {
      name: 'Pre Vizsla',
      subtitle: 'Pursuing the Throne',
      cost: 5,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['villainy', 'aggression'],
      traits: ['Mandalorian', 'Trooper'],
      rarity: 'rare',
      codes: 'TWI_010 TWI_267 TWI_285',
      officialId: '5081383630',
    },
    {
      front: [action([1, EXHAUST], deal(cardsYouDrew, aUnit()))],
      deployed: [
        whilst(atLeast(3, count(inHand())), self, gains(saboteur)),
        whilst(atLeast(6, count(inHand())), self, gets(2, 0)),
      ],
    },
  ),
  leader(
    {
      name: 'Quinlan Vos',
      subtitle: 'Sticking the Landing',
      cost: 5,
      power: 3,
      hp: 7,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'common',
      codes: 'TWI_018 TWI_275 TWI_293',
      officialId: '2358113881',
    },
    {
      front: [
        when(
          youPlay(units()),
          exhaustLeaderTo(
            deal(
              1,
              worded(
                'an enemy unit that costs the same as that unit',
                aUnit(enemy, withExactly('cost', costOf(thatUnit))),
              ),
            ),
          ),
        ),
      ],
      deployed: [
        when(youPlay(units()), may(deal(1, aUnit(enemy, costAtMost(worded('that unit', costOf(thatUnit))))))),
      ],
    },
  ),
  leader(
    {
      name: 'Wat Tambor',
      subtitle: 'Techno Union Foreman',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Separatist', 'Official'],
      rarity: 'rare',
      codes: 'TWI_006 TWI_263 TWI_281',
      officialId: '1686059165',
    },
    {
      front: [action([EXHAUST], onlyIf(wasDefeated(units(friendly)), forPhase(aUnit(), gets(2, 2))))],
      deployed: [onAttack(onlyIf(wasDefeated(units(friendly)), may(forPhase(aUnit(another), gets(2, 2)))))],
    },
  ),
  leader(
    {
      name: 'Yoda',
      subtitle: 'Sensing Darkness',
      cost: 7,
      power: 4,
      hp: 9,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Force', 'Jedi', 'Republic'],
      rarity: 'rare',
      codes: 'TWI_004 TWI_261 TWI_279',
      officialId: '2847868671',
    },
    {
      front: [
        action(
          [EXHAUST],
          onlyIf(
            leftPlay(units()),
            thenAfter(
              draw(1),
              worded(
                'put a card from your hand back in your deck, on top or at the bottom',
                followedBy(choose(a(inHand()), 'neutral'), chooseOne(putOnTop(it), putOnBottom(it))),
              ),
            ),
          ),
        ),
      ],
      deployed: [
        restore(2),
        whenDeployed(
          ifYouDo(
            may(discardTop(1)),
            defeat(aUnit(enemy, nonLeader, costAtMost(worded('the discarded card', costOf(it))))),
          ),
        ),
      ],
    },
  ),
];
