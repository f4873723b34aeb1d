import { IllegalChoice, type Seat } from '../../game.ts';
import type { About, Choice, UnitId } from '../contract/choice.ts';
import type { Prompt } from '../contract/table.ts';
import type { Unit } from './state.ts';

export interface Framing {
  readonly seat: Seat;
  readonly about: About;
  readonly title: string;
  readonly detail?: string;
  readonly unit?: UnitId | null;
  readonly topLevel?: boolean;
  readonly routine?: boolean;
  /** Asked even if there is one choice, since skipping the question would give a secret away. */
  readonly always?: boolean;
  /** By the id of an option or action, or else by the kind of choice. */
  readonly labels?: Readonly<Record<string, string>>;
}

/**
 * A frame's question. It is worked out from the state and never stored in it, so a step must change nothing
 * before it returns one.
 */
export interface Ask extends Framing {
  /** The default comes first. */
  choices(): readonly Choice[];
  /** Throws `IllegalChoice` before it changes anything. */
  take(choice: Choice): void;
  refused?(): Prompt['refused'];
}

/** What running a frame gives: a question, or nothing if it got on by itself. */
export type Step = Ask | undefined;

const YES = { kind: 'yes' } as const;
export const DONE = { kind: 'done' } as const;

export function refuse(why: string): never {
  throw new IllegalChoice(why);
}

export const notAsked = ({ title }: Framing): never => refuse(`That does not answer the question: ${title}`);

/** A question for a unit's owner. */
export const framed = (unit: Unit, about: About, title: string, routine: boolean = false): Framing => ({
  seat: unit.seat,
  about,
  title,
  unit: unit.id,
  routine,
});

/** For choices whose fields are all plain values. */
function same(listed: Choice, given: Choice): boolean {
  const fields: Readonly<Record<string, unknown>> = given;
  return Object.entries(listed).every(([name, value]) => fields[name] === value);
}

/** A question with a closed list of answers. A lone answer is taken at once. */
export function askFrom<Listed extends Choice>(
  framing: Framing,
  choices: readonly Listed[],
  take: (choice: Listed) => void,
  why?: (choice: Choice) => string | null,
): Step {
  if (choices.length === 1 && !framing.topLevel && !framing.always) return void take(choices[0]!);
  return {
    ...framing,
    choices: () => choices,
    take(choice) {
      const listed = choices.find((each) => same(each, choice));
      if (listed) return take(listed);
      const reason = why?.(choice);
      return reason ? refuse(reason) : notAsked(framing);
    },
  };
}

export const askWhether = (framing: Framing, usual: boolean, take: (yes: boolean) => void): Step =>
  askFrom(framing, usual ? [YES, DONE] : [DONE, YES], (choice) => take(choice.kind === 'yes'));

/** A number from `least` to `most`. */
export function askCount(
  framing: Framing,
  most: number,
  usual: number,
  take: (n: number) => void,
  least: number = 0,
): Step {
  if (most <= least) return void take(least);
  const first = Math.max(least, Math.min(usual, most));
  const counts = [first];
  for (let n = least; n <= most; n++) if (n !== first) counts.push(n);
  return askFrom(
    framing,
    counts.map((n) => ({ kind: 'count', n }) as const),
    ({ n }) => take(n),
    (choice) => (choice.kind === 'count' ? `The number must be from ${least} to ${most}.` : null),
  );
}

/** One of the labelled options, of which the first is the default. */
export function askOption<Id extends string>(
  framing: Framing,
  options: readonly (readonly [id: Id, label: string])[],
  take: (id: Id) => void,
): Step {
  return askFrom(
    { ...framing, labels: Object.fromEntries(options) },
    options.map(([id]) => ({ kind: 'option', id }) as const),
    ({ id }) => take(id),
  );
}

/** One of the units; or, if `none` says where to list it, no unit. */
export function askUnit(
  framing: Framing,
  units: readonly Unit[],
  none: 'first' | 'last' | 'never',
  take: (unit: Unit | null) => void,
): Step {
  const picks = units.map(({ id }) => ({ kind: 'unit', unit: id }) as const);
  const choices =
    none === 'first' ? [DONE, ...picks] : none === 'last' || !picks[0] ? [...picks, DONE] : picks;
  return askFrom({ labels: { done: 'No unit' }, ...framing }, choices, (choice) =>
    take(choice.kind === 'unit' ? units.find(({ id }) => id === choice.unit)! : null),
  );
}
