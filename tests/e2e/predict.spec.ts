import { townFiles } from '../evaluation/town';
import { expect, test } from './driver';

const leaderboard = (app) => app.panel.getByRole('region', { name: 'Leaderboard' });
const openTab = (app, name) => app.panel.getByRole('radio', { name }).check();

async function exported(app, name) {
  await app.panel.getByRole('button', { name: 'Export', exact: true }).click();
  return app.saved(() => app.page.getByRole('menuitem', { name }).click());
}

test('the demo’s training can be cancelled and run again, and its answer and exports are marked as simulated', async ({
  app,
  page,
}) => {
  await page.goto(`${app.url}#view=predict`);
  await expect(app.panel.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/, { timeout: 30_000 });
  await app.panel.getByRole('button', { name: 'Cancel' }).click();
  await expect(app.panel.getByText('Cancelled.')).toBeVisible();
  await expect(leaderboard(app).getByRole('button', { name: 'Blend' })).toBeHidden();
  await app.panel.getByRole('button', { name: 'Run again' }).click();
  await app.settle();
  await expect(
    app.panel.getByRole('heading', { name: /In this simulation, open data predicts/ }),
  ).toBeVisible();
  await expect(leaderboard(app).getByRole('button')).toHaveCount(7);
  await app.expectAccessible();

  const { name, text } = await exported(app, /All metrics/);
  expect(name).toBe('simulated-metrics-days.csv');
  expect(text).toMatch(/\nblend,aqi,.*,true\n/);

  // NO₂ was trained after the first answer was shown.
  await app.panel.getByRole('radio', { name: 'NO₂' }).check();
  await expect(leaderboard(app)).toContainText('ppb');
  await expect(leaderboard(app).getByRole('button')).toHaveCount(7);
});

test('an analyst evaluates their own files, adds a run and scores a prediction file', async ({ app }) => {
  await app.open('view=data');
  await app.createStudy(townFiles());
  await app.goTo('Predict');
  await expect(app.panel).toContainText('days were held out in 4 folds: 720 readings');

  for (const [tab, chart] of [
    ['Errors', 'Error by route'],
    ['Inputs', 'without each input'],
    ['Forecast', 'station forecast'],
  ]) {
    await openTab(app, tab);
    await app.settle();
    await expect(app.panel.getByRole('figure', { name: chart })).toBeVisible();
  }

  await openTab(app, 'Compare');
  await app.panel.getByRole('switch', { name: 'Weather' }).uncheck();
  await app.panel.getByRole('button', { name: 'Add to the leaderboard' }).click();
  await app.settle();
  await expect(leaderboard(app).getByRole('button', { name: /no weather/, pressed: true })).toBeVisible();

  await leaderboard(app).getByRole('button', { name: 'Nearest station' }).click();
  const { bytes } = await exported(app, /Predictions of Nearest/);
  await app.panel
    .locator('input[type=file]')
    .setInputFiles({ name: 'theirs.csv', mimeType: 'text/csv', buffer: bytes });
  const figures = (name) => leaderboard(app).getByRole('row', { name }).locator('td:not(:first-child)');
  await expect(figures('theirs.csv')).toHaveText(await figures('Nearest station').allTextContents());
  await app.expectAccessible();

  await app.panel.getByLabel('What to hold out').selectOption('stretches');
  await app.settle();
  await expect(leaderboard(app)).toContainText('Gap filling');
});
