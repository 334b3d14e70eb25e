import { gzipSync } from 'node:zlib';
import type { Route } from '@playwright/test';
import sharp from 'sharp';
import { expect, test } from './driver';

test('the demo opens on a day of walks, within its budget of JavaScript', async ({ app, page }) => {
  // The first result must not wait for deck.gl, which has a budget of its own.
  const DECK = /deck-kit-/;
  const deckAsked = new Promise<Route>((resolve) => void page.route(DECK, resolve, { times: 1 }));
  await page.goto(`${app.url}#view=explore`);
  await expect(
    app.panel.getByRole('heading', { name: /Walkers breathed [\d.]+\sµg\/m³ of PM2.5/ }),
  ).toBeVisible();
  await expect(page.getByText('Simulated', { exact: true })).toBeVisible();
  await expect(page.getByText(/Sketch map/)).toBeVisible();
  await page.locator('.map-canvas[data-idle]').waitFor();
  await (await deckAsked).continue();
  await app.settle();

  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const workers = new Set(page.workers().map((worker) => worker.url()));
  const bytes = { first: 0, deck: 0 };
  for (const url of new Set(fetched.filter((name) => name.endsWith('.js') && !workers.has(name)))) {
    bytes[DECK.test(url) ? 'deck' : 'first'] += gzipSync(await (await page.request.get(url)).body()).length;
  }
  expect(bytes.first).toBeGreaterThan(100_000);
  expect(bytes.first).toBeLessThanOrEqual(700_000);
  expect(bytes.deck).toBeLessThanOrEqual(250_000);

  await test.step('each walk has its figures and a profile, linked both ways to the map', async () => {
    await app.panel.getByRole('radio', { name: 'NO₂' }).check();
    await app.panel.getByRole('button', { name: '5 · Round the Imperial Palace' }).click();
    await expect(app.panel.getByRole('row', { name: /Imperial Palace [\d.]+ [\d.]+ [\d.]+$/ })).toBeVisible();
    const profile = app.panel.getByRole('figure', { name: /Imperial Palace/ });
    await app.settle();
    await profile.locator('.chart-overlay').hover({ position: { x: 250, y: 80 } });
    const marker = (await page.locator('.pointed-at').boundingBox())!;
    await app.panel.getByRole('heading', { level: 2 }).hover();
    await expect(page.locator('.pointed-at')).toBeHidden();

    await page.mouse.move(marker.x + marker.width / 2, marker.y + marker.height / 2);
    const onMap = (await page.locator('.map-tooltip').innerText()).split('\n').at(-1)!;
    await expect(profile.locator('.chart-cursor')).toHaveText(onMap);

    const { name, text } = await app.exportChart(profile, 'CSV');
    expect(name).toBe('simulated-profile-no2.csv');
    expect(text).toMatch(
      /time,km,measured,predicted,low,high,lowest,peak,simulated\n[^,]+,0,[\d.]*,[\d.]+,[\d.]+,[\d.]+,[\d.]*,[\d.]*,true/,
    );
  });

  await test.step('a station shows its series', async () => {
    await app.panel.getByText('20 stations').click();
    await app.panel.getByRole('button', { name: /Hibiya/ }).click();
    await expect(app.panel.getByRole('figure', { name: 'NO₂ (ppb)' })).toContainText(
      'Roadside station 13101510',
    );
    await expect(app.panel.getByRole('figure', { name: 'NO₂ (ppb)' })).toBeInViewport({ ratio: 0.9 });
    await app.panel.getByRole('combobox', { name: 'Measure' }).selectOption('pm25');
  });

  await test.step('a street is read by keyboard or tap, and the export holds what the card says', async () => {
    await app.panel.getByText('Air street by street').click();
    const worst = app.panel
      .getByRole('region', { name: /Named streets/ })
      .getByRole('row')
      .nth(1);
    await expect(worst).toBeVisible();
    const [name, level] = await worst.getByRole('cell').allInnerTexts();
    await worst.getByRole('button').press('Enter');
    const card = page.locator('.street-card');
    await expect(card).toContainText(`${name}NO₂ ${level} ppb`);
    const [low, high] = /interval ([\d.]+) to ([\d.]+)/
      .exec(await card.innerText())!
      .slice(1)
      .map(Number);

    const { text } = await app.saved(() => app.press('Save every street as GeoJSON'));
    const own = JSON.parse(text)
      .features.map(({ properties }) => properties)
      .filter((street) => street.name === name);
    const near = (value: number) => expect.closeTo(value, 0.9);
    expect(own).toContainEqual(
      expect.objectContaining({
        no2: near(Number(level)),
        no2_low: near(low),
        no2_high: near(high),
        simulated: true,
      }),
    );

    await card.getByRole('button', { name: 'Close' }).click();
    await page.mouse.click(1000, 180);
    await expect(card).toContainText(/NO₂ [\d.]+\sppb/);
  });

  await test.step('the map is saved as a picture', async () => {
    const button = page.getByRole('button', { name: 'Save the map as a picture' });
    const { name, bytes: png } = await app.saved(() => button.click());
    expect(name).toBe('simulated-map-explore.png');
    expect((await sharp(png).stats()).entropy).toBeGreaterThan(4);
  });

  await test.step('one notch of the wheel goes into the link', async () => {
    await page.mouse.move(900, 400);
    await page.mouse.wheel(0, -100);
    await expect(page).toHaveURL(/map=35/);
  });

  await test.step('the timeline picks a day and plays it, and the link restores it', async () => {
    await page.getByRole('button', { name: 'The day before' }).click();
    const clock = page.getByRole('slider', { name: 'Time' });
    const before = await clock.inputValue();
    await page.getByRole('button', { name: 'Play' }).click();
    await expect(clock).not.toHaveValue(before);
    await page.getByRole('button', { name: 'Pause' }).click();
    await expect(page).not.toHaveURL(/play=1/);
    await expect(page).toHaveURL(/time=2019-04-29/);
    await page.reload();
    await expect(app.panel.getByText(/Mon, 29 Apr 2019/)).toBeVisible();
    await expect(app.panel.getByRole('figure', { name: /Imperial Palace/ })).toBeVisible();
    await expect(app.panel.getByRole('figure', { name: 'PM2.5 (µg/m³)' })).toContainText('13101510');
  });
});

test('a lost graphics context gives a new map, and the panel stays', async ({ app, page }) => {
  await app.open('view=analyse&topic=when');
  await page.locator('.maplibregl-canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.dataset.old = '';
    canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
  });
  await expect(page.locator('.map-canvas[data-idle] .maplibregl-canvas:not([data-old])')).toBeVisible();
  await expect(page.getByText(/Sketch map/)).toBeVisible();
  await expect(app.panel.getByRole('heading', { name: /Personal sensors averaged/ })).toBeVisible();

  await test.step('from close, the new map has every reading, and each can be pointed at', async () => {
    await app.open('view=analyse&topic=when&map=35.6825,139.7739,17');
    await expect(page.getByText(/A dot for each of [\d,]+ readings/)).toBeVisible();
    await page.mouse.move(600, 375);
    await expect(page.locator('.map-tooltip')).toHaveText(/[\d.]+ µg\/m³.* 2019 \d\d:\d\d/);
  });
});
