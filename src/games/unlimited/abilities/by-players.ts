import { seatName } from '../contract/wording.ts';
import { isPick, type Framing, type Reading, type Step } from '../rules/ability.ts';
import { isEliminated, isMultiplayer, opponentsOf } from '../rules/seats.ts';
import type { Run, State } from '../rules/state.ts';
import { all, ifElse, loop, skipUnless } from './flow.ts';
import { capitalised, thirdPerson } from './grammar.ts';
import { orderStep, withButtons } from './players.ts';
import { always, worded, type Effect, type Players } from './words.ts';

// Effects that other players carry out, or that are done once for each player.

/** What a card spreads over enemy bases or resources may go to several opponents. With one, it is `whole`. */
export const acrossOpponents = (spread: Effect, whole: Effect): Effect =>
  worded(
    whole.text,
    ifElse({ text: '', test: (state, run) => opponentsOf(state, run.you).length > 1 }, spread, whole),
  );

function nextPlayer(state: State, run: Run): boolean {
  const [seat, ...rest] = run.seats.filter((each) => !isEliminated(state, each));
  if (seat === undefined) return false;
  run.player = seat;
  run.seats = rest;
  return true;
}

/** Where one player answers for each of several others, the question says for which. */
const naming = (step: Step): Step =>
  step.frame
    ? {
        ...step,
        frame(state, run) {
          const framing = step.frame?.(state, run) as Framing;
          const isAboutOther = state.decision?.kind === 'question' && state.decision.seat !== run.player;
          return isMultiplayer(state) && isAboutOther
            ? { ...framing, title: `${seatName(run.player)}: ${framing.title}` }
            : framing;
        },
      }
    : step;

/** What players decide one after another cannot happen all at once, so its order matters. */
const takesDecisions = (effect: Effect): boolean => effect.optional || effect.steps.some(isPick);

export function forPlayers(players: Players, body: readonly Step[], orderMatters = false): Step[] {
  if (players.several) {
    const start = orderStep(players, orderMatters && !players.ordered);
    return [...players.steps, start, ...loop(nextPlayer, body.map(naming))];
  }
  const found: Reading<boolean> = (state, run) => {
    const [seat] = players.get(state, run);
    run.player = seat ?? run.player;
    return seat !== undefined;
  };
  return [...players.steps, skipUnless(found, body.length), ...body];
}

/** Does the effect once for each player, whom it calls `thatPlayer`. */
export const forEachPlayer = (players: Players, effect: Effect): Effect => ({
  text: `for ${players.text}, ${effect.text}`,
  steps: forPlayers(players, effect.steps, takesDecisions(effect)),
  possible: always,
});

const handOver: Step = { run: (_, run) => void (run.you = run.player) };
const takeBack: Step = { run: (_, run) => void (run.you = run.controller), handsBack: true };

/** Other players carry out the effects: "you" and "friendly" mean each of them in turn. */
export function by(players: Players, ...effects: Effect[]): Effect {
  const effect = all(...effects);
  return {
    text: `${players.text} ${thirdPerson(effect.text)}`,
    steps: forPlayers(
      withButtons(players, capitalised(effect.text), `Your opponent ${thirdPerson(effect.text)}`),
      [handOver, ...effect.steps, takeBack],
      takesDecisions(effect),
    ),
    possible: always,
  };
}
