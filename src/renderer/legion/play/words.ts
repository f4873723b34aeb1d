import type { Seat } from '../../../games/game.ts';
import { objectiveCard } from '../../../games/legion/content/index.ts';
import type { About, BasicAction } from '../../../games/legion/contract/choice.ts';
import { isPoi, radiusOf } from '../../../games/legion/contract/markers.ts';
import type { Marker, Option, Prompt, Scene, TableView } from '../../../games/legion/contract/table.ts';
import { capitalised, inches } from '../../../games/legion/contract/wording.ts';
import {
  bearing,
  distance,
  gapToPoint,
  HALF_RANGE,
  pathLength,
  POI,
  turnBetween,
  type Point,
  type Terrain,
} from '../../../games/legion/geometry/index.ts';
import { COVER_NAMES, MARKER_NAMES } from '../../../games/legion/log.ts';
import type { Player } from '../../../protocol/table.ts';
import { colourOf } from '../looks.ts';
import { isSteered, nearestOf, pivotsNow, USUAL_MANNER } from './moves.ts';
import type { Step } from './turn.ts';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

const compass = (heading: number): string => COMPASS[((Math.round(heading / (Math.PI / 4)) % 8) + 8) % 8]!;

export const percent = (chance: number): string =>
  chance > 0 && chance < 0.005
    ? '<1%'
    : chance < 1 && chance >= 0.995
      ? '>99%'
      : `${Math.round(chance * 100)}%`;

const terrainAt = ({ terrain }: TableView, { x, y }: Point): Terrain | undefined =>
  terrain.findLast(({ shape }) => gapToPoint(shape, x, y) <= 0);

function terrainText({ name, cover, movement, height, blocksSight }: Terrain): string {
  const facts = [
    COVER_NAMES[cover],
    movement,
    height > 0 && `${inches(height)} tall`,
    blocksSight && 'blocks sight',
  ];
  return `${name}: ${facts.filter(Boolean).join(', ')}`;
}

const markerName = ({ mission: { objective } }: TableView, { kind }: Marker): string =>
  kind === 'objective' && objective ? objectiveCard(objective).token : MARKER_NAMES[kind];

/** The token or the terrain that is pointed at. */
export function groundText(table: TableView, at: Point): string | null {
  const marker = table.markers.find((each) => each.holder === null && distance(each, at) <= radiusOf(each));
  const piece = terrainAt(table, at);
  if (!marker) return piece ? terrainText(piece) : null;
  const notes = [
    capitalised(markerName(table, marker)),
    marker.owner !== null && `${colourOf(table, marker.owner)}’s`,
    marker.securedBy !== null && `secured by ${colourOf(table, marker.securedBy)}`,
  ];
  const rule = isPoi(marker) ? '. The side with more leaders in its ring secures it.' : '';
  return notes.filter(Boolean).join(', ') + rule;
}

/** A point, by what is near it. */
function spotText(table: TableView, at: Point): string {
  const lying = table.markers.filter(({ holder }) => holder === null);
  const marker = nearestOf(lying, at);
  const piece = terrainAt(table, at);
  const beside = table.terrain.find(({ shape }) => gapToPoint(shape, at.x, at.y) <= HALF_RANGE / 2);
  const notes = [
    piece ? `${piece.kind === 'area' ? 'in' : 'on'} the ${piece.name}` : beside && `by the ${beside.name}`,
    marker && distance(marker, at) <= HALF_RANGE + POI.radius && `near the ${markerName(table, marker)}`,
  ];
  return notes.filter(Boolean).join(', ').toLowerCase();
}

export const gridText = ({ x, y }: Point): string => `${inches(x)} from west, ${inches(y)} from north`;

/** In radians, a turn that rounds to none. */
const STRAIGHT = 0.01;

const turnText = (turn: number): string =>
  `${Math.round((Math.abs(turn) * 180) / Math.PI)}° ${turn < 0 ? 'left' : 'right'}`;

/** The engine's label, with where the option leads for those that are places on the table. */
export function optionText(table: TableView, prompt: Prompt, { choice, label, preview }: Option): string {
  const leader = table.squads[prompt.unit ?? -1]?.minis[0];
  const described = (text: string, at: Point): string =>
    [text, spotText(table, at)].filter(Boolean).join(', ');
  if (choice.kind === 'place') return described(gridText(choice.at), choice.at);
  if (choice.kind === 'mini')
    return `${label}, ${choice.mini === 0 ? 'leader' : `miniature ${choice.mini + 1}`}`;
  if (choice.kind === 'marker')
    return `At ${gridText(table.markers.find(({ id }) => id === choice.marker)!)}`;
  if (preview?.kind !== 'move') return label;
  const end = preview.minis[0]!;
  if (!leader) return described(gridText(end), end);
  if (choice.kind === 'move' && choice.how === 'pivot') {
    const turn = turnBetween(leader.facing, end.facing);
    return Math.abs(turn) < STRAIGHT ? 'Keep this facing' : `Pivot ${turnText(turn)}`;
  }
  if (choice.kind === 'steer')
    return described(
      Math.abs(choice.bend) < STRAIGHT ? 'Straight ahead' : `Steer ${turnText(choice.bend)}`,
      end,
    );
  const length = pathLength(preview.path) || distance(leader, end);
  return described(`${label} ${inches(length)} ${compass(bearing(leader, end))}`, end);
}

const ACTION_MEANINGS: Readonly<Record<string, string>> = {
  aim: 'Gain an aim token, which rerolls up to 2 attack dice.',
  dodge: 'Gain a dodge token, which cancels a hit.',
  recover: 'Remove suppression, and ready exhausted upgrades.',
  standby: 'Wait to attack or move when an enemy acts nearby.',
  compulsory: 'The free move that a speeder must make, now or after its actions.',
} satisfies Partial<Record<BasicAction, string>>;

/** What a basic action is for. Those of cards are explained on the unit's card. */
export const meaningOf = ({ choice }: Option): string | undefined =>
  choice.kind === 'action' ? ACTION_MEANINGS[choice.action] : undefined;

const HINTS: Partial<Record<About, string>> = {
  mission: 'The battlefield shows the map of the objective that is up.',
  edge: 'Point at an edge’s button to see the territories and points of interest that it gives.',
  command: 'Fewer pips go first. Your opponent sees the card once both are chosen.',
  order: 'Click a lit unit. A unit with an order can activate when you like; the rest wait for their token.',
  activate: 'Click a lit unit.',
  pick: 'Click a lit unit.',
  promote: 'Click a lit unit.',
  commander: 'Click a lit unit.',
  guard: 'Click the lit unit that takes the hits.',
  attack: 'Point at a marked enemy to see the odds, and click it.',
  split: 'The weapons that are left can make a pool against another defender.',
  place: 'Click the battlefield, or take a suggested spot.',
  arrange: 'Drag any miniature, or accept the formation shown.',
  reroll: 'Press dice in the tray to pick them.',
  wound: 'Click a miniature.',
};

function moveHint(prompt: Prompt): string {
  if (pivotsNow(prompt, USUAL_MANNER)) return 'Click where the unit should face.';
  return isSteered(prompt)
    ? 'Point to bend the tool, and click.'
    : 'Drag the leader, or click where it should end.';
}

export function hintFor({ prompt, move, shot, table }: Step): string {
  if (!prompt) return '';
  if (prompt.detail) return prompt.detail;
  const offers = (kind: string): boolean => prompt.options.some(({ choice }) => choice.kind === kind);
  if (prompt.about === 'mission' && !table.mission.objective)
    return 'It comes from your battle deck, and the other kind from your opponent’s.';
  if (prompt.about === 'turn') {
    const ways = [
      offers('unit') && 'click a lit unit that has an order',
      offers('draw') && 'draw from your order pool',
    ];
    return `${capitalised(ways.filter(Boolean).join(', or ') || 'use a token')}.`;
  }
  if (move && table.squads[move.prompt.unit!]!.minis.length === 0)
    return 'Click in the lit area, where the leader should end.';
  if (prompt.about === 'move') return moveHint(prompt);
  const drags = [
    move && 'in the lit area to move',
    shot?.first.length && 'onto a marked enemy to attack',
  ].filter(Boolean);
  if (drags.length > 0) return `Drag the leader ${drags.join(', or ')}.`;
  return offers('marker') ? 'Click a token.' : (HINTS[prompt.about] ?? '');
}

/** What the bar says of a draft that waits to be confirmed. */
export function confirmation({ stop, pools, table, choices }: Step): { title: string; button: string } {
  const unit = table.squads[table.attack?.unit ?? -1];
  if (pools.length > 0) {
    const targets = pools.map(({ target }) => table.squads[target]!.name).join(' and ');
    return { title: `${unit?.name ?? 'The unit'}: attack ${targets}?`, button: 'Roll the dice' };
  }
  const title = choices.at(-1)?.kind === 'place' ? 'Leave it there?' : 'Leave the unit there?';
  return { title, button: stop === 'chance' ? 'Confirm and roll' : 'Confirm' };
}

export const woundsText = (mean: number): string => `${mean.toFixed(1)} wounds expected`;

export function statusOf(
  { outcome, waitingFor }: Scene,
  players: readonly Player[],
  seat: Seat | null,
): string {
  if (outcome) return 'Game over';
  if (waitingFor === null) return 'Under way';
  return waitingFor === seat ? 'Your turn' : `${players[waitingFor]?.name}’s turn`;
}
