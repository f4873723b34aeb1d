import { join } from 'node:path';
import { defaultDataFolder } from '../host/data-folder.ts';
import type { GameName } from '../host/game-types.ts';
import { createHost } from '../host/host.ts';
import { Shell } from '../host/system/shell.ts';
import { oneLine, printLines } from './output.ts';

export interface ServeOptions {
  readonly port?: number;
  readonly lan?: boolean;
  readonly tables?: number;
  readonly game?: GameName;
  /** Files for the first screen to open. */
  readonly files?: readonly string[];
}

/** Runs the host until the process is told to stop. Resolves to the owner's address once it listens. */
export async function serve({ port, lan, tables, game, files = [] }: ServeOptions): Promise<string> {
  if (tables !== undefined && !lan) throw new Error('--tables needs --lan.');
  if (game !== undefined && !lan) throw new Error('--game needs --lan.');
  const dataFolder = defaultDataFolder();
  const shell = new Shell(dataFolder, showInSystem);
  for (const path of files) shell.call({ type: 'open', path });
  const host = await createHost({
    dataFolder,
    shell,
    pageFolder: join(import.meta.dirname, '..', 'renderer'),
    botWorker: join(import.meta.dirname, 'bot-worker.js'),
    serve: { port, lan: lan ? { tables: tables ?? 1, game } : undefined },
    onNotice: ({ text }) => console.error(oneLine(text)),
  });
  shell.startLogging();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => void host.close().finally(() => process.exit()));
  }
  const ownerUrl = host.ownerUrl!;
  printLines([ownerUrl, ...host.invitations().map(({ code, urls }) => `Table ${code}: ${urls.join(' ')}`)]);
  console.error('Holotable is running. Press Ctrl+C to stop it.');
  return ownerUrl;
}

async function showInSystem(target: string): Promise<void> {
  const { default: open } = await import('open');
  const opener = await open(target);
  // It can fail after this has resolved, and that must not end the host.
  opener.on('error', () => {});
}
