import type { Seat } from '../../game.ts';
import { commandCard, keywordValue } from '../content/index.ts';
import type { CommandCard, Rank } from '../content/types.ts';
import { askFrom, askUnit, type Step } from './ask.ts';
import { disclose, drawFrom, journal, tossUp } from './chance.ts';
import { roundChart } from './charts.ts';
import type { Frame, RoundFrame } from './frames.ts';
import { ordersFrame } from './orders.ts';
import { has } from './profile.ts';
import { schedule } from './stack.ts';
import {
  alive,
  armyOf,
  other,
  SEATS,
  sideOf,
  startingWith,
  without,
  type State,
  type Unit,
} from './state.ts';
import { announce, listening, ownerOf } from './triggers.ts';
import { changePasses } from './turn.ts';
import { tagged } from './units.ts';
import { enterPhase, inTurns, type Stages } from './stages.ts';

// The Command Phase.

const canCommand = (state: State, seat: Seat): boolean =>
  armyOf(state, seat).some(
    (unit) => unit.rank === 'commander' || unit.rank === 'operative' || tagged(unit, 'fieldCommand'),
  );

export function whyNotPlayable(state: State, seat: Seat, id: string): string | null {
  const side = sideOf(state, seat);
  if (!side.hand.includes(id)) return 'That card is not in your hand.';
  const card = commandCard(id);
  const owner = ownerOf(state, seat, card);
  if (card.owner && !(owner && alive(owner))) return `${card.name} needs its own character, undefeated.`;
  if (id === side.barred) return `You must choose a card other than ${card.name}.`;
  const owed = state.round === 1 && side.divulged !== side.barred ? side.divulged : null;
  return owed && owed !== id ? `You divulged ${commandCard(owed).name}, and must play it.` : null;
}

/** By default the slow cards go first, and the quick ones once the armies meet. */
function chooseCard(state: State, seat: Seat, done: () => void): Step {
  const side = sideOf(state, seat);
  const wanted = [3, 2, 1, 1, 2][state.round - 1]!;
  const misfit = (id: string): number => Math.abs(commandCard(id).pips - wanted);
  const playable = canCommand(state, seat)
    ? side.hand.filter((id) => whyNotPlayable(state, seat, id) === null)
    : [];
  if (playable.length === 0) return void done();
  return askFrom(
    { seat, about: 'command', title: 'Choose a command card.', topLevel: true },
    playable.sort((a, b) => misfit(a) - misfit(b)).map((card) => ({ kind: 'card', card }) as const),
    ({ card }) => {
      side.chosen = card;
      journal.log?.push({ type: 'commandChosen', seat, card });
      done();
    },
    (choice) => (choice.kind === 'card' ? whyNotPlayable(state, seat, choice.card) : null),
  );
}

/** A card stays in the hand while it lies face down, so that nothing shows which it is. */
function reveal(state: State, seat: Seat): void {
  const side = sideOf(state, seat);
  const card = side.chosen;
  if (card === null) return;
  side.chosen = null;
  side.played = card;
  side.hand = without(side.hand, card);
  side.shown = without(side.shown, card);
  side.inPlay = [...side.inPlay, card];
  journal.log?.push({ type: 'command', seat, card, change: 'revealed' });
}

/** From play or from the discard pile, into the hand. */
export function takeBack(state: State, seat: Seat, card: string): void {
  const side = sideOf(state, seat);
  side.inPlay = without(side.inPlay, card);
  side.discard = without(side.discard, card);
  side.hand = [...side.hand, card].sort();
  side.shown = [...side.shown, card].sort();
  journal.log?.push({ type: 'command', seat, card, change: 'returned' });
}

export function discardPlayed(state: State, seat: Seat, evenPermanent: boolean = false): void {
  const side = sideOf(state, seat);
  const card = side.played;
  side.played = null;
  if (card === null || !side.inPlay.includes(card)) return;
  if (!evenPermanent && keywordValue(commandCard(card).keywords, 'permanent') > 0) return;
  side.inPlay = without(side.inPlay, card);
  side.discard = [...side.discard, card];
  side.used = side.used.filter((key) => !key.startsWith(`${card}#`));
  journal.log?.push({ type: 'command', seat, card, change: 'discarded' });
}

export function chooseAgain(state: State, seat: Seat): void {
  const opponent = sideOf(state, other(seat));
  discardPlayed(state, seat, true);
  if (opponent.played) takeBack(state, other(seat), opponent.played);
  opponent.barred = opponent.played;
  opponent.played = null;
  const round = state.stack[0] as RoundFrame;
  round.stage = roundChart.after(round.stage, 'chooseAgain');
  state.stack.length = 1;
}

export function setAside(state: State, seat: Seat, n: number): void {
  const side = sideOf(state, seat);
  const ranks: Rank[] = [];
  while (ranks.length < n && side.pool.length > 0) {
    ranks.push(drawFrom(state, side.pool));
    side.pool = without(side.pool, ranks.at(-1)!);
  }
  side.aside = [...side.aside, ...ranks].sort();
  journal.log?.push({ type: 'setAside', seat, count: ranks.length, ranks });
}

function decidePriority(state: State): Seat {
  const cards = SEATS.map((seat) => sideOf(state, seat).played).map((id) =>
    id === null ? null : commandCard(id),
  );
  const [first, second] = SEATS.map((seat) => {
    const card = cards[seat];
    const owner = card && ownerOf(state, seat, card);
    // Cunning only ever breaks a tie.
    return card ? card.pips - (owner && has(owner, 'cunning') ? 0.5 : 0) : Infinity;
  }) as [number, number];
  return first === second ? tossUp(state, state.blue, 'priority') : first < second ? 0 : 1;
}

function nominees(state: State, seat: Seat, card: CommandCard): Unit[] {
  const army = armyOf(state, seat);
  if (card.owner) return army.filter(({ kit }) => kit.card === card.owner);
  return army.filter((unit) => unit.rank === 'commander' || has(unit, 'fieldCommander'));
}

function nominate(state: State, seat: Seat, done: () => void): Step {
  const side = sideOf(state, seat);
  const units = side.played ? nominees(state, seat, commandCard(side.played)) : [];
  units.sort((a, b) => Number(has(b, 'alliesOfConvenience')) - Number(has(a, 'alliesOfConvenience')));
  return askUnit(
    { seat, about: 'commander', title: 'Nominate your commander.', routine: true },
    units,
    'never',
    (unit) => {
      side.commander = unit?.id ?? null;
      if (unit) journal.log?.push({ type: 'nominated', unit: unit.id });
      done();
    },
  );
}

/** An advantage may change the card's orders, and so comes before them; the units' own orders fill in after. */
function issueOrders(state: State, seat: Seat): Frame[] {
  const { played, commander } = sideOf(state, seat);
  const effects = listening(state, 'issueOrders', null, null, {}, [seat]);
  return [
    ...effects.filter(({ source }) => source.self === null),
    ...(played && commander !== null ? [ordersFrame(seat, commandCard(played))] : []),
    ...effects.filter(({ source }) => source.self !== null),
  ];
}

export function fillOrderPool(state: State, seat: Seat): void {
  const waiting = armyOf(state, seat).filter(({ order }) => order === 'none');
  sideOf(state, seat).pool = waiting.map(({ rank }) => rank).sort();
}

export const COMMAND_STAGES: Stages = {
  'command.start'(state, _, next) {
    enterPhase(state, 'command');
    return next();
  },
  'command.choose': (state, frame, next) =>
    inTurns(frame, state.blue, next, (seat, done) => chooseCard(state, seat, done)),
  'command.reveal'(state, _, next) {
    disclose();
    for (const seat of startingWith(state.blue)) reveal(state, seat);
    announce(state, 'revealed', startingWith(state.blue));
    return next();
  },
  'command.resolve'(state, _, next) {
    announce(state, 'played', startingWith(state.blue));
    return next();
  },
  'command.priority'(state, _, next) {
    state.priority = decidePriority(state);
    journal.log?.push({ type: 'priority', seat: state.priority });
    return next();
  },
  'command.nominate': (state, frame, next) =>
    inTurns(frame, state.priority, next, (seat, done) => nominate(state, seat, done)),
  'command.orders'(state, _, next) {
    schedule(
      state,
      startingWith(state.priority).flatMap((seat) => issueOrders(state, seat)),
    );
    return next();
  },
  'command.pools'(state, _, next) {
    for (const seat of SEATS) {
      fillOrderPool(state, seat);
      changePasses(
        state,
        seat,
        Math.max(0, armyOf(state, other(seat)).length - armyOf(state, seat).length - 1),
      );
    }
    announce(state, 'commandPhaseEnd');
    return next();
  },
};
