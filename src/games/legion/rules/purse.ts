import type { AttackFrame } from './frames.ts';
import { has, is } from './profile.ts';
import { alive, type State, type Unit } from './state.ts';
import { adjust } from './tokens.ts';
import { areKin, inRange, inSight } from './units.ts';

// The tokens that a unit can spend in an attack: its own, those in its cache, and those that it may borrow.

export type Spendable = 'aim' | 'dodge' | 'surge';

const LENDING_RANGE = 2;
const CACHES = { aim: 'cachedAim', dodge: 'cachedDodge' } as const;

/** The right to spend one token of one of the lenders, once in an attack. */
interface Loan {
  readonly key: string;
  readonly lenders: readonly Unit[];
}

function loansOf(state: State, used: readonly string[], unit: Unit): Loan[] {
  const clones: Unit[] = [];
  const loans: Loan[] = [];
  for (const ally of state.units) {
    if (ally.seat !== unit.seat || ally === unit || ally.aim + ally.dodge + ally.surge === 0 || !alive(ally))
      continue;
    const exemplar = has(ally, 'exemplar') && areKin(ally, unit);
    const brother = is(unit, 'clone') && is(ally, 'clone');
    if (!(exemplar || brother) || !inRange(unit, ally, LENDING_RANGE) || !inSight(state, unit, ally))
      continue;
    if (exemplar) loans.push({ key: `${unit.id}:${ally.id}`, lenders: [ally] });
    if (brother) clones.push(ally);
  }
  if (clones.length > 0) loans.push({ key: `${unit.id}:clone`, lenders: clones });
  return loans.filter(({ key }) => !used.includes(key));
}

const lends = ({ lenders }: Loan, token: Spendable): boolean => lenders.some((lender) => lender[token] > 0);
const owned = (unit: Unit, token: Spendable): number =>
  unit[token] + (token === 'surge' ? 0 : unit[CACHES[token]]);

export const stockOf = (state: State, used: readonly string[], unit: Unit, token: Spendable): number =>
  owned(unit, token) + loansOf(state, used, unit).filter((loan) => lends(loan, token)).length;

/** What the defaults reckon with: each loan goes on `first` if it can, and otherwise on a surge. */
export function budgetOf(
  state: State,
  used: readonly string[],
  unit: Unit,
  first: 'aim' | 'dodge',
): { readonly first: number; readonly surge: number } {
  const loans = loansOf(state, used, unit);
  return {
    first: owned(unit, first) + loans.filter((loan) => lends(loan, first)).length,
    surge: unit.surge + loans.filter((loan) => !lends(loan, first) && lends(loan, 'surge')).length,
  };
}

/** Its own tokens go first, then cached ones, and borrowed ones last. */
export function spend(state: State, frame: AttackFrame, unit: Unit, token: Spendable, count: number): void {
  for (let spent = 0; spent < count; spent++) {
    if (unit[token] > 0) adjust(unit, token, -1);
    else if (token !== 'surge' && unit[CACHES[token]] > 0) adjust(unit, CACHES[token], -1);
    else {
      const first = unit.id === frame.unit ? 'aim' : 'dodge';
      const open = loansOf(state, frame.loans, unit).filter((each) => lends(each, token));
      const loan = open.find((each) => !lends(each, first)) ?? open[0]!;
      const lenders = loan.lenders.filter((lender) => lender[token] > 0);
      frame.loans = [...frame.loans, loan.key];
      adjust(lenders.find(({ order }) => order === 'down') ?? lenders[0]!, token, -1);
    }
  }
  if (count > 0 && token === 'aim') frame.spentAim = true;
}
