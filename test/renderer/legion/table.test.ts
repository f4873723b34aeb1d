import { afterEach, describe, expect, it, vi } from 'vitest';
import { BUILT_IN_ARMIES } from '../../../src/games/legion/armies/index.ts';
import type { GameEvent } from '../../../src/games/legion/contract/events.ts';
import type { Position, Setup } from '../../../src/games/legion/contract/setup.ts';
import { distance, type Point } from '../../../src/games/legion/geometry/index.ts';
import { lineAt, logLine, namesAt } from '../../../src/games/legion/log.ts';
import { below, createRng, seedFromText } from '../../../src/games/random.ts';
import {
  cameraFor,
  pinning,
  toScreen,
  toTable,
  WHOLE_TABLE,
} from '../../../src/renderer/legion/field/camera.ts';
import { columnsOf } from '../../../src/renderer/legion/hud/odds.tsx';
import { withOneFewer, withOneMore } from '../../../src/renderer/legion/play/arms.ts';
import { intentAt, turned } from '../../../src/renderer/legion/play/intent.ts';
import { planAt, USUAL_MANNER } from '../../../src/renderer/legion/play/moves.ts';
import { reachFor, trace } from '../../../src/renderer/legion/play/reach.ts';
import { Turn, type Step } from '../../../src/renderer/legion/play/turn.ts';
import { hintFor, optionText, percent } from '../../../src/renderer/legion/play/words.ts';
import { follow } from '../../../src/renderer/legion/show/follow.ts';
import { after } from '../../../src/renderer/legion/show/interim.ts';
import { Playback } from '../../../src/renderer/legion/show/playback.ts';
import { lastRolls, playedThisRound } from '../../../src/renderer/legion/show/recent.ts';
import { EngineLink } from '../../e2e/legion-page/engine-link.ts';
import { FIREFIGHT, NORTH, skirmish, troopers } from '../../e2e/legion-page/positions.ts';

const ANA_AND_BO = [{ name: 'Ana' }, { name: 'Bo' }];

/** The link and the turn only ever wait for promises. */
async function settle() {
  for (let round = 0; round < 20; round++) await Promise.resolve();
}

async function sitAt(start: Position | Setup, speed = 0) {
  const [link, playback, turn] = [new EngineLink(start), new Playback(), new Turn()];
  playback.setSpeed(speed);
  follow(link, playback, turn);
  await settle();
  const step = () => turn.get().steps.at(-1)!;
  const drag = async (mini: number, at: Point, hit: number | null = null) => {
    const pointing = { at, held: { unit: 0, mini }, hit: hit === null ? null : { unit: hit, mini: 0 } };
    const intent = intentAt(step(), USUAL_MANNER, pointing)!;
    if (!intent.why) await turn.take(intent.choices, intent.amends);
    return intent;
  };
  return { link, playback, turn, step, drag };
}

async function activated(start: Position, speed = 0) {
  const table = await sitAt(start, speed);
  await table.turn.take([{ kind: 'unit', unit: 0 }]);
  return table;
}

function traced<Result>(work: Generator<void, Result>): Result {
  let next = work.next();
  while (!next.done) next = work.next();
  return next.value;
}

afterEach(() => vi.useRealTimers());

describe('a turn', () => {
  it('keeps both moves of an activation until they are confirmed', async () => {
    const { link, turn, step, drag } = await activated(FIREFIGHT);
    await drag(0, { x: 20, y: 26 });
    await drag(0, { x: 24, y: 26 });
    expect([step().stop, link.committed]).toEqual(['opponent', []]);
    turn.takeBack();
    expect(step().table.squads[0]!.minis[0]).toMatchObject({ x: 20, y: 26 });
    await drag(0, { x: 20, y: 30 });
    turn.confirm();
    turn.confirm();
    expect(link.committed.map((choices) => choices.at(-1))).toEqual([{ kind: 'move', to: { x: 20, y: 30 } }]);
  });

  it('commits at once when a button ends it', async () => {
    const { link, turn } = await activated(FIREFIGHT);
    await turn.take([{ kind: 'done' }]);
    expect(link.committed).toHaveLength(1);
  });

  it('says why the host refuses, and keeps the draft', async () => {
    const { turn, step, drag } = await activated(FIREFIGHT);
    await drag(0, { x: 20, y: 26 });
    await drag(1, { x: 30, y: 26 });
    expect(turn.get().problem).toBe('That is too far from the unit’s leader.');
    await drag(1, { x: 23, y: 26 });
    expect(step().table.squads[0]!.minis.slice(0, 2)).toMatchObject([{ x: 20 }, { x: 23, y: 26 }]);
    expect(turn.get()).toMatchObject({ problem: null, steps: { length: 3 } });
  });

  it('outlasts an update that changes nothing, and a reconnection', async () => {
    const { link, step, drag } = await activated(FIREFIGHT);
    await drag(0, { x: 20, y: 26 });
    const before = step();
    link.announce();
    link.announce(0, true);
    await settle();
    expect(step()).toBe(before);
  });

  it('scatters one enemy miniature, and leaves the others where they stand', async () => {
    const warriors = { id: 'geonosian-warriors', upgrades: ['sonic-cannon-warrior'], at: { x: 16, y: 26 } };
    const fixed = Array(11).fill('blank');
    const { turn, step, drag } = await activated(
      skirmish(warriors, [troopers('stormtroopers', 15, 18)], { fixed }),
    );
    await drag(0, { x: 15, y: 18 }, 2);
    turn.confirm();
    await settle();
    const before = step().table.squads[2]!.minis;
    const pointing = { at: { x: 15, y: 15 }, hit: null, held: { unit: 2, mini: 1 } };
    await turn.take(intentAt(step(), USUAL_MANNER, pointing)!.choices);
    expect(step().table.squads[2]!.minis).toEqual(before.with(1, { ...before[1]!, x: 15, y: 15 }));
  });

  it('turns a notched base at the end of its move', async () => {
    const walker = { id: 'at-rt-rebels', at: { x: 24, y: 28, facing: NORTH } };
    const { turn, step, drag } = await activated(skirmish(walker, [troopers('stormtroopers', 15, 5)]));
    await drag(0, { x: 24, y: 22.5 });
    await turn.take([turned(step(), 1)!], true);
    expect(step().table.squads[0]!.minis[0]!.facing).toBeCloseTo(NORTH + Math.PI / 12);
  });
});

describe('a dragged leader', () => {
  it('stops at the end of the tool when the pointer goes a little past it', async () => {
    const { step } = await activated(FIREFIGHT);
    const { ghost, why } = planAt(step().table, step().move!.prompt, USUAL_MANNER, { x: 23, y: 26 });
    // The speed-2 tool is 125 mm long, and the base of 27 mm goes from one end to the other.
    expect([why, ghost.tool]).toEqual([null, 2]);
    expect(ghost.minis[0]!.x - 16).toBeCloseTo((125 + 27) / 25.4, 1);
  });

  it('is shown where the engine then puts it, and every prompt of a game can be worded', async () => {
    const rng = createRng(seedFromText('drags'));
    const armies = [BUILT_IN_ARMIES.republic, BUILT_IN_ARMIES.separatists] as const;
    const { link, turn, step } = await sitAt({ armies, layout: 'foundry-yard', manual: [0] });
    let checked = 0;
    while (!link.scene.outcome && link.scene.table.round < 3) {
      const { prompt, table } = step();
      const usual = prompt?.options[0]!.preview;
      for (const option of prompt?.options ?? [])
        expect(optionText(table, prompt!, option) + hintFor(step())).not.toMatch(/undefined|NaN/);
      for (let tries = 0; usual?.kind === 'move' && tries < 4; tries++) {
        const at = {
          x: usual.minis[0]!.x + below(rng, 80) / 10 - 4,
          y: usual.minis[0]!.y + below(rng, 80) / 10 - 4,
        };
        const { choice, ghost, move } = planAt(table, prompt!, USUAL_MANNER, at);
        if (!move) continue;
        const tried = await turn.peek([choice]);
        const moved = tried && 'draft' in tried && tried.draft.events[step().events.length];
        expect(moved).toMatchObject({
          type: 'moved',
          minis: ghost.minis.map(({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })),
        });
        checked++;
      }
      if (prompt) await turn.take([prompt.options[0]!.choice]);
      else turn.confirm();
      await settle();
    }
    expect(checked).toBeGreaterThan(20);
    const names = namesAt(link.scene.table, ANA_AND_BO);
    for (const event of link.log) expect(logLine(event, names).text).not.toMatch(/undefined|NaN|null/);
  });
});

describe('a unit in reserve', () => {
  const clickAt = (step: Step, at: Point) => intentAt(step, USUAL_MANNER, { at, hit: null, held: null });

  it('is deployed by a click, also while it could jump instead', async () => {
    const luke = { id: 'luke-skywalker-hero-of-the-rebellion' };
    const { turn, step } = await activated(skirmish(luke, [troopers('stormtroopers', 15, 5)]));
    expect([step().prompt!.about, hintFor(step())]).toEqual(['action', expect.stringMatching(/^Click/)]);
    await turn.take(clickAt(step(), { x: 20, y: 32 })!.choices);
    expect(step().table.squads[0]!.minis).toMatchObject([{ x: 20, y: 32 }]);
  });

  it('is shown its territory as the place for a prepared position, and stays inside it', async () => {
    const { turn, step } = await sitAt(
      skirmish({ id: 'rebel-veterans' }, [{ id: 'at-st' }], { at: 'setup', round: 1 }),
    );
    const { outline } = traced(reachFor(step().table, step().prompt!, USUAL_MANNER)!);
    // The territory is the southern 9 inches, and the base is 27 mm across.
    expect(Math.min(...outline.flat().map(({ y }) => y))).toBeCloseTo(27 + 13.5 / 25.4, 1);
    expect(clickAt(step(), { x: 20, y: 26 })!.why).toBe('The base must be wholly inside the territory.');
    const { ghost, choices } = clickAt(step(), { x: 20, y: 27.6 })!;
    await turn.take(choices);
    expect(step().table.squads[0]!.minis).toEqual(ghost!.minis);
  });
});

describe('the playback', () => {
  it('does not show again what the player has drafted, and asks nothing until it has caught up', async () => {
    vi.useFakeTimers();
    const { link, playback, turn, drag } = await activated(FIREFIGHT, 1);
    await drag(0, { x: 18, y: 24 });
    await drag(0, { x: 15, y: 16 }, 2);
    turn.confirm();
    await settle();
    expect(playback.get().beat).toMatchObject({ type: 'rolled', why: 'attack' });
    expect(playback.get().table!.squads[0]!.minis[0]).toMatchObject({ x: 18, y: 24 });
    expect(lastRolls(playback.get().log)).toMatchObject({ attack: { target: 2 }, steps: { length: 1 } });
    expect(turn.get().steps).toEqual([]);
    playback.skip();
    await settle();
    expect(playback.get()).toMatchObject({ settled: true, log: link.log, table: link.scene.table });
    expect(turn.get().steps).toHaveLength(1);
  });

  it('follows miniatures, tokens and orders from the events alone', async () => {
    const fixed = ['hit', 'hit', 'blank', 'blank', 'blank', 'blank'] as const;
    const { link, turn, drag } = await activated({ ...FIREFIGHT, fixed });
    const before = link.scene.table;
    await drag(0, { x: 17, y: 25 });
    await drag(0, { x: 15, y: 16 }, 2);
    turn.confirm();
    const seen = ({ squads }: typeof before) =>
      squads.map(({ minis, tokens, order }) => ({ minis, tokens, order }));
    expect(link.scene.table.squads[2]!.minis).toHaveLength(2);
    expect(seen(link.log.reduce(after, before))).toEqual(seen(link.scene.table));
  });
});

describe('the log', () => {
  const names = namesAt(new EngineLink(FIREFIGHT).scene.table, ANA_AND_BO);
  const marker = { id: 0, kind: 'bomb', x: 3, y: 4, owner: 0, holder: null, count: 0 } as const;
  const mission = { objective: 'breakthrough', secondary: null, advantages: [null, null] };
  const path = [
    { x: 0, y: 0 },
    { x: 3, y: 0 },
    { x: 3, y: 1.5 },
  ];
  const dice = [
    { color: 'red', face: 'hit' },
    { color: 'red', face: 'crit' },
    { color: 'white', face: 'hit' },
  ] as const;
  const shot = { kind: 'ranged', weapons: ['Rifle', 'Rifle', 'Mortar'], cover: 1 } as const;

  const CASES: Record<GameEvent['type'], [object, string][]> = {
    phase: [
      [{ round: 2, phase: 'command' }, 'Round 2 · Command Phase'],
      [{ round: 0, phase: 'setup' }, 'Set-up'],
    ],
    rolled: [[{ seat: 0, unit: 0, why: 'attack', dice }, 'Rebel Troopers roll: 1 crit, 2 hits']],
    blue: [[{ seat: 1 }, 'Bo is the blue player']],
    priority: [[{ seat: 0 }, 'Ana has priority']],
    passed: [[{ seat: 0 }, 'Ana passes']],
    mission: [[{ mission }, 'Mission: Breakthrough']],
    commandChosen: [
      [{ seat: 1, card: null }, 'Bo puts a command card face down'],
      [{ seat: 0, card: 'push' }, 'Ana puts Push face down'],
    ],
    command: [[{ seat: 0, card: 'ambush', change: 'revealed' }, 'Ana plays Ambush (1 pip)']],
    nominated: [[{ unit: 4 }, 'General Veers commands this round']],
    promoted: [[{ unit: 2 }, 'Stormtroopers are promoted to commander']],
    activated: [[{ unit: 3 }, 'Bo activates Snowtroopers']],
    panicked: [[{ unit: 3 }, 'Snowtroopers panic']],
    defeated: [[{ unit: 1 }, 'Leia Organa is defeated']],
    order: [[{ unit: 0, order: 'none' }, 'Rebel Troopers return their order token']],
    passPool: [[{ seat: 0, tokens: 2 }, 'Ana has 2 pass tokens']],
    drew: [
      [{ seat: 1, rank: 'operative', stale: true }, 'Bo draws an Operative token, which has no unit left'],
    ],
    setAside: [[{ seat: 1, count: 2, ranks: null }, 'Bo sets 2 order tokens aside']],
    action: [[{ unit: 1, name: 'Dodge', free: true }, 'Leia Organa takes a free action: Dodge']],
    effect: [[{ seat: 0, unit: null, name: 'Covering Fire' }, 'Ana uses Covering Fire']],
    moved: [[{ unit: 1, how: 'climb', path, minis: [] }, 'Leia Organa climbs 4.5″']],
    tokens: [[{ unit: 0, token: 'suppression', change: -2 }, 'Rebel Troopers lose 2 suppression tokens']],
    tagged: [[{ unit: 0, tag: 'intel' }, 'Rebel Troopers carry intel']],
    upgrade: [[{ unit: 1, card: 'force-reflexes', change: 'turned' }, 'Leia Organa exhausts Force Reflexes']],
    attack: [
      [
        { ...shot, unit: 2, target: 1, dice: { red: 1, black: 0, white: 3 } },
        'Stormtroopers fire on Leia Organa with Rifle and Mortar: 1 red and 3 white dice, into light cover',
      ],
    ],
    results: [[{ step: 'dodge', crits: 0, hits: 0 }, 'After dodges: no hits']],
    compared: [[{ results: 3, blocks: 2, wounds: 1 }, '3 hits against 2 blocks: 1 wound']],
    mini: [[{ unit: 2, mini: 3, change: 'defeated' }, 'Stormtroopers lose a miniature']],
    marker: [
      [{ marker, change: 'placed' }, 'A bomb is placed for Ana'],
      [{ marker: { ...marker, holder: 1 }, change: 'changed' }, 'Leia Organa carries a bomb'],
    ],
    barricade: [[{ seat: 0, at: marker }, 'Ana places a barricade']],
    scored: [[{ seat: 1, points: 2, card: 'breakthrough' }, 'Bo scores 2 victory points for Breakthrough']],
    over: [
      [{ winners: [1], ending: 'concession' }, 'Bo wins: the other side concedes'],
      [
        { winners: [0, 1], ending: 'draw' },
        'The game is a draw: level on victory points and on units defeated',
      ],
    ],
  };

  const linesOf = (events: GameEvent[]) =>
    events.flatMap((_, index) => lineAt(events, index, names)?.text ?? []);

  it('counts the miniatures that a unit loses in a row', () => {
    const events = [2, 2, 2, 3].map((unit) => ({ type: 'mini', unit, mini: 1, change: 'defeated' }) as const);
    expect(linesOf(events)).toEqual(['Stormtroopers lose 3 miniatures', 'Snowtroopers lose a miniature']);
  });

  it('gives a mission once, when its cards are all turned up', () => {
    const whole = { ...mission, secondary: 'supply-run' };
    expect(
      linesOf([
        { type: 'mission', mission },
        { type: 'mission', mission: whole },
        { type: 'marker', marker: { ...marker, kind: 'objective' }, change: 'placed' },
      ]),
    ).toEqual(['Mission: Breakthrough, Supply Run']);
  });

  it('knows that marksmen are many', () => {
    const { table } = new EngineLink(skirmish(troopers('clone-trooper-marksmen', 16, 26), [{ id: 'at-st' }]))
      .scene;
    expect(logLine({ type: 'panicked', unit: 0 }, namesAt(table, ANA_AND_BO)).text).toBe(
      'Clone Trooper Marksmen panic',
    );
  });

  it('tells apart what has the same name on both sides', () => {
    const mirror = skirmish(troopers('stormtroopers', 16, 26), [troopers('stormtroopers', 16, 10)], {
      blue: 1,
    });
    const both = namesAt(new EngineLink(mirror).scene.table, [{ name: 'Bot' }, { name: 'Bot' }]);
    expect(logLine({ type: 'activated', unit: 0 }, both).text).toBe(
      'Bot (red) activates Stormtroopers (red)',
    );
    expect(logLine({ type: 'panicked', unit: 2 }, both).text).toBe('Stormtroopers (blue) panic');
  });

  it.each(Object.entries(CASES))('words %s', (type, cases) => {
    for (const [fields, text] of cases)
      expect(logLine({ type, ...fields } as GameEvent, names).text).toBe(text);
  });
});

describe('the pieces of the screen', () => {
  it('put away the die for priority when its phase is over', () => {
    const roll: GameEvent = {
      type: 'rolled',
      seat: 0,
      unit: null,
      why: 'priority',
      dice: [{ color: 'red', face: 'block' }],
    };
    expect(lastRolls([roll])?.steps).toEqual([roll]);
    expect(lastRolls([roll, { type: 'phase', round: 1, phase: 'activation' }])).toBeNull();
  });

  it('show Standing Orders for its round, although it is back in the hand', () => {
    const card = { type: 'command', seat: 1, card: 'standing-orders' } as const;
    const log: GameEvent[] = [
      { ...card, change: 'revealed' },
      { ...card, change: 'returned' },
    ];
    expect([0, 1].map((seat) => playedThisRound(log, seat))).toEqual([undefined, 'standing-orders']);
    expect(playedThisRound([...log, { type: 'phase', round: 2, phase: 'command' }], 1)).toBeUndefined();
  });

  it('trace an area to a twentieth of an inch', () => {
    const centre = { x: 5, y: 5 };
    const work = trace({ left: 0, top: 0, right: 10, bottom: 10 }, (point) => distance(point, centre) <= 4);
    const { outline } = traced(work);
    for (const end of outline.flat()) expect(distance(end, centre)).toBeCloseTo(4, 1);
    expect(outline.reduce((sum, [a, b]) => sum + distance(a, b), 0)).toBeCloseTo(8 * Math.PI, 0);
  });

  it('zoom about the pointer, and never lose the table', () => {
    const [table, size, pixel] = [
      { width: 72, depth: 36 },
      { width: 900, height: 460 },
      { x: 600, y: 200 },
    ];
    const point = toTable(cameraFor(table, size, WHOLE_TABLE), pixel);
    const zoomed = cameraFor(table, size, pinning(table, size, 3, point, pixel));
    expect(distance(toScreen(zoomed, point), pixel)).toBeCloseTo(0);
    const astray = cameraFor(table, size, { zoom: 3, centre: { x: -500, y: -500 } });
    expect(astray.x).toBeLessThan(size.width / 2);
  });

  it('sum a long tail of wounds, and never round a chance to none or all', () => {
    expect(columnsOf([0.5, 0.5, 0, 0]).map(({ label }) => label)).toEqual(['0', '1']);
    expect(columnsOf(Array(10).fill(0.1)).at(-1)).toEqual({ label: '7+', chance: expect.closeTo(0.3) });
    expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
  });

  it('swap a weapon of the commonest kind for another', () => {
    const dice = { red: 0, black: 1, white: 0 };
    const arms = [
      { mini: 0, weapon: 'Cannon' },
      { mini: 1, weapon: 'Rifle' },
      { mini: 2, weapon: 'Rifle' },
    ];
    const usable = [{ weapon: 'Grenade', dice, minis: [0, 1, 2] }];
    const pool = { kind: 'attack', target: 0, cover: 0, wounds: [], mean: 0, dice, arms, usable } as const;
    expect(withOneMore(pool, 'Grenade').at(-1)).toEqual([arms[0], arms[2], { mini: 1, weapon: 'Grenade' }]);
    expect(withOneMore(pool, 'Cannon')).toEqual([]);
    expect(withOneFewer(arms, 'Rifle')).toEqual(arms.slice(0, 2));
  });
});
