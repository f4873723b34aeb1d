import type { Handle } from '../contract/basics.ts';
import type { Reading } from '../rules/ability.ts';
import { hpLeft, powerOf as currentPower } from '../rules/attributes.ts';
import { HOOK } from '../rules/bits.ts';
import { definitionOf, nameOf } from '../rules/registry.ts';
import { cardAt, sideOf, type Card } from '../rules/state.ts';
import { happeningsThisPhase } from './history.ts';
import type { Kind, Measure, Quality, Target } from './words.ts';

const cardsOf = (source: Kind | Target): Reading<readonly Handle[]> =>
  'all' in source ? source.all : source.get;
const pluralName = (source: Kind | Target): string =>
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

export function count(source: Kind | Target): Measure {
  const cards = cardsOf(source);
  return { text: `the number of ${pluralName(source)}`, get: (state, run) => cards(state, run).length };
}

function variety(noun: string, source: Kind | Target, read: (card: Card) => readonly unknown[]): Measure {
  const cards = cardsOf(source);
  return {
    text: `the number of different ${noun} among ${pluralName(source)}`,
    get: (state, run) => new Set(cards(state, run).flatMap((handle) => read(cardAt(state, handle)))).size,
  };
}

export const differentCosts = (source: Kind): Measure =>
  variety('costs', source, (card) => [definitionOf(card).cost]);
export const differentNames = (source: Kind): Measure => variety('names', source, (card) => [nameOf(card)]);
export const differentAspects = (source: Kind | Target): Measure =>
  variety('aspects', source, (card) => definitionOf(card).info.aspects);

/** The damage in the happening that set the ability off, or the amount last healed, paid or chosen. */
export const thatMuch: Measure = { text: 'that amount', get: (_, run) => run.amount };

export const yourResources: Measure = {
  text: 'the number of resources you control',
  get: (state, run) => sideOf(state, run.you).resources.length,
};
export const yourHandSize: Measure = {
  text: 'the number of cards in your hand',
  get: (state, run) => sideOf(state, run.you).hand.length,
};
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
export const itsPlayersHandSize: Measure = {
  text: 'the number of cards in its player’s hand',
  get: (state, _, card) => (card ? sideOf(state, card.controller).hand.length : 0),
};
export const dependingOn = (quality: Quality, ifSo: number, otherwise: number): Measure => ({
  text: `${otherwise} (${ifSo} if it is ${quality.adjective})`,
  get: (state, run, card) => (card && quality.test(state, run, card) ? ifSo : otherwise),
});

export const plus = (measure: Measure, more: number): Measure => ({
  text: `${measure.text} plus ${more}`,
  get: (state, run, card) => measure.get(state, run, card) + more,
});
export const times = (factor: number, measure: Measure): Measure => ({
  text: `${factor} times ${measure.text}`,
  get: (state, run, card) => factor * measure.get(state, run, card),
});
