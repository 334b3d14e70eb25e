import { METRES_PER_DEGREE, metresApart, metresBetween, RADIANS, type Position } from '../../core/geo';
import { MINUTE } from '../../core/time';
import { extentOfFixes, weightOf, type Extent, type FixRange } from './extent';
import { degreesEast, type Fixes } from '../people/fixes';
import { departure, isBridged } from './silence';
import type { StayPoint, StaySettings } from './stay';

/** Fixes that keep near their weighted centre. */
interface Cluster extends Position, FixRange {
  weight: number;
}

/** Coming back within this time, or after a single fix, is a stray reading and no trip. */
const STRAY_TIME = 4 * MINUTE;
/** At a fix a second on a fast train, this is still longer than a stray reading lasts. */
const MOST_STRAY_CLUSTERS = 12;

function clusterFrom(fixes: Fixes, first: number, metres: number): Cluster {
  const { time, accuracy } = fixes;
  const squeeze = Math.cos(fixes.lat[first] * RADIANS);
  let lat = fixes.lat[first];
  let lon = fixes.lon[first];
  let weight = weightOf(fixes, first);
  let fix = first + 1;
  for (; fix < time.length && isBridged(fixes, fix - 1, fix); fix++) {
    const north = fixes.lat[fix] - lat;
    const east = degreesEast(lon, fixes.lon[fix]);
    const reach = (metres + accuracy[fix]) / METRES_PER_DEGREE;
    if (north * north + east * east * squeeze * squeeze > reach * reach) break;
    const own = weightOf(fixes, fix);
    weight += own;
    lat += (north * own) / weight;
    lon += (east * own) / weight;
  }
  return { first, last: fix - 1, lat, lon, weight };
}

function joined(earlier: Cluster, later: Cluster): Cluster {
  const weight = earlier.weight + later.weight;
  const lat = earlier.lat + ((later.lat - earlier.lat) * later.weight) / weight;
  const lon = earlier.lon + (degreesEast(earlier.lon, later.lon) * later.weight) / weight;
  return { first: earlier.first, last: later.last, lat, lon, weight };
}

/** The index of the cluster that `next` carries on, perhaps after some stray readings; -1 for none. */
function resumed(clusters: readonly Cluster[], next: Cluster, fixes: Fixes, metres: number): number {
  const { time } = fixes;
  let found = -1;
  for (let at = clusters.length - 1; at >= Math.max(0, clusters.length - MOST_STRAY_CLUSTERS); at--) {
    const { last } = clusters[at];
    const away = time[next.first] - time[last + 1];
    const stray = away <= STRAY_TIME || (next.first - last === 2 && away <= 5 * STRAY_TIME);
    if (!stray || !isBridged(fixes, last, next.first)) break;
    const near = Math.abs(clusters[at].lat - next.lat) * METRES_PER_DEGREE <= metres;
    if (near && metresApart(clusters[at], next) <= metres) found = at;
  }
  return found;
}

/** Indoors a phone places itself by radio, and may settle for hours on a spot this far from the truth. */
const MOST_DRIFT_METRES = 250;
const LONGEST_DRIFT_PAUSE = 15 * MINUTE;
/** Drift is a jump. A few fixes from satellites on the way show a real walk out of doors. */
const [WALK_FIXES, SATELLITE_METRES] = [3, 20];

/** Whether the second stay is the first one still, seen through a drifting position. */
function hasDrifted(fixes: Fixes, from: Extent, to: Extent): boolean {
  const apart = metresApart(from, to);
  if (apart > Math.min(MOST_DRIFT_METRES, from.doubtMetres + to.doubtMetres)) return false;
  if (fixes.time[to.first] - departure(fixes, from.last) > LONGEST_DRIFT_PAUSE) return false;
  let witnesses = 0;
  for (let fix = from.last + 1; fix < to.first; fix++) {
    const away = metresBetween(from.lat, from.lon, fixes.lat[fix], fixes.lon[fix]);
    if (away > MOST_DRIFT_METRES + fixes.accuracy[fix]) return false;
    if (fixes.accuracy[fix] <= SATELLITE_METRES) witnesses++;
  }
  return witnesses < WALK_FIXES;
}

function clustersOf(fixes: Fixes, metres: number): Cluster[] {
  const clusters: Cluster[] = [];
  for (let first = 0; first < fixes.time.length;) {
    const next = clusterFrom(fixes, first, metres);
    const earlier = resumed(clusters, next, fixes, 1.5 * metres);
    clusters.push(earlier < 0 ? next : joined(clusters.splice(earlier)[0], next));
    first = next.last + 1;
  }
  return clusters;
}

/** Stays by time and distance that hold through stray fixes, drift and the silence of a resting phone. */
export function robustStays(fixes: Fixes, { metres, minutes }: StaySettings): StayPoint[] {
  const lasts = ({ first, last }: FixRange): boolean =>
    departure(fixes, last) - fixes.time[first] >= minutes * MINUTE;
  const lengthOf = ({ first, last }: FixRange): number => fixes.time[last] - fixes.time[first];
  const parts = clustersOf(fixes, metres)
    .filter(lasts)
    .map((cluster) => extentOfFixes(fixes, cluster))
    .filter(lasts);

  // Each stay is measured from its longest part, so that it cannot creep along a street.
  const stays: (FixRange & { core: Extent })[] = [];
  for (const part of parts) {
    const stay = stays.at(-1);
    if (stay && hasDrifted(fixes, { ...stay.core, last: stay.last }, part)) {
      stay.last = part.last;
      if (lengthOf(part) > lengthOf(stay.core)) stay.core = part;
    } else stays.push({ first: part.first, last: part.last, core: part });
  }
  return stays.map(({ first, last, core }) => {
    const { lat, lon, radiusMetres, doubtMetres } =
      first === core.first && last === core.last ? core : extentOfFixes(fixes, { first, last });
    return { lat, lon, radiusMetres, doubtMetres, start: fixes.time[first], end: departure(fixes, last) };
  });
}
