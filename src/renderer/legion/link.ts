import type { Seat } from '../../games/game.ts';
import type { Choice } from '../../games/legion/contract/choice.ts';
import type { GameEvent } from '../../games/legion/contract/events.ts';
import type { Draft, Scene } from '../../games/legion/contract/table.ts';
import type { Player } from '../../protocol/table.ts';

/** What the table needs of an update from the host. */
export interface Update {
  readonly seat: Seat | null;
  readonly players: readonly Player[];
  readonly scene: Scene;
  readonly decision: number | null;
  readonly events: readonly GameEvent[];
  readonly replacesLog: boolean;
  readonly canUndo: boolean;
}

export type Drafted = { readonly draft: Draft } | { readonly refused: string };

/** The table's line to the host. */
export interface LegionLink<U extends Update = Update> {
  /** Calls back at once with the present table and its whole log, then with each update. Returns a stop. */
  subscribe(listener: (update: U) => void): () => void;
  /** Tries choices without committing them. */
  draft(decision: number, choices: readonly Choice[]): Promise<Drafted>;
  /** Commits choices. An update always follows, also when they are refused. */
  choose(decision: number, choices: readonly Choice[]): void;
  undo(): void;
}
