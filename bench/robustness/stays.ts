import { join } from 'node:path';
import { mean, median } from 'd3';
import { metresApart, planeAt, toLat, toLon, type Position } from '../../src/core/geo';
import { importOf } from '../../src/core/measurements';
import type { Random } from '../../src/core/random';
import { mapValues } from '../../src/core/records';
import { HOUR, MINUTE } from '../../src/core/time';
import { readingsOf } from '../../src/measurements';
import { foldersIn, foldsOf, hits, overDraws, tableAt, type Product, type Task } from './trial';

type Fix = Position & { time: number; accuracy: number };
type Visit = Position & { start: number; end: number };

const moved = (fix: Fix, east: number, north: number): Fix => ({
  ...fix,
  lat: toLat(planeAt(fix), north),
  lon: toLon(planeAt(fix), east),
});

function strayed(fix: Fix, { uniform }: Random): Fix {
  const [metres, bearing] = [100 + 400 * uniform(), 2 * Math.PI * uniform()];
  return moved(fix, metres * Math.cos(bearing), metres * Math.sin(bearing));
}

/** Keeps a fix only once the time that the last kept one asks for has come. */
function keptFrom(fixes: Fix[], next: (fix: Fix) => number): Fix[] {
  let from = -Infinity;
  return fixes.filter((fix) => fix.time >= from && (from = next(fix)));
}

export const PERTURBATIONS: Record<string, (fixes: Fix[], random: Random) => Fix[]> = {
  'As recorded': (fixes) => fixes,
  'Half of the fixes': (fixes, { uniform }) => fixes.filter(() => uniform() < 0.5),
  'A fix every 3 to 7 minutes at most': (fixes, { uniform }) =>
    keptFrom(fixes, ({ time }) => time + (3 + 4 * uniform()) * MINUTE),
  'Noise of 30 m': (fixes, { normal }) => fixes.map((fix) => moved(fix, 30 * normal(), 30 * normal())),
  'One fix in 20 strays by 100 to 500 m': (fixes, random) =>
    fixes.map((fix) => (random.uniform() < 0.05 ? strayed(fix, random) : fix)),
  'A stray fix before half of the silences': (fixes, random) =>
    fixes.map((fix, i) =>
      fixes[i + 1]?.time - fix.time > HOUR / 2 && random.uniform() < 0.5 ? strayed(fix, random) : fix,
    ),
  'Waking up to 8 minutes late': (fixes, { uniform }) => {
    let from = -Infinity;
    return fixes.filter(({ time }, i) => {
      if (time - fixes[i - 1]?.time > HOUR / 2) from = time + 8 * MINUTE * uniform();
      return time >= from;
    });
  },
  'No stated accuracy': (fixes) => fixes.map((fix) => ({ ...fix, accuracy: NaN })),
};

/** The sliding rule of Li et al. (2008), at 100 m and 5 minutes, without the fixes that are coarser than 100 m. */
function plainStays(all: Fix[]): Visit[] {
  const fixes = all.filter(({ accuracy }) => !(accuracy > 100));
  const visits: Visit[] = [];
  for (let anchor = 0, fix = 0; fix < fixes.length; fix++) {
    if (metresApart(fixes[anchor], fixes[fix]) <= 100) continue;
    const [start, end, own] = [fixes[anchor].time, fixes[fix].time, fixes.slice(anchor, fix)];
    if (end - start >= 5 * MINUTE)
      visits.push({ start, end, lat: median(own, ({ lat }) => lat)!, lon: median(own, ({ lon }) => lon)! });
    anchor = fix;
  }
  return visits;
}

export function productStays({ staysByPerson, DEFAULT_STAY_SETTINGS }: Product, fixes: Fix[]): Visit[] {
  const [time, lat, lon] = (['time', 'lat', 'lon'] as const).map((name) =>
    Float64Array.from(fixes, (fix) => fix[name]),
  );
  const values = { accuracy: Float32Array.from(fixes, ({ accuracy }) => accuracy) };
  const raw = { traces: [{ id: 'phone', start: 0, end: fixes.length }], time, lat, lon, values };
  const { traces, zone } = readingsOf({
    imports: [importOf('phone', { traces: raw })],
    edits: [],
    zone: 'UTC',
  });
  return staysByPerson(traces, { ...DEFAULT_STAY_SETTINGS, zone })[0].stays;
}

const isLong = ({ start, end }: Visit): boolean => end - start >= 10 * MINUTE;

/** Two stays are the same if they lie within 150 m and share half of the time that either covers. */
export const isSame = (a: Visit, b: Visit): boolean =>
  2 * (Math.min(a.end, b.end) - Math.max(a.start, b.start)) >=
    Math.max(a.end, b.end) - Math.min(a.start, b.start) && metresApart(a, b) <= 150;

/** Stays of under ten minutes may be found or missed freely. */
function f1(truth: Visit[], found: Visit[]): number {
  const [recall, precision] = [
    [truth, found],
    [found, truth],
  ].map(([own, others]) => hits(own.filter(isLong), others, isSame) / own.filter(isLong).length);
  return (2 * precision * recall) / (precision + recall) || 0;
}

export const personAt = (fold: string): { fixes: Fix[]; truth: Visit[] } => ({
  fixes: tableAt(fold, 'trace.csv').map((row) => ({
    time: Date.parse(row.time),
    lat: +row.lat,
    lon: +row.lon,
    accuracy: +row.accuracy,
  })),
  truth: tableAt(fold, 'truth.csv').map((row) => ({
    start: Date.parse(row.start),
    end: Date.parse(row.end),
    lat: +row.lat,
    lon: +row.lon,
  })),
});

export const stays: Task = async ({ product }, { data }) => {
  const people = foldersIn(join(data, 'stays')).flatMap(foldsOf).map(personAt);
  const find = (fixes: Fix[]): Visit[] => (product ? productStays(product, fixes) : plainStays(fixes));
  return mapValues(PERTURBATIONS, (perturb) =>
    overDraws((random) => mean(people, ({ fixes, truth }) => f1(truth, find(perturb(fixes, random))))!),
  );
};
