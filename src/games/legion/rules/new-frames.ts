import type { Seat } from '../../game.ts';
import { sideText } from '../content/card-text.ts';
import type { UpgradeCard } from '../content/types.ts';
import type { Op } from '../contract/effects.ts';
import { PLAIN_ATTACK, PLAIN_DEFENSE } from '../dice/profile.ts';
import { activationChart, attackChart } from './charts.ts';
import type {
  ActivationFrame,
  AttackFrame,
  AttackTerms,
  Context,
  MoveFrame,
  MoveTerms,
  OpsFrame,
  PlaceFrame,
} from './frames.ts';
import { bit, profileOf } from './profile.ts';
import type { Unit } from './state.ts';

export const opsFrame = ({ source, it, foe, facts }: Context, ops: readonly Op[]): OpsFrame => ({
  type: 'ops',
  source,
  it,
  foe,
  facts,
  ops,
  pc: 0,
  picked: [],
});

export function offersToFlip(unit: Unit, flips: (upgrade: UpgradeCard) => boolean): OpsFrame[] {
  return profileOf(unit).upgrades.flatMap((upgrade, slot) => {
    if (!flips(upgrade)) return [];
    const { id, name, sides } = upgrade;
    const source = {
      name: `the other side of ${name}`,
      text: sideText(sides![unit.kit.flipped & bit(slot) ? 0 : 1]),
      seat: unit.seat,
      self: unit.id,
      card: id,
      slot,
    };
    return opsFrame({ source, it: unit.id, foe: null, facts: {} }, [{ op: 'may', do: [{ op: 'flip' }] }]);
  });
}

export const moveFrame = (unit: Unit, terms: MoveTerms, seat: Seat = unit.seat): MoveFrame => ({
  type: 'move',
  unit: unit.id,
  seat,
  terms,
  stage: 'choose',
  made: 'standard',
  entered: false,
  charged: null,
  crossed: [],
});

export const placeFrame = (
  seat: Seat,
  what: PlaceFrame['what'],
  { unit = null, marker = null, count = 1 }: Partial<Pick<PlaceFrame, 'unit' | 'marker' | 'count'>> = {},
): PlaceFrame => ({ type: 'place', seat, what, unit, marker, count, placed: 0 });

export const activationFrame = (unit: Unit, drawn: boolean): ActivationFrame => ({
  type: 'activation',
  unit: unit.id,
  drawn,
  stage: activationChart.initial,
  actions: 0,
  done: [],
  owed: [],
  used: 0,
  moved: false,
  rammed: false,
  withdrew: false,
  attacked: false,
  usedArsenal: false,
  overruns: 0,
  panicked: false,
  halted: false,
});

/** The part of an attack that starts afresh with each pool. */
export const UNROLLED = {
  melee: [],
  defenders: 0,
  attack: PLAIN_ATTACK,
  defense: { ...PLAIN_DEFENSE, woundCap: 0 },
  makashi: false,
  sniping: false,
  dice: [],
  crits: 0,
  hits: 0,
  blanks: 0,
  scored: false,
  aims: 0,
  rerolledWithAim: false,
  pierce: 0,
  guarded: [],
  defenseDice: [],
  blocks: 0,
  wounds: 0,
} as const;

export const attackFrame = (unit: Unit, terms: AttackTerms): AttackFrame => ({
  type: 'attack',
  unit: unit.id,
  terms,
  stage: attackChart.initial,
  pools: [],
  index: 0,
  dealt: [],
  dodgers: [],
  loans: [],
  spentAim: false,
  later: [],
  ...UNROLLED,
});
