import sharp from 'sharp';
import { planeAt, toLat, toLon } from '../../src/core/geo';
import { seededRandom } from '../../src/core/random';
import { MINUTE } from '../../src/core/time';
import { drawScene } from '../../src/demo/lifelog/draw';

export const ORIGIN = planeAt({ lat: 48.2, lon: 16.37 });
/** A Monday. */
export const MIDNIGHT = Date.UTC(2024, 0, 8);

/** A trace through [minute, metres east, accuracy] rows. */
export function traceOf(rows) {
  return {
    traces: [{ id: 'phone', start: 0, end: rows.length }],
    time: Float64Array.from(rows, ([minute]) => MIDNIGHT + Math.round(minute * MINUTE)),
    lat: Float64Array.from(rows, () => toLat(ORIGIN, 0)),
    lon: Float64Array.from(rows, ([, metres]) => toLon(ORIGIN, metres)),
    values: { accuracy: Float32Array.from(rows, ([, , accuracy = 5]) => accuracy) },
  };
}

/** Rows for `traceOf`, two a minute, along a straight line. */
export function moving([from, to], [start, end = start], accuracy = 5) {
  return Array.from({ length: 2 * (to - from) }, (_, i) => [
    from + i / 2,
    start + ((end - start) * i) / (2 * (to - from)),
    accuracy,
  ]);
}

export const scene = (setting, seed, air = {}) => ({
  setting,
  seed,
  pm25: 15,
  sunHeight: 35,
  cloud: 0.2,
  ...air,
});

/** Several photos a day of one view, through air that changes from day to day. */
export function hazyDays(days) {
  const { normal, uniform } = seededRandom(3);
  return Array.from({ length: days }, () => 20 * Math.exp(0.8 * normal())).flatMap((level, day) =>
    [9, 12, 15].map((hour) => {
      const pm25 = level * Math.exp(0.1 * normal());
      const time = MIDNIGHT + (24 * day + hour) * 60 * MINUTE;
      return { time, pm25, scene: scene('riverside', 4, { pm25, cloud: 0.5 * uniform() }) };
    }),
  );
}

export function jpegOf(drawn, exif = {}, width = 128) {
  const { data, height } = drawScene(drawn, width);
  return sharp(data, { raw: { width, height, channels: 4 } })
    .withExif(exif)
    .jpeg({ quality: 90 })
    .toBuffer();
}

export function exifOf(clock, { offset, degrees } = {}) {
  const rational = (value) => `${Math.round(1e5 * Math.abs(value))}/100000 0/1 0/1`;
  const [lat, lon] = degrees ?? [];
  return {
    IFD2: { DateTimeOriginal: clock, ...(offset && { OffsetTimeOriginal: offset }) },
    ...(degrees && {
      IFD3: {
        GPSLatitudeRef: lat < 0 ? 'S' : 'N',
        GPSLatitude: rational(lat),
        GPSLongitudeRef: lon < 0 ? 'W' : 'E',
        GPSLongitude: rational(lon),
      },
    }),
  };
}
