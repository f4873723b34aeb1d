import type { CardRef, Handle } from '../contract/basics.ts';
import type { EventCause, GameEvent, Place } from '../contract/events.ts';
import { abilityAt, idOf } from './registry.ts';
import { NONE, cardAt, currentRun, type Card, type State } from './state.ts';

/** The bits of all four seats and of spectators. */
export const EVERYONE = 0b11111;
export const SPECTATORS = 0b10000;

export type Rule = NonNullable<EventCause['rule']>;

/** The rules that the log cites, by their numbers in v2.0 or, for later ones, in v8. */
export const RULE = {
  setUp: { number: '5.2.1', name: 'Set-up' },
  regroup: { number: '5.5.1', name: 'Regroup' },
  combat: { number: '6.3.2', name: 'Combat damage' },
  noHp: { number: '1.9.6', name: 'No HP left' },
  hostLeft: { number: '3.6.11', name: 'Its unit left play' },
  guardLeft: { number: '8.34.4', name: 'Its guard left play' },
  leader: { number: '3.4.6', name: 'A leader is defeated instead' },
  unique: { number: '8.30.4', name: 'Unique' },
  emptyDeck: { number: '8.7.1', name: 'Empty deck' },
  ambush: { number: '7.5.5', name: 'Ambush' },
  overwhelm: { number: '7.5.7', name: 'Overwhelm' },
  restore: { number: '7.5.9', name: 'Restore' },
  saboteur: { number: '7.5.10', name: 'Saboteur' },
  shielded: { number: '7.5.12', name: 'Shielded' },
  bounty: { number: '7.5.13', name: 'Bounty' },
  smuggle: { number: '7.5.14', name: 'Smuggle' },
  elimination: { number: '11.3.1', name: 'Elimination' },
  blast: { number: '12.5.2', name: 'the blast counter' },
  plan: { number: '12.5.2', name: 'the plan counter' },
  eliminator: { number: '12.6.2', name: 'eliminating a player' },
  exploit: { number: 'v8 7.5.16', name: 'Exploit' },
  plot: { number: 'v8 7.5.19', name: 'Plot' },
  support: { number: 'v8 7.5.20', name: 'Support' },
  indirect: { number: 'v8 8.35', name: 'Indirect damage' },
  credit: { number: 'v8 3.7.13', name: 'Credit' },
  becameUpgrade: { number: 'v8 3.5.6', name: 'Its unit became an upgrade' },
} as const satisfies Record<string, Rule>;

export const refTo = (card: Card): CardRef => ({ handle: card.id, card: idOf(card) });
export const refAt = (state: State, handle: Handle): CardRef => refTo(cardAt(state, handle));

export function placeOf(state: State, card: Card): Place {
  const host = card.host === NONE ? null : refAt(state, card.host);
  return { zone: card.zone, seat: card.controller, handle: card.id, host };
}

/** The given rule or, without one, the ability that is resolving. */
export function causeOf(state: State, rule: Rule | null = null): EventCause {
  const run = rule ? null : currentRun(state);
  if (!run) return { source: null, rule };
  const source = cardAt(state, run.source);
  return { source: source.knownTo === EVERYONE ? refTo(source) : null, rule: abilityAt(run.ability).rule };
}

/** Callers check `state.log` first, so that no event is built when nobody listens. */
export function report(state: State, event: GameEvent, seenBy = EVERYONE, seenBefore = EVERYONE): void {
  state.log?.push({ event, seenBy, seenBefore });
}
