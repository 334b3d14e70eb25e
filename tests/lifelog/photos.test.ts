import { mean, pairs } from 'd3';
import { expect, test } from 'vitest';
import { toX } from '../../src/core/geo';
import { HOUR, MINUTE } from '../../src/core/time';
import { drawScene } from '../../src/demo/lifelog/draw';
import { readContributions, writeContributions } from '../../src/lifelog/photos/contributions';
import { fitPhotoModel, intervalOf } from '../../src/lifelog/photos/estimate';
import { evaluatePhotos } from '../../src/lifelog/photos/evaluate';
import { hazeOf } from '../../src/lifelog/photos/haze-cues';
import { hazeMapOf, transmissionOf } from '../../src/lifelog/photos/haze-map';
import { locate } from '../../src/lifelog/photos/locate';
import { mergeContributions, spotsOf } from '../../src/lifelog/photos/spots';
import { readPhotoStamp } from '../../src/lifelog/photos/stamp';
import { tagsOf } from '../../src/lifelog/photos/tags';
import { byteOfLight } from '../../src/vision/colour';
import { blankImage } from '../../src/vision/image';
import { exifOf, hazyDays, jpegOf, MIDNIGHT, moving, ORIGIN, scene, traceOf } from './fixtures';

const sighting = (image, more = {}) => ({ haze: hazeOf(image), tags: [], time: NaN, pm25: NaN, ...more });
const river = (air) => drawScene(scene('riverside', 4, air), 128);
const untrained = fitPhotoModel([], 'UTC').estimate;

test('the haze map recovers a known transmission, and finds the sky', () => {
  const image = blankImage({ width: 120, height: 90 });
  for (let pixel = 0; pixel < 120 * 90; pixel++) {
    const [x, y] = [pixel % 120, Math.floor(pixel / 120)];
    const through = y < 30 ? 0 : x < 60 ? 0.9 : 0.4;
    const surface = (x + y) % 4 < 2 ? 0 : 0.1;
    image.data.fill(byteOfLight(surface * through + 0.8 * (1 - through)), 4 * pixel, 4 * pixel + 3);
  }
  const { values } = transmissionOf(hazeMapOf(image));
  expect([values[10 * 120 + 30], values[60 * 120 + 30], values[60 * 120 + 90]]).toEqual([
    NaN,
    expect.closeTo(0.9, 1),
    expect.closeTo(0.4, 1),
  ]);
});

test('untrained, thicker haze reads higher, within a wide interval', () => {
  const read = [5, 25, 100, 300].map((pm25) => intervalOf(untrained(sighting(river({ pm25 }))).best));
  expect(pairs(read).every(([clearer, hazier]) => hazier.pm25 > clearer.pm25)).toBe(true);
  expect(read.every(({ low, high }) => high / low > 8)).toBe(true);
});

test('a dark, featureless or indoor frame gives no estimate', () => {
  expect(untrained(sighting(river({ sunHeight: -20 })))).toBe('dark');
  expect(untrained(sighting(blankImage({ width: 64, height: 48 })))).toBe('featureless');
  expect(untrained(sighting(blankImage({ width: 1, height: 1 })))).toBe('featureless');
  expect(untrained(sighting(river(), { tags: ['indoors'] }))).toBe('indoors');
});

test('sure stations outweigh a photo, and tags move it', () => {
  const stations = { log: Math.log(60), spread: 0.2 };
  expect(intervalOf(untrained(sighting(river(), { stations })).best).pm25).toSatisfy(
    (pm25) => pm25 > 55 && pm25 < 60,
  );
  const [plain, smoky] = [[], ['smoke']].map((tags) => untrained(sighting(river(), { tags })).reading.log);
  expect(Math.exp(smoky - plain)).toBeCloseTo(3);
});

test('a note speaks in either language, and a denial is passed over', () => {
  expect(tagsOf({ note: 'Smoky by the river, but no traffic.' })).toEqual(['smoke']);
  expect(tagsOf({ tags: ['dust'], note: '渋滞がひどい。煙はない' })).toEqual(['traffic', 'dust']);
});

const days = hazyDays(16).map(({ scene: drawn, ...known }) => sighting(drawScene(drawn, 128), known));

test('training on a view reads unseen days closely, and stays unsure of another view', () => {
  const { estimate, trainedOn } = fitPhotoModel(days.slice(0, 33), 'UTC');
  const unseen = days.slice(33).map((own) => ({ truth: own.pm25, ...intervalOf(estimate(own).best) }));
  expect(trainedOn).toBe(33);
  expect(mean(unseen, ({ truth, pm25 }) => Math.abs(Math.log(pm25 / truth)))).toBeLessThan(0.25);
  expect(mean(unseen, ({ truth, low, high }) => Number(low < truth && truth < high))).toBeGreaterThan(0.8);
  expect(estimate(sighting(drawScene(scene('park', 1), 128))).best.spread).toBeGreaterThan(
    2 * estimate(days[40]).best.spread,
  );
});

test('a trained estimate is steadied by photos of the same air, and by no others', () => {
  const photo = days[40];
  const beside = (pm25, more) => sighting(river({ pm25 }), { time: photo.time + HOUR, ...more });
  const among = (...company) => fitPhotoModel(days.slice(0, 33), 'UTC', company).estimate(photo).best.log;
  expect(among(beside(1.15 * photo.pm25))).not.toBe(among());
  const others = [{ tags: ['smoke'] }, { position: ORIGIN }, { time: photo.time + 9 * HOUR }];
  expect(among(beside(10 * photo.pm25), ...others.map((more) => beside(1.15 * photo.pm25, more)))).toBe(
    among(),
  );
});

test('held-out days show when photos help, and when they cannot', () => {
  const errors = (sightings) =>
    Object.fromEntries(
      evaluatePhotos(sightings, { zone: 'UTC', scale: 'us' }).rows.map(({ source, mae }) => [source, mae]),
    );
  const rough = errors(
    days.map((own, i) => ({
      ...own,
      stations: { log: Math.log(own.pm25) + 0.6 * Math.sin(7 * Math.floor(i / 3)), spread: 0.45 },
    })),
  );
  expect(rough.photo).toBeLessThan(rough.usual / 2);
  expect(rough.both).toBeLessThan(rough.stations);
  // Each day now has another day's readings. A leak between the folds would still fit them.
  const shuffled = errors(
    days.map((own, i) => ({ ...own, pm25: days[(3 * 7 * Math.floor(i / 3) + 15) % 48].pm25 })),
  );
  expect(shuffled.photo).toBeGreaterThan(0.8 * shuffled.usual);
});

test('a photo’s time follows its offset, else its position, else is left to the study', async () => {
  const stampOf = async (exif, name = 'a.jpg') =>
    readPhotoStamp(new Blob([await jpegOf(scene('lane', 1), exif, 16)]), name);
  const clock = '2024:07:01 12:00:00';
  expect(await stampOf(exifOf(clock, { offset: '-03:30' }))).toEqual({
    time: Date.parse('2024-07-01T15:30Z'),
  });
  expect(await stampOf(exifOf(clock, { degrees: [-33.45, -70.66] }))).toEqual({
    time: Date.parse('2024-07-01T16:00Z'),
    position: { lat: -33.45, lon: -70.66 },
  });
  expect(await stampOf(exifOf(clock, { degrees: [0, 0] }))).toEqual({
    wallTime: Date.parse('2024-07-01T12:00Z'),
  });
  expect(await stampOf({}, 'IMG_20240415_093001.jpg')).toEqual({
    wallTime: Date.parse('2024-04-15T09:30:01Z'),
  });
  const pixel = 'trip/PXL_20260401_003000123.jpg';
  expect(await stampOf({}, pixel)).toEqual({ time: Date.parse('2026-04-01T00:30:00.123Z') });
  expect(await stampOf(exifOf('2026:04:01 09:30:00'), pixel)).toEqual(await stampOf({}, pixel));
  expect(await stampOf(exifOf('0000:00:00 00:00:00'))).toEqual({});
});

test('a photo is placed by its time on a trace, unless two people could have taken it', () => {
  const walk = traceOf(moving([0, 20], [0, 1600]));
  walk.values.pm25 = Float32Array.from(walk.time, (time) => (time - MIDNIGHT) / MINUTE);
  const found = locate(walk, MIDNIGHT + 10 * MINUTE);
  expect([Math.round(toX(ORIGIN, found.position.lon)), found.placedBy, found.pm25]).toEqual([
    800,
    'trace',
    10,
  ]);
  expect(locate(walk, MIDNIGHT + HOUR)).toEqual({ pm25: NaN });
  expect(locate(walk, MIDNIGHT + 10 * MINUTE, { lat: 1, lon: 1 })).toMatchObject({
    placedBy: 'exif',
    pm25: NaN,
  });
  const two = {
    ...traceOf([...moving([0, 20], [0]), ...moving([0, 20], [5000])]),
    traces: [
      { id: 'a', start: 0, end: 40 },
      { id: 'b', start: 40, end: 80 },
    ],
  };
  expect(locate(two, MIDNIGHT + 10 * MINUTE).position).toBeUndefined();
});

test('contributions survive their file, merge once, and a burst counts as one', () => {
  const burst = [10, 20, 90].map((pm25, i) => ({
    id: `p${i}`,
    time: MIDNIGHT + i * MINUTE,
    lat: 48.2,
    lon: 16.37,
    pm25,
    logSpread: 1.1,
    tags: ['hazy'],
    note: '=1+1',
  }));
  const read = readContributions(writeContributions(burst, false), 'a.json');
  expect(mergeContributions(burst, read)).toEqual(burst);
  expect(spotsOf(read)).toMatchObject([{ pm25: 20, logSpread: 1.1 }]);
  expect(() => readContributions(writeContributions(burst, true), 'a.json')).toThrow(/simulated/);
  expect(() => readContributions(writeContributions([{ ...burst[0], lat: 99 }], false), 'a.json')).toThrow(
    /a.json is not/,
  );
});
