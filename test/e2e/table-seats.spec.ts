import type { PositionSide } from '../../src/games/unlimited/contract/position.ts';
import { expectAccessible } from './accessible.ts';
import { expect, test, type TestTable } from './table-fixture.ts';
import { resources, units, type Board } from './table-page/boards.ts';

const GROUND = [
  'battlefield-marine',
  'wampa',
  'snowspeeder',
  'atst',
  'rebel-pathfinder',
  'death-star-stormtrooper',
  'consular-security-force',
  'first-legion-snowtrooper',
  'scout-bike-pursuer',
  'rugged-survivors',
  'swoop-racer',
];
const SPACE = [
  'tieln-fighter',
  'alliance-xwing',
  'cartel-spacer',
  'imperial-interceptor',
  'wing-leader',
  'green-squadron-awing',
  'corellian-freighter',
  'restored-arc170',
];
const SECOND_LEADERS = [
  'han-solo#audacious-smuggler',
  'grand-moff-tarkin#oversector-governor',
  'chewbacca#walking-carpet',
  'director-krennic#aspiring-to-authority',
];

function army(cards: string[], count: number, from: number): PositionSide['ground'] {
  return Array.from({ length: count }, (_, index) => ({
    card: cards[(from + index) % cards.length]!,
    exhausted: index % 4 === 2,
    upgrades: [[], ['shield'], [], ['experience', 'experience', 'academy-training'], []][index % 5]!.map(
      (card) => ({ card }),
    ),
  }));
}

/** `sizes` holds each seat's numbers of space and ground units. */
function boardOf(sizes: [number, number][], twinSuns: boolean): Board {
  const [me, foe, ...others] = sizes.map(([space, ground], seat) => ({
    base: {
      card: ['administrators-tower', 'command-center', 'echo-base', 'kestro-city'][seat]!,
      damage: seat * Math.min(ground, 8),
    },
    ...(seat === 3 && { leader: { card: 'boba-fett#collecting-the-bounty', exhausted: true } }),
    ...(twinSuns && { secondLeader: { card: SECOND_LEADERS[seat]! } }),
    resources: resources(3 + ground),
    hand: ['spark-of-rebellion', 'wampa', 'vanquish', 'alliance-xwing', 'repair'].slice(0, 5 - seat),
    discard: GROUND.slice(0, ground),
    space: army(SPACE, space, seat * 2),
    ground: army(GROUND, ground, seat * 3),
  }));
  return { me, foe, others, ...(twinSuns && { counters: {} }) };
}

const at = (table: TestTable, seat: number, kind: string) =>
  table.root.locator(`[data-spot][data-seat="${seat}"][data-kind="${kind}"]`);
const plate = (table: TestTable, seat: number) => table.page.getByTestId('seat').nth(seat);

test('every card of three or four seats lies apart in the window, on early and crowded boards', async ({
  setTable,
}) => {
  const boards: [string, [number, number][], boolean][] = [
    [
      '3-early',
      [
        [1, 1],
        [0, 2],
        [1, 0],
      ],
      false,
    ],
    [
      '3-crowded',
      [
        [4, 8],
        [3, 15],
        [2, 14],
      ],
      true,
    ],
    [
      '4-early',
      [
        [1, 2],
        [0, 2],
        [1, 1],
        [2, 0],
      ],
      false,
    ],
    [
      '4-middle',
      [
        [2, 4],
        [3, 4],
        [1, 5],
        [2, 3],
      ],
      true,
    ],
    [
      '4-crowded',
      [
        [5, 8],
        [4, 10],
        [7, 6],
        [8, 15],
      ],
      true,
    ],
  ];
  for (const [name, sizes, twinSuns] of boards) {
    const table = await setTable(boardOf(sizes, twinSuns));
    await table.picture(`seats-${name}`);
    for (const [seat, [space, ground]] of sizes.entries()) {
      await expect(at(table, seat, 'unit')).toHaveCount(space + ground);
      await expect(at(table, seat, 'leader')).toHaveCount(twinSuns ? 2 : 1);
    }
    const misplaced = await table.root
      .locator('[data-spot], .table-seat, .table-counters, .table-bar, .table-side')
      .evaluateAll((parts) => {
        const boxes = parts.map((part) => part.getBoundingClientRect());
        const meet = (a: DOMRect, b: DOMRect) =>
          a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        const isOutside = (a: DOMRect) =>
          a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight;
        return parts
          .filter((_, index) => isOutside(boxes[index]!) || boxes.some((other) => meet(boxes[index]!, other)))
          .map((part) => part.ariaLabel ?? part.className);
      });
    expect(misplaced, name).toEqual([]);
  }
});

test('a drag reaches the base and a unit of each opponent', async ({ setTable }) => {
  const rival = { ground: units('consular-security-force') };
  const table = await setTable({
    me: { ground: units(...Array<string>(6).fill('battlefield-marine')) },
    foe: rival,
    others: [rival, rival],
  });
  for (const seat of [1, 2, 3])
    for (const [kind, left] of [
      ['base', '27 of 30 HP'],
      ['unit', '4 of 7 HP'],
    ] as const) {
      const target = at(table, seat, kind);
      await table.lift(table.root.locator('[data-offers~="attack"]').first());
      await expect(table.root.locator('[data-offers="card"]')).toHaveCount(6);
      await table.hover(target);
      if (seat === 2) await table.picture(`seats-drag-${kind}`);
      await table.drop(target);
      await expect(target).toHaveAttribute('aria-label', new RegExp(left));
      await table.foe('Pass', 'Pass');
      if (seat === 1)
        await expect(table.page.getByTestId('seat')).toHaveText([
          /PlayerNext/,
          /HanPassed/,
          /LandoPassed/,
          /PadméTo act/,
        ]);
      await table.foe('Pass');
    }
  await expect(table.bar).toContainText('If you pass now, the action phase ends.');
});

test('an opponent is chosen by a click on their place', async ({ setTable }) => {
  const table = await setTable({
    me: { hand: ['spark-of-rebellion'] },
    foe: { hand: ['wampa'] },
    others: [{ hand: ['repair'] }, { hand: ['vanquish'] }],
  });
  await table.drag(table.card('Spark of Rebellion'));
  await table.asks('player', 'opponent');
  await expect(table.bar.locator('[data-choice="seat"]')).toHaveText(['Han', 'Lando', 'Padmé']);
  await expect(table.page.getByTestId('seat-target')).toHaveCount(3);
  await table.click(at(table, 2, 'base'));
  await expect(table.log).toContainText(/looks at.*Repair/);
});

test('Twin Suns offers each counter that is left, and Pass only when there is none', async ({ setTable }) => {
  const board = boardOf(
    [
      [0, 1],
      [0, 1],
      [0, 1],
      [0, 1],
    ],
    true,
  );
  const counters = (table: TestTable) => table.page.getByRole('list', { name: 'Counters' }).locator('span');
  let table = await setTable(board);
  await expect(table.bar.getByRole('button')).toHaveText([
    /initiative Act first/,
    /blast counter 1 damage/,
    /plan counter Draw 1/,
  ]);
  await table.press(table.button(/blast counter/));
  for (const [seat, left] of [30, 28, 27, 26].entries())
    await expect(at(table, seat, 'base')).toHaveAttribute('aria-label', new RegExp(`${left} of 30`));
  await table.foe('initiative');
  await expect(counters(table)).toHaveText(['Han', 'Player', 'Available']);
  await expect(plate(table, 0).getByRole('img', { name: 'Has taken the blast counter' })).toBeVisible();
  await counters(table).last().hover();
  await expect(table.page.getByRole('tooltip')).toContainText('draws a card');
  await expectAccessible(table.page, 'table-seats-counters');

  table = await setTable({ ...board, others: undefined });
  await expect(at(table, 1, 'leader')).toHaveCount(2);
  await expect(counters(table)).toHaveText(['Available', 'Available', 'Available']);
  await table.picture('seats-2-twin-suns');
});
