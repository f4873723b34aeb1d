import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { cardInfo } from '../../games/unlimited/catalogue.ts';
import type { CardId } from '../../games/unlimited/contract/basics.ts';
import { pictureAt, useAssets } from '../table/assets.ts';
import { penFor } from '../table/paint.ts';
import { drawFace, faceSize } from './faces/full-face.ts';

export interface CardFaceProps {
  readonly id: CardId;
  /** Bases and leaders lie sideways (7:5); all other cards stand upright (5:7). */
  readonly width: number;
  /** Addresses of the player's own card images, by card id. */
  readonly images?: Readonly<Record<string, string>>;
  /** Shows a leader's unit side. Other cards have only one. */
  readonly deployed?: boolean;
  /** What the card really costs now. */
  readonly cost?: number | undefined;
}

export function CardFace({
  id,
  width,
  images,
  deployed: inArena = false,
  cost,
}: CardFaceProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const fontsReady = useAssets() > 0;
  const card = cardInfo(id);
  const deployed = inArena && card.type === 'leader';
  const picture = pictureAt(images?.[id]);

  useLayoutEffect(() => {
    if (!canvas.current || !fontsReady) return;
    const density = devicePixelRatio * canvas.current.currentCSSZoom || devicePixelRatio;
    const pen = penFor(canvas.current, faceSize(card, width, deployed), density);
    drawFace(pen, { card, deployed, cost, picture }, width);
  }, [card, width, deployed, cost, picture, fontsReady]);

  const name = card.subtitle ? `${card.name}, ${card.subtitle}` : card.name;
  const style = { ...faceSize(card, width, deployed), display: 'block', flex: 'none' };
  return <canvas ref={canvas} role="img" aria-label={name} style={style} />;
}
