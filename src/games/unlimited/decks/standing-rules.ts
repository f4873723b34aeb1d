import { cardInfo } from '../catalogue.ts';
import type { CardId, CardInfo } from '../contract/basics.ts';
import type { Topic } from '../rules/ability.ts';
import { abilityAt, definitionById, printedOf } from '../rules/registry.ts';
import type { AnyDeck } from './deck.ts';
import { plainWords } from './names.ts';

// What a leader or a base changes from the first moment of a game. It is looked up; no rules are run.

export const OPENING_HAND = 6;

export function leadersAndBase({ leaders, base }: AnyDeck): CardId[] {
  return base === null ? [...leaders] : [...leaders, base];
}

function statuteValue(deck: AnyDeck, topic: Topic): number {
  return leadersAndBase(deck)
    .flatMap(
      (id) => printedOf(definitionById(id).index, cardInfo(id).type === 'base' ? 'base' : 'leader').abilities,
    )
    .map(abilityAt)
    .reduce((sum, each) => sum + (each.kind === 'statute' && each.topic === topic ? each.value : 0), 0);
}

export function openingHandSize(deck: AnyDeck): number {
  return OPENING_HAND + statuteValue(deck, 'openingHand');
}

export function mayMulligan(deck: AnyDeck): boolean {
  return statuteValue(deck, 'noMulligan') === 0;
}

/** A waiver's test needs a game in play, so its text is read: "Each non-[Villainy] Official unit you play has no…". */
export function waivesPenalty(provider: CardInfo, card: CardInfo): boolean {
  return provider.lines.some((line) => {
    const qualities = /^Each (.+) you play has no aspect penalty\.$/.exec(line)?.[1]?.split(' ');
    if (!qualities) return false;
    const facts = ['card', card.type, ...card.aspects, ...card.traits].map(plainWords);
    return qualities.every(
      (word) => facts.includes(plainWords(word.replace(/^non-/, ''))) !== word.startsWith('non-'),
    );
  });
}
