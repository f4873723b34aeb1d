import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { cardsInSight, type Move } from '../../../games/unlimited/content/moves.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import type { TableView } from '../../../games/unlimited/contract/table.ts';
import type { Landmark } from '../../unlimited/guide.tsx';
import { LEARNER } from './steps.ts';

const BUTTONS = { keep: 'Keep', initiative: 'Take the initiative', pass: 'Pass and end the phase' } as const;

const named = (id: CardId): string =>
  cardInfo(id).type === 'base' ? `their base, *${cardInfo(id).name}*` : `*${cardInfo(id).name}*`;

/** What to do with the pointer, or with the keyboard, to make the move. Words between stars are set in bold. */
export function taskFor(move: Move, byKeyboard: boolean): string {
  const touch = byKeyboard ? 'Press Enter on' : 'Click';
  const then = byKeyboard ? 'then on' : 'then';
  if (move.kind === 'resource') {
    const button = move.cards.length > 1 ? `Resource ${move.cards.length} cards` : 'Resource';
    return `${touch} ${move.cards.map(named).join(' and ')}, ${then} *${button}*.`;
  }
  if (!('card' in move)) return `${touch} *${BUTTONS[move.kind]}*.`;

  const { kind, card, target } = move;
  const { type, arena } = cardInfo(card);
  if (kind === 'ability') return `${touch} ${named(card)}, ${then} the *Action* button that appears.`;
  if (kind === 'deploy') return `${touch} ${named(card)}, ${then} *Deploy*.`;
  if (!target) {
    return byKeyboard
      ? `${touch} ${named(card)}, ${then} *Play*.`
      : `Drag ${named(card)} into the *${arena} arena*.`;
  }
  if (type === 'event') {
    return byKeyboard
      ? `${touch} ${named(card)}, ${then} *Play*, ${then} ${named(target)}.`
      : `Drag ${named(card)} onto the *field*, then click ${named(target)}.`;
  }
  return byKeyboard
    ? `${touch} ${named(card)}, ${then} ${named(target)}.`
    : `Drag ${named(card)} onto ${named(target)}.`;
}

/** The things that the move has yet to touch. */
export function landmarksOf(move: Move, table: TableView, picked: number): Landmark[] {
  const framed = (...ids: (CardId | undefined)[]): Landmark[] =>
    [...cardsInSight(table)].flatMap(([handle, id]) => (ids.includes(id) ? [{ card: handle }] : []));
  if (move.kind === 'resource')
    return picked < move.cards.length ? framed(...move.cards) : [{ control: 'confirm' }];
  if (!('card' in move)) return [{ control: move.kind === 'keep' ? 'option' : move.kind }];
  const { type, arena } = cardInfo(move.card);
  const lands = move.kind === 'play' && type === 'unit' && arena;
  return [...framed(move.card, move.target), ...(lands ? [{ area: lands, seat: LEARNER }] : [])];
}
