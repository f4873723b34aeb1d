import { useState } from 'react';
import type { Hint } from '../../../protocol/practice.ts';
import type { TableLink } from '../table-props.ts';
import type { Moment } from './flow.ts';

export interface Hints {
  /** Those for the question on the screen, best first; null unless they were asked for. */
  readonly shown: readonly Hint[] | 'thinking' | null;
  /** The one under the pointer or the focus. */
  readonly singled: Hint | null;
  readonly single: (hint: Hint | null) => void;
  /** Asks for hints, or puts them away. Null while there is nothing to ask about. */
  readonly toggle: (() => void) | null;
}

export function useHints(link: TableLink, { update, prompt, drafting, activity }: Moment): Hints {
  const [asked, setAsked] = useState<{ decision: number; answer: Hints['shown'] } | null>(null);
  const [singled, single] = useState<Hint | null>(null);
  // The host knows nothing of a draft, so its hints are about the question before it.
  const decision =
    update.offersHints && prompt && !drafting && activity === 'settled' ? update.decision : null;
  const shown = asked?.decision === decision ? asked.answer : null;

  async function ask(about: number): Promise<void> {
    const waiting = { decision: about, answer: 'thinking' } as const;
    setAsked(waiting);
    const hints = await link.hint(about);
    setAsked((now) => (now !== waiting ? now : hints.length > 0 ? { decision: about, answer: hints } : null));
  }

  return {
    shown,
    singled: singled && Array.isArray(shown) && shown.includes(singled) ? singled : null,
    single,
    toggle: decision === null ? null : (): void => (shown ? setAsked(null) : void ask(decision)),
  };
}
