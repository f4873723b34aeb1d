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
    ['with a guide to sideboarding', `${TEXT}\nSideboard guide\n-2 Wampa\n+2 Repair`],
    ['with each count above its card', eachCard('$1\n$2')],
    ['with each count below its card', eachCard('$2\nx$1')],
    ['with counts above all but the leader and the base', eachCard('$1x\n$2').replace(/1x\n(?=Ch|E)/g, '')],
    [
      'with counts and totals on their own lines',
      eachCard('$1\n$2').replace('Deck', '$&\n50').replace('board', '$&\n2'),
    ],
    ['with a page’s number', TEXT.replace('3 Wampa', '1\n3 Wampa')],
    ['with counts in words around them', eachCard('$1 copies of $2')],
    ['with a dash after each count', eachCard('$1- $2')],
    ['as a numbered list', eachCard('7. $2 x$1')],
    ['as a checklist of links', eachCard('- [ ] $1 [$2](https://example.org/card)')],
    ['in a forum’s markup', TEXT.replace(/^[A-Z].*/gm, '[b]$&[/b]')],
    ['quoted in a reply', TEXT.replace(/^/gm, '>>')],
    ['with prices', eachCard('$1 $2 $$0.25')],
    ['with a set before each name', eachCard('$1 [SOR] $2')],
    ['with a set after each name', eachCard('$1 $2 - SOR')],
    ['with a set’s whole name', eachCard('$1 $2 (Spark of Rebellion)')],
    ['with a translated name beside its code', TEXT.replace('Luke’s Lightsaber', 'Sabre laser SOR 053')],
    ['with commas between cards', TEXT.replace('\n3 Wampa', ', 3 Wampa')],
    ['with groups by cost', TEXT.replace('3 Wampa', '4 drops:\n$&').replace('3 Luke', 'Cost 2\n$&')],
    [
      'with groups by aspect',
      TEXT.replace('3 Wampa', 'Aggression (3)\n$&').replace('3 Luke', 'Vigilance:\n$&'),
    ],
    ['with a remark on the sideboard’s heading', TEXT.replace('Sideboard', 'My sideboard (optional):')],
    ['with SB before a card', TEXT.replace('Sideboard\n', 'SB ')],
    ['with the sideboard marked after a card', TEXT.replace('Sideboard\n2 Repair', '2 Repair (sideboard)')],
    ['with one label for several cards', TEXT.replace('Sideboard\n2 Repair', 'SB: 1 Repair; 1 Repair')],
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

  it('takes an aspect for the event of that name if it is counted as the other cards are', () => {
    const lists = [
      TEXT.replace('3 Wampa', '2 Aggression'),
      eachCard('$2 ($1)').replace('Wampa (3)', 'Aggression (2)'),
    ];
    expect(lists.map((text) => listIn(text).cards.aggression)).toEqual([2, 2]);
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
    ['of names with bare commas', `Qty,Name\n${BARE.replace(/^(\d) /gm, '$1,').replaceAll(' | ', ', ')}`],
    ['with no count for the leader and the base', CSV.replace(/(0[02]4),1/g, '$1,')],
    ['with a note of several lines', CSV.replace('053,3,False,', '$&"Keep it,\nfor Luke, mostly"')],
    ['with a stray quote', CSV.replace('053,3,False,', '$&"Keep it')],
  ])('reads the same %s', (_, text) => expect(listIn(text)).toEqual(MAIN));

  const sheet = (header: string, main: string, sideboard: string) =>
    `Name,${header}\n${BARE.replace(/^(\d) (.*)$/gm, `$2,${main}`)}${sideboard}`;

  it.each([
    ['a column of counts', sheet('Count,Sideboard', '$1,0', 'Repair,0,2')],
    ['a column beside that of the main deck', sheet('Main,Side', '$1,', 'Repair,,2')],
    ['a column of ticks', sheet('Count,Sideboard', '$1,FALSE', 'Repair,2,TRUE')],
    ['a column with any header', sheet('Count,Where', '$1,Main', 'Repair,2,Side')],
    [
      'a section named once',
      sheet('Count,Section', '$1,', 'Repair,1,Sideboard\nRepair,1,').replace('Droid,2,', '$&Deck'),
    ],
    [
      'a section that only it names',
      sheet('Count,Section', '$1,', '').replace('Wampa', 'Repair,2,Sideboard\n$&'),
    ],
  ])('finds the sideboard in %s', (_, text) => expect(listIn(text)).toEqual(WHOLE));

  it('says so if it finds no column of counts', () => {
    expect(importDeck(CSV.replace('Count', 'Anzahl')).notes).toEqual([
      'No column is headed "Count", so each row is one copy.',
    ]);
  });

  it('asks about a row whose name and number are of different cards', () => {
    const { deck, doubts } = importDeck('Count,Name,Set,Number\n3,Wampa,SOR,165\n2,Repair,SOR,074');
    expect(deck.cards).toEqual({ repair: 2 });
    expect(doubts).toMatchObject([{ line: 2, text: 'Wampa (SOR_165)', count: 3 }]);
  });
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

  it.each(['3 SOR_164 3 SOR_046', '3 Wampa (SOR 164)\t3 Vanquish', 'SOR_164 / SOR_046 x3'])(
    '%s is not taken for its first card alone',
    (line) => expect(doubtsWith(line)).toMatchObject([{ why: 'unknown', line: 11 }]),
  );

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
    [TEXT + TEXT, 'several deck lists'],
    ['Count,Name,,Count,Name\n3,Wampa,,2,Repair', 'Line 1 heads two lists side by side'],
    ['Name,Count,Sideboard\nWampa,3,maybe', 'Line 2: the count "maybe"'],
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
