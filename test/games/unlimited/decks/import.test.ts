import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allCards, cardInfo } from '../../../../src/games/unlimited/catalogue.ts';
import { goesInDeck } from '../../../../src/games/unlimited/decks/codes.ts';
import { DeckError, deckDraftSchema, pileOf } from '../../../../src/games/unlimited/decks/deck.ts';
import { settle, upToDate } from '../../../../src/games/unlimited/decks/edit.ts';
import { fileNameFor, toMeleeText, toSwudbJson } from '../../../../src/games/unlimited/decks/export.ts';
import { importDeck, suggestionsFor, wholeDeck } from '../../../../src/games/unlimited/decks/import.ts';
import { decodeText } from '../../../../src/protocol/decode-text.ts';

const CHIRRUT = 'chirrut-imwe#one-with-the-force';
const MAIN = {
  leaders: [CHIRRUT],
  base: 'echo-base',
  cards: { '21b-surgical-droid': 2, 'c3po#protocol-droid': 1, 'lukes-lightsaber': 3, wampa: 3 },
  sideboard: {},
  placeholders: [],
};
const WHOLE = { ...MAIN, sideboard: { repair: 2 } };

const TEXT = `Leader
1 Chirrut Îmwe | One With The Force

Base
1 Echo Base

Main Deck
2 2-1B Surgical Droid
1 C-3PO | Protocol Droid
3 Luke’s Lightsaber
3 Wampa

Sideboard
2 Repair
`;
const CSV = `Set,CardNumber,Count,IsFoil,Stamp
SOR,004,1,False,
SOR,024,1,False,
SOR,059,2,False,
SOR,238,1,False,
SOR,053,3,False,
SOR,164,2,False,
SOR,164,1,True,
`;
const BARE = TEXT.replace(/^Sideboard[^]*|^[A-Z].*/gm, '');

function listIn(text: string) {
  const { name: _, ...list } = importDeck(text).deck;
  return list;
}
const eachCard = (write: string) => TEXT.replace(/^(\d) (.*)$/gm, write);

describe('a list in text', () => {
  it.each([
    ['as SWUStats writes it', TEXT.replaceAll('\n', '\r\n')],
    ['as SWUBase writes it', eachCard('$1 | $2').replace('Leader', 'Leaders').replace('Main ', '')],
    [
      'as Melee writes it',
      TEXT.replace(/([^]*)Main Deck([^]*)(?=Sideboard)/, 'MainDeck$2$1').replace('3PO', '3P0'),
    ],
    [
      'with 3x, commas and colons',
      eachCard('$1x $2')
        .replaceAll(' |', ',')
        .replace(/^[A-Z].*/gm, '$&:'),
    ],
    [
      'in lower case, with no accents or punctuation',
      TEXT.toLowerCase().replace('î', 'i').replace(/[’|]/g, ''),
    ],
    ['in capitals, with dashes', eachCard('$1 X $2').toUpperCase().replaceAll('|', '–')],
    ['with accents as separate marks', TEXT.normalize('NFD')],
    ['with counts last', eachCard('$2 x$1')],
    ['with counts last in brackets', eachCard('$2 ($1)')],
    ['with tabs', eachCard('$1\t$2').replaceAll(' | ', '\t')],
    ['with semicolons', eachCard('$1;$2;').replaceAll(' | ', ';')],
    ['as a spreadsheet saves one column', eachCard('"$1 $2",,')],
    ['in Markdown', `# Monks\n${eachCard('- $1 $2').replace(/^[A-Z].*/gm, '**$& (9)**')}`],
    ['with a line for each copy', TEXT.replace('3 Wampa', 'Wampa\nwampa\n1 SOR 164')],
    ['with labels on the lines', TEXT.replace(/(Leader|Base)\n1/g, '$1:').replace('Sideboard\n', 'SB: ')],
    ['with no heading for the deck', TEXT.replace('Main Deck', '')],
    [
      'with groups and a total',
      TEXT.replace('Main Deck', 'Ground Units (6)').replace('Sideboard', 'Total: 9 cards\n$&'),
    ],
    [
      'with sets and codes',
      TEXT.replace('Wampa', 'Wampa (SOR) 164').replace('C-3PO | Protocol Droid', '[SOR_238] C-3PO'),
    ],
    ['with a base’s location', TEXT.replace('Echo Base', 'Echo Base - Hoth')],
    ['with remarks', TEXT.replace('Wampa', 'Wampa (foil)').replace('Repair', 'Repair // against aggro')],
    ['with links', TEXT.replace('Wampa', 'Wampa - https://example.org/wampa')],
    ['with full-width digits and a terminal’s colours', TEXT.replace('3 Wampa', '\x1b[32m３ Wampa\x1b[0m')],
    ['under a title', `Monks of Jedha\nAuthor: Chirrut\nhttps://swudb.com/deck/abc\n\n${TEXT}`],
    ['under a title that starts with a number', `2026 store showdown\n${TEXT}`],
    ['under a title that is a leader’s name', `Boba Fett\n${TEXT}`],
    ['under a title that is an event’s name', `Aggression\n${TEXT}`],
    ['with cards that are only being considered', `${TEXT}\nMaybeboard\n3 Vanquish`],
  ])('reads the same %s', (_, text) => expect(listIn(text)).toEqual(WHOLE));

  it.each([
    ['alone', BARE],
    ['under a title', `Darth Vader, Dark Lord of the Sith\n${BARE}`],
    ['with the leader and the base last', BARE.split('\n').toReversed().join('\n')],
    ['with no count on the leader and the base', `Monks\n${BARE.replace(/^1 (?=Ch|E)/gm, '')}`],
    ['all under one heading', `Deck\n${BARE}`],
    ['on one line', BARE.trim().replace('2-1B Surgical Droid', 'SOR_59').replace(/\n+/g, '; ')],
  ])('with no headings tells the leader and the base by their types, %s', (_, text) => {
    expect(listIn(text)).toEqual(MAIN);
  });

  it('is named by its title, or else by its file or its leader', () => {
    const names = [importDeck(`Monks\n${TEXT}`, 'file'), importDeck(TEXT, 'file'), importDeck(TEXT)];
    expect(names.map(({ deck }) => deck.name)).toEqual(['Monks', 'file', 'Chirrut Îmwe, One With The Force']);
  });

  it('says what it passed over', () => {
    const { notes, doubts } = importDeck(`${TEXT}Printed on 2026-08-31`);
    expect([notes, doubts]).toEqual([
      ['Line 15 names no card, and was passed over: "Printed on 2026-08-31".'],
      [],
    ]);
  });
});

describe('a table', () => {
  it.each([
    ['as it is exported', CSV],
    ['with semicolons and a title', `sep=;\nMy deck;;;;\n;;;;\n${CSV.replaceAll(',', ';')}`],
    ['with tabs, in lower case', CSV.replaceAll(',', '\t').toLowerCase()],
    ['with quotes', CSV.replace(/[^,\n]+/g, '"$&"')],
    ['with a spreadsheet’s numbers', CSV.replace(/,0*(\d+),(\d)/g, ',$1,$2.0')],
    ['with no header', CSV.replace(/.*\n/, '')],
    ['with other columns first', CSV.replace(/^(.*?),(.*?),(.*?),/gm, '$3,$2,$1,').replace('Count', 'Qty')],
    ['with a total', `${CSV}Total,,11,,\n`],
    ['with two printings of its leader', `${CSV}SOR,004,1,True,\n`],
    ['of names', `Qty,Name,Subtitle\n${BARE.replace(/^(\d) /gm, '$1,').replaceAll(' | ', ',')}`],
  ])('reads the same %s', (_, text) => expect(listIn(text)).toEqual(MAIN));
});

describe('a file', () => {
  const windows1252 = Buffer.from(TEXT.replace('’', '\x92'), 'latin1');
  it.each([
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['UTF-16 with no byte order mark', Buffer.from(TEXT, 'utf16le')],
    ['Windows-1252', windows1252],
  ])('is read in %s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));
});

describe('a line in doubt', () => {
  const doubtsWith = (line: string) => importDeck(TEXT.replace('3 Wampa', line)).doubts;

  it.each([
    ['3 Wompa', 'wampa'],
    ['3x battlefeild marine', 'battlefield-marine'],
    ['Battlefield Marnie', 'battlefield-marine'],
    ['3 Luke Skywalker, Jedi Night', 'luke-skywalker#jedi-knight'],
    ['3 S0R_164', 'wampa'],
    ['3 General Dodonna (Of a Later Set)', 'general-dodonna#massassi-group-commander'],
    ['3 Dodonna', 'general-dodonna#massassi-group-commander'],
  ])('%s is named with its line and the nearest card', (line, nearest) => {
    const [doubt, ...others] = doubtsWith(line);
    expect([doubt!.why, doubt!.line, doubt!.suggestions[0], others]).toEqual(['unknown', 11, nearest, []]);
    expect(doubt!.message).toMatch(new RegExp(`^Line 11: .*Did you mean "${cardInfo(nearest).name}`));
  });

  it('with no subtitle offers the cards of that name that can go there', () => {
    const [{ why, suggestions } = { why: '', suggestions: [] }] = doubtsWith('3 Chewbacca');
    expect(why).toBe('ambiguous');
    expect(suggestions).toEqual(expect.arrayContaining(['chewbacca#loyal-companion', 'chewbacca#pykesbane']));
    expect(suggestions).not.toContain('chewbacca#walking-carpet');
  });

  it('is no doubt if only one card of the name can go there', () => {
    expect(listIn('Leader\nDirector Krennic (SOR)\nDeck\n2 General Dodonna')).toMatchObject({
      leaders: ['director-krennic#aspiring-to-authority'],
      cards: { 'general-dodonna#massassi-group-commander': 2 },
    });
  });

  it('is never settled by a code that belongs to another card', () => {
    expect(doubtsWith('3 Wampa (SOR_046)')).toMatchObject([{ why: 'unknown', count: 3 }]);
  });

  it('keeps the rest of the deck, and takes the card that is picked', () => {
    const { deck, doubts } = importDeck(TEXT.replace('3 Wampa', '2 Wompa\n1 Wompa'));
    expect(deck.placeholders).toEqual([{ text: 'Wompa', count: 3, section: 'deck' }]);
    expect(suggestionsFor(deck.placeholders[0]!)).toEqual(doubts[0]!.suggestions);
    expect(settle(deck, doubts[0]!, 'wampa')).toMatchObject(WHOLE);
    expect(settle(deck, doubts[0]!, null).cards).not.toHaveProperty('wampa');
    expect(() => wholeDeck({ ...importDeck(TEXT), doubts })).toThrow('Line 11');
  });

  it('that is a placeholder becomes its card once that is known, and the other way round', () => {
    const placeholders = [{ text: 'SOR_164', count: 3, section: 'deck' as const }];
    expect(upToDate({ ...MAIN, name: '', base: 'wampa', cards: { later: 2 }, placeholders })).toMatchObject({
      base: null,
      cards: { wampa: 3 },
      placeholders: [
        { text: 'wampa', count: 1, section: 'base' },
        { text: 'later', count: 2, section: 'deck' },
      ],
    });
  });
});

describe('what is no list', () => {
  it.each([
    ['https://swudb.com/deck/abc', 'no internet requests. Open the deck on SWUDB'],
    ['my deck: melee.gg/Decklist/View/1', 'Open the deck on Melee'],
    ['https://example.org/deck', 'Open the deck on its site'],
    ['Dear Mum,\nall is well.', 'not a deck list'],
    ['PK\x03\x04\0\0word', 'not text'],
    [
      TEXT.replace('3 Wampa', '1000000 Wampa'),
      'Line 11: the count "1000000" must be a whole number from 0 to 999',
    ],
    [TEXT.replace('3 Wampa', '-3 Wampa'), 'the count "-3"'],
    [TEXT.replace('3 Wampa', '1.5x Wampa'), 'the count "1.5"'],
    [CSV.replace('164,2', '164,two'), 'Line 7: the count "two"'],
    [`${TEXT}${'999 Repair\n'.repeat(2)}`, '2000 copies of Repair'],
    ['3 Wampa\n'.repeat(5_001), 'at most 5000 lines'],
    ['3 Nonesuch\n'.repeat(201), 'more than 200 lines'],
  ])('is refused with the cause (%#)', (text, cause) => expect(() => importDeck(text)).toThrow(cause));

  it('whatever is done to a list, gives a sound draft or a one-line cause', () => {
    const json = toSwudbJson(WHOLE);
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(...'\n"{}[],;|x9-:', '__proto__', 'Base\n'),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 4 });
    fc.assert(
      fc.property(fc.constantFrom(TEXT, BARE, CSV, json), edits, (list, changes) => {
        const text = changes.reduce((sofar, [at, cut, added]) => {
          const place = at % (sofar.length + 1);
          return sofar.slice(0, place) + added + sofar.slice(place + cut);
        }, list);
        try {
          const { deck, doubts } = importDeck(text);
          expect(deckDraftSchema.parse(deck).placeholders).toHaveLength(doubts.length);
          expect(Object.keys(deck.cards).map(cardInfo).every(goesInDeck)).toBe(true);
        } catch (error) {
          expect(error).toBeInstanceOf(DeckError);
          expect((error as Error).message).not.toMatch(/\p{Cc}/u);
        }
      }),
      { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
    );
  });
});

describe('an export', () => {
  const cards = allCards().filter(({ token }) => !token);
  const ofType = (type: string) => cards.filter((card) => card.type === type).map(({ id }) => id);
  const [leaders, bases, playable] = [ofType('leader'), ofType('base'), cards.filter(goesInDeck)];

  it.each([toSwudbJson, toMeleeText])('reads back to the same deck, for every card (%#)', (write) => {
    const size = Math.ceil(playable.length / leaders.length);
    for (const [index, leader] of leaders.entries()) {
      const some = playable.slice(index * size, (index + 1) * size);
      const deck = {
        leaders: index % 2 === 0 ? [leader] : [leader, leaders[index - 1]!],
        base: bases[index % bases.length]!,
        cards: pileOf(some.map(({ id }, at) => [id, 1 + (at % 3)])),
        sideboard: pileOf(some.slice(0, 2).map(({ id }) => [id, 1])),
        placeholders: [],
      };
      expect(listIn(write(deck))).toEqual(deck);
    }
  });

  it.each([toSwudbJson, toMeleeText])('keeps placeholders (%#)', (write) => {
    const placeholders = [
      { text: 'XYZ_001', count: 1, section: 'leader' as const },
      { text: 'Nonesuch | From a Later Set', count: 3, section: 'deck' as const },
    ];
    expect(listIn(write({ ...WHOLE, leaders: [], placeholders }))).toEqual({
      ...WHOLE,
      leaders: [],
      placeholders,
    });
  });

  it('has the shape that the sites read', () => {
    const deck = { name: 'Monks', leaders: [CHIRRUT], base: 'echo-base', cards: { wampa: 3 } };
    expect(JSON.parse(toSwudbJson(deck))).toEqual({
      metadata: { name: 'Monks' },
      leader: { id: 'SOR_004', count: 1 },
      secondleader: null,
      base: { id: 'SOR_024', count: 1 },
      deck: [{ id: 'SOR_164', count: 3 }],
      sideboard: [],
    });
    expect(toMeleeText(deck)).toBe(
      'Leader\n1 Chirrut Îmwe | One With The Force\n\nBase\n1 Echo Base\n\nMainDeck\n3 Wampa\n',
    );
  });

  it('has a harmless file name', () => {
    const names = ['../Luke’s: line?', '///', 'NUL'].map((name) => fileNameFor({ ...MAIN, name }, 'txt'));
    expect(names).toEqual(['Lukes-line.txt', 'deck.txt', 'NUL-deck.txt']);
  });
});
