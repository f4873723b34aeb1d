import type { Aspect } from '../contract/basics.ts';
import { hpLeft, keywordsOf, powerOf as currentPower } from '../rules/attributes.ts';
import { HOOK, keywordsIn } from '../rules/bits.ts';
import { abilityAt, definitionOf, nameOf } from '../rules/registry.ts';
import { meansOf } from '../rules/payment.ts';
import { readyResources } from '../rules/resources.ts';
import { cardAt, sideOf, type Card } from '../rules/state.ts';
import { capitalised } from './grammar.ts';
import { happeningsThisPhase } from './history.ts';
import {
  cardsOf,
  valueOf,
  type Amount,
  type Condition,
  type Kind,
  type Measure,
  type Players,
  type Quality,
  type Subject,
  type Target,
} from './words.ts';

const pluralName = (source: Subject): string =>
  'all' in source ? source.name(true).replace(' from your ', ' in your ') : source.text;

/** Reads cards as last known, if they have moved. */
const sumOver = (text: string, target: Target, read: (card: Card) => number): Measure => ({
  text,
  get: (state, run) => target.get(state, run).reduce((sum, handle) => sum + read(cardAt(state, handle)), 0),
});
const its = (target: Target): string => (target.text === 'it' ? 'its' : `${target.text}’s`);

export const powerOf = (target: Target): Measure => sumOver(`${its(target)} power`, target, currentPower);
export const costOf = (target: Target): Measure =>
  sumOver(`${its(target)} cost`, target, (card) => definitionOf(card).cost);
export const damageOn = (target: Target): Measure =>
  sumOver(`the damage on ${target.text}`, target, (card) => card.damage);

export const hpOf = (target: Target): Measure => sumOver(`${its(target)} remaining HP`, target, hpLeft);
export const onAttackAbilitiesOf = (target: Target): Measure =>
  sumOver(
    `the number of On Attack abilities of ${target.text}`,
    target,
    (card) =>
      card.now.abilities
        .map(abilityAt)
        .filter((ability) => ability.kind === 'triggered' && ability.ownHooks & HOOK.attack).length,
  );
export const iconsAmong = (aspect: Aspect, target: Target): Measure =>
  sumOver(
    `the number of [${capitalised(aspect)}] icons on ${target.text}`,
    target,
    (card) => definitionOf(card).info.aspects.filter((each) => each === aspect).length,
  );
/** Of two cards. With fewer there is none. */
export const costDifference = (target: Target): Measure => ({
  text: 'the difference between their costs',
  get(state, run) {
    const [one = 0, other = one] = target
      .get(state, run)
      .map((handle) => definitionOf(cardAt(state, handle)).cost);
    return Math.abs(one - other);
  },
});
export const mostOfAnOpponent = (kind: Kind): Measure => ({
  text: `the most ${kind.name(true)} that one opponent controls`,
  get(state, run) {
    const seats = kind
      .all(state, run)
      .map((handle) => cardAt(state, handle).controller)
      .filter((seat) => seat !== run.you);
    return Math.max(0, ...seats.map((seat) => seats.filter((each) => each === seat).length));
  },
});

export function count(source: Subject): Measure {
  const cards = cardsOf(source);
  return { text: `the number of ${pluralName(source)}`, get: (state, run) => cards(state, run).length };
}

function variety(noun: string, source: Subject, read: (card: Card) => readonly unknown[]): Measure {
  const cards = cardsOf(source);
  return {
    text: `the number of different ${noun} among ${pluralName(source)}`,
    get: (state, run) => new Set(cards(state, run).flatMap((handle) => read(cardAt(state, handle)))).size,
  };
}

export const differentCosts = (source: Kind): Measure =>
  variety('costs', source, (card) => [definitionOf(card).cost]);
export const differentNames = (source: Kind): Measure => variety('names', source, (card) => [nameOf(card)]);
export const differentKeywords = (source: Subject): Measure =>
  variety('keywords', source, (card) => keywordsIn(keywordsOf(card)));
export const differentAspects = (source: Subject): Measure =>
  variety('aspects', source, (card) => definitionOf(card).info.aspects);

/** The damage in the happening that set the ability off, or the amount last healed, paid or chosen. */
export const thatMuch: Measure = { text: 'that amount', get: (_, run) => run.amount };

export const yourResources: Measure = {
  text: 'the number of resources you control',
  get: (state, run) => sideOf(state, run.you).resources.length,
};
export const readyResourcesOf = (players: Players): Measure => ({
  text: `the number of ready resources that ${players.text} control${players.text === 'you' ? '' : 's'}`,
  get: (state, run) => players.get(state, run).reduce((sum, seat) => sum + readyResources(state, seat), 0),
});
export const yourMeans: Measure = { text: 'what you can pay', get: (state, run) => meansOf(state, run.you) };
export const otherCardsYouPlayed: Measure = {
  text: 'the number of other cards you played this phase',
  get: (state, run) =>
    happeningsThisPhase(state, HOOK.played).filter(
      (past) => past.seat === run.you && past.card !== run.source,
    ).length,
};

// These read the card that is being acted on.

export const halfItsRemainingHp: Measure = {
  text: 'half its remaining HP, rounded down',
  get: (_, __, card) => (card ? Math.floor(hpLeft(card) / 2) : 0),
};
export const itsDamage: Measure = { text: 'the damage on it', get: (_, __, card) => card?.damage ?? 0 };
export const itsPlayersHandSize: Measure = {
  text: 'the number of cards in its player’s hand',
  get: (state, _, card) => (card ? sideOf(state, card.controller).hand.length : 0),
};
export const dependingOn = (quality: Quality, ifSo: number, otherwise: number): Measure => ({
  text: `${otherwise} (${ifSo} if it is ${quality.adjective})`,
  get: (state, run, card) => (card && quality.test(state, run, card) ? ifSo : otherwise),
});

export const plus = (measure: Measure, more: Amount): Measure => ({
  text:
    typeof more === 'number'
      ? `${measure.text} ${more < 0 ? 'minus' : 'plus'} ${Math.abs(more)}`
      : `${measure.text} plus ${more.text}`,
  get: (state, run, card) => measure.get(state, run, card) + valueOf(more, state, run, card),
});
export const dividedBy = (divisor: number, measure: Measure, rounded: 'down' | 'up' = 'down'): Measure => ({
  text: `${divisor === 2 ? `half ${measure.text}` : `${measure.text} divided by ${divisor}`}, rounded ${rounded}`,
  get: (state, run, card) =>
    Math[rounded === 'up' ? 'ceil' : 'floor'](measure.get(state, run, card) / divisor),
});

/** "2 for each friendly unit". A measure needs the words that follow "for", such as "each damage on it". */
export function per(factor: number, source: Kind): Measure;
export function per(factor: number, what: string, measure: Measure): Measure;
export function per(factor: number, source: Kind | string, given?: Measure): Measure {
  const rider = `for ${typeof source === 'string' ? source : `each ${source.name(false).replace(' from your ', ' in your ')}`}`;
  const measure = given ?? count(source as Kind);
  return {
    text: `${factor} ${rider}`,
    split: [factor, rider],
    get: (state, run, card) => factor * measure.get(state, run, card),
  };
}

/** The usual number, or another one while the condition holds. */
export const insteadIf = (usual: number, condition: Condition, instead: number): Measure => ({
  text: `${usual} (${instead} if ${condition.text})`,
  split: [usual, `(${instead} if ${condition.text})`],
  get: (state, run) => (condition.test(state, run) ? instead : usual),
});
export const times = (factor: number, measure: Measure): Measure => ({
  text: `${factor} times ${measure.text}`,
  get: (state, run, card) => factor * measure.get(state, run, card),
});
