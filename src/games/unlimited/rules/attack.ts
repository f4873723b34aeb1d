import type { Chart } from '../../chart.ts';
import type { Handle } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Ability, Framing, Procedure } from './ability.ts';
import { isInHiding } from './attributes.ts';
import { FLAG, HOOK, KEYWORD } from './bits.ts';
import { attackChart, threeWindowAttackChart } from './charts.ts';
import { DONE, YES_OR_NO, ask, cardChoice, chosenCard, chosenOption } from './choices.ts';
import { dealDamage } from './damage.ts';
import { rulesOf } from './editions.ts';
import { endLasting } from './lasting.ts';
import { nameOf } from './registry.ts';
import { refAt, refTo, report } from './report.ts';
import { runAtOnce } from './resolve.ts';
import { isEliminated, isMultiplayer } from './seats.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentCards,
  inherit,
  isCurrent,
  isUnit,
  isUnitInPlay,
  nudge,
  remainingHp,
  sideOf,
  touch,
  type Ask,
  type AttackFrame,
  type Card,
  type Duration,
  type Hit,
  type Run,
  type State,
} from './state.ts';
import { statute } from './statutes.ts';
import { announce, noteAttackOver, openWindow } from './triggers.ts';

const chartFor = (state: State): Chart =>
  rulesOf(state).windowAfterDamage ? threeWindowAttackChart : attackChart;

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

/** The rider runs once the target is chosen, in the scope of the ability on top of the stack. */
export function startAttack(
  state: State,
  attacker: Card,
  permits: number,
  rider: Ability | null,
  ambush = false,
): void {
  state.stack.push({
    type: 'attack',
    stage: chartFor(state).initial,
    attacker: attacker.id,
    seat: attacker.controller,
    permits,
    ambush,
    rider: rider?.id ?? NONE,
    defenders: NOTHING,
    defending: NONE,
    active: false,
    felled: NOTHING,
    excess: 0,
    struck: false,
  });
}

export const isBeingAimed = ({ stage }: AttackFrame): boolean =>
  stage === 'target' || stage === 'secondTarget';

export const aimAfresh = (state: State, attack: AttackFrame): AttackFrame => ({
  ...attack,
  stage: chartFor(state).initial,
  defenders: NOTHING,
  defending: NONE,
});

/** For an attack that is never declared. */
export const abandonAttack = (state: State, attack: AttackFrame): void => endEffects(state, attack, 'attack');

/** Raid starts and stops counting with the attack. */
function noteRaid(state: State, attack: AttackFrame): void {
  if (cardAt(state, attack.attacker).now.raid > 0) touch(state);
  else nudge(state);
}

function declare(state: State, attack: AttackFrame): void {
  const attacker = cardAt(state, attack.attacker);
  attacker.exhausted = true;
  attack.active = true;
  noteRaid(state, attack);
  if (state.log) {
    const defenders = attack.defenders.map((handle) => refAt(state, handle));
    const whose = isMultiplayer(state) && { defending: attack.defending };
    report(state, { type: 'attack', seat: attack.seat, attacker: refTo(attacker), defenders, ...whose });
  }
  const defender = attack.defenders[0] as Handle;
  if (attack.rider !== NONE) {
    const rider = inherit(attack.rider, state.stack[state.stack.length - 2] as Run);
    rider.it = [attacker.id];
    rider.other = defender;
    rider.player = attack.defending;
    runAtOnce(state, rider);
  }
  announce(state, HOOK.attack, attacker.id, defender, attack.defending);
}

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
function strike(state: State, attack: AttackFrame, waits: boolean): string {
  const attacker = attackerOf(state, attack);
  if (!attacker) return 'next';
  attack.struck = true;
  const first = !waits && (attacker.now.flags & FLAG.strikesFirst) !== 0;
  const hits = waits ? [] : attackersBlows(state, attack, attacker);
  dealDamage(state, first ? hits : addReturnBlows(state, attack, hits));
  return waits ? 'waited' : first ? 'struckFirst' : 'next';
}

const mayWait = (state: State, attack: AttackFrame): boolean =>
  ((attackerOf(state, attack)?.now.flags ?? 0) & FLAG.mayStrikeLast) !== 0 &&
  addReturnBlows(state, attack, []).length > 0;

const secondTargets = (state: State, attack: AttackFrame): Handle[] =>
  targetsFor(state, cardAt(state, attack.attacker), attack.permits).filter((handle) => {
    const card = cardAt(state, handle);
    return isUnit(card) && card.controller === attack.defending && !attack.defenders.includes(handle);
  });

const excessTargets = (state: State, attack: AttackFrame): Handle[] =>
  state.units.filter((handle) => {
    const unit = cardAt(state, handle);
    const attacker = cardAt(state, attack.attacker);
    if (attacker.now.flags & FLAG.placesExcessInArena)
      return unit.zone === attacker.zone && !attack.defenders.includes(handle);
    return unit.zone === 'ground' && unit.controller !== attack.seat;
  });

function placeExcess(state: State, attack: AttackFrame, choice: Choice): void {
  const amount = attack.excess;
  attack.excess = 0;
  if (choice.kind === 'done') return dealDamage(state, overwhelmingBlows(state, attack, amount));
  dealDamage(state, [blow(cardAt(state, attack.attacker), chosenCard(choice), amount)]);
}

function end(state: State, attack: AttackFrame): void {
  const { attacker, defenders, defending } = attack;
  if (!rulesOf(state).defeatTriggersAtOnce) {
    for (const felled of attack.felled) announce(state, HOOK.defenderDefeated, attacker, felled, defending);
  }
  announce(state, HOOK.attackEnded, attacker, defenders[0], defending);
  attack.active = false;
  endEffects(state, attack, 'attack');
  noteRaid(state, attack);
}

function endEffects(state: State, { attacker }: AttackFrame, duration: Duration): void {
  if (state.lasting.length > 0) endLasting(state, ({ until, tie }) => until === duration && tie === attacker);
}

/** An attack by the unit has begun, and it or what it triggered is still being resolved. */
export const isMidAttack = (state: State, unit: Handle): boolean =>
  state.stack.some((frame) => frame.type === 'attack' && frame.attacker === unit);

function run(state: State, attack: AttackFrame): Ask | void {
  let event = 'next';
  switch (attack.stage) {
    case 'target': {
      const choices = targetsFor(state, cardAt(state, attack.attacker), attack.permits).map(cardChoice);
      if (choices.length > 0)
        return ask(attack.seat, 'attackTarget', attack.ambush ? [...choices, DONE] : choices);
      abandonAttack(state, attack);
      event = 'declined';
      break;
    }
    case 'secondTarget':
      return ask(attack.seat, 'attackTarget', [...secondTargets(state, attack).map(cardChoice), DONE]);
    case 'declare':
      declare(state, attack);
      break;
    case 'strike':
      if (mayWait(state, attack)) return ask(attack.seat, 'option', YES_OR_NO);
      event = strike(state, attack, false);
      break;
    case 'strikeLast': {
      const attacker = attackerOf(state, attack);
      if (attacker) dealDamage(state, attackersBlows(state, attack, attacker));
      break;
    }
    case 'strikeBack':
      if (attackerOf(state, attack)) dealDamage(state, addReturnBlows(state, attack, []));
      break;
    case 'excess': {
      if (attack.excess === 0) break;
      const targets = excessTargets(state, attack);
      if (targets.length > 0) return ask(attack.seat, 'cards', [...targets.map(cardChoice), DONE]);
      placeExcess(state, attack, DONE);
      break;
    }
    case 'end':
      end(state, attack);
      break;
    case 'onAttackWindow':
    case 'damageWindow':
    case 'lastWindow':
      openWindow(state);
      break;
    default: {
      state.stack.pop();
      endEffects(state, attack, 'wholeAttack');
      const isInner = attack.defenders.length > 0 && isMidAttack(state, attack.attacker);
      return noteAttackOver(state, attack.seat, attack.attacker, isInner);
    }
  }
  attack.stage = chartFor(state).after(attack.stage, event);
}

function whyNotTarget(state: State, attacker: Card, card: Card, targets: readonly Handle[]): string {
  if (isUnit(card) && card.zone !== attacker.zone) return 'It is in the other arena.';
  const allies = currentCards(state, targets).filter(({ controller }) => controller === card.controller);
  if (allies.some(({ now }) => now.keywords & KEYWORD.sentinel))
    return 'A unit with Sentinel must be attacked instead.';
  if (isInHiding(state, card)) return 'It is Hidden until this phase ends.';
  return isUnit(card) ? 'It cannot be attacked.' : 'This attack cannot be made on a base.';
}

function frame(state: State, attack: AttackFrame): Framing {
  const attacker = cardAt(state, attack.attacker);
  const common = { source: attacker.id, intent: 'harm' } as const;
  if (attack.stage === 'excess') {
    const declining = attacker.now.keywords & KEYWORD.overwhelm ? 'Deal it to the base' : undefined;
    return {
      ...common,
      title: `You may deal the ${attack.excess} excess damage to another unit.`,
      label: (choice) => (choice.kind === 'done' ? declining : undefined),
    };
  }
  if (attack.stage === 'strike') {
    return {
      ...common,
      title: `${nameOf(attacker)} may let the defender deal its damage first.`,
      label: (choice) => (chosenOption(choice) === 'yes' ? 'Take the damage first' : 'Strike as usual'),
    };
  }
  if (attack.stage === 'secondTarget') {
    return {
      ...common,
      title: `${nameOf(attacker)} may attack a second unit at the same time.`,
      label: (choice) =>
        choice.kind === 'done'
          ? 'Attack only one'
          : `Also attack ${nameOf(cardAt(state, chosenCard(choice)))}`,
    };
  }
  const targets = targetsFor(state, attacker, attack.permits);
  const blocked = currentCards(state, [...state.units, ...state.sides.map((side) => side.base)])
    .filter((card) => card.controller !== attack.seat && !targets.includes(card.id))
    .map((card) => ({ handle: card.id, why: whyNotTarget(state, attacker, card, targets) }));
  return {
    ...common,
    title: attack.ambush
      ? `Ambush: ${nameOf(attacker)} may attack a unit.`
      : `Choose what ${nameOf(attacker)} attacks.`,
    blocked,
    label: (choice) =>
      choice.kind === 'done' ? 'Don’t attack' : `Attack ${nameOf(cardAt(state, chosenCard(choice)))}`,
  };
}

export const attackProcedure: Procedure<AttackFrame> = {
  run,
  answer(state, attack, choice) {
    if (attack.stage === 'excess') return placeExcess(state, attack, choice);
    let event = choice.kind === 'done' && attack.stage === 'target' ? 'declined' : 'next';
    if (attack.stage === 'strike') event = strike(state, attack, chosenOption(choice) === 'yes');
    else if (choice.kind === 'card') {
      const target = cardAt(state, choice.card);
      attack.defenders = [...attack.defenders, target.id];
      attack.defending = target.controller;
      const takesTwo =
        cardAt(state, attack.attacker).now.flags & FLAG.attacksTwo && attack.stage === 'target';
      if (takesTwo && isUnit(target) && secondTargets(state, attack).length > 0) event = 'mayAddOne';
    }
    attack.stage = chartFor(state).after(attack.stage, event);
  },
  frame,
};
