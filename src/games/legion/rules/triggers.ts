import type { Seat } from '../../game.ts';
import { advantageCard, commandCard } from '../content/index.ts';
import type { AdvantageCard, CommandCard } from '../content/types.ts';
import type { Decree, Moment, Op } from '../contract/effects.ts';
import { capitalised } from '../contract/wording.ts';
import { askWhether, type Step } from './ask.ts';
import { journal } from './chance.ts';
import type { Context, Facts, Source, TriggerFrame } from './frames.ts';
import { opsFrame } from './new-frames.ts';
import { finish, schedule } from './stack.ts';
import { isTurned, use } from './kit.ts';
import { holds, matches, unitFor } from './match.ts';
import { canDo, canDoAny } from './possible.ts';
import { actionsOf, listenersOf, profileOf, type CardAction, type Listener, type Origin } from './profile.ts';
import { alive, OWN, sideOf, startingWith, type State, type Unit } from './state.ts';
import { nameOf } from './units.ts';

interface Rules {
  readonly origin: Origin;
  readonly listeners: readonly Listener[];
  readonly actions: readonly CardAction[];
}

const compiled = new Map<CommandCard | AdvantageCard, Rules>();

export function rulesOf(card: CommandCard | AdvantageCard): Rules {
  let rules = compiled.get(card);
  if (!rules) {
    const origin = { name: card.name, text: card.text, card: card.id, slot: OWN };
    rules = {
      origin,
      listeners: listenersOf(origin, card.effects),
      actions: actionsOf(origin, card.effects),
    };
    compiled.set(card, rules);
  }
  return rules;
}

/** The character whose command card it is, even if defeated. */
export const ownerOf = (state: State, seat: Seat, { owner }: CommandCard): Unit | null =>
  (owner && state.units.find((unit) => unit.seat === seat && unit.kit.card === owner)) || null;

export const sourceOf = (origin: Origin, seat: Seat, self: Unit | null): Source => ({
  ...origin,
  seat,
  self: self?.id ?? null,
});

export const decrees = (state: State, seat: Seat, decree: Decree): boolean =>
  sideOf(state, seat).inPlay.some((id) =>
    commandCard(id).effects.some((effect) => 'decree' in effect && effect.decree === decree),
  );

/** The effects that wait for a moment, in the order in which they resolve. */
export function listening(
  state: State,
  moment: Moment,
  it: Unit | null,
  foe: Unit | null,
  facts: Facts,
  seats: readonly Seat[] = startingWith(state.priority),
): TriggerFrame[] {
  const frames: TriggerFrame[] = [];
  const hear = (listeners: readonly Listener[] | undefined, seat: Seat, self: Unit | null): void => {
    for (const { origin, effect, key } of listeners ?? []) {
      if (effect.on !== moment || (it && !effect.it && it !== self)) continue;
      const frame: TriggerFrame = {
        type: 'trigger',
        source: sourceOf(origin, seat, self),
        it: (it ?? self)?.id ?? null,
        foe: foe?.id ?? null,
        facts,
        effect,
        key,
      };
      if (!it || !effect.it || matches(state, frame, it, effect.it)) frames.push(frame);
    }
  };
  for (const seat of seats) {
    const { inPlay, played } = sideOf(state, seat);
    const advantage = state.mission.advantages[seat];
    if (advantage) hear(rulesOf(advantageCard(advantage)).listeners, seat, null);
    for (const id of inPlay) {
      if (id !== played && (moment === 'revealed' || moment === 'played')) continue;
      const card = commandCard(id);
      hear(rulesOf(card).listeners, seat, ownerOf(state, seat, card));
    }
    for (const unit of state.units)
      if (unit.seat === seat && alive(unit)) hear(profileOf(unit).listeners.get(moment), seat, unit);
  }
  return frames;
}

/** A moment about a unit. */
export function fire(
  state: State,
  moment: Moment,
  it: Unit,
  foe: Unit | null = null,
  facts: Facts = {},
): void {
  schedule(state, listening(state, moment, it, foe, facts));
}

/** A moment of the round. */
export function announce(state: State, moment: Moment, seats?: readonly Seat[]): void {
  schedule(state, listening(state, moment, null, null, {}, seats));
}

/** An upgrade's uses are counted for each unit that has it. */
const countedAs = ({ key, source }: TriggerFrame): string =>
  source.slot === OWN ? key : `${key}@${source.self}`;

export function applies(state: State, frame: TriggerFrame): boolean {
  const { effect, source } = frame;
  const self = unitFor(state, frame, 'self');
  const isUnits = source.card === null || source.slot !== OWN;
  if (self && isUnits && (!alive(self) || (!effect.keepsReady && isTurned(self, source.slot)))) return false;
  const key = countedAs(frame);
  if (effect.times && sideOf(state, source.seat).used.filter((each) => each === key).length >= effect.times)
    return false;
  if (effect.oncePerActivation && state.usedNow.includes(`${source.seat}:${key}`)) return false;
  return holds(state, frame, effect.if);
}

/** By default a player turns down what costs a wound or suppression, or gives up what a unit or card already is. */
export const isTempting = (ops: readonly Op[]): boolean =>
  !ops.some((op) =>
    op.op === 'gain'
      ? op.token === 'suppression'
      : ['wound', 'chooseAgain', 'tag', 'flip', 'returnOrder'].includes(op.op),
  );

export function offer(
  state: State,
  context: Context,
  routine: boolean,
  usual: boolean,
  take: (yes: boolean) => void,
  question: string = `use ${context.source.name}?`,
): Step {
  const { seat, text } = context.source;
  const unit = unitFor(state, context);
  const title = unit ? `${nameOf(state, unit)}: ${question}` : capitalised(question);
  return askWhether({ seat, about: 'may', title, detail: text, unit: context.it, routine }, usual, take);
}

export function runTrigger(state: State, frame: TriggerFrame): Step {
  const { effect, source } = frame;
  if (!applies(state, frame)) return finish(state, frame);
  const works = effect.ask ? canDo(state, frame, effect.do) : canDoAny(state, frame, effect.do);
  const resolve = (yes: boolean): void => {
    finish(state, frame);
    if (!yes) return;
    const side = sideOf(state, source.seat);
    if (effect.times) side.used = [...side.used, countedAs(frame)];
    if (!works) return;
    if (effect.oncePerActivation) state.usedNow = [...state.usedNow, `${source.seat}:${countedAs(frame)}`];
    journal.log?.push({ type: 'effect', seat: source.seat, unit: source.self, name: source.name });
    const self = unitFor(state, frame, 'self');
    if (self && !effect.keepsReady) use(state, self, source.slot);
    state.stack.push(opsFrame(frame, effect.do));
  };
  if (!effect.ask || !works) return void resolve(!effect.ask);
  const routine = effect.ask === 'routine';
  return offer(state, frame, routine, routine || isTempting(effect.do), resolve, effect.question);
}
