import type { Step } from '../rules/ability.ts';
import { DONE, ask, chosenOption, optionChoice } from '../rules/choices.ts';
import {
  buryAtRandom,
  discard as discardCard,
  draw as drawTop,
  drawCards,
  shuffleDeck,
  topCards,
} from '../rules/deck.ts';
import { lookAt, reveal as revealCards } from '../rules/knowledge.ts';
import { definitionOf } from '../rules/registry.ts';
import { cardAt, currentCards, sideOf, touch, type Card, type Run, type State } from '../rules/state.ts';
import { statute } from '../rules/statutes.ts';
import { noteIncident } from '../rules/triggers.ts';
import { capitalised, listed, quantity } from './grammar.ts';
import { among, inHand } from './kinds.ts';
import { possessive, withButtons, you } from './players.ts';
import { actOn, allInOrder, exactly, it, thoseCards } from './targets.ts';
import { always, simply, valueOf, type Amount, type Effect, type Players, type Target } from './words.ts';

// Effects on hands, decks and discard piles.

export const draw = (amount: Amount): Effect =>
  simply(`draw ${quantity(amount, 'card')}`, (state, run) =>
    drawTop(state, run.you, valueOf(amount, state, run)),
  );

/** The players draw at the same time, so that empty decks can end the game in a draw. */
export const eachDraws = (players: Players, count: number): Effect => {
  const act = simply(`${players.text} draws ${quantity(count, 'card')}`, (state, run) =>
    players.get(state, run).forEach((seat) => drawTop(state, seat, count)),
  );
  return { ...act, steps: [...players.steps, ...act.steps] };
};

function discardAll(state: State, run: Run, cards: readonly Card[]): void {
  run.it = cards.map((card) => discardCard(state, card, run.you).id);
  // Whoever picks the cards, it is their holder who discards them.
  const held = cards.find((card) => card.zone === 'hand');
  if (held) noteIncident(state, 'shownFromHand', held.controller);
}

/** `it` becomes the cards in the discard pile. */
export const discard = (target: Target): Effect =>
  actOn(`discard ${target.text}`, target, 'harm', discardAll);
export const discardFromHand = (count: number): Effect => discard(exactly(count, inHand()));
export const discardYourHand = simply('discard your hand', (state, run) =>
  discardAll(state, run, currentCards(state, sideOf(state, run.you).hand)),
);

export const reveal = (target: Target): Effect =>
  actOn(
    `reveal ${target.text}`,
    target,
    'neutral',
    (state, run, cards) => void (run.it = revealCards(state, cards)),
  );

/** Draws cards that are already picked out of the deck. `it` becomes the cards in hand. */
export const drawThe = (target: Target): Effect =>
  actOn(`draw ${target.text}`, target, 'help', (state, run, cards) => {
    run.it = drawCards(state, run.you, cards).map(({ id }) => id);
  });

/** An effect on a player's cards, which become both `it` and `thoseCards`. */
function onCardsOf(
  text: string,
  players: Players,
  take: (state: State, run: Run, seat: number) => Card[],
  deed: (state: State, run: Run, cards: Card[]) => readonly number[],
): Effect {
  const act = simply(text, (state, run) => {
    run.it = run.seen = players.get(state, run).flatMap((seat) => deed(state, run, take(state, run, seat)));
    return run.it.length > 0;
  });
  const about = (whose: string): string => capitalised(text.replace(possessive(players), whose));
  const { steps } = withButtons(players, about('your'), about('your opponent’s'));
  return { text, steps: [...steps, ...act.steps], possible: always };
}

function topText(amount: Amount, players: Players): string {
  const deck = `${possessive(players)} deck`;
  if (typeof amount !== 'number') return `as many cards from the top of ${deck} as ${amount.text}`;
  return `the top ${amount === 1 ? 'card' : `${amount} cards`} of ${deck}`;
}

const top =
  (amount: Amount) =>
  (state: State, run: Run, seat: number): Card[] =>
    topCards(state, seat, valueOf(amount, state, run));
const hand = (state: State, _: Run, seat: number): Card[] => currentCards(state, sideOf(state, seat).hand);
const look = (state: State, run: Run, cards: Card[]): number[] => lookAt(state, run.you, cards);
const show = (state: State, _: Run, cards: Card[]): number[] => revealCards(state, cards);

export const discardTop = (amount: Amount, players = you): Effect =>
  onCardsOf(`discard ${topText(amount, players)}`, players, top(amount), (state, run, cards) =>
    cards.map((card) => discardCard(state, card, run.you).id),
  );
export const lookAtTop = (count: Amount, players = you): Effect =>
  onCardsOf(`look at ${topText(count, players)}`, players, top(count), look);
export const revealTop = (count: number, players = you): Effect =>
  onCardsOf(`reveal ${topText(count, players)}`, players, top(count), show);
export const lookAtHand = (players: Players): Effect =>
  onCardsOf(`look at ${possessive(players)} hand`, players, hand, look);
export const lookAtResources = (players: Players): Effect =>
  onCardsOf(
    `look at all of ${possessive(players)} resources`,
    players,
    (state, _, seat) => currentCards(state, sideOf(state, seat).resources),
    look,
  );
/** The cards become `thoseCards`. */
export const lookAtCards = (target: Target): Effect =>
  actOn(
    `look at ${target.text}`,
    target,
    'neutral',
    (state, run, cards) => void (run.seen = look(state, run, cards)),
  );
export const shuffleDeckOf = (players: Players): Effect =>
  simply(`shuffle ${possessive(players)} deck`, (state, run) =>
    players.get(state, run).forEach((seat) => shuffleDeck(state, seat)),
  );
export const revealYourHand = onCardsOf('reveal your hand', you, hand, show);

/** Waits while the player reads `thoseCards`, for a look that no choice follows. */
export const takeItIn: Effect = {
  text: '',
  steps: [
    { run: (_, run) => (run.seen.length > 0 ? ask(run.you, 'look', [DONE]) : undefined), answer: always },
  ],
  possible: () => false,
};

const MORE_OR_STOP = [optionChoice('more'), optionChoice('stop')];

export function revealOneByOne(most: number): Effect {
  const nextCard = (state: State, run: Run): Card | undefined =>
    run.seen.length < most ? topCards(state, run.you, run.seen.length + 1)[run.seen.length] : undefined;
  const revealNext = (state: State, run: Run): void => {
    const card = nextCard(state, run);
    if (card) run.seen = [...run.seen, ...revealCards(state, [card])];
  };
  const goOn: Step = {
    run: (state, run) => (nextCard(state, run) ? ask(run.you, 'option', MORE_OR_STOP) : undefined),
    answer(state, run, choice) {
      if (chosenOption(choice) === 'more') revealNext(state, run);
      return chosenOption(choice) === 'stop';
    },
    frame(state, run) {
      const total = run.seen.reduce((sum, handle) => sum + definitionOf(cardAt(state, handle)).cost, 0);
      return {
        title: `The revealed cards cost ${total} in all. Reveal another?`,
        label: (choice) => (chosenOption(choice) === 'more' ? 'Reveal another' : 'Stop'),
      };
    },
  };
  const text = `reveal cards from the top of your deck one by one, as many as you like up to ${most}`;
  return { text, steps: [{ run: revealNext }, goOn], possible: always };
}

export const putOnBottomAtRandom = (target: Target, deck = 'your deck'): Effect =>
  actOn(
    `put ${target.text} on the bottom of ${deck} in a random order`,
    target,
    'neutral',
    (state, _, cards) => buryAtRandom(state, cards),
  );

function restack(state: State, cards: readonly Card[], end: 'top' | 'bottom'): void {
  for (const card of [...cards].reverse()) {
    const { deck } = sideOf(state, card.owner);
    deck.splice(deck.indexOf(card.id), 1);
    deck.splice(end === 'top' ? deck.length : 0, 0, card.id);
  }
  touch(state);
}

const reorder = actOn(
  'put the cards back on your deck, the top card first',
  allInOrder(among(thoseCards)),
  'neutral',
  (state, _, cards) => restack(state, cards, 'top'),
);

export const putRestBackInAnyOrder: Effect = {
  text: 'put the rest back on top in any order',
  steps: [
    {
      run: (state, run) =>
        void (currentCards(state, run.seen).length < 2 && (run.pc += reorder.steps.length)),
    },
    ...reorder.steps,
  ],
  possible: always,
};

export const WHOLE_DECK = 999;

/** The parts of a search (8.27): the look and the pick, and putting the rest away. */
export function searchParts(depth: Amount, wanted: Target): { find: Effect; putAway: Step } {
  const where = depth === WHOLE_DECK ? 'your deck' : topText(depth, you);
  const reach: Amount = {
    text: '',
    get: (state, run) => valueOf(depth, state, run) * 2 ** statute(state, 'doublesSearch', run.you),
  };
  const text = `search ${where} for ${wanted.text}`;
  const putAway: Step = {
    run(state, run) {
      const rest = currentCards(state, run.seen).filter((card) => !run.it.includes(card.id));
      run.seen = [];
      if (depth === WHOLE_DECK) return shuffleDeck(state, run.you);
      buryAtRandom(state, rest);
      // Cards that wait to be played lie under the rest, where they stay if they cannot be.
      restack(
        state,
        currentCards(state, run.it).filter((card) => card.zone === 'deck'),
        'bottom',
      );
    },
  };
  return {
    find: { text, steps: [...lookAtTop(reach).steps, ...wanted.pick(text, 'help')], possible: always },
    putAway,
  };
}

/** Searches with a target over `found` cards, and does the effects to `it`. */
export function search(depth: Amount, wanted: Target, ...effects: Effect[]): Effect {
  const { find, putAway } = searchParts(depth, wanted);
  const text = listed([find.text, ...effects.map((effect) => effect.text)]);
  return {
    text: wanted.single ? text : text.replace(/\b(reveal|draw) it\b/g, '$1 them'),
    steps: [...find.steps, ...effects.flatMap((effect) => effect.steps), putAway],
    possible: always,
  };
}

export const searchAndDraw = (depth: Amount, wanted: Target): Effect =>
  search(depth, wanted, reveal(it), drawThe(it));
