import { commandCard } from '../content/index.ts';
import type { CommandCard } from '../content/types.ts';
import { ASSET_RADIUS, gapToToken, within } from '../geometry/index.ts';
import { askFrom, type Step } from './ask.ts';
import { journal } from './chance.ts';
import type { OrdersFrame } from './frames.ts';
import { contextOf, matches } from './match.ts';
import { cardOf, has } from './profile.ts';
import { finish } from './stack.ts';
import { alive, armyOf, other, sideOf, unitAt, type State, type Unit } from './state.ts';
import { decrees, fire } from './triggers.ts';
import { byWorth, inRange } from './units.ts';

/** `issuer` is the unit itself for an order that it gives itself. */
export function whyNoOrder(state: State, issuer: Unit, unit: Unit): string | null {
  if (unit.seat !== issuer.seat || !alive(unit)) return 'Orders go to your own undefeated units.';
  if (unit.order !== 'none') return 'That unit already has an order.';
  const scrambled = state.markers.some(
    (marker) =>
      marker.kind === 'jammer' &&
      marker.owner !== unit.seat &&
      within(gapToToken(unit, marker, ASSET_RADIUS), 1),
  );
  if (scrambled) return 'A scrambler keeps orders from that unit.';
  if (issuer === unit) return null;
  if (armyOf(state, other(unit.seat)).some((enemy) => has(enemy, 'jamsOrders') && inRange(enemy, unit, 1)))
    return 'An enemy is jamming that unit’s orders.';
  const { affiliation } = cardOf(unit);
  const foreign =
    affiliation !== null && affiliation !== cardOf(issuer).affiliation && !has(issuer, 'alliesOfConvenience');
  return foreign ? 'A mercenary takes orders only from its own affiliation.' : null;
}

export function giveOrder(state: State, unit: Unit, card: string | null): void {
  unit.order = 'up';
  unit.orderedBy = card;
  journal.log?.push({ type: 'order', unit: unit.id, order: 'up' });
  fire(state, 'ordered', unit, null, { orderedBy: card });
}

/** How many more orders the seat's command card may give, if the opponent limits them. */
export function cardOrdersLeft(state: State, seat: number): number {
  if (!decrees(state, other(seat), 'oneEnemyOrder')) return Infinity;
  return state.units.some((unit) => unit.seat === seat && unit.orderedBy !== null) ? 0 : 1;
}

export function returnOrder(state: State, unit: Unit): void {
  const side = sideOf(state, unit.seat);
  unit.order = 'none';
  side.pool = [...side.pool, unit.rank].sort();
  journal.log?.push({ type: 'order', unit: unit.id, order: 'none' });
}

export const ordersFrame = (seat: number, card: CommandCard): OrdersFrame => ({
  type: 'orders',
  seat,
  groups: card.orders.groups.map(({ count }) => count),
});

/** The orders of a command card, one at a time. */
export function runOrders(state: State, frame: OrdersFrame): Step {
  const { seat } = frame;
  const side = sideOf(state, seat);
  const card = commandCard(side.played!);
  const commander = unitAt(state, side.commander!);
  if (cardOrdersLeft(state, seat) === 0) return finish(state, frame);
  const isNamed = (unit: Unit): boolean => card.orders.named.includes(unit.kit.card);
  const groupOf = (unit: Unit): number =>
    card.orders.groups.findIndex(
      ({ of }, index) => frame.groups[index]! > 0 && matches(state, contextOf(commander), unit, of),
    );
  const whyNot = (unit: Unit): string | null =>
    whyNoOrder(state, commander, unit) ??
    (isNamed(unit) || groupOf(unit) >= 0 ? null : `${card.name} has no order left for that kind of unit.`);
  const open = armyOf(state, seat).filter((unit) => whyNot(unit) === null);
  if (open.length === 0) return finish(state, frame);
  const keen = (unit: Unit): number => (isNamed(unit) ? 2 : has(unit, 'coordinate') ? 1 : 0);
  open.sort((a, b) => keen(b) - keen(a) || byWorth(a, b));
  const routine = isNamed(open[0]!) && cardOrdersLeft(state, seat) > 1;
  return askFrom(
    { seat, about: 'order', title: `${card.name}: give an order.`, detail: card.text, routine },
    open.map(({ id }) => ({ kind: 'unit', unit: id }) as const),
    (choice) => {
      const unit = unitAt(state, choice.unit);
      if (!isNamed(unit)) frame.groups = frame.groups.with(groupOf(unit), frame.groups[groupOf(unit)]! - 1);
      giveOrder(state, unit, card.id);
    },
    (choice) =>
      choice.kind === 'unit' && state.units[choice.unit] ? whyNot(unitAt(state, choice.unit)) : null,
  );
}
