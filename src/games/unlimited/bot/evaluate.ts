import type { Seat } from '../../game.ts';
import { KEYWORD } from '../rules/bits.ts';
import { isLastPhase } from '../rules/ending.ts';
import { definitionOf } from '../rules/registry.ts';
import { isEliminated, isMultiplayer, opponentsOf } from '../rules/seats.ts';
import { cardAt, remainingHp, sideOf, type Card, type State } from '../rules/state.ts';
import { lifeOf } from './look-ups.ts';
import { leadInHp } from './standing.ts';

const WIN = 10_000;
/** Having the most HP in the last phase of Twin Suns, which is worth more than any material. */
const IN_FRONT = 1_000;

/** Rough worths, in points of base damage early in a game. */
const WORTH = {
  unit: 1.5,
  power: 1.1,
  hp: 0.7,
  ability: 0.5,
  sentinel: 0.7,
  token: 1.6,
  ready: 0.15,
  cardInHand: 1,
  resource: 2.5,
  lateResource: 0.5,
  initiative: 0.3,
  /** A base's last points count for more than its first. */
  danger: 9,
};
const RESOURCES_WANTED = 7;

export function unitWorth(state: State, unit: Card): number {
  const { power, raid, restore, keywords, abilities } = unit.now;
  const lasting = state.lasting.some(({ scope }) => scope.it.includes(unit.id));
  const printed = unit.upgrades.reduce(
    (sum, handle) => sum + cardAt(state, handle).now.power,
    definitionOf(unit).printed.power,
  );
  // Power that lasts only for the phase is worth something only to a unit that can still use it.
  const usable = lasting ? printed + (power - printed) * (unit.exhausted ? 0.1 : 0.6) : power;
  const shields = unit.upgrades.filter(
    (handle) => definitionOf(cardAt(state, handle)).info.name === 'Shield',
  ).length;
  return (
    WORTH.unit +
    (usable + (raid + restore) / 2) * (WORTH.power + (unit.exhausted ? 0 : WORTH.ready)) +
    Math.max(0, remainingHp(unit)) * WORTH.hp +
    abilities.length * WORTH.ability +
    shields * WORTH.token +
    (keywords & KEYWORD.sentinel ? WORTH.sentinel : 0)
  );
}

function sideWorth(state: State, seat: Seat): number {
  const { hand, resources } = sideOf(state, seat);
  const life = lifeOf(state, seat);
  const early = Math.min(resources.length, RESOURCES_WANTED);
  let worth = life * 0.6 + WORTH.danger * Math.log(life + 1) + hand.length * WORTH.cardInHand;
  worth += early * WORTH.resource + (resources.length - early) * WORTH.lateResource;
  for (const handle of state.units) {
    const unit = cardAt(state, handle);
    if (unit.controller === seat) worth += unitWorth(state, unit);
  }
  return worth + (state.initiativeTaken && state.initiative === seat ? WORTH.initiative : 0);
}

export const leadOver = (state: State, seat: Seat, foe: Seat): number =>
  sideWorth(state, seat) - sideWorth(state, foe);

/** How far `seat` is ahead of the average opponent, an eliminated one counting as nothing. */
export function evaluate(state: State, seat: Seat): number {
  if (state.decision?.kind === 'over') {
    const { winners, shared } = state.decision;
    return !winners.includes(seat) ? -WIN : winners.length === 1 ? WIN : shared ? WIN / 2 : 0;
  }
  if (!isMultiplayer(state)) return leadOver(state, seat, 1 - seat);
  if (isEliminated(state, seat)) return -WIN;
  if (isLastPhase(state)) {
    const lead = leadInHp(state, seat);
    return lead + (lead >= 0 ? IN_FRONT : -IN_FRONT);
  }
  const theirs = opponentsOf(state, seat).reduce((sum, foe) => sum + sideWorth(state, foe), 0);
  return sideWorth(state, seat) - theirs / (state.sides.length - 1);
}
