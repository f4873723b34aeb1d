import { describe, expect, it } from 'vitest';
import { allCards, cardInfo } from '../../../../src/games/unlimited/catalogue.ts';
import { EMPTY_DECK, countCards, pileOf } from '../../../../src/games/unlimited/decks/deck.ts';
import { addCard, moveCard, withLeader } from '../../../../src/games/unlimited/decks/edit.ts';
import { searchCards, searchOptions, type CardQuery } from '../../../../src/games/unlimited/decks/search.ts';
import { costIn, deckStats, sampleHand } from '../../../../src/games/unlimited/decks/stats.ts';

const [LUKE, LEIA, VADER] = [
  'luke-skywalker#faithful-friend',
  'leia-organa#alliance-general',
  'darth-vader#dark-lord-of-the-sith',
];
/** Vigilance, Heroism and Command. */
const deck = {
  leaders: [LUKE],
  base: 'echo-base',
  cards: {
    'battlefield-marine': 3,
    'alliance-xwing': 3,
    'death-star-stormtrooper': 2,
    wampa: 2,
    repair: 38,
    'lukes-lightsaber': 2,
  },
};

describe('editing', () => {
  it('adds, takes out and moves copies', () => {
    const two = addCard(EMPTY_DECK, 'wampa', 2);
    expect(moveCard(two, 'wampa', 'sideboard')).toMatchObject({
      cards: { wampa: 1 },
      sideboard: { wampa: 1 },
    });
    expect(moveCard(two, 'wampa', 'cards')).toEqual(two);
    expect(addCard(two, 'wampa', -3)).toEqual(EMPTY_DECK);
  });

  it('keeps one leader, or in Twin Suns the last two', () => {
    const leadersIn = (format: 'open' | 'twin-suns') =>
      [VADER, LUKE, LEIA].reduce((sofar, leader) => withLeader(sofar, leader, format), EMPTY_DECK).leaders;
    expect([leadersIn('open'), leadersIn('twin-suns')]).toEqual([[LEIA], [LUKE, LEIA]]);
  });
});

describe('statistics', () => {
  it('add 2 for each icon that the leader and the base lack, doubles too', () => {
    const costs = ['battlefield-marine', 'wampa', 'death-star-stormtrooper', 'vigilance'].map((id) =>
      costIn(deck, cardInfo(id)),
    );
    expect(costs).toEqual([
      { cost: 2, penalty: 0 },
      { cost: 6, penalty: 2 },
      { cost: 5, penalty: 4 },
      { cost: 6, penalty: 2 },
    ]);
  });

  it('leave out a penalty that the leader always waives', () => {
    const hera = { ...deck, leaders: ['hera-syndulla#spectre-two'] };
    expect(
      ['sabine-wren#explosives-artist', 'wampa'].map((id) => costIn(hera, cardInfo(id)).penalty),
    ).toEqual([0, 2]);
  });

  it('give the curve with penalties, and the split', () => {
    const { curve, ...rest } = deckStats(deck);
    expect(curve.filter(({ units, events, upgrades }) => units + events + upgrades > 0)).toEqual([
      { cost: 1, units: 0, events: 38, upgrades: 0, penalised: 0 },
      { cost: 2, units: 6, events: 0, upgrades: 2, penalised: 0 },
      { cost: 5, units: 2, events: 0, upgrades: 0, penalised: 2 },
      { cost: 6, units: 2, events: 0, upgrades: 0, penalised: 2 },
    ]);
    expect(rest).toMatchObject({
      size: 50,
      ground: 7,
      space: 3,
      events: 38,
      upgrades: 2,
      averageCost: 76 / 50,
    });
  });

  it('give the exact chance of a first-round unit', () => {
    // 44 choose 6 of the 50 choose 6 hands hold none.
    const none = 7_059_052 / 15_890_700;
    expect(deckStats(deck).firstRound).toEqual({
      plays: 6,
      handSize: 6,
      chance: expect.closeTo(1 - none, 9),
      withMulligan: expect.closeTo(1 - none * none, 9),
    });
    expect(deckStats(EMPTY_DECK)).toMatchObject({ averageCost: 0, firstRound: { chance: 0 } });
  });

  it('deal six of the deck’s own cards, the same for the same seed', () => {
    const { hand, rest } = sampleHand(deck, 'a');
    expect([hand.length, rest.length]).toEqual([6, countCards(deck.cards) - 6]);
    expect(pileOf([...hand, ...rest].map((id) => [id, 1]))).toEqual(deck.cards);
    expect(sampleHand(deck, 'a').rest).toEqual(rest);
    expect(sampleHand(deck, 'b').rest).not.toEqual(rest);
  });
});

describe('the search', () => {
  const found = (query: CardQuery) => searchCards(query).map(({ id }) => id);

  it('has every card but the tokens', () => {
    expect(found({ text: ' ', aspects: [] })).toHaveLength(allCards().filter(({ token }) => !token).length);
  });

  it.each([
    ['wamp', 'wampa'],
    ['IMWE one with', 'chirrut-imwe#one-with-the-force'],
    ['r2d2 ignor', 'r2d2#ignoring-protocol'],
    ["luke's lightsaber", 'lukes-lightsaber'],
    ['sor 164', 'wampa'],
    ['batlefield marine', 'battlefield-marine'],
  ])('puts first for "%s" the card of that name', (text, id) => expect(found({ text })[0]).toBe(id));

  it('looks in traits and text, for words or for a phrase', () => {
    expect(found({ text: 'overwhelm creature' })).toContain('wampa');
    expect(found({ text: '"creature overwhelm"' })).not.toContain('wampa');
  });

  it.each<[CardQuery, string, string]>([
    [{ aspects: ['aggression', 'cunning'] }, 'wampa', 'repair'],
    [{ aspects: ['neutral'] }, 'underworld-thug', 'wampa'],
    [{ types: ['event'] }, 'repair', 'wampa'],
    [{ arenas: ['space'] }, 'alliance-xwing', 'wampa'],
    [{ costs: [8] }, 'devastator#inescapable', 'wampa'],
    [{ traits: ['Creature'], costs: [4] }, 'wampa', 'krayt-dragon'],
    [{ keywords: ['overwhelm'] }, 'wampa', 'repair'],
    [{ sets: ['SHD'] }, 'surprise-strike', 'wampa'],
    [{ rarities: ['legendary'] }, 'krayt-dragon', 'wampa'],
    [{ withoutPenaltyIn: deck }, 'repair', 'wampa'],
  ])('with %j has %s and not %s', (query, wanted, unwanted) => {
    expect(found(query)).toContain(wanted);
    expect(found(query)).not.toContain(unwanted);
  });

  it('sorts, and lists what can be asked for', () => {
    const text = 'lightsaber';
    const costs = searchCards({ text, sort: 'cost' }).map(({ cost }) => cost ?? 0);
    expect(costs).toEqual(costs.toSorted((a, b) => a - b));
    expect(found({ sort: 'set' })[4]).toBe(LUKE);
    expect(searchOptions()).toMatchObject({
      traits: expect.arrayContaining(['Rebel']),
      sets: expect.arrayContaining(['SHD']),
    });
  });
});
