import { Refusal } from '../../../protocol/messages.ts';
import { REPLAY_PART_BYTES } from '../../../protocol/replays.ts';
import { downloadGame } from '../../session/download.ts';
import type { Session } from '../../session/session.ts';

/** Keeps an upload under the number of messages a second that a host takes. */
const PART_INTERVAL_MS = 25;

export const exportReplay = (session: Session, gameId: string): Promise<void> =>
  downloadGame(session, 'exportReplay', gameId);

const base64Of = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** Puts a file into the history, and resolves to its game's id. Rejects with the cause if it is no sound replay. */
export async function importReplay(session: Session, file: File): Promise<string> {
  const { name, size } = file;
  for (let offset = 0; offset === 0 || offset < size; offset += REPLAY_PART_BYTES) {
    const part = base64Of(new Uint8Array(await file.slice(offset, offset + REPLAY_PART_BYTES).arrayBuffer()));
    const { gameId } = await session.request('importReplay', {
      name: name.slice(0, 300),
      size,
      offset,
      part,
    });
    if (gameId !== null) return gameId;
    await new Promise((resume) => setTimeout(resume, PART_INTERVAL_MS));
  }
  throw new Refusal('save', `${name} changed while it was being read.`);
}
