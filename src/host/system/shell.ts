import { arch, platform, release } from 'node:os';
import { version } from '../../../package.json';
import type { SystemCall } from '../../protocol/system.ts';
import { Log } from './log.ts';

export const APP_VERSION: string = version;
const MAX_WAITING_CALLS = 20;

/** A file is read only when a screen takes it. */
export type ShellCall = SystemCall | { readonly type: 'open'; readonly path: string };

/** The host's side of the desktop around it, be that Electron or a terminal and a browser. */
export class Shell {
  readonly log: Log;
  /** Opens a file or a folder with the system's own program. */
  readonly show: (path: string) => Promise<void>;
  readonly #waiting: ShellCall[] = [];
  #onCall: () => void = () => {};

  constructor(dataFolder: string, show: (path: string) => Promise<void>) {
    this.log = new Log(dataFolder);
    this.show = show;
  }

  /** For the process's one host. */
  startLogging(): void {
    const runtime = process.versions.electron
      ? `Electron ${process.versions.electron}`
      : `Node ${process.version}`;
    this.log.write('start', `Holotable ${APP_VERSION}, ${runtime}, ${platform()} ${release()} ${arch()}`);
    process.on('uncaughtExceptionMonitor', (error) => this.log.write('crash', error));
  }

  /** It waits until a screen is there to take it. */
  call(call: ShellCall): void {
    if (this.#waiting.length < MAX_WAITING_CALLS) this.#waiting.push(call);
    this.#onCall();
  }

  takeCall(): ShellCall | undefined {
    return this.#waiting.shift();
  }

  onCall(listener: () => void): void {
    this.#onCall = listener;
  }
}
