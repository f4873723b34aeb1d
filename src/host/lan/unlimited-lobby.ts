import type { Seat } from '../../games/game.ts';
import type { CheckedDeck, SeatDeck } from '../../protocol/games.ts';
import { Refusal, type Params } from '../../protocol/messages.ts';
import { botEntrant, knownBot } from '../bots.ts';
import { checked, randomDeck, requireAllowed, type ChosenDeck } from '../decks.ts';
import { playsTwinSuns } from '../play/line-up.ts';
import type { Lobby } from './lobby.ts';
import type { Member } from './member.ts';
import {
  chairAt,
  chairToGive,
  ownSeat,
  publishingFor,
  requireArranger,
  requireStage,
} from './room-checks.ts';
import { OWNER_KEY } from './room-file.ts';
import { emptySeat } from './room-requests.ts';
import type { Room } from './room.ts';
import { resized, seatOf } from './seating.ts';

export function unlimitedLobby(room: Room): Lobby {
  const { state } = room;
  const check = (deck: ChosenDeck): CheckedDeck => checked(deck, state, room.pools);
  return {
    requestsOf(member) {
      const publishing = publishingFor(room, member);
      return { setDeck: publishing(setDeck), setRules: publishing(setRules), setSeat: publishing(setSeat) };
    },
    requireReady({ deck }) {
      if (!deck) throw new Refusal('deck', 'Choose a deck first.');
      requireAllowed(deck, state, room.pools);
      // The rules may have changed since a bot was seated. Only the table's host is shown a bot's cards.
      const barred = state.chairs.find(
        (chair) => chair.bot !== null && check(chair.deck!).problems.length > 0,
      );
      if (barred)
        throw new Refusal('deck', `The deck of ${barred.name} is not legal under the table’s rules.`);
    },
    knownBot,
    start(games) {
      const { edition, format, first } = state;
      const players = state.chairs.map(({ name, bot, deck }) => ({ name, bot, deck: deck! }));
      const decks = players.map(({ deck }) => deck);
      const twinSuns = playsTwinSuns(format, decks);
      return games.start({ players, edition, twinSuns, first, lan: true, seat: seatOf(state, OWNER_KEY) });
    },
    show: (view, isShown) => ({
      ...view,
      seats: view.seats.map((shown, seat) => {
        const { deck } = state.chairs[seat]!;
        return deck && isShown(seat) ? { ...shown, deck: check(deck) } : shown;
      }),
    }),
  };
}

/** The deck that a member names for a seat. */
function deckFor(room: Room, { screen }: Member, seat: Seat, source: SeatDeck): ChosenDeck {
  if (source.kind !== 'random') return screen.deckFrom(source);
  // A person's deck is secret, so the draw must not depend on it.
  const seen = room.state.chairs.filter(({ bot }, each) => bot !== null || each === seat);
  const others = seen.flatMap(({ deck }) => deck ?? []);
  return randomDeck(room.state, room.pools, others);
}

function setDeck(room: Room, member: Member, { deck }: Params<'setDeck'>): void {
  const seat = ownSeat(room, member);
  requireStage(room, 'lobby');
  Object.assign(chairAt(room, seat), { deck: deckFor(room, member, seat, deck), ready: false });
}

function setRules(room: Room, member: Member, rules: Params<'setRules'>): void {
  const { edition, first, format = room.state.format, seats = room.state.chairs.length } = rules;
  requireArranger(room, member);
  requireStage(room, 'lobby');
  const chairs = resized(room.state.chairs, seats);
  // `first` is counted among the seats before any are taken away.
  const starter =
    first === null ? -1 : chairs.indexOf(room.state.chairs[first] ?? chairs[first] ?? chairAt(room, first));
  Object.assign(room.state, { edition, first: starter < 0 ? null : starter, format, chairs });
  for (const chair of room.state.chairs) chair.ready = false;
}

function setSeat(room: Room, member: Member, { seat, bot }: Params<'setSeat'>): void {
  if (bot === null) return emptySeat(room, member, seat);
  chairToGive(room, member, seat);
  requireStage(room, 'lobby');
  const entrant = botEntrant(bot.bot, deckFor(room, member, seat, bot.deck));
  requireAllowed(entrant.deck, room.state, room.pools);
  room.seatBot(seat, entrant);
}
