import { defineConfig } from '@playwright/test';
import { BROWSER_ARGS, findBrowser } from './scripts/find-browser.js';

export default defineConfig({
  testDir: 'tests/e2e',
  reporter: 'list',
  // Software WebGL and the app's own workers already fill two cores.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 45_000 },
  use: {
    viewport: { width: 1200, height: 750 },
    actionTimeout: 45_000,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser(), args: BROWSER_ARGS },
  },
});
