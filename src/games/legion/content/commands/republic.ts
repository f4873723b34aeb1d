import { command, kw, ranged } from '../declare.ts';
import {
  ALLIED_CLONE,
  ALLIED_TROOPER,
  ALLIED_VEHICLE,
  ALLY,
  choose,
  ENEMY,
  gain,
  oneOf,
  shed,
  upTo,
  whenItOrders,
  whenPlayed,
} from '../phrases.ts';
import type { CommandCard } from '../types.ts';

export const REPUBLIC_COMMANDS: readonly CommandCard[] = [
  command('synchronized-offensive', 'Synchronized Offensive', {
    pips: 1,
    faction: 'republic',
    orders: { groups: [{ count: 1, of: { breeds: ['vehicle'] } }] },
    effects: [
      {
        on: 'ordered',
        it: ALLIED_VEHICLE,
        if: { orderedBy: 'thisCard' },
        do: [choose(1, { ...ALLIED_CLONE, within: 2, of: 'it' }, { op: 'order', byCard: true })],
      },
    ],
    text: 'A clone unit in range 2 of the ordered vehicle gets an order too.',
  }),
  command('air-support', 'Air Support', {
    pips: 2,
    faction: 'republic',
    orders: { groups: [{ count: 1, of: { ranks: ['commander', 'heavy'] } }] },
    effects: [
      {
        on: 'activationEnd',
        it: { ...ALLY, commands: true },
        ask: 'may',
        times: 1,
        do: [
          {
            op: 'attack',
            weapon: ranged(
              'Air Support',
              [4, Infinity],
              { red: 1, black: 2 },
              kw('beam', 2),
              kw('immuneDeflect'),
            ),
          },
        ],
      },
    ],
    text: 'One of your commanders can end an activation by calling in an air strike.',
  }),
  command('attack-of-the-clones', 'Attack of the Clones', {
    pips: 3,
    faction: 'republic',
    orders: { groups: [{ count: 3, of: { breeds: ['clone'] } }] },
    effects: [whenItOrders(oneOf(gain('surge'), shed()))],
    text: 'Its orders come with a surge token, or take 1 suppression away.',
  }),
  command('hello-there', 'Hello There!', {
    pips: 1,
    faction: 'republic',
    owner: 'obi-wan-kenobi',
    orders: { named: ['obi-wan-kenobi'] },
    effects: [
      whenPlayed({ op: 'grant', keywords: [kw('nimble')], until: 'round' }),
      {
        on: 'activationPhaseStart',
        do: [
          {
            op: 'repeat',
            n: { count: { ...ENEMY, within: 2 } },
            do: [oneOf(gain('dodge'), gain('aim'), gain('surge'), gain('standby'))],
          },
        ],
      },
    ],
    text: 'Obi-Wan is Nimble for the round. Before anyone activates he takes a token for each enemy in range 2: dodge, aim, surge or standby.',
  }),
  command('knowledge-and-defense', 'Knowledge and Defense', {
    pips: 2,
    faction: 'republic',
    owner: 'obi-wan-kenobi',
    orders: { groups: [{ count: 2, of: { breeds: ['trooper'] } }] },
    effects: [
      whenPlayed(gain('dodge', { count: { ...ALLIED_TROOPER, not: 'self', within: 1 } }), {
        op: 'grant',
        traits: ['guardsMelee'],
        until: 'round',
      }),
    ],
    text: 'Obi-Wan takes a dodge token for every other trooper ally in range 1, and his Guardian also works in melee.',
  }),
  command('general-kenobi', 'General Kenobi', {
    pips: 3,
    faction: 'republic',
    owner: 'obi-wan-kenobi',
    orders: { named: ['obi-wan-kenobi'], groups: [{ count: 2, of: {} }] },
    effects: [whenItOrders(gain('surge', { count: { ...ALLY, not: 'it', within: 1, of: 'it' } }))],
    text: 'Its orders come with as many surge tokens as the unit has other allies in range 1.',
  }),
  command('bring-it-down', 'Bring It Down!', {
    pips: 1,
    faction: 'republic',
    owner: 'clone-commander-cody',
    orders: { named: ['clone-commander-cody'] },
    effects: [
      whenPlayed({ op: 'grant', traits: ['freeActionsTwice'], until: 'activation' }),
      {
        on: 'pooled',
        it: ALLY,
        if: { foe: { observed: true } },
        ask: 'may',
        do: [
          { op: 'remove', token: 'observation', who: 'foe' },
          {
            op: 'if',
            if: { foe: { breeds: ['trooper'] } },
            do: [{ op: 'addKeyword', keyword: kw('suppressive') }],
            else: [{ op: 'addKeyword', keyword: kw('impact', 1) }],
          },
        ],
      },
    ],
    text: 'Cody can take each free card action twice. Your attacks can spend an observation token on their target for Suppressive against troopers or Impact 1 against vehicles.',
  }),
  command('have-i-ever-let-you-down', 'Have I Ever Let You Down?', {
    pips: 2,
    faction: 'republic',
    owner: 'clone-commander-cody',
    orders: { named: ['clone-commander-cody'], groups: [{ count: 1, of: { breeds: ['trooper'] } }] },
    effects: [
      {
        on: 'defended',
        it: { ...ALLY, orderedByThisCard: true, within: 1 },
        if: { wounded: true, foe: { within: 3, inSight: true } },
        do: [{ op: 'attack', onFoe: true, who: 'self' }],
      },
    ],
    text: 'When a unit that this card ordered is wounded in range 1 of Cody, he can hit back at an attacker that he sees in range 3.',
  }),
  command('combined-arms', 'Combined Arms', {
    pips: 3,
    faction: 'republic',
    owner: 'clone-commander-cody',
    orders: {
      groups: [
        { count: 2, of: { breeds: ['trooper'] } },
        { count: 2, of: { breeds: ['vehicle'] } },
      ],
    },
    effects: [
      whenPlayed({ op: 'grant', traits: ['freeActionsTwice'], until: 'activation' }),
      {
        on: 'pooled',
        it: ALLIED_VEHICLE,
        if: { foe: { observed: true } },
        ask: 'may',
        do: [
          { op: 'remove', token: 'observation', who: 'foe' },
          {
            op: 'afterAttack',
            do: [upTo(1, { ...ALLIED_CLONE, within: 1, of: 'it' }, { op: 'move', speed: 1 })],
          },
        ],
      },
    ],
    text: 'Cody can take each free card action twice. Your vehicles can spend an observation token on their target to let clones in range 1 move at speed 1 after the attack.',
  }),
  command('call-me-captain', 'Call Me Captain', {
    pips: 1,
    faction: 'republic',
    owner: 'clone-captain-rex',
    orders: { named: ['clone-captain-rex'] },
    effects: [
      {
        on: 'pooled',
        it: { ...ALLY, not: 'self' },
        if: { self: { faceUpOrder: true }, foe: { within: 2, inSight: true } },
        oncePerActivation: true,
        do: [{ op: 'addDice', red: 3 }],
      },
    ],
    text: 'Until Rex spends his order, he adds 3 red dice to an ally’s attack on a target that he sees in range 2, once in each activation.',
  }),
  command('take-that-clankers', 'Take That, Clankers!', {
    pips: 2,
    faction: 'republic',
    owner: 'clone-captain-rex',
    orders: { groups: [{ count: 2, of: { breeds: ['trooper'] } }] },
    effects: [
      {
        on: 'tookAim',
        it: { ...ALLIED_CLONE, faceUpOrder: true },
        do: [{ op: 'grant', traits: ['longerRange'], until: 'activation' }],
      },
    ],
    text: 'Clones with a face-up order who take the Aim action shoot one band further in that activation, as far as range 4.',
  }),
  command('were-not-programmed', "We're Not Programmed", {
    pips: 3,
    faction: 'republic',
    owner: 'clone-captain-rex',
    orders: { groups: [{ count: 4, of: { breeds: ['clone'] } }] },
    effects: [
      whenPlayed(gain('surge', 2), { op: 'grant', keywords: [kw('inspire', 2)], until: 'round' }),
      { on: 'activationStart', times: 1, do: [{ op: 'act', action: 'recover' }] },
    ],
    text: 'Rex takes 2 surge tokens, gets Inspire 2 for the round, and can recover for free when he activates.',
  }),
];
