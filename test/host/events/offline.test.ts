import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { below, createRng, seedFromText } from '../../../src/games/random.ts';
import { BUILT_IN_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { countCards, draftOf } from '../../../src/games/unlimited/decks/deck.ts';
import { addCard, moveCard } from '../../../src/games/unlimited/decks/edit.ts';
import type { TableView } from '../../../src/games/unlimited/contract/table.ts';
import { cardsLeft, poolProblems } from '../../../src/games/unlimited/limited/pool.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { decodeEvent } from '../../../src/host/events/event-file.ts';
import { newMatch, winnerOnTime, winnersNow } from '../../../src/host/events/match.ts';
import type { Match } from '../../../src/host/events/state.ts';
import { pairRound, standingsOf } from '../../../src/host/events/swiss.ts';
import type { NewEvent } from '../../../src/protocol/events.ts';
import { LUKE, VADER, type Client } from '../client.ts';
import { atAction, ownerOf, refusalOf, savedText, snapshotOf, startHost, tempFolder } from '../harness.ts';
import { BOT, CONSTRUCTED, DRAFT, OPEN, SEALED, TestClock, planOf, swiss } from './helpers.ts';
import { atTable, concede, deckListOf, eventPath, heldTables, own, ownMatch } from './helpers.ts';
import { pickFirst, ready, registerSuggestion, startEvent, stateOnDisk } from './helpers.ts';

const MINUTE = 60_000;
const BEST_OF_THREE = planOf(CONSTRUCTED, { play: swiss(1, 3) });
const LUKE_AGAINST_VADER = { decks: [LUKE], others: [{ ...BOT, decks: [VADER] }] };
const textOf = async (request: Promise<unknown>) => (await refusalOf(request)).text;

/** The same event on a host that starts from what a killed one left. */
async function afterCrash(folder: string, eventId: string, options: Parameters<typeof startHost>[0] = {}) {
  const clock = new TestClock();
  const host = await startHost({ dataFolder: snapshotOf(folder), clock, ...options });
  const owner = ownerOf(host);
  await owner.request('openEvent', { eventId });
  return { host, owner, clock };
}

describe('Swiss rounds', () => {
  /** `winners` has an entrant for each game, or null for a drawn one. */
  function played(entrants: number[], winners: (number | null)[], plan = BEST_OF_THREE): Match {
    const games = winners.map((winner) => ({
      winners: winner === null ? [] : [winner],
      drew: winner === null ? entrants : [],
      reason: 'rules' as const,
      gameId: null,
      decks: [0, 0],
    }));
    const match = { ...newMatch(entrants), games };
    return { ...match, winners: winnersNow(plan, match) };
  }
  const resultsOf = (entrants: number, rounds: Match[][]) => ({
    plan: BEST_OF_THREE,
    entrants: Array.from({ length: entrants }),
    rounds,
  });

  it('rank by points, then opponents’ matches, then own games', () => {
    const rounds = [
      [played([0, 1], [0, 0]), played([2, 3], [2, 3, 2]), newMatch([4])],
      [played([0, 4], [0, 4, 0]), played([2, 1], [1, 1]), newMatch([3])],
    ];
    // Matches won: 0 has 2 of 2, and the others 1 of 2. Games won: 4/5, 2/4, 2/5, 3/5 and 3/5, a bye being 2-0.
    expect(standingsOf(resultsOf(5, rounds))).toMatchObject([
      { entrant: 0, rank: 1, points: 6, opponentsMatchRate: 0.5, gameRate: 0.8, opponentsGameRate: 0.55 },
      { entrant: 4, rank: 2, points: 3, byes: 1, wins: 1, losses: 1, opponentsMatchRate: 1 },
      { entrant: 1, rank: 3, points: 3, opponentsMatchRate: 0.75 },
      { entrant: 3, rank: 4, points: 3, opponentsMatchRate: 0.5, gameRate: 0.6 },
      { entrant: 2, rank: 5, points: 3, opponentsMatchRate: 0.5, gameRate: 0.4 },
    ]);
  });

  it('count a weak opponent as a third, give a draw 1 point, and let equals share a rank', () => {
    const round = [played([0, 1], [0, 0]), played([2, 3], [2, 3, null, null, null])];
    expect(standingsOf(resultsOf(4, [round]))).toMatchObject([
      { entrant: 0, rank: 1, opponentsMatchRate: 0.333333 },
      { entrant: 2, rank: 2, points: 1, draws: 1 },
      { entrant: 3, rank: 2, points: 1, draws: 1 },
      { entrant: 1, rank: 4, points: 0 },
    ]);
  });

  it('play a drawn game again', () => {
    expect(played([0, 1], [0, null, 1]).winners).toBeNull();
    expect(played([0, 1], [0, null, 1, 1]).winners).toEqual([1]);
    expect(played([0, 1], [null], planOf(CONSTRUCTED)).winners).toBeNull();
  });

  it.each([3, 4, 5, 6, 7, 8])('seat each of %i entrants once, with no rematch and no second bye', (count) => {
    for (let seed = 0; seed < 12; seed++) {
      const rng = createRng(seedFromText(`${count}/${seed}`));
      const rounds: Match[][] = [];
      while (rounds.length < 3) {
        const standings = standingsOf(resultsOf(count, rounds));
        const points = (entrant: number) => standings.find((row) => row.entrant === entrant)!.points;
        const tables = pairRound(resultsOf(count, rounds), rng);
        expect(tables.flat().sort()).toEqual([...Array(count).keys()]);
        const bye = tables.find(({ length }) => length === 1)?.[0];
        if (bye !== undefined && rounds.length === 1) expect(points(bye)).toBe(0);
        if (count === 8 && rounds.length === 1)
          for (const [a, b] of tables) expect(points(a!)).toBe(points(b!));
        const winnerOf = (table: number[]) => Array<number>(2).fill(table[below(rng, 2)]!);
        rounds.push(
          tables.map((table) => (table.length === 1 ? newMatch(table) : played(table, winnerOf(table)))),
        );
      }
      const meetings = rounds.flat().map(({ sides }) => String(sides.map(({ entrant }) => entrant).sort()));
      expect(new Set(meetings).size).toBe(meetings.length);
    }
  });

  it('run every table at once, and pair the next round when the last is over', async () => {
    const botTables = heldTables();
    const others = [BOT, ...Array.from({ length: 6 }, () => ({ ...BOT, bot: 'hard' }))];
    const plan = planOf(CONSTRUCTED, { play: swiss(2, 1) });
    const { owner } = await startEvent(
      { plan, decks: [LUKE], others },
      { botTables, thinker: { think: () => new Promise(() => {}) } },
    );
    expect(botTables.held).toHaveLength(3);
    expect(botTables.held.flatMap(({ game }) => game.bots)).not.toContain('hard');

    await ready(owner);
    await concede(owner);
    botTables.held[0]!.end([0]);
    botTables.held[1]!.fail();
    await owner.until(() => botTables.held.length === 4);
    expect(owner.notices()).toMatchObject([
      { kind: 'fault', text: expect.stringContaining('counts as drawn') },
    ]);
    expect(owner.event!.rounds).toHaveLength(1);
    expect(own(owner).match!.todo).toBe('done');

    for (const { end } of botTables.held.slice(2)) end([1]);
    await owner.until(() => owner.event!.rounds.length === 2);
    expect(owner.event!.standings.map(({ points }) => points)).toEqual([3, 3, 3, 3, 0, 0, 0, 0]);
  });
});

describe('a sealed event', () => {
  it('goes from six packs through three rounds with byes to its standings', async () => {
    const plan = planOf(SEALED, { play: swiss(3, 1) });
    const { owner, host, eventId } = await startEvent({ plan, others: [BOT, BOT] });
    expect(own(owner).packs.map(({ length }) => length)).toEqual([16, 16, 16, 16, 16, 16]);
    const deck = await registerSuggestion(owner);

    await ready(owner);
    await atTable(owner);
    expect(deckListOf(owner)).toEqual(deck.cards);
    await owner.play();
    await ready(owner);
    await concede(owner);
    await owner.until(() => owner.event!.stage === 'over');

    const { standings } = owner.event!;
    expect(standings.map(({ byes, wins, losses }) => [byes, wins + losses])).toEqual(Array(3).fill([1, 3]));
    expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(6 * 3);
    const gameIds = own(owner).records.map(({ gameId }) => gameId);
    expect((await owner.request('listGames', {})).games.map(({ gameId }) => gameId).sort()).toEqual(
      gameIds.sort(),
    );
    expect(gameIds).toHaveLength(2);
    expect((await owner.request('listEvents', {})).events).toMatchObject([
      { eventId, stage: 'over', round: 3, names: ['Leia', 'Random bot 1', 'Random bot 2'] },
    ]);

    expect(await textOf(owner.request('deleteEvent', { eventId }))).toBe(
      'That event is open. Leave it first.',
    );
    await owner.request('leave', {});
    await owner.request('deleteEvent', { eventId });
    expect(readdirSync(join(host.folder, 'events'), { recursive: true })).toEqual(['games']);
    expect((await owner.request('listGames', {})).games).toHaveLength(2);
  });

  it('10.2.2 takes only a deck from the pool, and lets all of the pool come in between games', async () => {
    const { owner, host, eventId } = await startEvent({ plan: planOf(SEALED, { play: swiss(2, 3) }) });
    const { deck } = await owner.request('suggestDeck', {});
    const register = (list: typeof deck) =>
      owner.request('registerDecks', { decks: [{ kind: 'list', deck: list }] });
    const first = Object.keys(deck.cards)[0]!;
    expect(await textOf(register(addCard(deck, first, -1)))).toContain('at least 30 cards');
    expect(await textOf(register(addCard(deck, first, 20)))).toContain('and the pool has');
    expect(await textOf(register(addCard(deck, 'armor-of-fortune')))).toContain('is not in the pool');
    expect(await textOf(owner.request('registerDecks', { decks: [LUKE] }))).toContain('pool');
    expect(await textOf(owner.request('keepBuilding', { deck: addCard(deck, first, 20) }))).toContain(
      'not in your pool',
    );

    const half = { ...deck, base: null, cards: { [first]: 1 } };
    await owner.request('keepBuilding', { deck: half });
    expect(own((await afterCrash(host.folder, eventId)).owner).unfinished).toEqual(half);

    await register(deck);
    await ready(owner);
    await concede(owner);
    const cards = cardsLeft({ set: 'SOR', cards: own(owner).pool });
    expect(await textOf(ready(owner, { deck: addCard(deck, 'armor-of-fortune') }))).toContain(
      'not in the pool',
    );
    await ready(owner, { deck: { ...deck, cards } });
    await atTable(owner);
    expect(deckListOf(owner)).toEqual(cards);
    await concede(owner);
    expect([owner.event!.rounds.length, own(owner).decks[0]!.cards]).toEqual([2, cards]);
  });

  it('11.1.2 can end in one game for three', async () => {
    const { owner, host } = await startEvent({
      plan: planOf(SEALED, { play: { kind: 'multiplayer' } }),
      others: [{ ...BOT, bot: 'easy' }, BOT],
    });
    const deck = await registerSuggestion(owner);
    await ready(owner);
    await atTable(owner);
    expect(owner.table!.players).toHaveLength(3);
    expect(deckListOf(owner)).toEqual(deck.cards);
    await concede(owner);
    expect(owner.event!.stage).toBe('playing');
    await owner.until(() => owner.event!.stage === 'over');
    expect(owner.event!.standings[0]).toMatchObject({ entrant: owner.outcome!.winners[0], points: 3 });
    // With no person left in the game, the quick bot took over.
    expect(savedText(host.folder, owner.gameId)).toContain('"seat":1,"bot":"greedy"');
    expect(owner.event!.standings.slice(1)).toMatchObject([{ losses: 1 }, { losses: 1 }]);
  });
});

describe('a draft', () => {
  it('has each pick on the disk before it is acknowledged, and keeps the log and the deck', async () => {
    const { owner, host, eventId } = await startEvent({ plan: planOf(DRAFT), others: [BOT, BOT, BOT] });
    const packs: string[][] = [];
    while (packs.length < 20) packs.push(await pickFirst(owner));
    expect(await owner.request('pickCard', { number: 19, card: packs[19]![0]! })).toEqual({
      accepted: false,
    });
    expect(await textOf(owner.request('pickCard', { number: 20, card: 'wampa' }))).toBe(
      'Wampa is not among the cards to pick from.',
    );

    const { owner: resumed } = await afterCrash(host.folder, eventId);
    expect(resumed.event).toEqual(owner.event);
    while (resumed.event!.stage === 'drafting') packs.push(await pickFirst(resumed));
    expect(own(resumed).picks.map(({ from }) => from)).toEqual(packs);
    expect(own(resumed).pool).toEqual(packs.map(([card]) => card));
    expect(packs).toHaveLength(3 + 3 * 14);

    await registerSuggestion(resumed);
    const [deck] = own(resumed).decks;
    expect(poolProblems(deck!, { set: 'JTL', cards: own(resumed).pool })).toEqual([]);
    expect((await resumed.request('saveDeck', { deck: deck!, format: 'limited' })).deck).toEqual(deck);
    expect(own(resumed).match!.todo).toBe('ready');
  });

  it('picks for a late player, but not on resuming until someone has picked', async () => {
    const { owner, clock, host, eventId } = await startEvent({ plan: planOf({ ...DRAFT, pickSeconds: 30 }) });
    clock.pass(20_000);
    await pickFirst(owner);
    expect(owner.event!.draft).toMatchObject({ number: 1, msLeft: 30_000 });
    clock.pass(29_999);
    expect(stateOnDisk(host.folder, eventId).draft!.picks[0]).toHaveLength(1);
    clock.pass(1);
    await owner.catchUp();
    expect(own(owner).picks.map(({ by }) => by)).toEqual([undefined, 'timer']);

    const resumed = await afterCrash(host.folder, eventId);
    resumed.clock.pass(10 * MINUTE);
    await resumed.owner.catchUp();
    expect(resumed.owner.event!.draft).toMatchObject({ number: 2, msLeft: null });
    await pickFirst(resumed.owner);
    expect(resumed.owner.event!.draft).toMatchObject({ number: 3, msLeft: 30_000 });
  });
});

describe('a best of three', () => {
  const list = draftOf(BUILT_IN_DECKS.find(({ sideboard = {} }) => countCards(sideboard) === 10)!);
  const [leaving, coming] = [Object.keys(list.cards)[0]!, Object.keys(list.sideboard).at(-1)!];
  const swapped = moveCard(moveCard(list, leaving, 'sideboard'), coming, 'cards');

  it('allows sideboarding after a game, with the same cards in a legal deck, until the match ends', async () => {
    const plan = planOf(CONSTRUCTED, { play: swiss(2, 3) });
    const { owner } = await startEvent({ plan, decks: [{ kind: 'list', deck: list }] });
    expect(await textOf(ready(owner, { deck: swapped }))).toBe(
      'The deck cannot be changed before this game.',
    );
    await ready(owner);
    await concede(owner);
    expect(own(owner).match).toMatchObject({ maySideboard: true, choosesFirst: true });

    const refusal = (deck: typeof list) => textOf(ready(owner, { deck }));
    expect(await refusal(addCard(list, 'wampa'))).toContain('registered with 0 of Wampa, and now have 1');
    expect(await refusal(moveCard(list, leaving, 'sideboard'))).toContain('The sideboard has 11 cards');
    expect(await refusal({ ...list, leaders: BUILT_IN_DECKS[0]!.leaders })).toContain('stay the same');
    await ready(owner, { deck: swapped });
    await atTable(owner);
    expect(deckListOf(owner)).toEqual(swapped.cards);
    expect(swapped.cards).not.toEqual(list.cards);

    await concede(owner);
    expect(owner.event!.rounds[0]).toMatchObject([{ wins: [0, 2], winners: [1], stage: 'over' }]);
    expect(own(owner).decks[0]!.cards).toEqual(list.cards);
  });

  it.each([true, false])(
    'lets the loser choose who starts (%s), and ignores a late answer',
    async (starts) => {
      const { owner } = await startEvent({ plan: BEST_OF_THREE, ...LUKE_AGAINST_VADER });
      const { step } = own(owner).match!;
      await ready(owner);
      await concede(owner);
      expect(await owner.request('readyForGame', { step })).toEqual({ accepted: false });
      await ready(owner, { starts });
      await atTable(owner);
      await owner.until(() => owner.isAsked);
      expect(owner.table!.scene.prompt!.kind).toBe('mulligan');
      expect(owner.table!.scene.table.initiative.holder).toBe(starts ? 0 : 1);
    },
  );

  it('tries again a bot’s choice that the engine failed at, when its opponent comes back to the open event', async () => {
    let failures = 1;
    const rules: typeof unlimited = {
      ...unlimited,
      apply(state, choice, log) {
        const asked = unlimited.decision(state);
        if (asked.kind === 'question' && asked.seat === 1 && failures-- > 0) throw new Error('Bad motivator');
        unlimited.apply(state, choice, log);
      },
    };
    const event = { plan: BEST_OF_THREE, ...LUKE_AGAINST_VADER, lan: true };
    const { owner, host } = await startEvent(event, { rules });
    await owner.request('startEvent', { bot: 'random' });
    await ready(owner);
    await owner.play('seed', () => owner.notices().length > 0);
    expect(owner.notices()).toMatchObject([{ kind: 'fault' }]);

    const reloaded = ownerOf(host);
    await reloaded.play('seed', atAction(reloaded, 1));
    expect(reloaded.table).toMatchObject({ scene: { table: { round: 1 } } });
  });

  it('resumes in mid-game, and begins again only a game whose save is damaged', async () => {
    const { owner, host, eventId } = await startEvent({ plan: BEST_OF_THREE, ...LUKE_AGAINST_VADER });
    await ready(owner);
    await concede(owner);
    await ready(owner);
    const gameId = await atTable(owner);
    await owner.play('seed', atAction(owner, 2));
    const resumed = (await afterCrash(host.folder, eventId)).owner;
    expect([resumed.event, resumed.table!.scene]).toEqual([owner.event, owner.table!.scene]);
    await resumed.request('undo', { gameId });
    expect(resumed.table!.aids).toEqual(['undo']);

    await owner.request('leave', {});
    writeFileSync(join(host.folder, 'events', 'games', `${gameId}.holotable`), 'Not a save');
    await owner.request('openEvent', { eventId });
    expect(owner.notices()).toMatchObject([
      { kind: 'event', text: expect.stringContaining(`${gameId}.holotable`) },
    ]);
    expect(ownMatch(owner)).toMatchObject({ stage: 'preparing', wins: [0, 1] });
  });
});

describe('the round clock', () => {
  const TIMED = { plan: { ...BEST_OF_THREE, roundMinutes: 50 }, ...LUKE_AGAINST_VADER };
  const hpLeft = ({ table }: Client) => table!.scene.table.seats.map(({ base }) => base.hp - base.damage);

  it('runs from the first game, and not while the event is closed', async () => {
    const { owner, clock, eventId, host } = await startEvent(TIMED);
    clock.pass(60 * MINUTE);
    await ready(owner);
    clock.pass(20 * MINUTE - 5_000);
    // A request that changes nothing does not put off the next save.
    clock.pass(4_000);
    await owner.request('takeSeatBack', {});
    clock.pass(1_000);
    const running = { msLeft: 30 * MINUTE, running: true };
    expect(ownMatch((await afterCrash(host.folder, eventId)).owner).clock).toEqual(running);
    await owner.request('leave', {});
    clock.pass(60 * MINUTE);
    await owner.request('openEvent', { eventId });
    expect(ownMatch(owner).clock).toEqual(running);
  });

  it('lets the action phase finish, and gives the game to the healthier base', async () => {
    const { owner, clock } = await startEvent(TIMED);
    await ready(owner);
    await atTable(owner);
    await owner.play('seed', atAction(owner, 4));
    clock.pass(50 * MINUTE);
    await owner.catchUp();
    expect(ownMatch(owner)).toMatchObject({ stage: 'playing', clock: { msLeft: 0 } });
    await owner.play();
    await owner.catchUp();

    const [mine, theirs] = hpLeft(owner);
    expect(mine).not.toBe(theirs);
    const winners = [mine! > theirs! ? 0 : 1];
    expect(owner.table!.scene.table).toMatchObject({ round: 4, phase: 'regroup' });
    expect(ownMatch(owner)).toMatchObject({ winners, games: [{ winners, reason: 'time' }] });
    expect(owner.log.at(-1)).toEqual({ type: 'ended', winners, reason: 'time' });

    const { gameId } = owner;
    await owner.request('leave', {});
    await owner.request('openGame', { gameId });
    expect(owner.outcome).toEqual({ winners, reason: 'time' });
  });

  it('ends a game of three with nobody conceding or eliminated', async () => {
    const plan = planOf(CONSTRUCTED, { play: { kind: 'multiplayer' }, roundMinutes: 1 });
    const { owner, clock } = await startEvent({ plan, decks: [LUKE], others: [BOT, BOT] });
    await ready(owner);
    await atTable(owner);
    clock.pass(MINUTE);
    await owner.play();
    expect(owner.table!.scene.table).toMatchObject({ round: 1, outcome: { reason: 'time' } });
    expect(hpLeft(owner)[owner.outcome!.winners[0]!]).toBe(Math.max(...hpLeft(owner)));
    expect(owner.log.map(({ type }) => type)).not.toContain('eliminated');
  });

  it('starts no further game once it has run out', async () => {
    const { owner, clock } = await startEvent(TIMED);
    await ready(owner);
    await concede(owner);
    clock.pass(50 * MINUTE);
    await owner.catchUp();
    expect(ownMatch(owner)).toMatchObject({ stage: 'over', wins: [0, 1], winners: [1] });
  });

  it('breaks a tie in HP clockwise from the initiative', () => {
    const side = (hp: number, damage: number, eliminated?: true) => ({ base: { hp, damage }, eliminated });
    const seats = [side(30, 10), side(30, 0, true), side(30, 11), side(25, 5)];
    expect(winnerOnTime({ seats, initiative: { holder: 2 } } as TableView)).toBe(3);
    expect(winnerOnTime({ seats, initiative: { holder: 0 } } as TableView)).toBe(0);
  });
});

describe('a new event', () => {
  const TRILOGY = { kind: 'trilogy', format: 'open' } as const;

  it('is refused, with the cause, if it cannot be played', async () => {
    const owner = ownerOf(await startHost());
    const trilogy = planOf(TRILOGY, { play: swiss(1, 3) });
    const cases: [Partial<NewEvent>, string][] = [
      [{ others: [OPEN] }, 'Only an event on the LAN'],
      [{ others: [{ ...BOT, bot: 'yoda' }] }, 'There is no bot "yoda"'],
      [{ plan: planOf(DRAFT, { edition: '2.0' }) }, 'Play JTL under the current rules'],
      [{ plan: planOf(SEALED, { play: { kind: 'multiplayer' } }) }, 'takes 3 or 4 players, not 2'],
      [{ plan: planOf(SEALED), decks: [LUKE] }, 'built from the packs'],
      [{ plan: planOf({ ...CONSTRUCTED, format: 'premier' }), decks: [LUKE] }, 'Premier'],
      [{ plan: planOf({ ...CONSTRUCTED, format: 'twin-suns' }) }, 'single games'],
      [{ decks: [{ kind: 'builtIn', id: 'maul-savage-ts26' }] }, 'this game takes one leader'],
      [{ plan: planOf(TRILOGY) }, 'best of three'],
      [{ plan: trilogy, decks: [LUKE, VADER] }, 'takes 3 decks from each player, not 2'],
      [{ plan: trilogy, decks: [LUKE, VADER, LUKE] }, '2 copies of Administrator'],
    ];
    for (const [changes, cause] of cases) {
      const event = { plan: BEST_OF_THREE, name: 'Leia', others: [BOT], lan: false, ...changes };
      expect(await textOf(owner.request('newEvent', event))).toContain(cause);
    }
    expect(await owner.request('listEvents', {})).toEqual({ events: [], unreadable: [] });
  });

  it('finds a bot three Premier decks for a Trilogy, with which it plays by the rules', async () => {
    const plan = planOf({ ...TRILOGY, format: 'premier' }, { play: swiss(1, 3) });
    const { owner, host, eventId } = await startEvent({ plan });
    await owner.request('setEntrant', { entrant: 0, bot: 'random' });
    await owner.until(() => owner.event!.stage === 'over');
    const { entrants, rounds } = stateOnDisk(host.folder, eventId);
    const { sides, games, winners } = rounds[0]![0]!;
    const winner = winners![0]!;
    const wonWith = games.filter((game) => game.winners[0] === winner).map(({ decks }) => decks[winner]);
    expect([...wonWith, sides[1 - winner]!.ban].sort()).toEqual([0, 1, 2]);
    expect(new Set(entrants[1]!.decks.flatMap(({ leaders, base }) => [...leaders, base])).size).toBe(6);
  });
});

describe('an event’s file', () => {
  // Written by a released version, and never regenerated.
  const SAMPLES = join(import.meta.dirname, '..', 'samples', 'events-1');
  const draftText = () => readFileSync(join(SAMPLES, 'draft.json'), 'utf8');

  async function withSamples() {
    const dataFolder = tempFolder();
    cpSync(SAMPLES, join(dataFolder, 'events'), { recursive: true });
    return { dataFolder, owner: ownerOf(await startHost({ dataFolder, clock: new TestClock() })) };
  }

  it('of format 1 resumes in a draft, and in the second game of a match', async () => {
    const { owner } = await withSamples();
    await owner.request('openEvent', { eventId: 'draft' });
    expect(owner.event!.draft).toMatchObject({ pack: 1, pick: 5, passing: 'left' });
    expect(own(owner).picks.map(({ by }) => by)).toEqual([...Array(6).fill(undefined), 'timer']);
    expect(await pickFirst(owner)).toHaveLength(14 - 4);

    await owner.request('openEvent', { eventId: 'sealed' });
    expect(ownMatch(owner)).toMatchObject({ stage: 'playing', clock: { msLeft: 43 * MINUTE } });
    expect(ownMatch(owner).games).toHaveLength(1);
    expect(owner.table!.scene.table.round).toBe(1);
    await concede(owner);
    expect(own(owner).records).toHaveLength(2);
    expect(owner.notices()).toEqual([]);
  });

  it('that is damaged is named and left alone, and the others open, under any name', async () => {
    const { owner, dataFolder } = await withSamples();
    const cut = draftText().slice(0, 500);
    writeFileSync(eventPath(dataFolder, 'cut'), cut);
    renameSync(eventPath(dataFolder, 'draft'), eventPath(dataFolder, 'Friday night (2)'));
    const { events, unreadable } = await owner.request('listEvents', {});
    expect(unreadable).toEqual([{ file: 'cut.json', problem: 'It is damaged: it is not valid JSON.' }]);
    expect(await textOf(owner.request('openEvent', { eventId: 'cut' }))).toContain(
      'cut.json cannot be opened',
    );
    expect(readFileSync(eventPath(dataFolder, 'cut'), 'utf8')).toBe(cut);
    await owner.request(
      'openEvent',
      events.find(({ stage }) => stage === 'drafting')!,
    );
    expect(own(owner).picks).toHaveLength(7);
  });

  type File = { version: number; event: ReturnType<typeof stateOnDisk> };
  it.each<[string, string, (file: File) => unknown]>([
    ['draft', 'A newer Holotable saved it, in format 2', (file) => (file.version = 2)],
    ['draft', 'damaged at "event.stage"', ({ event }) => Object.assign(event, { stage: 'lunch' })],
    [
      'draft',
      'Pick 4 of seat 1 was not on offer',
      ({ event }) => Object.assign(event.draft!.picks[0]!, { 3: 'wampa' }),
    ],
    ['draft', 'There is no bot "Random"', ({ event }) => (event.entrants[1]!.bot = 'Random')],
    ['draft', '"draft" does not fit', ({ event }) => event.entrants.pop()],
    ['draft', '"stage" does not fit', ({ event }) => (event.stage = 'playing')],
    [
      'sealed',
      'does not know its card "jar-jar"',
      ({ event }) => (event.entrants[1]!.decks[0]!.base = 'jar-jar'),
    ],
    ['sealed', '"entrants" does not fit', ({ event }) => event.entrants[1]!.decks.pop()],
    ['sealed', '"rounds" does not fit', ({ event }) => (event.rounds[0]![0]!.sides[0]!.entrant = 7)],
  ])('of a %s event is refused: %s', (name, cause, spoil) => {
    const file = JSON.parse(readFileSync(join(SAMPLES, `${name}.json`), 'utf8'));
    spoil(file);
    expect(() => decodeEvent(JSON.stringify(file))).toThrow(cause);
  });

  it('that cannot be written says so, and is written as soon as it can be', async () => {
    const { owner, clock, host, eventId } = await startEvent({ plan: planOf(DRAFT) });
    const path = eventPath(host.folder, eventId);
    rmSync(path);
    mkdirSync(path);
    await pickFirst(owner);
    rmSync(path, { recursive: true });
    clock.pass(5_000);
    await owner.catchUp();
    expect(owner.notices().map(({ kind }) => kind)).toEqual(['notSaved', 'savedAgain']);
    expect(stateOnDisk(host.folder, eventId).draft!.picks[0]).toHaveLength(1);
  });
});
