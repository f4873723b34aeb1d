import type { Units } from '../contract/effects.ts';
import type { Arc } from '../geometry/measure.ts';

/** Keywords that a card either has or lacks. */
export type FlagName =
  | 'alliesOfConvenience'
  | 'barrage'
  | 'block'
  | 'charge'
  | 'climbingVehicle'
  | 'completeTheMission'
  | 'cunning'
  | 'dauntless'
  | 'deathFromAbove'
  | 'deflect'
  | 'disengage'
  | 'duelist'
  | 'exemplar'
  | 'expertClimber'
  | 'fieldCommander'
  | 'fireSupport'
  | 'fullPivot'
  | 'gunslinger'
  | 'heavyWeaponTeam'
  | 'hoverGround'
  | 'immuneBlast'
  | 'immuneMelee'
  | 'immuneMeleePierce'
  | 'immunePierce'
  | 'immuneRange1Weapons'
  | 'impervious'
  | 'incognito'
  | 'indomitable'
  | 'infiltrate'
  | 'jediHunter'
  | 'lowProfile'
  | 'makashiMastery'
  | 'marksman'
  | 'mercenary'
  | 'nimble'
  | 'outmaneuver'
  | 'preparedPosition'
  | 'programmed'
  | 'reinforcements'
  | 'relentless'
  | 'reposition'
  | 'ruthless'
  | 'scale'
  | 'selfPreservation'
  | 'sentinel'
  | 'soresuMastery'
  | 'spur'
  | 'stationary'
  | 'steady'
  | 'transport'
  | 'unconcerned'
  | 'unhindered'
  | 'weighedDown'
  | 'wheelMode'
  // Of weapons.
  | 'blast'
  | 'cumbersome'
  | 'highVelocity'
  | 'immuneDeflect'
  | 'longShot'
  | 'overwhelm'
  | 'scatter'
  | 'sniperTeam'
  | 'spray'
  | 'suppressive'
  | 'towCable'
  | 'versatile'
  // Of upgrades and command cards.
  | 'cycle'
  | 'leader'
  | 'noncombatant'
  | 'permanent'
  | 'reconfigure';

/** Keywords with a number. Numbers from several sources add up. */
export type CountedName =
  | 'agile'
  | 'armor'
  | 'arsenal'
  | 'cover'
  | 'dangerSense'
  | 'defend'
  | 'demoralize'
  | 'disciplined'
  | 'enrage'
  | 'generator'
  | 'inspire'
  | 'masterOfTheForce'
  | 'precise'
  | 'ready'
  | 'recharge'
  | 'reliable'
  | 'scout'
  | 'scoutingParty'
  | 'sharpshooter'
  | 'shielded'
  | 'speeder'
  | 'tactical'
  | 'target'
  | 'uncannyLuck'
  // Of weapons.
  | 'assault'
  | 'beam'
  | 'critical'
  | 'immobilize'
  | 'impact'
  | 'ion'
  | 'lethal'
  | 'overrun'
  | 'pierce'
  | 'poison'
  | 'ram';

export type ActionCost = 'card' | 'free';
export type AiAction = 'aim' | 'attack' | 'dodge' | 'move';

/** In `units`, any one entry will do. An entry names kinds only: range and side come with the keyword. */
export type Keyword =
  | { readonly name: FlagName }
  | { readonly name: CountedName; readonly x: number }
  | {
      readonly name: 'bolster' | 'jump' | 'observe' | 'selfDestruct' | 'spotter' | 'takeCover';
      readonly x: number;
      readonly action: ActionCost;
    }
  | {
      readonly name: 'repair' | 'treat';
      readonly x: number;
      readonly capacity: number;
      readonly action: ActionCost;
    }
  | {
      readonly name: 'compel' | 'coordinate' | 'detachment' | 'direct' | 'entourage' | 'retinue' | 'teamwork';
      readonly units: readonly Units[];
    }
  | { readonly name: 'guidance'; readonly units: readonly Units[]; readonly action: ActionCost }
  | { readonly name: 'advancedTargeting' | 'guardian'; readonly x: number; readonly units: readonly Units[] }
  | { readonly name: 'fixed'; readonly arcs: readonly Arc[] }
  | { readonly name: 'weakPoint'; readonly x: number; readonly arcs: readonly Arc[] }
  | { readonly name: 'ai'; readonly actions: readonly AiAction[] }
  /** `x` tokens of one of the kinds. */
  | {
      readonly name: 'cache' | 'independent';
      readonly x: number;
      readonly tokens: readonly ('aim' | 'dodge')[];
    }
  | { readonly name: 'equip'; readonly upgrades: readonly string[] };

export type KeywordName = Keyword['name'];
export type KeywordNamed<Name extends KeywordName> = Keyword & { readonly name: Name };

export function keywordsNamed<Name extends KeywordName>(
  keywords: readonly Keyword[],
  name: Name,
): KeywordNamed<Name>[] {
  return keywords.filter((keyword): keyword is KeywordNamed<Name> => keyword.name === name);
}

/** The sum of a keyword's numbers, in which one without a number counts as 1. Zero if it is absent. */
export function keywordValue(keywords: readonly Keyword[], name: KeywordName): number {
  let total = 0;
  for (const keyword of keywords) if (keyword.name === name) total += 'x' in keyword ? keyword.x : 1;
  return total;
}
