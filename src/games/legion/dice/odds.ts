import { attackRolls } from './attack-odds.ts';
import { add, binomial, packer, withTries, type Chances } from './chances.ts';
import {
  blockChance,
  chanceOf,
  DEFENSE_FACES,
  poolSize,
  type DefenseColor,
  type DefenseDie,
  type DefenseFace,
} from './dice.ts';
import {
  armorAndBackup,
  barrier,
  countBlocks,
  coverDice,
  coverFaceCancels,
  defenseRerolls,
  dodge,
  freeCover,
  guard,
  lethalAims,
  pierceFelt,
  poolPierce,
  ramAndImpact,
  shield,
  shieldsBurnt,
  surgesBlock,
  woundsOf,
  type Results,
} from './policy.ts';
import type { Attack, Defense } from './profile.ts';

export interface Odds {
  readonly mean: number;
  /** The chance of each number of wounds, from none up to one for each die. */
  readonly wounds: readonly number[];
}

interface DefenseRoll {
  readonly blocks: number;
  readonly surges: number;
  readonly chance: number;
}

function defenseRolls(color: DefenseColor, count: number): DefenseRoll[] {
  const block = blockChance(color, false);
  const surge = chanceOf(DEFENSE_FACES[color], 'surge') / (1 - block);
  return binomial(count, block).flatMap((chance, blocks) =>
    binomial(count - blocks, surge).map((share, surges) => ({ blocks, surges, chance: chance * share })),
  );
}

function laidOut(color: DefenseColor, count: number, { blocks, surges }: DefenseRoll): DefenseDie[] {
  const faceAt = (index: number): DefenseFace =>
    index < blocks ? 'block' : index < blocks + surges ? 'surge' : 'blank';
  return Array.from({ length: count }, (_, index) => ({ color, face: faceAt(index) }));
}

/** The chance of each number of blocks against so many results. */
function blockOdds(results: number, defense: Defense, dodged: boolean): number[] {
  const own = results + defense.extraDice;
  const counts =
    defense.die === 'red'
      ? { red: own, white: defense.extraWhiteDice }
      : { red: 0, white: own + defense.extraWhiteDice };
  const converts = surgesBlock(defense, dodged);
  const rerolls = defense.rerolls > 0 || defense.rerollAll;
  if (!rerolls && (converts || defense.surgeTokens === 0)) {
    return withTries(
      binomial(counts.red, blockChance('red', converts)),
      counts.white,
      blockChance('white', converts),
    );
  }
  const size = counts.red + counts.white;
  // Blocks and surges that stay, then the red and white dice that are rolled again.
  const { pack, unpack } = packer([size + 1, size + 1, size + 1, size + 1]);
  const kept: Chances = new Map();
  const whites = defenseRolls('white', counts.white);
  for (const red of defenseRolls('red', counts.red)) {
    for (const white of whites) {
      const after = {
        block: red.blocks + white.blocks,
        surge: red.surges + white.surges,
        blank: 0,
        red: 0,
        white: 0,
      };
      const dice = rerolls
        ? [...laidOut('red', counts.red, red), ...laidOut('white', counts.white, white)]
        : [];
      for (const pick of defenseRerolls(dice, defense, dodged)) {
        after[dice[pick]!.face]--;
        after[dice[pick]!.color]++;
      }
      add(kept, pack([after.block, after.surge, after.red, after.white]), red.chance * white.chance);
    }
  }
  const odds = new Array<number>(size + 1).fill(0);
  for (const [key, chance] of kept) {
    const [blocks = 0, surges = 0, reds = 0, whiteCount = 0] = unpack(key);
    const again = defenseRolls('white', whiteCount);
    for (const red of defenseRolls('red', reds)) {
      for (const white of again) {
        const total = countBlocks(
          blocks + red.blocks + white.blocks,
          surges + red.surges + white.surges,
          Infinity,
          defense,
          dodged,
        );
        odds[total.blocks]! += chance * red.chance * white.chance;
      }
    }
  }
  return odds;
}

/** The exact chances of each number of wounds, when both players make the routine choices of `policy.ts`. */
export function woundOdds(attack: Attack, defense: Defense): Odds {
  const size = poolSize(attack.dice);
  const white = DEFENSE_FACES.white;
  const coverChance = white.filter((face) => coverFaceCancels(face, defense)).length / white.length;
  const coverOdds = Array.from({ length: size + 1 }, (_, hits) =>
    binomial(coverDice(hits, defense), coverChance),
  );
  // The results that reach the defence roll, whether a dodge was spent, and the Pierce that counts.
  const { pack, unpack } = packer([size + 1, 2, poolPierce(attack, true, attack.lethal) + 1]);
  const arriving: Chances = new Map();

  const passGuardians = (
    results: Results,
    next: number,
    pierce: number,
    dodged: boolean,
    chance: number,
  ): void => {
    const guardian = defense.guardians[next];
    if (!guardian)
      return add(
        arriving,
        pack([results.crits + results.hits, Number(dodged), pierceFelt(pierce, defense, dodged)]),
        chance,
      );
    const rest = guard(results, guardian);
    binomial(guardian.immunePierce ? 0 : rest.taken, blockChance(guardian.die, guardian.surge)).forEach(
      (share, blocks) => passGuardians(rest, next + 1, Math.max(0, pierce - blocks), dodged, chance * share),
    );
  };

  for (const {
    results: { crits, hits, blanks },
    aimsLeft,
    rerolledWithAim,
    chance,
  } of attackRolls(attack, defense)) {
    coverOdds[hits]!.forEach((share, cancelled) => {
      const dodged = dodge({ crits, hits: hits - cancelled - freeCover(hits, defense), blanks }, defense);
      const shields = defense.shields - shieldsBurnt(dodged, attack, defense);
      const struck = ramAndImpact(dodged, attack, defense);
      const pierce = poolPierce(attack, rerolledWithAim, lethalAims(struck, aimsLeft, attack, defense));
      const shielded = shield(armorAndBackup(struck, defense), shields);
      passGuardians(
        defense.barrier ? barrier(shielded) : shielded,
        0,
        pierce,
        dodged.dodges > 0,
        chance * share,
      );
    });
  }

  const wounds = new Array<number>(Math.min(size, defense.woundCap) + 1).fill(0);
  for (const [key, chance] of arriving) {
    const [results = 0, dodged = 0, pierce = 0] = unpack(key);
    blockOdds(results, defense, dodged === 1).forEach((share, blocks) => {
      wounds[woundsOf(results, blocks, pierce, defense)]! += chance * share;
    });
  }
  return { mean: wounds.reduce((sum, chance, count) => sum + chance * count, 0), wounds };
}
