import { useEffect, useState } from 'react';
import { centreOf, type Bounds, type LonLat } from '../../core/geo';
import { covers, isSmallMap, tilesAround, tilesUnder, type StreetGraph, type TileRange } from '../../streets';
import type { StreetSource } from '../../workers/street-source';
import { useJob, type Job } from '../jobs/use-job';
import { walkedArea } from '../readings/extent';
import { useStudy, type ShownStudy } from '../state/study';
import { studyMiddle } from './study-area';
import { isTiled, useStreetSource } from './use-street-source';
import { streetsWorker } from './worker';

function neededTiles(source: StreetSource, study: ShownStudy, area?: Bounds): TileRange | undefined {
  if (!isTiled(source) || isSmallMap(source.bounds)) return undefined;
  if (area) return tilesAround(area);
  return tilesUnder(walkedArea(study), studyMiddle(study) ?? centreOf(source.bounds));
}

/**
 * The streets around an area such as a trip's, with room for detours, or by default under the study's traces.
 * A study without any source of streets gives no data and is not running.
 */
export function useStreetGraph(area?: Bounds, wanted = true): Job<StreetGraph> {
  const study = useStudy();
  const { source, pending } = useStreetSource();
  const needed = source && neededTiles(source, study, area);
  // The graph at hand serves for as long as it covers the trip, so dragging an end seldom builds another.
  const [held, hold] = useState<TileRange>();
  const range = needed && held && covers(held, needed) ? held : needed;
  const job = useJob(streetsWorker, 'graph', wanted && source ? { source, range } : undefined);
  if (job.data && range !== held) hold(range);
  const { error, restart } = job;
  useEffect(() => {
    if (error) addEventListener('online', restart);
    return () => removeEventListener('online', restart);
  }, [error, restart]);
  return { ...job, running: job.running || (wanted && pending) };
}

/** The lasting water in an area as polygons, where the streets come as tiles. */
export function useMappedWater(area: Bounds | undefined): Job<LonLat[][][]> {
  const { source } = useStreetSource();
  return useJob(streetsWorker, 'water', area && source && isTiled(source) ? { source, area } : undefined);
}
