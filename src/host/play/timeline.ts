import type { Decision, Question, Seat, Viewer } from '../../games/game.ts';
import type { GameStatus } from '../../protocol/games.ts';
import { aidSchema, type Aid } from '../../protocol/practice.ts';
import type { GameName, Games } from '../game-types.ts';
import { ENTRY_SCHEMAS, packCheckpoint, type Entry, type Header, type Step } from '../saves/format.ts';
import type { Journal } from '../saves/journal.ts';
import { History } from './history.ts';
import type { Kind } from './kind.ts';
import { resume, type State } from './resume.ts';

/** A state, with what has been worked out from it. */
export interface Moment<G extends GameName> {
  readonly state: State<G>;
  readonly decision: Decision<Games[G]['choice']>;
  readonly automatic: Games[G]['choice'] | null;
  readonly scenes: Map<Viewer, Games[G]['scene']>;
}

type Log<G extends GameName> = Games[G]['record'][];
type Deed<G extends GameName> = Pick<Step<G>, 'seat' | 'startsAction' | 'choices' | 'automatic'>;

/** A game's present and its past. A change is tried on a copy and then saved; one that throws changes nothing. */
export class Timeline<G extends GameName> {
  readonly history = new History<G>();
  readonly #kind: Kind<G>;
  readonly #header: Header<G>;
  readonly #journal: Journal;
  #now!: Moment<G>;

  /** `begin` or `resume` follows. */
  constructor(kind: Kind<G>, header: Header<G>, journal: Journal) {
    this.#kind = kind;
    this.#header = header;
    this.#journal = journal;
  }

  get now(): Moment<G> {
    return this.#now;
  }

  get question(): Question<Games[G]['choice']> | null {
    return this.#now.decision.kind === 'question' ? this.#now.decision : null;
  }

  get status(): GameStatus {
    return this.#marked(this.history.steps.at(-1)!.status);
  }

  botIn(seat: Seat): string | null {
    const now = this.history.handOvers.get(seat);
    return now === undefined ? this.#header.players[seat]!.bot : now;
  }

  scene(viewer: Viewer, { state, scenes }: Moment<G> = this.#now): Games[G]['scene'] {
    const scene = scenes.get(viewer) ?? this.#kind.rules.scene(state, viewer);
    scenes.set(viewer, scene);
    return scene;
  }

  begin(state: State<G>, log: Log<G>): void {
    this.#record(state, { seat: null, startsAction: false, choices: [] }, log, true);
  }

  /** False if a change of the rules has taken the game back to its last checkpoint. */
  resume(entries: readonly Entry<G>[]): boolean {
    for (const entry of entries) this.history.add(entry);
    const { state, steps } = resume(this.#kind, this.history.steps);
    this.#now = this.#momentOf(state);
    if (steps === this.history.steps.length) return true;
    this.#rewind(state, steps, 'rules');
    return false;
  }

  /** Applies the asked seat's choices, each with the automatic ones that follow it. */
  take(choices: readonly Games[G]['choice'][]): void {
    const { rules } = this.#kind;
    const { seat, topLevel } = this.question!;
    const state = rules.clone(this.#now.state);
    const log: Log<G> = [];
    const made: Games[G]['choice'][] = [];
    const isStillAsked = (): boolean => {
      const next = rules.decision(state);
      return next.kind === 'question' && next.seat === seat && !next.topLevel;
    };
    for (const chosen of choices) {
      if (made.length > 0 && !isStillAsked()) throw new Error('The choices run past the seat’s decision.');
      let choice: Games[G]['choice'] | null = chosen;
      for (; choice; choice = isStillAsked() ? rules.automatic(state) : null) {
        rules.apply(state, choice, log);
        made.push(choice);
      }
    }
    const automatic = choices[0] === this.#now.automatic;
    const deed = {
      seat,
      startsAction: topLevel && !automatic,
      choices: made,
      ...(automatic && { automatic }),
    };
    this.#record(state, deed, log, log.some(this.#kind.beginsPhase));
  }

  /** A step that answers no question. */
  interrupt(seat: Seat | null, work: (state: State<G>, log: Log<G>) => void): void {
    const state = this.#kind.rules.clone(this.#now.state);
    const log: Log<G> = [];
    work(state, log);
    this.#record(state, { seat, startsAction: false, choices: [] }, log, true);
  }

  undo(keep: number): void {
    const { state, steps } = resume(this.#kind, this.history.steps.slice(0, keep));
    this.#rewind(state, steps, 'undo');
  }

  handOver(seat: Seat, bot: string | null): void {
    const handedOver = [...new Set([...this.history.handOvers.keys(), seat])];
    const status = { ...this.status, playedAt: Date.now(), handedOver };
    this.#enter({ ...this.#now }, { type: 'handOver', status, seat, bot });
  }

  markHinted(): void {
    this.#enter(this.#now, { type: 'hint', status: this.#statusAt(this.#now, 'hints') });
  }

  #record(state: State<G>, deed: Deed<G>, events: Log<G>, needsCheckpoint: boolean): void {
    const next = this.#momentOf(state);
    const { decision } = next;
    const isAtRest = needsCheckpoint || decision.kind === 'over' || decision.topLevel;
    const checkpoint = isAtRest
      ? packCheckpoint({
          state: this.#kind.rules.save(state),
          table: this.#kind.tableIn(this.scene('referee', next)),
        })
      : null;
    // Checked on the way in, so that nothing is written that could not be read back.
    const step = { type: 'step', status: this.#statusAt(next), ...deed, events, checkpoint };
    this.#enter(next, ENTRY_SCHEMAS[this.#header.game as G].parse(step));
  }

  #rewind(state: State<G>, keep: number, why: 'undo' | 'rules'): void {
    const next = this.#momentOf(state);
    const status = this.#statusAt(next, why === 'undo' ? why : undefined);
    this.#enter(next, { type: 'rewind', status, keep, why });
  }

  #enter(next: Moment<G>, entry: Entry<G>): void {
    this.#journal.append(entry);
    this.history.add(entry);
    this.#now = next;
  }

  /** Draws the people's scenes now, so that a state which cannot be shown is never entered. */
  #momentOf(state: State<G>): Moment<G> {
    const decision = this.#kind.rules.decision(state);
    const automatic = decision.kind === 'question' ? this.#kind.rules.automatic(state) : null;
    const moment: Moment<G> = { state, decision, automatic, scenes: new Map() };
    for (const seat of this.#header.players.keys()) if (this.botIn(seat) === null) this.scene(seat, moment);
    return moment;
  }

  #statusAt(moment: Moment<G>, using?: Aid): GameStatus {
    const scene = moment.scenes.values().next().value ?? this.scene('referee', moment);
    const handedOver = [...this.history.handOvers.keys()];
    const standing = { ...this.#kind.standing(scene), ...(handedOver.length > 0 && { handedOver }) };
    return this.#marked({ playedAt: Date.now(), ...standing }, using);
  }

  #marked(status: GameStatus, using?: Aid): GameStatus {
    const aids = aidSchema.options.filter((aid) => aid === using || this.history.aids.has(aid));
    return aids.length > 0 ? { ...status, aids } : status;
  }
}
