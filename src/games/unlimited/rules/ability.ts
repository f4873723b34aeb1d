import type { Aspect, Handle, Zone } from '../contract/basics.ts';
import type { Choice, Prompt } from '../contract/prompt.ts';
import type { Rule } from './report.ts';
import {
  NONE,
  type AbilityId,
  type Ask,
  type Card,
  type Happening,
  type Hit,
  type Run,
  type State,
} from './state.ts';

export type Reading<T> = (state: State, run: Run) => T;

/** How a question is put to a person. Worked out only when a screen needs it. */
export interface Framing {
  readonly title: string;
  readonly source?: Handle;
  readonly intent?: Prompt['intent'];
  readonly shown?: readonly Handle[];
  readonly gather?: Prompt['gather'];
  readonly blocked?: Prompt['blocked'];
  /** Overrides the usual label of a choice. */
  readonly label?: (choice: Choice) => string | undefined;
  /** The resources that a choice takes, and why. */
  readonly price?: (choice: Choice) => { cost: number; costNotes: string[] } | undefined;
}

/** Works one kind of frame. `run` changes nothing when it asks, so a question can always be asked again. */
export interface Procedure<F> {
  run(state: State, frame: F): Ask | void;
  answer(state: State, frame: F, choice: Choice): void;
  frame(state: State, frame: F): Framing;
}

/** One instruction of an ability. It jumps by adding to `run.pc`, and changes nothing when it asks. */
export interface Step {
  run(state: State, run: Run): Ask | void;
  /** Returns whether the step is finished; if not, it runs again. */
  answer?(state: State, run: Run, choice: Choice): boolean;
  frame?(state: State, run: Run): Framing;
  /** The same step, for a player who may turn it down. Set where "you may" needs no question of its own. */
  declinable?(): Step;
  /** It ends a stretch that another player carries out. */
  readonly handsBack?: boolean;
  /** Its player singles out resources. */
  readonly picksResource?: boolean;
  /** Abilities that this step brings into the game, which are registered along with it. */
  readonly uses?: readonly Ability[];
}

export const isPick = (step: Step): boolean => step.declinable !== undefined;

interface Common {
  /** Given by the registry. The key is stable: saves and choices hold it. */
  id: AbilityId;
  key: string;
  readonly text: string;
  /** Bits of `HOOK`. */
  readonly hooks: number;
  /** Bits of `KEYWORD`: the keyword that this ability is. */
  readonly keywords: number;
  readonly program: readonly Step[];
  /** Other abilities that this one gives or starts. */
  readonly uses: readonly Ability[];
  /** The rule behind it, for a keyword's own ability. */
  readonly rule: Rule | null;
  readonly oncePerRound: boolean;
}

export interface KeywordAbility extends Common {
  readonly kind: 'keyword';
  readonly value: number;
}

/** A program that something else starts: an event's text, a cost, a Bounty's reward. */
export interface Routine extends Common {
  readonly kind: 'routine';
  /** As an alternative cost, it stands in for additional costs too. */
  readonly waivesAll?: boolean;
  readonly possible: Reading<boolean>;
}

export interface Triggered extends Common {
  readonly kind: 'triggered';
  /** It triggers only when its own card is the happening's `card`. */
  readonly own: boolean;
  /** The moments of its own card that set it off, which make it a When Played ability, and so on. */
  readonly ownHooks: number;
  readonly matches: (state: State, run: Run, happening: Happening) => boolean;
  /** Whether resolving it now could do anything. */
  readonly possible: Reading<boolean>;
  /** All of it may be turned down, and it then counts as not used. */
  readonly optional: boolean;
  /** A delayed effect: it happens once, and before triggered abilities (7.7.4). */
  readonly delayed: boolean;
  /** Its place in the order hardly ever matters, so a person is not asked about it. */
  readonly routine: boolean;
}

export interface Action extends Common {
  readonly kind: 'action';
  readonly epic: boolean;
  readonly deploys: false | 'unit' | 'pilot';
  /** Its cost exhausts its own card, which so cannot also stand in for a resource. */
  readonly exhausts: boolean;
  readonly anyPlayer: boolean;
  readonly resources: number;
  readonly usable: Reading<boolean>;
  /** Whether it would do anything besides paying its cost. */
  readonly possible: Reading<boolean>;
}

/** Abilities that a card has because another has them. */
export interface Loan {
  readonly from: Reading<readonly Handle[]>;
  /** Bits of `KEYWORD`. */
  readonly keywords: number;
  /** Which of the abilities that are not keywords. */
  readonly lends: (ability: Ability) => boolean;
}

/** Changes to a card's attributes. */
export interface Change {
  readonly power: ((state: State, run: Run, card: Card) => number) | null;
  readonly hp: ((state: State, run: Run, card: Card) => number) | null;
  readonly flags: number;
  readonly traits: readonly string[];
  readonly gains: readonly Ability[];
  /** Multiplies the number of a keyword that it gains. At 0 it still has the keyword. */
  readonly times: Reading<number> | null;
  /** Which of `gains` it has just now, if not all. */
  readonly onlyWhile: ((state: State, run: Run, gain: Ability) => boolean) | null;
  readonly borrows: Loan | null;
  /** Stand in for the printed numbers, under all modifiers. */
  readonly printed: Reading<{ readonly power?: number; readonly hp: number }> | null;
  readonly doublesRaid: boolean;
  readonly losesTraits: readonly string[];
  readonly losesKeywords: number;
  /** `forGood` also bars later gains in every edition. */
  readonly losesAbilities: 'no' | 'yes' | 'forGood';
  /** What it has all the same: its Epic Actions, or abilities that it gains. */
  readonly keeps: 'epic' | readonly Ability[];
  /** Whether it takes any ability away. */
  readonly removes: boolean;
}

export interface Constant extends Common {
  readonly kind: 'constant';
  readonly affects: Reading<readonly Handle[]>;
  readonly changes: readonly Change[];
  /** The stamp at which its condition came to hold, where that is known. */
  readonly since: Reading<number> | null;
  readonly removes: boolean;
}

/** Bears on playing cards. In its scope `it` is the card, `player` plays it and `other` is the unit under it. */
export interface PlayRule extends Common {
  readonly kind: 'playRule';
  readonly applies: Reading<boolean>;
  readonly costChange: Reading<number> | null;
  readonly exploit: number;
  /** Icons, as `iconBits`, that bring no penalty. */
  readonly waives: number;
  /** As a lasting effect, it ends with the first play that it applies to. */
  readonly once: boolean;
  readonly forbids: boolean;
  readonly blanks: boolean;
  readonly entersReady: boolean;
  readonly extraCost: Routine | null;
  readonly alternativeCost: Routine | null;
  /** What happens to `it` as it enters play. It cannot ask anything. */
  readonly rider: Routine | null;
  /** A choice that is made as the unit enters play in any way, before the state checks see it. */
  readonly onEntry: Routine | null;
}

/** The rules that few cards change. Each says what `it` and `player` are in a statute's scope. */
export type Topic =
  /** `player` pays half, may exhaust the unit `it` as a resource, or has the aspect icons of the unit `it`. */
  | 'halvesPayments'
  | 'paysWithUnit'
  | 'providesIcons'
  /** A token's own: it can be defeated to pay 1 less. */
  | 'isMoney'
  /** Damage dealt by the card `it` on behalf of `player`. */
  | 'addsIndirect'
  | 'assignsIndirect'
  | 'unpreventable'
  /** The unit `it`, which cannot attack `player` or their units. */
  | 'sparesPlayer'
  /** The unit `it`. */
  | 'extraPilot'
  | 'entersReady'
  /** `player`. */
  | 'extraAction'
  | 'openingHand'
  | 'noMulligan'
  | 'seesTopCard'
  | 'doublesSearch'
  | 'doublesTokens'
  | 'extraRegroup';

/** Changes a rule of the game, by `value` where the rule has a number. */
export interface Statute extends Common {
  readonly kind: 'statute';
  readonly topic: Topic;
  readonly value: number;
  readonly applies: Reading<boolean>;
}

/** Lets its controller play a card from somewhere other than the hand. */
export interface Permission extends Common {
  readonly kind: 'permission';
  readonly from: Zone;
  readonly allows: (state: State, run: Run, card: Card) => boolean;
  /** With either, the top card of the deck takes the played card's place among the resources. */
  readonly smuggle: boolean;
  readonly plot: boolean;
  readonly free: boolean;
  readonly discount: number;
  readonly waives: number;
  /** It does not allow Piloting. */
  readonly asUnit: boolean;
  /** What is paid in place of the printed cost. */
  readonly cost: ((card: Card) => { resources: number; aspects: readonly Aspect[] }) | null;
  readonly extraCost: Routine | null;
}

/** In its scope `it` is the card that something would happen to. Its program happens instead. */
export interface Replacement extends Common {
  readonly kind: 'replacement';
  readonly replaces: 'damage' | 'capture' | 'defeat';
  /** Unpreventable damage gets past it. */
  readonly prevents: boolean;
  /** As a lasting effect, it ends once it has applied. */
  readonly once: boolean;
  readonly applies: (state: State, run: Run, hit: Hit | null) => boolean;
  /** For damage: what is dealt instead. */
  readonly alter: (state: State, run: Run, hit: Hit) => Hit;
}

export interface Restriction extends Common {
  readonly kind: 'restriction';
  readonly accepts: (state: State, run: Run, unit: Card) => boolean;
}

export type Ability =
  | KeywordAbility
  | Routine
  | Triggered
  | Action
  | Constant
  | PlayRule
  | Permission
  | Replacement
  | Statute
  | Restriction;

/**
 * The fields that all abilities share, at their usual values. Spread it after `kind`: V8 gives every object that starts
 * with a spread and then gains fields a hidden class of its own, and thousands of those slow the whole engine.
 */
export function common(text: string, hooks = 0): Common {
  return {
    id: NONE,
    key: '',
    text,
    hooks,
    keywords: 0,
    program: [],
    uses: [],
    rule: null,
    oncePerRound: false,
  };
}
