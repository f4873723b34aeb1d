import type { Seat } from '../../game.ts';
import type { Handle, Zone } from '../contract/basics.ts';
import type { Rule } from './report.ts';
import type { AbilityId, Hit, Run } from './state.ts';

// What is in progress, as plain data on the state's stack. Each kind of frame has a `Procedure`.

export interface RoundFrame {
  readonly type: 'round';
  stage: string;
  /** How many seats have had their turn at this stage. */
  served: number;
  /** The extra regroup phases still to come, or `NONE` until the first one ends. */
  encores: number;
  picked: readonly Handle[];
}

export interface WindowFrame {
  readonly type: 'window';
  triggers: readonly Run[];
  seat: Seat;
}

/** What an ability that plays a card may add to a discount. */
export interface Favours {
  /** Icons, as `iconBits`, that bring no penalty, and icons of which one brings none. */
  readonly waives: number;
  readonly waivesOne: number;
  readonly exploit: number;
  /** Bits of `KEYWORD`: what the play gives the card. */
  readonly keywords?: number;
  /** The only units that an upgrade may go on. */
  readonly hosts: readonly Handle[] | null;
}
export const NO_FAVOURS: Favours = { waives: 0, waivesOne: 0, exploit: 0, hosts: null };

/** The terms on which a card would be played. */
export interface Play {
  readonly card: Handle;
  readonly seat: Seat;
  /** The permission used, such as Smuggle. */
  readonly via: AbilityId;
  readonly discount: number;
  readonly free: boolean;
  /** A unit is played as an upgrade. */
  readonly pilot: boolean;
  readonly favours: Favours;
  host: Handle;
}

export interface PlayFrame extends Play {
  readonly type: 'play';
  stage: 'host' | 'method' | 'exploit' | 'enter' | 'settle';
  /** An ability plays the card; its frame is the one below. */
  readonly nested: boolean;
  readonly rider: AbilityId;
  ready: boolean;
  blank: boolean;
  paid: number;
  /** The units picked so far for Exploit. */
  victims: readonly Handle[];
  /** What rules in force do to the card as it enters play. */
  riders: readonly Run[];
  /** The card once it has arrived. */
  played: Handle;
}

/** A payment that can be made in more than one way. */
export interface PaymentFrame {
  readonly type: 'payment';
  readonly seat: Seat;
  /** The card that is paid for. */
  readonly card: Handle;
  stage: 'halving' | 'credits' | 'units';
  owed: number;
}

/** A card that is about to leave play. `zone` is where it is now. */
export interface Departure {
  readonly card: Handle;
  readonly zone: Zone;
  readonly how: 'defeated' | 'returned' | 'buried' | 'stacked' | 'resourced' | 'captured';
  readonly by: Seat;
  readonly rule: Rule | null;
  /** The guard that captures it, or the card that its defeat pays for. */
  readonly other: Handle;
  /** For a unit that has to wait: a record of it from before any card was spared. */
  readonly before?: Handle;
}

/** Cards wait to leave play together while a player decides whether one of them stays. */
export interface LeavingFrame {
  readonly type: 'leaving';
  readonly departures: readonly Departure[];
  index: number;
}

export interface AttackFrame {
  readonly type: 'attack';
  stage: string;
  readonly attacker: Handle;
  readonly seat: Seat;
  /** Bits of `FLAG` that hold for choosing the target. */
  readonly permits: number;
  readonly ambush: boolean;
  readonly rider: AbilityId;
  defenders: readonly Handle[];
  defending: Seat;
  /** True from the declaration until the attack's bonuses end. */
  active: boolean;
  felled: readonly Handle[];
  excess: number;
  /** The attacker was still there to deal its damage. */
  struck: boolean;
}

export interface DamageFrame {
  readonly type: 'damage';
  hits: readonly Hit[];
  /** The hit whose replacements are being applied, and those already applied to it. */
  index: number;
  applied: readonly { readonly ability: AbilityId; readonly source: Handle; readonly stamp?: number }[];
}

export interface UniqueFrame {
  readonly type: 'unique';
  readonly copies: readonly Handle[];
}

/** Only in a rigged game: waits after a shuffle, so that the deck's order can be fixed. */
export interface ShuffleFrame {
  readonly type: 'shuffle';
  readonly seat: Seat;
  readonly cards: readonly Handle[];
}

/** A seat says which of its resources are exhausted or readied. */
export interface TurningFrame {
  readonly type: 'turning';
  readonly seat: Seat;
  readonly count: number;
  readonly exhausting: boolean;
  picked: readonly Handle[];
}

export type Frame =
  | Run
  | RoundFrame
  | WindowFrame
  | PlayFrame
  | PaymentFrame
  | LeavingFrame
  | AttackFrame
  | DamageFrame
  | UniqueFrame
  | ShuffleFrame
  | TurningFrame;
