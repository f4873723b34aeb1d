import { ARENAS, type CardRef, type Handle } from '../../src/games/unlimited/contract/basics.ts';
import type { TableView, UnitView } from '../../src/games/unlimited/contract/table.ts';
import type { CasePosition } from './case.ts';
import { describeUnit, unitText } from './position.ts';

/** The reference, such as `1/ground/wampa/0`, by which a case knows each of our cards. */
export type References = ReadonlyMap<Handle, string>;

interface Slot {
  readonly reference: string;
  /** Our units that look like the recorded one, oldest first. */
  readonly units: readonly Handle[];
}

function* fillings(slots: readonly Slot[], filled: References): Generator<References> {
  const slot = slots[filled.size];
  if (!slot) return yield filled;
  for (const unit of slot.units) {
    if (!filled.has(unit)) yield* fillings(slots, new Map([...filled, [unit, slot.reference]]));
  }
}

/**
 * Each way to tell which of our units is which recorded one. There are several when copies look alike; the first
 * keeps them in the order in which they arrived.
 */
export function unitReferences(table: TableView, position: CasePosition): Generator<References> {
  const slots = position.seats.flatMap((side, seat) =>
    ARENAS.flatMap((arena) =>
      (side[arena] ?? []).map((unit, _, all): Slot => {
        const copies = all.filter(({ card }) => card === unit.card);
        const looks = unitText(unit, seat);
        return {
          reference: `${seat}/${arena}/${unit.card}${copies.length > 1 ? `/${copies.indexOf(unit)}` : ''}`,
          units: table.seats[seat]![arena].filter((ours) => unitText(describeUnit(ours), seat) === looks).map(
            ({ handle }) => handle,
          ),
        };
      }),
    ),
  );
  return fillings(slots, new Map());
}

/** Names every card on the referee's table. `units` names those that were in play before the step. */
export function allReferences(table: TableView, units: References): References {
  const references = new Map<Handle, string>();
  const name = (seat: number, zone: string, cards: readonly CardRef[], suffix = ''): void => {
    for (const { handle, card } of cards) references.set(handle, `${seat}/${zone}/${card}${suffix}`);
  };
  const nameCaptives = ({ handle, captured }: Pick<UnitView, 'handle' | 'captured'>): void => {
    for (const captive of captured) name(captive.owner, 'captured', [captive], `@${references.get(handle)}`);
  };
  table.seats.forEach((side, seat) => {
    name(seat, 'base', [side.base]);
    nameCaptives(side.base);
    name(seat, 'leader', side.leaders);
    for (const token of side.tokens ?? []) name(seat, token.card === 'credit' ? 'credits' : 'force', [token]);
    name(seat, 'hand', side.hand.known);
    name(seat, 'deck', side.deck.top);
    name(seat, 'discard', side.discard);
    name(
      seat,
      'resources',
      side.resources.map(({ known }) => known!),
    );
    for (const arena of ARENAS) {
      for (const unit of side[arena]) {
        const list = `${seat}/${arena}/`;
        const before = units.get(unit.handle);
        const host = before?.startsWith(list) ? before : `${list}${unit.card}/new`;
        references.set(unit.handle, host);
        for (const upgrade of unit.upgrades) name(upgrade.controller, 'upgrade', [upgrade], `@${host}`);
        nameCaptives(unit);
      }
    }
  });
  return references;
}
