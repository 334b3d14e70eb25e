// Playwright drives only its own build of Firefox, so this one test uses Puppeteer.
import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/find-browser.js';
import { App } from './app';
import { expect, test } from './driver';

const WALK = [
  'time,trace,lat,lon,pm25',
  ...Array.from(
    { length: 50 },
    (_, i) => `2024-04-01T09:${10 + i}:00+09:00,stroll,${35.68 + i / 2000},139.76,${13 + 2 * (i % 2)}`,
  ),
].join('\n');

test('in Firefox, a dropped file becomes a study that is drawn on the map and survives a reload', async ({
  siteUrl,
}) => {
  const executablePath = findFirefox();
  // On Linux, Firefox has WebGL only where there is a display, even when it is headless.
  const usable = executablePath && (process.platform !== 'linux' || process.env.DISPLAY);
  // oxlint-disable-next-line vitest/no-disabled-tests -- only where there is no Firefox
  test.skip(!usable && !process.env.REQUIRE_BROWSER, 'Needs Firefox (or FIREFOX_BIN) and a display.');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1200, height: 750 },
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'intl.accept_languages': 'en-GB' },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const app = new App(page, siteUrl);
    await app.open('view=data');
    await app.drop({ 'walk.csv': WALK });
    await page.locator('::-p-text(Create study)').click();
    await page.waitForFunction(() => location.hash.includes('study='));
    // Firefox reports a download that a reload cuts short as an error.
    await page.waitForSelector('main h2::-p-text(breathed)');
    await app.settle();
    await page.reload();
    await app.settle();
    expect(await page.$eval('main h2', (heading) => heading.textContent)).toContain('14');
    expect(await page.$('.map-canvas[data-idle]')).not.toBeNull();
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
