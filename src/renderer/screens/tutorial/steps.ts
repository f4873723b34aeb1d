import type { Move, Scripted } from '../../../games/unlimited/content/moves.ts';
import { CAST } from '../../../games/unlimited/content/tutorial.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import type { Landmark } from '../../unlimited/guide.tsx';

export const [LEARNER, OPPONENT] = [0, 1];

/** Words between stars are set in bold. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
}

export interface Page extends Lesson {
  readonly shows: readonly Landmark[];
}

export interface Step extends Lesson, Scripted {}

/** Read before the first move. */
export const OPENING: readonly Page[] = [
  {
    title: 'How to win',
    text: 'Each player defends a *base*. Yours is the lower one, with 30\u00a0hit points, or *HP*. Bring the Empire’s from 20 down to 0 and you win.',
    shows: [
      { area: 'base', seat: OPPONENT },
      { area: 'base', seat: LEARNER },
    ],
  },
  {
    title: 'Your hand',
    text: 'These six cards are yours. The number at the top left of each is its *cost*. Point at any card, at any time, to read it.',
    shows: [{ area: 'hand', seat: LEARNER }],
  },
];

const step = (round: number, move: Move, title: string, text: string): Step => ({ round, move, title, text });
const resource = (...cards: CardId[]): Move => ({ kind: 'resource', cards });
const strike = (card: CardId, target: CardId = CAST.enemyBase): Move => ({ kind: 'attack', card, target });

/** The learner's moves. They interlock with the opponent's script. */
export const STEPS: readonly Step[] = [
  step(
    0,
    { kind: 'keep' },
    'Keep or redraw',
    'Once a game you may swap your whole opening hand: a *mulligan*. This one has cheap cards to start with, so keep it.',
  ),
  step(
    0,
    resource(CAST.mercenaries, CAST.walker),
    'Resources',
    'You pay for cards with *resources*: other cards, laid face down, worth 1 each. You start with two. Give up what is too costly to play soon.',
  ),
  step(
    1,
    { kind: 'play', card: CAST.marine },
    'Play a unit',
    'Players take turns, *one action* at a time. Spend your 2 resources on a *unit*. Its red number is its power, and its blue one its HP.',
  ),
  step(
    1,
    { kind: 'initiative' },
    'The initiative',
    'Units arrive *exhausted* (tilted), so your Marine cannot attack yet. Take the *initiative* before the Empire does: you sit out the rest of this round, and go first in the next.',
  ),
  step(
    1,
    resource(CAST.pod),
    'Regroup',
    'When both players are done, the round ends with a *regroup*. You have drawn two cards, and may turn one card into a resource. Then all that is exhausted becomes *ready* again.',
  ),
  step(
    2,
    strike(CAST.marine),
    'Attack on the ground',
    'Your Marine is ready. An *attack* exhausts it and deals damage equal to its power, 3. A base never hits back.',
  ),
  step(
    2,
    { kind: 'play', card: CAST.xWing },
    'Two arenas',
    'A TIE fighter has hit your base, and your Marine cannot touch it: units fight only in their own *arena*, space or ground. You need a ship.',
  ),
  step(
    2,
    { kind: 'ability', card: CAST.sabine },
    'Your leader',
    'Sabine is your *leader*. Once a round, as your action, she deals 1 damage to both bases. Yours can spare it.',
  ),
  step(
    2,
    { kind: 'pass' },
    'Passing',
    'This time the Empire took the initiative. You have nothing left to do, so *pass*. Once both players are done, the round moves on.',
  ),
  step(
    2,
    resource(CAST.skirmisher),
    'Keep growing',
    'Add a resource in almost every regroup. Your fourth will let Sabine join the fight.',
  ),
  step(
    3,
    strike(CAST.xWing, CAST.tie),
    'Attack in space',
    'Units can attack units. Both deal their power at once: your X-Wing loses 2 of its 3 HP, and the TIE, with only 1, is *defeated*.',
  ),
  step(
    3,
    { kind: 'play', card: CAST.openFire, target: CAST.guard },
    'Play an event',
    'The Guard has *Sentinel*: your ground units must attack it before anything else. An *event* works once and is discarded, and this one deals 4 damage.',
  ),
  step(
    3,
    { kind: 'deploy', card: CAST.sabine },
    'Deploy your leader',
    'With 4 resources, even spent ones, Sabine can *deploy*, once a game. It costs nothing, and she arrives as a unit, ready to fight.',
  ),
  step(
    3,
    strike(CAST.sabine),
    'Abilities',
    'Her unit side has an *On Attack* ability: 1 extra damage to the enemy base. Such abilities happen by themselves.',
  ),
  step(
    3,
    strike(CAST.marine),
    'Press on',
    'The Empire is building an army, but without a Sentinel you may ignore it. Only bases decide the game.',
  ),
  step(
    3,
    { kind: 'pass' },
    'Halfway there',
    'Their base is down to 10. The *log* below tells all that has happened, and a rule’s number there opens its explanation.',
  ),
  step(
    3,
    resource(CAST.tank),
    'One more regroup',
    'Your units are about to ready, but their *damage stays*: your X-Wing still has only 1 HP left.',
  ),
  step(
    4,
    { kind: 'play', card: CAST.training, target: CAST.xWing },
    'Play an upgrade',
    'Sabine took 3 from a Stormtrooper, and defeated it. Your units can deal 8, and you need 10. An *upgrade* stays on a unit: this one adds 2 power and 2 HP.',
  ),
  step(
    4,
    strike(CAST.sabine),
    'Ten to go',
    'Now it adds up: 3 from Sabine, 3 from the Marine and 4 from the X-Wing.',
  ),
  step(
    4,
    strike(CAST.marine),
    'Seven to go',
    'The Empire is hitting your base too, but you are ahead in the race.',
  ),
  step(
    4,
    strike(CAST.xWing),
    'Finish it',
    'Bases can be attacked from both arenas. Four damage is all that you need.',
  ),
];
