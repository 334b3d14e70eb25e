import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/core/time';
import { joinEvidence } from '../../src/flood/fusion/join';
import { situationAt } from '../../src/flood/fusion/situation';

// On the equator a thousandth of a degree is 111 m.
const square = [
  [0, 0],
  [0.002, 0],
  [0.002, 0.002],
  [0, 0.002],
  [0, 0],
];
const area = { scene: 'scene', time: 0, squareMetres: 49_000, rings: [square] };
const sighting = (lon: number, time?: number, checked = false) => ({
  id: 'post',
  lat: 0.001,
  lon,
  time,
  score: 0.9,
  checked,
});
const at = (now: number, sightings = [], areas = [area]) =>
  situationAt(areas, joinEvidence(areas, sightings), now);
const severities = (situation) => situation.hazards.map(({ severity }) => severity);

test('a scene closes its area, then only suspects it, then says nothing', () => {
  expect([-HOUR, HOUR, 3 * DAY, 6 * DAY].map((now) => severities(at(now)))).toEqual([
    [],
    ['closed'],
    ['suspected'],
    [],
  ]);
});

test('a post inside or within 100 m confirms the area, and one further off flags what the satellite missed', () => {
  const { areas, reports, hazards } = at(
    HOUR,
    [0.001, 0.0028, 0.0031].map((lon) => sighting(lon, HOUR)),
  );
  expect(reports.map(({ confirms }) => confirms)).toEqual([true, true, false]);
  expect(areas[0].confirmed).toBe(2);
  expect(severities({ hazards })).toEqual(['suspected', 'suspected', 'closed']);
});

test('a fresh post keeps an old area closed, but one from another flood confirms nothing', () => {
  expect(severities(at(3 * DAY, [sighting(0.001, 3 * DAY)]))).toEqual(['closed']);
  const later = at(30 * DAY, [sighting(0.001, 30 * DAY)]);
  expect([later.reports[0].confirms, severities(later)]).toEqual([false, ['suspected']]);
});

test('a lone post closes a street only once it is checked, and fades within two days', () => {
  expect(severities(at(0, [sighting(1, 0)], []))).toEqual(['suspected']);
  expect(severities(at(0, [sighting(1, 0, true)], []))).toEqual(['closed']);
  expect(severities(at(2 * DAY, [sighting(1, 0, true)], []))).toEqual([]);
});

test('undated water stays closed, and an undated post confirms nothing', () => {
  const { areas } = at(900 * DAY, [sighting(0.001)], [{ ...area, time: undefined }]);
  expect(areas).toEqual([{ status: 'closed', confirmed: 0 }]);
});
