import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { devServices } from './src/cli/server/vite-plugin';

export default defineConfig({
  base: './',
  plugins: [react(), devServices()],
  worker: { format: 'es' },
  build: { outDir: 'dist/app', chunkSizeWarningLimit: 2000, reportCompressedSize: false },
});
