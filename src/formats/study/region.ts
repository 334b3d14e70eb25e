import { boundsOf, boundsOfPositions, widen, within } from '../../core/geo';
import type { Observations } from '../../core/readings';
import type { Batch } from '../table/batch';
import { positionsOf } from './settle';

const REGION_METRES = 100_000;

/** Whether the batches are of a study's region. Where either has no position, nothing speaks against it. */
export function isNear(batches: readonly Batch[], { stations, traces }: Observations): boolean {
  const ofStations = boundsOfPositions(stations.sites);
  const regions = [ofStations, boundsOf(traces.lat, traces.lon)].flatMap((bounds) =>
    bounds ? [widen(bounds, REGION_METRES)] : [],
  );
  const positions = batches.flatMap(positionsOf).filter((position) => !!position);
  if (!regions.length || !positions.length) return true;
  return positions.some(({ lat, lon }) => regions.some((region) => within(region, lat, lon)));
}
