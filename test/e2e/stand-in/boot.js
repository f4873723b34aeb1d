// Does what Electron's own start-up does: loads the entry module to its end, and only then becomes ready.
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { becomeReady, openEarlyFile } from './electron.js';

register('./hooks.js', import.meta.url);
process.argv.splice(1, 1);
process.defaultApp = true;
await import(pathToFileURL(process.argv[1]).href);
openEarlyFile();
becomeReady();
