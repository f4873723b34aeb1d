import type { Edition } from '../../games/unlimited/contract/basics.ts';
import { capitalised } from '../../games/unlimited/contract/wording.ts';
import type { Tally } from '../../protocol/decks.ts';
import type { GameStatus } from '../../protocol/games.ts';
import type { Aid } from '../../protocol/practice.ts';
import type { Player } from '../../protocol/table.ts';
import type { Segment } from '../ui/fields.tsx';

export const EDITIONS: readonly Segment<Edition>[] = [
  { value: 'current', label: 'Current', hint: 'The rules as they stand today.' },
  { value: '2.0', label: 'Version 2.0', hint: 'As in the first two sets.' },
];

/** By whether the game is tournament practice. */
export const MODES: readonly Segment<boolean>[] = [
  { value: false, label: 'Casual', hint: 'Undo and hints, which mark the game.' },
  { value: true, label: 'Tournament practice', hint: 'No undo and no hints.' },
];

const BOT_HINTS: Readonly<Record<string, string>> = {
  random: 'Plays any legal move. Good for learning the table.',
  greedy: 'Takes the best move that it sees, one action ahead.',
  easy: 'Plays sensibly, but misjudges and does not plan ahead.',
  normal: 'Plans a few actions ahead, and takes a win that you leave open.',
  hard: 'Plays its best, and takes a second or two over an action.',
};

export function botSegments(bots: readonly string[]): Segment<string>[] {
  return bots.map((bot) => ({ value: bot, label: capitalised(bot), hint: BOT_HINTS[bot] }));
}

/** For a list that holds other choices too. */
export function botOptions(bots: readonly string[]): Segment<string>[] {
  return botSegments(bots).map((segment) => ({ ...segment, label: botName(segment.value) }));
}

/** For a row with no room for a hint. */
export function bareBotSegments(bots: readonly string[]): Segment<string>[] {
  return botSegments(bots).map(({ value, label }) => ({ value, label }));
}

/** As the host names it at the table. */
export function botName(bot: string): string {
  return `${capitalised(bot)} bot`;
}

/** The bot for a player who has not picked one. */
export function usualBot(bots: readonly string[]): string {
  return bots.includes('normal') ? 'normal' : 'greedy';
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Such as "3–1", or "3–1–1" with a draw. */
export const recordOf = ({ wins, losses, draws }: Tally): string =>
  [wins, losses, ...(draws > 0 ? [draws] : [])].join('–');

/** "Leia, Han and Luke". */
export const together = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

export interface Verdict {
  readonly text: string;
  readonly tone: 'won' | 'lost' | 'even';
}

/** The result as the player in `seat` would say it; with no seat, as an onlooker would. */
export function verdictFor(
  seat: number | null,
  { winners, shared }: NonNullable<GameStatus['outcome']>,
  players: readonly Player[],
): Verdict {
  const [winner] = winners;
  if (seat !== null && winner !== undefined && !winners.includes(seat))
    return { text: 'Defeat', tone: 'lost' };
  if (shared && winners.length > 1) {
    const names = together(winners.map((each) => players[each]?.name ?? ''));
    return { text: seat === null ? `${names} win` : 'Shared victory', tone: 'won' };
  }
  if (winner === undefined || winners.length > 1) return { text: 'Draw', tone: 'even' };
  return { text: seat === null ? `${players[winner]?.name} wins` : 'Victory', tone: 'won' };
}

export function progressOf({ round }: Pick<GameStatus, 'round'>): string {
  return round === 0 ? 'Set-up' : `Round ${round}`;
}

/** How a game was played, where that bears on its result. */
export function markOf({
  tournament,
  aids,
}: {
  readonly tournament?: boolean;
  readonly aids?: readonly Aid[];
}): string | null {
  if (tournament) return 'Tournament practice';
  return aids?.length ? `${capitalised(aids.join(' and '))} used` : null;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export function timeAgo(then: number, now: number): string {
  const past = now - then;
  if (past < MINUTE) return 'just now';
  if (past < HOUR) return `${count(Math.floor(past / MINUTE), 'minute')} ago`;
  if (past < DAY) return `${count(Math.floor(past / HOUR), 'hour')} ago`;
  if (past < 7 * DAY) return `${count(Math.floor(past / DAY), 'day')} ago`;
  return new Date(then).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

/** How a game of two ended, or any game on time, as a sentence. */
export function endingOf(
  { winners, reason }: NonNullable<GameStatus['outcome']>,
  players: readonly Player[],
  round: number,
): string {
  const when = round === 0 ? 'during set-up' : `in round ${round}`;
  if (reason === 'time') return `Time ran out ${when}. The most HP left wins, and after that the initiative.`;
  if (winners.length !== 1) return `Both bases fell together ${when}.`;
  const losers = players.filter((_, seat) => !winners.includes(seat)).map(({ name }) => name);
  const who = together(losers);
  return reason === 'concession' ? `${who} conceded ${when}.` : `${who}’s base fell ${when}.`;
}
