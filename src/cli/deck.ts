import { cardInfo } from '../games/unlimited/catalogue.ts';
import type { CardId } from '../games/unlimited/contract/basics.ts';
import { deckProblems, type Format } from '../games/unlimited/decks/check.ts';
import { fullName } from '../games/unlimited/decks/codes.ts';
import { countCards } from '../games/unlimited/decks/deck.ts';
import { loadDeck } from './deck-file.ts';
import { printJson, printLines } from './output.ts';

export interface DeckOptions {
  readonly format: Format;
  readonly json?: boolean;
}

export function showDeck(file: string, { format, json }: DeckOptions): void {
  const deck = loadDeck(file);
  const { name, leaders, base, cards, sideboard } = deck;
  const problems = [
    ...deckProblems(deck, format),
    ...deck.unknownInSideboard.map((code) => `Holotable does not know ${code}, in the sideboard.`),
  ];
  if (json) return printJson({ name, leaders, base, cards, sideboard, problems });
  printLines([
    name,
    ...leaders.map((id) => `Leader: ${fullName(cardInfo(id))}`),
    `Base: ${fullName(cardInfo(base))}`,
    ...pileLines('Deck', cards),
    ...pileLines('Sideboard', sideboard),
    '',
    ...(problems.length > 0 ? problems : [`The deck is legal in ${format}.`]),
  ]);
}

function pileLines(title: string, pile: Readonly<Record<CardId, number>>): string[] {
  const lines = Object.entries(pile).map(([id, copies]) => `${copies} ${fullName(cardInfo(id))}`);
  return lines.length > 0 ? ['', `${title} (${countCards(pile)})`, ...lines] : [];
}
