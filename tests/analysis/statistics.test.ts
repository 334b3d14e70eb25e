import { mean, range } from 'd3';
import { expect, test } from 'vitest';
import { createAnalyst, LEAST_SUPPORT, polarValueAt, timeSeriesTable } from '../../src/analysis';
import { theilSen } from '../../src/analysis/theil-sen';
import { seededRandom } from '../../src/core/random';
import { DAY, HOUR, isoDay } from '../../src/core/time';
import { normalTail, student95 } from '../../src/learn/distributions';
import { questionOf, START, stationsOf, tracesOf, ZONE } from './tables';

const analyst = createAnalyst();
const about = (...sites: Parameters<typeof stationsOf>[0]) =>
  questionOf({ stations: stationsOf(sites), source: 'stations' });
const hourly = (days: number, valueOf: (hour: number) => number) => range(24 * days).map(valueOf);

test('the distributions match their tables', () => {
  expect([1, 2, 4, 10, 100].map((freedom) => student95(freedom).toFixed(2))).toEqual([
    '12.71',
    '4.30',
    '2.78',
    '2.23',
    '1.98',
  ]);
  expect([-1, 0, 1.96].map((z) => normalTail(z).toFixed(4))).toEqual(['0.8413', '0.5000', '0.0250']);
});

test('cycles are in local time, and their intervals count days, not readings', () => {
  // From Monday 1 April, each day is flat at 10 more than the last.
  const cycles = analyst.timeVariation(
    about({ hourly: { pm25: hourly(5, (hour) => 10 * Math.floor(hour / 24 + 1)) } }),
  );
  expect(cycles.weekday.map(({ key, mean: level, low }) => [key, level, low])).toEqual(
    range(5).map((day) => [day, 10 * (day + 1), NaN]),
  );
  expect(cycles.weekHour[25]).toMatchObject({ key: 25, mean: 20 });
  // The t interval of 10, 20, 30, 40 and 50 is 30 ± 19.63.
  for (const own of [cycles.hour[7], cycles.month[0]]) expect(own.high - own.mean).toBeCloseTo(19.63, 1);
  expect(cycles.month).toMatchObject([{ key: 3, days: 5, count: 120 }]);
});

test('Theil–Sen takes the median slope, whatever one wild value does', () => {
  const fit = theilSen(
    range(20),
    range(20).map((x) => (x === 19 ? -500 : 3 + 2 * x)),
  );
  expect(fit).toMatchObject({ slope: 2, intercept: 3, low: 2, high: 2 });
  expect(fit.p).toBeLessThan(0.01);
});

test.each([0, 0.6])(
  'with a correlation of %s from month to month, the interval holds the true slope',
  (memory) => {
    const { normal } = seededRandom(4);
    const held = range(300).map(() => {
      let noise = normal();
      const { low, high } = theilSen(
        range(60),
        range(60).map((x) => 0.02 * x + (noise = memory * noise + normal())),
      );
      return Number(low < 0.02 && 0.02 < high);
    });
    expect(mean(held)).toBeGreaterThan(0.9);
    expect(mean(held)).toBeLessThan(0.99);
  },
);

test('a season is no trend once it has come round twice', () => {
  const pm25 = hourly(3 * 365, (hour) => 30 + 10 * Math.sin((2 * Math.PI * hour) / 8766) - hour / 8766);
  const { plain, deseasoned } = analyst.trend(about({ hourly: { pm25 } }));
  expect(plain!.slope).toBeLessThan(-2);
  expect(deseasoned!.slope).toBeCloseTo(-1, 1);
});

test('a dirty station that opens halfway makes no trend', () => {
  const late = hourly(360, (hour) => (hour < 24 * 180 ? NaN : 50));
  const { plain } = analyst.trend(
    about({ hourly: { pm25: hourly(360, () => 10) } }, { hourly: { pm25: late } }),
  );
  expect(plain!.slope).toBeCloseTo(0, 3);
});

test('the polar plot finds a source to the north from a station without a position, and is blank where no wind blew', () => {
  const { uniform, normal } = seededRandom(2);
  const direction = hourly(200, () => (22.5 * Math.floor(12 * uniform()) + 270) % 360);
  const pm25 = direction.map((degrees) => (degrees <= 45 || degrees >= 315 ? 40 : 10) + 3 * normal());
  const wind = { wind_direction: direction, wind_speed: direction.map(() => 8 * uniform()) };
  const surface = analyst.polarPlot(about({ lat: NaN, lon: NaN, hourly: { pm25, ...wind } }))!;
  for (const [degrees, level] of [
    [358, 40],
    [11, 40],
    [125, 10],
  ])
    expect(Math.abs(polarValueAt(surface.mean, degrees, 0.7) - level)).toBeLessThan(1.5);
  expect(polarValueAt(surface.support, 11, 0.7)).toBeGreaterThan(LEAST_SUPPORT);
  expect(polarValueAt(surface.support, 215, 0.7)).toBeLessThan(LEAST_SUPPORT);
});

test("a day's mean is listed under its local day, and years are pooled into wide enough columns", () => {
  const asked = about({ hourly: { pm25: hourly(1000, (hour) => Math.floor(hour / 24)) } });
  expect(timeSeriesTable(analyst.timeSeries(asked), ZONE).rows[1].slice(0, 2)).toEqual(['2019-04-02', 1]);
  const firstDay = analyst.timeSeries({ ...asked, filter: { days: [17987, 17987] } });
  expect(timeSeriesTable(firstDay, ZONE).rows[0][0]).toBe('2019-04-01T00:00:00+09:00');
  const { unit, cells } = analyst.groupPeriods(asked);
  expect([unit, isoDay(cells[1].day), cells[0].mean]).toEqual(['month', '2019-05-01', 14.5]);
});

test('a comparison opens on two sides that both have readings', () => {
  const walk = (route: string, day: number, pm25: number) => ({
    route,
    fixes: [[START + day * DAY, 35, 139, pm25] as [number, number, number, number]],
  });
  const traces = tracesOf([walk('none', 0, NaN), walk('a', 1, 5), walk('b', 2, 5), walk('b', 90, 5)]);
  const periods = [
    [17988, 17989],
    [18077, 18077],
  ];
  expect(analyst.comparable(questionOf({ traces }))).toEqual({ groups: ['b', 'a'], periods });
  expect(analyst.comparable(questionOf({ traces, filter: { days: [17988, 17988] } }))).toEqual({
    groups: ['a'],
    periods,
  });
});

test("a day on a station's roof does not swamp the walks, unless it is asked for", () => {
  const roof = (lat: number) => ({
    fixes: range(24).map((hour): [number, number, number, number] => [
      START + hour * HOUR,
      lat,
      lat + 104,
      5,
    ]),
  });
  const stations = stationsOf([{ hourly: { pm25: hourly(1, () => 5) } }]);
  const meanOf = (standing: ReturnType<typeof roof>, filter = {}) => {
    const traces = tracesOf([standing, { fixes: [[START + 2 * DAY, 35.1, 139, 30]] }]);
    return analyst.summary(questionOf({ traces, stations, filter })).mean;
  };
  expect([meanOf(roof(35)), meanOf(roof(NaN)), meanOf(roof(35), { group: 't0' })]).toEqual([30, 30, 5]);
  // At home, a kilometre from the station, it is part of the campaign.
  expect(meanOf(roof(35.01))).toBeLessThan(6);
});
