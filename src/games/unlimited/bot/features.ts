import { WHOLE, type Encoding, type Shape } from '../../../search/network.ts';
import type { Seat } from '../../game.ts';
import { HOOK, KEYWORD } from '../rules/bits.ts';
import { definitionOf } from '../rules/registry.ts';
import { firstFrom, playersLeft } from '../rules/seats.ts';
import { cardAt, sideOf, type State } from '../rules/state.ts';
import { flag } from './card-features.ts';
import { THING_FEATURES, addHand, fundsOf, hasResourced } from './hand-features.ts';
import { isOut, lifeOf } from './look-ups.ts';
import { GROUP, addLeaders, addUnits, armyOf, type Army } from './unit-features.ts';

// A position as one seat sees it: its board and one opponent's, its own hand, and only the size of the other.

const RACE_FEATURES = 18;
const SIDE_FEATURES = RACE_FEATURES + 26;
const TABLE = SIDE_FEATURES * 2;

export const SHAPE: Shape = {
  thingFeatures: THING_FEATURES,
  wholeFeatures: TABLE + 16,
  groups: GROUP.hand + 1,
};

/** At least 1, since features divide by it. */
const lifeLeft = (state: State, seat: Seat): number => Math.max(1, lifeOf(state, seat));

/** How near the seat's base is to falling. */
function addRace(state: State, out: Encoding, seat: Seat, at: number, own: Army, foe: Army): void {
  const life = lifeLeft(state, seat);
  const { now, later } = foe;
  const left = life - now.total;
  out.add(at, life / 20);
  out.add(at + 1, Math.max(0, 15 - life) / 10);
  out.add(at + 2, Math.max(0, 8 - life) / 5);
  out.add(at + 3, Math.max(0, 4 - life) / 3);
  out.add(at + 4, flag(now.hardest >= life));
  out.add(at + 5, flag(now.hardest >= life && !own.movesNext));
  out.add(at + 6, flag(now.hardest + now.second >= life));
  out.add(at + 7, flag(left <= 0));
  out.add(at + 8, flag(foe.leaderNow >= left));
  out.add(at + 9, flag(later.hardest >= left));
  out.add(at + 10, flag(later.hardest >= left && !own.leads));
  out.add(at + 11, flag(later.hardest >= life));
  out.add(at + 12, flag(later.hardest + later.second >= left));
  out.add(at + 13, flag(later.total >= left));
  out.add(at + 14, flag(later.total + foe.leaderLater + 3 >= left));
  out.add(at + 15, Math.min(1.5, now.total / life));
  out.add(at + 16, Math.min(1.5, later.total / life));
  out.add(at + 17, Math.min(6, Math.max(0, left) / Math.max(1, later.total + 2 - own.restore)) / 3);
}

function addMeans(state: State, out: Encoding, seat: Seat, at: number, own: Army): void {
  const side = sideOf(state, seat);
  const base = cardAt(state, side.base);
  let promises = 0;
  for (const { until, scope } of state.lasting) if (until === 'used' && scope.controller === seat) promises++;
  out.add(at, own.fighters.length / 3);
  out.add(at + 1, own.power / 10);
  out.add(at + 2, own.hp / 12);
  out.add(at + 3, own.now.total / 8);
  out.add(at + 4, own.attackers / 3);
  out.add(at + 5, side.hand.length / 4);
  out.add(at + 6, flag(side.hand.length === 0));
  out.add(at + 7, side.resources.length / 6);
  out.add(at + 8, Math.min(side.resources.length, 6) / 4);
  out.add(at + 9, side.hand.length > 0 ? fundsOf(state, seat) / 5 : 0);
  out.add(at + 10, Math.max(0, 6 - side.deck.length) / 3);
  out.add(at + 11, flag(base.now.hooks & HOOK.action && !base.epicUsed));
  out.add(at + 12, flag(isOut(state, seat)));
  out.add(at + 13, flag(state.phase === 'action' && own.movesNext));
  out.add(at + 14, flag(!hasResourced(state, seat)));
  out.add(at + 15, own.leads ? Math.min(1.5, own.later.total / 8) : 0);
  out.add(at + 16, promises);
  out.add(at + 17, own.movesNext ? own.prey / 5 : 0);
  out.add(at + 18, own.dearest / 6);
  out.add(at + 19, own.later.total / 8);
  out.add(at + 20, Math.min(side.hand.length, 3) / 3);
  out.add(at + 21, flag(own.hasForce));
  out.add(at + 22, Math.min(own.credits, 8) / 3);
  out.add(at + 23, base.captives.length);
  out.add(at + 24, flag(own.berths));
  out.add(at + 25, flag(base.now.hooks & ~HOOK.action));
}

export function encode(state: State, seat: Seat, out: Encoding, foe = firstFrom(state, seat + 1)): void {
  const own = armyOf(state, seat, foe);
  const other = armyOf(state, foe, seat);
  addUnits(state, out, own, other, 0);
  addUnits(state, out, other, own, GROUP.perSide);
  addLeaders(state, out, seat, own, 0);
  addLeaders(state, out, foe, other, GROUP.perSide);
  const { spendNow, spendLater, burn, removal } = addHand(state, out, seat, own, other);
  let smuggled = 0;
  let plotted = 0;
  const { resources, leaders } = sideOf(state, seat);
  for (const handle of resources) {
    const card = cardAt(state, handle);
    if (card.now.keywords & KEYWORD.smuggle) smuggled++;
    if (card.now.keywords & KEYWORD.plot) plotted += definitionOf(card).cost;
  }
  if (plotted > 0 && leaders.every((leader) => cardAt(state, leader).epicUsed)) plotted = 0;
  const holder = own.leads ? 1 : -1;
  const passEnds = state.phase === 'action' && state.passes + 1 >= playersLeft(state);
  out.begin(WHOLE);
  addRace(state, out, seat, 0, own, other);
  addMeans(state, out, seat, RACE_FEATURES, own);
  addRace(state, out, foe, SIDE_FEATURES, other, own);
  addMeans(state, out, foe, SIDE_FEATURES + RACE_FEATURES, other);
  out.add(TABLE, 1);
  out.add(TABLE + 1, holder);
  out.add(TABLE + 2, flag(passEnds) * (own.movesNext ? 1 : -1));
  out.add(TABLE + 3, Math.min(state.round, 10) / 5);
  out.add(TABLE + 4, flag(state.phase === 'regroup'));
  out.add(TABLE + 5, flag(state.phase === 'setup'));
  out.add(TABLE + 6, spendNow / 5);
  out.add(TABLE + 7, spendLater / 5);
  out.add(TABLE + 8, Math.min(smuggled, 3) / 2);
  out.add(TABLE + 9, state.phase !== 'action' || state.initiativeTaken ? holder : 0);
  out.add(TABLE + 10, burn / 4);
  out.add(TABLE + 11, flag(burn > 0 && burn + own.now.total - own.now.hardest / 2 >= lifeLeft(state, foe)));
  out.add(TABLE + 12, removal / 8);
  out.add(TABLE + 13, own.movesNext ? removal / 8 : 0);
  out.add(TABLE + 14, Math.min(plotted, 7) / 4);
  out.add(TABLE + 15, own.leaderNow > 0 ? Math.min(plotted, fundsOf(state, seat)) / 4 : 0);
}
