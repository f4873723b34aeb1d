import { upgradeCard } from '../../../games/legion/content/index.ts';
import type { UnitView } from '../../../games/legion/contract/table.ts';
import { BASES, footprint, HALF_ARC, type Pose } from '../../../games/legion/geometry/index.ts';
import { drawIcon, fill, isolated, outline, outward, type Pen } from '../../table/paint.ts';
import * as icon from '../icons.ts';
import { emblemOf, PAINTS, type Colour } from '../looks.ts';
import { shapePath } from './pen.ts';

export type Role = 'leader' | 'heavy' | 'follower';

export function roleOf({ figures, upgrades }: UnitView, mini: number): Role {
  const upgrade = upgrades[figures[mini]?.from ?? -1];
  if (mini === 0) return 'leader';
  return upgrade && upgradeCard(upgrade.card).slot === 'heavyWeapon' ? 'heavy' : 'follower';
}

/** One base, at its true size. A leader has a white rim, and a notched base shows its arcs and its front. */
export function paintMini(pen: Pen, unit: UnitView, role: Role, colour: Colour, pose: Pose): void {
  const { width, length, notched } = BASES[unit.base];
  const { face, emblem, rim } = PAINTS[colour];
  const shape = footprint(unit.base, pose);
  const { x, y } = pose;
  const edge = role === 'leader' ? 0.13 : 0.07;
  fill(pen, shapePath({ ...shape, x: x + 0.07, y: y + 0.09 }, 0.03), 'rgb(0 0 0 / 0.5)');
  fill(pen, shapePath(shape), outward(pen, x - width / 4, y - width / 4, length * 0.8, ...face));
  outline(pen, shapePath(shape, -edge / 2), role === 'leader' ? '#fff' : rim, edge);
  if (role === 'leader') outline(pen, shapePath(shape, -edge), rim, 0.045);
  if (notched) {
    isolated(pen, () => {
      pen.translate(x, y);
      pen.rotate(pose.facing);
      const marks = new Path2D();
      for (const angle of [HALF_ARC, -HALF_ARC, Math.PI - HALF_ARC, Math.PI + HALF_ARC]) {
        marks.moveTo(Math.cos(angle) * width * 0.36, Math.sin(angle) * width * 0.36);
        marks.lineTo(Math.cos(angle) * width * 0.48, Math.sin(angle) * width * 0.48);
      }
      outline(pen, marks, emblem, 0.06);
      fill(pen, new Path2D(`M${length / 2 - 0.05} 0l-.4 -.3v.6z`), emblem);
    });
  }
  const picture = role === 'heavy' ? icon.heavyWeapon : emblemOf(unit.card);
  drawIcon(pen, picture, x, y, width * (notched ? 0.54 : role === 'leader' ? 0.62 : 0.68), emblem);
}
