import { expect, test } from 'vitest';
import type { Position } from '../../../src/games/legion/contract/setup.ts';
import { BASES } from '../../../src/games/legion/geometry/index.ts';
import { cameraFor, toScreen, WHOLE_TABLE } from '../../../src/renderer/legion/field/camera.ts';
import { plateKey } from '../../../src/renderer/legion/field/plate-face.ts';
import { isEmpty, placeBearings, platesOf } from '../../../src/renderer/legion/field/plates.ts';
import { EngineLink } from '../../e2e/legion-page/engine-link.ts';
import { FIREFIGHT, skirmish, troopers } from '../../e2e/legion-page/positions.ts';

const tableOf = (position: Position) => new EngineLink(position).scene.table;

function lensFor(pixels: number, gaze = WHOLE_TABLE) {
  const size = { width: pixels, height: pixels };
  return { camera: cameraFor({ width: 36, depth: 36 }, size, gaze), size, rem: 16, density: 1 };
}

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('where there is room, a plate is in view and hides no base’s middle and no other plate', () => {
  const rows = [1, 3, 33, 35].map((y) => troopers('stormtroopers', 3.2, y));
  const table = tableOf(skirmish(troopers('rebel-troopers', 32, 35), rows));
  const lens = lensFor(640);
  const plates = platesOf(table, lens);
  const emblems = table.squads.flatMap(({ minis, base }) =>
    minis.map((mini) => {
      const [{ x, y }, side] = [toScreen(lens.camera, mini), (BASES[base].length * lens.camera.scale) / 2];
      return { x: x - side / 2, y: y - side / 2, width: side, height: side };
    }),
  );
  // Leia is in reserve.
  expect(plates.map(({ unit }) => unit)).toEqual([0, 2, 3, 4, 5]);
  for (const plate of plates) {
    expect([...emblems, ...plates].filter((other) => overlap(plate, other))).toEqual([plate]);
    expect(Math.min(plate.x, plate.y)).toBeGreaterThanOrEqual(0);
    expect(Math.max(plate.x + plate.width, plate.y + plate.height)).toBeLessThanOrEqual(640);
  }
});

test('the bearings of two units whose plates face each other hide neither a plate nor each other', () => {
  const lens = lensFor(640);
  const [, one, other] = platesOf(tableOf(FIREFIGHT), lens);
  const plates = [
    { ...one!, x: 300, y: 300, leader: { x: 330, y: 285 } },
    { ...other!, x: 300, y: 336, leader: { x: 330, y: 370 } },
  ];
  const bearings = placeBearings(plates, plates, lens);
  expect(bearings).toHaveLength(2);
  for (const bearing of bearings)
    expect([...plates, ...bearings].filter((each) => overlap(bearing, each))).toEqual([bearing]);
});

test('a small table shows tokens without names', () => {
  const table = tableOf(
    skirmish(troopers('rebel-troopers', 16, 26, { aim: 2 }), [troopers('stormtroopers', 15, 16)]),
  );
  const [mine, theirs] = platesOf(table, lensFor(300)).map(({ label }) => label);
  expect(mine).toMatchObject({ isNamed: false, badges: [{ name: '2 aim' }] });
  expect([isEmpty(mine!), isEmpty(theirs!)]).toEqual([false, true]);
});

test('the plates of one table follow the camera, and go when their leader is out of view', () => {
  const table = tableOf(FIREFIGHT);
  const namesThrough = (lens) => platesOf(table, lens).map(({ label }) => label.name);
  expect(namesThrough(lensFor(640))).toHaveLength(4);
  expect(namesThrough(lensFor(640, { zoom: 5, centre: { x: 16, y: 26 } }))).toEqual(['Rebel Troopers']);
});

test('plates that look different never share a picture', () => {
  const lens = lensFor(640);
  const [label, ...others] = [{}, { aim: 1 }, { aim: 2 }, { dodge: 1 }, { aim: 1, dodge: 1 }].map(
    (tokens) => {
      const position = skirmish(troopers('rebel-troopers', 16, 26, tokens), [
        troopers('stormtroopers', 15, 16),
      ]);
      return platesOf(tableOf(position), lens)[0]!.label;
    },
  );
  const changes = [
    {},
    { name: 'Fleet Troopers' },
    { isNamed: false },
    { side: label.side === 'red' ? 'blue' : 'red' },
  ] as const;
  const keys = [
    ...[...others, ...changes.map((change) => ({ ...label, ...change }))].map((each) =>
      plateKey(each, false, lens),
    ),
    plateKey(label, true, lens),
    plateKey(label, false, { ...lens, rem: 24 }),
    plateKey(label, false, { ...lens, density: 2 }),
  ];
  expect(new Set(keys).size).toBe(keys.length);
});
