import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { findCard } from '../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import { box } from '../../table/geometry.ts';
import { inTurn } from '../../table/in-turn.ts';
import { penFor } from '../../table/paint.ts';
import { drawIllustration } from '../../unlimited/faces/illustration.ts';
import './emblem.css';

/** A leader's picture alone, to mark its deck in a list. */
export function Emblem({
  id,
  size,
}: {
  readonly id: CardId | undefined;
  readonly size: number;
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    const card = id && findCard(id);
    return inTurn(() => {
      const pen = penFor(element, { width: size, height: size }, 2 * devicePixelRatio);
      if (card) drawIllustration(pen, card, box(0, 0, size, size));
    });
  }, [id, size]);
  return (
    <canvas ref={canvas} className="ui-emblem" aria-hidden="true" style={{ width: size, height: size }} />
  );
}
