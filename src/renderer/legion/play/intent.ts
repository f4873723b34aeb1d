import type { Seat } from '../../../games/game.ts';
import type { Choice, Place, UnitId } from '../../../games/legion/contract/choice.ts';
import type { AttackPreview, Option, TableView } from '../../../games/legion/contract/table.ts';
import { capitalised, inches } from '../../../games/legion/contract/wording.ts';
import {
  BASES,
  distance,
  pathLength,
  POI,
  type Point,
  type Pose,
} from '../../../games/legion/geometry/index.ts';
import type { Hit } from '../field/hit.ts';
import { planAt, type Ghost, type Manner } from './moves.ts';
import type { Step } from './turn.ts';

/** What a click or a drop on some point of the table would do. */
export interface Intent {
  readonly choices: readonly Choice[];
  /** A few words for the player. */
  readonly label: string;
  readonly why?: string | null;
  /** It stands in for the last choice made. */
  readonly amends?: true;
  /** Only the host can tell whether it is allowed. */
  readonly unsure?: true;
  readonly ghost?: Ghost;
  readonly token?: Place;
  readonly odds?: AttackPreview;
}

export interface Pointing {
  readonly at: Point;
  readonly hit: Hit | null;
  /** The miniature that is being dragged. */
  readonly held: Hit | null;
}

const TURN = Math.PI / 12;

export const optionFor = (step: Step, unit: UnitId): Option | undefined =>
  step.prompt?.options.find(({ choice }) => choice.kind === 'unit' && choice.unit === unit);

export function ghostFor(table: TableView, unit: UnitId | null, { choice, preview }: Option): Ghost | null {
  const squad = unit === null ? undefined : table.squads[unit];
  if (squad && preview?.kind === 'move') return { ...preview, unit: squad, tool: null };
  if (!squad || choice.kind !== 'arrange') return null;
  const minis = choice.minis.map((place, index) => ({ ...squad.minis[index]!, ...place }));
  return { unit: squad, minis, path: [], tool: null };
}

/** Where the miniature or the token is that an option names. */
export function spotOf(table: TableView, unit: UnitId | null, option: Option | null): Point | null {
  const choice = option?.choice;
  if (choice?.kind === 'mini') return table.squads[unit ?? -1]?.minis[choice.mini] ?? null;
  return choice?.kind === 'marker' ? (table.markers.find(({ id }) => id === choice.marker) ?? null) : null;
}

/** The unit that the last choice put somewhere, for as long as that can be changed. */
export function justMoved({ choices, events, table }: Step): UnitId | null {
  const last = choices.at(-1);
  if (last?.kind !== 'move' && last?.kind !== 'steer' && last?.kind !== 'arrange') return null;
  const moved = events.findLast(
    (event) => event.type === 'moved' && (event.how === 'arranged') === (last.kind === 'arrange'),
  );
  return moved?.type === 'moved' && table.squads[moved.unit]!.minis.length > 0 ? moved.unit : null;
}

/** The unit whose miniatures can be dragged one by one. */
export function adjustable(step: Step): UnitId | null {
  if (step.prompt?.about === 'arrange') return step.prompt.unit;
  const last = step.choices.at(-1);
  return last?.kind === 'move' && last.how === 'pivot' ? null : justMoved(step);
}

export function canHold(step: Step, { unit, mini }: Hit): boolean {
  if (adjustable(step) === unit && (mini > 0 || step.prompt?.about === 'arrange')) return true;
  return step.shot?.prompt.unit === unit || (mini === 0 && step.move?.prompt.unit === unit);
}

/** The last move or barricade, turned by a step to the left (-1) or right. */
export function turned(step: Step, way: -1 | 1): Choice | null {
  const last = step.choices.at(-1);
  if (last?.kind === 'place' && last.at.facing !== undefined)
    return { ...last, at: { ...last.at, facing: last.at.facing + way * TURN } };
  if (last?.kind === 'steer') return { kind: 'steer', bend: last.bend + way * TURN };
  const unit = step.table.squads[justMoved(step) ?? -1];
  if (last?.kind !== 'move' || !unit || !BASES[unit.base].notched) return null;
  const { minis: _, ...move } = last;
  return { ...move, to: { ...last.to, facing: unit.minis[0]!.facing + way * TURN } };
}

function adjusting(step: Step, { unit: id, mini }: Hit, at: Point): Intent {
  const unit = step.table.squads[id]!;
  const asked = step.prompt?.about === 'arrange' ? step.prompt.options[0]! : null;
  // A unit that may be left as it is starts from there, and one that must close up from the formation offered.
  const closesUp = asked && step.prompt!.options.length === 1;
  const standing = closesUp ? ghostFor(step.table, id, asked)!.minis : unit.minis;
  const spots = standing.with(mini, { ...standing[mini]!, x: at.x, y: at.y });
  const minis = spots.map(({ x, y, facing }): Pose => ({ x, y, facing }));
  const last = step.choices.at(-1);
  const again = !asked && (last?.kind === 'move' || last?.kind === 'steer' || last?.kind === 'arrange');
  return {
    choices: [again ? { ...last, minis } : { kind: 'arrange', minis }],
    label: 'Put this miniature here',
    ghost: { unit, minis: spots, path: [], tool: null },
    unsure: true,
    ...(again && { amends: true }),
  };
}

function attacking(step: Step, target: UnitId): Intent | null {
  const { shot, prompt, table } = step;
  const aimsAt = ({ choice }: { readonly choice: Choice }): boolean =>
    choice.kind === 'attack' && choice.target === target;
  const option = shot?.prompt.options.find(aimsAt);
  if (shot && option?.preview?.kind === 'attack')
    return { choices: [...shot.first, option.choice], label: `Attack ${option.label}`, odds: option.preview };
  if (table.squads[prompt?.unit ?? -1]?.seat === table.squads[target]!.seat) return null;
  const refusal =
    shot?.prompt.refused.find(aimsAt) ??
    prompt?.refused.find(({ choice }) => choice.kind === 'action' && choice.action === 'attack');
  return refusal ? { choices: [], label: 'Attack', why: refusal.why } : null;
}

function moving({ move: offer, table }: Step, manner: Manner, at: Point): Intent | null {
  if (!offer) return null;
  const { ghost, choice, why, move } = planAt(table, offer.prompt, manner, at);
  const verb =
    choice.kind === 'move' && choice.how ? capitalised(choice.how) : ghost.tool ? 'Move' : 'Place here';
  const notes = [
    move && `${verb} ${inches(pathLength(move.path))}`,
    move && `speed ${move.tool}`,
    move?.slowed && 'difficult terrain',
    move?.halted && 'cut short',
    move && move.contact !== null && `into melee with ${table.squads[move.contact]!.name}`,
  ];
  const label = notes.filter(Boolean).join(' · ') || verb;
  return { choices: [...offer.first, choice], label, why, ghost, ...(!move && !why && { unsure: true }) };
}

export function intentAt(step: Step, manner: Manner, { at, hit, held }: Pointing): Intent | null {
  const { prompt, table } = step;
  const attack = hit && attacking(step, hit.unit);
  if (attack?.odds) return attack;
  if (held) {
    if (adjustable(step) === held.unit && (held.mini > 0 || prompt?.about === 'arrange'))
      return adjusting(step, held, at);
    const move = held.mini === 0 && step.move?.prompt.unit === held.unit ? moving(step, manner, at) : null;
    return move && !move.why ? move : (attack ?? move);
  }
  // A unit in reserve has no leader to drag.
  const deploys = step.move && table.squads[step.move.prompt.unit!]!.minis.length === 0;
  if (prompt?.about === 'move' || deploys) return moving(step, manner, at);
  if (prompt?.about === 'place') {
    const usual = prompt.options[0]!.choice;
    const token = { ...(usual.kind === 'place' && usual.at), x: at.x, y: at.y };
    return { choices: [{ kind: 'place', at: token }], label: 'Place it here', token, unsure: true };
  }
  const option = prompt?.options.find(({ choice }) => {
    if (choice.kind === 'unit') return choice.unit === hit?.unit;
    if (choice.kind === 'mini') return hit?.unit === prompt.unit && choice.mini === hit.mini;
    const marker = choice.kind === 'marker' && table.markers.find(({ id }) => id === choice.marker);
    return marker && distance(marker, at) <= POI.radius;
  });
  return option ? { choices: [option.choice], label: `Choose ${option.label}` } : attack;
}

/** The line of a strafing run, while its end is being chosen. */
export function strafeTo({ table, prompt }: Step, seat: Seat | null, end: Point): [Point, Point] | null {
  const start = table.markers.find(({ kind, owner }) => kind === 'strafe' && owner === seat);
  return start && table.phase === 'end' && prompt?.about === 'place' ? [start, end] : null;
}

/** The units that can be clicked now. */
export function litUnits(step: Step | null): ReadonlyMap<UnitId, 'pick' | 'target'> {
  const lit = new Map<UnitId, 'pick' | 'target'>();
  for (const { choice } of [...(step?.prompt?.options ?? []), ...(step?.shot?.prompt.options ?? [])]) {
    if (choice.kind === 'unit') lit.set(choice.unit, 'pick');
    if (choice.kind === 'attack') lit.set(choice.target, 'target');
  }
  return lit;
}

/** What pressing a unit's name does. */
export function intentFor(step: Step, unit: UnitId): Intent | null {
  const option = optionFor(step, unit);
  return option ? { choices: [option.choice], label: `Choose ${option.label}` } : attacking(step, unit);
}
