import { expect, test } from './driver';

const HOSTILE = '<img src=x onerror=alert(1)>';

const TRACES = `time,trace,lat,lon,pm25
2024-04-01T09:00:00+09:00,${HOSTILE},35.680,139.760,10
2024-04-01T09:01:00+09:00,${HOSTILE},35.681,139.760,20
2024-04-03T15:00:00+09:00,=cmd,35.680,139.770,30
2024-04-03T15:01:00+09:00,=cmd,35.681,139.770,40
`;

test("filters, ranges and exports work on the user's own readings, whose text stays text", async ({
  app,
  page,
}) => {
  await app.open('view=data');
  await app.createStudy({ 'walks.csv': TRACES });
  await app.goTo('Analyse');
  const headline = app.panel.getByRole('heading', { level: 2 });
  await expect(headline).toContainText('25.0 µg/m³');
  await app.panel.getByRole('radio', { name: 'When' }).check();

  await app.panel.getByRole('radio', { name: 'When' }).check();

  await test.step('a dragged range has its own figures', async () => {
    const box = (await app.panel
      .getByRole('figure', { name: 'Over time' })
      .locator('.chart-overlay')
      .boundingBox())!;
    await page.mouse.move(box.x + box.width / 2, box.y + 40);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width - 1, box.y + 40);
    await page.mouse.up();
    await expect(app.panel.locator('.card')).toContainText(/2 readings\s*Mean\s*35.0/);
  });

  await test.step('a chart exports as SVG, PNG and CSV', async () => {
    const heatMap = app.panel.getByRole('figure', { name: 'Trace by day' });
    const svg = await app.exportChart(heatMap, 'SVG');
    expect(svg.text).toContain('&lt;img src=x');
    expect(svg.text).not.toContain('<img');
    const overTime = await app.exportChart(app.panel.getByRole('figure', { name: 'Over time' }), 'SVG');
    const words = overTime.text.replaceAll(/<[^>]+>/g, '');
    expect(words).toMatch(
      /µg\/m³.*walks · 1\s?–\s?3 Apr 2024 · Personal sensors · Local time \(Asia\/Tokyo\)/s,
    );
    expect(words).not.toMatch(/drag/i);
    expect((await app.exportChart(heatMap, 'PNG')).bytes.subarray(1, 4).toString()).toBe('PNG');
    expect((await app.exportChart(heatMap, 'CSV')).text).toContain("'=cmd,2024-04-03,35,2");
  });

  await test.step('a filter narrows every figure and the export', async () => {
    await app.panel.getByRole('button', { name: 'Filter' }).click();
    await app.panel.getByLabel('Each day until').selectOption('11:59');
    await expect(headline).toContainText('15.0 µg/m³');
    await app.panel.getByRole('button', { name: 'Export', exact: true }).click();
    const { text } = await app.saved(() => page.getByRole('menuitem', { name: /GeoJSON/ }).click());
    expect(JSON.parse(text).features.map(({ properties }) => properties.pm25)).toEqual([10, 20]);
    await app.panel.getByRole('button', { name: 'Clear filters' }).click();
  });

  await test.step('the report is saved, and again in full after a filter', async () => {
    const report = () => app.saved(() => app.press('Report'));
    await app.panel.getByLabel('Each day until').selectOption('11:59');
    const morning = await report();
    expect(morning.name).toBe('report-pm25.html');
    expect(morning.text).toMatch(/00:00 to 11:59 each day.*<dd>15.0 /s);
    await app.press('Clear filters');
    expect((await report()).text).toContain('<dd>25.0 ');
  });

  await test.step('a day can be typed with its leading zeros', async () => {
    const first = app.panel.getByLabel('First day');
    await first.focus();
    // The same in either order of day and month.
    await page.keyboard.type('04042024', { delay: 30 });
    await expect(first).toHaveValue('2024-04-04');
    await expect(app.panel).toContainText('No reading passes');
    await app.panel.getByRole('button', { name: 'Clear filters' }).click();
  });

  await test.step('an area drawn on the east keeps the eastern walk', async () => {
    await app.panel.getByRole('button', { name: 'Draw an area' }).click();
    for (const [x, y] of [
      [900, 130],
      [1195, 130],
      [1195, 600],
      [900, 600],
    ])
      await page.mouse.click(x, y);
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(headline).toContainText('35.0 µg/m³');
  });
});

test('the demo has hot spots, a rose and two routes side by side', async ({ app, page }) => {
  await app.open('view=analyse&measure=no2');
  await expect(app.panel.getByRole('row', { name: /^1\. .+ \+[\d.]+ \d+ \/ \d+$/ })).toBeVisible();

  await test.step('the street map ranks streets, follows the filters, and exports segments and squares', async () => {
    const saved = async (item: string) => {
      await app.panel.getByRole('button', { name: 'Export: Street map' }).click();
      return (await app.saved(() => page.getByRole('menuitem', { name: item }).click())).text;
    };
    await app.panel
      .getByRole('region', { name: 'Streets, from the highest' })
      .getByRole('button')
      .first()
      .click();
    await expect(page).toHaveURL(/street=/);
    await app.expectAccessible();
    const { features } = JSON.parse(await saved('Segments as GeoJSON'));
    expect(features[0]).toMatchObject({ geometry: { type: 'LineString' }, properties: { simulated: true } });
    await app.open(
      'view=analyse&measure=no2_excess&pool=cells&within=139.74,35.67,139.77,35.67,139.77,35.69,139.74,35.69',
    );
    await expect(app.panel).toContainText('squares of 50 m');
    const [header, ...rows] = (await saved('Squares as CSV')).trim().split('\n');
    expect(header).toContain('passes,days,no2,no2_excess,no2_excess_low,no2_excess_high');
    expect(Math.max(...rows.map((row) => Number(row.split(',')[4])))).toBeLessThan(35.691);
    await app.open('view=analyse&measure=no2');
  });

  await app.panel.getByRole('radio', { name: 'Wind' }).check();
  await expect(app.panel.getByRole('figure', { name: 'Pollution rose' })).toContainText(/Calm: \d+%/);
  await app.press('Use the whole window');
  await expect(app.panel.getByRole('figure', { name: 'Polar plot' })).toBeVisible();
  await expect(app.page.locator('.map-canvas')).toBeHidden();
  await app.press('Show the map');
  await app.panel.getByRole('radio', { name: 'Compare' }).check();
  await app.panel.getByRole('radio', { name: 'Route' }).check();
  await expect(app.panel.getByRole('row', { name: /^Mean [\d.]+ [\d.]+ −?[\d.]+$/ })).toBeVisible();
});
