import type { Seat } from '../../game.ts';
import { below, createRng, type Seed } from '../../random.ts';
import type { CardId, CardType, Setup, Zone } from '../contract/basics.ts';
import type { EventRecord } from '../contract/events.ts';
import { iconBits } from './bits.ts';
import { roundChart } from './charts.ts';
import { shuffleDeck } from './deck.ts';
import { advance } from './engine.ts';
import { definitionById, definitionOf, isDeckCard } from './registry.ts';
import { NONE, NOTHING, REACH, type Card, type State } from './state.ts';
import { enlist, newCard } from './zones.ts';

const DECK_CARDS: readonly CardType[] = ['unit', 'event', 'upgrade'];
const FEWEST_SEATS = 2;
const MOST_SEATS = 4;

type Terms = Partial<Pick<Setup, 'edition' | 'twinSuns' | 'alwaysAskPlot'>>;

export function emptyState(terms: Terms, seed: Seed, stage: string): State {
  return {
    edition: terms.edition ?? 'current',
    twinSuns: terms.twinSuns ?? false,
    alwaysAskPlot: terms.alwaysAskPlot ?? false,
    rigged: false,
    rng: createRng(seed),
    cards: [],
    sides: [],
    units: [],
    round: 0,
    phase: 'setup',
    clock: 0,
    roundClock: 0,
    stamp: 0,
    eliminated: 0,
    active: 0,
    initiative: NONE,
    initiativeTaken: false,
    blast: NONE,
    plan: NONE,
    passes: 0,
    stack: [{ type: 'round', stage, served: 0, encores: NONE, picked: NOTHING }],
    waiting: NOTHING,
    lasting: NOTHING,
    history: [],
    phaseStart: 0,
    stale: true,
    reach: REACH.units,
    unchecked: true,
    mayClash: false,
    sources: NOTHING,
    hooks: 0,
    informed: 0,
    decision: null,
    log: null,
  };
}

const TYPES_IN: Partial<Record<Zone, readonly CardType[]>> = {
  base: ['base'],
  leader: ['leader'],
  ground: ['unit', 'leader'],
  space: ['unit', 'leader'],
  upgrade: ['upgrade', 'unit', 'leader'],
  captured: ['unit'],
};

export function place(state: State, id: CardId, zone: Zone, seat: Seat, owner = seat, host = NONE): Card {
  const { index, type, info, attached } = definitionById(id);
  const isArena = zone === 'ground' || zone === 'space';
  const lacksForm =
    (zone === 'upgrade' && info.upgradePower === null && attached.abilities.length === 0) ||
    (isArena && info.hp === null);
  if (
    !(TYPES_IN[zone] ?? DECK_CARDS).includes(type) ||
    lacksForm ||
    (info.token && zone !== 'upgrade' && !isArena)
  ) {
    throw new Error(`"${id}" is a ${info.token ? 'token' : type} card, which cannot be in the ${zone} zone.`);
  }
  if (zone !== 'base' && zone !== 'leader' && Math.max(seat, owner) >= state.sides.length)
    throw new Error(`"${id}" belongs to a seat that is not there.`);
  const card = newCard(state, index, owner, zone, seat, 'dealt');
  card.host = host;
  enlist(state, card);
  return card;
}

export function addSide(state: State, base: CardId, leaders: readonly CardId[]): void {
  const seat = state.sides.length;
  state.sides.push({
    base: place(state, base, 'base', seat).id,
    leaders: leaders.map((id) => place(state, id, 'leader', seat).id),
    deck: [],
    hand: [],
    discard: [],
    resources: [],
    tokens: NOTHING,
    icons: iconBits([base, ...leaders].flatMap((id) => definitionById(id).info.aspects)),
    defs: NOTHING,
  });
}

/** Sorted, because a seat sees its own list, and the cards may have been placed in the deck's order. */
export function recordDeckLists(state: State): void {
  state.sides = state.sides.map((side, seat) => ({
    ...side,
    defs: state.cards
      .filter((card) => card.owner === seat && isDeckCard(definitionOf(card)))
      .map((card) => card.def)
      .sort((a, b) => a - b),
  }));
}

export function start(setup: Setup, seed: Seed, log?: EventRecord[]): State {
  const seats = setup.decks.length;
  if (seats < FEWEST_SEATS || seats > MOST_SEATS)
    throw new Error(`A game takes ${FEWEST_SEATS} to ${MOST_SEATS} decks, not ${seats}.`);
  if (setup.first !== null && !setup.decks[setup.first])
    throw new Error('The first player is not at the table.');
  const state = emptyState(setup, seed, roundChart.initial);
  setup.decks.forEach((deck, seat) => {
    addSide(state, deck.base, deck.leaders);
    for (const [id, copies] of Object.entries(deck.cards)) {
      const def = copies > 0 ? place(state, id, 'deck', seat).def : NONE;
      for (let copy = 1; copy < copies; copy++)
        enlist(state, newCard(state, def, seat, 'deck', seat, 'dealt'));
    }
  });
  recordDeckLists(state);
  setup.decks.forEach((_, seat) => shuffleDeck(state, seat));
  state.initiative = setup.first ?? NONE;
  state.active = setup.first ?? below(state.rng, seats);
  state.log = log ?? null;
  advance(state);
  state.log = null;
  return state;
}
