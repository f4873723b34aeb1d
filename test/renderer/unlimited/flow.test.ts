import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Choice } from '../../../src/games/unlimited/contract/prompt.ts';
import { TableFlow } from '../../../src/renderer/unlimited/play/flow.ts';
import { resources, units, type Board } from '../../e2e/table-page/boards.ts';
import { EngineLink } from '../../e2e/table-page/engine-link.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open(board: Board, speed = 0) {
  const link = new EngineLink(board);
  const onShown = vi.fn();
  const flow = new TableFlow(link, { speed: () => speed, onShown });
  flow.connect();
  const now = () => flow.moment()!;
  const choice = (label: RegExp): Choice =>
    now().prompt!.options.find((option) => label.test(option.label))!.choice;
  const answer = async (label: RegExp) => {
    flow.answer([choice(label)]);
    await vi.runAllTimersAsync();
  };
  return { link, flow, now, choice, answer, onShown };
}

const VANQUISH: Board = {
  me: { hand: ['vanquish'] },
  foe: { ground: units('wampa', 'atst'), hand: ['tieln-fighter'], resources: resources(2) },
};

test('an answer given twice is committed once', async () => {
  const { link, flow, choice } = open({});
  const pass = choice(/Pass/);
  flow.answer([pass]);
  flow.answer([pass]);
  await vi.runAllTimersAsync();
  expect(link.committed).toEqual([[pass]]);
});

test('what a draft has shown is neither played nor logged again when it is committed', async () => {
  const { flow, now, answer } = open(VANQUISH, 1);
  const beats = new Set<unknown>();
  flow.subscribe(() => now().beat?.trips.forEach((trip) => trip.from.zone === 'hand' && beats.add(trip)));
  await answer(/Vanquish/);
  expect(now().drafting).toBe(true);
  await answer(/Wampa/);
  expect(beats.size).toBe(1);
  expect(now().log.filter(({ type }) => type === 'played')).toHaveLength(1);
});

test('a draft that comes back after Cancel is dropped', async () => {
  const { link, flow, now, answer, choice } = open(VANQUISH);
  await answer(/Vanquish/);
  const draft = link.draft.bind(link);
  link.draft = (...all) => new Promise((resolve) => setTimeout(() => resolve(draft(...all)), 300));
  flow.answer([choice(/Wampa/)]);
  await vi.advanceTimersByTimeAsync(100);
  flow.cancel();
  await vi.runAllTimersAsync();
  expect(link.committed).toEqual([]);
  expect(now()).toMatchObject({ activity: 'settled', drafting: false, prompt: { kind: 'action' }, log: [] });
});

test('updates that come during an animation are all shown, and end the same played, skipped or switched off', async () => {
  const endings = [];
  for (const [speed, skips] of [
    [1, false],
    [1, true],
    [0, false],
  ] as const) {
    const { link, flow, now, answer, choice, onShown } = open(VANQUISH, speed);
    await answer(/Vanquish/);
    flow.answer([choice(/Wampa/)]);
    await vi.advanceTimersByTimeAsync(10);
    link.foe('TIE');
    expect(onShown).toHaveBeenCalledTimes(speed === 0 ? 3 : 1);
    if (skips) flow.skip();
    else await vi.runAllTimersAsync();
    expect(onShown).toHaveBeenCalledTimes(3);
    const { table, log, prompt, activity } = now();
    endings.push({ table, log, prompt, activity });
  }
  expect(endings[0]).toEqual(endings[2]);
  expect(endings[1]).toEqual(endings[2]);
});

test('a limit narrows a draft’s later prompts too, says why, and can be lifted', async () => {
  const { flow, now, answer } = open(VANQUISH);
  const [wampa, walker] = now().table.seats[1]!.ground.map(({ handle }) => handle);
  const labels = () => now().prompt!.options.map(({ label }) => label);
  const allows = (choice: Choice) =>
    choice.kind === 'play' || (choice.kind === 'card' && choice.card === wampa);
  flow.limitTo({ step: 1, why: 'Not that one.', allows });
  expect(labels()).toEqual([expect.stringContaining('Vanquish')]);
  await answer(/Vanquish/);
  expect(labels()).toEqual([expect.stringContaining('Wampa')]);
  expect(now().prompt!.blocked).toContainEqual({ handle: walker, why: 'Not that one.' });
  flow.limitTo(null);
  expect(labels()).toHaveLength(2);
});
