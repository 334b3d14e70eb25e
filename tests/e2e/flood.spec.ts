import { storedValues, tiffOf, UTM } from '../flood/scenes';
import { expect, test } from './driver';

test('the demo’s flood is off until switched on, and then changes a route', async ({ app, page }) => {
  const chosen = app.panel.locator('.card[aria-pressed=true]');
  await app.open('view=route&from=35.6839,139.7848&to=35.6945,139.7874');
  const dry = await chosen.innerText();
  await expect(app.panel).not.toContainText('flooded');

  await app.goTo('Flood');
  await page.getByRole('switch', { name: 'Simulate a flood' }).click();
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
  await app.drop({ 'valley.tif': await tiffOf(100, values, UTM), 'posts.json': JSON.stringify({ images }) });
  await expect(app.panel).toContainText('0.20 km² is under water');
  await expect(page.getByText('Simulated', { exact: true })).toHaveCount(0);

  await page.getByRole('radio', { name: 'Water', exact: true }).check({ force: true });
  const brush = page.locator('.scene-brush');
  const { x, y, width, height } = (await brush.boundingBox())!;
  await page.mouse.move(x + 0.75 * width, y + 0.2 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.75 * width, y + 0.8 * height);
  await page.mouse.up();
  await expect(app.panel).toContainText('0.50 km² is under water');
  await app.expectAccessible();
  const polygons = await app.saved(() => page.getByRole('button', { name: 'GeoJSON' }).click());
  expect(JSON.parse(polygons.text).features).toHaveLength(2);

  await page.getByRole('radio', { name: 'Posts' }).check({ force: true });
  const first = app.panel.locator('.post').first();
  await expect(first).toContainText(/Flooded road\s*Deep/);
  await page.getByRole('button', { name: 'No flood: Flooded road' }).click();
  await expect(first).toContainText('Floodlights');
  await app.expectAccessible();
});
