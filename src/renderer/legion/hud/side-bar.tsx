import { memo, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { objectiveCard, secondaryCard } from '../../../games/legion/content/index.ts';
import { lineAt, namesAt, PHASE_NAMES, type LogLine } from '../../../games/legion/log.ts';
import { useTable } from '../context.ts';
import { colourOf } from '../looks.ts';
import { CardsDialog } from './cards.tsx';

const ROUNDS = [1, 2, 3, 4, 5];
/** At least so many events are shown until the rest are asked for. With fewer, a replay seeks sooner. */
const RECENT = 80;
const RECENT_IN_REPLAY = 30;

const Line = memo(function Line({
  text,
  weight,
  side,
  drafted,
}: Omit<LogLine, 'seat'> & { side?: string; drafted: boolean }): ReactElement {
  return (
    <p data-weight={weight} data-side={side} data-drafted={drafted || undefined}>
      {text}
    </p>
  );
});

function GameLog(): ReactElement {
  const { table, players, log, step, turn } = useTable();
  const [whole, setWhole] = useState(false);
  const drafted = step?.events;
  const events = useMemo(() => (drafted?.length ? [...log, ...drafted] : log), [log, drafted]);
  const names = namesAt(table, players);
  const older = turn ? RECENT * (Math.floor(log.length / RECENT) - 1) : log.length - RECENT_IN_REPLAY;
  const start = whole ? 0 : Math.max(0, older);

  return (
    <div className="lg-log" role="log" aria-label="Game log" tabIndex={0}>
      <div>
        {start > 0 && (
          <button type="button" className="lg-button" data-look="quiet" onClick={() => setWhole(true)}>
            Show all
          </button>
        )}
        {events.slice(start).map((_, index) => {
          const found = lineAt(events, start + index, names);
          if (!found) return null;
          const { seat, ...line } = found;
          return (
            <Line
              key={start + index}
              {...line}
              drafted={start + index >= log.length}
              side={seat === null ? undefined : colourOf(table, seat)}
            />
          );
        })}
      </div>
    </div>
  );
}

interface SideBarProps {
  readonly status: string;
  readonly aside?: ReactNode;
  readonly buttons?: ReactNode;
}

export function SideBar({ status, aside, buttons }: SideBarProps): ReactElement {
  const { table, step } = useTable();
  const [showsCards, setShowsCards] = useState(false);
  const { round, phase, mission } = table;
  const goals = [
    mission.objective && objectiveCard(mission.objective),
    mission.secondary && secondaryCard(mission.secondary),
  ];
  return (
    <aside className="lg-side" aria-label="The game">
      <div className="lg-status" data-asking={!!step || undefined}>
        <h1 className="ui-clip">{status}</h1>
        <p>
          {phase === 'setup'
            ? PHASE_NAMES.setup
            : `Round ${round} of ${ROUNDS.length} · ${PHASE_NAMES[phase]}`}
        </p>
        <div className="lg-rounds" aria-hidden="true">
          {ROUNDS.map((each) => (
            <i key={each} data-reached={(phase !== 'setup' && each <= round) || undefined} />
          ))}
        </div>
      </div>
      <button type="button" className="lg-goals" onClick={() => setShowsCards(true)}>
        <span className="lg-kind">Mission and cards</span>
        {goals.map(
          (goal) =>
            goal && (
              <b key={goal.id} title={goal.text}>
                {goal.name}
              </b>
            ),
        )}
      </button>
      <GameLog />
      {aside}
      {buttons && <div className="lg-side-buttons">{buttons}</div>}
      {showsCards && <CardsDialog onClose={() => setShowsCards(false)} />}
    </aside>
  );
}
