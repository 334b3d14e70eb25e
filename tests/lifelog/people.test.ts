import { expect, test } from 'vitest';
import { toLon, toX } from '../../src/core/geo';
import { importOf } from '../../src/core/measurements';
import { DAY, MINUTE } from '../../src/core/time';
import { timelineFixes } from '../../src/formats/files/timeline';
import {
  DEFAULT_STAY_SETTINGS,
  hiddenPlaces,
  lifeOf,
  outside,
  peopleOf,
  trackNamed,
} from '../../src/lifelog';
import { readingsOf } from '../../src/measurements';
import { migrate } from '../../src/storage/migrations';
import { MIDNIGHT, moving, ORIGIN, traceOf } from './fixtures';

function tableOf(recordings: Record<string, number[][]>, people: Record<string, string> = {}) {
  let end = 0;
  const traces = Object.entries(recordings).map(([id, { length }]) => ({
    id,
    person: people[id],
    start: end,
    end: (end += length),
  }));
  return { ...traceOf(Object.values(recordings).flat()), traces };
}
const grouped = (table) => peopleOf(table).map(({ name, traces }) => [name, ...traces.map(({ id }) => id)]);
const inputsOf = (traces, corrections = []) => ({
  traces,
  zone: 'UTC',
  corrections,
  settings: DEFAULT_STAY_SETTINGS,
});
const at = (metres: number) => ({ lat: ORIGIN.lat, lon: toLon(ORIGIN, metres) });
const signsIn = (inputs) =>
  Object.fromEntries(
    hiddenPlaces(inputs).map(({ lon, sign }) => [Math.round(toX(ORIGIN, lon) / 100) * 100, sign]),
  );

const morning = [moving([420, 480], [0]), moving([480, 510], [0, 2400]), moving([510, 700], [2400])].flat();
const evening = [moving([1000, 1060], [2400]), moving([1060, 1090], [2400, 0])].flat();
const watch = morning.slice(100, 300).map(([minute, metres]) => [minute + 0.1, metres + 25]);

test('a watch worn beside a phone is the same person, whose correction and path stay as they were', () => {
  const corrections = [{ time: MIDNIGHT + 600 * MINUTE, position: at(2400), activity: 'eating' }];
  const [before, after] = [tableOf({ morning, evening }), tableOf({ morning, evening, watch })];
  expect(grouped(after)).toEqual([['', 'morning', 'watch', 'evening']]);
  expect(trackNamed(after).fixes).toEqual(trackNamed(before).fixes);
  expect(lifeOf(inputsOf(after, corrections)).stays[1]).toMatchObject({
    activity: 'eating',
    corrected: true,
  });
  expect(grouped(tableOf({ morning, watch, evening }, { morning: '001' }))).toEqual([
    ['001', 'morning', 'watch', 'evening'],
  ]);
});

test('somebody elsewhere at the same time is another person, takes no correction, and splits nobody', () => {
  const traces = tableOf({ morning, evening, friend: moving([500, 700], [9000]) });
  expect(grouped(traces)).toEqual([
    ['', 'morning', 'evening'],
    ['friend', 'friend'],
  ]);
  const corrections = [{ time: MIDNIGHT + 600 * MINUTE, position: at(2400), activity: 'eating' }];
  expect(lifeOf({ ...inputsOf(traces, corrections), person: 'friend' }).stays).toMatchObject([
    { corrected: false },
  ]);
});

test('the user’s word on whose a trace is overrules the evidence', () => {
  const edits = [
    { kind: 'person', traces: ['morning', 'watch'], person: 'Aki' },
    { kind: 'person', traces: ['watch'], person: 'Ben' },
  ];
  const { traces } = readingsOf({
    imports: [importOf('a', { traces: tableOf({ morning, watch }) })],
    edits,
    zone: 'UTC',
  });
  expect(grouped(traces)).toEqual([
    ['Aki', 'morning'],
    ['Ben', 'watch'],
  ]);
});

test('where a day’s trace starts and ends is hidden, whatever the rules call it, and a stop between is not', () => {
  const rows = [
    moving([600, 603], [0]),
    moving([603, 630], [0, 2000]),
    moving([630, 660], [2000]),
    moving([660, 690], [2000, 4000]),
    moving([690, 790], [4000]),
    moving([790, 820], [4000, 6000]),
  ];
  const inputs = inputsOf(traceOf(rows.flat()));
  expect(signsIn(inputs)).toEqual({ 0: 'ends', 4000: 'longest', 6000: 'ends' });
  expect([290, 310, 2000].map(at).map(outside(hiddenPlaces(inputs)))).toEqual([false, true, true]);
});

test('a night worker’s bed is hidden, and calling a home something else does not give it out', () => {
  const day = (start: number) =>
    [
      moving([0, 360], [5000]),
      moving([360, 390], [5000, 0]),
      moving([390, 1290], [0]),
      moving([1290, 1320], [0, 5000]),
      moving([1320, 1440], [5000]),
    ]
      .flat()
      .map(([minute, metres]) => [start + minute, metres]);
  const corrections = [{ time: MIDNIGHT + 100 * MINUTE, position: at(5000), activity: 'work' }];
  expect(signsIn(inputsOf(traceOf([0, 1440, 2880].flatMap(day)), corrections))).toEqual({
    0: 'longest',
    5000: 'slept',
  });
});

test('without a trace, a spot that is photographed on several days is hidden', () => {
  const photos = [
    [0, 0],
    [1, 20],
    [1, 3000],
  ].map(([day, metres]) => ({ time: MIDNIGHT + day * DAY, position: at(metres) }));
  expect(signsIn({ ...inputsOf(tableOf({})), photos })).toEqual({ 0: 'photos' });
});

test('each shape of Google Timeline passes on its own word for a place', () => {
  const span = { startTime: '2024-06-06T09:00:00Z', endTime: '2024-06-06T17:00:00Z' };
  const visit = (semanticType) => ({
    ...span,
    visit: { topCandidate: { semanticType, placeLocation: 'geo:35.6,139.7' } },
  });
  const location = { latitudeE7: 356e6, longitudeE7: 1397e6, semanticType: 'TYPE_WORK' };
  const userLocationProfile = { frequentPlaces: [{ placeLocation: '35.6001°, 139.7°', label: 'HOME' }] };
  const files = [
    [visit('Inferred Home')],
    [visit('Unknown')],
    { timelineObjects: [{ placeVisit: { location, duration: { startTimestamp: span.startTime } } }] },
    { semanticSegments: [visit('UNKNOWN')], userLocationProfile },
  ];
  expect(files.map((file) => timelineFixes(file)[0].place_label)).toEqual([
    'home',
    undefined,
    'work',
    'home',
  ]);
});

test('a correction of version 1 is hung on the place where its person was, past a stray fix', () => {
  const rows = morning.map(([minute, metres]) => [minute, minute === 600 ? 3500 : metres]);
  const traces = tableOf({ phone: rows, friend: moving([500, 700], [9000]) });
  const said = (person, minute) => ({ person, time: MIDNIGHT + minute * MINUTE, activity: 'eating' });
  const corrections = [said('phone', 600), said('friend', 600), said('', 5000)];
  const { lifelog } = migrate({ traces, lifelog: { corrections } }, 1);
  expect(lifelog.corrections.map(({ position }) => position)).toEqual([at(2400), at(9000), undefined]);
});
