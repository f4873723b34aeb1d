import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import type { DeckDraft } from '../../../games/unlimited/decks/deck.ts';
import { FORMATS } from '../../../games/unlimited/decks/formats.ts';
import type { Work } from './autosave.ts';
import { CardBrowser, type Browser } from './card-browser.tsx';
import { CardPreview, type Inspect } from './card-preview.tsx';
import { DeckPanel } from './deck-panel.tsx';
import { edited, standsAlone, type Edit, type Supply } from './editing.ts';
import type { Filters, Need } from './filters.ts';
import { isForBuilder, useUndoKeys } from './undo.tsx';
import type { Steps } from './use-work.ts';
import './builder.css';

function needOf({ deck, format }: Work): Need {
  if (deck.leaders.length < FORMATS[format].leaders) return 'leader';
  return deck.base === null ? 'base' : 'cards';
}

interface WorkbenchProps extends Supply, Pick<Steps, 'work' | 'step'> {
  /** How the first search differs from the usual one for what the deck needs. */
  readonly firstFilters?: Partial<Filters>;
  /** The verdict on the deck, shown under its list. */
  readonly children: ReactNode;
}

/** The cards to choose from beside the deck that is made of them. */
export function Workbench(props: WorkbenchProps): ReactElement {
  const { work, step, pools, stock, firstFilters, children } = props;
  const bench = { ...work, pools, stock };
  const [firstNeed] = useState(needOf(work));
  const browser = useRef<Browser>(null);
  const preview = useRef<Inspect>(null);
  const latest = useRef(work);
  useLayoutEffect(() => void (latest.current = work));

  const inspect = useCallback<Inspect>((card, side) => preview.current?.(card, side), []);
  const change = (how: (deck: DeckDraft) => DeckDraft): void =>
    step((now) => ({ ...now, deck: how(now.deck) }));
  const edit = useCallback(
    (what: Edit) => {
      const apply = (now: Work): Work => ({ ...now, deck: edited({ ...now, stock }, what) });
      step(apply);
      if (standsAlone(what.card) && what.does === 'add')
        browser.current?.lookFor(needOf(apply(latest.current)));
    },
    [step, stock],
  );

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const target = event.target as Element;
      const key = event.key.toLowerCase();
      const isSearch = event.ctrlKey || event.metaKey ? key === 'f' : key === '/' && !target.matches('input');
      if (!isSearch || !isForBuilder(event)) return;
      browser.current?.focus();
      event.preventDefault();
      event.stopPropagation();
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
  useUndoKeys(step);

  return (
    <div className="ui-builder-body">
      <CardBrowser
        ref={browser}
        {...bench}
        need={firstNeed}
        firstFilters={firstFilters}
        onEdit={edit}
        onInspect={inspect}
      >
        <CardPreview ref={preview} {...bench} />
      </CardBrowser>
      <DeckPanel
        {...bench}
        onEdit={edit}
        onChange={change}
        onLookFor={(need) => browser.current?.lookFor(need)}
        onInspect={inspect}
      >
        {children}
      </DeckPanel>
    </div>
  );
}
