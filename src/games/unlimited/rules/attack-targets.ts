import type { Handle } from '../contract/basics.ts';
import { isInHiding } from './attributes.ts';
import { FLAG, HOOK, KEYWORD } from './bits.ts';
import { isEliminated } from './seats.ts';
import { cardAt, currentCards, isUnit, sideOf, type AttackFrame, type Card, type State } from './state.ts';
import { statute } from './statutes.ts';

/** The units and bases that a unit could attack (6.3.1, 7.5.11). `permits` adds to its own flags. */
export function targetsFor(state: State, attacker: Card, permits: number): Handle[] {
  const flags = attacker.now.flags | permits;
  const ignoresSentinel = flags & FLAG.ignoresSentinel || attacker.now.keywords & KEYWORD.saboteur;
  const targets: Handle[] = [];
  if (flags & FLAG.cannotAttack) return targets;
  for (let seat = 0; seat < state.sides.length; seat++) {
    if (seat === attacker.controller || isEliminated(state, seat)) continue;
    if (statute(state, 'sparesPlayer', seat, attacker.id)) continue;
    const open: Handle[] = [];
    const sentinels: Handle[] = [];
    let isGuarded = false;
    for (const handle of state.units) {
      const unit = cardAt(state, handle);
      if (unit.controller !== seat) continue;
      const sameArena = unit.zone === attacker.zone;
      if (!sameArena && !(flags & (unit.zone === 'ground' ? FLAG.reachesGround : FLAG.reachesSpace)))
        continue;
      const guards = (unit.now.keywords & KEYWORD.sentinel) !== 0;
      if (guards) sentinels.push(handle);
      isGuarded ||= guards && sameArena && !ignoresSentinel;
      if (guards || !(unit.now.flags & FLAG.cannotBeAttacked || isInHiding(state, unit))) open.push(handle);
    }
    const sparesBase = flags & FLAG.cannotAttackBases || (permits & FLAG.mustAttack && open.length > 0);
    if (!sparesBase) open.push(sideOf(state, seat).base);
    targets.push(...(isGuarded ? sentinels : open));
  }
  return targets;
}

export const hasTarget = (state: State, attacker: Card, permits: number): boolean =>
  (((attacker.now.flags | permits) & (FLAG.cannotAttackBases | FLAG.cannotAttack)) === 0 &&
    (state.hooks & HOOK.statute) === 0) ||
  targetsFor(state, attacker, permits).length > 0;

export const secondTargets = (state: State, attack: AttackFrame): Handle[] =>
  targetsFor(state, cardAt(state, attack.attacker), attack.permits).filter((handle) => {
    const card = cardAt(state, handle);
    return isUnit(card) && card.controller === attack.defending && !attack.defenders.includes(handle);
  });

export function whyNotTarget(state: State, attacker: Card, card: Card, targets: readonly Handle[]): string {
  if (isUnit(card) && card.zone !== attacker.zone) return 'It is in the other arena.';
  const allies = currentCards(state, targets).filter(({ controller }) => controller === card.controller);
  if (allies.some(({ now }) => now.keywords & KEYWORD.sentinel))
    return 'A unit with Sentinel must be attacked instead.';
  if (isInHiding(state, card)) return 'It is Hidden until this phase ends.';
  return isUnit(card) ? 'It cannot be attacked.' : 'This attack cannot be made on a base.';
}
