import type { Handle } from '../contract/basics.ts';
import type { Constant, Loan } from './ability.ts';
import { FLAG, HOOK, KEYWORD } from './bits.ts';
import { applyChange, applyLoan, finishWork, startWork, type Work } from './changes.ts';
import { abilityAt, definitionAt, definitionOf, printedOn } from './registry.ts';
import { inForce, type InForce } from './sources.ts';
import {
  NONE,
  REACH,
  cardAt,
  currentAttack,
  isCurrent,
  isInPlay,
  isUnit,
  type Attributes,
  type Card,
  type State,
} from './state.ts';

/** Constant abilities can depend on each other; chains in the card pool are far shorter than this. */
const MOST_PASSES = 6;

/** The kinds of attribute that a constant ability can read, and so depend on. */
const READ = { stats: 1, keywords: 2, traits: 4, constants: 8 } as const;
const HOOKS_CHANGED = 16;
let read = 0;

export function powerOf(card: Card): number {
  read |= READ.stats;
  return card.now.power;
}

export function hpLeft(card: Card): number {
  read |= READ.stats;
  return card.now.hp - card.damage;
}

export function keywordsOf(card: Card): number {
  read |= READ.keywords;
  return card.now.keywords;
}

export function hasTrait(card: Card, trait: string): boolean {
  read |= READ.traits;
  return card.now.traits.includes(trait);
}

/** A leader in any form, or a unit that an upgrade makes one. */
export function isLeader(card: Card): boolean {
  read |= READ.traits;
  return definitionAt(card.def).type === 'leader' || (card.now.flags & FLAG.isLeader) !== 0;
}

/** Hidden protects a unit in the phase in which it was played, deployed or created (v8 7.5.18). */
export const isInHiding = (state: State, unit: Card): boolean =>
  (unit.now.keywords & KEYWORD.hidden) !== 0 && unit.arrivedAt === state.clock && unit.arrival !== 'rescued';

/** Where each card last stood among the works. It outlives the pass, even one that throws, so it is only a hint. */
const placeByHandle: number[] = Array.from({ length: 1024 }, () => 0);

function workOn(state: State, works: Work[], handle: Handle): Work {
  const place = placeByHandle[handle] ?? 0;
  const begun = place < works.length ? works[place] : undefined;
  if (begun?.card.id === handle) return begun;
  const work = startWork(state, cardAt(state, handle));
  placeByHandle[handle] = works.push(work) - 1;
  return work;
}

/** A loan that waits until the lender's own attributes are known. */
interface Borrowing {
  readonly work: Work;
  readonly loan: Loan;
  readonly lender: Card;
  readonly stamp: number;
}

function applyConstant(
  state: State,
  works: Work[],
  borrowings: Borrowing[],
  constant: InForce<Constant>,
): void {
  for (const handle of constant.ability.affects(state, constant.scope)) {
    if (!isCurrent(cardAt(state, handle))) continue;
    const work = workOn(state, works, handle);
    for (const change of constant.ability.changes) {
      applyChange(state, work, change, constant);
      const loan = change.borrows;
      if (!loan) continue;
      for (const lender of loan.from(state, constant.scope))
        borrowings.push({ work, loan, lender: cardAt(state, lender), stamp: constant.stamp });
    }
  }
}

/** A card in play lends what it has before it borrows from others in play, so that nothing flows round in a circle. */
function settleLoans(state: State, works: Work[], borrowings: readonly Borrowing[]): void {
  for (const { work, loan, lender, stamp } of borrowings)
    if (!isCurrent(lender)) applyLoan(work, loan, lender.now, stamp);
  const live = borrowings.filter(({ lender }) => isCurrent(lender));
  const lent = live.map(({ lender }) => ({ ...workOn(state, works, lender.id).now }));
  live.forEach(({ work, loan, stamp }, index) => applyLoan(work, loan, lent[index] as Attributes, stamp));
}

function differences(before: Attributes, after: Attributes): number {
  const sameAbilities = before.abilities.length === after.abilities.length && before.flags === after.flags;
  return (
    (before.power !== after.power || before.hp !== after.hp ? READ.stats : 0) |
    (before.keywords !== after.keywords ? READ.keywords : 0) |
    (before.traits.length !== after.traits.length || before.flags !== after.flags ? READ.traits : 0) |
    (!sameAbilities && (before.hooks | after.hooks) & HOOK.constant ? READ.constants : 0)
  );
}

/**
 * Works out every card's attributes from those of the pass before. Returns the kinds that changed. `others` gathers the
 * changed cards that are not units.
 */
function pass(
  state: State,
  constants: readonly InForce<Constant>[],
  attacker: Handle,
  others: Handle[],
): number {
  const works: Work[] = [];
  const borrowings: Borrowing[] = [];
  for (const constant of constants)
    if (constant.ability.removes) applyConstant(state, works, borrowings, constant);
  for (const constant of constants)
    if (!constant.ability.removes) applyConstant(state, works, borrowings, constant);
  if (borrowings.length > 0) settleLoans(state, works, borrowings);
  for (const handle of state.units) {
    const unit = cardAt(state, handle);
    const { printed } = definitionOf(unit);
    const gritty = unit.damage > 0 && (printed.keywords & KEYWORD.grit) !== 0;
    const raiding = handle === attacker && printed.raid > 0;
    if (gritty || raiding || unit.upgrades.length > 0 || unit.now !== printed || unit.face !== NONE)
      workOn(state, works, handle);
  }
  while (others.length > 0) workOn(state, works, others.pop() as Handle);
  let changed = 0;
  for (const work of works) {
    const { card } = work;
    const now = finishWork(state, work, card.id === attacker);
    changed |= differences(card.now, now);
    if (now.hooks !== card.now.hooks) changed |= HOOKS_CHANGED;
    card.now = now;
    if (isUnit(card)) continue;
    others.push(card.id);
    const isOnTable = isInPlay(card) || card.zone === 'leader' || card.zone === 'base';
    state.reach = Math.max(state.reach, isOnTable ? REACH.table : REACH.anywhere);
  }
  return changed;
}

function indexSources(state: State): void {
  const sources: Handle[] = [];
  let hooks = 0;
  const add = (card: Card): void => {
    if (card.now.hooks === 0) return;
    sources.push(card.id);
    hooks |= card.now.hooks;
  };
  for (const side of state.sides) {
    const base = cardAt(state, side.base);
    if (isCurrent(base)) add(base);
    for (const handle of side.leaders) {
      const leader = cardAt(state, handle);
      if (leader.zone === 'leader') add(leader);
    }
  }
  for (const handle of state.units) {
    const unit = cardAt(state, handle);
    add(unit);
    for (const upgrade of unit.upgrades) add(cardAt(state, upgrade));
  }
  for (const lasting of state.lasting) hooks |= abilityAt(lasting.scope.ability).hooks;
  state.sources = sources;
  state.hooks = hooks;
}

function resetBesidesUnits(state: State): void {
  const reset = (handle: Handle): void => {
    const card = cardAt(state, handle);
    if (isCurrent(card)) card.now = printedOn(card);
  };
  if (state.reach === REACH.anywhere) for (const card of state.cards) if (isCurrent(card)) reset(card.id);
  for (const side of state.sides) [side.base, ...side.leaders, ...side.tokens].forEach(reset);
  for (const handle of state.units) cardAt(state, handle).upgrades.forEach(reset);
  state.reach = REACH.units;
}

function resetToPrinted(state: State): void {
  if (state.reach !== REACH.units) resetBesidesUnits(state);
  for (const handle of state.units) {
    const unit = cardAt(state, handle);
    unit.now = definitionOf(unit).printed;
  }
}

/** Brings the attributes of the cards up to date, starting from what is printed on them. */
export function refresh(state: State): void {
  if (!state.stale) return;
  state.stale = false;
  resetToPrinted(state);
  const others: Handle[] = [];
  indexSources(state);
  const attacker = currentAttack(state)?.attacker ?? NONE;
  let constants = inForce<Constant>(state, HOOK.constant);
  for (let passes = 0; passes < MOST_PASSES; passes++) {
    read = READ.constants;
    const changed = pass(state, constants, attacker, others);
    if (changed & HOOKS_CHANGED) indexSources(state);
    if ((changed & read) === 0) return;
    if (changed & READ.constants) constants = inForce<Constant>(state, HOOK.constant);
  }
}
