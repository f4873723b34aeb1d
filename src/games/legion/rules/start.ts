import type { Seat } from '../../game.ts';
import { createRng, pickFrom, type Seed } from '../../random.ts';
import { armyProblems } from '../armies/legality.ts';
import {
  advantageCard,
  battleMap,
  commandCard,
  DEFAULT_BATTLE_DECK,
  keywordsNamed,
  layout,
  LAYOUTS,
  objectiveCard,
  secondaryCard,
  TABLES,
} from '../content/index.ts';
import type { Army, ArmyUnit, Faction, Mode } from '../content/types.ts';
import type { Place } from '../contract/choice.ts';
import type { EventRecord } from '../contract/events.ts';
import type { PlacedUnit, Position, Setup } from '../contract/setup.ts';
import { TOKENS, type Figure, type Tokens } from '../contract/table.ts';
import { planPlacement, REFUSALS, type Spot } from '../geometry/index.ts';
import { times, withJournal } from './chance.ts';
import { roundChart } from './charts.ts';
import { fillOrderPool } from './command.ts';
import { advance, step } from './engine.ts';
import { noteLosses } from './kit.ts';
import { addMarker } from './markers.ts';
import { layOut } from './mission-setup.ts';
import { formationOf, squadAt } from './move-plan.ts';
import { cardOf, marks, profileOfKit, type Profile } from './profile.ts';
import { fieldOf, LAST_ROUND, NO_DECK, OWN, SEATS, type Side, type State, type Unit } from './state.ts';
import { nameOf } from './units.ts';
import { wound } from './wounds.ts';

const NO_TOKENS = Object.fromEntries(TOKENS.map((token) => [token, 0])) as Tokens;
const STRIP = 9;

/** The leader comes first: that of a Leader upgrade, or a heavy weapon team's gunner, or one of the unit's own. */
function figuresOf({ card, upgrades, values }: Profile): Figure[] {
  const origins = [
    ...times(card.minis, OWN),
    ...upgrades.flatMap(({ addsMinis }, slot) => times(addsMinis, slot)),
  ];
  const leads = (from: number): boolean =>
    marks(upgrades[from], 'leader') ||
    (values.has('heavyWeaponTeam') && upgrades[from]?.slot === 'heavyWeapon');
  return origins.sort((a, b) => Number(leads(b)) - Number(leads(a))).map((from) => ({ from, wounds: 0 }));
}

function newUnit(id: number, seat: Seat, entry: ArmyUnit): Unit {
  const kit = { card: entry.id, upgrades: [...entry.upgrades], lost: 0, flipped: 0, grants: [] };
  const profile = profileOfKit(kit);
  const { card, breeds, values, keywords } = profile;
  const cached = (token: 'aim' | 'dodge'): number =>
    keywordsNamed(keywords, 'cache').reduce(
      (sum, { x, tokens }) => sum + (tokens.includes(token) ? x : 0),
      0,
    );
  return {
    id,
    seat,
    base: card.base,
    height: card.height,
    vehicle: breeds.includes('vehicle'),
    screens: breeds.includes('groundVehicle') || values.has('hoverGround'),
    kit,
    rank: card.rank,
    figures: figuresOf(profile),
    minis: [],
    fell: [],
    fallen: [],
    order: 'none',
    orderedBy: null,
    turned: 0,
    drained: [],
    tags: [],
    passenger: null,
    ...NO_TOKENS,
    shield: values.get('shielded') ?? 0,
    cachedAim: cached('aim'),
    cachedDodge: cached('dodge'),
  };
}

const newSide = (faction: Faction, hand: readonly string[]): Side => ({
  faction,
  score: 0,
  territory: [],
  hand: hand.map((id) => commandCard(id).id).sort(),
  shown: [],
  chosen: null,
  played: null,
  inPlay: [],
  discard: [],
  divulged: null,
  barred: null,
  commander: null,
  pool: [],
  aside: [],
  passes: 0,
  passed: false,
  used: [],
  boxes: [],
  boxRound: 0,
  deck: NO_DECK,
  dropped: NO_DECK,
});

function newState(
  mode: Mode,
  armies: readonly (readonly ArmyUnit[])[],
  seed: Seed,
  { manual, fixed }: Pick<Setup, 'manual' | 'fixed'>,
): State {
  const entries = armies.flatMap((units, seat) => units.map((entry) => ({ seat, entry })));
  return {
    mode,
    ...TABLES[mode],
    manual: manual ?? [],
    terrain: [],
    pois: [],
    markers: [],
    nextMarker: 0,
    mission: { objective: null, secondary: null, advantages: [null, null] },
    round: 1,
    phase: 'setup',
    blue: 0,
    priority: 0,
    usedNow: [],
    sides: [],
    units: entries.map(({ seat, entry }, id) => newUnit(id, seat, entry)),
    stack: [],
    rng: createRng(seed),
    fixed: fixed ?? [],
    result: null,
  };
}

function checkArmies(armies: readonly Army[]): Mode {
  const [first, second] = armies;
  if (!first || !second || armies.length > SEATS.length) throw new Error('A game takes exactly two armies.');
  if (first.mode !== second.mode) throw new Error('A Recon army cannot play a standard one.');
  armies.forEach((army, seat) => {
    const [problem] = armyProblems(army);
    if (problem)
      throw new Error(`The ${seat === 0 ? 'first' : 'second'} army is not legal. ${problem.message}`);
  });
  return first.mode;
}

export function start(setup: Setup, seed: Seed, log?: EventRecord[]): State {
  const { armies } = setup;
  const mode = checkArmies(armies);
  const state = newState(
    mode,
    armies.map(({ units }) => units),
    seed,
    setup,
  );
  const table = setup.layout
    ? layout(setup.layout)
    : pickFrom(
        state.rng,
        LAYOUTS.filter((each) => each.mode === mode),
      );
  if (table.mode !== mode) throw new Error(`${table.name} is not a table for ${mode} games.`);
  state.terrain = table.terrain;
  for (const { faction, commandCards, battleDeck } of armies) {
    const { objectives, secondaries, advantages } =
      mode === 'recon' ? NO_DECK : (battleDeck ?? DEFAULT_BATTLE_DECK);
    const deck = {
      objectives: objectives.toSorted(),
      secondaries: secondaries.toSorted(),
      advantages: advantages.toSorted(),
    };
    state.sides.push({ ...newSide(faction, commandCards), deck });
  }
  state.stack.push({ type: 'round', stage: roundChart.initial, step: 0, turn: 0 });
  withJournal(log, false, () => advance(state));
  return state;
}

function standing(state: State, unit: Unit, { x, y, facing = 0 }: Place): Spot {
  // Each base is tried by itself and as an ally of all, since a described unit may touch any enemies.
  const field = {
    ...fieldOf(state),
    squads: state.units.map((each) => ({ ...each, id: -1, seat: unit.seat })),
  };
  const planned = planPlacement(field, unit, { x, y, facing });
  if (!planned.ok)
    throw new Error(`${nameOf(state, unit)} cannot stand at ${x}, ${y}. ${REFUSALS[planned.why]}`);
  return planned.move.end;
}

function describe(state: State, unit: Unit, placed: PlacedUnit): void {
  const { at } = placed;
  for (const token of TOKENS) unit[token] = placed[token] ?? unit[token];
  unit.order = placed.order ?? 'none';
  unit.tags = placed.tags ?? [];
  if (at && 'length' in at) {
    if (at.length === 0 || at.length > unit.figures.length)
      throw new Error(`${nameOf(state, unit)} cannot have ${at.length} miniatures.`);
    const plain = unit.figures.filter(({ from }, mini) => from === OWN && mini > 0);
    const lost = [...plain, ...unit.figures.slice(1).filter(({ from }) => from !== OWN)].slice(
      0,
      unit.figures.length - at.length,
    );
    unit.figures = unit.figures.filter((figure) => !lost.includes(figure));
    noteLosses(unit);
    for (const place of at) unit.minis = [...unit.minis, standing(state, unit, place)];
  } else if (at) unit.minis = squadAt(state, unit, standing(state, unit, at), formationOf(unit));
  if (placed.carries) addMarker(state, placed.carries, { x: 0, y: 0 }, unit.seat, unit);
  wound(state, unit, placed.wounds ?? 0);
  while (state.stack.at(-1)?.type === 'wounds') {
    const ask = step(state);
    ask?.take(ask.choices()[0]!);
  }
  state.stack.length = 0;
  unit.fallen = [];
}

const STAGES = {
  setup: 'setup.objective',
  command: 'command.start',
  activation: 'activation.start',
  turn: 'activation.turn',
  end: 'end.start',
};

export function load(position: Position, seed: Seed): State {
  const { sides, mode = 'recon', at = 'turn', objective = null, secondary = null } = position;
  const armies = sides.map(({ units }) => units.map(({ id, upgrades = [] }) => ({ id, upgrades })));
  if (armies.some((units) => units.length === 0)) throw new Error('Each side needs a unit.');
  const state = newState(mode, armies, seed, position);
  const { width, depth } = state;
  state.round = position.round ?? 1;
  if (!Number.isInteger(state.round) || state.round < 1 || state.round > LAST_ROUND)
    throw new Error(`There is no round ${state.round}.`);
  state.terrain = position.terrain ?? [];
  state.blue = position.blue ?? 0;
  state.priority = position.priority ?? state.blue;
  state.phase = at === 'turn' ? 'activation' : at;
  state.mission = {
    objective,
    secondary: secondary && secondaryCard(secondary).id,
    advantages: sides.map(({ advantage }) => (advantage ? advantageCard(advantage).id : null)),
  };
  sides.forEach(({ hand = [], discard = [], score = 0, passes = 0 }, seat) => {
    const factions = state.units.flatMap((unit) => (unit.seat === seat ? [cardOf(unit).faction] : []));
    const faction = factions.find((each) => each !== 'mercenary') ?? 'rebels';
    state.sides.push({
      ...newSide(faction, hand),
      discard: discard.map((id) => commandCard(id).id),
      score,
      passes,
    });
  });
  const strips = {
    red: [{ x1: 0, x2: width, y1: 0, y2: STRIP }],
    blue: [{ x1: 0, x2: width, y1: depth - STRIP, y2: depth }],
    pois: [],
  };
  layOut(state, objective ? battleMap(objectiveCard(objective), mode) : strips);
  sides.flatMap(({ units }) => units).forEach((placed, id) => describe(state, state.units[id]!, placed));
  if (state.phase === 'activation') for (const seat of SEATS) fillOrderPool(state, seat);
  state.stack.push({ type: 'round', stage: STAGES[at], step: 0, turn: state.priority });
  advance(state);
  return state;
}
