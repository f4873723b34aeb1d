import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { TableView } from '../../../games/unlimited/contract/table.ts';
import { inset, type Box } from '../../table/geometry.ts';
import { seatColour } from '../faces/palette.ts';
import { COUNTER_TERMS, OUT_OF_THE_GAME } from '../glossary.ts';
import { sameChoice } from '../play/picks.ts';
import { countersOn, isLastPhase, leadersOnHp, nextToAct } from '../standing.ts';
import { placed, useTable, type TableScope } from './context.ts';
import { CounterIcon } from './counters.tsx';

/** Sets `--side` to the seat's colour. */
export const tinted = ({ moment }: TableScope, seat: number): CSSProperties =>
  ({ '--side': seatColour(seat, moment.update.seat, moment.table.seats.length) }) as CSSProperties;

type Doing = 'Eliminated' | 'To act' | 'Deciding' | 'Passed' | 'Next' | 'Winner';

function doingOf(table: TableView, seat: number): Doing | null {
  const { seats, waiting, phase, outcome } = table;
  if (outcome?.winners.includes(seat) && (outcome.shared || outcome.winners.length === 1)) return 'Winner';
  if (seats[seat]!.eliminated) return 'Eliminated';
  if (outcome) return null;
  if (waiting?.seat === seat) return waiting.kind === 'action' ? 'To act' : 'Deciding';
  if (phase !== 'action') return null;
  if (seats[seat]!.passed) return 'Passed';
  return nextToAct(table) === seat ? 'Next' : null;
}

/** With three or four players: each one's name and counters, and what they are doing. */
export function SeatPlates(): ReactNode {
  const scope = useTable();
  const { regions, moment, names } = scope;
  const { table } = moment;
  const leading = isLastPhase(table) ? leadersOnHp(table) : [];
  return regions.quarters.map(({ seat, plate, near }) => {
    const doing = doingOf(table, seat);
    return (
      <div
        key={seat}
        className="table-seat"
        data-testid="seat"
        data-seat={seat}
        data-side={near ? 'near' : 'far'}
        data-doing={doing ?? undefined}
        data-tall={plate.height > 40 || undefined}
        style={{ ...placed(plate), ...tinted(scope, seat) }}
      >
        <strong>{names[seat]}</strong>
        <span className="table-seat-state">
          {leading.includes(seat) && <i>Most HP</i>}
          {countersOn(table).map(
            ({ counter, holder, taken }) =>
              holder === seat && (
                <CounterIcon
                  key={counter}
                  counter={counter}
                  taken={taken}
                  label={`${taken ? 'Has taken' : 'Has'} the ${COUNTER_TERMS[counter].name.toLowerCase()}`}
                />
              ),
          )}
          {doing && <em>{doing}</em>}
        </span>
      </div>
    );
  });
}

/** Across the lane of a seat that is out: what that means for the game. */
export function EmptyLanes(): ReactNode {
  const { regions, moment } = useTable();
  const empty = regions.lanes.filter(({ isEmpty }) => isEmpty);
  return empty.map(({ seat, area }, index) => {
    const isLast = index === 0 && isLastPhase(moment.table);
    const { space, ground } = regions.quarters[seat]!;
    const [news, more] = isLast
      ? ['The game ends with this phase', 'Most HP left on a base wins']
      : [OUT_OF_THE_GAME.name, ''];
    // An arena that has lent its width to the other has no room for words.
    const [left, right] =
      space.width < ground.width ? ['', news] : [news, ground.width < space.width ? '' : more];
    return (
      <div
        key={seat}
        className="table-empty-lane"
        data-last={isLast || undefined}
        style={placed(inset(area, 1))}
      >
        <span style={{ flexGrow: space.width }}>{left}</span>
        <span style={{ flexGrow: ground.width }}>{right}</span>
      </div>
    );
  });
}

/** When a player is to be chosen, each candidate's place is a target. The bar has the same choices as buttons. */
export function SeatTargets(): ReactNode {
  const { regions, moment, hands } = useTable();
  return regions.lanes.map(({ seat, panel }) => {
    const option = moment.prompt?.options.find(
      ({ choice }) => choice.kind === 'seat' && choice.seat === seat,
    );
    if (!option) return null;
    const isPicked = moment.picks.some((each) => sameChoice(each, option.choice));
    return (
      <SeatTarget
        key={seat}
        {...{ seat, isPicked }}
        area={inset(panel, -2)}
        onPick={() => hands.choose(option)}
      />
    );
  });
}

interface TargetProps {
  readonly seat: number;
  readonly area: Box;
  readonly isPicked: boolean;
  readonly onPick: () => void;
}

function SeatTarget({ seat, area, isPicked, onPick }: TargetProps): ReactElement {
  return (
    <div
      className="table-seat-target"
      data-testid="seat-target"
      data-seat={seat}
      data-picked={isPicked || undefined}
      aria-hidden="true"
      style={placed(area)}
      onClick={({ detail }) => detail < 2 && onPick()}
    >
      <span>{isPicked ? '✓ Chosen' : 'Choose'}</span>
    </div>
  );
}
