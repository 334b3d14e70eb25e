import { describe, expect, it } from 'vitest';
import { say } from '../../src/core/messages';
import { weighingsFor, wordPlan } from '../../src/routing';
import { crowdOn } from '../../src/routing/choice/spread';
import { rushHourOf, trafficLevel } from '../../src/routing/costs/congestion';
import { directionsOf } from '../../src/routing/guide/directions';
import { planIn } from '../../src/routing/plan';
import { buildGraph } from '../../src/streets/build-graph';
import { ACROSS, at, scenarioOf, street, twoWays, type Air } from './town';

const no2 = (main: number, back: number): Air => ({
  levels: { no2: (name) => (name === 'Main' ? main : back) },
});
const plan = (offset: number, air?: Air, traveller = {}, wish = {}) =>
  planIn(
    scenarioOf(buildGraph(twoWays(offset)), air, traveller),
    { ...ACROSS, ...wish },
    traveller.weighing ?? 'health',
  );
const sentences = (result, language = 'en') =>
  wordPlan(result).routes.map(({ sentence }) => say(sentence, language));

describe('dose', () => {
  it.each([
    ['walk', 12.5, 1.56],
    ['run', 6.25, 3],
    ['cycle', 4, 1.56],
  ])('is time × breathing rate × concentration when one goes by %s', (mode, minutes, rate) => {
    const [route] = plan(80, no2(20, 20), { mode }).suggestions;
    expect(route.seconds / 60).toBeCloseTo(minutes, 2);
    expect(route.doses.no2).toBeCloseTo((minutes / 60) * rate * 20 * 1.91, 2);
  });

  it('weighs the pollutants as the health index does, or takes one alone', () => {
    const air = { levels: { no2: () => 10, o3: () => 40, pm25: () => 20 } };
    const { doses } = plan(80, air).suggestions[0];
    expect(doses.risk! / doses.no2!).toBeCloseTo((871 * 10 + 537 * 40 + 487 * 20) / (871 * 10), 4);
    expect(plan(80, air, { weighing: 'o3' }).suggestions[0].doses.risk).toBe(doses.o3);
  });

  it('is larger on a cleaner street that is long enough', () => {
    // 10% cleaner, but 16% longer.
    const result = plan(80, no2(20, 18));
    expect(result.suggestions.map(({ roles }) => roles)).toEqual([['fastest', 'lowest-risk', 'least-fumes']]);
    expect(sentences(result)).toEqual(['The fastest route is also the cleanest.']);
  });

  it('is planned on the upper bound for a sensitive traveller', () => {
    const air = { ...no2(20, 20), high: (name) => (name === 'Main' ? 40 : 22) };
    expect(plan(80, air).suggestions).toHaveLength(1);
    expect(plan(80, air, { sensitive: true }).recommended).toBe(1);
  });

  it('never takes a street without data for a clean one', () => {
    expect(plan(1, no2(30, NaN)).suggestions).toHaveLength(1);
    expect(plan(80, no2(NaN, 30)).suggestions[0].doses.no2).toBeCloseTo((12.5 / 60) * 1.56 * 30 * 1.91, 1);
  });
});

describe('suggestions', () => {
  const RUN = { mode: 'run' };

  it('say their benefit in one sentence', () => {
    // 1,160 m at 20 ppb against 1,000 m at 25.5, in 7.25 minutes against 6.25.
    const result = plan(80, no2(25.5, 20), RUN);
    expect(result.recommended).toBe(1);
    expect(sentences(result)[1]).toBe('1 min longer, 9% less NO₂ breathed.');
    expect(sentences(result, 'ja')[1]).toBe('1 分の遠回りで、吸い込む NO₂ が 9% 減ります。');
  });

  it('do not hide that less NO₂ can cost more risk', () => {
    const result = plan(80, { levels: { ...no2(25.5, 20).levels, o3: () => 60 } }, RUN);
    expect(sentences(result)[1]).toBe('1 min longer, 9% less NO₂ breathed, but 6% more health risk.');
    expect(result.recommended).toBe(0);
  });

  it.each([
    [0.5, '9% less', '9% 減ります', /very likely a real gain: between 7% and 11%/],
    [4, 'probably 9% less', '9% 減る見込みです', /three chances in four/],
    [12, 'perhaps 9% less', '9% 減るかもしれません', /could be either/],
  ])('recommend the best expected, and say how sure it is with an error of %d ppb', (error, en, ja, sure) => {
    const result = plan(80, { ...no2(25.5, 20), spread: (name) => (name === 'Main' ? error : 0) }, RUN);
    expect(result.recommended).toBe(1);
    expect(sentences(result)).toEqual(['The quickest way there.', `1 min longer, ${en} NO₂ breathed.`]);
    expect(sentences(result, 'ja')[1]).toContain(ja);
    expect(say(wordPlan(result).routes[1].sureness!, 'en')).toMatch(sure);
  });

  it('ignore the error on a street that both routes take', () => {
    const graph = buildGraph([
      ...twoWays(80),
      street('Shared', [
        [-200, 0],
        [0, 0],
      ]),
    ]);
    const scenario = scenarioOf(graph, { ...no2(30, 20), spread: (name) => (name === 'Shared' ? 100 : 0) });
    const { suggestions } = planIn(scenario, { ...ACROSS, from: at(-200, 0) }, 'health');
    expect(suggestions[1].difference?.fumes).toMatchObject({ clear: true, margin: 0 });
  });

  it('keep within the detour limit', () => {
    expect(plan(200, no2(60, 20)).suggestions).toHaveLength(1);
    expect(plan(200, no2(60, 20), {}, { detour: 0.5 }).suggestions).toHaveLength(2);
  });

  it('include one between the fastest and the cleanest', () => {
    const middle = street('Middle', [
      [0, 0],
      [60, -60],
      [940, -60],
      [1000, 0],
    ]);
    const levels = { no2: (name) => ({ Main: 40, Middle: 25, Back: 20 })[name] };
    const { suggestions } = planIn(
      scenarioOf(buildGraph([...twoWays(110), middle]), { levels }),
      ACROSS,
      'health',
    );
    expect(suggestions.map(({ roles }) => roles[0])).toEqual(['fastest', 'balanced', 'lowest-risk']);
  });

  it('leave out the other pavement of the same street', () => {
    expect(plan(8, no2(20, 19.4)).suggestions).toHaveLength(1);
  });

  it('name what is missing when there is no air data', () => {
    expect(wordPlan(plan(80)).noAir?.code).toBe('route.noAir.none');
    expect(say(wordPlan(plan(80, no2(20, 20), { weighing: 'o3' })).noAir!, 'en')).toMatch(
      'No air data for O₃',
    );
  });
});

describe('a pollutant without a health coefficient', () => {
  const bc = (name: string) => (name === 'Main' ? 2 : 1);

  it('is dosed, but stays out of the health risk', () => {
    const [{ doses }] = plan(80, { levels: { no2: () => 20, bc, ufp: () => 10_000 } }).suggestions;
    expect(doses.bc).toBeCloseTo((12.5 / 60) * 1.56 * 2, 3);
    expect(doses.ufp).toBeCloseTo((12.5 / 60) * 1.56 * 10, 3);
    expect(doses.risk).toBe(doses.no2);
  });

  it('can be the objective', () => {
    const air = { levels: { no2: () => 20, bc } };
    expect(plan(80, air).suggestions).toHaveLength(1);
    expect(sentences(plan(80, air, { weighing: 'bc' }))[1]).toMatch('42% less BC breathed, but 16% more NO₂');
  });

  it.each([
    ['bc', 'BC'],
    ['pm10', 'PM10'],
  ])('counts as the risk where only %s was measured', (pollutant, label) => {
    const result = plan(80, { levels: { [pollutant]: bc } });
    expect(result).toMatchObject({ recommended: 1, weighing: pollutant, noAir: undefined });
    expect(sentences(result)[1]).toMatch(`42% less ${label} breathed.`);
    expect(say(wordPlan(result).cautions[0], 'en')).toMatch(`${label} counts as the risk`);
  });

  it('stands for fumes when it follows traffic and there is no NO₂', () => {
    const result = plan(80, { levels: { pm25: () => 15, bc } });
    expect(result.suggestions[1].roles).toEqual(['least-fumes']);
    expect(sentences(result)[1]).toMatch('42% less BC breathed, but 16% more health risk.');
    expect(plan(80, { levels: { pm25: () => 15, o3: () => 40 } }).fumes).toBeUndefined();
  });

  it('is offered beside health, or in its place', () => {
    expect(weighingsFor(['pm25', 'bc'])).toEqual(['health', 'pm25', 'bc']);
    expect(weighingsFor(['pm10', 'ufp'])).toEqual(['ufp', 'pm10']);
  });
});

describe('a trip', () => {
  it('follows one-way streets by bicycle only', () => {
    const graph = buildGraph(twoWays(80, { oneWay: true }));
    const back = { from: at(1000, 0), to: at(0, 0) };
    const metres = (mode) =>
      planIn(scenarioOf(graph, undefined, { mode }), back, 'health').suggestions[0].metres;
    expect(metres('walk')).toBeCloseTo(1000, 0);
    expect(metres('cycle')).toBeCloseTo(1160, 0);
  });

  it('may start and end on one edge, or at one point', () => {
    expect(plan(80, undefined, {}, { from: at(20, -5), to: at(50, -5) }).suggestions[0].metres).toBeCloseTo(
      30,
      1,
    );
    expect(plan(80, no2(20, 20), {}, { to: ACROSS.from, device: 1 }).suggestions[0].metres).toBe(0);
  });

  it('names its failures', () => {
    expect(() => plan(80, undefined, {}, { to: at(9000, 0) })).toThrow('The destination is outside the map');
    const islands = buildGraph([
      street('A', [
        [0, 0],
        [3000, 0],
      ]),
      street('B', [
        [0, 900],
        [3000, 900],
      ]),
    ]);
    expect(() => planIn(scenarioOf(islands), { from: at(0, 0), to: at(0, 900) }, 'health')).toThrow(
      'no way through',
    );
  });

  it('has directions street by street', () => {
    const graph = buildGraph([
      street('High Street', [
        [0, 0],
        [300, 0],
        [600, 0],
      ]),
      street('Mill Lane', [
        [300, 0],
        [300, 200],
        [300, 400],
      ]),
      street('', [
        [300, 200],
        [450, 200],
      ]),
    ]);
    const [{ legs }] = planIn(scenarioOf(graph), { from: at(0, 0), to: at(450, 200) }, 'health').suggestions;
    const directions = directionsOf(graph, legs);
    expect(directions.map(({ words, metres }) => [say(words, 'en'), Math.round(metres)])).toEqual([
      ['Head east on High Street', 300],
      ['Turn left onto Mill Lane', 200],
      ['Turn right onto a path', 150],
    ]);
    const place = (name, kind, x, y, sight?) => ({ name: { en: name, ja: name }, kind, sight, ...at(x, y) });
    const marked = (...places) => directionsOf(graph, legs, places).map(({ words }) => say(words, 'en'));
    const corner = [
      place('Cellar', 'landmark', 300, 200, 'hidden'),
      place('Bar', 'landmark', 320, 200),
      place('Bank', 'landmark', 300, 230, 'plain'),
    ];
    expect(marked(...corner, place('Cross', 'junction', 310, 0)).slice(1)).toEqual([
      'Turn left at Cross onto Mill Lane',
      'Turn right at Bank onto a path',
    ]);
    expect(marked(place('Mill', 'station', 280, 200))[2]).toBe('Turn right at Mill Station onto a path');
    expect(say(directions[0].words, 'ja')).toBe('High Streetを東へ進む');
  });
});

describe('congestion', () => {
  const monday = (hour: number) => Date.UTC(2024, 3, 15, hour);

  it('rises with road class and towards a junction', () => {
    const row = (name, y, from, roadClass?) =>
      street(
        name,
        [
          [from, y],
          [from + 20, y],
        ],
        roadClass && { roadClass },
      );
    const arms = [
      [0, 20],
      [0, -20],
      [-20, 0],
    ].map((end) => street('Cross', [[0, 0], end], { roadClass: 'primary' }));
    const rows = [
      row('junction', 0, 0, 'primary'),
      row('avenue', 0, 500, 'primary'),
      row('side', 90, 500, 'minor'),
      row('path', 90, 0),
      row('pavement', 10, 500),
    ];
    const graph = buildGraph([...arms, ...rows]);
    const byName = Object.fromEntries(
      Array.from(rushHourOf(graph), (level, edge) => [graph.names[graph.edges.name[edge]].en, level]),
    );
    const { junction, avenue, side, path, pavement } = byName;
    expect(junction).toBeCloseTo(0.65 + 0.35 * (1 - 10 / 150), 3);
    expect([path, pavement]).toEqual([0, avenue]);
    expect(avenue).toBeLessThan(junction);
    expect(side).toBeLessThan(avenue);
  });

  it('follows the hour and the measured roadside excess', () => {
    expect(trafficLevel(monday(3))).toBeLessThan(trafficLevel(monday(8)) / 3);
    expect(trafficLevel(monday(12), 10)).toBeGreaterThan(trafficLevel(monday(12), 4));
  });

  it('sends the fastest route off an avenue that is barely shorter', () => {
    const scenario = scenarioOf(buildGraph(twoWays(20, { roadClass: 'primary' })), undefined, {
      mode: 'cycle',
    });
    expect(planIn(scenario, ACROSS, 'health').suggestions[0].metres).toBeCloseTo(1040, 0);
  });
});

describe('spreading', () => {
  const sides = (south: number) =>
    buildGraph([
      street('North', [
        [0, 0],
        [0, 100],
        [1000, 100],
        [1000, 0],
      ]),
      street('South', [
        [0, 0],
        [0, -south],
        [1000, -south],
        [1000, 0],
      ]),
    ]);
  const lengths = (scenario) =>
    new Set(
      Array.from({ length: 20 }, (_, device) =>
        Math.round(planIn(scenario, { ...ACROSS, device }, 'health').suggestions[0].metres),
      ),
    );

  it('gives different devices different near-equal routes, and never a worse one', () => {
    expect(lengths(scenarioOf(sides(105), no2(20, 20)))).toEqual(new Set([1200, 1210]));
    expect(lengths(scenarioOf(sides(150), no2(20, 20)))).toEqual(new Set([1200]));
  });

  it('halves a crowd between two such routes', () => {
    const scenario = scenarioOf(sides(105));
    const crowd = crowdOn(scenario.graph, planIn(scenario, { ...ACROSS, device: 7 }, 'health').nearEquals);
    expect(crowd.travellers[0] + crowd.travellers[1]).toBe(1000);
    expect(Math.abs(crowd.company - 500)).toBeLessThan(10);
    expect(crowd.extraSeconds).toBeCloseTo(7.5, 1);
  });
});
