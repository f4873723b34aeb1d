import type { Seat } from '../../game.ts';
import { below, shuffle } from '../../random.ts';
import type { Procedure } from './ability.ts';
import { refresh } from './attributes.ts';
import { HOOK } from './bits.ts';
import { DONE, ask } from './choices.ts';
import { inflictAtOnce } from './damage.ts';
import { showTriggered } from './knowledge.ts';
import { EVERYONE, RULE, report, type Rule } from './report.ts';
import { isEliminated } from './seats.ts';
import { NONE, cardAt, sideOf, touch, type Card, type ShuffleFrame, type State } from './state.ts';
import { announce, triggerOwn } from './triggers.ts';
import { move } from './zones.ts';

const DAMAGE_PER_MISSING_CARD = 3;

/** Top first. */
export function topCards(state: State, seat: Seat, count: number): Card[] {
  const { deck } = sideOf(state, seat);
  const cards: Card[] = [];
  for (let index = deck.length - 1; index >= 0 && cards.length < count; index--) {
    cards.push(cardAt(state, deck[index] as number));
  }
  return cards;
}

/** Draws these cards of a seat's deck at once, and returns them as they are in its hand. */
export function drawCards(
  state: State,
  seat: Seat,
  cards: readonly Card[],
  rule: Rule | null = null,
): Card[] {
  const drawn = cards.map((card) => move(state, card, 'hand', seat, 'drawn', rule));
  if (drawn.length > 0) announce(state, HOOK.drew, NONE, NONE, seat, drawn.length);
  for (const card of drawn) {
    if ((card.now.hooks & HOOK.drew) === 0) continue;
    refresh(state);
    const happening = {
      moment: HOOK.drew,
      card: card.id,
      other: NONE,
      seat,
      amount: 1,
      detail: null,
      ability: NONE,
    };
    if (triggerOwn(state, card, happening)) showTriggered(state, [card]);
  }
  return drawn;
}

export function draw(state: State, seat: Seat, count: number, rule: Rule | null = null): void {
  const cards = topCards(state, seat, count);
  drawCards(state, seat, cards, rule);
  if (cards.length >= count || isEliminated(state, seat)) return;
  const amount = (count - cards.length) * DAMAGE_PER_MISSING_CARD;
  const target = sideOf(state, seat).base;
  inflictAtOnce(
    state,
    { target, amount, source: NONE, by: NONE, kind: 'rule', excess: 'stays' },
    RULE.emptyDeck,
  );
}

/** Returns the card as it lies in the discard pile. */
export function discard(state: State, card: Card, by: Seat): Card {
  const discarded = move(state, card, 'discard', card.owner, 'discarded');
  if (discarded.now.hooks & HOOK.discarded) refresh(state);
  announce(state, HOOK.discarded, discarded.id, NONE, by, 0, card.zone);
  return discarded;
}

/** Deals the cards' faces out again among the same handles, so that no handle can be followed. */
function mix(state: State, cards: readonly Card[]): void {
  for (let last = cards.length - 1; last > 0; last--) {
    const one = cards[last] as Card;
    const other = cards[below(state.rng, last + 1)] as Card;
    const { def, now } = one;
    one.def = other.def;
    one.now = other.now;
    other.def = def;
    other.now = now;
  }
  state.informed = EVERYONE;
  touch(state);
}

function awaitOrder(state: State, seat: Seat, cards: readonly Card[]): void {
  state.stack.push({ type: 'shuffle', seat, cards: cards.map((card) => card.id) });
}

export function shuffleDeck(state: State, seat: Seat): void {
  const cards = sideOf(state, seat).deck.map((handle) => cardAt(state, handle));
  for (const card of cards) card.knownTo = card.glimpsedBy = 0;
  mix(state, cards);
  if (state.log) report(state, { type: 'shuffled', seat });
  if (state.rigged) awaitOrder(state, seat, cards);
}

/** Puts cards on the bottom of their owner's deck in a random order. */
export function buryAtRandom(state: State, cards: readonly Card[]): void {
  const buried = cards.map((card) => move(state, card, 'deck', card.owner, 'buried'));
  const [first] = buried;
  if (!first || buried.length === 1) return;
  const sawAll = buried.reduce((seats, card) => seats & card.knownTo, EVERYONE);
  for (const card of buried) {
    card.glimpsedBy = sawAll;
    card.knownTo = 0;
  }
  mix(state, buried);
  if (state.rigged) awaitOrder(state, first.owner, buried);
}

export function pickAtRandom<T>(state: State, items: readonly T[], count: number): T[] {
  state.informed = EVERYONE;
  return shuffle(state.rng, [...items]).slice(0, count);
}

export const shuffleProcedure: Procedure<ShuffleFrame> = {
  run: (_, frame) => ask(frame.seat, 'chance', [DONE]),
  answer: (state) => void state.stack.pop(),
  frame: () => ({ title: 'The deck has been shuffled.' }),
};
