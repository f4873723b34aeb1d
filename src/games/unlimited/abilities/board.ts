import type { Seat } from '../../game.ts';
import type { Step } from '../rules/ability.ts';
import { isSafeFrom } from '../rules/damage.ts';
import type { Arena } from '../contract/basics.ts';
import { FLAG } from '../rules/bits.ts';
import { eliminate } from '../rules/elimination.ts';
import { endGame } from '../rules/ending.ts';
import { rescue as rescueCaptive } from '../rules/entering.ts';
import {
  attach as attachCard,
  canReady,
  moveToArena,
  takeControl as giveControl,
  turnCard,
} from '../rules/in-play.ts';
import { capture, removeAll } from '../rules/leave-play.ts';
import { firstFrom, isEliminated, seatsFrom } from '../rules/seats.ts';
import {
  NOTHING,
  cardAt,
  currentCards,
  isInPlay,
  isUnit,
  type Card,
  type Run,
  type State,
} from '../rules/state.ts';
import { definitionOf, typeOf } from '../rules/registry.ts';
import { move } from '../rules/zones.ts';
import { forEach, loop } from './flow.ts';
import { units } from './kinds.ts';
import { a, actOn, couldHave, firstOfTwo, isPicked, remember } from './targets.ts';
import { always, simply, type Effect, type Intent, type Quality, type Target } from './words.ts';

// Effects on cards in play.

const exposed = (run: Run, cards: readonly Card[], flags: number): Card[] =>
  cards.filter((card) => !isSafeFrom(card, run.controller, flags));

const turnEach = (state: State, cards: readonly Card[], change: 'readied' | 'exhausted'): boolean =>
  cards.filter((card) => turnCard(state, card, change)).length > 0;

export const ready = (target: Target): Effect =>
  actOn(
    `ready ${target.text}`,
    target,
    'help',
    (state, _, cards) => turnEach(state, cards, 'readied'),
    canReady,
  );

export const exhaust = (target: Target): Effect =>
  actOn(
    `exhaust ${target.text}`,
    target,
    'harm',
    (state, run, cards) => turnEach(state, exposed(run, cards, FLAG.safeFromExhaust), 'exhausted'),
    (card) => !card.exhausted,
  );

export const defeat = (target: Target): Effect =>
  actOn(`defeat ${target.text}`, target, 'harm', (state, run, cards) => {
    const fallen = exposed(run, cards, FLAG.safeFromEnemyAbilities | FLAG.safeFromDefeat);
    removeAll(state, fallen, 'defeated', run.controller);
    return fallen.length > 0;
  });

function sendAway(
  state: State,
  run: Run,
  targets: readonly Card[],
  how: 'returned' | 'buried' | 'stacked',
): boolean {
  const cards = exposed(run, targets, how === 'returned' ? FLAG.safeFromReturn : 0);
  for (const card of cards)
    if (!isInPlay(card)) move(state, card, how === 'returned' ? 'hand' : 'deck', card.owner, how);
  removeAll(state, cards.filter(isInPlay), how, run.controller);
  return cards.length > 0;
}

export function returnToHand(target: Target): Effect {
  const isYours = / from your discard pile/.test(target.text);
  const hand = isYours
    ? 'your hand'
    : /^(up to|any number)/.test(target.text)
      ? 'their owners’ hands'
      : 'its owner’s hand';
  return actOn(`return ${target.text} to ${hand}`, target, isYours ? 'help' : 'harm', (state, run, cards) =>
    sendAway(state, run, cards, 'returned'),
  );
}

export const putOnBottom = (target: Target, deck = 'your deck'): Effect =>
  actOn(`put ${target.text} on the bottom of ${deck}`, target, 'harm', (state, run, cards) =>
    sendAway(state, run, cards, 'buried'),
  );

/** The first card picked ends up on top. */
export const putOnTop = (target: Target, deck = 'your deck'): Effect =>
  actOn(`put ${target.text} on top of ${deck}`, target, 'neutral', (state, run, cards) =>
    sendAway(state, run, cards.toReversed(), 'stacked'),
  );

/** An attached Pilot becomes an exhausted unit there. */
export const moveTo = (arena: Arena, target: Target): Effect =>
  actOn(`move ${target.text} to the ${arena} arena`, target, 'neutral', (state, _, cards) => {
    for (const card of cards.filter((each) => isInPlay(each) && each.zone !== arena)) {
      card.exhausted ||= !isUnit(card);
      moveToArena(state, card, arena);
    }
  });

export const takeControl = (target: Target): Effect =>
  actOn(
    `take control of ${target.text}`,
    target,
    'harm',
    (state, run, cards) => cards.filter((card) => giveControl(state, card, run.you)).length > 0,
  );

export const returnControl = (target: Target): Effect =>
  actOn(`give control of ${target.text} to its owner`, target, 'neutral', (state, _, cards) => {
    // A unit that has become an upgrade is no longer the unit that was meant.
    for (const card of cards)
      if (typeOf(card) !== 'upgrade' || definitionOf(card).type === 'upgrade')
        giveControl(state, card, card.owner);
  });

/** An effect that one card has on others. It does nothing unless both are there. */
function between(
  text: string,
  [first, firstIntent]: readonly [Target, Intent],
  second: Target,
  deed: (state: State, run: Run, one: Card, others: Card[]) => void,
): Effect {
  const [pickFirst, held] = firstOfTwo(first, second, `choose ${first.text}`, firstIntent);
  const act = actOn(text, second, 'harm', (state, run, others) => {
    const [one] = currentCards(state, held.get(state, run));
    if (one) deed(state, run, one, others);
    return one !== undefined;
  });
  const needFirst: Step = {
    run(state, run) {
      run.did = currentCards(state, held.get(state, run)).length > 0;
      if (!run.did) run.pc += act.steps.length;
    },
  };
  const [hasFirst, hasSecond] = [couldHave(first), isPicked(first) ? always : couldHave(second)];
  return {
    text,
    steps: [...pickFirst, needFirst, ...act.steps],
    possible: (state, run) => hasFirst(state, run) && hasSecond(state, run),
  };
}

export const exchangeControl = (first: Target, second: Target): Effect =>
  between(
    `swap control of ${first.text} and ${second.text}`,
    [first, 'harm'],
    second,
    (state, _, one, [other = one]) => {
      const seat = one.controller;
      giveControl(state, one, other.controller);
      giveControl(state, other, seat);
    },
  );

/** You pick such a unit of each player's. If each has one, they all pass one seat clockwise, and are `chosen`. */
export function passToTheLeft(...qualities: Quality[]): Effect {
  const pickedFrom = (state: State, run: Run, seat: Seat): Card | undefined =>
    currentCards(state, run.held).find((card) => card.controller === seat);
  const owing = (state: State, run: Run): Seat | undefined =>
    seatsFrom(state, run.you).find((seat) => !pickedFrom(state, run, seat));
  const kind = units(...qualities, { test: (state, run, card) => card.controller === owing(state, run) });
  const name = `${units(...qualities).name(false)} of each player’s`;
  const picking = loop(
    (state, run) => kind.all(state, run).length > 0,
    [...a(kind).pick(`choose a ${name}, a friendly one first`, 'harm'), ...remember.steps],
  );
  const pass = simply('', (state, run) => {
    if (owing(state, run) !== undefined) return false;
    for (const card of currentCards(state, run.held))
      giveControl(state, card, firstFrom(state, card.controller + 1));
    return true;
  });
  return {
    text: `choose a ${name}. If you do, each player takes control of the one on their right`,
    steps: [...picking, ...pass.steps],
    possible: (state, run) => kind.all(state, run).length > 0,
  };
}

export const attach = (upgrade: Target, unit: Target): Effect =>
  between(`attach ${upgrade.text} to ${unit.text}`, [upgrade, 'neutral'], unit, (state, run, one, [host]) => {
    if (host) attachCard(state, one, host, run.you);
  });

function captureAll(state: State, run: Run, pairs: readonly (readonly [Card, Card])[]): void {
  capture(
    state,
    pairs.filter(
      ([, captive]) =>
        !isSafeFrom(captive, run.controller, FLAG.safeFromEnemyAbilities | FLAG.safeFromCapture),
    ),
    run.controller,
  );
}

/** If the guard is picked, the target may call it `chosen`. */
export const captures = (guard: Target, target: Target): Effect =>
  between(`${guard.text} captures ${target.text}`, [guard, 'help'], target, (state, run, one, others) =>
    captureAll(
      state,
      run,
      others.map((other) => [one, other]),
    ),
  );

/** Each guard, called `chosen`, picks its own captive. They are all captured at the same time. */
export function eachCaptures(guards: Target, ...qualities: Quality[]): Effect {
  const unclaimed: Quality = { test: (_, run, card) => !run.seen.includes(card.id) };
  const captive = a(units(...qualities, unclaimed));
  const pairUp = actOn(`capture ${captive.text}`, captive, 'harm', (_, run) => {
    run.seen = [...run.seen, ...run.held, ...run.it];
  });
  const captureThem = simply('', (state, run) => {
    const cards = run.seen.map((handle) => cardAt(state, handle));
    run.seen = NOTHING;
    captureAll(
      state,
      run,
      cards.flatMap((card, index) => (index % 2 ? [] : [[card, cards[index + 1] as Card] as const])),
    );
  });
  const pairing = forEach(guards, pairUp);
  return {
    text: `${guards.text} each capture ${captive.text}`,
    steps: [...pairing.steps, ...captureThem.steps],
    possible: pairing.possible,
  };
}

export const rescue = (target: Target): Effect =>
  actOn(`rescue ${target.text}`, target, 'help', (state, _, cards) => {
    for (const card of cards) rescueCaptive(state, card);
  });

export const loseTheGame = simply('you lose the game', (state, run) => {
  if (!isEliminated(state, run.you)) eliminate(state, [run.you], 'rules');
});

export const winTheGame = simply('you win the game', (state, run) => {
  if (!isEliminated(state, run.you)) endGame(state, [run.you], 'rules');
});
