import type { Seat } from '../../../games/game.ts';
import type { GameEvent } from '../../../games/legion/contract/events.ts';
import type { TableView } from '../../../games/legion/contract/table.ts';
import { scoringCardName } from '../../../games/legion/log.ts';

/** A seat's game in figures, each with its name. */
export function tallyOf(
  { mission, squads }: TableView,
  log: readonly GameEvent[],
  seat: Seat,
): [string, string][] {
  const scored = (card: string): number =>
    log.reduce(
      (sum, event) =>
        sum + (event.type === 'scored' && event.seat === seat && event.card === card ? event.points : 0),
      0,
    );
  let [attacker, wounds]: [Seat | null, number] = [null, 0];
  for (const event of log) {
    if (event.type === 'attack') attacker = squads[event.unit]!.seat;
    if (event.type === 'compared' && attacker === seat) wounds += event.wounds;
  }
  const army = squads.filter((unit) => unit.seat === seat);
  const cards = [mission.objective, mission.secondary].filter((card) => card !== null);
  return [
    ...cards.map((card): [string, string] => [scoringCardName(card), `${scored(card)} VP`]),
    ['Wounds from attacks', String(wounds)],
    ['Units left', `${army.filter(({ figures }) => figures.length > 0).length} of ${army.length}`],
  ];
}
