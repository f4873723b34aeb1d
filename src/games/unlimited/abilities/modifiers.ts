import type { Keyword } from '../contract/basics.ts';
import type { Ability, Change } from '../rules/ability.ts';
import { FLAG, HOOK, KEYWORD } from '../rules/bits.ts';
import { keywordsOf } from '../rules/attributes.ts';
import { cardAt } from '../rules/state.ts';
import { capitalised, listed, withArticle } from './grammar.ts';
import type { Kind, Measure, Modifier, Target } from './words.ts';

function change(parts: Partial<Change>): Change {
  const removes = Boolean(parts.losesKeywords ?? parts.losesAbilities);
  return {
    power: null,
    hp: null,
    flags: 0,
    traits: [],
    gains: [],
    times: null,
    onlyWhile: null,
    borrows: null,
    printed: null,
    doublesRaid: false,
    losesTraits: [],
    keeps: [],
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

/** Takes a measure made by `per`, with a factor of 1. */
export function getsPer(power: number, hp: number, measure: Measure): Modifier {
  const stats = statsText(power, hp);
  const scaled = (get: Measure['get']): Change =>
    change({
      power: (state, run, card) => power * get(state, run, card),
      hp: (state, run, card) => hp * get(state, run, card),
    });
  return {
    text: `gets ${stats} ${measure.split?.[1]}`,
    change: scaled(measure.get),
    fixed: { measure, text: `gets ${stats.replaceAll('1', 'X')}`, change: scaled((_, run) => run.amount) },
  };
}

export function gains(...abilities: Ability[]): Modifier {
  const gift = listed(abilities.map(({ kind, text }) => (kind === 'keyword' ? text : `“${text}”`)));
  const areKeywords = abilities.every(({ kind }) => kind === 'keyword');
  return {
    text: `gains ${gift}`,
    gift: areKeywords ? gift : undefined,
    change: change({ gains: abilities }),
  };
}

export const gainsPer = (keyword: Ability, measure: Measure): Modifier => ({
  text: `gains ${keyword.text} ${measure.split?.[1]}`,
  change: change({ gains: [keyword], times: (state, run) => measure.get(state, run, null) }),
});

export const gainsIfFoundOn = (kind: Kind, ...keywords: Ability[]): Modifier => ({
  text: `gains each of these while ${withArticle(kind.name(false)).replace(' from your ', ' in your ')} has that keyword: ${listed(keywords.map(({ text }) => text))}`,
  change: change({
    gains: keywords,
    onlyWhile: (state, run, gain) =>
      kind.all(state, run).some((handle) => keywordsOf(cardAt(state, handle)) & gain.keywords),
  }),
});

export const gainsTrait = (trait: string): Modifier => ({
  text: `gains the ${trait} trait`,
  change: change({ traits: [trait] }),
});

export const losesTrait = (trait: string): Modifier => ({
  text: `loses the ${trait} trait`,
  change: change({ losesTraits: [trait] }),
});

const ALL_KEYWORDS = ~0;
const borrowing = (
  text: string,
  from: Target,
  keywords: number,
  lends: (ability: Ability) => boolean,
): Modifier => ({
  text,
  change: change({ borrows: { from: from.get, keywords, lends } }),
});

export const gainsKeywordsOf = (target: Target): Modifier =>
  borrowing(`gains the keywords of ${target.text}`, target, ALL_KEYWORDS, () => false);
/** Support itself is never lent. */
export const gainsAbilitiesOf = (target: Target): Modifier =>
  borrowing(`gains the abilities of ${target.text}`, target, ~KEYWORD.support, () => true);
export function gainsWhenPlayedOf(target: Target): Modifier {
  const isWhenPlayed = (ability: Ability): boolean =>
    ability.kind === 'triggered' && (ability.ownHooks & HOOK.played) !== 0;
  const loan = borrowing(`gains the When Played abilities of ${target.text}`, target, 0, isWhenPlayed);
  return { ...loan, change: { ...loan.change, flags: FLAG.borrowsWhenPlayed } };
}

export const printedStats = (power: number | null, hp: number): Modifier => ({
  text:
    power === null
      ? `counts as having ${hp} printed HP`
      : `counts as having ${power} printed power and ${hp} printed HP`,
  change: change({ printed: () => ({ power: power ?? undefined, hp }) }),
});
/** For a lasting effect that holds the power in `amount` and the HP in `mark`. */
export const copiedStats: Modifier = {
  text: 'has the printed power and HP that its original was given',
  change: change({ printed: (_, run) => ({ power: run.amount, hp: run.mark }) }),
};
export const raidDoubled: Modifier = { text: 'has twice its Raid', change: change({ doublesRaid: true }) };

export const loses = (...keywords: Keyword[]): Modifier => ({
  text: `loses ${listed(keywords.map(capitalised))}`,
  change: change({ losesKeywords: keywords.reduce((bits, keyword) => bits | KEYWORD[keyword], 0) }),
});
export const losesKeywords: Modifier = {
  text: 'loses its keywords',
  change: change({ losesKeywords: ALL_KEYWORDS }),
};
export const hasOnly = (ability: Ability): Modifier => ({
  text: `${gains(ability).text} and loses all other abilities`,
  change: change({ losesAbilities: 'forGood', gains: [ability], keeps: [ability] }),
});
export const keepsOnlyEpicActions: Modifier = {
  text: 'loses all abilities except Epic Actions',
  change: change({ losesAbilities: 'forGood', keeps: 'epic' }),
};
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
export const placesExcessInArena = rule(
  'may deal its excess damage to another unit in its arena',
  FLAG.placesExcessInArena,
);
export const cannotAttack = rule('can’t attack', FLAG.cannotAttack);
export const reachesSpace = rule('can attack space units', FLAG.reachesSpace);
export const attacksTwo = rule('can attack 2 units at once in place of 1', FLAG.attacksTwo);
export const strikesWithHp = rule(
  'deals damage equal to its remaining HP in place of its power',
  FLAG.strikesWithHp,
);
export const dealsNoCombatDamage = rule('can’t deal combat damage', FLAG.dealsNoCombatDamage);
export const mayStrikeLast = rule('may let the defender deal its combat damage first', FLAG.mayStrikeLast);
export const becomesLeader = rule('is a leader unit', FLAG.isLeader);
export const staysExhausted = rule('doesn’t ready in the regroup phase', FLAG.staysExhausted);
export const cannotBeTaken = rule('can’t be taken over by an opponent', FLAG.safeFromTheft);

const SAFE_FROM = {
  defeated: FLAG.safeFromDefeat,
  'returned to hand': FLAG.safeFromReturn,
  captured: FLAG.safeFromCapture,
  exhausted: FLAG.safeFromExhaust,
} as const;

export const cannotBe = (...fates: (keyof typeof SAFE_FROM)[]): Modifier =>
  rule(
    `can’t be ${listed(fates, 'or')} by enemy card abilities`,
    fates.reduce((flags, fate) => flags | SAFE_FROM[fate], 0),
  );

export const mustAttack = rule('must attack, and attack a unit if it can', FLAG.mustAttack);

/** Whether having it is good or bad for a card, which colours the prompt that picks one. */
export function isBoon({ text, change: { gains: abilities, flags, removes } }: Modifier): boolean {
  const burdens =
    FLAG.cannotAttackBases |
    FLAG.cannotReady |
    FLAG.cannotBeHealed |
    FLAG.mustAttack |
    FLAG.cannotAttack |
    FLAG.dealsNoCombatDamage |
    FLAG.staysExhausted;
  return (
    !removes &&
    !(flags & burdens) &&
    !/−|printed|loses/.test(text) &&
    !abilities.some((each) => each.keywords & KEYWORD.bounty)
  );
}
