import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import data from '../../../resources/puzzles.json' with { type: 'json' };
import { faultOf } from '../../../scripts/puzzles/check.ts';
import { WARM_UPS } from '../../../scripts/puzzles/select.ts';
import { createRng, seedFromText, shuffle } from '../../../src/games/random.ts';
import { describeAction } from '../../../src/games/unlimited/bot/action-words.ts';
import { review } from '../../../src/games/unlimited/bot/review.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { mainLine, movesFrom } from '../../../src/games/unlimited/puzzles/lines.ts';
import { Prover } from '../../../src/games/unlimited/puzzles/prover.ts';
import { puzzleFileSchema, stateOf, type PuzzleSide } from '../../../src/games/unlimited/puzzles/puzzle.ts';
import type { State } from '../../../src/games/unlimited/rules/state.ts';
import { Progress } from '../../../src/host/coach/progress.ts';
import { coach, type Hindsight } from '../../../src/host/coach/tasks.ts';
import { estimateOf } from '../../../src/search/appraise.ts';
import type { Client } from '../client.ts';
import { ownerOf, startHost, tempFolder } from '../harness.ts';
import { savedPosition } from '../position-save.ts';

const thread = vi.hoisted(() => ({
  tasks: [] as unknown[][],
  gate: Promise.resolve(),
  glance: null as object | null,
}));
vi.mock('../../../src/host/coach/thread.ts', () => ({
  coachThread: () => ({
    async run(...task: Parameters<typeof coach>[0]) {
      thread.tasks.push(task);
      await thread.gate;
      return (task[0] === 'glance' && thread.glance) || coach(structuredClone(task));
    },
    close: async () => {},
  }),
}));

const { puzzles } = puzzleFileSchema.parse(data);

/** Both leaders are out of the game, and both bases have 30 HP. */
function position(solver: Partial<PuzzleSide>, defender: Partial<PuzzleSide>, [ownLife, life]: number[]) {
  const side = (leader: string, base: string, left = 30) => ({
    base: { card: base, damage: 30 - left },
    leader: { card: leader, exhausted: true, epicUsed: true },
    ready: 0,
    spent: 0,
  });
  const state = stateOf({
    initiative: { holder: 0 },
    seats: [
      { ...side('darth-vader#dark-lord-of-the-sith', 'command-center', ownLife), ...solver },
      { ...side('luke-skywalker#faithful-friend', 'echo-base', life), ...defender },
    ],
  });
  return { state, prover: new Prover(state, { most: 20_000 }) };
}
const distanceOf = ({ state, prover }: ReturnType<typeof position>) => prover.distance(state);
const [WAMPA, MARINE] = [{ card: 'wampa' }, { card: 'battlefield-marine' }];
const PAIR = { ground: [WAMPA, MARINE] };

describe('the prover', () => {
  test('counts the actions to a win past a Sentinel', () => {
    // Either the Wampa's 4 alone reach the base, or its 1 of Overwhelm and the Marine's 3.
    const guard = { ground: [{ card: 'echo-base-defender', exhausted: true }] };
    expect([1, 4, 5].map((life) => distanceOf(position(PAIR, guard, [30, life])))).toEqual([1, 2, Infinity]);
  });

  test('lets the defender use a card only if it can pay for it', () => {
    const against = (ready: number) => distanceOf(position(PAIR, { hand: ['vanquish'], ready }, [30, 7]));
    expect([against(4), against(5)]).toEqual([2, Infinity]);
  });

  test('finds no win where the defender wins the race', () => {
    const raider = { space: [{ card: 'alliance-xwing' }] };
    expect([2, 3].map((life) => distanceOf(position(PAIR, raider, [life, 7])))).toEqual([Infinity, 2]);
  });

  test('refuses a position in which a line draws a card', () => {
    const drawing = position({ ...PAIR, hand: ['mission-briefing'], ready: 3 }, {}, [30, 8]);
    expect(() => distanceOf(drawing)).toThrow('A line depends on hidden cards or on chance.');
  });

  test('defends for as long as it can', () => {
    const three = { ground: [WAMPA, MARINE, MARINE] };
    const { state, prover } = position(three, { hand: ['repair'], ready: 1 }, [30, 7]);
    const line = mainLine(prover, state).map(({ before, choices }) => describeAction(before, choices).text);
    expect(line).toContain('Play Repair → own base');
    expect(line.filter((text) => text.startsWith('Attack the base with '))).toHaveLength(3);
  });

  test('agrees on every first action with a minimax that keeps no table', () => {
    const wins = (state: State, actions: number, round: number): boolean => {
      const asked = unlimited.decision(state);
      if (asked.kind === 'over') return asked.winners.join() === '0';
      const left = actions - Number(asked.topLevel && asked.seat === 0);
      if (left < 0 || state.round > round || asked.about === 'resource') return false;
      return asked.choices[asked.seat === 0 ? 'some' : 'every']((choice) => {
        const next = unlimited.clone(state);
        unlimited.apply(next, choice);
        return wins(next, left, round);
      });
    };
    for (const { board } of puzzles.filter(({ actions }) => actions === 3).slice(0, 2)) {
      const state = stateOf(board);
      const prover = new Prover(state, { most: 50_000 });
      for (const { after } of movesFrom(prover, state))
        expect(prover.wins(after, 2)).toBe(wins(after, 2, state.round));
    }
  });
});

describe('the list of puzzles', () => {
  test('has at least 60, all different, in rising difficulty after the warm-ups', () => {
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThanOrEqual(60);
    const difficulties = puzzles.slice(WARM_UPS).map(({ difficulty }) => difficulty);
    expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
  });

  test('still loads, and has the solver to act in each', () => {
    for (const { board } of puzzles)
      expect(unlimited.decision(stateOf(board))).toMatchObject({ seat: 0, topLevel: true });
  });

  // `npm run puzzles -- --check` proves them all.
  const share = shuffle(createRng(seedFromText('puzzles')), [...puzzles.keys()]).slice(0, 8);
  test.each(share)('proves the one at %i again, with other cards for decks and resources', (index) => {
    expect(faultOf(puzzles[index]!, index, 'vanquish')).toBeNull();
  });
});

describe('a puzzle at the table', () => {
  const puzzle = puzzles[WARM_UPS]!;

  async function atPuzzle(dataFolder?: string) {
    const host = await startHost(dataFolder ? { dataFolder } : {});
    const owner = await ownerOf(host);
    await owner.request('startPuzzle', { id: puzzle.id });
    const status = (help?: 'hint' | 'solution') =>
      owner.request('puzzleStatus', { gameId: owner.gameId, help });
    return { host, owner, status };
  }

  async function act(owner: Client, choices: Parameters<typeof describeAction>[1]) {
    const { gameId, decision } = owner.table!;
    await owner.request('choose', { gameId, decision: decision!, choices: [...choices] });
    await owner.until(() => owner.outcome !== null || (owner.isAsked && owner.table!.decision !== decision));
  }

  test('is solved with help by following the solution, and then without, and the result is kept', async () => {
    const { host, owner, status } = await atPuzzle();
    expect(owner.table!.scene.table.seats[1]!.hand.known).toHaveLength(
      puzzle.board.seats[1].hand?.length ?? 0,
    );
    expect((await status()).line).toEqual([]);
    const played = [];
    for (let now = await status('solution'); now.standing === 'open'; now = await status()) {
      played.push(now.line[0]!.choices);
      await act(owner, now.line[0]!.choices);
    }
    expect(await status()).toMatchObject({
      standing: 'solved',
      puzzle: { result: 'helped' },
      nextId: puzzles[WARM_UPS + 1]!.id,
    });
    await owner.request('startPuzzle', { id: puzzle.id });
    for (const choices of played) await act(owner, choices);
    expect(new Progress(host.folder).resultOf(puzzle.id)).toBe('solved');
  });

  test('gives a hint for one decision, and says when the win is gone', async () => {
    const { owner, status } = await atPuzzle();
    expect(await status('hint')).toMatchObject({ help: 'hint', line: [{ text: '' }] });
    const state = stateOf(puzzle.board);
    const prover = new Prover(state, { most: 50_000 });
    const wrong = movesFrom(prover, state).find(({ after }) => !prover.wins(after))!;
    await act(owner, describeAction(state, wrong.choices).choices);
    const after = await status();
    expect(after.standing).toMatch(/slipped|missed/);
    expect(after).toMatchObject({ help: null, line: [], puzzle: { result: 'tried' } });
    await expect(owner.request('startPuzzle', { id: 'none' })).rejects.toThrow('There is no such puzzle.');
  });
});

describe('the file of progress', () => {
  test('opens in format 1, never lowers a result, and keeps those of puzzles that it does not know', () => {
    const folder = tempFolder();
    copyFileSync(join(import.meta.dirname, '../samples/puzzles-1.json'), join(folder, 'puzzles.json'));
    const progress = new Progress(folder);
    progress.record('dfa944a6', 'tried');
    progress.record('7694d71b', 'helped');
    const reopened = new Progress(folder);
    expect(['dfa944a6', '6c48b87c', '7694d71b', 'other'].map((id) => reopened.resultOf(id))).toEqual([
      'solved',
      'helped',
      'helped',
      null,
    ]);
  });

  test.each([
    ['{"format":"holotable-puz', 'It is damaged: it is not valid JSON.'],
    ['{"format":"holotable-puzzles","version":1,"results":{"a":7}}', 'It is damaged at "results.a".'],
    ['{"format":"holotable-puzzles","version":2}', 'A newer Holotable saved it'],
  ])('is named and kept when it is %s', (text, cause) => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'puzzles.json'), text);
    const progress = new Progress(folder);
    expect(progress.problem).toContain(`puzzles.json cannot be read. ${cause}`);
    progress.record('a', 'solved');
    const kept = readdirSync(folder).find((name) => name.includes('unreadable'))!;
    expect(readFileSync(join(folder, kept), 'utf8')).toBe(text);
    expect(progress.problem).toContain(kept);
    expect(new Progress(folder).resultOf('a')).toBe('solved');
  });
});

describe('a review', () => {
  /** Each side has a Wampa, and a base that one attack defeats. Leia is to act. */
  async function duel(action: 'pass' | 'attack' | null) {
    const dataFolder = tempFolder();
    const side = { hp: 4, ground: ['wampa'] };
    mkdirSync(join(dataFolder, 'games'));
    writeFileSync(
      join(dataFolder, 'games/duel.holotable'),
      savedPosition([
        { name: 'Leia', ...side },
        { name: 'Bot', bot: 'greedy', ...side },
      ]),
    );
    const owner = await ownerOf(await startHost({ dataFolder }));
    await owner.request('openGame', { gameId: 'duel' });
    const [own, other] = owner.table!.scene.table.seats;
    const attack = [
      { kind: 'attack', card: own!.ground[0]!.handle } as const,
      { kind: 'card', card: other!.base.handle } as const,
    ];
    const play = async (kind: 'pass' | 'attack') => {
      const { gameId, decision } = owner.table!;
      await owner.request('choose', {
        gameId,
        decision: decision!,
        choices: kind === 'pass' ? [{ kind }] : attack,
      });
      await owner.until(() => owner.outcome !== null);
    };
    if (action) await play(action);
    const finished = async () => {
      for (;;) {
        const report = await owner.request('review', { gameId: 'duel' });
        if (report.findings) return { ...report, findings: report.findings };
      }
    };
    return { owner, attack, play, finished };
  }

  test('marks a win that was passed up, from the player’s view alone, and judges a second try', async () => {
    const { owner, attack, play, finished } = await duel('pass');
    thread.tasks.length = 0;
    const { result, findings } = await finished();
    expect(result).toBe('lost');
    expect(findings.points).toMatchObject([{ step: 1, text: 'Pass', winChance: 0 }]);
    expect(findings.marks).toMatchObject([
      { step: 1, loss: 1, better: { choices: attack, text: 'Attack the base with Wampa', winChance: 1 } },
    ]);
    expect(thread.tasks.map(([name]) => name)).toEqual(['glance', 'scrutinise']);
    for (const [, task] of thread.tasks as [string, Hindsight][]) {
      const { sides, rng } = task.decision.view.outline.redacted;
      expect([task.lists, sides[1]!.hand, sides[1]!.defs, rng]).toEqual([undefined, [-1], [], [0, 0, 0, 0]]);
    }

    const judged = async () => (await owner.request('judgeRetry', { gameId: owner.gameId })).attempt?.verdict;
    await owner.request('retryDecision', { gameId: 'duel', seat: 0, step: 1 });
    expect(await judged()).toBeUndefined();
    expect(await owner.request('listHistory', { rescan: true })).toMatchObject({
      total: 2,
      unfinished: null,
    });
    await play('pass');
    expect(await judged()).toBe('same');
    await owner.request('rematch', { gameId: owner.gameId });
    await play('attack');
    expect([await judged(), owner.outcome!.winners]).toEqual(['best', [0]]);
  });

  test('charts a marked decision by the comparison, so that it lies below the better action by its cost', async () => {
    const { finished } = await duel('pass');
    thread.glance = { winChance: 0.6, suspicion: 0.4 };
    const { findings } = await finished().finally(() => (thread.glance = null));
    expect(findings).toMatchObject({
      points: [{ winChance: 0 }],
      marks: [{ loss: 1, played: { winChance: 0 }, better: { winChance: 1 } }],
    });
  });

  test('marks nothing in a game that was played right', async () => {
    const { findings } = await (await duel('attack')).finished();
    expect(findings).toMatchObject({ points: [{ winChance: 1 }], marks: [] });
  });

  test('is refused while the game has secrets', async () => {
    const { owner } = await duel(null);
    for (const asking of [
      owner.request('review', { gameId: 'duel' }),
      owner.request('retryDecision', { gameId: 'duel', seat: 1, step: 1 }),
    ])
      await expect(asking).rejects.toThrow('That game is not over yet.');
  });

  test('searches no further once it is cancelled, and can be begun again', async () => {
    const { owner, finished } = await duel('pass');
    let open!: () => void;
    thread.gate = new Promise((resolve) => (open = resolve));
    thread.tasks.length = 0;
    expect(await owner.request('review', { gameId: 'duel' })).toMatchObject({ progress: 0, findings: null });
    await vi.waitUntil(() => thread.tasks.length === 1);
    await owner.request('cancelReview', { gameId: 'duel' });
    open();
    await setImmediate();
    expect(thread.tasks).toHaveLength(1);
    expect((await finished()).findings.marks).toHaveLength(1);
  });

  test('marks the three costliest of the losses that are beyond its noise', async () => {
    const losses = [
      { mean: 0.6, error: 0.25 },
      { mean: 0.02, error: 0.001 },
      ...[0.1, 0.4, 0.2, 0.3].map((mean) => ({ mean, error: 0.02 })),
    ];
    const marked = async (decisions: number) => {
      const { marks } = await review(decisions, {
        glance: async () => ({ winChance: 0.5, suspicion: 0.5 }),
        scrutinise: async (index) => ({ better: [], winChance: 0.9, loss: losses[index]! }),
      });
      return marks.map(({ decision }) => decision);
    };
    expect([await marked(2), await marked(6)]).toEqual([[], [3, 5, 4]]);
  });

  test('does not take a few worlds that agree for certainty', () => {
    expect(estimateOf([0.5, 0.5, 0.5], 0.15)).toEqual({ mean: 0.5, error: expect.closeTo(0.0612, 4) });
  });
});
