import type { RequestListener } from 'node:http';
import { describe, expect, test } from 'vitest';
import { say } from '../../src/core/messages';
import { isStale } from '../../src/live/age';
import { updateLiveAir } from '../../src/live/live-air';
import { openFreeMapTiles } from '../../src/live/open-free-map';
import { FAULTS, mockServer } from './mock-server';
import { aerosFile, modelAnswer } from './mock-services';

const HOUR = 3_600_000;
const LATEST = Date.parse('2026-11-06T21:00+09:00');
const NOW = LATEST + HOUR / 2;

const aerosUntil =
  (latest: number): RequestListener =>
  (request, response) =>
    response.end(aerosFile(request.url, latest));
const model: RequestListener = (request, response) => response.end(modelAnswer(request.url, NOW));

async function update(aeros?: RequestListener, meteo = model, rest = {}) {
  const [relay, modelServer] = [aeros && (await mockServer(aeros)), await mockServer(meteo)];
  const { air, failures } = await updateLiveAir({
    now: NOW,
    relay: relay?.url,
    modelAddress: modelServer.url,
    ...rest,
  });
  return {
    air,
    said: failures.map((failure) => say(failure, 'en')),
    asked: relay?.asked,
    modelAsked: modelServer.asked,
  };
}

test('reads the stations in Tokyo, in ppb, with hours that start an hour before their name', async () => {
  const { air, said, modelAsked } = await update(aerosUntil(LATEST));
  const { sites, time, values } = air.stations;
  expect(air.live).toEqual({ source: 'aeros', asOf: LATEST });
  expect(sites.map(({ name, kind, lat }) => [name, kind, lat])).toEqual([
    ['公園', 'general', 35.68],
    ['大通り', 'roadside', 35.69],
  ]);
  expect([time.length, time[0], time.at(-1)]).toEqual([96, LATEST - 48 * HOUR, LATEST - HOUR]);
  expect([values.no2[0], values.no2.at(-1), values.o3[0], values.pm25[0], values.pm25.at(-1)]).toEqual([
    12,
    25,
    31,
    8,
    NaN,
  ]);
  expect([values.wind_direction[0], values.wind_speed[0]]).toEqual([157.5, 2.5]);
  expect([said, modelAsked]).toEqual([[], []]);
});

test('a refresh asks only for the hours since, across midnight, and changes nothing when nothing is new', async () => {
  const { air: earlier } = await update(aerosUntil(LATEST));
  expect((await update(aerosUntil(LATEST), model, { earlier })).air).toBeUndefined();
  const { air, asked } = await update(aerosUntil(LATEST + 4 * HOUR), model, { earlier, now: NOW + 4 * HOUR });
  expect(air.stations.time.length).toBe(96 + 2 * 4);
  expect(air.live.asOf).toBe(LATEST + 4 * HOUR);
  expect(asked.filter((path) => !path.includes('noudoAll'))).toEqual([]);
});

test('without the weekly tables, the last day comes from the hourly ones', async () => {
  const { air } = await update((request, response) =>
    (request.url.includes('7day') ? FAULTS.page : aerosUntil(LATEST))(request, response),
  );
  expect(air.stations.time.length).toBe(2 * 24);
});

test('without a relay it is the model, in ppb, with its forecast', async () => {
  const { air, said } = await update(undefined);
  const { values, time, sites } = air.stations;
  expect(air.live).toEqual({ source: 'model', asOf: NOW });
  expect([values.pm25[0], values.no2[0], values.o3[0]]).toEqual([10, 20, 30]);
  expect(time.at(-1)).toBeGreaterThan(NOW + 12 * HOUR);
  expect(sites[0].englishName).toContain('Coarse model');
  expect(said[0]).toContain('No relay');
});

describe.each([
  ['slow', 'did not answer in time'],
  ['down', 'could not be reached'],
  ['empty', 'sent no data'],
  ['busy', 'is busy'],
  ['page', 'sent a web page'],
])('a service that is %s', (fault, reason) => {
  const patience = fault === 'slow' ? { timeoutSeconds: 1 } : {};

  test('is named, and the model stands in for AEROS', async () => {
    const { air, said } = await update(FAULTS[fault], model, patience);
    expect(air.live.source).toBe('model');
    expect(said).toEqual([expect.stringContaining(`AEROS ${reason}`)]);
  });

  test('gives no air when it is the model', async () => {
    const { air, said } = await update(undefined, FAULTS[fault], patience);
    expect(air).toBeUndefined();
    expect(said[1]).toContain(`Open-Meteo ${reason}`);
  });
});

test('old measurements give way to the model, and are stale where they are all there is', async () => {
  const behind = aerosUntil(LATEST - 6 * HOUR);
  expect((await update(behind)).air.live.source).toBe('model');
  const { air, said } = await update(behind, FAULTS.down);
  expect([air.live.source, isStale(air.live, NOW)]).toEqual(['aeros', true]);
  expect(said[0]).toContain('7 hours old');
});

test('one failed refresh keeps measurements that are still fresh', async () => {
  const { air: earlier } = await update(aerosUntil(LATEST));
  const { air, modelAsked } = await update(FAULTS.down, model, { earlier });
  expect([air, modelAsked]).toEqual([undefined, []]);
});

test('a model answer that stops before the present is no answer', async () => {
  const { air } = await update(undefined, (request, response) =>
    response.end(modelAnswer(request.url, NOW - 99 * HOUR)),
  );
  expect(air).toBeUndefined();
});

test('the map tiles must be on the host that the user agreed to', async () => {
  const { url } = await mockServer((request, response) => {
    const host = request.url === '/own' ? url : 'http://localhost:1';
    response.end(JSON.stringify({ tiles: [`${host}/{z}/{x}/{y}.pbf`] }));
  });
  expect(await openFreeMapTiles(`${url}/own`)).toBe(`${url}/{z}/{x}/{y}.pbf`);
  await expect(openFreeMapTiles(`${url}/other`)).rejects.toThrow('could not be read');
});
