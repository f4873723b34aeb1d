import { battleMap, objectiveCard } from '../../../games/legion/content/index.ts';
import type { TableView } from '../../../games/legion/contract/table.ts';

/** While the mission is built and no edge is chosen, the table shows the map of the objective that is up. */
export function withMissionMap(table: TableView): TableView {
  const { mission, sides, mode, blue } = table;
  if (!mission.objective || sides.some(({ territory }) => territory.length > 0)) return table;
  const map = battleMap(objectiveCard(mission.objective), mode);
  const unclaimed = { kind: 'objective', owner: null, holder: null, count: 0, securedBy: null } as const;
  return {
    ...table,
    sides: sides.map((side, seat) => ({ ...side, territory: seat === blue ? map.blue : map.red })),
    markers: map.pois.map((poi, id) => ({ ...poi, ...unclaimed, id })),
  };
}
