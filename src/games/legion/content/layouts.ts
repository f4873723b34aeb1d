import type { Terrain } from '../geometry/field.ts';
import { box, disc, type Pose, type Shape } from '../geometry/shapes.ts';
import { BARRICADE } from '../geometry/sizes.ts';
import { TABLES } from './battle-cards.ts';
import type { Layout, Mode } from './types.ts';

const round = (x: number, y: number, radius: number): Shape => disc({ x, y }, radius);
const oblong = (x: number, y: number, length: number, width: number, degrees: number = 0): Shape =>
  box({ x, y, facing: (degrees * Math.PI) / 180 }, length, width);

type Kind = (name: string, shape: Shape, height: number) => Terrain;
const kindOf =
  (rules: Omit<Terrain, 'name' | 'shape' | 'height'>): Kind =>
  (name, shape, height) => ({ name, shape, height, ...rules });

/** Has a flat roof to climb onto. */
const building = kindOf({ kind: 'obstacle', movement: 'open', cover: 2, blocksSight: true });
const spire = kindOf({ kind: 'obstacle', movement: 'impassable', cover: 2, blocksSight: true });
const clutter = kindOf({ kind: 'scatter', movement: 'open', cover: 1, blocksSight: true });
const thicket = kindOf({ kind: 'area', movement: 'difficult', cover: 1, blocksSight: true });
const ruin = kindOf({ kind: 'area', movement: 'difficult', cover: 2, blocksSight: true });
const hollow = kindOf({ kind: 'area', movement: 'open', cover: 1, blocksSight: true });
const mire = kindOf({ kind: 'area', movement: 'difficult', cover: 0, blocksSight: false });
const pit = kindOf({ kind: 'area', movement: 'impassable', cover: 0, blocksSight: false });

export function barricadeAt(pose: Pose): Terrain {
  const { length, width, height } = BARRICADE;
  return {
    name: 'Barricade',
    shape: box(pose, length, width),
    height,
    kind: 'barricade',
    movement: 'open',
    cover: 2,
    blocksSight: true,
  };
}

const barricade = (x: number, y: number, degrees: number = 0): Terrain =>
  barricadeAt({ x, y, facing: (degrees * Math.PI) / 180 });

/** Each piece has a twin across the centre of the table, so that neither edge is the better one. */
function layout(id: string, name: string, mode: Mode, half: readonly Terrain[]): Layout {
  const { width, depth } = TABLES[mode];
  const twins = half.map((piece) => ({
    ...piece,
    shape: { ...piece.shape, x: width - piece.shape.x, y: depth - piece.shape.y },
  }));
  return { id, name, mode, terrain: [...half, ...twins] };
}

export const LAYOUTS: readonly Layout[] = [
  layout('moisture-farm', 'Moisture Farm', 'recon', [
    building('Dome', round(12, 13, 2.4), 3),
    building('Workshop', oblong(24.5, 12.5, 5, 3, 20), 2.5),
    spire('Vaporator', round(9.5, 19.5, 0.7), 5),
    clutter('Crates', oblong(15, 8.5, 2.5, 1.5, -15), 1),
    clutter('Crates', oblong(32.5, 15, 2, 1.5, 30), 1),
    hollow('Dune', round(30.5, 6.5, 2.8), 0.75),
    barricade(18.5, 14),
    barricade(6, 15, -10),
    barricade(7, 8.5, 15),
  ]),
  layout('forest-relay', 'Forest Relay', 'recon', [
    thicket('Woods', round(11.5, 12.5, 3.4), 7),
    thicket('Woods', round(31, 6.5, 2.6), 7),
    building('Bunker', oblong(24, 13, 4.5, 3.5), 3),
    spire('Great tree', round(3, 8.5, 1.2), 12),
    clutter('Fallen trunk', oblong(18, 10, 4.5, 1.2, 10), 1),
    clutter('Fallen trunk', oblong(4.5, 15, 4, 1.2, -20), 1),
    barricade(17.5, 15, -10),
    barricade(29.5, 15),
  ]),
  layout('foundry-yard', 'Foundry Yard', 'recon', [
    building('Furnace', oblong(12, 12, 4, 4, 45), 5),
    building('Container', oblong(24.5, 10.5, 5, 2), 2),
    building('Loading dock', oblong(31, 5.5, 4, 3), 1.25),
    pit('Slag pit', round(24, 16, 1.6), 0),
    ruin('Scrap heap', round(5, 7, 2.2), 1.5),
    clutter('Barrels', round(18, 10, 0.9), 1.2),
    barricade(18, 14.5),
    barricade(5, 15),
    barricade(31, 15),
  ]),
  layout('desert-town', 'Desert Town', 'standard', [
    building('Cantina', oblong(36, 11.5, 6, 4), 4),
    building('House', oblong(18, 11, 5, 4, 15), 3),
    building('House', oblong(60, 14.5, 4, 4, -20), 3),
    building('Dome', round(26.5, 18, 2.4), 3.5),
    building('Dome', round(55, 6, 2), 3),
    spire('Water tower', round(6, 11, 1.5), 9),
    hollow('Dune', round(27, 6, 3), 0.75),
    hollow('Dune', round(66, 6, 3), 0.75),
    clutter('Market stall', oblong(43.5, 13, 3, 1.5, 30), 1.2),
    clutter('Crates', oblong(11, 6, 2, 1.5), 1),
    barricade(17.5, 15.3),
    barricade(52, 15, 10),
    barricade(33.5, 15.7, -20),
    barricade(46, 9),
  ]),
  layout('jungle-temple', 'Jungle Temple', 'standard', [
    building('Temple wing', oblong(42, 13.5, 6, 4, 30), 5),
    building('Terrace', oblong(29.5, 7, 6, 3.5), 1.25),
    ruin('Ruins', oblong(23, 15.5, 5, 4, -15), 3),
    thicket('Jungle', round(11, 13, 4), 8),
    thicket('Jungle', round(58, 9.5, 3.6), 8),
    mire('Bog', round(18, 6.5, 2.8), 0),
    spire('Monolith', oblong(33.5, 14.5, 1.5, 1.5, 45), 7),
    spire('Monolith', oblong(67, 7, 1.5, 1.5, 10), 7),
    clutter('Fallen column', oblong(52, 15, 4, 1.2, -10), 1),
    clutter('Fallen column', oblong(42.5, 7, 4, 1.2, 15), 1),
    barricade(17.5, 15),
    barricade(65, 15),
  ]),
  layout('frozen-front', 'Frozen Front', 'standard', [
    spire('Ice ridge', oblong(42, 14, 7, 2, 25), 6),
    spire('Ice ridge', oblong(8, 14.5, 4, 2, -30), 6),
    building('Generator', round(18, 11, 2.5), 4),
    building('Bunker', oblong(60, 11, 5, 3.5), 2.5),
    ruin('Wreck', oblong(25, 16.5, 4.5, 3, 60), 2.5),
    pit('Crevasse', oblong(55, 6, 4.5, 1.5, 75), 0),
    hollow('Trench', oblong(32, 9, 9, 2.5), 0.5),
    hollow('Crater', round(50, 12, 2.5), 0.5),
    mire('Snowdrift', round(10, 6, 2.8), 0),
    clutter('Supplies', oblong(66, 8, 2, 1.5, 15), 1),
    barricade(35.5, 15),
    barricade(18, 15.3),
    barricade(55.5, 15.3),
  ]),
];
