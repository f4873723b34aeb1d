import { keywordsNamed, keywordValue } from '../content/keywords.ts';
import type { Keyword, Weapon } from '../content/types.ts';
import type { ChoiceOf } from '../contract/choice.ts';
import type { AttackPreview } from '../contract/table.ts';
import type { Pool } from '../dice/dice.ts';
import {
  ASSET_RADIUS,
  bandOf,
  coverOf,
  gapToToken,
  inArc,
  sees,
  sightBetween,
  within,
} from '../geometry/index.ts';
import { refuse } from './ask.ts';
import type { Arm, AttackFrame, AttackPool } from './frames.ts';
import {
  aimingAt,
  arsenalOf,
  declaringOf,
  openAims,
  reachOf,
  weaponHas,
  whyNotBearer,
  whyNotWeapon,
  type Aiming,
  type Declaring,
} from './pools.ts';
import { bit, has, profileOf, valueOf } from './profile.ts';
import { activationOf } from './stack.ts';
import { deployed, fieldOf, OWN, unitAt, type State, type Unit } from './state.ts';
import { isBulky, thresholdOf, woundsLeft } from './units.ts';

// Forms an attack pool: the weapons, by the player's word or by default, and then the dice.

export const addDice = (a: Pool, b: Partial<Pool>, times: number = 1): Pool => ({
  red: a.red + (b.red ?? 0) * times,
  black: a.black + (b.black ?? 0) * times,
  white: a.white + (b.white ?? 0) * times,
});

export function upgraded({ red, black, white }: Pool, count: number): Pool {
  const whites = Math.min(white, count);
  const blacks = Math.min(black, count - whites);
  return { red: red + blacks, black: black - blacks + whites, white: white - whites };
}

const downgraded = ({ red, black, white }: Pool): Pool => ({ red: 0, black: red, white: white + black });

export const meanHits = ({ red, black, white }: Pool): number => (6.5 * red + 4.5 * black + 2.5 * white) / 8;

/** A rough count of the wounds that a weapon adds, to rank weapons and targets by. */
function promise({ target, kind }: Aiming, weapon: Weapon): number {
  const value = (name: Keyword['name']): number => keywordValue(weapon.keywords, name);
  const hits = meanHits(weapon.dice) * (value('spray') ? target.figures.length : 1);
  const armor = has(target, 'armor') ? Math.min(hits, value('impact')) : 0;
  const extras =
    value('critical') +
    value('suppressive') +
    (weapon.surge ? 2 : 0) +
    (kind === 'ranged' ? value('blast') : 0);
  return hits + armor + 0.75 * value('pierce') + 0.25 * extras;
}

/** Each miniature's best weapons, of those that pass the test. */
function bestArms(aiming: Aiming, wanted: (arm: Omit<Arm, 'mini'>) => boolean = () => true): Arm[] {
  const usable = arsenalOf(aiming)
    .filter((carried) => wanted(carried) && whyNotWeapon(aiming, carried) === null)
    .sort((a, b) => promise(aiming, b.weapon) - promise(aiming, a.weapon));
  const arms: Arm[] = [];
  for (const carried of usable)
    aiming.unit.figures.forEach((_, mini) => {
      if (!whyNotBearer(aiming, carried, mini, arms))
        arms.push({ mini, weapon: carried.weapon, slot: carried.slot });
    });
  return arms;
}

function namedArms(aiming: Aiming, named: NonNullable<ChoiceOf<'attack'>['arms']>): Arm[] {
  if (named.length === 0) refuse('An attack pool needs at least one weapon.');
  const arms: Arm[] = [];
  for (const { mini, weapon } of named) {
    const alike = arsenalOf(aiming).filter((carried) => carried.weapon.name === weapon);
    const reasons = alike.map(
      (carried) => whyNotWeapon(aiming, carried) ?? whyNotBearer(aiming, carried, mini, arms),
    );
    const carried =
      alike[reasons.indexOf(null)] ?? refuse(reasons[0] ?? 'The unit has no weapon of that name.');
    arms.push({ mini, weapon: carried.weapon, slot: carried.slot });
  }
  return arms;
}

export const namesOf = (arms: readonly Arm[]): NonNullable<ChoiceOf<'attack'>['arms']> =>
  arms.map(({ mini, weapon }) => ({ mini, weapon: weapon.name }));

/** The weapons that were open to a pool as it was declared. */
export function usableIn(state: State, frame: AttackFrame, index: number): AttackPreview['usable'] {
  const { terms, pools } = frame;
  const { target, via } = pools[index]!;
  const attacker = unitAt(state, frame.unit);
  if (!deployed(attacker)) return [];
  const since = pools.slice(index).flatMap(({ arms }) => arms.filter(({ slot }) => slot !== OWN));
  const unit = { ...attacker, turned: since.reduce((mask, { slot }) => mask & ~bit(slot), attacker.turned) };
  const declaring = { ...declaringOf(state, unit, terms, pools), pools: pools.slice(0, index) };
  const aiming = aimingAt(declaring, unitAt(state, target), via);
  return arsenalOf(aiming).flatMap((carried) => {
    if (whyNotWeapon(aiming, carried)) return [];
    const minis = [...unit.figures.keys()].filter((mini) => !whyNotBearer(aiming, carried, mini, []));
    return minis.length > 0 ? [{ weapon: carried.weapon.name, dice: carried.weapon.dice, minis }] : [];
  });
}

function diceOf(aiming: Aiming, { mini, weapon }: Arm, arms: readonly Arm[]): Pool {
  const { state, unit, target, kind } = aiming;
  let { dice } = weapon;
  if (weaponHas(weapon, 'cumbersome') && activationOf(state, unit)?.moved) dice = downgraded(dice);
  const lent = kind === 'ranged' && arms.some((arm) => arm.weapon.lendsAssault && arm.weapon !== weapon);
  if (bandOf(aiming.gap) === 1)
    dice = upgraded(dice, keywordValue(weapon.keywords, 'assault') + (lent ? 1 : 0));
  if (!weaponHas(weapon, 'spray')) return dice;
  const seen = target.minis.filter((_, index) => sees(fieldOf(state), unit, mini, target, index)).length;
  return addDice({ red: 0, black: 0, white: 0 }, dice, seen);
}

function smokeBetween(state: State, unit: Unit, target: Unit): number {
  return state.markers.filter(
    (marker) =>
      marker.kind === 'smoke' &&
      [unit, target].some((each) => !each.vehicle && within(gapToToken(each, marker, ASSET_RADIUS, true), 1)),
  ).length;
}

function weakPoints(unit: Unit, target: Unit): Keyword[] {
  return keywordsNamed(profileOf(target).keywords, 'weakPoint')
    .filter(({ arcs }) => arcs.some((arc) => target.minis.some((mini) => inArc(mini, arc, unit, true))))
    .map(({ x }) => ({ name: 'impact', x }));
}

export function formPool(aiming: Aiming, named: ChoiceOf<'attack'>['arms']): AttackPool {
  const { state, unit, target, kind, via, gap } = aiming;
  const arms = named ? namedArms(aiming, named) : bestArms(aiming);
  const ranged = kind === 'ranged';
  const sight = ranged ? sightBetween(fieldOf(state), unit, target) : null;
  const exposed = target.figures.filter((_, mini) => sight?.defenders[mini] ?? true);
  return {
    target: target.id,
    kind,
    via,
    arms,
    longShot: ranged && via !== 'beam' && arms.some(({ weapon }) => bandOf(gap) > reachOf(aiming, weapon)),
    dice: arms.reduce((dice, arm) => addDice(dice, diceOf(aiming, arm, arms)), {
      red: 0,
      black: 0,
      white: 0,
    }),
    keywords: [...arms.flatMap(({ weapon }) => weapon.keywords), ...weakPoints(unit, target)],
    cover: ranged ? coverOf(fieldOf(state), unit, target, { barricades: !isBulky(target) }).cover : 0,
    smoke: smokeBetween(state, unit, target),
    gap,
    fromAbove: unit.minis[0]!.z > target.minis[0]!.z,
    everyoneSees: sight?.attackers.every(Boolean) ?? true,
    exposed: exposed.reduce((sum, { from }) => sum + thresholdOf(target, from), 0),
  };
}

/** For each target the best pool, the most promising first; then pools that save a card, or a Barrage. */
export function poolCandidates(declaring: Declaring): ChoiceOf<'attack'>[] {
  const { unit } = declaring;
  const thrifty: ChoiceOf<'attack'>[] = [];
  const best = openAims(declaring).map((aiming) => {
    const { target, via } = aiming;
    const choice: ChoiceOf<'attack'> = { kind: 'attack', target: target.id, ...(via && { via }) };
    const arms = bestArms(aiming);
    const turns = ({ slot }: Omit<Arm, 'mini'>): boolean => !!profileOf(unit).upgrades[slot]?.use;
    const single = has(unit, 'barrage') && arms.length > 1 ? arms.slice(0, 1) : [];
    for (const fewer of [single, arms.some(turns) ? bestArms(aiming, (arm) => !turns(arm)) : []])
      if (fewer.length > 0) thrifty.push({ ...choice, arms: namesOf(fewer) });
    const hits =
      arms.reduce((sum, { weapon }) => sum + promise(aiming, weapon), 0) - valueOf(target, 'armor');
    const share = Math.min(1, Math.max(hits, 0.1) / 2 / woundsLeft(target));
    return { choice, score: share * profileOf(target).points };
  });
  return [...best.sort((a, b) => b.score - a.score).map(({ choice }) => choice), ...thrifty];
}
