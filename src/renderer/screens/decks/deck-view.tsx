import { useState, type CSSProperties, type ReactElement } from 'react';
import { ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardId, CardInfo, DeckList } from '../../../games/unlimited/contract/basics.ts';
import { useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';
import { shade, toneOf } from '../../unlimited/faces/palette.ts';
import './decks.css';

const FACE_WIDTH = 224;
const TYPE_ORDER = ['unit', 'event', 'upgrade'];

function inListOrder(a: CardInfo, b: CardInfo): number {
  const byType = TYPE_ORDER.indexOf(a.type) - TYPE_ORDER.indexOf(b.type);
  return (a.cost ?? 0) - (b.cost ?? 0) || byType || a.name.localeCompare(b.name);
}

/** A deck's leader and base beside its list. The card under the pointer or the focus takes their place. */
export function DeckView({ deck }: { readonly deck: DeckList }): ReactElement {
  const images = useSessionState('images');
  const [inspected, setInspected] = useState<CardId | null>(null);
  const cards = Object.keys(deck.cards).map(cardInfo).sort(inListOrder);
  const faces = inspected && inspected in deck.cards ? [inspected] : [...deck.leaders, deck.base];

  return (
    <div className="ui-deck">
      <div className="ui-deck-faces">
        {faces.map((id) => (
          <CardFace key={id} id={id} width={FACE_WIDTH} images={images} />
        ))}
      </div>
      <ListBox
        className="ui-deck-list"
        aria-label="Deck list"
        onFocusChange={(within) => within || setInspected(null)}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setInspected(null)}
      >
        <ListBoxSection aria-label="By cost">
          {cards.map(({ id, name, cost }) => (
            <ListBoxItem
              key={id}
              className="ui-deck-row"
              textValue={name}
              aria-label={`${deck.cards[id]} ${name}, cost ${cost}`}
              style={{ '--aspect': shade(toneOf(cardInfo(id)), 60) } as CSSProperties}
              onPointerMove={() => setInspected(id)}
              onFocus={() => setInspected(id)}
            >
              <b>{cost}</b>
              <span className="ui-clip">{name}</span>
              <i>×{deck.cards[id]}</i>
            </ListBoxItem>
          ))}
        </ListBoxSection>
      </ListBox>
    </div>
  );
}
