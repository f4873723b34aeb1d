import type { EventView, MatchView } from '../../../../protocol/events.ts';
import { nameOf, sidesOf } from '../entrants.ts';
import { namesOf } from '../wording.ts';

/** How a match stands or ended, as a sentence for the viewer. */
export function standingOf(event: EventView, match: MatchView): string {
  const { own, entrants } = event;
  const sides = sidesOf(event, match).sort((a, b) => b.wins - a.wins);
  const [first, second] = sides;
  if (!first || !second) return 'A bye counts as a win.';
  const score = sides.length === 2 ? ` ${first.wins}–${second.wins}` : '';
  const does = (entrant: number, verb: string): string =>
    entrant === own?.entrant ? `You ${verb}` : `${nameOf(entrants[entrant]!)} ${verb}s`;

  const { winners } = match;
  if (!winners)
    return first.wins === second.wins
      ? `The match is level at${score}.`
      : `${does(first.entrant, 'lead')}${score}.`;
  if (winners.length === 0) return `The match is drawn${score}.`;
  if (winners.length === 1) return `${does(winners[0]!, 'win')} the match${score}.`;
  return `${namesOf(winners.map((entrant) => entrants[entrant]!))} share the match.`;
}
