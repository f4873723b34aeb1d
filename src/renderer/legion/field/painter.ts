import { Container, Sprite, Texture } from 'pixi.js';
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
import { penFor } from '../../table/paint.ts';
import { textureOf, type Stage } from '../../table/stage.ts';
import { colourOf, PAINTS } from '../looks.ts';
import type { Camera } from './camera.ts';
import { groundKey, paintGround } from './ground.ts';
import { isBlank, paintOverlay, paintUnderlay, type Overlay, type Underlay } from './marks.ts';
import { paintMini, roleOf } from './minis.ts';
import type { Brush } from './pen.ts';

export interface Lens {
  readonly camera: Camera;
  readonly size: Size;
  /** Device pixels to a CSS pixel. */
  readonly density: number;
  readonly rem: number;
}

/** The widest texture that every graphics card takes. */
const MOST_PIXELS = 4096;
/** A unit that has activated is dimmed. */
const SPENT = '#a0a0a0';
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
  /** The bases, and the few grounds that set-up goes through, which a replay comes back to. */
  readonly #faces = new Map<string, Texture>();
  readonly #pieces = new Map<number, readonly Piece[]>();
  readonly #walks = new Map<number, () => void>();
  /** Device pixels to the inch, at which the ground and the bases were painted. */
  #sharpness = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#floor.addChild(this.#ground);
    stage.root.addChild(this.#floor, this.#under.sprite, this.#army, this.#over.sprite);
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
    const size = { width: table.width, height: table.depth };
    this.#ground.texture = this.#kept(`${groundKey(table, viewer)} ${rem}`, () =>
      painted(size, Math.min(sharpness, MOST_PIXELS / table.width), (pen) =>
        paintGround({ pen, pixel: 1 / scale, rem }, table, viewer),
      ),
    );
    this.#ground.setSize(size);
    for (const unit of table.squads) {
      const track = tracks.findLast((event) => event.type === 'moved' && event.unit === unit.id);
      this.#stand(table, unit, track?.type === 'moved' ? track.path : []);
      // Painted while the unit waits in reserve, so that its coming costs nothing.
      if (unit.minis.length === 0) unit.figures.forEach((_, mini) => this.#face(table, unit, mini, 0));
    }
    for (const sprite of this.#army.children)
      if (sprite instanceof Sprite && stale.includes(sprite.texture)) sprite.texture = Texture.EMPTY;
    for (const face of stale) face.destroy(true);
    this.#stage.redraw();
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
    for (const face of this.#faces.values()) face.destroy(true);
    this.#stage.destroy();
  }

  #face(table: TableView, unit: UnitView, mini: number, facing: number): Texture {
    const [role, colour] = [roleOf(unit, mini), colourOf(table, unit.seat)];
    const { length, notched } = BASES[unit.base];
    const degrees = notched ? Math.round((facing * 180) / Math.PI) : 0;
    const key = `${unit.card} ${role} ${colour} ${degrees}`;
    const side = length + 0.4;
    const pose = { x: side / 2, y: side / 2, facing: (degrees * Math.PI) / 180 };
    return this.#kept(key, () =>
      painted({ width: side, height: side }, 2 * this.#sharpness, (pen) =>
        paintMini(pen, unit, role, colour, pose),
      ),
    );
  }

  #kept(key: string, paint: () => Texture): Texture {
    const face = this.#faces.get(key) ?? paint();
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
      const sprite = old?.sprite ?? this.#army.addChild(new Sprite({ anchor: 0.5 }));
      sprite.texture = this.#face(table, unit, mini, pose.facing);
      sprite.tint = unit.order === 'down' ? SPENT : '#ffffff';
      starts.push(old?.pose ?? { ...pose, ...(before?.length === 0 && path[0]) });
      if (!old) sprite.position.copyFrom(pose);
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
      this.#stage.animate(FALL, fade, () => sprite.destroy());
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

function painted(size: Size, density: number, draw: (pen: Brush['pen']) => void): Texture {
  const canvas = document.createElement('canvas');
  draw(penFor(canvas, size, density));
  return textureOf(canvas, density);
}
