import type { Edit } from '../../src/core/measurements';
import type { Study } from '../../src/core/study';
import { smallStudy } from './small-study';

const START = 1554076800000;

/** The type makes a new kind of edit ask for its place here. */
const EDITS: { [Kind in Edit['kind']]: Extract<Edit, { kind: Kind }> } = {
  remove: { kind: 'remove', what: 'station', ids: ['b'] },
  trim: { kind: 'trim', trace: 'home', head: 30, tail: 0 },
  exclude: { kind: 'exclude', table: 'traces', column: 'mood', test: 'is', value: 'at the clinic' },
  assign: { kind: 'assign', traces: ['home'], sensor: 'box' },
  lag: { kind: 'lag', sensor: 'P1', seconds: 5 },
  keep: { kind: 'keep', reason: 'spike', owner: 'home', keep: true },
  calibrate: {
    kind: 'calibrate',
    sensor: 'box',
    pollutant: 'pm25',
    calibration: {
      method: 'colocation',
      slope: 0.5,
      intercept: 1,
      covariates: [{ column: 'humidity', slope: -0.01, scalesReading: true, centre: 50, range: [20, 90] }],
      fit: { hours: 72, days: 3, range: [4, 40], rmseBefore: 9, rmseAfter: 2, heldOut: true },
    },
  },
  zone: { kind: 'zone', zone: 'Asia/Seoul' },
};

/** The small study with a second import, streets and one of every kind of edit: that of version-2.kazemichi. */
export function editedStudy(): Study {
  const study = smallStudy();
  const traces = {
    traces: [{ id: 'home', person: 'P2', sensor: 'P2', route: 'r', start: 0, end: 4 }],
    time: Float64Array.of(START, START + 30_000, START + 60_000, START + 90_000),
    lat: Float64Array.of(35.6912345, 35.6915, 35.6918, 35.6921),
    lon: Float64Array.of(139.7712345, 139.7713, 139.7714, 139.7715),
    values: { pm25: Float32Array.of(18, 20, 22, 24) },
    tags: { mood: { words: ['', 'at the clinic', 'calm'], index: Uint32Array.of(0, 2, 2, 1) } },
  };
  const name = { en: 'Wind Street', ja: '風通り' };
  return {
    ...study,
    imports: [
      ...study.imports,
      {
        id: 'second',
        name: 'home',
        time: START,
        files: [{ id: 'f', name: 'home.csv', traces, replaces: [] }],
      },
    ],
    edits: Object.values(EDITS),
    lifelog: { ...study.lifelog, corrections: [{ time: START, activity: 'eating' }] },
    streets: {
      sketch: false,
      lines: [{ points: study.routes[0].points, roadClass: 'minor', name, foot: true, bicycle: true }],
      places: [{ name, kind: 'street', lat: 35.69, lon: 139.77 }],
    },
    streetFile: {
      name: 'kanda.geojson',
      data: new Blob([
        JSON.stringify({
          type: 'FeatureCollection',
          features: [
            {
              type: 'Feature',
              properties: { highway: 'residential' },
              geometry: {
                type: 'LineString',
                coordinates: [
                  [139.77, 35.69],
                  [139.78, 35.69],
                  [139.78, 35.7],
                ],
              },
            },
          ],
        }),
      ]),
      bounds: [139.77, 35.69, 139.78, 35.7],
      tiled: false,
    },
    live: { source: 'aeros', asOf: START },
  };
}
