import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { playGames } from '../../src/cli/sim-games.ts';
import { BUILT_IN_DECKS, TWIN_SUNS_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import { draftOf } from '../../src/games/unlimited/decks/deck.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import { wilsonInterval } from '../../src/host/interval.ts';
import { DeckLibrary } from '../../src/host/library/deck-library.ts';
import { tempFolder } from '../host/harness.ts';
import { BIN, holotable } from './command.ts';

const DECK_FILE = join(import.meta.dirname, '..', 'games', 'unlimited', 'decks', 'samples', 'swudb.json');
const STARTERS = ['sim', 'luke-sor', 'vader-sor'];

function json(...args: string[]) {
  const { status, stdout, stderr } = holotable([...args, '--json']);
  expect({ status, stderr: stderr.replace(/^\d+ of \d+ games.*\n/gm, '') }).toEqual({
    status: 0,
    stderr: '',
  });
  return JSON.parse(stdout);
}

function fileOf(content: string | Buffer) {
  const file = join(tempFolder(), 'my deck.json');
  writeFileSync(file, content);
  return file;
}

describe('holotable sim', () => {
  const random = (...more: string[]) => json(...STARTERS, '--bots', 'random,random', ...more);

  it('ends every one of 2000 random games', () => {
    const { games, wins, draws, ...rest } = random('--games', '2000');
    expect([games, wins[0] + wins[1] + draws, rest]).toEqual([
      2000,
      2000,
      { actions: expect.any(Number), intervals: wins.map((won: number) => wilsonInterval(won, 2000)) },
    ]);
  });

  it('gives the same result on any number of threads, and another for another seed', () => {
    const result = random('--games', '50', '--threads', '1');
    expect(random('--games', '50', '--threads', '3')).toEqual(result);
    expect(random('--games', '50', '--threads', '1', '--seed', '2')).not.toEqual(result);
  });

  it('plays Twin Suns, and counts a shared victory apart from the wins', () => {
    const decks = TWIN_SUNS_DECKS.map(({ id }) => id);
    const args = ['sim', ...decks, '--format', 'twin-suns', '--bots', 'random', '--games', '40'];
    const result = json(...args, '--threads', '1');
    const sum = (counts: number[]) => counts.reduce((total, count) => total + count);
    expect([result.wins.length, result.shared.length, sum(result.wins) + result.draws]).toEqual([4, 4, 40]);
    expect(result.draws).toBeGreaterThan(0);
    expect(sum(result.shared)).toBeGreaterThanOrEqual(2 * result.draws);
    expect(json(...args, '--threads', '2')).toEqual(result);
  });

  it('gives each deck its own bot, and takes a file', () => {
    const { wins } = json(
      'sim',
      DECK_FILE,
      'vader-sor',
      '--bots',
      'random,greedy',
      '--games',
      '6',
      '--rules',
      '2.0',
    );
    expect(wins[1]).toBeGreaterThan(wins[0]);
  });

  it.each([
    [2, [0, 1, 0, 1]],
    [3, [0, 1, 2, 0]],
  ])('rotates the first player among %i decks', (seats, firsts) => {
    const decks = BUILT_IN_DECKS.slice(0, seats);
    const batch = {
      decks,
      bots: decks.map(() => 'random' as const),
      edition: 'current',
      seed: '1',
      from: 0,
      to: 4,
    } as const;
    const start = vi.spyOn(unlimited, 'start');
    start.mockClear();
    playGames(batch);
    expect(start.mock.calls.map(([{ first }]) => first)).toEqual(firsts);
  });

  it('plays a deck that is not legal, unless a format is named', () => {
    const small = { ...JSON.parse(readFileSync(DECK_FILE, 'utf8')), deck: [{ id: 'SOR_164', count: 30 }] };
    const args = ['sim', fileOf(JSON.stringify(small)), 'luke-sor', '--bots', 'random', '--games', '1'];
    expect(json(...args).games).toBe(1);
    expect(holotable([...args, '--format', 'open']).stderr).toMatch(
      /not legal in open.*50 cards.*32 copies of Wampa/,
    );
  });
});

describe('holotable cards', () => {
  it('lists facts and all of the text', () => {
    const cards = new Map(json('cards').map((card: { id: string }) => [card.id, card]));
    expect(cards.get('wampa')).toMatchObject({
      name: 'Wampa',
      subtitle: null,
      type: 'unit',
      set: 'SOR',
      cost: 4,
      power: 4,
      hp: 5,
      arena: 'ground',
      aspects: ['aggression'],
      traits: ['Creature'],
      unique: false,
      text: expect.stringContaining('Overwhelm'),
    });
    expect(cards.get('luke-skywalker#faithful-friend')).toMatchObject({
      text: expect.stringMatching(/Action.*Epic Action.*On Attack/s),
    });
    expect(holotable(['cards']).stdout).toContain('SOR_164  Wampa (ground unit, cost 4, 4/5, aggression)');
  });
});

describe('holotable deck', () => {
  it('reads a file, also as Windows saves it', () => {
    const deck = json('deck', DECK_FILE);
    expect(deck).toMatchObject({ base: 'echo-base', sideboard: { wampa: 2 }, problems: [] });
    expect(json('deck', fileOf(Buffer.from(`\ufeff${readFileSync(DECK_FILE, 'utf8')}`, 'utf16le')))).toEqual(
      deck,
    );
  });
});

describe('a deck on the command line', () => {
  it('is exported, read back from standard input, and judged by the format and the rules', () => {
    const input = holotable(['deck', DECK_FILE, '--export', 'melee']).stdout;
    const read = (...more: string[]) =>
      JSON.parse(holotable(['deck', '-', '--json', '--format', 'premier', ...more], {}, input).stdout);
    expect(read('--rules', '2.0')).toEqual({
      ...json('deck', DECK_FILE),
      name: 'Luke Skywalker, Faithful Friend',
    });
    expect(read().problems).toContain(
      'Vanquish (SOR) is not legal in Premier: no set in the format prints it.',
    );
  });

  it('may be one of the library, by its name', () => {
    const env = { HOLOTABLE_DATA: tempFolder() };
    const deck = { ...draftOf(BUILT_IN_DECKS[1]!), name: 'My Vader' };
    new DeckLibrary(env.HOLOTABLE_DATA).save({ deck, format: 'open' });
    expect(holotable(['decks'], env).stdout).toMatch(/^luke-sor .*My Vader \(library\)$/ms);
    expect(JSON.parse(holotable(['deck', 'my vader', '--json'], env).stdout).cards).toEqual(deck.cards);
  });
});

describe('bad input', () => {
  it.each([
    [['sim', 'luke-sor'], 'takes 2, 3 or 4 decks, and was given 1'],
    [[...STARTERS, '--format', 'twin-suns'], 'Twin Suns takes 3 or 4 decks, and was given 2'],
    [[...STARTERS, 'ahsoka-rex-ts26'], 'ahsoka-rex-ts26 has two leaders and luke-sor has one'],
    [['sim', 'luke-sor', 'no\nsuch'], '"no such" is neither a file nor a built-in deck (luke-sor'],
    [['sim', 'luke-sor', '.'], 'It is a folder'],
    [['deck', process.execPath], 'larger than the limit'],
    [['deck', BIN], 'not a deck list'],
    [['deck', 'https://swudb.com/deck/abc'], 'Open the deck on SWUDB'],
    [['deck', 'luke-sor', '--format', 'modern'], 'open, premier, eternal'],
    [[...STARTERS, '--bots', 'random,yoda'], 'no bot "yoda". The bots are random, greedy'],
    [[...STARTERS, '--bots', 'random,random,random'], '3 bots for 2 decks'],
    [[...STARTERS, '--games', '1.5'], 'whole number from 1'],
    [[...STARTERS, '--rules', '9'], 'current, 2.0'],
    [['sim', 'luke-sor', BUILT_IN_DECKS.at(-1)!.id, '--rules', '2.0'], 'only for SOR and SHD cards'],
    [['serve', '--port', '70000'], 'from 0 to 65535'],
    [['serve', '--tables', '2'], 'needs --lan'],
    [['simm'], "unknown command 'simm'"],
    [['no-such-deck.txt'], 'no-such-deck.txt cannot be opened. There is no such file'],
  ])('%j exits 1 with a one-line cause', (args, cause) => {
    const { status, stdout, stderr } = holotable(args);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/^holotable: .*\n$/);
    expect(stderr).toContain(cause);
  });
});
