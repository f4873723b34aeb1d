import type { ReactElement } from 'react';
import { leadersOf } from '../../../games/unlimited/content/position-cards.ts';
import type { Arena, CardId } from '../../../games/unlimited/contract/basics.ts';
import type { PositionSide } from '../../../games/unlimited/contract/position.ts';
import { seatName } from '../../../games/unlimited/contract/wording.ts';
import { Toolbar } from 'react-aria-components';
import { handleOf, placesUnder, targetOf, useBench } from './bench.ts';
import { COUNTER_NAMES, PILES, describePlace, type CounterKind, type Pile } from './places.ts';
import { BaseTile, Chip, LeaderTile, Plate, UnitTile } from './tiles.tsx';

interface ZoneProps<Zone> {
  readonly side: PositionSide;
  readonly seat: number;
  readonly zone: Zone;
}

interface Run {
  readonly card: CardId;
  readonly exhausted: boolean;
  /** Where the first of them lies. */
  readonly index: number;
  count: number;
}

/** Equal cards are shown as one. In a deck, whose order matters, only neighbours are. */
function runsOf(side: PositionSide, pile: Pile): Run[] {
  const runs: Run[] = [];
  for (const [index, held] of (side[pile] ?? []).entries()) {
    const { card, exhausted = false } = typeof held === 'string' ? { card: held } : held;
    const run = runs
      .slice(pile === 'deck' ? -1 : 0)
      .find((each) => each.card === card && each.exhausted === exhausted);
    if (run) run.count++;
    else runs.push({ card, exhausted, index, count: 1 });
  }
  return runs;
}

function PileZone({ side, seat, zone }: ZoneProps<Pile>): ReactElement {
  const bench = useBench();
  const size = side[zone]?.length ?? 0;
  const ready = side.resources?.filter(({ exhausted }) => !exhausted).length ?? 0;
  return (
    <div
      className="ui-sandbox-zone"
      role="group"
      aria-label={describePlace(bench.position, { seat, zone })}
      {...targetOf(bench, { seat, zone })}
    >
      <span className="ui-sandbox-heading">
        {zone} <b>{zone === 'resources' ? `${ready} of ${size} ready` : size}</b>
        {zone === 'deck' && size > 1 && ' top first'}
      </span>
      {runsOf(side, zone).map(({ card, exhausted, index, count }, at) => (
        <Chip
          key={at}
          card={card}
          place={{ seat, zone, index }}
          count={count}
          note={exhausted ? 'exhausted' : undefined}
        />
      ))}
    </div>
  );
}

function ArenaZone({ side, seat, zone }: ZoneProps<Arena>): ReactElement {
  const bench = useBench();
  const units = side[zone] ?? [];
  return (
    <div
      className="ui-sandbox-zone"
      role="group"
      aria-label={describePlace(bench.position, { seat, zone })}
      data-arena={zone}
      {...targetOf(bench, { seat, zone })}
    >
      {units.map((unit, index) => (
        <UnitTile key={index} {...{ unit, seat, zone, index }} />
      ))}
      {units.length === 0 && <span className="ui-sandbox-heading">Drag {zone} units here</span>}
    </div>
  );
}

function Side({ side, seat }: { side: PositionSide; seat: number }): ReactElement {
  const bench = useBench();
  return (
    <section
      className="ui-sandbox-side"
      aria-label={seatName(seat)}
      data-near={seat === 0 || undefined}
      {...targetOf(bench, { seat, zone: 'player' })}
    >
      <div className="ui-sandbox-piles">
        <Plate side={side} seat={seat} />
        {PILES.map((zone) => (
          <PileZone key={zone} {...{ side, seat, zone }} />
        ))}
      </div>
      <div className="ui-sandbox-field">
        <ArenaZone side={side} seat={seat} zone="space" />
        <div className="ui-sandbox-centre">
          <BaseTile base={side.base} seat={seat} />
          {leadersOf(side).map((leader, index) => (
            <LeaderTile key={index} {...{ leader, seat, index }} />
          ))}
        </div>
        <ArenaZone side={side} seat={seat} zone="ground" />
      </div>
    </section>
  );
}

function Tray(): ReactElement {
  const bench = useBench();
  return (
    <Toolbar className="ui-sandbox-tray" aria-label="Counters">
      <span className="ui-sandbox-heading">Counters</span>
      {(Object.keys(COUNTER_NAMES) as CounterKind[]).map((counter) => (
        <button key={counter} data-counter={counter} {...handleOf(bench, { counter }, null)}>
          {COUNTER_NAMES[counter]}
        </button>
      ))}
    </Toolbar>
  );
}

/** The position, laid out as the table is: the first player at the bottom. */
export function Board(): ReactElement {
  const { position, held, put } = useBench();
  const [near, ...far] = position.seats.map((side, seat) => <Side key={seat} side={side} seat={seat} />);
  return (
    <div
      className="ui-sandbox-board"
      onDragOver={(event) => held && event.preventDefault()}
      onDrop={(event) => held && put(held, placesUnder(event))}
    >
      {far}
      <Tray />
      {near}
    </div>
  );
}
