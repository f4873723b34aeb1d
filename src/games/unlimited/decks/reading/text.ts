import type { CardInfo } from '../../contract/basics.ts';
import { plainCode } from '../codes.ts';
import { MAX_PLACEHOLDERS, plainLine, type Section } from '../deck.ts';
import { isNearlyACard } from '../nearest.ts';
import { readCardLine, type CardLine } from './card-line.ts';
import { headingOf, sectionUnder } from './headings.ts';
import { LINK, withoutLinks } from './links.ts';
import { countAt, passedOver, quoted, readCount, tooManyUnknown } from './listing.ts';
import type { Entry, Line, Listing } from './listing.ts';

const MAX_LINE_LENGTH = 200;
/** A larger number at the top of a list is a year or the like. */
const MAX_LIKELY_COUNT = 15;

const NAME_LABEL = /^(deck ?)?(name|title)$/i;
const OTHER_LABEL = /^(author|by|player|format|date|description|notes?|source|aspects?|record|tournament)$/i;

interface Row extends CardLine {
  readonly line: number;
  readonly written: string;
  readonly section: Section | null;
}

const isLeader = ({ type }: CardInfo): boolean => type === 'leader';
const isBase = ({ type }: CardInfo): boolean => type === 'base';

const isSlot = (section: string | null): section is 'leader' | 'base' =>
  section === 'leader' || section === 'base';

/** Whether a line after the first under "Leader" or "Base" is one more of them. */
function sharesSlot({ cards, count }: CardLine, slot: 'leader' | 'base', before: number): boolean {
  if (cards.length > 0) return (count ?? '1') === '1' && cards.some(({ type }) => type === slot);
  return slot === 'leader' && before === 1 && (count ?? '1') === '1';
}

function isCounted({ count, cards }: CardLine): boolean {
  return count !== null && cards.length > 0;
}

/** Takes off what chat programs, Markdown and spreadsheets put around a line. */
function bare(written: string): string {
  const line = plainLine(written.replaceAll('\t', ' | '), MAX_LINE_LENGTH)
    .replace(/\*\*|__|`/g, '')
    .replace(/^(?:(?:[-*+–>]|\d+[.)](?= \d+x? ))\s|[•·◦▪|;,\s])+/, '')
    .replace(/[|;,\s]+$/, '');
  return /^"([^"]|"")*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line;
}

/** Follows the headings, and sets apart the lines that are plainly no cards. */
function scan(lines: readonly Line[]): { rows: Row[]; names: string[]; notes: string[] } {
  const rows: Row[] = [];
  const names: string[] = [];
  const notes: string[] = [];
  let section: Section | 'aside' | null = null;
  let underHeading = 0;
  let unknown = 0;

  function take(line: number, written: string, labelled: Section | null): void {
    if (section === 'aside' && !labelled) return;
    const row = { ...readCardLine(written), line, written };
    if (row.cards.length === 0 && ++unknown > MAX_PLACEHOLDERS) throw tooManyUnknown();
    // A list may go on after its leader and its base with no further heading.
    if (isSlot(section) && underHeading > 0 && !sharesSlot(row, section, underHeading)) section = null;
    rows.push({ ...row, section: labelled ?? (section as Section | null) });
    underHeading++;
  }

  for (const { number, text } of lines) {
    for (const part of text.split(/;\s?(?=\d{1,2}x? [^\d\s|;])/i).map(bare)) {
      const uncommented = part.replace(/^(#+|\/\/+)\s*/, '');
      const heading = headingOf(uncommented);
      const [, label = '', value = ''] =
        /^([^:|=]{1,24}?)\s*(?:[:|=]|\s[-–]\s)\s*(.+)$/.exec(uncommented) ?? [];
      const labelled = /^\d/.test(label) ? null : headingOf(label);
      if (heading && (heading !== 'aside' || rows.length > 0)) {
        section = sectionUnder(heading, section);
        underHeading = 0;
        if (heading === 'aside') notes.push(`The cards under ${quoted(uncommented)} were left out.`);
      } else if (NAME_LABEL.test(label) || (labelled === 'deck' && !isCounted(readCardLine(value)))) {
        names.unshift(value);
      } else if (isSlot(labelled) || labelled === 'sideboard' || labelled === 'deck') {
        take(number, value, labelled);
        if (labelled === 'sideboard' && label.length > 'SB'.length) section = labelled;
      } else if (uncommented !== part) {
        if (rows.length === 0 && !LINK.test(part)) names.push(uncommented);
      } else if (LINK.test(part)) {
        const beside = bare(withoutLinks(part));
        if (isCounted(readCardLine(beside))) take(number, beside, null);
      } else if (part !== '' && labelled !== 'total' && !OTHER_LABEL.test(label)) {
        take(number, labelled === 'group' ? value : part, null);
      }
    }
  }
  return { rows, names, notes };
}

/** A title can be any words, a card's name too. It stands before the first heading and the first counted card. */
function titleRows(rows: readonly Row[]): Row[] {
  const start = rows.findIndex((row) => row.section !== null || isCounted(row));
  const top = rows.slice(0, start < 0 ? 1 : start);
  const has = (among: readonly Row[], slot: 'leader' | 'base'): boolean =>
    among.some(({ section, cards }) => section === slot || (cards.length === 1 && cards[0]!.type === slot));
  const below = rows.slice(top.length);
  const [hasLeader, hasBase] = [has(below, 'leader'), has(below, 'base')];
  const isWanted = (card: CardInfo): boolean => (isLeader(card) && !hasLeader) || (isBase(card) && !hasBase);
  const isAboveHeading = (below[0]?.section ?? 'sideboard') !== 'sideboard';
  const countsAreGiven = below.some(isCounted);

  return top.filter(({ count, text, cards }, index) => {
    if (cards.length === 0 && count !== null) {
      // "2026 store showdown" is a title, and "3 Wompa" is not.
      const isCount = (readCount(count) ?? Infinity) <= MAX_LIKELY_COUNT;
      return !isCount || (isAboveHeading && !isNearlyACard(text));
    }
    if (cards.length === 0) return !isNearlyACard(text, isWanted);
    if (cards.length > 1 && has(top.slice(index + 1), 'leader')) return true;
    return (
      !cards.some(isWanted) && (countsAreGiven || cards.some(isLeader)) && (cards.length > 1 || start >= 0)
    );
  });
}

/** A line among counted ones that has no count, and is like no card: "Exported from …", "Page 1 of 2". */
function isRemark({ count, cards, text, section }: Row): boolean {
  const mayBeCard = /(?<! of) \(?\d\)?$/.test(text) || (text.includes('_') && plainCode(text) !== null);
  return count === null && cards.length === 0 && !isSlot(section) && !mayBeCard && !isNearlyACard(text);
}

/** Reads a list of lines such as `3 Name | Subtitle`, as sites export it or as people type it. */
export function readText(lines: readonly Line[]): Listing {
  const { rows, names, notes } = scan(lines);
  const cardRows = rows.filter(
    ({ cards, count, section }) => cards.length > 0 || (count !== null && section !== null),
  );
  if (cardRows.length === 0) return { layout: 'text', name: null, entries: [], notes: [] };

  const titles = titleRows(rows);
  const mostAreCounted = 2 * cardRows.filter(({ count }) => count !== null).length >= cardRows.length;
  const entries: Entry[] = [];
  for (const row of rows.filter((each) => !titles.includes(each))) {
    const { line, text, count, section } = row;
    if (mostAreCounted && isRemark(row)) notes.push(passedOver(line, text));
    else entries.push({ line, text, section, count: count === null ? 1 : countAt(line, count) });
  }
  return { layout: 'text', name: names[0] ?? titles[0]?.written ?? null, entries, notes };
}
