import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'out/train',
    rolldownOptions: { input: ['scripts/train/train.ts', 'scripts/train/self-play.ts'] },
  },
});
