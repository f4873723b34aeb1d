import type { Counter, Handle } from '../../../../src/games/unlimited/contract/basics.ts';
import type { Choice, PromptKind } from '../../../../src/games/unlimited/contract/prompt.ts';
import type { TableView } from '../../../../src/games/unlimited/contract/table.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { isCurrent, sideOf, type Side } from '../../../../src/games/unlimited/rules/state.ts';
import type { Match } from './match.ts';
import { described, fits, mentions, offersTo, type Offer } from './offers.ts';
import { Piece, type Ref } from './piece.ts';
import { SEAT, type Who } from './position.ts';

const namesOf = (pieces: Piece[]): string[] => pieces.map((piece) => piece.name);

/** One seat: what it does, and what lies on its side of the table. Deeds can be chained. */
export class Player {
  readonly match: Match;
  readonly who: Who;
  readonly seat: number;

  constructor(match: Match, who: Who) {
    this.match = match;
    this.who = who;
    this.seat = SEAT[who];
  }

  /** Plays a card, as an action or when an ability offers it. `on` is the unit for an upgrade. */
  play(card: Ref, on?: Ref): this {
    this.#take('play', card, ({ choice }) => !('pilot' in choice));
    return on ? this.pick(on) : this;
  }

  /** Plays a unit as an upgrade, using Piloting. */
  pilot(card: Ref, on?: Ref): this {
    this.#take('play', card, ({ choice }) => 'pilot' in choice);
    return on ? this.pick(on) : this;
  }

  /** Plays a card from among the resources. The `cost` tells two Smuggle costs apart. */
  smuggle(card: Ref, cost?: number): this {
    return this.#take(
      'play',
      card,
      (offer) => offer.piece?.zone === 'resources' && (cost === undefined || offer.cost === cost),
    );
  }

  /** Without a target, stops at the choice of one. */
  attack(attacker: Ref, target?: Ref): this {
    this.#take('attack', attacker);
    return target ? this.pick(target) : this;
  }

  /** Uses an action ability; some `words` of its text tell it from the card's others. */
  use(card: Ref, words = ''): this {
    return this.#take('ability', card, ({ label }) => mentions(label, words));
  }

  deploy(leader: Ref = this.leader): this {
    return this.#take('deploy', leader, ({ choice }) => !('pilot' in choice));
  }

  /** The Vehicle is picked next, unless there is only one. */
  deployAsPilot(): this {
    return this.#take('deploy', this.leader, ({ choice }) => 'pilot' in choice);
  }

  pass(): this {
    return this.#take('pass');
  }

  takeInitiative(): this {
    return this.#take('initiative');
  }

  takeCounter(counter: Counter): this {
    return this.#take('counter', counter);
  }

  concede(): void {
    this.match.concede(this.seat);
  }

  /** Picks cards one after another. To divide damage, name a card once for each point. */
  pick(...cards: Ref[]): this {
    for (const card of cards) this.#take('card', card);
    return this;
  }

  /** Turns down a "you may", however it is asked. */
  decline(): this {
    return this.offers.some((offer) => fits(offer, 'no')) ? this.option('no') : this.done();
  }

  accept(): this {
    return this.option('yes');
  }

  /** Ends a series of picks, or a look. */
  done(): this {
    return this.#take('done');
  }

  /** An option such as 'top' or 'space', some words of a mode, a number, a card's name, or a player such as 'foe'. */
  option(answer: string | number): this {
    return this.#take(null, String(answer), ({ piece }) => !piece);
  }

  /** Says which waiting ability or replacement goes next: by its card, and by `words` of its text if need be. */
  resolve(card: Ref, words = ''): this {
    return this.#take('resolve', card, ({ label }) => mentions(label, words));
  }

  #take(kind: Choice['kind'] | null, ref?: Ref, test: (offer: Offer) => boolean = () => true): this {
    const found = this.offers.filter(
      (offer) =>
        (kind ?? offer.choice.kind) === offer.choice.kind && (!ref || fits(offer, ref)) && test(offer),
    );
    // Copies of a card in one place stand for each other, and the hand goes before other places.
    const inHand = found.filter(({ choice, piece }) => choice.kind === 'play' && piece?.zone === 'hand');
    const candidates = inHand.length > 0 ? inHand : found;
    const kinds = new Set(candidates.map(described)).size;
    if (!candidates[0] || kinds > 1) {
      const trouble = kinds > 1 ? 'has several ways to' : 'cannot';
      throw new Error(
        `${this.who} ${trouble} choose ${kind ?? 'option'} ${ref ?? ''}.\n${this.match.situation}`,
      );
    }
    this.match.apply(candidates[0].choice);
    return this;
  }

  /** What this player is being asked, if anything. */
  get asked(): PromptKind | null {
    const decision = unlimited.decision(this.match.state);
    return decision.kind === 'question' && decision.seat === this.seat
      ? (decision.about as PromptKind)
      : null;
  }
  get offers(): Offer[] {
    return offersTo(this.match, this.seat);
  }
  /** The cards that could be played now. This and the next two throw if it is not this player's decision. */
  get playable(): string[] {
    return this.#offered('play');
  }
  get attackers(): string[] {
    return this.#offered('attack');
  }
  /** The cards with an action ability that could be used now, deploying aside. */
  get usable(): string[] {
    return this.#offered('ability');
  }
  get canDeploy(): boolean {
    return this.#offered('deploy').length > 0;
  }

  #offered(kind: Choice['kind']): string[] {
    if (!this.asked) throw new Error(`${this.who} is not asked.\n${this.match.situation}`);
    return namesOf(
      this.offers.flatMap(({ choice, piece }) => (piece && choice.kind === kind ? [piece] : [])),
    );
  }

  /** What playing the card would take now; undefined if it cannot be played. */
  costOf(card: Ref): number | undefined {
    return this.offers.find((offer) => offer.choice.kind === 'play' && fits(offer, card))?.cost;
  }

  get #side(): Side {
    return sideOf(this.match.state, this.seat);
  }
  #pieces(handles: readonly Handle[]): Piece[] {
    return handles.map((handle) => new Piece(this.match, handle));
  }

  get base(): Piece {
    return new Piece(this.match, this.#side.base);
  }
  get leader(): Piece {
    return new Piece(this.match, this.#side.leaders[0] as Handle);
  }
  get units(): Piece[] {
    return this.#pieces(this.match.state.units).filter((unit) => unit.controller === this.who);
  }
  /** Names, oldest first, as are the other zones. */
  get ground(): string[] {
    return namesOf(this.units.filter((unit) => unit.zone === 'ground'));
  }
  get space(): string[] {
    return namesOf(this.units.filter((unit) => unit.zone === 'space'));
  }
  get hand(): string[] {
    return namesOf(this.#pieces(this.#side.hand));
  }
  get discard(): string[] {
    return namesOf(this.#pieces(this.#side.discard));
  }
  /** Top first. */
  get deck(): string[] {
    return namesOf(this.#pieces(this.#side.deck)).reverse();
  }
  get resources(): string[] {
    return namesOf(this.#pieces(this.#side.resources));
  }
  get hasForce(): boolean {
    return namesOf(this.#pieces(this.#side.tokens)).includes('The Force');
  }
  get credits(): number {
    return namesOf(this.#pieces(this.#side.tokens)).filter((name) => name === 'Credit').length;
  }
  get readyResources(): number {
    return this.#pieces(this.#side.resources).filter((resource) => !resource.exhausted).length;
  }
  get exhaustedResources(): number {
    return this.resources.length - this.readyResources;
  }
  /** The table as this player sees it. */
  get sees(): TableView {
    return unlimited.scene(this.match.state, this.seat).table;
  }

  /** A unit that this player controls; `nth` counts copies from 0, oldest first. */
  unit(name: string, nth = 0): Piece {
    return this.#among(this.units, name, nth, 'unit');
  }

  /** A card that this player controls or holds, in any zone or in the one named. */
  card(name: string, zone?: Piece['zone'], nth = 0): Piece {
    const held = this.match.state.cards.filter((card) => isCurrent(card) && card.controller === this.seat);
    const handles = held.filter((card) => (zone ?? card.zone) === card.zone).map((card) => card.id);
    return this.#among(this.#pieces(handles), name, nth, 'card');
  }

  #among(pieces: Piece[], name: string, nth: number, noun: string): Piece {
    const piece = pieces.filter((each) => each.is(name))[nth];
    if (!piece) throw new Error(`${this.who} has no ${noun} "${name}" among: ${namesOf(pieces).join(', ')}.`);
    return piece;
  }
}
