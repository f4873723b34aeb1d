import { plainLine } from '../../../text.ts';
import { DeckError, MAX_COPIES, MAX_PLACEHOLDERS, type Section } from '../deck.ts';

/** Lines of text, rows of a table or entries of a JSON list. */
export const MAX_LINES = 5_000;

/** One line of a list, before it is known which card it means. */
export interface Entry {
  /** A code or a name. */
  readonly text: string;
  readonly count: number;
  /** Null where the list does not say, and the card's type must tell. */
  readonly section: Section | null;
  readonly line: number | null;
}

/** What a layout's reader makes of a text. */
export interface Listing {
  readonly layout: string;
  readonly name: string | null;
  readonly entries: readonly Entry[];
  /** What was passed over, as sentences. */
  readonly notes: readonly string[];
}

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** The lines that hold a letter or a digit. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const [index, line] of text.split(/\r\n|[\r\n\v\f\u0085\u2028\u2029]/).entries()) {
    if (/[\p{L}\p{N}]/u.test(line)) lines.push({ number: index + 1, text: line });
  }
  if (lines.length > MAX_LINES) throw new DeckError(`A deck list may have at most ${MAX_LINES} lines.`);
  return lines;
}

export const COUNT_RULE = `must be a whole number from 0 to ${MAX_COPIES}`;

/** A spreadsheet may write 3 as `3.0`, `3,00` or `3E+00`. Null if it is no number of copies. */
export function readCount(written: string): number | null {
  const digits = /^[x×]?\s*\+?(\d{1,6})(?:[.,]0{1,2})?(?:e\+?0+)?\s*[x×]?$/i.exec(written.trim())?.[1];
  return digits === undefined || Number(digits) > MAX_COPIES ? null : Number(digits);
}

export function countAt(line: number, written: string): number {
  const count = readCount(written);
  if (count === null) throw new DeckError(`Line ${line}: the count ${quoted(written)} ${COUNT_RULE}.`);
  return count;
}

export function tooManyUnknown(): DeckError {
  return new DeckError(
    `This is not a deck list: more than ${MAX_PLACEHOLDERS} lines name no card that Holotable knows.`,
  );
}

export function severalDecks(): DeckError {
  return new DeckError('The text holds several deck lists. Import one at a time.');
}

export function passedOver(line: number, text: string): string {
  return `Line ${line} names no card, and was passed over: ${quoted(text)}.`;
}

export const quoted = (text: string): string => `"${plainLine(text, 80)}"`;
