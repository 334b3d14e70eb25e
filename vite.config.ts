import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { contentSecurityPolicy } from './scripts/content-security-policy.ts';
import { offlineApp } from './scripts/offline-app.ts';

/** Gives the dev server the relay and the street tiles of `kazemichi`. */
const devServices: Plugin = {
  name: 'kazemichi-services',
  async configureServer(server) {
    const { services } = await server.ssrLoadModule('/src/cli/server/services.ts');
    const { KAZEMICHI_STREETS: streets, KAZEMICHI_AEROS: aeros } = process.env;
    server.middlewares.use(await services({ streets, aeros }));
  },
};

export default defineConfig({
  base: './',
  plugins: [react(), devServices, contentSecurityPolicy(), offlineApp()],
  // deck.gl draws in MapLibre's WebGL canvas, so its WebGPU shaders can stay out.
  resolve: { conditions: ['visgl:webgl-only', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: {
    outDir: 'dist/app',
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    // What every page loads at its start compresses better as one file than as dozens.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } } },
  },
});
