import { importOf } from '../../src/core/measurements';
import { newStudy } from '../../src/core/study';

/** One of everything that a study can hold. */
export function smallStudy() {
  return newStudy({
    id: 'small',
    name: '神田 <b>walk</b>',
    zone: 'Asia/Tokyo',
    imports: [
      importOf('神田 <b>walk</b>', {
        stations: {
          sites: [
            { id: 'a', name: 'Kanda', lat: 35.69, lon: 139.77, kind: 'general' },
            { id: 'b', name: 'Unplaced', lat: NaN, lon: NaN, kind: 'roadside' },
          ],
          site: Uint32Array.of(0, 1),
          time: Float64Array.of(1554076800000, 1554076800000),
          values: { pm25: Float32Array.of(12.5, NaN) },
        },
        traces: {
          traces: [{ id: 'w', person: 'P1', sensor: 'P1', start: 0, end: 2 }],
          time: Float64Array.of(1554076800000, 1554076805000),
          lat: Float64Array.of(35.69, 35.6901),
          lon: Float64Array.of(139.77, 139.7701),
          values: { no2: Float32Array.of(20, 21), heart_rate: Float32Array.of(90, 92) },
          units: { heart_rate: 'bpm' },
          tags: { mood: { words: ['', 'calm'], index: Uint32Array.of(0, 1) } },
        },
      }),
    ],
    routes: [
      {
        id: 'r',
        name: { en: 'River', ja: '川' },
        points: [
          [139.77, 35.69],
          [139.78, 35.7],
        ],
      },
    ],
    lifelog: {
      photos: [
        {
          id: 'p',
          name: 'sky.jpg',
          time: 1554076800000,
          picture: new Blob([Uint8Array.of(1, 2, 255)], { type: 'image/jpeg' }),
          measures: { look: Uint8Array.of(7, 8), haze: Float32Array.of(0.5) },
        },
      ],
      labels: { p: { tags: ['hazy'], pm25: 31, startsEvent: true } },
      corrections: [{ time: 1554076800000, position: { lat: 35.69, lon: 139.77 }, activity: 'eating' }],
      contributions: [
        { id: 'c', lat: 35.7, lon: 139.8, time: 1554076800000, pm25: 20, logSpread: 0.6, tags: [], note: '' },
      ],
    },
    flood: {
      scenes: [
        {
          id: 'scene',
          name: 'river',
          file: new Blob([Uint8Array.of(73, 73)], { type: 'image/tiff' }),
          grid: { width: 2, height: 2, placement: { epsg: 4326, transform: [139, 0.1, 0, 36, 0, -0.1] } },
          bands: { blue: 0, green: 1, red: 2, nir: 3 },
          bandNames: ['B', 'G', 'R', 'N'],
          strokes: [{ water: true, radius: 1, points: [[0, 1]] }],
        },
      ],
      posts: [{ id: '1', title: '冠水', description: '', tags: ['flood'], mark: true }],
    },
    story: [{ id: 's', title: { en: 'One', ja: '一' }, caption: { en: '', ja: '' }, link: 'view=route' }],
  });
}
