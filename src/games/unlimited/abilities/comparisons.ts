import { hpLeft, powerOf } from '../rules/attributes.ts';
import { definitionOf } from '../rules/registry.ts';
import { meansOf } from '../rules/payment.ts';
import { cardAt, type Card } from '../rules/state.ts';
import { amountText, oneOf } from './grammar.ts';
import { clause, picks, related } from './qualities.ts';
import { valueOf, type Amount, type Kind, type Quality, type Subject } from './words.ts';

// Qualities that compare a card's numbers with others.

const costOf = (card: Card): number => definitionOf(card).cost;
const STATS = { cost: costOf, power: powerOf, 'remaining HP': hpLeft };
type Stat = keyof typeof STATS;

const compared = (
  text: string,
  read: (card: Card) => number,
  least: Amount,
  most: Amount,
  margin = 0,
): Quality =>
  clause(text, (state, run, card) => {
    const value = read(card);
    return (
      value >= valueOf(least, state, run, card) + margin && value <= valueOf(most, state, run, card) - margin
    );
  });

const atMost = (text: string, read: (card: Card) => number, limit: Amount): Quality =>
  compared(text, read, -Infinity, limit);
const below = (text: string, read: (card: Card) => number, limit: Amount): Quality =>
  compared(text, read, -Infinity, limit, 1);

export const costAtMost = (limit: Amount): Quality =>
  atMost(
    typeof limit === 'number' ? `that costs ${limit} or less` : `that costs no more than ${limit.text}`,
    costOf,
    limit,
  );
export const powerAtMost = (limit: Amount): Quality =>
  atMost(
    typeof limit === 'number' ? `with ${limit} or less power` : `with power up to ${limit.text}`,
    powerOf,
    limit,
  );
export const hpAtMost = (limit: number): Quality =>
  atMost(`with ${limit} or less remaining HP`, hpLeft, limit);
export const printedPowerAtMost = (limit: number): Quality =>
  atMost(`with ${limit} or less printed power`, (card) => definitionOf(card).printed.power, limit);

export const costBelow = (limit: Amount): Quality =>
  below(`that costs less than ${amountText(limit)}`, costOf, limit);
export const hpBelow = (limit: Amount): Quality =>
  below(`with less remaining HP than ${amountText(limit)}`, hpLeft, limit);
export const costAbove = (limit: Amount): Quality =>
  compared(`that costs more than ${amountText(limit)}`, costOf, limit, Infinity, 1);

export const costAtLeast = (least: number): Quality =>
  compared(`that costs ${least} or more`, costOf, least, Infinity);
export const powerAtLeast = (least: number): Quality =>
  compared(`with ${least} or more power`, powerOf, least, Infinity);
export const hpAtLeast = (least: number): Quality =>
  compared(`with ${least} or more remaining HP`, hpLeft, least, Infinity);
export const damageAtLeast = (least: number): Quality =>
  compared(`with ${least} or more damage`, (card) => card.damage, least, Infinity);

export const withExactly = (stat: Stat, amount: Amount): Quality =>
  compared(
    typeof amount === 'number' ? `with ${amount} ${stat}` : `with ${stat} equal to ${amount.text}`,
    STATS[stat],
    amount,
    amount,
  );

export const oddCost = clause('with an odd cost', (_, __, card) => costOf(card) % 2 === 1);
export const affordable = clause(
  'whose cost you can pay',
  (state, run, card) => costOf(card) <= meansOf(state, run.you),
);
export const weakerThan = (subject: Subject): Quality =>
  related(`with less power than ${oneOf(subject)}`, subject, (card, other) => powerOf(card) < powerOf(other));

export const lessDamagedThan = (subject: Subject): Quality =>
  related(`with less damage than ${oneOf(subject)}`, subject, (card, other) => card.damage < other.damage);

function extreme(word: string, sign: number, stat: Stat, rivals: Kind): Quality {
  const read = STATS[stat];
  return clause(
    `with the ${word} ${stat} among ${rivals.name(true)}`,
    (state, run, card) =>
      rivals.test(state, run, card) &&
      rivals.all(state, run).every((handle) => sign * read(card) >= sign * read(cardAt(state, handle))),
  );
}

/** All that are tied have it. */
export const withMost = (stat: Stat, rivals: Kind): Quality =>
  extreme(stat === 'cost' ? 'highest' : 'most', 1, stat, rivals);
export const withLeast = (stat: Stat, rivals: Kind): Quality => extreme('least', -1, stat, rivals);

/** Holds between the picks of one choice. */
export const combinedAtMost = (stat: Stat, limit: number): Quality =>
  clause(
    `with a combined ${stat} of ${limit} or less`,
    (state, run, card) =>
      picks(state, run).reduce((sum, pick) => sum + STATS[stat](pick), STATS[stat](card)) <= limit,
  );
