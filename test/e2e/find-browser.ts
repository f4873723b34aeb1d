import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from '@playwright/test';

const require = createRequire(import.meta.url);

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const ELSEWHERE = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

const WHAT_TO_INSTALL = `The end-to-end tests need Chromium, Chrome or Edge. None was found and none could be downloaded.
  Debian:     sudo apt-get install chromium
  Fedora:     sudo dnf install chromium
  macOS:      brew install --cask google-chrome
  Elsewhere:  npx playwright install --with-deps chromium
Or set HOLOTABLE_BROWSER to the path of one.`;

function installedBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ON_PATH.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [chromium.executablePath(), ...onPath, ...ELSEWHERE].find((path) => existsSync(path));
}

function downloadedBrowser() {
  console.error('No browser is installed. Downloading Chromium for the tests…');
  spawnSync(
    process.execPath,
    [require.resolve('@playwright/test/cli'), 'install', '--no-shell', 'chromium'],
    {
      stdio: 'inherit',
      timeout: 300_000,
    },
  );
  return installedBrowser();
}

/** Electron's binary, if it has been downloaded and can open a window. Importing `electron` would fetch it. */
export function electronBinary() {
  const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  const folder = dirname(require.resolve('electron/package.json'));
  if (process.env.HOLOTABLE_E2E === 'browser' || !hasDisplay || !existsSync(join(folder, 'path.txt'))) {
    return null;
  }
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  return existsSync(binary) ? binary : null;
}

/** A browser is needed even beside Electron, for the guest who has nothing installed. */
export default function findBrowser() {
  const browser = process.env.HOLOTABLE_BROWSER || installedBrowser() || downloadedBrowser();
  if (!browser) throw new Error(WHAT_TO_INSTALL);
  if (!existsSync(browser)) throw new Error(`HOLOTABLE_BROWSER names ${browser}, which does not exist.`);
  if (process.env.HOLOTABLE_E2E === 'electron' && !electronBinary()) {
    throw new Error('HOLOTABLE_E2E asks for Electron, but its binary or a display is missing.');
  }
  process.env.HOLOTABLE_BROWSER = browser;
  console.error(`The app runs in ${electronBinary() ? 'Electron' : browser}.`);
}
