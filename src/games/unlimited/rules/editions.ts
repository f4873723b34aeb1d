import type { Edition } from '../contract/basics.ts';

/** Everything in which the two editions of the rules differ. */
interface EditionRules {
  /** A newer effect can give back a lost keyword. */
  readonly regainsKeywords: boolean;
  /** A newer effect can give abilities to a unit that has lost them all. */
  readonly gainsAfterLosingAll: boolean;
  /** Ambush readies the unit first, rather than letting it attack exhausted. */
  readonly ambushReadies: boolean;
  readonly ambushOnDeploy: boolean;
  /** Triggers of combat damage resolve in a window of their own, while the attack's bonuses still hold. */
  readonly windowAfterDamage: boolean;
  /** "Attacks and defeats" triggers as the defender falls, rather than when the attack ends. */
  readonly defeatTriggersAtOnce: boolean;
  /** A token upgrade belongs to whoever controls its unit, rather than to whoever gave it. */
  readonly tokensFollowUnit: boolean;
  /** What an ability's one play triggers goes before the abilities that were already waiting. */
  readonly playsNest: boolean;
  /** Players may swap which of their resources are the ready ones. */
  readonly resourcesSwap: boolean;
  /** An effect whose duration is already over never ends, rather than doing nothing. */
  readonly endedDurationLasts: boolean;
  /** The controller of the affected card orders replacements, even when another player controls them all. */
  readonly affectedOrdersReplacements: boolean;
  /** An alternative cost may stand in for a Smuggle cost. */
  readonly smuggleTakesAlternativeCost: boolean;
}

const EDITIONS: Readonly<Record<Edition, EditionRules>> = {
  current: {
    regainsKeywords: false,
    gainsAfterLosingAll: false,
    ambushReadies: false,
    ambushOnDeploy: true,
    windowAfterDamage: false,
    defeatTriggersAtOnce: false,
    tokensFollowUnit: true,
    playsNest: true,
    resourcesSwap: true,
    endedDurationLasts: false,
    affectedOrdersReplacements: true,
    smuggleTakesAlternativeCost: false,
  },
  '2.0': {
    regainsKeywords: true,
    gainsAfterLosingAll: true,
    ambushReadies: true,
    ambushOnDeploy: false,
    windowAfterDamage: true,
    defeatTriggersAtOnce: true,
    tokensFollowUnit: false,
    playsNest: false,
    resourcesSwap: false,
    endedDurationLasts: true,
    affectedOrdersReplacements: false,
    smuggleTakesAlternativeCost: true,
  },
};

export const rulesOf = (state: { readonly edition: Edition }): EditionRules =>
  state.edition === 'current' ? EDITIONS.current : EDITIONS[state.edition];
