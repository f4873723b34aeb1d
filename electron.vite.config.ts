import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { LICENCES, OUT_NAME } from './scripts/out-folder.ts';

// electron-vite gives every module that this file imports this file's own `import.meta.dirname`.
const OUT = resolve(import.meta.dirname, OUT_NAME);

export default defineConfig({
  main: {
    build: {
      outDir: resolve(OUT, 'main'),
      emptyOutDir: true,
      license: LICENCES,
    },
  },
  preload: {
    build: {
      outDir: resolve(OUT, 'preload'),
      emptyOutDir: true,
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } },
    },
  },
  renderer: {
    plugins: [react()],
    build: {
      outDir: resolve(OUT, 'renderer'),
      emptyOutDir: true,
      minify: true,
      license: LICENCES,
      // The content security policy allows no data: fonts or scripts.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1_500,
      // Guests open the same page in their own browsers. The preset takes only Chrome versions; this one
      // predates the syntax that Safari 16 lacks.
      target: 'chrome90',
      cssTarget: ['chrome111', 'safari16.4', 'firefox115'],
    },
  },
});
