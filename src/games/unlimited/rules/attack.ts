import type { Handle } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Ability, Framing, Procedure } from './ability.ts';
import { refresh } from './attributes.ts';
import { FLAG, HOOK, KEYWORD } from './bits.ts';
import { attackChart, threeWindowAttackChart, type Chart } from './charts.ts';
import { DONE, ask, cardChoice, chosenCard } from './choices.ts';
import { dealDamage, inflict } from './damage.ts';
import { rulesOf } from './editions.ts';
import { endLasting } from './lasting.ts';
import { nameOf } from './registry.ts';
import { RULE, refAt, refTo, report } from './report.ts';
import { runAtOnce } from './resolve.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  inherit,
  isCurrent,
  isUnit,
  sideOf,
  touch,
  type Ask,
  type AttackFrame,
  type Card,
  type Hit,
  type Run,
  type State,
} from './state.ts';
import { announce, openWindow } from './triggers.ts';

const chartFor = (state: State): Chart =>
  rulesOf(state).windowAfterDamage ? threeWindowAttackChart : attackChart;

/** The units and bases that a unit could attack (6.3.1, 7.5.11). `permits` adds to its own flags. */
export function targetsFor(state: State, attacker: Card, permits: number): Handle[] {
  const flags = attacker.now.flags | permits;
  const ignoresSentinel = flags & FLAG.ignoresSentinel || attacker.now.keywords & KEYWORD.saboteur;
  const targets: Handle[] = [];
  for (let seat = 0; seat < state.sides.length; seat++) {
    if (seat === attacker.controller) continue;
    const open: Handle[] = [];
    const sentinels: Handle[] = [];
    for (const handle of state.units) {
      const unit = cardAt(state, handle);
      if (unit.controller !== seat) continue;
      const sameArena = unit.zone === attacker.zone;
      if (!sameArena && !(flags & FLAG.reachesGround && unit.zone === 'ground')) continue;
      const guards = (unit.now.keywords & KEYWORD.sentinel) !== 0;
      if (guards && sameArena && !ignoresSentinel) sentinels.push(handle);
      if (guards || (unit.now.flags & FLAG.cannotBeAttacked) === 0) open.push(handle);
    }
    const sparesBase = flags & FLAG.cannotAttackBases || (permits & FLAG.mustAttack && open.length > 0);
    if (!sparesBase) open.push(sideOf(state, seat).base);
    targets.push(...(sentinels.length > 0 ? sentinels : open));
  }
  return targets;
}

export const hasTarget = (state: State, attacker: Card, permits: number): boolean =>
  ((attacker.now.flags | permits) & FLAG.cannotAttackBases) === 0 ||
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
  });
}

function declare(state: State, attack: AttackFrame): void {
  const attacker = cardAt(state, attack.attacker);
  attacker.exhausted = true;
  attack.active = true;
  touch(state);
  if (state.log) {
    const defenders = attack.defenders.map((handle) => refAt(state, handle));
    report(state, { type: 'attack', seat: attack.seat, attacker: refTo(attacker), defenders });
  }
  const defender = attack.defenders[0] as Handle;
  if (attack.rider !== NONE) {
    const rider = inherit(attack.rider, state.stack[state.stack.length - 2] as Run);
    rider.it = [attacker.id];
    rider.other = defender;
    rider.player = attack.defending;
    runAtOnce(state, rider);
  }
  refresh(state);
  announce(state, HOOK.attack, attacker.id, defender, attack.defending);
}

/** A unit that has left play or changed sides is out of the attack. */
function fighter(state: State, handle: Handle, seat: number): Card | null {
  const card = cardAt(state, handle);
  return isCurrent(card) && card.controller === seat ? card : null;
}

const blow = (from: Card, target: Handle, amount: number, excess: Hit['excess'] = 'stays'): Hit => ({
  target,
  amount,
  source: from.id,
  by: from.controller,
  kind: 'combat',
  excess,
});

function addReturnBlows(state: State, attack: AttackFrame, hits: Hit[]): Hit[] {
  for (const handle of attack.defenders) {
    const defender = fighter(state, handle, attack.defending);
    if (defender && isUnit(defender)) hits.push(blow(defender, attack.attacker, defender.now.power));
  }
  return hits;
}

function overwhelm(state: State, attack: AttackFrame, amount: number): void {
  const attacker = cardAt(state, attack.attacker);
  if ((attacker.now.keywords & KEYWORD.overwhelm) === 0) return;
  inflict(state, blow(attacker, sideOf(state, attack.defending).base, amount), RULE.overwhelm);
}

/** Deals combat damage (6.3.2), and returns the event for the chart. */
function strike(state: State, attack: AttackFrame): string {
  const attacker = fighter(state, attack.attacker, attack.seat);
  if (!attacker) return 'next';
  const { power, flags, keywords } = attacker.now;
  const spill = flags & FLAG.placesExcess ? 'attack' : keywords & KEYWORD.overwhelm ? 'base' : 'stays';
  const hits: Hit[] = [];
  for (const handle of attack.defenders) {
    const defender = fighter(state, handle, attack.defending);
    if (defender) hits.push(blow(attacker, handle, power, isUnit(defender) ? spill : 'stays'));
  }
  if (hits.length === 0 && spill === 'attack') attack.excess = power;
  else if (hits.length === 0) overwhelm(state, attack, power);
  const first = (flags & FLAG.strikesFirst) !== 0;
  dealDamage(state, first ? hits : addReturnBlows(state, attack, hits));
  return first ? 'struckFirst' : 'next';
}

const excessTargets = (state: State, attack: AttackFrame): Handle[] =>
  state.units.filter((handle) => {
    const unit = cardAt(state, handle);
    return unit.zone === 'ground' && unit.controller !== attack.seat;
  });

function placeExcess(state: State, attack: AttackFrame, choice: Choice): void {
  const amount = attack.excess;
  attack.excess = 0;
  if (choice.kind === 'done') return overwhelm(state, attack, amount);
  dealDamage(state, [blow(cardAt(state, attack.attacker), chosenCard(choice), amount)]);
}

function end(state: State, attack: AttackFrame): void {
  const { attacker, defenders, defending } = attack;
  if (!rulesOf(state).defeatTriggersAtOnce) {
    for (const felled of attack.felled) announce(state, HOOK.defenderDefeated, attacker, felled, defending);
  }
  announce(state, HOOK.attackEnded, attacker, defenders[0], defending);
  attack.active = false;
  if (state.lasting.length > 0) endLasting(state, ({ until, tie }) => until === 'attack' && tie === attacker);
  touch(state);
}

function run(state: State, attack: AttackFrame): Ask | void {
  let event = 'next';
  switch (attack.stage) {
    case 'target': {
      const choices = targetsFor(state, cardAt(state, attack.attacker), attack.permits).map(cardChoice);
      return ask(attack.seat, 'attackTarget', attack.ambush ? [...choices, DONE] : choices);
    }
    case 'declare':
      declare(state, attack);
      break;
    case 'strike':
      event = strike(state, attack);
      break;
    case 'strikeBack':
      if (fighter(state, attack.attacker, attack.seat)) dealDamage(state, addReturnBlows(state, attack, []));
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
    default:
      return void state.stack.pop();
  }
  attack.stage = chartFor(state).after(attack.stage, event);
}

function whyNotTarget(state: State, attacker: Card, card: Card, targets: readonly Handle[]): string {
  if (isUnit(card) && card.zone !== attacker.zone) return 'It is in the other arena.';
  if (targets.some((handle) => cardAt(state, handle).now.keywords & KEYWORD.sentinel)) {
    return 'A unit with Sentinel must be attacked instead.';
  }
  return isUnit(card) ? 'It cannot be attacked.' : 'This attack cannot be made on a base.';
}

function frame(state: State, attack: AttackFrame): Framing {
  const attacker = cardAt(state, attack.attacker);
  const common = { source: attacker.id, intent: 'harm' } as const;
  if (attack.stage === 'excess') {
    const declining = attacker.now.keywords & KEYWORD.overwhelm ? 'Deal it to the base' : undefined;
    return {
      ...common,
      title: `You may deal the ${attack.excess} excess damage to an enemy ground unit.`,
      label: (choice) => (choice.kind === 'done' ? declining : undefined),
    };
  }
  const targets = targetsFor(state, attacker, attack.permits);
  const blocked = [...state.units, ...state.sides.map((side) => side.base)]
    .map((handle) => cardAt(state, handle))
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
    if (choice.kind === 'card') {
      attack.defenders = [choice.card];
      attack.defending = cardAt(state, choice.card).controller;
    }
    attack.stage = chartFor(state).after(attack.stage, choice.kind === 'card' ? 'next' : 'declined');
  },
  frame,
};
