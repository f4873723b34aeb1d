import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { Seat } from '../../games/game.ts';
import type { GameEvent } from '../../games/legion/contract/events.ts';
import type { Scene } from '../../games/legion/contract/table.ts';
import type { Player } from '../../protocol/table.ts';
import { useReducedMotion } from '../table/use-viewport.ts';
import { Layout } from './layout.tsx';
import { statusOf } from './play/words.ts';

interface LegionViewProps {
  readonly scene: Scene;
  /** All that may be shown in its place. They are painted ahead, so that changing to one is quick. */
  readonly scenes?: readonly Scene[];
  readonly players: readonly Player[];
  /** Whose eyes it is seen with. */
  readonly seat: Seat | null;
  /** The events up to this scene. */
  readonly log: readonly GameEvent[];
  readonly speed: number;
  /** Goes under the battlefield. */
  readonly bar?: ReactNode;
  /** Goes under the log. */
  readonly aside?: ReactNode;
}

/** A table to look at and measure on, where nothing can be chosen. It fills its parent. */
export function LegionView({ scene, scenes, speed, ...rest }: LegionViewProps): ReactElement {
  const still = useReducedMotion();
  // Set-up comes last, since its grounds may use up the room.
  const ahead = useMemo(() => scenes?.map(({ table }) => table).reverse(), [scenes]);
  return (
    <main className="lg-table" aria-label="Legion table">
      <Layout
        {...rest}
        table={scene.table}
        ahead={ahead}
        turn={null}
        step={null}
        beat={null}
        speed={still ? 0 : speed}
        status={statusOf(scene, rest.players, null)}
      />
    </main>
  );
}
