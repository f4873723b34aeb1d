import type { LegionLink, Update } from '../link.ts';
import type { Turn } from '../play/turn.ts';
import type { Playback } from './playback.ts';

/**
 * Feeds the host's updates to the playback, and opens the player's turn whenever the playback has caught up with
 * a question. A draft outlasts an update that leaves its decision as it was. Returns a way to stop.
 */
export function follow<U extends Update>(link: LegionLink<U>, playback: Playback<U>, turn: Turn): () => void {
  let open: number | null = null;
  let committed = false;

  const stopWatching = playback.subscribe(() => {
    const { update, settled } = playback.get();
    if (!settled || !update?.scene.prompt || update.decision === null || open !== null) return;
    const decision = (open = update.decision);
    void turn.open(update.scene, {
      draft: (choices) => link.draft(decision, choices),
      commit(choices, seen) {
        committed = true;
        playback.continueFrom(seen);
        link.choose(decision, choices);
      },
    });
  });

  const stopListening = link.subscribe((update) => {
    if (committed || update.decision !== open || (update.events.length > 0 && !update.replacesLog)) {
      [open, committed] = [null, false];
      turn.close();
    }
    playback.push(update);
  });

  return (): void => {
    stopWatching();
    stopListening();
  };
}
