import { mkdirSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { startServer } from '../../src/cli/server/server';
import { tileLonLat } from '../../src/streets/tiles/address';
import { encodeTile } from '../../src/streets/tiles/encode';
import { osmFile } from '../streets/files';
import { App } from './app';
import { expect, test } from './driver';

const TILE = { z: 14, x: 14552, y: 6451 };
const at = (x: number, y: number) => tileLonLat(TILE, x, y).toReversed().join();

// Two streets that cross without a shared point. A unit is 0.485 m here.
const BYTES = encodeTile({
  transportation: [
    { parts: [[0, 2000, 4000, 2000]], properties: { class: 'minor' } },
    { parts: [[2000, 0, 2000, 4000]], properties: { class: 'minor' } },
  ],
  poi: [{ parts: [[2000, 4000]], properties: { class: 'railway', name: '風見', 'name:en': 'Kazami' } }],
});

test('local tiles give routes and places, and still do when they cannot be fetched', async ({
  page,
  faults,
}, info) => {
  mkdirSync(info.outputPath('tiles/14/14552'), { recursive: true });
  writeFileSync(info.outputPath('tiles/14/14552/6451.pbf'), BYTES);
  const server = await startServer({ app: 'dist/app', port: 0, streets: info.outputPath('tiles') });
  try {
    const app = new App(page, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await app.open(`study=live&view=route&from=${at(0, 2000)}&to=${at(2000, 1000)}`);
    await expect(app.panel).toContainText('1.5 km');
    await expect(page.getByRole('link', { name: '© OpenStreetMap contributors' })).toBeVisible();

    await app.panel.getByRole('combobox').nth(1).fill('かざみ');
    await page.getByRole('option', { name: /^Kazami/ }).click();
    await expect(app.panel).toContainText('1.9 km');

    await expect(page).toHaveURL(/Kazami/);
    await page.route(/\.pbf$|services\.json$/, (route) => route.abort());
    await page.reload();
    await expect(app.panel).toContainText('1.9 km');
    await app.settle();
    expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
  } finally {
    server.close().closeAllConnections();
  }
});

test('a dropped .osm.pbf of another city starts a study that has a route', async ({ app, page }) => {
  const nodes = [0, 1, 2, 3].map((step) => ({ lat: 48.2 + step / 200, lon: 16.37 }));
  await app.open('study=live');
  await app.drop({
    'vienna.osm.pbf': osmFile(nodes, [[[1, 2, 3, 4], { highway: 'residential', name: 'Windgasse' }]]),
  });
  await expect(page.getByRole('button', { name: 'vienna: change study' })).toBeVisible();
  await expect(app.panel.getByRole('combobox').first()).toHaveValue('Windgasse');
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(page.getByLabel('Streets come from', { exact: true })).toContainText(
    'The file vienna.osm.pbf',
  );
  await app.expectAccessible();
});
