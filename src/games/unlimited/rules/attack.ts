import type { Chart } from '../../chart.ts';
import type { Handle } from '../contract/basics.ts';
import type { Ability, Framing, Procedure } from './ability.ts';
import { secondTargets, targetsFor, whyNotTarget } from './attack-targets.ts';
import { FLAG, HOOK, KEYWORD } from './bits.ts';
import { attackChart, threeWindowAttackChart } from './charts.ts';
import { DONE, YES_OR_NO, ask, cardChoice, chosenCard, chosenOption } from './choices.ts';
import { excessTargets, mayWait, placeExcess, strike, strikeBack, strikeLast } from './combat.ts';
import { rulesOf } from './editions.ts';
import { endLasting } from './lasting.ts';
import { nameOf } from './registry.ts';
import { refAt, refTo, report } from './report.ts';
import { runAtOnce } from './resolve.ts';
import { isMultiplayer } from './seats.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentCards,
  inherit,
  isUnit,
  nudge,
  touch,
  type Ask,
  type AttackFrame,
  type Card,
  type Duration,
  type Run,
  type State,
} from './state.ts';
import { announce, noteAttackOver, openWindow } from './triggers.ts';

const chartFor = (state: State): Chart =>
  rulesOf(state).windowAfterDamage ? threeWindowAttackChart : attackChart;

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
    case 'strikeLast':
      strikeLast(state, attack);
      break;
    case 'strikeBack':
      strikeBack(state, attack);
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
