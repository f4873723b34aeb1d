import { Container, Sprite, type Texture } from 'pixi.js';
import { between, distance, type Point } from './geometry.ts';
import { fill, glow, outline } from './paint.ts';
import type { Stage } from './stage.ts';

const SPACING = 19;
const SIDE = 64;

/** A curved line of chevrons that ends in a head. */
export class Arrow {
  readonly layer = new Container({ visible: false });
  readonly #stage: Stage;
  readonly #texture: Texture;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#texture = stage.paint({ width: SIDE, height: SIDE }, (pen) => {
      const chevron = new Path2D('M54 32 14 52 24 32 14 12Z');
      glow(pen, '#fff', 8);
      outline(pen, chevron, '#000', 5);
      pen.shadowBlur = 0;
      fill(pen, chevron, '#fff');
    });
  }

  point(from: Point, to: Point, colour: string): void {
    const length = distance(from, to);
    const middle = between(from, to, 0.5);
    const bend = { x: middle.x, y: middle.y - Math.abs(to.x - from.x) * 0.16 };
    const along = (share: number): Point =>
      between(between(from, bend, share), between(bend, to, share), share);
    const count = Math.max(1, Math.floor(length / SPACING));
    while (this.layer.children.length < count)
      this.layer.addChild(new Sprite({ texture: this.#texture, anchor: { x: 54 / SIDE, y: 0.5 } }));

    this.layer.children.forEach((chevron, index) => {
      const isHead = index === count - 1;
      const share = (index + 1) / count;
      const [here, behind] = [along(share), along(share - 0.01)];
      chevron.visible = index < count && index !== count - 2;
      chevron.position.copyFrom(here);
      chevron.rotation = Math.atan2(here.y - behind.y, here.x - behind.x);
      chevron.scale.set(isHead ? 1 : 0.3 + 0.24 * share);
    });
    this.layer.tint = colour;
    this.layer.visible = length > 2 * SPACING;
    this.#stage.redraw();
  }

  hide(): void {
    if (!this.layer.visible) return;
    this.layer.visible = false;
    this.#stage.redraw();
  }
}
