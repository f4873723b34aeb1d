import type { CardId, Handle } from '../contract/basics.ts';
import type { Choice, Prompt } from '../contract/prompt.ts';
import type { TableView } from '../contract/table.ts';

/** A whole turn of a scripted game, with its cards named by id. */
export type Move =
  | { readonly kind: 'keep' | 'initiative' | 'pass' }
  | { readonly kind: 'resource'; readonly cards: readonly CardId[] }
  | {
      readonly kind: 'play' | 'attack' | 'ability' | 'deploy';
      readonly card: CardId;
      readonly target?: CardId;
    };

/** A regroup phase belongs to the round that it ends, and set-up is round 0. */
export interface Scripted {
  readonly round: number;
  readonly move: Move;
}

/** The cards in play and in hand that the viewer can see. */
export function cardsInSight({ seats }: TableView): Map<Handle, CardId> {
  const cards = seats.flatMap(({ base, leaders, hand, ground, space }) => [
    base,
    ...leaders,
    ...hand.known,
    ...ground,
    ...space,
  ]);
  return new Map(cards.map(({ handle, card }) => [handle, card]));
}

/** Whether a choice that the prompt offers is a part of the move. */
export function isPartOf(move: Move, choice: Choice, prompt: Prompt, table: TableView): boolean {
  const card = 'card' in choice ? cardsInSight(table).get(choice.card) : undefined;
  switch (move.kind) {
    case 'keep':
      return choice.kind === 'option' && choice.option === 'keep';
    case 'initiative':
    case 'pass':
      return choice.kind === move.kind;
    case 'resource':
      return prompt.kind === 'resource' && card !== undefined && move.cards.includes(card);
    default:
      return prompt.kind === 'action'
        ? choice.kind === move.kind && card === move.card
        : prompt.source?.card === move.card && card !== undefined && card === move.target;
  }
}

/**
 * The first move of this round that can be made. One that has been made cannot be again, so the table alone tells
 * how far a script has got, also after an undo.
 */
export function nextIn<Line extends Scripted>(
  script: readonly Line[],
  prompt: Prompt,
  table: TableView,
): Line | undefined {
  return script.find(
    ({ round, move }) =>
      round === table.round && prompt.options.some(({ choice }) => isPartOf(move, choice, prompt, table)),
  );
}
