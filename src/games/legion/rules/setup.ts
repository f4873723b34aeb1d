import type { Seat } from '../../game.ts';
import { battleMap, COMMAND_CARDS, commandCard, objectiveCard } from '../content/index.ts';
import type { CommandCard } from '../content/types.ts';
import { countFaces } from '../dice/dice.ts';
import { askFrom, askOption, askUnit, DONE, type Step } from './ask.ts';
import { journal, rollAttack, times, tossUp } from './chance.ts';
import type { PreparedFrame } from './frames.ts';
import { grant, tag, untag } from './kit.ts';
import { names } from './match.ts';
import { layOut, setUpObjective, setUpSecondary } from './mission-setup.ts';
import { becomeBlue, drawReconMission } from './mission.ts';
import { moveFrame, opsFrame } from './new-frames.ts';
import { has } from './profile.ts';
import { finish, schedule } from './stack.ts';
import { enterPhase, inTurns, type Stages } from './stages.ts';
import { armyOf, deployed, other, SEATS, sideOf, startingWith, type State, type Unit } from './state.ts';
import { listening, ownerOf, rulesOf, sourceOf } from './triggers.ts';

// Set-up, from the roll for blue to the units in prepared positions.

const BLUE_DICE = 4;

/** Most crits, then most hits, then most surges; or else roll again. */
function rollForBlue(state: State): Seat {
  for (;;) {
    const [first, second] = SEATS.map((seat) =>
      rollAttack(state, { seat, id: null }, 'blue', times(BLUE_DICE, 'black')),
    );
    for (const face of ['crit', 'hit', 'surge'] as const) {
      const lead = countFaces(first!, face) - countFaces(second!, face);
      if (lead !== 0) return lead > 0 ? 0 : 1;
    }
  }
}

/** By the quarter turns of the map that put blue there, seen with y growing southwards. */
const EDGES = ['south', 'west', 'north', 'east'] as const;

function chooseEdge(state: State, next: () => undefined): Step {
  const edges = EDGES.filter((_, turns) => state.mode === 'recon' || turns % 2 === 0);
  const framing = {
    seat: state.blue,
    about: 'edge',
    title: 'Choose your edge of the table.',
    topLevel: true,
  } as const;
  return askOption(
    framing,
    edges.map((edge) => [edge, `The ${edge} edge`]),
    (edge) => {
      layOut(state, battleMap(objectiveCard(state.mission.objective!), state.mode, EDGES.indexOf(edge)));
      next();
    },
  );
}

const divulges = (card: CommandCard): boolean => card.effects.some((effect) => 'divulge' in effect);

/** Whoever might hold such a card is asked, so that the question tells the opponent nothing. */
function divulge(state: State, seat: Seat, done: () => void): Step {
  const side = sideOf(state, seat);
  if (!COMMAND_CARDS.some((card) => divulges(card) && ownerOf(state, seat, card))) return void done();
  const cards = side.hand
    .filter((id) => divulges(commandCard(id)))
    .map((card) => ({ kind: 'card', card }) as const);
  const detail =
    cards.map(({ card }) => commandCard(card).text).join(' ') ||
    'You hold none that can be divulged. You are asked so that your opponent cannot tell.';
  return askFrom(
    { seat, about: 'may', title: 'Divulge a command card?', detail, always: true },
    [DONE, ...cards],
    (choice) => {
      done();
      if (choice.kind === 'done') return;
      const card = commandCard(choice.card);
      const owner = ownerOf(state, seat, card);
      const context = {
        source: sourceOf(rulesOf(card).origin, seat, owner),
        it: owner?.id ?? null,
        foe: null,
        facts: {},
      };
      side.divulged = card.id;
      side.shown = [...side.shown, card.id].sort();
      journal.log?.push({ type: 'command', seat, card: card.id, change: 'divulged' });
      state.stack.push(
        opsFrame(
          context,
          card.effects.flatMap((effect) => ('divulge' in effect ? effect.divulge : [])),
        ),
      );
    },
  );
}

function inheritFromParent(state: State, unit: Unit): void {
  const parents = armyOf(state, unit.seat).filter((ally) => names(state, unit, 'detachment', ally));
  for (const name of ['infiltrate', 'preparedPosition'] as const)
    if (!has(unit, name) && parents.some((parent) => has(parent, name)))
      grant(unit, { keywords: [{ name }], traits: [], until: 'game' });
}

function appointFieldCommander(state: State, seat: Seat): void {
  const army = armyOf(state, seat);
  const deputy = army.find((unit) => has(unit, 'fieldCommander'));
  if (deputy && !army.some(({ rank }) => rank === 'commander')) tag(deputy, 'fieldCommand');
}

/** The players take turns, one unit at a time. */
export function runPrepared(state: State, frame: PreparedFrame): Step {
  const left = (seat: Seat): Unit[] =>
    armyOf(state, seat).filter(
      (unit) => has(unit, 'preparedPosition') && !deployed(unit) && !frame.asked.includes(unit.id),
    );
  const seat = startingWith(frame.seat).find((each) => left(each).length > 0);
  if (seat === undefined) return finish(state, frame);
  const framing = {
    seat,
    about: 'pick',
    title: 'Prepared Position: choose a unit to place.',
    routine: true,
  } as const;
  return askUnit(framing, left(seat), 'never', (unit) => {
    frame.asked = [...frame.asked, unit!.id];
    frame.seat = other(seat);
    state.stack.push(
      moveFrame(
        unit!,
        has(unit!, 'stationary') ? { place: 'prepared' } : { place: 'prepared', optional: true },
      ),
    );
  });
}

export const SETUP_STAGES: Stages = {
  'setup.blue'(state, _, next) {
    enterPhase(state, 'setup');
    becomeBlue(state, state.mode === 'recon' ? tossUp(state, 0, 'blue') : rollForBlue(state));
    return next();
  },
  'setup.mission'(state, _, next) {
    if (state.mode === 'recon') drawReconMission(state);
    else
      state.stack.push({ type: 'mission', seat: state.blue, changes: 0, objective: null, secondary: null });
    return next();
  },
  'setup.edge': (state, _, next) => chooseEdge(state, next),
  'setup.objective'(state, _, next) {
    setUpObjective(state);
    return next();
  },
  'setup.secondary'(state, _, next) {
    for (const unit of state.units) untag(unit, 'named');
    setUpSecondary(state);
    return next();
  },
  'setup.effects'(state, _, next) {
    for (const seat of SEATS) appointFieldCommander(state, seat);
    // Both advantages belong to building the mission, and so come before any unit's effect.
    const effects = listening(state, 'setup', null, null, {}, startingWith(state.blue));
    schedule(
      state,
      effects.sort((a, b) => Number(a.source.self !== null) - Number(b.source.self !== null)),
    );
    return next();
  },
  'setup.divulge': (state, frame, next) =>
    inTurns(frame, state.blue, next, (seat, done) => divulge(state, seat, done)),
  'setup.prepared'(state, _, next) {
    for (const unit of state.units) inheritFromParent(state, unit);
    state.stack.push({ type: 'prepared', seat: state.blue, asked: [] });
    return next();
  },
};
