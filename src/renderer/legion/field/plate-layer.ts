import { Container, Sprite } from 'pixi.js';
import type { UnitId } from '../../../games/legion/contract/choice.ts';
import type { TableView } from '../../../games/legion/contract/table.ts';
import { ahead, bearing, clamp, distance } from '../../../games/legion/geometry/index.ts';
import { centreOf } from '../../table/geometry.ts';
import { painted } from '../../table/paint.ts';
import { Paintings } from '../../table/paintings.ts';
import { textureOf } from '../../table/stage.ts';
import { snapped, type Lens } from './camera.ts';
import { paintPlate, plateKey } from './plate-face.ts';
import { isEmpty, platesOf, type Label, type Plate } from './plates.ts';

/** Drawn over all else. */
export interface Signage {
  readonly plates: readonly Plate[];
  readonly lit: ReadonlyMap<UnitId, string>;
  readonly pointedAt: UnitId | null;
}

interface Sign {
  readonly face: Sprite;
  readonly stem: Sprite;
  key: string | null;
}

/** 16 MB of plates. */
const MOST_PIXELS = 4_000_000;
/** A stem is a line one pixel wide between two clear ones, which smooth its edges where WebGL would not. */
const STEM = { width: 1, height: 3 };

/** The plates, and the stems that join them to their leaders. */
export class PlateLayer {
  readonly root = new Container({ sortableChildren: true });
  readonly #faces = new Paintings<HTMLCanvasElement>(MOST_PIXELS);
  readonly #signs = new Map<UnitId, Sign>();
  readonly #line = textureOf(
    painted(STEM, 1, (pen) => {
      pen.fillStyle = 'rgb(228 241 251 / 0.6)';
      pen.fillRect(0, 1, 1, 1);
    }),
    1,
  );

  show(lens: Lens, { plates, lit, pointedAt }: Signage): void {
    const shown = new Set<Sign>();
    for (const plate of plates) {
      const isPointedAt = plate.unit === pointedAt;
      const label = isPointedAt ? { ...plate.label, isNamed: true } : plate.label;
      if (isEmpty(label)) continue;
      const sign = this.#signOf(plate.unit);
      shown.add(sign);
      const key = plateKey(label, lit.has(plate.unit), lens);
      if (key !== sign.key) {
        if (sign.key !== null) sign.face.texture.destroy(true);
        sign.key = key;
        sign.face.texture = textureOf(this.#faceOf(label, lit.has(plate.unit), lens), lens.density);
      }
      sign.face.zIndex = isPointedAt ? 2 : 1;
      place(sign, plate, lens.density);
    }
    for (const sign of this.#signs.values()) sign.face.visible = sign.stem.visible = shown.has(sign);
  }

  /** Says whether there is room for more. */
  prepare(table: TableView, lens: Lens): boolean {
    for (const { label } of platesOf(table, lens)) if (!isEmpty(label)) this.#faceOf(label, false, lens);
    return !this.#faces.isFull;
  }

  destroy(): void {
    for (const { face } of this.#signs.values()) face.texture.destroy(true);
    this.#line.destroy(true);
    this.root.destroy({ children: true });
  }

  #faceOf(label: Label, isLit: boolean, lens: Lens): HTMLCanvasElement {
    return this.#faces.get(plateKey(label, isLit, lens), () => paintPlate(label, isLit, lens));
  }

  #signOf(unit: UnitId): Sign {
    let sign = this.#signs.get(unit);
    if (!sign) {
      sign = {
        face: new Sprite(),
        stem: new Sprite({ texture: this.#line, anchor: { x: 0, y: 0.5 } }),
        key: null,
      };
      this.root.addChild(sign.stem, sign.face);
      this.#signs.set(unit, sign);
    }
    return sign;
  }
}

function place({ face, stem }: Sign, plate: Plate, density: number): void {
  const { height, leader, radius } = plate;
  const middle = centreOf(plate);
  face.position.set(
    snapped(middle.x - face.texture.width / 2, density),
    snapped(middle.y - face.texture.height / 2, density),
  );
  const give = Math.max(0, (face.texture.width - height) / 2);
  const end = { x: clamp(leader.x, middle.x - give, middle.x + give), y: middle.y };
  stem.rotation = bearing(leader, end);
  stem.position.copyFrom(ahead(leader, stem.rotation, radius));
  stem.scale.x = Math.max(0, distance(leader, end) - radius);
}
