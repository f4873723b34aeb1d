import type { Seat } from '../../game.ts';
import type { Reading, Step } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { DONE, ask, chosenSeat, seatChoice, seatLabels } from '../rules/choices.ts';
import { abilityAt } from '../rules/registry.ts';
import { isEliminated, isMultiplayer, opponentsOf, playersLeft, seatsFrom } from '../rules/seats.ts';
import { NONE, NOTHING, cardAt, sideOf, type Run, type State } from '../rules/state.ts';
import { happenedThisPhase } from './history.ts';
import { always, worded, type Effect, type Players, type Target } from './words.ts';

/** An eliminated player cannot be affected by abilities (11.3.2). */
const stillIn = (state: State, seats: readonly Seat[]): readonly Seat[] =>
  state.eliminated === 0 ? seats : seats.filter((seat) => !isEliminated(state, seat));

const single = (text: string, get: Reading<readonly Seat[]>, steps: readonly Step[] = []): Players => ({
  text,
  steps,
  get: (state, run) => stillIn(state, get(state, run)),
  several: false,
});
const several = (text: string, get: Reading<readonly Seat[]>): Players => ({
  ...single(text, get),
  several: true,
});

const everyone: Reading<Seat[]> = (state) => seatsFrom(state, state.active);
const opponents: Reading<Seat[]> = (state, run) => everyone(state, run).filter((seat) => seat !== run.you);

export const you = single('you', (_, run) => [run.you]);
/** The player last chosen or, before that, the one in the happening that set the ability off. */
export const thatPlayer = single('that player', (_, run) => (run.player === NONE ? NOTHING : [run.player]));
export const defendingPlayer = worded('the defending player', thatPlayer);

export const controllerOf = (target: Target): Players =>
  single('its controller', (state, run) =>
    target.get(state, run).map((handle) => cardAt(state, handle).controller),
  );
export const ownerOf = (target: Target): Players =>
  single('its owner', (state, run) => target.get(state, run).map((handle) => cardAt(state, handle).owner));

function oneOf(text: string, seats: Reading<readonly Seat[]>): Players {
  const step: Step = {
    run(state, run) {
      const options = seats(state, run);
      if (options.length > 1) return ask(run.you, 'player', options.map(seatChoice));
      run.player = options[0] ?? NONE;
    },
    answer(_, run, choice) {
      run.player = chosenSeat(choice);
      return true;
    },
    frame(state, run) {
      const ability = abilityAt(run.ability).text;
      return {
        title: isMultiplayer(state) ? `Choose ${text.replace(' of your choice', '')}. ${ability}` : ability,
      };
    },
  };
  return single(text, thatPlayer.get, [step]);
}

export const anOpponent = oneOf('an opponent', opponents);
export const anOpponentWho = (qualifies: (state: State, run: Run, seat: Seat) => boolean): Players =>
  oneOf('an opponent', (state, run) => opponents(state, run).filter((seat) => qualifies(state, run, seat)));
export const aPlayer = oneOf('a player of your choice', everyone);

/** Picks a player for later effects to call `thatPlayer`. */
export const choosePlayer = ({ text, steps }: Players): Effect => ({
  text: `choose ${text}`,
  steps,
  possible: always,
});

export const anotherPlayerThan = (players: Players): Players =>
  oneOf('a different player', (state, run) =>
    everyone(state, run).filter((seat) => !players.get(state, run).includes(seat)),
  );
/** The seat before yours. */
export const playerToYourRight = single('the player to your right', (state, run) =>
  opponentsOf(state, run.you).slice(-1),
);

export const eachPlayer = several('each player', everyone);
export const youAnd = (other: Players): Players => ({
  ...several(`each of you and ${other.text}`, (state, run) => [run.you, ...other.get(state, run)]),
  steps: other.steps,
});
export const eachOpponent = several('each opponent', opponents);

/** Clockwise from the active player, where a card fixes the order or it makes no difference. */
export const inTurn = (players: Players): Players => ({ ...players, ordered: true });
/** Clockwise from the active player's left. */
export const inPlayerOrder = (players: Players): Players => ({
  ...inTurn(players),
  get: (state, run) =>
    seatsFrom(state, state.active + 1).filter((seat) => players.get(state, run).includes(seat)),
});

/** Lines the players up in `seats`. Where more than two began, the ability's player may choose the order (11.4.3). */
export function orderStep(players: Players, mayChoose: boolean): Step {
  const unplaced = (state: State, run: Run): Seat[] =>
    players.get(state, run).filter((seat) => !run.picked.includes(seat));
  function lineUp(state: State, run: Run): true {
    run.picked = [...run.picked, ...unplaced(state, run)];
    return finishSeats(run);
  }
  return {
    run(state, run) {
      if (!mayChoose || !isMultiplayer(state)) return void (run.seats = players.get(state, run));
      const left = unplaced(state, run);
      return left.length > 1
        ? ask(run.you, 'player', [...left.map(seatChoice), DONE])
        : void lineUp(state, run);
    },
    answer(state, run, choice) {
      if (choice.kind === 'done') return lineUp(state, run);
      run.picked = [...run.picked, chosenSeat(choice)];
      return false;
    },
    frame: (_, run) => ({
      title: `Who goes ${run.picked.length === 0 ? 'first' : 'next'}? ${abilityAt(run.ability).text}`,
      label: (choice) => (choice.kind === 'done' ? 'Go clockwise' : undefined),
    }),
  };
}

const opponentsWho = (text: string, test: (state: State, run: Run, seat: Seat) => boolean): Players =>
  several(`each opponent ${text}`, (state, run) =>
    opponents(state, run).filter((seat) => test(state, run, seat)),
  );

export const eachOpponentWithMoreResources = opponentsWho(
  'with more resources than you',
  (state, run, seat) => sideOf(state, seat).resources.length > sideOf(state, run.you).resources.length,
);
export const eachOpponentYouDamaged = opponentsWho('whose base you damaged this phase', (state, run, seat) =>
  happenedThisPhase(
    state,
    HOOK.damaged,
    (past) => past.card === sideOf(state, seat).base && past.seat === run.you,
  ),
);

function finishSeats(run: Run): true {
  run.seats = run.picked;
  run.picked = NOTHING;
  return true;
}

export const anyPlayers: Players = {
  ...several('each of any number of players you choose', (_, run) => run.seats),
  steps: [
    {
      run(state, run) {
        const left = everyone(state, run).filter((seat) => !run.picked.includes(seat));
        return left.length === 0
          ? void finishSeats(run)
          : ask(run.you, 'player', [...left.map(seatChoice), DONE]);
      },
      answer(_, run, choice) {
        if (choice.kind === 'done') return finishSeats(run);
        run.picked = [...run.picked, chosenSeat(choice)];
        return false;
      },
      frame: (state, run) => ({
        title: 'Choose any number of players.',
        gather: { min: 0, max: playersLeft(state), picked: [...run.picked] },
      }),
    },
  ],
};

export const twoPlayers: Players = {
  ...several('each of 2 players you choose', (state, run) =>
    everyone(state, run).filter((seat) => run.seats.includes(seat)),
  ),
  steps: [
    {
      run(state, run) {
        const left = everyone(state, run).filter((seat) => !run.picked.includes(seat));
        if (run.picked.length + left.length <= 2) run.picked = [...run.picked, ...left];
        return run.picked.length >= 2 ? void finishSeats(run) : ask(run.you, 'player', left.map(seatChoice));
      },
      answer(_, run, choice) {
        run.picked = [...run.picked, chosenSeat(choice)];
        return false;
      },
      frame: (_, run) => ({
        title: 'Choose 2 players.',
        gather: { min: 2, max: 2, picked: [...run.picked] },
      }),
    },
  ],
};

/** "your deck", "an opponent’s deck". */
export const possessive = (players: Players): string =>
  players === you ? 'your' : players === aPlayer ? 'a player’s' : `${players.text}’s`;

/** The same players, picked with buttons that say what would follow for oneself and for an opponent. */
export function withButtons(players: Players, own: string, theirs: string, title?: Reading<string>): Players {
  const steps = players.steps.map((step): Step => ({
    ...step,
    frame(state, run) {
      const framing = step.frame?.(state, run);
      const usual = framing && (framing.gather || isMultiplayer(state)) ? framing.title : 'Choose a player.';
      return { ...framing, title: title?.(state, run) ?? usual, label: seatLabels(state, own, theirs) };
    },
  }));
  return { ...players, steps };
}
