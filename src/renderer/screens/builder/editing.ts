import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { copyLimit } from '../../../games/unlimited/decks/check.ts';
import type { DeckDraft } from '../../../games/unlimited/decks/deck.ts';
import { addCard, moveCard, withBase, withLeader } from '../../../games/unlimited/decks/edit.ts';
import { FORMATS } from '../../../games/unlimited/decks/formats.ts';
import type { Work } from './autosave.ts';

export type PileName = 'cards' | 'sideboard';

/** What a click or a key does with a card. `move` takes a copy from `pile` to the other one. */
export interface Edit {
  readonly does: 'add' | 'remove' | 'move';
  readonly card: CardInfo;
  readonly pile: PileName;
}

export const otherPile = (pile: PileName): PileName => (pile === 'cards' ? 'sideboard' : 'cards');

export const standsAlone = ({ type }: CardInfo): boolean => type === 'leader' || type === 'base';

/** The sideboard counts only where the format takes notice of it. */
export function hasTooMany({ deck, format }: Work, card: CardInfo): boolean {
  const aside = FORMATS[format].maxSideboard === null ? 0 : (deck.sideboard[card.id] ?? 0);
  return (deck.cards[card.id] ?? 0) + aside > copyLimit(card, format);
}

export function edited({ deck, format }: Work, { does, card, pile }: Edit): DeckDraft {
  const { id, type } = card;
  if (type === 'leader') {
    if (does === 'remove') return { ...deck, leaders: deck.leaders.filter((leader) => leader !== id) };
    return deck.leaders.includes(id) ? deck : withLeader(deck, id, format);
  }
  if (type === 'base') {
    if (does === 'remove') return deck.base === id ? { ...deck, base: null } : deck;
    return withBase(deck, id);
  }
  if (does === 'move') return moveCard(deck, id, otherPile(pile));
  return addCard(deck, id, does === 'add' ? 1 : -1, pile);
}

/** The edit that a key asks for, in the card browser and the deck list alike. */
export function editKey(key: string): 'add' | 'remove' | undefined {
  if (['Enter', '+', '='].includes(key)) return 'add';
  return ['Delete', 'Backspace', '-', '_'].includes(key) ? 'remove' : undefined;
}
