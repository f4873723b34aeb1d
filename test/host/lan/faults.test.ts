import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { below, createRng, seedFromText } from '../../../src/games/random.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { deckFrom } from '../../../src/host/decks.ts';
import { GameStore, type FixedSeed } from '../../../src/host/play/game-store.ts';
import { SaveFolder } from '../../../src/host/saves/save-folder.ts';
import type { Params } from '../../../src/protocol/messages.ts';
import { readPageAddress, type Socket } from '../../../src/protocol/socket-link.ts';
import { LUKE, VADER, pickIn } from '../client.ts';
import { guestOf, playIn, savedText, startHost, tempFolder, ticketFor } from '../harness.ts';

const GAMES = 100;
const TABLES = 10;
const DECKS = [LUKE, VADER];
const fixedSeed: FixedSeed = ({ players }) => players[0]!.name;

/** The same game with no network at all. */
function playDirectly(store: GameStore, seed: string) {
  const players = DECKS.map((deck) => ({ name: seed, bot: null, deck: deckFrom(deck) }));
  const game = store.start({ players, edition: 'current', first: null, lan: true, seat: null });
  game.run();
  for (let asked = game.personAsked; asked !== null; asked = game.personAsked) {
    const decision = game.decisionOf(asked)!;
    const choice = pickIn({ seat: asked, decision, scene: game.scene(asked) }, seed);
    expect(game.choose(asked, decision, [choice])).toBe(true);
  }
  store.release(game);
  return { save: game.journal.text, logs: DECKS.map((_, seat) => game.eventsFrom(0, seat)) };
}

it(
  `${GAMES} games over sockets that drop and repeat end as they do with no faults`,
  { timeout: 240_000 },
  async () => {
    const host = await startHost({ serve: { lan: { tables: TABLES } }, fixedSeed });
    const thinker = { think: () => Promise.reject(new Error('No seat is a bot.')), close: async () => {} };
    const store = new GameStore(new SaveFolder(tempFolder()), unlimited, thinker, fixedSeed);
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
        const expected = playDirectly(store, seed);
        expect(playIn(savedText(host.folder, seats[0]!.guest.gameId)), seed).toEqual(playIn(expected.save));
        for (const [seat, { guest, lateAnswers }] of seats.entries()) {
          expect(guest.log, seed).toEqual(expected.logs[seat]);
          expect(await Promise.all(lateAnswers)).not.toContainEqual({ accepted: true });
          await guest.until(() => guest.isUp);
          await guest.request('leave', {});
          guest.news.length = 0;
        }
      }
    };
    await Promise.all(host.invitations().map(({ urls }) => playAt(urls[0]!)));
    store.close();
    for (const count of Object.values(faults)) expect(count).toBeGreaterThan(GAMES);
  },
);
