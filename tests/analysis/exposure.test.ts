import { readFileSync } from 'node:fs';
import { csvParse, groups, range, sum } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAIT_EFFORTS } from '../../src/air/gait';
import { createAnalyst } from '../../src/analysis';
import { METRES_PER_DEGREE } from '../../src/core/geo';
import type { TraceTable } from '../../src/core/readings';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/core/time';
import { breathsOf, doseByPace, intakeOf } from '../../src/lifelog/day/breathing';
import { dayOf } from '../../src/lifelog/day/episodes';
import { lifeOf, trackNamed } from '../../src/lifelog/day/life';
import { DEFAULT_STAY_SETTINGS } from '../../src/lifelog/stays/stay';
import { MODES, PACES } from '../../src/routing/costs/modes';
import { questionOf, START, tracesOf, ZONE } from './tables';

const analyst = createAnalyst();

/** Due north from about nine, through air that changes every ten minutes. */
function trip(levels: number[], metresPerMinute: number, seconds: number, late = 0): TraceTable {
  const fixes = range(0, 600 * levels.length, seconds).map((second) => [
    START + 9 * HOUR + (late + second) * SECOND,
    35 + (metresPerMinute * second) / 60 / METRES_PER_DEGREE,
    139,
    levels[Math.floor(second / 600)],
  ]);
  return tracesOf([{ fixes }]);
}

const explored = (traces: TraceTable) =>
  analyst.day({ ...questionOf({ traces }), span: [START, START + DAY] });

/** Where the sensor is silent a model knows the air, so any minute that is counted in excess shows. */
function lived(traces: TraceTable) {
  const { stays } = lifeOf({ traces, zone: ZONE, corrections: [], settings: DEFAULT_STAY_SETTINGS });
  const day = dayOf(trackNamed(traces), stays, { start: START, end: START + DAY });
  const { length } = day.minutes.time;
  return intakeOf(
    breathsOf(day, 'pm25', { value: new Float32Array(length).fill(99), cautions: new Uint8Array(length) }),
  );
}

test('half an hour’s walk in 10, 20 and 60 µg/m³ has a mean of 30 and a dose of 23.4 µg', () => {
  expect(explored(trip([10, 20, 60], 80, 10)).walks[0].exposure).toEqual({
    mean: expect.closeTo(30),
    peak: 60,
    hours: expect.closeTo(0.5),
    dose: expect.closeTo(23.4),
  });
});

test('the same air has one mean and one dose, at any logger’s rate and in every view', () => {
  const levels = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 2, maxLength: 7 });
  const [mode, late] = [fc.constantFrom(...MODES), fc.integer({ min: 0, max: 59 })];
  const agrees = fc.property(levels, mode, late, (air, by, offset) => {
    const mean = sum(air) / air.length;
    const dose = (sum(air) / 6) * { walk: 1.56, run: 3, cycle: 1.56 }[by];
    for (const seconds of [1, 10, 600]) {
      const traces = trip(air, PACES[by].metresPerMinute, seconds, offset);
      expect(explored(traces).walks[0].exposure).toMatchObject({
        mean: expect.closeTo(mean),
        dose: expect.closeTo(dose),
      });
      expect(lived(traces)).toMatchObject({
        concentration: expect.closeTo(mean),
        dose: expect.closeTo(dose),
      });
      expect(analyst.summary(questionOf({ traces }))).toMatchObject({
        mean: expect.closeTo(mean),
        hours: expect.closeTo(air.length / 6),
      });
    }
  });
  fc.assert(agrees, { seed: 3, numRuns: 40 });
});

test.each(MODES)('a route to %s assumes the effort that such a trace is given', (mode) => {
  expect(PACES[mode].effort).toBe(GAIT_EFFORTS[mode]);
});

test('a slow logger’s last reading in a stay counts as part of the stay', () => {
  const traces = trip([12, 12, 12, 12, 12, 12], 0, 600);
  expect(explored(traces).walks[0].exposure.dose).toBeCloseTo(3);
  expect(lived(traces)).toMatchObject({ minutes: 60, concentration: expect.closeTo(12) });
});

test('a shift logged every ten minutes outweighs a short walk logged every ten seconds', () => {
  const rows = csvParse(readFileSync('tests/fixtures/readings/two-loggers.csv', 'utf8'));
  const traces = tracesOf(
    groups(rows, ({ trace }) => trace).map(([, own]) => ({
      fixes: own.map(({ time, lat, lon, pm25 }) => [Date.parse(`${time}+09:00`), +lat, +lon, +pm25]),
    })),
  );
  const [walk, shift] = [61 * 10 * SECOND, 49 * 10 * MINUTE];
  const share = shift / (walk + shift);
  const asked = questionOf({ traces });
  expect(analyst.timeAbove({ ...asked, pollutant: 'pm25' }).map((limit) => limit.share)).toEqual([
    expect.closeTo(share, 4),
    expect.closeTo(share, 4),
  ]);
  const mean = expect.closeTo(5 + 75 * share);
  expect(analyst.summary(asked)).toMatchObject({ count: 110, mean, median: expect.closeTo(80) });
  expect(analyst.day({ ...asked, span: [0, Infinity] }).breathed).toEqual(mean);
});

test('where an errand is breathed at a stroll in Lifelog, it can state the dose that Explore gives', () => {
  const traces = trip([10, 20], 0, 10);
  const corrections = [{ time: START + 9 * HOUR + MINUTE, activity: 'leisure' as const }];
  const { stays } = lifeOf({ traces, zone: ZONE, corrections, settings: DEFAULT_STAY_SETTINGS });
  const day = dayOf(trackNamed(traces), stays, { start: START, end: START + DAY });
  expect(intakeOf(breathsOf(day, 'pm25')).dose).toBeCloseTo((15 * 0.72) / 3);
  expect([doseByPace(day, 'pm25'), explored(traces).walks[0].exposure.dose]).toEqual([
    expect.closeTo((15 * 0.25) / 3),
    expect.closeTo((15 * 0.25) / 3),
  ]);
});
