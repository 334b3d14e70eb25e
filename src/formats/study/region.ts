import { boundsOf, boundsOfPositions, widen, within } from '../../core/geo';
import type { Observations } from '../../core/readings';
import { wallClock } from '../../core/time';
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
  { stations, traces, zone }: Observations,
): Promise<boolean> {
  const ofStations = boundsOfPositions(stations.sites);
  const regions = [ofStations, boundsOf(traces.lat, traces.lon)].flatMap((bounds) =>
    bounds ? [widen(bounds, REGION_METRES)] : [],
  );
  const positions = batches.flatMap(positionsOf).filter((position) => !!position);
  if (regions.length && positions.length)
    return positions.some(({ lat, lon }) => regions.some((region) => within(region, lat, lon)));
  const zones = await Promise.all(batches.map(homeZone));
  // A study is in UTC only for want of a position.
  return zone === 'UTC' || batches.every((batch, at) => sameClock(zones[at] ?? zone, zone, batch));
}

/** The batches that are on another clock than the first, and so belong in a study of their own. */
export async function onOtherClocks(batches: readonly Batch[]): Promise<Batch[]> {
  const zones = await Promise.all(batches.map(homeZone));
  const first = zones.find(Boolean);
  return batches.filter((batch, at) => first && !sameClock(zones[at] ?? first, first, batch));
}
