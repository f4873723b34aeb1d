import { useEffect, useState } from 'react';
import type { Review } from '../../../protocol/coach.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { problemOf } from '../../session/session.ts';

interface Reviewing {
  readonly review: Review | null;
  readonly problem: string | null;
}

/** Follows a review to its end. The host goes on with it whether or not anyone is following. */
export function useReview(gameId: string, seat: number | undefined): Reviewing {
  const session = useSession();
  const connected = useSessionState('link') === 'up';
  const [reviewing, setReviewing] = useState<Reviewing>({ review: null, problem: null });

  useEffect(() => {
    if (!connected) return;
    let isFollowing = true;
    async function follow(asked: number | undefined): Promise<void> {
      const review = await session.request('review', { gameId, seat: asked });
      if (!isFollowing) return;
      setReviewing({ review, problem: null });
      if (!review.findings) return follow(review.seat);
    }
    follow(seat).catch((error: unknown) => {
      const { cause, text } = problemOf(error);
      if (isFollowing && cause !== 'offline') setReviewing({ review: null, problem: text });
    });
    return () => {
      isFollowing = false;
    };
  }, [session, connected, gameId, seat]);
  return reviewing;
}
