import { METRES_PER_DEGREE, metresApart, metresBetween, RADIANS, type Position } from '../../core/geo';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/time';
import { extentOf, weightOf, type Run } from './extent';
import { degreesEast, type Fixes } from './fixes';
import type { StayPoint, StaySettings } from './stay';

/** Fixes that keep near their weighted centre. */
interface Cluster extends Position, Run {
  weight: number;
}

/** Nothing is assumed about a longer silence, even if it ends where it began. */
const LONGEST_SILENCE = DAY;
/** After a silence, a phone wakes within this distance of where it rested, unless it was off. */
const WAKING_METRES = 1500;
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
  for (; fix < time.length && time[fix] - time[fix - 1] <= LONGEST_SILENCE; fix++) {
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
function resumed(clusters: readonly Cluster[], next: Cluster, { time }: Fixes, metres: number): number {
  let found = -1;
  for (let at = clusters.length - 1; at >= Math.max(0, clusters.length - MOST_STRAY_CLUSTERS); at--) {
    const { last } = clusters[at];
    const away = time[next.first] - time[last + 1];
    const stray = away <= STRAY_TIME || (next.first - last === 2 && away <= 5 * STRAY_TIME);
    if (!stray || time[next.first] - time[last] > LONGEST_SILENCE) break;
    const near = Math.abs(clusters[at].lat - next.lat) * METRES_PER_DEGREE <= metres;
    if (near && metresApart(clusters[at], next) <= metres) found = at;
  }
  return found;
}

/** Door to door: on foot, or by a vehicle that must first be waited for. */
const travelTime = (metres: number): number => Math.min(metres / 1.3, 600 + metres / 6) * SECOND;

/** A resting phone falls silent, so the person left in time to reach the next fix, not at the last one. */
function departure({ time, lat, lon }: Fixes, last: number): number {
  const silence = time[last + 1] - time[last];
  if (!(silence <= LONGEST_SILENCE)) return time[last];
  const metres = metresBetween(lat[last], lon[last], lat[last + 1], lon[last + 1]);
  const unexplained = silence - travelTime(metres);
  // A distant fix may end a ride underground, whose delays are no stay, or hours with the phone off.
  const rested = metres <= WAKING_METRES || (unexplained > travelTime(metres) && silence <= 3 * HOUR);
  return time[last] + (rested ? SECOND * Math.max(0, Math.floor(unexplained / SECOND)) : 0);
}

/** Stays by time and distance that hold through stray fixes and through the silence of a resting phone. */
export function robustStays(fixes: Fixes, { metres, minutes }: StaySettings): StayPoint[] {
  const clusters: Cluster[] = [];
  for (let first = 0; first < fixes.time.length;) {
    const next = clusterFrom(fixes, first, metres);
    const earlier = resumed(clusters, next, fixes, 1.5 * metres);
    clusters.push(earlier < 0 ? next : joined(clusters.splice(earlier)[0], next));
    first = next.last + 1;
  }
  const lasts = ({ first, last }: Run): boolean =>
    departure(fixes, last) - fixes.time[first] >= minutes * MINUTE;
  return clusters
    .filter(lasts)
    .map((cluster) => extentOf(fixes, cluster))
    .filter(lasts)
    .map(({ first, last, ...circle }) => ({
      ...circle,
      start: fixes.time[first],
      end: departure(fixes, last),
    }));
}
