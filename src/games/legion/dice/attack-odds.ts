import { add, binomial, packer, withTries, type Chances } from './chances.ts';
import { ATTACK_COLORS, ATTACK_FACES, chanceOf, poolSize, type AttackDie } from './dice.ts';
import {
  aimsToKeep,
  convertSurges,
  diceForAim,
  marksman,
  rerollPicks,
  surgesConverted,
  type Results,
} from './policy.ts';
import type { Attack, Defense } from './profile.ts';

/** One way for Roll Attack Dice to end. */
export interface Rolled {
  readonly results: Results;
  readonly aimsLeft: number;
  readonly rerolledWithAim: boolean;
  readonly chance: number;
}

const COLORS = ATTACK_COLORS.length;

/**
 * Rerolls depend only on the dice that would miss, and on the surges that wait for one of a limited number of
 * conversions. So a roll is followed as six counts, misses and then waiting surges by colour, and what the other
 * dice show is worked out at the end.
 */
function missesOf(attack: Attack): {
  first: Chances;
  unpack(key: number): number[];
  reroll(key: number, count: number): Chances | null;
} {
  const waiting = attack.surge ? 0 : surgesConverted(attack);
  const sizes = ATTACK_COLORS.map((color) => attack.dice[color]);
  const { pack, unpack } = packer(
    [...sizes, ...sizes.map((size) => Math.min(size, waiting))].map((most) => most + 1),
  );

  const withSurge = (key: number, color: number): number => {
    const counts = unpack(key);
    counts[COLORS + color]!++;
    if (counts.slice(COLORS).reduce((sum, count) => sum + count) > waiting) {
      const best = counts.findIndex((count, index) => index >= COLORS && count > 0);
      counts[best]!--;
      counts[best - COLORS]!++;
    }
    return pack(counts);
  };
  const oneMiss = ATTACK_COLORS.map((_, color) => pack(sizes.map((__, index) => (index === color ? 1 : 0))));

  const withDie = (before: Chances, color: number): Chances => {
    const faces = ATTACK_FACES[ATTACK_COLORS[color]!];
    const [blank, surge] = [chanceOf(faces, 'blank'), attack.surge ? 0 : chanceOf(faces, 'surge')];
    const after: Chances = new Map();
    for (const [key, chance] of before) {
      add(after, key, chance * (1 - blank - surge));
      add(after, key + oneMiss[color]!, chance * (waiting > 0 ? blank : blank + surge));
      if (waiting > 0) add(after, withSurge(key, color), chance * surge);
    }
    return after;
  };
  const rollFrom = (key: number, colors: readonly number[]): Chances =>
    colors.reduce(withDie, new Map([[key, 1]]));

  return {
    first: rollFrom(
      0,
      sizes.flatMap((size, color) => new Array<number>(size).fill(color)),
    ),
    unpack,
    reroll(key, count): Chances | null {
      const counts = unpack(key);
      const misses: AttackDie[] = [];
      ATTACK_COLORS.forEach((color, index) => {
        for (let left = Math.min(count, counts[index]!); left > 0; left--)
          misses.push({ color, face: 'blank' });
      });
      const colors = rerollPicks(misses, attack, count).map((pick) =>
        ATTACK_COLORS.indexOf(misses[pick]!.color),
      );
      return colors.length === 0
        ? null
        : rollFrom(
            colors.reduce((rest, color) => rest - oneMiss[color]!, key),
            colors,
          );
    },
  };
}

/** Every way for the attack roll to end, with the routine rerolls and conversions. */
export function attackRolls(attack: Attack, defense: Defense): Rolled[] {
  const { first, unpack, reroll } = missesOf(attack);
  const size = poolSize(attack.dice);
  // Successes; those of them that are crits, or with a surge chart crits and surges; waiting surges; aims spent.
  const tally = packer([size + 1, size + 1, size + 1, attack.aims + 1]);
  const tallies: Chances = new Map();
  const specialShare = ATTACK_COLORS.map((color) => {
    const faces = ATTACK_FACES[color];
    const special = chanceOf(faces, 'crit') + (attack.surge ? chanceOf(faces, 'surge') : 0);
    return special / (special + chanceOf(faces, 'hit'));
  });

  const settle = (key: number, chance: number, aimsSpent: number): void => {
    const counts = unpack(key);
    let [specials, surges] = [[chance], 0];
    ATTACK_COLORS.forEach((color, index) => {
      surges += counts[COLORS + index]!;
      specials = withTries(
        specials,
        attack.dice[color] - counts[index]! - counts[COLORS + index]!,
        specialShare[index]!,
      );
    });
    const base = tally.pack([specials.length - 1, 0, surges, aimsSpent]);
    specials.forEach((share, special) => add(tallies, base + special * (size + 1), share));
  };

  const aims = attack.aims - aimsToKeep(attack, defense);
  let open = first;
  for (let step = 0; step < attack.observations + aims; step++) {
    const aimsSpent = step - attack.observations;
    const next: Chances = new Map();
    for (const [key, chance] of open) {
      const again = reroll(key, aimsSpent < 0 ? 1 : diceForAim(attack));
      if (again) for (const [other, share] of again) add(next, other, chance * share);
      else settle(key, chance, Math.max(0, aimsSpent));
    }
    open = next;
  }
  for (const [key, chance] of open) settle(key, chance, aims);

  const ends: Chances = new Map();
  const surgeShares = Array.from({ length: size + 1 }, (_, special) =>
    attack.surge ? surgesAmong(special) : [1],
  );
  for (const [key, chance] of tallies) {
    const [successes = 0, special = 0, waiting = 0, aimsSpent = 0] = tally.unpack(key);
    surgeShares[special]!.forEach((share, surges) => {
      const shown = {
        crits: special - surges,
        hits: successes - special,
        blanks: size - successes - waiting,
      };
      const { crits, hits, blanks } = convertSurges(shown, surges + waiting, attack);
      add(ends, tally.pack([crits, hits, blanks, aimsSpent]), chance * share);
    });
  }
  return [...ends].map(([key, chance]) => {
    const [crits = 0, hits = 0, blanks = 0, aimsSpent = 0] = tally.unpack(key);
    const results = marksman({ crits, hits, blanks }, attack.aims - aimsSpent, attack, defense);
    return {
      results,
      aimsLeft: attack.aims - aimsSpent - results.aims,
      rerolledWithAim: aimsSpent > 0,
      chance,
    };
  });
}

/** Every attack die has one crit and one surge, so whatever its colour either is as likely as the other. */
const surgesAmong = (critsAndSurges: number): number[] => binomial(critsAndSurges, 1 / 2);
