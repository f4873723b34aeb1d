import { randomBytes } from 'node:crypto';
import type { Seat } from '../../games/game.ts';
import { createRng, seedFromText, type Seed } from '../../games/random.ts';
import type { AllSavedGames } from '../../protocol/legion.ts';
import { Refusal, type Result } from '../../protocol/messages.ts';
import { isLesson, type Origin, type Terms } from '../../protocol/practice.ts';
import { asPlayed } from '../decks.ts';
import type { GameName, Games } from '../game-types.ts';
import { refusing } from '../refusing.ts';
import { SAVE_FORMAT, SAVE_VERSION, encodeLines, unpackCheckpoint } from '../saves/format.ts';
import type { Header, SharedHeader } from '../saves/format.ts';
import { Journal } from '../saves/journal.ts';
import { entriesOf, readSave, type Save } from '../saves/read.ts';
import { SAVE_EXTENSION, type SaveFolder } from '../saves/save-folder.ts';
import { anySummaryOf, gathered } from '../saves/summary.ts';
import type { Kinds, Newcomer } from './kind.ts';
import { namedApart } from './line-up.ts';
import { LiveGame, isGameOf, type AnyGame } from './live-game.ts';
import type { State } from './resume.ts';
import type { Opponent } from './searches.ts';

const RETRY_SAVING_MS = 5_000;

export type Pairing = Pick<
  Header,
  'players' | 'edition' | 'twinSuns' | 'first' | 'lan' | 'seat' | 'match' | keyof Terms
>;

export type LegionPairing = Pick<
  Header<'legion'>,
  'players' | 'mode' | 'layout' | 'manual' | 'lan' | 'seat' | 'noCover'
>;

/** A game on this machine that begins in the middle. */
export interface Beginning<G extends GameName> extends Terms {
  /** The engine's saved form, as a checkpoint holds it, or a described position. */
  readonly from: { readonly state: unknown } | { readonly position: Games[G]['position'] };
  readonly players: readonly Newcomer<G>[];
  readonly origin: Origin;
  /** Text from which to seed chance and the bots. Without it, they are seeded afresh. */
  readonly seed?: string;
  /** A state keeps its own generator, so that the same play meets the same luck. */
  readonly keepsChance?: boolean;
  /** The table turns to whichever person is asked, with no cover between. */
  readonly noCover?: boolean;
  readonly opponent?: Opponent<G>;
}

/** Text from which to deal a game, for repeatable runs. With none, the deal comes from `node:crypto`. */
export type FixedSeed = (pairing: {
  readonly players: readonly { readonly name: string }[];
  readonly lan: boolean;
}) => string | undefined;

/** The seat of this machine's player, if there is exactly one. */
export function onlyPerson(players: readonly { readonly bot: string | null }[]): Seat | null {
  const people = players.flatMap(({ bot }, seat) => (bot === null ? [seat] : []));
  return people.length === 1 ? people[0]! : null;
}

/** Every game, in play or on disk. Each start or opening is paired with a `release`. */
export class GameStore {
  readonly saves: SaveFolder;
  readonly #kinds: Kinds;
  readonly #fixedSeed: FixedSeed;
  /** With the number of tables at each. One that is not all on disk stays here after the last has left. */
  readonly #live = new Map<string, { game: AnyGame; users: number }>();
  readonly #faults = new Map<string, AnyGame['fault']>();
  /** The last game that was left and has no file, for a screen that comes back to it after a lost link. */
  #lastUnsaved: AnyGame | null = null;
  readonly #begunAgain = new WeakSet<AnyGame>();
  readonly #retrying = setInterval(() => this.#catchUp(), RETRY_SAVING_MS).unref();

  constructor(saves: SaveFolder, kinds: Kinds, fixedSeed: FixedSeed) {
    this.saves = saves;
    this.#kinds = kinds;
    this.#fixedSeed = fixedSeed;
  }

  start({ players, edition, twinSuns, first, lan, seat, match, openLists, tournament }: Pairing): LiveGame {
    return this.#deal('unlimited', { players, lan }, (shared) => ({
      ...shared,
      // Nothing in it needs a later format, so older releases can open it.
      version: 1,
      game: 'unlimited',
      players: namedApart(players).map((player) => ({ ...player, deck: asPlayed(player.deck) })),
      edition,
      ...(twinSuns && { twinSuns }),
      first,
      seat,
      ...(match && { match }),
      openLists,
      tournament,
    }));
  }

  startLegion({ players, mode, layout, manual, lan, seat, noCover }: LegionPairing): LiveGame<'legion'> {
    const terms = { players, mode, layout, manual, seat, noCover };
    return this.#deal('legion', { players, lan }, (shared) => ({ ...shared, game: 'legion', ...terms }));
  }

  startAt<G extends GameName>(name: G, beginning: Beginning<G>): LiveGame<G> {
    const { players, origin, noCover, openLists, tournament, opponent } = beginning;
    const kind = this.#kinds[name];
    const fixed = beginning.seed ?? this.#fixedSeed({ players, lan: false });
    const state = this.#stateAt(name, beginning, seedFrom(fixed));
    const scene = kind.rules.scene(state, 'referee');
    if (kind.seatsAt(scene) !== players.length)
      throw new Refusal(
        'request',
        `The position is for ${kind.seatsAt(scene)} players, not ${players.length}.`,
      );
    const terms = { seat: onlyPerson(players), origin, noCover, openLists, tournament };
    const header = kind.headerAt(scene, namedApart(players), {
      ...this.#shared(name, false, fixed),
      ...terms,
    });
    return this.#begin(name, header, { state, log: [] }, opponent);
  }

  /** The same players at this machine: with a new deal, or from the moment at which the game began. */
  again(game: AnyGame): AnyGame {
    const { header, history, opponent } = game;
    if (!header.origin) {
      const here = { lan: false, seat: onlyPerson(header.players) };
      return header.game === 'legion'
        ? this.startLegion({ ...header, ...here })
        : this.start({ ...header, ...here, match: undefined });
    }
    const state = game.kind.rules.restore(unpackCheckpoint(history.steps[0]!.checkpoint!).state);
    const begun = this.#begin<GameName>(header.game, header, { state, log: [] }, opponent);
    // Another window may be playing on in it.
    if (this.#live.get(game.id)?.users === 1) this.#begunAgain.add(game);
    return begun;
  }

  /** A game of Unlimited. */
  open(id: string): LiveGame {
    const game = this.openAny(id);
    if (isGameOf('unlimited', game)) return game;
    this.release(game);
    throw new Refusal('save', `${this.saves.fileNameOf(id)} is not a game of Unlimited.`);
  }

  openAny(id: string): AnyGame {
    return this.#hold(this.#inMemory(id) ?? this.#load(id));
  }

  release(game: AnyGame): void {
    const held = this.#live.get(game.id);
    if (!held || --held.users > 0) return;
    game.pause();
    if (isLesson(game.header.origin) || this.#isOnlyATry(game)) this.#discard(game);
    else if (game === this.#lastUnsaved) this.#lastUnsaved = null;
    if (game.fault) this.#faults.set(game.id, game.fault);
    if (game.journal.trouble === null) this.#live.delete(game.id);
  }

  async list(readingMs?: number): Promise<AllSavedGames> {
    const { games, legion = [], unreadable, unread } = await this.saves.list(readingMs);
    const live = [...this.#live.values()]
      .filter(({ game }) => !isLesson(game.header.origin))
      .map(({ game }) => anySummaryOf(game.id, game.header, game.status, () => readSave(game.journal.text)));
    const stored = [...games, ...legion].filter(({ gameId }) => !this.#live.has(gameId));
    return { ...gathered([...live, ...stored, ...unreadable]), ...(unread && { unread }) };
  }

  delete(id: string): void {
    if (this.#live.get(id)?.users)
      throw new Refusal('request', 'That game is open at a table. Leave it first.');
    this.#aboutFile(id, 'deleted', () => this.saves.delete(id));
    this.#live.delete(id);
  }

  text(id: string): string {
    return this.#inMemory(id)?.journal.text ?? this.#aboutFile(id, 'read', () => this.saves.text(id));
  }

  /** The save as it is, or after a fault, a report that holds the save. */
  export(id: string): Result<'exportGame'> {
    const game = this.#inMemory(id);
    const save = this.text(id);
    const fault = game?.fault ?? this.#faults.get(id);
    if (!fault) return { fileName: id + SAVE_EXTENSION, text: save };
    const versions = {
      rules: this.#kinds.unlimited.rulesVersion,
      legionRules: this.#kinds.legion.rulesVersion,
    };
    const report = { format: 'holotable-bug-report', version: 1, ...versions, fault, save };
    return { fileName: `${id}.bug-report.json`, text: `${JSON.stringify(report, null, 2)}\n` };
  }

  close(): void {
    clearInterval(this.#retrying);
    for (const { game } of this.#live.values()) game.pause();
    this.#catchUp();
  }

  #shared(name: GameName, lan: boolean, fixed: string | undefined): SharedHeader {
    const botSeed = fixed ?? randomBytes(16).toString('hex');
    return {
      format: SAVE_FORMAT,
      version: SAVE_VERSION,
      rules: this.#kinds[name].rulesVersion,
      lan,
      seat: null,
      botSeed,
    };
  }

  #deal<G extends GameName>(
    name: G,
    pairing: Parameters<FixedSeed>[0],
    headerWith: (shared: SharedHeader) => Header<G>,
  ): LiveGame<G> {
    const kind = this.#kinds[name];
    const fixed = this.#fixedSeed(pairing);
    const header = headerWith(this.#shared(name, pairing.lan, fixed));
    const log: Games[G]['record'][] = [];
    return this.#begin(name, header, {
      state: kind.rules.start(kind.setupOf(header), seedFrom(fixed), log),
      log,
    });
  }

  #stateAt<G extends GameName>(name: G, { from, keepsChance }: Beginning<G>, seed: Seed): State<G> {
    const { rules } = this.#kinds[name];
    return refusing('request', 'A game cannot begin there.', () => {
      if ('position' in from) return rules.load(from.position, seed);
      const state = rules.restore(from.state);
      if (!keepsChance) Object.assign(state.rng, createRng(seed));
      return state;
    });
  }

  #begin<G extends GameName>(
    name: G,
    header: Header<G>,
    from: { state: State<G>; log: Games[G]['record'][] },
    opponent?: Opponent<G>,
  ): LiveGame<G> {
    const id = this.saves.newId();
    const journal = isLesson(header.origin)
      ? new Journal(null, encodeLines([header]), false)
      : this.saves.create(id, header);
    const game = new LiveGame<G>({ id, header, journal, kind: this.#kinds[name], opponent }, from);
    this.#hold(game);
    return game;
  }

  #inMemory(id: string): AnyGame | undefined {
    return this.#live.get(id)?.game ?? (this.#lastUnsaved?.id === id ? this.#lastUnsaved : undefined);
  }

  #load(id: string): AnyGame {
    return this.#aboutFile(id, 'opened', () => {
      const { save, journal }: { save: Save<GameName>; journal: Journal } = this.saves.open(id);
      const parts = { id, header: save.header, journal, kind: this.#kinds[save.game] };
      return new LiveGame<GameName>(parts, { entries: entriesOf(save) });
    });
  }

  #hold(game: AnyGame): AnyGame {
    this.#live.set(game.id, { game, users: (this.#live.get(game.id)?.users ?? 0) + 1 });
    return game;
  }

  /** An unfinished game from the middle of another, which was begun again or in which no person has chosen. */
  #isOnlyATry(game: AnyGame): boolean {
    const { origin, players } = game.header;
    const isTouched = game.history.steps.some(
      ({ seat, automatic }) => seat !== null && players[seat]!.bot === null && !automatic,
    );
    return origin !== undefined && game.question !== null && (this.#begunAgain.has(game) || !isTouched);
  }

  /** If it is played on after all, its journal writes the file again. */
  #discard(game: AnyGame): void {
    this.#lastUnsaved = game;
    this.#begunAgain.delete(game);
    this.#live.delete(game.id);
    try {
      this.saves.delete(game.id);
    } catch {
      // The disk is read-only, and it stays in the list.
    }
  }

  #catchUp(): void {
    for (const [id, { game, users }] of this.#live) {
      game.catchUp();
      if (users === 0 && game.journal.trouble === null) this.#live.delete(id);
    }
  }

  #aboutFile<Value>(id: string, done: string, work: () => Value): Value {
    return refusing('save', `${this.saves.fileNameOf(id)} cannot be ${done}.`, work);
  }
}

function seedFrom(fixed: string | undefined): Seed {
  if (fixed !== undefined) return seedFromText(fixed);
  const bytes = randomBytes(16);
  return [bytes.readInt32LE(0), bytes.readInt32LE(4), bytes.readInt32LE(8), bytes.readInt32LE(12)];
}
