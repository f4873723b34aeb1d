import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { IllegalChoice } from '../../../../src/games/game.ts';
import type { Choice } from '../../../../src/games/legion/contract/choice.ts';
import type { AttackPreview } from '../../../../src/games/legion/contract/table.ts';
import { legion } from '../../../../src/games/legion/game.ts';
import { forecast } from '../../../../src/games/legion/rules/forecast.ts';
import { woundsLeft } from '../../../../src/games/legion/rules/units.ts';
import { createRng, nextSeed, seedFromText } from '../../../../src/games/random.ts';
import {
  at,
  B1,
  CHEWIE,
  CLONES,
  CODY,
  command,
  crates,
  type Entry,
  HAN,
  KRENNIC,
  LEIA,
  LUKE,
  OBI_WAN,
  REBELS,
  shoot,
  SMALL,
  SNOW,
  STORM,
  Table,
  table,
  VADER,
  VEERS,
  wall,
  WOOKIEES,
} from './table.ts';

const rng = () => createRng(seedFromText('contract'));
const MOVE: Choice = { kind: 'action', action: 'move' };
const ATTACK: Choice = { kind: 'action', action: 'attack' };

describe('secrets', () => {
  const chosen = () =>
    table({
      at: 'command',
      me: [at(LEIA, 5, 30)],
      foe: [at(VEERS, 5, 5)],
      mine: { hand: ['coordinated-bombardment', 'push'] },
      theirs: { hand: ['ambush', 'assault'] },
    }).card('coordinated-bombardment');

  test('a hand and a face-down card are in no other view, scene or event', () => {
    const { state, log } = chosen();
    const shown = (viewer: 0 | 1 | 'spectator' | 'referee') =>
      JSON.stringify([
        legion.view(state, viewer),
        legion.scene(state, viewer),
        legion.viewEvents(log, viewer),
      ]);
    for (const viewer of [1, 'spectator'] as const)
      expect(shown(viewer)).not.toMatch(/bombardment|"push"|"rng"|"fixed"/);
    for (const viewer of [0, 'referee'] as const) expect(shown(viewer)).toMatch(/bombardment/);
    expect(legion.scene(state, 1).table.sides[0]).toMatchObject({
      hand: null,
      handSize: 2,
      chosen: { card: null },
    });
    expect(legion.scene(state, 0)).toMatchObject({ prompt: null, waitingFor: 1 });
  });

  test('an opponent sees only the sizes of the order pool and of the tokens set aside', () => {
    const me = [
      at(KRENNIC, 5, 30),
      at(STORM, 5, 18),
      at(SNOW, 10, 18),
      at('at-st', 20, 18),
      at('scout-troopers', 30, 18),
    ];
    const { state, log } = table({
      at: 'command',
      me,
      mine: { hand: ['voracious-ambition'] },
      fixed: [],
    }).card('voracious-ambition');
    expect(legion.scene(state, 1).table.sides[0]).toMatchObject({
      pool: null,
      poolSize: 1,
      aside: null,
      asideSize: 3,
    });
    expect(legion.viewEvents(log, 1)).toContainEqual({ type: 'setAside', seat: 0, count: 3, ranks: null });
  });

  test('a sample deals the opponent a hand, from the prior if there is one', () => {
    const seen = legion.view(chosen().state, 1);
    const random = rng();
    const cards = new Set(
      Array.from({ length: 20 }, () => legion.sample(seen, null, random).sides[0]!.chosen),
    );
    expect(cards.size).toBeGreaterThan(1);
    expect(
      legion.sample(seen, { commandCards: ['ambush', 'sabotaged-communications'] }, random).sides[0]!.hand,
    ).toEqual(['ambush', 'sabotaged-communications']);
  });
});

describe('drafts and prompts', () => {
  const start = () => table({ me: [at(STORM, 5, 18)], foe: [at(REBELS, 26, 18), at(LEIA, 34, 4)] }).pick(0);
  const advance: Choice[] = [MOVE, { kind: 'move', to: { x: 10, y: 18 } }];

  test('a move stays a draft, and so can be taken back, until dice are rolled', () => {
    const { state } = start();
    const moved = legion.draft(state, advance);
    expect([
      moved.stop,
      moved.prompt?.about,
      moved.table.squads[0]!.minis[0]!.x,
      state.units[0]!.minis[0]!.x,
    ]).toEqual([null, 'action', expect.closeTo(10), 5]);
    const attack = [...advance, ATTACK, { kind: 'attack', target: 1 } as const];
    const aimed = legion.draft(state, attack);
    expect([aimed.stop, aimed.prompt, aimed.events.at(-1)!.type, aimed.attack?.dice]).toEqual([
      'chance',
      null,
      'attack',
      { red: 0, black: 0, white: 4 },
    ]);
    expect(() => legion.draft(state, [...attack, { kind: 'done' }])).toThrow(/must be confirmed/);
    expect(legion.draft(state, [...advance, { kind: 'done' }]).stop).toBe('opponent');
  });

  test('a draft reveals no command card', () => {
    const game = table({
      at: 'command',
      me: [at(LEIA, 5, 30)],
      foe: [at(VEERS, 5, 5)],
      mine: { hand: ['push'] },
      theirs: { hand: ['ambush'] },
    }).card('push');
    const drafted = legion.draft(game.state, [{ kind: 'card', card: 'ambush' }]);
    expect([drafted.stop, JSON.stringify(drafted).includes('"push"')]).toEqual(['chance', false]);
  });

  test('a prompt says what is refused and why, and previews each move', () => {
    const game = start();
    expect(legion.scene(game.state, 0).prompt!.refused).toEqual([
      { choice: ATTACK, label: 'Attack', why: 'No enemy is in range and sight.' },
    ]);
    const { options, gaits } = legion.scene(game.act('move').state, 0).prompt!;
    expect(gaits.map(({ how, gait }) => [how, gait.speed])).toEqual([
      [null, 2],
      ['climb', 1],
    ]);
    expect(options[0]!.preview).toMatchObject({ minis: game.usual().unit(0).minis });
  });

  test('candidate moves reach an objective, cover and melee', () => {
    const game = table({
      objective: 'close-the-pocket',
      me: [at(LUKE, 18, 24)],
      foe: [at(VADER, 24, 24)],
      terrain: [crates(15, 26, 1, 3)],
    })
      .pick(0)
      .act('move');
    const ends = game.question.choices.map((choice) => new Table(legion.clone(game.state)).choose(choice));
    expect(ends.some(({ state }) => legion.scene(state, 0).table.markers[1]!.securedBy === 0)).toBe(true);
    expect(ends.some((end) => end.seen(0).inMeleeWith.length > 0)).toBe(true);
    expect(
      ends.some(({ state }) => state.units[0]!.minis[0]!.x < 14.5 && state.units[0]!.minis[0]!.y > 25),
    ).toBe(true);
  });

  test('routine questions are automatic, unless the seat wants to be asked; real ones never are', () => {
    const dodging = (manual: number[]) => {
      const { state } = table({ me: [at(B1, 5, 18)], foe: [at(STORM, 15, 18, { dodge: 2 })], manual })
        .pick(0)
        .act('attack')
        .dice('hit');
      expect(legion.automatic(state)).toBeNull();
      legion.apply(state, { kind: 'attack', target: 1 });
      return legion.automatic(state);
    };
    expect([dodging([]), dodging([1])]).toEqual([{ kind: 'count', n: 1 }, null]);
  });

  test.each([
    null,
    'move',
    { kind: 'fly' },
    { kind: 'move', to: { x: NaN, y: 1 } },
    { kind: 'move', to: { x: 7, y: 18 }, minis: [] },
    { kind: 'attack', target: 1 },
    { kind: 'steer', bend: 0 },
  ])('the choice %j is refused, and changes nothing', (choice) => {
    const { state } = start().act('move');
    const before = legion.save(state);
    expect(() => legion.apply(state, choice as Choice)).toThrow(IllegalChoice);
    expect(legion.save(state)).toEqual(before);
  });
});

describe('the odds of a planned attack', () => {
  const preview = (game: Table) =>
    legion
      .scene(game.state, 0)
      .prompt!.options.find(
        ({ choice }) =>
          choice.kind === 'attack' && choice.target === game.state.units.findIndex(({ seat }) => seat === 1),
      )!.preview as AttackPreview;

  test('one white die that surges, against a red save, wounds 3 times in 16', () => {
    const game = table({ me: [at(STORM, 5, 18, { minis: 1 })], foe: [at(SNOW, 15, 18)] })
      .pick(0)
      .act('attack');
    expect(preview(game).wounds).toEqual([expect.closeTo(13 / 16, 12), expect.closeTo(3 / 16, 12)]);
  });

  test('can be had from a planned spot', () => {
    const { state } = table({ me: [at(LEIA, 5, 18)], foe: [at(SNOW, 28, 18)] }).pick(0);
    expect(forecast(state, 0, 1)).toBeNull();
    expect(forecast(state, 0, 1, [{ x: 10, y: 18, z: 0, facing: 0 }])).toMatchObject({
      attack: { dice: { red: 3 }, surge: 'crit' },
      defense: { die: 'red' },
    });
  });

  /** Few enough to be quick; set LEGION_ROLLS for a closer comparison. */
  const ROLLS = Number(process.env.LEGION_ROLLS ?? 200);
  test.each<[string, Entry[], Entry[]]>([
    [
      'aims, cover and dodges',
      [at(STORM, 5, 18, { upgrades: ['t-21-stormtrooper'], aim: 2 })],
      [at('rebel-commandos', 20, 18, { dodge: 1, suppression: 2 })],
    ],
    [
      'borrowed tokens, observation and luck',
      [at(CLONES, 5, 18, { surge: 1 }), at(CLONES, 5, 26, { aim: 1 })],
      [at(HAN, 20, 18, { observation: 1 })],
    ],
    [
      'Pierce, a guardian and a barrier',
      [at(WOOKIEES, 10, 18, { upgrades: ['bowcaster-wookiee'] })],
      [
        at(CLONES, 20, 18, { surge: 1 }),
        at(CHEWIE, 24, 18),
        at(LUKE, 24, 22, { upgrades: ['force-barrier'] }),
      ],
    ],
    ['Lethal and Soresu', [at(CODY, 5, 18, { aim: 2 })], [at(OBI_WAN, 20, 18, { dodge: 1 })]],
    [
      'a duel',
      [at(WOOKIEES, 20 - SMALL, 18, { aim: 1, wounds: 1, upgrades: ['tenacity'] })],
      [at(WOOKIEES, 20, 18, { dodge: 1, surge: 1 })],
    ],
    [
      'Ion, shields and Marksman',
      [at('imperial-special-forces', 15, 18, { aim: 1, upgrades: ['emp-droid-poppers'] })],
      [at('droidekas', 20, 18, { shield: 2 })],
    ],
  ])('match the engine’s own rolls, with %s', (_, me, foe) => {
    const game = table({ me, foe, terrain: [wall(18, 10, 1, 3)], fixed: [] })
      .pick(0)
      .act('attack');
    const { wounds, target, mean } = preview(game);
    const random = rng();
    const counts = wounds.map(() => 0);
    for (let roll = 0; roll < ROLLS; roll++) {
      const state = { ...legion.clone(game.state), rng: createRng(nextSeed(random)) };
      legion.apply(state, { kind: 'attack', target });
      for (
        let next = legion.decision(state);
        next.kind === 'question' && next.about !== 'action' && next.about !== 'turn';
        next = legion.decision(state)
      )
        legion.apply(state, next.about === 'split' ? { kind: 'done' } : next.choices[0]!);
      counts[woundsLeft(game.unit(target)) - woundsLeft(state.units[target]!)]!++;
    }
    expect(mean).toBeGreaterThan(0.05);
    wounds.forEach((chance, index) => {
      expect(Math.abs(counts[index]! / ROLLS - chance)).toBeLessThanOrEqual(
        4 * Math.sqrt((chance * (1 - chance)) / ROLLS) + 1 / ROLLS,
      );
    });
  });
});

describe('saves', () => {
  const saved = () =>
    JSON.parse(
      JSON.stringify(
        legion.save(
          command('maximum-firepower', [at(VEERS, 5, 18)], [at(REBELS, 30, 18)])
            .pick(0)
            .no().state,
        ),
      ),
    );

  test('a half-resolved effect plays on, with its weapon’s unlimited range', () => {
    expect(new Table(legion.restore(saved())).fireAt(1, '2hit').size(1)).toBe(2);
  });

  test('a game saved in format 1 still opens and plays on', () => {
    const game = new Table(
      legion.restore(JSON.parse(readFileSync(new URL('../saves/format-1.json', import.meta.url), 'utf8'))),
    );
    expect(game.question).toMatchObject({ about: 'guard', seat: 1 });
    expect([game.dice('block 2blank').pick(2).hurt(2), game.hurt(1), game.nextRound().state.round]).toEqual([
      2, 2, 2,
    ]);
  });

  test.each<[string, (data: ReturnType<typeof saved>) => unknown, RegExp]>([
    ['something else', () => [1], /not a saved game of Legion/],
    ['a newer format', (data) => ({ ...data, format: 99 }), /newer version.*99/],
    [
      'a missing part',
      (data) => ({ ...data, state: { ...data.state, units: null } }),
      /damaged: state\.units/,
    ],
    [
      'an unknown card',
      (data) => JSON.parse(JSON.stringify(data).replace('"rebel-troopers"', '"ewoks"')),
      /damaged: There is no unit "ewoks"/,
    ],
    ['an altered number', (data) => ({ ...data, state: { ...data.state, round: 4 } }), /checksum/],
    [
      'endless nesting',
      (data) => ({ ...data, state: { ...data.state, fixed: JSON.parse('['.repeat(99) + ']'.repeat(99)) } }),
      /nested/,
    ],
  ])('%s is refused with the cause', (_, damage, message) => {
    expect(() => legion.restore(damage(saved()))).toThrow(message);
  });

  test('a clone shares nothing that changes', () => {
    const game = shoot(at(B1, 5, 18), [at(STORM, 15, 18), at(VADER, 30, 4)], 'hit');
    const before = legion.save(game.state);
    new Table(legion.clone(game.state)).nextRound().nextRound();
    expect(legion.save(game.state)).toEqual(before);
  });
});
