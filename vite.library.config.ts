import { defineConfig } from 'vite';

// Everything is bundled and nothing is particular to Node, so the same files serve Node and a bundler.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    target: 'es2023',
    outDir: 'dist/library',
    minify: false,
    lib: { entry: 'src/library/index.ts', formats: ['es'], fileName: 'index' },
  },
});
