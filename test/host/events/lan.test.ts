import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { createRng, seedFromText } from '../../../src/games/random.ts';
import { allCards } from '../../../src/games/unlimited/catalogue.ts';
import { BUILT_IN_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { draftOf } from '../../../src/games/unlimited/decks/deck.ts';
import type { CardPools } from '../../../src/games/unlimited/decks/formats.ts';
import { offeredTo, pickLog } from '../../../src/games/unlimited/limited/draft.ts';
import { freeBases } from '../../../src/games/unlimited/limited/sets.ts';
import { builtInDecksFor } from '../../../src/host/events/event-decks.ts';
import { poolOf } from '../../../src/host/events/state.ts';
import { EVENT_REQUESTS, type NewEvent } from '../../../src/protocol/events.ts';
import type { Refusal } from '../../../src/protocol/messages.ts';
import { readPageAddress } from '../../../src/protocol/socket-link.ts';
import { LUKE, VADER, playInTurn, type Client } from '../client.ts';
import { guestOf, ownerOf, refusalOf, snapshotOf, startHost, ticketFor } from '../harness.ts';
import { BOT, CONSTRUCTED, DRAFT, OPEN, SEALED, TestClock, planOf, swiss } from './helpers.ts';
import { atTable, concede, deckListOf, own, ownMatch, pickFirst, ready } from './helpers.ts';
import { registerSuggestion, startEvent, stateOnDisk } from './helpers.ts';

const SEED = 'the seed of this event';
const CARD_IDS = new Set(allCards().map(({ id }) => id));
const causeOf = async (request: Promise<unknown>) => (await refusalOf(request)).cause;
const allCaughtUp = (...clients: Client[]) => Promise.all(clients.map((client) => client.catchUp()));

/** Leia hosts. `join` seats a guest whose socket is tapped. */
async function hostEvent(event: Pick<NewEvent, 'plan'> & Partial<NewEvent>) {
  // Only the event has no players yet, so its games are dealt from other text.
  const fixedSeed = ({ players }: { players: unknown[] }) => (players.length === 0 ? SEED : 'deal');
  const started = await startEvent({ others: [OPEN], lan: true, ...event }, { fixedSeed });
  const { urls, addresses, code } = started.owner.event!.invitation!;
  async function join(name: string, spectate = false, ticket = ticketFor(urls[0]!, name, spectate)) {
    const frames: string[] = [];
    const sockets: WebSocket[] = [];
    const open = () => {
      const socket = new WebSocket(readPageAddress(urls[0]!).socketUrl);
      sockets.push(socket);
      return socket.on('message', (data) => frames.push(`${data}`));
    };
    const guest = guestOf(urls[0]!, ticket, { open });
    await guest.until(() => guest.all('chat')[0] ?? guest.all('closed')[0]);
    /** Every card that the bytes so far name, and that is not among those given. */
    const cardsBeyond = (known: readonly string[]) =>
      [...frames.join().matchAll(/"([^"]*)"/g)]
        .map(([, text]) => text!)
        .filter((text) => CARD_IDS.has(text) && !known.includes(text));
    return Object.assign(guest, { frames, ticket, cardsBeyond, drop: () => sockets.at(-1)!.terminate() });
  }
  const state = () => stateOnDisk(started.host.folder, started.eventId);
  const start = () => started.owner.request('startEvent', { bot: 'random' });
  return { ...started, join, state, start, address: addresses[0]!, code };
}

describe('on the wire', () => {
  it('10.3.2b a drafter is sent only the leaders and the packs that have reached it, and a spectator the leaders', async () => {
    const { owner, join, state, start } = await hostEvent({ plan: planOf(DRAFT), others: [OPEN, OPEN] });
    const [han, chewie] = [await join('Han'), await join('Chewie', true)];
    await start();
    expect(owner.event!.entrants.map(({ name }) => name)).toEqual(['Leia', 'Han', 'Random bot']);
    const leaders = state().draft!.packs.flatMap((packs) => packs.map(({ leader }) => leader));

    for (let pick = 0; pick < 45; pick++) {
      await pickFirst(han);
      expect(han.event!.draft!.cards).toBeNull();
      await pickFirst(owner);
      await han.catchUp();
      if (pick % 11 !== 0) continue;
      const draft = state().draft!;
      const seen = [...pickLog(draft, 1).flatMap(({ from }) => from), ...offeredTo(draft, 1)];
      expect(han.cardsBeyond([...leaders, ...seen])).toEqual([]);
    }
    await registerSuggestion(owner);
    await allCaughtUp(han, chewie);
    expect(own(han).pool).toEqual(state().draft!.picks[1]);
    expect(han.cardsBeyond(leaders).length).toBeGreaterThan(0);
    expect(chewie.cardsBeyond(leaders)).toEqual([]);
    for (const { frames } of [han, chewie]) expect(frames.join()).not.toContain(SEED);
    expect(chewie.frames.join()).not.toContain(state().entrants[1]!.key);
  });

  it('a sealed guest is sent only its own pool, and a game’s record only once the match is over', async () => {
    const { owner, join, state, start } = await hostEvent({ plan: planOf(SEALED, { play: swiss(1, 3) }) });
    const [han, chewie] = [await join('Han'), await join('Chewie', true)];
    await start();
    const deck = await registerSuggestion(owner);
    await owner.request('keepBuilding', { deck });
    expect(await causeOf(han.request('registerDecks', { decks: [{ kind: 'list', deck }] }))).toBe('deck');
    await registerSuggestion(han);
    const known = [...poolOf(state(), 1)!.cards, ...freeBases('SOR')];
    expect(han.cardsBeyond(known)).toEqual([]);

    await Promise.all([ready(owner), ready(han)]);
    const gameId = await atTable(han);
    expect(han.table).toMatchObject({ seat: 1, tournament: true, canUndo: false });
    await concede(han);
    for (const client of [han, owner])
      expect(await causeOf(client.request('record', { gameId }))).toBe('forbidden');
    expect(own(han).records).toEqual([]);

    await Promise.all([ready(owner), ready(han)]);
    await concede(han);
    await chewie.catchUp();
    const faceUp = [0, 1].flatMap((entrant) =>
      state().entrants[entrant]!.decks.flatMap(({ leaders, base }) => [...leaders, base]),
    );
    expect(han.cardsBeyond([...known, ...faceUp])).toEqual([]);
    expect(chewie.cardsBeyond(faceUp)).toEqual([]);
    expect(chewie.all('table').length).toBeGreaterThan(0);

    expect(await causeOf(chewie.request('record', { gameId }))).toBe('forbidden');
    const { text } = await han.request('record', { gameId });
    expect(JSON.parse(text.split('\n')[0]!).players[0].deck.cards).toEqual(deck.cards);
    expect(han.frames.join()).not.toContain(SEED);
  });

  it('Trilogy hides the bans and the picks until both are made, and retires a deck that has won', async () => {
    const plan = planOf({ kind: 'trilogy', format: 'open' }, { play: swiss(1, 3) });
    const [leias, hans] = ['Leia', 'Han'].map((name) =>
      builtInDecksFor(plan, {} as CardPools, createRng(seedFromText(name))),
    );
    const sources = (decks: typeof leias) =>
      decks!.map((deck) => ({ kind: 'list' as const, deck: draftOf(deck) }));
    const { owner, join, start } = await hostEvent({ plan, decks: sources(leias) });
    const han = await join('Han');
    await han.request('registerDecks', { decks: sources(hans) });
    await start();
    const statuses = (whose: 'own' | 'theirs') => own(han).match!.trilogy![whose].map(({ status }) => status);
    const { step } = own(owner).match!;

    await owner.request('banDeck', { step, deck: 2 });
    await han.catchUp();
    expect(statuses('own')).toEqual(['free', 'free', 'free']);
    await han.request('banDeck', { step, deck: 0 });
    expect(await han.request('banDeck', { step, deck: 1 })).toEqual({ accepted: false });
    expect([statuses('own'), statuses('theirs')]).toEqual([
      ['free', 'free', 'banned'],
      ['banned', 'free', 'free'],
    ]);
    expect((await refusalOf(ready(han, { plays: 2 }))).text).toBe('Your opponent has banned that deck.');

    const before = own(han);
    await ready(owner, { plays: 1 });
    await han.catchUp();
    expect(own(han)).toEqual(before);
    const known = [...hans!, ...leias!].flatMap(({ leaders, base }) => [...leaders, base]);
    expect(han.cardsBeyond([...known, ...hans!.flatMap(({ cards }) => Object.keys(cards))])).toEqual([]);

    await ready(han, { plays: 1 });
    await concede(owner);
    expect((await refusalOf(ready(han, { plays: 1 }))).text).toContain('has won a game');
    await Promise.all([ready(han, { plays: 0 }), ready(owner, { plays: 1 })]);
    await atTable(han);
    expect(deckListOf(han)).toEqual(hans![0]!.cards);
    await concede(owner);
    expect(ownMatch(owner)).toMatchObject({ wins: [0, 2], winners: [1] });
  });
});

describe('a hosted event', () => {
  it('gives a guest its pack back after a drop, and after the host is killed', async () => {
    const { owner, join, start, host, code } = await hostEvent({ plan: planOf(DRAFT) });
    const han = await join('Han');
    await start();
    for (let pick = 0; pick < 4; pick++) await Promise.all([pickFirst(owner), pickFirst(han)]);
    await pickFirst(owner);
    await han.catchUp();
    const before = han.event;
    han.drop();
    await han.until(() => han.all('chat').length === 2);
    expect(han.event).toEqual(before);

    const restarted = await startHost({ dataFolder: snapshotOf(host.folder), clock: new TestClock() });
    const [invitation] = restarted.invitations();
    expect(invitation!.code).toBe(code);
    const leia = ownerOf(restarted);
    const back = guestOf(invitation!.urls[0]!, { ...han.ticket, returning: true });
    await back.heard('chat');
    expect(back.event).toEqual(before);
    await pickFirst(back);
    await leia.until(() => leia.event?.draft?.number === 5);
  });

  it('stays saved when its host closes it, and is hosted again when it is opened', async () => {
    const { owner, join, start, host, eventId } = await hostEvent({ plan: planOf(SEALED) });
    const han = await join('Han');
    await start();
    await han.catchUp();
    const { pool } = own(han);
    await owner.request('leave', {});
    expect((await han.heard('closed')).problem.cause).toBe('ended');
    expect((await startHost({ dataFolder: snapshotOf(host.folder) })).invitations()).toEqual([]);

    await owner.request('openEvent', { eventId });
    const back = guestOf(owner.event!.invitation!.urls[0]!, han.ticket);
    expect((await back.heard('event')).event.own!.pool).toEqual(pool);
  });

  it('frees a seat that is left in the lobby, and is not kept if it never begins', async () => {
    const { owner, join, host } = await hostEvent({ plan: planOf(SEALED) });
    const han = await join('Han');
    expect((await (await join('Lando')).heard('closed')).problem.cause).toBe('seat');
    expect(await causeOf(han.request('startEvent', { bot: 'random' }))).toBe('forbidden');
    expect(await causeOf(han.request('setEntrant', { entrant: 0, bot: 'random' }))).toBe('forbidden');
    await han.request('leave', {});
    expect(own(await join('Lando')).entrant).toBe(1);
    await owner.request('leave', {});
    expect([host.invitations(), (await owner.request('listEvents', {})).events]).toEqual([[], []]);
  });

  it('lets a bot pick and build for an absent guest, who can come back', async () => {
    const { owner, join, start } = await hostEvent({ plan: planOf(DRAFT) });
    const han = await join('Han');
    await start();
    await pickFirst(han);
    han.close();
    await owner.until(() => !owner.event!.entrants[1]!.connected);
    await owner.request('setEntrant', { entrant: 1, bot: 'normal' });
    while (owner.event!.stage === 'drafting') await pickFirst(owner);

    const back = await join('Han', false, { ...han.ticket, returning: true });
    expect(own(back).picks.map(({ by }) => by)).toEqual([undefined, ...Array(44).fill('bot')]);
    expect(own(back).decks).toHaveLength(1);
    expect(await causeOf(back.request('registerDecks', { decks: null }))).toBe('request');
    await back.request('takeSeatBack', {});
    await back.request('registerDecks', { decks: null });
    await registerSuggestion(owner);
    expect(owner.event!.entrants[1]).toMatchObject({ bot: null, awaited: true });
  });

  it('plays people’s tables side by side, and hands a seat on in the middle of a game', async () => {
    const { owner, join, start } = await hostEvent({ plan: planOf(CONSTRUCTED), others: [OPEN, OPEN, OPEN] });
    const everyone = [owner, await join('Han'), await join('Lando'), await join('Ackbar')];
    await start();
    for (const client of everyone) await client.request('registerDecks', { decks: [VADER] });
    await Promise.all(everyone.map((client) => ready(client)));
    expect(new Set(await Promise.all(everyone.map(atTable))).size).toBe(2);
    const { index } = own(owner).match!;
    const rival = ownMatch(owner).entrants.find((entrant) => entrant !== 0)!;
    const [guest, other] = [everyone[rival]!, everyone.find(({ gameId }) => gameId !== owner.gameId)!];
    const inRound = (round: number) => () => owner.isAsked && owner.table!.scene.table.round >= round;
    await playInTurn([owner, guest], 'seed', inRound(1));

    await concede(other);
    await other.request('watchMatch', { match: index });
    expect([other.event!.gameMatch, other.table!.gameId, other.table!.seat]).toEqual([
      index,
      owner.gameId,
      null,
    ]);

    await owner.request('setEntrant', { entrant: rival, bot: 'random' });
    await owner.play('seed', inRound(2));
    await guest.catchUp();
    expect(guest.table).toMatchObject({ seat: null, scene: { table: { round: 2 } } });
    await guest.request('takeSeatBack', {});
    const { seat, scene } = guest.table!;
    expect(scene.table.seats[seat!]!.hand.known.length).toBeGreaterThan(0);

    await owner.request('setEntrant', { entrant: rival, bot: null });
    expect((await guest.heard('closed')).problem.cause).toBe('seat');
    const newcomer = await join('Wedge');
    expect(newcomer.table!.scene).toEqual(scene);
    await concede(newcomer);
    await owner.until(() => owner.event!.stage === 'over');
    expect(ownMatch(owner).winners).toEqual([0]);
  });

  it('takes an app’s deck from its own library, and the app keeps the games after the match', async () => {
    const plan = planOf(CONSTRUCTED, { play: swiss(1, 3) });
    const { owner, host, start, address, code } = await hostEvent({ plan, decks: [LUKE] });
    const app = ownerOf(await startHost());
    const { id } = await app.request('saveDeck', { deck: draftOf(BUILT_IN_DECKS[1]!), format: 'open' });
    await app.request('join', { address, code, name: 'Han', spectate: false });
    await app.request('registerDecks', { decks: [{ kind: 'library', id }] });
    await start();
    for (const kept of [0, 2]) {
      await Promise.all([ready(owner), ready(app)]);
      await concede(owner);
      await app.catchUp();
      await app.catchUp();
      expect((await app.request('listGames', {})).games).toHaveLength(kept);
      const { viewers } = await owner.request('openReplay', { gameId: owner.gameId });
      expect(viewers).toEqual(kept === 0 ? [0] : [0, 1, 'referee']);
      if (kept === 0)
        expect((await refusalOf(owner.request('review', { gameId: owner.gameId }))).text).toMatch(
          /match .* not over/,
        );
    }
    // A result screen knows the game by the host's id.
    const played = { gameId: app.gameId };
    expect(await app.request('openReplay', played)).toMatchObject({ viewer: 1, log: app.log });
    expect(await app.request('review', played)).toMatchObject({ seat: 1, result: 'won' });
    expect(await owner.request('review', played)).toMatchObject({ seat: 0, result: 'lost' });
    expect(app.notices()).toEqual([]);
    const { games } = await app.request('listGames', {});
    expect(games.map(({ players }) => players[1]!.deck.libraryId)).toEqual([id, id]);

    // With the event over, a host that quits is not waited for.
    await host.close();
    expect((await app.heard('left')).problem?.cause).toBe('ended');
  });

  it('answers a guest’s seeded nonsense at every stage without a fault', async () => {
    const { owner, join, start, state } = await hostEvent({ plan: planOf(SEALED), others: [OPEN, BOT] });
    const guests = [await join('Han'), await join('Chewie', true)];
    const card = fc.constantFrom('wampa', 'constructor', '__proto__', '', 'luke-skywalker#faithful-friend');
    const pile = fc.dictionary(card, fc.integer({ min: 1, max: 40 }));
    const deck = fc.record({
      name: fc.string(),
      leaders: fc.array(card, { maxLength: 2 }),
      base: fc.option(card),
      cards: pile,
      sideboard: pile,
      placeholders: fc.constant([]),
    });
    const attempt = fc.tuple(
      fc.nat(4),
      fc.constantFrom(...(Object.keys(EVENT_REQUESTS) as (keyof typeof EVENT_REQUESTS)[])),
      fc.record({
        bot: fc.constant('random'),
        entrant: fc.nat(8),
        match: fc.nat(8),
        number: fc.nat(2),
        step: fc.constantFrom(0, 100),
        card,
        deck: fc.oneof(deck, fc.nat(3)),
        decks: fc.array(fc.record({ kind: fc.constant('list'), deck }), { minLength: 1, maxLength: 3 }),
      }),
    );
    const causes = new Set<string>();
    const stages = [start, () => Promise.all([owner, guests[0]!].map(registerSuggestion)), () => {}];
    for (const [seed, goOn] of stages.entries()) {
      for (const [who, type, params] of fc.sample(attempt, { seed, numRuns: 70 })) {
        await guests[who === 0 ? 1 : 0]!.request(type, params as never).catch((error: Refusal) =>
          causes.add(error.problem.cause),
        );
      }
      await goOn();
    }
    expect([...causes].sort()).toEqual(['deck', 'forbidden', 'request']);
    expect(owner.notices()).toEqual([]);
    expect(state().entrants.map(({ bot }) => bot)).toEqual([null, null, 'random']);
  });
});
