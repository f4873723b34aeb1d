import type { ReactElement, ReactNode } from 'react';
import { cardInfo } from '../../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../../games/unlimited/contract/basics.ts';
import { Icon } from '../../../ui/icon.tsx';
import { CardCloseUp } from '../../decks/card-close-up.tsx';
import './cards.css';

interface ReaderProps {
  readonly card: CardId | null;
  /** What to do next, at the foot of the panel. */
  readonly children?: ReactNode;
}

/** The panel beside a spread of cards, in which one of them can be read. */
export function CardReader({ card, children }: ReaderProps): ReactElement {
  return (
    <section className="ui-panel ui-reader" aria-label="Large view">
      <div className="ui-reader-card">
        {card ? (
          <CardCloseUp card={cardInfo(card)} />
        ) : (
          <p className="ui-reader-empty ui-dim">
            <Icon name="eye" />
            Point at any card to read it here.
          </p>
        )}
      </div>
      {children}
    </section>
  );
}
