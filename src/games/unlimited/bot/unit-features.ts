import type { Encoding } from '../../../search/network.ts';
import type { Seat } from '../../game.ts';
import { isInHiding } from '../rules/attributes.ts';
import { FLAG, HOOK, KEYWORD } from '../rules/bits.ts';
import { abilityAt, definitionOf, isToken } from '../rules/registry.ts';
import { cardAt, remainingHp, sideOf, type Card, type State } from '../rules/state.ts';
import {
  DEED_FEATURES,
  KEYWORD_FEATURES,
  addKeywords,
  addSparse,
  deedsInPlay,
  flag,
} from './card-features.ts';
import { isOut } from './look-ups.ts';

// Units and leaders, each seen against the units that it faces.

export const GROUP = { ground: 0, space: 1, leader: 2, perSide: 3, hand: 6 } as const;

/** Where each block of a thing's features starts. */
const UNIT = 0;
const UNIT_KEYWORDS = UNIT + 37;
const UNIT_DEEDS = UNIT_KEYWORDS + KEYWORD_FEATURES.length;
const LEADER = UNIT_DEEDS + DEED_FEATURES;
const LEADER_DEEDS = LEADER + 10;
export const BOARD_FEATURES = LEADER_DEEDS + DEED_FEATURES;

/** Keywords that have done their work once a unit is in play. */
const SPENT =
  KEYWORD.ambush |
  KEYWORD.shielded |
  KEYWORD.smuggle |
  KEYWORD.exploit |
  KEYWORD.hidden |
  KEYWORD.piloting |
  KEYWORD.plot |
  KEYWORD.support;

const STAYS_EXHAUSTED = FLAG.cannotReady | FLAG.staysExhausted;

interface Fighter {
  readonly card: Card;
  readonly strike: number;
  readonly hp: number;
  readonly shields: number;
  /** It can still attack before the next regroup is over. */
  readonly ready: boolean;
  /** Its power without what ends with the phase, or with its next fight. */
  readonly power: number;
  /** About what it would cost to replace. */
  readonly worth: number;
  /** An effect waits on it that another card made. */
  readonly marked: boolean;
  /** It cannot be attacked for now. */
  readonly safe: boolean;
}

/** The damage that could reach the enemy base in all, with the hardest attack, and with the next hardest. */
class Reach {
  total = 0;
  hardest = 0;
  second = 0;

  add(strike: number): void {
    this.total += strike;
    this.second = Math.max(this.second, Math.min(strike, this.hardest));
    this.hardest = Math.max(this.hardest, strike);
  }
}

/** One seat's units, and what they add up to. */
export class Army {
  readonly fighters: Fighter[] = [];
  /** Now, and in a round with every unit ready. */
  readonly now = new Reach();
  readonly later = new Reach();
  power = 0;
  hp = 0;
  attackers = 0;
  restore = 0;
  /** The worth of its best unit, and of the best enemy unit that it could defeat now. */
  dearest = 0;
  prey = 0;
  /** The power of a leader that could deploy now, and by next round. */
  leaderNow = 0;
  leaderLater = 0;
  /** Its Vehicles that bear nothing, and so have room for a Pilot. */
  berths = 0;
  credits = 0;
  hasForce = false;
  /** Against the one army that it is compared with: it acts sooner now, and in the next round as things stand. */
  movesNext = false;
  leads = false;
}

/** Whether `seat` comes before `foe`, clockwise from `first`. */
function precedes({ sides: { length } }: State, first: Seat, seat: Seat, foe: Seat): boolean {
  return (seat - first + length) % length < (foe - first + length) % length;
}

function actsSooner(state: State, seat: Seat, foe: Seat): boolean {
  if (state.phase !== 'action') return precedes(state, state.initiative, seat, foe);
  const [isDone, isFoeDone] = [isOut(state, seat), isOut(state, foe)];
  return isDone === isFoeDone ? precedes(state, state.active, seat, foe) : isFoeDone;
}

function fighterOf(state: State, card: Card): Fighter {
  const { now } = card;
  const { printed, cost } = definitionOf(card);
  let shields = 0;
  let fleeting = 0;
  let built = printed.power;
  for (const handle of card.upgrades) {
    const upgrade = cardAt(state, handle);
    const { power, hooks } = upgrade.now;
    // A token that waits for something is used up by it.
    if (hooks === 0 || !isToken(upgrade)) built += power;
    else if (hooks & HOOK.replacement) shields++;
    else fleeting += power;
  }
  let isAltered = false;
  let marked = false;
  for (const { until, scope } of state.lasting) {
    if (!scope.it.includes(card.id)) continue;
    isAltered = true;
    marked ||= until === 'used' && scope.source !== card.id;
  }
  const ready =
    state.phase === 'action'
      ? !card.exhausted && !isOut(state, card.controller)
      : !(card.exhausted && now.flags & STAYS_EXHAUSTED);
  return {
    card,
    strike: (now.flags & FLAG.strikesWithHp ? remainingHp(card) : now.power) + now.raid,
    hp: Math.max(0, remainingHp(card)),
    shields,
    ready: ready && !(now.flags & FLAG.cannotAttack),
    power: isAltered ? built : Math.max(0, now.power - fleeting),
    worth: cost + 1 + card.upgrades.length,
    marked,
    safe:
      !(now.keywords & KEYWORD.sentinel) &&
      ((now.flags & FLAG.cannotBeAttacked) !== 0 || isInHiding(state, card)),
  };
}

export function armyOf(state: State, seat: Seat, foe: Seat): Army {
  const army = new Army();
  army.movesNext = actsSooner(state, seat, foe);
  army.leads = precedes(state, state.initiative, seat, foe);
  for (const handle of state.units) {
    const card = cardAt(state, handle);
    if (card.controller === seat) army.fighters.push(fighterOf(state, card));
  }
  for (const handle of sideOf(state, seat).tokens) {
    // Of the two tokens that a player holds, only a Credit has an ability.
    if (definitionOf(cardAt(state, handle)).printed.abilities.length > 0) army.credits++;
    else army.hasForce = true;
  }
  return army;
}

const kills = (one: Fighter, other: Fighter): boolean =>
  one.strike >= other.hp && (other.shields === 0 || (one.card.now.keywords & KEYWORD.saboteur) !== 0);

const survives = (one: Fighter, other: Fighter): boolean => other.card.now.power < one.hp || one.shields > 0;

/** Adds how the unit stands against the foes in its arena. Returns whether a Sentinel is in its way. */
function addMatchUps(out: Encoding, unit: Fighter, own: Army, foes: Army, movesNext: boolean): boolean {
  const { card, ready, worth } = unit;
  // prettier-ignore
  let prey = 0, freePrey = 0, killers = 0, readyKillers = 0, freeKillers = 0, wall = 0, rivals = 0, facing = 0;
  for (const foe of foes.fighters) {
    if (foe.card.zone !== card.zone) continue;
    rivals++;
    facing += foe.strike;
    if (foe.card.now.keywords & KEYWORD.sentinel) wall++;
    if (kills(unit, foe) && !(ready && foe.safe)) {
      prey = Math.max(prey, foe.worth);
      if (survives(unit, foe)) freePrey = Math.max(freePrey, foe.worth);
    }
    if (kills(foe, unit)) {
      killers++;
      if (foe.ready && !unit.safe) readyKillers++;
      if (survives(foe, unit)) freeKillers++;
    }
  }
  if (ready) own.prey = Math.max(own.prey, prey);
  out.add(UNIT + (ready ? 12 : 22), prey / 4);
  out.add(UNIT + (ready ? 13 : 14), freePrey / 4);
  out.add(UNIT + 15, flag(killers));
  out.add(UNIT + 16, flag(readyKillers));
  out.add(UNIT + 17, flag(rivals === 0));
  out.add(UNIT + 23, flag(freeKillers));
  out.add(UNIT + 24, readyKillers > 0 ? worth / 5 : 0);
  out.add(UNIT + 25, flag(ready && readyKillers > 0 && !movesNext));
  out.add(UNIT + 26, flag(killers === 0 && facing >= unit.hp));
  return wall > 0 && !(card.now.keywords & KEYWORD.saboteur);
}

export function addUnits(state: State, out: Encoding, own: Army, foes: Army, group: number): void {
  for (const unit of own.fighters) {
    const { card, strike, hp, ready, power } = unit;
    const { now } = card;
    const definition = definitionOf(card);
    const { movesNext } = own;
    out.begin(group + (card.zone === 'space' ? GROUP.space : GROUP.ground));
    const isFree =
      !addMatchUps(out, unit, own, foes, movesNext) &&
      !(now.flags & (FLAG.cannotAttackBases | FLAG.cannotAttack));
    out.add(UNIT, 1);
    out.add(UNIT + 1, power / 4);
    out.add(UNIT + 2, hp / 4);
    out.add(UNIT + 3, Math.sqrt(power * hp) / 4);
    out.add(UNIT + 4, card.damage / 4);
    out.add(UNIT + 5, flag(ready));
    out.add(UNIT + 6, ready ? strike / 4 : 0);
    out.add(UNIT + 7, Math.min(unit.shields, 3));
    out.add(UNIT + 8, now.raid / 2);
    out.add(UNIT + 9, now.restore / 2);
    out.add(UNIT + 10, definition.cost / 5);
    out.add(UNIT + 11, flag(definition.type === 'leader' || now.flags & FLAG.isLeader));
    out.add(UNIT + 18, flag(!isFree));
    out.add(UNIT + 19, card.captives.length);
    out.add(UNIT + 20, flag(now.flags & STAYS_EXHAUSTED));
    out.add(UNIT + 21, flag(unit.marked));
    out.add(UNIT + 27, flag(movesNext));
    out.add(UNIT + 28, flag(own.leads));
    out.add(UNIT + 29, card.upgrades.length / 2);
    out.add(UNIT + 30, flag(unit.safe));
    out.add(UNIT + 31, flag(hp === 1));
    out.add(UNIT + 32, flag(definition.info.token));
    out.add(UNIT + 33, (now.power - power) / 3);
    out.add(UNIT + 34, flag(now.flags & FLAG.cannotAttack));
    out.add(UNIT + 35, flag(own.hasForce && now.abilities.length > 0));
    out.add(UNIT + 36, flag(own.fighters.length >= 3));
    addKeywords(out, UNIT_KEYWORDS, now.keywords & ~SPENT);
    for (const ability of now.abilities) addSparse(out, UNIT_DEEDS, deedsInPlay(ability));
    for (const handle of card.upgrades) {
      const upgrade = cardAt(state, handle);
      if (isToken(upgrade)) continue;
      for (const ability of upgrade.now.abilities)
        if (abilityAt(ability).kind !== 'constant') addSparse(out, UNIT_DEEDS, deedsInPlay(ability));
    }
    if (card.upgrades.length === 0 && now.traits.includes('Vehicle')) own.berths++;
    own.power += power;
    own.hp += hp;
    own.restore += now.restore;
    own.attackers += flag(ready);
    own.dearest = Math.max(own.dearest, unit.worth);
    if (isFree) own.later.add(power + now.raid);
    if (isFree && ready) own.now.add(strike);
  }
}

export function addLeaders(state: State, out: Encoding, seat: Seat, own: Army, group: number): void {
  const side = sideOf(state, seat);
  const canAct = !isOut(state, seat);
  for (const handle of side.leaders) {
    const leader = cardAt(state, handle);
    if (leader.zone !== 'leader') continue;
    const { cost, printed } = definitionOf(leader);
    const short = cost - side.resources.length;
    out.begin(group + GROUP.leader);
    out.add(LEADER, 1);
    out.add(LEADER + 1, flag(state.phase !== 'action' || (canAct && !leader.exhausted)));
    out.add(LEADER + 9, flag(own.hasForce));
    if (!leader.epicUsed && printed.hp > 0) {
      out.add(LEADER + 2, 1);
      out.add(LEADER + 3, printed.power / 4);
      out.add(LEADER + 4, printed.hp / 6);
      out.add(LEADER + 5, flag(short <= 0 && canAct));
      out.add(LEADER + 6, flag(short <= 0));
      out.add(LEADER + 7, flag(short === 1));
      out.add(LEADER + 8, Math.max(0, short) / 3);
      if (short <= 0 && canAct) own.leaderNow += printed.power + printed.raid;
      if (short <= 1) own.leaderLater += printed.power + printed.raid;
    }
    for (const ability of leader.now.abilities) addSparse(out, LEADER_DEEDS, deedsInPlay(ability));
  }
}
