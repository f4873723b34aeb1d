import type { ReactElement } from 'react';
import type { MatchView } from '../../../../protocol/events.ts';
import { Countdown } from '../countdown.tsx';

const LAST_MINUTES_MS = 5 * 60_000;

interface ClockProps {
  readonly match: MatchView;
  readonly heardAt: number;
}

export function MatchClock({ match: { clock, stage }, heardAt }: ClockProps): ReactElement | null {
  if (!clock || stage === 'over') return null;
  return <Countdown label="Round clock" {...clock} heardAt={heardAt} lowAt={LAST_MINUTES_MS} />;
}
