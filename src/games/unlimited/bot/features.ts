import { WHOLE, type Encoding, type Shape } from '../../../search/network.ts';
import type { Seat } from '../../game.ts';
import { FLAG, HOOK, KEYWORD, countBits } from '../rules/bits.ts';
import { definitionOf } from '../rules/registry.ts';
import {
  cardAt,
  nextSeat,
  remainingHp,
  sideOf,
  type Card,
  type RoundFrame,
  type State,
} from '../rules/state.ts';
import { DEED_FEATURES, KEYWORD_FEATURES, deedsInPlay, deedsOfCard, type Sparse } from './card-features.ts';

// A position as one seat sees it: both boards, its own hand, and only the size of the other.

const GROUP = { ground: 0, space: 1, leader: 2, perSide: 3, hand: 6 } as const;

/** Where each block of a thing's features starts. */
const UNIT = 0;
const UNIT_KEYWORDS = UNIT + 22;
const UNIT_DEEDS = UNIT_KEYWORDS + KEYWORD_FEATURES.length;
const HAND = UNIT_DEEDS + DEED_FEATURES;
const HAND_KEYWORDS = HAND + 18;
const HAND_DEEDS = HAND_KEYWORDS + KEYWORD_FEATURES.length;
const LEADER = HAND_DEEDS + DEED_FEATURES;
const LEADER_DEEDS = LEADER + 10;

const SIDE_FEATURES = 28;
const TABLE = SIDE_FEATURES * 2;

export const SHAPE: Shape = {
  thingFeatures: LEADER_DEEDS + DEED_FEATURES,
  wholeFeatures: TABLE + 10,
  groups: 7,
};

const flag = (value: unknown): number => (value ? 1 : 0);

function addSparse(out: Encoding, offset: number, pairs: Sparse): void {
  for (let at = 0; at < pairs.length; at += 2)
    out.add(offset + (pairs[at] as number), pairs[at + 1] as number);
}

function addKeywords(out: Encoding, offset: number, keywords: number): void {
  if (keywords === 0) return;
  for (let index = 0; index < KEYWORD_FEATURES.length; index++) {
    if (keywords & (KEYWORD_FEATURES[index] as number)) out.add(offset + index, 1);
  }
}

interface Fighter {
  readonly card: Card;
  readonly strike: number;
  readonly hp: number;
  readonly shields: number;
  /** It can still attack before the next regroup is over. */
  readonly ready: boolean;
  /** Its power without the effects that end with the phase. */
  readonly power: number;
}

function fighterOf(state: State, card: Card): Fighter {
  const { now } = card;
  let shields = 0;
  let built = definitionOf(card).printed.power;
  for (const handle of card.upgrades) {
    const upgrade = cardAt(state, handle);
    built += upgrade.now.power;
    if (upgrade.now.hooks & HOOK.replacement && definitionOf(upgrade).info.token) shields++;
  }
  const isAltered = state.lasting.length > 0 && state.lasting.some(({ scope }) => scope.it.includes(card.id));
  const isOut = state.initiativeTaken && state.initiative === card.controller;
  const ready =
    state.phase === 'action' ? !card.exhausted && !isOut : !(card.exhausted && now.flags & FLAG.cannotReady);
  return {
    card,
    strike: now.power + now.raid,
    hp: Math.max(0, remainingHp(card)),
    shields,
    ready,
    power: isAltered ? built : now.power,
  };
}

const kills = (one: Fighter, damage: number, other: Fighter): boolean =>
  damage >= other.hp && (other.shields === 0 || (one.card.now.keywords & KEYWORD.saboteur) !== 0);

interface Totals {
  units: number;
  power: number;
  hp: number;
  /** Damage that could reach the enemy base now, and in a round with every unit ready. */
  reachNow: number;
  reachLater: number;
  hardestNow: number;
  attackers: number;
  restore: number;
}

function addUnit(
  state: State,
  out: Encoding,
  unit: Fighter,
  foes: readonly Fighter[],
  group: number,
  totals: Totals,
): void {
  const { card, strike, hp, ready } = unit;
  const { now } = card;
  const definition = definitionOf(card);
  let [prey, freePrey, killers, readyKillers, wall, rivals] = [0, 0, 0, 0, 0, 0];
  for (const foe of foes) {
    if (foe.card.zone !== card.zone) continue;
    rivals++;
    if (foe.card.now.keywords & KEYWORD.sentinel) wall++;
    if (kills(unit, strike, foe)) {
      const worth = definitionOf(foe.card).cost + 1;
      prey = Math.max(prey, worth);
      if (foe.card.now.power < hp || unit.shields > 0) freePrey = Math.max(freePrey, worth);
    }
    if (kills(foe, foe.strike, unit)) {
      killers++;
      if (foe.ready) readyKillers++;
    }
  }
  const isFree = (wall === 0 || now.keywords & KEYWORD.saboteur) && !(now.flags & FLAG.cannotAttackBases);
  out.begin(group + (card.zone === 'space' ? GROUP.space : GROUP.ground));
  out.add(UNIT, 1);
  out.add(UNIT + 1, unit.power / 4);
  out.add(UNIT + 2, hp / 4);
  out.add(UNIT + 3, Math.sqrt(unit.power * hp) / 4);
  out.add(UNIT + 4, card.damage / 4);
  out.add(UNIT + 5, flag(ready));
  out.add(UNIT + 6, ready ? strike / 4 : 0);
  out.add(UNIT + 7, Math.min(unit.shields, 3));
  out.add(UNIT + 8, now.raid / 2);
  out.add(UNIT + 9, now.restore / 2);
  out.add(UNIT + 10, definition.cost / 5);
  out.add(UNIT + 11, flag(definition.type === 'leader'));
  out.add(UNIT + 12, ready ? prey / 4 : 0);
  out.add(UNIT + 13, ready ? freePrey / 4 : 0);
  out.add(UNIT + 14, ready ? 0 : freePrey / 4);
  out.add(UNIT + 15, flag(killers));
  out.add(UNIT + 16, flag(readyKillers));
  out.add(UNIT + 17, flag(rivals === 0));
  out.add(UNIT + 18, flag(!isFree));
  out.add(UNIT + 19, card.captives.length);
  out.add(UNIT + 20, flag(now.flags & FLAG.cannotReady));
  out.add(
    UNIT + 21,
    flag(
      state.lasting.some(
        ({ until, scope }) => until === 'used' && scope.it[0] === card.id && scope.source !== card.id,
      ),
    ),
  );
  addKeywords(out, UNIT_KEYWORDS, now.keywords & ~(KEYWORD.ambush | KEYWORD.shielded | KEYWORD.smuggle));
  for (const ability of now.abilities) addSparse(out, UNIT_DEEDS, deedsInPlay(ability));
  totals.units++;
  totals.power += unit.power;
  totals.hp += hp;
  totals.restore += now.restore;
  totals.attackers += flag(ready);
  if (!isFree) return;
  totals.reachLater += unit.power + now.raid;
  if (ready) totals.reachNow += strike;
  if (ready) totals.hardestNow = Math.max(totals.hardestNow, strike);
}

/** The resources that a seat can still spend in this action phase, or will have in the next. */
function fundsOf(state: State, seat: Seat): number {
  const { resources } = sideOf(state, seat);
  if (state.phase !== 'action') return resources.length;
  if (state.initiativeTaken && state.initiative === seat) return 0;
  let ready = 0;
  for (const handle of resources) if (!cardAt(state, handle).exhausted) ready++;
  return ready;
}

function addLeaders(state: State, out: Encoding, seat: Seat, group: number): void {
  const side = sideOf(state, seat);
  const canAct = state.phase !== 'action' || !(state.initiativeTaken && state.initiative === seat);
  for (const handle of side.leaders) {
    const leader = cardAt(state, handle);
    if (leader.zone !== 'leader') continue;
    const { cost, printed } = definitionOf(leader);
    const short = cost - side.resources.length;
    out.begin(group + GROUP.leader);
    out.add(LEADER, 1);
    out.add(LEADER + 1, flag(state.phase !== 'action' || (canAct && !leader.exhausted)));
    if (!leader.epicUsed) {
      out.add(LEADER + 2, 1);
      out.add(LEADER + 3, printed.power / 4);
      out.add(LEADER + 4, printed.hp / 6);
      out.add(LEADER + 5, flag(short <= 0 && canAct));
      out.add(LEADER + 6, flag(short <= 0));
      out.add(LEADER + 7, flag(short === 1));
      out.add(LEADER + 8, Math.max(0, short) / 3);
    }
    for (const ability of leader.now.abilities) addSparse(out, LEADER_DEEDS, deedsInPlay(ability));
  }
}

const hasResourced = (state: State, seat: Seat): boolean => {
  const { stage, served } = state.stack[0] as RoundFrame;
  return (
    state.phase === 'action' ||
    (stage.endsWith('resource') &&
      (seat - state.initiative + state.sides.length) % state.sides.length < served)
  );
};

/** Adds the seat's hand. Returns the most that it could spend now and next round. */
function addHand(state: State, out: Encoding, seat: Seat, foes: number): [number, number] {
  const side = sideOf(state, seat);
  const funds = fundsOf(state, seat);
  const later = side.resources.length + 1;
  // The regroup's draw is left unseen until it is used, so that ending the phase is not judged by its luck.
  const blind = state.phase === 'regroup' && !hasResourced(state, seat);
  let sums = 1;
  for (const handle of side.hand) {
    const card = cardAt(state, handle);
    if (blind && card.arrivedAt === state.clock) continue;
    const { cost, icons, type, printed, info } = definitionOf(card);
    const price = cost + 2 * countBits(icons & ~side.icons);
    sums |= sums << Math.min(price, 15);
    out.begin(GROUP.hand);
    out.add(HAND + (type === 'unit' ? 0 : type === 'event' ? 1 : 2), 1);
    out.add(HAND + 3, cost / 5);
    out.add(HAND + 4, (price - cost) / 2);
    out.add(HAND + 5, printed.power / 4);
    out.add(HAND + 6, printed.hp / 4);
    out.add(HAND + 7, flag(price <= funds));
    out.add(HAND + 8, price <= funds ? cost / 5 : 0);
    out.add(HAND + 9, flag(price === later));
    out.add(HAND + 10, flag(price === later + 1));
    out.add(HAND + 11, Math.max(0, price - later) / 3);
    out.add(HAND + 12, Math.max(0, later - price) / 5);
    out.add(HAND + 13, flag(info.arena === 'space'));
    out.add(HAND + 14, (printed.raid + printed.restore) / 2);
    out.add(HAND + 15, flag(info.unique && state.units.some((unit) => cardAt(state, unit).def === card.def)));
    out.add(HAND + 16, flag(foes === 0));
    out.add(HAND + 17, flag(price === funds));
    addKeywords(out, HAND_KEYWORDS, printed.keywords);
    addSparse(out, HAND_DEEDS, deedsOfCard(card.def));
  }
  const most = (limit: number): number => 31 - Math.clz32(sums & ((2 << Math.min(limit, 20)) - 1));
  return [most(funds), most(later)];
}

function addSide(state: State, out: Encoding, seat: Seat, at: number, own: Totals, foe: Totals): void {
  const side = sideOf(state, seat);
  const base = cardAt(state, side.base);
  const life = remainingHp(base);
  const funds = fundsOf(state, seat);
  out.add(at, life / 20);
  out.add(at + 1, Math.max(0, 15 - life) / 10);
  out.add(at + 2, Math.max(0, 8 - life) / 5);
  out.add(at + 3, Math.max(0, 4 - life) / 3);
  out.add(at + 4, flag(foe.hardestNow >= life));
  out.add(at + 5, flag(foe.reachNow >= life));
  out.add(at + 6, flag(foe.reachNow + foe.reachLater >= life));
  out.add(at + 7, flag(foe.reachNow + foe.hardestNow >= life));
  out.add(at + 8, Math.min(1.5, foe.reachNow / life));
  out.add(at + 9, Math.min(1.5, foe.reachLater / life));
  out.add(
    at + 10,
    Math.min(6, Math.max(0, life - foe.reachNow) / Math.max(1, foe.reachLater + 2 - own.restore)) / 3,
  );
  out.add(at + 11, own.units / 3);
  out.add(at + 12, own.power / 10);
  out.add(at + 13, own.hp / 12);
  out.add(at + 14, own.reachNow / 8);
  out.add(at + 15, own.attackers / 3);
  out.add(at + 16, side.hand.length / 4);
  out.add(at + 17, flag(side.hand.length === 0));
  out.add(at + 18, side.resources.length / 6);
  out.add(at + 19, Math.min(side.resources.length, 6) / 4);
  out.add(at + 20, side.hand.length > 0 ? funds / 5 : 0);
  out.add(at + 21, Math.max(0, 6 - side.deck.length) / 3);
  out.add(at + 22, flag(base.now.abilities.length > 0 && !base.epicUsed));
  out.add(at + 23, flag(state.initiativeTaken && state.initiative === seat && state.phase === 'action'));
  out.add(at + 24, flag(state.phase === 'action' && state.active === seat));
  out.add(at + 25, flag(!hasResourced(state, seat)));
  out.add(
    at + 26,
    flag(state.initiative === seat && foe.hardestNow < life && own.reachLater > 0) *
      Math.min(1.5, own.reachLater / 8),
  );
  out.add(
    at + 27,
    state.lasting.filter(({ until, scope }) => until === 'used' && scope.controller === seat).length,
  );
}

const noTotals = (): Totals => ({
  units: 0,
  power: 0,
  hp: 0,
  reachNow: 0,
  reachLater: 0,
  hardestNow: 0,
  attackers: 0,
  restore: 0,
});

export function encode(state: State, seat: Seat, out: Encoding): void {
  const foe = nextSeat(state, seat);
  const mine: Fighter[] = [];
  const theirs: Fighter[] = [];
  for (const handle of state.units) {
    const card = cardAt(state, handle);
    (card.controller === seat ? mine : theirs).push(fighterOf(state, card));
  }
  const [own, other] = [noTotals(), noTotals()];
  for (const unit of mine) addUnit(state, out, unit, theirs, 0, own);
  for (const unit of theirs) addUnit(state, out, unit, mine, GROUP.perSide, other);
  addLeaders(state, out, seat, 0);
  addLeaders(state, out, foe, GROUP.perSide);
  const [spendNow, spendLater] = addHand(state, out, seat, theirs.length);
  const { resources } = sideOf(state, seat);
  let smuggled = 0;
  for (const handle of resources) if (cardAt(state, handle).now.keywords & KEYWORD.smuggle) smuggled++;
  out.begin(WHOLE);
  addSide(state, out, seat, 0, own, other);
  addSide(state, out, foe, SIDE_FEATURES, other, own);
  out.add(TABLE, 1);
  out.add(TABLE + 1, state.initiative === seat ? 1 : -1);
  out.add(TABLE + 2, flag(state.phase === 'action' && state.passes > 0) * (state.active === seat ? 1 : -1));
  out.add(TABLE + 3, Math.min(state.round, 10) / 5);
  out.add(TABLE + 4, flag(state.phase === 'regroup'));
  out.add(TABLE + 5, flag(state.phase === 'setup'));
  out.add(TABLE + 6, spendNow / 5);
  out.add(TABLE + 7, spendLater / 5);
  out.add(TABLE + 8, Math.min(smuggled, 3) / 2);
  out.add(
    TABLE + 9,
    state.phase !== 'action' || state.initiativeTaken ? (state.initiative === seat ? 1 : -1) : 0,
  );
}
