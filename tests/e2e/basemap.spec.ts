import { expect, test } from './driver';

const stationAt = (lat, lon) =>
  ['time,station,lat,lon,kind,pm25', `2025-04-01T00:00Z,A,${lat},${lon},general,12`].join('\n');

test('a study far from Tokyo gets bare ground in place of the sketch', async ({ app, page }) => {
  await app.open('view=data');
  await expect(page.getByText('Sketch map, not surveyed')).toBeVisible();
  await app.createStudy({ 'cape-town.csv': stationAt(-33.92, 18.42) });
  await expect(page.getByText('No offline map of this area')).toBeVisible();
  await expect(page.getByText('Sketch map, not surveyed')).toBeHidden();
});

test("a study of one's own in Tokyo keeps the sketch", async ({ app, page }) => {
  await app.open('view=data');
  await app.createStudy({ 'ueno.csv': stationAt(35.71, 139.77) });
  await expect(page.getByText('Sketch map, not surveyed')).toBeVisible();
});
