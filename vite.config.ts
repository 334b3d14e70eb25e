import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { devServices } from './src/cli/server/vite-plugin.ts';
import { contentSecurityPolicy } from './scripts/content-security-policy.ts';

export default defineConfig({
  base: './',
  plugins: [react(), devServices(), contentSecurityPolicy()],
  worker: { format: 'es' },
  build: { outDir: 'dist/app', chunkSizeWarningLimit: 2000, reportCompressedSize: false },
});
