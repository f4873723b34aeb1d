import { command, kw, meleeOrRanged, ranged } from '../declare.ts';
import {
  ALLIED_TROOPER,
  ALLIED_VEHICLE,
  ALLY,
  choose,
  each,
  ENEMY,
  ENEMY_TROOPER,
  gain,
  oneOf,
  upTo,
  whenItOrders,
  whenPlayed,
} from '../phrases.ts';
import type { CommandCard } from '../types.ts';

export const SEPARATIST_COMMANDS: readonly CommandCard[] = [
  command('mechanized-incursion', 'Mechanized Incursion', {
    pips: 1,
    faction: 'separatists',
    orders: { groups: [{ count: 1, of: { breeds: ['vehicle'] } }] },
    effects: [
      {
        on: 'ordered',
        it: ALLIED_VEHICLE,
        do: [choose(1, { ...ALLY, breeds: ['droid'], within: 2, of: 'it' }, { op: 'order', own: true })],
      },
    ],
    text: 'For each of your vehicles that gets an order, droid troopers in range 2 of it take one too.',
  }),
  command('orbital-strike', 'Orbital Strike', {
    pips: 2,
    faction: 'separatists',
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
              'Orbital Bombardment',
              [4, Infinity],
              { red: 2, black: 2 },
              kw('suppressive'),
              kw('immuneDeflect'),
            ),
          },
        ],
      },
    ],
    text: 'One of your commanders can end an activation by calling down fire from orbit.',
  }),
  command('roger-roger', 'Roger, Roger!', {
    pips: 3,
    faction: 'separatists',
    orders: { groups: [{ count: 3, of: { breeds: ['droid'] } }] },
    effects: [whenItOrders(oneOf(gain('dodge'), gain('surge')))],
    text: 'Its orders come with a dodge or a surge token.',
  }),
  command('fear-surprise-intimidation', 'Fear, Surprise, Intimidation', {
    pips: 1,
    faction: 'separatists',
    owner: 'count-dooku',
    orders: { named: ['count-dooku'] },
    effects: [
      whenPlayed({
        op: 'grant',
        keywords: [kw('arsenal', 2), kw('relentless')],
        traits: ['allVersatile'],
        until: 'round',
      }),
      { on: 'defended', it: ENEMY, if: { foe: { is: 'self' } }, do: [gain('suppression', 2)] },
    ],
    text: 'Dooku gets Arsenal 2 and Relentless, and can shoot while engaged. Whoever he attacks takes 2 suppression.',
  }),
  command('double-the-fall', 'Double the Fall', {
    pips: 2,
    faction: 'separatists',
    owner: 'count-dooku',
    orders: { named: ['count-dooku'], groups: [{ count: 1, of: {} }] },
    effects: [
      {
        on: 'activationPhaseStart',
        if: { self: { faceUpOrder: true } },
        ask: 'may',
        do: [
          { op: 'returnOrder' },
          upTo(2, { ...ENEMY, within: 2, faceUpOrder: true }, { op: 'returnOrder' }),
        ],
      },
    ],
    text: 'Before anyone activates, Dooku can give up his face-up order to make up to two enemies in range 2 give up theirs.',
  }),
  command('you-disappoint-me', 'You Disappoint Me', {
    pips: 3,
    faction: 'separatists',
    owner: 'count-dooku',
    orders: { named: ['count-dooku'], groups: [{ count: 2, of: {} }] },
    effects: [
      whenItOrders(gain('dodge')),
      {
        on: 'defended',
        it: ENEMY_TROOPER,
        if: { attack: 'ranged', foe: { is: 'self' } },
        do: [{ op: 'move', speed: 2 }],
      },
    ],
    text: 'Its orders come with a dodge token. You move troopers that Dooku shoots at, at speed 2.',
  }),
  command('trained-in-your-jedi-arts', 'Trained In Your Jedi Arts', {
    pips: 1,
    faction: 'separatists',
    owner: 'general-grievous-sinister-cyborg',
    orders: { named: ['general-grievous-sinister-cyborg'] },
    effects: [
      whenPlayed(gain('dodge'), { op: 'grant', keywords: [kw('disengage')], until: 'round' }),
      {
        on: 'activationEnd',
        times: 1,
        do: [
          {
            op: 'attack',
            weapon: meleeOrRanged(
              'Trophy Lightsabers',
              [1, 1],
              { red: 1, black: 2, white: 1 },
              kw('suppressive'),
              kw('versatile'),
            ),
            times: Infinity,
          },
        ],
      },
    ],
    text: 'Grievous takes a dodge token and gets Disengage for the round. He ends his activation by striking at every enemy that he sees in range 1.',
  }),
  command('supreme-commander', 'Supreme Commander', {
    pips: 2,
    faction: 'separatists',
    owner: 'general-grievous-sinister-cyborg',
    orders: { groups: [{ count: 2, of: { breeds: ['trooper'] } }] },
    effects: [
      whenPlayed({ op: 'grant', keywords: [kw('ruthless')], until: 'round' }),
      whenItOrders(
        gain('surge'),
        each({ ...ALLIED_TROOPER, not: 'it', within: 1, inSight: true, of: 'it' }, gain('surge')),
      ),
    ],
    text: 'Grievous is Ruthless for the round. Its orders come with a surge token, for the unit and for each trooper ally that it sees in range 1.',
  }),
  command('crush-them', 'Crush Them!', {
    pips: 3,
    faction: 'separatists',
    owner: 'general-grievous-sinister-cyborg',
    orders: { named: ['general-grievous-sinister-cyborg'], groups: [{ count: 2, of: {} }] },
    effects: [whenItOrders(gain('surge', 'defeatedEnemies'))],
    text: 'Its orders come with as many surge tokens as the enemy has lost units.',
  }),
];
