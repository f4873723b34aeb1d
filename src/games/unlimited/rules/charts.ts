import { createMachine, initialTransition, transition, type AnyStateMachine, type StateValue } from 'xstate';

// The order of steps lives here alone. The engine does a step's work and picks the event that follows.

export const roundMachine = createMachine({
  id: 'round',
  initial: 'setup',
  states: {
    setup: {
      initial: 'firstPlayer',
      states: {
        firstPlayer: { on: { next: 'deal' } },
        deal: { on: { next: 'mulligan' } },
        mulligan: { on: { next: 'resource', mulligan: 'redraw' } },
        redraw: { on: { next: 'mulligan' } },
        resource: { on: { next: '#round.action' } },
      },
    },
    action: {
      initial: 'start',
      states: {
        start: { on: { next: 'turn' } },
        turn: { on: { next: 'handOver' } },
        handOver: { on: { next: 'turn', allPassed: 'end' } },
        end: { on: { next: 'expire' } },
        expire: { on: { next: '#round.regroup' } },
      },
    },
    regroup: {
      initial: 'start',
      states: {
        start: { on: { next: 'draw' } },
        draw: { on: { next: 'resource' } },
        resource: { on: { next: 'ready' } },
        ready: { on: { next: 'end' } },
        end: { on: { next: 'expire' } },
        expire: { on: { next: '#round.action', again: 'start' } },
      },
    },
  },
});

const attackOpening = {
  target: { on: { next: 'declare', mayAddOne: 'secondTarget', declined: 'over' } },
  secondTarget: { on: { next: 'declare' } },
  declare: { on: { next: 'onAttackWindow' } },
  onAttackWindow: { on: { next: 'strike' } },
  strike: { on: { next: 'excess', struckFirst: 'strikeBack', waited: 'strikeLast' } },
  strikeLast: { on: { next: 'excess' } },
  strikeBack: { on: { next: 'excess' } },
} as const;

const attackClosing = {
  end: { on: { next: 'lastWindow' } },
  lastWindow: { on: { next: 'over' } },
  over: { type: 'final' },
} as const;

/** What combat damage triggers shares one window with what the attack's end triggers. */
export const attackMachine = createMachine({
  id: 'attack',
  initial: 'target',
  states: { ...attackOpening, excess: { on: { next: 'end' } }, ...attackClosing },
});

/** What combat damage triggers resolves while the attack is still going on (6.3.2–3). */
export const threeWindowAttackMachine = createMachine({
  id: 'threeWindowAttack',
  initial: 'target',
  states: {
    ...attackOpening,
    excess: { on: { next: 'damageWindow' } },
    damageWindow: { on: { next: 'end' } },
    ...attackClosing,
  },
});

/** A machine whose state values are paths such as `regroup.draw`, and whose transitions are remembered. */
export interface Chart {
  readonly initial: string;
  after(stage: string, event?: string): string;
}

const toPath = (value: StateValue): string =>
  typeof value === 'string'
    ? value
    : Object.entries(value)
        .map(([name, inner]) => `${name}.${toPath(inner ?? '')}`)
        .join();

const toValue = (path: string): StateValue =>
  path.split('.').reduceRight<StateValue>((inner, name) => (inner ? { [name]: inner } : name), '');

/** A string that has been a property name is compared by address, which matters in the rules' switches. */
const interned = (text: string): string => Object.keys({ [text]: true })[0] ?? text;

function chartOf(machine: AnyStateMachine): Chart {
  const known = new Map<string, Map<string, string>>();
  return {
    initial: interned(toPath(initialTransition(machine)[0].value)),
    after(stage, event = 'next') {
      let target = known.get(event)?.get(stage);
      if (target === undefined) {
        const from = machine.resolveState({ value: toValue(stage), context: undefined });
        target = interned(toPath(transition(machine, from, { type: event })[0].value));
        known.set(event, (known.get(event) ?? new Map<string, string>()).set(stage, target));
      }
      return target;
    },
  };
}

export const roundChart = chartOf(roundMachine);
export const attackChart = chartOf(attackMachine);
export const threeWindowAttackChart = chartOf(threeWindowAttackMachine);
