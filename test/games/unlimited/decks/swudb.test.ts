import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deckProblems, requirePlayable } from '../../../../src/games/unlimited/decks/check.ts';
import { DeckError, countCards } from '../../../../src/games/unlimited/decks/deck.ts';
import { importDeck, wholeDeck } from '../../../../src/games/unlimited/decks/import.ts';

const readSwudbDeck = (text: string) => wholeDeck(importDeck(text));
const SAMPLE = readFileSync(join(import.meta.dirname, 'samples', 'swudb.json'), 'utf8');
const sample = JSON.parse(SAMPLE);
const readWith = (changes: object) => readSwudbDeck(JSON.stringify({ ...sample, ...changes }));

describe('a SWUDB list', () => {
  it('gives its name, leader, base, cards and sideboard', () => {
    const deck = readSwudbDeck(SAMPLE);
    expect(deck).toMatchObject({
      name: 'Luke’s line',
      leaders: ['luke-skywalker#faithful-friend'],
      base: 'echo-base',
      cards: { 'battlefield-marine': 3, 'alliance-xwing': 3, vanquish: 2 },
      sideboard: { wampa: 2 },
    });
    expect(countCards(deck.cards)).toBe(50);
    expect(deckProblems(deck)).toEqual([]);
  });

  it.each([
    ['a byte order mark and CRLF', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`],
    ['a chat message’s code block', `\`\`\`json\n${SAMPLE}\n\`\`\`\n`],
    ['no-break spaces', SAMPLE.replaceAll(' ', '\u00a0')],
    ['unpadded numbers', SAMPLE.replaceAll(/_0+/g, '_')],
    ['other ways to write a code', SAMPLE.replaceAll('SOR_', ' sor-')],
    ['codes with no separator', SAMPLE.replaceAll('SOR_', 'SOR')],
    ['counts in quotes', SAMPLE.replaceAll(/"count": (\d)/g, '"count": "$1"')],
    ['curly quotes', SAMPLE.replaceAll(/"([^"]*)"/g, '“$1”')],
    ['a comma after each last entry', SAMPLE.replaceAll(/(\S)(\s*[\]}])/g, '$1,$2')],
    ['words before and after it', `Here is my deck:\n${SAMPLE}\nHave fun!`],
    ['a wrapper', JSON.stringify({ data: [sample] })],
    ['keys in another case', SAMPLE.replaceAll(/"\w+":/g, (key) => key.toUpperCase())],
    ['an empty second leader', JSON.stringify({ ...sample, secondleader: { id: '', count: 0 } })],
    ['a reply’s quotation marks', SAMPLE.replace(/^/gm, '> ')],
    ['the quotes of a spreadsheet’s cell', `"${SAMPLE.trim().replaceAll('"', '""')}"`],
    ['the quotes of a string', JSON.stringify(JSON.stringify(sample))],
    ['entries as lines', SAMPLE.replaceAll(/\{\s*"id": "(\w+)",\s*"count": ([23])\s*\}/g, '"$2 $1"')],
    ['another name for the sideboard', SAMPLE.replace('"sideboard"', '"sideDeck"')],
    ['foil codes', SAMPLE.replaceAll(/_\d+/g, '$&F')],
    ['another order', JSON.stringify({ ...sample, deck: sample.deck.toReversed() })],
  ])('reads the same with %s', (_, text) => {
    expect(JSON.stringify(readSwudbDeck(text))).toBe(JSON.stringify(readSwudbDeck(SAMPLE)));
  });

  it('adds up the entries and printings of one card, and drops a count of 0', () => {
    const deck = [
      { id: 'SOR_126', count: 1 },
      { id: 'TWI_127', count: 2 },
      { id: 'resupply', count: 1 },
      { id: 'SOR_164', count: 0 },
    ];
    expect(readWith({ deck }).cards).toEqual({ resupply: 4 });
  });

  it('is named after its leader if it has no name, and needs no sideboard', () => {
    expect(readWith({ metadata: undefined, sideboard: undefined })).toMatchObject({
      name: 'Luke Skywalker, Faithful Friend',
      sideboard: {},
    });
  });

  it('can be played with unknown cards in its sideboard', () => {
    expect(readWith({ sideboard: [{ id: 'XYZ_001', count: 1 }] }).placeholders).toEqual([
      { text: 'XYZ_001', count: 1, section: 'sideboard' },
    ]);
  });

  it.each([
    [{ base: undefined }, 'has no base'],
    [{ leader: null }, 'has no leader'],
    [{ deck: undefined }, 'no "deck"'],
    [{ deck: [{ id: 'SOR_9999', count: 1 }] }, 'does not know SOR_9999'],
    [{ deck: [{ id: '__proto__', count: 1 }] }, 'does not know __proto__'],
    [{ deck: [{ id: 'SOR_164', count: -1 }] }, '"count" of entry 1 of "deck" must be a whole number'],
    [{ deck: [{ id: 'SOR_164', count: 1.5 }] }, 'must be a whole number'],
    [{ deck: [{ id: 'SOR_164', count: 1e9 }] }, 'from 0 to 999'],
    [{ deck: [{ id: 'SOR_005', count: 1 }] }, 'is a leader, and cannot be in the draw deck'],
    [{ deck: [{ id: 'shield', count: 1 }] }, 'is a token'],
    [{ leader: { id: 'SOR_164' } }, 'SOR_164 (Wampa) is not a leader'],
  ])('with %j is refused', (changes, cause) => expect(() => readWith(changes)).toThrow(cause));

  it.each([
    [' \n', 'empty'],
    ['3 Wampa', 'no leader and no base'],
    [SAMPLE.slice(0, 200), 'its end is missing'],
    ['{\n"a": 1\n"b": 2}', 'at line 3'],
    ['[]', 'must be one object'],
    [`${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'nested more than 20 levels'],
    [' '.repeat(1_000_001), 'at most 1 MB'],
    [`[${SAMPLE}, ${SAMPLE}]`, 'several deck lists'],
    [SAMPLE + SAMPLE, 'several deck lists'],
  ])('that is not one is refused (%#)', (text, cause) => expect(() => readSwudbDeck(text)).toThrow(cause));

  it('never fails with anything but a one-line cause', () => {
    const field = fc.constantFrom('metadata', 'leader', 'secondleader', 'base', 'deck', 'sideboard');
    fc.assert(
      fc.property(field, fc.jsonValue(), (name, value) => {
        try {
          expect(readWith({ [name]: value }).base).toBe('echo-base');
        } catch (error) {
          expect(error).toBeInstanceOf(DeckError);
          expect((error as Error).message).not.toContain('\n');
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('the deck-building rules', () => {
  const legal = readSwudbDeck(SAMPLE);

  it('ask for 50 cards and at most 3 copies, or in limited for 30 and any number', () => {
    expect(deckProblems({ ...legal, cards: { ...legal.cards, vanquish: 1 } })).toEqual([
      'The deck needs at least 50 cards, and has 49.',
    ]);
    expect(deckProblems({ ...legal, sideboard: {}, cards: { ...legal.cards, wampa: 4 } })).toEqual([
      'The deck has 4 copies of Wampa, and may have 3.',
    ]);
    expect(deckProblems({ ...legal, cards: { wampa: 30 } }, 'limited')).toEqual([]);
    expect(deckProblems({ ...legal, cards: { wampa: 29 } }, 'limited')).toHaveLength(1);
  });

  it('keep from play only two leaders, and a deck too small to deal from or absurdly large', () => {
    expect(() => requirePlayable({ ...legal, cards: { wampa: 6 } })).not.toThrow();
    expect(() => requirePlayable({ ...legal, cards: { wampa: 5 } })).toThrow('this has 5');
    expect(() => requirePlayable({ ...legal, cards: { wampa: 501 } })).toThrow('6 to 500');
    expect(() => requirePlayable(readWith({ leader2: { id: 'SOR_010' } }), 'current', 1)).toThrow(
      'one leader',
    );
  });
});
