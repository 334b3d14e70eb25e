import { greatest, groups, mean, rollup, sort, sum } from 'd3';
import type { Position } from '../../core/geo';
import type { Campaign } from '../campaign';
import { nameKey, type Segment } from '../segment';
import { significantClusters } from './clusters';

/** The middles of consecutive segments, or of cells that share a corner, are no further apart than this. */
const TOUCHING_METRES = 75;
/** A peak under this share of the usual level is not worth acting on, however certain it is. */
const LEAST_SHARE = 0.05;

/** A stretch that reads above its surroundings time after time. Its position is its worst segment's. */
export interface HotSpot extends Position, Pick<Segment, 'name' | 'near'> {
  /** Indices into the map's segments. */
  segments: number[];
  metres: number;
  /** Above the traces' own level, along the stretch and at its worst. The stations play no part in it. */
  excess: number;
  peak: number;
  /** The days or laps that passed it, and those on which it read higher. */
  visits: number;
  worseVisits: number;
}

function hotSpotOf({ segments, visits, local }: Campaign, members: number[]): HotSpot {
  const { lat, lon } = segments[members[0]];
  const streets = groups(members, (index) => nameKey(segments[index].name));
  const { name, near } = segments[greatest(streets, ([, own]) => own.length)![1][0]];
  const metres = sum(members, (index) => segments[index].metres);
  const byOccasion = rollup(
    members.flatMap((index) => visits[index]),
    (own) => mean(own, ({ value }) => value)!,
    ({ occasion }) => occasion,
  );
  return {
    lat,
    lon,
    name,
    near,
    segments: members.toSorted((a, b) => a - b),
    metres,
    excess: sum(members, (index) => segments[index].metres * local.value[index]) / metres,
    peak: local.value[members[0]],
    visits: byOccasion.size,
    worseVisits: [...byOccasion.values()].filter((value) => value > 0).length,
  };
}

/** The worst first. */
export function findHotSpots(campaign: Campaign): HotSpot[] {
  const { segments, layout, visits, occasions, local, district, background } = campaign;
  const { x, y, neighbours } = layout;
  const touch = (a: number, b: number): boolean => Math.hypot(x[a] - x[b], y[a] - y[b]) <= TOUCHING_METRES;
  const street = segments.map(({ name }) => nameKey(name));
  const touching = neighbours.map((near, a) => near.filter((b) => street[a] === street[b] && touch(a, b)));
  const least = LEAST_SHARE * Math.abs(background + (district ? mean(district.value)! : 0));
  // Each stretch is listed from its worst segment down.
  const stretches = significantClusters(visits, occasions.count, touching)
    .map((cluster) => sort(cluster.segments, (index) => -local.value[index]))
    .filter(([worst]) => local.value[worst] > least);
  // Streets that peak at the same junction have one cause, and make one hot spot.
  const joined: number[][] = [];
  for (const stretch of sort(stretches, ([worst]) => -local.value[worst])) {
    const worse = joined.find(([worst]) => touch(worst, stretch[0]));
    if (worse) worse.push(...stretch);
    else joined.push(stretch);
  }
  return sort(
    joined.map((members) => hotSpotOf(campaign, members)),
    ({ excess }) => -excess,
  );
}
