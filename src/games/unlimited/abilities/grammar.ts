import { articleFor, capitalised } from '../contract/wording.ts';
import type { Amount, Subject } from './words.ts';

export { capitalised };
export const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

export const sentence = (text: string): string => capitalised(/\.”?$/.test(text) ? text : `${text}.`);

/** Joins orders into sentences, leaving the first uncapitalised and the last open, as an effect's text is. */
export function sentences(texts: readonly string[]): string {
  const said = texts.filter((text) => text !== '');
  const closed = said.map((text, index) =>
    index < said.length - 1 && !/\.”?$/.test(text) ? `${text}.` : text,
  );
  return closed.map((text, index) => (index > 0 ? capitalised(text) : text)).join(' ');
}

/** "a", "a and b", "a, b and c". */
export function listed(texts: readonly string[], conjunction = 'and'): string {
  const said = texts.filter((text) => text !== '');
  return said.length < 2 ? said.join('') : `${said.slice(0, -1).join(', ')} ${conjunction} ${said.at(-1)}`;
}

export const withArticle = (name: string): string =>
  name.startsWith('other ') ? `an${name}` : `${articleFor(name)} ${name}`;

export const oneOf = (subject: Subject): string =>
  'get' in subject ? subject.text : withArticle(subject.name(false));

/** "a card", "3 cards". */
export const counted = (count: number, noun: string): string =>
  count === 1 ? withArticle(noun) : `${count} ${noun}s`;

/** "2 cards", "a card for each friendly unit", "that many cards", "cards equal to its cost". `where` follows the noun. */
export function quantity(amount: Amount, noun: string, where = ''): string {
  if (typeof amount === 'number') return `${counted(amount, noun)}${where}`;
  if (amount.split) return `${counted(amount.split[0], noun)}${where} ${amount.split[1]}`;
  return amount.text === 'that amount'
    ? `that many ${noun}s${where}`
    : `${noun}s${where} equal to ${amount.text}`;
}

export const inResources = (count: number): string => `[${count} resource${count === 1 ? '' : 's'}]`;

export const amountText = (amount: Amount): string =>
  typeof amount === 'number' ? String(amount) : amount.text;

/** "3 damage to a unit", or "damage equal to its power to a unit". */
export function damageText(amount: Amount, where: string): string {
  if (typeof amount === 'number') return `${amount} damage ${where}`;
  if (amount.split) return `${amount.split[0]} damage ${where} ${amount.split[1]}`;
  if (amount.text === 'that amount') return `that much damage ${where}`;
  const isShort = amount.text.split(' ').length <= 3;
  return isShort ? `damage equal to ${amount.text} ${where}` : `damage ${where} equal to ${amount.text}`;
}

/** Turns an order to "you" into what another player does: "draw a card" to "draws a card". */
export const thirdPerson = (text: string): string =>
  text
    .replace(
      /(^|, then | and )(draw|discard|choose|reveal|ready|take|pay|put|play|create|give|deal|heal|defeat|turn|exhaust|search|attach|return)\b/g,
      '$1$2s',
    )
    .replace(/chs\b/g, 'ches')
    .replace(/\breadys\b/, 'readies')
    .replace(/^you may\b/, 'may')
    .replace(/\b(an?|each) friendly (.+?)(?=$|\.|,| and )/g, '$1 $2 they control')
    .replace(/\byour\b/g, 'their')
    .replace(/\byou\b/g, 'they');

/** "give A to X" and "give B to X" become "give A and B to X". */
export function withGiftsJoined(texts: readonly string[]): string[] {
  const joined: string[] = [];
  for (const text of texts) {
    const [before, next] = [joined.at(-1) ?? '', text].map((each) =>
      /^give (.+ tokens?) to (.+)$/.exec(each),
    );
    if (before && next && before[2] === next[2] && !/^an? /.test(next[2] ?? ''))
      joined[joined.length - 1] = `give ${before[1]} and ${next[1]} to ${next[2]}`;
    else joined.push(text);
  }
  return joined;
}
