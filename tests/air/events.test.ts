import { expect, test } from 'vitest';
import { CAUTIONS, fitAirModel, predictAir } from '../../src/air';
import { metresApart } from '../../src/core/geo';
import { HOUR } from '../../src/core/time';
import { city, queriesAt, START, trueAir } from './city';

const FIRST_HOUR = 60;

function withSmoke(count: number, smoky: number[], hours: number, excess: number) {
  const data = city({ stations: count, roadsideEvery: 99 });
  const { site, time, values, sites } = data.stations;
  const inSmoke = (row: number) =>
    smoky.includes(site[row]) &&
    time[row] >= START + FIRST_HOUR * HOUR &&
    time[row] < START + (FIRST_HOUR + hours) * HOUR;
  const pm25 = values.pm25.map((value, row) => (inSmoke(row) ? value + excess : value));
  const model = fitAirModel({ ...data, stations: { ...data.stations, values: { pm25 } } });
  const at = (index: number, hour = FIRST_HOUR + (hours >> 1)) => {
    const query = { ...sites[index], time: START + hour * HOUR };
    const { value, low, high, cautions } = predictAir(model, queriesAt([query])).pm25;
    const usual = trueAir('pm25', query.time, query.lat, query.lon);
    return {
      value: value[0],
      low: low[0],
      high: high[0],
      cautions: cautions[0],
      usual,
      measured: pm25[index * 120 + hour],
    };
  };
  const farthest = [...sites.keys()].sort(
    (a, b) => metresApart(sites[b], sites[0]) - metresApart(sites[a], sites[0]),
  )[0];
  return { at, farthest };
}

test.each([
  [25, [0], 12, 280],
  [25, [0, 1], 12, 280],
  [25, [0], 3, 50],
  [6, [0], 12, 280],
])(
  'among %i stations, smoke at %j for %i hours is believed there, and only there and then',
  (count, smoky, hours, excess) => {
    const { at, farthest } = withSmoke(count, smoky, hours, excess);
    const { value, low, high, cautions, measured } = at(0);
    expect(Math.abs(value / measured - 1)).toBeLessThan(0.05);
    expect([low <= measured, high >= measured, cautions]).toEqual([true, true, CAUTIONS.localEvent]);
    for (const clear of [at(0, 10), at(farthest)]) {
      expect(Math.abs(clear.value - clear.usual)).toBeLessThan(8);
      expect(clear.low).toBeLessThan(clear.usual + 2);
    }
  },
);

test('a single hour may be a glitch: the estimate stays, and the interval holds both', () => {
  const { value, low, high, cautions, usual, measured } = withSmoke(25, [0], 1, 80).at(0);
  expect(value).toBeLessThan((usual + measured) / 2);
  expect([low < usual + 2, high >= measured, cautions]).toEqual([true, true, CAUTIONS.localEvent]);
});

test('without roadside stations, a main road adds a share of the study’s own level', () => {
  const data = city({ roadsideEvery: 99 });
  const excessAt = (scale: number) => {
    const no2 = data.stations.values.no2.map((value) => scale * value);
    const noon = { ...data.stations.sites[0], time: START + 36 * HOUR };
    const model = fitAirModel(
      { ...data, stations: { ...data.stations, values: { no2 } } },
      { kind: 'kriging' },
    );
    const [away, beside] = predictAir(model, queriesAt([0, 1].map((roadside) => ({ ...noon, roadside })))).no2
      .value;
    return beside - away;
  };
  expect(excessAt(0.25) / excessAt(1)).toBeCloseTo(0.25, 2);
});
