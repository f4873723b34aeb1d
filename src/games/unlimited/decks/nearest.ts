import { allCards } from '../catalogue.ts';
import type { CardInfo } from '../contract/basics.ts';
import { cardByCode, fullName, knownSets, plainCode } from './codes.ts';
import { nameKey, plainWords } from './names.ts';

const SHORTLIST = 30;
const LEAST_LIKENESS = 0.45;
const LIKENESS_OF_A_SLIP = 0.75;
/** "Vader" for Darth Vader. */
const LIKENESS_OF_A_WORD = 0.7;
/** A part of the subtitle, or the name with another subtitle. */
const LIKENESS_OF_A_PART = 0.55;
/** Longer than any card's name. */
const MAX_LETTERS = 64;
const LETTERS = 128;
const PAIRS = LETTERS * LETTERS;
const LEAST_OVERLAP = 0.25;

interface Spelling {
  readonly card: CardInfo;
  readonly key: string;
  /** Of the name, each between spaces. */
  readonly words: string;
  readonly pairs: readonly number[];
}

let spellings: readonly Spelling[] | undefined;

/** Each pair of neighbouring letters, as a number below `PAIRS`. */
function letterPairs(key: string): number[] {
  const letterAt = (at: number): number => (key.charCodeAt(at) || 0) % LETTERS;
  return [
    ...new Set(Array.from({ length: key.length + 1 }, (_, at) => letterAt(at - 1) * LETTERS + letterAt(at))),
  ];
}

/** How many letters must be added, dropped, changed or swapped with the next. */
function editDistance(a: string, b: string): number {
  let before: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const next = [row];
    for (let column = 1; column <= b.length; column++) {
      const swapped = row > 1 && a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      next[column] = Math.min(
        last[column]! + 1,
        next[column - 1]! + 1,
        last[column - 1]! + (a[row - 1] === b[column - 1] ? 0 : 1),
        swapped ? before[column - 2]! + 1 : Infinity,
      );
    }
    [before, last] = [last, next];
  }
  return last[b.length]!;
}

/** The most alike first. Shared pairs of letters make a shortlist, since edit distance is slow. */
function rank(text: string, fits: (card: CardInfo) => boolean): { card: CardInfo; likeness: number }[] {
  spellings ??= allCards().flatMap((card) =>
    [...new Set([fullName(card), card.name].map(nameKey))].map((key) => ({
      card,
      key,
      words: ` ${plainWords(card.name)} `,
      pairs: letterPairs(key),
    })),
  );
  const typed = nameKey(text).slice(0, MAX_LETTERS);
  const typedWords = ` ${plainWords(text)} `;
  const typedPairs = letterPairs(typed);
  const isTyped = new Uint8Array(PAIRS);
  for (const pair of typedPairs) isTyped[pair] = 1;
  return spellings
    .filter(({ card }) => !card.token && fits(card))
    .map(({ card, key, words, pairs }) => {
      const shared = pairs.reduce((sum, pair) => sum + isTyped[pair]!, 0);
      const isPart = (typed.length > 3 && key.includes(typed)) || typedWords.startsWith(words);
      const least = words.includes(typedWords) ? LIKENESS_OF_A_WORD : isPart ? LIKENESS_OF_A_PART : 0;
      const overlap = (2 * shared) / (pairs.length + typedPairs.length);
      return { card, key, overlap: Math.max(overlap, least) };
    })
    .filter(({ overlap }) => overlap >= LEAST_OVERLAP)
    .sort((a, b) => b.overlap - a.overlap)
    .slice(0, SHORTLIST)
    .map(({ card, key, overlap }) => ({
      card,
      likeness: Math.max(overlap, 1 - editDistance(typed, key) / Math.max(typed.length, key.length)),
    }))
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness);
}

/** The cards whose code differs by one slip, in the set or in the number. */
function nearCodes(code: string): CardInfo[] {
  const [set = '', number = ''] = code.split('_');
  const digits = number.padStart(3, '0');
  const numbers = [...digits].flatMap((digit, at) => {
    const [before, after] = [digits.slice(0, at), digits.slice(at + 1)];
    const swapped = before + after.slice(0, 1) + digit + after.slice(1);
    return [swapped, before + after, ...[...'0123456789'].map((other) => before + other + after)];
  });
  const sets = knownSets().filter((each) => editDistance(each, set) === 1);
  const codes = [...sets.map((each) => `${each}_${number}`), ...numbers.map((each) => `${set}_${each}`)];
  return codes.flatMap((each) => cardByCode(each) ?? []);
}

/** The cards that an unknown name or code most likely means, the likeliest first. */
export function nearestCards(text: string, fits: (card: CardInfo) => boolean, most: number): CardInfo[] {
  const code = plainCode(text);
  const named = code !== null && text.includes('_') ? [] : rank(text, fits).map(({ card }) => card);
  return [...new Set([...(code === null ? [] : nearCodes(code).filter(fits)), ...named])].slice(0, most);
}

/** The text is more likely a misspelt card than a title or a remark. */
export function isNearlyACard(text: string, fits: (card: CardInfo) => boolean = () => true): boolean {
  return (rank(text, fits)[0]?.likeness ?? 0) >= LIKENESS_OF_A_SLIP;
}
