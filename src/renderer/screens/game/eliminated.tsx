import { useState, type ReactElement } from 'react';
import type { TableUpdate } from '../../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useArmed } from '../../ui/use-armed.ts';
import { useLeaving } from '../lan/use-leaving.tsx';

/** The viewer's seat is out of a game that goes on. */
export const isOut = ({ seat, scene: { table } }: TableUpdate): boolean =>
  seat !== null && table.outcome === null && !!table.seats[seat]?.eliminated;

/** Asks an eliminated player, once, whether to stay. */
export function Eliminated({ table }: { readonly table: TableUpdate }): ReactElement | null {
  const leaving = useLeaving();
  const armed = useArmed();
  const [watching, setWatching] = useState(false);
  if (watching) return null;
  if (leaving.question) return leaving.question;
  return (
    <Dialog title="You are out of the game" size="small" onClose={() => setWatching(true)}>
      <p>
        {table.scene.table.counters ? 'The others play to the end of this phase.' : 'The others play on.'} You
        can watch, but their hidden cards stay hidden.
      </p>
      <footer className="ui-actions" inert={!armed}>
        <Button onPress={leaving.start}>{leaving.label}</Button>
        <Button tone="primary" onPress={() => setWatching(true)}>
          Watch
        </Button>
      </footer>
    </Dialog>
  );
}
