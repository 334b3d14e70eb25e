import { expect, onTestFinished, test, vi } from 'vitest';
import { createRelay } from '../../src/live/relay';
import { FAULTS, mockServer } from './mock-server';

const METADATA = '/data/sokutei/noudoAll/metadata.json';
const get = (path: string, init?: RequestInit) => new Request(`http://localhost${path}`, init);

test('passes on each known path, and nothing else of the request', async () => {
  const aeros = await mockServer((request, response) => response.end(request.headers.cookie ?? 'no cookie'));
  const relay = createRelay({ upstream: aeros.url });
  const paths = [
    METADATA,
    '/data/sokutei/noudoAll/2026/11/06/21.csv',
    '/data/sokutei/NoudoTime/13101010/7day.csv',
    '/data/map/kyokuNoudo/2026/11/06/01.csv',
  ];
  for (const path of paths) {
    const response = await relay(get(`/any/mount${path}?secret=1`, { headers: { cookie: 'a=1' } }));
    expect(await response.text()).toBe('no cookie');
    expect(response.headers.get('access-control-allow-origin')).toBe('*');
  }
  expect(aeros.asked).toEqual(paths);
});

test('refuses other methods and paths without asking', async () => {
  const aeros = await mockServer((_, response) => response.end('{}'));
  const relay = createRelay({ upstream: aeros.url });
  expect((await relay(get(METADATA, { method: 'POST' }))).status).toBe(405);
  for (const path of ['/', '/data/other.csv', `${METADATA}/../x`, '/data/sokutei/NoudoTime/..%2f/7day.csv']) {
    expect((await relay(get(path))).status).toBe(403);
  }
  expect(aeros.asked).toEqual([]);
});

test('asks once for many visitors, and again when the answer has aged', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const aeros = await mockServer((_, response) => response.end(String(aeros.asked.length)));
  const relay = createRelay({ upstream: aeros.url });
  const read = async () => (await relay(get(METADATA))).text();
  expect([...(await Promise.all([read(), read()])), await read()]).toEqual(['1', '1', '1']);
  vi.advanceTimersByTime(61_000);
  expect(await read()).toBe('2');
});

test('follows no redirect', async () => {
  const elsewhere = await mockServer((_, response) => response.end('{}'));
  const aeros = await mockServer((_, response) => response.writeHead(302, { location: elsewhere.url }).end());
  expect((await createRelay({ upstream: aeros.url })(get(METADATA))).status).toBe(502);
  expect(elsewhere.asked).toEqual([]);
});

test.each([
  ['slow', 504],
  ['down', 502],
  ['empty', 502],
  ['busy', 429],
  ['page', 404],
])('a service that is %s gives status %i', async (fault, status) => {
  const aeros = await mockServer(FAULTS[fault]);
  const relay = createRelay({ upstream: aeros.url, timeoutSeconds: fault === 'slow' ? 0.1 : 30 });
  expect((await relay(get(METADATA))).status).toBe(status);
});
