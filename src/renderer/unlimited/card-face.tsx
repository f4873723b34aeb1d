import { useLayoutEffect, useRef, type ReactElement } from 'react';
import type { CardId } from '../../games/unlimited/contract/basics.ts';
import { useAssets } from '../table/assets.ts';
import { inTurn } from '../table/in-turn.ts';
import { penFor } from '../table/paint.ts';
import { drawFace, faceSize } from './faces/full-face.ts';
import { pictureOf } from './faces/pictures.ts';
import { infoShown, isUnitSide } from './showing.ts';

export interface CardFaceProps {
  readonly id: CardId;
  /** Bases and leaders lie sideways (7:5); all other cards stand upright (5:7). */
  readonly width: number;
  /** Addresses of the player's own card images, by card id. */
  readonly images?: Readonly<Record<string, string>>;
  /** Shows a leader's back: its unit side, or its second leader side. Other cards have only one. */
  readonly deployed?: boolean;
  /** What the card really costs now. */
  readonly cost?: number | undefined;
  /** For one of many faces: it is painted when its turn comes, and is clear until then. */
  readonly canWait?: boolean;
}

export function CardFace({
  id,
  width,
  images,
  deployed: back = false,
  cost,
  canWait,
}: CardFaceProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const fontsReady = useAssets() > 0;
  const card = infoShown({ id, back });
  const deployed = isUnitSide({ id, back });
  const picture = pictureOf(images, id, back && card.type === 'leader');

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || !fontsReady) return;
    const paint = (): void => {
      const density = devicePixelRatio * element.currentCSSZoom || devicePixelRatio;
      const pen = penFor(element, faceSize(card, width, deployed), density);
      drawFace(pen, { card, deployed, cost, picture }, width);
    };
    return canWait ? inTurn(paint) : paint();
  }, [card, width, deployed, cost, picture, fontsReady, canWait]);

  const name = card.subtitle ? `${card.name}, ${card.subtitle}` : card.name;
  const style = { ...faceSize(card, width, deployed), display: 'block', flex: 'none' };
  return <canvas ref={canvas} role="img" aria-label={name} style={style} />;
}
