import { command, kw, ranged } from '../declare.ts';
import { ALLIED_TROOPER, ALLY, each, gain, shed, upTo, whenItOrders, whenPlayed } from '../phrases.ts';
import type { CommandCard } from '../types.ts';

export const REBEL_COMMANDS: readonly CommandCard[] = [
  command('sabotaged-communications', 'Sabotaged Communications', {
    pips: 1,
    faction: 'rebels',
    orders: { groups: [{ count: 1, of: { ranks: ['operative', 'specialForces'] } }] },
    effects: [{ decree: 'oneEnemyOrder' }],
    text: 'Your opponent’s card gives one order at most.',
  }),
  command('turning-the-tide', 'Turning the Tide', {
    pips: 2,
    faction: 'rebels',
    orders: { groups: [{ count: 2, of: { ranks: ['support', 'heavy'] } }] },
    effects: [
      whenPlayed(
        each(
          { ...ALLY, ranks: ['support', 'heavy'] },
          { op: 'grant', keywords: [kw('inspire', 2)], until: 'round' },
        ),
      ),
    ],
    text: 'Your Support and Heavy units get Inspire 2 for the round.',
  }),
  command('covering-fire', 'Covering Fire', {
    pips: 3,
    faction: 'rebels',
    orders: { groups: [{ count: 3, of: { ranks: ['corps'] } }] },
    effects: [
      {
        on: 'attacked',
        it: { ...ALLY, ranks: ['corps'] },
        if: { attack: 'ranged' },
        do: [upTo(1, { ...ALLY, not: 'it', within: 2, of: 'it' }, gain('dodge'))],
      },
    ],
    text: 'Whenever one of your Corps units shoots, a different ally in range 2 of it can take a dodge token.',
  }),
  command('son-of-skywalker', 'Son of Skywalker', {
    pips: 1,
    faction: 'rebels',
    owner: 'luke-skywalker-hero-of-the-rebellion',
    orders: { named: ['luke-skywalker-hero-of-the-rebellion'] },
    effects: [{ on: 'attacked', times: 1, do: [{ op: 'attack' }] }],
    text: 'Luke can follow his first attack with a second one, for free.',
  }),
  command('my-ally-is-the-force', 'My Ally is the Force', {
    pips: 2,
    faction: 'rebels',
    owner: 'luke-skywalker-hero-of-the-rebellion',
    orders: { groups: [{ count: 2, of: { breeds: ['trooper'] } }] },
    effects: [whenItOrders(gain('dodge'))],
    text: 'Its orders come with a dodge token.',
  }),
  command('full-of-surprises', 'Full of Surprises', {
    pips: 2,
    faction: 'rebels',
    owner: 'luke-skywalker-hero-of-the-rebellion',
    orders: { named: ['luke-skywalker-hero-of-the-rebellion'] },
    effects: [whenPlayed(gain('dodge'), { op: 'grant', traits: ['courageDice'], until: 'round' })],
    text: 'Luke takes a dodge token, and adds a white defence die for each point by which his courage exceeds his suppression.',
  }),
  command('return-of-the-jedi', 'Return of the Jedi', {
    pips: 3,
    faction: 'rebels',
    owner: 'luke-skywalker-hero-of-the-rebellion',
    orders: { named: ['luke-skywalker-hero-of-the-rebellion'], groups: [{ count: 2, of: {} }] },
    effects: [
      { on: 'ordered', if: { orderedBy: 'thisCard' }, do: [gain('dodge')] },
      { on: 'activationStart', times: 1, do: [each({ ...ALLIED_TROOPER, within: 3 }, shed())] },
    ],
    text: 'Luke’s order comes with a dodge token. When he activates, your troopers in range 3 each drop 1 suppression.',
  }),
  command('coordinated-bombardment', 'Coordinated Bombardment', {
    pips: 1,
    faction: 'rebels',
    owner: 'leia-organa',
    orders: { named: ['leia-organa'] },
    effects: [
      {
        on: 'activationEnd',
        times: 1,
        do: [
          {
            op: 'attack',
            weapon: ranged('Bombardment', [4, Infinity], { red: 2 }, kw('immuneDeflect')),
            times: 3,
          },
        ],
      },
    ],
    text: 'Leia ends her activation by calling fire on up to three enemy units.',
  }),
  command('no-time-for-sorrows', 'No Time for Sorrows', {
    pips: 2,
    faction: 'rebels',
    owner: 'leia-organa',
    orders: { groups: [{ count: 2, of: { breeds: ['trooper'] } }] },
    effects: [whenItOrders({ op: 'may', do: [{ op: 'move', speed: 1 }] })],
    text: 'Its orders come with an optional move at speed 1.',
  }),
  command('somebody-has-to-save-our-skins', 'Somebody Has to Save Our Skins', {
    pips: 3,
    faction: 'rebels',
    owner: 'leia-organa',
    orders: { named: ['leia-organa'], groups: [{ count: 2, of: {} }] },
    effects: [
      {
        on: 'activated',
        times: 1,
        do: [upTo(1, { ...ALLY, not: 'self', within: 2, faceUpOrder: true }, { op: 'activate' })],
      },
    ],
    text: 'An ally with a face-up order in range 2 of Leia can activate straight after her.',
  }),
  command('sorry-about-the-mess', 'Sorry About the Mess', {
    pips: 0,
    handPips: 1,
    faction: 'rebels',
    owner: 'han-solo-unorthodox-general',
    orders: { named: ['han-solo-unorthodox-general'] },
    effects: [whenItOrders(gain('aim'), gain('dodge'))],
    text: 'Han’s order comes with an aim and a dodge token. It takes a 1-pip place in your hand.',
  }),
  command('reckless-diversion', 'Reckless Diversion', {
    pips: 2,
    faction: 'rebels',
    owner: 'han-solo-unorthodox-general',
    orders: { named: ['han-solo-unorthodox-general'], groups: [{ count: 1, of: {} }] },
    effects: [{ decree: 'drawsFire' }],
    text: 'Enemies have to attack troopers with a face-up order whenever they can, and yours get no backup while they hold one.',
  }),
  command('change-of-plans', 'Change of Plans', {
    pips: 3,
    faction: 'rebels',
    owner: 'han-solo-unorthodox-general',
    orders: { named: ['han-solo-unorthodox-general'], groups: [{ count: 2, of: {} }] },
    effects: [{ on: 'revealed', ask: 'may', do: [{ op: 'chooseAgain' }] }],
    text: 'Once revealed, it can be discarded to make both players choose anew. Your opponent must then play something else.',
  }),
  command('common-cause', 'Common Cause', {
    pips: 1,
    faction: 'rebels',
    owner: 'chewbacca-walking-carpet',
    orders: { named: ['chewbacca-walking-carpet', 'luke-skywalker-hero-of-the-rebellion'] },
    effects: [
      {
        on: 'activated',
        it: { ...ALLY, ids: ['chewbacca-walking-carpet', 'luke-skywalker-hero-of-the-rebellion'] },
        times: 1,
        do: [
          upTo(
            1,
            {
              ...ALLY,
              ids: ['chewbacca-walking-carpet', 'luke-skywalker-hero-of-the-rebellion'],
              not: 'it',
              faceUpOrder: true,
            },
            { op: 'activate' },
          ),
        ],
      },
    ],
    text: 'Whichever of Chewbacca and Luke goes first, the other can follow at once if he holds a face-up order.',
  }),
  command('brains-and-brawn', 'Brains and Brawn', {
    pips: 2,
    faction: 'rebels',
    owner: 'chewbacca-walking-carpet',
    orders: { named: ['chewbacca-walking-carpet', 'leia-organa'] },
    effects: [
      {
        on: 'pooled',
        it: { ...ALLY, ids: ['leia-organa'] },
        if: { attack: 'ranged', foe: { within: 3, inSight: true } },
        do: [{ op: 'lendWeapon', who: 'self' }],
      },
    ],
    text: 'Chewbacca adds a ranged weapon to Leia’s shots at any target that he can see in range 3.',
  }),
  command('notorious-scoundrels', 'Notorious Scoundrels', {
    pips: 3,
    faction: 'rebels',
    owner: 'chewbacca-walking-carpet',
    orders: { named: ['chewbacca-walking-carpet', 'han-solo-unorthodox-general'] },
    effects: [whenPlayed({ op: 'reclaim', owner: 'han-solo-unorthodox-general' })],
    text: 'A discarded card of Han Solo’s returns to your hand.',
  }),
];
