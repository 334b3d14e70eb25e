import { DOMParser } from '@xmldom/xmldom';
import { range } from 'd3';
import { describe, expect, it } from 'vitest';
import { fitAirModel } from '../../src/air';
import { say } from '../../src/core/messages';
import { NO_TRACES } from '../../src/core/readings';
import { DAY, HOUR, MINUTE } from '../../src/core/time';
import { DEFAULT_TRAVELLER, gpxOf, Router, wordPlan } from '../../src/routing';
import { buildGraph } from '../../src/streets/build-graph';
import { ACROSS, at, randomTown, twoWays } from './town';

const START = Date.UTC(2024, 3, 15);

/** Three stations for three days, where NO₂ is 30 ppb except for 10 from 15:00 to 16:00. */
function request(east = 0) {
  const sites = range(3).map((i) => ({
    id: `${i}`,
    name: '',
    kind: 'general',
    ...at(east + 900 * i, 300 * i),
  }));
  const rows = range(3 * 72);
  const stations = {
    sites,
    site: Uint32Array.from(rows, (row) => row / 72),
    time: Float64Array.from(rows, (row) => START + (row % 72) * HOUR),
    values: { no2: Float32Array.from(rows, (row) => (row % 24 === 15 ? 10 : 30)) },
  };
  const data = { stations, traces: NO_TRACES, zone: 'UTC' };
  return {
    ...DEFAULT_TRAVELLER,
    ...ACROSS,
    ...data,
    time: START + DAY + 9 * HOUR + 20 * MINUTE,
    model: fitAirModel(data, { kind: 'idw' }),
  };
}

describe('with a fitted model', () => {
  const router = new Router(buildGraph(twoWays(80)));

  it('costs the streets again only when the air or the traveller changes', () => {
    const asked = request();
    const scenario = router.scenario(asked);
    new Router(randomTown(1, 4)).scenario(asked);
    expect(router.scenario({ ...asked, time: asked.time + MINUTE })).toBe(scenario);
    const running = router.scenario({ ...asked, mode: 'run' });
    expect(running).not.toBe(scenario);
    expect(running.hierarchy).toBe(scenario.hierarchy);
  });

  it('finds the best time to leave in the next twelve hours', () => {
    const asked = request();
    const { options, best } = router.departures({ ...asked, legs: router.plan(asked).suggestions[0].legs });
    expect(options).toHaveLength(13);
    expect(best?.time).toBe(START + DAY + 15 * HOUR);
    expect(best?.change).toBeLessThan(-0.3);
  });

  const advice = (hour: number, schedule = {}) => {
    const asked = { ...request(), time: START + DAY + hour * HOUR, ...schedule };
    const { options, usual, best, late } = router.departures({
      ...asked,
      legs: router.plan(asked).suggestions[0].legs,
    });
    const clock = (option) => new Date(option.time).toISOString().slice(11, 16);
    return { times: options.map(clock).join(' '), usual: clock(usual), best: clock(best), late };
  };

  it('advises only the hours of the same day in which she would travel', () => {
    expect(advice(19.5).times).toBe('19:30 20:00 21:00');
    expect(advice(21.9).times).toBe('21:54');
    expect(advice(-0.5).times).toBe('23:30 06:00 07:00 08:00 09:00 10:00 11:00');
    expect(advice(12, { hours: [7, 15] })).toMatchObject({ times: '12:00 13:00 14:00', best: '12:00' });
    expect(advice(22, { hours: [20, 1] }).times).toBe('22:00 23:00 00:00');
  });

  it('advises only times that get her there by the time she names', () => {
    const by = (hour: number) => ({ arriveBy: START + DAY + hour * HOUR });
    // The walk takes 12.5 minutes.
    expect(advice(14.5, by(17))).toEqual({
      times: '14:30 15:00 16:00 16:47',
      usual: '16:47',
      best: '15:00',
      late: false,
    });
    expect(advice(12.5, by(14)).times).toBe('12:30 13:00 13:47');
    expect(advice(-3, by(8)).times).toBe('06:00 07:00 07:47');
    expect(advice(12, by(12.1))).toMatchObject({ times: '12:00', late: true });
  });

  it('does not call a route the cleanest when the nearest station is 43 km away', () => {
    const { routes, cautions } = wordPlan(router.plan(request(43_000)));
    expect(say(routes[0].sentence, 'en')).toMatch('No reading is near enough');
    expect(say(cautions[0], 'en')).toMatch('43 km away');
    expect(router.plan(request(4000)).fastestIs).toBe('cleanest');
  });

  it('gives no dose far from every reading, in time or in space', () => {
    const plans = [router.plan({ ...request(), time: START + 30 * DAY }), router.plan(request(300_000))];
    expect(plans.map(({ noAir }) => noAir)).toEqual(['time', 'place']);
    expect(plans.map(({ suggestions }) => suggestions[0].doses)).toEqual([{}, {}]);
  });
});

it('finds an example trip that has a route', () => {
  const router = new Router(randomTown(1, 12));
  const plan = router.plan({ ...DEFAULT_TRAVELLER, zone: 'UTC', ...router.exampleTrip() });
  expect(plan.suggestions[0].metres).toBeGreaterThan(1000);
});

it('keeps names as text in GPX', () => {
  const words = 'Left onto <b>A & B</b>';
  const gpx = gpxOf({
    name: words,
    description: '',
    line: [[139.5, 35.25]],
    turns: [{ at: [139.5, 35.25], words }],
  });
  const document = new DOMParser().parseFromString(gpx, 'text/xml');
  expect([...document.getElementsByTagName('name')].map((name) => name.textContent)).toEqual([words, words]);
  expect(document.getElementsByTagName('trkpt')[0].getAttribute('lat')).toBe('35.25');
});
