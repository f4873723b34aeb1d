import { IllegalChoice, type Decision, type Seat } from '../../game.ts';
import type { EventRecord } from '../contract/events.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Framing, Procedure } from './ability.ts';
import { attackProcedure } from './attack.ts';
import { checkState, uniqueProcedure } from './checks.ts';
import { sameChoice } from './choices.ts';
import { damageProcedure } from './damage.ts';
import { shuffleProcedure } from './deck.ts';
import { eliminate } from './elimination.ts';
import { leavingProcedure } from './leave-play.ts';
import { paymentProcedure } from './payment.ts';
import { playProcedure } from './play.ts';
import { abilityProcedure } from './resolve.ts';
import { roundProcedure } from './round.ts';
import { firstFrom, isEliminated, seatsFrom } from './seats.ts';
import { topFrame, type Ask, type Frame, type State } from './state.ts';
import { turningProcedure } from './turning.ts';
import { takeBackStranded } from './unwinding.ts';
import { windowProcedure } from './window.ts';

function procedureFor(frame: Frame): Procedure<Frame> {
  switch (frame.type) {
    case 'round':
      return roundProcedure;
    case 'ability':
      return abilityProcedure;
    case 'attack':
      return attackProcedure;
    case 'play':
      return playProcedure;
    case 'window':
      return windowProcedure;
    case 'damage':
      return damageProcedure;
    case 'payment':
      return paymentProcedure;
    case 'leaving':
      return leavingProcedure;
    case 'unique':
      return uniqueProcedure;
    case 'shuffle':
      return shuffleProcedure;
    case 'turning':
      return turningProcedure;
  }
}

/** What an eliminated player would still have to decide, such as whose abilities go first, falls to the next. */
const passedOn = (state: State, question: Ask): Ask => ({
  ...question,
  seat: firstFrom(state, question.seat),
});

/** Works the stack until someone must decide, or the game is over. */
export function advance(state: State): void {
  while (state.decision === null) {
    if (state.unchecked) checkState(state);
    else if (state.eliminated === 0 || !takeBackStranded(state)) {
      const frame = topFrame(state);
      const question = procedureFor(frame).run(state, frame);
      if (question)
        state.decision = isEliminated(state, question.seat) ? passedOn(state, question) : question;
    }
  }
}

export const decisionOf = (state: State): Decision<Choice> => state.decision as Decision<Choice>;

export function apply(state: State, choice: Choice, log?: EventRecord[]): void {
  const decision = decisionOf(state);
  if (decision.kind === 'over') throw new IllegalChoice('The game is over.');
  const offered = decision.choices.includes(choice)
    ? choice
    : decision.choices.find((each) => sameChoice(each, choice));
  if (!offered) throw new IllegalChoice(`That choice is not on offer: ${JSON.stringify(choice)}.`);
  state.decision = null;
  state.log = log ?? null;
  const frame = topFrame(state);
  procedureFor(frame).answer(state, frame, offered);
  advance(state);
  state.log = null;
}

export function concede(state: State, seat: Seat, log?: EventRecord[]): void {
  if (decisionOf(state).kind === 'over') throw new IllegalChoice('The game is over.');
  if (!seatsFrom(state, 0).includes(seat)) throw new IllegalChoice(`Seat ${seat} is not in the game.`);
  state.decision = null;
  state.log = log ?? null;
  eliminate(state, [seat], 'concession');
  advance(state);
  state.log = null;
}

/** How the pending question is put to a person. */
export function framingOf(state: State): Framing {
  const frame = topFrame(state);
  return procedureFor(frame).frame(state, frame);
}
