import type { ReactNode } from 'react';
import type { Choice } from '../../games/unlimited/contract/prompt.ts';
import type { Draft } from '../../games/unlimited/contract/table.ts';
import type { Hint } from '../../protocol/practice.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { TableUpdate } from '../../protocol/table.ts';

/** The table's line to the host. */
export interface TableLink {
  /** Calls back at once with the present table and its whole log, then with each update. Returns a stop. */
  subscribe(listener: (update: TableUpdate) => void): () => void;
  /** Tries choices without committing them. Resolves to null if they are refused or the decision has passed. */
  draft(decision: number, choices: readonly Choice[]): Promise<Draft | null>;
  /** Commits choices. An update always follows, also when they are refused. */
  choose(decision: number, choices: readonly Choice[]): void;
  /** Goes back to the start of the player's last action. */
  undo(): void;
  /** The best few answers, best first. Resolves to none if they are refused or the decision has passed. */
  hint(decision: number): Promise<readonly Hint[]>;
}

/** What any table is given, live or read-only. */
export interface SurroundProps {
  /** Addresses of the player's own card images, by card id. */
  readonly images: Readonly<Record<string, string>>;
  /** Goes in the side bar, under the log: the chat of a LAN game. */
  readonly aside?: ReactNode;
  /** The player asks for the menu: settings, concede, leave. */
  readonly onMenu?: (() => void) | undefined;
  /** The player asks about a rule that the log cites, such as "7.4.2" or "v8 8.35". */
  readonly onRule?: ((rule: string) => void) | undefined;
  /** They lie over the table, and can use what `guide.tsx` offers. */
  readonly children?: ReactNode;
}

export interface TableProps extends SurroundProps {
  readonly link: TableLink;
  readonly settings: Settings;
  /** Everything in this update has been shown, so a result or a cover screen may go over the table. */
  readonly onShown: (update: TableUpdate) => void;
}
