import type { Seat } from '../../game.ts';
import { bandOf, type Field } from '../geometry/index.ts';
import { aimingAt, declaringOf, whyNoPool } from '../rules/pools.ts';
import { has } from '../rules/profile.ts';
import { alive, fieldOf, LAST_ROUND, type State, type Unit } from '../rules/state.ts';
import { courageOf } from '../rules/units.ts';
import { foreseenMargin, runnerOf, type Runner } from './control.ts';
import { deathChance, lossOf, MELEE, roughWounds, worthOf, type Worth } from './firepower.ts';
import { withUnit } from './moves.ts';
import { prizesOf, type Prize } from './prizes.ts';
import { bearingOf, threatOf, type Bearing } from './threats.ts';

/** In army points. */
const WEIGHTS = {
  victoryPoint: 32,
  /** What a point of army is still worth, by round. */
  stake: [1, 1, 1, 0.8, 0.55, 0.12],
  /** How much of a threat comes true, in this round and in the next. */
  threatNow: 0.7,
  threatLater: 0.4,
  /** The share of a unit's threat that comes from all its targets, and not just its best. */
  spread: 0.2,
  /** A dodge is set against every threat, but can be spent on only one. */
  dodge: 0.65,
  suppression: 3,
};

/** An attack that is taken to deal its mean. */
export interface Blow {
  readonly target: number;
  readonly wounds: number;
  readonly suppresses: boolean;
}

/** How one unit stands to every enemy, and they to it, by their ids. */
interface Surroundings {
  readonly out: readonly (Bearing | null)[];
  readonly back: readonly (Bearing | null)[];
}

/** Weighs the positions that one unit could bring about. All that does not depend on that unit is measured once. */
export class Judge {
  /** How many positions it has weighed. */
  judged = 0;
  readonly #state: State;
  readonly #seat: Seat;
  readonly #field: Field;
  readonly #prizes: readonly Prize[];
  readonly #worths: readonly Worth[];
  readonly #bearings: readonly (readonly (Bearing | null)[])[];
  readonly #threats = new Map<string, readonly (readonly number[])[]>();
  readonly #runners: readonly Runner[];
  readonly #surroundings = new WeakMap<Unit['minis'], Surroundings>();

  constructor(state: State, seat: Seat) {
    this.#state = state;
    this.#seat = seat;
    this.#field = fieldOf(state);
    this.#prizes = prizesOf(state);
    this.#worths = state.units.map(worthOf);
    this.#bearings = state.units.map((unit) => state.units.map((target) => this.#bearing(unit, target)));
    const engaged = state.units.map((unit) => this.#engages(unit, this.#bearings[unit.id]!));
    this.#runners = state.units.map((unit) =>
      runnerOf(state, unit, this.#prizes, this.#actionsOf(unit), engaged[unit.id]!),
    );
  }

  #bearing(unit: Unit, target: Unit): Bearing | null {
    return unit.seat !== target.seat && alive(unit) && alive(target)
      ? bearingOf(this.#field, unit, target)
      : null;
  }

  #engages(unit: Unit, bearings: readonly (Bearing | null)[], except: number = -1): boolean {
    return (
      !unit.vehicle &&
      bearings.some((bearing, id) => id !== except && bearing?.touching && !this.#state.units[id]!.vehicle)
    );
  }

  #actionsOf(unit: Unit): number {
    if (unit.order === 'down') return 0;
    return unit.suppression > (courageOf(this.#state, unit) ?? Infinity) ? 1 : 2;
  }

  #around(unit: Unit): Surroundings {
    let found = this.#surroundings.get(unit.minis);
    if (!found) {
      const { units } = this.#state;
      found = {
        out: units.map((other) => this.#bearing(unit, other)),
        back: units.map((other) => this.#bearing(other, unit)),
      };
      if (unit.minis.length > 0) this.#surroundings.set(unit.minis, found);
    }
    return found;
  }

  /** The best attack that the unit could make from where it stands. */
  bestBlow(unit: Unit, only?: 'melee' | 'ranged'): Blow | null {
    const blows = this.#around(unit).out.flatMap((bearing, id) => {
      if (!bearing?.seen || (only && (only === 'melee') !== bearing.touching)) return [];
      const target = this.#state.units[id]!;
      const band = bearing.touching ? MELEE : bandOf(bearing.gap);
      const wounds = roughWounds(unit, target, {
        band,
        cover: bearing.cover,
        aims: unit.aim,
        dodges: target.dodge,
      });
      return wounds > 0
        ? [{ target: id, wounds, suppresses: band !== MELEE, loss: lossOf(this.#worths[id]!, wounds) }]
        : [];
    });
    if (blows.length === 0) return null;
    const declaring = declaringOf(withUnit(this.#state, unit), unit, {});
    return (
      blows
        .sort((a, b) => b.loss - a.loss)
        .find(({ target }) => whyNoPool(aimingAt(declaring, this.#state.units[target]!)) === null) ?? null
    );
  }

  #threat(
    unit: Unit,
    target: Unit,
    bearing: Bearing | null | undefined,
    engaged: readonly boolean[],
  ): number {
    return bearing
      ? threatOf(unit, target, bearing, unit.order === 'down' ? 0 : WEIGHTS.dodge * target.dodge, engaged)
      : 0;
  }

  /** By attacker and target, with `changed` in place of the unit of its id. */
  #threatsWith(changed: Unit, engaged: readonly boolean[]): (readonly number[])[] {
    const { units } = this.#state;
    const key = engaged.join();
    let usual = this.#threats.get(key);
    if (!usual) {
      usual = units.map((unit) =>
        units.map((target) => this.#threat(unit, target, this.#bearings[unit.id]![target.id], engaged)),
      );
      this.#threats.set(key, usual);
    }
    const { out, back } = this.#around(changed);
    return usual.map((row, id) => {
      if (id === changed.id)
        return units.map((target) => this.#threat(changed, target, out[target.id], engaged));
      return back[id] ? row.with(changed.id, this.#threat(units[id]!, changed, back[id], engaged)) : row;
    });
  }

  /** For its seat, in army points: the position with `changed` as it is and the blow struck. */
  value(changed: Unit, blow: Blow | null): number {
    this.judged++;
    const state = this.#state;
    const units = state.units.with(changed.id, changed);
    const { out } = this.#around(changed);
    const engaged = units.map((unit) =>
      unit === changed
        ? this.#engages(unit, out)
        : this.#engages(unit, this.#bearings[unit.id]!, changed.id) ||
          (!!out[unit.id]?.touching && !unit.vehicle && !changed.vehicle),
    );
    const harm = units.map(({ id }) => (id === blow?.target ? blow.wounds : 0));
    const lost = this.#worths.map((worth, id) => lossOf(worth, harm[id]!));
    const incoming = [...harm];
    const stake = WEIGHTS.stake[state.round]!;
    let total = 0;

    this.#threatsWith(changed, engaged).forEach((row, id) => {
      const [unit, { left }] = [units[id]!, this.#worths[id]!];
      if (!alive(unit)) return;
      const fitness =
        (1 - deathChance(left, harm[id]!)) *
        (unit.figures.length > 1 ? 1 - 0.7 * Math.min(1, harm[id]! / left) : 1);
      const later = unit.order === 'down';
      const weight =
        fitness * (later ? (state.round < LAST_ROUND ? WEIGHTS.threatLater : 0) : WEIGHTS.threatNow);
      let [best, most, sum, count] = [-1, 0, 0, 0];
      row.forEach((wounds, target) => {
        if (units[target]!.seat !== unit.seat) count++;
        if (wounds === 0) return;
        // A unit can be lost only once, however many enemies threaten it.
        const [worth, before] = [this.#worths[target]!, incoming[target]!];
        const loss = lossOf(worth, before + wounds) - lossOf(worth, before);
        sum += loss;
        if (loss > most) [best, most] = [target, loss];
      });
      if (best >= 0 && !later) incoming[best]! += weight * row[best]!;
      const menace = weight * ((1 - WEIGHTS.spread) * most + (WEIGHTS.spread * 2 * sum) / Math.max(1, count));
      const tokens = unit.suppression + (id === blow?.target && blow.suppresses ? 1 : 0);
      const shaken =
        courageOf(state, unit) === null || has(unit, 'ai') ? 0 : Math.min(tokens, 4) * WEIGHTS.suppression;
      total += (unit.seat === 0 ? 1 : -1) * stake * (menace - lost[id]! - shaken);
    });

    const runners = this.#runners.with(
      changed.id,
      runnerOf(state, changed, this.#prizes, this.#actionsOf(changed), engaged[changed.id]!),
    );
    const survival = this.#worths.map(({ left }, id) => 1 - deathChance(left, incoming[id]!));
    total += WEIGHTS.victoryPoint * foreseenMargin(state.round, this.#prizes, runners, survival);
    return this.#seat === 0 ? total : -total;
  }
}
