import { Sprite } from 'pixi.js';
import { box, centreOf, type Box } from './geometry.ts';
import { fill, glow, outline, rounded } from './paint.ts';
import type { Stage } from './stage.ts';

const MARGIN = 14;

/** A flash in the shape of a card, which swells and fades. */
export function ripple(stage: Stage, area: Box, colour: string): void {
  const size = { width: area.width + 2 * MARGIN, height: area.height + 2 * MARGIN };
  const texture = stage.paint(size, (pen) => {
    const edge = rounded(box(MARGIN, MARGIN, area.width, area.height), 8);
    glow(pen, colour, 10);
    outline(pen, edge, colour, 4);
    pen.globalAlpha = 0.25;
    fill(pen, edge, colour);
  });
  const sprite = stage.root.addChild(new Sprite({ texture, anchor: 0.5, ...centreOf(area) }));
  stage.animate(
    620,
    (share) => {
      sprite.scale.set(1 + 0.2 * share);
      sprite.alpha = 1 - share ** 2;
    },
    () => sprite.destroy({ texture: true, textureSource: true }),
  );
}
