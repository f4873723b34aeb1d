import { TOKEN, type Handle } from '../contract/basics.ts';
import { begin } from '../rules/resolve.ts';
import { routine } from './actions.ts';
import type { Reading, Routine, Step } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { YES_OR_NO, ask, chosenOption } from '../rules/choices.ts';
import { announceEntry, createToken } from '../rules/entering.ts';
import { removeAll } from '../rules/leave-play.ts';
import { abilityByKey, definitionById, idOf, nameOf } from '../rules/registry.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentCards,
  isUnit,
  newRun,
  sideOf,
  topFrame,
  type Card,
  type Run,
  type State,
} from '../rules/state.ts';
import { statutesOn } from '../rules/statutes.ts';
import { announce, noteIncident } from '../rules/triggers.ts';
import { divideStep } from './divide.ts';
import { ifYouDo, may } from './flow.ts';
import { quantity } from './grammar.ts';
import { couldHave } from './targets.ts';
import {
  always,
  simply,
  valueOf,
  type Amount,
  type Condition,
  type Effect,
  type Kind,
  type Target,
} from './words.ts';

interface Token {
  readonly id: string;
  readonly name: string;
}

export const battleDroid: Token = { id: 'battle-droid', name: 'Battle Droid' };
export const cloneTrooper: Token = { id: 'clone-trooper', name: 'Clone Trooper' };
export const tieFighter: Token = { id: 'tie-fighter', name: 'TIE Fighter' };
export const xWing: Token = { id: 'xwing', name: 'X-Wing' };
export const spy: Token = { id: 'spy', name: 'Spy' };
export const mandalorian: Token = { id: 'mandalorian', name: 'Mandalorian' };
export const credit: Token = { id: TOKEN.credit, name: 'Credit' };

/**
 * Creates one batch of tokens (v8 3.7.2), one for each of `hosts` (`NONE` unless it is an upgrade), and leaves them in
 * `thoseCards`. What happens as a card enters play cannot ask anything, so the offer to double such a batch follows it.
 */
function creationStep(
  id: string,
  hosts: Reading<readonly Handle[]>,
  after?: (run: Run) => void,
  isMade = false,
): Step {
  const doubler = (state: State, run: Run): Card | undefined =>
    currentCards(
      state,
      statutesOn(state, 'doublesTokens', run.you).map(({ scope }) => scope.source),
    )[0];
  let def: number | undefined;
  const make = (state: State, run: Run, batch: readonly Handle[]): void => {
    const index = (def ??= definitionById(id).index);
    const living = batch.filter((host) => host === NONE || currentCards(state, [host]).length > 0);
    const fresh = living.map((host) => createToken(state, index, run.you, host));
    run.seen = fresh.map((card) => card.id);
    run.did = fresh.length > 0;
    after?.(run);
    if (run.did) noteIncident(state, 'created', run.you);
    fresh.forEach((card, at) => {
      if (isUnit(card)) announceEntry(state, card);
      else if (card.host !== NONE && state.hooks & HOOK.attached && living.indexOf(card.host) === at)
        announce(state, HOOK.attached, card.id, card.host);
    });
  };
  return {
    run(state, run) {
      const batch = hosts(state, run);
      const mayDouble = batch.length > 0 && doubler(state, run) !== undefined;
      if (mayDouble && topFrame(state) === run) return ask(run.you, 'option', YES_OR_NO);
      if (!isMade) make(state, run, batch);
      if (mayDouble)
        begin(state, { ...newRun(abilityByKey(`double.${id}`).id, run.source, run.you), queue: batch });
    },
    answer(state, run, choice) {
      const batch = hosts(state, run);
      const doubles = chosenOption(choice) === 'yes';
      if (doubles) removeAll(state, [doubler(state, run) as Card], 'defeated', run.you);
      make(state, run, [...(isMade ? [] : batch), ...(doubles ? batch : [])]);
      return true;
    },
    frame(state, run) {
      const { length } = hosts(state, run);
      return {
        title: `Defeat ${nameOf(doubler(state, run) as Card)} to create twice as many ${definitionById(id).info.name} tokens?`,
        label: (choice) => (chosenOption(choice) === 'yes' ? `Create ${2 * length}` : `Create ${length}`),
      };
    },
  };
}

/** The offers that follow a batch of upgrades which could not wait for an answer. */
export const LATE_DOUBLINGS: readonly Routine[] = [TOKEN.shield, TOKEN.experience, TOKEN.advantage].map(
  (id) => ({
    ...routine({
      text: 'double the tokens',
      steps: [creationStep(id, (_, run) => run.queue, undefined, true)],
      possible: always,
    }),
    key: `double.${id}`,
  }),
);

const copies = (length: number, host: Handle): Handle[] => Array.from({ length }, () => host);

/** `it` becomes the new tokens. */
export const create = (token: Token, amount: Amount = 1): Effect => ({
  text: `create ${quantity(amount, `${token.name} token`)}`,
  steps: [
    creationStep(
      token.id,
      (state, run) => copies(valueOf(amount, state, run), NONE),
      (run) => void (run.it = run.seen),
    ),
  ],
  possible: always,
});

type Gift = (target: Target, amount?: Amount) => Effect;

const gift =
  (id: string, name: string): Gift =>
  (target, amount = 1) => {
    const text = `give ${quantity(amount, `${name} token`, ` to ${target.text}`)}`;
    const hosts: Reading<Handle[]> = (state, run) =>
      currentCards(state, target.get(state, run))
        .filter(isUnit)
        .flatMap((unit) => copies(valueOf(amount, state, run), unit.id));
    return {
      text,
      steps: [...target.pick(text, 'help'), creationStep(id, hosts)],
      possible: couldHave(target),
    };
  };

export const giveShield = gift(TOKEN.shield, 'Shield');
export const giveExperience = gift(TOKEN.experience, 'Experience');
export const giveAdvantage = gift(TOKEN.advantage, 'Advantage');

/** Leaves their number in `amount`. */
export function distributeAdvantage(amount: Amount, kind: Kind, upTo = false): Effect {
  const text = `split ${upTo ? 'up to ' : ''}${quantity(amount, 'Advantage token')} as you like among ${kind.name(true)}`;
  const division = divideStep({
    title: `split ${upTo ? 'up to ' : ''}_ Advantage tokens among ${kind.name(true)}`,
    intent: 'help',
    total: (state, run) => valueOf(amount, state, run),
    takers: kind.all,
    stops: upTo ? 'anyTime' : 'never',
  });
  const settle: Step = {
    run: (_, run) =>
      void Object.assign(run, { queue: run.picked, amount: run.picked.length, picked: NOTHING }),
  };
  return {
    text,
    steps: [division, settle, creationStep(TOKEN.advantage, (_, run) => run.queue)],
    possible: (state, run) => kind.all(state, run).length > 0,
  };
}

// The Force (v8 8.37).

const forceOf = (state: State, run: Run): Card | undefined =>
  sideOf(state, run.you)
    .tokens.map((handle) => cardAt(state, handle))
    .find((card) => idOf(card) === TOKEN.force);

export const youHaveForce: Condition = {
  text: 'the Force is with you',
  test: (state, run) => forceOf(state, run) !== undefined,
};

export const gainForce = simply(
  'the Force is with you',
  (state, run) => {
    if (forceOf(state, run)) return false;
    createToken(state, definitionById(TOKEN.force).index, run.you);
    noteIncident(state, 'created', run.you);
    return true;
  },
  (state, run) => !forceOf(state, run),
);

export const useForce: Effect = {
  ...simply(
    'use the Force',
    (state, run) => {
      const force = forceOf(state, run);
      if (!force) return false;
      removeAll(state, [force], 'defeated', run.you);
      noteIncident(state, 'usedForce', run.you);
      return true;
    },
    youHaveForce.test,
  ),
  strict: true,
};

export const useForceTo = (...effects: Effect[]): Effect => ifYouDo(may(useForce), ...effects);
