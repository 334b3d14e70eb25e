import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { newStudy } from '../../src/core/study';
import { DAY, HOUR, MINUTE } from '../../src/core/time';
import { CAMPAIGN_START } from '../../src/demo/campaign/calendar';
import { readingsOf } from '../../src/measurements';
import { planWeek } from '../../src/demo/lifelog/plan';
import { demoStudy } from '../../src/demo/study';
import { breathsOf, doingOf, intakeDuring, intakeOf, isPartial } from '../../src/lifelog/day/breathing';
import { dayOf } from '../../src/lifelog/day/episodes';
import { lifeOf, trackNamed } from '../../src/lifelog/day/life';
import { DEFAULT_STAY_SETTINGS } from '../../src/lifelog/stays/stay';
import { packStudy, unpackStudy } from '../../src/storage';
import { MIDNIGHT, moving, traceOf } from './fixtures';

const lifeIn = (traces, zone = 'UTC') =>
  lifeOf({ traces, zone, corrections: [], settings: DEFAULT_STAY_SETTINGS });

test('a day’s dose is split by activity and trip, and nothing is summed across a gap', () => {
  const rows = [
    moving([0, 480], [0]),
    moving([480, 510], [0, 2400]),
    moving([510, 990], [2400]),
    moving([1300, 1330], [40_000, 70_000]),
  ];
  const traces = traceOf(rows.flat());
  // A sensor is switched on for the walk alone.
  traces.values.pm25 = Float32Array.from(rows.flat(), ([minute]) =>
    minute > 481 && minute < 509 ? 50 : NaN,
  );
  const { stays } = lifeIn(traces);
  const day = dayOf(trackNamed(traces), stays, { start: MIDNIGHT, end: MIDNIGHT + DAY });
  expect(day.episodes.map(doingOf)).toEqual(['home', 'walk', 'work', 'vehicle']);

  const estimate = {
    value: new Float32Array(day.minutes.time.length).fill(10),
    cautions: new Uint8Array(day.minutes.time.length),
  };
  const breaths = breathsOf(day, 'pm25', estimate);
  const [home, walk] = day.episodes.map((episode) => intakeDuring(breaths, episode));
  expect(home).toMatchObject({ dose: expect.closeTo(10 * 0.25 * 8, 1), outdoorEstimate: true });
  // It reads for 27½ minutes, and the first and last minutes are estimated.
  expect(walk).toMatchObject({
    dose: expect.closeTo(((27.5 * 50 + 2 * 10) * 1.56) / 60),
    outdoorEstimate: false,
  });
  expect(Math.abs(intakeOf(breaths).minutes - 1020)).toBeLessThan(5);

  // Without the estimate, the dose is of the walk alone, and must not pass for the day's.
  const measured = intakeOf(breathsOf(day, 'pm25'));
  expect([measured.knownMinutes, isPartial(measured), isPartial(intakeOf(breaths))]).toEqual([
    28,
    true,
    false,
  ]);
});

test('the simulated commuter’s stays are found and named as they were planned', () => {
  const study = demoStudy(7);
  const { lifelog, traces, zone } = { ...study, ...readingsOf(study) };
  const planned = planWeek(seededRandom(7)).filter(({ activity }) => activity);
  const { stays } = lifeIn(lifelog.diary, zone);
  expect(stays.map(({ activity }) => activity)).toEqual(planned.map(({ activity }) => activity));
  expect(
    stays.every(({ start }, i) => Math.abs(start - CAMPAIGN_START - planned[i].start * HOUR) < 5 * MINUTE),
  ).toBe(true);
  expect(traces.traces.map(({ id }) => id)).not.toContain('commuter');
});

test('photos, labels and corrections come back from a study file', async () => {
  const measures = { look: Uint8Array.of(1, 2), haze: Float32Array.of(0.5, NaN) };
  const lifelog = {
    photos: [{ id: 'a', name: 'a.jpg', wallTime: MIDNIGHT, picture: new Blob(['pixels']), measures }],
    labels: { a: { tags: ['smoke'], note: '煙', pm25: 40, startsEvent: false } },
    corrections: [{ position: { lat: 48, lon: 16 }, time: MIDNIGHT, activity: 'eating' }],
    contributions: [],
  };
  const opened = await unpackStudy(await packStudy(newStudy({ name: 'Mine', zone: 'UTC', lifelog })));
  expect(opened.lifelog).toEqual(lifelog);
  expect(await opened.lifelog.photos[0].picture.text()).toBe('pixels');
});
