import { BUILT_IN_ARMIES } from '../../games/legion/armies/built-in.ts';
import { Refusal, type Params } from '../../protocol/messages.ts';
import { botName, knownLegionBot } from '../bots.ts';
import { plainText } from '../plain-text.ts';
import { requireFit, requireKnownLayout } from '../play/battle.ts';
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
import { seatOf } from './seating.ts';

/** For a room whose state has `legion`. */
export function legionLobby(room: Room): Lobby {
  const { state } = room;
  return {
    requestsOf(member) {
      const publishing = publishingFor(room, member);
      return {
        setArmy: publishing(setArmy),
        setManual: publishing(setManual),
        setBattle: publishing(setBattle),
        seatLegionBot: publishing(seatBot),
        setSeat: publishing(setSeat),
      };
    },
    requireReady({ army }) {
      if (!army) throw new Refusal('deck', 'Choose an army first.');
      requireFit(army, state.legion!.mode);
    },
    knownBot: knownLegionBot,
    start(games) {
      const players = state.chairs.map(({ name, bot, army }) => ({ name, bot, army: army! }));
      const manual = state.chairs.flatMap((chair, seat) => (chair.manual ? [seat] : []));
      return games.startLegion({
        players,
        manual,
        ...state.legion!,
        lan: true,
        seat: seatOf(state, OWNER_KEY),
      });
    },
    show: (view, isShown) => ({
      ...view,
      legion: {
        ...state.legion!,
        manual: view.seat !== null && !!state.chairs[view.seat]!.manual,
        armies: state.chairs.map(({ army }, seat) => (army && isShown(seat) ? army : null)),
      },
    }),
  };
}

function setArmy(room: Room, member: Member, { army }: Params<'setArmy'>): void {
  const chair = chairAt(room, ownSeat(room, member));
  requireStage(room, 'lobby');
  requireFit(army, room.state.legion!.mode);
  Object.assign(chair, { army: { ...army, name: plainText(army.name ?? '') || null }, ready: false });
}

function setManual(room: Room, member: Member, { manual }: Params<'setManual'>): void {
  const chair = chairAt(room, ownSeat(room, member));
  requireStage(room, 'lobby');
  chair.manual = manual;
}

function setBattle(room: Room, member: Member, battle: Params<'setBattle'>): void {
  requireArranger(room, member);
  requireStage(room, 'lobby');
  requireKnownLayout(battle);
  room.state.legion = battle;
  for (const chair of room.state.chairs) {
    chair.ready = false;
    if (!chair.army || chair.army.mode === battle.mode) continue;
    const { faction } = chair.army;
    const ofThatSize = battle.mode === 'recon' ? faction : (`${faction}-standard` as const);
    chair.army = chair.bot === null ? undefined : BUILT_IN_ARMIES[ofThatSize];
  }
}

function seatBot(room: Room, member: Member, { seat, bot, army }: Params<'seatLegionBot'>): void {
  chairToGive(room, member, seat);
  requireStage(room, 'lobby');
  requireFit(army, room.state.legion!.mode);
  room.seatBot(seat, { bot: knownLegionBot(bot), name: botName(bot), army });
}

function setSeat(room: Room, member: Member, { seat, bot }: Params<'setSeat'>): void {
  if (bot !== null) throw new Refusal('request', 'A bot at this table needs an army, not a deck.');
  emptySeat(room, member, seat);
}
