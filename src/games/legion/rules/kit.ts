import type { Duration, Tag, Trait } from '../contract/effects.ts';
import { journal } from './chance.ts';
import { activationOf } from './stack.ts';
import { bit, profileOf } from './profile.ts';
import { OWN, without, type Grant, type State, type Unit } from './state.ts';

// Changes to a unit's upgrades, and to what it has been granted.

export const isTurned = (unit: Unit, slot: number): boolean =>
  slot !== OWN && (unit.turned & bit(slot)) !== 0;

function report(unit: Unit, slot: number, change: 'turned' | 'readied' | 'flipped'): void {
  journal.log?.push({ type: 'upgrade', unit: unit.id, card: unit.kit.upgrades[slot]!, change });
}

/** Exhausts or expends the upgrade, if it is of a kind that turns. */
export function use(state: State, unit: Unit, slot: number): void {
  if (slot === OWN || !profileOf(unit).upgrades[slot]!.use || isTurned(unit, slot)) return;
  unit.turned |= bit(slot);
  const activation = activationOf(state, unit);
  if (activation) activation.used |= bit(slot);
  report(unit, slot, 'turned');
}

/** The places of its exhausted upgrades. Expended ones never ready. */
export const exhausted = (unit: Unit): number[] =>
  unit.turned === 0
    ? []
    : profileOf(unit).upgrades.flatMap((card, slot) =>
        card.use === 'exhaust' && isTurned(unit, slot) ? [slot] : [],
      );

export function ready(unit: Unit, slot: number): void {
  unit.turned &= ~bit(slot);
  report(unit, slot, 'readied');
}

export function flip(unit: Unit, slot: number): void {
  unit.kit = { ...unit.kit, flipped: unit.kit.flipped ^ bit(slot) };
  report(unit, slot, 'flipped');
}

/** Whether it has the trait from a card that is ready. */
export function canUse(unit: Unit, trait: Trait): boolean {
  const slot = profileOf(unit).traitSlots.get(trait);
  return slot !== undefined && !isTurned(unit, slot);
}

export const useTrait = (state: State, unit: Unit, trait: Trait): void =>
  use(state, unit, profileOf(unit).traitSlots.get(trait)!);

/** The name of the card that gives a trait. */
export function traitName(unit: Unit, trait: Trait): string {
  const { upgrades, traitSlots } = profileOf(unit);
  return upgrades[traitSlots.get(trait) ?? OWN]?.name ?? 'its ability';
}

export function grant(unit: Unit, granted: Grant): void {
  unit.kit = { ...unit.kit, grants: [...unit.kit.grants, granted] };
}

export function expire(unit: Unit, ...durations: Duration[]): void {
  const grants = unit.kit.grants.filter(({ until }) => !durations.includes(until));
  if (grants.length < unit.kit.grants.length) unit.kit = { ...unit.kit, grants };
}

/** An upgrade's rules stop once the miniatures that it added are gone, and start again if one is restored. */
export function noteLosses(unit: Unit): void {
  let lost = 0;
  profileOf(unit).upgrades.forEach(({ addsMinis }, slot) => {
    if (addsMinis > 0 && !unit.figures.some(({ from }) => from === slot)) lost |= bit(slot);
  });
  if (lost !== unit.kit.lost) unit.kit = { ...unit.kit, lost };
}

export function tag(unit: Unit, name: Tag): void {
  if (unit.tags.includes(name)) return;
  unit.tags = [...unit.tags, name];
  journal.log?.push({ type: 'tagged', unit: unit.id, tag: name });
}

export function untag(unit: Unit, name: Tag): void {
  unit.tags = without(unit.tags, name);
}
