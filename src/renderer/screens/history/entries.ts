import type { HistoryEntry } from '../../../protocol/replays.ts';
import { count, markOf, progressOf, verdictFor, type Verdict } from '../wording.ts';

const ORIGINS: Readonly<Record<string, string>> = {
  replay: 'From a replay',
  review: 'From a review',
  sandbox: 'Sandbox',
};

export const titleOf = ({ players }: HistoryEntry): string => players.map(({ name }) => name).join(' vs ');

/** A sandbox position has no decks, and goes by its leaders and bases. */
export const decksOf = ({ players, origin }: HistoryEntry): string =>
  players.map(({ deck, heads }) => (origin === 'sandbox' ? heads.join(', ') : deck)).join(' vs ');

/** Others must not be shown what its players have hidden. */
const hasSecrets = ({ outcome, event }: HistoryEntry): boolean =>
  outcome === null || event?.isMatchOver === false;

export const canBeReviewed = (entry: HistoryEntry): boolean =>
  entry.game === 'unlimited' && entry.players.length === 2 && !hasSecrets(entry) && !entry.oneSided;

export function stateOf(entry: HistoryEntry): { text: string; tone: Verdict['tone'] | 'open' } {
  const { outcome, seat, imported, eliminated, players } = entry;
  if (outcome) {
    const own = imported ? null : seat;
    const verdict = verdictFor(own, outcome, players);
    return own === null ? { ...verdict, tone: 'even' } : verdict;
  }
  if (imported) return { text: 'Unfinished', tone: 'even' };
  return { text: seat !== null && eliminated?.includes(seat) ? 'Eliminated' : 'In progress', tone: 'open' };
}

/** The rounds of an event are called matches here, since the same line counts the game's own rounds. */
function placeInMatch({ match }: HistoryEntry): string | null {
  if (!match) return null;
  const { game, bestOf, round } = match;
  const number = game > bestOf ? `${game}` : bestOf > 1 ? `${game} of ${bestOf}` : null;
  if (round === undefined) return number && `Game ${number}`;
  return number ? `Match ${round}, game ${number}` : `Match ${round}`;
}

export function factsOf(entry: HistoryEntry): string {
  const { game, twinSuns, imported, event, lan, edition, origin } = entry;
  const place = placeInMatch(entry);
  return [
    place,
    game === 'legion' ? 'Legion' : twinSuns ? 'Twin Suns' : 'Unlimited',
    entry.outcome && entry.round > 0 ? count(entry.round, 'round') : progressOf(entry),
    entry.score && entry.round > 0 && entry.score.join('–'),
    imported && 'Imported',
    origin && ORIGINS[origin],
    event && !place && 'In an event',
    lan && 'LAN',
    edition === '2.0' && 'Rules 2.0',
    markOf(entry),
  ]
    .filter(Boolean)
    .join(' · ');
}
