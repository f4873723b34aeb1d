import { Easing } from '@tweenjs/tween.js';
import { Container, NineSliceSprite, Sprite, type Texture } from 'pixi.js';
import { between, box, centreOf, distance, inset, sameBox, type Box, type Point } from './geometry.ts';
import { glow, outline, painted, rounded, type Pen } from './paint.ts';
import { Paintings } from './paintings.ts';
import { textureOf, type Stage } from './stage.ts';

/** How one thing on the table should look. Motion is worked out from one list of these to the next. */
export interface PieceLook {
  readonly key: string;
  readonly box: Box;
  readonly angle: number;
  readonly layer: number;
  /** Two looks of one size have the same signature only if `paint` draws the same. */
  readonly signature: string;
  readonly paint: (pen: Pen) => void;
  readonly halo: string | null;
  readonly dimmed: boolean;
}

/** Where a piece that appears comes from, or one that disappears goes to. */
export interface Journey {
  /** The keys that the same thing has had or will have. */
  readonly keys: readonly string[];
  readonly from: Point | null;
  readonly to: Point | null;
  /** It turns over on the way. */
  readonly flips: boolean;
}

interface Piece {
  readonly node: Container;
  readonly face: Sprite;
  readonly halo: NineSliceSprite;
  look: PieceLook;
  /** What its face shows; null until it has one. */
  faceKey: string | null;
  stop: () => void;
}

const HALO_MARGIN = 16;
const HALO_CORNER = 30;
/** Clear pixels around a face, which keep its edge smooth when it is turned. */
const BLEED = 2;
const TRAVELLING_LAYER = 500;
const OFFSTAGE_SCALE = 0.3;

/** The cards and piles on a stage. */
export class Pieces {
  readonly layer = new Container({ sortableChildren: true });
  readonly #stage: Stage;
  readonly #pieces = new Map<string, Piece>();
  readonly #faces = new Paintings<HTMLCanvasElement>();
  readonly #haloTexture: Texture;

  constructor(stage: Stage) {
    this.#stage = stage;
    const side = 2 * HALO_CORNER + 8;
    const edge = rounded(
      box(HALO_MARGIN - 1, HALO_MARGIN - 1, side - 2 * HALO_MARGIN + 2, side - 2 * HALO_MARGIN + 2),
      8,
    );
    this.#haloTexture = stage.paint({ width: side, height: side }, (pen) => {
      glow(pen, '#fff', 10);
      for (let coat = 0; coat < 3; coat++) outline(pen, edge, '#fff', 3);
    });
  }

  arrange(looks: readonly PieceLook[], journeys: readonly Journey[]): void {
    const wanted = new Set(looks.map((look) => look.key));
    const leaving = new Map([...this.#pieces].filter(([key]) => !wanted.has(key)));
    const journeyOf = (key: string): Journey | undefined => journeys.find(({ keys }) => keys.includes(key));
    for (const key of leaving.keys()) this.#pieces.delete(key);

    for (const look of looks) {
      const present = this.#pieces.get(look.key);
      if (present) {
        this.#update(present, look, false);
        continue;
      }
      const journey = journeyOf(look.key);
      const formerKey = journey?.keys.find((key) => leaving.has(key)) ?? '';
      const piece = leaving.get(formerKey) ?? this.#create(look, journey?.from ?? null);
      leaving.delete(formerKey);
      this.#pieces.set(look.key, piece);
      this.#update(piece, look, true, journey?.flips);
    }
    for (const [key, piece] of leaving) this.#dismiss(piece, journeyOf(key)?.to ?? null);
    this.#stage.redraw();
  }

  /** Paints faces that will be wanted later. Says whether there is room for more. */
  prepare(looks: readonly PieceLook[]): boolean {
    for (const look of looks) if (!this.#faces.isFull) this.#faceOf(look);
    return !this.#faces.isFull;
  }

  /** Holds a piece under the pointer, until `release`. */
  carry(key: string, to: Point): void {
    const piece = this.#pieces.get(key);
    if (!piece) return;
    piece.stop();
    piece.node.updateTransform({ ...to, rotation: 0, scaleX: 1, scaleY: 1 });
    piece.node.zIndex = 2 * TRAVELLING_LAYER;
    this.#stage.redraw();
  }

  release(key: string): void {
    const piece = this.#pieces.get(key);
    if (piece) this.#travel(piece, false, false);
  }

  /** Throws a piece at a point and brings it back. It strikes half-way through. */
  lunge(key: string, at: Point, milliseconds: number): void {
    const piece = this.#pieces.get(key);
    if (!piece) return;
    const home = centreOf(piece.look.box);
    const reach = Math.max(0.3, 1 - 60 / distance(home, at));
    piece.stop();
    piece.node.zIndex = TRAVELLING_LAYER;
    piece.stop = this.#stage.animate(
      milliseconds,
      (share) => {
        const out = share < 0.5 ? Easing.Back.In(2 * share) : Easing.Quadratic.In(2 - 2 * share);
        piece.node.position.copyFrom(between(home, at, out * reach));
      },
      () => this.#travel(piece, false, false),
      Easing.Linear.None,
    );
  }

  shake(key: string): void {
    const piece = this.#pieces.get(key);
    if (!piece) return;
    this.#stage.animate(360, (share) => {
      if (!piece.node.destroyed) piece.node.pivot.x = Math.sin(share * 5 * Math.PI) * 6 * (1 - share);
    });
  }

  #faceKeyOf({ signature, box: { width, height } }: PieceLook): string {
    return `${width} ${height} ${this.#stage.density} ${signature}`;
  }

  #faceOf(look: PieceLook): HTMLCanvasElement {
    return this.#faces.get(this.#faceKeyOf(look), () =>
      painted(inset(look.box, -BLEED), this.#stage.density, (pen) => {
        pen.translate(BLEED, BLEED);
        look.paint(pen);
      }),
    );
  }

  #create(look: PieceLook, from: Point | null): Piece {
    const corners = {
      leftWidth: HALO_CORNER,
      rightWidth: HALO_CORNER,
      topHeight: HALO_CORNER,
      bottomHeight: HALO_CORNER,
    };
    const halo = new NineSliceSprite({ texture: this.#haloTexture, anchor: 0.5, ...corners });
    const face = new Sprite({ anchor: 0.5 });
    const node = this.layer.addChild(new Container({ children: [halo, face], alpha: from ? 0.4 : 0 }));
    node.position.copyFrom(from ?? centreOf(look.box));
    node.scale.set(from ? OFFSTAGE_SCALE : 1);
    return { node, face, halo, look, faceKey: null, stop: (): void => {} };
  }

  #update(piece: Piece, look: PieceLook, arriving: boolean, flips = false): void {
    const before = piece.look;
    const { width, height } = look.box;
    piece.look = look;
    const faceKey = this.#faceKeyOf(look);
    if (faceKey !== piece.faceKey) {
      if (piece.faceKey !== null) piece.face.texture.destroy(true);
      piece.faceKey = faceKey;
      piece.face.texture = textureOf(this.#faceOf(look), this.#stage.density);
      piece.halo.setSize(width + 2 * HALO_MARGIN, height + 2 * HALO_MARGIN);
      piece.node.scale.set((piece.node.scale.y * before.box.width) / width);
    }
    piece.face.tint = look.dimmed ? 0x959eab : 0xffffff;
    piece.halo.visible = look.halo !== null;
    if (look.halo) piece.halo.tint = look.halo;
    if (arriving || look.angle !== before.angle || !sameBox(look.box, before.box))
      this.#travel(piece, arriving, flips);
    else if (look.layer !== before.layer) piece.node.zIndex = look.layer;
  }

  #travel(piece: Piece, arriving: boolean, flips: boolean): void {
    const { node, look } = piece;
    const start = { x: node.x, y: node.y, angle: node.angle, scale: node.scale.y, alpha: node.alpha };
    const end = centreOf(look.box);
    piece.stop();
    node.zIndex = look.layer + (arriving ? TRAVELLING_LAYER : 0);
    piece.stop = this.#stage.animate(
      flips ? 700 : arriving ? 420 : 220,
      (share) => {
        const scale = start.scale + (1 - start.scale) * share;
        node.position.copyFrom(between(start, end, share));
        node.angle = start.angle + (look.angle - start.angle) * share;
        node.alpha = start.alpha + (1 - start.alpha) * share;
        node.scale.set(flips ? scale * Math.abs(Math.cos(share * Math.PI)) : scale, scale);
      },
      () => (node.zIndex = piece.look.layer),
      flips ? Easing.Quadratic.InOut : Easing.Cubic.Out,
    );
  }

  #dismiss({ node, face, halo, stop }: Piece, to: Point | null): void {
    const start = { x: node.x, y: node.y };
    stop();
    halo.visible = false;
    node.zIndex = TRAVELLING_LAYER;
    this.#stage.animate(
      to ? 460 : 160,
      (share) => {
        node.alpha = 1 - share ** 2;
        if (!to) return;
        node.position.copyFrom(between(start, to, share));
        node.scale.set(1 - (1 - OFFSTAGE_SCALE) * share);
      },
      () => {
        face.texture.destroy(true);
        node.destroy({ children: true });
      },
      Easing.Quadratic.InOut,
    );
  }
}
