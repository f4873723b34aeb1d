import { IllegalChoice, type Seat } from '../../game.ts';
import type { Choice } from '../contract/choice.ts';
import type { EventRecord } from '../contract/events.ts';
import type { Draft } from '../contract/table.ts';
import { BeyondDraft, withJournal } from '../rules/chance.ts';
import { askOf, decisionOf, take } from '../rules/engine.ts';
import { forecastPools } from '../rules/forecast.ts';
import { clone, type State } from '../rules/state.ts';
import { attackPreview, promptOf } from './scene.ts';
import { tableView } from './table.ts';
import { viewEvents } from './view.ts';

/** Questions that take any answer that can be verified, so that one listed choice is not the only one. */
const OPEN_ENDED = ['move', 'arrange', 'place', 'attack', 'reroll'];

export function automatic(state: State): Choice | null {
  if (state.result) return null;
  const { seat, about, routine, always } = askOf(state);
  const byDefault = routine && !state.manual.includes(seat);
  if (!byDefault && (always || OPEN_ENDED.includes(about) || about === 'command')) return null;
  const decision = decisionOf(state);
  return decision.kind === 'question' && (byDefault || decision.choices.length === 1)
    ? decision.choices[0]!
    : null;
}

function stopAt(state: State, seat: Seat): Draft['stop'] {
  if (state.result) return 'over';
  const ask = askOf(state);
  return ask.seat !== seat ? 'opponent' : ask.topLevel ? 'turn' : null;
}

/** A whole activation is one draft for as long as no dice are rolled, so its moves can be taken back until then. */
export function draft(original: State, choices: readonly Choice[]): Draft {
  if (original.result) throw new IllegalChoice('The game is over.');
  const { seat } = askOf(original);
  const state = clone(original);
  const log: EventRecord[] = [];
  const step = (choice: Choice): Draft['stop'] => {
    try {
      withJournal(log, true, () => take(state, choice));
      return stopAt(state, seat);
    } catch (error) {
      if (error instanceof BeyondDraft) return 'chance';
      throw error;
    }
  };
  let stop: Draft['stop'] = null;
  for (const choice of choices) {
    if (stop)
      throw new IllegalChoice('That choice lies beyond the point where the others must be confirmed.');
    stop = step(choice);
    for (let next = !stop && automatic(state); next; next = !stop && automatic(state)) stop = step(next);
  }
  const decision = stop ? null : decisionOf(state);
  const pools = forecastPools(state).map(attackPreview);
  return {
    table: tableView(state, seat),
    events: viewEvents(log, seat),
    prompt: decision?.kind === 'question' ? promptOf(state, decision) : null,
    stop,
    attack: (stop === 'chance' && pools[0]) || null,
    pools,
  };
}
