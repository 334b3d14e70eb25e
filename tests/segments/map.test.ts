import { mean, median, range } from 'd3';
import type { Feature } from 'geojson';
import { expect, test } from 'vitest';
import { createAnalyst } from '../../src/analysis';
import { geoJsonText } from '../../src/core/feature-table';
import { say } from '../../src/core/messages';
import { rowsWhere } from '../../src/core/rows';
import { mapNotes, segmentTable, type SegmentMap } from '../../src/segments';
import { questionOf, stationsOf } from '../analysis/tables';
import {
  AROUND_TOWN,
  campaign,
  mapOf,
  morningOf,
  pointOf,
  stepsAlong,
  TOWN,
  walked,
  type Point,
} from './town';

const LAP = stepsAlong(AROUND_TOWN, 14);
const waves = ([x, y]: Point): number => Math.sin((x + y) / 50);
const notesOf = (map: SegmentMap): string =>
  mapNotes(map, String)
    .map((note) => say(note, 'en'))
    .join(' ');

test('each lap is a pass, and a stop or a wavering fix is no more than one', () => {
  const wavering = range(200).map((i): Point => [i % 2 ? 395 : 405, 0]);
  const points = [...LAP, ...LAP.slice(0, 29), ...wavering, ...LAP.slice(29), ...LAP];
  const { segments, occasions } = mapOf(walked([{ start: morningOf(0), points }]));
  const south = segments.filter((segment) => segment.name?.en === 'Row 0' && pointOf(segment)[0] > 200);
  expect(new Set(south.map(({ passes, days }) => `${passes} in ${days}`))).toEqual(new Set(['3 in 1']));
  expect(occasions.unit).toBe('lap');
});

test('a sensor’s first minute, spikes and a smoky day leave no mark', () => {
  const traces = campaign({ seed: 1, local: (_, day) => (day === 3 ? 200 : 0) });
  for (const { start } of traces.traces) traces.values.pm25!.fill(300, start, start + 6);
  for (let row = 0; row < traces.time.length; row += 37) traces.values.pm25![row] += 500;
  const { segments, hotSpots } = mapOf(traces);
  expect(Math.max(...segments.map(({ excess }) => Math.abs(excess)))).toBeLessThan(1);
  expect(hotSpots).toEqual([]);
});

test('the 90% intervals hold the truth, and ten days beat the median of twenty days’ passes', () => {
  const runs = range(12).map((seed) => {
    const { segments, check } = mapOf(
      campaign({ seed, days: 10, local: (at) => 0.5 * waves(at), memory: 0.3 }),
    );
    const truths = segments.map((segment) => 0.5 * waves(pointOf(segment)));
    const twice = campaign({ seed, days: 20, local: (at) => 0.5 * waves(at), memory: 0.3 });
    const plainErrors = range(12, LAP.length - 3, 3).map((step) => {
      const passes = twice.traces.map(({ start, end }) => {
        const values = twice.values.pm25!.subarray(start, end);
        return median(values.subarray(step - 1, step + 2))! - median(values)!;
      });
      return (median(passes)! - 0.5 * waves(LAP[step])) ** 2;
    });
    return {
      covered: mean(segments, ({ low, high }, i) => Number(low <= truths[i] && truths[i] <= high)),
      heldOut: check!.covered,
      error: mean(segments, ({ excess }, i) => (excess - truths[i]) ** 2),
      plainError: mean(plainErrors),
    };
  });
  const overall = (figure: keyof (typeof runs)[number]): number => mean(runs, (run) => run[figure])!;
  for (const figure of ['covered', 'heldOut'] as const) {
    expect(overall(figure)).toBeGreaterThan(0.85);
    expect(overall(figure)).toBeLessThan(0.96);
  }
  expect(overall('error')).toBeLessThan(overall('plainError'));
});

test('streets are ranked by name, and the one that was walked once is thin and most needed', () => {
  const traces = campaign({ seed: 2, local: ([x, y]) => (x === 800 && y > 0 ? 3 : 0) + waves([x, y]) });
  const first = traces.traces[0];
  // On the first day the north side was walked a block further south.
  for (let row = first.start; row < first.end; row++)
    traces.lat[row] = Math.min(traces.lat[row], 35 + 600 / 111_195);
  const { streets, needed, certainty } = mapOf(traces);
  expect(streets[0]).toMatchObject({ name: { en: 'Column 4' }, days: 12, thin: false });
  expect(streets[0].low).toBeGreaterThan(streets[1].high);
  expect(streets.at(-1)).toMatchObject({ name: { en: 'Row 3' }, passes: 1, thin: true });
  expect(needed[0].name.en).toBe('Row 3');
  expect(certainty[0].margin).toBeGreaterThan(1.5 * certainty.at(-1)!.margin);
});

test('with stations, a route that is high from end to end shows its excess; without them, no note names them', () => {
  const days = range(16);
  const level = (day: number): number => 10 + (day % 5) * 4;
  const stations = stationsOf([
    { hourly: { pm25: range(16 * 24).map((hour) => level(Math.floor(hour / 24))) } },
  ]);
  const traces = walked(
    days.map((day) => ({
      start: morningOf(day),
      points: stepsAlong(
        [
          [0, 800 * (day % 2)],
          [790, 800 * (day % 2)],
        ],
        14,
      ),
      read: (_, step) =>
        level(day) + 6 * (day % 2) + Math.sin(day * day + step * step) + 0.3 * Math.cos(day * 5),
    })),
  );
  const map = createAnalyst().streetMap({ ...questionOf({ traces, stations }), graph: TOWN });
  expect(map.streets.map(({ name, excess }) => [name.en, Math.abs(Math.round(excess))])).toEqual([
    ['Row 4', 6],
    ['Row 0', 0],
  ]);
  expect(map.background).toEqual({ source: 'stations', level: 18 });
  expect(notesOf(map)).toContain('over the nearby stations');
  expect(notesOf(mapOf(traces))).not.toContain('station');
});

test('one walk is shown as measured, without intervals', () => {
  const map = mapOf(campaign({ seed: 1, days: 1 }));
  expect(
    map.segments.every(({ thin, excess, low }) => thin && Number.isFinite(excess) && Number.isNaN(low)),
  ).toBe(true);
  expect(notesOf(map)).toContain('without intervals');
});

test('a sensor that never changes gives a flat map, and no rows an empty one', () => {
  const traces = walked(range(8).map((day) => ({ start: morningOf(day), points: LAP })));
  const { segments, hotSpots } = mapOf(traces);
  expect(new Set(segments.flatMap(({ value, low, high }) => [value, 20 + low, 20 + high]))).toEqual(
    new Set([20]),
  );
  expect(hotSpots).toEqual([]);
  expect(mapOf(traces, { rows: new Uint32Array() }).segments).toEqual([]);
});

test('maps of different rows share a table, in which a segment keeps its number and its line', () => {
  const traces = campaign({ seed: 1 });
  const whole = mapOf(traces);
  const north = mapOf(traces, { rows: rowsWhere(traces.time.length, (row) => traces.lat[row] > 35.007) });
  const { features } = JSON.parse(geoJsonText(segmentTable({ pm25: whole, no2: north }, 'en'), true));
  expect(features).toHaveLength(whole.segments.length);
  for (const { properties, geometry } of features) {
    expect(geometry.type).toBe('LineString');
    expect(properties.simulated).toBe(true);
  }
  const inNorthMap = (name: string): boolean[] =>
    features
      .filter(({ properties }: Feature) => properties!.name === name)
      .map(({ properties }: Feature) => properties!.no2_excess !== null);
  expect([new Set(inNorthMap('Row 0')), new Set(inNorthMap('Row 4'))]).toEqual([
    new Set([false]),
    new Set([true]),
  ]);
});
