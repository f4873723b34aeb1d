import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { copyLimit } from '../../../games/unlimited/decks/check.ts';
import { pileOf, type DeckDraft, type Pile } from '../../../games/unlimited/decks/deck.ts';
import { addCard, moveCard, withBase, withLeader } from '../../../games/unlimited/decks/edit.ts';
import { FORMATS, type CardPools } from '../../../games/unlimited/decks/formats.ts';
import { costIn } from '../../../games/unlimited/decks/stats.ts';
import type { Work } from './autosave.ts';

export type PileName = 'cards' | 'sideboard';

/** Where a deck's cards may come from. */
export interface Supply {
  /** Needed for a format with a dated card pool. */
  readonly pools?: CardPools;
  /** The only cards to be had, leaders and bases too. Whatever the deck leaves of them is its sideboard. */
  readonly stock?: Pile;
}

export type Bench = Work & Supply;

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

/** The deck, with the rest of the stock as its sideboard. */
export function withRestOf(stock: Pile, deck: DeckDraft): DeckDraft {
  const rest = Object.entries(stock)
    .filter(([id]) => !standsAlone(cardInfo(id)))
    .map(([id, copies]) => [id, copies - (deck.cards[id] ?? 0)] as const);
  return { ...deck, sideboard: pileOf(rest) };
}

/** How many cards of the stock have no aspect penalty, once this leader or base is the deck's. */
export function playableWith(bench: Bench, card: CardInfo): number {
  const deck = edited(bench, { does: 'add', card, pile: 'cards' });
  const isPlayable = (each: CardInfo): boolean => !standsAlone(each) && costIn(deck, each).penalty === 0;
  return Object.entries(bench.stock ?? {}).reduce(
    (sum, [id, copies]) => sum + (isPlayable(cardInfo(id)) ? copies : 0),
    0,
  );
}

export function edited({ deck, format, stock }: Bench, { does, card, pile }: Edit): DeckDraft {
  const { id, type } = card;
  if (stock && !stock[id]) return deck;
  if (type === 'leader') {
    if (does === 'remove') return { ...deck, leaders: deck.leaders.filter((leader) => leader !== id) };
    return deck.leaders.includes(id) ? deck : withLeader(deck, id, format);
  }
  if (type === 'base') {
    if (does === 'remove') return deck.base === id ? { ...deck, base: null } : deck;
    return withBase(deck, id);
  }
  // With a stock, no copy comes or goes: each only changes its pile.
  if (stock) return moveCard(deck, id, does === 'add' ? pile : otherPile(pile));
  if (does === 'move') return moveCard(deck, id, otherPile(pile));
  return addCard(deck, id, does === 'add' ? 1 : -1, pile);
}

/** The edit that a key asks for, in the card browser and the deck list alike. */
export function editKey(key: string): 'add' | 'remove' | undefined {
  if (['Enter', '+', '='].includes(key)) return 'add';
  return ['Delete', 'Backspace', '-', '_'].includes(key) ? 'remove' : undefined;
}
