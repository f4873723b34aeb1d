import type { Seat } from '../../game.ts';
import type { Choice } from '../contract/prompt.ts';
import { countBits } from '../rules/bits.ts';
import { countsAsPass } from '../rules/counters.ts';
import { abilityAt, definitionOf } from '../rules/registry.ts';
import { readyResources } from '../rules/resources.ts';
import { cardAt, isUnitInPlay, remainingHp, sideOf, type Card, type State } from '../rules/state.ts';
import { hasLearned, lifeOf } from './look-ups.ts';

/** Whether anything about a unit has moved in the given direction: 1 for the better, -1 for the worse. */
function shifted(before: Card, after: Card, direction: number): boolean {
  const changes = [
    after.now.power - before.now.power,
    remainingHp(after) - remainingHp(before),
    Number(before.exhausted) - Number(after.exhausted),
    after.upgrades.length - before.upgrades.length,
    countBits(after.now.keywords) - countBits(before.now.keywords),
  ];
  return changes.some((change) => change * direction > 0);
}

/** A new unit has only taken the place of its like, which was as good in every way. */
const isMereCopy = (before: State, after: State, unit: Card): boolean =>
  definitionOf(unit).info.unique &&
  before.units.some((handle) => {
    const was = cardAt(before, handle);
    const isGone = was.def === unit.def && !after.units.includes(handle);
    return (
      isGone &&
      was.controller === unit.controller &&
      was.upgrades.every((upgrade) => cardAt(before, upgrade).controller === was.controller) &&
      !shifted(was, unit, 1)
    );
  });

/** The seat has put an upgrade on a unit that is none the stronger for it. */
const isBurdened = (after: State, was: Card, is: Card, seat: Seat): boolean =>
  is.now.power + is.now.hp <= was.now.power + was.now.hp &&
  is.upgrades.some(
    (upgrade) => !was.upgrades.includes(upgrade) && cardAt(after, upgrade).controller === seat,
  );

function unitsGained(before: State, after: State, seat: Seat): boolean {
  for (const handle of before.units) {
    const [was, is] = [cardAt(before, handle), cardAt(after, handle)];
    const isOwn = was.controller === seat;
    if (!isUnitInPlay(is) || is.controller !== was.controller) {
      if (!isOwn) return true;
    } else if (is.zone !== was.zone || shifted(was, is, isOwn ? 1 : -1)) return true;
    else if (
      !isOwn &&
      (is.now.flags !== was.now.flags ||
        is.now.abilities.length !== was.now.abilities.length ||
        is.now.keywords !== was.now.keywords ||
        isBurdened(after, was, is, seat))
    )
      return true;
    else if (isOwn && is.now.abilities.length > was.now.abilities.length) return true;
  }
  return after.units.some((handle) => {
    const unit = cardAt(after, handle);
    return unit.controller === seat && !before.units.includes(handle) && !isMereCopy(before, after, unit);
  });
}

/** A leader has been readied, or turned to its other side. */
const isRenewed = (was: Card | undefined, is: Card): boolean =>
  was?.zone === 'leader' && (was.face !== is.face || (was.exhausted && !is.exhausted));

const tokensOf = (state: State, seat: Seat): number[] =>
  sideOf(state, seat).tokens.map((handle) => cardAt(state, handle).def);

/** A token that only takes the place of its like is no gain. */
function hasMoreTokens(before: State, after: State, seat: Seat): boolean {
  if (sideOf(after, seat).tokens === sideOf(before, seat).tokens) return false;
  const [was, is] = [tokensOf(before, seat), tokensOf(after, seat)];
  const count = (defs: number[], def: number): number => defs.filter((each) => each === def).length;
  return is.some((def) => count(is, def) > count(was, def));
}

export function sideGained(before: State, after: State, side: Seat, seat: Seat): boolean {
  const [was, is] = [sideOf(before, side), sideOf(after, side)];
  const life = lifeOf(after, side) - lifeOf(before, side);
  if (side !== seat) {
    return (
      life < 0 ||
      is.hand.length < was.hand.length ||
      is.deck.length < was.deck.length ||
      is.tokens.length < was.tokens.length ||
      readyResources(after, side) < readyResources(before, side)
    );
  }
  return (
    life > 0 ||
    is.hand.some((handle) => !was.hand.includes(handle)) ||
    is.resources.length > was.resources.length ||
    hasMoreTokens(before, after, seat) ||
    is.leaders.some((handle) => isRenewed(before.cards[handle], cardAt(after, handle))) ||
    readyResources(after, side) > readyResources(before, side)
  );
}

export const gained = (before: State, after: State, seat: Seat): boolean =>
  unitsGained(before, after, seat) || before.sides.some((_, side) => sideGained(before, after, side, seat));

/** Kinds of lasting effect that show nothing on the table until they are used. */
const PROMISES = ['playRule', 'permission', 'statute', 'replacement', 'triggered'];

/** Whether an action paid, exhausted or lost something and has nothing at all to show for it. */
export function isWasted(before: State, choice: Choice, after: State, seat: Seat): boolean {
  const isAction = before.decision?.kind === 'question' && before.decision.topLevel;
  if (!isAction || countsAsPass(choice)) return false;
  if (gained(before, after, seat)) return false;
  const isPromise = ({ scope, stamp }: State['lasting'][number]): boolean =>
    stamp >= before.stamp && PROMISES.includes(abilityAt(scope.ability).kind);
  return !after.lasting.some(isPromise);
}

/** The one more effect that `one` holds shows on the table, as a unit of the seat's that is weaker or gone. */
const isSelfCursed = (one: State, other: State, seat: Seat): boolean =>
  one.lasting.length === other.lasting.length + 1 &&
  abilityAt(one.lasting.at(-1)!.scope.ability).kind === 'constant' &&
  other.units.some((handle) => {
    const [unit, spared] = [cardAt(one, handle), cardAt(other, handle)];
    const isWeaker = !isUnitInPlay(unit) || unit.now.power + unit.now.hp < spared.now.power + spared.now.hp;
    return spared.controller === seat && isWeaker;
  });

/** Whatever the seat has drawn or seen on the way, its hand, deck and resources are the same in the two. */
function hasSameCards(one: State, other: State, seat: Seat): boolean {
  const cardsIn = (state: State): string => {
    const { hand, deck, resources } = sideOf(state, seat);
    return [hand, deck, resources].map((zone) => zone.map((card) => cardAt(state, card).def)).join('|');
  };
  return one.informed === other.informed && cardsIn(one) === cardsIn(other);
}

export function isOutdone(before: State, one: State, other: State, seat: Seat): boolean {
  // A handle made since `before` may stand for different cards in the two, and an elimination may be no gain.
  const isComparable = ({ units, clock, eliminated }: State): boolean =>
    clock === before.clock &&
    eliminated === before.eliminated &&
    units.every((unit) => unit < before.cards.length);
  if (before.phase !== 'action' || !isComparable(one) || !isComparable(other)) return false;
  if ((hasLearned(one, seat) || hasLearned(other, seat)) && !hasSameCards(one, other, seat)) return false;
  const hidesNothing = one.lasting.length <= other.lasting.length || isSelfCursed(one, other, seat);
  return hidesNothing && gained(one, other, seat) && !gained(other, one, seat);
}
