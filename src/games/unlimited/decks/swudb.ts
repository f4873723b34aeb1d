import { z } from 'zod';
import { allCards } from '../catalogue.ts';
import type { CardId, CardInfo } from '../contract/basics.ts';
import { cardByCode, fullName } from './codes.ts';
import { DeckError, MAX_DECK_TEXT, type Deck } from './deck.ts';

const MAX_COPIES = 999;
const MAX_NAME = 80;
const MAX_CODES_NAMED = 5;

const COUNT = `must be a whole number from 0 to ${MAX_COPIES}`;
const CODE = 'must be a set code such as "SOR_005"';

const codeSchema = z.string(CODE).trim().min(1, CODE).max(120, CODE);
const countSchema = z.preprocess(
  (count) => (typeof count === 'string' && /^\s*\d+\s*$/.test(count) ? Number(count) : count),
  z.int(COUNT).min(0, COUNT).max(MAX_COPIES, COUNT),
);
const ENTRY = 'must look like {"id": "SOR_005", "count": 1}';
const slotSchema = z.object({ id: codeSchema }, ENTRY).nullish();
const pileSchema = z
  .array(z.object({ id: codeSchema, count: countSchema }, ENTRY), 'must be a list')
  .nullish();

const fileSchema = z.object(
  {
    metadata: z.object({ name: z.string() }).nullish().catch(null),
    leader: slotSchema,
    secondleader: slotSchema,
    leader2: slotSchema,
    base: slotSchema,
    deck: pileSchema,
    sideboard: pileSchema,
  },
  'must be one object with "leader", "base" and "deck"',
);
type Pile = NonNullable<z.infer<typeof pileSchema>>;

/** Reads the JSON that SWUDB and most other deck sites export. It does not judge legality. Throws `DeckError`. */
export function readSwudbDeck(text: string): Deck {
  const { metadata, leader, secondleader, leader2, base, deck, sideboard } = parseFile(text);
  if (!leader) throw new DeckError('The deck list has no leader.');
  if (!base) throw new DeckError('The deck list has no base.');
  if (!deck) throw new DeckError('The deck list has no "deck" of cards.');
  const leaderSlots = [leader, secondleader ?? leader2].flatMap((slot) => slot ?? []);
  refuseUnknown(unknownCodes([...leaderSlots, base, ...used(deck)]));

  const leaders = leaderSlots.map(({ id }) => cardOfType(id, 'leader'));
  const name = metadata?.name.replace(/[\s\p{Cc}]+/gu, ' ').trim() || fullName(leaders[0]!);
  return {
    name: [...name].slice(0, MAX_NAME).join(''),
    leaders: leaders.map(({ id }) => id),
    base: cardOfType(base.id, 'base').id,
    cards: addUp(used(deck).map(refuseMisplaced)),
    sideboard: addUp(used(sideboard ?? [])),
    unknownInSideboard: unknownCodes(used(sideboard ?? [])),
  };
}

function parseFile(text: string): z.infer<typeof fileSchema> {
  if (text.length > MAX_DECK_TEXT) {
    throw new DeckError(`A deck list may have at most ${MAX_DECK_TEXT} characters.`);
  }
  const parsed = fileSchema.safeParse(parseJson(withoutFence(text.trim())));
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const place = path.map((part) => (typeof part === 'number' ? `entry ${part + 1}` : `"${String(part)}"`));
  const subject =
    path.length === 0 ? 'The deck list' : `In the deck list, ${place.toReversed().join(' of ')}`;
  throw new DeckError(`${subject} ${message}.`);
}

/** A list copied from a chat message comes with the marks of a code block around it. */
export function withoutFence(text: string): string {
  return text.startsWith('```') ? text.replace(/^```(json)?|```$/gi, '').trim() : text;
}

function parseJson(text: string): unknown {
  if (text === '') throw new DeckError('The deck list is empty.');
  if (!/^[{[]/.test(text)) {
    throw new DeckError('This is not a SWUDB JSON deck list. On the deck’s site, export it as JSON.');
  }
  try {
    // Chat programs and word processors swap in no-break spaces.
    return JSON.parse(text.replaceAll('\u00a0', ' '));
  } catch (error) {
    throw new DeckError(`The deck list is not valid JSON${whereItBreaks(text, (error as Error).message)}.`);
  }
}

function whereItBreaks(text: string, complaint: string): string {
  if (/^\{\s*[“”]/.test(text)) return ': its quotes are curly, and must be straight (")';
  if (!/[}\]]$/.test(text)) return ': its end is missing, or is followed by other text';
  if (/,\s*[}\]]/.test(text)) return ': a comma follows the last entry of a list';
  const position = /position (\d+)/.exec(complaint)?.[1];
  if (position === undefined)
    return `: ${complaint.replace(/[\s\p{Cc}]+/gu, ' ').replace(/ is not valid JSON$/, '')}`;
  return ` at line ${text.slice(0, Number(position)).split(/\r\n?|\n/).length}`;
}

function used(pile: Pile): Pile {
  return pile.filter(({ count }) => count > 0);
}

function unknownCodes(entries: readonly { id: string }[]): string[] {
  return [
    ...new Set(entries.filter(({ id }) => !cardByCode(id)).map(({ id }) => id.replace(/\p{Cc}/gu, ' '))),
  ];
}

function refuseUnknown(codes: readonly string[]): void {
  if (codes.length === 0) return;
  const more = codes.length > MAX_CODES_NAMED ? ` and ${codes.length - MAX_CODES_NAMED} more` : '';
  const sets = new Set(allCards().flatMap(({ token, set }) => (token ? [] : [set])));
  throw new DeckError(
    `Holotable does not know ${codes.slice(0, MAX_CODES_NAMED).join(', ')}${more}. ` +
      `It has the cards of ${[...sets].join(', ')}, by their set codes.`,
  );
}

function cardOfType(code: string, type: 'leader' | 'base'): CardInfo {
  const card = cardByCode(code)!;
  if (card.type !== type) throw new DeckError(`${code} (${fullName(card)}) is not a ${type}.`);
  return card;
}

function refuseMisplaced(entry: Pile[number]): Pile[number] {
  const card = cardByCode(entry.id)!;
  if (!card.token && card.type !== 'leader' && card.type !== 'base') return entry;
  const kind = card.token ? 'token' : card.type;
  throw new DeckError(`${entry.id} (${fullName(card)}) is a ${kind}, and cannot be in the draw deck.`);
}

/** Sorted by id, so that the order of a file's entries does not change what a seed deals. */
function addUp(pile: Pile): Record<CardId, number> {
  const copies = new Map<CardId, number>();
  for (const { id, count } of pile) {
    const card = cardByCode(id);
    if (card) copies.set(card.id, (copies.get(card.id) ?? 0) + count);
  }
  return Object.fromEntries([...copies].sort(([a], [b]) => (a < b ? -1 : 1)));
}
