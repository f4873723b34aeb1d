// Does what Electron's own start-up does: loads the entry module to its end, and only then becomes ready.
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { becomeReady } from './electron.js';

register('./hooks.js', import.meta.url);
await import(pathToFileURL(process.argv[2]).href);
becomeReady();
