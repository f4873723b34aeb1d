import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { LICENCES, OUT } from './scripts/out-folder.ts';

/** The `holotable` command and the worker threads, which run under plain Node as well as Electron. */
export default defineConfig({
  publicDir: false,
  // One file loads far sooner than the hundreds that packages ship. These two look for files beside their own.
  ssr: { noExternal: true, external: ['tinypool', 'open'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: resolve(OUT, 'cli'),
    emptyOutDir: true,
    license: LICENCES,
    rolldownOptions: {
      input: {
        main: 'src/cli/main.ts',
        'bot-worker': 'src/host/bot-worker.ts',
        'legion-worker': 'src/cli/legion-worker.ts',
        'sim-worker': 'src/cli/sim-worker.ts',
      },
      // Beside the entries, so that a path relative to `import.meta.url` means the same in every chunk.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
