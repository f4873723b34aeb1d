import type { Zone } from '../geometry/field.ts';
import type { Point } from '../geometry/shapes.ts';
import { kw } from './declare.ts';
import {
  ALLIED_CLONE,
  ALLIED_TROOPER,
  ALLIED_VEHICLE,
  ALLY,
  atFirstActivation,
  choose,
  gain,
  shed,
  upTo,
} from './phrases.ts';
import type { AdvantageCard, BattleDeck, BattleMap, Mode, ObjectiveCard, SecondaryCard } from './types.ts';

export const TABLES: Readonly<Record<Mode, { readonly width: number; readonly depth: number }>> = {
  recon: { width: 36, depth: 36 },
  standard: { width: 72, depth: 36 },
};

function turnedPoint(mode: Mode, { x, y }: Point, quarterTurns: number): Point {
  const { width, depth } = TABLES[mode];
  const half = quarterTurns & 2 ? { x: width - x, y: depth - y } : { x, y };
  return quarterTurns & 1 ? { x: depth - half.y, y: half.x } : half;
}

function turnedZone(mode: Mode, { x1, x2, y1, y2 }: Zone, quarterTurns: number): Zone {
  const [a, b] = [
    turnedPoint(mode, { x: x1, y: y1 }, quarterTurns),
    turnedPoint(mode, { x: x2, y: y2 }, quarterTurns),
  ];
  return { x1: Math.min(a.x, b.x), x2: Math.max(a.x, b.x), y1: Math.min(a.y, b.y), y2: Math.max(a.y, b.y) };
}

/** An objective's map, turned clockwise as seen with y down. Only the square Recon table takes odd turns. */
export function battleMap(objective: ObjectiveCard, mode: Mode, quarterTurns: number = 0): BattleMap {
  const map = objective.maps[mode];
  if (!map) throw new Error(`${objective.name} has no Recon map.`);
  if (mode === 'standard' && quarterTurns & 1) throw new Error('A standard map can only be turned by half.');
  const zones = (territory: readonly Zone[]): Zone[] =>
    territory.map((zone) => turnedZone(mode, zone, quarterTurns));
  return {
    red: zones(map.red),
    blue: zones(map.blue),
    pois: map.pois.map((poi) => turnedPoint(mode, poi, quarterTurns)),
  };
}

const zone = (x1: number, x2: number, y1: number, y2: number): Zone => ({ x1, x2, y1, y2 });
const at = (x: number, y: number): Point => ({ x, y });

/** Blue's territory is red's, turned by half. */
function map(mode: Mode, red: readonly Zone[], ...pois: Point[]): BattleMap {
  return { red, blue: red.map((each) => turnedZone(mode, each, 2)), pois };
}

export const OBJECTIVES: readonly ObjectiveCard[] = [
  {
    id: 'breakthrough',
    name: 'Breakthrough',
    rule: 'checkpoints',
    token: 'Checkpoint',
    text: 'From round 2: 1 VP for each of your own checkpoints that is free of enemies, and 2 VP for each enemy checkpoint that you secure.',
    maps: {
      standard: map(
        'standard',
        [zone(0, 54, 0, 9), zone(0, 9, 9, 21)],
        at(48, 6),
        at(6, 18),
        at(66, 18),
        at(24, 30),
      ),
    },
  },
  {
    id: 'bunker-assault',
    name: 'Bunker Assault',
    rule: 'bunkers',
    token: 'Bunker',
    text: 'From round 2: 1 VP for each bunker that you secure. Securing one of the two far bunkers also wounds it, twice if a Commander, Operative or Special Forces unit is there; the third wound destroys it, for 3 VP.',
    maps: {
      standard: map('standard', [zone(12, 60, 0, 9)], at(24, 12), at(48, 12), at(24, 24), at(48, 24)),
      recon: map('recon', [zone(6, 30, 0, 9)], at(6, 12), at(30, 12), at(6, 24), at(30, 24)),
    },
  },
  {
    id: 'close-the-pocket',
    name: 'Close the Pocket',
    rule: 'stockpiles',
    token: 'Stockpile',
    text: 'From round 2: the stockpile in the centre is worth 2 VP to whoever secures it, and the outer two 1 VP each.',
    maps: {
      standard: map('standard', [zone(0, 21, 0, 9), zone(51, 72, 0, 9)], at(18, 18), at(36, 18), at(54, 18)),
      recon: map('recon', [zone(0, 9, 0, 9), zone(27, 36, 0, 9)], at(6, 18), at(18, 18), at(30, 18)),
    },
  },
  {
    id: 'intercept-signals',
    name: 'Intercept Signals',
    rule: 'towers',
    token: 'Comms Tower',
    text: 'You put forward three units, and your opponent gives two of them intel. From round 2: 1 VP for each tower beyond your territory that you secure or that one of your units with intel contests. Units at a tower that you secure can take over the intel as a round ends.',
    maps: {
      standard: map('standard', [zone(12, 60, 0, 9)], at(36, 6), at(18, 18), at(54, 18), at(36, 30)),
      recon: map('recon', [zone(6, 30, 0, 9)], at(18, 6), at(6, 18), at(30, 18), at(18, 30)),
    },
  },
  {
    id: 'recover-the-research',
    name: 'Recover the Research',
    rule: 'labs',
    token: 'Lab',
    text: 'From round 2: contest two labs for 1 VP, three for 2 VP, or at least four for 3 VP.',
    maps: {
      standard: map(
        'standard',
        [zone(0, 54, 0, 9)],
        at(12, 12),
        at(30, 12),
        at(54, 12),
        at(18, 24),
        at(42, 24),
        at(60, 24),
      ),
    },
  },
  {
    id: 'shifting-priorities',
    name: 'Shifting Priorities',
    rule: 'targets',
    token: 'Priority Target',
    text: 'From round 2: 1 VP for each target that you secure. Your opponent then shifts each of those by up to half range.',
    maps: {
      standard: map(
        'standard',
        [zone(0, 54, 0, 9)],
        at(6, 24),
        at(18, 18),
        at(36, 18),
        at(54, 18),
        at(66, 12),
      ),
    },
  },
];

export const SECONDARIES: readonly SecondaryCard[] = [
  {
    id: 'bring-them-to-heel',
    name: 'Bring Them to Heel',
    rule: 'suppression',
    recon: true,
    text: 'From round 2: 1 VP if the enemy has more suppressed units than you. Once each, and one a round: 2 VP for panicking an enemy, and 2 VP for having suppression on every enemy that can take it.',
  },
  {
    id: 'recon-mission',
    name: 'Recon Mission',
    rule: 'observers',
    recon: true,
    text: 'One unit carries your scanner. As it ends an activation, each enemy that its leader sees in range 2 takes an observation token. From round 2, two such enemies earn 1 VP, once a round.',
  },
  {
    id: 'surface-scan',
    name: 'Surface Scan',
    rule: 'scanners',
    recon: true,
    text: 'Two units carry your scanners. From round 2: 1 VP if both are out of your territory and away from its points of interest. Once: 2 VP for a carrier that contests a scanner dropped by the enemy.',
  },
  {
    id: 'destroy-enemy-base',
    name: 'Destroy Enemy Base',
    rule: 'bomb',
    recon: false,
    text: 'Each side places a base and carries a bomb. Secure the enemy base with your bomb there to blow it up, for 4 VP.',
  },
  {
    id: 'marked-targets',
    name: 'Marked Targets',
    rule: 'marks',
    recon: false,
    text: 'Each player marks two units of each army. Every marked enemy that falls is worth 1 VP.',
  },
  {
    id: 'sweep-and-clear',
    name: 'Sweep and Clear',
    rule: 'sweep',
    recon: false,
    text: 'Once each, and one a round, for defeating a unit by an attack: 1 VP from anywhere, 1 VP from your territory, 1 VP from contested territory, 2 VP from the enemy’s.',
  },
  {
    id: 'supply-run',
    name: 'Supply Run',
    rule: 'caches',
    recon: false,
    text: 'Troopers can claim one of four caches. From round 2, a carrier that activates at a point of interest can hand its cache in for 1 VP, or 2 VP from round 4.',
  },
  {
    id: 'retrieve-the-data',
    name: 'Retrieve the Data',
    rule: 'cores',
    recon: false,
    text: 'A unit at one of five data cores can spend an action to put a token on it. From round 2, securing a core with two tokens earns 1 VP and removes it.',
  },
  {
    id: 'failed-negotiations',
    name: 'Failed Negotiations',
    rule: 'prisoners',
    recon: false,
    text: 'One Corps or Special Forces trooper unit escorts your prisoner, with 1 more courage and Incognito in round 1. From round 2: 1 VP for each of your escorts in range 1 of the exchange in the centre.',
  },
  {
    id: 'align-the-relay',
    name: 'Align the Relay',
    rule: 'relays',
    recon: false,
    text: 'A unit at one of five relays can spend an action to take it over. From round 2: 1 VP for holding two, or 2 VP for holding four.',
  },
];

type Advantage = Pick<AdvantageCard, 'text' | 'effects'> & Partial<Pick<AdvantageCard, 'faction' | 'recon'>>;
const advantage = (id: string, name: string, facts: Advantage): AdvantageCard => ({
  id,
  name,
  faction: null,
  recon: false,
  ...facts,
});

export const ADVANTAGES: readonly AdvantageCard[] = [
  advantage('advanced-intel', 'Advanced Intel', {
    recon: true,
    text: 'You have one more pass in round 1.',
    effects: [atFirstActivation({ op: 'passToken', n: 1 })],
  }),
  advantage('cunning-deployment', 'Cunning Deployment', {
    recon: true,
    text: 'Three of your units start round 1 with a dodge token.',
    effects: [atFirstActivation(choose(3, ALLY, gain('dodge')))],
  }),
  advantage('fortified-position', 'Fortified Position', {
    recon: true,
    text: 'You set up to three barricades outside enemy territory, more than range 1 apart.',
    effects: [{ on: 'setup', do: [{ op: 'barricades', n: 3 }] }],
  }),
  advantage('garrison', 'Garrison', {
    text: 'One more of your Corps units has Prepared Position.',
    effects: [
      {
        on: 'setup',
        do: [
          choose(
            1,
            { ...ALLY, ranks: ['corps'], lacks: 'preparedPosition' },
            { op: 'grant', keywords: [kw('preparedPosition')], until: 'game' },
          ),
        ],
      },
    ],
  }),
  advantage('ordnance', 'Ordnance', {
    text: 'Once, after orders, mark a spot. When the round’s activations are over, 3 black dice strike each unit in range 1 of it: they wound vehicles and armour, and suppress the rest.',
    effects: [{ on: 'commandPhaseEnd', ask: 'may', times: 1, do: [{ op: 'marker', marker: 'blast' }] }],
  }),
  advantage('strafing-run', 'Strafing Run', {
    text: 'Once, after orders, mark a spot. When the round’s activations are over, 4 black dice suppress every unit along a line from it, as long as range 2.',
    effects: [{ on: 'commandPhaseEnd', ask: 'may', times: 1, do: [{ op: 'marker', marker: 'strafe' }] }],
  }),
  advantage('no-time-to-lose', 'No Time to Lose', {
    faction: 'rebels',
    text: 'A pass token buys an activating unit an aim and a dodge token, or a free Recover action.',
    effects: [
      {
        on: 'activationStart',
        it: ALLY,
        if: { passToken: true },
        ask: 'may',
        do: [
          { op: 'passToken', n: -1 },
          { op: 'oneOf', options: [[gain('aim'), gain('dodge')], [{ op: 'act', action: 'recover' }]] },
        ],
      },
    ],
  }),
  advantage('scrambled-orders', 'Scrambled Orders', {
    faction: 'rebels',
    text: 'You set a scrambler that denies orders to enemies in range 1, until one of them spends an action at half range to remove it.',
    effects: [{ on: 'setup', do: [{ op: 'marker', marker: 'jammer' }] }],
  }),
  advantage('black-ops', 'Black Ops', {
    faction: 'empire',
    text: 'One Corps or Special Forces trooper unit of at most six miniatures gets Infiltrate, or an aim and a dodge token if it has that already.',
    effects: [
      atFirstActivation(
        choose(
          1,
          { ...ALLIED_TROOPER, ranks: ['corps', 'specialForces'], maxMinis: 6 },
          {
            op: 'if',
            if: { it: { has: 'infiltrate' } },
            do: [gain('aim'), gain('dodge')],
            else: [{ op: 'grant', keywords: [kw('infiltrate')], until: 'game' }],
          },
        ),
      ),
    ],
  }),
  advantage('extreme-discipline', 'Extreme Discipline', {
    faction: 'empire',
    text: 'Twice, a unit that takes suppression can trade all that it has for 1 wound.',
    effects: [
      { on: 'gainedSuppression', it: ALLY, ask: 'may', times: 2, do: [shed('all'), { op: 'wound' }] },
    ],
  }),
  advantage('coordinated-strike', 'Coordinated Strike', {
    faction: 'republic',
    text: 'In one round, up to two Republic units can pass their order on to clones or a Republic vehicle in range 1.',
    effects: [
      {
        on: 'issueOrders',
        ask: 'may',
        times: 1,
        do: [
          upTo(
            2,
            { ...ALLY, faction: 'republic' },
            {
              op: 'grant',
              keywords: [
                {
                  name: 'coordinate',
                  units: [{ breeds: ['clone'] }, { breeds: ['vehicle'], faction: 'republic' }],
                },
              ],
              until: 'round',
            },
          ),
        ],
      },
    ],
  }),
  advantage('rapid-deployment', 'Rapid Deployment', {
    faction: 'republic',
    text: 'Up to two of your Corps clone units have Reinforcements.',
    effects: [
      atFirstActivation(
        upTo(
          2,
          { ...ALLIED_CLONE, ranks: ['corps'] },
          { op: 'grant', keywords: [kw('reinforcements')], until: 'game' },
        ),
      ),
    ],
  }),
  advantage('armored-assault', 'Armored Assault', {
    faction: 'separatists',
    text: 'Up to three of your vehicles start round 1 with an aim token.',
    effects: [atFirstActivation(upTo(3, ALLIED_VEHICLE, gain('aim')))],
  }),
  advantage('command-override', 'Command Override', {
    faction: 'separatists',
    text: 'In two rounds, a unit with AI can take an order of its own.',
    effects: [
      {
        on: 'issueOrders',
        ask: 'may',
        times: 2,
        do: [choose(1, { ...ALLY, has: 'ai' }, { op: 'order', own: true })],
      },
    ],
  }),
];

/** For a standard army whose list names no battle cards. */
export const DEFAULT_BATTLE_DECK: BattleDeck = {
  objectives: ['close-the-pocket', 'intercept-signals', 'shifting-priorities'],
  secondaries: ['bring-them-to-heel', 'marked-targets', 'sweep-and-clear'],
  advantages: ['advanced-intel', 'cunning-deployment', 'fortified-position'],
};
