import { findCard } from '../catalogue.ts';
import type { CardId } from '../contract/basics.ts';
import type { Position, PositionSide, PositionUnit } from '../contract/position.ts';
import { plainLine } from '../../text.ts';
import { nearestCards } from '../decks/nearest.ts';

/** In the sandbox, on all sides together. Tokens count. */
const MAX_SANDBOX_CARDS = 600;

export const leadersOf = ({ leader, secondLeader }: PositionSide): PositionSide['leader'][] =>
  secondLeader ? [leader, secondLeader] : [leader];

export const unitsOf = ({ ground = [], space = [] }: PositionSide): PositionUnit[] => [...ground, ...space];

function cardsOf(side: PositionSide): CardId[] {
  const { base, hand = [], deck = [], discard = [], resources = [] } = side;
  const units = unitsOf(side).flatMap((unit) => [unit, ...(unit.upgrades ?? []), ...(unit.captured ?? [])]);
  const inPlay = [base, ...(base.captured ?? []), ...leadersOf(side), ...resources, ...units];
  return [...inPlay.map(({ card }) => card), ...hand, ...deck, ...discard];
}

/** Why the sandbox cannot so much as lay the position out, if it cannot. */
export function whyNotEditable(position: Position): string | null {
  const cards = position.seats.flatMap(cardsOf);
  if (cards.length > MAX_SANDBOX_CARDS) return `The sandbox holds at most ${MAX_SANDBOX_CARDS} cards.`;
  const unknown = cards.find((id) => !findCard(id));
  if (unknown === undefined) return null;
  const [near] = nearestCards(unknown.replace(/[-#]/g, ' '), () => true, 1);
  return `There is no card "${plainLine(unknown, 120)}".${near ? ` Did you mean "${near.id}"?` : ''}`;
}
