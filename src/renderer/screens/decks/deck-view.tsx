import { useState, type ReactElement, type ReactNode } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import { draftOf, type AnyDeck } from '../../../games/unlimited/decks/deck.ts';
import { useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';
import { identityOf, inListOrder, tintOf } from './card-words.ts';
import './decks.css';

const FACE_WIDTH = 224;
const CROWDED_FACE_WIDTH = 146;

interface DeckViewProps {
  readonly deck: AnyDeck;
  /** Goes above the list. */
  readonly children?: ReactNode;
}

/** A deck's leader and base beside its list. The card under the pointer or the focus takes their place. */
export function DeckView({ deck, children }: DeckViewProps): ReactElement {
  const images = useSessionState('images');
  const [inspected, setInspected] = useState<CardId | null>(null);
  const { cards, sideboard, placeholders } = draftOf(deck);
  const faces = inspected && (inspected in cards || inspected in sideboard) ? [inspected] : identityOf(deck);

  const section = (pile: typeof cards, name: string): ReactElement[] =>
    inListOrder(pile).map((card) => (
      <ListBoxItem
        key={card.id}
        id={`${name} ${card.id}`}
        className="ui-deck-row"
        textValue={card.name}
        aria-label={`${pile[card.id]} ${card.name}, cost ${card.cost}`}
        style={tintOf(card)}
        onPointerMove={() => setInspected(card.id)}
        onFocus={() => setInspected(card.id)}
      >
        <b>{card.cost}</b>
        <span className="ui-clip">{card.name}</span>
        <i>×{pile[card.id]}</i>
      </ListBoxItem>
    ));

  return (
    <div className="ui-deck">
      <div className="ui-deck-faces" style={{ width: FACE_WIDTH }}>
        {faces.map((id, index) => (
          <CardFace
            key={index}
            id={id}
            width={faces.length > 2 ? CROWDED_FACE_WIDTH : FACE_WIDTH}
            images={images}
          />
        ))}
      </div>
      <div className="ui-deck-column">
        {children}
        <ListBox
          className="ui-deck-list"
          aria-label="Deck list"
          onFocusChange={(within) => within || setInspected(null)}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setInspected(null)}
          renderEmptyState={() => <span className="ui-dim">No cards yet.</span>}
        >
          {Object.keys(cards).length > 0 && (
            <ListBoxSection aria-label="By cost">{section(cards, 'deck')}</ListBoxSection>
          )}
          {Object.keys(sideboard).length > 0 && (
            <ListBoxSection>
              <Header className="ui-label">Sideboard</Header>
              {section(sideboard, 'sideboard')}
            </ListBoxSection>
          )}
          {placeholders.length > 0 && (
            <ListBoxSection>
              <Header className="ui-label">Placeholders</Header>
              {placeholders.map(({ text, count }, index) => (
                <ListBoxItem key={index} className="ui-deck-row" textValue={text} data-unknown>
                  <b>?</b>
                  <span className="ui-clip">{text}</span>
                  <i>×{count}</i>
                </ListBoxItem>
              ))}
            </ListBoxSection>
          )}
        </ListBox>
      </div>
    </div>
  );
}
