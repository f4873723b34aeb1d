import { useState, type ReactElement, type ReactNode } from 'react';
import type { Presence } from '../../../protocol/table.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { exportReplay } from '../history/replay-files.ts';
import { Invitation } from '../lan/invitation.tsx';
import { useLeaving } from '../lan/use-leaving.tsx';
import { SettingsDialog } from '../settings.tsx';

interface MenuFrameProps {
  readonly table: Presence;
  /** The screen has a seat in a game that is not over. */
  readonly playing: boolean;
  /** False for a game that is never saved. */
  readonly isKept: boolean;
  /** What conceding would cost; null if the player cannot. */
  readonly conceding: string | null;
  readonly onClose: () => void;
  /** The game's own buttons. */
  readonly children?: ReactNode;
}

/** The menu at a table of either game. */
export function MenuFrame({
  table,
  playing,
  isKept,
  conceding,
  onClose,
  children,
}: MenuFrameProps): ReactElement {
  const session = useSession();
  const room = useSessionState('room');
  const event = useSessionState('event');
  const leaving = useLeaving();
  const [next, setNext] = useState<'settings' | 'concede' | null>(null);
  const { gameId } = table;
  const standsAlone = isKept && room === null && event === null;
  const holdsSave = isKept && (room === null || room.invitation !== null);

  function concede(): void {
    onClose();
    void session.send('concede', { gameId });
  }

  if (leaving.question) return leaving.question;
  if (next === 'settings') return <SettingsDialog onClose={() => setNext(null)} />;
  if (next === 'concede' && conceding) {
    return (
      <Confirm
        title="Concede this game?"
        confirm="Concede"
        cancel="Play on"
        onConfirm={concede}
        onCancel={onClose}
      >
        {conceding}
      </Confirm>
    );
  }
  return (
    <Dialog title="Menu" size="small" onClose={onClose}>
      {room?.invitation && <Invitation {...room.invitation} />}
      <div className="ui-menu">
        <Button tone="primary" autoFocus onPress={onClose}>
          Back to the table
        </Button>
        {children}
        <Button onPress={() => setNext('settings')}>Settings</Button>
        {standsAlone && <Button onPress={() => void exportReplay(session, gameId)}>Export a replay</Button>}
        <Button onPress={leaving.start}>{playing && standsAlone ? 'Save and leave' : leaving.label}</Button>
        {conceding && (
          <Button tone="danger" onPress={() => setNext('concede')}>
            Concede
          </Button>
        )}
      </div>
      {playing && holdsSave && <p className="ui-hint ui-centred">Every move is saved as you make it.</p>}
    </Dialog>
  );
}
