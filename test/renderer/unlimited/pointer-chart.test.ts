import { expect, test } from 'vitest';
import { SimulatedClock, createActor } from 'xstate';
import { pointerChart, type Press } from '../../../src/renderer/unlimited/play/pointer-chart.ts';

function pointer() {
  const clock = new SimulatedClock();
  const actor = createActor(pointerChart, { clock }).start();
  const said: string[] = [];
  actor.on('tapped', ({ key }) => said.push(`tapped ${key}`));
  actor.on('dropped', ({ held, key }) => said.push(`dropped ${held} on ${key}`));
  const point = { x: 0, y: 0 };
  const press = (key: string | null, more: Partial<Press> = {}) =>
    actor.send({ type: 'press', press: { key, point, grip: null, receives: false, touch: false, ...more } });
  const release = (key: string | null) => actor.send({ type: 'release', key, point });
  return {
    actor,
    clock,
    said,
    press,
    release,
    move: (x: number) => actor.send({ type: 'move', point: { x, y: 0 } }),
    click: (key: string | null, more?: Partial<Press>) => (press(key, more), release(key)),
    state: () => actor.getSnapshot().value,
  };
}

test('a drag and two clicks make the same drop', () => {
  const { press, move, release, click, said, state } = pointer();
  press('unit', { grip: 'hold' });
  move(100);
  expect(state()).toBe('dragging');
  release('base');
  click('unit', { grip: 'hold' });
  expect(state()).toBe('targeting');
  click('base', { receives: true });
  expect(said).toEqual(['dropped unit on base', 'dropped unit on base']);
});

test('a click that slips but stays on its card only selects it, and a double click does nothing', () => {
  const { press, move, release, click, said, state } = pointer();
  press('card', { grip: 'hold' });
  move(20);
  release('card');
  expect(state()).toBe('targeting');
  click('card', { grip: 'hold' });
  expect([state(), said]).toEqual(['idle', []]);
});

test('a press that is let go elsewhere picks nothing', () => {
  const { press, move, release, said } = pointer();
  press('target');
  move(200);
  release('other');
  expect(said).toEqual([]);
});

test('a long touch on a target inspects it and keeps the attacker selected; a long click attacks', () => {
  const { press, release, click, clock, said, state } = pointer();
  click('unit', { grip: 'hold' });
  for (const touch of [true, false]) {
    expect([state(), said]).toEqual(['targeting', []]);
    press('enemy', { receives: true, touch });
    clock.increment(1_000);
    release('enemy');
  }
  expect(said).toEqual(['dropped unit on enemy']);
});

test('nothing is dropped after a cancel, or while a warning is up', () => {
  const { actor, press, move, release, click, said } = pointer();
  press('unit', { grip: 'hold' });
  move(100);
  actor.send({ type: 'reset' });
  release('base');
  actor.send({ type: 'warn' });
  click('target');
  expect(said).toEqual([]);
});
