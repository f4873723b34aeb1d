import type { Handle } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import { FLAG, KEYWORD } from './bits.ts';
import { chosenCard } from './choices.ts';
import { dealDamage } from './damage.ts';
import {
  cardAt,
  isCurrent,
  isUnit,
  isUnitInPlay,
  remainingHp,
  sideOf,
  type AttackFrame,
  type Card,
  type Hit,
  type State,
} from './state.ts';

// The damage of an attack (6.3.2).

/** A defender that has left play, or gone over to the attacking player, is out of the attack. */
function defenderIn(state: State, attack: AttackFrame, handle: Handle): Card | null {
  const card = cardAt(state, handle);
  return isCurrent(card) && card.controller !== attack.seat ? card : null;
}

const blow = (from: Card, target: Handle, amount: number, excess: Hit['excess'] = 'stays'): Hit => ({
  target,
  amount,
  source: from.id,
  by: from.controller,
  kind: 'combat',
  excess,
});

function combatDamageOf(unit: Card): number {
  const { flags, power } = unit.now;
  return flags & FLAG.dealsNoCombatDamage
    ? 0
    : flags & FLAG.strikesWithHp
      ? Math.max(0, remainingHp(unit))
      : power;
}

function addReturnBlows(state: State, attack: AttackFrame, hits: Hit[]): Hit[] {
  for (const handle of attack.defenders) {
    const defender = defenderIn(state, attack, handle);
    if (!defender || !isUnit(defender)) continue;
    const index = hits.length - 1;
    const earlier = index >= 0 && hits[index]?.target === attack.attacker ? hits[index] : null;
    // Two defenders strike as one, so that one Shield stops both.
    if (earlier) hits[index] = { ...earlier, amount: earlier.amount + combatDamageOf(defender) };
    else hits.push(blow(defender, attack.attacker, combatDamageOf(defender)));
  }
  return hits;
}

function overwhelmingBlows(state: State, attack: AttackFrame, amount: number): Hit[] {
  const attacker = cardAt(state, attack.attacker);
  if ((attacker.now.keywords & KEYWORD.overwhelm) === 0 || amount === 0) return [];
  return [blow(attacker, sideOf(state, attack.defending).base, amount, 'spilled')];
}

function attackersBlows(state: State, attack: AttackFrame, attacker: Card): Hit[] {
  const { flags, keywords } = attacker.now;
  const power = combatDamageOf(attacker);
  const places = flags & (FLAG.placesExcess | FLAG.placesExcessInArena);
  const spill = places ? 'attack' : keywords & KEYWORD.overwhelm ? 'base' : 'stays';
  const hits: Hit[] = [];
  let unopposed = 0;
  for (const handle of attack.defenders) {
    const defender = defenderIn(state, attack, handle);
    if (defender && defender.zone !== 'upgrade')
      hits.push(blow(attacker, handle, power, isUnit(defender) ? spill : 'stays'));
    else if (cardAt(state, handle).zone !== 'base') unopposed += power;
  }
  if (places) attack.excess = unopposed;
  else if (unopposed > 0) hits.push(...overwhelmingBlows(state, attack, unopposed));
  return hits;
}

/** An attacker that has left play or changed sides is out of the attack. */
function attackerOf(state: State, attack: AttackFrame): Card | null {
  const attacker = cardAt(state, attack.attacker);
  return isUnitInPlay(attacker) && attacker.controller === attack.seat ? attacker : null;
}

/** Deals combat damage (6.3.2), and returns the event for the chart. */
export function strike(state: State, attack: AttackFrame, waits: boolean): string {
  const attacker = attackerOf(state, attack);
  if (!attacker) return 'next';
  attack.struck = true;
  const first = !waits && (attacker.now.flags & FLAG.strikesFirst) !== 0;
  const hits = waits ? [] : attackersBlows(state, attack, attacker);
  dealDamage(state, first ? hits : addReturnBlows(state, attack, hits));
  return waits ? 'waited' : first ? 'struckFirst' : 'next';
}

export function strikeLast(state: State, attack: AttackFrame): void {
  const attacker = attackerOf(state, attack);
  if (attacker) dealDamage(state, attackersBlows(state, attack, attacker));
}

export function strikeBack(state: State, attack: AttackFrame): void {
  if (attackerOf(state, attack)) dealDamage(state, addReturnBlows(state, attack, []));
}

export const mayWait = (state: State, attack: AttackFrame): boolean =>
  ((attackerOf(state, attack)?.now.flags ?? 0) & FLAG.mayStrikeLast) !== 0 &&
  addReturnBlows(state, attack, []).length > 0;

export const excessTargets = (state: State, attack: AttackFrame): Handle[] =>
  state.units.filter((handle) => {
    const unit = cardAt(state, handle);
    const attacker = cardAt(state, attack.attacker);
    if (attacker.now.flags & FLAG.placesExcessInArena)
      return unit.zone === attacker.zone && !attack.defenders.includes(handle);
    return unit.zone === 'ground' && unit.controller !== attack.seat;
  });

export function placeExcess(state: State, attack: AttackFrame, choice: Choice): void {
  const amount = attack.excess;
  attack.excess = 0;
  if (choice.kind === 'done') return dealDamage(state, overwhelmingBlows(state, attack, amount));
  dealDamage(state, [blow(cardAt(state, attack.attacker), chosenCard(choice), amount)]);
}
