import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { z } from 'zod';

const handOverSchema = z.object({ files: z.array(z.string()) });

/** False if another instance is running, which is then handed this one's files. */
export function becomeOnlyInstance(dataFolder: string, openFile: (path: string) => void): boolean {
  const files = filesIn(process.argv);
  keepUserDataIn(join(dataFolder, 'window'));
  if (!app.requestSingleInstanceLock({ files })) return false;

  for (const path of files) openFile(path);
  // Chromium reorders a second instance's arguments, and adds its own.
  app.on('second-instance', (_event, _argv, _folder, data) => {
    for (const path of handOverSchema.safeParse(data).data?.files ?? []) openFile(path);
  });
  // macOS sends files this way, also before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openFile(path);
  });
  return true;
}

/** Unpackaged, the app's own path follows Electron's. Linux desktops pass files as addresses. */
function filesIn(args: readonly string[]): string[] {
  return args
    .filter((arg) => !arg.startsWith('-'))
    .slice(process.defaultApp ? 2 : 1)
    .map((arg) => (arg.startsWith('file://') ? fileURLToPath(arg) : resolve(arg)));
}

/**
 * The lock lives in `userData`, so there is one instance for each data folder. A lock that cannot be written counts as
 * taken, so a folder that cannot be written is passed over for Electron's own.
 */
function keepUserDataIn(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'probe'), 'Can this be written?');
    rmSync(join(folder, 'probe'), { force: true });
    app.setPath('userData', folder);
  } catch {
    // The host says what is wrong with the folder.
  }
}
