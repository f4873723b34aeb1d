import {
  PLAIN_ATTACK,
  PLAIN_DEFENSE,
  woundOdds,
  type DefenseColor,
  type Pool,
} from '../games/legion/dice/index.ts';
import { printJson, printLines } from './output.ts';

export interface OddsOptions extends Pool {
  readonly attackSurge?: 'hit' | 'crit';
  readonly defense: DefenseColor;
  readonly defenseSurge?: boolean;
  readonly cover?: 'light' | 'heavy';
  readonly dodges: number;
  readonly aims: number;
  readonly precise: number;
  readonly critical: number;
  readonly impact: number;
  readonly pierce: number;
  readonly armor: number;
  readonly json?: boolean;
}

const MAX_COSTLY_POOL = 20;
const COVER = { none: 0, light: 1, heavy: 2 } as const;

export function showOdds(options: OddsOptions): void {
  const { red, black, white, aims, precise, critical, impact, pierce, dodges, armor } = options;
  if (red + black + white === 0)
    throw new Error('The attack has no dice. Give some with --red, --black or --white.');
  if (precise + critical > 0 && red + black + white > MAX_COSTLY_POOL)
    throw new Error(`With --precise or --critical the limit is ${MAX_COSTLY_POOL} dice in all.`);
  const odds = woundOdds(
    {
      ...PLAIN_ATTACK,
      dice: { red, black, white },
      surge: options.attackSurge ?? null,
      aims,
      precise,
      critical,
      impact,
      pierce,
    },
    {
      ...PLAIN_DEFENSE,
      die: options.defense,
      surge: options.defenseSurge ?? false,
      cover: COVER[options.cover ?? 'none'],
      dodges,
      armor,
    },
  );
  if (options.json) return printJson(odds);

  const column = (chance: number): string => `${(100 * chance).toFixed(2)}%`.padStart(10);
  const atLeast = (count: number): number => odds.wounds.slice(count).reduce((sum, chance) => sum + chance);
  printLines([
    'Wounds   Exactly  At least',
    ...odds.wounds.map(
      (chance, count) => String(count).padStart(6) + column(chance) + column(atLeast(count)),
    ),
    `Mean: ${odds.mean.toFixed(3)}`,
  ]);
}
