import { ASPECTS, KEYWORDS, type Aspect } from '../../games/unlimited/contract/basics.ts';
import { capitalised } from '../../games/unlimited/contract/wording.ts';

/** One unbreakable part of a card's text. `spaced` says that a space comes before it. */
export type TextPart = { readonly spaced: boolean } & (
  | { readonly kind: 'plain' | 'timing' | 'keyword' | 'resources'; readonly text: string }
  | { readonly kind: 'aspect'; readonly aspect: Aspect }
  | { readonly kind: 'exhaust' }
);

const TIMING = String.raw`(?:When|On) [A-Z]\w+(?: ?/ ?(?:When|On) [A-Z]\w+)*:|^When [^:.]+:|(?:Epic )?Action\b:?`;
const KEYWORD = String.raw`\b(?:${KEYWORDS.map(capitalised).join('|')})\b(?! Hunter)(?: \d+)?`;
const MARKUP = new RegExp(
  String.raw`(?<timing>${TIMING})|(?<keyword>${KEYWORD})|\[(?<icons>[^\]]*)\]|[^]`,
  'g',
);
const IN_BRACKETS = /(?<amount>\d+) resources?|[\w'’+/-]+|\S/g;

function bracketed(inside: string, spaced: boolean): TextPart[] {
  const parts = [...inside.matchAll(IN_BRACKETS)].map((match): TextPart => {
    const place = { spaced: match.index === 0 ? spaced : inside[match.index - 1] === ' ' };
    const aspect = ASPECTS.find((each) => capitalised(each) === match[0]);
    if (aspect) return { ...place, kind: 'aspect', aspect };
    if (match[0] === 'Exhaust') return { ...place, kind: 'exhaust' };
    const amount = match.groups?.amount;
    return amount
      ? { ...place, kind: 'resources', text: amount }
      : { ...place, kind: 'plain', text: match[0] };
  });
  const hasWords = parts.some((part) => part.kind === 'plain' && part.text !== ',');
  if (!hasWords) return parts;
  return [
    { kind: 'plain', text: '[', spaced },
    ...parts.map((part, index) => (index === 0 ? { ...part, spaced: false } : part)),
    { kind: 'plain', text: ']', spaced: false },
  ];
}

function timing(text: string, spaced: boolean): TextPart[] {
  return [...text.matchAll(/\[([^\]]*)\]|[^\s[]+/g)].flatMap(({ 0: word, 1: icons, index }): TextPart[] => {
    const follows = index === 0 ? spaced : text[index - 1] === ' ';
    return icons === undefined
      ? [{ kind: 'timing', text: word, spaced: follows }]
      : bracketed(icons, follows);
  });
}

/** Splits a line of rendered text into words and icons, marking timing words and keywords. */
export function parseRulesText(line: string): TextPart[] {
  const parts: TextPart[] = [];
  let spaced = false;
  for (const { 0: text, groups } of line.matchAll(MARKUP)) {
    const last = parts.at(-1);
    if (text === ' ') {
      spaced = true;
      continue;
    }
    if (groups?.icons !== undefined) parts.push(...bracketed(groups.icons, spaced));
    else if (groups?.keyword) parts.push({ kind: 'keyword', text, spaced });
    else if (groups?.timing) parts.push(...timing(text, spaced));
    else if (last?.kind === 'plain' && !spaced) parts[parts.length - 1] = { ...last, text: last.text + text };
    else parts.push({ kind: 'plain', text, spaced });
    spaced = false;
  }
  return parts;
}
