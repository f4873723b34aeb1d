import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Choice, PromptKind } from '../contract/prompt.ts';
import { isMultiplayer } from './seats.ts';
import { NONE, type Ask, type State } from './state.ts';

export const DONE: Choice = { kind: 'done' };

export const ask = (seat: Seat, about: PromptKind, choices: readonly Choice[]): Ask => ({
  kind: 'question',
  seat,
  about,
  topLevel: about === 'action',
  choices,
});

export const cardChoice = (card: Handle): Choice => ({ kind: 'card', card });
export const seatChoice = (seat: Seat): Choice => ({ kind: 'seat', seat });
export const optionChoice = (option: string): Choice => ({ kind: 'option', option });

export const YES_OR_NO: readonly Choice[] = [optionChoice('yes'), optionChoice('no')];

export const chosenCard = (choice: Choice): Handle => ('card' in choice ? choice.card : NONE);
export const chosenSeat = (choice: Choice): Seat => (choice.kind === 'seat' ? choice.seat : NONE);
export const chosenOption = (choice: Choice): string => (choice.kind === 'option' ? choice.option : '');

/** Buttons for the asked seat and for its one opponent. Several opponents go by their seats. */
export const seatLabels =
  (state: State, own: string, theirs: string) =>
  (choice: Choice): string | undefined => {
    if (choice.kind !== 'seat') return undefined;
    if (state.decision?.kind === 'question' && choice.seat === state.decision.seat) return own;
    return isMultiplayer(state) ? undefined : theirs;
  };

export function sameChoice(offered: Choice, given: Choice): boolean {
  const [left, right]: Record<string, unknown>[] = [offered, given];
  return Object.keys({ ...left, ...right }).every((field) => left?.[field] === right?.[field]);
}
