import { assign, emit, setup } from 'xstate';
import { distance, type Point } from '../../table/geometry.ts';

/** What lies under a press. */
export interface Press {
  /** The spot's key; null on the bare table. */
  readonly key: string | null;
  readonly point: Point;
  /** A card can be dragged or clicked to `hold` it, or only be dragged, with a click picking it. */
  readonly grip: 'hold' | 'drag' | null;
  /** The card already in hand can be put down here. */
  readonly receives: boolean;
  readonly touch: boolean;
}

interface Context {
  /** The key of the card that is selected or being dragged. */
  readonly held: string | null;
  readonly press: Press | null;
  readonly point: Point | null;
}

type Event =
  | { readonly type: 'press'; readonly press: Press }
  | { readonly type: 'move'; readonly point: Point }
  | { readonly type: 'release'; readonly point: Point; readonly key: string | null }
  | { readonly type: 'warn' }
  | { readonly type: 'reset' };

type Emitted =
  | { readonly type: 'tapped'; readonly key: string | null }
  | { readonly type: 'dropped'; readonly held: string; readonly key: string | null; readonly point: Point };

/** How far a press may wander, in table units, and still be a click. */
const DRAG_FROM = 9;
const LONG_PRESS_MILLISECONDS = 450;

/** The pointer, whether mouse, finger or keyboard. It knows no cards: it says what was tapped and dropped. */
export const pointerChart = setup({
  types: {} as { context: Context; events: Event; emitted: Emitted },
  actions: {
    notePress: assign(({ event }) =>
      event.type === 'press' ? { press: event.press, point: event.press.point } : {},
    ),
    follow: assign(({ event }) => (event.type === 'move' ? { point: event.point } : {})),
    hold: assign(({ context }) => ({ held: context.press?.key ?? null })),
    letGo: assign({ held: null, press: null }),
    tap: emit(({ context }) => ({ type: 'tapped' as const, key: context.press?.key ?? null })),
    drop: emit(({ context, event }) => {
      if (event.type !== 'release' || context.held === null) throw new Error('Nothing is being dropped.');
      return { type: 'dropped' as const, held: context.held, key: event.key, point: event.point };
    }),
  },
  guards: {
    pulled: ({ context: { press }, event }) =>
      !!press?.grip && event.type === 'move' && distance(press.point, event.point) > DRAG_FROM,
    leftTheCard: ({ context, event }) => event.type === 'release' && event.key !== context.press?.key,
    received: ({ context }) => context.held !== null && !!context.press?.receives,
    pressedAgain: ({ context }) => context.held !== null && context.held === context.press?.key,
    holdable: ({ context }) => context.press?.grip === 'hold',
    holding: ({ context }) => context.held !== null,
    byTouch: ({ context }) => !!context.press?.touch,
  },
}).createMachine({
  id: 'pointer',
  context: { held: null, press: null, point: null },
  initial: 'idle',
  on: { move: { actions: 'follow' }, warn: '.confirming', reset: '.idle' },
  states: {
    idle: { entry: 'letGo', on: { press: 'pressing' } },
    pressing: {
      entry: 'notePress',
      after: { [LONG_PRESS_MILLISECONDS]: { guard: 'byTouch', target: 'inspecting' } },
      on: {
        move: { guard: 'pulled', target: 'dragging' },
        release: [
          { guard: 'leftTheCard', target: 'idle' },
          { guard: 'received', target: 'idle', actions: 'drop' },
          { guard: 'pressedAgain', target: 'idle' },
          { guard: 'holdable', target: 'targeting', actions: 'hold' },
          { target: 'idle', actions: 'tap' },
        ],
      },
    },
    /** A finger rests on a card to read it. Lifting it does nothing. */
    inspecting: {
      on: {
        move: { guard: 'pulled', target: 'dragging' },
        release: [{ guard: 'holding', target: 'targeting' }, { target: 'idle' }],
      },
    },
    dragging: {
      entry: ['hold', 'follow'],
      on: {
        release: [
          { guard: 'leftTheCard', target: 'idle', actions: 'drop' },
          { guard: 'holdable', target: 'targeting' },
          { target: 'idle', actions: 'tap' },
        ],
      },
    },
    /** A card is selected, and waits for a click on its target or on one of its buttons. */
    targeting: { on: { press: 'pressing' } },
    /** A warning is up, and the table takes no input. */
    confirming: { entry: 'letGo' },
  },
});
