import type { Keyword } from '../contract/basics.ts';
import type { Ability, Change } from '../rules/ability.ts';
import { FLAG, KEYWORD } from '../rules/bits.ts';
import { capitalised, listed } from './grammar.ts';
import type { Measure, Modifier } from './words.ts';

function change(parts: Partial<Change>): Change {
  const removes = Boolean(parts.losesKeywords ?? parts.losesAbilities);
  return {
    power: null,
    hp: null,
    flags: 0,
    traits: [],
    gains: [],
    times: null,
    losesKeywords: 0,
    losesAbilities: 'no',
    removes,
    ...parts,
  };
}

function statsText(power: number, hp: number): string {
  const sign = power < 0 || hp < 0 ? '−' : '+';
  return `${sign}${Math.abs(power)}/${sign}${Math.abs(hp)}`;
}

export const gets = (power: number, hp: number): Modifier => ({
  text: `gets ${statsText(power, hp)}`,
  gift: statsText(power, hp),
  change: change({ power: () => power, hp: () => hp }),
});

/** `unit` names what the measure counts, in the singular. */
export const getsPer = (power: number, hp: number, unit: string, measure: Measure): Modifier => ({
  text: `gets ${statsText(power, hp)} for each ${unit}`,
  change: change({
    power: (state, run) => power * measure.get(state, run, null),
    hp: (state, run) => hp * measure.get(state, run, null),
  }),
});

export function gains(...abilities: Ability[]): Modifier {
  const gift = listed(abilities.map(({ kind, text }) => (kind === 'keyword' ? text : `“${text}”`)));
  const areKeywords = abilities.every(({ kind }) => kind === 'keyword');
  return {
    text: `gains ${gift}`,
    gift: areKeywords ? gift : undefined,
    change: change({ gains: abilities }),
  };
}

export const gainsPer = (keyword: Ability, unit: string, measure: Measure): Modifier => ({
  text: `gains ${keyword.text} for each ${unit}`,
  change: change({ gains: [keyword], times: (state, run) => measure.get(state, run, null) }),
});

export const gainsTrait = (trait: string): Modifier => ({
  text: `gains the ${trait} trait`,
  change: change({ traits: [trait] }),
});

export const loses = (keyword: Keyword): Modifier => ({
  text: `loses ${capitalised(keyword)}`,
  change: change({ losesKeywords: KEYWORD[keyword] }),
});
export const losesAllAbilities: Modifier = {
  text: 'loses all abilities',
  change: change({ losesAbilities: 'yes' }),
};
export const hasNoAbilities: Modifier = {
  text: 'loses all abilities and can gain none',
  change: change({ losesAbilities: 'forGood' }),
};

const rule = (text: string, flags: number): Modifier => ({ text, change: change({ flags }) });

export const cannotAttackBases = rule('can’t attack bases', FLAG.cannotAttackBases);
export const cannotBeAttacked = rule('can’t be attacked, unless it has Sentinel', FLAG.cannotBeAttacked);
export const cannotReady = rule('can’t ready', FLAG.cannotReady);
export const cannotBeHealed = rule('can’t be healed', FLAG.cannotBeHealed);
export const strikesFirst = rule('deals its combat damage before the defender does', FLAG.strikesFirst);
export const reachesGround = rule('can attack ground units', FLAG.reachesGround);
export const survivesWithoutHp = rule('stays in play with no remaining HP', FLAG.survivesWithoutHp);
export const safeFromEnemyAbilities = rule(
  'is safe from being captured, damaged or defeated by enemy card abilities',
  FLAG.safeFromEnemyAbilities,
);
export const placesExcess = rule('may deal its excess damage to an enemy ground unit', FLAG.placesExcess);
export const mustAttack = rule('must attack, and attack a unit if it can', FLAG.mustAttack);

/** Whether having it is good or bad for a card, which colours the prompt that picks one. */
export function isBoon({ text, change: { gains: abilities, flags, removes } }: Modifier): boolean {
  const burdens = FLAG.cannotAttackBases | FLAG.cannotReady | FLAG.cannotBeHealed | FLAG.mustAttack;
  return (
    !removes &&
    !(flags & burdens) &&
    !text.includes('−') &&
    !abilities.some((each) => each.keywords & KEYWORD.bounty)
  );
}
