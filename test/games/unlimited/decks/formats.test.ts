import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import shipped from '../../../../resources/formats.json' with { type: 'json' };
import { allCards, cardInfo } from '../../../../src/games/unlimited/catalogue.ts';
import type { DeckList } from '../../../../src/games/unlimited/contract/basics.ts';
import { TWIN_SUNS_DECKS } from '../../../../src/games/unlimited/decks/built-in.ts';
import {
  cardProblem,
  deckProblems,
  likelyFormat,
  whyUnplayable,
} from '../../../../src/games/unlimited/decks/check.ts';
import { goesInDeck } from '../../../../src/games/unlimited/decks/codes.ts';
import type { AnyDeck } from '../../../../src/games/unlimited/decks/deck.ts';
import { cardPoolsSchema, type Format } from '../../../../src/games/unlimited/decks/formats.ts';
import { importDeck, wholeDeck } from '../../../../src/games/unlimited/decks/import.ts';
import { cardsMeant } from '../../../../src/games/unlimited/decks/names.ts';
import { searchCards } from '../../../../src/games/unlimited/decks/search.ts';
import { costIn, deckStats, sampleHand } from '../../../../src/games/unlimited/decks/stats.ts';
import { decodeText } from '../../../../src/protocol/decode-text.ts';
import { readReference, referenceFile } from '../reference.ts';

const pools = cardPoolsSchema.parse(shipped);
const singles = (count: number) =>
  Object.fromEntries(
    allCards()
      .filter((card) => card.set === 'SEC' && goesInDeck(card))
      .slice(0, count)
      .map(({ id }) => [id, 1]),
  );
const BOBA = 'boba-fett#any-methods-necessary';
const LEGAL = { leaders: [BOBA], base: 'theed-palace', cards: singles(50) };
const problems = (changes: Partial<AnyDeck>, format: Format) =>
  deckProblems({ ...LEGAL, ...changes }, format, pools);
const withCards = (cards: Record<string, number>) => ({ cards: { ...LEGAL.cards, ...cards } });

describe('a card', () => {
  const formats = ['open', 'premier', 'eternal', 'twin-suns', 'limited', 'premier-2.0'] as const;

  it.each([
    ['krayt-dragon', 'rotated out', ['premier']],
    ['wampa', 'reprinted in LOF', []],
    ['prepare-for-takeoff', 'reprinted in JTL', []],
    ['force-throw', 'suspended and then rotated out', ['premier']],
    ['the-darksaber#only-the-strongest-shall-rule', 'of TS26', ['premier', 'premier-2.0']],
    ['cad-bane#still-faster-than-you', 'suspended in Premier', ['premier', 'premier-2.0']],
    ['war-juggernaut', 'suspended in Eternal', ['eternal', 'premier-2.0']],
    ['ig2000#assassins-aggressor', 'suspended in Eternal', ['eternal', 'premier-2.0']],
  ])('such as %s, %s, is barred from %j', (id, _, barred) => {
    expect(formats.filter((format) => cardProblem(cardInfo(id), format, pools) !== null)).toEqual(barred);
    const inPremier = searchCards({ legalIn: { format: 'premier', pools } }).some((card) => card.id === id);
    expect(inPremier).toBe(!barred.includes('premier'));
  });

  it('is found by either of its faces, by its official id, and by its text as a pilot', () => {
    const palpatine = cardInfo('chancellor-palpatine#playing-both-sides');
    const names = [
      'Chancellor Palpatine // Darth Sidious | Playing Both Sides',
      'darth sidious - playing both sides',
      '0026166404',
      '26166404',
    ];
    expect(names.flatMap(cardsMeant)).toEqual(names.map(() => palpatine));
    expect(searchCards({ text: 'sidious flip' })).toEqual([palpatine]);
    expect(searchCards({ keywords: ['piloting'] })).toContain(cardInfo('clone-pilot'));
  });

  it('that is suspended is named exactly in the file that ships', () => {
    const suspended = [...pools.premier.suspended, ...pools.eternal.suspended];
    expect(suspended.filter(({ card }) => cardsMeant(card).length !== 1)).toEqual([]);
  });
});

describe('a deck', () => {
  it('is told of each card that the format bars, in the sideboard too', () => {
    expect(problems({}, 'premier')).toEqual([]);
    expect(
      problems({ leaders: ['cad-bane#still-faster-than-you'], sideboard: { vanquish: 1 } }, 'premier'),
    ).toEqual([
      'Cad Bane, Still Faster than You is suspended in Premier, since 31 August 2026.',
      'Vanquish (SOR) is not legal in Premier: no set in the format prints it.',
    ]);
  });

  it('is told in brief of many cards from other sets', () => {
    const old = withCards({
      vigilance: 1,
      vanquish: 1,
      'force-throw': 1,
      'krayt-dragon': 1,
      'triple-dark-raid': 1,
    });
    expect(deckProblems({ ...LEGAL, ...old }, 'premier', pools, { brief: true })).toEqual([
      '5 of its cards are in no set of Premier: Force Throw, Krayt Dragon, Triple Dark Raid and 2 more.',
    ]);
  });

  it('may have a sideboard of 10, whose copies count, and in limited any', () => {
    const sideboard = { wampa: 3, repair: 3, vanquish: 3, recruit: 1 };
    expect(problems({ sideboard }, 'eternal')).toEqual([]);
    const over = { ...withCards({ wampa: 1 }), sideboard: { ...sideboard, 'echo-base': 1 } };
    expect(problems(over, 'eternal')).toEqual([
      'The sideboard has 11 cards, and may have 10.',
      'Echo Base is a base, and cannot be in the sideboard.',
      'The deck has 4 copies of Wampa, counting the sideboard, and may have 3.',
    ]);
    expect(problems(over, 'limited')).toEqual([]);
  });

  it.each([
    ['data-vault', 'premier', 60],
    ['data-vault', 'limited', 40],
    ['thermal-oscillator', 'premier', 45],
    ['thermal-oscillator', 'limited', 25],
  ] as const)('with %s needs in %s %i cards', (base, format, least) => {
    expect(problems({ base, cards: singles(least) }, format)).toEqual([]);
    expect(problems({ base, cards: singles(least - 1) }, format)).toEqual([
      `The deck needs at least ${least} cards with ${cardInfo(base).name}, and has ${least - 1}.`,
    ]);
  });

  it('may have 15 Swarming Vulture Droids', () => {
    const counts = [15, 16].map(
      (copies) => problems(withCards({ 'swarming-vulture-droid': copies }), 'premier').length,
    );
    expect(counts).toEqual([0, 1]);
  });

  it('for Twin Suns has 80 single cards, and two leaders who are not on opposite sides', () => {
    const twin = (leaders: string[], cards = singles(80)) => problems({ leaders, cards }, 'twin-suns').join();
    const vader = 'darth-vader#dark-lord-of-the-sith';
    const luke = 'luke-skywalker#faithful-friend';
    expect([twin([BOBA, vader]), twin([luke, 'dj#need-a-lift'])]).toEqual(['', '']);
    expect(twin([luke, 'chancellor-palpatine#playing-both-sides'])).toBe('');
    expect(twin([BOBA, luke])).toContain('both Heroism and Villainy');
    expect(twin([BOBA, BOBA])).toContain('must differ');
    expect(twin([BOBA])).toBe('The deck has 1 leader, and must have 2.');
    expect(twin([BOBA, vader], { ...singles(77), wampa: 2 })).toMatch(
      /80 cards, and has 79.*2 copies of Wampa, and may have 1/,
    );
  });

  it('12.2.1a, 12.3.1 for Twin Suns under 2.0 has 50 cards, and leaders who share Heroism or Villainy', () => {
    const twin = (other: string, size: number) =>
      deckProblems({ ...LEGAL, leaders: [BOBA, other], cards: singles(size) }, 'twin-suns', pools, {
        edition: '2.0',
      });
    expect(twin('darth-vader#dark-lord-of-the-sith', 50)).toEqual([]);
    expect(twin('dj#need-a-lift', 49)).toEqual([
      'The leaders must share Heroism or Villainy, and Boba Fett and DJ do not.',
      'The deck needs at least 50 cards, and has 49.',
    ]);
  });

  it('v8 12.2.1a, 12.2.2 of the four boxed for Twin Suns is legal there, and kept from a game of one leader', () => {
    expect(TWIN_SUNS_DECKS.map((deck) => deckProblems(deck, 'twin-suns', pools))).toEqual([[], [], [], []]);
    expect(
      [undefined, 2, 1].map((leaders) => whyUnplayable(TWIN_SUNS_DECKS[0]!, 'current', leaders)),
    ).toEqual([null, null, 'The deck has two leaders, which is for Twin Suns; this game takes one leader.']);
    expect(whyUnplayable(LEGAL, 'current', 2)).toBe('The deck has one leader, and Twin Suns takes two.');
    expect(whyUnplayable({ ...LEGAL, leaders: [BOBA, BOBA] })).toContain('must differ');
  });

  it('with later cards cannot be played under the 2.0 rules', () => {
    const old = { leaders: ['luke-skywalker#faithful-friend'], base: 'echo-base', cards: { wampa: 9 } };
    expect([whyUnplayable(old, '2.0'), whyUnplayable(LEGAL)]).toEqual([null, null]);
    expect(whyUnplayable({ ...old, cards: { wampa: 9, 'war-juggernaut': 1 } }, '2.0')).toBe(
      'The 2.0 rules are only for SOR and SHD cards, and the deck has later ones: War Juggernaut (JTL). ' +
        'Play it under the current rules.',
    );
  });

  it('is taken to be for the narrowest format that it fits', () => {
    const changes = [
      {},
      withCards({ vanquish: 1 }),
      withCards({ vanquish: 1, 'war-juggernaut': 1 }),
      { cards: singles(31) },
      { leaders: [BOBA, BOBA] },
    ];
    expect(changes.map((each) => likelyFormat({ ...LEGAL, ...each }, pools))).toEqual([
      'premier',
      'eternal',
      'open',
      'limited',
      'twin-suns',
    ]);
  });

  it('has the opening hand that its base gives', () => {
    const [colossus, nabat] = ['colossus', 'nabat-village'].map((base) => ({ ...LEGAL, base }));
    expect([colossus!, nabat!].map((deck) => sampleHand(deck, '').hand.length)).toEqual([5, 9]);
    const { chance, withMulligan } = deckStats({
      ...nabat!,
      cards: { wampa: 49, 'death-star-stormtrooper': 1 },
    }).firstRound;
    expect([chance, withMulligan]).toEqual([expect.closeTo(9 / 50), expect.closeTo(9 / 50)]);
  });

  it.each([
    ['nala-se#clone-engineer', 'clone-heavy-gunner', true],
    ['nala-se#clone-engineer', 'wampa', false],
    ['mon-mothma#forming-a-coalition', 'disaffected-senator', true],
    ['mon-mothma#forming-a-coalition', 'emperor-palpatine#master-of-the-dark-side', false],
    ['hera-syndulla#not-fighting-alone', 'specforce-soldier', false],
  ])('led by %s plays %s with no penalty: %s', (leader, card, waived) => {
    expect(costIn({ leaders: [leader], base: null, cards: {} }, cardInfo(card)).penalty === 0).toBe(waived);
  });
});

const expected = readReference<Record<string, DeckList | { error: string }>>('deck-files/expected.json');

describe.skipIf(!expected)('the reference deck files (skipped without shared/unlimited)', () => {
  it.each(Object.entries(expected ?? {}))('%s', (file, deck) => {
    const read = () => wholeDeck(importDeck(decodeText(readFileSync(referenceFile(`deck-files/${file}`)!))));
    if ('error' in deck) return expect(read).toThrow(deck.error);
    const { leaders, base, cards, sideboard } = read();
    expect({ leaders, base, cards, sideboard }).toEqual(deck);
  });
});
