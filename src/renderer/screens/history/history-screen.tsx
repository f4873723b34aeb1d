import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useEffectEvent, useRef, useState, type DragEvent, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { HistoryEntry, HistoryFilter, HistoryPage } from '../../../protocol/replays.ts';
import { useAttempt, useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import type { Segment } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { Select } from '../../ui/select.tsx';
import { DamagedFiles } from '../library/damaged-files.tsx';
import { useBack, useNavigation, type OpenedFile } from '../navigation.ts';
import { count } from '../wording.ts';
import { titleOf } from './entries.ts';
import { HistoryRow } from './history-row.tsx';
import { importReplay } from './replay-files.ts';
import { useHistory, type HistoryList } from './use-history.ts';
import './history.css';

const ROW_HEIGHT = 74;
/** While the list is dragged past, no page is asked for. */
const SETTLE_MS = 30;

type Facet = 'game' | 'result' | 'kind';

const FACETS: {
  readonly [Name in Facet]: readonly [string, Segment<NonNullable<HistoryFilter[Name]> | 'any'>[]];
} = {
  game: [
    'Game',
    [
      { value: 'any', label: 'Both games' },
      { value: 'unlimited', label: 'Unlimited' },
      { value: 'legion', label: 'Legion' },
    ],
  ],
  result: [
    'Result',
    [
      { value: 'any', label: 'Any result' },
      { value: 'won', label: 'Victories' },
      { value: 'lost', label: 'Defeats' },
      { value: 'drawn', label: 'Draws' },
      { value: 'unfinished', label: 'Unfinished' },
    ],
  ],
  kind: [
    'Kind',
    [
      { value: 'any', label: 'Any kind' },
      { value: 'bot', label: 'Against a bot' },
      { value: 'screen', label: 'At one screen' },
      { value: 'lan', label: 'LAN' },
      { value: 'event', label: 'Events' },
      { value: 'practice', label: 'From a position' },
      { value: 'imported', label: 'Imported' },
    ],
  ],
};

/** Every game that was played on this machine, and every replay that was opened here. */
export function HistoryScreen({ file }: { readonly file?: OpenedFile }): ReactElement {
  const session = useSession();
  const { go } = useNavigation();
  const [filter, setFilter] = useState<HistoryFilter>({});
  const [doomed, setDoomed] = useState<HistoryEntry | null>(null);
  const history = useHistory(filter);
  const opening = useAttempt();
  const { first } = history;

  function open(picked: File | undefined): void {
    if (picked) opening.run(async () => go({ to: 'replay', gameId: await importReplay(session, picked) }));
  }
  const opened = useRef<OpenedFile>(undefined);
  const openGiven = useEffectEvent(({ name, text }: OpenedFile) => open(new File([text], name)));
  useEffect(() => {
    if (file && opened.current !== file) openGiven(file);
    opened.current = file;
  }, [file]);

  function drop(event: DragEvent): void {
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  }

  function remove({ gameId, imported }: HistoryEntry): void {
    setDoomed(null);
    void session.send(imported ? 'deleteReplay' : 'deleteGame', { gameId }).then(history.refresh);
  }

  const tools = (
    <FileTrigger onSelect={(files) => open(files?.[0])}>
      <Button icon="file" isPending={opening.pending}>
        Open a replay
      </Button>
    </FileTrigger>
  );
  return (
    <Page title="History" back={useBack()} tools={tools}>
      <div className="ui-history" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <div className="ui-history-filters" role="search">
          <SearchBox
            label="Player, deck or date"
            value={filter.search ?? ''}
            onChange={(search) => setFilter({ ...filter, search })}
          />
          {(Object.keys(FACETS) as Facet[]).map((facet) => (
            <Select<string>
              key={facet}
              isBare
              label={FACETS[facet][0]}
              options={FACETS[facet][1]}
              value={filter[facet] ?? 'any'}
              onChange={(value) => setFilter({ ...filter, [facet]: value === 'any' ? undefined : value })}
            />
          ))}
          <p className="ui-hint" role="status">
            {first && tally(first)}
          </p>
        </div>
        <DamagedFiles files={first?.unreadable} />
        {first?.matching === 0 && first.unread === 0 ? (
          <div className="ui-history-note ui-dim">
            <p>
              {first.total === 0
                ? 'No games yet. Each one is saved here as you play it, to go on with or to watch again.'
                : 'No game fits.'}
            </p>
            {first.total > 0 && <Button onPress={() => setFilter({})}>Show all games</Button>}
          </div>
        ) : (
          <Games key={JSON.stringify(filter)} history={history} onDelete={setDoomed} />
        )}
      </div>
      {doomed && (
        <Confirm
          title="Delete this game?"
          confirm="Delete"
          cancel="Keep it"
          onConfirm={() => remove(doomed)}
          onCancel={() => setDoomed(null)}
        >
          {titleOf(doomed)} will be gone for good.
        </Confirm>
      )}
      {opening.problem && (
        <Dialog title="The replay cannot be opened" size="small" role="alertdialog" onClose={opening.clear}>
          <p className="ui-breaks">{opening.problem.text}</p>
          <footer className="ui-actions">
            <Button autoFocus onPress={opening.clear}>
              Back to the history
            </Button>
          </footer>
        </Dialog>
      )}
    </Page>
  );
}

function tally({ matching, total, unread }: HistoryPage): string {
  const games = count(total, 'game');
  if (unread > 0) return `${games} so far…`;
  return matching === total ? games : `${matching.toLocaleString('en')} of ${games}`;
}

interface GamesProps {
  readonly history: HistoryList;
  readonly onDelete: (entry: HistoryEntry) => void;
}

/** Only the rows in sight are in the page. */
function Games({ history, onDelete }: GamesProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const scrolledTo = useRef(0);
  const { first } = history;
  const total = first?.matching ?? 0;
  const rows = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    measureElement: (row) => (row as HTMLElement).offsetHeight || ROW_HEIGHT,
    overscan: 6,
  });
  const inSight = rows.getVirtualItems();
  const [from, to] = [inSight[0]?.index ?? 0, inSight.at(-1)?.index ?? 0];
  const need = useEffectEvent(history.need);
  useEffect(() => {
    const timer = setTimeout(() => first && need(from, to), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [first, from, to]);
  // A list that was hidden behind a replay has lost its place.
  useEffect(() => void scroller.current?.scrollTo({ top: scrolledTo.current }), []);

  return (
    <div
      className="ui-history-games"
      ref={scroller}
      onScroll={({ currentTarget }) => {
        if (currentTarget.offsetHeight > 0) scrolledTo.current = currentTarget.scrollTop;
      }}
    >
      <ul className="ui-list" aria-label="Games" style={{ height: rows.getTotalSize() }}>
        {inSight.map(({ index, start }) => {
          const entry = history.entryAt(index);
          return (
            <li
              key={index}
              ref={rows.measureElement}
              data-index={index}
              aria-setsize={total}
              aria-posinset={index + 1}
              style={{ top: start }}
            >
              {entry ? (
                <HistoryRow entry={entry} onDelete={() => onDelete(entry)} />
              ) : (
                <div className="ui-save" />
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
