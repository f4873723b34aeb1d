import { ASPECTS, KEYWORDS } from '../../../src/games/unlimited/contract/basics.ts';

/** Each timing, and the ways in which a card may state it. */
const TIMINGS: Record<string, RegExp> = {
  'When Played': /when played/i,
  'When Defeated': /when defeated/i,
  'When Deployed': /when deployed/i,
  'On Attack': /on attack/i,
  'completes an attack': /completes an attack/i,
  Action: /\bAction(:| \[)/,
  'Epic Action': /epic action/i,
  Exhaust: /\[[^\]]*\bExhaust\b|\[Exhaust/,
  'this phase': /this phase/i,
  'this attack': /(this|its|these|the) attacks?\b/i,
  'this round': /this round/i,
  'each round': /each round/i,
  'regroup phase': /regroup phase/i,
  'action phase': /action phase/i,
  'end of the phase': /end of th(e|is) phase|this phase ends/i,
  while: /\bwhile\b(?! playing)|as long as|attacks and/i,
};

const SPELLED: Record<string, string> = { two: '2', three: '3' };

export const withoutReminders = (text: string): string => text.replace(/\([^()]*\)/g, '');
const wholeWord = (word: string, flags = ''): RegExp =>
  new RegExp(`(?<!\\p{L})${word}s?(?!\\p{L})`, `u${flags}`);

/** The numbers, keywords, traits, aspects and timings that a card's text mentions. */
export function termsIn(
  fullText: string,
  traits: readonly string[],
  keywords: readonly string[] = KEYWORDS,
): Set<string> {
  const text = fullText
    .replace(/[–−]/g, '-')
    .replaceAll('’', "'")
    .replace(/equal to the number of/g, '1 for each of')
    .replace(/Bounties/g, 'Bounty')
    .replace(/\b(two|three)\b/gi, (word) => SPELLED[word.toLowerCase()]!);
  // A Bounty Hunter has nothing to do with the keyword.
  const plain = text.replaceAll('Bounty Hunter', '');
  return new Set([
    ...(text.match(/[+-]\d+\/[+-]\d+|(Raid|Restore) \d+|\d+/g) ?? []),
    ...[...keywords, ...ASPECTS].filter((word) => wholeWord(word, 'i').test(plain)),
    ...traits.filter((trait) => wholeWord(trait).test(trait === 'Bounty' ? plain : text)),
    ...Object.keys(TIMINGS).filter((timing) => TIMINGS[timing]!.test(text)),
  ]);
}
