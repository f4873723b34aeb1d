import { join } from 'node:path';
import { defaultDataFolder } from '../host/data-folder.ts';
import { createHost } from '../host/host.ts';
import { oneLine, printLines } from './output.ts';

export interface ServeOptions {
  readonly port?: number;
  readonly lan?: boolean;
  readonly tables?: number;
}

/** Runs the host until the process is told to stop. Resolves to the owner's address once it listens. */
export async function serve({ port, lan, tables }: ServeOptions): Promise<string> {
  if (tables !== undefined && !lan) throw new Error('--tables needs --lan.');
  const host = await createHost({
    dataFolder: defaultDataFolder(),
    pageFolder: join(import.meta.dirname, '..', 'renderer'),
    botWorker: join(import.meta.dirname, 'bot-worker.js'),
    serve: { port, lan: lan ? { tables: tables ?? 1 } : undefined },
    onNotice: ({ text }) => console.error(oneLine(text)),
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => void host.close().finally(() => process.exit()));
  }
  const ownerUrl = host.ownerUrl!;
  printLines([ownerUrl, ...host.invitations().map(({ code, urls }) => `Table ${code}: ${urls.join(' ')}`)]);
  console.error('Holotable is running. Press Ctrl+C to stop it.');
  return ownerUrl;
}
