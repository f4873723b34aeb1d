import type { Decision, Question, Seat } from '../../game.ts';
import type { Rng } from '../../random.ts';
import type { Edition, Handle, Phase, Zone } from '../contract/basics.ts';
import type { Arrival, EventRecord } from '../contract/events.ts';
import type { Choice } from '../contract/prompt.ts';
import { HOOK } from './bits.ts';
import type { AttackFrame, Frame } from './frames.ts';

export * from './frames.ts';

/** Stands for no card, no seat or no ability. */
export const NONE = -1;
export const NOTHING: readonly never[] = [];

/** Indexes into the registry. They hold for one process only; saves use card ids and ability keys. */
export type DefId = number;
export type AbilityId = number;

/** What a card is now, with every modifier. Never changed once a card holds it. */
export interface Attributes {
  power: number;
  hp: number;
  /** Bits of `KEYWORD`. */
  keywords: number;
  raid: number;
  restore: number;
  exploit: number;
  /** Bits of `FLAG`. */
  flags: number;
  traits: readonly string[];
  abilities: readonly AbilityId[];
  /** Bits of `HOOK`: what those abilities wait for. */
  hooks: number;
}

/**
 * One stay of a card in a zone. A card that moves gets a new record, and the old one, never changed again, is its
 * last known information (8.12).
 */
export interface Card {
  readonly id: Handle;
  def: DefId;
  /** The card that it copies, or the leader side that is up, if that is not its own front. */
  face: DefId;
  owner: Seat;
  controller: Seat;
  /** It changes only in play: between the arenas, and between being a unit and an upgrade. */
  zone: Zone;
  /** The card that bears this upgrade or guards this captive. */
  host: Handle;
  damage: number;
  exhausted: boolean;
  epicUsed: boolean;
  /** Uses of an ability that is limited for the whole game. */
  uses: number;
  /** One bit for each seat that knows this card in this place. */
  knownTo: number;
  /** Seats that know the card is here or in a like place: hand or resources, or near the deck's bottom. */
  glimpsedBy: number;
  /** The card's next stay: `NONE` while this one lasts, `VANISHED` for one that left the game. */
  next: Handle;
  readonly arrival: Arrival;
  /** The state's `clock` on arrival. */
  readonly arrivedAt: number;
  /** Orders this card's effects among others. */
  stamp: number;
  /** Who damaged it since the last state check, and so would be the one to defeat it. */
  hurtBy: Seat;
  upgrades: readonly Handle[];
  captives: readonly Handle[];
  now: Attributes;
}
export const VANISHED = -2;

export interface Side {
  readonly base: Handle;
  leaders: readonly Handle[];
  /** The top card is last. */
  deck: Handle[];
  hand: Handle[];
  discard: Handle[];
  resources: Handle[];
  /** Its Force token and Credits. */
  tokens: readonly Handle[];
  /** The aspect icons that its leaders and base provide, as `iconBits`. */
  icons: number;
  /** The deck as built. */
  readonly defs: readonly DefId[];
}

/** Something that abilities can trigger on or look back at. What each field holds is listed at `HOOK`. */
export interface Happening {
  readonly moment: number;
  readonly card: Handle;
  readonly other: Handle;
  readonly seat: Seat;
  readonly amount: number;
  readonly detail: Detail;
  readonly ability: AbilityId;
  /** For an attack or a play: what the card was then. It may stay in play and change. */
  readonly was?: {
    readonly controller: Seat;
    readonly traits: readonly string[];
    readonly zone?: Zone;
    /** For an upgrade: who controlled its unit. */
    readonly hostController?: Seat;
  };
}

export type Incident =
  /** `seat` begins an action. */
  | 'acted'
  | 'tookInitiative'
  | 'usedForce'
  /** `seat` created one or more tokens. */
  | 'created'
  /** `seat` revealed or discarded one or more cards from their hand. */
  | 'shownFromHand'
  /** The unit `card` readied. */
  | 'readied'
  /** `seat` used `ability` of `card`, which the moment in `amount` set off. */
  | 'resolved'
  /** The attack of `card` is over, with all that it triggered. */
  | 'attackOver';
export type Detail = Zone | Incident | 'combat' | 'indirect' | 'smuggle' | 'plot' | 'damage' | 'cost' | null;

/** Damage that is about to be dealt. */
export interface Hit {
  readonly target: Handle;
  readonly amount: number;
  readonly source: Handle;
  readonly by: Seat;
  /** The last two cannot be prevented. */
  readonly kind: 'combat' | 'ability' | 'rule' | 'indirect' | 'unpreventable';
  /**
   * Where damage beyond the target's remaining HP goes: on to its base, or back to the attack to place. `spilled` marks
   * such damage on its way to the base.
   */
  readonly excess: 'stays' | 'base' | 'attack' | 'spilled';
}

/** An ability with its bound values: waiting to resolve, resolving, or kept by a lasting effect. */
export interface Run {
  readonly type: 'ability';
  readonly ability: AbilityId;
  /** The step of the ability's program that is next. */
  pc: number;
  readonly source: Handle;
  readonly controller: Seat;
  /** Who carries out the present step: the controller, unless the text hands it to another player. */
  you: Seat;
  /** What set the ability off, and the other card in that happening. */
  about: Handle;
  other: Handle;
  /** The ability that the happening was about, such as a collected Bounty. */
  echo: AbilityId;
  /** The moment that set the ability off. */
  moment: number;
  /** The length of the history just before it last dealt damage. */
  mark: number;
  /** The cards last chosen or acted on. */
  it: readonly Handle[];
  /** An earlier choice, kept while another is made. */
  held: readonly Handle[];
  /** The cards last looked at, revealed or discarded from a deck. */
  seen: readonly Handle[];
  /** The picks of an unfinished choice. */
  picked: readonly number[];
  /** What a loop has still to visit. For a lasting effect: the cards that could gain nothing when it began. */
  queue: readonly Handle[];
  seats: readonly Seat[];
  count: number;
  /** Modes already chosen, as bits. */
  modes: number;
  player: Seat;
  amount: number;
  word: string;
  /** Whether the last effect happened, for "if you do". */
  did: boolean;
  declined: boolean;
  hits: readonly Hit[];
  /** Abilities that were waiting before this one began an action of its own (7.1.7). */
  outer: readonly Run[];
}

/**
 * `used` ends only by being used; the other kinds may be used up sooner. `wholeAttack` also lasts through what the
 * attack's end triggers.
 */
export type Duration = 'attack' | 'wholeAttack' | 'phase' | 'round' | 'nextAction' | 'whileInPlay' | 'used';

/** A lasting or delayed effect: an ability that no card holds. */
export interface Lasting {
  readonly scope: Run;
  readonly until: Duration;
  /** The attacker, the card that must stay in play, or the seat whose action ends it. */
  readonly tie: number;
  readonly stamp: number;
}

/** Which cards abilities may have changed, and so have to be set back to what is printed on them. */
export const REACH = { units: 0, table: 1, anywhere: 2 } as const;

export interface State {
  readonly edition: Edition;
  readonly twinSuns: boolean;
  readonly alwaysAskPlot: boolean;
  /** Chance is asked for instead of rolled. */
  rigged: boolean;
  rng: Rng;
  /** Every stay of every card, by handle. */
  cards: Card[];
  sides: Side[];
  /** The units in play, oldest first. */
  units: Handle[];
  round: number;
  phase: Phase;
  /** Counts phases. */
  clock: number;
  /** The clock in this round's action phase. */
  roundClock: number;
  stamp: number;
  /** One bit for each seat that the others play on without. */
  eliminated: number;
  /** It stays an eliminated seat until that seat's action is over. */
  active: Seat;
  /** An eliminated seat while the counter lies in the centre. */
  initiative: Seat;
  initiativeTaken: boolean;
  /** Who has taken each of Twin Suns' other counters this round. */
  blast: Seat;
  plan: Seat;
  /** Passes in a row. */
  passes: number;
  stack: Frame[];
  /** Triggered abilities that no window has taken up yet. */
  waiting: readonly Run[];
  lasting: readonly Lasting[];
  /** This round's happenings; those of this phase start at `phaseStart`. */
  history: Happening[];
  phaseStart: number;
  /** Attributes are out of date. */
  stale: boolean;
  /** One of `REACH`. */
  reach: number;
  /** The state checks are due. */
  unchecked: boolean;
  /** A unique card has come under someone's control since the last check. */
  mayClash: boolean;
  /** The cards in play with an ability that waits for something, and all that they and `lasting` wait for. */
  sources: readonly Handle[];
  hooks: number;
  /** Seats that have learned something hidden. Drafts clear it and watch it. */
  informed: number;
  decision: Decision<Choice> | null;
  /** Set only while a choice is being applied. */
  log: EventRecord[] | null;
}

export type Ask = Question<Choice>;

export const cardAt = (state: State, handle: Handle): Card => state.cards[handle] as Card;
export const sideOf = (state: State, seat: Seat): Side => state.sides[seat] as Side;
export const topFrame = (state: State): Frame => state.stack[state.stack.length - 1] as Frame;

/** Whether the card is still in the place that this record describes. */
export const isCurrent = (card: Card): boolean => card.next === NONE;
/** Whether the record describes a unit in play, now or as last known. */
export const isUnit = (card: Card): boolean => card.zone === 'ground' || card.zone === 'space';
export const isUnitInPlay = (card: Card): boolean => card.next === NONE && isUnit(card);
export const isInPlay = (card: Card): boolean =>
  isUnit(card) || card.zone === 'upgrade' || card.zone === 'tokens';
export const remainingHp = (card: Card): number => card.now.hp - card.damage;

/** The cards among `handles` that have not moved since. */
export function currentCards(state: State, handles: readonly Handle[]): Card[] {
  const cards: Card[] = [];
  for (const handle of handles) {
    const card = cardAt(state, handle);
    if (card.next === NONE) cards.push(card);
  }
  return cards;
}

/** Call after any change that an attribute or a state check could depend on. */
export function touch(state: State): void {
  state.stale = true;
  state.unchecked = true;
}

/** As `touch`, for a change that only a constant ability or a statute could notice. */
export function nudge(state: State): void {
  if (state.hooks & (HOOK.constant | HOOK.statute)) touch(state);
}

/** The attack in progress. */
export function currentAttack(state: State): AttackFrame | null {
  for (let depth = state.stack.length - 1; depth > 0; depth--) {
    const frame = state.stack[depth] as Frame;
    if (frame.type === 'attack' && frame.active) return frame;
  }
  return null;
}

/** The innermost ability that is resolving, unless it has handed over to an attack. */
export function currentRun(state: State): Run | null {
  for (let depth = state.stack.length - 1; depth > 0; depth--) {
    const frame = state.stack[depth] as Frame;
    if (frame.type === 'ability') return frame;
    if (frame.type === 'attack' || frame.type === 'window') return null;
  }
  return null;
}

export function newRun(ability: AbilityId, source: Handle, controller: Seat): Run {
  return {
    type: 'ability',
    ability,
    pc: 0,
    source,
    controller,
    you: controller,
    about: NONE,
    other: NONE,
    echo: NONE,
    moment: 0,
    mark: 0,
    it: NOTHING,
    held: NOTHING,
    seen: NOTHING,
    picked: NOTHING,
    queue: NOTHING,
    seats: NOTHING,
    count: 0,
    modes: 0,
    player: NONE,
    amount: 0,
    word: '',
    did: false,
    declined: false,
    hits: NOTHING,
    outer: NOTHING,
  };
}

/** A run of another ability in which "it", "that player" and the like mean what they mean in `run`. */
export function inherit(ability: AbilityId, run: Run): Run {
  const heir = newRun(ability, run.source, run.you);
  heir.about = run.about;
  heir.other = run.other;
  heir.it = run.it;
  heir.held = run.held;
  heir.player = run.player;
  heir.amount = run.amount;
  heir.word = run.word;
  heir.mark = run.mark;
  return heir;
}
