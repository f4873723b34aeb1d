import { armyPoints } from '../../../games/legion/armies/points.ts';
import { FACTION_NAMES, type Army, type BattleDeck, type Mode } from '../../../games/legion/content/index.ts';
import type { LEGION_BOTS } from '../../../protocol/legion.ts';
import type { Segment } from '../../ui/fields.tsx';
import { count } from '../wording.ts';

export const MODE_NAMES: Readonly<Record<Mode, string>> = { recon: 'Recon', standard: 'Standard' };

export const MODE_SEGMENTS: readonly Segment<Mode>[] = [
  { value: 'recon', label: MODE_NAMES.recon, hint: '600 points, on a table of 3 by 3 feet.' },
  { value: 'standard', label: MODE_NAMES.standard, hint: '1,000 points, on a table of 6 by 3 feet.' },
];

export const BATTLE_KINDS: Readonly<
  Record<keyof BattleDeck, { readonly one: string; readonly all: string }>
> = {
  objectives: { one: 'Objective', all: 'Objectives' },
  secondaries: { one: 'Secondary objective', all: 'Secondary objectives' },
  advantages: { one: 'Advantage', all: 'Advantages' },
};
export const describeArmy = (army: Army): string =>
  `${FACTION_NAMES[army.faction]} · ${armyPoints(army)} points · ${count(army.units.length, 'unit')}`;

export const BOT_SEGMENTS: readonly Segment<(typeof LEGION_BOTS)[number]>[] = [
  { value: 'random', label: 'Random', hint: 'Makes any legal move.' },
  { value: 'greedy', label: 'Greedy', hint: 'Takes the best step that it sees.' },
  { value: 'normal', label: 'Normal', hint: 'Plans each whole activation.' },
];

export const ROUTINE_SEGMENTS = [
  { value: false, label: 'Made for me', hint: 'Rerolls, tokens and casualties take the usual choice.' },
  { value: true, label: 'Ask me', hint: 'You make every choice. A game takes longer.' },
] as const;
