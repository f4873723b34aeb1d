import { Suspense, lazy, useCallback, useState, type ReactElement } from 'react';
import { isLesson } from '../../../protocol/practice.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { isCovered } from '../../session/state.ts';
import { Waiting } from '../../ui/page.tsx';
import { TableTalk } from '../lan/table-talk.tsx';
import { TableNews } from '../lan/table-news.tsx';
import { useGlossary } from '../use-glossary.tsx';
import { CoverScreen } from './cover-screen.tsx';
import { Eliminated, isOut } from './eliminated.tsx';
import { GameMenu } from './game-menu.tsx';
import { OverTable } from './over-table.tsx';
import './game.css';

const UnlimitedTable = lazy(async () => ({
  default: (await import('../../unlimited/unlimited-table.tsx')).UnlimitedTable,
}));
const Result = lazy(async () => ({ default: (await import('./result.tsx')).Result }));
const MatchAside = lazy(async () => ({ default: (await import('../event/rounds/at-table.tsx')).MatchAside }));

/** The table, and all that may lie over it. */
export function GameScreen(): ReactElement {
  const session = useSession();
  const settings = useSessionState('settings');
  const images = useSessionState('images');
  const table = useSessionState('table');
  const shown = useSessionState('shown');
  const cover = useSessionState('cover');
  const room = useSessionState('room');
  const event = useSessionState('event');
  const [menuOpen, setMenuOpen] = useState(false);
  const [openGlossary, glossary] = useGlossary();
  const openMenu = useCallback(() => setMenuOpen(true), []);

  const covered = isCovered({ cover, table, shown });
  const outcome = shown?.gameId === table?.gameId && shown?.scene.table.outcome && table?.scene.table.outcome;

  return (
    <>
      {table && (
        <div className="ui-game" inert={covered} data-covered={covered || undefined}>
          <Suspense fallback={<Waiting>Setting the table</Waiting>}>
            <UnlimitedTable
              // A new canvas for each seat, so that no frame of one player's hand is left for the next.
              key={`${table.gameId} ${table.origin?.kind === 'sandbox' ? '' : table.seat}`}
              link={session.feed}
              settings={settings}
              images={images}
              onMenu={openMenu}
              onRule={openGlossary}
              onShown={session.markShown}
              aside={event ? <MatchAside event={event} /> : room && <TableTalk room={room} />}
            >
              <OverTable table={table} />
            </UnlimitedTable>
          </Suspense>
        </div>
      )}
      {table && room && <TableNews room={room} />}
      {table && outcome && !isLesson(table.origin) && (
        <Suspense>
          <Result table={table} outcome={outcome} />
        </Suspense>
      )}
      {table && shown && !cover && isOut(shown) && isOut(table) && (
        <Eliminated key={table.gameId} table={table} />
      )}
      {table && menuOpen && !covered && (
        <GameMenu table={table} onGlossary={openGlossary} onClose={() => setMenuOpen(false)} />
      )}
      {!covered && glossary}
      {cover && covered && <CoverScreen cover={cover} />}
    </>
  );
}
