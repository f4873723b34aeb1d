import { useCallback, useEffect, useRef, useState } from 'react';
import type { Params, Problem, RequestType, Result } from '../../protocol/messages.ts';
import { useSession, useSessionState } from './context.ts';
import { problemOf } from './session.ts';

interface Heard<Value> {
  /** Null until the host has answered. It outlasts a refusal of the same question. */
  readonly value: Value | null;
  readonly problem: Problem | null;
}

type Refresh = () => Promise<void>;

const NOTHING = { value: null, problem: null };

/**
 * The host's answer to a request that changes nothing; with null for `params`, nothing is asked. It is asked again when
 * a lost link is back, and when the screen comes back into view.
 */
export function useAnswer<Type extends RequestType>(
  type: Type,
  params: Params<Type> | null,
): Heard<Result<Type>> & { readonly refresh: Refresh } {
  const session = useSession();
  const isUp = useSessionState('link') === 'up';
  const question = JSON.stringify(params);
  const [last, setLast] = useState<{ question: string; heard: Heard<Result<Type>> }>();
  const turns = useRef(0);

  const refresh = useCallback(async () => {
    const asked = JSON.parse(question) as Params<Type> | null;
    if (!isUp || asked === null) return;
    const turn = ++turns.current;
    const { value, problem } = await session.request(type, asked).then(
      (result) => ({ value: result, problem: null }),
      (error: unknown) => ({ value: null, problem: problemOf(error) }),
    );
    if (turn !== turns.current || problem?.cause === 'offline') return;
    setLast((before) => {
      const kept = before?.question === question ? before.heard.value : null;
      return { question, heard: { value: value ?? kept, problem } };
    });
  }, [session, isUp, type, question]);
  useEffect(() => void refresh(), [refresh]);

  return { ...(last?.question === question ? last.heard : NOTHING), refresh };
}

/** Shows a refusal as a notice, for a screen that has no place for it. */
export function useNotice(problem: Problem | null): void {
  const session = useSession();
  useEffect(() => void (problem && session.report(problem)), [session, problem]);
}

type Listing = 'listDecks' | 'listArmies' | 'listEvents' | 'listPositions';

/** What the owner keeps of one kind. Null until the host has answered; `none` for a guest, and after a refusal. */
export function useListing<Type extends Listing>(
  type: Type,
  none: Result<Type>,
): [Result<Type> | null, Refresh] {
  const isGuest = useSession().role === 'guest';
  const { value, problem, refresh } = useAnswer(type, isGuest ? null : ({} as Params<Type>));
  useNotice(problem);
  return [value ?? (isGuest || problem ? none : null), refresh];
}
