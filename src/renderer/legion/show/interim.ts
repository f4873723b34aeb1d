import type { UnitId } from '../../../games/legion/contract/choice.ts';
import type { GameEvent } from '../../../games/legion/contract/events.ts';
import type { TableView, UnitView } from '../../../games/legion/contract/table.ts';

/**
 * The table just after an event, as near as can be told without rules. It is shown only while events are being
 * played; the host's own table follows.
 */
export function after(table: TableView, event: GameEvent): TableView {
  const changing = (id: UnitId, change: (unit: UnitView) => Partial<UnitView>): TableView => ({
    ...table,
    squads: table.squads.map((unit) => (unit.id === id ? { ...unit, ...change(unit) } : unit)),
  });
  switch (event.type) {
    case 'phase':
      return { ...table, round: event.round, phase: event.phase, activation: null };
    case 'activated':
      return { ...table, activation: { unit: event.unit, actions: 0 } };
    case 'moved':
      return changing(event.unit, () => ({ minis: event.minis }));
    case 'order':
      return changing(event.unit, () => ({ order: event.order }));
    case 'defeated':
      return changing(event.unit, () => ({ minis: [], figures: [] }));
    case 'tokens':
      return changing(event.unit, ({ tokens }) => ({
        tokens: { ...tokens, [event.token]: Math.max(0, tokens[event.token] + event.change) },
      }));
    case 'mini':
      return event.change !== 'defeated'
        ? table
        : changing(event.unit, ({ minis, figures }) => ({
            minis: minis.toSpliced(event.mini, 1),
            figures: figures.toSpliced(event.mini, 1),
          }));
    case 'scored': {
      const side = table.sides[event.seat]!;
      return { ...table, sides: table.sides.with(event.seat, { ...side, score: side.score + event.points }) };
    }
    default:
      return table;
  }
}
