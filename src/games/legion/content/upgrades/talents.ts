import { kw, upgrade } from '../declare.ts';
import {
  ALLIED_TROOPER,
  ALLY,
  choose,
  ENEMY,
  ENEMY_TROOPER,
  freeAction,
  gain,
  oneOf,
  shed,
  upTo,
} from '../phrases.ts';
import type { UpgradeCard } from '../types.ts';

export const TALENT_UPGRADES: readonly UpgradeCard[] = [
  upgrade('improvised-orders', 'Improvised Orders', {
    slot: 'command',
    points: 5,
    limit: 1,
    use: 'exhaust',
    effects: [{ trait: 'secondDraw' }],
    text: 'When you draw an order token, draw another and keep the one you prefer.',
  }),
  upgrade('strict-orders', 'Strict Orders', {
    slot: 'command',
    points: 5,
    effects: [{ trait: 'steadiesRallies' }],
    text: 'Allies that hold a face-up order can rally by simply dropping 1 suppression.',
  }),
  upgrade('inspiring-presence', 'Inspiring Presence', {
    slot: 'command',
    points: 5,
    effects: [{ trait: 'lendsCourage' }],
    text: 'Lends its courage against panic to allies as far as range 4.',
  }),
  upgrade('vigilance', 'Vigilance', {
    slot: 'command',
    points: 9,
    effects: [
      {
        on: 'removeTokens',
        do: [
          oneOf(
            upTo(
              1,
              { ...ALLIED_TROOPER, within: 2 },
              { op: 'grant', traits: ['keepsDodge'], until: 'round' },
            ),
            upTo(
              2,
              { ...ALLIED_TROOPER, ranks: ['corps'], within: 2 },
              { op: 'grant', traits: ['keepsDodge'], until: 'round' },
            ),
          ),
        ],
      },
    ],
    text: 'One trooper ally in range 2, or two Corps trooper allies, can carry a dodge token into the next round.',
  }),
  upgrade('lead-by-example', 'Lead By Example', { slot: 'command', points: 8, keywords: [kw('inspire', 2)] }),
  upgrade('underworld-connections', 'Underworld Connections', {
    slot: 'command',
    points: 5,
    keywords: [kw('alliesOfConvenience')],
  }),
  upgrade('tenacity', 'Tenacity', {
    slot: 'training',
    points: 6,
    effects: [
      { on: 'pooled', if: { attack: 'melee', self: { hurt: true } }, do: [{ op: 'addDice', red: 1 }] },
    ],
    text: 'Adds a red die in melee once the unit has a wound or a casualty.',
  }),
  upgrade('on-the-hunt', 'On The Hunt', {
    slot: 'training',
    points: 6,
    effects: [{ on: 'pooled', if: { foe: { breeds: ['trooper'], wounded: true } }, do: [gain('aim')] }],
    text: 'Gives an aim token for an attack on wounded troopers.',
  }),
  upgrade('duck-and-cover', 'Duck and Cover', {
    slot: 'training',
    points: 2,
    effects: [{ on: 'cover', if: { attack: 'ranged' }, ask: 'may', do: [gain('suppression')] }],
    text: 'When shot at, the unit can take a suppression token just before its cover is worked out.',
  }),
  upgrade('endurance', 'Endurance', {
    slot: 'training',
    points: 6,
    effects: [{ on: 'activationPhaseEnd', ask: 'routine', do: [shed()] }],
    text: 'Drops 1 suppression once every unit has activated.',
  }),
  upgrade('overwatch', 'Overwatch', { slot: 'training', points: 4, keywords: [kw('sentinel')] }),
  upgrade('offensive-push', 'Offensive Push', {
    slot: 'training',
    points: 6,
    use: 'exhaust',
    effects: [freeAction({ op: 'grant', keywords: [kw('tactical', 1)], until: 'move' })],
    text: 'Free action: Tactical 1 on the next Move action of this activation.',
  }),
  upgrade('situational-awareness', 'Situational Awareness', {
    slot: 'training',
    points: 4,
    keywords: [kw('outmaneuver')],
  }),
  upgrade('into-the-fray', 'Into the Fray', {
    slot: 'training',
    points: 4,
    effects: [{ on: 'activationStart', it: { ...ENEMY, within: 1 }, do: [gain('surge', 1, 'self')] }],
    text: 'Gives a surge token whenever an enemy activates in range 1.',
  }),
  upgrade('protector', 'Protector', {
    slot: 'training',
    points: 5,
    use: 'exhaust',
    effects: [
      { trait: 'guardsCrits' },
      { on: 'endPhaseEnd', keepsReady: true, do: [{ op: 'ready', cards: 'this' }] },
    ],
    text: 'Lets Guardian take crits as well as hits, once a round.',
  }),
  upgrade('up-close-and-personal', 'Up Close and Personal', {
    slot: 'training',
    points: 8,
    effects: [{ on: 'attacked', if: { attack: 'ranged', foe: { within: 2 } }, do: [gain('dodge')] }],
    text: 'Gives a dodge token after shooting at a unit in range 2.',
  }),
  upgrade('seize-the-initiative', 'Seize the Initiative', {
    slot: 'training',
    points: 5,
    onlyFor: [
      'leia-organa',
      'han-solo-unorthodox-general',
      'luke-skywalker-hero-of-the-rebellion',
      'chewbacca-walking-carpet',
      'obi-wan-kenobi',
      'clone-commander-cody',
      'clone-captain-rex',
      'clone-commander',
      'general-grievous-sinister-cyborg',
    ],
    use: 'expend',
    effects: [{ on: 'issueOrders', ask: 'may', do: [{ op: 'order', who: 'self' }] }],
    text: 'Gives the unit an order while orders are issued.',
  }),
  upgrade('force-push', 'Force Push', {
    slot: 'force',
    points: 40,
    use: 'exhaust',
    effects: [
      freeAction(choose(1, { ...ENEMY_TROOPER, within: 1 }, { op: 'move', speed: 1, evenEngaged: true })),
    ],
    text: 'Free action: move enemy troopers in range 1 at speed 1, out of a melee if you like.',
  }),
  upgrade('force-reflexes', 'Force Reflexes', {
    slot: 'force',
    points: 5,
    use: 'exhaust',
    effects: [freeAction(gain('dodge'))],
    text: 'Free action: take a dodge token.',
  }),
  upgrade('saber-throw', 'Saber Throw', {
    slot: 'force',
    points: 10,
    effects: [{ trait: 'throwsWeapon' }],
    text: 'A melee weapon can be thrown as far as range 2, with its keywords and half its dice (round up).',
  }),
  upgrade('jedi-mind-trick', 'Jedi Mind Trick', {
    slot: 'force',
    points: 5,
    onlyFor: ['luke-skywalker-hero-of-the-rebellion', 'obi-wan-kenobi'],
    use: 'exhaust',
    effects: [
      freeAction(
        choose(
          1,
          { ...ENEMY_TROOPER, ranks: ['corps', 'specialForces', 'support', 'heavy'], within: 2 },
          gain('suppression', 2),
        ),
      ),
    ],
    text: 'Free action: 2 suppression on enemy troopers in range 2. Commanders and Operatives are immune.',
  }),
  upgrade('anger', 'Anger', {
    slot: 'force',
    points: 3,
    onlyFor: ['darth-vader-dark-lord-of-the-sith', 'count-dooku'],
    effects: [{ on: 'wounded', do: [gain('aim')] }],
    text: 'Gives an aim token each time the unit is wounded.',
  }),
  upgrade('force-choke', 'Force Choke', {
    slot: 'force',
    points: 10,
    onlyFor: ['darth-vader-dark-lord-of-the-sith', 'count-dooku'],
    use: 'exhaust',
    effects: [
      freeAction(
        choose(
          1,
          { ...ENEMY_TROOPER, ranks: ['corps', 'specialForces', 'support', 'heavy'], within: 1 },
          { op: 'wound' },
        ),
      ),
    ],
    text: 'Free action: 1 wound on enemy troopers in range 1. Commanders and Operatives are immune.',
  }),
  upgrade('fear', 'Fear', {
    slot: 'force',
    points: 3,
    onlyFor: ['darth-vader-dark-lord-of-the-sith', 'count-dooku'],
    keywords: [kw('demoralize', 1)],
  }),
  upgrade('force-guidance', 'Force Guidance', {
    slot: 'force',
    points: 5,
    use: 'exhaust',
    effects: [freeAction(upTo(2, { ...ALLY, within: 2 }, gain('surge')))],
    text: 'Free action: a surge token each for up to two allies in range 2.',
  }),
  upgrade('hope', 'Hope', {
    slot: 'force',
    points: 3,
    onlyFor: ['luke-skywalker-hero-of-the-rebellion', 'obi-wan-kenobi'],
    keywords: [kw('inspire', 1)],
  }),
  upgrade('force-barrier', 'Force Barrier', {
    slot: 'force',
    points: 10,
    use: 'exhaust',
    effects: [
      {
        on: 'modify',
        it: { ...ALLIED_TROOPER, not: 'self', within: 1 },
        if: { attack: 'ranged' },
        ask: 'routine',
        do: [oneOf({ op: 'cancel', result: 'hit', n: 2 }, { op: 'cancel', result: 'crit', n: 1 })],
      },
    ],
    text: 'Stops 2 hits or 1 crit of a shot at other allied troopers in range 1.',
  }),
  upgrade('burst-of-speed', 'Burst of Speed', {
    slot: 'force',
    points: 10,
    use: 'expend',
    effects: [
      { on: 'activationStart', ask: 'may', do: [{ op: 'grant', traits: ['speedThree'], until: 'round' }] },
      {
        on: 'endPhaseStart',
        keepsReady: true,
        if: { self: { has: 'speedThree' } },
        do: [gain('immobilize')],
      },
    ],
    text: 'Use as the unit activates: speed 3 this round, then an immobilize token in the End Phase.',
  }),
];
