import { Easing } from '@tweenjs/tween.js';
import { Sprite } from 'pixi.js';
import { box, type Point } from './geometry.ts';
import { displayFont, fill, glow, isolated, letter, outline, rounded } from './paint.ts';
import type { Stage } from './stage.ts';

const SIZE = { width: 180, height: 110 };

/** A number or a word that pops up at a point, rises and fades. */
export function floatText(stage: Stage, text: string, at: Point, colour: string): void {
  const [x, y] = [SIZE.width / 2, SIZE.height / 2];
  const texture = stage.paint(SIZE, (pen) => {
    // A solid plate, so that it cannot be read together with a number on the card below.
    const size = text.length > 3 ? 26 : 48;
    pen.font = displayFont(size, 700);
    const [width, height] = [pen.measureText(text).width + 30, size + 10];
    const plate = rounded(box(x - width / 2, y - height / 2, width, height), height / 2);
    isolated(pen, () => {
      glow(pen, colour, 16);
      fill(pen, plate, '#0a0d16');
    });
    outline(pen, plate, colour, 3);
    letter(pen, text, x, y, { size, weight: 700, colour });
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
