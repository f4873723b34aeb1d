import { CERTAIN } from '../../../search/lookahead.ts';
import type { Seat } from '../../game.ts';
import { FLAG } from '../rules/bits.ts';
import { hasTakenCounter } from '../rules/counters.ts';
import { TWIN_SUNS_HEALING } from '../rules/elimination.ts';
import { isLastPhase } from '../rules/ending.ts';
import { readyResources } from '../rules/resources.ts';
import { isEliminated, isMultiplayer, opponentsOf, playersLeft, seatsFrom } from '../rules/seats.ts';
import { cardAt, sideOf, type State } from '../rules/state.ts';
import { lifeOf } from './look-ups.ts';

// How one seat stands among several. In Twin Suns the most HP wins, once any base has fallen (12.7.1).

/** A level base shares the victory, which is nearer to a lead than to none. */
const LEVEL = 0.5;
/** The damage that a resource may still buy in this phase. */
const DAMAGE_PER_RESOURCE = 0.3;
/** Of the damage that a seat could still deal, the share that it will deal to bases. */
const DEALT = 0.8;
/** How much damage still to come blurs a lead by one more HP to the log-odd. */
const DAMAGE_PER_DOUBT = 8;
/** Before the last phase: the HP of lead to a log-odd, and the HP at which the weakest base makes the end seem near. */
const HP_PER_LOG_ODD = 4;
const END_IN_SIGHT = 20;
/** How much of a seat's standing is its lead in HP, with the end far off and with it at hand. */
const WEIGHT_OF_HP = { far: 0.2, near: 0.6 };

/** Two players are left, and the one whose base falls loses. */
export const isDuel = (state: State): boolean => playersLeft(state) === 2 && !isLastPhase(state);

/** The game will go to the most HP, and not to the last base standing. */
export const isDecidedByHp = (state: State): boolean => state.twinSuns && isMultiplayer(state);

/** How much more HP the seat has than any opponent but `except`. */
export function leadInHp(state: State, seat: Seat, except?: Seat): number {
  const others = opponentsOf(state, seat).filter((other) => other !== except);
  return lifeOf(state, seat) - Math.max(...others.map((other) => lifeOf(state, other)));
}

/** Whether eliminating `victim` would start the last phase with another player ahead. */
export function wouldCrownAnother(state: State, seat: Seat, victim: Seat): boolean {
  if (!isDecidedByHp(state) || isLastPhase(state)) return false;
  const healed = Math.min(TWIN_SUNS_HEALING, cardAt(state, sideOf(state, seat).base).damage);
  return leadInHp(state, seat, victim) + healed < 0;
}

/** The damage that the seat could still deal in this phase, roughly. */
function threatOf(state: State, seat: Seat): number {
  if (state.phase !== 'action' || hasTakenCounter(state, seat)) return 0;
  let threat = sideOf(state, seat).hand.length > 0 ? DAMAGE_PER_RESOURCE * readyResources(state, seat) : 0;
  for (const handle of state.units) {
    const { controller, exhausted, now } = cardAt(state, handle);
    if (controller === seat && !exhausted && !(now.flags & FLAG.cannotAttack)) threat += now.power + now.raid;
  }
  return threat;
}

/** The log-odds of ending the last phase ahead of each opponent. */
function leadsAtTheEnd(state: State, seat: Seat, foes: readonly Seat[]): number[] {
  const own = threatOf(state, seat);
  const threats = foes.map((foe) => threatOf(state, foe));
  const doubt = 1 + threats.reduce((sum, threat) => sum + threat, own) / DAMAGE_PER_DOUBT;
  return foes.map(
    (foe, at) =>
      (lifeOf(state, seat) - lifeOf(state, foe) + LEVEL + (DEALT * (own - threats[at]!)) / foes.length) /
      doubt,
  );
}

/** The nearer any base is to falling, the more a lead in HP counts against a lead on the board. */
function leadsBeforeTheEnd(
  state: State,
  seat: Seat,
  foes: readonly Seat[],
  duel: (foe: Seat) => number,
): number[] {
  const weakest = Math.min(...seatsFrom(state, 0).map((each) => lifeOf(state, each)));
  const { far, near } = WEIGHT_OF_HP;
  const weight = far + (near - far) * Math.max(0, 1 - weakest / END_IN_SIGHT);
  return foes.map(
    (foe) =>
      (1 - weight) * duel(foe) + (weight * (lifeOf(state, seat) - lifeOf(state, foe))) / HP_PER_LOG_ODD,
  );
}

/**
 * The log-odds that the seat wins at a table of three or four. `duel` gives those of beating one opponent alone. The
 * odds against add up, so the strongest opponent counts most.
 */
export function standing(state: State, seat: Seat, duel: (foe: Seat) => number): number {
  if (isEliminated(state, seat)) return -CERTAIN;
  const foes = opponentsOf(state, seat);
  const leads = isLastPhase(state)
    ? leadsAtTheEnd(state, seat, foes)
    : state.twinSuns
      ? leadsBeforeTheEnd(state, seat, foes, duel)
      : foes.map(duel);
  return -Math.log(leads.reduce((odds, lead) => odds + Math.exp(-lead), 0));
}
