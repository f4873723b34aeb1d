import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Connection } from '../../protocol/connection.ts';
import type { HostMessage } from '../../protocol/messages.ts';

export const MAX_LOG_BYTES = 512 * 1024;
const MAX_ENTRY_LENGTH = 4_000;
/** What could start a line, steer a terminal or turn the text around. */
const UNSAFE = /[\\\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function escaped(character: string): string {
  if (character === '\\') return '\\\\';
  return character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** One line for each thing that went wrong. A full file takes the place of the one before it. */
export class Log {
  readonly file: string;

  constructor(dataFolder: string) {
    this.file = join(dataFolder, 'logs', 'holotable.log');
  }

  write(topic: string, what: unknown): void {
    const text = what instanceof Error ? (what.stack ?? what.message) : String(what);
    const line = `${new Date().toISOString()} ${topic}: ${text.slice(0, MAX_ENTRY_LENGTH).replace(UNSAFE, escaped)}\n`;
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      const size = statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
      if (size + Buffer.byteLength(line) > MAX_LOG_BYTES) {
        renameSync(this.file, this.file.replace(/log$/, 'old.log'));
      }
      appendFileSync(this.file, line, { mode: 0o600 });
    } catch {
      // A disk that cannot be written is reported where it matters: when a game is saved.
    }
  }

  /** The same connection, with every notice and refusal that it carries written down. */
  watching(connection: Connection<HostMessage>): Connection<HostMessage> {
    return {
      send: (message) => {
        if (message.type === 'notice') this.write(message.notice.kind, message.notice.text);
        if (message.type === 'refused')
          this.write(`refused (${message.problem.cause})`, message.problem.text);
        connection.send(message);
      },
      receive: (onMessage, onClose) => connection.receive(onMessage, onClose),
      close: () => connection.close(),
    };
  }
}
