import { describe, expect, it } from 'vitest';
import { say } from '../../src/core/messages';
import { wordPlan } from '../../src/routing';
import { planIn } from '../../src/routing/plan';
import { buildGraph } from '../../src/streets/build-graph';
import { ACROSS, at, box, scenarioOf, street, twoWays } from './town';

function route(hazards, { lines = twoWays(200), ...ends } = {}) {
  const plan = planIn(scenarioOf(buildGraph(lines)), { ...ACROSS, ...ends, hazards }, 'health');
  const [{ metres }] = plan.suggestions;
  const [{ avoids, enters }] = wordPlan(plan).routes;
  return { metres: Math.round(metres), said: [...avoids, ...enters].map((note) => say(note, 'en')) };
}

const DRAWN = { cause: 'avoided' } as const;
const SUSPECTED = { severity: 'suspected' } as const;

describe('a flood', () => {
  it('closes a street, and the route says what it avoided', () => {
    expect(route([box([400, -50, 495, 50])])).toEqual({
      metres: 1400,
      said: ['Avoids 100 m of flooded street on the usual way.'],
    });
  });

  it('closes a street that it crosses between two of its points', () => {
    expect(route([box([501, -50, 502, 50])]).metres).toBe(1400);
  });

  it('leaves a street in one of its holes open', () => {
    const rings = [...box([-100, -100, 1100, 100]).rings, ...box([-50, -50, 1050, 50]).rings];
    expect(route([{ ...box([0, 0, 0, 0]), rings }])).toEqual({ metres: 1000, said: [] });
  });

  it('that is only suspected makes a street costly, but not closed', () => {
    expect(route([box([400, -50, 495, 50], SUSPECTED)]).metres).toBe(1400);
    const { metres, said } = route([box([400, -50, 495, 300], SUSPECTED)]);
    expect(metres).toBe(1000);
    expect(said[0]).toMatch('Takes 100 m of street that may be flooded');
  });

  it('leaves no route when there is no dry way', () => {
    expect(() => route([box([400, -50, 500, 300])])).toThrow('There is no dry way: every route');
    expect(() => route([box([-20, -20, 20, 20])])).toThrow('the start is in flood water');
    expect(() => route([box([990, -40, 1010, -20])], { to: at(1000, -30) })).toThrow(
      'destination is in flood',
    );
  });

  it('lets a trip leave the dry part of a flooded street, away from the water', () => {
    expect(route([box([60, -50, 80, 50])], { from: at(40, 0) }).metres).toBe(1440);
  });

  const crossing = (structure) => [
    street('West', [
      [0, 0],
      [400, 0],
    ]),
    street(
      'Crossing',
      [
        [400, 0],
        [600, 0],
      ],
      { structure },
    ),
    street('East', [
      [600, 0],
      [1000, 0],
    ]),
  ];

  it('passes under a bridge whose ends are dry', () => {
    const lines = crossing('bridge');
    expect(route([box([450, -500, 550, 500])], { lines }).said).toEqual([
      'Crosses flood water on a bridge, which may be closed.',
    ]);
    expect(() => route([box([380, -500, 550, 500])], { lines })).toThrow('no dry way');
  });

  it('closes a tunnel', () => {
    expect(() => route([box([450, -500, 550, 500])], { lines: crossing('tunnel') })).toThrow('no dry way');
  });
});

describe('a drawn area', () => {
  it('is kept out of, on a bridge too', () => {
    expect(
      route([box([400, -50, 500, 50], DRAWN)], { lines: twoWays(200, { structure: 'bridge' }) }),
    ).toEqual({
      metres: 1400,
      said: ['Keeps out of the area you drew.'],
    });
  });

  it('is left by the shortest way when the trip starts in it', () => {
    const { metres, said } = route([box([-50, -50, 600, 45], DRAWN)]);
    expect(metres).toBe(1400);
    expect(said[0]).toMatch('Takes 50 m in the area you drew');
  });

  it('is named when it, and not the flood, blocks the last way', () => {
    expect(() => route([box([400, -50, 500, 50]), box([400, 150, 500, 250], DRAWN)])).toThrow(
      'area you drew',
    );
  });
});
