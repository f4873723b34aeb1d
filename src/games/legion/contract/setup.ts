import type { Seat } from '../../game.ts';
import type { Army, Mode, Rank } from '../content/types.ts';
import type { AttackFace, DefenseFace } from '../dice/dice.ts';
import type { Terrain } from '../geometry/field.ts';
import type { Place } from './choice.ts';
import type { Asset, Tag } from './effects.ts';
import type { Tokens } from './table.ts';

/** Goes up when a change of rules makes a recorded list of choices play out differently. */
export const RULES_VERSION = 3;

/** A result for the next die rolled, or a rank for the next token drawn. For tests. */
export type Fixed = AttackFace | DefenseFace | Rank;

export interface Setup {
  /** Both of one mode, and legal. */
  readonly armies: readonly [Army, Army];
  /** The id of a terrain layout of that mode. A random one if left out. */
  readonly layout?: string;
  /** Seats that want to be asked routine questions too. */
  readonly manual?: readonly Seat[];
  readonly fixed?: readonly Fixed[];
}

export interface PlacedUnit extends Partial<Tokens> {
  readonly id: string;
  readonly upgrades?: readonly string[];
  /** The leader, with the rest in cohesion; or every miniature that is left. Undeployed if left out. */
  readonly at?: Place | readonly Place[];
  /** Already suffered, and assigned by default. */
  readonly wounds?: number;
  /** In the Activation Phase, a unit without one has its token in the pool. */
  readonly order?: 'up' | 'down';
  readonly tags?: readonly Tag[];
  readonly carries?: Asset;
}

export interface PlacedSide {
  readonly units: readonly PlacedUnit[];
  readonly hand?: readonly string[];
  readonly discard?: readonly string[];
  readonly advantage?: string;
  readonly score?: number;
  readonly passes?: number;
}

/** A described game, at the start of a phase or of a turn. Its armies need not be legal. */
export interface Position {
  readonly sides: readonly [PlacedSide, PlacedSide];
  readonly mode?: Mode;
  readonly terrain?: readonly Terrain[];
  readonly round?: number;
  /** `setup` starts once the edges are chosen. `turn`, the default, is within the Activation Phase. */
  readonly at?: 'setup' | 'command' | 'activation' | 'turn' | 'end';
  readonly blue?: Seat;
  /** Who has priority, and the turn. */
  readonly priority?: Seat;
  /** Without one there are no points of interest, and each territory is a strip along its edge. */
  readonly objective?: string;
  readonly secondary?: string;
  readonly manual?: readonly Seat[];
  readonly fixed?: readonly Fixed[];
}
