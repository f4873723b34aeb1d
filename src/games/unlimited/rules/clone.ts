import { NONE, type Card, type Side, type State } from './state.ts';

export const copyCard = (card: Card): Card => ({
  id: card.id,
  def: card.def,
  face: card.face,
  owner: card.owner,
  controller: card.controller,
  zone: card.zone,
  host: card.host,
  damage: card.damage,
  exhausted: card.exhausted,
  epicUsed: card.epicUsed,
  uses: card.uses,
  knownTo: card.knownTo,
  glimpsedBy: card.glimpsedBy,
  next: card.next,
  arrival: card.arrival,
  arrivedAt: card.arrivedAt,
  stamp: card.stamp,
  hurtBy: card.hurtBy,
  upgrades: card.upgrades,
  captives: card.captives,
  now: card.now,
});

export const copySide = (side: Side): Side => ({
  base: side.base,
  leaders: side.leaders,
  deck: side.deck.slice(),
  hand: side.hand.slice(),
  discard: side.discard.slice(),
  resources: side.resources.slice(),
  tokens: side.tokens,
  icons: side.icons,
  defs: side.defs,
});

/** Whatever is typed `readonly`, and every stay that is over, is shared between the copies. */
export function clone(state: State): State {
  const cards = state.cards.slice();
  for (let handle = 0; handle < cards.length; handle++) {
    const card = cards[handle] as Card;
    if (card.next === NONE) cards[handle] = copyCard(card);
  }
  return {
    edition: state.edition,
    twinSuns: state.twinSuns,
    alwaysAskPlot: state.alwaysAskPlot,
    rigged: state.rigged,
    rng: [state.rng[0], state.rng[1], state.rng[2], state.rng[3]],
    cards,
    sides: state.sides.map(copySide),
    units: state.units.slice(),
    round: state.round,
    phase: state.phase,
    clock: state.clock,
    roundClock: state.roundClock,
    stamp: state.stamp,
    eliminated: state.eliminated,
    active: state.active,
    initiative: state.initiative,
    initiativeTaken: state.initiativeTaken,
    blast: state.blast,
    plan: state.plan,
    passes: state.passes,
    stack: state.stack.map((frame) => ({ ...frame })),
    waiting: state.waiting,
    lasting: state.lasting,
    history: state.history.slice(),
    phaseStart: state.phaseStart,
    stale: state.stale,
    reach: state.reach,
    unchecked: state.unchecked,
    mayClash: state.mayClash,
    sources: state.sources,
    hooks: state.hooks,
    informed: state.informed,
    decision: state.decision,
    log: null,
  };
}
