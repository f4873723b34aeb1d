import type { Result } from '../../protocol/messages.ts';
import { refusing } from '../refusing.ts';
import { checkHeader, checkSize, linesOf } from '../replays/limits.ts';
import { SAVE_EXTENSION } from './save-folder.ts';

/** A finished game's save, for one of its players to take away and open as a replay. */
export function recordOf(gameId: string, text: string): Result<'record'> {
  refusing('limit', 'The game is too large to be handed out.', () => {
    checkSize(Buffer.byteLength(text));
    checkHeader(linesOf(text)[0]);
  });
  return { fileName: gameId + SAVE_EXTENSION, text };
}
