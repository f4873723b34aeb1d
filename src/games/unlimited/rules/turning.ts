import type { Seat } from '../../game.ts';
import type { Procedure } from './ability.ts';
import { KEYWORD } from './bits.ts';
import { DONE, ask, cardChoice, chosenCard } from './choices.ts';
import { abilityAt } from './registry.ts';
import {
  NOTHING,
  cardAt,
  currentCards,
  sideOf,
  type AbilityId,
  type Card,
  type State,
  type TurningFrame,
} from './state.ts';

// Where resources cannot be swapped (v2.0 1.7.4), it can matter which ones are exhausted or readied.

const hasSmuggle = (card: Card): boolean => (card.now.keywords & KEYWORD.smuggle) !== 0;
const picksResource = (id: AbilityId): boolean => abilityAt(id).program.some((step) => step.picksResource);

const turnable = (state: State, seat: Seat, exhausting: boolean): Card[] =>
  currentCards(state, sideOf(state, seat).resources).filter((card) => card.exhausted !== exhausting);

/** Whether the seat holds or awaits an ability that singles out one of its resources. */
function mayPickResource(state: State, seat: Seat): boolean {
  const { hand, leaders } = sideOf(state, seat);
  const cards = currentCards(state, [...hand, ...leaders, ...state.units]);
  const runs = [
    ...state.lasting.map(({ scope }) => scope),
    ...state.stack.filter((frame) => frame.type === 'ability'),
  ];
  return (
    cards.some((card) => card.controller === seat && card.now.abilities.some(picksResource)) ||
    runs.some((run) => run.controller === seat && picksResource(run.ability))
  );
}

/** Leaves it to the seat which `count` resources turn, if that could matter. Returns whether it does. */
export function askWhichResources(state: State, seat: Seat, count: number, exhausting: boolean): boolean {
  const cards = turnable(state, seat, exhausting);
  const [first] = cards;
  if (
    count === 0 ||
    count >= cards.length ||
    cards.every(({ def, owner }) => def === first?.def && owner === first.owner)
  )
    return false;
  if (!cards.some(hasSmuggle) && !mayPickResource(state, seat)) return false;
  state.stack.push({ type: 'turning', seat, count, exhausting, picked: NOTHING });
  return true;
}

/** A card with Smuggle is the one likeliest to leave, so it is the first to be spent and the last to be readied. */
function turnTheRest(state: State, { seat, count, exhausting, picked }: TurningFrame): void {
  const rank = (card: Card): number => (hasSmuggle(card) === exhausting ? 0 : 1);
  const cards = turnable(state, seat, exhausting).sort((a, b) => rank(a) - rank(b));
  for (const card of cards.slice(0, count - picked.length)) card.exhausted = exhausting;
}

export const turningProcedure: Procedure<TurningFrame> = {
  run: (state, { seat, exhausting }) =>
    ask(seat, 'cards', [...turnable(state, seat, exhausting).map(({ id }) => cardChoice(id)), DONE]),
  answer(state, frame, choice) {
    if (choice.kind === 'done') turnTheRest(state, frame);
    else {
      cardAt(state, chosenCard(choice)).exhausted = frame.exhausting;
      frame.picked = [...frame.picked, chosenCard(choice)];
    }
    if (choice.kind === 'done' || frame.picked.length === frame.count) state.stack.pop();
  },
  frame: (_, { count, exhausting, picked }) => ({
    title: `Choose ${count === 1 ? 'a resource' : `${count} resources`} to ${exhausting ? 'exhaust' : 'ready'}.`,
    gather: { min: 0, max: count, picked: [...picked] },
    label: (choice) =>
      choice.kind === 'done' ? `Choose ${picked.length > 0 ? 'the rest ' : ''}for me` : undefined,
  }),
};
