import { armyProblems } from '../../games/legion/armies/legality.ts';
import { LAYOUTS } from '../../games/legion/content/layouts.ts';
import type { Army, Mode } from '../../games/legion/content/types.ts';
import type { Battle } from '../../protocol/legion.ts';
import { Refusal } from '../../protocol/messages.ts';
import { refuseFor } from '../decks.ts';

const SIZES: Readonly<Record<Mode, string>> = { recon: 'Recon', standard: 'standard' };

/** Refuses an army that is not legal, or not of that size. `whose` goes before the cause. */
export function requireFit(army: Army, mode: Mode, whose = ''): void {
  const problems =
    army.mode === mode
      ? armyProblems(army).map(({ message }) => message)
      : [`That is a ${SIZES[army.mode]} army, and this is a ${SIZES[mode]} game.`];
  refuseFor(problems, whose);
}

export function requireKnownLayout({ mode, layout }: Battle): void {
  if (layout === null || LAYOUTS.some((each) => each.id === layout && each.mode === mode)) return;
  throw new Refusal('request', `There is no terrain layout "${layout}" for a ${SIZES[mode]} game.`);
}
