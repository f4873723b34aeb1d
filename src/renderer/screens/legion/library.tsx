import { useState, type ReactElement } from 'react';
import { armyName, armyProblems, emptyArmy, LIST_LIMITS } from '../../../games/legion/armies/index.ts';
import type { Army } from '../../../games/legion/content/index.ts';
import type { LibraryArmy } from '../../../protocol/armies.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { DamagedFiles } from '../library/damaged-files.tsx';
import { useIncoming, type Incoming } from '../transfer/incoming.ts';
import { ArmyShelf } from './army-shelf.tsx';
import { ArmyHeading, ArmyVerdict, ArmyView } from './army-view.tsx';
import { ExportArmy } from './export-army.tsx';
import { ImportArmy } from './import-army.tsx';
import { entryOf, useArmies, type Entry } from './use-armies.ts';

interface LibraryProps {
  /** The key of the entry to show first. */
  readonly startAt?: string;
  /** A list to import at once. */
  readonly incoming?: Incoming;
  /** `from` is left out for a new army. */
  readonly onEdit: (army: Army, from?: Entry) => void;
  readonly onPlay: (entry: Entry) => void;
  readonly onBack: () => void;
}

export function ArmyLibrary({ startAt, incoming, onEdit, onPlay, onBack }: LibraryProps): ReactElement {
  const session = useSession();
  const { entries, unreadable, isLoaded, refresh } = useArmies();
  const [key, setKey] = useState(startAt);
  const [dialog, setDialog] = useState<'export' | Incoming | null>(incoming ?? null);
  const [deleted, setDeleted] = useState<readonly Entry[]>([]);
  const isOver = useIncoming(setDialog, dialog === null, LIST_LIMITS.bytes);
  const close = (): void => setDialog(null);

  const chosen = entries.find((entry) => entry.key === key) ?? entries[0]!;
  const { id, army } = chosen;
  const lastDeleted = deleted.at(-1);

  async function show(saved: LibraryArmy | null): Promise<void> {
    await refresh();
    if (!saved) return;
    setKey(entryOf(saved).key);
    close();
  }

  async function remove(entry: Entry): Promise<void> {
    if (await session.send('deleteArmy', { id: entry.id! })) setDeleted((before) => [...before, entry]);
    await refresh();
  }

  async function restore(entry: Entry): Promise<void> {
    const restored = await session.send('restoreArmy', { id: entry.id! });
    if (restored) setDeleted((before) => before.filter((each) => each !== entry));
    await show(restored);
  }

  const tools = (
    <>
      <Button icon="paste" onPress={() => setDialog({ text: '' })}>
        Import
      </Button>
      <Button icon="plus" onPress={() => onEdit(emptyArmy(army.faction, army.mode))}>
        New army
      </Button>
    </>
  );

  return (
    <Page title="Armies" back={{ label: 'Legion', go: onBack }} tools={tools}>
      {isLoaded && (
        <div className="ui-library" data-over={isOver || undefined}>
          <div className="ui-library-column">
            <ArmyShelf
              entries={entries}
              selected={chosen}
              onSelect={setKey}
              onOpen={(entry) => onEdit(entry.army, entry)}
            />
            <DamagedFiles files={unreadable} />
            {lastDeleted && (
              <div className="ui-library-note ui-tools" role="status">
                <span className="ui-clip">Deleted {armyName(lastDeleted.army)}</span>
                <Button key={lastDeleted.key} icon="undo" autoFocus onPress={() => void restore(lastDeleted)}>
                  Undo
                </Button>
              </div>
            )}
          </div>
          <section className="ui-panel ui-detail" aria-label={armyName(army)}>
            <div className="ui-tools">
              <ArmyHeading army={army} as="h2" />
              {id && (
                <>
                  <Button tone="quiet" icon="trash" aria-label="Delete" onPress={() => void remove(chosen)} />
                  <Button
                    tone="quiet"
                    icon="copy"
                    aria-label="Make a copy"
                    onPress={() => void session.send('copyArmy', { id }).then(show)}
                  />
                </>
              )}
              <Button icon="download" onPress={() => setDialog('export')}>
                Export
              </Button>
              <Button icon="edit" onPress={() => onEdit(army, chosen)}>
                {id ? 'Edit' : 'Edit a copy'}
              </Button>
              <Button
                tone="primary"
                icon="play"
                isDisabled={armyProblems(army).length > 0}
                onPress={() => onPlay(chosen)}
              >
                Play
              </Button>
            </div>
            <ArmyView army={army} />
            <ArmyVerdict army={army} />
          </section>
        </div>
      )}
      {dialog === 'export' && <ExportArmy army={army} onClose={close} />}
      {dialog && typeof dialog === 'object' && (
        <ImportArmy
          incoming={dialog}
          onTake={async (taken) => show(await session.request('saveArmy', { army: taken }))}
          onClose={close}
        />
      )}
    </Page>
  );
}
