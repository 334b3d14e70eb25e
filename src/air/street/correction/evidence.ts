import { mean, rollup } from 'd3';
import { boundsOf, centreOf, planeAt, toX, toY } from '../../../core/geo';
import { indexPositions } from '../../../core/point-index';
import { unknownStreets, type StreetPoints } from '../../../core/streets';
import type { AirData } from '../../data';

/** One measurement at one point. Along a line there are several, which share their `row`. */
export interface Finding {
  lat: number;
  lon: number;
  row: number;
  /** A concentration, or an excess as its source says. */
  value: number;
  /** Of `value`, where that is known. */
  variance?: number;
  /** How many days of walks it rests on. */
  days?: number;
}

/** Measurements that were made alike, and so share the error of their level. */
export interface Source {
  findings: Finding[];
  /** What the values stand above: nothing, the air away from main roads, or the air along the walk nearby. */
  over: 'nothing' | 'background' | 'surroundings';
}

/** What the model expects at some points before any correction. */
export type Expectation = (points: StreetPoints) => { value: Float32Array; background: Float32Array };

export interface Evidence extends StreetPoints {
  /** The logarithm of measured over expected, each raised by `SHIFT` times the expected. */
  surprise: Float32Array;
  /** The part of its variance that is known. */
  variance: Float32Array;
  /** Each of a line's points has so many times the noise that, around any place, they count as one. */
  repeats: Float32Array;
  /** NaN in a survey. */
  days: Float32Array;
  /** An index into `sources`. */
  source: Float32Array;
  sources: { survey: boolean; levelVariance: number }[];
}

/** It keeps a reading near zero from becoming a huge ratio, and leaves the logarithm to tame the high ones. */
export const SHIFT = 1;

export const factorOf = (surprise: number): number => Math.max(0, (1 + SHIFT) * Math.exp(surprise) - SHIFT);

/** Another year or method moves a whole survey by about a third. Calibrated walks are taken at their word. */
const LEVEL_VARIANCES = { nothing: 0.15 ** 2, surroundings: 0.15 ** 2, background: 1e-6 };

/** About this many of a line's points are near enough to one place to speak for it. */
const SHARED_SAMPLES = 3;

/** About how far to either side a walker is in the half hour that a trace's own level is taken over. */
const SURROUNDINGS_METRES = 1000;

function meansAround(findings: readonly Finding[], values: Float32Array, points: StreetPoints): number[] {
  const plane = planeAt(centreOf(boundsOf(points.lat, points.lon)!));
  const index = indexPositions(plane, findings);
  return findings.map(({ lat, lon }) => {
    const [x, y, reach] = [toX(plane, lon), toY(plane, lat), SURROUNDINGS_METRES];
    return mean(index.search(x - reach, y - reach, x + reach, y + reach), (other) => values[other])!;
  });
}

export function pointsOf(
  findings: readonly Pick<Finding, 'lat' | 'lon'>[],
  { streetContext }: AirData,
): StreetPoints {
  const [lat, lon] = (['lat', 'lon'] as const).map((axis) => Float64Array.from(findings, (own) => own[axis]));
  return { lat, lon, streets: streetContext?.(lat, lon) ?? unknownStreets(lat.length) };
}

/** Sets at least one source, none of them empty, against what was expected. */
export function evidenceOf(sources: readonly Source[], data: AirData, expect: Expectation): Evidence {
  const points = pointsOf(
    sources.flatMap(({ findings }) => findings),
    data,
  );
  const expected = expect(points);
  const [surprise, variance, repeats, days, source] = [0, 1, 2, 3, 4].map(
    () => new Float32Array(points.lat.length),
  );
  let start = 0;
  sources.forEach(({ findings, over }, own) => {
    const values = expected.value.subarray(start, start + findings.length);
    const lines = rollup(
      findings.keys(),
      (members) => ({ count: members.length, expected: mean(members, (at) => values[at])! }),
      (at) => findings[at].row,
    );
    const bases = {
      nothing: () => [],
      background: () => expected.background.subarray(start),
      surroundings: () => meansAround(findings, values, points),
    }[over]();
    findings.forEach((finding, at) => {
      const line = lines.get(finding.row)!;
      const raised = Math.max(0, finding.value + (bases[at] ?? 0)) + SHIFT * line.expected;
      surprise[start + at] = Math.log(raised / ((1 + SHIFT) * line.expected));
      variance[start + at] = (finding.variance ?? 0) / Math.max(raised, line.expected) ** 2;
      repeats[start + at] = Math.min(line.count, SHARED_SAMPLES);
      days[start + at] = finding.days ?? NaN;
    });
    source.fill(own, start, (start += findings.length));
  });
  return {
    ...points,
    surprise,
    variance,
    repeats,
    days,
    source,
    sources: sources.map(({ over }) => ({
      survey: over === 'nothing',
      levelVariance: LEVEL_VARIANCES[over],
    })),
  };
}
