import { calibrated } from '../../src/games/unlimited/bot/knowledge.ts';
import { chanceOf, type Network } from '../../src/search/network.ts';
import { logOddsOf, type Examples } from './examples.ts';

const BINS = 10;

/** The bots' forecasts for games not yet learned from, against how those games ended. */
export class Calibration {
  private readonly bins = Array.from({ length: BINS }, () => ({ count: 0, forecast: 0, won: 0 }));
  private squares = 0;

  add(network: Network, examples: Examples): void {
    examples.results.forEach((result, example) => {
      const forecast = chanceOf(calibrated(logOddsOf(network, examples, example)));
      const bin = this.bins[Math.min(BINS - 1, Math.floor(forecast * BINS))]!;
      bin.count++;
      bin.forecast += forecast;
      bin.won += result;
      this.squares += (forecast - result) ** 2;
    });
  }

  /** The Brier score, and how often each tenth of the forecasts came true. */
  report(): string {
    const percent = (part: number, whole: number): number => Math.round((100 * part) / Math.max(1, whole));
    const total = this.bins.reduce((sum, { count }) => sum + count, 0);
    const table = this.bins.map(
      ({ count, forecast, won }) => `${percent(forecast, count)}→${percent(won, count)}`,
    );
    return `Brier ${(this.squares / total).toFixed(3)}; forecast→won ${table.join(' ')}`;
  }
}
