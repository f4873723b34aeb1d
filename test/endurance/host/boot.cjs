// Runs the built child with V8's code from an earlier run, which halves the cost of a start.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { wrap } = require('node:module');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

const filename = process.argv[2];
const cache = `${filename}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
globalThis.keepCode = () => writeFileSync(cache, script.createCachedData());
script.runInThisContext()({}, require, {}, filename, dirname(filename));
