import type { Seat } from '../../../src/games/game.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import type { State } from '../../../src/games/unlimited/rules/state.ts';

/** All that a player could point to on the table, each entry signed so that more is better for one seat. */
export type Ledger = Map<string, number>;

export function ledgerOf(state: State, seat: Seat): Ledger {
  const ledger: Ledger = new Map();
  unlimited.scene(state, 'referee').table.seats.forEach((side, holder) => {
    const note = (entry: string, amount: number | boolean) => {
      const key = `${holder === seat ? 'own' : 'enemy'} ${entry}`;
      ledger.set(key, (ledger.get(key) ?? 0) + (holder === seat ? 1 : -1) * Number(amount));
    };
    note('base', side.base.hp - side.base.damage);
    note('epic action', !side.base.epicUsed);
    note('resources', side.resources.length);
    note('ready resources', side.resources.filter(({ exhausted }) => !exhausted).length);
    for (const { card } of side.tokens ?? []) note(`token ${card}`, 1);
    for (const { card } of side.hand.known) note(`hand ${card}`, 1);
    for (const { text } of [...side.effects, ...side.base.effects]) ledger.set(`effect ${holder} ${text}`, 1);
    if (holder !== seat) note('deck', side.deck.count);
    for (const { exhausted, deployed } of side.leaders) note('leader', !exhausted && !deployed);
    for (const unit of [...side.ground, ...side.space]) {
      const name = `unit ${unit.card} ${unit.handle} ${side.ground.includes(unit) ? 'ground' : 'space'}`;
      note(`${name} life`, Math.max(1, unit.hp - unit.damage));
      note(`${name} power`, unit.power);
      note(`${name} ready`, !unit.exhausted);
      note(`${name} captives`, unit.captured.length);
      for (const badge of unit.badges) note(`${name} ${badge}`, badge === 'cannotBeAttacked' ? 1 : -1);
      for (const { keyword, value } of unit.keywords)
        note(`${name} ${keyword}`, /bounty/i.test(keyword) ? -1 : (value ?? 1));
      for (const { card, controller } of unit.upgrades)
        note(`${name} ${card}`, controller === holder ? 1 : -1);
    }
  });
  return ledger;
}

/** The entries in which `one` falls short of `other`, provided that it is ahead in none. */
export function shortfall(one: Ledger, other: Ledger): string[] {
  const keys = [...new Set([...one.keys(), ...other.keys()])];
  const lead = (key: string) => (one.get(key) ?? 0) - (other.get(key) ?? 0);
  return keys.some((key) => lead(key) > 0) ? [] : keys.filter((key) => lead(key) < 0);
}
