import { cardInfo, findCard } from '../catalogue.ts';
import type { CardId } from '../contract/basics.ts';
import { goesInDeck } from './codes.ts';
import { MAX_COPIES, MAX_LEADERS, MAX_PLACEHOLDERS, pileOf } from './deck.ts';
import type { DeckDraft, Pile, Placeholder, Section } from './deck.ts';
import { FORMATS, type Format } from './formats.ts';
import { cardsMeant } from './names.ts';
import { sectionOf } from './reading/resolve.ts';

type PileName = 'cards' | 'sideboard';

/** A negative number takes copies out. */
export function addCard(deck: DeckDraft, card: CardId, by = 1, pile: PileName = 'cards'): DeckDraft {
  const room = MAX_COPIES - (deck[pile][card] ?? 0);
  return { ...deck, [pile]: pileOf([...Object.entries(deck[pile]), [card, Math.min(by, room)]]) };
}

/** Moves one copy from the other pile, if it has one. */
export function moveCard(deck: DeckDraft, card: CardId, to: PileName): DeckDraft {
  const from = to === 'cards' ? 'sideboard' : 'cards';
  if (!deck[from][card] || !goesInDeck(cardInfo(card))) return deck;
  return addCard(addCard(deck, card, -1, from), card, 1, to);
}

/** Where the format has no room for another leader, the one chosen longest ago makes way. */
export function withLeader(deck: DeckDraft, card: CardId, format: Format): DeckDraft {
  const leaders = [...deck.leaders.filter((each) => each !== card), card].slice(-FORMATS[format].leaders);
  return { ...deck, leaders };
}

export function withBase(deck: DeckDraft, card: CardId): DeckDraft {
  return { ...deck, base: card };
}

/** Puts a card in a placeholder's stead, where its type belongs. With null, the placeholder is dropped. */
export function settle(deck: DeckDraft, { text, section }: Placeholder, card: CardId | null): DeckDraft {
  const held = deck.placeholders.find((each) => each.text === text && each.section === section);
  if (!held) return deck;
  const rest = { ...deck, placeholders: deck.placeholders.filter((each) => each !== held) };
  if (card === null) return rest;
  if (section === 'sideboard') return addCard(rest, card, held.count, 'sideboard');
  const { type } = cardInfo(card);
  if (type === 'leader')
    return { ...rest, leaders: [...new Set([...rest.leaders, card])].slice(-MAX_LEADERS) };
  return type === 'base' ? withBase(rest, card) : addCard(rest, card, held.count);
}

function belongs(id: CardId, section: Section): boolean {
  const card = findCard(id);
  return card !== undefined && !card.token && (section === 'sideboard' || sectionOf(card) === section);
}

/**
 * A deck that was stored or sent by another version: what is no card of this catalogue, or is out of place, becomes
 * a placeholder, and a placeholder that names a card by now becomes that card.
 */
export function upToDate(deck: DeckDraft): DeckDraft {
  const placeholders = [...deck.placeholders];
  const keeps = (section: Section, id: CardId, count = 1): boolean => {
    if (!belongs(id, section)) placeholders.push({ text: id || '?', count, section });
    return belongs(id, section);
  };
  const kept = (section: Section, pile: Pile): Pile =>
    pileOf(Object.entries(pile).filter(([id, count]) => keeps(section, id, count)));
  const known = {
    name: deck.name,
    leaders: deck.leaders.filter((id) => keeps('leader', id)),
    base: deck.base !== null && keeps('base', deck.base) ? deck.base : null,
    cards: kept('deck', deck.cards),
    sideboard: kept('sideboard', deck.sideboard),
    placeholders: placeholders.slice(0, MAX_PLACEHOLDERS),
  };
  return deck.placeholders.reduce<DeckDraft>((sofar, placeholder) => {
    const { text, section } = placeholder;
    const [card, ...others] = cardsMeant(text);
    const isTaken =
      section === 'base' ? sofar.base !== null : section === 'leader' && sofar.leaders.length === MAX_LEADERS;
    return card && others.length === 0 && belongs(card.id, section) && !isTaken
      ? settle(sofar, placeholder, card.id)
      : sofar;
  }, known);
}
