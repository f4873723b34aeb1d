import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_BUILT_IN_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { draftOf } from '../../../src/games/unlimited/decks/deck.ts';
import type { DeckSource, NewGame } from '../../../src/protocol/games.ts';
import { LUKE, VADER } from '../../host/client.ts';

export const DECK = draftOf(ALL_BUILT_IN_DECKS.find(({ id }) => id === LUKE.id)!);

export function againstBot(own: DeckSource = LUKE, other: DeckSource = VADER): NewGame {
  return {
    players: [
      { kind: 'person', name: 'Leia', deck: own },
      { kind: 'bot', bot: 'random', deck: other },
    ],
    first: 0,
    edition: 'current',
  };
}

export const savePath = (folder: string, gameId: string) => join(folder, 'games', `${gameId}.holotable`);

/** A digest of each of the player's files. The log, the lock and the index are the host's own. */
export function contentsOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(log|lock|index|index\.new)$/.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    files.map((file) => [file, createHash('sha1').update(readFileSync(file)).digest('hex')]),
  );
}
