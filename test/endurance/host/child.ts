// The real host in a process of its own, reached over IPC as the desktop window reaches it. Its bots think in the
// same thread, so that a start loads the cards only once.
import { setImmediate, setTimeout } from 'node:timers/promises';
import * as worker from '../../../src/host/bot-worker.ts';
import type { Thinker } from '../../../src/host/bots.ts';
import type { BotTables } from '../../../src/host/events/bot-tables.ts';
import { createHost, type Host } from '../../../src/host/host.ts';
import { Shell } from '../../../src/host/system/shell.ts';

let host: Host | undefined;
let shell: Shell;
let toHost = (_message: unknown) => {};

const thinker = new Proxy({} as Thinker, {
  get: (_, name: string) => async (task: never) => {
    await setImmediate();
    return name === 'close' ? undefined : { ...worker, think: worker.default }[name](task);
  },
});

const botTables: BotTables = {
  play: (game) => setImmediate().then(() => worker.playBotGame(game)),
  close: async () => {},
};

const COMMANDS = {
  /** Closes the host that is running, if one is. */
  async start(dataFolder: string) {
    await COMMANDS.stop();
    shell = new Shell(dataFolder, async () => {});
    const parts = { thinker, botTables, fixedSeed: () => process.env.HOLOTABLE_SEED };
    host = await createHost({ dataFolder, pageFolder: '', botWorker: '', shell, parts });
  },
  stop: () => host?.close(),
  attach() {
    host!.attachOwner({
      send: (message) => process.send!({ message }),
      receive: (onMessage) => (toHost = onMessage),
      close() {},
    });
  },
  openFile: (path: string) => shell.call({ type: 'open', path }),
  keepCode: () => globalThis.keepCode(),
  cpuMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  async heapBytes() {
    // Memory outside the heap is given back a moment after a collection.
    gc!();
    await setTimeout(50);
    gc!();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },
};
export type Command = keyof typeof COMMANDS;

process.on('message', async ({ message, id, command, value }) => {
  if (message) toHost(message);
  else process.send!({ id, value: await COMMANDS[command as Command](value) });
});
process.on('disconnect', () => process.exit(1));
