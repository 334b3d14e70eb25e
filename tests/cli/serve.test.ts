import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mockServer } from '../live/mock-server';
import { BIN, folderWith, kazemichi } from './run';

/** Runs a copy of the built command beside a stand-in app, a tile folder and a private file. */
async function served() {
  const root = folderWith({
    'package.json': '{"type":"module"}',
    'app/index.html': 'the app',
    'app/assets/main.js': 'code',
    'tiles/14/100/200.pbf': gzipSync('a tile'),
    'private.txt': 'private',
  });
  cpSync(dirname(BIN), join(root, 'cli'), { recursive: true });
  symlinkSync(join(process.cwd(), 'node_modules'), join(root, 'node_modules'));
  symlinkSync(join(root, 'private.txt'), join(root, 'app/link.txt'));
  symlinkSync(root, join(root, 'app/folder'));
  symlinkSync(join(root, 'private.txt'), join(root, 'tiles/14/100/201.pbf'));
  const aeros = await mockServer((_, response) => response.end('{"latest":"x"}'));
  const options = ['--port', '0', '--streets', join(root, 'tiles'), '--aeros', aeros.url];
  const child = spawn(process.execPath, [join(root, 'cli/kazemichi.js'), ...options]);
  onTestFinished(() => void child.kill());
  const port = /http:\/\/localhost:(\d+)\//.exec(String(await once(child.stdout, 'data')))[1];
  // Unlike fetch, this sends a path exactly as it is written.
  const ask = async (path: string, headers = {}, method = 'GET') => {
    const [response] = await once(
      request({ host: '127.0.0.1', port, path, headers, method }).end(),
      'response',
    );
    return {
      status: response.statusCode,
      type: response.headers['content-type'],
      body: await text(response),
    };
  };
  return { ask, port, root };
}

test('serves the app, the tiles and the relay, and nothing outside its folders', async () => {
  const { ask, port, root } = await served();
  expect((await ask('/?view=route')).body).toBe('the app');
  expect((await ask('/assets/main.js')).type).toContain('javascript');
  expect(JSON.parse((await ask('/services.json')).body).streets.name).toBe('tiles');
  expect((await ask('/streets/14/100/200.pbf')).body).toBe('a tile');
  expect((await ask('/relay/data/sokutei/noudoAll/metadata.json')).body).toBe('{"latest":"x"}');

  const outside = [
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/link.txt',
    '/folder/private.txt',
    '/%',
    '/assets',
  ];
  for (const path of [...outside, '/streets/../private.txt']) expect((await ask(path)).status).toBe(404);
  expect((await ask('/streets/14/100/201.pbf')).body).toBe('');
  expect((await ask('/', { host: 'elsewhere.example' })).status).toBe(403);

  const second = spawn(process.execPath, [join(root, 'cli/kazemichi.js'), 'serve', '--port', port]);
  expect(await text(second.stderr)).toContain(`Port ${port} is in use`);
});

test('answers odd requests, and is still there afterwards', async () => {
  const { ask } = await served();
  for (const range of ['bytes=10-5', 'bytes=5-2', 'bytes=-5', 'bytes=0-0', 'bytes=99-', 'lines=x']) {
    expect(await ask('/', { range })).toMatchObject({ status: 200, body: 'the app' });
  }
  for (const path of ['/', '/relay/data/sokutei/noudoAll/metadata.json', '/streets/14/100/200.pbf']) {
    for (const method of ['TRACE', 'POST']) expect((await ask(path, {}, method)).status).toBe(405);
  }
  for (const path of ['//', '*', '/relay/%', '/relay/\\\\[', `/streets/99/${'9'.repeat(400)}/1.pbf`])
    await ask(path);
  expect((await ask('/')).body).toBe('the app');
});

test.each([
  [['serve', '--port', 'many'], '0 to 65535'],
  [['serve', '--streets', 'nowhere'], 'nowhere: no such file or folder'],
  [['rout'], "unknown command 'rout'"],
])('%j fails with a reason', (args, reason) => {
  const { status, stderr } = kazemichi(args);
  expect(status).toBe(1);
  expect(stderr).toContain(reason);
});

test('the dev server has the same relay', async () => {
  const aeros = await mockServer((_, response) => response.end('{"latest":"x"}'));
  vi.stubEnv('KAZEMICHI_AEROS', aeros.url);
  const dev = await createServer({
    logLevel: 'error',
    cacheDir: folderWith(),
    optimizeDeps: { noDiscovery: true, include: [] },
    server: { host: '127.0.0.1', port: 0, watch: null, ws: false },
  });
  onTestFinished(() => dev.close());
  const [address] = (await dev.listen()).resolvedUrls.local;
  const { relay } = await (await fetch(`${address}services.json`)).json();
  const answer = await fetch(`${address}${relay}/data/sokutei/noudoAll/metadata.json`);
  expect(await answer.json()).toEqual({ latest: 'x' });
});
