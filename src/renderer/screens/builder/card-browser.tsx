import { useCallback, useDeferredValue, useImperativeHandle, useMemo, useRef, useState } from 'react';
import type { KeyboardEvent, ReactElement, ReactNode, Ref } from 'react';
import { ASPECTS, type CardInfo } from '../../../games/unlimited/contract/basics.ts';
import type { Pile } from '../../../games/unlimited/decks/deck.ts';
import { searchCards } from '../../../games/unlimited/decks/search.ts';
import { holdForTyping } from '../../table/in-turn.ts';
import { Button } from '../../ui/button.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { Select } from '../../ui/select.tsx';
import { count } from '../wording.ts';
import { CardGrid } from './card-grid.tsx';
import type { Inspect } from './card-preview.tsx';
import { standsAlone, type Bench, type Edit } from './editing.ts';
import { MenuFilters, QuickFilters } from './filter-bar.tsx';
import { NO_FILTERS, filtersFor, type Filters, type Need } from './filters.ts';
import './browser.css';

const SORTS = [
  { value: 'cost', label: 'By cost' },
  { value: 'name', label: 'By name' },
  { value: 'aspect', label: 'By aspect' },
  { value: 'set', label: 'By set' },
] as const;
type Sort = (typeof SORTS)[number]['value'];

const sortFor = (need: Need): Sort => (need === 'cards' ? 'cost' : 'name');

/** Sorts cards of the same aspects together, and those with none last. */
const aspectKey = ({ aspects }: CardInfo): string =>
  aspects
    .map((aspect) => ASPECTS.indexOf(aspect))
    .sort()
    .join('') || String(ASPECTS.length);

export interface Browser {
  /** Starts a new search, for what the deck needs. */
  lookFor(need: Need): void;
  focus(): void;
}

interface BrowserProps extends Bench {
  readonly need: Need;
  readonly firstFilters: Partial<Filters> | undefined;
  readonly ref: Ref<Browser>;
  readonly onEdit: (edit: Edit) => void;
  readonly onInspect: Inspect;
  /** Lies over the cards. */
  readonly children: ReactNode;
}

export function CardBrowser(props: BrowserProps): ReactElement {
  const { deck, format, pools, stock, need, firstFilters, ref, onEdit, onInspect, children } = props;
  const search = useRef<HTMLInputElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const [text, setText] = useState('');
  const [filters, setFilters] = useState<Filters>(() => ({ ...filtersFor(need, true), ...firstFilters }));
  const [sort, setSort] = useState(sortFor(need));
  const [place, setActive] = useState(0);

  const rewind = useCallback(() => {
    setActive(0);
    onInspect(null);
    if (scroller.current?.scrollTop) scroller.current.scrollTop = 0;
  }, [onInspect]);
  const filter = useCallback(
    (changes: Partial<Filters>) => {
      setFilters((before) => ({ ...before, ...changes }));
      rewind();
    },
    [rewind],
  );
  const focus = useCallback(() => {
    search.current?.focus();
    search.current?.select();
  }, []);
  const startOver = useCallback(
    (afresh: Filters) => {
      setText('');
      filter(afresh);
      focus();
    },
    [filter, focus],
  );
  useImperativeHandle(ref, () => ({
    focus,
    lookFor(next) {
      setSort(sortFor(next));
      startOver(filtersFor(next, filters.onlyLegal));
    },
  }));

  const { leaders, base } = deck;
  const spare = filters.onlyLeft ? deck.sideboard : null;
  const cards = useMemo(() => {
    const { onlyLegal, noPenalty, ...lists } = filters;
    const found = searchCards({
      ...lists,
      text,
      sort: text.trim() ? 'relevance' : sort === 'aspect' ? 'cost' : sort,
      ...(onlyLegal && pools && { legalIn: { format, pools } }),
      ...(noPenalty && leaders.length > 0 && { withoutPenaltyIn: { leaders, base, cards: {} } }),
    }).filter((card) => !stock || (stock[card.id] && (!spare || spare[card.id] || standsAlone(card))));
    return sort === 'aspect' && !text.trim()
      ? found.sort((a, b) => aspectKey(a).localeCompare(aspectKey(b)))
      : found;
  }, [text, filters, sort, format, pools, stock, spare, leaders, base]);
  const active = Math.max(0, Math.min(place, cards.length - 1));

  function onKeyDown(event: KeyboardEvent): void {
    const card = cards[active];
    if (event.nativeEvent.isComposing || !card) return;
    if (event.key === 'ArrowDown') scroller.current?.focus();
    else if (event.key === 'Enter') {
      onEdit({ does: 'add', card, pile: event.shiftKey ? 'sideboard' : 'cards' });
      search.current?.select();
    } else return;
    event.preventDefault();
  }

  // Kept from one keystroke to the next, so that typing redraws only the results.
  const sorter = useMemo(
    () => (
      <Select<Sort>
        label="Sort cards"
        isBare
        options={SORTS}
        value={sort}
        onChange={(by) => {
          setSort(by);
          rewind();
        }}
      />
    ),
    [sort, rewind],
  );

  return (
    <section className="ui-browser" aria-label="Card browser" data-query={text}>
      <div className="ui-tools">
        <SearchBox
          ref={search}
          label="Search cards"
          placeholder="Search names, text and traits"
          autoFocus
          value={text}
          onChange={(typed) => {
            holdForTyping();
            setText(typed);
            rewind();
          }}
          onKeyDown={onKeyDown}
        />
        <QuickFilters filters={filters} onChange={filter} />
        {sorter}
      </div>
      <div className="ui-tools ui-browser-menus">
        <MenuFilters filters={filters} hasStock={!!stock} onChange={filter} />
        <Button tone="quiet" onPress={() => startOver(NO_FILTERS)}>
          Clear filters
        </Button>
      </div>
      <div className="ui-browser-cards">
        <CardGrid
          cards={cards}
          deck={deck}
          format={format}
          pools={pools}
          stock={stock}
          active={active}
          scroller={scroller}
          onActive={setActive}
          onEdit={onEdit}
          onInspect={onInspect}
          onLeave={focus}
        />
        {cards.length === 0 && <p className="ui-browser-none ui-dim">No card matches.</p>}
        {children}
      </div>
      <div className="ui-spread ui-hint ui-browser-keys">
        <span role="status">{count(cards.length, 'card')}</span>
        <HiddenMatches text={text} cards={cards} stock={stock} onShow={() => filter(NO_FILTERS)} />
        <span className="ui-clip">
          <kbd>Click</kbd> or <kbd>Enter</kbd> adds · <kbd>Right-click</kbd> or <kbd>Delete</kbd> removes ·{' '}
          {!stock && (
            <>
              with <kbd>Shift</kbd> in the sideboard ·{' '}
            </>
          )}
          <kbd>/</kbd> searches
        </span>
      </div>
    </section>
  );
}

interface HiddenProps {
  readonly text: string;
  readonly cards: readonly CardInfo[];
  readonly stock: Pile | undefined;
  readonly onShow: () => void;
}

/** Offers what the text finds without the filters. That search waits until the results have been shown. */
function HiddenMatches({ text, cards, stock, onShow }: HiddenProps): ReactElement | null {
  const [typed, listed] = [useDeferredValue(text), useDeferredValue(cards)];
  const hidden = useMemo(() => {
    const shown = new Set(listed);
    const isHidden = (card: CardInfo): boolean => !shown.has(card) && (!stock || card.id in stock);
    return typed.trim() ? searchCards({ text: typed }).filter(isHidden).length : 0;
  }, [typed, listed, stock]);
  if (hidden === 0) return null;
  return (
    <button className="ui-browser-more" onClick={onShow}>
      Show {hidden} more that the filters hide
    </button>
  );
}
