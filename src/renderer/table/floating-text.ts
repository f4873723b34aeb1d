import { Easing } from '@tweenjs/tween.js';
import { Sprite } from 'pixi.js';
import type { Point } from './geometry.ts';
import { disc, fill, glow, letter, outward } from './paint.ts';
import type { Stage } from './stage.ts';

const SIZE = { width: 180, height: 110 };

/** A number or a word that pops up at a point, rises and fades. */
export function floatText(stage: Stage, text: string, at: Point, colour: string): void {
  const [x, y] = [SIZE.width / 2, SIZE.height / 2];
  const texture = stage.paint(SIZE, (pen) => {
    fill(
      pen,
      disc(x, y, y),
      outward(pen, x, y, y, 'rgb(0 0 0 / 0.85)', 'rgb(0 0 0 / 0.6)', 'rgb(0 0 0 / 0)'),
    );
    glow(pen, colour, 12);
    letter(pen, text, x, y, { size: text.length > 3 ? 28 : 58, weight: 700, colour, edged: true });
  });
  const sprite = stage.root.addChild(new Sprite({ texture, anchor: 0.5, x: at.x }));
  stage.animate(
    1100,
    (share) => {
      sprite.y = at.y - 34 * share;
      sprite.scale.set(Easing.Back.Out(Math.min(1, share * 5)));
      sprite.alpha = Math.min(1, (1 - share) * 3.5);
    },
    () => sprite.destroy({ texture: true, textureSource: true }),
    Easing.Linear.None,
  );
}
