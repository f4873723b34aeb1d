import type { CardInfo } from '../../contract/basics.ts';
import { cardsMeant, isPlainlyACard } from '../names.ts';

/** A line of text, taken apart. */
export interface CardLine {
  /** As written; null if the line gives none. */
  readonly count: string | null;
  readonly text: string;
  readonly cards: readonly CardInfo[];
}

/** Far longer than any card's line, and short enough for the patterns below. */
export const MAX_LINE_LENGTH = 200;
/** A larger number with no card beside it is a year, a total or the like. */
export const MAX_LIKELY_COUNT = 15;

const NUMBER = String.raw`(?<count>[-+]?\d+(?:[.,]\d+)*(?:e\+?\d+)?)`;
const GAP = String.raw`(?:\s*[|;:,]\s*|\s*[-–—]\s+|\s+)`;

/** Names hold digits and start with X (4-LOM, X-34 Landspeeder), so each is tried until one names a card. */
const SHAPES = [
  String.raw`${NUMBER}\s?(?:[x×*]|cop(?:y|ies) of)${GAP}(?<text>.+)`,
  String.raw`${NUMBER}${GAP}(?<text>.+)`,
  String.raw`[([]?[x×]\s?${NUMBER}[)\]]?${GAP}(?<text>.+)`,
  String.raw`[([]${NUMBER}[x×]?[)\]]\s*(?<text>.+)`,
  String.raw`${NUMBER}[x×](?<text>.+)`,
  String.raw`(?<text>.+?)${GAP}[([]?[x×*]\s?${NUMBER}[)\]]?`,
  String.raw`(?<text>.+?)${GAP}[([]?${NUMBER}[x×][)\]]?`,
].map((shape) => new RegExp(`^${shape}$`, 'i'));

/** A bare number at the end may be part of a name or a code, so it is a count only after a card that is known. */
const BARE_LAST = new RegExp(String.raw`^(?<text>.+?)${GAP}[([]?(?<count>\d{1,2})[)\]]?$`);

export function readCardLine(line: string): CardLine {
  const partsBy = (shape: RegExp): CardLine[] => {
    const parts = shape.exec(line)?.groups;
    return parts ? [{ count: parts.count!, text: parts.text!, cards: cardsMeant(parts.text!) }] : [];
  };
  const isKnown = ({ cards }: CardLine): boolean => cards.length > 0;
  const counted = SHAPES.flatMap(partsBy);
  const known = counted.find(isKnown);
  if (known) return known;
  const whole = { count: null, text: line, cards: cardsMeant(line) };
  const [last] = partsBy(BARE_LAST).filter(isKnown);
  // "Wampa (3)" names Wampa as a whole too, with what looks like a remark.
  if (last && (!isKnown(whole) || last.cards.includes(whole.cards[0]!))) return last;
  return isPlainlyACard(line) ? whole : (counted[0] ?? whole);
}
