import { fundsOf, meansOf, pay as payCost, spendable, startPayment } from '../rules/payment.ts';
import { ifYouDo, may } from './flow.ts';
import {
  spendResources,
  readyResources as countReady,
  resourceTopCard,
  turnResources,
} from '../rules/resources.ts';
import { removeAll } from '../rules/leave-play.ts';
import { isInPlay, sideOf } from '../rules/state.ts';
import { move, whereItWent } from '../rules/zones.ts';
import { numberStep } from './answers.ts';
import { inResources, quantity } from './grammar.ts';
import { possessive, withButtons } from './players.ts';
import { actOn } from './targets.ts';
import { always, simply, valueOf, type Amount, type Effect, type Players, type Target } from './words.ts';

export const readyResources = (count: Amount): Effect =>
  simply(
    `ready ${typeof count === 'number' && count > 1 ? 'up to ' : ''}${quantity(count, 'resource')}`,
    (state, run) => turnResources(state, run.you, valueOf(count, state, run), 'readied') > 0,
    (state, run) => countReady(state, run.you) < sideOf(state, run.you).resources.length,
  );

export function exhaustResourceOf(players: Players, count = 1): Effect {
  const act = simply(
    `exhaust ${count === 1 ? 'one' : count} of ${possessive(players)} resources`,
    (state, run) =>
      players.get(state, run).some((seat) => turnResources(state, seat, count, 'exhausted') > 0),
  );
  const { steps } = withButtons(players, 'Exhaust one of mine', 'Exhaust one of theirs');
  return { ...act, steps: [...steps, ...act.steps] };
}

export function pay(amount: Amount, isCost = false): Effect {
  const affordable: Effect['possible'] = (state, run) =>
    valueOf(amount, state, run) <= (isCost ? fundsOf : meansOf)(state, run.you);
  const act = simply(
    `pay ${typeof amount === 'number' ? inResources(amount) : amount.text}`,
    (state, run) =>
      affordable(state, run) && payCost(state, run.you, valueOf(amount, state, run), run.source, isCost),
    affordable,
  );
  return { ...act, strict: true };
}

export const payTo = (amount: number, ...effects: Effect[]): Effect => ifYouDo(may(pay(amount)), ...effects);

/** Leaves what was paid in `amount`. Credits are not resources paid, so they are no use here. */
export const payUpTo = (most: number): Effect => ({
  text: most === Infinity ? 'pay any number of resources' : `pay up to ${most} resources`,
  steps: [
    numberStep('choose how many resources to pay', (state, run) => Math.min(most, spendable(state, run.you))),
    {
      run: (state, run) =>
        spendable(state, run.you) > countReady(state, run.you)
          ? startPayment(state, run.you, run.amount, run.source, 'units')
          : spendResources(state, run.you, run.amount),
    },
  ],
  possible: always,
});
export const payAnyAmount = payUpTo(Infinity);

type Arrives = 'exhausted' | 'ready';
const asResource = (arrives: Arrives): string => `into a${arrives === 'ready' ? ' ready' : ''} resource`;

export const resource = (target: Target, arrives: Arrives = 'exhausted'): Effect =>
  actOn(`turn ${target.text} ${asResource(arrives)}`, target, 'neutral', (state, run, cards) => {
    for (const card of cards) if (!isInPlay(card)) move(state, card, 'resources', run.you, 'resourced');
    removeAll(state, cards.filter(isInPlay), 'resourced', run.you);
    for (const { id } of cards) {
      const arrived = whereItWent(state, id);
      if (arrived?.zone === 'resources') arrived.exhausted = arrives === 'exhausted';
    }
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
