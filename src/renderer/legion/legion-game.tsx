import { useState, type ReactElement } from 'react';
import { CoverScreen } from '../screens/game/cover-screen.tsx';
import { MenuFrame } from '../screens/game/menu-frame.tsx';
import { TableNews } from '../screens/lan/table-news.tsx';
import { TableTalk } from '../screens/lan/table-talk.tsx';
import { useSession, useSessionState } from '../session/context.ts';
import { isCovered } from '../session/state.ts';
import { Button } from '../ui/button.tsx';
import { LegionResult } from './legion-result.tsx';
import { LegionTable } from './legion-table.tsx';
import '../screens/game/game.css';

/** The Legion table, and all that may lie over it. */
export function LegionGame(): ReactElement {
  const session = useSession();
  const settings = useSessionState('settings');
  const table = useSessionState('legionTable');
  const shown = useSessionState('legionShown');
  const cover = useSessionState('cover');
  const room = useSessionState('room');
  const [menuOpen, setMenuOpen] = useState(false);

  const covered = isCovered({ cover, table, shown });
  const outcome = shown?.gameId === table?.gameId && shown?.scene.outcome && table?.scene.outcome;
  const player = table?.scene.outcome === null ? table.players[table.seat ?? -1] : undefined;

  function undo(): void {
    setMenuOpen(false);
    session.legionFeed.undo();
  }

  return (
    <>
      {table && (
        <div className="ui-game" inert={covered} data-covered={covered || undefined}>
          <LegionTable
            // Nothing of one player's draft or hand is left for the next.
            key={`${table.gameId} ${table.seat}`}
            link={session.legionFeed}
            settings={settings}
            aside={room && <TableTalk room={room} />}
            onMenu={() => setMenuOpen(true)}
            onShown={session.markShown}
          />
        </div>
      )}
      {table && room && <TableNews room={room} />}
      {table && outcome && <LegionResult table={table} outcome={outcome} />}
      {table && menuOpen && !covered && (
        <MenuFrame
          table={table}
          playing={!!player}
          isKept
          conceding={player ? `The game ends at once, as a loss for ${player.name}.` : null}
          onClose={() => setMenuOpen(false)}
        >
          {table.canUndo && <Button onPress={undo}>Undo</Button>}
        </MenuFrame>
      )}
      {cover && covered && <CoverScreen cover={cover} />}
    </>
  );
}
