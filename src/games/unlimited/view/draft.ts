import { IllegalChoice, type Seat } from '../../game.ts';
import type { EventRecord, GameEvent } from '../contract/events.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Draft } from '../contract/table.ts';
import { clone } from '../rules/clone.ts';
import { apply, decisionOf, framingOf } from '../rules/engine.ts';
import { definitionById, nameOf } from '../rules/registry.ts';
import { cardAt, type State } from '../rules/state.ts';
import { automatic } from './automatic.ts';
import { viewEvents } from './events.ts';
import { promptOf } from './prompt.ts';
import { tableView } from './table.ts';

/** Whether the same seat has more to decide within the same action. */
function goesOn(state: State, seat: Seat): boolean {
  const decision = decisionOf(state);
  return decision.kind === 'question' && decision.seat === seat && !decision.topLevel;
}

/** Names the seat's own card if the one choice left would harm it. */
function forcedHarm(state: State, seat: Seat, choice: Choice): string | null {
  if (choice.kind !== 'card') return null;
  const { intent, title } = framingOf(state);
  if (intent !== 'harm' || /\bfriendly\b/.test(title)) return null;
  const card = cardAt(state, choice.card);
  const isOwn =
    card.controller === seat && (card.zone === 'ground' || card.zone === 'space' || card.zone === 'upgrade');
  return isOwn ? `The only card that this can affect is your own ${nameOf(card)}.` : null;
}

function doesNothing(first: Choice | undefined, events: readonly GameEvent[]): boolean {
  const isPayment = (event: GameEvent): boolean =>
    event.type === 'played' ||
    event.type === 'ability' ||
    (event.type === 'resources' && event.change === 'paid') ||
    (event.type === 'moved' && event.how === 'played' && definitionById(event.card ?? '').type === 'event');
  return (first?.kind === 'play' || first?.kind === 'ability') && events.every(isPayment);
}

export function draft(original: State, choices: readonly Choice[]): Draft {
  const asked = decisionOf(original);
  if (asked.kind === 'over') throw new IllegalChoice('The game is over.');
  const { seat } = asked;
  const state = clone(original);
  const log: EventRecord[] = [];
  let warning: string | null = null;
  let open = true;
  let blind = false;
  state.informed = 0;
  const step = (choice: Choice): void => {
    const [logged, clock] = [log.length, state.clock];
    apply(state, choice, log);
    blind = (state.informed & (1 << seat)) !== 0;
    if (blind) log.length = logged;
    open = !blind && state.clock === clock && goesOn(state, seat);
  };
  for (const choice of choices) {
    if (!open)
      throw new IllegalChoice('That choice lies beyond the point where the others must be confirmed.');
    step(choice);
    for (let next = open && automatic(state); next; next = open && automatic(state)) {
      warning ??= forcedHarm(state, seat, next);
      step(next);
    }
  }
  const decision = decisionOf(state);
  const events = viewEvents(log, seat);
  if (
    !blind &&
    asked.topLevel &&
    decision.kind === 'question' &&
    decision.topLevel &&
    doesNothing(choices[0], events)
  ) {
    warning = 'This will have no effect.';
  }
  const next =
    open && decision.kind === 'question'
      ? { table: tableView(state, seat), prompt: promptOf(state, decision) }
      : null;
  return { next, events, warning };
}
