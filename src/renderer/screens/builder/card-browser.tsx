import { useCallback, useDeferredValue, useImperativeHandle, useMemo, useRef, useState } from 'react';
import type { KeyboardEvent, ReactElement, ReactNode, Ref } from 'react';
import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import type { CardPools } from '../../../games/unlimited/decks/formats.ts';
import { searchCards } from '../../../games/unlimited/decks/search.ts';
import { Button } from '../../ui/button.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { Select } from '../../ui/select.tsx';
import type { Work } from './autosave.ts';
import { CardGrid } from './card-grid.tsx';
import type { Inspect } from './card-preview.tsx';
import type { Edit } from './editing.ts';
import { MenuFilters, QuickFilters } from './filter-bar.tsx';
import { NO_FILTERS, filtersFor, type Filters, type Need } from './filters.ts';
import './browser.css';

const SORTS = [
  { value: 'cost', label: 'By cost' },
  { value: 'name', label: 'By name' },
  { value: 'set', label: 'By set' },
] as const;
type Sort = (typeof SORTS)[number]['value'];

const sortFor = (need: Need): Sort => (need === 'cards' ? 'cost' : 'name');

export interface Browser {
  /** Starts a new search, for what the deck needs. */
  lookFor(need: Need): void;
  focus(): void;
}

interface BrowserProps extends Work {
  readonly pools: CardPools;
  readonly need: Need;
  readonly ref: Ref<Browser>;
  readonly onEdit: (edit: Edit) => void;
  readonly onInspect: Inspect;
  /** Lies over the cards. */
  readonly children: ReactNode;
}

export function CardBrowser(props: BrowserProps): ReactElement {
  const { deck, format, pools, need, ref, onEdit, onInspect, children } = props;
  const search = useRef<HTMLInputElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const [text, setText] = useState('');
  const [filters, setFilters] = useState(() => filtersFor(need, true));
  const [sort, setSort] = useState(sortFor(need));
  const [active, setActive] = useState(0);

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
  const cards = useMemo(() => {
    const { onlyLegal, noPenalty, ...lists } = filters;
    return searchCards({
      ...lists,
      text,
      sort: text.trim() ? 'relevance' : sort,
      ...(onlyLegal && { legalIn: { format, pools } }),
      ...(noPenalty && leaders.length > 0 && { withoutPenaltyIn: { leaders, base, cards: {} } }),
    });
  }, [text, filters, sort, format, pools, leaders, base]);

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
            setText(typed);
            rewind();
          }}
          onKeyDown={onKeyDown}
        />
        <QuickFilters filters={filters} onChange={filter} />
        {sorter}
      </div>
      <div className="ui-tools ui-browser-menus">
        <MenuFilters filters={filters} onChange={filter} />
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
        <span role="status">
          {cards.length.toLocaleString('en')} {cards.length === 1 ? 'card' : 'cards'}
        </span>
        <HiddenMatches text={text} cards={cards} onShow={() => filter(NO_FILTERS)} />
        <span className="ui-clip">
          <kbd>Click</kbd> or <kbd>Enter</kbd> adds · <kbd>Right-click</kbd> or <kbd>Delete</kbd> removes ·
          with <kbd>Shift</kbd> in the sideboard · <kbd>/</kbd> searches
        </span>
      </div>
    </section>
  );
}

interface HiddenProps {
  readonly text: string;
  readonly cards: readonly CardInfo[];
  readonly onShow: () => void;
}

/** Offers what the text finds without the filters. That search waits until the results have been shown. */
function HiddenMatches({ text, cards, onShow }: HiddenProps): ReactElement | null {
  const [typed, listed] = [useDeferredValue(text), useDeferredValue(cards)];
  const hidden = useMemo(() => {
    const shown = new Set(listed);
    return typed.trim() ? searchCards({ text: typed }).filter((card) => !shown.has(card)).length : 0;
  }, [typed, listed]);
  if (hidden === 0) return null;
  return (
    <button className="ui-browser-more" onClick={onShow}>
      Show {hidden} more that the filters hide
    </button>
  );
}
