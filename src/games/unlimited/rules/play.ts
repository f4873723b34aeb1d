import type { Ability, Procedure, Routine } from './ability.ts';
import { refresh } from './attributes.ts';
import { HOOK } from './bits.ts';
import { ask, cardChoice, chosenCard, chosenOption, optionChoice } from './choices.ts';
import { endLasting } from './lasting.ts';
import {
  alternativeCost,
  canPayNormally,
  hostsFor,
  permissionOf,
  priceOf,
  quote,
  rulesFor,
} from './pricing.ts';
import { definitionOf, nameOf } from './registry.ts';
import { RULE, refTo, report } from './report.ts';
import { begin, runAtOnce } from './resolve.ts';
import { pay, readyResources, resourceTopCard } from './resources.ts';
import {
  NONE,
  cardAt,
  inherit,
  isCurrent,
  newRun,
  topFrame,
  type Card,
  type Happening,
  type Play,
  type PlayFrame,
  type Run,
  type State,
} from './state.ts';
import { announce, trigger } from './triggers.ts';
import { move } from './zones.ts';

/** What an ability adds to a play. The rider runs as the card enters play, before anything triggers. */
export interface PlayExtras {
  readonly ready: boolean;
  readonly rider: Ability | null;
}

/** Starts to play a card (6.2). With `extras`, the ability on top of the stack is playing it. */
export function startPlay(state: State, play: Play, extras: PlayExtras | null): void {
  state.stack.push({
    type: 'play',
    card: play.card,
    seat: play.seat,
    via: play.via,
    discount: play.discount,
    free: play.free,
    host: NONE,
    stage: definitionOf(cardAt(state, play.card)).type === 'upgrade' ? 'host' : 'method',
    nested: extras !== null,
    rider: extras?.rider?.id ?? NONE,
    ready: extras?.ready ?? false,
    blank: false,
    paid: 0,
  });
}

const PAY = optionChoice('pay');
const ALTERNATIVE = optionChoice('alternative');

function payCosts(state: State, frame: PlayFrame, alternative: Routine | null): void {
  const rules = rulesFor(state, frame);
  const others = alternative ? [alternative] : [permissionOf(frame)?.extraCost];
  if (!alternative) {
    frame.paid = priceOf(state, frame, rules);
    pay(state, frame.seat, frame.paid, cardAt(state, frame.card));
  }
  for (const { ability, lasting } of rules) {
    frame.ready ||= ability.entersReady;
    frame.blank ||= ability.blanks;
    if (!alternative) others.push(ability.extraCost);
    if (ability.once) endLasting(state, (each) => each === lasting);
  }
  frame.stage = 'enter';
  for (const cost of others) if (cost) begin(state, newRun(cost.id, frame.card, frame.seat));
}

function arrive(state: State, frame: PlayFrame, card: Card): Card {
  const { type, info } = definitionOf(card);
  if (type === 'event') return move(state, card, 'discard', card.owner, 'played');
  if (type === 'upgrade') return move(state, card, 'upgrade', frame.seat, 'played', null, frame.host);
  const unit = move(state, card, info.arena ?? 'ground', frame.seat, 'played');
  unit.exhausted = !frame.ready;
  return unit;
}

function enter(state: State, frame: PlayFrame): void {
  state.stack.pop();
  const card = cardAt(state, frame.card);
  if (!isCurrent(card) || (frame.host !== NONE && !isCurrent(cardAt(state, frame.host)))) return;
  const { seat, host, paid } = frame;
  const smuggled = permissionOf(frame)?.smuggle ?? false;
  const played = arrive(state, frame, card);
  if (state.log) report(state, { type: 'played', seat, card: refTo(played), paid, smuggled });
  if (smuggled) resourceTopCard(state, seat, RULE.smuggle);
  const detail = smuggled ? 'smuggle' : card.zone;
  const happening: Happening = {
    moment: HOOK.played,
    card: played.id,
    other: host,
    seat,
    amount: paid,
    detail,
    ability: NONE,
  };
  state.history.push(happening);
  if (frame.nested) {
    const player = topFrame(state) as Run;
    player.it = [played.id];
    player.did = true;
    if (frame.rider !== NONE) runAtOnce(state, inherit(frame.rider, player));
  }
  refresh(state);
  trigger(state, happening);
  if (host !== NONE) announce(state, HOOK.attached, played.id, host);
  const { event } = definitionOf(played);
  if (event && !frame.blank) begin(state, newRun(event.id, played.id, seat));
}

export const playProcedure: Procedure<PlayFrame> = {
  run(state, frame) {
    if (frame.stage === 'host')
      return ask(frame.seat, 'attachTarget', hostsFor(state, frame).map(cardChoice));
    if (frame.stage === 'enter') return enter(state, frame);
    const rules = rulesFor(state, frame);
    const alternative = alternativeCost(state, frame, rules);
    if (alternative && canPayNormally(state, frame, rules, readyResources(state, frame.seat))) {
      return ask(frame.seat, 'option', [PAY, ALTERNATIVE]);
    }
    payCosts(state, frame, alternative);
  },
  answer(state, frame, choice) {
    if (frame.stage === 'host') {
      frame.host = chosenCard(choice);
      frame.stage = 'method';
    } else {
      const instead = chosenOption(choice) === 'alternative';
      payCosts(state, frame, instead ? alternativeCost(state, frame, rulesFor(state, frame)) : null);
    }
  },
  frame(state, frame) {
    const card = cardAt(state, frame.card);
    if (frame.stage === 'host') {
      const { power, hp } = card.now;
      return {
        title: `Choose a unit for ${nameOf(card)}.`,
        source: card.id,
        intent: power + hp > 0 ? 'help' : 'neutral',
        price: (choice) => quote(state, { ...frame, host: chosenCard(choice) }),
      };
    }
    const alternative = alternativeCost(state, frame, rulesFor(state, frame))?.text;
    return {
      title: `How do you pay for ${nameOf(card)}?`,
      source: card.id,
      label: (choice) => (chosenOption(choice) === 'pay' ? `Pay ${quote(state, frame).cost}` : alternative),
    };
  },
};
