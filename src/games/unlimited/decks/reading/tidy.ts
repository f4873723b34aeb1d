import { plainLine } from '../../../text.ts';
import { goesInDeck } from '../codes.ts';
import { MAX_LIKELY_COUNT, MAX_LINE_LENGTH, readCardLine } from './card-line.ts';
import { headingOf } from './headings.ts';
import type { Line } from './listing.ts';

// Brings the lines of a text nearer to one card each, as in `3 Wampa` or `SB: 2 Repair`.

const MARKUP = /\*\*|__|`|\[\/?[biu]\]/gi;
const MARKDOWN_LINK = /\[([^[\]]+)\]\(https?:[^\s()]*\)/g;
/** "1." is a bullet only where the line has a count besides. */
const BULLETS = /^(?:(?:[-*+–>]|\[[ x]\]|\d+[.)](?= \d+x? | .* x\d+$))\s|[•·◦▪|;,\s])+/;
const MARKED_AS_SIDEBOARD = /^(?:sb|sideboard) (\d+x? \D.*)$|^(.+) [([](?:sb|side|sideboard)[)\]]$/i;
const LONE_COUNT = /^(?:[x×]\s?\d{1,2}|\d{1,2}\s?[x×]?)$/i;

/** Takes off what chat programs, forums, Markdown and spreadsheets put around a line. */
export function bare(written: string): string {
  const line = plainLine(written.replaceAll('\t', ' | '), MAX_LINE_LENGTH)
    .replace(MARKDOWN_LINK, '$1')
    .replace(MARKUP, '')
    .replace(BULLETS, '')
    .replace(/[|;,\s]+$/, '');
  return /^"([^"]|"")*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line;
}

/** A line may hold several counted cards: `3 Wampa; 2 Repair`, or with commas if it begins with a count. */
export function partsOf(line: string): string[] {
  const gap = /^\s*(\w+: ?)?\d{1,2}x? /i.test(line)
    ? /(?:;\s?|, )(?=\d{1,2}x? [^\d\s|;])/i
    : /;\s?(?=\d{1,2}x? [^\d\s|;])/i;
  return line.split(gap).map((written) => {
    const part = bare(written);
    return headingOf(part) ? part : part.replace(MARKED_AS_SIDEBOARD, 'SB: $1$2');
  });
}

/** A list copied off a web page has each count on a line of its own: all of them above their cards, or all below. */
export function withCountsJoined(lines: readonly Line[]): readonly Line[] {
  const texts = lines.map(({ text }) => bare(text));
  const digitsAt = (at: number): string => texts[at]!.replace(/\D/g, '');
  const isLone = (at: number): boolean => LONE_COUNT.test(texts[at] ?? '');
  const isTotal = (at: number): boolean =>
    Number(digitsAt(at)) > MAX_LIKELY_COUNT || (isLone(at + 1) && headingOf(texts[at - 1] ?? '') !== null);
  const counts = new Set([...texts.keys()].filter((at) => isLone(at) && !isTotal(at)));
  if (counts.size < 2) return lines;
  const canTake = (at: number, digits: string): boolean => {
    const text = texts[at];
    if (text === undefined || counts.has(at) || headingOf(text)) return false;
    const { count, cards } = readCardLine(text);
    return count === null && (digits === '1' || cards.length === 0 || cards.some(goesInDeck));
  };
  const [step, ...others] = [1, -1].filter((each) =>
    [...counts].every((at) => canTake(at + each, digitsAt(at))),
  );
  if (step === undefined || others.length > 0) return lines;
  return lines.flatMap((line, at) => {
    if (counts.has(at)) return [];
    return counts.has(at - step) ? { ...line, text: `${digitsAt(at - step)} ${texts[at]}` } : line;
  });
}
