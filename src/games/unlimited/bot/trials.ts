import { seedFromText } from '../../random.ts';
import type { Arena } from '../contract/basics.ts';
import type { PositionSide } from '../contract/position.ts';
import { KEYWORD } from '../rules/bits.ts';
import { clone } from '../rules/clone.ts';
import { apply, decisionOf } from '../rules/engine.ts';
import { load } from '../rules/load.ts';
import { allDefinitions, definitionAt, isDeckCard, type Definition } from '../rules/registry.ts';
import { askAgain } from '../rules/save.ts';
import { sideOf, type DefId, type State } from '../rules/state.ts';
import { newCard } from '../rules/zones.ts';
import { evaluate, unitWorth } from './evaluate.ts';
import { lifeOf, unitsOf } from './look-ups.ts';
import { guess, worthTrying } from './shortlist.ts';

// What playing a card brings is found by playing it: once among small units, and once among large ones.

/** What a play changed. Units are counted in the points of `evaluate`. */
export interface Yield {
  readonly removed: number;
  readonly built: number;
  readonly burned: number;
  readonly healed: number;
  readonly cards: number;
  readonly resources: number;
  /** The Force and Credits. */
  readonly tokens: number;
}
const NO_YIELD: Yield = { removed: 0, built: 0, burned: 0, healed: 0, cards: 0, resources: 0, tokens: 0 };

const BREADTH = 12;
/** A trial has resources to spare for what the card may ask, but few enough to be a usual number. */
const RESOURCES = { least: 7, spare: 2, most: 20 };
const EVERY_ICON = -1;

function first(isWanted: (definition: Definition) => boolean): string {
  const found = allDefinitions().find(isWanted);
  if (!found) throw new Error('The catalogue lacks the plain cards that the bot tries others against.');
  return found.info.id;
}

const isPlain = (definition: Definition): boolean =>
  isDeckCard(definition) &&
  !definition.info.unique &&
  definition.printed.abilities.length === 0 &&
  !(definition.printed.keywords & ~(KEYWORD.overwhelm | KEYWORD.ambush | KEYWORD.restore));

const plainUnit = (arena: Arena, least: number, most: number): string =>
  first((unit) => isPlain(unit) && unit.info.arena === arena && unit.cost >= least && unit.cost <= most);

/** At a `worn` table, units have been upgraded or damaged and have attacked, and the Force is there to be used. */
function table(least: number, most: number, worn: boolean): State {
  const [ground, space] = [plainUnit('ground', least, most), plainUnit('space', least, most)];
  const upgrade = first(({ type, info, printed }) => type === 'upgrade' && !info.token && printed.hp > 0);
  const side: PositionSide = {
    base: { card: first(({ type, printed }) => type === 'base' && printed.hooks === 0), damage: 10 },
    leader: { card: first(({ type }) => type === 'leader'), exhausted: true, epicUsed: true },
    hand: [ground, space],
    discard: [ground],
    deck: Array.from({ length: 12 }, (_, index) => [ground, space, upgrade][index % 3] as string),
    resources: Array.from({ length: RESOURCES.most }, () => ({ card: ground })),
    force: worn,
    ground: [{ card: ground, exhausted: worn, upgrades: worn ? [{ card: upgrade }] : [] }],
    space: [{ card: space, exhausted: worn, damage: Number(worn) }],
  };
  const state = load({ active: 0, initiative: { holder: 0 }, seats: [side, side] }, seedFromText('trial'));
  state.sides = state.sides.map((each) => ({ ...each, icons: EVERY_ICON }));
  return state;
}

/** The end of the action in progress, each side choosing by a count of material among about `breadth` endings. */
function finish(state: State, breadth: number): State {
  const decision = decisionOf(state);
  if (decision.kind === 'over' || decision.topLevel) return state;
  let best: State | undefined;
  const choices = worthTrying(state, decision);
  for (const choice of breadth >= 2 ? choices : [guess(state, decision)]) {
    const next = clone(state);
    apply(next, choice);
    const end = finish(next, breadth / choices.length);
    if (!best || evaluate(end, decision.seat) > evaluate(best, decision.seat)) best = end;
  }
  return best as State;
}

const boardOf = (state: State, seat: number): number =>
  unitsOf(state, seat).reduce((sum, unit) => sum + unitWorth(state, unit), 0);

function tryOn(table: State, def: DefId): Yield {
  const before = clone(table);
  for (const { resources } of before.sides)
    resources.splice(Math.max(RESOURCES.least, definitionAt(def).cost + RESOURCES.spare));
  const state = clone(before);
  const { id } = newCard(state, def, 0, 'hand', 0, 'dealt');
  sideOf(state, 0).hand.push(id);
  const decision = decisionOf(askAgain(state));
  const play =
    decision.kind === 'question' &&
    decision.choices.find((choice) => choice.kind === 'play' && choice.card === id && !choice.pilot);
  if (!play) return NO_YIELD;
  apply(state, play);
  const after = finish(state, BREADTH);
  const gain = (measure: (state: State, seat: number) => number, seat: number): number =>
    measure(after, seat) - measure(before, seat);
  const hand = (at: State, seat: number): number => sideOf(at, seat).hand.length;
  return {
    removed: -gain(boardOf, 1),
    built: gain(boardOf, 0),
    burned: -gain(lifeOf, 1),
    healed: gain(lifeOf, 0),
    cards: gain(hand, 0) - gain(hand, 1),
    resources: gain((at, seat) => sideOf(at, seat).resources.length, 0),
    tokens: gain((at, seat) => sideOf(at, seat).tokens.length, 0),
  };
}

export interface Trial {
  readonly small: Yield;
  readonly large: Yield;
}

let tables: readonly [State, State] | undefined;
const trials = new Map<DefId, Trial>();

export function trialOf(def: DefId): Trial {
  let trial = trials.get(def);
  if (!trial) {
    tables ??= [table(2, 2, false), table(4, 7, true)];
    trial = { small: tryOn(tables[0], def), large: tryOn(tables[1], def) };
    trials.set(def, trial);
  }
  return trial;
}
