import { command, kw, ranged } from '../declare.ts';
import {
  ALLIED_TROOPER,
  ALLIED_VEHICLE,
  ALLY,
  choose,
  each,
  ENEMY,
  ENEMY_TROOPER,
  freeAction,
  gain,
  upTo,
  whenItOrders,
  whenPlayed,
} from '../phrases.ts';
import type { CommandCard } from '../types.ts';

export const EMPIRE_COMMANDS: readonly CommandCard[] = [
  command('covert-observation', 'Covert Observation', {
    pips: 1,
    faction: 'empire',
    orders: { groups: [{ count: 1, of: { ranks: ['operative', 'specialForces'] } }] },
    effects: [{ on: 'ordered', it: ENEMY, if: { orderedBy: 'commandCard' }, do: [gain('suppression')] }],
    text: 'Orders from your opponent’s card come with a suppression token.',
  }),
  command('pinned-down', 'Pinned Down', {
    pips: 2,
    faction: 'empire',
    orders: { groups: [{ count: 2, of: { ranks: ['support', 'heavy'] } }] },
    effects: [
      {
        on: 'defended',
        it: { ...ENEMY, faceUpOrder: true },
        if: { foe: { ...ALLY, ranks: ['support', 'heavy'] } },
        do: [{ op: 'returnOrder' }],
      },
    ],
    text: 'A unit that your Support or Heavy units attack loses its face-up order to the order pool.',
  }),
  command('coordinated-fire', 'Coordinated Fire', {
    pips: 3,
    faction: 'empire',
    orders: { groups: [{ count: 3, of: { ranks: ['corps'] } }] },
    effects: [
      {
        on: 'attacked',
        it: { ...ALLY, ranks: ['corps'] },
        if: { attack: 'ranged', spentAim: true },
        do: [upTo(1, { ...ALLY, not: 'it', within: 2, of: 'it' }, gain('aim'))],
      },
    ],
    text: 'Whenever one of your Corps units spends an aim on a shot, a different ally in range 2 of it can take an aim token.',
  }),
  command('implacable', 'Implacable', {
    pips: 1,
    faction: 'empire',
    owner: 'darth-vader-dark-lord-of-the-sith',
    orders: { named: ['darth-vader-dark-lord-of-the-sith'] },
    effects: [
      { on: 'activationStart', do: [gain('dodge')] },
      {
        on: 'activated',
        times: 1,
        do: [
          {
            op: 'may',
            do: [
              { op: 'wound' },
              { op: 'returnOrder', evenSpent: true },
              { op: 'grant', traits: ['fewerActions'], until: 'round' },
            ],
          },
        ],
      },
    ],
    text: 'Vader takes a dodge token whenever he activates. For 1 wound his token goes back into the pool, for a second activation that is one action short.',
  }),
  command('vaders-might', "Vader's Might", {
    pips: 1,
    faction: 'empire',
    owner: 'darth-vader-dark-lord-of-the-sith',
    orders: { named: ['darth-vader-dark-lord-of-the-sith'] },
    effects: [
      freeAction(
        choose(
          1,
          { not: 'self', ranks: ['commander', 'operative', 'corps', 'specialForces', 'support'], within: 1 },
          { op: 'hurl' },
        ),
      ),
    ],
    text: 'Free action for Vader: hurl a unit in range 1, other than a Heavy, up to half range and height 1. An enemy rolls a white defence die for each miniature and is wounded by every block and surge.',
  }),
  command('new-ways-to-motivate-them', 'New Ways to Motivate Them', {
    pips: 2,
    faction: 'empire',
    owner: 'darth-vader-dark-lord-of-the-sith',
    orders: { groups: [{ count: 2, of: { breeds: ['trooper'] } }] },
    effects: [
      {
        on: 'activationStart',
        it: { ...ALLIED_TROOPER, not: 'self', faceUpOrder: true },
        ask: 'may',
        do: [{ op: 'wound' }, { op: 'grant', traits: ['extraAction'], until: 'activation' }],
      },
    ],
    text: 'Your other troopers with a face-up order can buy an extra action for 1 wound as they activate.',
  }),
  command('fear-and-dead-men', 'Fear and Dead Men', {
    pips: 2,
    faction: 'empire',
    owner: 'darth-vader-dark-lord-of-the-sith',
    orders: { named: ['darth-vader-dark-lord-of-the-sith'] },
    effects: [{ on: 'defended', if: { wounded: true }, do: [{ op: 'wound', n: 'wounds', who: 'foe' }] }],
    text: 'Whoever wounds Vader with an attack takes the same number of wounds.',
  }),
  command('master-of-evil', 'Master of Evil', {
    pips: 3,
    faction: 'empire',
    owner: 'darth-vader-dark-lord-of-the-sith',
    orders: { named: ['darth-vader-dark-lord-of-the-sith'], groups: [{ count: 2, of: {} }] },
    effects: [
      whenPlayed(gain('dodge')),
      {
        on: 'activationStart',
        times: 1,
        do: [each({ ...ENEMY_TROOPER, within: 2 }, gain('suppression', 3))],
      },
    ],
    text: 'Vader takes a dodge token. When he activates, enemy troopers in range 2 each take 3 suppression.',
  }),
  command('darkness-descends', 'Darkness Descends', {
    pips: 3,
    faction: 'empire',
    owner: 'darth-vader-dark-lord-of-the-sith',
    orders: { named: ['darth-vader-dark-lord-of-the-sith'] },
    keywords: [kw('permanent')],
    effects: [
      {
        on: 'played',
        if: { divulged: false },
        do: [{ op: 'grant', keywords: [kw('reliable', 2)], until: 'game' }],
      },
      { divulge: [{ op: 'grant', keywords: [kw('infiltrate')], until: 'game' }] },
    ],
    text: 'Vader gets Reliable 2 for the rest of the game. Or show this card during set-up to give him Infiltrate instead; it is then your card for round 1.',
  }),
  command('maximum-firepower', 'Maximum Firepower', {
    pips: 1,
    faction: 'empire',
    owner: 'general-veers',
    orders: { named: ['general-veers'] },
    effects: [
      {
        on: 'activationEnd',
        times: 1,
        do: [
          {
            op: 'attack',
            weapon: ranged('AT-AT Cannons', [4, Infinity], { red: 4 }, kw('impact', 2), kw('immuneDeflect')),
          },
        ],
      },
    ],
    text: 'Veers ends his activation by calling fire on an enemy unit.',
  }),
  command('evasive-maneuvers', 'Evasive Maneuvers', {
    pips: 2,
    faction: 'empire',
    owner: 'general-veers',
    orders: { groups: [{ count: 2, of: { breeds: ['vehicle'] } }] },
    effects: [
      whenPlayed(each(ALLIED_VEHICLE, { op: 'grant', keywords: [kw('nimble')], until: 'round' })),
      whenItOrders(gain('dodge')),
    ],
    text: 'Its orders come with a dodge token, and all your vehicles are Nimble for the round.',
  }),
  command('imperial-discipline', 'Imperial Discipline', {
    pips: 3,
    faction: 'empire',
    owner: 'general-veers',
    orders: { named: ['general-veers'], groups: [{ count: 2, of: {} }] },
    effects: [whenItOrders({ op: 'act', action: 'recover' })],
    text: 'Its orders come with a free Recover action.',
  }),
  command('voracious-ambition', 'Voracious Ambition', {
    pips: 1,
    faction: 'empire',
    owner: 'director-orson-krennic',
    orders: { named: ['director-orson-krennic'] },
    effects: [{ on: 'activationPhaseStart', do: [{ op: 'setAside', n: 3 }] }],
    text: 'Three tokens are drawn from your order pool and set aside for you to use in place of later draws.',
  }),
  command('deploy-the-garrison', 'Deploy the Garrison', {
    pips: 2,
    faction: 'empire',
    owner: 'director-orson-krennic',
    orders: { groups: [{ count: 2, of: { breeds: ['trooper'] } }] },
    effects: [
      {
        on: 'activationPhaseStart',
        do: [upTo(2, { ...ALLIED_TROOPER, faceUpOrder: true }, { op: 'act', action: 'standby' })],
      },
    ],
    text: 'Before anyone activates, up to two of your trooper units with face-up orders go on standby for free.',
  }),
  command('annihilation-looms', 'Annihilation Looms', {
    pips: 3,
    faction: 'empire',
    owner: 'director-orson-krennic',
    orders: { named: ['director-orson-krennic'], groups: [{ count: 2, of: {} }] },
    effects: [
      whenPlayed(
        each(
          { breeds: ['trooper'], deployed: true },
          { op: 'if', if: { fromRound: 4 }, do: [gain('suppression', 3)], else: [gain('suppression', 2)] },
        ),
      ),
    ],
    text: 'All troopers on the table, friend and foe, take 2 suppression, or 3 from round 4.',
  }),
];
