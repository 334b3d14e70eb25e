import { useEffect, useState } from 'react';
import { centreOf, widen, type Bounds, type LonLat } from '../../core/geo';
import type { Study } from '../../core/study';
import type { StreetGraph } from '../../streets/graph';
import {
  covers,
  overlap,
  STREET_ZOOM,
  tileCount,
  tileRange,
  tilesAround,
  tilesNear,
  type TileRange,
} from '../../streets/tiles/address';
import type { StreetSource } from '../../workers/street-source';
import { useJob, type Job } from '../jobs/use-job';
import { walkedArea } from '../readings/extent';
import { useStudy } from '../state/study';
import { studyMiddle } from './study-area';
import { isTiled, useStreetSource } from './use-street-source';
import { streetsWorker } from './worker';

/** A local map this small is read whole, so that every view and every trip shares one graph. */
const SMALL_MAP_TILES = 64;

/** A main road this far outside the traces still reaches them. */
const TRACE_MARGIN_METRES = 300;

/** The tiles under a study's traces, up to 9 by 9 about their middle; 3 by 3 where it has none. */
function studyTiles(study: Study, mapBounds: Bounds): TileRange {
  const middle = studyMiddle(study) ?? centreOf(mapBounds);
  const walked = walkedArea(study);
  if (!walked) return tilesNear(middle, STREET_ZOOM, 1);
  return overlap(
    tileRange(widen(walked, TRACE_MARGIN_METRES), STREET_ZOOM),
    tilesNear(middle, STREET_ZOOM, 4),
  );
}

function neededTiles(source: StreetSource, study: Study, area?: Bounds): TileRange | undefined {
  if (!isTiled(source) || tileCount(tileRange(source.bounds, STREET_ZOOM)) <= SMALL_MAP_TILES)
    return undefined;
  return area ? tilesAround(area) : studyTiles(study, source.bounds);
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
