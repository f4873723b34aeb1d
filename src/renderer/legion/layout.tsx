import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { GameEvent } from '../../games/legion/contract/events.ts';
import type { TableView } from '../../games/legion/contract/table.ts';
import { Attention, Context, UNDECIDED, type TableContext } from './context.ts';
import { Battlefield } from './field/battlefield.tsx';
import { Banner } from './hud/banner.tsx';
import { CommandHand } from './hud/cards.tsx';
import { Dock } from './hud/dock.tsx';
import { Rosters } from './hud/roster.tsx';
import { SideBar } from './hud/side-bar.tsx';
import { withMissionMap } from './show/mission-map.ts';
import './layout.css';
import './hud/controls.css';
import './hud/cards.css';
import './hud/panels.css';

interface LayoutProps extends Omit<TableContext, 'attention'> {
  readonly attention?: Attention;
  readonly beat: GameEvent | null;
  readonly speed: number;
  /** The other tables of a record. */
  readonly ahead?: readonly TableView[];
  readonly status: string;
  readonly bar?: ReactNode;
  readonly aside?: ReactNode;
  readonly buttons?: ReactNode;
}

/** The parts of the table, whether it is played at or only looked at. */
export function Layout(props: LayoutProps): ReactElement {
  const { players, seat, log, turn, step, beat, speed, ahead, status, bar, aside, buttons } = props;
  const table = useMemo(() => withMissionMap(props.table), [props.table]);
  const [attention] = useState(() => props.attention ?? new Attention());
  const context = useMemo(
    () => ({ table, players, seat, log, turn, step, attention }),
    [table, players, seat, log, turn, step, attention],
  );
  const active = table.activation?.unit;
  useEffect(() => attention.change(UNDECIDED), [attention, step]);
  useEffect(() => attention.change({ read: null }), [attention, active, table.phase]);

  const prompt = step?.prompt;
  return (
    <Context value={context}>
      <div className="lg-layout" data-mode={table.mode} data-still={speed === 0 || undefined}>
        <div className="lg-bar">{bar}</div>
        {prompt?.about === 'command' && <CommandHand prompt={prompt} />}
        <Dock />
        <Battlefield beat={beat} speed={speed} ahead={ahead} />
        <Banner beat={beat} />
        <Rosters />
        <SideBar status={status} aside={aside} buttons={buttons} />
      </div>
    </Context>
  );
}
