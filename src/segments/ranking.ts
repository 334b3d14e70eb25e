import { groups, median, sort, sum } from 'd3';
import { metresApart } from '../core/geo';
import type { Words } from '../core/messages';
import { excessWithin, FEWEST_VISITS, type Campaign, type Excess, type SegmentEstimate } from './campaign';
import { nameKey } from './segment';

/** A street that was only crossed has a segment or two at the junction, which say little about it. */
const SHORTEST_METRES = 100;

/** The measured part of a named street. Its figures are means along that length. */
export interface RankedStreet extends Excess {
  name: Words;
  /** Indices into the map's segments. */
  segments: number[];
  metres: number;
  /** Of its median segment. */
  passes: number;
  days: number;
  thin: boolean;
  value: number;
  /** The share of its segments' error variance that one more visit along it would remove. */
  gain: number;
}

/** The highest excess first, and those that are thinly sampled after the others. */
export function rankStreets({ segments, local, district, background }: Campaign): RankedStreet[] {
  const named = groups(
    [...segments.keys()].filter((index) => segments[index].name),
    (index) => nameKey(segments[index].name),
  );
  const lengthOf = (members: number[]): number => sum(members, (index) => segments[index].metres);
  const streets = named.flatMap(([, all]): RankedStreet[] => {
    // A stray fix or one detour must not dilute the part of the street that is well known.
    const known = all.filter((index) => !segments[index].thin);
    const members = lengthOf(known) >= SHORTEST_METRES ? known : all;
    const metres = lengthOf(members);
    if (metres < SHORTEST_METRES) return [];
    const along = (valueOf: (index: number) => number): number =>
      members.reduce((total, index) => total + segments[index].metres * valueOf(index), 0) / metres;
    const error = (index: number): number => Math.sqrt(local.variance[index]);
    const variance =
      along((a) => along((b) => error(a) * error(b) * local.correlation(a, b))) +
      along((index) => Math.sqrt(district?.variance[index] ?? 0)) ** 2;
    const excess = along((index) => segments[index].excess);
    const usual = (count: 'passes' | 'days' | 'visits'): number =>
      Math.floor(median(members, (index) => segments[index][count])!);
    return [
      {
        ...excessWithin(excess, variance),
        name: segments[members[0]].name!,
        segments: members,
        metres,
        passes: usual('passes'),
        days: usual('days'),
        thin: usual('visits') < FEWEST_VISITS,
        value: background + excess,
        gain: along((index) => local.variance[index] / (local.variance[index] + local.visitVariance)),
      },
    ];
  });
  return sort(
    streets,
    ({ thin }) => Number(thin),
    ({ excess }) => -excess,
  );
}

const MOST_PLACES = 5;
const PLACES_APART_METRES = 300;

/** Where there are no names to rank: the highest well-sampled segments, each from another part of the map. */
export function highestPlaces(segments: readonly SegmentEstimate[]): number[] {
  const above = [...segments.keys()].filter((index) => !segments[index].thin && segments[index].low > 0);
  const places: number[] = [];
  for (const index of sort(above, (own) => -segments[own].excess)) {
    if (places.some((other) => metresApart(segments[other], segments[index]) < PLACES_APART_METRES)) continue;
    if (places.push(index) === MOST_PLACES) break;
  }
  return places;
}
