import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import open from 'open';
import { readOpenedFile } from '../host/system/opened-file.ts';
import { serve } from './serve.ts';

const DOWNLOAD_MS = 10 * 60_000;
/** Electron that fails sooner than this never showed a window. */
const START_MS = 10_000;

/** Opens the Electron window, or else the same screens in the browser. */
export async function openApp(
  file: string | undefined,
  { browser }: { readonly browser?: boolean },
): Promise<void> {
  const files = file === undefined ? [] : [resolve(file)];
  // A file that cannot be opened is refused here, before there is a window.
  files.forEach(readOpenedFile);
  if (!browser) {
    const obstacle = await runWindow(files);
    if (obstacle === null) return;
    console.error(`${obstacle}, so Holotable opens in your browser.`);
  }
  const url = await serve({ files });
  const askToOpen = (): void => console.error('Open the address above in a browser.');
  await open(url).then((opener) => opener.on('error', askToOpen), askToOpen);
}

/** Resolves when the window is closed; or, if there can be no window, to the reason. */
async function runWindow(files: readonly string[]): Promise<string | null> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'There is no display for a window';
  const folder = electronFolder();
  if (folder === null) return 'Electron is not installed';
  const binary = binaryIn(folder) ?? download(folder);
  if (binary === null) return 'Electron could not be downloaded';

  // Editors built on Electron set this in their terminals, and it turns the binary into plain Node.
  const { ELECTRON_RUN_AS_NODE: _runAsNode, ...env } = process.env;
  const startedAt = Date.now();
  const child = spawn(binary, [join(import.meta.dirname, '..', 'main', 'index.js'), ...files], {
    stdio: 'inherit',
    env,
  });
  const stop = (): void => void child.kill();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const [status] = await once(child, 'exit').catch(() => [1]);
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (status === 0 || child.killed) return null;
  if (Date.now() - startedAt < START_MS) return 'Electron could not start';
  throw new Error('The window closed unexpectedly. Your games are saved.');
}

function electronFolder(): string | null {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

function binaryIn(folder: string): string | null {
  const record = join(folder, 'path.txt');
  const name = existsSync(record) ? readFileSync(record, 'utf8') : 'electron';
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, 'dist'), name);
  return existsSync(binary) ? binary : null;
}

function download(folder: string): string | null {
  console.error('Downloading Electron, once…');
  spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore', timeout: DOWNLOAD_MS });
  return binaryIn(folder);
}
