import type { Seat } from '../../game.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Procedure, Triggered } from './ability.ts';
import { ask, chosenSeat, sameChoice, seatChoice, seatLabels } from './choices.ts';
import { abilityAt, nameOf } from './registry.ts';
import { begin } from './resolve.ts';
import { isMultiplayer, opponentsOf } from './seats.ts';
import { NONE, cardAt, type Ask, type Run, type State, type WindowFrame } from './state.ts';
import { isUsedUp, openWindow } from './triggers.ts';

const unassignedBounty = (frame: WindowFrame): Run | undefined =>
  frame.triggers.find(({ you }) => you === NONE);

function assignBounty(frame: WindowFrame, bounty: Run, seat: Seat): void {
  frame.triggers = frame.triggers.map((run) =>
    run === bounty ? { ...run, controller: seat, you: seat } : run,
  );
}

function askForCollector(state: State, frame: WindowFrame, bounty: Run): Ask | void {
  const opponents = opponentsOf(state, bounty.controller);
  if (opponents.length > 1) return ask(bounty.controller, 'player', opponents.map(seatChoice));
  assignBounty(frame, bounty, opponents[0] as Seat);
}

export function resolveChoice(run: Run): Choice {
  const choice = { kind: 'resolve', card: run.source, ability: abilityAt(run.ability).key } as const;
  const about = (abilityAt(run.ability) as Triggered).delayed ? (run.it[0] ?? NONE) : run.about;
  return about === NONE || about === run.source ? choice : { ...choice, about };
}

/** The abilities of a window that may go next: delayed effects come before the rest. */
export function eligibleTriggers(frame: WindowFrame): readonly Run[] {
  const delayed = frame.triggers.filter((run) => (abilityAt(run.ability) as Triggered).delayed);
  return delayed.length > 0 ? delayed : frame.triggers;
}

function start(state: State, frame: WindowFrame, run: Run): void {
  frame.triggers = frame.triggers.filter((each) => each !== run);
  const ability = abilityAt(run.ability) as Triggered;
  // An ability that could do nothing keeps its one use.
  if (ability.oncePerRound && !ability.possible(state, run)) return;
  if (!isUsedUp(state, run.ability, run.source, run.controller)) begin(state, { ...run });
}

/** Resolves abilities that triggered together, each followed by those that it triggers in turn (7.6.9–12). */
export const windowProcedure: Procedure<WindowFrame> = {
  run(state, frame) {
    if (openWindow(state)) return;
    if (frame.triggers.length === 0) return void state.stack.pop();
    const bounty = isMultiplayer(state) && unassignedBounty(frame);
    if (bounty) return askForCollector(state, frame, bounty);
    if (frame.triggers.length === 1) return start(state, frame, frame.triggers[0] as Run);
    const spent = frame.triggers.find((run) => isUsedUp(state, run.ability, run.source, run.controller));
    if (spent) return start(state, frame, spent);
    const eligible = eligibleTriggers(frame);
    if (!eligible.some((run) => run.controller === frame.seat)) {
      const seats = [...new Set(eligible.map((run) => run.controller))];
      if (seats.length > 1) return ask(state.active, 'triggerSeat', seats.sort().map(seatChoice));
      frame.seat = seats[0] as Seat;
    }
    const own = eligible.filter((run) => run.controller === frame.seat);
    const choices: Choice[] = [];
    for (const choice of own.map(resolveChoice)) {
      if (!choices.some((other) => sameChoice(other, choice))) choices.push(choice);
    }
    return choices.length > 1 ? ask(frame.seat, 'triggerOrder', choices) : start(state, frame, own[0] as Run);
  },
  answer(state, frame, choice) {
    if (choice.kind === 'seat') {
      const bounty = unassignedBounty(frame);
      if (bounty) assignBounty(frame, bounty, chosenSeat(choice));
      else frame.seat = chosenSeat(choice);
      return;
    }
    const matches = (run: Run): boolean =>
      run.controller === frame.seat && sameChoice(resolveChoice(run), choice);
    start(state, frame, frame.triggers.find(matches) as Run);
  },
  frame(state, frame) {
    const bounty = unassignedBounty(frame);
    if (bounty) {
      const { text } = abilityAt(bounty.ability);
      return { title: `Choose the opponent who may collect this. ${text}`, source: bounty.source };
    }
    if (state.decision?.kind !== 'question' || state.decision.about !== 'triggerSeat')
      return { title: 'Choose the ability to resolve next.' };
    const { seat } = state.decision;
    const sources = eligibleTriggers(frame).map(({ source }) => cardAt(state, source));
    const names = new Set(sources.filter(({ knownTo }) => knownTo & (1 << seat)).map(nameOf));
    const who = isMultiplayer(state) ? 'Several players' : 'Both sides';
    const which = names.size > 0 ? ` (${[...names].join(', ')})` : '';
    return {
      title: `${who} have abilities waiting${which}. Whose resolve first?`,
      label: seatLabels(state, 'Mine first', 'Theirs first'),
    };
  },
};
