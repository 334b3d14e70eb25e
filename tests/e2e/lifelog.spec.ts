import { range } from 'd3';
import sharp from 'sharp';
import { isoTime, MINUTE } from '../../src/core/time';
import { exifOf, jpegOf, MIDNIGHT, moving, scene, traceOf } from '../lifelog/fixtures';
import type { App } from './app';
import { expect, test } from './driver';

const tab = async (app: App, name: string) => {
  await app.panel.getByRole('radio', { name, exact: true }).check({ force: true });
  await app.settle();
};
const button = (app: App, name: string | RegExp) => app.panel.getByRole('button', { name });
const headline = (app: App) => app.panel.getByRole('heading', { level: 2 });

/** Vienna: a night at home, a walk and a day's work, with one station that reads 10 µg/m³. */
async function ownDay(app: App) {
  const { time, lat, lon } = traceOf(
    [moving([0, 420], [0]), moving([420, 450], [0, 2400]), moving([450, 900], [2400])].flat(),
  );
  const hours = range(24).map(
    (hour) => `${isoTime(MIDNIGHT + 60 * hour * MINUTE)},S,48.2,16.38,general,${10 + (hour % 2)}\n`,
  );
  await app.open('view=data');
  await app.drop({
    'trace.csv': `time,lat,lon\n${range(time.length)
      .map((i) => `${isoTime(time[i])},${lat[i]},${lon[i]}\n`)
      .join('')}`,
    'stations.csv': `time,station,lat,lon,kind,pm25\n${hours.join('')}`,
  });
  await button(app, 'Create study').click();
  await app.settle();
  await app.goTo('Lifelog');
}

test('the demo tells a day, and its events can be split and merged', async ({ app }) => {
  await app.open('view=lifelog&time=2019-04-24T01:00:00Z');
  await expect(headline(app)).toHaveText(/Wed 24 Apr: about \d+\sµg of PM2.5 breathed in/);
  await expect(button(app, /Work.*outdoor estimate/)).toHaveCount(2);
  await app.expectAccessible();

  await tab(app, 'Events');
  const count = Number.parseInt((await headline(app).textContent())!);
  await button(app, /^.*07:00–/).click();
  await app.panel.getByRole('slider', { name: 'Frame' }).fill('10');
  await button(app, 'Split here').click();
  await expect(headline(app)).toHaveText(`${count + 1} events in 435 photos`);
  await button(app, 'Merge with the one before').click();
  await expect(headline(app)).toHaveText(`${count} events in 435 photos`);
});

test('a real photo leaves the demo, is read upright, and bad ones are named', async ({ app }) => {
  const upright = await jpegOf(scene('riverside', 4));
  const turned = await sharp(upright).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const huge = Buffer.from(upright);
  huge.set([0x4e, 0x20, 0x4e, 0x20], huge.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  await app.open('view=data');
  await app.drop({ 'turned.jpg': turned, 'broken.jpg': 'no picture', 'huge.jpg': huge });
  await expect(headline(app)).toHaveText(/About AQI \d+/);
  await expect(app.page.getByRole('button', { name: 'My photos' })).toBeVisible();
  await expect(app.panel).toContainText(/broken.jpg is damaged.*huge.jpg has 20,000 × 20,000/);
  await expect(app.panel.getByRole('img', { name: 'turned.jpg' }).first()).toHaveJSProperty(
    'naturalWidth',
    128,
  );
  await expect(app.panel.getByRole('heading', { name: 'Unplaced (1)' })).toBeVisible();
  await app.expectAccessible();

  await app.panel.getByLabel('Sensor’s PM2.5').fill('5000');
  await expect(app.panel).toContainText('this one is not kept');
  await app.panel.getByLabel('Sensor’s PM2.5').fill('150');
  await expect(headline(app)).toHaveText(/the sensor read 150/);
  await app.drop({ 'PXL_20240415_003000123.jpg': upright });
  await expect(app.panel.locator('.photo-card')).toContainText('PXL_');
  await tab(app, 'Events');
  await tab(app, 'Without a time (1)');
  await expect(button(app, /Event 1/)).toBeVisible();
  await tab(app, 'Photos');
  await button(app, /turned.jpg/)
    .first()
    .click();
  await app.panel.getByLabel('When was it taken?').fill('2024-04-15T12:00');
  await expect(app.panel.getByRole('heading', { name: 'Photos of the day' })).toBeVisible();
});

test('photos, labels and corrections refine the air, keep home private and survive a reload', async ({
  app,
}) => {
  await ownDay(app);
  await expect(headline(app)).toHaveText(/about 4\d\sµg/);
  await button(app, /Work/).click();
  await app.panel.getByLabel('What was this?').selectOption('leisure');
  await expect(button(app, /Leisure and chores.*corrected/)).toBeVisible();
  await app.settle();
  const walked = async () => Number(/PM2.5 ([\d.]+)/.exec((await button(app, /On foot/).textContent())!)![1]);
  const before = await walked();

  const smog = scene('riverside', 4, { pm25: 300 });
  await app.drop({
    'walk.jpg': await jpegOf(smog, exifOf('2024:01:08 08:15:00')),
    'home.jpg': await jpegOf(smog, exifOf('2024:01:08 02:00:00')),
  });
  await expect(app.panel).toContainText(/walk.jpg.*placed by its time on the trace/);
  await button(app, 'Smoke').click();
  await expect(button(app, 'Smoke')).toHaveAttribute('aria-pressed', 'true');
  await app.panel.getByLabel('Note').fill('A bonfire');
  await app.panel.getByText('Contributions', { exact: true }).click();
  await app.settle();
  const file = await app.saved(() => button(app, 'Contributions (JSON)').click());
  expect(JSON.parse(file.text).contributions).toMatchObject([
    { time: '2024-01-08T07:15:00Z', tags: ['smoke'], note: 'A bonfire' },
  ]);

  await app.page.reload();
  await app.settle();
  await expect(button(app, 'Smoke')).toHaveAttribute('aria-pressed', 'true');
  await tab(app, 'Day');
  await expect(button(app, /Leisure and chores.*corrected/)).toBeVisible();
  expect(await walked()).toBeGreaterThan(before);

  await app.panel.getByText('Whose traces these are').click();
  await app.panel.getByLabel('This person’s name').fill('Aki');
  await button(app, 'Save the name').click();
  await expect(app.page).toHaveURL(/person=Aki/);
  await app.panel.getByText('Export', { exact: true }).click();
  await expect(app.panel).toContainText(/1 place slept at.*1 place where/);
  const day = await app.saved(() => button(app, 'This day (CSV)').click());
  expect(day.text).toMatch(/,home,,,[^]*,leisure,,,/);

  await tab(app, 'Activities');
  await app.panel.getByText('Learning from a table').click();
  const chooser = app.page.waitForEvent('filechooser');
  await button(app, 'Train from a table').click();
  const diary = `start_min,duration_min,activity\n${'60,420,work\n750,40,eating\n'.repeat(20)}`;
  await (await chooser).setFiles({ name: 'diary.csv', mimeType: 'text/csv', buffer: Buffer.from(diary) });
  await expect(app.panel.getByRole('row', { name: /Mean 0.50 1.00/ })).toBeVisible();
  await expect(app.panel.getByRole('row', { name: /01:00.*Work/ })).toBeVisible();
});
