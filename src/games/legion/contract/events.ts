import type { Seat } from '../../game.ts';
import type { Rank } from '../content/types.ts';
import type { AttackDie, DefenseDie, Pool } from '../dice/dice.ts';
import type { Cover, Spot } from '../geometry/field.ts';
import type { Point } from '../geometry/shapes.ts';
import type { UnitId } from './choice.ts';
import type { Tag } from './effects.ts';
import type { Marker, Mission, Phase, Tokens } from './table.ts';

export type RollReason =
  | 'blue'
  | 'priority'
  | 'rally'
  | 'damage'
  | 'ion'
  | 'attack'
  | 'reroll'
  | 'cover'
  | 'guardian'
  | 'defense'
  | 'effect';

export type MoveKind = 'standard' | 'climb' | 'reverse' | 'pivot' | 'placed' | 'arranged';

/** Why a pool's results changed. */
export type ResultStep =
  | 'surges'
  | 'marksman'
  | 'sniper'
  | 'cover'
  | 'dodge'
  | 'impact'
  | 'armor'
  | 'shields'
  | 'effect'
  | 'guardian';

/** Events hold ids and numbers, never finished sentences about units. */
export type GameEvent =
  | { readonly type: 'phase'; readonly round: number; readonly phase: Phase }
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      readonly unit: UnitId | null;
      readonly why: RollReason;
      readonly dice: readonly (AttackDie | DefenseDie)[];
    }
  | { readonly type: 'blue' | 'priority' | 'passed'; readonly seat: Seat }
  /** The battle cards as they now stand. */
  | { readonly type: 'mission'; readonly mission: Mission }
  /** `card` is null for everyone but its owner. */
  | { readonly type: 'commandChosen'; readonly seat: Seat; readonly card: string | null }
  | {
      readonly type: 'command';
      readonly seat: Seat;
      readonly card: string;
      readonly change: 'revealed' | 'divulged' | 'returned' | 'discarded';
    }
  | { readonly type: 'nominated' | 'promoted' | 'activated' | 'panicked' | 'defeated'; readonly unit: UnitId }
  /** `none` puts its token back into the pool. */
  | { readonly type: 'order'; readonly unit: UnitId; readonly order: 'up' | 'down' | 'none' }
  | { readonly type: 'passPool'; readonly seat: Seat; readonly tokens: number }
  /** A `stale` token has no unit left, and leaves the game. */
  | { readonly type: 'drew'; readonly seat: Seat; readonly rank: Rank; readonly stale: boolean }
  /** `ranks` is null for everyone but their owner. */
  | {
      readonly type: 'setAside';
      readonly seat: Seat;
      readonly count: number;
      readonly ranks: readonly Rank[] | null;
    }
  | { readonly type: 'action'; readonly unit: UnitId; readonly name: string; readonly free: boolean }
  /** A card or keyword takes effect. */
  | { readonly type: 'effect'; readonly seat: Seat; readonly unit: UnitId | null; readonly name: string }
  | {
      readonly type: 'moved';
      readonly unit: UnitId;
      readonly how: MoveKind;
      /** Of the leader, along the tool. */
      readonly path: readonly Point[];
      readonly minis: readonly Spot[];
    }
  | { readonly type: 'tokens'; readonly unit: UnitId; readonly token: keyof Tokens; readonly change: number }
  | { readonly type: 'tagged'; readonly unit: UnitId; readonly tag: Tag }
  | {
      readonly type: 'upgrade';
      readonly unit: UnitId;
      readonly card: string;
      readonly change: 'turned' | 'readied' | 'flipped';
    }
  /** A pool is about to be rolled. */
  | {
      readonly type: 'attack';
      readonly unit: UnitId;
      readonly target: UnitId;
      readonly kind: 'melee' | 'ranged' | 'overrun';
      readonly weapons: readonly string[];
      readonly dice: Pool;
      readonly cover: Cover;
    }
  | { readonly type: 'results'; readonly step: ResultStep; readonly crits: number; readonly hits: number }
  /** `blocks` are those left after Pierce. */
  | { readonly type: 'compared'; readonly results: number; readonly blocks: number; readonly wounds: number }
  /** `mini` is its place in the unit before it fell or after it came back. */
  | {
      readonly type: 'mini';
      readonly unit: UnitId;
      readonly mini: number;
      readonly change: 'wounded' | 'defeated' | 'healed' | 'restored';
      /** How many it took, if it is `wounded`. Older saves do not say. */
      readonly wounds?: number;
    }
  | { readonly type: 'marker'; readonly marker: Marker; readonly change: 'placed' | 'changed' | 'removed' }
  | { readonly type: 'barricade'; readonly seat: Seat; readonly at: Point }
  | { readonly type: 'scored'; readonly seat: Seat; readonly points: number; readonly card: string }
  | { readonly type: 'over'; readonly winners: readonly Seat[]; readonly ending: Ending };

export type Ending = 'wipeOut' | 'twelvePoints' | 'points' | 'losses' | 'draw' | 'concession';

/** An event with its secrets still in it. */
export type EventRecord = GameEvent;

/** An event without what older saves lack, so that theirs can be compared with today's. */
export const asAlwaysRecorded = (event: EventRecord): EventRecord =>
  event.type === 'mini' ? { ...event, wounds: undefined } : event;
