import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../protocol/messages.ts';
import { describeError } from '../errors.ts';
import type { OwnerParts } from '../owner-parts.ts';
import { textOf } from '../saves/format.ts';
import { readAnySave, type AnySave, type Save } from '../saves/read.ts';
import { SaveFolder, idOfCopy } from '../saves/save-folder.ts';
import { accessTo, type Access, type Recording } from './recording.ts';

type Parts = Pick<OwnerParts, 'dataFolder' | 'games'>;

/** Where the games of the history lie, within the data folder. */
const FOLDERS = {
  own: 'games',
  events: join('events', 'games'),
  imported: 'replays',
  oneSided: join('replays', 'one-sided'),
} as const;
export type ShelfName = keyof typeof FOLDERS;

export interface Found {
  readonly gameId: string;
  readonly shelf: ShelfName;
  readonly save: AnySave;
  readonly access: Access;
}

export const folderOf = ({ dataFolder }: Parts, shelf: ShelfName): SaveFolder =>
  new SaveFolder(join(dataFolder, FOLDERS[shelf]));

export function locate(parts: Parts, gameId: string): { gameId: string; shelf: ShelfName } {
  const places: [ShelfName, string][] = [
    ['own', gameId],
    ['imported', gameId],
    ['oneSided', gameId],
    ['own', idOfCopy(gameId)],
    ['events', gameId],
  ];
  const [shelf, id] = places.find(([each, name]) =>
    existsSync(join(parts.dataFolder, FOLDERS[each], folderOf(parts, each).fileNameOf(name))),
  ) ?? ['own', gameId];
  return { gameId: id, shelf };
}

/** Refuses in words that name the file. */
export function aboutGame<Value>(parts: Parts, id: string, done: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { gameId, shelf } = locate(parts, id);
    throw new Refusal(
      'save',
      `${folderOf(parts, shelf).fileNameOf(gameId)} cannot be ${done}. ${describeError(error)}`,
    );
  }
}

/** Any game of the history. An event's game is copied among the player's own only once its match is over. */
export function findGame(parts: Parts, id: string): Found {
  const { gameId, shelf } = locate(parts, id);
  const save = aboutGame(parts, id, 'opened', () =>
    readAnySave(shelf === 'own' ? parts.games.text(gameId) : folderOf(parts, shelf).text(gameId)),
  );
  if (shelf === 'events' && save.header.seat === null)
    throw new Refusal('forbidden', 'That game of the event is between other players.');
  const access = shelf === 'events' ? 'secret' : shelf === 'oneSided' ? shelf : accessTo(save);
  return { gameId, shelf, save, access };
}

/** A game of Unlimited that is over, and has no secrets left. */
export function finishedSave(parts: Parts, gameId: string): Save {
  const { save, access } = findGame(parts, gameId);
  if (save.game !== 'unlimited') throw new Refusal('request', 'That is a game of Legion, not of Unlimited.');
  if (access === 'oneSided') throw new Refusal('request', 'That replay holds only what one side saw.');
  if (save.status.outcome === null) throw new Refusal('request', 'That game is not over yet.');
  if (access === 'secret') throw new Refusal('request', 'The match of that game is not over yet.');
  return save;
}

/** Keeps a replay from elsewhere. The same file gets the same id, however often it is opened. */
export function shelve(parts: Parts, recording: Recording): string {
  const hash = createHash('sha256').update(textOf(recording.save.lines)).digest('hex');
  const gameId = `imported-${hash.slice(0, 16)}`;
  const shelf = recording.access === 'open' ? 'imported' : 'oneSided';
  folderOf(parts, shelf).keep(gameId, textOf(recording.sharedLines));
  return gameId;
}
