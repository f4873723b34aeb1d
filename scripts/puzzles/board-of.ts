import type { Seat } from '../../src/games/game.ts';
import { cardInfo } from '../../src/games/unlimited/catalogue.ts';
import type { PositionUnit } from '../../src/games/unlimited/contract/position.ts';
import type { SideView, UnitView } from '../../src/games/unlimited/contract/table.ts';
import type { Board, PuzzleSide } from '../../src/games/unlimited/puzzles/puzzle.ts';
import type { State } from '../../src/games/unlimited/rules/state.ts';
import { tableView } from '../../src/games/unlimited/view/table.ts';

const REACHES_FOR_HIDDEN = /\b(decks?|draws?|search|random|name a card)\b/i;
const USES_DISCARD = /discard pile/i;

const textOf = (card: string): string => {
  const { lines, deployedLines, pilotLines } = cardInfo(card);
  return [...lines, ...deployedLines, ...pilotLines].join(' ');
};

/** Without the fields that say nothing: false, 0 and empty lists. */
function terse<T extends object>(value: T): T {
  const says = (field: unknown): boolean => (Array.isArray(field) ? field.length > 0 : Boolean(field));
  return Object.fromEntries(Object.entries(value).filter(([, field]) => says(field))) as T;
}

/**
 * The table as a puzzle for `solver`, who is to act. Cards that would reach for a deck leave the hands, and discard
 * piles are kept only if some card speaks of them.
 */
export function boardOf(state: State, solver: Seat): Board {
  const table = tableView(state, 'referee');
  const seatOf = (seat: Seat): Seat => Number(seat !== solver);
  const ids = (cards: readonly { card: string }[]): string[] => cards.map(({ card }) => card);
  const handOf = ({ hand }: SideView): string[] =>
    ids(hand.known).filter((card) => !REACHES_FOR_HIDDEN.test(textOf(card)));
  const needsDiscards = table.seats
    .flatMap((side) => [...handOf(side), ...ids([side.base, ...side.leaders, ...side.ground, ...side.space])])
    .some((card) => USES_DISCARD.test(textOf(card)));
  const sideOf = (seat: Seat): PuzzleSide => {
    const side = table.seats[seat]!;
    const captives = (held: UnitView['captured']): PositionUnit['captured'] =>
      held.map(({ card, owner }) => ({ card, owner: seatOf(owner) }));
    const unitOf = ({ card, damage, exhausted, owner, upgrades, captured }: UnitView): PositionUnit => ({
      ...terse({
        card,
        damage,
        exhausted,
        captured: captives(captured),
        upgrades: upgrades.map((upgrade) => ({
          card: upgrade.card,
          ...(upgrade.controller !== seat && { controller: seatOf(upgrade.controller) }),
          ...(upgrade.owner !== upgrade.controller && { owner: seatOf(upgrade.owner) }),
        })),
      }),
      ...(owner !== seat && { owner: seatOf(owner) }),
    });
    const { base, resources, tokens = [] } = side;
    const { card, exhausted, deployed, pilot, flipped, epicUsed } = side.leaders[0]!;
    const spent = resources.filter((resource) => resource.exhausted).length;
    return {
      base: terse({
        card: base.card,
        damage: base.damage,
        epicUsed: base.epicUsed,
        uses: base.uses,
        captured: captives(base.captured),
      }),
      leader: {
        ...terse({ card, exhausted: exhausted && !deployed, flipped, epicUsed }),
        ...(deployed && { deployed: pilot ? 'pilot' : 'unit' }),
      },
      ready: resources.length - spent,
      spent,
      ...terse({
        force: ids(tokens).includes('the-force'),
        credits: ids(tokens).filter((token) => token === 'credit').length,
        hand: handOf(side),
        discard: needsDiscards ? ids(side.discard) : [],
        ground: side.ground.map(unitOf),
        space: side.space.map(unitOf),
      }),
    };
  };
  const { holder, taken } = table.initiative;
  return {
    initiative: { holder: seatOf(holder), ...terse({ taken }) },
    ...terse({ passed: table.passed }),
    seats: [sideOf(solver), sideOf(1 - solver)],
  };
}
