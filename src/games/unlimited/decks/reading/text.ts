import type { CardInfo } from '../../contract/basics.ts';
import { plainCode } from '../codes.ts';
import { MAX_PLACEHOLDERS, type Section } from '../deck.ts';
import { isNearlyACard } from '../nearest.ts';
import { MAX_LIKELY_COUNT, readCardLine, type CardLine } from './card-line.ts';
import { headingOf, sectionUnder } from './headings.ts';
import { LINK, withoutLinks } from './links.ts';
import { countAt, passedOver, quoted, readCount, severalDecks, tooManyUnknown } from './listing.ts';
import type { Entry, Line, Listing } from './listing.ts';
import { bare, partsOf, withCountsJoined } from './tidy.ts';

const NAME_LABEL = /^(deck ?)?(name|title)$/i;
const OTHER_LABEL = /^(author|by|player|format|date|description|notes?|source|aspects?|record|tournament)$/i;
/** Each is also the name of an event. */
const ASPECT_HEADING = /^(vigilance|command|aggression|cunning)( ?\(\d+\))?:?$/i;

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
    let lineLabel: Section | null = null;
    for (const part of partsOf(text)) {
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
        lineLabel = isSlot(labelled) ? null : labelled;
        if (labelled === 'sideboard' && label.length > 'SB'.length) section = labelled;
      } else if (uncommented !== part) {
        if (rows.length === 0 && !LINK.test(part)) names.push(uncommented);
      } else if (LINK.test(part)) {
        const beside = bare(withoutLinks(part));
        if (isCounted(readCardLine(beside))) take(number, beside, null);
      } else if (part !== '' && labelled !== 'total' && !OTHER_LABEL.test(label)) {
        take(number, labelled === 'group' ? value : part, lineLabel);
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

/** In how many places of the list the section stands. */
const stretchesOf = (rows: readonly Row[], section: Section): number =>
  rows.filter((row, at) => row.section === section && rows[at - 1]?.section !== section).length;

const hasCountFirst = ({ count, written }: Row): boolean => count !== null && written.startsWith(count);

/** Reads a list of lines such as `3 Name | Subtitle`, as sites export it or as people type it. */
export function readText(lines: readonly Line[]): Listing {
  const { rows, names, notes } = scan(withCountsJoined(lines));
  if (stretchesOf(rows, 'leader') > 1 && stretchesOf(rows, 'base') > 1) throw severalDecks();
  const cardRows = rows.filter(
    ({ cards, count, section }) => cards.length > 0 || (count !== null && section !== null),
  );
  if (cardRows.length === 0) return { layout: 'text', name: null, entries: [], notes: [] };

  const titles = titleRows(rows);
  const mostAreCounted = 2 * cardRows.filter(({ count }) => count !== null).length >= cardRows.length;
  const countsComeFirst = 2 * cardRows.filter(hasCountFirst).length > cardRows.length;
  const entries: Entry[] = [];
  for (const row of rows.filter((each) => !titles.includes(each))) {
    const { line, text, count, section } = row;
    if (mostAreCounted && isRemark(row)) notes.push(passedOver(line, text));
    else if (countsComeFirst && ASPECT_HEADING.test(row.written))
      notes.push(`Line ${line} has no count in front, and was taken for a heading: ${quoted(row.written)}.`);
    else entries.push({ line, text, section, count: count === null ? 1 : countAt(line, count) });
  }
  return { layout: 'text', name: names[0] ?? titles[0]?.written ?? null, entries, notes };
}
