import type { Arena, Aspect, CardInfo, CardType, Rarity } from '../contract/basics.ts';
import type { Ability } from '../rules/ability.ts';
import type { Declaration } from '../rules/registry.ts';
import { deployAction, routine } from './actions.ts';
import { inOrder } from './flow.ts';
import type { Effect } from './words.ts';

interface Facts {
  readonly name: string;
  readonly subtitle?: string;
  readonly unique?: boolean;
  readonly aspects?: readonly Aspect[];
  readonly traits?: readonly string[];
  readonly rarity: Rarity;
  /** The set code of every printing, apart by spaces, the first printing first. A token has only its set. */
  readonly codes: string;
  readonly officialId?: string;
  readonly deckSizeChange?: number;
  readonly copyLimit?: number;
}

interface CostedFacts extends Facts {
  readonly cost: number;
}

interface UpgradeFacts extends CostedFacts {
  readonly power: number;
  readonly hp: number;
}

interface UnitFacts extends UpgradeFacts {
  readonly arena: Arena;
}

const slug = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9 ]/g, '')
    .trim()
    .replace(/ +/g, '-');

/** Keywords that follow one another share a line. */
function linesOf(abilities: readonly Ability[]): string[] {
  const isKeyword = (index: number): boolean => abilities[index]?.kind === 'keyword';
  const separator = (index: number): string =>
    index === 0 ? '' : isKeyword(index) && isKeyword(index - 1) ? ', ' : '\n';
  const text = abilities.map((ability, index) => separator(index) + ability.text).join('');
  return text === '' ? [] : text.split('\n');
}

function declare(
  type: CardType,
  facts: Facts & Partial<UnitFacts>,
  abilities: readonly Ability[],
  deployed: readonly Ability[] = [],
): Declaration {
  const { name, subtitle = null, power = null, hp = null } = facts;
  const codes = facts.codes.split(' ').filter((code) => code.includes('_'));
  const isUpgrade = type === 'upgrade';
  const info: CardInfo = {
    id: subtitle ? `${slug(name)}#${slug(subtitle)}` : slug(name),
    name,
    subtitle,
    type,
    token: codes.length === 0,
    set: facts.codes.split('_')[0] ?? '',
    codes,
    officialId: facts.officialId ?? null,
    rarity: facts.rarity,
    unique: facts.unique ?? type === 'leader',
    cost: facts.cost ?? null,
    power: isUpgrade ? null : power,
    hp: isUpgrade ? null : hp,
    upgradePower: isUpgrade ? power : null,
    upgradeHp: isUpgrade ? hp : null,
    arena: facts.arena ?? null,
    aspects: facts.aspects ?? [],
    traits: facts.traits ?? [],
    lines: linesOf(abilities),
    deployedLines: linesOf(deployed),
    deckSizeChange: facts.deckSizeChange ?? 0,
    copyLimit: facts.copyLimit ?? null,
  };
  return { info, abilities, deployed };
}

export const unit = (facts: UnitFacts, ...abilities: Ability[]): Declaration =>
  declare('unit', facts, abilities);
export const upgrade = (facts: UpgradeFacts, ...abilities: Ability[]): Declaration =>
  declare('upgrade', facts, abilities);
export const base = (facts: Facts & { readonly hp: number }, ...abilities: Ability[]): Declaration =>
  declare('base', facts, abilities);

/** The effects are the event's own; the abilities bear on playing it. */
export function event(facts: CostedFacts, ...parts: (Effect | Ability)[]): Declaration {
  const effects = parts.filter((part): part is Effect => !('kind' in part));
  const abilities = parts.filter((part): part is Ability => 'kind' in part);
  const first = abilities.filter((ability) => ability.kind === 'playRule');
  const last = abilities.filter((ability) => ability.kind !== 'playRule');
  return declare('event', facts, [...first, routine(inOrder(...effects)), ...last]);
}

/** A leader deploys once its player has as many resources as it costs. */
export const leader = (
  facts: UnitFacts,
  sides: { front: readonly Ability[]; deployed: readonly Ability[] },
): Declaration => declare('leader', facts, [...sides.front, deployAction(facts.cost)], sides.deployed);
