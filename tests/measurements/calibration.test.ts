import { mean, range } from 'd3';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { HOUR, isoTime, MINUTE } from '../../src/core/time';
import { calibrationOffers, readingsOf } from '../../src/measurements';
import { read } from '../formats/read';
import { latAt, START, stations, table } from './logs';

const airAt = (hour: number) => 20 + 9 * Math.sin(hour / 7) + 4 * Math.cos(hour / 2.3);
const humidityAt = (hour: number) => 60 + 25 * Math.sin((hour * Math.PI) / 12);
const reference = (days: number) => stations({ roof: range(24 * days).map(airAt) });

/** Twenty days of a sensor without positions, read every ten minutes. */
function logOf(shows: (hour: number) => number) {
  const { normal } = seededRandom(3);
  const rows = range(0, 20 * 24 * 60, 10).map((minute) => {
    const hour = Math.floor(minute / 60);
    return [isoTime(START + minute * MINUTE), 'A', shows(hour) + 0.3 * normal(), humidityAt(hour)];
  });
  return table('time,sensor,pm25,humidity', rows);
}

const offersOf = (study, more = {}) => calibrationOffers(study, { sensor: 'A', pollutant: 'pm25', ...more });

/** The RMSE of the calibrated readings against the true air, in some days. */
function errorOf(study, calibration, [from, to]: number[]) {
  const { traces } = readingsOf({
    ...study,
    edits: [{ kind: 'calibrate', sensor: 'A', pollutant: 'pm25', calibration }],
  });
  const squares = mean(traces.time, (time, row) => {
    const hour = Math.floor((time - START) / HOUR);
    return hour >= 24 * from && hour < 24 * to ? (traces.values.pm25[row] - airAt(hour)) ** 2 : NaN;
  });
  return Math.sqrt(squares);
}

describe('co-location', () => {
  test('finds a known slope, intercept and humidity term, and holds on later days', async () => {
    const log = logOf((hour) => (airAt(hour) - 4 + 0.1 * (humidityAt(hour) - 60)) / 0.5);
    const study = await read({ 'log.csv': log, 'roof.csv': reference(10) });
    const [{ calibration, hours }] = offersOf(study);
    expect(calibration).toMatchObject({ method: 'colocation', fit: { hours: 240, heldOut: true } });
    expect(calibration.slope).toBeCloseTo(0.5, 1);
    expect(calibration.intercept).toBeCloseTo(4, 0);
    expect(calibration.covariates.find(({ column }) => column === 'humidity').slope).toBeCloseTo(-0.1, 1);
    expect(calibration.fit.rmseBefore).toBeGreaterThan(10);
    expect(calibration.fit.range).toEqual([Math.min(...hours.reference), Math.max(...hours.reference)]);
    expect(errorOf(study, calibration, [10, 20])).toBeLessThan(0.2);
  });

  test('fits only a gain where nothing more helps', async () => {
    const [{ calibration }] = offersOf(
      await read({ 'log.csv': logOf((hour) => 1.6 * airAt(hour)), 'roof.csv': reference(10) }),
    );
    expect([calibration.intercept, calibration.covariates]).toEqual([0, []]);
    expect(calibration.slope).toBeCloseTo(1 / 1.6, 2);
  });

  test('before and after a campaign follows a zero that drifts in between', async () => {
    const ends = reference(20)
      .split('\n')
      .filter((_, line) => line <= 4 * 24 || line > 16 * 24);
    const study = await read({
      'log.csv': logOf((hour) => airAt(hour) + 3 + hour / 60),
      'roof.csv': ends.join('\n'),
    });
    // One line through both ends would be up to 2.4 off.
    expect(errorOf(study, offersOf(study)[0].calibration, [4, 16])).toBeLessThan(0.5);
  });

  test('does not guess which of two stations a sensor stood beside', async () => {
    const two = stations({ near: range(96).map(airAt), far: range(96).map((hour) => 2 * airAt(hour)) });
    const study = await read({ 'log.csv': logOf(airAt), 'two.csv': two });
    expect(offersOf(study).map(({ calibration }) => calibration.method)).toEqual(['published']);
    expect(offersOf(study, { station: 'far' })[0].calibration.slope).toBeCloseTo(2, 1);
  });

  test('is fitted to the readings as they were read, however often it is applied', async () => {
    const study = await read({ 'log.csv': logOf((hour) => 2 * airAt(hour)), 'roof.csv': reference(4) });
    const [{ calibration }] = offersOf(study);
    const edits = [{ kind: 'calibrate', sensor: 'A', pollutant: 'pm25', calibration }];
    expect(offersOf({ ...study, edits })[0].calibration).toEqual(calibration);
  });
});

test('passes fix a gain from the minutes near a station alone', async () => {
  const rows = range(6).flatMap((day) =>
    range(30).map((minute) => {
      const [hour, metres] = [24 * day + 9, 80 * minute];
      const smoke = metres > 600 ? 50 : 0;
      return [
        isoTime(START + hour * HOUR + minute * MINUTE),
        `w${day}`,
        'A',
        latAt(metres),
        139,
        1.6 * airAt(hour) + smoke + (minute % 2) / 100,
      ];
    }),
  );
  const [{ calibration, stations: names }] = offersOf(
    await read({ 'walks.csv': table('time,trace,sensor,lat,lon,pm25', rows), 'roof.csv': reference(6) }),
  );
  expect([calibration.method, calibration.fit.hours, names]).toEqual(['passes', 6, ['roof']]);
  expect(calibration.slope).toBeCloseTo(0.625, 2);
});

test('the PurpleAir correction is the published one', async () => {
  const study = await read(table('time,sensor,pm25,humidity', [[isoTime(START), 'A', 30, 80]]));
  const [{ calibration }] = offersOf(study);
  const { traces } = readingsOf({
    ...study,
    edits: [{ kind: 'calibrate', sensor: 'A', pollutant: 'pm25', calibration }],
  });
  expect(traces.values.pm25[0]).toBeCloseTo(0.524 * 30 - 0.0862 * 80 + 5.75, 4);
});
