import { pairs, range, sum } from 'd3';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { metresApart } from '../../src/core/geo';
import { say } from '../../src/core/messages';
import { seededRandom } from '../../src/core/random';
import { MODES, outlineOf, viaAhead, wordPlan } from '../../src/routing';
import { directionsOf } from '../../src/routing/guide/directions';
import { planIn } from '../../src/routing/plan';
import { arcOf, metresOf } from '../../src/routing/search/leg';
import { buildGraph, mayTravel } from '../../src/streets';
import { ACROSS, at, box, randomTown, scenarioOf, street, twoWays } from './town';

const lineThrough = (...xy: number[]) => xy.flatMap((x, i) => (i % 2 ? [] : [[x, xy[i + 1]]]));
const position = ([lon, lat]) => ({ lat, lon });

/** Blocks of 100 m from −1,000 to 1,000. Streets are named West or East, and `main` picks the main roads. */
function grid(main = (_x: number) => false) {
  const lines = range(-1000, 1001, 100).flatMap((a) =>
    range(-1000, 1000, 100).flatMap((b) => [
      street(a < 0 ? 'West' : 'East', lineThrough(a, b, a, b + 100), main(a) ? { roadClass: 'primary' } : {}),
      street(b < 0 ? 'West' : 'East', lineThrough(b, a, b + 100, a)),
    ]),
  );
  return buildGraph(lines);
}

const loops = (scenario, loop: number, more = {}) =>
  planIn(scenario, { from: at(0, 0), to: at(0, 0), loop, ...more }, 'health');

describe('loops', () => {
  it('are closed, legal, dry, of the length asked for, and go over little ground twice', () => {
    let offered = 0;
    const place = fc.integer({ min: 700, max: 1300 });
    const property = fc.property(
      fc.nat(),
      fc.constantFrom(...MODES),
      place,
      place,
      fc.integer({ min: 1500, max: 4000 }),
      (seed, mode, x, y, loop) => {
        const { uniform } = seededRandom(seed);
        const scenario = scenarioOf(
          randomTown(seed, 20),
          { levels: { no2: () => 15 + 15 * uniform() } },
          { mode },
        );
        const { edges } = scenario.graph;
        const hazards = [box([x + 250, y - 200, x + 450, y + 200])];
        const plan = loops(scenario, loop, { from: at(x, y), hazards });
        const warned = wordPlan(plan).cautions.some(({ code }) => code === 'route.loop.retraces');
        if (!warned) offered += plan.suggestions.length;
        for (const { legs, line, metres, enters } of plan.suggestions) {
          expect(Math.abs(metres / loop - 1)).toBeLessThan(0.05);
          expect(metresApart(position(line[0]), position(line.at(-1)))).toBeLessThan(0.1);
          const nodeAt = (edge, side) => (side ? edges.to : edges.from)[edge];
          expect(pairs(legs).every(([a, b]) => nodeAt(a.edge, a.to) === nodeAt(b.edge, b.from))).toBe(true);
          expect(
            legs.every((leg) => mayTravel(edges, arcOf(leg), mode === 'cycle' ? 'bicycle' : 'foot')),
          ).toBe(true);
          expect(enters.filter(({ kind }) => kind === 'flooded')).toEqual([]);
          const again = legs
            .slice(0, -1)
            .filter((leg, i) => legs.findIndex(({ edge }) => edge === leg.edge) < i);
          expect(warned || sum(again, (leg) => metresOf(scenario.graph, leg)) < 0.1 * metres).toBe(true);
        }
        const rates = plan.suggestions.map(({ doses, metres }) => doses.no2! / metres);
        expect(rates).toEqual(rates.toSorted((a, b) => a - b));
      },
    );
    fc.assert(property, { seed: 4, numRuns: 30 });
    expect(offered).toBeGreaterThan(75);
  });

  it('keep to the cleaner side of town, with few turns', () => {
    const scenario = scenarioOf(grid(), { levels: { no2: (name) => (name === 'West' ? 10 : 30) } });
    const [best, ...others] = loops(scenario, 3000).suggestions;
    expect(best.doses.no2).toBeCloseTo((best.metres / 80 / 60) * 1.56 * 10 * 1.91, 0);
    expect(best.shape!.turns).toBeLessThan(8);
    expect(others).toHaveLength(2);
  });

  it('stay on one side of a main road, and count it when they must cross', () => {
    const scenario = scenarioOf(grid((x) => x === 100));
    expect(loops(scenario, 3000).suggestions[0].shape!.crossings).toBe(0);
    const course = street('', lineThrough(0, 0, 300, 0, 300, 300, 0, 300, 0, 0)).points;
    expect(loops(scenario, 0, { course }).suggestions[0].shape).toMatchObject({ turns: 3, crossings: 2 });
  });

  it('say when they must double back, and when there is none', () => {
    const lane = scenarioOf(buildGraph([...twoWays(200), street('Lane', lineThrough(-600, 0, 0, 0))]));
    const { cautions } = wordPlan(loops(lane, 3600, { from: at(-600, 0) }));
    expect(say(cautions[0], 'en')).toMatch(/doubles back.* 1[78]% of its length/);
    expect(() => loops(lane, 20_000)).toThrow('no loop of about 20 km');
    expect(() => loops(lane, 5)).toThrow('from 500 to 43,000 m');
  });
});

describe('a via point', () => {
  const scenario = scenarioOf(buildGraph(twoWays(200)));
  const through = (...via) => planIn(scenario, { ...ACROSS, via }, 'health').suggestions[0];

  it('is passed in its turn, even if that means turning back', () => {
    expect(through(at(500, 200)).metres).toBeCloseTo(1400, 0);
    const { metres, legs } = through(at(0, 70), at(500, 0));
    expect(metres).toBeCloseTo(1140, 0);
    expect(directionsOf(scenario.graph, legs).map(({ turn }) => turn)).toEqual(['start', 'back', 'left']);
    expect(() => through(at(500, 5000))).toThrow('The via point is outside the map');
  });

  it('holds a new plan to the rest of a line', () => {
    const { line } = through(at(500, 200));
    expect(through(...viaAhead(line, 100)).metres).toBeCloseTo(1400, 0);
  });
});

describe('a course', () => {
  const scenario = scenarioOf(grid(), { levels: { no2: () => 20 } });

  /** A fix every 10 m, each up to 8 m out. */
  function recorded(corners: number[][]) {
    const { uniform } = seededRandom(1);
    const fixes = pairs(corners).flatMap(([[x, y], [toX, toY]]) =>
      range(0, 1, 10 / Math.hypot(toX - x, toY - y)).map((share) =>
        [x + share * (toX - x), y + share * (toY - y)].map((value) => value + 16 * uniform() - 8),
      ),
    );
    return outlineOf(street('', fixes).points);
  }

  it.each([
    ['there and back', lineThrough(0, 0, 600, 0, 0, 0), 1200],
    [
      'twice round a block',
      lineThrough(0, 0, 200, 0, 200, 200, 0, 200, 0, 0, 200, 0, 200, 200, 0, 200, 0, 0),
      1600,
    ],
    ['from the middle of a block', lineThrough(-550, 0, 300, 0, 300, 450), 1300],
  ])('%s is laid on its streets, whole', (_, corners, metres) => {
    const [route] = loops(scenario, 0, { course: recorded(corners) }).suggestions;
    expect(Math.abs(route.metres - metres)).toBeLessThan(40);
    expect(route.doses.no2).toBeCloseTo((route.metres / 80 / 60) * 1.56 * 20 * 1.91, 1);
  });

  it('says when the streets differ from it, and when it leaves the map', () => {
    const plan = (...xy: number[]) => loops(scenario, 0, { course: street('', lineThrough(...xy)).points });
    expect(say(wordPlan(plan(0, 0, 700, 700)).cautions[0], 'en')).toMatch(/1\.0\skm, but 1\.4\skm/);
    expect(() => plan(0, 0, 4000, 0, 0, 100)).toThrow('outside the map');
  });
});
