import type { CasePick } from './case.ts';
import { hintsOf, misfit, type Answer } from './hints.ts';
import { without } from './position.ts';

export interface OfferDifference {
  /** `chooser`: another seat chose. `wider`: we offer a card that the source does not. `unasked`: we had no such question. */
  readonly kind: 'chooser' | 'wider' | 'narrower' | 'unasked';
  readonly pick: CasePick;
  readonly onlyOurs: readonly string[];
  readonly onlyTheirs: readonly string[];
}

export interface Offers {
  readonly compared: number;
  readonly differences: readonly OfferDifference[];
}

/** Gives each pick the answer of ours that fits it best, the closest fits first. */
function pairUp(picks: readonly CasePick[], answers: readonly Answer[]): Map<CasePick, Answer> {
  const fits = picks.flatMap((pick) => {
    const [hint] = hintsOf([pick]);
    return answers.map((answer) => ({ pick, answer, misfit: hint ? misfit(hint, answer) : Infinity }));
  });
  const rank = (fit: (typeof fits)[number]): number => fit.misfit + (fit.pick.offered ? 0 : 0.1);
  const pairs = new Map<CasePick, Answer>();
  for (const { pick, answer } of fits
    .filter((fit) => fit.misfit < Infinity)
    .sort((a, b) => rank(a) - rank(b))) {
    if (!pairs.has(pick) && ![...pairs.values()].includes(answer)) pairs.set(pick, answer);
  }
  return pairs;
}

function differenceOf(pick: CasePick, answer: Answer | undefined): OfferDifference[] {
  if (!answer) return [{ kind: 'unasked', pick, onlyOurs: [], onlyTheirs: pick.offered ?? [] }];
  const theirs = pick.offered ?? answer.offered;
  const [onlyOurs, onlyTheirs] = [without(answer.offered, theirs), without(theirs, answer.offered)];
  if (pick.seat !== answer.seat) return [{ kind: 'chooser', pick, onlyOurs, onlyTheirs }];
  if (onlyOurs.length + onlyTheirs.length === 0) return [];
  return [{ kind: onlyOurs.length > 0 ? 'wider' : 'narrower', pick, onlyOurs, onlyTheirs }];
}

/** Compares every pick that lists its candidates, and the chooser of every other pick that we asked for too. */
export function compareOffers(picks: readonly CasePick[], answers: readonly Answer[]): Offers {
  const chosen = picks.filter((pick) => pick.seat !== undefined && !pick.regroup);
  const pairs = pairUp(chosen, answers);
  const compared = chosen.filter((pick) => pick.offered || pairs.has(pick));
  return {
    compared: compared.length,
    differences: compared.flatMap((pick) => differenceOf(pick, pairs.get(pick))),
  };
}
