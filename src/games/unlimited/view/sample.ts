import type { Seat } from '../../game.ts';
import { createRng, nextSeed, pickFrom, shuffle, type Rng } from '../../random.ts';
import type { DeckList, Handle } from '../contract/basics.ts';
import { clone } from '../rules/clone.ts';
import { deckCardsOnAspect, definitionAt, definitionById } from '../rules/registry.ts';
import { askAgain } from '../rules/save.ts';
import { NONE, cardAt, isCurrent, sideOf, type Card, type DefId, type State } from '../rules/state.ts';
import { newCard } from '../rules/zones.ts';
import { eyesOf } from './eyes.ts';
import { BURIED, type View } from './view.ts';

/** The deck that each seat is believed to play. Without one, its cards are dealt from those on its aspects. */
export type Prior = readonly (DeckList | null | undefined)[];

const cardsOnAspect = new Map<number, readonly DefId[]>();

function onAspect(icons: number): readonly DefId[] {
  let defs = cardsOnAspect.get(icons);
  if (!defs) {
    defs = deckCardsOnAspect(icons).map(({ index }) => index);
    cardsOnAspect.set(icons, defs);
  }
  return defs;
}

/** Deals, one at a time, the cards of a seat's that the viewer cannot place. */
function dealerFor(state: State, { outline }: View, seat: Seat, prior: Prior, rng: Rng): () => DefId {
  const side = sideOf(state, seat);
  const believed = Object.entries(prior[seat]?.cards ?? {}).flatMap(([id, copies]) =>
    Array.from({ length: copies }, () => definitionById(id).index),
  );
  const unseen = side.defs.length > 0 ? [...side.defs] : believed;
  const placed = state.cards.filter((card) => isCurrent(card) && card.owner === seat).map((card) => card.def);
  for (const def of [...placed, ...(outline.remembered[seat] ?? []), ...(outline.buried[seat] ?? [])]) {
    if (unseen.includes(def)) unseen.splice(unseen.indexOf(def), 1);
  }
  shuffle(rng, unseen);
  return () => unseen.pop() ?? pickFrom(rng, onAspect(side.icons));
}

function turnUp(card: Card, def: DefId): void {
  card.def = def;
  card.now = definitionAt(def).printed;
}

export function sample(view: View, prior: Prior, rng: Rng): State {
  const state = clone(view.outline.redacted);
  const eyes = eyesOf(view.viewer);
  const dealers = state.sides.map((_, seat) => dealerFor(state, view, seat, prior, rng));
  const deal = (owner: Seat): DefId => (dealers[owner] as () => DefId)();
  state.sides.forEach((side, seat) => {
    const unknown = side.resources.map((handle) => cardAt(state, handle)).filter((card) => card.def === NONE);
    const fresh = (zone: 'hand' | 'deck', def: DefId): Card => newCard(state, def, seat, zone, seat, 'dealt');
    side.hand = side.hand.map((handle): Handle => {
      if (handle !== NONE) return handle;
      const card = fresh('hand', 0);
      unknown.push(card);
      return card.id;
    });
    const remembered = [...(view.outline.remembered[seat] ?? [])];
    for (const card of shuffle(rng, unknown)) {
      const def = card.owner === seat ? remembered.pop() : undefined;
      if (def !== undefined) card.glimpsedBy = eyes;
      turnUp(card, def ?? deal(card.owner));
    }
    const buried = shuffle(rng, [...(view.outline.buried[seat] ?? [])]);
    side.deck = side.deck.map((handle): Handle => {
      if (handle >= 0) return handle;
      const card = fresh('deck', handle === BURIED ? (buried.pop() as DefId) : deal(seat));
      if (handle === BURIED) card.glimpsedBy = eyes;
      return card.id;
    });
  });
  state.rng = createRng(nextSeed(rng));
  return askAgain(state);
}
