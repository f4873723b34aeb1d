import type { Handle } from '../../../games/unlimited/contract/basics.ts';
import type { Choice } from '../../../games/unlimited/contract/prompt.ts';
import type { TableView } from '../../../games/unlimited/contract/table.ts';

/** The same text for the same choice, whatever the order of its fields. */
export const choiceKey = (choice: Choice): string => JSON.stringify(choice, Object.keys(choice).sort());

export const sameChoice = (a: Choice, b: Choice): boolean => choiceKey(a) === choiceKey(b);

export const cardOf = (choice: Choice): Handle | null => ('card' in choice ? choice.card : null);

export const timesPicked = (picks: readonly Choice[], card: Handle | null): number =>
  picks.filter((choice) => card !== null && cardOf(choice) === card).length;

/** How many cards the viewer may mark for resourcing while a player before it decides. */
export function earlyLimit({ waiting, phase, initiative, seats }: TableView, viewer: number | null): number {
  if (viewer === null || waiting?.kind !== 'resource' || phase === 'action' || seats[viewer]?.eliminated)
    return 0;
  const turnOf = (seat: number): number => (seat - initiative.holder + seats.length) % seats.length;
  if (turnOf(viewer) <= turnOf(waiting.seat)) return 0;
  return phase === 'setup' ? 2 : 1;
}

/** Unmarks a marked card; otherwise marks it, letting the oldest mark go if there are too many. */
export function toggledEarly(picks: readonly Choice[], card: Handle, limit: number): readonly Choice[] {
  if (timesPicked(picks, card) > 0) return picks.filter((choice) => cardOf(choice) !== card);
  return limit === 0 ? picks : [...picks, { kind: 'card', card } as const].slice(-limit);
}
