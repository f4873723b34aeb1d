import {
  pay as payResources,
  readyResources as countReady,
  resourceTopCard,
  turnResources,
} from '../rules/resources.ts';
import { sideOf } from '../rules/state.ts';
import { move } from '../rules/zones.ts';
import { numberStep } from './answers.ts';
import { counted, inResources } from './grammar.ts';
import { actOn } from './targets.ts';
import { always, simply, valueOf, type Amount, type Effect, type Players, type Target } from './words.ts';

export const readyResources = (count: number): Effect =>
  simply(
    `ready ${count > 1 ? 'up to ' : ''}${counted(count, 'resource')}`,
    (state, run) => turnResources(state, run.you, count, 'readied') > 0,
    (state, run) => countReady(state, run.you) < sideOf(state, run.you).resources.length,
  );

export function exhaustResourceOf(players: Players): Effect {
  const act = simply(`exhaust one of ${players.text}’s resources`, (state, run) =>
    players.get(state, run).some((seat) => turnResources(state, seat, 1, 'exhausted') > 0),
  );
  return { ...act, steps: [...players.steps, ...act.steps] };
}

export function pay(amount: Amount): Effect {
  const affordable: Effect['possible'] = (state, run) =>
    valueOf(amount, state, run) <= countReady(state, run.you);
  const act = simply(
    `pay ${typeof amount === 'number' ? inResources(amount) : amount.text}`,
    (state, run) => affordable(state, run) && payResources(state, run.you, valueOf(amount, state, run)),
    affordable,
  );
  return { ...act, strict: true };
}

/** Leaves what was paid in `amount`. */
export const payAnyAmount: Effect = {
  text: 'pay any number of resources',
  steps: [
    numberStep('choose how many resources to pay', (state, run) => countReady(state, run.you)),
    { run: (state, run) => payResources(state, run.you, run.amount) },
  ],
  possible: always,
};

type Arrives = 'exhausted' | 'ready';
const asResource = (arrives: Arrives): string => `into a${arrives === 'ready' ? ' ready' : ''} resource`;

export const resource = (target: Target, arrives: Arrives = 'exhausted'): Effect =>
  actOn(`turn ${target.text} ${asResource(arrives)}`, target, 'neutral', (state, run, cards) => {
    for (const card of cards)
      move(state, card, 'resources', run.you, 'resourced').exhausted = arrives === 'exhausted';
  });

export const resourceTop = (arrives: Arrives = 'exhausted'): Effect =>
  simply(
    `turn the top card of your deck ${asResource(arrives)}`,
    (state, run) => {
      const card = resourceTopCard(state, run.you);
      if (card) card.exhausted = arrives === 'exhausted';
      return card !== null;
    },
    (state, run) => sideOf(state, run.you).deck.length > 0,
  );
