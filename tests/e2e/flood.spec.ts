import { storedValues, tiffOf, UTM } from '../flood/scenes';
import { expect, test } from './driver';

test('the demo’s flood shows at once, and changes a route only when asked to', async ({ app, page }) => {
  const chosen = app.panel.locator('.card[aria-pressed=true]');
  await app.open('view=route&from=35.6839,139.7848&to=35.6945,139.7874');
  const dry = await chosen.innerText();
  await expect(app.panel).not.toContainText('flooded');

  await app.goTo('Flood');
  await expect(page.getByRole('switch', { name: 'Routes go around' })).not.toBeChecked();
  await expect(app.panel).toContainText('2 areas are flooded, and 2 more may be');
  await expect(app.panel).toContainText('not an official warning');
  await expect(app.panel).toContainText('the satellite missed it');
  // Asking for the hazard map asks for consent, and the driver fails the test on any request for it.
  await page.getByRole('switch', { name: 'hazard map' }).click();
  await expect(app.panel).toContainText('OpenFreeMap');
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Find a way around it' }).click();
  await expect(app.panel).toContainText(/Avoids [\d,]+ m of flooded street/);
  await expect(chosen).not.toHaveText(dry, { useInnerText: true });
});

test('dropped files start a study in which strokes and marks correct the results', async ({ app, page }) => {
  const values = storedValues(100, (x) => (x < 20 ? 'mud' : x >= 60 && x < 90 ? 'reeds' : 'soil'));
  const images = [
    { image_id: 'lamp', title: 'Floodlights', flood: 0 },
    {
      image_id: 'road',
      title: 'Flooded road',
      description: '<b>Deep</b><img src="//example.com/a">',
      flood: 1,
    },
  ];
  await app.open('view=flood');
  const valley = await tiffOf(100, values, UTM);
  await app.drop({
    'valley_20190912.tif': valley,
    'copy.tif': valley,
    'posts.json': JSON.stringify({ images }),
  });
  await expect(app.panel).toContainText('0.20 km² is under water');
  await expect(page.getByText('Simulated', { exact: true })).toHaveCount(0);

  await page.getByRole('radio', { name: 'Water', exact: true }).check({ force: true });
  const brush = page.locator('.scene-brush');
  const { x, y, width, height } = (await brush.boundingBox())!;
  await page.mouse.move(x + 0.75 * width, y + 0.2 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.75 * width, y + 0.8 * height);
  await page.mouse.up();
  await expect(app.panel).toContainText('0.21 km² is under water');
  await app.press('Spread to ground like it…');
  await expect(app.panel).toContainText(/0\.1\d km² would become water/);
  await expect(app.panel).toContainText('0.21 km² is under water');
  await app.expectAccessible();
  await app.press('Apply');
  await expect(app.panel).toContainText(/0\.3\d km² is under water/);
  await page.reload();
  await expect(app.panel).toContainText(/0\.3\d km² is under water/);
  await app.press('Undo the last spreading');
  await expect(app.panel).toContainText('0.21 km² is under water');
  await expect(app.panel).not.toContainText('copy');
  const polygons = await app.saved(() => page.getByRole('button', { name: 'GeoJSON' }).click());
  expect(JSON.parse(polygons.text).features).toHaveLength(2);

  await page.getByRole('radio', { name: 'Posts' }).check({ force: true });
  const first = app.panel.locator('.post').first();
  await expect(first).toContainText(/Flooded road\s*Deep/);
  await page.getByRole('button', { name: 'No flood: Flooded road' }).click();
  await expect(first).toContainText('Floodlights');
  await app.expectAccessible();
  await app.press('Undo');
  await expect(first).toContainText('Flooded road');

  await app.change('Remove all posts', 'removed');
  const more = Buffer.from(JSON.stringify({ images: [{ image_id: 'new', title: 'Flooded lane' }] }));
  await app.panel
    .locator('input[type=file]')
    .setInputFiles({ name: 'more.json', mimeType: 'application/json', buffer: more });
  await expect(app.panel).toContainText('1 of 1 post');
  await app.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(app.panel).toContainText('2 of 3 posts');

  const bright = storedValues(100, (x) => (x < 30 ? 'mud' : 'soil')).map((value) => value + 1000);
  await app.drop({ 'bright.tif': await tiffOf(100, bright, UTM) });
  await expect(app.panel).toContainText('Do the values carry an offset?');
  await page.getByRole('radio', { name: 'Situation' }).check({ force: true });
  await expect(app.panel).toContainText('has not all been weighed');
  await app.press('Answer it');
  await app.press('Yes, take off 1,000');
  await expect(app.panel).toContainText('0.30 km² is under water');

  // Years later, the study opens at its flood.
  await app.change('Remove this scene', 'removed');
  await app.open(`${/study=[^&]+/.exec(page.url())![0]}&view=flood`);
  await expect(app.panel).toContainText(/areas are flooded.*12 Sep\w* 2019/s);
});
