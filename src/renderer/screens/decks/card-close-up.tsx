import type { ReactElement, ReactNode } from 'react';
import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { capitalised } from '../../../games/unlimited/contract/wording.ts';
import { useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';
import { termsFor } from '../../unlimited/glossary.ts';
import './card-close-up.css';

interface CloseUpProps {
  readonly card: CardInfo;
  /** Goes between the card's code and the meanings of its keywords. */
  readonly children?: ReactNode;
}

/** A card large enough to read, with a leader's other side. */
export function CardCloseUp({ card, children }: CloseUpProps): ReactElement {
  const images = useSessionState('images');
  return (
    <div className="ui-close-up">
      <CardFace id={card.id} width={300} images={images} />
      {card.otherFace ? (
        <CardFace id={card.otherFace.id} width={300} images={images} />
      ) : (
        card.type === 'leader' && <CardFace id={card.id} width={206} images={images} deployed />
      )}
      <div>
        <p className="ui-hint">
          {[card.codes[0], card.rarity && capitalised(card.rarity)].filter(Boolean).join(' · ')}
        </p>
        {children}
        {card.type !== 'leader' &&
          termsFor([...card.lines, ...card.pilotLines])
            .slice(0, 3)
            .map(({ name, meaning }) => (
              <p key={name} className="ui-hint">
                <b>{name}</b> {meaning}
              </p>
            ))}
      </div>
    </div>
  );
}
