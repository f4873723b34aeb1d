import { memo, type MouseEvent, type ReactElement } from 'react';
import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { fullName } from '../../../games/unlimited/decks/codes.ts';
import { useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';
import { faceSize } from '../../unlimited/faces/full-face.ts';
import { tintOf } from '../decks/card-words.ts';
import { count } from '../wording.ts';
import { standsAlone, type Edit } from './editing.ts';

interface TileProps {
  readonly card: CardInfo;
  readonly width: number;
  readonly height: number;
  readonly copies: number;
  readonly spares: number;
  readonly limit: number;
  /** Its `spares` are all the copies that can still be added. */
  readonly isStocked: boolean;
  readonly penalty: number;
  /** For a leader or a base of a stock: the cards that it would leave without a penalty. */
  readonly playable: number | null;
  readonly isLegal: boolean;
  readonly isOver: boolean;
  readonly onEdit: (edit: Edit) => void;
}

/** A card in the browser. Its name shows at once, under the face that is painted a moment later. */
export const CardTile = memo(function CardTile(props: TileProps): ReactElement {
  const {
    card,
    width,
    height,
    copies,
    spares,
    limit,
    isStocked,
    penalty,
    playable,
    isLegal,
    isOver,
    onEdit,
  } = props;
  const images = useSessionState('images');
  const isAlone = standsAlone(card);
  const note = !isLegal ? 'Not legal' : penalty > 0 ? `Penalty +${penalty}` : card.set;

  const press =
    (does: Edit['does'], pile?: Edit['pile']) =>
    (event: MouseEvent): void => {
      event.preventDefault();
      event.stopPropagation();
      onEdit({ does, card, pile: pile ?? (event.shiftKey ? 'sideboard' : 'cards') });
    };

  return (
    <div
      className="ui-tile"
      style={tintOf(card)}
      data-used={copies > 0 || undefined}
      data-illegal={!isLegal || undefined}
      onClick={press('add')}
      onContextMenu={press('remove')}
    >
      <div className="ui-tile-frame" style={{ height }}>
        <div className="ui-tile-face" style={faceSize(card, width)}>
          <span>{fullName(card)}</span>
          <CardFace
            id={card.id}
            width={width}
            images={images}
            cost={penalty > 0 ? card.cost! + penalty : undefined}
            canWait
          />
        </div>
      </div>
      {isAlone ? (
        <div className="ui-tile-foot">
          <span>
            {copies > 0
              ? `Your ${card.type}`
              : playable === null
                ? note
                : `${count(playable, 'card')} without penalty`}
          </span>
        </div>
      ) : isStocked ? (
        <div className="ui-tile-foot">
          <i onClick={press('remove')} data-idle={copies === 0 || undefined}>
            −
          </i>
          <span>{copies > 0 ? `${copies} in · ${spares} left` : `${spares} left`}</span>
          <i onClick={press('add')} data-idle={spares === 0 || undefined}>
            +
          </i>
        </div>
      ) : (
        <div className="ui-tile-foot">
          <i onClick={press('remove')} data-idle={copies === 0 || undefined}>
            −
          </i>
          <span data-over={isOver || undefined}>
            {copies + spares === 0 ? note : limit === Infinity ? copies : `${copies} of ${limit}`}
          </span>
          <i onClick={press('add')}>+</i>
          <i
            onClick={press('add', 'sideboard')}
            onContextMenu={press('remove', 'sideboard')}
            data-side={spares}
          >
            Side{spares > 0 && ` ${spares}`}
          </i>
        </div>
      )}
    </div>
  );
});
