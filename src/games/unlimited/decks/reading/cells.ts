import type { Line } from './listing.ts';

const MAX_ROW_LENGTH = 2_000;

/** `isOpen` says that the last cell's quotes are not closed. */
function split(line: string, delimiter: string): { cells: string[]; isOpen: boolean } {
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
  return { cells, isOpen: inQuotes };
}

/** `="002"` and `'002` keep a spreadsheet from dropping the zeros. */
export const cellsOf = (row: string, delimiter: string): string[] =>
  split(row, delimiter).cells.map((cell) => cell.trim().replace(/^[=']"?(\d+)"?$/, '$1'));

/** A cell in quotes may run over so many lines. */
const MAX_LINES_OF_A_CELL = 10;

/** Each row as one line. A quote that no later cell ends with is a stray one, and joins nothing. */
export function rowsOf(lines: readonly Line[], delimiter: string): Line[] {
  const closing = new RegExp(`^([^"]|"")*"([${delimiter}]|$)`);
  const rows: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    const { number, text } = lines[at]!;
    const next = split(text, delimiter).isOpen ? lines.slice(at + 1, at + MAX_LINES_OF_A_CELL) : [];
    const rest = next.slice(
      0,
      1 + next.findIndex((line) => closing.test(line.text.slice(0, MAX_ROW_LENGTH))),
    );
    rows.push({ number, text: [text, ...rest.map((line) => line.text)].join(' ') });
    at += rest.length;
  }
  return rows;
}
