import type { Handle } from '../contract/basics.ts';
import type { Change, Constant } from './ability.ts';
import { FLAG, HOOK, KEYWORD } from './bits.ts';
import { rulesOf } from './editions.ts';
import { abilityAt, addAbility, definitionOf } from './registry.ts';
import { inForce, type InForce } from './sources.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentAttack,
  isCurrent,
  type Attributes,
  type Card,
  type State,
} from './state.ts';

/** Constant abilities can depend on each other; chains in the card pool are far shorter than this. */
const MOST_PASSES = 6;
const FOR_GOOD = Number.MAX_SAFE_INTEGER;

/** The kinds of attribute that a constant ability can read, and so depend on. */
const READ = { stats: 1, keywords: 2, traits: 4, constants: 8 } as const;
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

/** A card's attributes while they are being worked out. Gains older than a loss do not count (8.15). */
interface Work {
  readonly card: Card;
  readonly now: Attributes;
  lostAllAt: number;
  lostKeywords: number;
  lostKeywordsAt: number;
}

function startWork(state: State, card: Card): Work {
  const { printed } = definitionOf(card);
  const now: Attributes = {
    power: printed.power,
    hp: printed.hp,
    keywords: printed.keywords,
    raid: printed.raid,
    restore: printed.restore,
    flags: 0,
    traits: printed.traits,
    abilities: printed.abilities,
    hooks: printed.hooks,
  };
  for (const handle of card.upgrades) {
    const upgrade = cardAt(state, handle).now;
    now.power += upgrade.power;
    now.hp += upgrade.hp;
  }
  return { card, now, lostAllAt: NONE, lostKeywords: 0, lostKeywordsAt: NONE };
}

function applyLoss(state: State, work: Work, change: Change, stamp: number): void {
  const { now } = work;
  const rules = rulesOf(state);
  if (change.losesKeywords !== 0) {
    now.keywords &= ~change.losesKeywords;
    work.lostKeywords |= change.losesKeywords;
    work.lostKeywordsAt = Math.max(work.lostKeywordsAt, rules.regainsKeywords ? stamp : FOR_GOOD);
  }
  if (change.losesAbilities === 'no') return;
  now.keywords = now.raid = now.restore = now.hooks = 0;
  now.abilities = NOTHING;
  now.flags |= FLAG.abilitiesLost;
  const mayGain = change.losesAbilities === 'yes' && rules.gainsAfterLosingAll;
  if (!mayGain) now.flags |= FLAG.gainsNothing;
  work.lostAllAt = Math.max(work.lostAllAt, mayGain ? stamp : FOR_GOOD);
}

function applyChange(state: State, work: Work, change: Change, { scope, stamp }: InForce<Constant>): void {
  const { now } = work;
  if (change.power) now.power += change.power(state, scope);
  if (change.hp) now.hp += change.hp(state, scope);
  now.flags |= change.flags;
  for (const trait of change.traits) if (!now.traits.includes(trait)) now.traits = [...now.traits, trait];
  if (change.removes) applyLoss(state, work, change, stamp);
  if (stamp < work.lostAllAt) return;
  for (const ability of change.gains) {
    if (ability.keywords & work.lostKeywords && stamp < work.lostKeywordsAt) continue;
    now.keywords |= ability.keywords;
    for (let left = change.times ? change.times(state, scope) : 1; left > 0; left--) addAbility(now, ability);
  }
}

function workOn(state: State, works: Work[], handle: Handle): Work {
  let work = worksByHandle[handle];
  if (!work) {
    work = startWork(state, cardAt(state, handle));
    worksByHandle[handle] = work;
    works.push(work);
  }
  return work;
}
const worksByHandle: (Work | null)[] = Array.from({ length: 1024 }, () => null);

function applyConstant(state: State, works: Work[], constant: InForce<Constant>): void {
  for (const handle of constant.ability.affects(state, constant.scope)) {
    if (!isCurrent(cardAt(state, handle))) continue;
    const work = workOn(state, works, handle);
    for (const change of constant.ability.changes) applyChange(state, work, change, constant);
  }
}

function differences(before: Attributes, after: Attributes): number {
  const sameAbilities = before.abilities.length === after.abilities.length && before.flags === after.flags;
  return (
    (before.power !== after.power || before.hp !== after.hp ? READ.stats : 0) |
    (before.keywords !== after.keywords ? READ.keywords : 0) |
    (before.traits.length !== after.traits.length ? READ.traits : 0) |
    (!sameAbilities && (before.hooks | after.hooks) & HOOK.constant ? READ.constants : 0)
  );
}

/** Works out every card's attributes from those of the pass before. Returns the kinds that changed. */
function pass(state: State, attacker: Handle): number {
  const works: Work[] = [];
  const constants = inForce<Constant>(state, HOOK.constant);
  for (const constant of constants) if (constant.ability.removes) applyConstant(state, works, constant);
  for (const constant of constants) if (!constant.ability.removes) applyConstant(state, works, constant);
  for (const handle of state.units) {
    const unit = cardAt(state, handle);
    const { printed } = definitionOf(unit);
    const gritty = unit.damage > 0 && (printed.keywords & KEYWORD.grit) !== 0;
    const raiding = handle === attacker && printed.raid > 0;
    if (gritty || raiding || unit.upgrades.length > 0 || unit.now !== printed) workOn(state, works, handle);
  }
  let changed = 0;
  for (const { card, now } of works) {
    worksByHandle[card.id] = null;
    if (now.keywords & KEYWORD.grit) now.power += card.damage;
    if (card.id === attacker) now.power += now.raid;
    now.power = Math.max(0, now.power);
    now.hp = Math.max(0, now.hp);
    changed |= differences(card.now, now);
    if (now.hooks !== card.now.hooks) changed |= HOOKS_CHANGED;
    card.now = now;
  }
  return changed;
}
const HOOKS_CHANGED = 16;

function indexSources(state: State): void {
  const sources: Handle[] = [];
  let hooks = 0;
  const add = (card: Card): void => {
    if (card.now.hooks === 0) return;
    sources.push(card.id);
    hooks |= card.now.hooks;
  };
  for (const side of state.sides) {
    add(cardAt(state, side.base));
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

function resetToPrinted(card: Card): void {
  card.now = definitionOf(card).printed;
}

/** Brings the attributes of the cards in play up to date, starting from what is printed on them. */
export function refresh(state: State): void {
  if (!state.stale) return;
  state.stale = false;
  for (const side of state.sides) resetToPrinted(cardAt(state, side.base));
  for (const handle of state.units) resetToPrinted(cardAt(state, handle));
  indexSources(state);
  const attacker = currentAttack(state)?.attacker ?? NONE;
  for (let passes = 0; passes < MOST_PASSES; passes++) {
    read = READ.constants;
    const changed = pass(state, attacker);
    if (changed & HOOKS_CHANGED) indexSources(state);
    if ((changed & read) === 0) return;
  }
}
