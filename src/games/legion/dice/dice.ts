/** Best first. */
export const ATTACK_COLORS = ['red', 'black', 'white'] as const;
export type AttackColor = (typeof ATTACK_COLORS)[number];
export type AttackFace = 'crit' | 'hit' | 'surge' | 'blank';
export type DefenseColor = 'red' | 'white';
export type DefenseFace = 'block' | 'surge' | 'blank';

export type Pool = Readonly<Record<AttackColor, number>>;

export interface AttackDie {
  readonly color: AttackColor;
  readonly face: AttackFace;
}

export interface DefenseDie {
  readonly color: DefenseColor;
  readonly face: DefenseFace;
}

export const ATTACK_FACES: Readonly<Record<AttackColor, readonly AttackFace[]>> = {
  red: ['crit', 'surge', 'hit', 'hit', 'hit', 'hit', 'hit', 'blank'],
  black: ['crit', 'surge', 'hit', 'hit', 'hit', 'blank', 'blank', 'blank'],
  white: ['crit', 'surge', 'hit', 'blank', 'blank', 'blank', 'blank', 'blank'],
};

export const DEFENSE_FACES: Readonly<Record<DefenseColor, readonly DefenseFace[]>> = {
  red: ['surge', 'block', 'block', 'block', 'blank', 'blank'],
  white: ['surge', 'block', 'blank', 'blank', 'blank', 'blank'],
};

export const poolSize = ({ red, black, white }: Pool): number => red + black + white;

export function countFaces<Face>(dice: readonly { readonly face: Face }[], face: Face): number {
  let count = 0;
  for (const die of dice) if (die.face === face) count++;
  return count;
}

export function chanceOf<Face>(faces: readonly Face[], face: Face): number {
  return faces.filter((each) => each === face).length / faces.length;
}

export const blockChance = (color: DefenseColor, surgesBlock: boolean): number =>
  chanceOf(DEFENSE_FACES[color], 'block') + (surgesBlock ? chanceOf(DEFENSE_FACES[color], 'surge') : 0);
