import { defineConfig } from 'vite';

// Everything but the native image decoder is bundled, so that an install is small and a command starts fast.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['sharp'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: { input: { kazemichi: 'src/cli/main.ts' } },
  },
});
