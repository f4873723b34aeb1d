import { deepStrictEqual } from 'node:assert';
import { expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { below, createRng, seedFromText } from '../../../src/games/random.ts';
import type { EventRecord } from '../../../src/games/unlimited/contract/events.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { deckFrom } from '../../../src/host/decks.ts';
import type { FixedSeed } from '../../../src/host/play/game-store.ts';
import type { Params } from '../../../src/protocol/messages.ts';
import { readPageAddress, type Socket } from '../../../src/protocol/socket-link.ts';
import { LUKE, VADER, pickIn } from '../client.ts';
import { guestOf, playIn, savedText, startHost, ticketFor } from '../harness.ts';

const GAMES = 100;
const TABLES = 10;
const DECKS = [LUKE, VADER];
const fixedSeed: FixedSeed = ({ players }) => players[0]!.name;

// The faults here are the network's, and waiting for the disk would add a quarter to the time.
vi.mock('node:fs', async (importOriginal) => ({ ...(await importOriginal()), fdatasyncSync() {} }));

/** The same game with no network and no host. */
function playDirectly(seed: string) {
  const log: EventRecord[] = [];
  const choices = [];
  const setup = { decks: DECKS.map(deckFrom), edition: 'current', first: null, alwaysAskPlot: true } as const;
  const state = unlimited.start(setup, seedFromText(seed), log);
  for (let asked = unlimited.decision(state); asked.kind !== 'over'; asked = unlimited.decision(state)) {
    const { seat } = asked;
    const pick = () => pickIn(unlimited.scene(state, seat), unlimited.viewEvents(log, seat).length, seed);
    choices.push(unlimited.automatic(state) ?? pick());
    unlimited.apply(state, choices.at(-1)!, log);
  }
  const seen = DECKS.map((_, seat) => [unlimited.scene(state, seat), unlimited.viewEvents(log, seat)]);
  return JSON.parse(JSON.stringify({ choices, seen }));
}

it(
  `${GAMES} games over sockets that drop and repeat end as they do with no faults`,
  { timeout: 900_000 },
  async () => {
    const host = await startHost({ serve: { lan: { tables: TABLES } }, fixedSeed });
    const faults = { lostRequests: 0, lostReplies: 0, repeats: 0, lateAnswers: 0 };

    async function seatFlakyGuest(url: string, seed: string, seat: number) {
      const rng = createRng(seedFromText(`${seed}/faults/${seat}`));
      const happens = (fault: keyof typeof faults, percent: number) =>
        below(rng, 100) < percent && ++faults[fault];
      const answers: Params<'choose'>[] = [];
      const open = (): Socket => {
        const socket = new WebSocket(readPageAddress(url).socketUrl);
        const send = (text: string) => {
          const { type, params } = JSON.parse(text);
          if (type !== 'choose') return socket.send(text);
          if (happens('lostRequests', 2)) return socket.terminate();
          answers.push(params);
          socket.send(text);
          if (happens('repeats', 10)) socket.send(text);
          if (happens('lostReplies', 2)) socket.terminate();
        };
        return { send, close: () => socket.close(), addEventListener: socket.addEventListener.bind(socket) };
      };
      const guest = guestOf(url, ticketFor(url, seed), { open });
      const lateAnswers: Promise<unknown>[] = [];
      guest.onNews = (news) => {
        const old =
          news.type === 'table' && answers.findLast(({ decision }) => decision < (news.update.decision ?? 0));
        if (!old || !happens('lateAnswers', 5)) return;
        lateAnswers.push(guest.request('choose', old).catch(() => ({ accepted: false })));
      };
      await guest.sitDown(DECKS[seat]!);
      return { guest, lateAnswers };
    }

    let started = 0;
    const playAt = async (url: string) => {
      while (started < GAMES) {
        const seed = `game ${started++}`;
        const seats = [await seatFlakyGuest(url, seed, 0), await seatFlakyGuest(url, seed, 1)];
        await Promise.all(seats.map(({ guest }) => guest.play(seed)));
        const saved = playIn(savedText(host.folder, seats[0]!.guest.gameId));
        const seen = seats.map(({ guest }) => [guest.table!.scene, guest.log]);
        deepStrictEqual({ choices: saved.flatMap(({ choices }) => choices), seen }, playDirectly(seed));
        for (const { guest, lateAnswers } of seats) {
          expect(await Promise.all(lateAnswers)).not.toContainEqual({ accepted: true });
          await guest.until(() => guest.isUp);
          await guest.request('leave', {});
          guest.news.length = 0;
        }
      }
    };
    await Promise.all(host.invitations().map(({ urls }) => playAt(urls[0]!)));
    for (const count of Object.values(faults)) expect(count).toBeGreaterThan(GAMES);
  },
);
