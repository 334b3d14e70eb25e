// Everything that `npm test` checks. With REQUIRE_BROWSER set, a missing browser is a failure.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.js';

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

run('npm run -s lint');
run('npm run -s types');
run('npm run -s build');
run('npx vitest run');

if (findBrowser()) {
  run('npx playwright test');
} else {
  console.log('Skipped the browser tests: no Chromium or Chrome found (set CHROME_BIN to its path).');
  if (process.env.REQUIRE_BROWSER) process.exit(1);
}
