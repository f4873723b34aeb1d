import type { Outcome, Seat } from '../../game.ts';
import { refresh } from './attributes.ts';
import { passersOf } from './counters.ts';
import { heal } from './damage.ts';
import { endGame } from './ending.ts';
import { rescue } from './entering.ts';
import { endLasting } from './lasting.ts';
import { definitionAt } from './registry.ts';
import { RULE, SPECTATORS, report } from './report.ts';
import { isEliminated, isMultiplayer, seatsFrom } from './seats.ts';
import {
  NONE,
  NOTHING,
  VANISHED,
  cardAt,
  isCurrent,
  isInPlay,
  remainingHp,
  sideOf,
  touch,
  type Card,
  type State,
} from './state.ts';
import { triggerAwaitedDeparture } from './triggers.ts';
import { unwind } from './unwinding.ts';
import { move, vanish } from './zones.ts';

// A player leaves the game (11.3). Their cards' records end as a token's does, so no ability can reach them.

export const TWIN_SUNS_HEALING = 5;

/** The other player who dealt the last damage to a base that has fallen. */
function eliminatorOf(state: State, seat: Seat): Seat {
  const base = cardAt(state, sideOf(state, seat).base);
  return remainingHp(base) <= 0 && base.hurtBy !== seat ? base.hurtBy : NONE;
}

/** From now on the seat knows of hidden cards what a spectator does. */
function forgetSecrets(state: State, seat: Seat): void {
  const asSpectator = (seats: number): number =>
    seats & SPECTATORS ? seats | (1 << seat) : seats & ~(1 << seat);
  for (const card of state.cards.filter(isCurrent)) {
    card.knownTo = asSpectator(card.knownTo);
    card.glimpsedBy = asSpectator(card.glimpsedBy);
  }
}

/** The base and the piles go without a word of what was in them. Other players' resources stay, to be discarded. */
function clearPiles(state: State, seat: Seat): void {
  const side = sideOf(state, seat);
  const piled = [side.base, ...side.deck, ...side.hand, ...side.discard, ...side.resources];
  for (const card of piled.map((handle) => cardAt(state, handle)))
    if (isEliminated(state, card.owner)) card.next = VANISHED;
  side.deck = [];
  side.hand = [];
  side.discard = [];
  side.resources = side.resources.filter((handle) => isCurrent(cardAt(state, handle)));
  side.leaders = NOTHING;
}

const hasLostHost = (state: State, card: Card): boolean =>
  card.host !== NONE && !isCurrent(cardAt(state, card.host));

function remove(state: State, card: Card): void {
  const { type, info } = definitionAt(card.def);
  if (info.token || isEliminated(state, card.owner)) vanish(state, card, 'removed', RULE.elimination);
  else move(state, card, type === 'leader' ? 'leader' : 'discard', card.owner, 'removed', RULE.elimination);
  if (!isInPlay(card)) return;
  endLasting(state, ({ until, tie }) => until === 'whileInPlay' && tie === card.id);
  triggerAwaitedDeparture(state, card);
}

/** Nothing is defeated or discarded, and nothing triggers (11.3.1). Returns the captives that have lost their guard. */
function removeCards(state: State): Card[] {
  const removeEach = (goes: (card: Card) => boolean): void => {
    for (const card of state.cards.filter((each) => isCurrent(each) && goes(each))) remove(state, card);
  };
  removeEach((card) => isEliminated(state, card.owner) || isEliminated(state, card.controller));
  removeEach((card) => card.zone === 'upgrade' && hasLostHost(state, card));
  return state.cards.filter((card) => isCurrent(card) && hasLostHost(state, card));
}

function playOnWithout(state: State, losers: readonly Seat[]): void {
  state.passes -= passersOf(state).filter((seat) => losers.includes(seat)).length;
  for (const seat of losers) state.eliminated |= 1 << seat;
  if (losers.includes(state.initiative)) state.initiativeTaken = false;
  for (const seat of losers) clearPiles(state, seat);
  const freed = removeCards(state);
  for (const seat of losers) forgetSecrets(state, seat);
  touch(state);
  refresh(state);
  unwind(state);
  for (const captive of freed) rescue(state, captive, RULE.guardLeft);
}

/** The seats lose at the same moment. If that is all of them, they share a draw (5.6.3). */
export function eliminate(state: State, losers: readonly Seat[], reason: Outcome['reason']): void {
  const eliminators = losers.map((seat) => eliminatorOf(state, seat));
  if (state.log && isMultiplayer(state)) {
    losers.forEach((seat, index) => {
      const by = eliminators[index] as Seat;
      report(state, { type: 'eliminated', seat, by: by === NONE ? null : by, reason });
    });
  }
  const players = seatsFrom(state, 0);
  const survivors = players.filter((seat) => !losers.includes(seat));
  if (survivors.length < 2) return endGame(state, survivors.length > 0 ? survivors : players, reason);
  playOnWithout(state, losers);
  if (!state.twinSuns) return;
  for (const seat of eliminators.filter((each) => survivors.includes(each)))
    heal(state, cardAt(state, sideOf(state, seat).base), TWIN_SUNS_HEALING, RULE.eliminator);
}
