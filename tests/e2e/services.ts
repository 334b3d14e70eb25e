import { setTimeout as delay } from 'node:timers/promises';
import type { BrowserContext } from '@playwright/test';
import { range } from 'd3';
import { encodeTile } from '../../src/streets/tiles/encode';
import { aerosFile, modelAnswer, publishedBy } from '../live/mock-services';

export const RELAY = 'https://relay.example.org';
const TILES = 'https://tiles.openfreemap.org';

/** Each answer takes this long, so that the app is seen with some and without others. */
const DELAY_MS = { aeros: 150, model: 300, tiles: 100 };

// Every tile is the same town: streets 124 m apart, of which the middle one each way is a main road.
const STREETS = range(16).flatMap((i) => {
  const at = 128 + 256 * i;
  const kind = i === 8 ? 'primary' : 'minor';
  return [
    { parts: [[-64, at, 4160, at]], properties: { class: kind, name: `${i + 1}条通り` } },
    { parts: [[at, -64, at, 4160]], properties: { class: kind, name: `${i + 1}番筋` } },
  ];
});
/** One station, at the top of a main road: where it is in its tile, and in the overview that search reads. */
const STATION = { '14/14552/6451': [2176, 128], '12/3638/1612': [544, 3104] };

function tileAnswer(url: string): string | Buffer {
  if (url.endsWith('/planet')) return JSON.stringify({ tiles: [`${TILES}/week/{z}/{x}/{y}.pbf`] });
  const at = STATION[url.slice(`${TILES}/week/`.length, -'.pbf'.length)];
  const poi = at ? [{ parts: [at], properties: { class: 'railway', name: '風見' } }] : [];
  return Buffer.from(encodeTile({ transportation: STREETS, transportation_name: STREETS, poi }));
}

/** The outside services, answered inside the browser, on a clock that the test sets. */
export async function mockServices(context: BrowserContext, start: number) {
  let now = start;
  const services = {
    /** Every request so far. */
    asked: [] as string[],
    down: new Set<keyof typeof DELAY_MS>(),
    now: () => now,
    setTime: (time: number) => context.clock.setFixedTime((now = time)),
    /** Has the site name a relay, as the app's own server does. */
    offerRelay: () => context.route('**/services.json', (route) => route.fulfill({ json: { relay: RELAY } })),
  };
  const answer = (name: keyof typeof DELAY_MS, host: string, body: (url: string) => string | Buffer) =>
    context.route(`${host}/**`, async (route) => {
      const url = route.request().url();
      services.asked.push(url);
      await delay(DELAY_MS[name]);
      const headers = { 'access-control-allow-origin': '*' };
      // A service in trouble sends a web page with status 200.
      await route.fulfill({ body: services.down.has(name) ? '<!DOCTYPE html>' : body(url), headers });
    });
  await answer('aeros', RELAY, (url) => aerosFile(url, publishedBy(now), { city: true }));
  await answer('model', 'https://air-quality-api.open-meteo.com', (url) => modelAnswer(url, now));
  await answer('tiles', TILES, tileAnswer);
  await services.setTime(start);
  return services;
}
