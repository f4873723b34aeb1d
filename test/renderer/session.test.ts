import { describe, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/protocol/settings.ts';
import { tallyOf } from '../../src/renderer/screens/game/tally.ts';
import { endingOf, timeAgo, verdictFor } from '../../src/renderer/screens/wording.ts';
import { callFor } from '../../src/renderer/session/attention.ts';
import { Session } from '../../src/renderer/session/session.ts';
import { isAtTable, isCovered, ownPlaceIn } from '../../src/renderer/session/state.ts';

const WELCOME = { type: 'welcome', role: 'owner', bots: [], atLanTable: false };
const PLAYERS = [
  { name: 'Leia', kind: 'person' },
  { name: 'Han', kind: 'person' },
] as const;
const passed = (seat) => ({ type: 'passed', seat });

function update(changes = {}) {
  const table = {
    edition: 'current',
    round: 1,
    phase: 'action',
    active: 0,
    initiative: { holder: 0, taken: false },
    passed: false,
    seats: [],
    attack: null,
    waiting: null,
    outcome: null,
  };
  const scene = { table, prompt: null };
  const usual = { gameId: 'g', seat: 0, players: PLAYERS, decision: 1, replacesLog: false, canUndo: false };
  return { type: 'table', update: { ...usual, scene, events: [], ...changes } };
}

function connected(returningTo = null, welcome = WELCOME) {
  const session = new Session('owner', returningTo);
  const sent = [];
  let hear;
  session.connect({ send: (message) => sent.push(message), receive: (on) => (hear = on), close() {} });
  hear(welcome);
  hear({ type: 'settings', settings: DEFAULT_SETTINGS, images: {} });
  const refuse = (text) => hear({ type: 'refused', id: sent.at(-1).id, problem: { cause: 'save', text } });
  return { session, sent, hear, refuse, state: session.getState };
}

describe('a session', () => {
  test('hands a table that loads late the whole log, not to be animated', () => {
    const { session, hear } = connected();
    hear(update({ events: [passed(0)], replacesLog: true }));
    hear(update({ events: [passed(1)] }));
    const listener = vi.fn();
    session.feed.subscribe(listener);
    expect(listener.mock.calls).toMatchObject([[{ events: [passed(0), passed(1)], replacesLog: true }]]);
  });

  test('gives the table its prompt back when a choice is refused, and says why', async () => {
    const { session, hear, refuse, state } = connected();
    hear(update({ events: [passed(1)] }));
    const listener = vi.fn();
    session.feed.subscribe(listener);
    session.feed.choose(1, [{ kind: 'pass' }]);
    refuse('No.');
    await vi.waitFor(() => expect(listener).toHaveBeenCalledTimes(2));
    expect(listener.mock.lastCall).toMatchObject([{ decision: 1, events: [], replacesLog: false }]);
    expect(state().notices).toMatchObject([{ text: 'No.' }]);
  });

  test('asks a restarted host for its game, and goes home if that is gone', async () => {
    const { sent, hear, refuse, state } = connected();
    hear(update());
    hear(WELCOME);
    expect(sent.at(-1)).toMatchObject({ type: 'openGame', params: { gameId: 'g' } });
    refuse('That game is gone.');
    await vi.waitFor(() => expect(state().table).toBeNull());
  });

  test('after a reload, asks for the game that it was at, until the player leaves it', async () => {
    const before = connected();
    before.hear({ type: 'cover', gameId: 'g', seat: 1, name: 'Han' });
    const { sent, hear, state } = connected(ownPlaceIn(before.state()));
    expect(sent).toEqual([{ id: 1, type: 'openGame', params: { gameId: 'g' } }]);
    // A second reload may come before the answer.
    expect(ownPlaceIn(state())).toMatchObject({ gameId: 'g' });
    hear(update());
    hear({ type: 'reply', id: 1, result: {} });
    await vi.waitFor(() => expect(state().returningTo).toBeNull());
    hear({ type: 'left', problem: null });
    expect(ownPlaceIn(state())).toBeNull();
  });

  test.each([
    [undefined, [{ text: 'That game is gone.' }]],
    [{ kind: 'sandbox', id: 'position' }, []],
  ])('after a reload, goes home from a game with origin %j that is gone', async (origin, notices) => {
    const before = connected();
    before.hear(update({ origin }));
    const { refuse, state } = connected(ownPlaceIn(before.state()));
    refuse('That game is gone.');
    await vi.waitFor(() => expect(state()).toMatchObject({ returningTo: null, notices }));
  });

  test('after a reload, stays at a LAN table that the host puts it at', () => {
    const place = { gameId: 'g', mayBeUnsaved: false };
    const { sent, hear, state } = connected(place, { ...WELCOME, atLanTable: true });
    hear(update({ gameId: 'lan' }));
    expect([sent, state().returningTo, ownPlaceIn(state())]).toEqual([[], null, null]);
  });

  test('covers the table after the last action is seen, until the next player’s own is drawn', () => {
    const { session, hear, state } = connected();
    hear(update());
    const first = state().table;
    hear({ type: 'cover', gameId: 'g', seat: 1, name: 'Han' });
    expect(isCovered(state())).toBe(false);
    session.markShown(first);
    expect(isCovered(state())).toBe(true);
    hear(update({ seat: 1, replacesLog: true }));
    session.markShown(first);
    expect(isCovered(state())).toBe(true);
    session.markShown(state().table);
    expect(isCovered(state())).toBe(false);
  });

  test('lifts the cover for a table that shows its update at once', () => {
    const { session, hear, state } = connected();
    session.feed.subscribe(session.markShown);
    hear(update());
    hear({ type: 'cover', gameId: 'g', seat: 1, name: 'Han' });
    expect(isCovered(state())).toBe(true);
    hear(update({ seat: 1, replacesLog: true }));
    expect(isCovered(state())).toBe(false);
  });

  test('with no cover, turns the table to the next seat only once the last action has been seen', async () => {
    const { session, hear } = connected();
    const handed = [];
    session.feed.subscribe((each) => handed.push(each));
    hear(update({ events: [passed(0)] }));
    hear(update({ seat: 1, events: [passed(0)], replacesLog: true }));
    expect(handed).toMatchObject([{ seat: 0 }]);
    session.markShown(handed[0]);
    await vi.waitFor(() => expect(handed).toMatchObject([{ seat: 0 }, { seat: 1, replacesLog: true }]));
  });

  test('drops the warning about saving once saving works again', () => {
    const { hear, state } = connected();
    for (const kind of ['fault', 'notSaved', 'savedAgain']) {
      hear({ type: 'notice', notice: { kind, text: '', gameId: 'g' } });
    }
    expect(state().notices.map(({ kind }) => kind)).toEqual(['fault', 'savedAgain']);
  });

  test('calls a player for their turn or an undo, and never a spectator', () => {
    const undo = { seat: 1 };
    expect(callFor({ table: { decision: 0 }, room: null })).toBe('Your turn');
    expect(callFor({ table: { decision: null }, room: { seat: 0, seats: [], undo } })).toBe('Undo requested');
    expect(callFor({ table: { decision: null }, room: { seat: 1, seats: [], undo } })).toBeNull();
    expect(callFor({ table: { decision: null }, room: { seat: null, seats: [], undo } })).toBeNull();
  });

  test('calls a player to a rematch that a person has asked for, until they have agreed', () => {
    const asking = (kind) => [{ kind: 'person' }, { kind, wantsRematch: true }];
    const call = (seat, seats) => callFor({ table: { decision: null }, room: { seat, seats } });
    expect(call(0, asking('person'))).toBe('Rematch offered');
    expect([call(1, asking('person')), call(null, asking('person')), call(0, asking('bot'))]).toEqual([
      null,
      null,
      null,
    ]);
  });
});

describe('a session at an event', () => {
  const plan = {
    decks: { kind: 'constructed', format: null },
    play: { kind: 'swiss', rounds: 1, bestOf: 3 },
    edition: 'current',
    roundMinutes: null,
  };
  const nobody = { invitation: null, entrants: [], spectators: [], draft: null, standings: [], own: null };
  const event = (gameId, rounds = [[]]) => ({
    type: 'event',
    event: {
      ...nobody,
      eventId: 'e',
      plan,
      lan: false,
      stage: 'playing',
      arranges: true,
      rounds,
      gameId,
      gameMatch: gameId && 2,
    },
  });
  function atTable() {
    const screen = connected();
    screen.hear(event('g'));
    screen.hear(update());
    return screen;
  }

  test('keeps a finished game and its match in view, though the next round is paired', () => {
    const { session, hear, state } = atTable();
    const last = update({ decision: null });
    last.update.scene.table.outcome = { winners: [0], reason: 'concession' };
    hear(last);
    hear(event(null, [[], []]));
    expect([isAtTable(state()), state().tableMatch]).toEqual([true, { round: 1, index: 2 }]);
    session.stepAway();
    expect(isAtTable(state())).toBe(false);
    hear(event('h', [[], []]));
    hear(update({ gameId: 'h' }));
    expect([isAtTable(state()), state().tableMatch.round]).toEqual([true, 2]);
  });

  test('is not pulled back to a game that it stepped away from, and drops one that it no longer sees', () => {
    const { session, hear, state } = atTable();
    session.stepAway();
    hear(update({ decision: 2 }));
    expect(isAtTable(state())).toBe(false);
    session.returnToTable();
    expect(isAtTable(state())).toBe(true);
    hear(event(null));
    expect(state().table).toBeNull();
  });

  test('asks a restarted host for the event, not for its game', () => {
    const { hear, sent } = atTable();
    hear(WELCOME);
    expect(sent).toMatchObject([{ type: 'openEvent', params: { eventId: 'e' } }]);
  });
});

describe('the result', () => {
  test.each([
    [0, [0], 'rules', 'Victory', 'Han’s base fell in round 5.'],
    [1, [0], 'concession', 'Defeat', 'Han conceded in round 5.'],
    [
      1,
      [0],
      'time',
      'Defeat',
      'Time ran out in round 5. The most HP left wins, and after that the initiative.',
    ],
    [null, [1], 'rules', 'Han wins', 'Leia’s base fell in round 5.'],
    [0, [0, 1], 'rules', 'Draw', 'Both bases fell together in round 5.'],
  ])('for seat %s with winners %j by %s is %s', (seat, winners, reason, verdict, ending) => {
    expect(verdictFor(seat, { winners, reason }, PLAYERS).text).toBe(verdict);
    expect(endingOf({ winners, reason }, PLAYERS, 5)).toBe(ending);
  });

  test('counts only a seat’s own plays, attacks and payments', () => {
    const log = [
      { type: 'resources', seat: 0, change: 'paid', amount: 3 },
      { type: 'played', seat: 0, paid: 3 },
      { type: 'resources', seat: 0, change: 'exhausted', amount: 2 },
      { type: 'attack', seat: 1 },
    ];
    expect(tallyOf(log, 0)).toEqual({ cardsPlayed: 1, resourcesSpent: 3, attacks: 0, isEliminated: false });
    expect(tallyOf(log, 1)).toEqual({ cardsPlayed: 0, resourcesSpent: 0, attacks: 1, isEliminated: false });
  });
});

test.each([
  [-5_000, 'just now'],
  [60_000, '1 minute ago'],
  [7_200_000, '2 hours ago'],
  [86_400_000, '1 day ago'],
])('a game played %i ms ago was played %s', (past, words) => {
  expect(timeAgo(1e12 - past, 1e12)).toBe(words);
});
