import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dot, ridge } from '../../../../scripts/rate/ridge.ts';
import { createRng, pickFrom, seedFromText } from '../../../../src/games/random.ts';
import { cardInfo } from '../../../../src/games/unlimited/catalogue.ts';
import { goesInDeck } from '../../../../src/games/unlimited/decks/codes.ts';
import { deckStats } from '../../../../src/games/unlimited/decks/stats.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { openPacks } from '../../../../src/games/unlimited/limited/boosters.ts';
import { botPick } from '../../../../src/games/unlimited/limited/bot-pick.ts';
import {
  BOOSTER_SETS,
  DraftError,
  draftViewSchema,
} from '../../../../src/games/unlimited/limited/contract.ts';
import type {
  BoosterDraft,
  BoosterSet,
  DraftView,
  Pool,
} from '../../../../src/games/unlimited/limited/contract.ts';
import {
  currentStep,
  draftView,
  draftedPool,
  offeredTo,
  pickCard,
  pickLog,
  restoreDraft,
  seatsToPick,
  startDraft,
} from '../../../../src/games/unlimited/limited/draft.ts';
import { cardsLeft, openSealed, poolProblems } from '../../../../src/games/unlimited/limited/pool.ts';
import { freeBases, printingsIn, rarityIn } from '../../../../src/games/unlimited/limited/sets.ts';
import { suggestDeck } from '../../../../src/games/unlimited/limited/suggest.ts';
import { RATINGS } from '../../../../src/host/ratings.ts';

const rngOf = (seed: string) => createRng(seedFromText(seed));
const sorted = (ids: readonly string[]) => ids.toSorted();
const times = (count: number, id: string) => new Array<string>(count).fill(id);
const RARITIES = ['common', 'uncommon', 'rare', 'legendary', 'special'] as const;
const LUKE = 'luke-skywalker#faithful-friend';
const SABINE = 'sabine-wren#galvanized-revolutionary';
const LEIA = 'leia-organa#alliance-general';
const VADER = 'darth-vader#dark-lord-of-the-sith';

/** Plays on until so many picks of each seat are made. */
function draftUntil(start: BoosterDraft, picks: number, pick = (view: DraftView) => view.offered[0]!) {
  let draft = start;
  while ((currentStep(draft)?.number ?? Infinity) < picks)
    for (const seat of seatsToPick(draft)) draft = pickCard(draft, seat, pick(draftView(draft, seat)));
  return draft;
}

describe('boosters', () => {
  // Cards of each rarity; rare bases; packs to a legendary; the foil slot's rarities in per cent.
  const SETS: [BoosterSet, number[], number, number, number[]][] = [
    ['SOR', [90, 60, 48, 16, 8], 4, 8, [78, 17, 5, 0.3, 0]],
    ['SHD', [90, 60, 52, 16, 18], 0, 8, [78, 17, 5, 0.3, 0]],
    ['TWI', [90, 60, 48, 16, 13], 4, 8, [78, 17, 5, 0.3, 0]],
    ['JTL', [98, 60, 45, 20, 8], 5, 5, [75, 17, 4, 0.3, 4]],
    ['LOF', [100, 60, 46, 20, 8], 4, 5, [75, 17, 4, 0.3, 4]],
    ['SEC', [100, 60, 50, 20, 8], 0, 5, [75, 17, 4, 0.3, 4]],
    ['LAW', [100, 60, 47, 20, 7], 3, 5, [65, 20, 8, 3, 4]],
    ['ASH', [100, 60, 50, 20, 8], 0, 5, [65, 20, 8, 3, 4]],
  ];
  const PACKS = 4000;

  test.each(SETS)('%s is collated at its odds', (set, sizes, rareBases, legendaryOneIn, foils) => {
    const printings = printingsIn(set);
    const rarities = new Map(printings.map(({ card, rarity }) => [card.id, rarity]));
    const printed = (rarity: string, type: string) =>
      printings.filter(
        ({ card, ...each }) => each.rarity === rarity && (goesInDeck(card) ? 'card' : card.type) === type,
      ).length;
    expect(RARITIES.map((rarity) => printed(rarity, 'card'))).toEqual(sizes);
    expect([
      printed('common', 'leader'),
      printed('rare', 'leader'),
      printed('common', 'base'),
      printed('rare', 'base'),
    ]).toEqual([8, 8, 8, rareBases]);

    const packs = openPacks(set, PACKS, rngOf(set));
    const layouts = packs.map(({ leader, base, cards, hyperspace }) =>
      [
        cardInfo(leader).type,
        rarities.get(base),
        cardInfo(base).type,
        cards
          .slice(0, -1)
          .map((id) => rarities.get(id)![0])
          .join('')
          .replaceAll('l', 'r'),
        new Set(cards.slice(0, hyperspace ? 11 : 12)).size,
      ].join(' '),
    );
    expect(new Set(layouts)).toEqual(
      new Set(['leader common base cccccccccuuur 12', 'leader common base cccccccccuurr 11']),
    );

    const share = (counts: (pack: (typeof packs)[number]) => boolean) => packs.filter(counts).length / PACKS;
    const expectNear = (found: number, chance: number) =>
      expect(Math.abs(found - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / PACKS));
    expectNear(
      share(({ leader }) => rarities.get(leader) === 'rare'),
      1 / 6,
    );
    expectNear(
      share(({ cards }) => rarities.get(cards[12]!) === 'legendary'),
      1 / legendaryOneIn,
    );
    expectNear(
      share(({ cards }) => cardInfo(cards[12]!).type === 'base'),
      ((1 - 1 / legendaryOneIn) * rareBases) / (rareBases + sizes[2]!),
    );
    RARITIES.forEach((rarity, at) =>
      expectNear(
        share(({ cards }) => rarities.get(cards[13]!) === rarity),
        foils[at]! / 100,
      ),
    );
    expect(share(({ hyperspace }) => hyperspace)).toSatisfy(
      (found: number) => found > 1 / 12 && found < 1 / 7,
    );

    const opened = new Set(packs.flatMap(({ leader, base, cards }) => [leader, base, ...cards]));
    const inPacks = printings.filter(
      ({ card, rarity }) => rarity !== 'special' || (foils[4]! > 0 && goesInDeck(card)),
    );
    expect(sorted([...opened])).toEqual(sorted(inPacks.map(({ card }) => card.id)));
  });

  test('a reprint has the rarity of the set that it is in', () => {
    expect((['SOR', 'JTL', 'ASH'] as const).map((set) => rarityIn(set, 'prepare-for-takeoff'))).toEqual([
      'uncommon',
      'common',
      null,
    ]);
    expect((['SOR', 'SHD', 'SEC'] as const).map((set) => rarityIn(set, 'death-trooper'))).toEqual([
      'common',
      'special',
      'common',
    ]);
  });
});

describe.each([
  ['sealed', '10.2.2'],
  ['draft', '10.3.4'],
])('a %s deck', (_, rule) => {
  const pool: Pool = {
    set: 'SOR',
    cards: [SABINE, LEIA, 'energy-conversion-lab', ...times(26, 'wampa'), ...times(5, 'repair')],
  };
  const deck = { leaders: [SABINE], base: 'echo-base', cards: { wampa: 26, repair: 4 } };
  const problems = (changes: object, edition?: '2.0', set: BoosterSet = 'SOR') =>
    poolProblems({ ...deck, ...changes }, { ...pool, set }, edition);

  test(`${rule}a has exactly 1 leader, exactly 1 base and 30 other cards or more`, () => {
    expect([problems({}), problems({ cards: { wampa: 26, repair: 5 } })]).toEqual([[], []]);
    expect(problems({ cards: { wampa: 26, repair: 3 } })).toEqual([
      'The deck needs at least 30 cards, and has 29.',
    ]);
    expect(problems({ leaders: [] })).toEqual(['The deck has no leader, and must have 1.']);
    expect(problems({ leaders: [SABINE, LEIA] })).toEqual(['The deck has 2 leaders, and must have 1.']);
    expect(problems({ base: null })).toEqual(['The deck has no base.']);
    expect(problems({ cards: { wampa: 26, repair: 3, [LEIA]: 1 } })).not.toEqual([]);
  });

  test(`${rule}b has any leader of the pool, and no other`, () => {
    expect(problems({ leaders: [LEIA] })).toEqual([]);
    expect(problems({ leaders: [LUKE] })).toEqual([
      "Luke Skywalker, Faithful Friend is not one of the pool's leaders.",
    ]);
  });

  test(`${rule}c has a base of the pool, or under 2.0 any common with 30 HP and no ability`, () => {
    expect(problems({ base: 'energy-conversion-lab' }, '2.0')).toEqual([]);
    expect(problems({ base: freeBases('SHD')[0] }, '2.0')).toEqual([]);
    expect(problems({ base: 'tarkintown' }, '2.0')).toEqual([
      'Tarkintown is neither in the pool nor a common with 30 HP and no ability.',
    ]);
    expect(problems({ base: freeBases('LOF')[0] }, '2.0', 'LOF')).toHaveLength(1);
  });

  test(`v8 ${rule}c has a base of the pool, or any common of the set being played`, () => {
    expect(problems({ base: 'energy-conversion-lab' })).toEqual([]);
    expect(problems({ base: freeBases('LOF')[0] }, undefined, 'LOF')).toEqual([]);
    expect(problems({}, undefined, 'SHD')).toEqual([
      'Echo Base is neither in the pool nor a common base of SHD.',
    ]);
    expect(problems({ base: 'tarkintown' })).toHaveLength(1);
  });

  test(`${rule}d has any number of copies, if the pool has them`, () => {
    expect(problems({ cards: { wampa: 25, repair: 5 } })).toEqual([]);
    expect(problems({ cards: { wampa: 27, repair: 3 } })).toEqual([
      'The deck has 27 copies of Wampa, and the pool has 26.',
    ]);
  });

  test('10.1.2 is built from the pool alone', () => {
    expect(problems({ cards: { ...deck.cards, vanquish: 1 } })).toEqual(['Vanquish is not in the pool.']);
    expect(problems({ cards: { ...deck.cards, constructor: 1 } })).toEqual([
      'Holotable does not know constructor.',
    ]);
    expect(cardsLeft(pool, deck.cards)).toEqual({ repair: 1 });
  });
});

describe('sealed', () => {
  test('10.1.3 a limited deck plays by the usual rules', () => {
    const decks = ['a', 'b'].map((seed) => suggestDeck(openSealed('SOR', rngOf(seed)).pool, RATINGS));
    const state = unlimited.start({ decks, edition: 'current', first: 0 }, seedFromText('game'));
    expect(state.sides.map(({ hand, deck }) => [hand.length, deck.length])).toEqual([
      [6, 24],
      [6, 24],
    ]);
    expect(unlimited.decision(state)).toMatchObject({ about: 'mulligan', seat: 0 });
  });

  test('10.2.1a a player opens six packs of one set', () => {
    const { packs, pool } = openSealed('JTL', rngOf('1'));
    expect([packs.length, pool.cards.length]).toEqual([6, 96]);
    expect(pool.cards.filter((id) => cardInfo(id).type === 'leader')).toEqual(
      packs.map(({ leader }) => leader),
    );
    expect(pool.cards.filter((id) => rarityIn('JTL', id) === null)).toEqual([]);
    expect(openSealed('JTL', rngOf('1')).pool).toEqual(pool);
  });

  test('a base that changes the least size does so here too, and nothing is suspended', () => {
    const cards = [
      'cad-bane#still-faster-than-you',
      'data-vault',
      'thermal-oscillator',
      ...times(30, 'war-juggernaut'),
    ];
    const problems = (base: string, size: number) =>
      poolProblems({ leaders: [cards[0]!], base, cards: { 'war-juggernaut': size } }, { set: 'JTL', cards });
    expect(problems('thermal-oscillator', 25)).toEqual([]);
    expect(problems('data-vault', 30)).toEqual([
      'The deck needs at least 40 cards with Data Vault, and has 30.',
    ]);
  });
});

describe('a draft', () => {
  const start = startDraft('SOR', 4, rngOf('draft'));
  const done = draftUntil(start, 45);
  const leadersOf = (seat: number) => start.packs[seat]!.map(({ leader }) => leader);

  test('10.3.1a each of two to eight players has three packs of one set', () => {
    expect(
      [2, 8].map((seats) => startDraft('ASH', seats, rngOf('1')).packs.map(({ length }) => length)),
    ).toEqual([[3, 3], new Array(8).fill(3)]);
    expect(done.picks.flat().filter((id) => rarityIn('SOR', id) === null)).toEqual([]);
    for (const seats of [1, 9, 2.5])
      expect(() => startDraft('SOR', seats, rngOf('1'))).toThrow('A draft has 2 to 8 seats');
  });

  test('10.3.2a a player keeps one card of a group, and receives a group as they pass one', () => {
    const opened = draftUntil(start, 3);
    const [card] = offeredTo(opened, 0) as [string];
    const picked = pickCard(opened, 0, card);
    expect([seatsToPick(picked), offeredTo(picked, 0), picked.picks[0]!.at(-1)]).toEqual([
      [1, 2, 3],
      [],
      card,
    ]);
    expect(() => pickCard(picked, 0, offeredTo(opened, 0)[1]!)).toThrow('other seats are still picking');
    expect(offeredTo(draftUntil(picked, 4), 0)).toHaveLength(13);
    expect(seatsToPick(opened)).toEqual([0, 1, 2, 3]);
  });

  test('a pick that is not on offer is refused', () => {
    expect(() => pickCard(start, 0, 'wampa')).toThrow(
      new DraftError('Wampa is not among the cards to pick from.'),
    );
    expect(() => pickCard(start, 0, 'no-such')).toThrow('That card is not among');
    expect(() => pickCard(start, 4, 'wampa')).toThrow('The draft has no seat 5.');
    expect(() => pickCard(done, 0, 'wampa')).toThrow('The draft is over.');
  });

  test('10.3.2b leaders are public, drafted or not', () => {
    const draft = pickCard(start, 1, leadersOf(1)[2]!);
    for (const viewer of [0, 'spectator'] as const) {
      expect(draftView(draft, viewer).seats.slice(1, 3)).toEqual([
        { picking: false, leaders: [leadersOf(1)[2]], leadersOffered: [] },
        { picking: true, leaders: [], leadersOffered: leadersOf(2) },
      ]);
    }
    expect(draftView(done, 0).seats[3]!.leaders).toEqual(done.picks[3]!.slice(0, 3));
  });

  test('10.3.2b the other cards that a player is choosing from are hidden', () => {
    const others = startDraft('SOR', 4, rngOf('other')).packs;
    const packs = start.packs.map((own, seat) =>
      seat === 0 ? own : own.map((pack, at) => ({ ...others[seat]![at]!, leader: pack.leader })),
    );
    const [one, other] = [start, { ...start, packs }].map((draft) => draftUntil(draft, 3)) as [
      BoosterDraft,
      BoosterDraft,
    ];
    expect(draftView(other, 1)).not.toEqual(draftView(one, 1));
    for (const viewer of [0, 'spectator'] as const)
      expect(draftView(other, viewer)).toEqual(draftView(one, viewer));
  });

  test('10.3.2c a player sees their own pool at any time, and nobody else does', () => {
    const draft = draftUntil(start, 10);
    const [one, other] = [0, 1].map((at) => pickCard(draft, 1, offeredTo(draft, 1)[at]!)) as [
      BoosterDraft,
      BoosterDraft,
    ];
    expect(draftView(one, 1).picks).toEqual([...draft.picks[1]!, offeredTo(draft, 1)[0]]);
    for (const viewer of [0, 2, 'spectator'] as const)
      expect(draftView(other, viewer)).toEqual(draftView(one, viewer));
    expect(pickLog(other, 0)).toEqual(pickLog(one, 0));
    expect(draftView(done, 'spectator')).toMatchObject({ seat: null, picks: [], offered: [] });
  });

  test('10.3.2d no card of a pack but its leader is seen until that pack is drafted', () => {
    const shown = (picks: number) => JSON.stringify(draftView(draftUntil(start, picks), 0));
    const seen = (picks: number, pack: number) =>
      start.packs[0]![pack]!.cards.filter((id) => shown(picks).includes(`"${id}"`));
    expect([0, 1, 2].flatMap((pack) => seen(2, pack))).toEqual([]);
    expect(seen(3, 0)).toHaveLength(14);
    expect(seen(3, 1).filter((id) => !seen(3, 0).includes(id))).toEqual([]);
  });

  test('10.3.2e tokens and common bases are not drafted, and rare bases are', () => {
    const isSetAside = (id: string) => cardInfo(id).token || freeBases('SOR').includes(id);
    expect(done.picks.flat().filter(isSetAside)).toEqual([]);
    const packs = start.packs.map((own) =>
      own.map((pack) => ({ ...pack, cards: pack.cards.with(12, 'tarkintown') })),
    );
    expect(draftedPool(pickCard(draftUntil({ ...start, packs }, 3), 0, 'tarkintown'), 0).cards).toContain(
      'tarkintown',
    );
  });

  test('10.3.2f a player may draft a card that none of their leaders suits', () => {
    const packs = start.packs.map((own) =>
      own.map((pack) => ({ ...pack, leader: SABINE, cards: pack.cards.with(0, 'death-trooper') })),
    );
    expect(pickCard(draftUntil({ ...start, packs }, 3), 0, 'death-trooper').picks[0]).toEqual([
      ...times(3, SABINE),
      'death-trooper',
    ]);
  });

  test('10.3.3a the three leaders are drafted first, and passed to the right', () => {
    // Seats go clockwise, so seat 0 is to the right of seat 1.
    expect(
      pickLog(done, 0)
        .slice(0, 3)
        .map(({ from }) => from),
    ).toEqual([leadersOf(0), leadersOf(1).slice(1), leadersOf(2).slice(2)]);
    expect(done.picks.map((picks) => picks.filter((id) => cardInfo(id).type === 'leader').length)).toEqual([
      3, 3, 3, 3,
    ]);
  });

  test('10.3.3b the packs are passed left, right and left, until every card is drafted', () => {
    const log = pickLog(done, 0);
    const pack = (seat: number, at: number) => start.packs[seat]![at]!.cards;
    const groups = (round: number) =>
      log
        .filter((each) => each.round === round)
        .slice(0, 3)
        .map(({ from }) => from);
    expect(groups(1)).toEqual([pack(0, 0), pack(3, 0).slice(1), pack(2, 0).slice(2)]);
    expect(groups(2)).toEqual([pack(0, 1), pack(1, 1).slice(1), pack(2, 1).slice(2)]);
    expect(groups(3)).toEqual([pack(0, 2), pack(3, 2).slice(1), pack(2, 2).slice(2)]);
    expect(log.filter(({ pick }) => pick === 1).map(({ passing }) => passing)).toEqual([
      'right',
      'left',
      'right',
      'left',
    ]);
    expect([log.length, currentStep(done), seatsToPick(done)]).toEqual([45, null, []]);
  });

  test('in any order of picks, no card is lost or made, and a saved draft goes on the same', () => {
    const run = (seats: number, saveAt: number, seed: string) => {
      const rng = rngOf(seed);
      let draft = startDraft(pickFrom(rng, BOOSTER_SETS), seats, rng);
      for (let count = 0; currentStep(draft); count++) {
        if (count === saveAt % (45 * seats)) {
          expect(restoreDraft(JSON.parse(JSON.stringify(draft)))).toEqual(draft);
          expect(draftViewSchema.parse(draftView(draft, 1))).toEqual(draftView(draft, 1));
        }
        const seat = pickFrom(rng, seatsToPick(draft));
        draft = pickCard(draft, seat, pickFrom(rng, offeredTo(draft, seat)));
      }
      expect(sorted(draft.picks.flat())).toEqual(
        sorted(draft.packs.flat().flatMap(({ leader, cards }) => [leader, ...cards])),
      );
    };
    fc.assert(fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), fc.string(), run), {
      seed: 1,
      numRuns: 25,
    });
  });

  test.each([
    ['Invalid input', null],
    ['set:', { ...start, set: 'IBH' }],
    ['packs for 4 seats and picks for 1', { ...start, picks: [[]] }],
    ['Pick 1 of seat 2 was not on offer', { ...start, picks: [[], ['wampa'], [], []] }],
    ['Pick 2 of seat 1 was not on offer', { ...start, picks: [done.picks[0], [], [], []] }],
    [
      'does not know "nobody"',
      { ...start, packs: start.packs.map((own) => own.map((pack) => ({ ...pack, leader: 'nobody' }))) },
    ],
  ])('a damaged save is refused: %s', (cause, data) => {
    expect(() => restoreDraft(data)).toThrow(cause);
  });
});

describe('bots', () => {
  const rated = (cards: Record<string, number>) => ({ ...RATINGS, offAspect: 15, cards });
  const pickOf = (picks: string[], offered: string[], ratings: Record<string, number>) => {
    const step = {
      number: picks.length,
      round: picks.length < 3 ? 0 : 1,
      pick: 1,
      of: 14,
      passing: 'left',
    } as const;
    return botPick({ set: 'SOR', seat: 0, step, picks, offered, seats: [] }, rated(ratings));
  };
  const sabines = times(3, SABINE);

  test('every card that a pack can hold has a rating', () => {
    const unrated = BOOSTER_SETS.flatMap(printingsIn).filter(
      ({ card, rarity }) => (rarity !== 'special' || goesInDeck(card)) && !(card.id in RATINGS.cards),
    );
    expect(unrated.map(({ card }) => card.id)).toEqual([]);
  });

  test('pick by quality, but not a second copy of a leader', () => {
    expect(pickOf([], [LEIA, SABINE, VADER], { [SABINE]: 9 })).toBe(SABINE);
    expect(pickOf([SABINE], [SABINE, LEIA], { [SABINE]: 9 })).toBe(LEIA);
    expect(pickOf(sabines, ['battlefield-marine', 'wampa'], { wampa: 9 })).toBe('wampa');
    expect(pickOf(sabines, ['wampa', 'battlefield-marine'], { 'battlefield-marine': 25 })).toBe(
      'battlefield-marine',
    );
  });

  test('pick by the aspects of their leaders and of their picks so far', () => {
    expect(pickOf(sabines, ['tieln-fighter', 'alliance-xwing'], { 'tieln-fighter': 5 })).toBe(
      'alliance-xwing',
    );
    const offered = ['battlefield-marine', 'restored-arc170'];
    expect(pickOf([...sabines, ...times(8, 'echo-base-defender')], offered, {})).toBe(offered[0]);
    expect(pickOf([...sabines, ...times(8, 'consular-security-force')], offered, {})).toBe(offered[1]);
  });

  test('pick by the curve', () => {
    const offered = ['wampa', 'partisan-insurgent'];
    expect(pickOf([...sabines, ...times(20, 'wampa')], offered, { wampa: 3 })).toBe('partisan-insurgent');
    expect(
      pickOf([...sabines, ...times(20, 'partisan-insurgent')], offered, { 'partisan-insurgent': 3 }),
    ).toBe('wampa');
  });

  test('a suggested deck has the leader and the base that suit the pool', () => {
    const cards = [
      VADER,
      SABINE,
      ...times(12, 'battlefield-marine'),
      ...times(18, 'wampa'),
      ...times(12, 'death-trooper'),
    ];
    const deck = suggestDeck({ set: 'SOR', cards }, rated({ [VADER]: 5 }));
    expect([deck.leaders, cardInfo(deck.base).aspects, deck.cards]).toEqual([
      [SABINE],
      ['command'],
      { 'battlefield-marine': 12, wampa: 18 },
    ]);
  });

  test('a suggested deck gives up some quality for units and a curve', () => {
    const cards = [SABINE, ...['open-fire', 'wampa', 'partisan-insurgent'].flatMap((id) => times(25, id))];
    const { cards: deck } = suggestDeck({ set: 'SOR', cards }, rated({ 'open-fire': 4, wampa: 2 }));
    expect(deck['open-fire']).toBeLessThan(10);
    expect(deck['partisan-insurgent']).toBeGreaterThanOrEqual(7);
  });

  test('a pool that holds no deck is refused', () => {
    expect(() => suggestDeck({ set: 'SOR', cards: times(30, 'wampa') }, RATINGS)).toThrow(
      'The pool has no leader.',
    );
    expect(() => suggestDeck({ set: 'SOR', cards: [SABINE, 'wampa'] }, RATINGS)).toThrow(
      'A deck needs 30 cards, and the pool has 1.',
    );
  });

  test.each(BOOSTER_SETS)('build sound decks from sealed and drafted pools of %s', (set) => {
    const draft = draftUntil(startDraft(set, 3, rngOf(set)), 45, (view) => botPick(view, RATINGS));
    for (const pool of [openSealed(set, rngOf(set)).pool, draftedPool(draft, 0)]) {
      const deck = suggestDeck(pool, RATINGS);
      const { ground, space, firstRound, averageCost, penalised } = deckStats(deck);
      expect(poolProblems(deck, pool)).toEqual([]);
      expect(ground + space).toBeGreaterThanOrEqual(18);
      expect(firstRound.plays).toBeGreaterThanOrEqual(4);
      expect(averageCost).toBeLessThan(4.6);
      expect(penalised).toBeLessThanOrEqual(6);
    }
  });

  test('the regression finds what things are worth, and lends a trait to one that it has not seen', () => {
    // Things 0 and 2 share part 3. Thing 0 is worth 3 and thing 1 is worth -1.
    const rows = [
      [
        [0, 1],
        [1, 1],
      ],
      [
        [0, 1],
        [1, -1],
      ],
    ] as const;
    const parts = [
      [
        [0, 1],
        [3, 1],
      ],
      [[1, 1]],
      [
        [2, 1],
        [3, 1],
      ],
    ] as const;
    const worths = ridge({ rows, targets: [2, 4], parts, penalties: new Float64Array(4).fill(1e-6) });
    expect([...worths, dot(rows[0], worths)]).toEqual([3, -1, 1.5, 2].map((each) => expect.closeTo(each, 3)));
  });
});
