import { greatest, mean, rollup, sort, sum } from 'd3';
import type { Position } from '../../core/geo';
import type { Campaign } from '../campaign';
import { nameKey, type Segment } from '../segment';
import { significantClusters } from './clusters';

/** The middles of consecutive segments, or of cells that share a corner, are no further apart than this. */
const TOUCHING_METRES = 75;
/** A peak under this share of the usual level is not worth acting on, however certain it is. */
const LEAST_SHARE = 0.05;

/** A stretch of one street that reads above its surroundings time after time. Its position is its worst segment's. */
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

/** The worst first. */
export function findHotSpots({
  segments,
  layout,
  visits,
  occasions,
  local,
  district,
  background,
}: Campaign): HotSpot[] {
  const { x, y, neighbours } = layout;
  const street = segments.map(({ name }) => nameKey(name));
  const touching = neighbours.map((near, a) =>
    near.filter((b) => street[a] === street[b] && Math.hypot(x[a] - x[b], y[a] - y[b]) <= TOUCHING_METRES),
  );
  const usual = background + (district ? mean(district.value)! : 0);
  const spots = significantClusters(visits, occasions.count, touching).map(
    ({ segments: members }): HotSpot => {
      const worst = greatest(members, (index) => local.value[index])!;
      const { lat, lon, name, near } = segments[worst];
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
        peak: local.value[worst],
        visits: byOccasion.size,
        worseVisits: [...byOccasion.values()].filter((value) => value > 0).length,
      };
    },
  );
  return sort(
    spots.filter(({ peak }) => peak > LEAST_SHARE * Math.abs(usual)),
    ({ excess }) => -excess,
  );
}
