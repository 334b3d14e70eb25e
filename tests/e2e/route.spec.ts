import { range } from 'd3';
import { at, twoWays } from '../routing/town';
import type { App } from './app';
import { expect, test } from './driver';

const answer = (app: App) => app.panel.getByRole('heading', { level: 2 });
const chosenCard = (app: App) => app.panel.locator('.card[aria-pressed=true]');

test('opens on an example, follows a dragged pin and goes round a flood', async ({ app, page }) => {
  await app.open('view=route');
  await expect(answer(app)).toHaveText(/longer, (\w+ )?\d+% less NO₂ breathed/);
  await app.expectAccessible();

  const dry = await chosenCard(app).innerText();
  await page.getByRole('switch', { name: /flood/ }).click();
  await expect(app.panel).toContainText(/Avoids \d+ m of flooded street/);
  await expect(chosenCard(app)).not.toHaveText(dry, { useInnerText: true });

  const gpx = await app.saved(() => page.getByRole('button', { name: 'Save as GPX' }).click());
  expect(gpx.text).toMatch(/<wpt [^]*The air data is simulated[^]*<trkpt /);

  const before = await chosenCard(app).innerText();
  const pin = (await page.locator('[data-on-map][data-end=to]').boundingBox())!;
  await page.mouse.move(pin.x + 15, pin.y + 15);
  await page.mouse.down();
  await page.mouse.move(pin.x - 300, pin.y + 80, { steps: 4 });
  await expect(chosenCard(app)).not.toHaveText(before, { useInnerText: true });
  await page.mouse.up();

  await page.getByRole('combobox', { name: 'Destination' }).fill('sensoji');
  await expect(page.getByRole('option', { name: /^Sensoji/ }).first()).toBeVisible();
  // A phone's keyboard scrolls the panel under what is being typed.
  await app.panel.dispatchEvent('scroll');
  await app.settle();
  await expect(page.getByRole('combobox', { name: 'Destination' })).toHaveValue('sensoji');
  await expect(page.getByRole('option', { name: /^Sensoji/ }).first()).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox', { name: 'Destination' })).toHaveValue('Sensoji');

  await app.open('view=route&flood=1&from=35.6856,139.7882');
  await expect(page.getByRole('alert')).toContainText('There is no dry way');
  await expect(chosenCard(app)).toHaveCount(0);
  await app.open('view=route&flood=1&floodAt=2019-04-30T00:00Z&time=2019-04-29T20:00Z');
  await expect(app.panel).toContainText(/No flood is known at .*05:00/);
  await app.open('view=route&to=35.9,139.7');
  await expect(page.getByRole('alert')).toContainText('outside the map');
});

test('offers only the measured pollutants as the risk, each in its own unit', async ({ app, page }) => {
  const hours = range(48).flatMap((hour) =>
    range(4).map((i) => {
      const { lat, lon } = at(300 * i, 30 * i);
      const level = (i % 2 ? 25 : 10) + (hour % 5);
      const time = new Date(Date.UTC(2024, 3, 15, hour)).toISOString();
      return [
        time,
        i,
        lat,
        lon,
        i % 2 ? 'roadside' : 'general',
        20,
        18,
        level / 10,
        1000 * level,
        level,
      ].join();
    }),
  );
  const features = twoWays(90).map(({ points }, i) => ({
    type: 'Feature',
    properties: { highway: i ? 'footway' : 'primary' },
    geometry: { type: 'LineString', coordinates: points },
  }));
  await app.open('view=data');
  await app.createStudy({
    'stations.csv': ['time,station,lat,lon,kind,pm10,spm,bc,ufp,nox', ...hours].join('\n'),
  });
  await app.drop({ 'streets.geojson': JSON.stringify({ type: 'FeatureCollection', features }) });
  await app.goTo('Route');
  await expect(app.panel).toContainText('BC counts as the risk');

  await page.getByText('Time, risk and detour').click();
  const picker = page.getByLabel('Count as risk');
  await expect(picker.getByRole('option')).toHaveText(['BC', 'PM10', 'SPM', 'UFP', 'NOx']);
  await picker.selectOption('ufp');
  await page.getByText('What you breathe, in figures').click();
  await expect(app.panel.getByRole('table').first()).toContainText(
    /BC µg.*UFP billion particles.*Fastest[\d.]+ [\d.]+/,
  );
});

test.describe('on a phone, in Japanese', () => {
  test.use({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: 'ja-JP',
    geolocation: { latitude: 35.702, longitude: 139.7679 },
    permissions: ['geolocation'],
    serviceWorkers: 'allow',
  });

  test('three taps give a route, which its link restores offline', async ({ app, page, context }) => {
    await app.open('view=route');
    await page.getByRole('button', { name: '現在地から出発' }).tap();
    await expect(page.getByRole('combobox', { name: '出発地' })).toHaveValue('現在地');
    const destination = page.getByRole('combobox', { name: '目的地' });
    await destination.tap();
    await page.keyboard.insertText('せんそうじ');
    await page.getByRole('option', { name: '浅草寺' }).tap();
    await expect(destination).toHaveValue('浅草寺');
    await expect(destination).not.toBeFocused();
    await expect(page).toHaveURL(/to-name=/);
    await app.settle();
    await expect(answer(app)).toHaveText(/吸い込む NO₂ が \d+% 減/);
    await expect(answer(app)).toBeInViewport();
    await expect(chosenCard(app)).toBeInViewport({ ratio: 1 });
    const card = await chosenCard(app).innerText();

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await expect(chosenCard(app)).toHaveText(card, { useInnerText: true });
  });
});
