import { ATTACK_COLORS, type Pool } from '../dice/dice.ts';
import type { ChoiceOf } from './choice.ts';

// Words that prompts, the log and the screens share.

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string, plural: string = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const listed = (parts: readonly string[]): string =>
  parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

export const inches = (length: number): string => `${length.toFixed(1)}″`;

export function poolText(pool: Pool): string {
  const colors = ATTACK_COLORS.filter((color) => pool[color] > 0);
  const noun = colors.length === 1 && pool[colors[0]!] === 1 ? 'die' : 'dice';
  return `${listed(colors.map((color) => `${pool[color]} ${color}`)) || 'no'} ${noun}`;
}

export const rerollText = ({ token, dice }: ChoiceOf<'reroll'>): string =>
  `Reroll ${counted(dice.length, 'die', 'dice')}${token === 'luck' ? '' : ` for an ${token} token`}`;
