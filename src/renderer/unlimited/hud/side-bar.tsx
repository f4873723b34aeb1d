import type { ReactElement, ReactNode } from 'react';
import type { CardRef } from '../../../games/unlimited/contract/basics.ts';
import type { LogLine } from '../../../games/unlimited/log.ts';
import { CardFace } from '../card-face.tsx';
import { LAST_PHASE } from '../glossary.ts';
import type { Spot } from '../layout.ts';
import type { Hints } from '../play/use-hints.ts';
import { isSideways, showingOf } from '../showing.ts';
import { isLastPhase } from '../standing.ts';
import { TableButton } from './buttons.tsx';
import { attending, placed, useTable, type TableScope } from './context.ts';
import { CounterTray } from './counters.tsx';
import { GameLog } from './game-log.tsx';
import { HintList } from './hints.tsx';
import { usePointed } from './pointing.tsx';

const PHASES = { setup: 'Set-up', action: 'Action phase', regroup: 'Regroup phase' } as const;

interface SideBarProps {
  readonly lines: readonly LogLine[];
  readonly slotRef: (slot: HTMLElement | null) => void;
  readonly aside: ReactNode;
  readonly hints: Hints;
  readonly onUndo: (() => void) | null;
  readonly onMenu: (() => void) | undefined;
  readonly onRule: ((rule: string) => void) | undefined;
}

/** The card worth keeping in sight: the one aimed at, the one that asks, or what an opponent has just played. */
function featured({ moment, names }: TableScope, aimedAt: Spot | null): [string, CardRef] | null {
  const { prompt, log, update } = moment;
  if (aimedAt && aimedAt.kind !== 'pile')
    return [names.length > 2 ? `${names[aimedAt.seat]}’s ${aimedAt.kind}` : 'Under the arrow', aimedAt.card];
  if (prompt?.source) return ['Resolving', prompt.source];
  const last = log.findLast(({ type }) =>
    ['played', 'attack', 'phase', 'passed', 'initiative', 'counter'].includes(type),
  );
  return last?.type === 'played' && last.seat !== update.seat
    ? [`${names[last.seat]} played`, last.card]
    : null;
}

function Featured({ isCramped }: { readonly isCramped: boolean }): ReactElement | null {
  const scope = useTable();
  const { moment, hands, images, attend, textScale } = scope;
  const { hovered, pointedAt, targeting } = usePointed();
  const aimedAt = targeting && hovered?.key !== hands.heldKey && pointedAt ? hovered : null;
  const [caption, card] = featured(scope, aimedAt) ?? [];
  if (!card) return null;
  const showing = showingOf(moment.table, card);
  return (
    <figure {...attending(attend, { card: showing.id, handles: [card.handle] })}>
      <figcaption>{caption}</figcaption>
      <CardFace
        id={showing.id}
        width={isSideways(showing) ? 232 : isCramped ? Math.round(130 / textScale) : 186}
        deployed={showing.back}
        images={images}
      />
    </figure>
  );
}

export function SideBar(props: SideBarProps): ReactElement {
  const { lines, slotRef, aside, hints, onUndo, onMenu, onRule } = props;
  const { moment, regions, names, attend, isRecord } = useTable();
  const { table, update } = moment;
  const over = moment.limit?.title;
  const mine = !isRecord && over === undefined && table.waiting?.seat === update.seat;
  const isWatching = isRecord || update.seat === null || !!table.seats[update.seat]?.eliminated;
  const turn = !table.waiting ? 'Game over' : mine ? 'Your turn' : `${names[table.waiting.seat]}’s turn`;
  return (
    <aside className="table-side" aria-label="The game so far" style={placed(regions.sidebar)}>
      <header data-mine={mine || undefined}>
        <h1>{over ?? turn}</h1>
        <p>
          {table.round > 0 && update.origin?.kind !== 'puzzle' && `Round ${table.round} · `}
          {PHASES[table.phase]}
          {isWatching && !isRecord && ' · Watching'}
        </p>
        {update.tournament && !update.origin && <p>Tournament practice</p>}
        {isLastPhase(table) && (
          <p data-last role="status" title={LAST_PHASE.meaning}>
            The game ends with this phase
          </p>
        )}
      </header>
      {table.counters && regions.lanes.length === 0 && <CounterTray />}
      <div ref={slotRef} className="table-slot" />
      <GameLog seats={names.length} nearSeat={update.seat ?? 0} {...{ lines, isRecord, attend, onRule }} />
      <Featured isCramped={!!(aside || hints.shown)} />
      {aside}
      {update.offersHints && <HintList hints={hints} />}
      <footer>
        {update.offersHints && !isWatching && (
          <TableButton
            data-control="hint"
            dead={!hints.toggle}
            aria-pressed={!!hints.shown}
            onPress={() => hints.toggle?.()}
          >
            Hint
          </TableButton>
        )}
        {!isWatching && !update.tournament && (
          <TableButton
            data-control="undo"
            dead={!onUndo}
            onPress={() => onUndo?.()}
            aria-keyshortcuts="Control+Z Meta+Z"
          >
            Undo
          </TableButton>
        )}
        {onMenu && (
          <TableButton data-control="menu" onPress={onMenu}>
            Menu
          </TableButton>
        )}
      </footer>
    </aside>
  );
}
