import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { EMPTY_DECK } from '../../src/games/unlimited/decks/deck.ts';
import { cardByCode } from '../../src/games/unlimited/decks/codes.ts';
import { eventPlanSchema } from '../../src/protocol/events.ts';
import { edited, playableWith, withRestOf } from '../../src/renderer/screens/builder/editing.ts';
import { fitCards } from '../../src/renderer/screens/event/cards/fit.ts';
import { byAspect, byCost } from '../../src/renderer/screens/event/cards/grouping.ts';
import { pickLogText } from '../../src/renderer/screens/event/limited/pick-log-text.ts';
import { standingOf } from '../../src/renderer/screens/event/rounds/match-words.ts';
import { scout, scoutedIn } from '../../src/renderer/screens/event/rounds/scouting.ts';
import {
  keptSideboarding,
  nextGameIn,
  pendingIn,
} from '../../src/renderer/screens/event/rounds/sideboarded.ts';
import { FIRST_FORM, planOf } from '../../src/renderer/screens/event/start/form.ts';
import { clockText } from '../../src/renderer/screens/event/wording.ts';

const [luke, vader, wampa, xWing, security, devastator] = [5, 10, 164, 237, 46, 90].map((number) =>
  cardByCode(`SOR_${String(number).padStart(3, '0')}`),
);

describe('building from a stock', () => {
  const stock = { [luke.id]: 1, [wampa.id]: 2, [xWing.id]: 1 };
  const after = (...edits) =>
    edits.reduce(
      (deck, [does, card, pile = 'cards']) =>
        edited({ deck, format: 'limited', stock }, { does, card, pile }),
      withRestOf(stock, EMPTY_DECK),
    );

  test('takes no more copies than there are, and nothing from outside', () => {
    const deck = after(...[wampa, wampa, wampa, security, luke, vader].map((card) => ['add', card]));
    expect([deck.leaders, deck.cards, deck.sideboard]).toEqual([
      [luke.id],
      { [wampa.id]: 2 },
      { [xWing.id]: 1 },
    ]);
  });

  test.each([
    ['remove', 'cards', 0],
    ['move', 'cards', 0],
    ['add', 'sideboard', 0],
    ['remove', 'sideboard', 2],
    ['move', 'sideboard', 2],
  ])('loses no copy: %s in %s leaves %i of 2 in the deck', (does, pile, copies) => {
    const { cards, sideboard } = after(['add', wampa], [does, wampa, pile]);
    expect([cards[wampa.id] ?? 0, sideboard[wampa.id] ?? 0]).toEqual([copies, 2 - copies]);
  });
});

test('picks stand once each by cost and by aspect, and leaders in neither', () => {
  const picks = [luke, wampa, wampa, xWing, security, devastator].map(({ id }) => id);
  const filled = (columns) =>
    columns.flatMap(({ title, cards }) =>
      cards.map(({ card, copies }) => `${title}: ${copies} ${card.name}`),
    );
  expect(filled(byCost(picks))).toEqual([
    'Cost 2: 1 Alliance X-Wing',
    'Cost 4: 1 Consular Security Force',
    'Cost 4: 2 Wampa',
    'Cost 7+: 1 Devastator',
  ]);
  expect(filled(byAspect(picks))).toEqual([
    'vigilance: 1 Consular Security Force',
    'command: 1 Devastator',
    'aggression: 2 Wampa',
    'heroism: 1 Alliance X-Wing',
  ]);
});

test('the pick log marks one copy of the card taken, and who took it', () => {
  const picks = [{ pack: 2, pick: 12, card: wampa.id, from: [xWing.id, wampa.id, wampa.id], by: 'timer' }];
  expect(pickLogText(picks)).toBe(
    'Pack 2, pick 12 (by the timer)\n    Alliance X-Wing\n--> Wampa\n    Wampa\n',
  );
});

test('a pack is laid out in the grid that makes its cards largest', () => {
  expect(fitCards(14, { width: 972, height: 420 }, 1.4, 220)).toEqual({ columns: 7, width: 132 });
  expect(fitCards(14, { width: 552, height: 600 }, 1.4, 220)).toEqual({ columns: 5, width: 104 });
  expect(fitCards(7, { width: 972, height: 406 }, 1.4, 220)).toEqual({ columns: 7, width: 132 });
  expect(fitCards(1, { width: 972, height: 420 }, 1.4, 220)).toEqual({ columns: 1, width: 220 });
});

test('answers that no longer bear on the event are left out of its plan', () => {
  const plan = (changes) => eventPlanSchema.parse(planOf({ ...FIRST_FORM, ...changes }));
  expect(plan({ players: 4, rounds: 'multiplayer' }).play).toEqual({ kind: 'multiplayer' });
  expect(plan({ players: 5, rounds: 'multiplayer' }).play).toEqual({ kind: 'swiss', rounds: 3, bestOf: 1 });
  expect(plan({ players: 2 }).play.rounds).toBe(1);
  expect(plan({ kind: 'trilogy', bestOf: 1 }).play).toEqual({ kind: 'swiss', rounds: 1, bestOf: 3 });
  expect(['SHD', 'TWI'].map((set) => plan({ set, edition: '2.0' }).edition)).toEqual(['2.0', 'current']);
});

test('a match is told from the viewer’s side', () => {
  const event = { own: { entrant: 1 }, entrants: ['Han', 'Leia'].map((name) => ({ kind: 'person', name })) };
  const told = (wins, winners) => standingOf(event, { entrants: [0, 1], wins, winners });
  expect([told([1, 0], null), told([1, 1], null), told([1, 2], [1]), told([1, 1], [])]).toEqual([
    'Han leads 1–0.',
    'The match is level at 1–1.',
    'You win the match 2–1.',
    'The match is drawn 1–1.',
  ]);
});

test('sideboarding outlasts a reload, for its own game, seat and event alone', () => {
  const stored = new Map();
  vi.stubGlobal('localStorage', { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
  onTestFinished(() => void vi.unstubAllGlobals());
  const at = ({ eventId = 'friday', entrant = 1, step = 101, todo = 'ready' }) => ({
    eventId,
    own: { entrant, match: { step, todo } },
  });
  const editing = { ...EMPTY_DECK, cards: { [wampa.id]: 1 }, sideboard: { [xWing.id]: 1 } };
  const changes = { game: nextGameIn(at({})), deck: EMPTY_DECK, editing };
  keptSideboarding.write(changes);
  expect(pendingIn(at({}), keptSideboarding.read())).toEqual(changes);
  for (const other of [{ eventId: 'monday' }, { entrant: 0 }, { step: 102 }, { todo: 'play' }])
    expect(pendingIn(at(other), keptSideboarding.read())).toBeNull();
});

test('a clock reads 0:00 only when time is up', () => {
  expect([3_300_000, 59_001, 1, 0, -5].map(clockText)).toEqual(['55:00', '1:00', '0:01', '0:00', '0:00']);
});

test('a match remembers what the opponent showed in its last game, and the next round does not', () => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const event = { eventId: 'e', gameId: null, own: { entrant: 0 }, rounds: [[]] };
  const seats = [vader, luke].map(({ id }) => ({ leaders: [{ card: id }], base: { card: 'echo-base' } }));
  const table = (seat, outcome) => ({ seat, scene: { table: { seats, outcome } } });
  const played = (seat, { id }) => ({ type: 'played', seat, card: { card: id } });
  const log = [played(0, wampa), played(1, xWing), played(0, wampa)];

  scout(event, 1, table(1, null), log);
  scout(event, 1, table(null, { winners: [0] }), log);
  scout({ ...event, gameId: 'the next' }, 1, table(1, { winners: [0] }), log);
  expect(scoutedIn(event)).toBeNull();
  scout(event, 1, table(1, { winners: [0] }), log);
  expect([scoutedIn(event).leaders, scoutedIn(event).cards]).toEqual([[vader.id], { [wampa.id]: 2 }]);
  expect(scoutedIn({ ...event, rounds: [[], []] })).toBeNull();
});

test('a leader of a pool counts the copies that it and the base leave without an aspect penalty', () => {
  // Luke is Vigilance and Heroism. The X-Wing needs Heroism, the Security Force both, and the Wampa Aggression.
  const stock = { [luke.id]: 1, [vader.id]: 1, [xWing.id]: 2, [security.id]: 1, [wampa.id]: 4 };
  const playable = (leader, base = null) =>
    playableWith({ deck: { ...EMPTY_DECK, base }, format: 'limited', stock }, leader);
  expect([playable(luke), playable(vader), playable(luke, 'kestro-city')]).toEqual([3, 4, 7]);
});
