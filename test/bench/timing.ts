// What the benchmarks of screens share.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import config from '../../playwright.config.ts';
import type { App } from '../e2e/app.ts';
import findBrowser from '../e2e/find-browser.ts';

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;

function spread(times: number[]) {
  const [median, most, worst] = [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(0));
  return `median ${median} ms, 95% within ${most} ms, slowest ${worst} ms`;
}

export interface Timing {
  clock: number;
  cpu: number;
}

/** The clock is what is judged. The main threads' CPU time tells a slow app from a busy machine. */
export function report(what: string, timings: Timing[], judged: number, target: number) {
  const clock = timings.map((timing) => timing.clock);
  const met = quantile(clock, judged) <= target;
  console.log(`${what}, ${timings.length} times: target of ${target} ms ${met ? 'met' : 'MISSED'}`);
  console.log(`  by the clock  ${spread(clock)}\n  CPU time      ${spread(timings.map(({ cpu }) => cpu))}`);
  if (!met) process.exitCode = 1;
}

/** Of the host's main thread. Only Linux tells it. */
export function hostCpu({ dataFolder }: App) {
  const file = `/proc/${readFileSync(join(dataFolder, 'host.lock'), 'utf8')}/schedstat`;
  return existsSync(file) ? Number(readFileSync(file, 'utf8').split(' ')[0]) / 1e6 : NaN;
}

/** The CPU time of the page's main thread at each of the marks with a name, while `run` runs. */
export async function traced<Result>(browser: Browser, run: () => Promise<Result>) {
  await browser.startTracing(undefined, { categories: ['blink.user_timing'] });
  const result = await run();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const cpuAt = (mark: string): number[] =>
    traceEvents.filter(({ name }) => name === mark).map(({ tts }) => tts / 1_000);
  return { result, cpuAt };
}

export function launchBrowser() {
  findBrowser();
  return chromium.launch({ ...config.use?.launchOptions, executablePath: process.env.HOLOTABLE_BROWSER });
}
