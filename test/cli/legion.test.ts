import { describe, expect, it } from 'vitest';
import { loadArmy } from '../../src/cli/legion-army.ts';
import { sim } from '../../src/cli/legion-sim.ts';
import { holotable } from './command.ts';

const json = (line: string, input = '') =>
  JSON.parse(holotable(['legion', ...line.split(' '), '--json'], {}, input).stdout);

describe('holotable legion', () => {
  it('gives the odds', () => {
    // With the aim, the die has 11 tries in 8 at a hit (3 in 8) and a crit (2 in 8). Then heavy cover, then a red die with surges.
    const chance = (11 / 8) * ((3 / 8) * (4 / 6) + 2 / 8) * (2 / 6);
    expect(
      json(
        'odds --red 0 --black 1 --white 0 --attack-surge crit --defense red --defense-surge --cover heavy --dodges 0 --aims 1',
      ),
    ).toEqual({
      mean: expect.closeTo(chance, 12),
      wounds: [expect.closeTo(1 - chance, 12), expect.closeTo(chance, 12)],
    });
  });

  it('reads an army from standard input, legal or not', () => {
    expect(json('army -', '159/600\nGeneral Veers\n2× Stormtroopers')).toMatchObject({
      faction: 'empire',
      mode: 'recon',
      points: 159,
      activations: 3,
      legal: false,
    });
  });

  it('plays the same games on any number of threads', () => {
    const [one, two] = [1, 2].map((threads) =>
      json(`sim rebels empire --bots random --games 2 --seed a --threads ${threads}`),
    );
    expect([one.games, one.wins[0] + one.wins[1] + one.draws, two]).toEqual([2, 2, one]);
  });

  it.each([
    ['rebels', 'greedy', 'legion sim takes 2 armies, and was given 1.'],
    ['rebels empire-standard', 'greedy', 'rebels is a Recon army and empire-standard is a standard army.'],
    ['rebels ewoks', 'greedy', '"ewoks" is neither a file nor a built-in army (rebels, empire,'],
    ['rebels empire', 'hard', 'There is no Legion bot "hard".'],
    ['rebels empire', 'random,random,random', '--bots names 3 bots for 2 armies.'],
  ])('refuses %s with %s', async (armies, bots, cause) => {
    await expect(sim(armies.split(' '), { bots, games: 1, seed: '1', threads: 1 })).rejects.toThrow(cause);
  });

  it('names a file that it cannot read', () => {
    expect(() => loadArmy('.')).toThrow('.: It is a folder, not a file.');
  });
});
