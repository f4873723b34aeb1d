import type { Seat, Viewer } from '../../games/game.ts';
import { legion } from '../../games/legion/game.ts';
import { recordedView as recordedBattle } from '../../games/legion/view/recorded.ts';
import type { Rng } from '../../games/random.ts';
import { BOT_NAMES } from '../../games/unlimited/bot/bots.ts';
import { tableViewSchema } from '../../games/unlimited/contract/table.ts';
import { unlimited } from '../../games/unlimited/game.ts';
import { recordedView } from '../../games/unlimited/view/recorded.ts';
import { legionTableSchema } from '../../protocol/legion-table.ts';
import { LEGION_BOTS } from '../../protocol/legion.ts';
import type { GameName, Games } from '../game-types.ts';
import type { Header, Step } from '../saves/format.ts';
import { redealt } from './redeal.ts';

interface Checkpoint {
  readonly state: unknown;
  readonly table: unknown;
}

/** What a replay must know of one game. Only `madeUp` runs its rules. */
export interface Reel<G extends GameName> {
  readonly bots: readonly string[];
  viewEvents(records: readonly Games[G]['record'][], viewer: Viewer): Games[G]['event'][];
  /** An event as a record that hides nothing more. */
  recordOf(event: Games[G]['event']): Games[G]['record'];
  /** `step` is the one that ended at the checkpoint. */
  sceneOf(checkpoint: Checkpoint, viewer: Viewer, step: Step<G>): Games[G]['scene'];
  /** A saved state that the viewer could not tell from this one, with all that they do not know dealt afresh. */
  madeUp(state: unknown, viewer: Viewer, header: Header<G>, rng: Rng): unknown;
  /** The players, with no more of what they brought than the viewer knows, and no tie to this machine's library. */
  playersFor(header: Header<G>, viewer: Viewer): Header<G>['players'];
}

const ALL_EYES = -1;

const knows = (viewer: Viewer, seat: Seat): boolean => viewer === 'referee' || viewer === seat;

export const REELS: { readonly [G in GameName]: Reel<G> } = {
  unlimited: {
    bots: BOT_NAMES,
    viewEvents: unlimited.viewEvents,
    recordOf: (event) => ({ event, seenBy: ALL_EYES, seenBefore: ALL_EYES }),
    sceneOf: ({ table, state }, viewer) => ({
      table: recordedView(tableViewSchema.parse(table), state, viewer),
      prompt: null,
    }),
    madeUp(state, viewer, { openLists, players }, rng) {
      const lists = openLists ? players.map(({ deck }) => deck) : [];
      return unlimited.save(redealt(unlimited.restore(state), viewer, lists, rng));
    },
    playersFor: ({ players, openLists }, viewer) =>
      players.map(({ deck: { name, leaders, base, cards }, ...player }, seat) => ({
        ...player,
        deck: { name, leaders, base, cards: openLists || knows(viewer, seat) ? cards : {} },
      })),
  },

  legion: {
    bots: LEGION_BOTS,
    viewEvents: legion.viewEvents,
    recordOf: (event) => event,
    sceneOf({ table }, viewer, { status: { outcome }, events }) {
      const ending = events.find((event) => event.type === 'over')?.ending;
      return {
        table: recordedBattle(legionTableSchema.parse(table), viewer),
        prompt: null,
        waitingFor: null,
        outcome: outcome && ending ? { kind: 'over', ...outcome, ending } : null,
      };
    },
    madeUp: (state, viewer, _header, rng) =>
      legion.save(legion.sample(legion.view(legion.restore(state), viewer), null, rng)),
    playersFor: ({ players }, viewer) =>
      players.map((player, seat) =>
        knows(viewer, seat)
          ? player
          : { ...player, army: { ...player.army, commandCards: [], battleDeck: null } },
      ),
  },
};
