// prettier-ignore
import {
  EXHAUST, a, aPlayer, aUnit, aUnitOrBase, action, all, allOf, ambush, anOpponent, another, anyCard,
  anyNumberOf, attackEndsFor, attackWith, by, cards, choose, chooseAspect, chosen, count, create, credit,
  credits, deal, dealsDamage, defeat, defenderWasDefeated, deploysFor, differentAspects, discard,
  discardFromHand, discardTop, draw, drawThe, eachYouPlay, enemy, exhaust, exhaustLeaderTo, fallen,
  followedBy, forPhase, found, friendly, gains, gets, getsPer, giveExperience, heal, heroism, holdIt,
  hpAtMost, ifYouDo, inHand, is, isUnit, it, itsPower, leader, may, named, needing, noAspectPenalty,
  nonLeader, ofChosenAspect, onAttack, oncePerRound, only, onlyIf, overwhelm, pay, payingAll, per, play,
  raid, resources, restore, returnToHand, saboteur, search, self, shielded, spentOn, survived, takeControl,
  thenAfter, thereIs, thisAttacks, thisLeader, tokens, topOfYourDeck, trait, units, useItAgain, wasDefeated,
  when, whenAttackEnds, whenDeployed, worded, youCreatedToken, youHave, youOwn, youPlay, youUse, yourBase,
} from '../../abilities/index.ts';

const kallusPlays = play(a(inHand(anyCard)), { waive: 'all' });
const hunterFinishes = attackEndsFor(units(friendly, trait('Bounty Hunter')));
const heraRallies = noAspectPenalty(
  worded(
    'while you control 2 or more units, each [Heroism] unit you play',
    allOf(eachYouPlay(cards(heroism, isUnit)), youHave(2, units())),
  ),
);
const jynSearches = onlyIf(wasDefeated(units(friendly, trait('Rebel'))), search(3, a(found()), drawThe(it)));
const sawsTerms = { with: [gets(2, 0), gains(overwhelm)] };
const sawsPrice = worded('after this attack, defeat it', defeat(it));
const clientExhausts = onlyIf(youCreatedToken, exhaust(aUnit(enemy)));

export default [
  leader(
    {
      name: 'Agent Kallus',
      subtitle: 'Reconsider Your Allegiance',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Imperial', 'Trooper'],
      rarity: 'rare',
      codes: 'LAW_003 LAW_267 LAW_769',
      officialId: '9236732601',
    },
    {
      front: [action([1, EXHAUST], kallusPlays)],
      deployed: [action([1], kallusPlays), when(youPlay(cards(heroism)), heal(2, yourBase))],
    },
  ),
  leader(
    {
      name: 'Aurra Sing',
      subtitle: 'Assassin',
      cost: 7,
      power: 3,
      hp: 7,
      arena: 'ground',
      aspects: ['vigilance', 'villainy'],
      traits: ['Underworld', 'Bounty Hunter'],
      rarity: 'common',
      codes: 'LAW_004 LAW_268 LAW_770',
      officialId: '6840600155',
    },
    {
      front: [action([EXHAUST], defeat(aUnit(nonLeader, hpAtMost(1))))],
      deployed: [whenDeployed(may(defeat(aUnit(nonLeader, hpAtMost(5)))))],
    },
  ),
  leader(
    {
      name: 'Boba Fett',
      subtitle: "Krayt's Claw Commander",
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Underworld', 'Bounty Hunter'],
      rarity: 'common',
      codes: 'LAW_007 LAW_271 LAW_773',
      officialId: '4781649615',
    },
    {
      front: [when(hunterFinishes, onlyIf(defenderWasDefeated, exhaustLeaderTo(create(credit))))],
      deployed: [raid(1), when(hunterFinishes, onlyIf(defenderWasDefeated, create(credit)))],
    },
  ),
  leader(
    {
      name: 'Chewbacca',
      subtitle: 'Hero of Kessel',
      cost: 4,
      power: 5,
      hp: 6,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Underworld', 'Wookiee'],
      rarity: 'rare',
      codes: 'LAW_013 LAW_277 LAW_779',
      officialId: '9839386296',
    },
    {
      front: [action([1, EXHAUST, defeat(a(resources(friendly)))], all(deal(2, aUnit()), create(credit)))],
      deployed: [onAttack(ifYouDo(may(defeat(a(resources(friendly)))), deal(2, aUnit()), create(credit)))],
      deploys: deploysFor([4]),
    },
  ),
  leader(
    {
      name: 'Darth Vader',
      subtitle: 'Unstoppable',
      cost: 7,
      power: 6,
      hp: 8,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Force', 'Imperial', 'Sith'],
      rarity: 'common',
      codes: 'LAW_011 LAW_275 LAW_777',
      officialId: '2554022314',
    },
    {
      front: [action([EXHAUST, discardFromHand(1)], deal(1, aUnitOrBase))],
      deployed: [
        onAttack(
          followedBy(
            discard(anyNumberOf(inHand())),
            holdIt,
            deal(per(1, 'each of them', count(chosen)), aUnitOrBase),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Director Krennic',
      subtitle: 'Amidst My Achievement',
      cost: 7,
      power: 4,
      hp: 9,
      arena: 'ground',
      aspects: ['command', 'villainy'],
      traits: ['Imperial', 'Official'],
      rarity: 'rare',
      codes: 'LAW_008 LAW_272 LAW_774',
      officialId: '1627648051',
    },
    {
      front: [action([EXHAUST, defeat(aUnit(friendly))], create(credit))],
      deployed: [whenDeployed(dealsDamage(aUnit(another, friendly), itsPower, aUnit(enemy)))],
    },
  ),
  leader(
    {
      name: 'Enfys Nest',
      subtitle: 'Until We Can Go No Higher',
      cost: 5,
      power: 3,
      hp: 7,
      arena: 'ground',
      aspects: ['aggression', 'heroism'],
      traits: ['Underworld'],
      rarity: 'common',
      codes: 'LAW_014 LAW_278 LAW_780',
      officialId: '6232613278',
    },
    {
      front: [when(youUse(thisAttacks), ifYouDo(may(payingAll(exhaust(thisLeader), pay(2))), useItAgain))],
      deployed: [oncePerRound(when(youUse(thisAttacks), may(useItAgain)))],
    },
  ),
  leader(
    {
      name: 'Han Solo',
      subtitle: 'I Got a Really Good Feeling',
      cost: 5,
      power: 4,
      hp: 5,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Underworld'],
      rarity: 'common',
      codes: 'LAW_017 LAW_281 LAW_783',
      officialId: '9738208208',
    },
    {
      front: [action([EXHAUST, defeat(a(tokens(friendly)))], deal(1, aUnit()))],
      deployed: [
        saboteur,
        onAttack(
          followedBy(
            defeat(anyNumberOf(tokens(friendly))),
            holdIt,
            deal(per(1, 'each of them', count(chosen)), aUnit()),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Hera Syndulla',
      subtitle: 'Not Fighting Alone',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Rebel', "Twi'lek", 'Spectre'],
      rarity: 'common',
      codes: 'LAW_009 LAW_273 LAW_775',
      officialId: '3422452539',
    },
    { front: [heraRallies], deployed: [restore(1), heraRallies] },
  ),
  leader(
    {
      name: 'Jabba the Hutt',
      subtitle: 'Crime Boss',
      cost: 6,
      power: 3,
      hp: 9,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Underworld', 'Hutt'],
      rarity: 'special',
      codes: 'LAW_015 LAW_279 LAW_781',
      officialId: '2418476827',
    },
    {
      front: [action([1, EXHAUST, returnToHand(aUnit(friendly, trait('Underworld')))], create(credit))],
      deployed: [
        action(
          [],
          play(a(inHand(trait('Underworld'), isUnit)), {
            required: true,
            bonus: onlyIf(
              worded(
                'you defeated a Credit while paying for it',
                thereIs(only(spentOn(it), named('Credit'))),
              ),
              forPhase(it, gains(ambush)),
            ),
          }),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Jyn Erso',
      subtitle: 'Time to Fight',
      cost: 5,
      power: 3,
      hp: 6,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Rebel'],
      rarity: 'rare',
      codes: 'LAW_005 LAW_269 LAW_771',
      officialId: '4500960669',
    },
    { front: [action([1, EXHAUST], jynSearches)], deployed: [onAttack(jynSearches)] },
  ),
  leader(
    {
      name: 'Lando Calrissian',
      subtitle: 'Full Sabacc',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['cunning', 'heroism'],
      traits: ['Underworld'],
      rarity: 'rare',
      codes: 'LAW_018 LAW_282 LAW_784',
      officialId: '8647843496',
    },
    {
      front: [
        action(
          [1, EXHAUST],
          thenAfter(chooseAspect, discardTop(1, aPlayer)),
          onlyIf(is(it, ofChosenAspect), create(credit)),
        ),
      ],
      deployed: [whenDeployed(ifYouDo(may(defeat(a(credits(friendly)))), create(credit, 3)))],
    },
  ),
  leader(
    {
      name: 'Leia Organa',
      subtitle: 'Someone Who Loves You',
      cost: 5,
      power: 2,
      hp: 2,
      arena: 'ground',
      aspects: ['command', 'heroism'],
      traits: ['Rebel'],
      rarity: 'special',
      codes: 'LAW_010 LAW_274 LAW_776',
      officialId: '3859010573',
    },
    {
      front: [
        action(
          [2, EXHAUST],
          forPhase(aUnit(), getsPer(1, 1, per(1, 'each different aspect that it has', differentAspects(it)))),
        ),
      ],
      deployed: [
        overwhelm,
        whenDeployed(
          choose(aUnit(), 'help'),
          giveExperience(
            it,
            per(1, 'each different aspect among friendly units', differentAspects(units(friendly))),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Saw Gerrera',
      subtitle: 'Bring Down the Empire',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['command', 'aggression'],
      traits: ['Rebel'],
      rarity: 'rare',
      codes: 'LAW_001 LAW_265 LAW_767',
      officialId: '3428873373',
    },
    {
      front: [action([EXHAUST], followedBy(attackWith(aUnit(), sawsTerms), sawsPrice))],
      deployed: [
        whenAttackEnds(
          onlyIf(survived(self), followedBy(may(attackWith(aUnit(another), sawsTerms)), sawsPrice)),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Sebulba',
      subtitle: 'Especially Dangerous Dug',
      cost: 4,
      power: 2,
      hp: 5,
      arena: 'ground',
      aspects: ['aggression', 'villainy'],
      traits: ['Fringe'],
      rarity: 'rare',
      codes: 'LAW_012 LAW_276 LAW_778',
      officialId: '6320413972',
    },
    {
      front: [
        action(
          [EXHAUST, needing(thereIs(topOfYourDeck), discardTop(1))],
          forPhase(aUnit(friendly), gains(raid(1))),
        ),
      ],
      deployed: [raid(1), onAttack(discardTop(1))],
    },
  ),
  leader(
    {
      name: 'The Client',
      subtitle: 'Please Lower Your Blaster',
      cost: 5,
      power: 4,
      hp: 4,
      arena: 'ground',
      aspects: ['cunning', 'villainy'],
      traits: ['Imperial', 'Official'],
      rarity: 'common',
      codes: 'LAW_016 LAW_280 LAW_782',
      officialId: '8200426759',
    },
    { front: [action([EXHAUST], clientExhausts)], deployed: [shielded, onAttack(clientExhausts)] },
  ),
  leader(
    {
      name: 'Tobias Beckett',
      subtitle: 'People are Predictable',
      cost: 5,
      power: 4,
      hp: 6,
      arena: 'ground',
      aspects: ['cunning', 'vigilance'],
      traits: ['Underworld'],
      rarity: 'rare',
      codes: 'LAW_002 LAW_266 LAW_768',
      officialId: '2772051314',
    },
    {
      front: [
        action(
          [EXHAUST],
          followedBy(choose(aUnit(friendly)), ifYouDo(by(anOpponent, takeControl(it)), create(credit))),
        ),
      ],
      deployed: [
        whenDeployed(
          defeat(
            worded('any number of your own units that opponents control', anyNumberOf(units(enemy, youOwn))),
          ),
          holdIt,
          all(
            create(credit, per(1, 'each unit defeated this way', count(fallen(chosen)))),
            draw(worded('that amount', count(fallen(chosen)))),
          ),
        ),
      ],
    },
  ),
  leader(
    {
      name: 'Vel Sartha',
      subtitle: 'Aldhani Insurgent',
      cost: 6,
      power: 4,
      hp: 7,
      arena: 'ground',
      aspects: ['vigilance', 'heroism'],
      traits: ['Rebel'],
      rarity: 'common',
      codes: 'LAW_006 LAW_270 LAW_772',
      officialId: '2626264815',
    },
    {
      front: [action([EXHAUST], giveExperience(aUnit()), by(anOpponent, create(credit)))],
      deployed: [onAttack(ifYouDo(may(giveExperience(aUnit())), by(anOpponent, create(credit))))],
    },
  ),
];
