import type { Encoding } from '../../../search/network.ts';
import type { Seat } from '../../game.ts';
import { KEYWORD, countBits } from '../rules/bits.ts';
import { definitionOf } from '../rules/registry.ts';
import { readyResources } from '../rules/resources.ts';
import { cardAt, sideOf, type RoundFrame, type State } from '../rules/state.ts';
import {
  DEED_FEATURES,
  KEYWORD_FEATURES,
  addKeywords,
  addSparse,
  deedsOfCard,
  flag,
} from './card-features.ts';
import { isOut } from './look-ups.ts';
import { trialOf } from './trials.ts';
import { BOARD_FEATURES, GROUP, type Army } from './unit-features.ts';

// The cards in a seat's own hand: what each costs and brings, and how soon it can be played.

const HAND = BOARD_FEATURES;
const HAND_KEYWORDS = HAND + 35;
const HAND_DEEDS = HAND_KEYWORDS + KEYWORD_FEATURES.length;
export const THING_FEATURES = HAND_DEEDS + DEED_FEATURES;

/** The resources that a seat can still spend in this action phase, or will have in the next. */
export function fundsOf(state: State, seat: Seat): number {
  if (state.phase !== 'action') return sideOf(state, seat).resources.length;
  return isOut(state, seat) ? 0 : readyResources(state, seat);
}

export function hasResourced(state: State, seat: Seat): boolean {
  if (state.phase === 'action') return true;
  const { stage, served } = state.stack[0] as RoundFrame;
  return (
    stage.endsWith('resource') && (seat - state.initiative + state.sides.length) % state.sides.length < served
  );
}

export interface Prospects {
  /** The most that the hand could spend now, and next round. */
  spendNow: number;
  spendLater: number;
  /** The most that one card, affordable now, does to the enemy's base and to its units. */
  burn: number;
  removal: number;
}

const largestUpTo = (sums: number, limit: number): number =>
  31 - Math.clz32(sums & ((2 << Math.min(limit, 20)) - 1));

export function addHand(state: State, out: Encoding, seat: Seat, own: Army, foes: Army): Prospects {
  const side = sideOf(state, seat);
  const funds = isOut(state, seat) ? 0 : fundsOf(state, seat) + own.credits;
  const later = side.resources.length + 1 + own.credits;
  // The regroup's draw is left unseen until it is used, so that ending the phase is not judged by its luck.
  const blind = state.phase === 'regroup' && !hasResourced(state, seat);
  const largeness = Math.min(1, Math.max(0, (foes.dearest - 3) / 4));
  // prettier-ignore
  let sums = 1, burn = 0, removal = 0;
  for (const handle of side.hand) {
    const card = cardAt(state, handle);
    if (blind && card.arrivedAt === state.clock) continue;
    const { cost, icons, type, printed, info } = definitionOf(card);
    const { small, large } = trialOf(card.def);
    const price = cost + 2 * countBits(icons & ~side.icons);
    const removes = foes.dearest > 0 ? small.removed + largeness * (large.removed - small.removed) : 0;
    sums |= sums << Math.min(price, 15);
    out.begin(GROUP.hand);
    out.add(HAND + (type === 'unit' ? 0 : type === 'event' ? 1 : 2), 1);
    out.add(HAND + 3, cost / 5);
    out.add(HAND + 4, (price - cost) / 2);
    out.add(HAND + 5, printed.power / 4);
    out.add(HAND + 6, printed.hp / 4);
    if (price <= funds) {
      out.add(HAND + 7, 1);
      out.add(HAND + 8, cost / 5);
      out.add(HAND + 17, flag(price === funds));
      out.add(HAND + 18, removes / 8);
      burn = Math.max(burn, small.burned);
      removal = Math.max(removal, removes);
    }
    out.add(HAND + 9, flag(price === later));
    out.add(HAND + 10, flag(price === later + 1));
    out.add(HAND + 11, Math.max(0, price - later) / 3);
    out.add(HAND + 12, Math.max(0, later - price) / 5);
    out.add(HAND + 13, flag(info.arena === 'space'));
    out.add(HAND + 14, (printed.raid + printed.restore) / 2);
    if (info.unique) out.add(HAND + 15, flag(own.fighters.some((unit) => unit.card.def === card.def)));
    out.add(HAND + 16, flag(foes.dearest === 0));
    out.add(HAND + 19, price <= later ? removes / 8 : 0);
    out.add(HAND + 20, small.removed / 8);
    out.add(HAND + 21, large.removed / 8);
    out.add(HAND + 22, small.built / 8);
    out.add(HAND + 23, (large.built - small.built) / 8);
    out.add(HAND + 24, (small.burned + large.burned) / 8);
    out.add(HAND + 25, small.healed / 4);
    out.add(HAND + 26, small.cards / 2);
    out.add(HAND + 27, small.resources);
    out.add(HAND + 28, flag(own.dearest === 0));
    out.add(HAND + 29, Math.min(later, 9) / 6);
    out.add(HAND + 30, small.tokens / 2);
    out.add(HAND + 31, flag(own.hasForce));
    out.add(HAND + 32, flag(printed.keywords & KEYWORD.piloting && own.berths > 0));
    const saved = 2 * Math.min(printed.exploit, own.fighters.length);
    out.add(HAND + 33, flag(saved > 0 && price - saved <= later));
    out.add(HAND + 34, flag(printed.keywords & KEYWORD.support && own.attackers > 0));
    addKeywords(out, HAND_KEYWORDS, printed.keywords);
    addSparse(out, HAND_DEEDS, deedsOfCard(card.def));
  }
  return { spendNow: largestUpTo(sums, funds), spendLater: largestUpTo(sums, later), burn, removal };
}
