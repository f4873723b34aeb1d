import { randomBytes } from 'node:crypto';
import type { Viewer } from '../../games/game.ts';
import { createRng, seedFromText } from '../../games/random.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { Moment } from '../../protocol/replays.ts';
import type { GameName, Games } from '../game-types.ts';
import { History } from '../play/history.ts';
import {
  encodeLines,
  packCheckpoint,
  unpackCheckpoint,
  type Entry,
  type Header,
  type Step,
} from '../saves/format.ts';
import { entriesOf, type Save } from '../saves/read.ts';
import { REELS, type Reel } from './reels.ts';

/**
 * What may be shown of a save. `secret` is a full save of a game or match that goes on. `oneSided` holds nothing but
 * what its player saw, with made-up states.
 */
export type Access = 'open' | 'secret' | 'oneSided';

/** A step that ended at a checkpoint, with all that happened since the one before. */
interface Rest<G extends GameName> {
  readonly step: Step<G> & { readonly checkpoint: string };
  readonly stepsTaken: number;
  readonly records: readonly Games[G]['record'][];
}

export const accessTo = ({ status, header }: Save<GameName>): Access =>
  status.outcome !== null || header.noCover ? 'open' : 'secret';

/** A saved game as something to watch. All that leaves it has passed through `viewers`. */
export class Recording<G extends GameName = GameName> {
  readonly save: Save<G>;
  readonly access: Access;
  readonly reel: Reel<G>;
  readonly rests: Rest<G>[] = [];
  /** The one with whose eyes this machine's player saw the game. */
  readonly ownViewer: Viewer;
  readonly #entries: Entry<G>[];

  constructor(save: Save<G>, access: Access) {
    this.save = save;
    this.access = access;
    this.reel = REELS[save.game];
    this.ownViewer = save.header.seat ?? (access === 'open' ? 'referee' : 'spectator');
    this.#entries = entriesOf(save);
    const history = new History<G>();
    for (const entry of this.#entries) history.add(entry);
    let records: Games[G]['record'][] = [];
    for (const [index, { checkpoint, ...step }] of history.steps.entries()) {
      records = records.concat(step.events);
      if (checkpoint === null) continue;
      this.rests.push({ step: { ...step, checkpoint }, stepsTaken: index + 1, records });
      records = [];
    }
    if (this.rests.length === 0) throw new Error('It is damaged: it has no checkpoint.');
  }

  get viewers(): Viewer[] {
    return this.access === 'open' ? [...this.save.header.players.keys(), 'referee'] : [this.ownViewer];
  }

  requireOpenTo(viewer: Viewer): void {
    if (!this.viewers.includes(viewer))
      throw new Refusal('forbidden', 'That view of the game is not open to you.');
  }

  story(viewer: Viewer): { moments: Moment[]; log: Games[G]['event'][] } {
    const eyes = this.#eyesOf(viewer);
    const parts = this.rests.map(({ records }) => this.reel.viewEvents(records, eyes));
    let events = 0;
    const moments = this.rests.map(({ step: { status }, stepsTaken }, index) => ({
      round: status.round,
      events: (events += parts[index]!.length),
      // How many choices an opponent needed may tell what they hold.
      steps: this.access === 'open' ? stepsTaken : null,
      isOver: status.outcome !== null,
    }));
    return { moments, log: parts.flat() };
  }

  scene(moment: number, viewer: Viewer): Games[G]['scene'] {
    const eyes = this.#eyesOf(viewer);
    const { step } = this.rests[moment]!;
    const checkpoint = unpackCheckpoint(step.checkpoint);
    try {
      return this.reel.sceneOf(checkpoint, eyes, step);
    } catch (cause) {
      throw new Error(`The table after action ${moment} is damaged, or a newer Holotable recorded it.`, {
        cause,
      });
    }
  }

  /** The state to play on from: the true one only if the game has no secrets. */
  state(moment: number): unknown {
    const { state } = unpackCheckpoint(this.rests[moment]!.step.checkpoint);
    if (this.access !== 'secret') return state;
    const rng = createRng(seedFromText(randomBytes(16).toString('hex')));
    return this.reel.madeUp(state, this.ownViewer, this.save.header, rng);
  }

  get players(): Header<G>['players'] {
    return this.reel.playersFor(this.save.header, this.access === 'open' ? 'referee' : this.ownViewer);
  }

  /** A save that may be given to anyone. Unless the game is open, it is one-sided. */
  get sharedLines(): string[] {
    const header = { ...this.save.header, players: this.players } as Header<G>;
    if (this.access !== 'secret') return encodeLines([header, ...this.#entries]);
    const steps = this.rests.map((_, moment) => this.#seenStep(moment));
    return encodeLines([{ ...header, botSeed: '' }, ...steps]);
  }

  #seenStep(moment: number): Step<G> {
    const { reel, ownViewer } = this;
    const { step, records } = this.rests[moment]!;
    const { table } = this.scene(moment, ownViewer);
    return {
      type: 'step',
      status: step.status,
      seat: null,
      startsAction: false,
      choices: [],
      events: reel.viewEvents(records, ownViewer).map(reel.recordOf),
      checkpoint: packCheckpoint({ table, state: this.#playableState(moment) }),
    };
  }

  /** A moment that today's rules cannot take up can still be watched. */
  #playableState(moment: number): unknown {
    try {
      return this.rests[moment]!.step.status.outcome ? null : this.state(moment);
    } catch {
      return null;
    }
  }

  #eyesOf(viewer: Viewer): Viewer {
    this.requireOpenTo(viewer);
    return this.access === 'oneSided' ? 'referee' : viewer;
  }
}
