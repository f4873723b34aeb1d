import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cardInfo } from '../../src/games/unlimited/catalogue.ts';
import { BUILT_IN_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import { EMPTY_DECK, draftOf, type DeckDraft } from '../../src/games/unlimited/decks/deck.ts';
import { randomDeck } from '../../src/host/decks.ts';
import { CardPoolFile } from '../../src/host/library/card-pools.ts';
import type { DeckSource, NewGame } from '../../src/protocol/games.ts';
import { LUKE, VADER, type Client } from './client.ts';
import {
  guestOf,
  openLobby,
  ownerOf,
  refusalOf,
  savedText,
  snapshotOf,
  startHost,
  tempFolder,
} from './harness.ts';

const SAMPLE = join(import.meta.dirname, 'samples', 'deck-1.json');
const MINE: DeckDraft = {
  ...draftOf(BUILT_IN_DECKS.find(({ id }) => id === 'luke-sor')!),
  name: 'Mine',
  sideboard: { wampa: 2 },
};
const SMALL: DeckSource = { kind: 'list', deck: { ...MINE, cards: { 'battlefield-marine': 30 } } };

const save = (owner: Client, deck = MINE) => owner.request('saveDeck', { deck, format: 'open' });
const namesIn = async (owner: Client) =>
  (await owner.request('listDecks', {})).decks.map(({ deck }) => deck.name).sort();
const recordIn = async (owner: Client) => (await owner.request('listDecks', {})).decks[0]!.record;
const tally = (wins: number, losses: number) => ({ wins, losses, draws: 0 });
const gameWith = (deck: DeckSource, more: Partial<NewGame> = {}): NewGame => ({
  players: [
    { kind: 'person', name: 'Leia', deck },
    { kind: 'bot', bot: 'random', deck: VADER },
  ],
  first: 0,
  edition: 'current',
  ...more,
});

describe('the library', () => {
  it('has a deck on disk before it replies, finished or not', async () => {
    const host = await startHost();
    const owner = ownerOf(host);
    const { id, createdAt } = await save(owner, EMPTY_DECK);
    await owner.request('saveDeck', { id, deck: { ...MINE, name: ' ../My\ndeck ' }, format: 'eternal' });
    const { decks } = await ownerOf(await startHost({ dataFolder: snapshotOf(host.folder) })).request(
      'listDecks',
      {},
    );
    expect(decks).toMatchObject([
      { id, createdAt, format: 'eternal', deck: { ...MINE, name: '../My deck' } },
    ]);
    expect(readdirSync(join(host.folder, 'decks'))).toEqual([`${id}.json`]);
  });

  it('copies under a new name, and undoes a delete, after a restart too', async () => {
    const host = await startHost();
    const owner = ownerOf(host);
    const mine = await save(owner);
    const copy = await owner.request('copyDeck', mine);
    await owner.request('copyDeck', copy);
    await owner.request('deleteDeck', mine);
    expect(await namesIn(owner)).toEqual(['Mine (copy 2)', 'Mine (copy)']);
    expect(
      (await refusalOf(owner.request('newGame', gameWith({ kind: 'library', id: mine.id })))).text,
    ).toContain('no longer');
    const later = ownerOf(await startHost({ dataFolder: snapshotOf(host.folder) }));
    expect(await later.request('restoreDeck', mine)).toEqual(mine);
    expect(await namesIn(later)).toHaveLength(3);
  });

  it('opens format 1, and leaves alone a damaged or newer file', async () => {
    const dataFolder = tempFolder();
    const path = (name: string) => join(dataFolder, 'decks', name);
    cpSync(SAMPLE, path('my deck (1).json'));
    const text = readFileSync(SAMPLE, 'utf8');
    writeFileSync(path('cut.json'), text.slice(0, 200));
    writeFileSync(path('newer.json'), text.replace('"version": 1', '"version": 2'));
    const owner = ownerOf(await startHost({ dataFolder }));
    const { decks, unreadable } = await owner.request('listDecks', {});
    expect(decks).toMatchObject([
      {
        format: 'eternal',
        deck: {
          name: 'Luke’s line',
          leaders: ['luke-skywalker#faithful-friend'],
          base: 'echo-base',
          cards: { 'battlefield-marine': 3, repair: 2 },
          sideboard: { wampa: 1 },
          placeholders: [{ text: 'XYZ_012', count: 2, section: 'deck' }],
        },
      },
    ]);
    expect(unreadable).toEqual([
      { file: 'cut.json', problem: expect.stringContaining('damaged') },
      { file: 'newer.json', problem: expect.stringContaining('A newer Holotable') },
    ]);
    await refusalOf(owner.request('saveDeck', { id: 'newer', deck: MINE, format: 'open' }));
    expect(readFileSync(path('newer.json'), 'utf8')).toContain('"version": 2');
    const game = gameWith({ kind: 'library', id: decks[0]!.id });
    expect((await refusalOf(owner.request('newGame', game))).text).toContain('placeholders in it: XYZ_012');
  });

  it('says so when the disk refuses a deck', async () => {
    const dataFolder = tempFolder();
    writeFileSync(join(dataFolder, 'decks'), '');
    const { text } = await refusalOf(save(ownerOf(await startHost({ dataFolder }))));
    expect(text).toBe('The deck could not be saved. A file is in the place of a folder.');
  });

  it('gives each deck its record by matchup, opponent and who started', async () => {
    const host = await startHost();
    const owner = ownerOf(host);
    const mine = { kind: 'library', id: (await save(owner)).id } as const;
    const concede = async (game: NewGame) => owner.request('concede', await owner.request('newGame', game));
    await concede(gameWith(mine));
    await concede(gameWith(mine, { first: 1 }));
    await concede(
      gameWith(LUKE, { players: [gameWith(LUKE).players[0]!, { kind: 'bot', bot: 'random', deck: mine }] }),
    );
    const { gameId } = await owner.request('newGame', gameWith(mine));
    expect(savedText(host.folder, gameId)).not.toContain('sideboard');
    expect(await recordIn(owner)).toEqual({
      total: tally(0, 2),
      matchups: [{ leaders: ['darth-vader#dark-lord-of-the-sith'], base: 'command-center', ...tally(0, 2) }],
      opponents: [{ name: 'Random bot', kind: 'bot', ...tally(0, 2) }],
      first: tally(0, 1),
      second: tally(0, 1),
      lastPlayedAt: expect.any(Number),
    });
  });

  it('serves both ends of a LAN game, and knows who was chosen to start', async () => {
    const { owner, address, code } = await openLobby();
    const visitor = ownerOf(await startHost());
    const [leias, hans] = [await save(owner), await save(visitor)];
    await visitor.request('join', { address, code, name: 'Han', spectate: false });
    await Promise.all([
      owner.sitDown({ kind: 'library', id: leias.id }),
      visitor.sitDown({ kind: 'library', id: hans.id }),
    ]);
    await Promise.all([owner, visitor].map((each) => each.until(() => each.table)));
    const chooser = [owner, visitor].find(({ table }) => table!.scene.prompt)!;
    await chooser.choose({ kind: 'seat', seat: 1 });
    await owner.request('concede', { gameId: owner.table!.gameId });
    expect(await recordIn(owner)).toMatchObject({ second: tally(0, 1), opponents: [{ name: 'Han' }] });
    await expect
      .poll(() => recordIn(visitor))
      .toMatchObject({ first: tally(1, 0), opponents: [{ name: 'Leia' }] });
  });

  it('reads only so much pasted text from a guest', async () => {
    const guest = guestOf((await openLobby()).url);
    const deck = { kind: 'pasted', text: '1 SOR_005\n1 Echo Base\n9 Wampa'.padEnd(50_000) } as const;
    const [first, second] = [
      guest.request('checkDeck', { deck }),
      refusalOf(guest.request('checkDeck', { deck })),
    ];
    expect([(await first).size, (await second).cause]).toEqual([9, 'limit']);
  });

  it('is closed to guests', async () => {
    const { owner, url } = await openLobby();
    const deck = { kind: 'library', id: (await save(owner)).id } as const;
    const guest = guestOf(url);
    const requests = [
      guest.request('setDeck', { deck }),
      guest.request('checkDeck', { deck }),
      guest.request('listDecks', {}),
    ];
    for (const refusal of await Promise.all(requests.map(refusalOf))) expect(refusal.cause).toBe('forbidden');
  });
});

describe('a format', () => {
  it('bars a deck from a new game only if it is named', async () => {
    const owner = ownerOf(await startHost());
    const { text } = await refusalOf(owner.request('newGame', gameWith(SMALL, { format: 'open' })));
    expect(text).toMatch(/^Mine: The deck needs at least 50 cards/);
    await owner.request('newGame', gameWith(SMALL));
    expect(owner.table).toBeTruthy();
  });

  it('or the 2.0 rules keep later cards from a table, and from a bot’s random deck', async () => {
    const { owner } = await openLobby();
    const later = { kind: 'builtIn', id: BUILT_IN_DECKS.at(-1)!.id } as const;
    await owner.request('setRules', { edition: '2.0', first: null, format: null });
    const refusals = [owner.sitDown(later), owner.request('newGame', gameWith(later, { edition: '2.0' }))];
    for (const { text } of await Promise.all(refusals.map(refusalOf)))
      expect(text).toContain('only for SOR and SHD');
    const drawn = Array.from({ length: 20 }, () =>
      randomDeck({ edition: '2.0' }, new CardPoolFile(tempFolder()).pools),
    );
    expect(['SOR', 'SHD']).toEqual(
      expect.arrayContaining(drawn.map(({ leaders }) => cardInfo(leaders[0]!).set)),
    );
  });

  it('is set for a LAN table, which then takes only legal decks', async () => {
    const { owner, url } = await openLobby();
    const guest = guestOf(url);
    const rules = { edition: 'current', first: null } as const;
    const problemsIn = async (format: 'premier' | 'limited' | null) => {
      await owner.request('setRules', { ...rules, format });
      await guest.until(() => guest.room!.format === format);
      return guest.room!.seats[1]!.deck!.problems;
    };
    await guest.request('setDeck', { deck: SMALL });
    expect(await problemsIn('premier')).toContain(
      'Luke Skywalker, Faithful Friend (SOR) is not legal in Premier: no set in the format prints it.',
    );
    expect((await refusalOf(guest.request('setReady', { ready: true }))).cause).toBe('deck');
    expect([await problemsIn(null), await problemsIn('limited')]).toEqual([[], []]);
    await guest.request('setReady', { ready: true });
    await owner.request('setRules', rules);
    expect(owner.room).toMatchObject({ format: 'limited', seats: [{}, { ready: false }] });
  });

  it('holds for a bot that was seated before it was set', async () => {
    const { owner } = await openLobby();
    const rules = { edition: 'current', first: null } as const;
    await owner.request('setRules', { ...rules, format: null });
    await owner.request('setSeat', { seat: 1, bot: { bot: 'random', deck: SMALL } });
    await owner.request('setRules', { ...rules, format: 'open' });
    expect((await refusalOf(owner.sitDown(LUKE))).text).toContain('The deck of Random bot is not legal');
  });

  it('goes by the player’s own rotation and suspensions, if they can be read', async () => {
    const host = await startHost();
    const owner = ownerOf(host);
    const problems = async () =>
      (await owner.request('checkDeck', { deck: LUKE, format: 'premier' })).problems;
    const premier = {
      sets: ['sor'],
      suspended: [{ card: 'repair', since: '2027-01-02' }, { card: 'Wompa' }],
    };
    const text = JSON.stringify({ asOf: '2027-01-02', premier, eternal: {} });
    expect(await owner.request('setCardPools', { text })).toMatchObject({
      replaced: true,
      problem: expect.stringMatching(/"Wompa" is suspended.*nearest is "Wampa"/),
    });
    const refusal = await refusalOf(
      owner.request('setCardPools', { text: text.replace('2027-01-02', 'today') }),
    );
    expect(refusal.text).toContain('"asOf" is not valid: must be a date');
    expect(await problems()).toEqual(['Repair is suspended in Premier, since 2 January 2027.']);

    writeFileSync(join(host.folder, 'formats.json'), '{');
    expect(await owner.request('cardPools', {})).toMatchObject({
      replaced: false,
      problem: expect.stringContaining('not valid JSON'),
    });
    expect(await owner.request('setCardPools', { text: null })).toMatchObject({
      pools: { asOf: '2026-08-31' },
      problem: null,
    });
  });
});

describe('card images', () => {
  it('are found in folders by set, with a leader’s back, and the first printing goes before others', async () => {
    const imageFolder = tempFolder();
    mkdirSync(join(imageFolder, 'SOR'));
    for (const name of [
      'SOR/005.png',
      'SOR/005-b.png',
      'SOR_164-back.png',
      'sor-427.png',
      'SOR/SOR_164.webp',
      'Echo Base.jpg',
    ]) {
      writeFileSync(join(imageFolder, name), name);
    }
    const host = await startHost();
    const owner = ownerOf(host);
    await owner.request('changeSettings', { imageFolder });
    const { images } = await owner.heard('settings');
    const served = Object.entries(images).map(async ([face, address]) => [
      face,
      await (await host.page(new Request(`http://localhost/${address}`))).text(),
    ]);
    expect(Object.fromEntries(await Promise.all(served))).toEqual({
      'luke-skywalker#faithful-friend': 'SOR/005.png',
      'luke-skywalker#faithful-friend/back': 'SOR/005-b.png',
      wampa: 'SOR/SOR_164.webp',
      'echo-base': 'Echo Base.jpg',
    });
  });
});
