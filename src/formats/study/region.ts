import { extent } from 'd3';
import { boundsOf, boundsOfPositions, widen, within, type Position } from '../../core/geo';
import { HOUR, wallClock } from '../../core/time';
import type { Readings } from '../../measurements';
import type { Batch } from '../table/batch';
import { zoneAt } from '../zones';
import { positionsOf } from './settle';

const REGION_METRES = 100_000;

/** The zone of a batch's first position, or else the region's zone that its file or format names. */
async function homeZone(batch: Batch): Promise<string | undefined> {
  const position = positionsOf(batch).find(Boolean);
  if (position) return zoneAt(position.lat, position.lon);
  return batch.zone?.includes('/') ? batch.zone : undefined;
}

const sameClock = (zone: string, other: string, { rows }: Batch): boolean =>
  wallClock(zone)(rows.time[0]) === wallClock(other)(rows.time[0]);

/** Whether the batches are of a study's region: by their positions, or without any by their clock. */
export async function isNear(
  batches: readonly Batch[],
  { stations, traces, surveys, zone }: Readings,
  surveyed: readonly Position[],
): Promise<boolean> {
  const ofStations = boundsOfPositions(stations.sites);
  const regions = [ofStations, ...[traces, ...surveys].map(({ lat, lon }) => boundsOf(lat, lon))].flatMap(
    (bounds) => (bounds ? [widen(bounds, REGION_METRES)] : []),
  );
  const positions = [...batches.flatMap(positionsOf), ...surveyed].filter((position) => !!position);
  if (regions.length && positions.length)
    return positions.some(({ lat, lon }) => regions.some((region) => within(region, lat, lon)));
  const zones = await Promise.all(batches.map(homeZone));
  // A study is in UTC only for want of a position.
  return zone === 'UTC' || batches.every((batch, at) => sameClock(zones[at] ?? zone, zone, batch));
}

/** No clock is further than this from UTC, so times without a zone are known to within it. */
const WIDEST_OFFSET = 14 * HOUR;

function periodOf({ rows, local }: Batch): [from: number, until: number] {
  const [from = NaN, until = NaN] = extent(rows.time);
  const doubt = local.includes(1) ? WIDEST_OFFSET : 0;
  return [from - doubt, until + doubt];
}

/** A log without positions is taken to be where a track of the same time is, if all such tracks agree. */
async function likelyZones(batches: readonly Batch[]): Promise<(string | undefined)[]> {
  const zones = await Promise.all(batches.map(homeZone));
  if (zones.every(Boolean)) return zones;
  const periods = batches.map(periodOf);
  return zones.map((own, at) => {
    const meets = (other: number): boolean =>
      periods[other][0] <= periods[at][1] && periods[at][0] <= periods[other][1];
    if (own) return own;
    const [zone, rival] = new Set(zones.filter((found, other) => found && meets(other)));
    return rival ? undefined : zone;
  });
}

/**
 * The files that belong in a study of their own, since none of their tables is on the main clock. That is the
 * clock of `studyZone` if any table is on it, or else that of the first.
 */
export async function filesOnOtherClocks(
  sourceOf: ReadonlyMap<Batch, string>,
  studyZone?: string,
): Promise<string[]> {
  const batches = [...sourceOf.keys()];
  const zones = await likelyZones(batches);
  const main =
    zones.find((zone, at) => zone && studyZone && sameClock(zone, studyZone, batches[at])) ??
    zones.find(Boolean);
  if (!main) return [];
  const others = new Set(sourceOf.values());
  batches.forEach((batch, at) => {
    if (sameClock(zones[at] ?? main, main, batch)) others.delete(sourceOf.get(batch)!);
  });
  return [...others];
}
