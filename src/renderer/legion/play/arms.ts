import type { AttackPreview } from '../../../games/legion/contract/table.ts';

type Arms = AttackPreview['arms'];

export const bearersOf = (arms: Arms, weapon: string): number[] =>
  arms.filter((arm) => arm.weapon === weapon).map(({ mini }) => mini);

export function withOneFewer(arms: Arms, weapon: string): Arms {
  return arms.toSpliced(
    arms.findLastIndex((arm) => arm.weapon === weapon),
    1,
  );
}

/**
 * The ways to have one more miniature use the weapon, to be tried in turn: beside what it uses now, and then
 * in its place. A miniature that is not in the pool comes first, then one whose weapon is the commonest.
 */
export function withOneMore({ arms, usable }: AttackPreview, weapon: string): Arms[] {
  const rarity = (mini: number): number => {
    const used = arms.find((arm) => arm.mini === mini);
    return used ? 1 / bearersOf(arms, used.weapon).length : 0;
  };
  const mini = usable
    .filter((each) => each.weapon === weapon)
    .flatMap(({ minis }) => minis)
    .filter((each) => !bearersOf(arms, weapon).includes(each))
    .sort((a, b) => rarity(a) - rarity(b))[0];
  if (mini === undefined) return [];
  const given = arms.findLastIndex((arm) => arm.mini === mini);
  const added = [...arms, { mini, weapon }];
  return given < 0 ? [added] : [added, added.toSpliced(given, 1)];
}
