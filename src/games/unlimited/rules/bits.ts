import { ASPECTS, KEYWORDS, type Aspect, type Keyword } from '../contract/basics.ts';

// Saved games hold these bits, so a bit keeps its meaning for good.

export const KEYWORD: Readonly<Record<Keyword, number>> = {
  ambush: 1 << 0,
  bounty: 1 << 1,
  grit: 1 << 2,
  overwhelm: 1 << 3,
  raid: 1 << 4,
  restore: 1 << 5,
  saboteur: 1 << 6,
  sentinel: 1 << 7,
  shielded: 1 << 8,
  smuggle: 1 << 9,
  coordinate: 1 << 10,
  exploit: 1 << 11,
  hidden: 1 << 12,
  piloting: 1 << 13,
  plot: 1 << 14,
  support: 1 << 15,
};

export const keywordsIn = (bits: number): Keyword[] => KEYWORDS.filter((keyword) => bits & KEYWORD[keyword]);

/** Rules that an ability switches on for a card. */
export const FLAG = {
  cannotAttackBases: 1 << 0,
  cannotBeAttacked: 1 << 1,
  cannotReady: 1 << 2,
  cannotBeHealed: 1 << 3,
  strikesFirst: 1 << 4,
  reachesGround: 1 << 5,
  ignoresSentinel: 1 << 6,
  survivesWithoutHp: 1 << 7,
  safeFromEnemyAbilities: 1 << 8,
  placesExcess: 1 << 9,
  /** Its controller's next action is an attack with it, on a unit if it can. */
  mustAttack: 1 << 10,
  abilitiesLost: 1 << 11,
  /** It has lost all abilities, and no newer effect can give it any. */
  gainsNothing: 1 << 12,
  cannotAttack: 1 << 13,
  reachesSpace: 1 << 14,
  attacksTwo: 1 << 15,
  strikesWithHp: 1 << 16,
  dealsNoCombatDamage: 1 << 17,
  mayStrikeLast: 1 << 18,
  placesExcessInArena: 1 << 19,
  isLeader: 1 << 20,
  /** It is passed over when cards ready in the regroup phase. */
  staysExhausted: 1 << 21,
  safeFromDefeat: 1 << 22,
  safeFromReturn: 1 << 23,
  safeFromCapture: 1 << 24,
  safeFromExhaust: 1 << 25,
  safeFromTheft: 1 << 26,
  /** Of an ability with several triggers, it has only the When Played. */
  borrowsWhenPlayed: 1 << 27,
  /** It has lost Saboteur, and no newer effect can give it back. */
  barredFromSaboteur: 1 << 28,
} as const;

/** A defeated unit's part in the attack that was going on. */
export const ROLE = { attacker: 1, defender: 2 } as const;

/** What an ability waits for: a moment in the game, or a question that the rules put to the table. */
export const HOOK = {
  /** `card` was played by `seat`, on `other` if an upgrade. `amount` was paid. `detail` is where from, `smuggle` or `plot`. */
  played: 1 << 0,
  deployed: 1 << 1,
  /** `card` attacks `other`, which `seat` controls. The next two moments have the same fields. */
  attack: 1 << 2,
  attackEnded: 1 << 3,
  defenderDefeated: 1 << 4,
  /** `card` was dealt `amount` by `other`, on behalf of `seat`. `detail` may be `combat` or `indirect`. */
  damaged: 1 << 5,
  /**
   * `card`, as last known, was defeated by `seat`. `detail` may be `damage`, or `cost` with `other` the card paid for.
   * For a unit in an attack, `amount` is its `ROLE` and `other` the attacker.
   */
  defeated: 1 << 6,
  captured: 1 << 7,
  leftPlay: 1 << 8,
  /** `seat` discarded `card` from the zone in `detail`. */
  discarded: 1 << 9,
  /** `seat` collected `ability`, a Bounty on `card`. */
  collected: 1 << 10,
  /** The upgrade `card` and the unit `other`. */
  attached: 1 << 11,
  detached: 1 << 12,
  actionPhaseStarts: 1 << 13,
  regroupStarts: 1 << 14,
  readyStep: 1 << 15,
  phaseEnds: 1 << 16,
  /** `card` used `ability`, which has a limit. */
  used: 1 << 17,
  /** The unit `card` entered play under `seat`, in any way. */
  entered: 1 << 18,
  /** `seat` drew `amount` cards at once. A drawn card's own abilities hear of it too, with it as `card`. */
  drew: 1 << 19,
  /** `amount` was healed from `card`. */
  healed: 1 << 20,
  /** The rarer moments share this bit. `detail` is an `Incident`. */
  incident: 1 << 21,

  constant: 1 << 22,
  action: 1 << 23,
  discardAction: 1 << 24,
  playRule: 1 << 25,
  ownPlayRule: 1 << 26,
  permission: 1 << 27,
  ownPermission: 1 << 28,
  replacement: 1 << 29,
  statute: 1 << 30,
} as const;

const MOST_ICONS_OF_ONE_ASPECT = 4;

/** One bit for each icon, so that the icons a player lacks are `needed & ~provided`. */
export function iconBits(aspects: readonly Aspect[]): number {
  let bits = 0;
  for (const aspect of aspects) {
    let bit = 1 << (ASPECTS.indexOf(aspect) * MOST_ICONS_OF_ONE_ASPECT);
    for (let icons = 1; bits & bit && icons < MOST_ICONS_OF_ONE_ASPECT; icons++) bit <<= 1;
    bits |= bit;
  }
  return bits;
}

export const allIconsOf = (aspect: Aspect): number =>
  iconBits(Array.from({ length: MOST_ICONS_OF_ONE_ASPECT }, () => aspect));

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
