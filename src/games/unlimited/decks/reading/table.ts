import { DeckError, type Section } from '../deck.ts';
import { cardByCode } from '../codes.ts';
import { cardsMeant, plainWords } from '../names.ts';
import { headingOf, sectionUnder } from './headings.ts';
import { countAt, passedOver, quoted, type Entry, type Line, type Listing } from './listing.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_ROWS = 20;
const MAX_ROW_LENGTH = 2_000;

const COLUMNS = {
  set: /^(set|expansion)(code|id)?$/,
  number: /^(card|collector|set)?(number|num|no|nr)$/,
  count: /^(count|qty|quantity|copies|amount|cardcount|totalquantity)$/,
  code: /^(card|official)?(id|code)$/,
  name: /^(card|(card)?name|(card)?title)$/,
  subtitle: /^(card)?subtitle$/,
  section: /^(section|board|zone|pile|slot|category)$/,
} as const;
type Column = keyof typeof COLUMNS;
type Places = Partial<Record<Column, number>>;

interface Shape {
  readonly delimiter: string;
  readonly places: Places;
  /** How many lines stand above the first card. */
  readonly above: number;
}

function cellsOf(line: string, delimiter: string): string[] {
  const cells = [''];
  let inQuotes = false;
  const row = line.slice(0, MAX_ROW_LENGTH);
  for (let at = 0; at < row.length; at++) {
    const letter = row[at]!;
    if (letter === delimiter && !inQuotes) cells.push('');
    else if (letter === '"' && inQuotes && row[at + 1] === '"') cells[cells.length - 1] += row[at++]!;
    else if (letter === '"' && (inQuotes || /^\s*=?$/.test(cells.at(-1)!))) inQuotes = !inQuotes;
    else cells[cells.length - 1] += letter;
  }
  // `="002"` and `'002` keep a spreadsheet from dropping the zeros.
  return cells.map((cell) => cell.trim().replace(/^[=']"?(\d+)"?$/, '$1'));
}

function placesOf(header: readonly string[]): Places | null {
  const words = header.map((cell) => plainWords(cell.replace('#', 'number')).replaceAll(' ', ''));
  const places: Places = {};
  for (const [column, pattern] of Object.entries(COLUMNS)) {
    const place = words.findIndex((word) => pattern.test(word));
    if (place >= 0) places[column as Column] = place;
  }
  const has = (column: Column): boolean => column in places;
  return (has('set') && has('number')) || ((has('code') || has('name')) && has('count')) ? places : null;
}

function shapeOf(lines: readonly Line[]): Shape | null {
  for (const [index, { text }] of lines.slice(0, MAX_TITLE_ROWS).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = cellsOf(text, delimiter);
      const places = placesOf(cells);
      if (places) return { delimiter, places, above: index + 1 };
      if (/^\d+$/.test(cells[2] ?? '') && cardByCode(`${cells[0]}_${cells[1]}`)) {
        return { delimiter, places: { set: 0, number: 1, count: 2 }, above: index };
      }
    }
  }
  return null;
}

/** Reads rows under a header such as `Set,CardNumber,Count`. Null if the lines are no such table. */
export function readTable(lines: readonly Line[]): Listing | null {
  const shape = shapeOf(lines);
  if (!shape) return null;
  const { delimiter, places, above } = shape;
  const entries: Entry[] = [];
  const notes: string[] = [];
  let section: Section | 'aside' | null = null;
  for (const { number: line, text: row } of lines.slice(above)) {
    const cells = cellsOf(row, delimiter);
    const cell = (column: Column): string => cells[places[column] ?? -1] ?? '';
    const filled = cells.filter((each) => each !== '');
    const heading = headingOf(filled.join(' '));
    if (heading) section = sectionUnder(heading, section);
    if (heading || placesOf(cells) || /^\s*(#|\/\/)/.test(row)) continue;

    const number = cell('number').replace(/[.,]0+$|\/\d+$/, '');
    const code = cell('code') || (cell('set') && number && `${cell('set')}_${number}`);
    const name = [cell('name'), cell('subtitle')].filter(Boolean).join(', ');
    const text = name && !cardByCode(code) ? name : code;
    if (text === '' || (filled.length === 1 && cardsMeant(text).length === 0)) {
      if (filled.length > 1 && cell('count') !== '')
        throw new DeckError(`Line ${line} has a count, but no card: ${quoted(row)}.`);
      notes.push(passedOver(line, filled.join(' ')));
      continue;
    }
    const given = headingOf(cell('section'));
    const own = given ? sectionUnder(given, null) : section;
    const count = places.count === undefined ? 1 : countAt(line, cell('count'));
    if (own !== 'aside') entries.push({ text, count, section: own, line });
  }
  return { layout: 'CSV', name: null, entries, notes };
}
