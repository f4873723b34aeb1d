import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Procedure } from './ability.ts';
import { refresh } from './attributes.ts';
import { FLAG, HOOK } from './bits.ts';
import { ask, cardChoice, chosenCard } from './choices.ts';
import { topCards } from './deck.ts';
import { eliminate } from './elimination.ts';
import { lookAt } from './knowledge.ts';
import { departureOf, leavePlay, removeAll } from './leave-play.ts';
import { entryChoiceOf } from './entering.ts';
import { isUnique, nameOf } from './registry.ts';
import { RULE } from './report.ts';
import {
  NONE,
  cardAt,
  currentRun,
  isCurrent,
  remainingHp,
  type Card,
  type Departure,
  type Run,
  type State,
  type UniqueFrame,
} from './state.ts';
import { statute } from './statutes.ts';

function checkBases(state: State): boolean {
  let losers: Seat[] | null = null;
  for (const side of state.sides) {
    const base = cardAt(state, side.base);
    if (remainingHp(base) <= 0 && isCurrent(base)) (losers ??= []).push(base.controller);
  }
  if (losers) eliminate(state, losers, 'rules');
  return losers !== null;
}

function checkUniqueness(state: State): boolean {
  const uniques: Card[] = [];
  const note = (card: Card): void => void (isUnique(card) && uniques.push(card));
  for (const handle of state.units) {
    const unit = cardAt(state, handle);
    note(unit);
    for (const upgrade of unit.upgrades) note(cardAt(state, upgrade));
  }
  for (const card of uniques) {
    const copies = uniques.filter((other) => other.def === card.def && other.controller === card.controller);
    if (copies.length === 1) continue;
    state.stack.push({ type: 'unique', copies: copies.map((copy) => copy.id) });
    return true;
  }
  state.mayClash = false;
  return false;
}

/** Whoever dealt the damage, else whoever resolves the ability or acts; nobody when time runs an effect out. */
function defeaterOf(state: State, unit: Card): Seat {
  if (unit.hurtBy !== NONE) return unit.hurtBy;
  return currentRun(state)?.controller ?? (state.phase === 'action' ? state.active : NONE);
}

function isEntryChoice(state: State, { source, ability, pc }: Run): boolean {
  const choice = entryChoiceOf(cardAt(state, source));
  return choice?.id === ability && pc < choice.program.length;
}

/** No unit falls while a player decides how a card enters or leaves play. */
export const defeatsWait = (state: State): boolean =>
  state.stack.some(
    (frame) => frame.type === 'leaving' || (frame.type === 'ability' && isEntryChoice(state, frame)),
  );

function checkUnits(state: State): void {
  let fallen: Departure[] | null = null;
  for (const handle of state.units) {
    const card = cardAt(state, handle);
    if (remainingHp(card) > 0 || card.now.flags & FLAG.survivesWithoutHp) card.hurtBy = NONE;
    else (fallen ??= []).push(departureOf(card, 'defeated', defeaterOf(state, card), RULE.noHp));
  }
  if (fallen && !defeatsWait(state)) leavePlay(state, fallen);
}

function showTopCards(state: State): void {
  for (let seat = 0; seat < state.sides.length; seat++) {
    const [top] = statute(state, 'seesTopCard', seat) ? topCards(state, seat, 1) : [];
    if (top && (top.knownTo & (1 << seat)) === 0) lookAt(state, seat, [top]);
  }
}

/** One round of the checks that the game makes after every change. It may call for another. */
export function checkState(state: State): void {
  refresh(state);
  state.unchecked = false;
  if (state.hooks & HOOK.statute) showTopCards(state);
  if (checkBases(state) || (state.mayClash && checkUniqueness(state))) return;
  checkUnits(state);
}

const firstCopy = (state: State, frame: UniqueFrame): Card => cardAt(state, frame.copies[0] as Handle);

export const uniqueProcedure: Procedure<UniqueFrame> = {
  run: (state, frame) => ask(firstCopy(state, frame).controller, 'cards', frame.copies.map(cardChoice)),
  answer(state, _, choice) {
    state.stack.pop();
    const card = cardAt(state, chosenCard(choice));
    removeAll(state, [card], 'defeated', card.controller, RULE.unique);
  },
  frame: (state, frame) => ({
    title: `You may control only one ${nameOf(firstCopy(state, frame))}. Choose the copy to defeat.`,
    intent: 'harm',
  }),
};
