import type { Step } from '../../../search/lookahead.ts';
import type { Seat } from '../../game.ts';
import type { Unlimited } from '../game.ts';
import { chosenCard } from '../rules/choices.ts';
import { countsAsPass } from '../rules/counters.ts';
import { isLastPhase } from '../rules/ending.ts';
import { abilityAt, definitionOf } from '../rules/registry.ts';
import { opponentsOf, playersLeft } from '../rules/seats.ts';
import {
  cardAt,
  currentRun,
  isUnitInPlay,
  sideOf,
  topFrame,
  type Card,
  type Side,
  type State,
} from '../rules/state.ts';
import { hasLearned, isOut, priceOf, unitsOf } from './look-ups.ts';
import { isDecidedByHp, isDuel, leadInHp } from './standing.ts';
import { gained, sideGained } from './waste.ts';

type Steps = readonly Step<Unlimited>[];

/**
 * A unit is played or a base is hit, and nothing of the seat's own is hurt by it. In Twin Suns a hit on a weak base
 * may only hand the game to a strong one.
 */
function isPlainGain(before: State, { choice, after }: Step<Unlimited>, seat: Seat): boolean {
  if (choice.kind !== 'play' && choice.kind !== 'attack') return false;
  if (after.eliminated !== before.eliminated) return false;
  const own = unitsOf(before, seat);
  const isUnhurt = ({ id, damage, upgrades }: Card): boolean => {
    const unit = cardAt(after, id);
    return isUnitInPlay(unit) && unit.damage <= damage && unit.upgrades.length >= upgrades.length;
  };
  const hit = before.sides.map(({ base }) => cardAt(after, base).damage > cardAt(before, base).damage);
  if (hit[seat] || !own.every(isUnhurt)) return false;
  const isWorthHitting = (foe: Seat): boolean => !isDecidedByHp(before) || leadInHp(before, foe, seat) >= 0;
  return choice.kind === 'attack'
    ? hit.some((isHit, foe) => isHit && isWorthHitting(foe))
    : unitsOf(after, seat).length > own.length;
}

function isNeedlessPass(before: State, useful: Steps, seat: Seat): boolean {
  if (useful.some((step) => isPlainGain(before, step, seat))) return true;
  const kinds = useful.map(({ choice }) => choice.kind).filter((kind) => kind !== 'pass');
  return kinds.includes('initiative') && (kinds.length === 1 || before.passes + 1 >= playersLeft(before));
}

/** The network knows neither a third player nor the other counters, and would too readily sit out a phase for one. */
function isHasty(before: State, { choice, after }: Step<Unlimited>, useful: Steps, seat: Seat): boolean {
  if (!countsAsPass(choice) || (choice.kind === 'initiative' && isDuel(before))) return false;
  return (
    after.eliminated === before.eliminated &&
    useful.some((step) => step.choice.kind === 'play' && isPlainGain(before, step, seat))
  );
}

/** All that the step brings ends with the phase, and no unit is left to fight in it. */
function isFleeting(before: State, { choice, after }: Step<Unlimited>, useful: Steps, seat: Seat): boolean {
  const begun = after.lasting.filter(({ stamp }) => stamp >= before.stamp);
  const isAlone = opponentsOf(before, seat).every((foe) => isOut(before, foe));
  if (!isAlone || begun.length === 0 || begun.some(({ until }) => until !== 'phase')) return false;
  const isAsItWas = (handle: number): boolean => {
    const [was, is] = [before.cards[handle], cardAt(after, handle)];
    return was?.damage === is.damage && was.upgrades.length === is.upgrades.length;
  };
  return (
    after.units.length === before.units.length &&
    after.units.every(isAsItWas) &&
    unitsOf(after, seat).every(({ exhausted }) => exhausted) &&
    !before.sides.some((_, side) => sideGained(before, after, side, seat)) &&
    useful.every(
      (step) =>
        step.choice === choice ||
        step.choice.kind === 'pass' ||
        step.after.lasting.length > before.lasting.length,
    )
  );
}

/** A hand with units for the first two rounds is kept, and one with none is not. The search settles the rest. */
function isNeedlessOpening(state: State, isMulligan: boolean, seat: Seat): boolean {
  const prices = sideOf(state, seat)
    .hand.filter((card) => definitionOf(cardAt(state, card)).type === 'unit')
    .map((card) => priceOf(state, seat, card));
  const early = prices.filter((price) => price <= 3);
  return isMulligan ? early.length >= 2 && early.some((price) => price <= 2) : early.length === 0;
}

/** A deck with fewer cards than this is worth sparing. */
const AMPLE_DECK = 8;

/** Nothing has changed that a rival would be glad of, unless it is that the seat's ample deck has shrunk. */
function isFree(before: State, after: State, seat: Seat): boolean {
  const { deck, leaders } = sideOf(after, seat);
  const sides = before.sides.with(seat, { ...sideOf(before, seat), deck });
  const start = deck.length >= AMPLE_DECK ? { ...before, sides } : before;
  return (
    after.lasting.length === before.lasting.length &&
    leaders.every((leader) => before.cards[leader]?.exhausted === cardAt(after, leader).exhausted) &&
    after.eliminated === before.eliminated &&
    !opponentsOf(before, seat).some((foe) => gained(start, after, foe))
  );
}

/** The step does nothing, where another would gain or show something at no cost. */
function spurnsGift(before: State, step: Step<Unlimited>, useful: Steps, seat: Seat): boolean {
  if (gained(before, step.after, seat) || !isFree(before, step.after, seat)) return false;
  const brings = (after: State): boolean =>
    gained(before, after, seat) || (hasLearned(after, seat) && !hasLearned(step.after, seat));
  return useful.some(({ after }) => brings(after) && isFree(before, after, seat));
}

/** The step has gained nothing since `start`, where another has. */
function forgoesGain(start: State, step: Step<Unlimited>, useful: Steps, seat: Seat): boolean {
  return !gained(start, step.after, seat) && useful.some(({ after }) => gained(start, after, seat));
}

/** An attack or an action ability was begun for some gain, and the step would finish it with none. */
function comesToNothing(before: State, step: Step<Unlimited>, useful: Steps, seat: Seat): boolean {
  const frame = topFrame(before);
  const isForced = useful.every(({ choice }) => choice.kind === 'card');
  const isOwnAction =
    frame.type === 'attack' ||
    (frame.type === 'ability' && frame.controller === seat && abilityAt(frame.ability).kind === 'action');
  if (before.stack.length !== 2 || !isForced || !isOwnAction) return false;
  return step.after.lasting.length <= before.lasting.length && forgoesGain(before, step, useful, seat);
}

/** The step only brings back the like of a token that was given up for this very ability. */
function undoesCost(before: State, step: Step<Unlimited>, useful: Steps, seat: Seat): boolean {
  const frame = topFrame(before);
  if (frame.type !== 'ability' || frame.controller !== seat) return false;
  const side = sideOf(before, seat);
  const spent = frame.it.filter(
    (card) => cardAt(before, card).zone === 'tokens' && !side.tokens.includes(card),
  );
  if (spent.length === 0 || !gained(before, step.after, seat)) return false;
  const sides = before.sides.with(seat, { ...side, tokens: [...side.tokens, ...spent] });
  return forgoesGain({ ...before, sides }, step, useful, seat);
}

/** A hand this full has a card to spare, early in a game and later. */
const hasCardToSpare = ({ hand, resources }: Side): boolean => hand.length >= (resources.length < 7 ? 5 : 7);

/** What no practised player does. The evaluation is least sure when a game is one-sided or has hardly begun. */
export function isNeedless(before: State, step: Step<Unlimited>, useful: Steps, seat: Seat): boolean {
  const { choice } = step;
  const about = before.decision?.kind === 'question' && before.decision.about;
  if (about === 'mulligan')
    return isNeedlessOpening(before, choice.kind === 'option' && choice.option === 'mulligan', seat);
  // Only HP count now, and a playout reaches the end of the game.
  if (isLastPhase(before)) return false;
  if (about === 'action')
    return choice.kind === 'pass'
      ? isNeedlessPass(before, useful, seat)
      : isHasty(before, step, useful, seat) || isFleeting(before, step, useful, seat);
  if (about === 'resource') return choice.kind === 'done' && hasCardToSpare(sideOf(before, seat));
  if ([spurnsGift, comesToNothing, undoesCost].some((fault) => fault(before, step, useful, seat)))
    return true;
  const frame = topFrame(before);
  // Giving up the copy that has just been paid for is right only if it does something on its way.
  if (frame.type === 'unique')
    return chosenCard(choice) === Math.max(...frame.copies) && !gained(before, step.after, seat);
  // An action ability that plays a card has been paid for by now.
  const run = about === 'play' && choice.kind === 'done' && useful.length > 1 ? currentRun(before) : null;
  return run !== null && abilityAt(run.ability).kind === 'action';
}
