import { App } from './app';
import { expect, test } from './driver';

const TRACK = `<gpx><trk><trkseg><trkpt lat="35.65" lon="139.75"><time>2024-04-03T00:00:00Z</time></trkpt>
  <trkpt lat="35.651" lon="139.75"><time>2024-04-03T00:02:00Z</time></trkpt></trkseg></trk></gpx>`;
const LOG = `Date;Dust\n${['0,010', '0,011', '0,950', '0,012', '0,011'].map((value, row) => `03/04/2024 09:00:${row}0;${value}`).join('\n')}`;

/** Ten minutes northwards, the last two of them indoors. */
function walk({ day = 1, at: [lat, lon] = [35.65, 139.75], level = 10 }) {
  const row = (minute: number) =>
    `2024-04-0${day}T03:0${minute}:00Z,${lat + minute / 2000},${lon},${level + minute},${minute < 8 ? 'outdoors' : 'indoors'}`;
  return ['time,lat,lon,pm25,place', ...Array.from({ length: 10 }, (_, minute) => row(minute))].join('\n');
}

const headline = (app: App) => app.panel.getByRole('heading', { level: 2 });

async function exported(app: App) {
  await app.openData('Traces');
  return (await app.saved(() => app.press('Trace table: save as CSV'))).text;
}

test('an ambiguous log is corrected, joined to its track, cleaned and exported', async ({ app }) => {
  const { panel } = app;
  await app.open('view=data');
  await app.drop({ 'log.csv': LOG, 'walk.gpx': TRACK });
  await expect(panel).toContainText('log.csv: no readings and no positions');
  await panel.getByLabel('Read “Dust” as').selectOption('pm25');
  await expect(panel).toContainText('log.csv, line 2: the date "03/04/2024 09:00:00" is ambiguous');
  await app.press('Day, month, year');
  await expect(panel).toContainText('Which unit is “Dust” in?');
  await expect(headline(app)).toHaveText('One question first');
  await app.expectAccessible();
  await app.press('mg/m³');
  await expect(panel).toContainText('1 spike or impossible value was flagged');
  await expect(panel).toContainText('5 rows of "log" took positions from the track "walk"');
  await app.expectAccessible();
  await panel.getByRole('button', { name: 'Create study' }).click();
  await expect(app.page.getByText('Created “log”.')).toBeVisible();
  await expect(panel.getByRole('table').getByRole('button')).toHaveText(['log']);

  expect(await exported(app)).toContain('2024-04-03T00:00:20Z,log,35.650166667,139.75,\n');
  await app.openData('Cleaning');
  await expect(panel.getByRole('list', { name: 'Spikes' })).toContainText('Wed 3 Apr, 09:00');
  await app.expectAccessible();
  await app.change('Put back: log', 'Spikes: put back those of log.');
  expect(await exported(app)).toContain('2024-04-03T00:00:20Z,log,35.650166667,139.75,950\n');

  await app.drop({ 'again.gpx': TRACK });
  await expect(headline(app)).toHaveText('Nothing new in these files');
  await expect(panel.getByRole('button', { name: 'Add to study' })).toHaveCount(0);
  await app.press('Discard');

  await app.page.reload();
  await app.settle();
  await app.drop({ 'log.csv': LOG });
  await expect(headline(app)).toHaveText('Nothing new in these files');
  await expect(panel).toContainText('Your earlier answers are used for log.csv: Dust → PM2.5 (mg/m³)');
  await app.press('Forget them');
  await panel.getByLabel('Read “Dust” as').selectOption('pm25');
  await app.press('Day, month, year');
  await app.press('µg/m³');
  await expect(panel).toContainText('log.csv was imported before');
  await app.change('Replace the earlier import', 'Replaced the earlier import');
  expect(await exported(app)).toContain('139.75,0.95\n');
  await app.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(app.toast).toContainText('Undid the import of log.csv');
  expect(await exported(app)).toContain('139.75,950\n');
});

test('waiting files are neither lost, nor held up by a broken zip, nor put on a wrong clock', async ({
  app,
}) => {
  await app.open('view=data');
  await app.drop({ 'broken.zip': 'PK\u0003\u0004 and no more' });
  await expect(app.panel.getByRole('alert')).toContainText('broken.zip is a damaged');
  await app.drop({ 'log.csv': walk({ day: 1, at: [43.65, -79.38] }) });
  await expect(headline(app)).toHaveText('Ready to import');
  await expect(app.panel.getByRole('alert')).toHaveCount(0);
  await app.drop({
    'log.csv': walk({ day: 2, at: [43.65, -79.38] }),
    'yerevan.csv': walk({ at: [40.18, 44.5] }),
  });
  const together = app.panel.getByRole('switch', { name: 'Keep all the files in one study' });
  await together.check();
  await expect(app.panel.getByRole('definition')).toHaveText(['3', '30']);
  await together.uncheck();
  await expect(app.panel.getByRole('definition')).toHaveText(['2', '20']);
  await app.change('Create study', 'Created “log”.');
  await expect(app.panel.locator('header')).toContainText('Asia/Yerevan');
  await app.change('Create study', 'Created “yerevan”.');

  await expect(headline(app)).not.toHaveText('Ready to import');
  await app.drop({ 'aeros.csv': '測定局コード,日付,時,PM2.5(μg/m3)\n27104010,2025/04/01,01,9\n' });
  await expect(app.panel.getByRole('radio', { name: 'A new study' })).toBeChecked();
});

test('cleaning reaches the other views, is undone from any tab, and can be made final', async ({
  app,
  page,
  context,
}) => {
  await app.open('view=data');
  await app.createStudy({ 'mon.csv': walk({ day: 1 }), 'tue.csv': walk({ day: 2, level: 30 }) });
  await app.openData('Traces');
  await app.press(/^mon/);
  for (const minutes of ['5', '2']) {
    await app.panel.getByLabel('Minutes off the start').fill(minutes);
    await expect(app.panel).toContainText(`This takes ${minutes} rows off this trace.`);
    await app.change('Trim this trace', `Trimmed ${minutes} min off the start`);
  }
  await page.reload();
  await expect(app.panel.locator('header')).toContainText('8 rows');

  await app.openData('Cleaning');
  await expect(app.panel).toContainText('This takes 4 of 18 rows.');
  await app.change('Exclude rows', 'Excluded trace rows where place is “indoors”.');
  await app.openData('Traces');
  await app.change('Remove tue', 'Removed the trace tue.');
  await app.open(`${new URL(page.url()).hash.slice(1).replace('view=data', 'view=explore')}&walk=tue`);
  await expect(headline(app)).toContainText('14.5');

  const other = new App(await context.newPage(), app.url);
  await other.page.goto(page.url());
  await other.openData('Changes');
  await other.change(/^Undo: Trimmed 2 min/, 'Undone');
  await other.page.close();
  await app.goTo('Analyse');
  await expect(headline(app)).toContainText('16.0');

  await app.openData('Changes');
  await app.press('Delete for good');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click();
  await expect(app.panel).toContainText('Nothing has been changed.');
  await page.reload();
  await app.openData('Imports');
  await expect(app.panel.getByRole('list', { name: 'Imports' })).toContainText('1 trace · 3 rows');
});

test('a sensor is calibrated beside its reference, corrected by a factor, and put back', async ({
  app,
  page,
}) => {
  const table = (header: string, row: (level: number) => string) =>
    [
      header,
      ...Array.from(
        { length: 96 },
        (_, hour) => `${1711929600 + 3600 * hour},${row(10 + ((7 * hour) % 24))}`,
      ),
    ].join('\n');
  await app.open('view=data');
  await app.createStudy({
    'reference.csv': table('time,station,lat,lon,pm25', (level) => `roof,35.65,139.75,${level}`),
    'box.csv': table('time,trace,sensor,pm25', (level) => `week,box,${2 * level}`),
  });
  await app.openData('Sensors');
  await app.press(/^box/);
  await expect(app.panel).toContainText('Air = 0.5 × PM2.5');
  await app.change('Calibrate PM2.5', 'Calibrated PM2.5 of “box” (Co-location).');
  await app.expectAccessible();
  expect(await exported(app)).toMatch(/2024-04-01T00:00:00Z,week,,,10[,\n]/);

  await app.openData('Sensors');
  await app.press(/^box.*PM2.5: Co-location/);
  await app.press(/^Typed factor/);
  await app.panel.getByLabel('Slope').fill('0.25');
  await app.change('Calibrate PM2.5', '(Typed factor)');
  await page.reload();
  await expect(app.panel).toContainText('PM2.5 is calibrated. Typed factor: 0.25 × PM2.5');
  await app.change('Remove calibration', 'Undone');
  expect(await exported(app)).toContain('2024-04-01T00:00:00Z,week,,,20');

  await app.openData('Sensors');
  await app.change('Calibrate all', 'Calibrated one sensor.');
  await expect(app.panel).toContainText('PM2.5: Co-location');
});

test('a bad file names its row and its cause, and changes nothing', async ({ app }) => {
  await app.open('view=data');
  await app.drop({
    'good.gpx': TRACK,
    'bad.csv': 'time,trace,lat,lon,pm25\n2024-04-03T00:00Z,a,139.7,35.6,4\n',
  });
  await expect(app.panel.getByRole('alert')).toHaveText('bad.csv, line 2: "139.7" in lat is out of range.');
  await expect(app.panel.getByRole('button', { name: 'Create study' })).toHaveCount(0);
  await app.press('Leave out bad.csv');
  await expect(headline(app)).toHaveText('Ready to import');
  await app.press('Discard');
  await expect(headline(app)).toContainText('20 stations');
});

test('a long import shows its progress and can be cancelled', async ({ app, page }) => {
  await app.open('view=data');
  await page.evaluate(() => {
    const rows = new Blob(['13 April 2024 9:00 AM,35.65,139.75,12\n'.repeat(100_000)]);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File(['time,lat,lon,pm25\n', ...Array.from({ length: 40 }, () => rows)], 'long.csv'),
    );
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  const done = () => app.panel.getByRole('progressbar').evaluate((bar: HTMLProgressElement) => bar.value);
  await expect.poll(done).toBeGreaterThan(0);
  await app.panel.getByRole('button', { name: 'Cancel' }).click();
  await app.panel.getByRole('button', { name: 'Discard' }).click();
  await app.drop({ 'walk.gpx': TRACK });
  await expect(app.panel.getByRole('heading', { name: 'Ready to import' })).toBeVisible();
});
