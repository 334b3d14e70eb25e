import { expect, test } from './driver';
import { mockServices, RELAY } from './services';

const HOUR = 3_600_000;
/** The hour to 20:00 is the newest, and is as old as a healthy one gets. */
const NOW = Date.parse('2026-11-06T22:00+09:00');

test('live air asks first, says where its air is from and how old, and never passes old air off', async ({
  app,
  page,
  context,
}) => {
  const { asked, setTime } = await mockServices(context, NOW);
  await app.open('study=live');
  await expect(app.panel).toContainText(/AEROS.*Open-Meteo.*about 10 km.*OpenFreeMap/);
  expect(asked).toEqual([]);

  await page.getByRole('button', { name: 'Turn on live data and maps' }).click();
  await expect(app.panel).toContainText(/A coarse model.*typical road increment/);
  await expect(app.panel).toContainText('5 points of the model');
  await expect(page.getByRole('link', { name: 'OpenFreeMap' })).toBeVisible();
  await page.getByRole('button', { name: /^Model, / }).click();
  await expect(page.getByRole('dialog')).toContainText('No relay is set');
  await app.expectAccessible();

  await page.getByLabel('Address of the AEROS relay').fill(RELAY);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Hourly readings of 14 stations');
  await expect(page.getByRole('row', { name: /^NO₂ Hibiya Crossing 25\.0.ppb 2 h ago/ })).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText(/processing data.*soramame.env.go.jp/);
  await page.getByRole('switch', { name: /^Live data/ }).uncheck();
  await page.getByRole('switch', { name: /^Online maps/ }).uncheck();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^Measured / })).toBeVisible();
  await expect(app.panel).toContainText(/Stations show PM2.5 from 8.*19:00 to 20:00 \(2 h ago\)/);

  await page.getByRole('button', { name: 'The day before' }).click();
  await expect(page.getByRole('button', { name: 'Not now: 22:00' })).toBeVisible();
  await app.press('Now');
  await expect(page.getByRole('button', { name: 'Measured 2 h ago' })).toBeVisible();
  await app.settle();

  asked.length = 0;
  await setTime(NOW + 6 * HOUR);
  await page.reload();
  await expect(page.getByRole('button', { name: /^Old: 8 h ago/ })).toBeVisible();
  await expect(app.panel).toContainText('This is not the air now');
  expect(asked).toEqual([]);
});
