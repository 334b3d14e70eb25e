import { expect, test, vi } from 'vitest';
import { noProgress } from '../../src/core/progress';
import { NO_TRACES } from '../../src/core/readings';
import { drawScene } from '../../src/demo/lifelog/draw';
import { AlbumAnalyser } from '../../src/lifelog/analyser';

const NOON = Date.parse('2024-04-15T03:00:00Z');
const position = { lat: 35.68, lon: 139.76 };
const frame = (id: string, minutes: number, pm25: number) => ({
  id,
  name: id,
  time: NOON + minutes * 60_000,
  position,
  scene: { setting: 'avenue', seed: 1, pm25, sunHeight: 50, cloud: 0 },
});
const album = {
  photos: [frame('hazy', 2, 150), frame('clear', 1, 5), frame('tomorrow', 1440, 20)],
  labels: { hazy: { contributed: true, note: 'by the station' } },
  traces: NO_TRACES,
  zone: 'Asia/Tokyo',
};

test('simulated frames of the span are estimated in time order, and each is drawn once', async () => {
  const draw = vi.fn<typeof drawScene>(drawScene);
  const analyser = new AlbumAnalyser({ draw });
  const span = { start: NOON, end: NOON + 3_600_000 };
  const { photos } = await analyser.estimate({ ...album, span }, noProgress);
  expect(photos.map(({ id }) => id)).toEqual(['clear', 'hazy']);
  expect(photos[1].estimate.best.log).toBeGreaterThan(photos[0].estimate.best.log);
  expect(await analyser.contributions(album, noProgress)).toMatchObject([
    { id: 'hazy', ...position, note: 'by the station' },
  ]);
  expect(draw).toHaveBeenCalledTimes(2);
});
