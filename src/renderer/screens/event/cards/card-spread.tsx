import {
  useRef,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { cardInfo } from '../../../../games/unlimited/catalogue.ts';
import type { CardId, Rarity } from '../../../../games/unlimited/contract/basics.ts';
import { fullName, goesInDeck } from '../../../../games/unlimited/decks/codes.ts';
import { useSessionState } from '../../../session/context.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useSize } from '../../../ui/use-size.ts';
import { CardFace } from '../../../unlimited/card-face.tsx';
import { tintOf } from '../../decks/card-words.ts';
import { GAP, fitCards } from './fit.ts';
import './cards.css';

const UPRIGHT = { aspect: 7 / 5, widest: 220 };
const SIDEWAYS = { aspect: 5 / 7, widest: 340 };

export interface SpreadCard {
  readonly id: CardId;
  /** In the set that it was opened from. */
  readonly rarity?: Rarity | null;
  readonly isFoil?: boolean;
  /** It was the pick from these cards. */
  readonly isTaken?: boolean;
}

interface SpreadProps {
  readonly label: string;
  readonly cards: readonly SpreadCard[];
  /** Lets one card be selected, by its place. Enter or a double click on the selected one confirms. */
  readonly choice?: {
    readonly selected: number | null;
    readonly onSelect: (index: number) => void;
    readonly onConfirm: () => void;
  };
  readonly autoFocus?: boolean;
  /** The card under the pointer or the focus, or null when the pointer leaves. */
  readonly onRead: (card: CardId | null) => void;
}

/** Cards laid out face up, as large as their room allows. */
export function CardSpread({ label, cards, choice, autoFocus, onRead }: SpreadProps): ReactElement {
  const images = useSessionState('images');
  const room = useRef<HTMLDivElement>(null);
  const { aspect, widest } = cards.some(({ id }) => goesInDeck(cardInfo(id))) ? UPRIGHT : SIDEWAYS;
  const { columns, width } = fitCards(cards.length, useSize(room), aspect, widest);

  function confirmIfSelected(event: SyntheticEvent): void {
    if (!(event.target as Element).closest('[aria-selected=true]')) return;
    event.stopPropagation();
    choice?.onConfirm();
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.repeat) confirmIfSelected(event);
  }

  return (
    <div className="ui-card-spread" ref={room} onKeyDownCapture={onKey} onDoubleClick={confirmIfSelected}>
      {width > 0 && (
        <ListBox
          aria-label={label}
          layout="grid"
          style={{
            gap: `${GAP.down}px ${GAP.across}px`,
            gridTemplateColumns: `repeat(${columns}, ${width}px)`,
          }}
          autoFocus={autoFocus && 'first'}
          selectionMode={choice ? 'single' : 'none'}
          disallowEmptySelection
          escapeKeyBehavior="none"
          selectedKeys={choice && choice.selected !== null ? [`at ${choice.selected}`] : []}
          onSelectionChange={([key]) => choice?.onSelect(Number(String(key).slice('at '.length)))}
        >
          {cards.map(({ id, rarity, isFoil, isTaken }, index) => {
            const card = cardInfo(id);
            const facts = [fullName(card), rarity, isFoil && 'foil', isTaken && 'your pick'];
            return (
              <ListBoxItem
                key={index}
                id={`at ${index}`}
                className="ui-spread-card"
                textValue={card.name}
                aria-label={facts.filter(Boolean).join('; ')}
                style={
                  {
                    ...tintOf(card),
                    '--place': index,
                    borderRadius: width / (aspect > 1 ? 17 : 24),
                  } as CSSProperties
                }
                data-rarity={rarity ?? undefined}
                data-foil={isFoil || undefined}
                data-taken={isTaken || undefined}
                onHoverChange={(isOver) => onRead(isOver ? id : null)}
                onFocus={() => onRead(id)}
              >
                <CardFace id={id} width={width} images={images} />
                {(isTaken || choice?.selected === index) && <Icon name="check" />}
                {(isFoil || (rarity && rarity !== 'common')) && (
                  <small>
                    {isFoil && 'foil '}
                    {rarity !== 'common' && rarity}
                  </small>
                )}
              </ListBoxItem>
            );
          })}
        </ListBox>
      )}
    </div>
  );
}
