import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { showHint, type HintOptions } from '../../src/cli/hint.ts';
import { progressOf } from '../../src/cli/progress.ts';
import { wilsonInterval } from '../../src/host/interval.ts';
import { tempFolder } from '../host/harness.ts';
import { holotable } from './command.ts';

// The Wampa's 4 power finishes a base with 4 HP left.
const FILE = join(import.meta.dirname, 'samples', 'position.json');
const TEXT = readFileSync(FILE, 'utf8');
const LETHAL = { kind: 'attack', card: 'wampa', target: 'administrators-tower' };

function changed(change: (position: ReturnType<typeof JSON.parse>) => unknown) {
  const position = JSON.parse(TEXT);
  change(position);
  return JSON.stringify(position);
}

function hintFor(content: string | Buffer, options: Partial<HintOptions> = {}) {
  const file = join(tempFolder(), 'my position.json');
  writeFileSync(file, content);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  showHint(file, { bot: 'easy', seed: '1', json: true, ...options });
  return JSON.parse(log.mock.lastCall![0]);
}

describe('holotable hint', () => {
  it('prints the best action and the options, best first', () => {
    const { status, stdout } = holotable(['hint', FILE, '--json']);
    const { best, options } = JSON.parse(stdout);
    expect([status, best, options[0]]).toMatchObject([0, LETHAL, LETHAL]);
    expect(options[0].winChance).toBeGreaterThan(0.99);
    expect(options).toContainEqual(expect.objectContaining({ ...LETHAL, target: 'battlefield-marine' }));
  });

  it.each(['greedy', 'easy', 'normal'])('finds the win with %s', (bot) => {
    expect(hintFor(TEXT, { bot }).best).toMatchObject(LETHAL);
  });

  it('stops a loss with an event, and names what it is aimed at', () => {
    const threatened = changed(({ seats: [me] }) => {
      me.ground = [];
      me.resources = Array(7).fill({ card: 'underworld-thug' });
      me.leader.epicUsed = true;
    });
    const ranking = hintFor(threatened, { bot: 'normal' });
    expect(ranking.best).toMatchObject({ kind: 'play', card: 'vanquish', pick: 'battlefield-marine' });
    expect(hintFor(threatened, { bot: 'normal' })).toEqual(ranking);
  });

  it('says whose base to attack, where two opponents have the same', () => {
    const threeSeats = changed(({ seats }) =>
      seats.splice(1, 0, { ...seats[1], base: { card: seats[1].base.card }, ground: [] }),
    );
    const attacks = hintFor(threeSeats).options.filter(
      ({ target }: typeof LETHAL) => target === LETHAL.target,
    );
    expect(attacks.map(({ seat }: { seat: number }) => seat).sort()).toEqual([1, 2]);
    expect(attacks[0].text).toMatch(/^Attack Player [23]’s Administrator.s Tower with Wampa$/);
  });

  it('names an ability by its card', () => {
    const tarkin = changed(({ seats: [me, foe] }) => {
      me.leader.card = 'grand-moff-tarkin#oversector-governor';
      me.ground = [{ card: 'death-star-stormtrooper' }];
      me.resources = [{ card: 'underworld-thug' }];
      foe.base.damage = 0;
    });
    const { text } = hintFor(tarkin).options.find(({ kind }: typeof LETHAL) => kind === 'ability');
    expect(text).toMatch(/^Use Grand Moff Tarkin’s ability/);
  });

  it('does not look at the opponent’s hand', () => {
    const holding = (card: string) => changed(({ seats }) => (seats[1].hand = [card]));
    expect(hintFor(holding('vanquish'))).toEqual(hintFor(holding('wampa')));
  });

  it.each([
    ['with a byte order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    ['copied from a chat', `\`\`\`json\n${TEXT}\`\`\`\n`],
    ['with an id in capitals and spaces', TEXT.replace('"wampa"', '" Wampa "')],
    ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    [
      'with null and false for what is not there',
      changed(({ seats }) => Object.assign(seats[1], { hand: null, force: false })),
    ],
  ])('reads a file %s', (_, content) => {
    expect(hintFor(content)).toEqual(hintFor(TEXT));
  });

  it.each([
    [/is empty/, ' '],
    [/not valid JSON/, TEXT.slice(0, 90)],
    [/larger than the limit/, ' '.repeat(300_000)],
    [/seats\[1\]\.base\.damage/, changed(({ seats }) => (seats[1].base.damage = -1))],
    [/no card "wompa"/, TEXT.replace('wampa', 'wompa')],
    [/has taken the plan counter/, changed((position) => (position.counters = { plan: 0 }))],
    [/seat that is not there/, changed(({ seats }) => (seats[0].ground[0].owner = 2))],
    [/has taken the initiative/, changed(({ initiative }) => (initiative.taken = true))],
    [/already over/, changed((position) => (position.winners = [0]))],
    [/already over/, changed(({ seats }) => (seats[1].base.damage = 30))],
  ])('refuses a file with %s', (cause, content) => {
    expect(() => hintFor(content)).toThrow(cause);
  });
});

describe('sim’s figures', () => {
  it.each([
    [50, 100, 0.4038, 0.5962],
    [0, 10, 0, 0.2775],
    [10, 10, 0.7225, 1],
  ])('give %i of %i Wilson’s interval', (wins, games, low, high) => {
    expect(wilsonInterval(wins, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
  });

  it('show progress in a log every ten seconds', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const write = vi.fn();
    const progress = progressOf(10, { isTTY: false, write });
    for (const played of [1, 2, 3]) {
      vi.advanceTimersByTime(6_000);
      progress.show(played);
    }
    expect(write.mock.calls).toEqual([['2 of 10 games, about 48 s left\n']]);
  });
});
