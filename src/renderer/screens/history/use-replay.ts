import { useEffect, useState } from 'react';
import type { Viewer } from '../../../games/game.ts';
import { SCENES_PER_REQUEST, type Replay, type ReplayScene } from '../../../protocol/replays.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { problemOf } from '../../session/session.ts';

/** A whole game through one viewer's eyes. It is all here, so that seeking asks the host for nothing. */
export type Film = Replay & { readonly scenes: readonly ReplayScene[] };

export interface Loaded {
  /** While another viewer's is being fetched, the last one stays. */
  readonly film: Film | null;
  readonly problem: string | null;
}

export function useReplay(gameId: string, viewer: Viewer | undefined): Loaded {
  const session = useSession();
  const connected = useSessionState('link') === 'up';
  const [loaded, setLoaded] = useState<Loaded>({ film: null, problem: null });

  useEffect(() => {
    if (!connected) return;
    let isWanted = true;
    async function load(): Promise<Film> {
      const replay = await session.request('openReplay', { gameId, viewer });
      const scenes: ReplayScene[] = [];
      for (let from = 0; from < replay.moments.length; from += SCENES_PER_REQUEST) {
        if (!isWanted) break;
        scenes.push(
          ...(await session.request('replayScenes', { gameId, viewer: replay.viewer, from })).scenes,
        );
      }
      return { ...replay, scenes };
    }
    load().then(
      (film) => isWanted && setLoaded({ film, problem: null }),
      (error: unknown) => {
        const { cause, text } = problemOf(error);
        if (isWanted && cause !== 'offline') setLoaded({ film: null, problem: text });
      },
    );
    return () => {
      isWanted = false;
    };
  }, [session, connected, gameId, viewer]);
  return loaded;
}

/** The moment at which the table rested before a step of the game was taken. */
export function momentBefore({ moments }: Replay, step: number): number {
  return Math.max(
    0,
    moments.findLastIndex(({ steps }) => steps !== null && steps <= step),
  );
}
