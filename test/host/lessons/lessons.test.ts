import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPosition } from '../../../src/cli/position-file.ts';
import { MEANINGS } from '../../../src/games/legion/content/glossary.ts';
import { isPartOf, nextIn } from '../../../src/games/unlimited/content/moves.ts';
import { parsePositionFile, positionFileText } from '../../../src/games/unlimited/content/position-file.ts';
import { CAST } from '../../../src/games/unlimited/content/tutorial.ts';
import { KEYWORDS } from '../../../src/games/unlimited/contract/basics.ts';
import type { Position } from '../../../src/games/unlimited/contract/position.ts';
import type { Choice } from '../../../src/games/unlimited/contract/prompt.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { RULE } from '../../../src/games/unlimited/rules/report.ts';
import { judge } from '../../../src/host/lessons/judge.ts';
import { LEGION_ENTRIES } from '../../../src/renderer/screens/glossary/legion-entries.ts';
import { searchAmong } from '../../../src/renderer/screens/glossary/search.ts';
import { UNLIMITED_ENTRIES, entryForRule } from '../../../src/renderer/screens/glossary/unlimited-entries.ts';
import { FRESH, edited, fits, put, remove } from '../../../src/renderer/screens/sandbox/edits.ts';
import {
  COUNTER_NAMES,
  PILES,
  allPlaces,
  cardAt,
  type CounterKind,
  type Place,
  type Thing,
} from '../../../src/renderer/screens/sandbox/places.ts';
import { workFrom } from '../../../src/renderer/screens/sandbox/work.ts';
import { STEPS } from '../../../src/renderer/screens/tutorial/steps.ts';
import type { Client } from '../client.ts';
import { ownerOf, refusalOf, startHost } from '../harness.ts';

const SAMPLE_FILE = join(import.meta.dirname, '../samples/sandbox-1.position.json');
const SAMPLE_TEXT = readFileSync(SAMPLE_FILE, 'utf8');
const SAMPLE = parsePositionFile(SAMPLE_TEXT).position;
const LUKE = 'luke-skywalker#faithful-friend';
const PILOT_LEADER = 'luke-skywalker#hero-of-yavin';

function changed(change: (position: Position) => unknown) {
  const position = structuredClone(SAMPLE);
  change(position);
  return position;
}

describe('the tutorial', () => {
  const stepNow = ({ table }: Client) => nextIn(STEPS, table!.scene.prompt!, table!.scene.table);

  /** Makes the step's move as the table does, through drafts, and waits for the answer. */
  async function follow(owner: Client) {
    const { move } = stepNow(owner)!;
    const { scene, gameId } = owner.table!;
    const decision = owner.table!.decision!;
    const choices: Choice[] = [];
    for (let prompt = scene.prompt; prompt;) {
      const asking = prompt;
      const allowed = asking.options.filter(({ choice }) => isPartOf(move, choice, asking, scene.table));
      expect(allowed).toHaveLength(move.kind === 'resource' ? move.cards.length - choices.length : 1);
      choices.push(allowed[0]!.choice);
      const { draft } = await owner.request('draft', { gameId, decision, choices });
      expect(draft!.warning).toBeNull();
      prompt = draft!.next?.prompt ?? null;
    }
    await owner.request('choose', { gameId, decision, choices });
    await owner.until(() => owner.outcome || (owner.isAsked && owner.table!.decision !== decision));
  }

  async function begin() {
    const owner = ownerOf(await startHost());
    await owner.request('startTutorial', { name: 'Rey' });
    await owner.until(() => owner.isAsked);
    return owner;
  }

  test('asks for each step once and in order, with the numbers that the guide gives, to a win', async () => {
    const owner = await begin();
    const enemyHp = [];
    for (const step of STEPS) {
      expect(stepNow(owner)).toBe(step);
      const [own, enemy] = owner.table!.scene.table.seats;
      enemyHp.push(enemy!.base.hp - enemy!.base.damage);
      if (step.title === 'Play an upgrade') {
        expect(
          [...own!.ground, ...own!.space].map(({ card, power, hp, damage }) => [card, power, hp - damage]),
        ).toEqual([
          [CAST.marine, 3, 3],
          [CAST.sabine, 2, 2],
          [CAST.xWing, 2, 1],
        ]);
      }
      await follow(owner);
    }
    expect([...new Set(enemyHp)]).toEqual([20, 17, 16, 13, 10, 7, 4]);
    expect(owner.outcome).toMatchObject({ winners: [0], reason: 'rules' });
    expect((await owner.request('listGames', {})).games).toEqual([]);
  });

  test('goes back a step with each undo, and on again to the win', async () => {
    const owner = await begin();
    let undone = 0;
    for (const step of STEPS) {
      await follow(owner);
      if (owner.outcome || !('card' in step.move)) continue;
      await owner.request('undo', { gameId: owner.gameId });
      await owner.until(() => owner.isAsked && stepNow(owner) === step);
      undone++;
      await follow(owner);
    }
    expect([undone, owner.outcome?.winners]).toEqual([12, [0]]);
  });

  test('has no hints beside its guide', async () => {
    const owner = await begin();
    const asking = owner.request('hint', { gameId: owner.gameId, decision: 1 });
    expect((await refusalOf(asking)).text).toBe('There are no hints in a lesson.');
    expect(owner.table!.offersHints).toBe(false);
  });

  test('has an opponent that plays on when the script is left', async () => {
    const owner = await begin();
    await owner.play();
    expect(owner.outcome?.reason).toBe('rules');
  });
});

describe('the glossary', () => {
  const search = searchAmong(UNLIMITED_ENTRIES);

  test('explains every rule that the log can cite', () => {
    const unexplained = Object.values(RULE).filter(({ number }) => !entryForRule(number));
    expect(unexplained).toEqual([]);
    for (const { number } of Object.values(RULE)) expect(search(number)[0]).toBe(entryForRule(number));
  });

  test('can rely on that list, since no rule is made anywhere else', () => {
    const folder = join(import.meta.dirname, '../../../src/games/unlimited');
    const makers = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
      (file) => file.endsWith('.ts') && /\bnumber: ['`]/.test(readFileSync(join(folder, file), 'utf8')),
    );
    expect(makers).toEqual([join('rules', 'report.ts')]);
  });

  test('gives each rule one entry, and finds each keyword first by its name', () => {
    const rules = UNLIMITED_ENTRIES.flatMap((entry) => entry.rules ?? []);
    expect(rules).toEqual([...new Set(rules)]);
    for (const keyword of KEYWORDS) expect(search(keyword)[0]?.title.toLowerCase()).toBe(keyword);
  });

  test.each([
    ['sentinal', 'Sentinel'],
    ['overw', 'Overwhelm'],
    ['What is a mulligan?', 'Set-up'],
    ['rule 8.34.4', 'Capture'],
    ['how does deploying work', 'Leader'],
  ])('finds “%s” under %s', (query, title) => expect(search(query)[0]?.title).toBe(title));

  test('has every Legion keyword, with no gap left unfilled', () => {
    expect(new Set(LEGION_ENTRIES.map(({ title }) => title)).size).toBe(Object.keys(MEANINGS).length);
    expect(LEGION_ENTRIES.filter(({ meaning }) => /[#@]/.test(meaning))).toEqual([]);
    expect(searchAmong(LEGION_ENTRIES)('armor')[0]).toMatchObject({
      title: 'Armor X',
      meaning: expect.stringContaining('up to X hits'),
    });
  });
});

describe('editing a position', () => {
  const ground = (seat: number, index?: number): Place => ({ seat, zone: 'ground', index });
  const X_WING: Place = { seat: 0, zone: 'space', index: 0 };

  function after(start: Position, ...drops: [Thing, Place][]) {
    return drops.reduce((position, [thing, place]) => {
      const result = edited(position, put(thing, place));
      if ('why' in result) throw new Error(result.why);
      return result.position;
    }, start);
  }

  test('puts every counter where it belongs', () => {
    const player: Place = { seat: 1, zone: 'player' };
    const onUnit = (['damage', 'exhaust', 'shield', 'experience', 'advantage'] as const).map(
      (counter): [Thing, Place] => [{ counter }, ground(1, 0)],
    );
    const onPlayer = (['resource', 'credit', 'force', 'initiative', 'turn'] as const).map(
      (counter): [Thing, Place] => [{ counter }, player],
    );
    const position = after(FRESH, [{ card: 'wampa' }, ground(1)], ...onUnit, ...onPlayer);
    const upgrades = [{ card: 'shield' }, { card: 'experience' }, { card: 'advantage' }];
    expect(position).toMatchObject({ active: 1, initiative: { holder: 1 } });
    expect(position.seats[1]).toMatchObject({
      ground: [{ card: 'wampa', damage: 1, exhausted: true, upgrades }],
      credits: 1,
      force: true,
      resources: { length: 7 },
    });
    expect(judge(position)).toMatchObject({ problems: [], units: [{}, { ground: [{ power: 6, hp: 6 }] }] });
  });

  test('deploys a leader as a unit or a Pilot, and takes it back with its Vehicle', () => {
    const leader: Place = { seat: 0, zone: 'leader', index: 0 };
    const deployed = after(FRESH, [{ card: PILOT_LEADER }, leader], [{ from: leader }, ground(0)]);
    expect(deployed.seats[0]).toMatchObject({
      leader: { deployed: 'unit' },
      ground: [{ card: PILOT_LEADER }],
    });
    const flying = after(
      deployed,
      [{ card: 'alliance-xwing' }, { seat: 0, zone: 'space' }],
      [{ from: ground(0, 0) }, { ...X_WING, part: 'upgrades' }],
    );
    expect(flying.seats[0]).toMatchObject({ leader: { deployed: 'pilot' }, ground: [] });
    expect(judge(flying).problems).toEqual([]);
    expect(after(flying, [{ from: X_WING }, { seat: 0, zone: 'hand' }]).seats[0]!.leader).toEqual({
      card: PILOT_LEADER,
    });
    expect(after(flying, [{ card: LUKE }, leader]).seats[0]!.space).toEqual([
      { card: 'alliance-xwing', upgrades: [] },
    ]);
  });

  test('moves a card to the top of its deck, and a unit across with all that is on it', () => {
    const deck: Place = { seat: 0, zone: 'deck' };
    const { seats } = after(
      SAMPLE,
      [{ from: { ...deck, index: 1 } }, deck],
      [{ from: ground(0, 0) }, ground(1)],
    );
    expect(seats[0]).toMatchObject({ deck: ['vanquish', 'underworld-thug'], ground: [{ card: LUKE }] });
    expect(seats[1]!.ground![1]).toEqual(SAMPLE.seats[0]!.ground![0]);
  });

  test.each<[Thing, Place, RegExp]>([
    [{ card: 'wampa' }, { seat: 0, zone: 'space' }, /is a ground unit/],
    [{ card: 'open-fire' }, ground(0), /is an event/],
    [{ card: 'resilient' }, ground(0), /goes on a unit/],
    [{ card: 'spy' }, { seat: 0, zone: 'hand' }, /only while it is in play/],
    [{ card: 'academy-graduate' }, { ...ground(0, 0), part: 'upgrades' }, /needs a Vehicle/],
    [{ from: ground(0, 1) }, ground(1), /stays on its own side/],
    [{ counter: 'shield' }, { seat: 0, zone: 'base' }, /go on units/],
  ])('says why %j cannot go to %j', (thing, place, why) => {
    expect(edited(SAMPLE, put(thing, place))).toEqual({ why: expect.stringMatching(why) });
  });

  test('never makes a position that the engine cannot load, or that its file changes', () => {
    const cards = [
      'wampa',
      'atst',
      'alliance-xwing',
      'academy-graduate',
      'resilient',
      'open-fire',
      'spy',
      'echo-base',
    ];
    const leaders = [
      LUKE,
      PILOT_LEADER,
      'poe-dameron#i-can-fly-anything',
      'chancellor-palpatine#playing-both-sides',
    ];
    const fresh: Thing[] = [
      ...[...cards, ...leaders].map((card) => ({ card })),
      ...(Object.keys(COUNTER_NAMES) as CounterKind[]).map((counter) => ({ counter })),
    ];
    const placed = (position: Position) =>
      allPlaces(position)
        .map((place) => ({
          ...place,
          partIndex: 0,
          index: PILES.some((pile) => pile === place.zone) ? 0 : place.index,
        }))
        .filter((place) => cardAt(position, place));
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 12, maxLength: 12 });
    const property = fc.property(edits, (numbers) => {
      let position = SAMPLE;
      for (const [which, where] of numbers) {
        const things = [...fresh, ...placed(position).map((from) => ({ from }))];
        const thing = things[which % things.length]!;
        const places = allPlaces(position);
        const turned = [...places.slice(where % places.length), ...places];
        const place = turned.find((each) => fits(position, thing, each));
        const removes = 'from' in thing && (where % 5 === 0 || !place);
        const result = edited(position, removes ? remove(thing.from) : put(thing, place ?? places[0]!));
        if ('position' in result) position = result.position;
      }
      const verdict = judge(position);
      expect(verdict.units, verdict.problems.join()).toHaveLength(2);
      expect(judge(parsePositionFile(positionFileText({}, position)).position)).toEqual(verdict);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('an impossible position is explained', () => {
  test.each<[RegExp, (position: Position) => unknown]>([
    [/Player 1’s Wampa has 6 damage and 6 HP/, ({ seats }) => (seats[0]!.ground![0]!.damage = 6)],
    [/Player 2’s Admin.* has 30 damage and 30 HP/, ({ seats }) => (seats[1]!.base.damage = 30)],
    [/cannot be Player 2’s turn: having taken the initiative/, (position) => (position.active = 1)],
    [
      /Yoda is unique, so Player 2 can control only one/,
      ({ seats }) => seats[1]!.ground!.push({ card: 'yoda#old-master' }, { card: 'yoda#old-master' }),
    ],
    [
      /Player 2’s Death Star Stormtrooper has 0 damage and \S+ HP/,
      ({ seats }) => seats[0]!.ground!.push({ card: 'supreme-leader-snoke#shadow-ruler' }),
    ],
    [
      /Luke Skywalker is in an arena, but is not marked as deployed/,
      ({ seats }) => delete seats[0]!.leader.deployed,
    ],
    [
      /"vanquish" is an? event card, which cannot be in the ground zone/,
      ({ seats }) => (seats[1]!.ground![0]!.card = 'vanquish'),
    ],
    [/no card "wompa". Did you mean "wampa"/, ({ seats }) => (seats[0]!.hand = ['wompa'])],
    [/at most 600 cards/, ({ seats }) => (seats[0]!.deck = Array(600).fill('wampa'))],
  ])('%s', (problem, change) => {
    expect(judge(changed(change)).problems).toEqual([expect.stringMatching(problem)]);
  });

  test('but damage that an upgrade lets a unit bear is not', () => {
    expect(judge(changed(({ seats }) => (seats[0]!.ground![0]!.damage = 5))).problems).toEqual([]);
  });
});

describe('position files', () => {
  test('the first format opens from the data folder, and plays', async () => {
    const host = await startHost();
    const owner = ownerOf(host);
    mkdirSync(join(host.folder, 'positions'));
    copyFileSync(SAMPLE_FILE, join(host.folder, 'positions', 'from a friend.position.json'));
    writeFileSync(join(host.folder, 'positions', 'torn.json'), SAMPLE_TEXT.slice(0, 99));
    const { positions, unreadable } = await owner.request('listPositions', {});
    expect(positions).toMatchObject([{ name: 'Does Overwhelm get past a Shield?', savedAt: 1798236600000 }]);
    expect(unreadable).toEqual([{ file: 'torn.json', problem: expect.stringMatching(/not valid JSON/) }]);

    const { position } = await owner.request('openPosition', { id: positions[0]!.id });
    await owner.request('playPosition', { position, bots: [null, 'easy'] });
    expect(owner.table).toMatchObject({
      origin: { kind: 'sandbox' },
      players: [{ kind: 'person' }, { kind: 'bot' }],
    });
    expect(owner.table!.scene.table.seats[0]).toMatchObject({
      ground: [{ card: 'wampa', power: 6, hp: 6, damage: 1, captured: [{ owner: 1 }] }, { exhausted: true }],
      leaders: [{ deployed: true, epicUsed: true }],
      tokens: [{ card: 'the-force' }, { card: 'credit' }, { card: 'credit' }],
    });
  });

  test('a saved position is a file that `holotable hint` reads, and is replaced or deleted by its id', async () => {
    const host = await startHost();
    const owner = ownerOf(host);
    const { id } = await owner.request('savePosition', { name: '../<b>Trap</b>\n', position: FRESH });
    await owner.request('savePosition', { id, name: 'Trap', position: SAMPLE });
    expect((await owner.request('listPositions', {})).positions).toMatchObject([{ id, name: 'Trap' }]);
    expect(readPosition(join(host.folder, 'positions', `${id}.json`))).toEqual(SAMPLE);
    await owner.request('deletePosition', { id });
    expect((await owner.request('listPositions', {})).positions).toEqual([]);
  });

  test('with both sides played, undo takes back the latest action of either', async () => {
    const owner = ownerOf(await startHost());
    const { gameId } = await owner.request('playPosition', { position: SAMPLE, bots: [] });
    const { seat, scene } = owner.table!;
    await owner.choose({ kind: 'pass' });
    expect(owner.table).toMatchObject({ seat: 1 - seat!, canUndo: true });
    await owner.request('undo', { gameId });
    expect(owner.table).toMatchObject({ seat, scene, canUndo: false });
  });

  test('a game from one is kept once a person has chosen in it, until it is begun again', async () => {
    const owner = ownerOf(await startHost());
    const kept = async () => (await owner.request('listGames', {})).games.map(({ gameId }) => gameId);
    const first = await owner.request('playPosition', { position: SAMPLE, bots: [] });
    await owner.request('leave', {});
    expect(await kept()).toEqual([]);
    // The notice of a fault outlasts the table, and offers a bug report.
    expect((await owner.request('exportGame', first)).text).toContain('"kind":"sandbox"');

    // As a screen does that has lost its link.
    await owner.request('openGame', first);
    await owner.choose({ kind: 'pass' });
    await owner.request('leave', {});
    expect(await kept()).toEqual([first.gameId]);

    await owner.request('openGame', first);
    await owner.request('rematch', first);
    expect(await kept()).toEqual([owner.gameId]);
    expect(owner.gameId).not.toBe(first.gameId);
  });

  test('a game from one that cannot be begun again is kept', async () => {
    const rules = { ...unlimited };
    const owner = ownerOf(await startHost({ rules }));
    const game = await owner.request('playPosition', { position: SAMPLE, bots: [] });
    await owner.choose({ kind: 'pass' });
    rules.restore = () => expect.unreachable('Its first checkpoint cannot be read.');
    await refusalOf(owner.request('rematch', game));
    await owner.request('leave', {});
    expect((await owner.request('listGames', {})).games).toMatchObject([game]);
  });

  test('an impossible position is saved, but not played', async () => {
    const owner = ownerOf(await startHost());
    const position = changed(({ seats }) => (seats[0]!.ground![0]!.damage = 9));
    await owner.request('savePosition', { name: '', position });
    expect((await refusalOf(owner.request('playPosition', { position, bots: [] }))).text).toMatch(
      /already be defeated/,
    );
  });

  test('a misspelt field is pointed out', () => {
    expect(workFrom({ text: SAMPLE_TEXT.replace('"credits"', '"credit"') })).toMatchObject({
      warning: 'Left out, since a position has no such field: seats[0].credit.',
    });
    expect(workFrom({ text: SAMPLE_TEXT })).toMatchObject({ warning: null });
  });

  test.each([
    [/newer Holotable/, SAMPLE_TEXT.replace('"version": 1', '"version": 2')],
    [/another kind of file/, '{"format": "holotable-deck"}'],
    [/nested more than 16/, '['.repeat(100_000)],
    [/larger than the limit/, ' '.repeat(300_000)],
    [/no card "wompa"/, SAMPLE_TEXT.replace('"wampa"', '"wompa"')],
  ])('are refused when %s', (why, text) => {
    expect(workFrom({ name: 'trap', text })).toEqual({ problem: expect.stringMatching(why) });
  });
});
