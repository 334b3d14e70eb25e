// Pictures of the built app:
//   npx tsx scripts/screenshot.ts --out DIR [--looks desk,phone-dark-ja] [--drop FILE]... [--click NAME]... LINK...
// A look is `desk` or `phone`, then any of `dark`, `ja` and `tall` (which shows the whole panel).
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { App } from '../tests/e2e/app';
import { serveSite } from '../tests/e2e/site';
import { BROWSER_ARGS, findBrowser } from './find-browser.js';

const { values, positionals: links } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: 'test-results' },
    looks: { type: 'string', default: 'desk' },
    drop: { type: 'string', multiple: true, default: [] },
    click: { type: 'string', multiple: true, default: [] },
  },
});

const site = await serveSite();
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
setTimeout(() => process.exit(1), 60_000 * (1 + links.length * values.looks.split(',').length)).unref();

for (const look of values.looks.split(',')) {
  const phone = look.includes('phone');
  const page = await browser.newPage({
    viewport: { width: phone ? 390 : 1440, height: look.includes('tall') ? 1900 : phone ? 844 : 900 },
    hasTouch: phone,
    locale: look.includes('ja') ? 'ja-JP' : 'en-GB',
    colorScheme: look.includes('dark') ? 'dark' : 'light',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  page.on('pageerror', (error) => console.error(error));
  const app = new App(page, site.url);
  for (const [index, link] of links.entries()) {
    await app.open(link);
    if (values.drop.length)
      await app.drop(Object.fromEntries(values.drop.map((path) => [basename(path), readFileSync(path)])));
    for (const name of values.click) {
      await app.settle();
      await page
        .getByText(name, { exact: true })
        .or(page.getByLabel(name, { exact: true }))
        .first()
        .click({ force: true });
    }
    await app.settle();
    const path = join(values.out, `${index + 1}-${look}.png`);
    await page.screenshot({ path });
    console.log(path);
  }
  await page.close();
}

await browser.close();
site.close();
