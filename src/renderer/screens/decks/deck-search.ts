import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { fullName } from '../../../games/unlimited/decks/codes.ts';
import type { AnyDeck } from '../../../games/unlimited/decks/deck.ts';
import { plainWords } from '../../../games/unlimited/decks/names.ts';
import { identityOf } from './card-words.ts';

/** Whether each typed word starts one in the deck's name, its leader, its base, their aspects, or the note. */
export function deckMatches(deck: AnyDeck, typed: string, note = ''): boolean {
  const cards = identityOf(deck).map(cardInfo);
  const facts = [deck.name, note, ...cards.flatMap((card) => [fullName(card), ...card.aspects])].join(' ');
  const known = ` ${plainWords(facts)} ${plainWords(facts.replaceAll('-', ''))}`;
  return plainWords(typed)
    .split(' ')
    .every((word) => known.includes(` ${word}`));
}
