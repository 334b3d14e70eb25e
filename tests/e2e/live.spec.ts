import type { BrowserContext } from '@playwright/test';
import { encodeTile } from '../../src/streets/tiles/encode';
import { aerosFile, modelAnswer } from '../live/mock-services';
import { expect, test } from './driver';

const HOUR = 3_600_000;
const RELAY = 'https://relay.example.org';
const TILES = 'https://tiles.openfreemap.org';
const TILE = encodeTile({
  transportation: [{ parts: [[-64, 900, 4160, 900]], properties: { class: 'primary' } }],
});

/** Answers for the services inside the browser, and lists what they were asked. */
async function mockServices(context: BrowserContext) {
  const asked: string[] = [];
  const latest = Math.floor(Date.now() / HOUR) * HOUR;
  const answer = (host: string, body: (url: string) => string | Buffer) =>
    context.route(`${host}/**`, (route) => {
      asked.push(route.request().url());
      return route.fulfill({
        body: body(route.request().url()),
        headers: { 'access-control-allow-origin': '*' },
      });
    });
  await answer(RELAY, (url) => aerosFile(url, latest));
  await answer('https://air-quality-api.open-meteo.com', (url) => modelAnswer(url, Date.now()));
  await answer(TILES, (url) =>
    url.endsWith('/planet')
      ? JSON.stringify({ tiles: [`${TILES}/week/{z}/{x}/{y}.pbf`] })
      : Buffer.from(TILE),
  );
  return asked;
}

test('Live Tokyo asks first, says where its air is from and how old, and never passes old air off', async ({
  app,
  page,
  context,
}) => {
  const asked = await mockServices(context);
  await app.open('study=live');
  await expect(app.panel).toContainText(/AEROS.*Open-Meteo.*OpenFreeMap/);
  expect(asked).toEqual([]);

  await page.getByRole('button', { name: 'Turn on live data and maps' }).click();
  await expect(app.panel).toContainText(/A coarse model.*typical road increment/);
  await expect(page.getByRole('link', { name: 'OpenFreeMap' })).toBeVisible();
  await page.getByRole('button', { name: /^Model, / }).click();
  await expect(page.getByRole('dialog')).toContainText('No relay is set');
  await app.expectAccessible();

  await page.getByLabel('Address of the AEROS relay').fill(RELAY);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Hourly readings of 2 stations');
  await page.getByRole('switch', { name: /^Live data/ }).uncheck();
  await page.getByRole('switch', { name: /^Online maps/ }).uncheck();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^Measured / })).toBeVisible();
  await app.settle();

  asked.length = 0;
  await page.clock.setFixedTime(Date.now() + 6 * HOUR);
  await page.reload();
  await expect(page.getByRole('button', { name: /^Old: [67] h ago/ })).toBeVisible();
  await expect(app.panel).toContainText('This is not the air now');
  expect(asked).toEqual([]);
});
