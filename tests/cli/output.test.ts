import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { range } from 'd3';
import { expect, test } from 'vitest';
import { BIN, folderWith } from './run';

const walk = (rows: number) =>
  `time,lat,lon,pm25\n${range(rows)
    .map((row) => `${new Date(1712102400000 + 1000 * row).toISOString()},35.69,139.77,${10 + (row % 7)}\n`)
    .join('')}`;

function inShell(script: string, rows = 100) {
  const define = 'node=$0 bin=$1; kazemichi() { "$node" "$bin" "$@"; }';
  return spawnSync('sh', ['-c', `${define}; ${script}`, process.execPath, BIN], {
    cwd: folderWith({ 'walk.csv': walk(rows) }),
    encoding: 'utf8',
  });
}

test.runIf(existsSync('/dev/full')).each(['convert walk.csv', 'stays --trace walk.csv', '--help'])(
  '%s says so when the disk is full',
  (command) => {
    const { status, stderr } = inShell(`kazemichi ${command} > /dev/full`);
    expect(stderr.match(/^kazemichi: .*/gm)).toEqual([expect.stringContaining('the disk is full')]);
    expect(status).toBe(1);
  },
);

test.skipIf(process.platform === 'win32')('a table that fits only in part is a failure', () => {
  const { status, stderr } = inShell('trap "" XFSZ; ulimit -f 1; kazemichi convert walk.csv > out.csv');
  expect(stderr).toContain('could not be written (EFBIG). It is incomplete.');
  expect(status).toBe(1);
});

test.skipIf(process.platform === 'win32')('a reader that stops early is no failure', () => {
  const { stderr } = inShell('{ kazemichi convert walk.csv; echo "status $?" >&2; } | head -n 1', 20_000);
  expect(stderr).not.toContain('kazemichi:');
  expect(stderr).toContain('status 0');
});
