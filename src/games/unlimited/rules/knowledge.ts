import type { Seat } from '../../game.ts';
import { shuffle } from '../../random.ts';
import type { CardRef, Handle, Zone } from '../contract/basics.ts';
import { definitionOf } from './registry.ts';
import { EVERYONE, causeOf, placeOf, refTo, report } from './report.ts';
import { isMultiplayer } from './seats.ts';
import { sideOf, type Card, type State } from './state.ts';
import { noteIncident } from './triggers.ts';
import { delist, newCard } from './zones.ts';

/** A handle tells when a card was drawn, so a card in hand takes a new one before others see it. */
function rename(state: State, card: Card): Card {
  const renamed = newCard(state, card.def, card.owner, 'hand', card.controller, 'renamed');
  renamed.now = card.now;
  renamed.knownTo = card.knownTo;
  renamed.glimpsedBy = card.glimpsedBy;
  delist(state, card);
  sideOf(state, card.controller).hand.push(renamed.id);
  card.next = renamed.id;
  if (state.log) {
    const [from, to] = [placeOf(state, card), placeOf(state, renamed)];
    const { id } = definitionOf(card).info;
    const cause = causeOf(state);
    report(state, { type: 'moved', how: 'renamed', card: id, from, to, cause }, card.knownTo, card.knownTo);
  }
  return renamed;
}

const byFace = (a: Card, b: Card): number => a.def - b.def;

/** In sorted order, the new handle of a card that a third player knows would tell them of the cards around it. */
const renamingOrder = (state: State, hand: readonly Card[]): Card[] =>
  isMultiplayer(state) ? shuffle(state.rng, [...hand]) : hand.toSorted(byFace);

function disclose(state: State, cards: readonly Card[], viewers: number): Card[] {
  const inHand = cards[0]?.zone === 'hand';
  const disclosed = (inHand ? renamingOrder(state, cards) : cards).map((card) => {
    const learners = viewers & ~card.knownTo;
    const shown = learners !== 0 && card.zone === 'hand' ? rename(state, card) : card;
    state.informed |= learners;
    shown.knownTo |= viewers;
    shown.glimpsedBy &= ~viewers;
    return shown;
  });
  return inHand ? disclosed.sort(byFace) : disclosed;
}

/** Shows cards of one zone to everyone. Returns their handles, which may be new. */
export function reveal(state: State, cards: readonly Card[]): Handle[] {
  const shown = disclose(state, cards, EVERYONE);
  reportShown(state, shown);
  const [first] = shown;
  if (first?.zone === 'hand') noteIncident(state, 'shownFromHand', first.controller);
  return shown.map((card) => card.id);
}

/** Cards of one kind of zone, by the player whose it is. */
function byHolder(cards: readonly Card[]): { seat: Seat; zone: Zone; cards: CardRef[] }[] {
  return cards
    .filter((card, index) => cards.findIndex(({ controller }) => controller === card.controller) === index)
    .map(({ controller: seat, zone }) => ({
      seat,
      zone,
      cards: cards.filter(({ controller }) => controller === seat).map(refTo),
    }));
}

function reportShown(state: State, shown: readonly Card[]): void {
  if (state.log)
    for (const held of byHolder(shown)) report(state, { type: 'revealed', ...held, cause: causeOf(state) });
}

/** Shows cards whose abilities trigger in a hidden zone. That is not revealing them (v8 7.6.3a). */
export function showTriggered(state: State, cards: readonly Card[]): void {
  for (const card of cards) {
    state.informed |= EVERYONE & ~card.knownTo;
    card.knownTo = EVERYONE;
    card.glimpsedBy = 0;
  }
  reportShown(state, cards);
}

/** Shows cards of one zone to one seat. Returns their handles, which may be new. */
export function lookAt(state: State, seat: Seat, cards: readonly Card[]): Handle[] {
  const shown = disclose(state, cards, 1 << seat);
  for (const held of state.log ? byHolder(shown) : []) {
    const where = { seat, of: held.seat, zone: held.zone, count: held.cards.length };
    report(state, { type: 'looked', ...where, cards: held.cards, cause: causeOf(state) }, 1 << seat);
  }
  return shown.map((card) => card.id);
}
