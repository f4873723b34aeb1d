import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { likelyFormat } from '../../../games/unlimited/decks/check.ts';
import { EMPTY_DECK, draftOf } from '../../../games/unlimited/decks/deck.ts';
import type { LibraryDeck, PoolsInUse } from '../../../protocol/decks.ts';
import { useSession } from '../../session/context.ts';
import { storedValue } from '../../session/storage.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { Select } from '../../ui/select.tsx';
import type { Work } from '../builder/autosave.ts';
import type { DeckChoice } from '../decks/deck-choice.ts';
import { DeckGallery } from '../decks/deck-gallery.tsx';
import { deckMatches } from '../decks/deck-search.ts';
import { useLibrary } from '../decks/use-library.ts';
import { ImportDialog } from '../transfer/import-dialog.tsx';
import { useBack, type OpenedFile } from '../navigation.ts';
import { useIncoming, type Incoming } from '../transfer/incoming.ts';
import { DamagedFiles } from './damaged-files.tsx';
import { DeckDetail } from './deck-detail.tsx';
import { DeckShelf } from './deck-shelf.tsx';
import { ORDERS, sorted, type Entry, type Order } from './order.ts';
import { PoolsDialog } from './pools-dialog.tsx';
import { Welcome } from './welcome.tsx';
import './library.css';

const lastOrder = storedValue('deckOrder', z.enum(ORDERS.map(({ value }) => value)));

interface LibraryProps {
  readonly startAt: string | undefined;
  readonly file: OpenedFile | undefined;
  readonly inUse: PoolsInUse;
  readonly onPoolsChanged: () => Promise<void>;
  readonly onGo: (to: 'builder' | 'gauntlet' | 'play', id: string | undefined, work: Work) => void;
}

export function LibraryScreen({ startAt, file, inUse, onPoolsChanged, onGo }: LibraryProps): ReactElement {
  const session = useSession();
  const [library, refresh] = useLibrary();
  const [chosenId, setChosenId] = useState(startAt);
  const [typed, setTyped] = useState('');
  const [order, setOrder] = useState<Order>(() => lastOrder.read() ?? 'changed');
  const [dialog, setDialog] = useState<'gallery' | 'pools' | Incoming | null>(
    file ? { ...file, name: file.name.replace(/\.\w+$/, '') } : null,
  );
  const [deleted, setDeleted] = useState<readonly Entry[]>([]);
  const isOver = useIncoming(setDialog, dialog === null);
  const close = (): void => setDialog(null);

  const { pools } = inUse;
  const entries = sorted(library?.decks ?? [], order).filter(({ deck }) => deckMatches(deck, typed));
  const chosen = entries.find(({ id }) => id === chosenId) ?? entries[0];
  const lastDeleted = deleted.at(-1);

  async function show(entry: LibraryDeck | null): Promise<void> {
    await refresh();
    if (!entry) return;
    setChosenId(entry.id);
    setTyped('');
    close();
  }

  async function remove(entry: Entry): Promise<void> {
    if (await session.send('deleteDeck', { id: entry.id })) setDeleted((before) => [...before, entry]);
    await refresh();
  }

  async function restore({ id }: Entry): Promise<void> {
    const restored = await session.send('restoreDeck', { id });
    if (restored) setDeleted((before) => before.filter((entry) => entry.id !== id));
    await show(restored);
  }

  async function startFrom({ deck }: DeckChoice): Promise<void> {
    const saved = await session.send('saveDeck', { deck: draftOf(deck), format: likelyFormat(deck, pools) });
    if (saved) onGo('builder', saved.id, saved);
  }

  const ways = {
    onImport: (): void => setDialog({ text: '' }),
    onBuild: (): void => onGo('builder', undefined, { deck: EMPTY_DECK, format: 'premier' }),
    onAdapt: (): void => setDialog('gallery'),
  };
  const isEmpty = library?.decks.length === 0;

  const tools = (
    <>
      <Button tone="quiet" icon={inUse.problem ? 'warning' : undefined} onPress={() => setDialog('pools')}>
        Rotation
      </Button>
      {library && !isEmpty && (
        <>
          <Button onPress={ways.onAdapt}>Built-in</Button>
          <Button icon="paste" onPress={ways.onImport}>
            Import
          </Button>
          <Button icon="plus" onPress={ways.onBuild}>
            New deck
          </Button>
        </>
      )}
    </>
  );

  return (
    <Page title="Decks" back={useBack()} tools={tools}>
      <div className="ui-library" data-over={isOver || undefined} data-empty={isEmpty || undefined}>
        <div className="ui-library-column">
          {isEmpty && <Welcome {...ways} />}
          {library && !isEmpty && (
            <>
              <div className="ui-tools">
                <SearchBox label="Search your decks" placeholder="Search" value={typed} onChange={setTyped} />
                <Select<Order>
                  label="Sort decks"
                  isBare
                  options={ORDERS}
                  value={order}
                  onChange={(by) => {
                    setOrder(by);
                    lastOrder.write(by);
                  }}
                />
              </div>
              <DeckShelf
                entries={entries}
                selected={chosen}
                pools={pools}
                onSelect={setChosenId}
                onOpen={(entry) => onGo('builder', entry.id, entry)}
              />
            </>
          )}
          <DamagedFiles files={library?.unreadable} />
          {lastDeleted && (
            <div className="ui-library-note ui-tools" role="status">
              <span className="ui-clip">Deleted {lastDeleted.deck.name}</span>
              <Button key={lastDeleted.id} icon="undo" autoFocus onPress={() => void restore(lastDeleted)}>
                Undo
              </Button>
            </div>
          )}
        </div>
        {chosen && (
          <DeckDetail
            entry={chosen}
            pools={pools}
            onGo={(to) => onGo(to, chosen.id, chosen)}
            onRename={async (name) =>
              show(
                await session.request('saveDeck', {
                  id: chosen.id,
                  deck: { ...chosen.deck, name },
                  format: chosen.format,
                }),
              )
            }
            onCopy={() => void session.send('copyDeck', { id: chosen.id }).then(show)}
            onDelete={() => void remove(chosen)}
          />
        )}
      </div>
      {dialog === 'gallery' && (
        <DeckGallery onlyBuiltIn onPick={(choice) => void startFrom(choice)} onClose={close} />
      )}
      {dialog === 'pools' && <PoolsDialog inUse={inUse} onChanged={onPoolsChanged} onClose={close} />}
      {dialog && typeof dialog === 'object' && (
        <ImportDialog
          purpose="keep"
          incoming={dialog}
          onTake={async (deck, format) => show(await session.request('saveDeck', { deck, format }))}
          onClose={close}
        />
      )}
    </Page>
  );
}
