import type { Arena, Aspect, CardInfo, CardType, Rarity } from '../contract/basics.ts';
import type { Ability } from '../rules/ability.ts';
import type { Declaration } from '../rules/registry.ts';
import { KEYWORD } from '../rules/bits.ts';
import { routine } from './actions.ts';
import { youHaveResources } from './conditions.ts';
import { deploysWhen } from './leaders.ts';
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
  /** What it adds to a unit while it is attached as an upgrade. */
  readonly upgradePower?: number;
  readonly upgradeHp?: number;
}

/** What a unit does while it is attached as an upgrade. */
interface AsUpgrade {
  readonly attached: readonly Ability[];
}
export const asUpgrade = (...attached: Ability[]): AsUpgrade => ({ attached });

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

/** What a card's facts alone do to the deck that it is in. */
function deckLines({ deckSizeChange, copyLimit }: Facts): string[] {
  if (copyLimit) return [`A deck may hold ${copyLimit} copies of this card.`];
  if (!deckSizeChange) return [];
  return [
    deckSizeChange > 0
      ? `Your deck needs ${deckSizeChange} more cards than usual.`
      : `Your deck may have ${-deckSizeChange} fewer cards than usual.`,
  ];
}

const isPiloting = ({ keywords }: Ability): boolean => keywords === KEYWORD.piloting;

function declare(
  type: CardType,
  facts: Facts & Partial<UnitFacts>,
  abilities: readonly Ability[],
  { deployed = [], attached = [], otherFace = null }: Partial<Declaration> = {},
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
    upgradePower: isUpgrade ? power : (facts.upgradePower ?? null),
    upgradeHp: isUpgrade ? hp : (facts.upgradeHp ?? null),
    arena: facts.arena ?? null,
    aspects: facts.aspects ?? [],
    traits: facts.traits ?? [],
    lines: [...deckLines(facts), ...linesOf(abilities.filter((ability) => !isPiloting(ability)))],
    pilotLines: linesOf([...abilities.filter(isPiloting), ...attached]),
    otherFace: otherFace?.info ?? null,
    deployedLines: linesOf(deployed),
    deckSizeChange: facts.deckSizeChange ?? 0,
    copyLimit: facts.copyLimit ?? null,
  };
  return { info, abilities, deployed, attached, otherFace };
}

export const unit = (facts: UnitFacts, ...parts: (Ability | AsUpgrade)[]): Declaration =>
  declare(
    'unit',
    facts,
    parts.filter((part) => 'kind' in part),
    parts.find((part) => 'attached' in part),
  );
/** A token that a player holds. */
export const heldToken = (facts: Facts, ...abilities: Ability[]): Declaration =>
  declare('token', facts, abilities);
export const upgrade = (facts: UpgradeFacts, ...abilities: Ability[]): Declaration =>
  declare('upgrade', facts, abilities);
export const base = (facts: Facts & { readonly hp: number }, ...abilities: Ability[]): Declaration =>
  declare('base', facts, abilities);

/** The effects are the event's own; the abilities bear on playing it. */
export function event(facts: CostedFacts, ...parts: (Effect | Ability)[]): Declaration {
  const effects = parts.filter((part): part is Effect => !('kind' in part));
  const abilities = parts.filter((part): part is Ability => 'kind' in part);
  const bearsOnCost = ({ kind }: Ability): boolean => kind === 'playRule' || kind === 'keyword';
  const [first, last] = [abilities.filter(bearsOnCost), abilities.filter((ability) => !bearsOnCost(ability))];
  return declare('event', facts, [...first, routine(inOrder(...effects)), ...last]);
}

interface LeaderSides {
  readonly front: readonly Ability[];
  readonly deployed: readonly Ability[];
  /** Those of its side as an upgrade, which it may also deploy as. */
  readonly attached?: readonly Ability[];
  /** In place of the usual way to deploy. */
  readonly deploys?: Ability;
}

/** A leader usually deploys once its player has as many resources as it costs. */
export function leader(
  facts: UnitFacts,
  { front, deployed, attached = [], deploys }: LeaderSides,
): Declaration {
  const forms = attached.length > 0 ? (['unit', 'pilot'] as const) : (['unit'] as const);
  const ways = deploys ? [deploys] : forms.map((form) => deploysWhen(youHaveResources(facts.cost), form));
  const card = declare('leader', facts, [...front, ...ways], { deployed, attached });
  const [, asPilot] = ways;
  if (!asPilot) return card;
  // The two ways share one use, so they read as one Epic Action.
  const lines = [...linesOf(front), asPilot.text.replace(' as an upgrade', ', as a unit or as an upgrade')];
  return { ...card, info: { ...card.info, lines } };
}

/** A leader with two leader sides and no unit. */
export const twoFacedLeader = (
  front: Facts,
  ability: Ability,
  back: Partial<Facts>,
  backAbility: Ability,
): Declaration =>
  declare('leader', front, [ability], { otherFace: declare('leader', { ...front, ...back }, [backAbility]) });
