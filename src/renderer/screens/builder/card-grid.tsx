import { useVirtualizer } from '@tanstack/react-virtual';
import { useId, useLayoutEffect, useRef, type KeyboardEvent, type ReactElement, type RefObject } from 'react';
import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { cardProblem, copyLimit } from '../../../games/unlimited/decks/check.ts';
import { fullName } from '../../../games/unlimited/decks/codes.ts';
import { costIn } from '../../../games/unlimited/decks/stats.ts';
import { useTextScale } from '../../ui/text-scale.ts';
import { useSize } from '../../ui/use-size.ts';
import { identityOf } from '../decks/card-words.ts';
import { count } from '../wording.ts';
import type { Inspect } from './card-preview.tsx';
import { CardTile } from './card-tile.tsx';
import { editKey, hasTooMany, playableWith, standsAlone, type Bench, type Edit } from './editing.ts';

const GAP = 10;
const EDGE = 4;
const FOOT = 28;
/** The narrowest faces that still show a subtitle. */
const UPRIGHT = { least: 168, aspect: 7 / 5 };
const SIDEWAYS = { least: 232, aspect: 5 / 7 };

interface GridProps extends Bench {
  readonly cards: readonly CardInfo[];
  /** The place of the card that the keys act on. */
  readonly active: number;
  readonly scroller: RefObject<HTMLDivElement | null>;
  readonly onActive: (index: number) => void;
  readonly onEdit: (edit: Edit) => void;
  readonly onInspect: Inspect;
  /** The keys have left by the top, or gone on to type a search. */
  readonly onLeave: () => void;
}

/** Any number of cards, of which only those in view exist. */
export function CardGrid(props: GridProps): ReactElement {
  const { cards, deck, format, pools, stock, active, scroller, onActive, onEdit, onInspect, onLeave } = props;
  const prefix = useId();
  const room = useSize(scroller).width - 2 * EDGE + GAP;
  const shape = cards.every(standsAlone) ? SIDEWAYS : UPRIGHT;
  const columns = Math.max(1, Math.floor(room / (shape.least + GAP)));
  const width = Math.floor(room / columns) - GAP;
  const height = Math.round(width * shape.aspect);
  const pitch = height + Math.ceil(FOOT * useTextScale()) + GAP;

  const rows = useVirtualizer({
    count: width > 0 ? Math.ceil(cards.length / columns) : 0,
    getScrollElement: () => scroller.current,
    estimateSize: () => pitch,
    paddingStart: EDGE,
    scrollPaddingStart: EDGE,
    overscan: 1,
  });
  useLayoutEffect(() => rows.measure(), [rows, pitch]);

  const pointer = useRef({ x: 0, y: 0 });
  const inspect = (index: number): void =>
    onInspect(cards[index] ?? null, index % columns < columns / 2 ? 'right' : 'left');

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const page = 2 * columns;
    const steps: Record<string, number | undefined> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
      Home: -active,
      End: cards.length,
    };
    const [step, does, card] = [steps[key], key === ' ' ? 'add' : editKey(key), cards[active]];
    if (key === 'ArrowUp' && active < columns) onLeave();
    else if (step !== undefined) {
      const next = Math.max(0, Math.min(cards.length - 1, active + step));
      onActive(next);
      rows.scrollToIndex(Math.floor(next / columns));
      inspect(next);
    } else if (does && card) {
      // Many keyboards need Shift for the plus sign.
      onEdit({ does, card, pile: shiftKey && key !== '+' ? 'sideboard' : 'cards' });
    } else return /^[\p{L}\p{N}]$/u.test(key) ? onLeave() : undefined;
    event.preventDefault();
  }

  const identity = identityOf(deck);
  const hasAspects = deck.leaders.length > 0 && deck.base !== null;
  const shown = rows
    .getVirtualItems()
    .flatMap(({ index: row }) =>
      cards
        .slice(row * columns, (row + 1) * columns)
        .map((card, column) => ({ card, row, column, index: row * columns + column })),
    );

  return (
    <div
      ref={scroller}
      className="ui-card-grid"
      role="listbox"
      aria-label="Cards"
      aria-activedescendant={
        shown.some(({ index }) => index === active) ? `${prefix}${cards[active]?.id}` : undefined
      }
      tabIndex={0}
      style={{ '--extent': `${rows.getTotalSize()}px` } as object}
      onKeyDown={onKeyDown}
      onBlur={() => onInspect(null)}
    >
      {shown.map(({ card, row, column, index }) => {
        const copies = deck.cards[card.id] ?? Number(identity.includes(card.id));
        const spares = deck.sideboard[card.id] ?? 0;
        const isLegal = cardProblem(card, format, pools) === null;
        const playable = stock && standsAlone(card) ? playableWith(props, card) : null;
        const facts = [
          fullName(card),
          playable !== null && `${count(playable, 'card')} without penalty`,
          card.type,
          !isLegal && 'not legal',
          copies > 0 && `${copies} in the deck`,
          spares > 0 && `${spares} ${stock ? 'left' : 'in the sideboard'}`,
        ];
        return (
          <div
            key={card.id}
            id={`${prefix}${card.id}`}
            role="option"
            aria-label={facts.filter(Boolean).join('; ')}
            aria-selected={index === active}
            aria-posinset={index + 1}
            aria-setsize={cards.length}
            style={{ width, left: EDGE + column * (width + GAP), top: EDGE + row * pitch }}
            onPointerDown={() => onActive(index)}
            onPointerMove={({ clientX: x, clientY: y, pointerType }) => {
              // Cards that come to lie under a resting pointer are not being pointed at.
              if (pointerType === 'mouse' && (x !== pointer.current.x || y !== pointer.current.y))
                inspect(index);
              pointer.current = { x, y };
            }}
            onPointerLeave={() => onInspect(null)}
          >
            <CardTile
              card={card}
              width={width}
              height={height}
              copies={copies}
              spares={spares}
              limit={copyLimit(card, format)}
              isStocked={!!stock}
              penalty={hasAspects && !standsAlone(card) ? costIn(deck, card).penalty : 0}
              playable={playable}
              isLegal={isLegal}
              isOver={hasTooMany(props, card)}
              onEdit={onEdit}
            />
          </div>
        );
      })}
    </div>
  );
}
