import type { Choice } from '../../../../src/games/unlimited/contract/prompt.ts';
import type { Match } from './match.ts';
import { Piece, type Ref } from './piece.ts';
import { whoIs } from './position.ts';

/** A choice on offer, with the card that it names. */
export interface Offer {
  readonly choice: Choice;
  readonly label: string;
  readonly cost?: number;
  readonly piece: Piece | null;
}

export function offersTo(match: Match, seat: number): Offer[] {
  return (match.promptFor(seat)?.options ?? []).map(({ choice, label, cost }) => ({
    choice,
    label,
    cost,
    piece: 'card' in choice ? new Piece(match, choice.card) : null,
  }));
}

/** What a test calls a choice that names no card. */
function wordFor(choice: Choice): string {
  switch (choice.kind) {
    case 'done':
      return 'decline';
    case 'seat':
      return whoIs(choice.seat);
    case 'counter':
      return choice.counter;
    case 'number':
      return String(choice.value);
    case 'name':
      return choice.name;
    case 'option':
      return choice.option;
    default:
      return choice.kind;
  }
}

export const mentions = (label: string, words: string): boolean =>
  label.toLowerCase().includes(words.toLowerCase());

export function fits({ choice, label, piece }: Offer, ref: Ref): boolean {
  if (piece) return piece.is(ref);
  if (typeof ref !== 'string') return false;
  const isMode = choice.kind === 'option' && choice.option.startsWith('mode');
  return wordFor(choice) === ref || (isMode && mentions(label, ref));
}

export function described({ choice, label, piece }: Offer): string {
  if (!piece) return choice.kind === 'option' ? `${choice.option}: ${label}` : wordFor(choice);
  return choice.kind === 'card' ? piece.toString() : `${choice.kind} ${piece.toString()}: ${label}`;
}
