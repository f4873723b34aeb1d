// Draws build/icon.svg as the icons of Linux, Windows and macOS. The last two are lists of PNG images.
// Also makes the font of Legion's tokens.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import findBrowser from '../test/e2e/find-browser.ts';
import { ROOT } from './out-folder.ts';
import { TOKEN_FONT_FILE, tokenFont } from './token-font.ts';

const BUILD = join(ROOT, 'build');
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 256];
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };

writeFileSync(join(ROOT, TOKEN_FONT_FILE), tokenFont());

findBrowser();
const browser = await chromium.launch({ executablePath: process.env.HOLOTABLE_BROWSER });
const page = await browser.newPage();
await page.setContent(
  `<style>* { margin: 0 } svg { display: block }</style>${readFileSync(join(BUILD, 'icon.svg'))}`,
);
const images = new Map<number, Buffer>();
for (const size of new Set([...WINDOWS_SIZES, ...Object.values(MAC_SIZES)])) {
  await page.setViewportSize({ width: size, height: size });
  images.set(size, await page.screenshot({ omitBackground: true }));
}
await browser.close();

function windowsIcon(): Buffer {
  const head = Buffer.from([0, 0, 1, 0, WINDOWS_SIZES.length, 0]);
  let offset = head.length + 16 * WINDOWS_SIZES.length;
  const entries = WINDOWS_SIZES.map((size) => {
    const { length } = images.get(size)!;
    const entry = Buffer.from([size % 256, size % 256, 0, 0, 1, 0, 32, 0, ...Buffer.alloc(8)]);
    entry.writeUInt32LE(length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += length;
    return entry;
  });
  return Buffer.concat([head, ...entries, ...WINDOWS_SIZES.map((size) => images.get(size)!)]);
}

function macBlock(type: string, content: Buffer): Buffer {
  const head = Buffer.from(type.padEnd(8));
  head.writeUInt32BE(head.length + content.length, 4);
  return Buffer.concat([head, content]);
}

const macImages = Object.entries(MAC_SIZES).map(([type, size]) => macBlock(type, images.get(size)!));
writeFileSync(join(BUILD, 'icon.icns'), macBlock('icns', Buffer.concat(macImages)));
writeFileSync(join(BUILD, 'icon.ico'), windowsIcon());
writeFileSync(join(BUILD, 'icon.png'), images.get(512)!);
