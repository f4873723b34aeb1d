#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const entry = resolve(import.meta.dirname, '..', process.env.HOLOTABLE_OUT || 'out', 'cli', 'main.js');

if (existsSync(entry)) {
  await import(pathToFileURL(entry).href);
} else {
  console.error('Holotable has not been built yet. Run "npm run build" in its folder.');
  process.exitCode = 1;
}
