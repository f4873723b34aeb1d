import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Choice, Prompt } from '../contract/prompt.ts';
import type { Action, Framing } from './ability.ts';
import { hasTarget } from './attack-targets.ts';
import { startAttack } from './attack.ts';
import { FLAG, HOOK } from './bits.ts';
import { addPasses, countsAsPass, passEndsPhase, takeCounter, takeInitiative } from './counters.ts';
import { endLasting } from './lasting.ts';
import { startPlay } from './play.ts';
import { amountDue, describeFunds, fundsOf } from './payment.ts';
import {
  asPilot,
  canPlay,
  newPlay,
  permittedPlays,
  plainPrice,
  playChoice,
  quote,
  whyUnplayable,
} from './pricing.ts';
import { abilityAt, abilityByKey, nameOf } from './registry.ts';
import { report } from './report.ts';
import { begin } from './resolve.ts';
import { NONE, NOTHING, cardAt, newRun, sideOf, type Card, type Play, type State } from './state.ts';
import { isUsedUp, noteIncident } from './triggers.ts';

function addAbilities(
  state: State,
  card: Card,
  seat: Seat,
  hook: number,
  ready: number,
  choices: Choice[],
): void {
  if ((card.now.hooks & hook) === 0) return;
  const { abilities } = card.now;
  for (let index = 0; index < abilities.length; index++) {
    const action = abilityAt(abilities[index] as number) as Action;
    if (action.hooks !== hook || (card.controller !== seat && !action.anyPlayer)) continue;
    if ((action.epic && card.epicUsed) || abilities.indexOf(action.id) < index) continue;
    const isBusy = action.exhausts && action.resources > 0 && state.hooks & HOOK.statute;
    if (action.resources > (isBusy ? fundsOf(state, seat, NOTHING, card.id) : ready)) continue;
    if (isUsedUp(state, action.id, card.id, seat) || !action.usable(state, newRun(action.id, card.id, seat)))
      continue;
    if (action.deploys === 'pilot')
      choices.push({ kind: 'deploy', card: card.id, ability: action.key, pilot: true });
    else choices.push({ kind: action.deploys ? 'deploy' : 'ability', card: card.id, ability: action.key });
  }
}

function addPlays(state: State, play: Play, ready: number, choices: Choice[]): void {
  if (canPlay(state, play, ready)) choices.push(playChoice(play));
  const piloting = asPilot(state, play);
  if (piloting && canPlay(state, piloting, ready)) choices.push(playChoice(piloting));
}

/** Everything that the active player could do as their action (5.4.1). */
export function actionChoices(state: State): Choice[] {
  const seat = state.active;
  const side = sideOf(state, seat);
  const choices: Choice[] = [];
  const ready = fundsOf(state, seat);
  for (const card of side.hand) {
    const price = plainPrice(state, cardAt(state, card), side);
    if (price === NONE) addPlays(state, newPlay(card, seat), ready, choices);
    else if (price <= ready) choices.push({ kind: 'play', card });
  }
  for (const play of permittedPlays(state, seat)) addPlays(state, play, ready, choices);
  let forced: Choice[] | null = null;
  for (const card of state.units) {
    const unit = cardAt(state, card);
    if (unit.controller !== seat || unit.exhausted || !hasTarget(state, unit, 0)) continue;
    choices.push({ kind: 'attack', card });
    if (unit.now.flags & FLAG.mustAttack) (forced ??= []).push({ kind: 'attack', card });
  }
  if (forced) return forced;
  for (const handle of state.sources)
    addAbilities(state, cardAt(state, handle), seat, HOOK.action, ready, choices);
  for (const handle of side.discard) {
    const card = cardAt(state, handle);
    if (card.now.hooks & HOOK.discardAction)
      addAbilities(state, card, seat, HOOK.discardAction, ready, choices);
  }
  addPasses(state, choices);
  return choices;
}

const playOf = (choice: Extract<Choice, { kind: 'play' }>, seat: Seat): Play =>
  newPlay(
    choice.card,
    seat,
    choice.via === undefined ? NONE : abilityByKey(choice.via).id,
    0,
    false,
    choice.pilot,
  );

export function takeAction(state: State, choice: Choice): void {
  const seat = state.active;
  state.passes = countsAsPass(choice) ? state.passes + 1 : 0;
  noteIncident(state, 'acted', seat);
  switch (choice.kind) {
    case 'play':
      startPlay(state, playOf(choice, seat), null);
      break;
    case 'attack': {
      const attacker = cardAt(state, choice.card);
      startAttack(state, attacker, attacker.now.flags & FLAG.mustAttack, null);
      break;
    }
    case 'ability':
    case 'deploy': {
      const action = abilityByKey(choice.ability) as Action;
      if (action.epic) cardAt(state, choice.card).epicUsed = true;
      begin(state, newRun(action.id, choice.card, seat));
      break;
    }
    case 'initiative':
      takeInitiative(state, seat);
      break;
    case 'counter':
      takeCounter(state, seat, choice.counter);
      break;
    default:
      if (state.log) report(state, { type: 'passed', seat });
  }
  if (state.lasting.length > 0) endLasting(state, ({ until, tie }) => until === 'nextAction' && tie === seat);
}

function whyNoAbility(state: State, card: Card): string | null {
  const actions = card.now.abilities.map(abilityAt).filter((ability) => ability.kind === 'action');
  const [action] = actions.filter(({ epic }) => !(epic && card.epicUsed));
  if (!action) return actions.length > 0 ? 'Its Epic Action has been used.' : null;
  if (card.exhausted) return 'It is exhausted.';
  if (action.resources > fundsOf(state, card.controller))
    return `Its ability costs ${action.resources}, and you have ${describeFunds(state, card.controller)}.`;
  return 'Its ability cannot be used now.';
}

function blockedCards(state: State, choices: readonly Choice[]): Prompt['blocked'] {
  const seat = state.active;
  const side = sideOf(state, seat);
  const isForced = !choices.some(countsAsPass);
  const reasons = new Map<Handle, string | null>();
  const costs = new Map<Handle, { cost: number }>();
  for (const play of [...side.hand.map((card) => newPlay(card, seat)), ...permittedPlays(state, seat)]) {
    reasons.set(play.card, whyUnplayable(state, play));
    costs.set(play.card, { cost: quote(state, play).cost });
  }
  for (const handle of [side.base, ...side.leaders])
    reasons.set(handle, whyNoAbility(state, cardAt(state, handle)));
  for (const unit of state.units.map((handle) => cardAt(state, handle))) {
    if (unit.controller !== seat) continue;
    reasons.set(
      unit.id,
      unit.exhausted
        ? 'It is exhausted.'
        : unit.now.flags & FLAG.cannotAttack
          ? 'It cannot attack.'
          : 'It has nothing to attack.',
    );
  }
  for (const choice of choices) if ('card' in choice) reasons.delete(choice.card);
  return [...reasons].flatMap(([handle, why]) =>
    why === null
      ? []
      : [{ handle, why: isForced ? 'Another unit must attack first.' : why, ...costs.get(handle) }],
  );
}

export function frameAction(state: State): Framing {
  const choices = actionChoices(state);
  const [first] = choices;
  const forced =
    !choices.some(countsAsPass) && first?.kind === 'attack' ? nameOf(cardAt(state, first.card)) : null;
  return {
    title: forced ? `You must attack with ${forced}.` : 'Your action.',
    blocked: blockedCards(state, choices),
    label(choice) {
      if (choice.kind === 'pass') return passEndsPhase(state) ? 'Pass and end the phase' : 'Pass';
      return undefined;
    },
    price(choice) {
      if (choice.kind === 'play') return quote(state, playOf(choice, state.active));
      const isAction = choice.kind === 'ability' || choice.kind === 'deploy';
      const cost = isAction
        ? amountDue(state, state.active, (abilityByKey(choice.ability) as Action).resources)
        : 0;
      return cost > 0 ? { cost, costNotes: [] } : undefined;
    },
  };
}
