import type { Game, Seat } from '../../src/games/game.ts';
import type { Rng } from '../../src/games/random.ts';
import type { Handle, Setup, Zone } from '../../src/games/unlimited/contract/basics.ts';
import type { Unlimited } from '../../src/games/unlimited/game.ts';
import { FLAG } from '../../src/games/unlimited/rules/bits.ts';
import { defeatsWait } from '../../src/games/unlimited/rules/checks.ts';
import {
  allDefinitions,
  definitionAt,
  definitionById,
  definitionOf,
} from '../../src/games/unlimited/rules/registry.ts';
import { askAgain } from '../../src/games/unlimited/rules/save.ts';
import { isEliminated } from '../../src/games/unlimited/rules/seats.ts';
import { NONE, isCurrent, isInPlay, type Card, type State } from '../../src/games/unlimited/rules/state.ts';
import { difference } from './difference.ts';
import { permuteUnknown } from './permute.ts';

export type Rules = Game<Unlimited>;
/** What is wrong, or null. */
export type Fault = string | null;

const describe = (card: Card): string => `${definitionOf(card).info.id} (${card.id}, ${card.zone})`;
const stockIndex = (owner: Seat, def: number): number => owner * allDefinitions().length + def;

/** How many copies of each card each seat brought. */
export function stockOf({ decks }: Setup): Int8Array {
  const stock = new Int8Array(stockIndex(decks.length, 0));
  decks.forEach(({ base, leaders, cards }, seat) => {
    for (const id of [base, ...leaders]) stock[stockIndex(seat, definitionById(id).index)]!++;
    for (const [id, copies] of Object.entries(cards))
      stock[stockIndex(seat, definitionById(id).index)]! += copies;
  });
  return stock;
}

/** Each card of each player still in the game is in exactly one place, and its record agrees with that place. */
export function misplacedCard(state: State, stock: Int8Array): Fault {
  const listed = new Uint8Array(state.cards.length);
  let fault: Fault = null;
  const visit = (handle: Handle, zone: Zone, seat: Seat, host: Handle): void => {
    const card = state.cards[handle]!;
    const isThere = card.zone === zone && card.host === host && (seat === NONE || card.controller === seat);
    if (!isCurrent(card) || !isThere) fault ??= `${describe(card)} is listed in ${zone}, but is not there`;
    if (listed[handle]!++ > 0) fault ??= `${describe(card)} is listed twice`;
    for (const upgrade of card.upgrades) visit(upgrade, 'upgrade', NONE, handle);
    for (const captive of card.captives) visit(captive, 'captured', NONE, handle);
  };
  state.sides.forEach((side, seat) => {
    if (!isEliminated(state, seat)) visit(side.base, 'base', seat, NONE);
    for (const handle of side.deck) visit(handle, 'deck', seat, NONE);
    for (const handle of side.hand) visit(handle, 'hand', seat, NONE);
    for (const handle of side.discard) visit(handle, 'discard', seat, NONE);
    for (const handle of side.resources) visit(handle, 'resources', seat, NONE);
    for (const handle of side.tokens) visit(handle, 'tokens', seat, NONE);
    for (const handle of side.leaders) {
      const leader = state.cards[handle]!;
      if (!isInPlay(leader) || !isCurrent(leader)) visit(handle, 'leader', seat, NONE);
    }
  });
  for (const handle of state.units)
    visit(handle, state.cards[handle]!.zone === 'space' ? 'space' : 'ground', NONE, NONE);
  const left = stock.slice();
  for (let seat = 0; seat < state.sides.length; seat++)
    if (isEliminated(state, seat)) left.fill(0, stockIndex(seat, 0), stockIndex(seat + 1, 0));
  for (const card of state.cards) {
    if (!isCurrent(card)) continue;
    if (isEliminated(state, card.owner) || isEliminated(state, card.controller))
      fault ??= `${describe(card)} belongs to a player who is out`;
    if (listed[card.id] === 0) fault ??= `${describe(card)} is in no place`;
    if (!definitionAt(card.def).info.token) left[stockIndex(card.owner, card.def)]!--;
    else if (!isInPlay(card)) fault ??= `${describe(card)} is a token out of play`;
  }
  for (let index = 0; index < left.length; index++) {
    if (left[index] === 0) continue;
    const { id } = definitionAt(index % allDefinitions().length).info;
    fault ??= `its owner brought ${stock[index]} of ${id}, and has ${stock[index]! - left[index]!}`;
  }
  return fault;
}

/** The defeat of a base, and choices about a unique card or one that is entering or leaving, come before the defeat of units. */
export function undeadUnit(state: State): Fault {
  if (state.decision?.kind === 'over' || state.stack.at(-1)?.type === 'unique' || defeatsWait(state))
    return null;
  for (const handle of state.units) {
    const unit = state.cards[handle]!;
    if (unit.damage < unit.now.hp || unit.now.flags & FLAG.survivesWithoutHp) continue;
    return `${describe(unit)} is in play with ${unit.damage} damage and ${unit.now.hp} HP`;
  }
  return null;
}

export function deadEnd(rules: Rules, state: State): Fault {
  const decision = rules.decision(state);
  if (decision.kind === 'over') return decision.winners.length > 0 ? null : 'the game is over with no result';
  if (!state.sides[decision.seat] || isEliminated(state, decision.seat))
    return `seat ${decision.seat} is asked, and is not at the table`;
  return decision.choices.length > 0 ? null : `seat ${decision.seat} has no choice for "${decision.about}"`;
}

export const throughJson = (rules: Rules, state: State): State =>
  rules.restore(JSON.parse(JSON.stringify(rules.save(state))));

/** Compares all but `informed`, which is a draft's scratch space. */
export function divergence(state: State, restored: State): Fault {
  restored.informed = state.informed;
  return state.decision?.kind === 'over'
    ? difference(settled(state), settled(restored), 'state')
    : difference(state, restored, 'state');
}

/** A game can end before attributes are brought up to date. */
const settled = (state: State): State => ({ ...askAgain(state), unchecked: false });

/** Neither the seat's view, nor who is asked what, nor its own choices depend on the cards that it does not know. */
export function leak(rules: Rules, state: State, seat: Seat, rng: Rng): Fault {
  const other = permuteUnknown(state, seat, rng);
  const decision = rules.decision(state);
  const isAsked = decision.kind === 'question' && decision.seat === seat;
  return (
    (isAsked ? difference(decision, rules.decision(other), `seat ${seat}'s decision`) : null) ??
    difference(rules.view(state, seat), rules.view(other, seat), `seat ${seat}'s view`)
  );
}
