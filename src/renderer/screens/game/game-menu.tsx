import { Suspense, lazy, useState, type ReactElement } from 'react';
import type { TableUpdate } from '../../../protocol/table.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { downloadGame } from '../../session/download.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Invitation } from '../lan/invitation.tsx';
import { useLeaving } from '../lan/use-leaving.tsx';
import { SettingsDialog } from '../settings.tsx';

const DeckView = lazy(async () => ({ default: (await import('../decks/deck-view.tsx')).DeckView }));

interface MenuProps {
  readonly table: TableUpdate;
  readonly onClose: () => void;
}

export function GameMenu({ table, onClose }: MenuProps): ReactElement {
  const session = useSession();
  const room = useSessionState('room');
  const leaving = useLeaving();
  const [next, setNext] = useState<'settings' | 'concede' | 'list' | null>(null);
  const { gameId, seat, players } = table;
  const playing = seat !== null && table.scene.table.outcome === null;
  const holdsSave = room === null || room.invitation !== null;
  const rivalList = seat === null ? undefined : table.lists?.find((_, owner) => owner !== seat);

  function concede(): void {
    onClose();
    void session.send('concede', { gameId });
  }

  if (leaving.question) return leaving.question;
  if (next === 'settings') return <SettingsDialog onClose={() => setNext(null)} />;
  if (next === 'list' && rivalList) {
    return (
      <Dialog title={rivalList.name} onClose={onClose}>
        <Suspense>
          <DeckView deck={rivalList} />
        </Suspense>
      </Dialog>
    );
  }
  if (next === 'concede' && playing) {
    return (
      <Confirm
        title="Concede this game?"
        confirm="Concede"
        cancel="Play on"
        onConfirm={concede}
        onCancel={onClose}
      >
        The game ends at once, as a loss for {players[seat]?.name}.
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
        {rivalList && <Button onPress={() => setNext('list')}>Opponent’s deck list</Button>}
        <Button onPress={() => setNext('settings')}>Settings</Button>
        {room === null && (
          <Button onPress={() => void downloadGame(session, 'exportGame', gameId)}>Export this game</Button>
        )}
        <Button onPress={leaving.start}>{playing && room === null ? 'Save and leave' : leaving.label}</Button>
        {playing && (
          <Button tone="danger" onPress={() => setNext('concede')}>
            Concede
          </Button>
        )}
      </div>
      {playing && holdsSave && <p className="ui-hint ui-centred">Every move is saved as you make it.</p>}
    </Dialog>
  );
}
