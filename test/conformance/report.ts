import type { Verdict } from './check.ts';
import { DEVIATIONS, type Deviation } from './deviations.ts';
import { explanationOf } from './explained-offers.ts';

export interface Failure {
  readonly id: string;
  readonly step: number;
  readonly why: string;
}

export interface Summary {
  readonly cases: number;
  readonly passed: number;
  /** Deviations included. */
  readonly failed: number;
  readonly skipped: number;
  readonly offers: { readonly compared: number; readonly differing: number };
  readonly failures: readonly Failure[];
}

export const deviationFor = (failure: Failure): Deviation | undefined =>
  DEVIATIONS.find(({ id, step }) => id === failure.id && step === failure.step);

export function summarise(verdicts: readonly Verdict[]): Summary {
  const passed = verdicts.filter((verdict) => verdict.result === 'passed');
  const failed = verdicts.filter((verdict) => verdict.result === 'failed');
  return {
    cases: verdicts.length,
    passed: passed.length,
    failed: failed.length,
    skipped: verdicts.filter((verdict) => verdict.result === 'skipped').length,
    offers: {
      compared: passed.reduce((sum, { compared }) => sum + compared, 0),
      differing: passed.reduce((sum, { offers }) => sum + offers.length, 0),
    },
    failures: failed.map(({ id, step, why }) => ({ id, step, why })),
  };
}

const indented = (heading: string, lines: readonly string[]): string =>
  [heading, ...lines.map((line) => `  ${line}`)].join('\n');

function failureText(failure: Failure): string {
  const deviation = deviationFor(failure);
  const heading = `${deviation ? 'DEVIATION' : 'FAILED'} ${failure.id}, step ${failure.step}`;
  return indented(heading, [...failure.why.split('\n'), ...(deviation ? [`Listed: ${deviation.why}`] : [])]);
}

export function offersText(verdicts: readonly Verdict[]): string[] {
  const listed = (label: string, cards: readonly string[]): string[] =>
    cards.length > 0 ? [`${label}: ${cards.join(', ')}`] : [];
  return verdicts.flatMap((verdict) =>
    (verdict.result === 'passed' ? verdict.offers : []).map(
      ({ kind, step, action, pick, onlyOurs, onlyTheirs }) =>
        indented(`OFFER ${verdict.id}, step ${step} (${action}): ${kind}`, [
          `seat ${pick.seat} picked ${JSON.stringify(pick.cards ?? pick)}`,
          ...listed('only ours', onlyOurs),
          ...listed('only theirs', onlyTheirs),
          `Known for this card: ${explanationOf(action) ?? 'nothing.'}`,
        ]),
    ),
  );
}

export function summaryText({ cases, passed, failed, skipped, offers, failures }: Summary): string {
  const listed = failures.filter(deviationFor).length;
  return [
    ...failures.map(failureText),
    `${cases} cases: ${passed} passed, ${failed} failed (${listed} listed as deviations), ${skipped} skipped.`,
    `${offers.compared} offers compared, ${offers.differing} differing.`,
  ].join('\n');
}
