import type { CardId, DeckList } from '../contract/basics.ts';
import type { Scripted } from './moves.ts';

/** The cards that the tutorial talks about. */
export const CAST = {
  sabine: 'sabine-wren#galvanized-revolutionary',
  ownBase: 'echo-base',
  marine: 'battlefield-marine',
  xWing: 'alliance-xwing',
  openFire: 'open-fire',
  training: 'academy-training',
  walker: 'reinforcement-walker',
  mercenaries: 'mercenary-company',
  pod: 'guerilla-attack-pod',
  skirmisher: 'rogue-squadron-skirmisher',
  tank: 'occupier-siege-tank',
  vader: 'darth-vader#dark-lord-of-the-sith',
  enemyBase: 'forward-command-post',
  tie: 'tieln-fighter',
  guard: 'cell-block-guard',
  trooper: 'death-star-stormtrooper',
  thug: 'underworld-thug',
  veers: 'general-veers#blizzard-force-commander',
} as const;

interface Dealt extends Omit<DeckList, 'cards'> {
  /** The opening hand, and then the deck from its top. */
  readonly order: readonly CardId[];
}

const thrice = (...cards: CardId[]): CardId[] => [...cards, ...cards, ...cards];

/** The learner's deck and the opponent's. */
// prettier-ignore
export const TUTORIAL_DEAL: readonly Dealt[] = [
  {
    leaders: [CAST.sabine],
    base: CAST.ownBase,
    order: [
      CAST.marine, CAST.xWing, CAST.openFire, CAST.tank, CAST.mercenaries, CAST.walker,
      'wampa', CAST.pod,
      'regional-sympathizers', CAST.skirmisher,
      CAST.training, 'corellian-freighter',
      ...thrice('rebel-pathfinder', 'green-squadron-awing', 'echo-base-defender', 'cantina-braggart', 'tactical-advantage', 'patrolling-vwing'),
    ],
  },
  {
    leaders: [CAST.vader],
    base: CAST.enemyBase,
    order: [
      CAST.tie, CAST.guard, CAST.trooper, 'atst', 'vanquish', 'takedown',
      CAST.thug, 'atst',
      CAST.tie, 'vanquish',
      CAST.veers, 'takedown',
      ...thrice('viper-probe-droid', 'scout-bike-pursuer', 'imperial-interceptor', 'first-legion-snowtrooper', 'repair', 'force-choke'),
    ],
  },
];

const raid = (card: CardId): Scripted['move'] => ({ kind: 'attack', card, target: CAST.ownBase });

/** What the opponent does, in order. */
export const OPPONENTS_SCRIPT: readonly Scripted[] = [
  { round: 0, move: { kind: 'keep' } },
  { round: 0, move: { kind: 'resource', cards: ['atst', 'vanquish'] } },
  { round: 1, move: { kind: 'play', card: CAST.tie } },
  { round: 1, move: { kind: 'pass' } },
  { round: 1, move: { kind: 'resource', cards: ['atst'] } },
  { round: 2, move: raid(CAST.tie) },
  { round: 2, move: { kind: 'play', card: CAST.guard } },
  { round: 2, move: { kind: 'initiative' } },
  { round: 2, move: { kind: 'resource', cards: ['vanquish'] } },
  { round: 3, move: raid(CAST.tie) },
  { round: 3, move: raid(CAST.guard) },
  { round: 3, move: { kind: 'play', card: CAST.trooper } },
  { round: 3, move: { kind: 'play', card: CAST.thug } },
  { round: 3, move: { kind: 'play', card: CAST.tie } },
  { round: 3, move: { kind: 'initiative' } },
  { round: 3, move: { kind: 'resource', cards: ['takedown'] } },
  { round: 4, move: { kind: 'attack', card: CAST.trooper, target: CAST.sabine } },
  { round: 4, move: raid(CAST.thug) },
  { round: 4, move: raid(CAST.tie) },
  { round: 4, move: { kind: 'play', card: CAST.veers } },
];
