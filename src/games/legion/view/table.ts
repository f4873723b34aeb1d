import type { Viewer } from '../../game.ts';
import { TOKENS, type SideView, type TableView, type Tokens, type UnitView } from '../contract/table.ts';
import { isTurned } from '../rules/kit.ts';
import { isObjectiveToken, securedBy } from '../rules/markers.ts';
import { bit, profileOf } from '../rules/profile.ts';
import { currentActivation, currentAttack } from '../rules/stack.ts';
import type { State, Unit } from '../rules/state.ts';
import {
  courageOf,
  isBulky,
  isPanicked,
  isSuppressed,
  meleeFoes,
  nameOf,
  speedOf,
  thresholdOf,
} from '../rules/units.ts';
import { view, type SeenSide } from './view.ts';

function unitView(state: State, unit: Unit): UnitView {
  const { id, seat, base, height, vehicle, screens, minis, kit, rank, tags, order } = unit;
  return {
    id,
    seat,
    base,
    height,
    vehicle,
    screens,
    minis,
    rank,
    tags,
    order,
    card: kit.card,
    name: nameOf(state, unit),
    figures: unit.figures.map((figure) => ({ ...figure, threshold: thresholdOf(unit, figure.from) })),
    upgrades: kit.upgrades.map((card, slot) => ({
      card,
      turned: isTurned(unit, slot),
      flipped: (kit.flipped & bit(slot)) !== 0,
      lost: (kit.lost & bit(slot)) !== 0,
    })),
    keywords: profileOf(unit).keywords,
    tokens: Object.fromEntries(TOKENS.map((token) => [token, unit[token]])) as Tokens,
    speed: speedOf(unit),
    cohesion: profileOf(unit).cohesion,
    bulky: isBulky(unit),
    courage: courageOf(state, unit),
    morale: isPanicked(state, unit) ? 'panicked' : isSuppressed(state, unit) ? 'suppressed' : 'steady',
    inMeleeWith: meleeFoes(state, unit).map((foe) => foe.id),
  };
}

function sideView(side: SeenSide): SideView {
  const { faction, score, territory, handSize, inPlay, discard, asideSize, passes, boxes, secrets } = side;
  return {
    faction,
    score,
    territory,
    handSize,
    inPlay,
    discard,
    asideSize,
    passes,
    boxes,
    hand: secrets?.hand ?? null,
    chosen: side.hasChosen ? { card: secrets?.chosen ?? null } : null,
    pool: secrets?.pool ?? null,
    poolSize: side.undrawn.length - asideSize,
    aside: secrets?.aside ?? null,
  };
}

export function tableView(state: State, viewer: Viewer): TableView {
  const { mode, width, depth, terrain, pois, round, phase, blue, priority, mission, sides } = view(
    state,
    viewer,
  );
  const [activation, attack] = [currentActivation(state), currentAttack(state)];
  const pool = attack?.pools[attack.index];
  return {
    mode,
    width,
    depth,
    terrain,
    pois,
    round,
    phase,
    blue,
    priority,
    mission,
    squads: state.units.map((unit) => unitView(state, unit)),
    sides: sides.map(sideView),
    markers: state.markers.map((marker) => ({
      ...marker,
      securedBy: isObjectiveToken(marker) ? securedBy(state, marker) : null,
    })),
    activation: activation ? { unit: activation.unit, actions: activation.actions } : null,
    attack: pool
      ? {
          unit: attack.unit,
          target: pool.target,
          dice: attack.dice,
          crits: attack.crits,
          hits: attack.hits,
          defenseDice: attack.defenseDice,
        }
      : null,
  };
}
