// Installs the package in empty folders, from a tarball and from this repository's last commit, and uses it.
// It is apart from `npm test` because installing needs the package registry.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const STATIONS = `time,station,lat,lon,kind,pm25
2024-04-01T09:00:00+09:00,west,35.68,139.70,general,10
2024-04-01T09:00:00+09:00,east,35.68,139.80,general,20
`;
const MIDWAY = 'time,lat,lon\n2024-04-01T09:30:00+09:00,35.68,139.75\n';

const scratch = mkdtempSync(join(tmpdir(), 'kazemichi-install-'));
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function checkServes(folder) {
  // Its own process group, since npx does not pass a signal on.
  const server = spawn('npx', ['--no', '--', 'kazemichi', '--port', '0'], { cwd: folder, detached: true });
  try {
    const [said] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const [address] = String(said).match(/http:\S+/);
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(page.match(/<script[^>]+src="([^"]+)"/)[1], address));
    assert.match(script.headers.get('content-type'), /javascript/);
  } finally {
    process.kill(-Number(server.pid));
  }
}

function checkPredicts(folder) {
  writeFileSync(join(folder, 'stations.csv'), STATIONS);
  writeFileSync(join(folder, 'at.csv'), MIDWAY);
  const output = run(
    folder,
    'npx',
    '--no',
    '--',
    'kazemichi',
    'predict',
    '--stations',
    'stations.csv',
    '--at',
    'at.csv',
  );
  const [header, row] = output.split('\n').map((line) => line.split(','));
  assert.equal(Math.round(row[header.indexOf('pm25')]), 15);
}

/** A program that a user might write, which Node runs, a bundler builds and the compiler checks. */
const PROGRAM = `import { predict, readFiles } from 'kazemichi';
const campaign = await readFiles([new File([${JSON.stringify(STATIONS)}], 'stations.csv')]);
const [{ air }] = predict(campaign, [{ lat: 35.68, lon: 139.75, time: new Date('2024-04-01T00:30Z') }]);
console.log(air.pm25.value.toFixed());
`;

async function checkLibrary(folder) {
  for (const name of ['use.mjs', 'use.mts']) writeFileSync(join(folder, name), PROGRAM);
  const strictly = ['--strict', '--noEmit', '--ignoreConfig', '--module', 'nodenext', '--target', 'es2023'];
  run('.', 'npx', 'tsc', ...strictly, join(folder, 'use.mts'));
  const lib = { entry: 'use.mjs', formats: ['es'], fileName: () => 'bundled.mjs' };
  await build({ root: folder, configFile: false, logLevel: 'warn', build: { lib } });
  for (const program of ['use.mjs', 'dist/bundled.mjs'])
    assert.equal(run(folder, process.execPath, program).trim(), '15');
}

async function check(name, source) {
  const folder = mkdtempSync(join(scratch, 'use-'));
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', source);
  await checkServes(folder);
  checkPredicts(folder);
  await checkLibrary(folder);
  console.log(`Installed from ${name}: it serves the app, predicts, and works as a library.`);
}

try {
  const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch)
    .trim()
    .split('\n')
    .at(-1);
  await check('a tarball', join(scratch, tarball));
  await check('a git URL', `git+${pathToFileURL('.').href}#${run('.', 'git', 'rev-parse', 'HEAD').trim()}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
