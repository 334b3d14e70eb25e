import type { Page } from '@playwright/test';
import { range } from 'd3';
import { expect, test } from './driver';

/** Half an hour's walk on each of four days, at 80 m a minute. The last day's air is twice as dirty. */
const WALKS = [
  'time,trace,lat,lon,bc,ufp,tracer',
  ...range(1, 5).flatMap((day) =>
    range(30).map((minute) => {
      const level = (day === 4 ? 2 : 1) * (minute < 15 ? 0.8 : 1.2);
      const time = `2024-04-0${day}T09:${String(minute).padStart(2, '0')}:00+09:00`;
      return [
        time,
        `walk ${day}`,
        35.68 + minute * 0.00072,
        139.76,
        0.4 * level,
        20_000 * level,
        0.02,
      ].join();
    }),
  ),
].join('\n');

test('black carbon and ultrafine particles are explored, analysed, predicted and dosed', async ({
  app,
  page,
}) => {
  await app.open('view=data');
  await app.createStudy({ 'walks.csv': WALKS });
  const headline = app.panel.getByRole('heading', { level: 2 }).first();
  const legend = page.locator('.ramp');

  await test.step('Explore has no index for them, and one scale on every day', async () => {
    await expect(headline).toHaveText(/Walkers breathed 0.80\sµg\/m³ of BC/);
    await expect(app.panel.getByRole('radio')).toHaveCount(2);
    await app.panel.getByRole('radio', { name: 'UFP' }).check();
    await expect(app.panel.getByRole('columnheader', { name: 'Dose billion particles' })).toBeVisible();
    await expect(app.panel.getByRole('row', { name: 'walk 4 40,000 48,000 31.2' })).toBeVisible();
    const scale = await legend.innerText();
    await page.getByRole('button', { name: 'The day before' }).click();
    await expect(app.panel.getByRole('row', { name: 'walk 3 20,000 24,000 15.6' })).toBeVisible();
    expect(await legend.innerText()).toBe(scale);
  });

  await test.step('Lifelog gives that walk the same dose', async () => {
    await app.goTo('Lifelog');
    await expect(headline).toHaveText(/about 16\sbillion particles of UFP/);
    await expect(app.panel.getByText(/UFP 20,000\s\/cm³ · 15.6\sbillion particles/)).toBeVisible();
  });

  await test.step('Predict scores them in their own unit', async () => {
    await app.goTo('Predict');
    await expect(app.panel.getByRole('columnheader', { name: 'RMSE /cm³' })).toBeVisible();
    await expect(headline).toHaveText(/\d,\d{3}\s\/cm³/);
    await expect(app.panel.getByRole('radio', { name: 'AQI' })).toHaveCount(0);
  });

  await test.step('Analyse has no health levels for them, and keeps the digits of a small figure', async () => {
    await app.goTo('Analyse');
    await expect(headline).toHaveText('Personal sensors averaged 25,000 /cm³ for UFP');
    await app.panel.getByRole('radio', { name: 'When' }).check();
    await expect(app.panel.getByRole('figure', { name: 'Over time' })).toBeVisible();
    await expect(app.panel.getByRole('figure', { name: /health levels/ })).toHaveCount(0);
    const column = app.panel.getByLabel('Measure', { exact: true });
    await expect(column.getByRole('option', { name: 'AQI' })).toHaveCount(0);
    const titles = await watchHeadline(page);
    await column.selectOption('tracer');
    await expect(headline).toHaveText('Personal sensors averaged 0.020 for tracer');
    expect((await titles()).filter((title) => /25,000.*tracer/.test(title))).toEqual([]);
  });
});

/** Gives every text that the headline has had since, however briefly. */
async function watchHeadline(page: Page) {
  const seen = await page.evaluateHandle(() => {
    const titles: string[] = [];
    const note = () => titles.push(document.querySelector('main h2')?.textContent ?? '');
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return titles;
  });
  return () => seen.jsonValue();
}

test('a walk’s route comes down as soon as Cycle is chosen', async ({ app }) => {
  await app.open('view=route');
  const cards = app.panel.locator('.route-cards');
  const onFoot = await cards.textContent();
  // Read in the same task as the click, before any worker can answer.
  const meanwhile = await app.panel
    .getByRole('radio', { name: 'Cycle' })
    .evaluate(async (radio: HTMLElement) => {
      radio.click();
      await Promise.resolve();
      return document.querySelector('.route-cards')?.textContent;
    });
  expect(meanwhile).toBeUndefined();
  await expect(cards).not.toHaveText(onFoot!);
});
