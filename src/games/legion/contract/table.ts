import type { Outcome, Seat } from '../../game.ts';
import type { Faction, Keyword, Mode, Rank } from '../content/types.ts';
import type { AttackDie, DefenseDie, Pool } from '../dice/dice.ts';
import type { Cover, Field, Spot, Squad, Zone } from '../geometry/field.ts';
import type { Gait } from '../geometry/index.ts';
import type { Point } from '../geometry/shapes.ts';
import type { About, Choice, ChoiceOf, UnitId } from './choice.ts';
import type { Asset, Tag } from './effects.ts';
import type { Ending, GameEvent } from './events.ts';

export type Phase = 'setup' | 'command' | 'activation' | 'end';

export const TOKENS = [
  'aim',
  'dodge',
  'surge',
  'standby',
  'suppression',
  'observation',
  'immobilize',
  'ion',
  'poison',
  /** Active shields. */
  'shield',
  /** Vehicle damage. */
  'damage',
  /** Wounds put off until the end of the unit's next activation. */
  'held',
  'cachedAim',
  'cachedDodge',
] as const;
export type Tokens = Record<(typeof TOKENS)[number], number>;

/** Points of interest: the objective's own, and those of secondary objectives. */
export type Poi = 'objective' | 'base' | 'exchange';
export type MarkerKind = Poi | Asset | 'smoke' | 'mission' | 'blast' | 'strafe' | 'jammer';

export interface Marker extends Point {
  readonly id: number;
  readonly kind: MarkerKind;
  /** Who placed it, whose side it is on, or who controls it. */
  readonly owner: Seat | null;
  /** The unit that carries it; its place then means nothing. */
  readonly holder: UnitId | null;
  /** The wounds or suppression on it. */
  readonly count: number;
}

export interface Mission {
  readonly objective: string | null;
  readonly secondary: string | null;
  /** By seat. */
  readonly advantages: readonly (string | null)[];
}

/** One miniature that is still in its unit. */
export interface Figure {
  /** The place of the upgrade that added it, or -1. */
  readonly from: number;
  readonly wounds: number;
}

export interface UnitView extends Squad {
  readonly card: string;
  /** With a number, if its army has several of the kind. */
  readonly name: string;
  readonly rank: Rank;
  /** In the order of `minis`. Empty once it is defeated. */
  readonly figures: readonly (Figure & { readonly threshold: number })[];
  readonly upgrades: readonly {
    readonly card: string;
    readonly turned: boolean;
    readonly flipped: boolean;
    /** Its miniatures are defeated. */
    readonly lost: boolean;
  }[];
  /** All that it has now, from whatever source. */
  readonly keywords: readonly Keyword[];
  readonly tokens: Readonly<Tokens>;
  readonly tags: readonly Tag[];
  readonly order: 'none' | 'up' | 'down';
  readonly speed: number;
  /** How far its miniatures may stand from their leader, in inches. */
  readonly cohesion: number;
  /** A creature or heavy trooper, to which barricades give no cover. */
  readonly bulky: boolean;
  readonly courage: number | null;
  readonly morale: 'steady' | 'suppressed' | 'panicked';
  readonly inMeleeWith: readonly UnitId[];
}

export interface SideView {
  readonly faction: Faction;
  readonly score: number;
  readonly territory: readonly Zone[];
  /** Null for other eyes. */
  readonly hand: readonly string[] | null;
  readonly handSize: number;
  /** Whether a command card lies face down, and which, for its owner. */
  readonly chosen: { readonly card: string | null } | null;
  /** This round's card, and Permanent ones. */
  readonly inPlay: readonly string[];
  readonly discard: readonly string[];
  /** Null for other eyes. */
  readonly pool: readonly Rank[] | null;
  readonly poolSize: number;
  readonly aside: readonly Rank[] | null;
  readonly asideSize: number;
  readonly passes: number;
  /** The secondary objective's boxes that it has marked. */
  readonly boxes: readonly string[];
}

export interface TableView extends Field {
  readonly mode: Mode;
  readonly round: number;
  readonly phase: Phase;
  readonly blue: Seat;
  readonly priority: Seat;
  readonly mission: Mission;
  readonly squads: readonly UnitView[];
  readonly sides: readonly SideView[];
  readonly markers: readonly (Marker & { readonly securedBy: Seat | null })[];
  readonly activation: { readonly unit: UnitId; readonly actions: number } | null;
  /** The pool being resolved. */
  readonly attack: {
    readonly unit: UnitId;
    readonly target: UnitId;
    readonly dice: readonly AttackDie[];
    readonly crits: number;
    readonly hits: number;
    readonly defenseDice: readonly DefenseDie[];
  } | null;
}

export interface AttackPreview {
  readonly kind: 'attack';
  readonly target: UnitId;
  readonly arms: NonNullable<ChoiceOf<'attack'>['arms']>;
  /** Every weapon that could join this pool, with the miniatures that may bear it, each judged alone. */
  readonly usable: readonly {
    readonly weapon: string;
    readonly dice: Pool;
    readonly minis: readonly number[];
  }[];
  readonly dice: Pool;
  readonly cover: Cover;
  /** The exact chance of 0, 1, 2… wounds, if both players take the default at every step. */
  readonly wounds: readonly number[];
  readonly mean: number;
}

export interface MovePreview {
  readonly kind: 'move';
  readonly path: readonly Point[];
  readonly minis: readonly Spot[];
}

export interface Option {
  readonly choice: Choice;
  readonly label: string;
  readonly preview: AttackPreview | MovePreview | null;
}

export interface Prompt {
  readonly about: About;
  readonly title: string;
  /** What the card or keyword in question does. */
  readonly detail: string | null;
  readonly unit: UnitId | null;
  readonly topLevel: boolean;
  /** The default comes first. */
  readonly options: readonly Option[];
  /** What a player might try, and why it is not allowed. */
  readonly refused: readonly { readonly choice: Choice; readonly label: string; readonly why: string }[];
  /** For a move: the ways to make it, with which a screen can measure a dragged leader by itself. */
  readonly gaits: readonly {
    readonly how: 'climb' | 'reverse' | null;
    readonly spur: boolean;
    /** It must be a full move, as a compulsory one is. */
    readonly full: boolean;
    readonly gait: Gait;
  }[];
}

export interface Scene {
  readonly table: TableView;
  /** For the seat that must decide. */
  readonly prompt: Prompt | null;
  readonly waitingFor: Seat | null;
  readonly outcome: (Outcome & { readonly ending: Ending }) | null;
}

export interface Draft {
  readonly table: TableView;
  readonly events: readonly GameEvent[];
  /** The seat's next question. Null once the draft must be confirmed to go on. */
  readonly prompt: Prompt | null;
  /** What confirming leads to: dice or something hidden, the other seat, a new turn, or the end. */
  readonly stop: 'chance' | 'opponent' | 'turn' | 'over' | null;
  /** The pool that would be rolled next. */
  readonly attack: AttackPreview | null;
  /** While an attack is being declared or waits for its dice: every pool that is not yet rolled. */
  readonly pools: readonly AttackPreview[];
}
