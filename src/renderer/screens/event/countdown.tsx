import { useEffect, useState, type ReactElement } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { clockText } from './wording.ts';
import './countdown.css';

interface CountdownProps {
  readonly label: string;
  /** What was left at `heardAt`. */
  readonly msLeft: number;
  readonly heardAt: number;
  readonly running?: boolean;
  /** From this many milliseconds down, it warns. */
  readonly lowAt: number;
}

export function Countdown({ label, msLeft, heardAt, running = true, lowAt }: CountdownProps): ReactElement {
  const [now, setNow] = useState(Date.now);
  const left = running ? msLeft - Math.max(0, now - heardAt) : msLeft;
  useEffect(() => {
    if (!running || left <= 0) return;
    const timer = setTimeout(() => setNow(Date.now()), left % 1000 || 1000);
    return () => clearTimeout(timer);
  }, [running, left, now]);

  return (
    <span className="ui-countdown" role="timer" aria-label={label} data-low={left <= lowAt || undefined}>
      <Icon name="clock" />
      {left > 0 ? clockText(left) : 'Time'}
    </span>
  );
}
