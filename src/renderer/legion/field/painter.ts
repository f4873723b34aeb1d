import { Container, Sprite, Texture } from 'pixi.js';
import type { Seat } from '../../../games/game.ts';
import type { TableView, UnitView } from '../../../games/legion/contract/table.ts';
import {
  BASES,
  bearing,
  distance,
  pathLength,
  turnBetween,
  type Point,
  type Pose,
} from '../../../games/legion/geometry/index.ts';
import { type EventOf } from '../../../games/legion/log.ts';
import type { Size } from '../../table/geometry.ts';
import { painted, penFor, type Pen } from '../../table/paint.ts';
import { textureOf, type Stage } from '../../table/stage.ts';
import { colourOf, PAINTS } from '../looks.ts';
import type { Camera, Lens } from './camera.ts';
import { groundKey, paintGround } from './ground.ts';
import { isBlank, paintOverlay, paintUnderlay, type Overlay, type Underlay } from './marks.ts';
import { paintMini, roleOf } from './minis.ts';
import type { Brush } from './pen.ts';
import { PlateLayer, type Signage } from './plate-layer.ts';

/** The widest texture that every graphics card takes. */
const MOST_PIXELS = 4096;
/** Lies over a unit that has activated. */
const SHADE = 'rgb(0 0 0 / 0.37)';
/** 48 MB of grounds and bases. */
const MOST_PIXELS_AHEAD = 12_000_000;
const WALK = 560;
const FALL = 450;
const BOLT = 380;

/** A sheet as large as the view, painted afresh when what is on it changes. */
class Sheet {
  readonly sprite = new Sprite();
  readonly #canvas = document.createElement('canvas');
  #shape = '';

  paint({ camera, size, density, rem }: Lens, draw: (brush: Brush) => void): void {
    const pen = penFor(this.#canvas, size, density);
    pen.transform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    draw({ pen, pixel: 1 / camera.scale, rem });
    const shape = `${size.width} ${size.height} ${density}`;
    if (shape === this.#shape) return this.sprite.texture.source.update();
    // The old texture's canvas is still in use, so only its copy on the graphics card goes.
    if (this.#shape) this.sprite.texture.source.unload();
    this.#shape = shape;
    this.sprite.texture = textureOf(this.#canvas, density);
  }
}

function along(path: readonly Point[], share: number): Point {
  let left = pathLength(path) * share;
  for (const [leg, to] of path.slice(1).entries()) {
    const from = path[leg]!;
    const length = distance(from, to);
    if (left < length)
      return { x: from.x + ((to.x - from.x) * left) / length, y: from.y + ((to.y - from.y) * left) / length };
    left -= length;
  }
  return path.at(-1)!;
}

interface Piece {
  readonly sprite: Sprite;
  readonly pose: Pose;
}

/** Keeps the PixiJS scene in step with the table. Motion is worked out from the places before and after. */
export class Painter {
  readonly #stage: Stage;
  readonly #ground = new Sprite();
  readonly #floor = new Container();
  readonly #under = new Sheet();
  readonly #army = new Container();
  readonly #over = new Sheet();
  readonly #plates = new PlateLayer();
  /** The bases, and the few grounds that set-up goes through, which a replay comes back to. */
  readonly #faces = new Map<string, Texture>();
  readonly #pieces = new Map<number, readonly Piece[]>();
  /** Of miniatures that have fallen. A jump in a replay brings dozens back at once. */
  readonly #spare: Sprite[] = [];
  readonly #walks = new Map<number, () => void>();
  /** Device pixels to the inch, at which the ground and the bases were painted. */
  #sharpness = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#floor.addChild(this.#ground);
    stage.root.addChild(this.#floor, this.#under.sprite, this.#army, this.#over.sprite, this.#plates.root);
  }

  look(camera: Camera): void {
    for (const layer of [this.#floor, this.#army]) {
      layer.position.set(camera.x, camera.y);
      layer.scale.set(camera.scale);
    }
    this.#stage.redraw();
  }

  /** `scale` lags behind the camera's while the player zooms, so that the ground is not painted at each notch. */
  show(
    { table, viewer, tracks }: Pick<Underlay, 'table' | 'viewer' | 'tracks'>,
    scale: number,
    { density, rem }: Pick<Lens, 'density' | 'rem'>,
  ): void {
    const sharpness = scale * density;
    const stale = sharpness === this.#sharpness ? [] : [...this.#faces.values()];
    if (stale.length > 0) this.#stage.finishMotion();
    if (sharpness !== this.#sharpness) this.#faces.clear();
    this.#sharpness = sharpness;
    this.#ground.texture = this.#groundOf(table, viewer, { density, rem });
    this.#ground.setSize(table.width, table.depth);
    for (const unit of table.squads) {
      const track = tracks.findLast((event) => event.type === 'moved' && event.unit === unit.id);
      this.#stand(table, unit, track?.type === 'moved' ? track.path : []);
    }
    for (const sprite of this.#army.children)
      if (sprite instanceof Sprite && stale.includes(sprite.texture)) sprite.texture = Texture.EMPTY;
    for (const face of stale) face.destroy(true);
    this.#stage.redraw();
  }

  /** Paints what another table would need, without showing it. Says whether there is room for more. */
  prepare(table: TableView, viewer: Seat | null, lens: Lens): boolean {
    // A ground that is wider than the view takes long enough to be felt.
    if (table.width * lens.camera.scale <= lens.size.width) this.#groundOf(table, viewer, lens);
    for (const unit of table.squads) unit.minis.forEach((_, mini) => this.#face(table, unit, mini));
    const pixels = [...this.#faces.values()].reduce(
      (sum, { source }) => sum + source.pixelWidth * source.pixelHeight,
      0,
    );
    return this.#plates.prepare(table, lens) && pixels < MOST_PIXELS_AHEAD;
  }

  underlay(lens: Lens, underlay: Underlay): void {
    this.#under.paint(lens, (brush) => paintUnderlay(brush, underlay));
    this.#stage.redraw();
  }

  overlay(lens: Lens, overlay: Overlay): void {
    this.#over.sprite.visible = !isBlank(overlay);
    if (this.#over.sprite.visible) this.#over.paint(lens, (brush) => paintOverlay(brush, overlay));
    this.#stage.redraw();
  }

  signage(lens: Lens, signage: Signage): void {
    this.#plates.show(lens, signage);
    this.#stage.redraw();
  }

  /** A bolt from each attacking miniature. */
  fire(table: TableView, { unit, target }: EventOf<'attack'>): void {
    const [attacker, defender] = [table.squads[unit]!, table.squads[target]!];
    attacker.minis.forEach((from, index) => {
      const to = defender.minis[index % defender.minis.length];
      if (!to) return;
      const tint = PAINTS[colourOf(table, attacker.seat)].line;
      const bolt = new Sprite({ texture: Texture.WHITE, tint, anchor: 0.5, rotation: bearing(from, to) });
      bolt.setSize(1.3, 0.16);
      this.#army.addChild(bolt);
      const fly = (share: number): void => void bolt.position.copyFrom(along([from, to], share));
      this.#stage.animate(
        BOLT + 45 * index,
        fly,
        () => bolt.destroy(),
        (share) => share,
      );
    });
  }

  destroy(): void {
    this.#stage.finishMotion();
    this.#floor.removeChildren();
    this.#army.removeChildren();
    this.#plates.destroy();
    for (const face of this.#faces.values()) face.destroy(true);
    this.#stage.destroy();
  }

  #groundOf(table: TableView, viewer: Seat | null, { density, rem }: Pick<Lens, 'density' | 'rem'>): Texture {
    const size = { width: table.width, height: table.depth };
    const sharpness = Math.min(this.#sharpness, MOST_PIXELS / table.width);
    return this.#kept(`${groundKey(table, viewer)} ${rem}`, size, sharpness, (pen) =>
      paintGround({ pen, pixel: density / this.#sharpness, rem }, table, viewer),
    );
  }

  #face(table: TableView, unit: UnitView, mini: number): Texture {
    const [role, colour] = [roleOf(unit, mini), colourOf(table, unit.seat)];
    const { length, notched } = BASES[unit.base];
    const degrees = notched ? Math.round((unit.minis[mini]!.facing * 180) / Math.PI) : 0;
    const isSpent = unit.order === 'down';
    const key = `${unit.card} ${role} ${colour} ${degrees} ${isSpent}`;
    const side = length + 0.4;
    return this.#kept(key, { width: side, height: side }, 2 * this.#sharpness, (pen) => {
      paintMini(pen, unit, role, colour, { x: side / 2, y: side / 2, facing: (degrees * Math.PI) / 180 });
      if (!isSpent) return;
      pen.globalCompositeOperation = 'source-atop';
      pen.fillStyle = SHADE;
      pen.fillRect(0, 0, side, side);
    });
  }

  #kept(key: string, size: Size, density: number, draw: (pen: Pen) => void): Texture {
    const face = this.#faces.get(key) ?? textureOf(painted(size, density, draw), density);
    this.#faces.set(key, face);
    return face;
  }

  #stand(table: TableView, unit: UnitView, path: readonly Point[]): void {
    const before = this.#pieces.get(unit.id) ?? null;
    const left = [...(before ?? [])];
    const sameCount = left.length === unit.minis.length;
    const starts: Pose[] = [];
    const pieces = unit.minis.map((pose, mini): Piece => {
      const index = sameCount ? 0 : left.findIndex((piece) => distance(piece.pose, pose) === 0);
      const old = index < 0 ? undefined : left.splice(index, 1)[0];
      const sprite = old?.sprite ?? this.#spare.pop() ?? this.#army.addChild(new Sprite({ anchor: 0.5 }));
      sprite.visible = true;
      sprite.texture = this.#face(table, unit, mini);
      starts.push(old?.pose ?? { ...pose, ...(before?.length === 0 && path[0]) });
      if (!old) sprite.updateTransform({ x: pose.x, y: pose.y, rotation: 0 });
      return { sprite, pose };
    });
    this.#pieces.set(unit.id, pieces);
    const same = (pose: Pose, mini: number): boolean =>
      distance(pose, starts[mini]!) === 0 && pose.facing === starts[mini]!.facing;
    if (left.length > 0 || !unit.minis.every(same)) this.#walk(unit, pieces, starts, path);
    for (const { sprite } of left) {
      const fade = (share: number): void => {
        sprite.alpha = 1 - share;
        sprite.scale.set(1 + share / 2);
      };
      this.#stage.animate(FALL, fade, () => {
        fade(0);
        sprite.visible = false;
        this.#spare.push(sprite);
      });
    }
  }

  #walk(unit: UnitView, pieces: readonly Piece[], starts: readonly Pose[], path: readonly Point[]): void {
    this.#walks.get(unit.id)?.();
    const step = (share: number): void =>
      pieces.forEach(({ sprite, pose }, mini) => {
        const start = starts[mini]!;
        const byTool = path.length > 2 && distance(path[0]!, start) + distance(path.at(-1)!, pose) < 0.01;
        sprite.position.copyFrom(along(byTool ? path : [start, pose], share));
        sprite.rotation = BASES[unit.base].notched ? turnBetween(pose.facing, start.facing) * (1 - share) : 0;
      });
    this.#walks.set(unit.id, this.#stage.animate(WALK, step));
  }
}
