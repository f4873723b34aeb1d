import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { SavedEvents } from '../../protocol/events.ts';
import { describeError, describeToGuests } from '../errors.ts';
import { NamedFiles } from '../named-files.ts';
import { refusing } from '../refusing.ts';
import { readTextFile, writeTextFile } from '../text-file.ts';
import { decodeEvent, encodeEvent, type SavedEvent } from './event-file.ts';
import type { EventState } from './state.ts';

const MAX_EVENT_BYTES = 4 * 1024 * 1024;

export interface ListedEvents extends Pick<SavedEvents, 'unreadable'> {
  /** The most recently saved first. */
  readonly events: (SavedEvent & { readonly eventId: string })[];
}

/** The saved events, one to a file. */
export class EventFolder {
  readonly #files: NamedFiles;

  constructor(folder: string) {
    this.#files = new NamedFiles(folder, '.json');
  }

  read(eventId: string): EventState {
    return this.#about(eventId, 'opened', (path) => readEvent(path).state);
  }

  /** Null once it is on the disk; otherwise why it is not. */
  write(eventId: string, state: EventState): string | null {
    try {
      const text = encodeEvent({ state, savedAt: Date.now() });
      writeTextFile(this.#files.pathOf(eventId), text, { maxBytes: MAX_EVENT_BYTES, decode: decodeEvent });
      return null;
    } catch (error) {
      return describeToGuests(error);
    }
  }

  delete(eventId: string): void {
    this.#about(eventId, 'deleted', (path) => rmSync(path, { force: true }));
  }

  /** For an event that holds nothing yet. If it cannot be deleted, it stays in the list. */
  discard(eventId: string): void {
    try {
      this.delete(eventId);
    } catch {
      // The disk is read-only.
    }
  }

  async list(): Promise<ListedEvents> {
    const listed: ListedEvents = { events: [], unreadable: [] };
    for (const file of this.#files.names()) {
      try {
        listed.events.push({ ...readEvent(join(this.#files.folder, file)), eventId: this.#files.idOf(file) });
      } catch (error) {
        listed.unreadable.push({ file, problem: describeError(error) });
      }
      // Tables in play go on between files.
      await setImmediate();
    }
    listed.events.sort((a, b) => b.savedAt - a.savedAt);
    return listed;
  }

  #about<Value>(eventId: string, done: string, work: (path: string) => Value): Value {
    const whatFailed = `${this.#files.nameOf(eventId)} cannot be ${done}.`;
    return refusing('save', whatFailed, () => work(this.#files.pathOf(eventId)));
  }
}

function readEvent(path: string): SavedEvent {
  return decodeEvent(readTextFile(path, MAX_EVENT_BYTES));
}
