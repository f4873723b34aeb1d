import { z } from 'zod';
import { armyProblems } from '../../../games/legion/armies/index.ts';
import { MODES, type Army, type Mode } from '../../../games/legion/content/index.ts';
import { LEGION_BOTS } from '../../../protocol/legion.ts';
import { storedValue } from '../../session/storage.ts';
import { BUILT_IN, type Entry } from './use-armies.ts';

const keys = z.array(z.string()).length(2);
const planSchema = z.object({
  mode: z.enum(MODES),
  layout: z.string().nullable(),
  /** The keys of each seat's army, in each size of game. */
  armies: z.object({ recon: keys, standard: keys }),
  opponent: z.enum(['bot', 'person']),
  bot: z.enum(LEGION_BOTS),
  friend: z.string(),
  manual: z.boolean(),
});

/** What has been chosen for a new game. */
export type BattlePlan = z.infer<typeof planSchema>;

export const lastPlan = storedValue('legionGame', planSchema);

export const USUAL_PLAN: BattlePlan = {
  mode: 'recon',
  layout: null,
  armies: { recon: ['rebels', 'empire'], standard: ['rebels-standard', 'empire-standard'] },
  opponent: 'bot',
  bot: 'greedy',
  friend: 'Player 2',
  manual: false,
};

export const withMode = (plan: BattlePlan, mode: Mode): BattlePlan =>
  mode === plan.mode ? plan : { ...plan, mode, layout: null };

export const withArmy = (plan: BattlePlan, seat: number, key: string): BattlePlan => ({
  ...plan,
  armies: { ...plan.armies, [plan.mode]: plan.armies[plan.mode].with(seat, key) },
});

/** An army that has since been deleted, resized or made illegal gives way to the usual one. */
export function armyIn({ mode, armies }: BattlePlan, seat: number, entries: readonly Entry[]): Army {
  const army = entries.find(({ key }) => key === armies[mode][seat])?.army;
  if (army?.mode === mode && armyProblems(army).length === 0) return army;
  return BUILT_IN.find(({ key }) => key === USUAL_PLAN.armies[mode][seat])!.army;
}
