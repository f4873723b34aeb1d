import type { Seat } from '../../game.ts';
import { rankName } from '../content/index.ts';
import type { Rank } from '../content/types.ts';
import type { Choice } from '../contract/choice.ts';
import { withArticle } from '../contract/wording.ts';
import { askFrom, askOption, askUnit, askWhether, type Step } from './ask.ts';
import { drawFrom, journal } from './chance.ts';
import type { TurnFrame } from './frames.ts';
import { canUse, traitName, useTrait } from './kit.ts';
import { disguiseEscorts } from './mission-setup.ts';
import { activationFrame } from './new-frames.ts';
import { finish } from './stack.ts';
import { enterPhase, type Stages } from './stages.ts';
import { armyOf, other, SEATS, sideOf, unitAt, without, type State, type Unit } from './state.ts';
import { announce } from './triggers.ts';
import { byWorth } from './units.ts';

// The Activation Phase: whose turn it is, and which unit activates.

export function changePasses(state: State, seat: Seat, tokens: number): void {
  const side = sideOf(state, seat);
  if (side.passes !== tokens) journal.log?.push({ type: 'passPool', seat, tokens });
  side.passes = tokens;
}

const waiting = (state: State, seat: Seat): Unit[] =>
  armyOf(state, seat).filter(({ order }) => order !== 'down');

const ofRank = (state: State, seat: Seat, rank: Rank): Unit[] =>
  armyOf(state, seat).filter((unit) => unit.order === 'none' && unit.rank === rank);

function pass(state: State, frame: TurnFrame): undefined {
  sideOf(state, frame.seat).passed = true;
  journal.log?.push({ type: 'passed', seat: frame.seat });
  return finish(state, frame);
}

function activate(state: State, frame: TurnFrame, unit: Unit, drawn: boolean): void {
  sideOf(state, frame.seat).passed = false;
  finish(state, frame);
  state.stack.push(activationFrame(unit, drawn));
}

function hold(state: State, frame: TurnFrame, rank: Rank): void {
  frame.drawn = [...frame.drawn, rank];
  journal.log?.push({
    type: 'drew',
    seat: frame.seat,
    rank,
    stale: ofRank(state, frame.seat, rank).length === 0,
  });
}

function draw(state: State, frame: TurnFrame): void {
  const side = sideOf(state, frame.seat);
  const rank = drawFrom(state, side.pool);
  side.pool = without(side.pool, rank);
  frame.mayRedraw = frame.drawn.length === 0;
  hold(state, frame, rank);
}

function whyNot(state: State, frame: TurnFrame, choice: Choice): string | null {
  const side = sideOf(state, frame.seat);
  if (choice.kind === 'unit')
    return 'Only a unit of yours with a face-up order can be picked; the others wait for their tokens.';
  if (choice.kind === 'draw') return 'Your order pool is empty.';
  if (choice.kind !== 'pass') return null;
  return side.passes === 0 ? 'Your pass pool is empty.' : 'You cannot pass twice in a row.';
}

function chooseUnit(state: State, frame: TurnFrame): Step {
  const { seat } = frame;
  const side = sideOf(state, seat);
  const units = waiting(state, seat);
  if (units.length === 0) return pass(state, frame);
  const aside = [...new Set(side.aside)];
  const draws = side.pool.length > 0 ? [{ kind: 'draw' } as const] : [];
  // A token of a defeated unit may still be drawn, for the pass that it allows.
  const unordered = units.some(({ order }) => order === 'none');
  const choices: Choice[] = [
    ...(unordered ? draws : []),
    ...units.filter(({ order }) => order === 'up').map(({ id }) => ({ kind: 'unit', unit: id }) as const),
    ...aside.map((id) => ({ kind: 'option', id }) as const),
    ...(unordered ? [] : draws),
    ...(frame.stale || (side.passes > 0 && !side.passed) ? [{ kind: 'pass' } as const] : []),
  ];
  const labels = Object.fromEntries(
    aside.map((rank) => [rank, `Use the ${rankName(rank)} token that is set aside`]),
  );
  const take = (choice: Choice): void => {
    if (choice.kind === 'unit') return activate(state, frame, unitAt(state, choice.unit), false);
    if (choice.kind === 'draw') return draw(state, frame);
    if (choice.kind === 'option') {
      side.aside = without(side.aside, choice.id as Rank);
      return hold(state, frame, choice.id as Rank);
    }
    if (!frame.stale) changePasses(state, seat, side.passes - 1);
    return pass(state, frame);
  };
  return askFrom(
    { seat, about: 'turn', title: 'Activate a unit.', topLevel: true, labels },
    choices,
    take,
    (choice) => whyNot(state, frame, choice),
  );
}

export function runTurn(state: State, frame: TurnFrame): Step {
  const { seat, drawn } = frame;
  const side = sideOf(state, seat);
  const [rank, second] = drawn;
  if (!rank) return chooseUnit(state, frame);
  const improviser =
    frame.mayRedraw && side.pool.length > 0 && armyOf(state, seat).find((unit) => canUse(unit, 'secondDraw'));
  if (improviser) {
    const title = `You drew ${rankName(rank)}. Use ${traitName(improviser, 'secondDraw')} to draw another token?`;
    return askWhether({ seat, about: 'may', title }, false, (yes) => {
      if (yes) {
        useTrait(state, improviser, 'secondDraw');
        draw(state, frame);
      }
      frame.mayRedraw = false;
    });
  }
  if (second) {
    const options = [...new Set(drawn)].map((each) => [each, rankName(each)] as const);
    return askOption({ seat, about: 'activate', title: 'Which token will you use?' }, options, (kept) => {
      side.pool = [...side.pool, ...without(drawn, kept)].sort();
      frame.drawn = [kept];
    });
  }
  const units = ofRank(state, seat, rank).sort(byWorth);
  return askUnit(
    { seat, about: 'activate', title: `Activate ${withArticle(rankName(rank))} unit.` },
    units,
    'never',
    (unit) => {
      if (unit) return activate(state, frame, unit, true);
      frame.drawn = [];
      frame.stale = true;
    },
  );
}

export const ACTIVATION_STAGES: Stages = {
  'activation.start'(state, frame, next) {
    enterPhase(state, 'activation');
    frame.turn = state.priority;
    announce(state, 'activationPhaseStart');
    if (state.round === 1) disguiseEscorts(state);
    return next();
  },
  'activation.turn'(state, frame, next) {
    if (SEATS.every((seat) => waiting(state, seat).length === 0)) return next('allDone');
    state.stack.push({ type: 'turn', seat: frame.turn, drawn: [], mayRedraw: false, stale: false });
    return next();
  },
  'activation.handOver'(_, frame, next) {
    frame.turn = other(frame.turn);
    return next();
  },
  'activation.end'(state, _, next) {
    announce(state, 'activationPhaseEnd');
    return next();
  },
};
