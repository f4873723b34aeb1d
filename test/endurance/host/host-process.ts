import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { OUT } from '../../../scripts/out-folder.ts';
import { Client } from '../../host/client.ts';
import type { Command } from './child.ts';

const BUILT = join(OUT, 'endure-host');
const SCRATCH = mkdtempSync(join(tmpdir(), 'holotable-endure-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(SCRATCH, 'data-'));

export async function buildHost() {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['tinypool'] },
    build: {
      ssr: join(import.meta.dirname, 'child.ts'),
      outDir: BUILT,
      emptyOutDir: true,
      target: 'node20',
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'child.cjs', codeSplitting: false } },
    },
  });
}

export class HostProcess {
  readonly #child: ChildProcess;
  readonly #ended: Promise<unknown>;
  readonly #waiting: ((value: number) => void)[] = [];
  #toClient = (_message: unknown) => {};
  #isKilled = false;

  /** `seed` deals its games. Its ending by itself ends the run. */
  constructor(seed: string) {
    this.#child = fork(join(import.meta.dirname, 'boot.cjs'), [join(BUILT, 'child.cjs')], {
      execArgv: [
        '--expose-gc',
        '--single-threaded',
        '--no-flush-bytecode',
        '--min-semi-space-size=64',
        '--max-semi-space-size=64',
      ],
      env: { HOLOTABLE_SEED: seed, HOLOTABLE_LAN_ADDRESS: '127.0.0.1', HOLOTABLE_LAN_PORT: '0' },
    });
    this.#child.on('message', ({ message, id, value }) =>
      message ? this.#toClient(message) : this.#waiting[id]!(value),
    );
    this.#ended = once(this.#child, 'close').then(() => {
      if (!this.#isKilled) throw new Error('The host crashed.');
    });
  }

  ask(command: Command, value?: string) {
    return new Promise<number>((resolve) => {
      this.#child.send({ id: this.#waiting.push(resolve) - 1, command, value }, () => {});
    });
  }

  /** Starts a host on the folder, in place of any earlier one, and connects as its owner. */
  async open(dataFolder: string) {
    await this.ask('start', dataFolder);
    const client = new Client({
      send: (message) => this.#child.send({ message }, () => {}),
      receive: (onMessage) => (this.#toClient = onMessage),
      close() {},
    });
    await this.ask('attach');
    return client;
  }

  /** Resolves once all that it had sent has been heard. */
  async kill() {
    this.#isKilled = true;
    this.#child.kill('SIGKILL');
    await this.#ended;
  }
}
