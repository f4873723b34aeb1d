import { randomBytes } from 'node:crypto';
import { seedFromText, type Seed } from '../../games/random.ts';
import { RULES_VERSION } from '../../games/unlimited/contract/version.ts';
import type { SavedGames } from '../../protocol/games.ts';
import { Refusal, type Result } from '../../protocol/messages.ts';
import type { Terms } from '../../protocol/practice.ts';
import type { Thinker } from '../bots.ts';
import { asPlayed } from '../decks.ts';
import { describeError } from '../errors.ts';
import { SAVE_FORMAT, SAVE_VERSION, type Header } from '../saves/format.ts';
import { entriesOf, readSave } from '../saves/read.ts';
import { SAVE_EXTENSION, summaryOf, type SaveFolder } from '../saves/save-folder.ts';
import { namedApart } from './line-up.ts';
import { LiveGame } from './live-game.ts';
import type { Rules } from './resume.ts';

const RETRY_SAVING_MS = 5_000;

export type Pairing = Pick<
  Header,
  'players' | 'edition' | 'twinSuns' | 'first' | 'lan' | 'seat' | keyof Terms
>;

/** Text from which to deal a game, for repeatable runs. With none, the deal comes from `node:crypto`. */
export type FixedSeed = (pairing: Pairing) => string | undefined;

/** Every game, in play or on disk. Each `start` or `open` is paired with a `release`. */
export class GameStore {
  readonly saves: SaveFolder;
  readonly #rules: Rules;
  readonly #thinker: Thinker;
  readonly #fixedSeed: FixedSeed;
  /** With the number of tables at each. One that is not all on disk stays here after the last has left. */
  readonly #live = new Map<string, { game: LiveGame; users: number }>();
  readonly #faults = new Map<string, LiveGame['fault']>();
  readonly #retrying = setInterval(() => this.#catchUp(), RETRY_SAVING_MS).unref();

  constructor(saves: SaveFolder, rules: Rules, thinker: Thinker, fixedSeed: FixedSeed) {
    this.saves = saves;
    this.#rules = rules;
    this.#thinker = thinker;
    this.#fixedSeed = fixedSeed;
  }

  start(pairing: Pairing): LiveGame {
    const { players, edition, twinSuns, first, lan, seat, openLists, tournament } = pairing;
    const fixed = this.#fixedSeed(pairing);
    const header: Header = {
      format: SAVE_FORMAT,
      version: SAVE_VERSION,
      game: 'unlimited',
      rules: RULES_VERSION,
      players: namedApart(players).map((player) => ({ ...player, deck: asPlayed(player.deck) })),
      edition,
      ...(twinSuns && { twinSuns }),
      first,
      lan,
      seat,
      botSeed: fixed ?? randomBytes(16).toString('hex'),
      openLists,
      tournament,
    };
    const id = this.saves.newId();
    const parts = {
      id,
      header,
      journal: this.saves.create(id, header),
      rules: this.#rules,
      thinker: this.#thinker,
    };
    return this.#hold(new LiveGame(parts, { seed: fixed === undefined ? freshSeed() : seedFromText(fixed) }));
  }

  open(id: string): LiveGame {
    return this.#hold(this.#live.get(id)?.game ?? this.#load(id));
  }

  release(game: LiveGame): void {
    const held = this.#live.get(game.id);
    if (!held || --held.users > 0) return;
    game.pause();
    if (game.fault) this.#faults.set(game.id, game.fault);
    if (game.journal.trouble === null) this.#live.delete(game.id);
  }

  async list(): Promise<SavedGames> {
    const { games, unreadable } = await this.saves.list();
    const live = [...this.#live.values()].map(({ game }) =>
      summaryOf(game.id, game.header, game.status, () => readSave(game.journal.text)),
    );
    const all = [...live, ...games.filter(({ gameId }) => !this.#live.has(gameId))];
    return { games: all.sort((a, b) => b.playedAt - a.playedAt), unreadable };
  }

  delete(id: string): void {
    if (this.#live.get(id)?.users)
      throw new Refusal('request', 'That game is open at a table. Leave it first.');
    this.#aboutFile(id, 'deleted', () => this.saves.delete(id));
    this.#live.delete(id);
  }

  text(id: string): string {
    return this.#live.get(id)?.game.journal.text ?? this.#aboutFile(id, 'read', () => this.saves.text(id));
  }

  /** The save as it is, or after a fault, a report that holds the save. */
  export(id: string): Result<'exportGame'> {
    const game = this.#live.get(id)?.game;
    const save = this.text(id);
    const fault = game?.fault ?? this.#faults.get(id);
    if (!fault) return { fileName: id + SAVE_EXTENSION, text: save };
    const report = { format: 'holotable-bug-report', version: 1, rules: RULES_VERSION, fault, save };
    return { fileName: `${id}.bug-report.json`, text: `${JSON.stringify(report, null, 2)}\n` };
  }

  close(): void {
    clearInterval(this.#retrying);
    for (const { game } of this.#live.values()) game.pause();
    this.#catchUp();
  }

  #load(id: string): LiveGame {
    return this.#aboutFile(id, 'opened', () => {
      const { save, journal } = this.saves.open(id);
      const parts = { id, header: save.header, journal, rules: this.#rules, thinker: this.#thinker };
      return new LiveGame(parts, { entries: entriesOf(save) });
    });
  }

  #hold(game: LiveGame): LiveGame {
    this.#live.set(game.id, { game, users: (this.#live.get(game.id)?.users ?? 0) + 1 });
    return game;
  }

  #catchUp(): void {
    for (const [id, { game, users }] of this.#live) {
      game.catchUp();
      if (users === 0 && game.journal.trouble === null) this.#live.delete(id);
    }
  }

  #aboutFile<Value>(id: string, done: string, work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      throw new Refusal('save', `${this.saves.fileNameOf(id)} cannot be ${done}. ${describeError(error)}`);
    }
  }
}

function freshSeed(): Seed {
  const bytes = randomBytes(16);
  return [bytes.readInt32LE(0), bytes.readInt32LE(4), bytes.readInt32LE(8), bytes.readInt32LE(12)];
}
