import type { CardInfo } from '../contract/basics.ts';
import type { AnyDeck } from './deck.ts';

// What a leader or a base changes from the first moment of a game, as far as a deck's statistics go.

const OPENING_HAND = 6;

export function openingHandSize(_deck: AnyDeck): number {
  return OPENING_HAND;
}

export function mayMulligan(_deck: AnyDeck): boolean {
  return true;
}

export function waivesPenalty(provider: CardInfo, card: CardInfo): boolean {
  return provider.lines.some((line) => {
    const trait = /^Each (\w+) card you play has no aspect penalty/.exec(line)?.[1];
    return trait !== undefined && card.traits.some((each) => each.toLowerCase() === trait.toLowerCase());
  });
}
