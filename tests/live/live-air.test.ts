import type { RequestListener } from 'node:http';
import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { metresApart } from '../../src/core/geo';
import { say } from '../../src/core/messages';
import { isStale, newestHours } from '../../src/live/age';
import { updateLiveAir } from '../../src/live/live-air';
import { openFreeMapTiles } from '../../src/live/open-free-map';
import { FAULTS, mockServer } from './mock-server';
import { aerosFile, modelAnswer, publishedBy } from './mock-services';

const HOUR = 3_600_000;
const LATEST = Date.parse('2026-11-06T21:00+09:00');
const NOW = LATEST + 1.5 * HOUR;
const TOKYO = { lat: 35.6812, lon: 139.7671 };
const AREA = { lat: 35.7, lon: 139.8 };

const aerosUntil =
  (latest: number): RequestListener =>
  (request, response) =>
    response.end(aerosFile(request.url, latest));
const model: RequestListener = (request, response) => response.end(modelAnswer(request.url, NOW));

async function update(aeros?: RequestListener, meteo = model, rest = {}) {
  const [relay, modelServer] = [aeros && (await mockServer(aeros)), await mockServer(meteo)];
  const { air, zone, failures } = await updateLiveAir({
    now: NOW,
    at: TOKYO,
    relay: relay?.url,
    modelAddress: modelServer.url,
    ...rest,
  });
  return {
    air,
    zone,
    said: failures.map((failure) => say(failure, 'en')),
    asked: relay?.asked,
    modelAsked: modelServer.asked,
  };
}

test('reads the stations in Tokyo, in ppb, with hours that start an hour before their name', async () => {
  const { air, said, modelAsked } = await update(aerosUntil(LATEST));
  const { sites, time, values } = air.stations;
  expect(air.live).toEqual({ source: 'aeros', asOf: LATEST, area: AREA });
  expect(sites.map(({ name, englishName, kind }) => [name, englishName, kind])).toEqual([
    ['日比谷交差点', 'Hibiya Crossing', 'roadside'],
    ['公園', undefined, 'general'],
  ]);
  expect([time.length, time[0], time.at(-1)]).toEqual([96, LATEST - 48 * HOUR, LATEST - HOUR]);
  const { no2, o3, pm25 } = values;
  expect([no2[0], o3[0], pm25[0]]).toEqual([25, NaN, NaN]);
  expect([no2.at(-1), o3.at(-1), pm25.at(-1)]).toEqual([12, 31, 8]);
  expect([values.wind_direction[0], values.wind_speed[0]]).toEqual([157.5, 2.5]);
  expect([said, modelAsked]).toEqual([[], []]);
});

test('a surveyed position is kept, and any other is moved out of the Tokyo Datum', async () => {
  const { air: earlier } = await update(aerosUntil(LATEST));
  const { air } = await update(aerosUntil(LATEST + HOUR), model, { earlier });
  const [hibiya, park] = air.stations.sites;
  expect(hibiya).toMatchObject({ lat: 35.6747, lon: 139.7589, englishName: 'Hibiya Crossing' });
  // In Tokyo, the same place is 11.7″ further north and 11.6″ further west in WGS 84.
  expect(metresApart(park, { lat: 35.68 + 11.7 / 3600, lon: 139.75 - 11.6 / 3600 })).toBeLessThan(10);
});

test('healthy readings are never stale, even 20 minutes after they were fetched', () => {
  const fetches = range(LATEST, LATEST + HOUR, HOUR / 60);
  expect(fetches.filter((time) => isStale({ asOf: publishedBy(time) }, time + HOUR / 3))).toEqual([]);
});

test('fresh oxidant does not make old NO₂ and PM2.5 pass for now', async () => {
  const partly: RequestListener = (request, response) =>
    response.end(aerosFile(request.url, LATEST, { onlyOxidantFrom: LATEST - 8 * HOUR }));
  expect((await update(partly)).air.live.source).toBe('model');
  const { air, said } = await update(partly, FAULTS.down);
  const old = LATEST - 9 * HOUR;
  expect(newestHours(air.stations)).toEqual({ pm25: old, no2: old, o3: LATEST - HOUR });
  expect(isStale(air.live, NOW)).toBe(true);
  expect(said[0]).toContain('PM2.5, NO₂ are up to 10 hours old');
});

test('follows the user to another city, but not round her own', async () => {
  const { air: earlier } = await update(aerosUntil(LATEST));
  const nearby = await update(aerosUntil(LATEST), model, { earlier, at: { lat: 35.69, lon: 139.72 } });
  expect(nearby.air).toBeUndefined();
  const { air } = await update(aerosUntil(LATEST), model, { earlier, at: { lat: 34.7024, lon: 135.4959 } });
  expect(air.stations.sites.map(({ name }) => name)).toEqual(['西の町']);
  expect(air.live.area).toEqual({ lat: 34.7, lon: 135.5 });
});

test('far from any station it is the model, and abroad AEROS is not even asked', async () => {
  const north = await update(aerosUntil(LATEST), model, { at: { lat: 43.77, lon: 142.37 } });
  expect([north.air.live.source, north.said]).toEqual(['model', ['AEROS has no station near here.']]);
  const { air, zone, asked, modelAsked } = await update(aerosUntil(LATEST), model, {
    at: { lat: 48.8584, lon: 2.2945 },
  });
  expect([air.live.source, zone, asked]).toEqual(['model', 'Europe/Paris', []]);
  const query = new URL(modelAsked[0], 'http://localhost').searchParams;
  expect(query.get('latitude')).toBe('48.9,48.95,48.95,48.85,48.85');
  expect(query.get('longitude')).toBe('2.3,2.25,2.35,2.25,2.35');
});

test('stations that 0.1.0 stored, in the wrong places, are read anew', async () => {
  const { air: right } = await update(aerosUntil(LATEST));
  const sites = right.stations.sites.map((site) => ({ ...site, lat: site.lat - 0.003 }));
  const earlier = { stations: { ...right.stations, sites }, live: { source: 'aeros', asOf: LATEST } };
  expect((await update(aerosUntil(LATEST), model, { earlier })).air.stations.sites).toEqual(
    right.stations.sites,
  );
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
  expect(air.live).toEqual({ source: 'model', asOf: NOW, area: AREA });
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
  expect(said[0]).toContain('8 hours old');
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
