import { seedFromText } from '../../src/games/random.ts';
import { findCard } from '../../src/games/unlimited/catalogue.ts';
import { positionSchema } from '../../src/games/unlimited/contract/position.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import { rig } from '../../src/games/unlimited/rig.ts';
import { actionsTaken, legalDifferences } from './actions.ts';
import { cardsOf, positionAfter, type Case, type CasePosition } from './case.ts';
import { questionOf, tableOf, type State } from './engine.ts';
import { compareOffers, type OfferDifference } from './offers.ts';
import { describeTable, differences } from './position.ts';
import { Queue } from './queue.ts';
import { allReferences, unitReferences } from './references.ts';
import { linesTo, type Line } from './search.ts';

/** The most states that the search of one case may visit. */
const BOUND = 30_000;

export interface StepOfferDifference extends OfferDifference {
  readonly step: number;
  /** The card of the step's action, or else its kind. */
  readonly action: string;
}

/** Steps count from 1; step 0 is the start position. */
export type Verdict = { readonly id: string } & (
  | { readonly result: 'passed'; readonly compared: number; readonly offers: readonly StepOfferDifference[] }
  | { readonly result: 'failed'; readonly step: number; readonly why: string }
  | { readonly result: 'skipped'; readonly card: string }
);

/** Keeps count of the states visited, and of the nearest miss in the furthest step. */
class Progress {
  step = 0;
  nearest: readonly string[] = [];
  #distance = Infinity;
  #left: number;

  constructor(bound: number) {
    this.#left = bound;
  }

  spend(): void {
    if (this.#left-- <= 0) throw new Error('the search hit its bound');
  }

  reached(step: number): void {
    if (step <= this.step) return;
    this.step = step;
    this.nearest = [];
    this.#distance = Infinity;
  }

  missed(step: number, fields: readonly string[], disagreement = 0): void {
    if (step < this.step || fields.length + disagreement >= this.#distance) return;
    this.nearest = fields;
    this.#distance = fields.length + disagreement;
  }
}

/** The lines through the step at `index`, for each way to tell look-alike units apart. */
function* linesThrough(
  { steps }: Case,
  index: number,
  state: State,
  before: CasePosition,
  progress: Progress,
): Generator<Line> {
  const step = steps[index]!;
  const spend = (): void => progress.spend();
  const missed = (fields: readonly string[], disagreement = 0): void =>
    progress.missed(index + 1, fields, disagreement);
  progress.reached(index + 1);
  if (!questionOf(state)) return missed(['the game is already over']);
  const table = tableOf(state);
  for (const units of unitReferences(table, before)) {
    spend();
    const references = allReferences(table, units);
    const illegal = legalDifferences(state, step, references);
    const starts = illegal.length > 0 ? [] : actionsTaken(state, step, references);
    if (illegal.length > 0) missed(illegal);
    else if (starts.length === 0) missed([`action: ${JSON.stringify(step.action)} is not on offer`]);
    else yield* linesTo(starts, { step, expected: positionAfter(before, step), units, spend, missed });
  }
}

interface Branch {
  /** How many lines were passed over on the way here. */
  readonly cost: number;
  readonly taken: readonly Line[];
  readonly position: CasePosition;
  readonly lines: Generator<Line>;
}

/** One line for each step. When a step fails, it goes back and changes as few earlier lines as it can. */
function follow(recorded: Case, state: State, progress: Progress): readonly Line[] | null {
  const { start, steps } = recorded;
  if (steps.length === 0) return [];
  const branches = new Queue<Branch>();
  branches.add({
    cost: 0,
    taken: [],
    position: start,
    lines: linesThrough(recorded, 0, state, start, progress),
  });
  for (let branch = branches.take(); branch; branch = branches.take()) {
    const { done, value: line } = branch.lines.next();
    if (done) continue;
    const taken = [...branch.taken, line];
    if (taken.length === steps.length) return taken;
    const position = positionAfter(branch.position, steps[branch.taken.length]!);
    const lines = linesThrough(recorded, taken.length, line.state, position, progress);
    branches.add({ ...branch, cost: branch.cost + 1 });
    branches.add({ cost: branch.cost, taken, position, lines });
  }
  return null;
}

function passed({ id, steps }: Case, lines: readonly Line[]): Verdict {
  const byStep = steps.map(({ picks = [] }, index) => compareOffers(picks, lines[index]!.answers));
  const offers = steps.flatMap(({ action }, index) =>
    byStep[index]!.differences.map((each) => ({
      ...each,
      step: index + 1,
      action: action.card ?? action.kind,
    })),
  );
  return { id, result: 'passed', compared: byStep.reduce((sum, { compared }) => sum + compared, 0), offers };
}

export function checkCase(recorded: Case, bound = BOUND): Verdict {
  const { id, start } = recorded;
  const card = [...cardsOf(recorded)].find((each) => !findCard(each));
  if (card !== undefined) return { id, result: 'skipped', card };
  const progress = new Progress(bound);
  const failed = (...reasons: string[]): Verdict => {
    const why = [...reasons, ...progress.nearest].join('\n');
    return { id, result: 'failed', step: progress.step, why };
  };
  try {
    const state = rig(unlimited.load(positionSchema.parse(start), seedFromText(id)));
    const misloaded = differences(start, describeTable(tableOf(state)), []);
    if (misloaded.length > 0) return failed(...misloaded);
    const lines = follow(recorded, state, progress);
    return lines ? passed(recorded, lines) : failed();
  } catch (error) {
    return failed(error instanceof Error ? error.message : String(error));
  }
}
