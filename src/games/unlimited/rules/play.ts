import type { Ability, Framing, Procedure, Routine } from './ability.ts';
import { refresh } from './attributes.ts';
import { FLAG, HOOK } from './bits.ts';
import { DONE, ask, cardChoice, chosenCard, chosenOption, optionChoice } from './choices.ts';
import { announceEntry, arenaOf, entryChoiceOf } from './entering.ts';
import { SAVED_PER_VICTIM, exploitOf, isCovered, nextVictims } from './exploit.ts';
import { departureOf, leavePlay } from './leave-play.ts';
import { fundsOf, pay, startPayment } from './payment.ts';
import { endLasting } from './lasting.ts';
import {
  alternativeCost,
  canPayNormally,
  hostsFor,
  isAttached,
  permissionOf,
  priceOf,
  quote,
  rulesFor,
} from './pricing.ts';
import { definitionOf, nameOf } from './registry.ts';
import { RULE, refTo, report } from './report.ts';
import { begin, runAtOnce } from './resolve.ts';
import { resourceTopCard } from './resources.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentCards,
  isUnit,
  inherit,
  isCurrent,
  newRun,
  topFrame,
  type Ask,
  type Card,
  type Happening,
  type Play,
  type PlayFrame,
  type Run,
  type State,
} from './state.ts';
import { announce, asItWas, trigger } from './triggers.ts';
import { move } from './zones.ts';

/** What an ability adds to a play. The rider runs as the card enters play, before anything triggers. */
interface PlayExtras {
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
    pilot: play.pilot,
    favours: play.favours,
    host: NONE,
    stage: isAttached(state, play) ? 'host' : 'method',
    nested: extras !== null,
    rider: extras?.rider?.id ?? NONE,
    ready: extras?.ready ?? false,
    blank: false,
    paid: 0,
    victims: NOTHING,
    riders: NOTHING,
    played: NONE,
  });
}

const PAY = optionChoice('pay');
const ALTERNATIVE = optionChoice('alternative');

function payResources(state: State, frame: PlayFrame, price: number): void {
  const { seat, card, victims } = frame;
  frame.paid = Math.max(0, price - SAVED_PER_VICTIM * victims.length);
  if (victims.length === 0) return pay(state, seat, frame.paid, card);
  startPayment(state, seat, frame.paid, card);
  leavePlay(
    state,
    currentCards(state, victims).map((unit) => departureOf(unit, 'defeated', seat, RULE.exploit, card)),
  );
}

function payCosts(state: State, frame: PlayFrame, alternative: Routine | null): void {
  const rules = rulesFor(state, frame);
  const others = alternative ? [alternative] : [permissionOf(frame)?.extraCost];
  if (!alternative) payResources(state, frame, priceOf(state, frame, rules));
  for (const { ability, lasting, scope } of rules) {
    frame.ready ||= ability.entersReady;
    frame.blank ||= ability.blanks;
    if (ability.rider) frame.riders = [...frame.riders, inherit(ability.rider.id, scope)];
    if (!alternative?.waivesAll) others.push(ability.extraCost);
    if (ability.once) endLasting(state, (each) => each === lasting);
  }
  frame.stage = 'enter';
  for (const cost of others) if (cost) begin(state, newRun(cost.id, frame.card, frame.seat));
}

function arrive(state: State, frame: PlayFrame, card: Card): Card {
  if (frame.host !== NONE) return move(state, card, 'upgrade', frame.seat, 'played', null, frame.host);
  if (definitionOf(card).type === 'event') return move(state, card, 'discard', card.owner, 'played');
  const unit = move(state, card, arenaOf(card), frame.seat, 'played');
  unit.exhausted = !frame.ready;
  return unit;
}

function enter(state: State, frame: PlayFrame): void {
  const card = cardAt(state, frame.card);
  if (!isCurrent(card) || (frame.host !== NONE && !isCurrent(cardAt(state, frame.host))))
    return void state.stack.pop();
  const { seat, paid } = frame;
  const { smuggle = false, plot = false } = permissionOf(frame) ?? {};
  const choice = entryChoiceOf(card);
  const played = arrive(state, frame, card);
  if (state.log) report(state, { type: 'played', seat, card: refTo(played), paid, smuggled: smuggle });
  if (smuggle || plot) resourceTopCard(state, seat, smuggle ? RULE.smuggle : RULE.plot);
  frame.played = played.id;
  frame.stage = 'settle';
  if (choice) begin(state, newRun(choice.id, played.id, seat));
  else settle(state, frame);
}

/** What the play brings with it, and what it sets off. */
function settle(state: State, frame: PlayFrame): void {
  state.stack.pop();
  const { seat, host, paid } = frame;
  const played = cardAt(state, frame.played);
  const permission = permissionOf(frame);
  const detail = permission?.smuggle ? 'smuggle' : permission?.plot ? 'plot' : cardAt(state, frame.card).zone;
  const happening: Happening = {
    moment: HOOK.played,
    card: played.id,
    other: host,
    seat,
    amount: paid,
    detail,
    ability: NONE,
  };
  const index = state.history.push(happening) - 1;
  if (frame.nested) {
    const player = topFrame(state) as Run;
    player.it = [played.id];
    player.did = true;
    if (frame.rider !== NONE) runAtOnce(state, inherit(frame.rider, player));
  }
  for (const rider of frame.riders) runAtOnce(state, { ...rider, it: [played.id] });
  refresh(state);
  state.history[index] = asItWas(state, happening);
  trigger(state, happening);
  if (host !== NONE) announce(state, HOOK.attached, played.id, host);
  else if (isUnit(played)) announceEntry(state, played);
  const { event } = definitionOf(played);
  const isBlank = frame.blank || played.now.flags & FLAG.abilitiesLost;
  if (event && !isBlank) begin(state, newRun(event.id, played.id, seat));
}

function askForVictim(state: State, frame: PlayFrame): Ask | void {
  const rules = rulesFor(state, frame);
  const most = exploitOf(state, frame, rules);
  const price = most > 0 ? priceOf(state, frame, rules) : 0;
  const choices = nextVictims(state, frame, price, most, frame.victims).map(cardChoice);
  if (choices.length === 0) return payCosts(state, frame, null);
  return ask(
    frame.seat,
    'cards',
    isCovered(state, frame, price, frame.victims) ? [...choices, DONE] : choices,
  );
}

function frameExploit(state: State, frame: PlayFrame): Framing {
  const rules = rulesFor(state, frame);
  const [max, price] = [exploitOf(state, frame, rules), priceOf(state, frame, rules)];
  const min = Math.max(0, Math.ceil((price - fundsOf(state, frame.seat)) / SAVED_PER_VICTIM));
  const name = nameOf(cardAt(state, frame.card));
  const saving = `to pay ${SAVED_PER_VICTIM} less`;
  const offer = max === 1 ? `a friendly unit ${saving}` : `up to ${max} friendly units, ${saving} for each`;
  return {
    title: `Exploit: ${name} costs ${price}. You may defeat ${offer}.`,
    source: frame.card,
    intent: 'harm',
    gather: { min, max, picked: [...frame.victims] },
    label: (choice) => (choice.kind === 'done' && frame.victims.length === 0 ? 'Pay in full' : undefined),
  };
}

export const playProcedure: Procedure<PlayFrame> = {
  run(state, frame) {
    if (frame.stage === 'host')
      return ask(frame.seat, 'attachTarget', hostsFor(state, frame).map(cardChoice));
    if (frame.stage === 'enter') return enter(state, frame);
    if (frame.stage === 'settle') return settle(state, frame);
    if (frame.stage === 'exploit') return askForVictim(state, frame);
    const rules = rulesFor(state, frame);
    const alternative = alternativeCost(state, frame, rules);
    if (alternative && canPayNormally(state, frame, rules, fundsOf(state, frame.seat))) {
      return ask(frame.seat, 'option', [PAY, ALTERNATIVE]);
    }
    if (alternative || exploitOf(state, frame, rules) === 0) payCosts(state, frame, alternative);
    else frame.stage = 'exploit';
  },
  answer(state, frame, choice) {
    if (frame.stage === 'host') {
      frame.host = chosenCard(choice);
      frame.stage = 'method';
    } else if (choice.kind === 'card') frame.victims = [...frame.victims, choice.card];
    else if (choice.kind === 'done') payCosts(state, frame, null);
    else if (chosenOption(choice) === 'pay') frame.stage = 'exploit';
    else payCosts(state, frame, alternativeCost(state, frame, rulesFor(state, frame)));
  },
  frame(state, frame) {
    const card = cardAt(state, frame.card);
    if (frame.stage === 'exploit') return frameExploit(state, frame);
    if (frame.stage === 'host') {
      const { power, hp } = definitionOf(card).attached;
      return {
        title: frame.pilot
          ? `Choose a Vehicle for ${nameOf(card)} to pilot.`
          : `Choose a unit for ${nameOf(card)}.`,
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
