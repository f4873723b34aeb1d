import { Suspense, lazy, useState, type ReactElement } from 'react';
import type { TableUpdate } from '../../../protocol/table.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { exportReplay } from '../history/replay-files.ts';
import { Invitation } from '../lan/invitation.tsx';
import { useLeaving } from '../lan/use-leaving.tsx';
import { SettingsDialog } from '../settings.tsx';
import { isOut } from './eliminated.tsx';
import { isLesson } from './over-table.tsx';

const DeckView = lazy(async () => ({ default: (await import('../decks/deck-view.tsx')).DeckView }));

interface MenuProps {
  readonly table: TableUpdate;
  readonly onGlossary: () => void;
  readonly onClose: () => void;
}

function costOfConceding({ scene: { table } }: TableUpdate, name: string | undefined): string {
  if (table.seats.filter(({ eliminated }) => !eliminated).length <= 2)
    return `The game ends at once, as a loss for ${name}.`;
  return `${name} is eliminated, for good. The others play ${table.counters ? 'to the end of this phase' : 'on'}.`;
}

export function GameMenu({ table, onGlossary, onClose }: MenuProps): ReactElement {
  const session = useSession();
  const room = useSessionState('room');
  const event = useSessionState('event');
  const leaving = useLeaving();
  const isKept = !isLesson(table);
  const standsAlone = isKept && room === null && event === null;
  const [next, setNext] = useState<'settings' | 'concede' | { listOf: number } | null>(null);
  const { gameId, seat, players } = table;
  const playing = seat !== null && table.scene.table.outcome === null;
  const mayConcede = playing && isKept && !isOut(table);
  const holdsSave = isKept && (room === null || room.invitation !== null);
  const listOwners = seat === null ? [] : [...(table.lists ?? []).keys()].filter((owner) => owner !== seat);
  const rivalList = next && typeof next === 'object' ? table.lists?.[next.listOf] : undefined;

  function concede(): void {
    onClose();
    void session.send('concede', { gameId });
  }

  if (leaving.question) return leaving.question;
  if (next === 'settings') return <SettingsDialog onClose={() => setNext(null)} />;
  if (rivalList) {
    return (
      <Dialog title={rivalList.name} onClose={onClose}>
        <Suspense>
          <DeckView deck={rivalList} />
        </Suspense>
      </Dialog>
    );
  }
  if (next === 'concede' && mayConcede) {
    return (
      <Confirm
        title="Concede this game?"
        confirm="Concede"
        cancel="Play on"
        onConfirm={concede}
        onCancel={onClose}
      >
        {costOfConceding(table, players[seat]?.name)}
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
        {listOwners.map((owner) => (
          <Button key={owner} onPress={() => setNext({ listOf: owner })}>
            {players.length > 2 ? players[owner]?.name : 'Opponent'}’s deck list
          </Button>
        ))}
        <Button onPress={() => onGlossary()}>Glossary</Button>
        <Button onPress={() => setNext('settings')}>Settings</Button>
        {standsAlone && <Button onPress={() => void exportReplay(session, gameId)}>Export a replay</Button>}
        <Button onPress={leaving.start}>{playing && standsAlone ? 'Save and leave' : leaving.label}</Button>
        {mayConcede && (
          <Button tone="danger" onPress={() => setNext('concede')}>
            Concede
          </Button>
        )}
      </div>
      {playing && holdsSave && <p className="ui-hint ui-centred">Every move is saved as you make it.</p>}
    </Dialog>
  );
}
