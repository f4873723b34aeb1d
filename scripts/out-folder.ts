import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

/** Where the build goes. `HOLOTABLE_OUT` names another folder in the checkout, to keep two builds apart. */
export const OUT_NAME = process.env.HOLOTABLE_OUT || 'out';
export const OUT = resolve(ROOT, OUT_NAME);

/** Each part of the build lists the licences of the packages that are bundled into it. */
export const LICENCES = { fileName: 'licences.md' };
