import { Tinypool } from 'tinypool';
import { wilsonInterval } from '../host/interval.ts';
import { percent, printJson, printLines } from './output.ts';
import { progressOf } from './progress.ts';
import { emptyTally, type Numbered, type Tally } from './sim-tally.ts';

/** Several batches for each thread, so that none stands idle for long at the end. */
const BATCHES_PER_THREAD = 8;

interface Runner<Batch> {
  playGames(batch: Batch): Tally;
  /** The built file, beside this one, whose default export is `playGames`. */
  readonly worker: string;
  /** The most games in a batch. */
  readonly largest: number;
  readonly threads: number;
}

/** One bot that is named plays every seat. */
export function botsFor<Name>(bots: readonly Name[], seats: number, sides: string): readonly Name[] {
  if (bots.length === 1) return new Array<Name>(seats).fill(bots[0]!);
  if (bots.length !== seats) throw new Error(`--bots names ${bots.length} bots for ${seats} ${sides}.`);
  return bots;
}

export async function playOnThreads<Batch extends Numbered & { readonly bots: readonly string[] }>(
  all: Batch,
  { worker, playGames, largest, threads: most }: Runner<Batch>,
): Promise<Tally> {
  const threads = Math.min(most, all.to);
  const filename = new URL(worker, import.meta.url).href;
  const pool = threads > 1 ? new Tinypool({ filename, minThreads: threads, maxThreads: threads }) : null;
  const size = Math.min(largest, Math.ceil(all.to / threads / BATCHES_PER_THREAD));
  const progress = progressOf(all.to);
  const total = emptyTally(all.bots.length);
  let next = 0;

  async function keepBusy(): Promise<void> {
    while (next < all.to) {
      const batch = { ...all, from: next, to: Math.min(all.to, next + size) };
      next = batch.to;
      const tally: Tally = pool ? await pool.run(batch) : playGames(batch);
      total.games += tally.games;
      total.draws += tally.draws;
      total.actions += tally.actions;
      total.wins = total.wins.map((wins, seat) => wins + tally.wins[seat]!);
      total.shared = total.shared.map((shared, seat) => shared + tally.shared[seat]!);
      progress.show(total.games);
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, keepBusy));
    return total;
  } finally {
    next = all.to;
    progress.end();
    await pool?.destroy();
  }
}

export function printTally(
  { shared, ...tally }: Tally,
  players: readonly string[],
  { json, sharing }: { readonly json?: boolean; readonly sharing?: boolean },
): void {
  const intervals = tally.wins.map((wins) => wilsonInterval(wins, tally.games));
  if (json) return printJson({ ...tally, intervals, ...(sharing ? { shared } : {}) });

  const share = (count: number): string => `${count} (${percent(count / tally.games)})`;
  const winsOf = (seat: number): string =>
    `${share(tally.wins[seat]!)}, 95% interval ${intervals[seat]!.map(percent).join(' to ')}` +
    (sharing ? `; shared ${shared[seat]}` : '');
  printLines([
    `Games: ${tally.games}, with ${tally.actions} actions`,
    ...players.map((player, seat) => `Wins of ${player}: ${winsOf(seat)}`),
    `${sharing ? 'Shared victories and draws' : 'Draws'}: ${share(tally.draws)}`,
  ]);
}
