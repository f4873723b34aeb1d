import { DeckError, type Section } from '../deck.ts';
import { cardByCode, goesInDeck } from '../codes.ts';
import { cardsMeant, isPlainlyACard, plainWords } from '../names.ts';
import { cellsOf, rowsOf } from './cells.ts';
import { headingOf, sectionUnder } from './headings.ts';
import { countAt, passedOver, quoted, type Entry, type Line, type Listing } from './listing.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_ROWS = 20;

const COLUMNS = {
  set: /^(set|expansion)(code|id)?$/,
  number: /^(card|collector|set)?(number|num|no|nr)$/,
  count: /^(count|qty|quantity|copies|amount|cardcount|totalquantity)$/,
  main: /^(main(deck|board)?|md)$/,
  sideboard: /^(side(board)?|sb)(count|qty)?$/,
  code: /^(card|official)?(id|code)$/,
  name: /^(card|(card)?name|(card)?title)$/,
  subtitle: /^(card)?subtitle$/,
  section: /^(section|board|zone|pile|slot|category)$/,
} as const;
type Column = keyof typeof COLUMNS;
type Places = Partial<Record<Column, number>>;

/** What a column headed "Sideboard" or "Side" holds, where it is no count. */
const TICK = {
  yes: /^(true|yes|y|x|[✓✔]|side(board)?|sb)$/i,
  no: /^(false|no|n|-|main|heroism|villainy|neutral)?$/i,
};

interface Shape {
  readonly delimiter: string;
  readonly places: Places;
  /** How many lines stand above the first card. */
  readonly above: number;
  /** How many cells a row has. */
  readonly width: number;
}

const columnName = (cell: string): string => plainWords(cell.replace('#', 'number')).replaceAll(' ', '');

function placesOf(header: readonly string[]): Places | null {
  const words = header.map(columnName);
  const places: Places = {};
  for (const [column, pattern] of Object.entries(COLUMNS)) {
    const place = words.findIndex((word) => pattern.test(word));
    if (place >= 0) places[column as Column] = place;
  }
  if (places.count === undefined && places.main !== undefined) places.count = places.main;
  const has = (column: Column): boolean => column in places;
  return (has('set') && has('number')) || ((has('code') || has('name')) && has('count')) ? places : null;
}

const isDoubled = (header: readonly string[]): boolean =>
  [COLUMNS.name, COLUMNS.count].every(
    (pattern) => header.filter((cell) => pattern.test(columnName(cell))).length > 1,
  );

function shapeOf(lines: readonly Line[]): Shape | null {
  for (const [index, { number, text }] of lines.slice(0, MAX_TITLE_ROWS).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = cellsOf(text, delimiter);
      const places = placesOf(cells);
      if (places && isDoubled(cells))
        throw new DeckError(`Line ${number} heads two lists side by side. Put one below the other.`);
      if (places) return { delimiter, places, above: index + 1, width: cells.length };
      if (/^\d+$/.test(cells[2] ?? '') && cardByCode(`${cells[0]}_${cells[1]}`)) {
        return { delimiter, places: { set: 0, number: 1, count: 2 }, above: index, width: cells.length };
      }
    }
  }
  return null;
}

/** In a file typed by hand, the comma before a subtitle splits the name over cells. */
function withWholeName(cells: readonly string[], { places: { name }, width }: Shape): readonly string[] {
  if (name === undefined || cells.length <= width) return cells;
  const parts = cells.slice(name, name + 1 + cells.length - width);
  return parts.every(Boolean) && isPlainlyACard(parts.join(', '))
    ? cells.toSpliced(name, parts.length, parts.join(', '))
    : cells;
}

type Cell = (column: Column) => string;

/** The code decides, unless the name is plainly another card's: then both are given, and will be asked about. */
function cardIn(cell: Cell): string {
  const number = cell('number').replace(/[.,]0+$|\/\d+$/, '');
  const code = cell('code') || (cell('set') && number && `${cell('set')}_${number}`);
  const name = [cell('name'), cell('subtitle')].filter(Boolean).join(', ');
  const coded = cardByCode(code);
  if (!name || !coded) return name || code;
  const named = cardsMeant(name);
  const agrees = named.length === 0 || named.some((card) => card.name === coded.name);
  return agrees ? code : `${name} (${coded.codes[0] ?? code})`;
}

/** A row's copies in its own section, and in the sideboard. */
function copiesIn(cell: Cell, places: Places, text: string, line: number): [number, number] {
  const mark = cell('sideboard');
  const aside = TICK.no.test(mark) || TICK.yes.test(mark) ? 0 : countAt(line, mark);
  if (cell('count') === '' && aside > 0) return [0, aside];
  const isSingle = (): boolean => cardsMeant(text).some((card) => !goesInDeck(card));
  const isOne = places.count === undefined || (cell('count') === '' && isSingle());
  const count = isOne ? 1 : countAt(line, cell('count'));
  return TICK.yes.test(mark) ? [0, count] : [count, aside];
}

/** A column of sections that leaves a row of the main deck blank names each section once, on its first row. */
function namesSectionsOnce(rows: readonly (readonly string[])[], { section = -1 }: Places): boolean {
  return rows.some(
    (cells, at) => headingOf(cells[section] ?? '') === 'deck' && rows[at + 1]?.[section] === '',
  );
}

/** Reads rows under a header such as `Set,CardNumber,Count`. Null if the lines are no such table. */
export function readTable(lines: readonly Line[]): Listing | null {
  const shape = shapeOf(lines);
  if (!shape) return null;
  const { delimiter, places, above } = shape;
  const rows = rowsOf(lines.slice(above), delimiter);
  const table = rows.map(({ text }) => withWholeName(cellsOf(text, delimiter), shape));
  const fillsDown = namesSectionsOnce(table, places);
  const entries: Entry[] = [];
  const notes = places.count === undefined ? ['No column is headed "Count", so each row is one copy.'] : [];
  let section: Section | 'aside' | null = null;
  for (const [at, { number: line, text: row }] of rows.entries()) {
    const cells = table[at]!;
    const cell: Cell = (column) => cells[places[column] ?? -1] ?? '';
    const filled = cells.filter((each) => each !== '');
    const heading = headingOf(filled.join(' '));
    if (heading) section = sectionUnder(heading, section);
    if (heading || placesOf(cells) || /^\s*(#|\/\/)/.test(row)) continue;

    const text = cardIn(cell);
    if (text === '' || (filled.length === 1 && cardsMeant(text).length === 0)) {
      if (filled.length > 1 && cell('count') !== '')
        throw new DeckError(`Line ${line} has a count, but no card: ${quoted(row)}.`);
      notes.push(passedOver(line, filled.join(' ')));
      continue;
    }
    // "Sideboard" means the same under any header.
    const given = filled.some((each) => headingOf(each) === 'sideboard')
      ? 'sideboard'
      : headingOf(cell('section'));
    const own: Section | 'aside' | null = given ? sectionUnder(given, null) : section;
    if (fillsDown) section = own;
    const [count, aside] = copiesIn(cell, places, text, line);
    if (own === 'aside') continue;
    entries.push({ text, count, section: own, line });
    if (aside > 0) entries.push({ text, count: aside, section: 'sideboard', line });
  }
  return { layout: 'CSV', name: null, entries, notes };
}
