import { newStudy } from '../../src/core/study';

/** One of everything that a study can hold. */
export function smallStudy() {
  return newStudy({
    id: 'small',
    name: '神田 <b>walk</b>',
    zone: 'Asia/Tokyo',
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
      traces: [{ id: 'w', person: 'P1', start: 0, end: 2 }],
      time: Float64Array.of(1554076800000, 1554076805000),
      lat: Float64Array.of(35.69, 35.6901),
      lon: Float64Array.of(139.77, 139.7701),
      values: { no2: Float32Array.of(20, 21), heart_rate: Float32Array.of(90, 92) },
      units: { heart_rate: 'bpm' },
      tags: { mood: { words: ['', 'calm'], index: Uint32Array.of(0, 1) } },
    },
    story: [{ id: 's', title: { en: 'One', ja: '一' }, caption: { en: '', ja: '' }, link: 'view=route' }],
  });
}
