import type { Seat } from '../../../games/game.ts';
import type { GameEvent } from '../../../games/legion/contract/events.ts';
import type { EventOf } from '../../../games/legion/log.ts';

// What the end of the log leaves on the table: the last dice, the tracks of the last activation, and the round's cards.

export interface Rolls {
  /** The place in the log where they start, which tells one attack from the next. */
  readonly start: number;
  readonly attack: EventOf<'attack'> | null;
  readonly steps: readonly EventOf<'rolled' | 'results' | 'compared'>[];
}

const OF_AN_ATTACK: readonly string[] = ['attack', 'reroll', 'cover', 'guardian', 'defense'];

/** The last attack pool, or the last roll of another kind if that came later and its phase is not over. */
export function lastRolls(log: readonly GameEvent[]): Rolls | null {
  const last = log.findLastIndex(
    (event) => event.type === 'attack' || (event.type === 'rolled' && !OF_AN_ATTACK.includes(event.why)),
  );
  const first = log[last];
  if (first?.type === 'attack') {
    const steps = log
      .slice(last)
      .filter((event) => event.type === 'rolled' || event.type === 'results' || event.type === 'compared');
    return { start: last, attack: first, steps };
  }
  if (first?.type !== 'rolled' || log.findLastIndex(({ type }) => type === 'phase') > last) return null;
  // Both players' rolls for blue or for priority belong together.
  const before = log[last - 1];
  const paired = before?.type === 'rolled' && before.why === first.why && before.seat !== first.seat;
  return { start: paired ? last - 1 : last, attack: null, steps: paired ? [before, first] : [first] };
}

export function lastTracks(log: readonly GameEvent[]): EventOf<'moved' | 'attack'>[] {
  const start = log.findLastIndex(({ type }) => type === 'activated' || type === 'phase');
  return log.slice(Math.max(0, start)).filter((event) => event.type === 'moved' || event.type === 'attack');
}

/** The seat's command card, even if it has since gone back into the hand. */
export function playedThisRound(log: readonly GameEvent[], seat: Seat): string | undefined {
  const last = log.findLast((event) =>
    event.type === 'command'
      ? event.seat === seat && event.change === 'revealed'
      : event.type === 'phase' && event.phase === 'command',
  );
  return last?.type === 'command' ? last.card : undefined;
}
