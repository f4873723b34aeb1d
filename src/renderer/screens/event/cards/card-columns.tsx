import type { ReactElement, ReactNode } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import type { CardId } from '../../../../games/unlimited/contract/basics.ts';
import { fullName } from '../../../../games/unlimited/decks/codes.ts';
import { AspectIcons } from '../../decks/aspect-icons.tsx';
import { tintOf } from '../../decks/card-words.ts';
import type { Column } from './grouping.ts';
import './cards.css';

interface ColumnsProps {
  readonly label: string;
  readonly columns: readonly Column[];
  readonly onRead: (card: CardId | null) => void;
  /** Shown in place of the columns while they are all empty. */
  readonly children?: ReactNode;
}

/** Cards by name, in columns with a heading and a count. */
export function CardColumns({ label, columns, onRead, children }: ColumnsProps): ReactElement {
  if (columns.every(({ cards, offered }) => cards.length === 0 && !offered?.length))
    return <p className="ui-columns-empty ui-dim">{children}</p>;
  return (
    <ListBox className="ui-columns" aria-label={label} layout="grid">
      {columns.map(({ title, aspect, cards, offered = [] }, place) => (
        <ListBoxSection key={place} id={`column ${place}`}>
          <Header className="ui-column-head">
            {aspect && <AspectIcons aspects={[aspect]} />}
            <bdi className="ui-clip">{title}</bdi> <b>{cards.reduce((sum, { copies }) => sum + copies, 0)}</b>
          </Header>
          {[...cards, ...offered].map(({ card, copies }, row) => (
            <ListBoxItem
              key={row}
              id={`${place} ${row}`}
              className="ui-column-card"
              textValue={card.name}
              aria-label={`${copies} ${fullName(card)}${row < cards.length ? '' : ', on offer'}`}
              data-offered={row >= cards.length || undefined}
              style={tintOf(card)}
              onPointerEnter={() => onRead(card.id)}
              onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onRead(null)}
              onFocus={() => onRead(card.id)}
            >
              {copies > 1 && <b>{copies}×</b>}
              <span className="ui-clip">{card.name}</span>
              {card.aspects.length > 0 && <AspectIcons aspects={card.aspects} />}
            </ListBoxItem>
          ))}
        </ListBoxSection>
      ))}
    </ListBox>
  );
}
