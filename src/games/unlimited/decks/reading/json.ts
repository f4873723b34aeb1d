import { plainLine } from '../../../text.ts';
import { DeckError, placeholderSchema, type Section } from '../deck.ts';
import { MAX_LINE_LENGTH, readCardLine } from './card-line.ts';
import {
  COUNT_RULE,
  MAX_LINES,
  quoted,
  readCount,
  severalDecks,
  type Entry,
  type Listing,
} from './listing.ts';

const MAX_DEPTH = 20;

/** What sites call each part, in lower case and with no punctuation. */
const KEYS = {
  leader: ['leader', 'leader1', 'leaders'],
  secondLeader: ['secondleader', 'leader2'],
  base: ['base'],
  deck: ['deck', 'cards', 'maindeck', 'mainboard', 'main'],
  sideboard: ['sideboard', 'side', 'sidedeck'],
  id: ['id', 'cardid', 'code', 'card'],
  count: ['count', 'quantity', 'qty', 'copies', 'amount'],
} as const;

type Fields = ReadonlyMap<string, unknown>;

function fieldsOf(value: unknown): Fields | null {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return null;
  return new Map(
    Object.entries(value).map(([key, each]) => [key.toLowerCase().replace(/[\s_-]/g, ''), each]),
  );
}

function pick(fields: Fields | null, keys: readonly string[]): unknown {
  return keys.map((key) => fields?.get(key)).find((value) => value !== undefined && value !== null);
}

const textIn = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

/** JSON that was copied as one cell of a spreadsheet, or as a string of other JSON, has its quotes escaped. */
export function unquoted(text: string): string {
  const inner = /^"(\{[^]*\})"$/.exec(text.trim())?.[1];
  if (inner === undefined) return text;
  try {
    return JSON.parse(`"${inner}"`) as string;
  } catch {
    return /^\{\s*""/.test(inner) ? inner.replaceAll('""', '"') : inner;
  }
}

/** Where the JSON begins in a text, which may have a title above it; -1 if the text holds none. */
export function startOfJson(text: string): number {
  if (/^\s*(\{\s*($|\}|["“”']|\w+\s*:)|\[\s*($|[[\]{"]|\d+\s*,))/.test(text)) return text.search(/\S/);
  return text.search(/\{\s{0,200}["“”]\w+["“”]\s{0,9}:/);
}

/** Where the first value ends; the text's length if it never does. */
function endOfValue(text: string): number {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const letter = text[at]!;
    if (inString && letter === '\\') at++;
    else if (letter === '"') inString = !inString;
    else if (inString) continue;
    else if ('{['.includes(letter) && ++depth > MAX_DEPTH) {
      throw new DeckError(`The deck list is nested more than ${MAX_DEPTH} levels deep.`);
    } else if ('}]'.includes(letter) && --depth === 0) return at + 1;
  }
  return text.length;
}

const lineAt = (text: string, position: number): number => text.slice(0, position).split(/\r\n?|\n/).length;

/** Forgives what word processors and hand edits do: curly quotes, and a comma after the last entry. */
function parse(whole: string, start: number): unknown {
  const given = whole.slice(start);
  const straight = /^[[\s]*\{\s*[“”]/.test(given) ? given.replace(/[“”„]/g, '"') : given;
  const end = endOfValue(straight);
  if (startOfJson(straight.slice(end)) >= 0) throw severalDecks();
  const json = straight.slice(0, end);
  try {
    return JSON.parse(json);
  } catch {
    try {
      return JSON.parse(json.replace(/,(?=\s{0,200}[}\]])/g, ' '));
    } catch (error) {
      const position = /position (\d+)/.exec((error as Error).message)?.[1];
      const isCut = endOfValue(`${json} `) > json.length && Number(position ?? end) >= json.trimEnd().length;
      const near = /Unexpected token '(.)'/.exec((error as Error).message)?.[1];
      const place =
        position === undefined
          ? near
            ? `: ${quoted(near)} is out of place`
            : ''
          : ` at line ${lineAt(whole, start + Number(position))}`;
      throw new DeckError(`The deck list is not valid JSON${isCut ? ': its end is missing' : place}.`);
    }
  }
}

/** The deck may be wrapped: in a list of one, or under a key such as `data`. */
function deckIn(value: unknown): Fields | null {
  if (Array.isArray(value)) {
    if (value.length > 1 && deckIn(value[0])) throw severalDecks();
    return deckIn(value[0]);
  }
  const fields = fieldsOf(value);
  if (!fields || [...KEYS.leader, ...KEYS.base].some((key) => fields.has(key))) return fields;
  const inner = deckIn(pick(fields, ['deck', 'data', 'decklist', 'decks']));
  return inner ?? (pick(fields, KEYS.deck) === undefined ? null : fields);
}

function cardIn(entry: unknown): string {
  const fields = fieldsOf(entry);
  if (!fields) return textIn(entry);
  const join = (keys: readonly string[], gap: string): string =>
    keys
      .map((key) => textIn(fields.get(key)))
      .filter(Boolean)
      .join(gap);
  const code =
    fields.has('set') && join(['number', 'cardnumber'], '') ? join(['set', 'number', 'cardnumber'], '_') : '';
  return textIn(pick(fields, KEYS.id)) || code || join(['name', 'title', 'subtitle'], ', ');
}

type Found = Omit<Entry, 'line'>;

/** Sites write a slot that is not filled as null, as `{}` or with an empty id. */
function slot(value: unknown, section: Section): Found[] {
  return [value]
    .flat()
    .map(cardIn)
    .filter(Boolean)
    .map((text) => ({ text, count: 1, section }));
}

function pile(value: unknown, section: Section): Found[] {
  if (value === undefined) return [];
  if (typeof value !== 'object') throw new DeckError(`In the deck list, "${section}" must be a list.`);
  const entries: unknown[] = Array.isArray(value)
    ? value
    : Object.entries(value!).map(([id, count]) => ({ id, count }));
  if (entries.length > MAX_LINES) throw new DeckError(`"${section}" may have at most ${MAX_LINES} entries.`);
  return entries.map((entry, index) => {
    const place = `entry ${index + 1} of "${section}"`;
    const text = cardIn(entry);
    if (text === '')
      throw new DeckError(`In the deck list, ${place} must look like {"id": "SOR_005", "count": 1}.`);
    const fields = fieldsOf(entry);
    const line = fields
      ? { text, count: textIn(pick(fields, KEYS.count)) }
      : readCardLine(plainLine(text, MAX_LINE_LENGTH));
    const count = readCount(line.count ?? '1');
    if (count === null) throw new DeckError(`In the deck list, "count" of ${place} ${COUNT_RULE}.`);
    return { text: line.text, count, section };
  });
}

/** The line on which each string first stands. */
function linesOfStrings(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    for (const part of line.split(/["“”]/, 10 * MAX_LINES))
      if (!lines.has(part.trim())) lines.set(part.trim(), index + 1);
  }
  return lines;
}

/** Reads the JSON that SWUDB and most other deck sites export, and that Holotable itself writes. */
export function readJson(text: string, start: number): Listing {
  const fields = deckIn(parse(text, start));
  if (!fields) throw new DeckError('The deck list must be one object with "leader", "base" and "deck".');
  const found = [
    ...slot(pick(fields, KEYS.leader), 'leader'),
    ...slot(pick(fields, KEYS.secondLeader), 'leader'),
    ...slot(pick(fields, KEYS.base), 'base'),
    ...pile(pick(fields, KEYS.deck), 'deck'),
    ...pile(pick(fields, KEYS.sideboard), 'sideboard'),
    ...(placeholderSchema.array().safeParse(fields.get('placeholders')).data ?? []),
  ];
  if (found.length > MAX_LINES) throw new DeckError(`A deck list may have at most ${MAX_LINES} entries.`);
  const lines = linesOfStrings(text);
  return {
    layout: 'JSON',
    name: textIn(
      fieldsOf(fields.get('metadata'))?.get('name') ?? pick(fields, ['name', 'title', 'deckname']),
    ),
    entries: found.map((entry) => ({ ...entry, line: lines.get(entry.text) ?? null })),
    notes: [],
  };
}
