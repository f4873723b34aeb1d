import type { Handle, Zone } from '../../../../src/games/unlimited/contract/basics.ts';
import type { UnitView } from '../../../../src/games/unlimited/contract/table.ts';
import { refTo } from '../../../../src/games/unlimited/rules/report.ts';
import { VANISHED, cardAt, type Card } from '../../../../src/games/unlimited/rules/state.ts';
import type { Match } from './match.ts';
import { answersTo, nameOf } from './names.ts';
import { whoIs, type Who } from './position.ts';

/** A card: by name, or as a piece where the name would not tell which. */
export type Ref = string | Piece;

/** One physical card, followed from zone to zone. Its readers always tell the present. */
export class Piece {
  readonly #match: Match;
  readonly #first: Handle;

  constructor(match: Match, handle: Handle) {
    this.#match = match;
    this.#first = handle;
  }

  get #card(): Card {
    let card = cardAt(this.#match.state, this.#first);
    while (card.next >= 0) card = cardAt(this.#match.state, card.next);
    return card;
  }

  get #unit(): UnitView {
    const units = this.#match.table.seats.flatMap((side) => [...side.ground, ...side.space]);
    const unit = units.find(({ handle }) => handle === this.handle);
    if (!unit) throw new Error(`${this.toString()} is not a unit in play.`);
    return unit;
  }

  get handle(): Handle {
    return this.#card.id;
  }
  get id(): string {
    return refTo(this.#card).card;
  }
  get name(): string {
    return nameOf(this.id);
  }
  get zone(): Zone {
    return this.#card.next === VANISHED ? 'aside' : this.#card.zone;
  }
  get owner(): Who {
    return whoIs(this.#card.owner);
  }
  get controller(): Who {
    return whoIs(this.#card.controller);
  }
  get damage(): number {
    return this.#card.damage;
  }
  get exhausted(): boolean {
    return this.#card.exhausted;
  }
  get epicUsed(): boolean {
    return this.#card.epicUsed;
  }
  get power(): number {
    return this.#unit.power;
  }
  get hp(): number {
    return this.#unit.hp;
  }
  /** Power and HP, as in '3/4'. Damage is not taken off. */
  get stats(): string {
    return `${this.power}/${this.hp}`;
  }
  /** In alphabetical order, as in ['raid 2', 'sentinel']. */
  get keywords(): string[] {
    return this.#unit.keywords
      .map(({ keyword, value }) => (value === null ? keyword : `${keyword} ${value}`))
      .sort();
  }
  get traits(): string[] {
    return this.#unit.traits;
  }
  /** Names, tokens included, oldest first. */
  get upgrades(): string[] {
    return this.#unit.upgrades.map(({ card }) => nameOf(card));
  }
  get captured(): string[] {
    return this.#unit.captured.map(({ card }) => nameOf(card));
  }

  upgrade(name: string): Piece {
    const upgrade = this.#unit.upgrades.find(({ card }) => answersTo(card, name));
    if (!upgrade) throw new Error(`${this.toString()} has no ${name}.`);
    return new Piece(this.#match, upgrade.handle);
  }

  is(ref: Ref): boolean {
    return typeof ref === 'string' ? answersTo(this.id, ref) : ref.handle === this.handle;
  }

  toString(): string {
    return `${this.name} (${this.controller}, ${this.zone})`;
  }
}
