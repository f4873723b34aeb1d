import type { ReactElement } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { deckProblems } from '../../../games/unlimited/decks/check.ts';
import { FORMATS, type CardPools } from '../../../games/unlimited/decks/formats.ts';
import { useSessionState } from '../../session/context.ts';
import { Icon } from '../../ui/icon.tsx';
import { AspectIcons } from '../decks/aspect-icons.tsx';
import { aspectsOf, describeIdentity } from '../decks/card-words.ts';
import { Emblem } from '../decks/emblem.tsx';
import { percent, recordOf } from '../wording.ts';
import { gamesIn, type Entry } from './order.ts';

interface ShelfProps {
  readonly entries: readonly Entry[];
  readonly selected: Entry | undefined;
  readonly pools: CardPools;
  readonly onSelect: (id: string) => void;
  readonly onOpen: (entry: Entry) => void;
}

export function DeckShelf({ entries, selected, pools, onSelect, onOpen }: ShelfProps): ReactElement {
  const gauntlet = useSessionState('gauntlet');
  return (
    <ListBox
      className="ui-shelf"
      aria-label="Your decks"
      selectionMode="single"
      selectionBehavior="replace"
      disallowEmptySelection
      selectedKeys={selected ? [selected.id] : []}
      onSelectionChange={([id]) => onSelect(String(id))}
      renderEmptyState={() => <p className="ui-dim">No deck matches.</p>}
    >
      {entries.map((entry) => {
        const { id, deck, format, record } = entry;
        const isLegal = deckProblems(deck, format, pools).length === 0;
        const isTested = gauntlet?.status === 'running' && gauntlet.deck.libraryId === id;
        return (
          <ListBoxItem
            key={id}
            id={id}
            className="ui-shelf-deck"
            textValue={deck.name}
            onAction={() => onOpen(entry)}
          >
            <Emblem id={deck.leaders[0]} size={54} />
            <div>
              <strong className="ui-clip">{deck.name}</strong>
              <AspectIcons aspects={aspectsOf(deck)} />
              <span className="ui-hint ui-clip">{describeIdentity(deck)}</span>
              <b>{gamesIn(record.total) > 0 && recordOf(record.total)}</b>
              <small data-legal={isLegal || undefined}>
                <Icon name={isLegal ? 'check' : 'warning'} />
                {isLegal ? '' : 'Not legal in '}
                {FORMATS[format].title}
              </small>
              {isTested && (
                <span className="ui-hint">Testing {percent(gauntlet.total.games / gauntlet.planned)}</span>
              )}
            </div>
          </ListBoxItem>
        );
      })}
    </ListBox>
  );
}
