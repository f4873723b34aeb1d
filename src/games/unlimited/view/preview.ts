import type { Seat } from '../../game.ts';
import { TOKEN } from '../contract/basics.ts';
import type { EventRecord } from '../contract/events.ts';
import type { Choice, Preview } from '../contract/prompt.ts';
import { clone } from '../rules/clone.ts';
import { apply, decisionOf } from '../rules/engine.ts';
import { definitionOf } from '../rules/registry.ts';
import { RULE } from '../rules/report.ts';
import { cardAt, topFrame, type State } from '../rules/state.ts';
import { automatic } from './automatic.ts';

const MOST_STEPS = 12;

/** Inside an attack, passes over optional abilities to reach the combat damage. */
function quietestChoice(state: State): Choice | undefined {
  const decision = decisionOf(state);
  const attack = state.stack.findLast((frame) => frame.type === 'attack');
  if (decision.kind === 'over' || attack?.stage !== 'strike' || topFrame(state) === attack) return undefined;
  const declines = (choice: Choice): boolean =>
    choice.kind === 'done' || (choice.kind === 'option' && choice.option === 'no');
  const isOrder = decision.about === 'triggerOrder' || decision.about === 'triggerSeat';
  return isOrder ? decision.choices[0] : decision.choices.find(declines);
}

function tally(before: State, log: readonly EventRecord[]): Preview['cards'] {
  const cards = new Map<number, Preview['cards'][number]>();
  const entry = (handle: number): Preview['cards'][number] => {
    const found = cards.get(handle) ?? { handle, damage: 0, healed: 0, shieldsLost: 0, defeated: false };
    if (handle < before.cards.length) cards.set(handle, found);
    return found;
  };
  for (const { event } of log) {
    if (event.type === 'damaged') entry(event.target.handle).damage += event.amount;
    if (event.type === 'healed') entry(event.target.handle).healed += event.amount;
    if (event.type !== 'moved' || event.how !== 'defeated' || event.from.handle === null) continue;
    if (event.card === TOKEN.shield && event.from.host && event.cause.rule?.number !== RULE.hostLeft.number) {
      entry(event.from.host.handle).shieldsLost++;
    } else if (event.from.zone === 'ground' || event.from.zone === 'space')
      entry(event.from.handle).defeated = true;
  }
  for (const found of cards.values()) {
    const card = cardAt(before, found.handle);
    if (definitionOf(card).type === 'base')
      found.defeated = card.damage + found.damage - found.healed >= card.now.hp;
  }
  return [...cards.values()];
}

/** `imagined` must come from `sample`, so that the preview can tell nothing hidden. */
export function previewOf(imagined: State, seat: Seat, choice: Choice): Preview | undefined {
  const state = clone(imagined);
  const log: EventRecord[] = [];
  let certain = true;
  let next: Choice | undefined = choice;
  for (let steps = 0; next && steps < MOST_STEPS; steps++) {
    const known = log.length;
    state.informed = 0;
    apply(state, next, log);
    const revealedAt = log.findIndex(
      ({ event }, index) =>
        index >= known &&
        (event.type === 'revealed' || (event.type === 'moved' && event.how === 'discarded')),
    );
    if (state.informed & (1 << seat) && revealedAt >= 0) {
      log.length = revealedAt;
      certain = false;
      break;
    }
    next = automatic(state) ?? undefined;
    const decision = decisionOf(state);
    if (next || decision.kind === 'over' || decision.topLevel) continue;
    certain = false;
    next = quietestChoice(state);
  }
  const regroup = log.findIndex(({ event }) => event.type === 'phase');
  const cards = tally(imagined, regroup < 0 ? log : log.slice(0, regroup));
  return cards.length > 0 ? { cards, certain } : undefined;
}
