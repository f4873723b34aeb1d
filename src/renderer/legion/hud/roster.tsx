import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import type { Seat } from '../../../games/game.ts';
import { commandCard, FACTION_NAMES, ordersText, rankName } from '../../../games/legion/content/index.ts';
import type { UnitId } from '../../../games/legion/contract/choice.ts';
import type { SideView, TableView, UnitView } from '../../../games/legion/contract/table.ts';
import { counted } from '../../../games/legion/contract/wording.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useAttention, useTable } from '../context.ts';
import { colourOf, RANK_ICONS } from '../looks.ts';
import { intentFor } from '../play/intent.ts';
import { gridText } from '../play/words.ts';
import { playedThisRound } from '../show/recent.ts';
import { Pips } from '../symbols.tsx';
import { done } from '../token-icons.ts';
import { badgesOf, Badges } from './badges.tsx';
import { standingOf, UnitCard } from './unit-card.tsx';

interface RowProps {
  readonly unit: UnitView;
  readonly onRead: (unit: UnitId) => void;
}

function Row({ unit, onRead }: RowProps): ReactElement {
  const { table, step, turn, attention } = useTable();
  const pointedAt = useAttention('pointedAt');
  const { id, name, rank, order, figures, minis, morale } = unit;
  const [kind, number] = name.split(/ (?=\d+$)/);
  const intent = step && intentFor(step, id);
  const offered = intent && !intent.why ? intent : null;
  const badges = figures.length > 0 ? badgesOf(table, unit) : [];
  const facts = [
    offered?.label ?? name,
    rankName(rank),
    figures.length > 1 && counted(figures.length, 'miniature'),
    ...standingOf(unit),
    ...badges.map((badge) => badge.name),
    minis[0] && gridText(minis[0]),
  ];
  const [isAttended, setIsAttended] = useState(false);
  const odds = isAttended ? offered?.odds : undefined;
  useEffect(() => {
    if (!odds) return;
    attention.change({ odds });
    return (): void => attention.change({ odds: null });
  }, [attention, odds]);
  function attend(to: boolean): void {
    setIsAttended(to);
    attention.point(to ? id : null);
  }
  return (
    <li>
      <button
        type="button"
        className="lg-unit-row"
        aria-label={facts.filter(Boolean).join(', ')}
        data-unit={id}
        data-at={minis[0] && `${minis[0].x} ${minis[0].y}`}
        data-order={figures.length === 0 ? 'defeated' : order}
        data-offers={offered ? (offered.odds ? 'attack' : 'pick') : undefined}
        data-active={table.activation?.unit === id || undefined}
        data-pointed={pointedAt === id || undefined}
        onPointerEnter={() => attend(true)}
        onFocus={() => attend(true)}
        onPointerLeave={() => attend(false)}
        onBlur={() => attend(false)}
        onClick={() => (offered ? void turn?.take(offered.choices) : onRead(id))}
        onContextMenu={(event) => {
          event.preventDefault();
          onRead(id);
        }}
      >
        <span className="lg-order" title={`${rankName(rank)}: ${standingOf(unit).join(', ') || 'no order'}`}>
          {(order === 'down' && figures.length > 0 ? done : RANK_ICONS[rank]).letter}
        </span>
        <span className="lg-unit-name">
          <span className="ui-clip">{kind}</span>
          {number}
        </span>
        {figures.length > 0 && morale !== 'steady' && (
          <span className="lg-morale" title={morale}>
            {morale === 'panicked' ? '!!' : '!'}
          </span>
        )}
        <Badges badges={badges} />
        {figures.length > 1 && <span className="lg-count">×{figures.length}</span>}
      </button>
    </li>
  );
}

function CommandLine({ seat }: { readonly seat: Seat }): ReactElement {
  const { table, log } = useTable();
  const { inPlay, chosen } = table.sides[seat]!;
  const shown = chosen ? (chosen.card ?? undefined) : (playedThisRound(log, seat) ?? inPlay.at(-1));
  if (shown === undefined)
    return <p className="lg-small">{chosen ? 'Command card face down' : 'No command card in play'}</p>;
  const { name, pips, text } = commandCard(shown);
  return (
    <p className="lg-small ui-clip" title={`${ordersText(commandCard(shown))}. ${text}`}>
      <Pips count={pips} /> <b>{name}</b>
    </p>
  );
}

function OrderPool({
  side: { pool, poolSize, asideSize, passes },
}: {
  readonly side: SideView;
}): ReactElement {
  return (
    <p className="lg-small lg-order-pool">
      Order pool {poolSize}
      {pool && pool.length > 0 && (
        <span role="img" aria-label={pool.map(rankName).join(', ')} title={pool.map(rankName).join(', ')}>
          {pool.map((rank) => RANK_ICONS[rank].letter).join('')}
        </span>
      )}
      {asideSize > 0 && ` · ${asideSize} aside`}
      {passes > 0 && ` · ${counted(passes, 'pass', 'passes')}`}
    </p>
  );
}

function Army({ seat, onRead }: { readonly seat: Seat } & Pick<RowProps, 'onRead'>): ReactElement {
  const { table, players } = useTable();
  const side = table.sides[seat]!;
  const colour = colourOf(table, seat);
  const name = players[seat]?.name;
  const units = table.squads.filter((unit) => unit.seat === seat);
  const notes = [
    colour,
    FACTION_NAMES[side.faction],
    table.priority === seat && table.phase === 'activation' && 'priority',
  ];
  return (
    <div className="lg-army" role="group" aria-label={`${name}’s army`} data-side={colour}>
      <div className="lg-army-head">
        <h2 className="ui-clip">{name}</h2>
        <p className="lg-kind ui-clip">{notes.filter(Boolean).join(' · ')}</p>
        <p className="lg-score" key={side.score}>
          <b>{side.score}</b> VP
        </p>
      </div>
      <CommandLine seat={seat} />
      <OrderPool side={side} />
      <ul style={{ '--rows': units.length } as CSSProperties}>
        {units.map((unit) => (
          <Row key={unit.id} unit={unit} onRead={onRead} />
        ))}
      </ul>
    </div>
  );
}

/** The side whose territory is further north comes first; if neither's is, the viewer's opponent. */
function seatsFromNorth({ sides }: TableView, viewer: Seat): Seat[] {
  const northOf = (seat: Seat): number => Math.min(...sides[seat]!.territory.map(({ y1 }) => y1));
  return northOf(viewer) < northOf(1 - viewer) ? [viewer, 1 - viewer] : [1 - viewer, viewer];
}

/** Both armies: score, command card, orders and every unit's tokens. */
export function Rosters(): ReactElement {
  const { table, seat } = useTable();
  const [reading, setReading] = useState<UnitId | null>(null);
  const unit = table.squads[reading ?? -1];

  return (
    <section className="lg-rosters" aria-label="Armies">
      {seatsFromNorth(table, seat ?? 0).map((each) => (
        <Army key={each} seat={each} onRead={setReading} />
      ))}
      {unit && (
        <Dialog title="Unit card" onClose={() => setReading(null)}>
          <UnitCard unit={unit} />
        </Dialog>
      )}
    </section>
  );
}
