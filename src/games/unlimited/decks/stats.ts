import { createRng, seedFromText, shuffle } from '../../random.ts';
import { cardInfo } from '../catalogue.ts';
import type { CardId, CardInfo } from '../contract/basics.ts';
import { countCards, type AnyDeck } from './deck.ts';
import { leadersAndBase, mayMulligan, openingHandSize, waivesPenalty } from './standing-rules.ts';

/** The curve's last step holds this cost and all above. */
export const TOP_COST = 8;
export const PENALTY_PER_ICON = 2;
const FIRST_RESOURCES = 2;

export interface CurveStep {
  readonly cost: number;
  readonly units: number;
  readonly events: number;
  readonly upgrades: number;
  /** How many of them cost this much with an aspect penalty. */
  readonly penalised: number;
}

export interface DeckStats {
  readonly size: number;
  readonly curve: readonly CurveStep[];
  readonly averageCost: number;
  readonly ground: number;
  readonly space: number;
  readonly events: number;
  readonly upgrades: number;
  readonly penalised: number;
  /** A play is a unit that the first round's two resources pay for. */
  readonly firstRound: {
    readonly plays: number;
    readonly handSize: number;
    /** Of at least one in the opening hand. */
    readonly chance: number;
    /** The same, if a hand with none is redrawn. */
    readonly withMulligan: number;
  };
}

/** `cost` includes the penalty for each icon that the leaders and the base do not provide (8.1). */
export function costIn(deck: AnyDeck, card: CardInfo): { cost: number; penalty: number } {
  const providers = leadersAndBase(deck).map(cardInfo);
  const icons = providers.flatMap(({ aspects }) => aspects);
  const missing = card.aspects.filter((aspect) => {
    const at = icons.indexOf(aspect);
    if (at >= 0) icons.splice(at, 1);
    return at < 0;
  }).length;
  const isWaived = missing > 0 && providers.some((provider) => waivesPenalty(provider, card));
  const penalty = isWaived ? 0 : missing * PENALTY_PER_ICON;
  return { cost: (card.cost ?? 0) + penalty, penalty };
}

/** The chance that a hand holds none of the wanted cards. */
function chanceOfNone(wanted: number, size: number, handSize: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < Math.min(handSize, size); drawn++) {
    chance *= Math.max(0, size - wanted - drawn) / (size - drawn);
  }
  return chance;
}

/** Of the draw deck, without its placeholders. */
export function deckStats(deck: AnyDeck): DeckStats {
  const entries = Object.entries(deck.cards).map(([id, copies]) => {
    const card = cardInfo(id);
    return { type: card.type, arena: card.arena, copies, ...costIn(deck, card) };
  });
  type Entry = (typeof entries)[number];
  const count = (counts: (entry: Entry) => boolean): number =>
    entries.reduce((sum, entry) => sum + (counts(entry) ? entry.copies : 0), 0);
  const curve = Array.from({ length: TOP_COST + 1 }, (_, cost) => {
    const atCost = (counts: (entry: Entry) => boolean): number =>
      count((entry) => Math.min(entry.cost, TOP_COST) === cost && counts(entry));
    return {
      cost,
      units: atCost(({ type }) => type === 'unit'),
      events: atCost(({ type }) => type === 'event'),
      upgrades: atCost(({ type }) => type === 'upgrade'),
      penalised: atCost(({ penalty }) => penalty > 0),
    };
  });
  const size = countCards(deck.cards);
  const plays = count(({ type, cost }) => type === 'unit' && cost <= FIRST_RESOURCES);
  const handSize = openingHandSize(deck);
  const none = chanceOfNone(plays, size, handSize);
  return {
    size,
    curve,
    averageCost: size === 0 ? 0 : entries.reduce((sum, { cost, copies }) => sum + cost * copies, 0) / size,
    ground: count(({ type, arena }) => type === 'unit' && arena === 'ground'),
    space: count(({ type, arena }) => type === 'unit' && arena === 'space'),
    events: count(({ type }) => type === 'event'),
    upgrades: count(({ type }) => type === 'upgrade'),
    penalised: count(({ penalty }) => penalty > 0),
    firstRound: {
      plays,
      handSize,
      chance: 1 - none,
      withMulligan: 1 - (mayMulligan(deck) ? none ** 2 : none),
    },
  };
}

/** An opening hand, and the rest of the shuffled deck from the top. The same seed deals the same. */
export function sampleHand(deck: AnyDeck, seed: string): { hand: CardId[]; rest: CardId[] } {
  const cards = Object.entries(deck.cards).flatMap(([id, copies]) => new Array<CardId>(copies).fill(id));
  shuffle(createRng(seedFromText(seed)), cards);
  return { hand: cards.slice(0, openingHandSize(deck)), rest: cards.slice(openingHandSize(deck)) };
}
