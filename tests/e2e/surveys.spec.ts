import { range } from 'd3';
import { expect, test } from './driver';

const [lat, lon] = [(step: number) => 50.84 + step * 0.002, (step: number) => 4.34 + step * 0.003];

/** Simulated: a grid whose every fourth street northwards is a main road, with a tube on each block. */
const STREETS = range(13).flatMap((i) => [
  { highway: i % 4 ? 'residential' : 'primary', line: range(13).map((j) => [lon(i), lat(j)]) },
  { highway: 'residential', line: range(13).map((j) => [lon(j), lat(i)]) },
]);
const TUBES = range(13).flatMap((i) =>
  range(12).map((j) => `${lat(j + 0.5)},${lon(i)},${(i % 4 ? 15 : 28) + ((i * 7 + j * 3) % 4)}`),
);

test('a survey alone is listed, scored and routed on, and can be removed and put back', async ({ app }) => {
  await app.open('view=data');
  await app.createStudy({ 'tubes.csv': ['lat,lon,NO2 (ppb)', ...TUBES].join('\n') });
  await expect(app.panel).toContainText('long-term means only');
  await app.press('Score the street model');
  await expect(app.panel).toContainText('No streets are known under the survey');

  const features = STREETS.map(({ highway, line }) => ({
    type: 'Feature',
    properties: { highway },
    geometry: { type: 'LineString', coordinates: line },
  }));
  await app.drop({ 'streets.geojson': JSON.stringify({ type: 'FeatureCollection', features }) });
  await expect(app.panel).toContainText('NO₂');
  await app.settle();
  await app.goTo('Route');
  await expect(app.panel).toContainText(/fastest/i);
  await expect(app.panel).not.toContainText(/no air/i);

  await expect(app.panel).not.toContainText(/No station reported|When to leave/);

  await app.goTo('Explore');
  await expect(app.page.locator('.map-legend')).toContainText('Streets: estimated long-term means.');

  await app.goTo('Predict');
  await expect(app.panel.getByRole('heading').first()).toContainText(/explains 9\d%/);
  await expect(app.panel.getByRole('region', { name: 'Scores on held-out blocks' })).toContainText('Kriging');

  await app.openData('Surveys');
  await expect(app.panel).toContainText('156 points');
  await app.change('Remove tubes.csv', 'Removed the survey tubes.csv');
  await expect(app.panel).not.toContainText('156 points');
  await app.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(app.panel).toContainText('156 points');
  await expect(app.page).toHaveURL(/data=surveys/);
  await app.page.reload();
  await expect(app.panel).toContainText('156 points');
});
