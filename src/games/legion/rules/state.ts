import type { Seat } from '../../game.ts';
import type { Rng } from '../../random.ts';
import type { BattleDeck, Faction, Keyword, Mode, Rank } from '../content/types.ts';
import type { UnitId } from '../contract/choice.ts';
import type { Duration, Tag, Trait } from '../contract/effects.ts';
import type { Ending } from '../contract/events.ts';
import type { Fixed } from '../contract/setup.ts';
import type { Figure, Marker, Mission, Phase, Tokens } from '../contract/table.ts';
import type { Field, Spot, Squad, Terrain, Zone } from '../geometry/field.ts';
import type { Point } from '../geometry/shapes.ts';
import type { Frame } from './frames.ts';

// The state, each side, each unit and each frame are changed in place. Whatever they hold is replaced and
// never changed, so that a copy of the state may share it.

export const SEATS: readonly Seat[] = [0, 1];
export const LAST_ROUND = 5;
/** In place of an upgrade's place: the unit's own card. */
export const OWN = -1;

export interface Grant {
  readonly keywords: readonly Keyword[];
  readonly traits: readonly Trait[];
  readonly until: Duration;
}

/** All that a unit's keywords, weapons and abilities follow from. Masks have a bit for each upgrade. */
export interface Kit {
  readonly card: string;
  readonly upgrades: readonly string[];
  /** Upgrades whose miniatures are all defeated. */
  readonly lost: number;
  readonly flipped: number;
  readonly grants: readonly Grant[];
}

export interface Unit extends Squad, Tokens {
  kit: Kit;
  rank: Rank;
  /** In the order of `minis`, and there while the unit is undeployed too. Empty once it is defeated. */
  figures: readonly Figure[];
  minis: readonly Spot[];
  /** Where it last stood, once it is defeated. */
  fell: readonly Spot[];
  /** The origins of the miniatures defeated this round. */
  fallen: readonly number[];
  order: 'none' | 'up' | 'down';
  /** The command card that ordered it this round. */
  orderedBy: string | null;
  /** A mask of the upgrades that are exhausted or expended. */
  turned: number;
  /** For each use of a capacity, the place of the upgrade. */
  drained: readonly number[];
  tags: readonly Tag[];
  passenger: UnitId | null;
}

export interface Side {
  readonly faction: Faction;
  score: number;
  territory: readonly Zone[];
  /** Sorted, so that its order tells nothing. */
  hand: readonly string[];
  /** Cards in the hand that the opponent has seen. */
  shown: readonly string[];
  /** Face down. */
  chosen: string | null;
  /** This round's card, once it is revealed. */
  played: string | null;
  inPlay: readonly string[];
  discard: readonly string[];
  divulged: string | null;
  /** The card that it may not choose again this round. */
  barred: string | null;
  commander: UnitId | null;
  /** Sorted: a token is picked at random as it is drawn. */
  pool: readonly Rank[];
  aside: readonly Rank[];
  passes: number;
  /** Whether it passed on its last turn. */
  passed: boolean;
  /** For each use of a limited effect, its key. */
  used: readonly string[];
  boxes: readonly string[];
  /** The last round in which it did what its secondary objective allows once a round. */
  boxRound: number;
  /** What is left of its battle deck while the mission is built. Cards are picked at random. */
  deck: BattleDeck;
  dropped: BattleDeck;
}

export interface State {
  readonly mode: Mode;
  readonly width: number;
  readonly depth: number;
  readonly manual: readonly Seat[];
  terrain: readonly Terrain[];
  /** The markers that are points of interest. */
  pois: readonly Point[];
  markers: readonly Marker[];
  nextMarker: number;
  mission: Mission;
  round: number;
  phase: Phase;
  blue: Seat;
  priority: Seat;
  /** The keys of the once-an-activation effects used in this one. */
  usedNow: readonly string[];
  readonly sides: Side[];
  readonly units: Unit[];
  readonly stack: Frame[];
  readonly rng: Rng;
  fixed: readonly Fixed[];
  result: { readonly winners: readonly Seat[]; readonly ending: Ending } | null;
}

export { NO_DECK } from '../armies/list.ts';

export const other = (seat: Seat): Seat => 1 - seat;
export const startingWith = (seat: Seat): readonly Seat[] => [seat, other(seat)];
export const sideOf = (state: State, seat: Seat): Side => state.sides[seat]!;
export const unitAt = (state: State, id: UnitId): Unit => state.units[id]!;
export const alive = (unit: Unit): boolean => unit.figures.length > 0;
export const deployed = (unit: Unit): boolean => unit.minis.length > 0;

/** A seat's undefeated units. */
export const armyOf = (state: State, seat: Seat): Unit[] =>
  state.units.filter((unit) => unit.seat === seat && alive(unit));

export const enemiesOnTable = (state: State, seat: Seat): Unit[] =>
  state.units.filter((unit) => unit.seat !== seat && deployed(unit));

export const fieldOf = ({ width, depth, terrain, pois, units }: State): Field => ({
  width,
  depth,
  terrain,
  pois,
  squads: units,
});

/** Without the first entry that equals `item`. */
export function without<T>(items: readonly T[], item: T): readonly T[] {
  const index = items.indexOf(item);
  return index < 0 ? items : items.toSpliced(index, 1);
}

export function clone(state: State): State {
  return {
    ...state,
    sides: state.sides.map((side) => ({ ...side })),
    units: state.units.map((unit) => ({ ...unit })),
    stack: state.stack.map((frame) => ({ ...frame })),
    rng: [...state.rng],
  };
}
