import { unitCard } from '../../../games/legion/content/index.ts';
import type { Choice, ChoiceOf } from '../../../games/legion/contract/choice.ts';
import type { Prompt, TableView, UnitView } from '../../../games/legion/contract/table.ts';
import { poseAgainst } from '../../../games/legion/geometry/ground.ts';
import {
  ahead,
  BASES,
  bearing,
  centreOf,
  clamp,
  distance,
  footprint,
  gapToPoint,
  movesIntoMelee,
  placeSquad,
  planPlacement,
  REFUSALS,
  steer,
  TOOL,
  turnBetween,
  type Move,
  type Point,
  type Refusal,
  type Speed,
  type Spot,
  type Zone,
} from '../../../games/legion/geometry/index.ts';
import { moverOf, planWith, type Mover } from '../../../games/legion/geometry/move.ts';
import { legOf } from '../../../games/legion/geometry/tool.ts';

// Measures a dragged leader with the gaits that the prompt lists. The host checks the result again.

/** How the player wants to move. With `any`, the first way that reaches the spot is taken. */
export interface Manner {
  readonly how: 'any' | 'climb' | 'reverse' | 'pivot';
  readonly spur: boolean;
}

export const USUAL_MANNER: Manner = { how: 'any', spur: false };

/** A unit drawn where it is not yet. */
export interface Ghost {
  readonly unit: UnitView;
  readonly minis: readonly Spot[];
  readonly path: readonly Point[];
  readonly tool: Speed | null;
}

export interface PlannedMove {
  readonly ghost: Ghost;
  readonly choice: Choice;
  readonly why: string | null;
  readonly move: Move | null;
}

type Way = Prompt['gaits'][number] & { readonly mover: Mover };

/** How near to a legal spot, or to contact, the pointer must be for the leader to jump to it. */
const SNAP = 0.6;
/** A pointer this far past the end of the tool still asks for the longest move. */
const OVERSHOOT = 2;
const HALVINGS = 9;

export const offersPivot = ({ options }: Prompt): boolean =>
  options.some(({ choice }) => choice.kind === 'move' && choice.how === 'pivot');

export const isSteered = ({ options }: Prompt): boolean =>
  options.some(({ choice }) => choice.kind === 'steer');

export const pivotsNow = (prompt: Prompt, { how }: Manner): boolean =>
  offersPivot(prompt) && (how === 'pivot' || prompt.gaits.length === 0);

export function waysOf(table: TableView, prompt: Prompt, manner: Manner): Way[] {
  return prompt.gaits
    .filter(({ how, spur }) => spur === manner.spur && (manner.how === 'any' || manner.how === how))
    .map((way) => ({ ...way, mover: moverOf(table, table.squads[prompt.unit!]!, way.gait) }));
}

/** The first way that ends on the point, or why the first of them does not. */
export function wayTo(ways: readonly Way[], to: Point): { way: Way; move: Move } | Refusal {
  let why: Refusal | null = null;
  for (const way of ways) {
    const planned = planWith(way.mover, { x: to.x, y: to.y });
    if (planned.ok) return { way, move: planned.move };
    why ??= planned.why;
  }
  return why ?? 'tooFar';
}

function ghostOf(table: TableView, unit: UnitView, move: Move, zones?: readonly Zone[]): Ghost {
  const foes = table.squads.filter(({ seat, minis }) => seat !== unit.seat && minis.length > 0);
  const leaders = foes.map(({ minis }) => minis[0]!);
  const minis = placeSquad(table, unit, move.end, {
    count: unit.figures.length,
    reach: unit.cohesion,
    avoidDifficult: move.avoidDifficult,
    onImpassable: unitCard(unit.card).type === 'repulsorVehicle',
    zones,
    engage: move.contact === null ? undefined : [table.squads[move.contact]!],
    threat: nearestOf(leaders, move.end) ?? centreOf(table),
  });
  return { unit, minis, path: move.path, tool: pathIsLaid(move.path) ? move.tool : null };
}

const pathIsLaid = (path: readonly Point[]): boolean => distance(path[0]!, path.at(-1)!) > 0;

export const nearestOf = <P extends Point>(points: readonly P[], to: Point): P | undefined =>
  points.toSorted((a, b) => distance(a, to) - distance(b, to))[0];

function intoMelee(table: TableView, unit: UnitView, ways: readonly Way[], at: Point): Found | null {
  const way = ways.find(({ gait }) => gait.melee);
  if (!way) return null;
  for (const enemy of table.squads) {
    const mini = enemy.seat !== unit.seat && nearestOf(enemy.minis, at);
    const shape = mini && footprint(enemy.base, mini);
    if (!shape || gapToPoint(shape, at.x, at.y) > BASES[unit.base].length / 2 + SNAP / 2) continue;
    const side = bearing(shape, at);
    const beside = wayTo([way], poseAgainst(unit.base, shape, side, side + Math.PI));
    if (typeof beside !== 'string' && beside.move.contact !== null) return beside;
    const moves = movesIntoMelee(table, unit, way.gait, enemy);
    const move = moves.toSorted((a, b) => distance(a.end, at) - distance(b.end, at))[0];
    if (move) return { way, move, exact: true };
  }
  return null;
}

interface Found {
  readonly way: Way;
  readonly move: Move;
  /** The facing is part of the answer. */
  readonly exact?: true;
}

/** The furthest legal spot on the way back from a pointer that has gone a little too far. */
function pulledBack(unit: UnitView, ways: readonly Way[], at: Point): Found | null {
  const from = ways[0]?.gait.from;
  const origins =
    from && 'edges' in from
      ? from.edges.map(({ inward }) => ahead(at, inward, -OVERSHOOT))
      : (from?.transport ?? unit).minis.slice(0, 1);
  for (const origin of origins) {
    const tryAt = (back: number): Found | Refusal => wayTo(ways, ahead(at, bearing(at, origin), back));
    let [short, far] = [0, OVERSHOOT];
    let best = tryAt(far);
    if (typeof best === 'string') continue;
    for (let round = 0; round < HALVINGS; round++) {
      const middle = (short + far) / 2;
      const found = tryAt(middle);
      if (typeof found === 'string') short = middle;
      else [best, far] = [found, middle];
    }
    return best;
  }
  return null;
}

function lone(unit: UnitView, spot: Spot, path: readonly Point[] = []): Ghost {
  return { unit, minis: [spot], path, tool: null };
}

function pivoted(unit: UnitView, at: Point): PlannedMove {
  const leader = unit.minis[0]!;
  const facing = bearing(leader, at);
  return {
    ghost: { unit, minis: unit.minis.map((mini) => ({ ...mini, facing })), path: [], tool: null },
    choice: { kind: 'move', how: 'pivot', to: { x: leader.x, y: leader.y, facing } },
    why: null,
    move: null,
  };
}

function steered(
  table: TableView,
  unit: UnitView,
  { gait }: Prompt['gaits'][number],
  at: Point,
): PlannedMove {
  const leader = unit.minis[0]!;
  const hinge = ahead(leader, leader.facing, legOf(unit.base, gait.speed));
  const bend = clamp(turnBetween(leader.facing, bearing(hinge, at)), -TOOL.bend, TOOL.bend);
  const move = steer(table, unit, { ...gait, melee: false }, { turn: 0, bend });
  return { ghost: ghostOf(table, unit, move), choice: { kind: 'steer', bend }, why: null, move };
}

/** Where a unit in reserve is put down without a move: its own territory. */
export function zonesFor({ squads, sides }: TableView, { unit, gaits }: Prompt): readonly Zone[] | undefined {
  const { seat, minis } = squads[unit!]!;
  return gaits.length === 0 && minis.length === 0 ? sides[seat]!.territory : undefined;
}

function placed(table: TableView, unit: UnitView, prompt: Prompt, at: Point): PlannedMove {
  const usual = prompt.options[0]?.preview;
  const facing = (usual?.kind === 'move' ? usual.minis[0] : unit.minis[0])?.facing ?? 0;
  const to = { x: at.x, y: at.y, facing };
  const zones = zonesFor(table, prompt);
  const planned = planPlacement(table, unit, to, { zones, melee: true });
  return {
    ghost: planned.ok ? ghostOf(table, unit, planned.move, zones) : lone(unit, { ...to, z: 0 }),
    choice: { kind: 'move', to },
    why: planned.ok ? null : REFUSALS[planned.why],
    move: null,
  };
}

/** What dropping the leader on a point would do. */
export function planAt(table: TableView, prompt: Prompt, manner: Manner, at: Point): PlannedMove {
  const unit = table.squads[prompt.unit!]!;
  if (pivotsNow(prompt, manner)) return pivoted(unit, at);
  if (prompt.gaits.length === 0) return placed(table, unit, prompt, at);
  if (isSteered(prompt)) return steered(table, unit, prompt.gaits[0]!, at);
  const ways = waysOf(table, prompt, manner);
  if (ways[0]?.full) {
    // Only the far end of the tool will do, so the pointer picks among the listed moves.
    const listed = prompt.options.flatMap(({ choice, preview }) =>
      preview?.kind === 'move' ? [{ ...preview.minis[0]!, choice, preview }] : [],
    );
    const near = nearestOf(listed, at);
    const ghost = near && {
      unit,
      minis: near.preview.minis,
      path: near.preview.path,
      tool: ways[0].gait.speed,
    };
    if (near && ghost) return { ghost, choice: near.choice, why: null, move: null };
  }
  let found: Found | Refusal = intoMelee(table, unit, ways, at) ?? wayTo(ways, at);
  if (found === 'tooFar' || found === 'slowed') found = pulledBack(unit, ways, at) ?? found;
  if (typeof found === 'string') {
    const leader = unit.minis[0];
    const spot = { x: at.x, y: at.y, z: 0, facing: leader ? bearing(leader, at) : 0 };
    const choice = { kind: 'move', to: { x: at.x, y: at.y } } as const;
    return { ghost: lone(unit, spot, leader ? [leader, at] : []), choice, why: REFUSALS[found], move: null };
  }
  const { way, move, exact } = found;
  const { x, y, facing } = move.end;
  const oblong = BASES[unit.base].length > BASES[unit.base].width;
  const choice: ChoiceOf<'move'> = {
    kind: 'move',
    to: exact && oblong ? { x, y, facing } : { x, y },
    ...(way.how && { how: way.how }),
    ...(way.spur && { spur: true }),
  };
  return { ghost: ghostOf(table, unit, move), choice, why: null, move };
}
