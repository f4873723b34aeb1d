import { cardInfo } from '../games/unlimited/catalogue.ts';
import type { CardId, Edition } from '../games/unlimited/contract/basics.ts';
import { ALL_BUILT_IN_DECKS } from '../games/unlimited/decks/built-in.ts';
import { deckProblems } from '../games/unlimited/decks/check.ts';
import { fullName } from '../games/unlimited/decks/codes.ts';
import { countCards, draftOf } from '../games/unlimited/decks/deck.ts';
import { toMeleeText, toSwudbJson } from '../games/unlimited/decks/export.ts';
import type { Format } from '../games/unlimited/decks/formats.ts';
import { dateInWords } from '../games/unlimited/decks/sentences.ts';
import { formatUnder, libraryDecks, loadDeck, loadPools } from './deck-file.ts';
import { printJson, printLines } from './output.ts';

const EXPORTS = { swudb: toSwudbJson, melee: toMeleeText } as const;

export interface DeckOptions {
  readonly format: Format;
  readonly rules?: Edition;
  readonly export?: keyof typeof EXPORTS;
  readonly json?: boolean;
}

export function showDeck(file: string, options: DeckOptions): void {
  const deck = loadDeck(file);
  if (options.export) return void process.stdout.write(EXPORTS[options.export](deck));
  const { name, leaders, base, cards, sideboard } = deck;
  const format = formatUnder(options.format, options.rules);
  const pools = loadPools();
  const problems = deckProblems(deck, format, pools, { edition: options.rules });
  if (options.json) return printJson({ name, leaders, base, cards, sideboard, problems });
  printLines([
    name,
    ...leaders.map((id) => `Leader: ${fullName(cardInfo(id))}`),
    `Base: ${fullName(cardInfo(base))}`,
    ...pileLines('Deck', cards),
    ...pileLines('Sideboard', sideboard),
    '',
    ...(problems.length > 0 ? problems : [`The deck is legal in ${format}.`]),
    ...(format in pools ? [`Rotation and suspensions are as of ${dateInWords(pools.asOf)}.`] : []),
  ]);
}

/** `deck` is what to call each in `holotable deck` and `holotable sim`. */
export function listDecks({ json }: { readonly json?: boolean }): void {
  const decks = [
    ...ALL_BUILT_IN_DECKS.map((deck) => ({ deck: deck.id, kind: deck.kind, list: draftOf(deck) })),
    ...libraryDecks().map(({ deck }) => ({ deck: deck.name, kind: 'library', list: deck })),
  ].map(({ deck, kind, list: { name, leaders, base } }) => ({ deck, kind, name, leaders, base }));
  if (json) return printJson(decks);
  const width = Math.max(...decks.map(({ deck }) => deck.length));
  printLines(decks.map(({ deck, kind, name }) => `${deck.padEnd(width)}  ${name} (${kind})`));
}

function pileLines(title: string, pile: Readonly<Record<CardId, number>>): string[] {
  const lines = Object.entries(pile).map(([id, copies]) => `${copies} ${fullName(cardInfo(id))}`);
  return lines.length > 0 ? ['', `${title} (${countCards(pile)})`, ...lines] : [];
}
