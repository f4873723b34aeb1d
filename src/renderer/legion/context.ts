import { createContext, use, useSyncExternalStore } from 'react';
import type { Seat } from '../../games/game.ts';
import type { UnitId } from '../../games/legion/contract/choice.ts';
import type { GameEvent } from '../../games/legion/contract/events.ts';
import type { AttackPreview, Option, TableView } from '../../games/legion/contract/table.ts';
import type { Player } from '../../protocol/table.ts';
import type { Hit } from './field/hit.ts';
import { USUAL_MANNER, type Manner } from './play/moves.ts';
import type { Step, Turn } from './play/turn.ts';
import { Store } from './store.ts';

/** Of the battlefield's element, to which the keyboard is handed with a miniature. */
export const FIELD_ID = 'lg-battlefield';

interface Attending {
  /** The unit under the pointer, on the battlefield or in a roster. */
  readonly pointedAt: UnitId | null;
  /** The unit whose card is open: the last one pointed at. */
  readonly read: UnitId | null;
  /** The option whose button is pointed at. */
  readonly considered: Option | null;
  /** The option that has been selected, and waits for its button in the bar. */
  readonly picked: Option | null;
  /** The odds of the attack that a click on the battlefield would declare. */
  readonly odds: AttackPreview | null;
  /** The miniature in hand. */
  readonly held: Hit | null;
  readonly manner: Manner;
}

/** What is forgotten when the question changes. */
export const UNDECIDED = { considered: null, picked: null, manner: USUAL_MANNER };

/** What the player has their eye or hand on. None of it reaches the host. */
export class Attention extends Store<Attending> {
  constructor() {
    super({ pointedAt: null, read: null, odds: null, held: null, ...UNDECIDED });
  }

  change(changes: Partial<Attending>): void {
    this.set(changes);
  }

  point(unit: UnitId | null): void {
    this.set({ pointedAt: unit, read: unit ?? this.get().read });
  }
}

export interface TableContext {
  readonly table: TableView;
  readonly players: readonly Player[];
  readonly seat: Seat | null;
  readonly log: readonly GameEvent[];
  readonly attention: Attention;
  /** Null at a table that is only looked at. */
  readonly turn: Turn | null;
  /** Null unless the player is asked something. */
  readonly step: Step | null;
}

export const Context = createContext<TableContext | null>(null);

export const useTable = (): TableContext => use(Context)!;

export function useAttention<Key extends keyof Attending>(key: Key): Attending[Key] {
  const { attention } = useTable();
  return useSyncExternalStore(attention.subscribe, () => attention.get()[key]);
}
