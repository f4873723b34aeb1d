import type { Faction, Keyword, Rank, Weapon } from '../content/types.ts';

// How an upgrade, a command card or an advantage says what it does. All of it is plain data, and every word
// here is enforced in full, so a card that can be written with these words works.

/**
 * - `self`: the unit that holds the upgrade or the command card's own character; failing that, nobody.
 * - `it`: the unit that the moment is about, or the one whose turn it is in `each` and `pick`.
 * - `foe`: in an attack, the unit that `it` attacks or is attacked by.
 */
export type Who = 'self' | 'it' | 'foe';

/** `trooper` and `vehicle` cover their subtypes. A `livingTrooper` is any trooper but a droid. */
export type Breed =
  'trooper' | 'livingTrooper' | 'vehicle' | 'clone' | 'droid' | 'emplacement' | 'groundVehicle';

/** Undefeated units. Every field that is given must hold; within a list, any one entry will do. */
export interface Units {
  readonly is?: Who;
  readonly not?: Who;
  /** Seen from the card's owner. Both sides if left out. */
  readonly side?: 'ally' | 'enemy';
  readonly ranks?: readonly Rank[];
  readonly breeds?: readonly Breed[];
  readonly ids?: readonly string[];
  readonly faction?: Faction;
  /** A range band, measured from `of`, as sight is. */
  readonly within?: number;
  readonly inSight?: true;
  /** `self` if left out. */
  readonly of?: Who;
  readonly has?: Keyword['name'] | Trait;
  readonly lacks?: Keyword['name'] | Trait;
  readonly maxMinis?: number;
  readonly deployed?: boolean;
  readonly faceUpOrder?: true;
  readonly orderedByThisCard?: true;
  /** Has a wound token. */
  readonly wounded?: true;
  /** Has a wound token or has lost a miniature. */
  readonly hurt?: true;
  readonly observed?: true;
  /** Of Commander rank, or a Field Commander. */
  readonly commands?: true;
  /** Matches one of these as well. */
  readonly anyOf?: readonly Units[];
  /** Of the faction or affiliation of `self`. */
  readonly kin?: true;
  readonly noOrder?: true;
  /** Suppressed, but not panicked. */
  readonly shaken?: true;
  readonly tagged?: Tag;
  readonly untagged?: Tag;
}

/** Lasting marks on a unit. */
export type Tag =
  /** Offered to the opponent, who picks the units that get intel. */
  | 'named'
  | 'intel'
  | 'marked'
  /** Holds the Commander token of a Field Commander. */
  | 'fieldCommand'
  /** Has lost Incognito. */
  | 'unmasked'
  /** In Wheel Mode, for this round. */
  | 'wheeling'
  /** Has had its one vehicle damage token. */
  | 'scarred';

export type Asset = 'scanner' | 'bomb' | 'cache' | 'core' | 'prisoner' | 'relay';

/** Steps that only a keyword or a mission takes. They are about `it`; `n` is an X, or a marker's id. */
export type Procedure =
  | 'repair'
  | 'treat'
  | 'selfDestruct'
  /** What a hurled enemy suffers. */
  | 'tumble'
  | 'infiltrate'
  | 'scout'
  | 'jump'
  | 'orderPassenger'
  | 'choosePassenger'
  | 'missionToken'
  | 'claim'
  | 'tap'
  | 'control'
  | 'scrap'
  | 'deliver';

/** Every field that is given must hold. */
export interface Condition {
  readonly self?: Units;
  readonly it?: Units;
  readonly foe?: Units;
  /** At least one such unit exists. */
  readonly any?: Units;
  readonly attack?: 'melee' | 'ranged';
  /** The pool holds a Fixed Ranged weapon. */
  readonly fixedWeapon?: true;
  readonly spentAim?: true;
  /** The pool wounded its defender. */
  readonly wounded?: true;
  /** At `ordered`: by this card, or by anyone's command card. */
  readonly orderedBy?: 'thisCard' | 'commandCard';
  /** At `activationStart`: its token came from the order pool. */
  readonly drawn?: true;
  readonly round?: number;
  readonly fromRound?: number;
  readonly passToken?: true;
  /** Whether this card was divulged. */
  readonly divulged?: boolean;
}

/** Moments of the round, which have no `it`. `played` is a command card's effect with no stated timing. */
export type RoundMoment =
  | 'setup'
  | 'revealed'
  | 'played'
  | 'issueOrders'
  | 'commandPhaseEnd'
  | 'activationPhaseStart'
  | 'activationPhaseEnd'
  | 'endPhaseStart'
  | 'removeTokens'
  | 'endPhaseEnd';

/** Moments about one unit, `it`. */
export type UnitMoment =
  | 'ordered'
  | 'activationStart'
  | 'rallied'
  | 'actionsStart'
  | 'activationEnd'
  /** After its order token is placed. */
  | 'activated'
  /** After a Standard Move made as an action or a free action. */
  | 'moved'
  /** In its own activation. */
  | 'tookAim'
  | 'tookStandby'
  | 'recovered'
  /** After it suffers wounds, from any cause. */
  | 'wounded'
  | 'gainedSuppression'
  /** `it` attacks `foe`: the pool is formed and not yet rolled. */
  | 'pooled'
  /** `it` defends against `foe`: as Apply Dodge and Cover starts. */
  | 'cover'
  /** `it` defends against `foe`: in Modify Attack Dice. */
  | 'modify'
  /** `it` has finished an attack, once however many pools there were. `foe` is the first defender that meets the condition. */
  | 'attacked'
  /** `it` has been attacked by `foe`: after the attack, once for each defender. */
  | 'defended';

export type Moment = RoundMoment | UnitMoment;

export type Token = 'aim' | 'dodge' | 'surge' | 'standby' | 'suppression' | 'observation' | 'immobilize';

/** `wounds` is what the pool just dealt. */
export type Amount = number | { readonly count: Units } | 'defeatedEnemies' | 'wounds';

/** Standing rules of a unit that are not keywords. One on a card with a `use` turns the card when it is used. */
export type Trait =
  /** After a draw from the order pool, may draw a second token and use either. */
  | 'secondDraw'
  /** Allies with a face-up order may remove 1 suppression in place of rolling to rally. */
  | 'steadiesRallies'
  /** Allies within range 4 may use its courage in panic tests. */
  | 'lendsCourage'
  /** Holds up to 2 wounds of an enemy attack until the end of its next activation. */
  | 'holdsWounds'
  /** Suffers just 1 wound from an attack that is not melee. */
  | 'capsWounds'
  /** Its Guardian may cancel crits as though they were hits. */
  | 'guardsCrits'
  | 'guardsMelee'
  /** Enemies within range 1 take no orders but their own. */
  | 'jamsOrders'
  /** Coordinate reaches range 2. */
  | 'longCoordinate'
  /** A ranged weapon, range 1-2, with the keywords and half the dice of a melee weapon. */
  | 'throwsWeapon'
  /** Cannot remove suppression or be suppressed. */
  | 'unshakable'
  /** Cannot be deployed or ordered through Transport. */
  | 'noTransport'
  | 'surgeToHit'
  /** Speed -1. */
  | 'slowed'
  | 'speedThree'
  /** Rolls extra white defence dice: its courage less its suppression. */
  | 'courageDice'
  | 'freeActionsTwice'
  /** Its ranged weapons reach 1 band further, up to 4. */
  | 'longerRange'
  /** Its ranged weapons have Versatile. */
  | 'allVersatile'
  | 'extraAction'
  | 'fewerActions'
  /** Keeps up to 1 dodge token through Remove Tokens. */
  | 'keepsDodge';

/** Standing rules of a command card, for its round. */
export type Decree =
  /** The opponent's command card issues 1 order at most. */
  | 'oneEnemyOrder'
  /** Enemies must attack a trooper unit with a face-up order if they can; such allies get no backup. */
  | 'drawsFire';

/** `move` lasts for the next Move action of this activation; `activation` until the end of its next one. */
export type Duration = 'move' | 'activation' | 'round' | 'game';

/** One thing done. `who` is `it` if left out, and in an action or a round's moment `it` starts as `self`. */
export type Op =
  | { readonly op: 'gain'; readonly token: Token; readonly n?: Amount; readonly who?: Who }
  | { readonly op: 'remove'; readonly token: Token; readonly n?: number | 'all'; readonly who?: Who }
  | { readonly op: 'wound'; readonly n?: Amount; readonly who?: Who }
  | {
      readonly op: 'grant';
      readonly keywords?: readonly Keyword[];
      readonly traits?: readonly Trait[];
      readonly until: Duration;
      readonly who?: Who;
    }
  /** `who` is given an order: by itself if it is `self` or `own` is set, by the commander with `byCard`. */
  | { readonly op: 'order'; readonly who?: Who; readonly own?: true; readonly byCard?: true }
  /** Its order token goes back into the pool; with `evenSpent`, a face-down one too. */
  | { readonly op: 'returnOrder'; readonly evenSpent?: true; readonly who?: Who }
  /** It activates at once. */
  | { readonly op: 'activate'; readonly who?: Who }
  /** A Standard Move that is no action, steered by the card's owner. */
  | { readonly op: 'move'; readonly speed: 1 | 2 | 3; readonly evenEngaged?: true; readonly who?: Who }
  /** One free action, which the player may forgo. */
  | {
      readonly op: 'act';
      readonly action: 'recover' | 'standby' | 'move' | 'notAttack' | 'any';
      readonly who?: Who;
    }
  /**
   * An optional attack outside the limit of one Attack action: on `foe` only if `onFoe` is set, and with a
   * card's `weapon` alone if one is given, on up to `times` different units.
   */
  | {
      readonly op: 'attack';
      readonly weapon?: Weapon;
      readonly times?: number;
      readonly onFoe?: true;
      readonly who?: Who;
    }
  /** At `pooled`. */
  | { readonly op: 'addDice'; readonly red?: number; readonly black?: number; readonly white?: number }
  /** At `pooled`. */
  | { readonly op: 'addKeyword'; readonly keyword: Keyword }
  /** At `pooled`: adds the best ranged weapon of `who` to the pool. */
  | { readonly op: 'lendWeapon'; readonly who?: Who }
  /** At `pooled`: does more once the attack is over. */
  | { readonly op: 'afterAttack'; readonly do: readonly Op[] }
  /** At `modify`. */
  | { readonly op: 'cancel'; readonly result: 'hit' | 'crit'; readonly n: number }
  /** Readies this card, or up to `n` of the unit's exhausted upgrades. */
  | { readonly op: 'ready'; readonly cards: 'this' | 'force' | 'nonForce'; readonly n?: number }
  /** Turns this two-sided card over. */
  | { readonly op: 'flip' }
  | { readonly op: 'recharge'; readonly n: number }
  | { readonly op: 'smoke'; readonly n: number }
  /** Re-places its leader within half range and height 1; an enemy then rolls a white die a miniature. */
  | { readonly op: 'hurl'; readonly who?: Who }
  /** Adds a token to the pass pool, or with -1 spends one. */
  | { readonly op: 'passToken'; readonly n: 1 | -1 }
  /** This command card goes back to the hand. */
  | { readonly op: 'toHand' }
  /** At `revealed`: discards this card, and both players choose again; the opponent must choose another. */
  | { readonly op: 'chooseAgain' }
  /** Takes a command card of that unit from the discard pile into the hand. */
  | { readonly op: 'reclaim'; readonly owner: string }
  /** Draws `n` tokens from the order pool onto this card, to be used in place of later draws. */
  | { readonly op: 'setAside'; readonly n: number }
  /** Places up to `n` barricades. */
  | { readonly op: 'barricades'; readonly n: number }
  /** Places a marker: a blast or a line of fire as the End Phase starts, or a lasting jammer of orders. */
  | { readonly op: 'marker'; readonly marker: 'blast' | 'strafe' | 'jammer' }
  | { readonly op: 'tag'; readonly tag: Tag }
  | { readonly op: 'carry'; readonly asset: Asset }
  | { readonly op: 'procedure'; readonly name: Procedure; readonly n?: number }
  | { readonly op: 'each'; readonly units: Units; readonly do: readonly Op[] }
  /** Up to `n` (1) different units, one at a time. With `must`, as many as there are; with `again`, repeats. */
  | {
      readonly op: 'pick';
      readonly units: Units;
      readonly n?: number;
      readonly must?: true;
      readonly again?: true;
      readonly do: readonly Op[];
    }
  /** The first option is the default. */
  | { readonly op: 'oneOf'; readonly options: readonly (readonly Op[])[] }
  | { readonly op: 'may'; readonly do: readonly Op[] }
  | { readonly op: 'repeat'; readonly n: Amount; readonly do: readonly Op[] }
  | { readonly op: 'if'; readonly if: Condition; readonly do: readonly Op[]; readonly else?: readonly Op[] };

/**
 * An effect of an exhaust or expend upgrade needs the card ready, and turns it, unless `keepsReady` is set
 * (then it also works while the card is turned). A command card's effects last for its round, or for the game
 * if it is Permanent. An advantage's last for the game.
 */
export type Effect =
  | {
      readonly on: Moment;
      /** At a unit's moment, whom it must be about: `{ is: 'self' }` if left out. */
      readonly it?: Units;
      readonly if?: Condition;
      /**
       * `may` asks the player. `routine` is as optional, but is taken by default. Without either it just
       * happens, which also suits a plain gain that nobody would turn down.
       */
      readonly ask?: 'may' | 'routine';
      /** What is asked, where "use" and its name would mislead. */
      readonly question?: string;
      /** How often in all: in a command card's time in play, or in a game. */
      readonly times?: number;
      readonly oncePerActivation?: true;
      readonly keepsReady?: true;
      readonly do: readonly Op[];
    }
  /** A card action of `self`. */
  | { readonly action: 'card' | 'free'; readonly do: readonly Op[] }
  | { readonly trait: Trait }
  | { readonly decree: Decree }
  /** A command card that may be shown in set-up for these effects, and must then be played in round 1. */
  | { readonly divulge: readonly Op[] };

/** How an objective scores, named for its tokens. */
export type ObjectiveRule = 'checkpoints' | 'bunkers' | 'stockpiles' | 'towers' | 'labs' | 'targets';

/** How a secondary objective is set up and scored. */
export type SecondaryRule =
  /** Bring more enemies than allies to their courage; two boxes. */
  | 'suppression'
  /** One scanner each, which scores near two enemies. */
  | 'observers'
  /** Two scanners each, carried out of allied territory. */
  | 'scanners'
  | 'bomb'
  | 'marks'
  /** Boxes for defeating units from each territory. */
  | 'sweep'
  | 'caches'
  | 'cores'
  | 'prisoners'
  | 'relays';
