import type { Seat } from '../../game.ts';
import { below, createRng, type Seed } from '../../random.ts';
import type { CardId, CardType, Setup, Zone } from '../contract/basics.ts';
import type { EventRecord } from '../contract/events.ts';
import type { Position, PositionSide, PositionUnit } from '../contract/position.ts';
import { iconBits } from './bits.ts';
import { roundChart } from './charts.ts';
import { hasTakenCounter } from './counters.ts';
import { shuffleDeck } from './deck.ts';
import { advance } from './engine.ts';
import { createToken, showFace } from './entering.ts';
import { abilityAt, definitionById, definitionOf, isDeckCard } from './registry.ts';
import { firstFrom, isMultiplayer, opponentsOf } from './seats.ts';
import { NONE, NOTHING, REACH, cardAt, isInPlay, sideOf, type Card, type State } from './state.ts';
import { enlist, newCard } from './zones.ts';

const DECK_CARDS: readonly CardType[] = ['unit', 'event', 'upgrade'];
/** A loaded position is set in this round, so that its cards came in an earlier one. */
const LOADED_ROUND = 2;
const FEWEST_SEATS = 2;
const MOST_SEATS = 4;

type Terms = Partial<Pick<Setup, 'edition' | 'twinSuns' | 'alwaysAskPlot'>>;

function emptyState(terms: Terms, seed: Seed, stage: string): State {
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

function place(state: State, id: CardId, zone: Zone, seat: Seat, owner = seat, host = NONE): Card {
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

function addSide(state: State, base: CardId, leaders: readonly CardId[]): void {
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
function recordDeckLists(state: State): void {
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

function placeCaptives(state: State, guard: Card, captives: PositionUnit['captured'] = []): void {
  for (const { card, owner = firstFrom(state, guard.controller + 1) } of captives) {
    place(state, card, 'captured', owner, owner, guard.id);
  }
}

function placeUnit(state: State, described: PositionUnit, zone: Zone, seat: Seat): void {
  const unit = place(state, described.card, zone, seat, described.owner);
  unit.damage = described.damage ?? 0;
  unit.exhausted = described.exhausted ?? false;
  for (const { card, controller = seat, owner = controller } of described.upgrades ?? []) {
    claimLeader(state, place(state, card, 'upgrade', controller, owner, unit.id));
  }
  placeCaptives(state, unit, described.captured);
  claimLeader(state, unit);
}

/** A leader among the units or upgrades takes the place of its undeployed side. */
function claimLeader(state: State, card: Card): void {
  const { type, info } = definitionOf(card);
  if (type !== 'leader') return;
  if (card.owner !== card.controller)
    throw new Error(`"${info.id}" is a leader, which only its owner can control.`);
  const side = sideOf(state, card.controller);
  const leader = side.leaders.map((handle) => cardAt(state, handle)).find(({ def }) => def === card.def);
  if (leader?.zone !== 'leader') throw new Error(`"${info.id}" is not this seat's undeployed leader.`);
  leader.next = card.id;
  side.leaders = side.leaders.map((handle) => (handle === leader.id ? card.id : handle));
}

function setLeader(
  state: State,
  { card, exhausted = false, deployed, epicUsed, flipped }: PositionSide['leader'],
  leader: Card,
): void {
  if (deployed && !isInPlay(leader)) throw new Error(`"${card}" is deployed, but is not among the units.`);
  if (!isInPlay(leader)) leader.exhausted = exhausted;
  const ways = definitionOf(leader).undeployed.abilities.map(abilityAt);
  leader.epicUsed =
    epicUsed ?? ways.some((way) => way.kind === 'action' && way.epic && way.deploys === deployed);
  if (flipped) showFace(state, leader, definitionOf(leader).otherFace);
}

function fillSide(state: State, described: PositionSide, seat: Seat): void {
  const side = sideOf(state, seat);
  const base = cardAt(state, side.base);
  base.damage = described.base.damage ?? 0;
  base.epicUsed = described.base.epicUsed ?? false;
  placeCaptives(state, base, described.base.captured);
  base.uses = described.base.uses ?? 0;
  if (described.force) createToken(state, definitionById('the-force').index, seat);
  for (let left = described.credits ?? 0; left > 0; left--)
    createToken(state, definitionById('credit').index, seat);
  for (const id of [...(described.deck ?? [])].reverse()) place(state, id, 'deck', seat);
  for (const id of described.hand ?? []) place(state, id, 'hand', seat);
  for (const id of described.discard ?? []) place(state, id, 'discard', seat);
  for (const { card, owner, exhausted = false } of described.resources ?? []) {
    place(state, card, 'resources', seat, owner).exhausted = exhausted;
  }
  for (const unit of described.ground ?? []) placeUnit(state, unit, 'ground', seat);
  for (const unit of described.space ?? []) placeUnit(state, unit, 'space', seat);
}

const leadersOf = ({ leader, secondLeader }: PositionSide): PositionSide['leader'][] =>
  secondLeader ? [leader, secondLeader] : [leader];

/** Those just before the active seat who have taken a counter, and the one whose action was the last, if it `passed`. */
function passesSoFar(state: State, passed: boolean): number {
  if (!isMultiplayer(state) && state.initiativeTaken) return 1;
  const latestFirst = opponentsOf(state, state.active).reverse();
  const acting = latestFirst.filter((seat) => !hasTakenCounter(state, seat));
  const lastToAct = acting[passed ? 1 : 0];
  return lastToAct === undefined ? latestFirst.length : latestFirst.indexOf(lastToAct);
}

export function load(position: Position, seed: Seed): State {
  const state = emptyState(position, seed, 'action.turn');
  const { active, initiative, seats } = position;
  state.blast = position.counters?.blast ?? NONE;
  state.plan = position.counters?.plan ?? NONE;
  if (Math.max(active, initiative.holder, state.blast, state.plan) >= seats.length)
    throw new Error('The position names a seat that is not there.');
  if (position.counters && !state.twinSuns)
    throw new Error('Only Twin Suns has the blast and plan counters.');
  for (const side of seats)
    addSide(
      state,
      side.base.card,
      leadersOf(side).map(({ card }) => card),
    );
  seats.forEach((side, seat) => fillSide(state, side, seat));
  seats.forEach((side, seat) => {
    const { leaders } = sideOf(state, seat);
    leadersOf(side).forEach((leader, index) =>
      setLeader(state, leader, cardAt(state, leaders[index] as number)),
    );
  });
  recordDeckLists(state);
  state.round = LOADED_ROUND;
  state.phase = 'action';
  state.clock = state.roundClock = LOADED_ROUND * 2 - 1;
  state.active = active;
  state.initiative = initiative.holder;
  state.initiativeTaken = initiative.taken ?? false;
  state.passes = passesSoFar(state, position.passed ?? false);
  advance(state);
  return state;
}
