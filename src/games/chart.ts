import { initialTransition, transition, type AnyStateMachine, type StateValue } from 'xstate';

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

export function chartOf(machine: AnyStateMachine): Chart {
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
