import { expect, test } from './driver';

const TRACK = `<gpx><trk><trkseg><trkpt lat="35.65" lon="139.75"><time>2024-04-03T00:00:00Z</time></trkpt>
  <trkpt lat="35.651" lon="139.75"><time>2024-04-03T00:02:00Z</time></trkpt></trkseg></trk></gpx>`;
const LOG = `Date;Dust\n${['0,010', '0,011', '0,950', '0,012', '0,011'].map((value, row) => `03/04/2024 09:00:${row}0;${value}`).join('\n')}`;

test('an ambiguous log is corrected, joined to its track, cleaned and exported', async ({ app }) => {
  const { panel } = app;
  await app.open('view=data');
  await app.drop({ 'log.csv': LOG, 'walk.gpx': TRACK });
  await expect(panel.getByRole('alert')).toContainText(
    'log.csv, line 2: the date "03/04/2024 09:00:00" is ambiguous',
  );
  await panel.getByLabel('Order of dates').selectOption('dmy');
  await panel.getByLabel('Read “Dust” as').selectOption('pm25');
  await panel.getByLabel('Unit of “Dust”').selectOption('mg/m³');
  await expect(panel).toContainText('1 spike or impossible value was flagged');
  await expect(panel).toContainText('5 rows of "log" took positions from the track "walk"');
  await app.expectAccessible();
  await panel.getByRole('button', { name: 'Create study' }).click();
  await expect(app.page.getByText('Created “log”.')).toBeVisible();

  await app.goTo('Data');
  const exported = async () =>
    (await app.saved(() => panel.getByRole('button', { name: 'Trace table: save' }).click())).text;
  expect(await exported()).toContain('2024-04-03T00:00:20Z,log,35.650166667,139.75,\n');
  const leaveOut = panel.getByRole('switch', { name: 'Leave out 1 spike' });
  await leaveOut.click();
  await expect(leaveOut).not.toBeChecked();
  expect(await exported()).toContain('2024-04-03T00:00:20Z,log,35.650166667,139.75,950\n');
  await app.expectAccessible();

  await app.drop({ 'again.gpx': TRACK });
  await expect(panel).toContainText('2 rows were there already');
  await panel.getByRole('button', { name: 'Add to study' }).click();
  await expect(panel.getByRole('definition')).toHaveText(['2', '7']);
});

test('a bad file names its row and its cause, and changes nothing', async ({ app }) => {
  await app.open('view=data');
  await app.drop({
    'good.gpx': TRACK,
    'bad.csv': 'time,trace,lat,lon,pm25\n2024-04-03T00:00Z,a,139.7,35.6,4\n',
  });
  await expect(app.panel.getByRole('alert')).toHaveText('bad.csv, line 2: "139.7" in lat is out of range.');
  await expect(app.panel.getByRole('button', { name: 'Create study' })).toHaveCount(0);
  await app.panel.getByRole('button', { name: 'Discard' }).click();
  await expect(app.panel).toContainText('In “Tokyo demo”');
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
