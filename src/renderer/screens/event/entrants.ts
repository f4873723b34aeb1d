import type { EntrantView, EventView, MatchView } from '../../../protocol/events.ts';

export const nameOf = ({ kind, name }: EntrantView): string => (kind === 'open' ? 'Open seat' : name);

/** A bot plays the viewer's seat for now. */
export function hasStandIn({ own, entrants }: EventView): boolean {
  return own !== null && entrants[own.entrant]!.bot !== null;
}

/** The others that the event waits for: of all entrants, or of the given ones. */
export function awaitedIn(
  { entrants, own }: EventView,
  among: readonly number[] = [...entrants.keys()],
): { name: string }[] {
  return among
    .filter((index) => index !== own?.entrant && entrants[index]!.awaited)
    .map((index) => ({ name: entrants[index]!.kind === 'open' ? 'an open seat' : entrants[index]!.name }));
}

/** A match's entrants with the games that each has won, the viewer first. */
export function sidesOf(
  { own }: EventView,
  { entrants, wins }: MatchView,
): { entrant: number; wins: number }[] {
  return entrants
    .map((entrant, seat) => ({ entrant, wins: wins[seat] ?? 0 }))
    .sort((a, b) => Number(b.entrant === own?.entrant) - Number(a.entrant === own?.entrant));
}

/** Whether more than one match is played, so that there is something to rank. */
export function hasStandings({ plan, entrants }: EventView): boolean {
  return plan.play.kind === 'swiss' && (entrants.length > 2 || plan.play.rounds > 1);
}
