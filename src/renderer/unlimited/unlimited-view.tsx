import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { GameEvent } from '../../games/unlimited/contract/events.ts';
import type { Scene } from '../../games/unlimited/contract/table.ts';
import type { Player } from '../../protocol/table.ts';
import { TableFlow, type Moment } from './play/flow.ts';
import type { SurroundProps, TableLink } from './table-props.ts';
import { TableSurface } from './table-surface.tsx';

export interface UnlimitedViewProps extends SurroundProps {
  readonly scene: Scene;
  /** All that may be shown in its place. Their cards are painted ahead, so that changing to one is quick. */
  readonly scenes?: readonly Scene[];
  readonly players: readonly Player[];
  /** Who sits at the bottom; null for a spectator. */
  readonly seat: number | null;
  /** The game so far. */
  readonly log: readonly GameEvent[];
  /** Lays out both hands, as far as the scene knows them. */
  readonly allShown?: boolean;
  /** Takes the place of the bar that asks questions. */
  readonly bar?: ReactNode;
  /** The bar's height. */
  readonly barRem?: number;
}

const NOBODY: TableLink = {
  subscribe: () => () => {},
  draft: async () => null,
  choose: () => {},
  undo: () => {},
  hint: async () => [],
};
const UNCONNECTED = new TableFlow(NOBODY, { speed: () => 0, onShown: () => {} });

/** One moment of a game, filling the window. It can be read but not played, and changes without motion. */
export function UnlimitedView(props: UnlimitedViewProps): ReactElement {
  const { scene, scenes, players, log, allShown = false, bar, barRem, ...surround } = props;
  const seat = props.seat ?? (allShown ? 0 : null);
  const moment = useMemo(
    (): Moment => ({
      update: {
        gameId: '',
        seat,
        players: [...players],
        scene,
        decision: null,
        events: [],
        replacesLog: true,
        canUndo: false,
      },
      table: scene.table,
      log,
      beat: null,
      activity: 'settled',
      prompt: null,
      step: 0,
      drafting: false,
      picks: [],
      rest: null,
      warning: null,
    }),
    [scene, players, seat, log],
  );
  return (
    <TableSurface
      {...surround}
      link={NOBODY}
      flow={UNCONNECTED}
      moment={moment}
      speed={0}
      record={{ scenes, allShown, bar, barRem }}
    />
  );
}
