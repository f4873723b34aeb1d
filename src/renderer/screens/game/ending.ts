import type { TableUpdate } from '../../../protocol/table.ts';
import { endingOf, together } from '../wording.ts';

/** How a finished game ended, as a sentence. */
export function endingAt({ players, scene: { table } }: TableUpdate): string {
  const { outcome, round, seats, counters } = table;
  if (!outcome) return '';
  const standing = seats.flatMap(({ base, eliminated }, seat) =>
    !eliminated && base.damage < base.hp ? [seat] : [],
  );
  const winners = together(outcome.winners.map((seat) => players[seat]?.name ?? ''));
  const when = round === 0 ? 'during set-up' : `in round ${round}`;
  if (counters && outcome.reason === 'rules' && standing.length > 1) {
    const { hp, damage } = seats[outcome.winners[0]!]!.base;
    const had = outcome.winners.length > 1 ? 'tied for' : 'had';
    return `${winners} ${had} the most HP, ${hp - damage}, when the last phase ended ${when}.`;
  }
  if (seats.length === 2 || outcome.reason === 'time') return endingOf(outcome, players, round);
  return outcome.winners.length > 1
    ? `The last bases fell together ${when}.`
    : `${winners} outlasted the others ${when}.`;
}
