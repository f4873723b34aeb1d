import type { Question } from '../../src/games/game.ts';
import type { Choice } from '../../src/games/unlimited/contract/prompt.ts';
import type { TableView } from '../../src/games/unlimited/contract/table.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import { fixDeck, fixShuffle, pendingShuffle } from '../../src/games/unlimited/rig.ts';
import type { CasePosition, CaseStep } from './case.ts';
import { after, questionOf, tableOf, type State } from './engine.ts';
import { hintsOf, misfit, type Answer, type Hint } from './hints.ts';
import { describeTable, differences } from './position.ts';
import { Queue } from './queue.ts';
import { allReferences, type References } from './references.ts';
import { shuffleOutcomes } from './shuffles.ts';

/** One way through a step's choices that ends in the recorded position. */
export interface Line {
  readonly state: State;
  readonly answers: readonly Answer[];
}

export interface Goal {
  readonly step: CaseStep;
  readonly expected: CasePosition;
  readonly units: References;
  /** Counts one state against the bound. Throws when that is used up. */
  spend(): void;
  /** Hears of each line that ends somewhere else. */
  missed(fields: readonly string[], disagreement: number): void;
}

interface Node {
  readonly reach: () => State;
  /** How far it strays from the first choice at each question. Cheap nodes are tried first. */
  readonly cost: number;
  readonly answers: readonly Answer[];
  readonly hints: readonly Hint[];
  /** How far its answers so far are from the recorded picks. */
  readonly misfit: number;
  /** The shares already tried in the division that is under way. */
  readonly divisions: Set<string>;
}

/** The states to try, after a line is found, for one that agrees better with the picks. */
const PATIENCE = 200;
const UNHINTED_COST = 1;
const SECOND_CHOICE_COST = 0.1;
const LATER_HINT_COST = 0.001;

function wordsFor(choice: Choice, references: References): string {
  switch (choice.kind) {
    case 'card':
    case 'play':
      return references.get(choice.card) ?? 'a card in no zone';
    case 'option':
      return `option:${choice.option}`;
    case 'name':
      return `name:${choice.name}`;
    case 'number':
      return `number:${choice.value}`;
    case 'seat':
      return `player:${choice.seat}`;
    default:
      return choice.kind;
  }
}

function cardsAmong(choices: readonly Choice[], references: References): string[] {
  const cards = choices.filter(({ kind }) => kind === 'card' || kind === 'play');
  return [...new Set(cards.map((choice) => wordsFor(choice, references)))].sort();
}

/** The source may decline by picking no card where we ask yes or no first. The cards refused are those after a yes. */
function offeredOnConsent(state: State, { choices }: Question<Choice>, references: References): string[] {
  const yes = choices.find((choice) => wordsFor(choice, references) === 'option:yes');
  const next = yes && questionOf(after(state, yes));
  return next && !next.topLevel ? cardsAmong(next.choices, references) : [];
}

/** Leaves out all but one of the copies of a card in a hand, or among resources in the same state. */
function distinctChoices({ choices }: Question<Choice>, table: TableView, references: References): Choice[] {
  const spent = table.seats.flatMap((side) => side.resources.filter((each) => each.exhausted));
  const keys = choices.map((choice, index) => {
    const words = wordsFor(choice, references);
    if (choice.kind !== 'card' || !/^\d\/(hand|resources|credits)\//.test(words)) return index;
    return `${words} ${spent.some(({ known }) => known?.handle === choice.card)}`;
  });
  return choices.filter((_, index) => keys.indexOf(keys[index]!) === index);
}

function answered(node: Node, state: State, choice: Choice, answer: Answer): Node {
  const fits = node.hints.map((hint, index) => misfit(hint, answer) + index * LATER_HINT_COST);
  const best = Math.min(...fits);
  const hint = best < Infinity ? node.hints[fits.indexOf(best)] : undefined;
  return {
    ...node,
    reach: () => after(state, choice),
    cost: hint ? best : UNHINTED_COST,
    answers: [...node.answers, answer],
    hints: node.hints.filter((each) => each !== hint),
    misfit: node.misfit + (hint ? misfit(hint, answer) : 0),
  };
}

function shuffled(node: Node, state: State, done: Choice, table: TableView, goal: Goal): Node[] {
  const shuffle = pendingShuffle(state)!;
  const deck = table.seats[shuffle.seat]!.deck.top.map(({ card }) => card);
  // The source leaves some cards that go to the bottom in a random order unmarked. That order is chance too.
  const isUnmarked = !goal.step.shuffled?.includes(shuffle.seat) && shuffle.cards.length < deck.length;
  if (!goal.step.random && !isUnmarked) return [{ ...node, reach: () => after(state, done) }];
  return shuffleOutcomes(shuffle, deck, goal.expected.seats[shuffle.seat]!.deck ?? []).map((order) => ({
    ...node,
    reach() {
      const next = unlimited.clone(state);
      fixShuffle(next, order);
      unlimited.apply(next, done);
      return next;
    },
  }));
}

/** The nodes after each answer, with costs that only rank them among themselves. */
function children(node: Node, state: State, question: Question<Choice>, goal: Goal): Node[] {
  const table = tableOf(state);
  if (pendingShuffle(state)) return shuffled(node, state, question.choices[0]!, table, goal);
  const { seat, about } = question;
  let { divisions } = node;
  if (about === 'divide') {
    const { picked } = unlimited.scene(state, seat).prompt!.gather!;
    const shares = picked.toSorted((a, b) => a - b).join();
    if (picked.length === 0) divisions = new Set();
    if (divisions.has(shares)) return [];
    divisions.add(shares);
  }
  const references = allReferences(table, goal.units);
  const named = question.choices.filter((choice) =>
    node.hints.some(({ chosen }) => chosen.includes(wordsFor(choice, references))),
  );
  // Of the thousand and more names, only a recorded one is tried, if there is one.
  const choices = about === 'name' && named.length > 0 ? named : distinctChoices(question, table, references);
  const offered = cardsAmong(choices, references);
  return choices.map((choice) => {
    const chosen = wordsFor(choice, references);
    const refused = chosen === 'option:no' ? offeredOnConsent(state, question, references) : null;
    return answered({ ...node, divisions }, state, choice, {
      seat,
      about,
      chosen,
      offered: refused ?? offered,
    });
  });
}

function enqueue(queue: Queue<Node>, parentCost: number, nodes: readonly Node[]): void {
  const ranked = nodes.toSorted((a, b) => a.cost - b.cost);
  const costed = ranked.map((node, rank) => ({
    ...node,
    cost: parentCost + node.cost - ranked[0]!.cost + (rank > 0 ? SECOND_CHOICE_COST : 0),
  }));
  for (const node of costed.reverse()) queue.add(node);
}

/** Every line from `starts` to the expected position, those that agree best with the picks first. */
export function* linesTo(starts: readonly State[], goal: Goal): Generator<Line> {
  const { picks = [], shuffled: seats = [] } = goal.step;
  const root = { cost: 0, answers: [], hints: hintsOf(picks), misfit: 0, divisions: new Set<string>() };
  const queue = new Queue<Node>();
  enqueue(
    queue,
    0,
    starts.map((state) => ({ ...root, reach: () => state })),
  );
  const found = new Queue<Line & { cost: number }>();
  let patience = Infinity;
  for (let node = queue.take(); node; node = queue.take()) {
    goal.spend();
    const state = node.reach();
    const question = questionOf(state);
    if (question && !question.topLevel) enqueue(queue, node.cost, children(node, state, question, goal));
    else {
      const disagreement = node.misfit + node.hints.filter((hint) => hint.expected).length;
      const fields = differences(goal.expected, describeTable(tableOf(state)), seats);
      if (fields.length > 0) goal.missed(fields, disagreement);
      else {
        if (question) for (const seat of seats) fixDeck(state, seat, goal.expected.seats[seat]!.deck ?? []);
        // Of two lines that agree equally well, the one found first goes first.
        found.add({ state, answers: node.answers, cost: disagreement + node.cost / 1000 });
        patience = disagreement === 0 ? 0 : Math.min(patience, PATIENCE);
      }
    }
    if (patience-- > 0) continue;
    patience = Infinity;
    yield found.take()!;
  }
  for (let line = found.take(); line; line = found.take()) yield line;
}
