import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Prompt } from '../contract/prompt.ts';
import type { Change, Reading, Step } from '../rules/ability.ts';
import type { Card, Happening, Run, State } from '../rules/state.ts';

// The parts of speech. Each word carries its behaviour and its wording, so a card's text cannot drift from it.

export type Intent = Prompt['intent'];
export type CardTest = (state: State, run: Run, card: Card) => boolean;

/** Something that an ability does. Its text is an order in lower case, without the last full stop. */
export interface Effect {
  readonly text: string;
  /** They leave `did` saying whether it happened. */
  readonly steps: readonly Step[];
  /** False only when it would surely do nothing. */
  readonly possible: Reading<boolean>;
  /** It cannot be chosen as a mode unless it is possible. */
  readonly strict?: boolean;
  /** All of it may be turned down. */
  readonly optional?: boolean;
}

/** Narrows a kind of card: "friendly", "event", "that costs 3 or less". */
export interface Quality {
  readonly adjective?: string;
  readonly noun?: string;
  readonly clause?: string;
  readonly test: CardTest;
  readonly form?: Form;
}

/** How a unit with Piloting may be played when an ability asks for this kind of card. */
export type Form = 'unit' | 'upgrade';

/** A class of cards in some place: "enemy ground unit", "event in your hand". */
export interface Kind {
  name(plural: boolean): string;
  readonly all: Reading<readonly Handle[]>;
  /** Also holds for a card as last known. */
  readonly test: CardTest;
  /** Set where others cannot tell which cards qualify: whether there are any cards to choose among. */
  readonly secret: Reading<boolean> | null;
  /** Whether the chooser and their holder have seen the cards, but a third player cannot tell which qualify. */
  readonly veiled?: Reading<boolean>;
  readonly areResources?: boolean;
  readonly form?: Form;
}

/** The cards that an effect acts on: fixed, or picked by a player. */
export interface Target {
  readonly text: string;
  /** The steps that pick them into `it`; none for fixed cards. */
  pick(title: string, intent: Intent): readonly Step[];
  /** After the pick. Some may have moved since. */
  readonly get: Reading<readonly Handle[]>;
  /** Before the pick: the cards that it could be. */
  readonly pool: Reading<readonly Handle[]>;
  readonly secret: Reading<boolean> | null;
  readonly veiled?: Reading<boolean>;
  readonly form?: Form;
  /** A pick of one card. */
  readonly single?: boolean;
}

/** Certain cards, or any card of a kind. */
export type Subject = Target | Kind;

export const isAmong = (subject: Subject, state: State, run: Run, card: Card): boolean =>
  'get' in subject ? subject.get(state, run).includes(card.id) : subject.test(state, run, card);

export const cardsOf = (subject: Subject): Reading<readonly Handle[]> =>
  'all' in subject ? subject.all : subject.get;

export interface Condition {
  readonly text: string;
  readonly test: Reading<boolean>;
  /** While it holds: the stamp of the card that made it so. */
  readonly since?: Reading<number>;
}

/** A number that is worked out in play. `card` is the card being acted on, where there is one. */
export interface Measure {
  readonly text: string;
  readonly get: (state: State, run: Run, card: Card | null) => number;
  /** Where it reads as a number and a rider: "deal 2 damage to a base" and "for each friendly unit". */
  readonly split?: readonly [number, string];
}
export type Amount = number | Measure;

export interface Players {
  readonly text: string;
  /** The steps that pick them. */
  readonly steps: readonly Step[];
  readonly get: Reading<readonly Seat[]>;
  readonly several: boolean;
  /** They go in the order that they come in, which is nobody's to choose. */
  readonly ordered?: boolean;
}

/** A change to a card. `text` follows the card ("gets +1/+1"); `gift` follows "give it" where that reads well. */
export interface Modifier {
  readonly text: string;
  readonly gift?: string;
  readonly change: Change;
  /** For a change that is worked out in play. A lasting effect does so once, into `amount`, and uses `change` here. */
  readonly fixed?: { readonly measure: Measure; readonly text: string; readonly change: Change };
}

/** When a triggered or delayed ability goes off. */
export interface Timing {
  readonly text: string;
  readonly hooks: number;
  readonly own: boolean;
  readonly ownHooks?: number;
  readonly matches: (state: State, run: Run, happening: Happening) => boolean;
}

export const always = (): boolean => true;

export const valueOf = (amount: Amount, state: State, run: Run, card: Card | null = null): number =>
  typeof amount === 'number' ? amount : amount.get(state, run, card);

/** The same behaviour in other words, for where the composed wording reads badly. */
export const worded = <Word extends { readonly text: string }>(text: string, word: Word): Word => ({
  ...word,
  text,
  ...('split' in word && { split: undefined }),
});

/** An effect of one step that asks nothing. `act` returns whether it happened. */
export function simply(
  text: string,
  act: Reading<boolean | void>,
  possible: Reading<boolean> = always,
): Effect {
  return { text, possible, steps: [{ run: (state, run) => void (run.did = act(state, run) ?? true) }] };
}
