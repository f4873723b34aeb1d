import { expect, test } from 'vitest';
import type { Zone } from '../../../src/games/unlimited/contract/basics.ts';
import type { Arrival, EventCause, GameEvent, Place } from '../../../src/games/unlimited/contract/events.ts';
import { logLines, logText } from '../../../src/games/unlimited/log.ts';

const told = (...events: GameEvent[]) => logLines(events, ['Red', 'Blue']).map(logText);
const none: EventCause = { source: null, rule: null };
const wampa = { handle: 1, card: 'wampa' };
const place = (zone: Zone, seat: number, handle: number | null = null) => ({
  zone,
  seat,
  handle,
  host: null,
});
const drawn = (seat: number, card: string | null): GameEvent => ({
  type: 'moved',
  how: 'drawn',
  card,
  from: place('deck', seat),
  to: place('hand', seat),
  cause: none,
});

test('damage names its cause, and the rule behind it', () => {
  const cause = { source: wampa, rule: { number: '7.5.7', name: 'Overwhelm' } };
  const target = { handle: 2, card: 'command-center' };
  expect(told({ type: 'damaged', seat: 1, target, amount: 2, combat: true, cause })).toEqual([
    'Blue’s base takes 2 from Wampa (Overwhelm) [7.5.7]',
  ]);
});

test('a run of draws is one line for each player, which names only the cards that were seen', () => {
  expect(told(drawn(0, 'wampa'), drawn(0, 'vanquish'), drawn(1, null), drawn(1, null))).toEqual([
    'Red draws Wampa and Vanquish',
    'Blue draws 2 cards',
  ]);
});

test('playing an upgrade is one line, with its unit and its price', () => {
  const to = { ...place('upgrade', 0, 5), host: wampa };
  expect(
    told(
      { type: 'resources', seat: 0, change: 'paid', amount: 1, cause: none },
      { type: 'moved', how: 'played', card: 'resilient', from: place('hand', 0, 4), to, cause: none },
      { type: 'played', seat: 0, card: { handle: 5, card: 'resilient' }, paid: 1, smuggled: false },
    ),
  ).toEqual(['Red plays Resilient on Wampa for 1']);
});

test('a card that this version does not know is told by its id', () => {
  expect(told(drawn(0, 'from-a-later-set'))).toEqual(['Red draws from-a-later-set']);
});

test('the ending tells a win from a concession, a draw and one on time', () => {
  const ended = (reason: 'rules' | 'concession' | 'time', ...winners: number[]): GameEvent => ({
    type: 'ended',
    reason,
    winners,
  });
  expect(told(ended('time', 1))).toEqual(['Blue wins on time']);
  expect(told(ended('rules', 0), ended('concession', 1), ended('rules', 0, 1))).toEqual([
    'Red wins',
    'Blue wins by concession',
    'The game is a draw',
  ]);
});

test('an ability’s card is named once, and again only when something else has come between', () => {
  const chose: GameEvent = { type: 'chose', seat: 0, text: '3', cause: { source: wampa, rule: null } };
  const ability: GameEvent = { type: 'ability', seat: 0, source: wampa, kind: 'action', text: '' };
  expect(told(ability, chose, { type: 'passed', seat: 1 }, chose)).toEqual([
    'Red uses Wampa',
    'Red chooses 3',
    'Blue passes',
    'Red chooses 3 — Wampa',
  ]);
});

const moved = (how: Arrival, card: string, from: Place, to: Place, cause = none): GameEvent => ({
  type: 'moved',
  how,
  card,
  from,
  to,
  cause,
});
const byRule = (name: string, number: string): EventCause => ({ source: null, rule: { name, number } });
const aside = place('aside', 0);

test('what is exploited and spent is told under the play that it paid for', () => {
  const [exploit, credit] = [byRule('Exploit', 'v8 7.5.16'), byRule('Credit', 'v8 3.7.13')];
  expect(
    told(
      { type: 'passed', seat: 1 },
      moved('defeated', 'battle-droid', place('ground', 0, 2), aside, exploit),
      moved('defeated', 'battle-droid', place('ground', 0, 3), aside, exploit),
      moved('defeated', 'credit', place('tokens', 0, 4), aside, credit),
      moved('defeated', 'credit', place('tokens', 0, 5), aside, credit),
      { type: 'resources', seat: 0, change: 'paid', amount: 2, cause: none },
      moved('played', 'hailfire-tank', place('hand', 0, 6), place('ground', 0, 7)),
      { type: 'played', seat: 0, card: { handle: 7, card: 'hailfire-tank' }, paid: 2, smuggled: false },
    ),
  ).toEqual([
    'Blue passes',
    'Red plays Hailfire Tank for 2',
    '2 Battle Droid tokens are defeated — Exploit [v8 7.5.16]',
    'Red spends 2 Credits [v8 3.7.13]',
  ]);
});

test('a crowd of tokens takes one line for each thing that happens to it', () => {
  const handles = [2, 3, 4, 5, 6, 7, 8, 9, 10];
  expect(
    told(
      ...handles.map((handle) => moved('created', 'xwing', aside, place('space', 0, handle))),
      ...handles.map((handle): GameEvent => ({
        type: 'readied',
        seat: 0,
        target: { handle, card: 'xwing' },
        cause: none,
      })),
      moved('returned', 'xwing', place('space', 0, 2), aside),
      moved('created', 'xwing', aside, place('space', 0, 11)),
    ),
  ).toEqual([
    'Red creates 9 X-Wing tokens',
    'X-Wing is readied (×9)',
    'X-Wing leaves play',
    'Red creates an X-Wing token',
  ]);
});

test('a leader goes by the name of the side that is up', () => {
  const target = { handle: 1, card: 'chancellor-palpatine#playing-both-sides' };
  const flip = (name: string): GameEvent => ({ type: 'became', seat: 0, target, name, cause: none });
  const use: GameEvent = { type: 'ability', seat: 0, source: target, kind: 'action', text: '' };
  expect(told(use, flip('Darth Sidious'), use, flip('Chancellor Palpatine'))).toEqual([
    'Red uses Chancellor Palpatine',
    'Chancellor Palpatine flips to Darth Sidious',
    'Red uses Darth Sidious',
    'Darth Sidious flips to Chancellor Palpatine',
  ]);
});
