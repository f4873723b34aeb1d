import { useDeferredValue, useMemo, useRef, useState, type ReactElement } from 'react';
import { Toolbar } from 'react-aria-components';
import { allCards } from '../../../games/unlimited/catalogue.ts';
import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { capitalised } from '../../../games/unlimited/contract/wording.ts';
import { plainWords } from '../../../games/unlimited/decks/names.ts';
import { searchCards, type CardQuery } from '../../../games/unlimited/decks/search.ts';
import { Button } from '../../ui/button.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { Select } from '../../ui/select.tsx';
import { tintOf } from '../decks/card-words.ts';
import { handleOf, useBench } from './bench.ts';
import { remove } from './edits.ts';
import { nameOf } from './places.ts';

const PAGE = 40;

const KINDS = {
  all: ['All cards', {}],
  ground: ['Ground units', { types: ['unit'], arenas: ['ground'] }],
  space: ['Space units', { types: ['unit'], arenas: ['space'] }],
  pilots: ['Pilots', { keywords: ['piloting'] }],
  upgrades: ['Upgrades', { types: ['upgrade'] }],
  events: ['Events', { types: ['event'] }],
  leaders: ['Leaders', { types: ['leader'] }],
  bases: ['Bases', { types: ['base'] }],
  tokens: ['Token units', null],
} as const satisfies Record<string, readonly [string, CardQuery | null]>;
type Kind = keyof typeof KINDS;

const OPTIONS = (Object.keys(KINDS) as Kind[]).map((value) => ({ value, label: KINDS[value][0] }));

function cardsFor(kind: Kind, text: string): CardInfo[] {
  const query = KINDS[kind][1];
  const words = plainWords(text);
  const tokens = allCards().filter(
    ({ token, type, name }) => token && type === 'unit' && plainWords(`${name} token`).includes(words),
  );
  if (!query) return tokens;
  const cards = searchCards({ ...query, text });
  if (kind !== 'all') return cards;
  // An empty board wants units first.
  if (words === '') return [...new Set([...cards.filter(({ type }) => type === 'unit'), ...cards])];
  const named = cards.filter(({ name }) => plainWords(name).startsWith(words));
  return [...new Set([...named, ...tokens, ...cards])];
}

function summaryOf({ type, token, arena, power, hp, cost }: CardInfo): string {
  if (type === 'unit') return `${token ? 'Token' : `Cost ${cost}`} · ${arena} ${power}/${hp}`;
  return type === 'leader' || type === 'base' ? capitalised(type) : `Cost ${cost} · ${type}`;
}

/** Every card, to drag from. A card of the position that is dragged here is removed. */
export function CardList(): ReactElement {
  const bench = useBench();
  const list = useRef<HTMLDivElement>(null);
  const [text, setText] = useState('');
  const [kind, setKind] = useState<Kind>('all');
  const [more, setMore] = useState({ search: '', shown: PAGE });
  const typed = useDeferredValue(text);
  const cards = useMemo(() => cardsFor(kind, typed), [kind, typed]);
  const search = `${kind} ${typed}`;
  const shown = more.search === search ? more.shown : PAGE;
  const leaving = bench.held && 'from' in bench.held ? bench.held : null;

  return (
    <section
      className="ui-sandbox-cards"
      aria-label="All cards"
      onDragOver={(event) => leaving && event.preventDefault()}
      onDrop={() =>
        leaving && bench.change(remove(leaving.from), `${nameOf(bench.position, leaving)} is removed.`)
      }
    >
      <SearchBox
        label="Find a card"
        value={text}
        onChange={setText}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
          event.preventDefault();
          list.current?.querySelector('button')?.focus();
        }}
      />
      <Select label="Kind of card" isBare options={OPTIONS} value={kind} onChange={setKind} />
      <Toolbar
        key={search}
        ref={list}
        className="ui-sandbox-found"
        orientation="vertical"
        aria-label="Cards found"
      >
        {cards.slice(0, shown).map((card) => (
          <button
            key={card.id}
            style={tintOf(card)}
            {...handleOf(bench, { card: card.id }, { card: card.id })}
          >
            <span className="ui-clip">
              <strong>{card.name}</strong> {card.subtitle}
            </span>{' '}
            <small>{summaryOf(card)}</small>
          </button>
        ))}
        {cards.length > shown && (
          <Button tone="quiet" onPress={() => setMore({ search, shown: shown + PAGE })}>
            {(cards.length - shown).toLocaleString('en')} more
          </Button>
        )}
        {cards.length === 0 && <p className="ui-hint">No such card.</p>}
      </Toolbar>
      {leaving && <p className="ui-sandbox-bin">Drop it here to remove it</p>}
    </section>
  );
}
