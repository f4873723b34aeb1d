import type { GameTypes, Question, Seat } from '../games/game.ts';
import { CERTAIN, settle, type Leaf, type Searcher } from './lookahead.ts';

export interface Plan<Choice> {
  /** A choice on offer and, where one follows it at once, the next. */
  readonly choices: readonly Choice[];
  /** In log-odds, without playing on. */
  readonly firstSight: number;
}

const ROOT_BREADTH = 40;
/** Plans that draw or reveal cards, or seem to win, are first seen in this many worlds. */
const WORLDS_FOR_CHANCE = 6;

/**
 * Makes a line of one seat's choices in a world, as far as it applies there: not past anything that the seat learns,
 * since the rest answered cards that this world need not hold. Gives the last choice and the state in which to make it.
 */
export function lastStep<T extends GameTypes>(
  { game, knowledge }: Searcher<T>,
  world: T['state'],
  [first, ...rest]: readonly T['choice'][],
  seat: Seat,
): [T['state'], T['choice']] {
  let last: [T['state'], T['choice']] = [world, first];
  for (const wanted of rest) {
    const state = game.clone(last[0]);
    game.apply(state, last[1]);
    const next = game.decision(state);
    if (next.kind === 'over' || next.seat !== seat || knowledge.hasLearned(state, seat)) break;
    const offered = next.choices.find((choice) => knowledge.sameChoice(choice, wanted));
    if (offered === undefined) break;
    last = [state, offered];
  }
  return last;
}

/** The settled position that a line of the seat's choices leads to. */
export function follow<T extends GameTypes>(
  searcher: Searcher<T>,
  world: T['state'],
  choices: readonly T['choice'][],
  seat: Seat,
): Leaf<T> {
  return settle(searcher, ...lastStep(searcher, world, choices, seat), seat, ROOT_BREADTH);
}

function plansFor<T extends GameTypes>(
  { game, knowledge }: Searcher<T>,
  world: T['state'],
  question: Question<T['choice']>,
): T['choice'][][] {
  return knowledge.worthTrying(world, question).flatMap((first) => {
    const state = game.clone(world);
    game.apply(state, first);
    const next = game.decision(state);
    const goesOn = next.kind === 'question' && next.seat === question.seat && !knowledge.isSettled(state);
    if (!goesOn || knowledge.hasLearned(state, question.seat)) return [[first]];
    return knowledge.worthTrying(state, next).map((second) => [first, second]);
  });
}

/** The plans that make sense, best-looking first. */
export function atFirstSight<T extends GameTypes>(
  searcher: Searcher<T>,
  question: Question<T['choice']>,
  imagine: () => T['state'],
): Plan<T['choice']>[] {
  const { knowledge } = searcher;
  const { seat } = question;
  const worlds = [imagine()];
  const [world] = worlds;
  const seen = plansFor(searcher, world, question).map((choices) => {
    const leaf = follow(searcher, world, choices, seat);
    let total = leaf.logOdds;
    const looks = leaf.logOdds === CERTAIN || knowledge.hasLearned(leaf.state, seat) ? WORLDS_FOR_CHANCE : 1;
    for (let look = 1; look < looks; look++)
      total += follow(searcher, (worlds[look] ??= imagine()), choices, seat).logOdds;
    const plan = { choices, firstSight: total / looks };
    return {
      plan,
      leaf,
      wasted: leaf.logOdds < CERTAIN && knowledge.isWasted(world, choices[0], leaf.state, seat),
    };
  });
  const useful = seen.filter(({ wasted }) => !wasted);
  const steps = useful.map(({ plan, leaf }) => ({ choice: plan.choices[0], after: leaf.state }));
  const isOutdone = (leaf: Leaf<T>): boolean =>
    !question.topLevel &&
    useful.some(
      (other) =>
        other.leaf.logOdds > -CERTAIN &&
        (leaf.logOdds < CERTAIN || other.leaf.logOdds === CERTAIN) &&
        knowledge.isOutdone(world, leaf.state, other.leaf.state, seat),
    );
  const sensible = useful.filter(
    ({ leaf }, index) =>
      !isOutdone(leaf) &&
      (leaf.logOdds === CERTAIN || !knowledge.isNeedless(world, steps[index]!, steps, seat)),
  );
  const doubt = ({ contested }: Leaf<T>): number => (contested ? 1 : 0);
  return (sensible.length > 0 ? sensible : seen)
    .sort((a, b) => b.plan.firstSight - a.plan.firstSight || doubt(a.leaf) - doubt(b.leaf))
    .map(({ plan }) => plan);
}
