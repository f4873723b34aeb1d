import { expect, it } from 'vitest';
import { DEVIATIONS } from './deviations.ts';
import { EXPLAINED_OFFERS } from './explained-offers.ts';
import { deviationFor, summarise } from './report.ts';
import { checkFiles, sharedFiles } from './run.ts';

const MOST_DIFFERING_OFFERS = 181;

const files = sharedFiles();

it('plays every recorded case, deviations aside', { timeout: 600_000 }, async ({ skip }) => {
  skip(files.length === 0, 'shared/unlimited/conformance is not here');
  const verdicts = await checkFiles(files, { ids: [], cards: [] });
  const { cases, skipped, failures, offers } = summarise(verdicts);
  expect(failures.filter((failure) => !deviationFor(failure))).toEqual([]);
  expect(skipped).toBe(0);
  expect(failures.length).toBeLessThan(cases / 100);

  const passed = verdicts.filter((verdict) => verdict.result === 'passed');
  expect(DEVIATIONS.filter(({ id }) => passed.some((verdict) => verdict.id === id))).toEqual([]);
  expect(offers.compared).toBeGreaterThan(cases);
  expect(offers.differing).toBeLessThanOrEqual(MOST_DIFFERING_OFFERS);
  const differing = passed.flatMap((verdict) => verdict.offers);
  expect(differing.filter(({ kind }) => kind === 'chooser')).toEqual([]);
  expect(new Set(differing.map(({ action }) => action))).toEqual(
    new Set(EXPLAINED_OFFERS.flatMap(({ actions }) => actions)),
  );
});
