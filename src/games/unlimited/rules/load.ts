import type { Seat } from '../../game.ts';
import type { Seed } from '../../random.ts';
import { TOKEN, type Zone } from '../contract/basics.ts';
import type { Position, PositionSide, PositionUnit } from '../contract/position.ts';
import { hasTakenCounter } from './counters.ts';
import { advance } from './engine.ts';
import { createToken, showFace } from './entering.ts';
import { abilityAt, definitionById, definitionOf } from './registry.ts';
import { firstFrom, isMultiplayer, opponentsOf } from './seats.ts';
import { addSide, emptyState, place, recordDeckLists } from './start.ts';
import { NONE, cardAt, isInPlay, sideOf, type Card, type State } from './state.ts';

// A game that starts from a described position.

/** A loaded position is set in this round, so that its cards came in an earlier one. */
const LOADED_ROUND = 2;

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
  if (described.force) createToken(state, definitionById(TOKEN.force).index, seat);
  for (let left = described.credits ?? 0; left > 0; left--)
    createToken(state, definitionById(TOKEN.credit).index, seat);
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
