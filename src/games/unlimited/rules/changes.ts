import type { Ability, Change, Constant, Loan } from './ability.ts';
import { FLAG, KEYWORD } from './bits.ts';
import { rulesOf } from './editions.ts';
import { abilityAt, addAbility, definitionAt, definitionOf, printedOn } from './registry.ts';
import type { InForce } from './sources.ts';
import { NONE, NOTHING, cardAt, isUnit, type Attributes, type Card, type Run, type State } from './state.ts';

// How one card's attributes follow from what is printed on it and the changes that bear on it.

const FOR_GOOD = Number.MAX_SAFE_INTEGER;

/** A card's attributes while they are being worked out. Gains older than a loss do not count (8.15). */
export interface Work {
  readonly card: Card;
  readonly now: Attributes;
  lostAllAt: number;
  lostKeywords: number;
  lostKeywordsAt: number;
  /** The changes that take effect after all the others, oldest first. */
  late: readonly { readonly change: Change; readonly stamp: number; readonly scope: Run }[];
}

export function startWork(state: State, card: Card): Work {
  const printed = printedOn(card);
  const now: Attributes = {
    power: printed.power,
    hp: printed.hp,
    keywords: printed.keywords,
    raid: printed.raid,
    restore: printed.restore,
    exploit: printed.exploit,
    flags: 0,
    traits: printed.traits,
    abilities: printed.abilities,
    hooks: printed.hooks,
  };
  // A copy keeps the traits of its own card as well.
  if (card.face !== NONE && isUnit(card))
    now.traits = [...new Set([...now.traits, ...definitionAt(card.def).info.traits])];
  for (const handle of card.upgrades) {
    const upgrade = definitionOf(cardAt(state, handle)).attached;
    now.power += upgrade.power;
    now.hp += upgrade.hp;
  }
  return { card, now, lostAllAt: NONE, lostKeywords: 0, lostKeywordsAt: NONE, late: NOTHING };
}

function keepOnly(now: Attributes, stays: (ability: Ability) => boolean): void {
  now.abilities = now.abilities.filter((id) => stays(abilityAt(id)));
  now.hooks = now.abilities.reduce((hooks, id) => hooks | abilityAt(id).hooks, 0);
}

function applyLoss(state: State, work: Work, change: Change, stamp: number): void {
  const { now } = work;
  const rules = rulesOf(state);
  const lost = change.losesAbilities === 'no' ? change.losesKeywords : ~0;
  now.keywords &= ~lost;
  if (lost & KEYWORD.raid) now.raid = 0;
  if (lost & KEYWORD.restore) now.restore = 0;
  if (lost & KEYWORD.exploit) now.exploit = 0;
  if (change.losesAbilities === 'no') {
    keepOnly(now, (ability) => (ability.keywords & lost) === 0);
    work.lostKeywords |= lost;
    if (lost & KEYWORD.saboteur && !rules.regainsKeywords) now.flags |= FLAG.barredFromSaboteur;
    work.lostKeywordsAt = Math.max(work.lostKeywordsAt, rules.regainsKeywords ? stamp : FOR_GOOD);
    return;
  }
  keepOnly(now, (ability) => change.keeps === 'epic' && ability.kind === 'action' && ability.epic);
  now.flags |= FLAG.abilitiesLost;
  const mayGain = change.losesAbilities === 'yes' && rules.gainsAfterLosingAll;
  if (!mayGain) now.flags |= FLAG.gainsNothing;
  work.lostAllAt = Math.max(work.lostAllAt, mayGain ? stamp : FOR_GOOD);
}

const barredKeywords = (work: Work, stamp: number): number =>
  stamp < work.lostKeywordsAt ? work.lostKeywords : 0;

export function applyChange(
  state: State,
  work: Work,
  change: Change,
  { ability: { since }, scope, stamp }: InForce<Constant>,
): void {
  const { now } = work;
  if (change.power) now.power += change.power(state, scope, work.card);
  if (change.hp) now.hp += change.hp(state, scope, work.card);
  now.flags |= change.flags;
  for (const trait of change.traits) if (!now.traits.includes(trait)) now.traits = [...now.traits, trait];
  if (change.removes) applyLoss(state, work, change, stamp);
  if (isLate(change))
    work.late = [...work.late, { change, stamp: Math.max(stamp, since?.(state, scope) ?? 0), scope }].sort(
      (a, b) => a.stamp - b.stamp,
    );
  if (stamp < work.lostAllAt || scope.queue.includes(work.card.id)) return;
  for (const ability of change.gains) {
    if (ability.keywords & barredKeywords(work, stamp) || change.onlyWhile?.(state, scope, ability) === false)
      continue;
    now.keywords |= ability.keywords;
    for (let left = change.times ? change.times(state, scope) : 1; left > 0; left--) addAbility(now, ability);
  }
}

export function applyLoan(work: Work, loan: Loan, lender: Attributes, stamp: number): void {
  if (stamp < work.lostAllAt) return;
  const { now } = work;
  const keywords = lender.keywords & loan.keywords & ~barredKeywords(work, stamp);
  now.keywords |= keywords;
  if (keywords & KEYWORD.raid) now.raid += lender.raid;
  if (keywords & KEYWORD.restore) now.restore += lender.restore;
  if (keywords & KEYWORD.exploit) now.exploit += lender.exploit;
  for (const ability of lender.abilities.map(abilityAt)) {
    if (ability.keywords === 0 ? loan.lends(ability) : ability.keywords & keywords) addAbility(now, ability);
  }
}

const isLate = (change: Change): boolean =>
  change.removes || change.doublesRaid || change.printed !== null || change.losesTraits.length > 0;

/** A keyword outlasts losses that all spare it. Two cards that each leave only their own ability cancel out. */
function regainKept({ now, late, lostKeywords }: Work): void {
  const losses = late
    .filter(({ change }) => change.losesAbilities !== 'no')
    .map(({ change }) => change.keeps);
  const [kept = 'epic'] = losses;
  for (const ability of kept === 'epic' ? NOTHING : kept) {
    const isSpared = losses.every((keeps) => keeps !== 'epic' && keeps.includes(ability));
    if (ability.kind === 'keyword' ? isSpared && !(ability.keywords & lostKeywords) : losses.length === 1)
      addAbility(now, ability);
  }
}

function applyLate(state: State, work: Work): void {
  const { now, card } = work;
  const printed = printedOn(card);
  let { power, hp } = printed;
  for (const { change, scope } of work.late) {
    const set = change.printed?.(state, scope);
    power = set?.power ?? power;
    hp = set?.hp ?? hp;
    if (change.losesTraits.length > 0)
      now.traits = now.traits.filter((trait) => !change.losesTraits.includes(trait));
  }
  now.power += power - printed.power;
  now.hp += hp - printed.hp;
  regainKept(work);
}

export function finishWork(state: State, work: Work, isAttacking: boolean): Attributes {
  const { now, card } = work;
  if (work.late.length > 0) applyLate(state, work);
  if (now.keywords & KEYWORD.grit) now.power += card.damage;
  if (isAttacking) now.power += now.raid * 2 ** work.late.filter(({ change }) => change.doublesRaid).length;
  now.power = Math.max(0, now.power);
  now.hp = Math.max(0, now.hp);
  return now;
}
