import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { rounded } from '../../core/csv';
import { centreOf, widen, within, type Position } from '../../core/geo';
import type { Place } from '../../core/streets';
import type { FoundPlace } from '../../streets';
import { keyOf } from '../jobs/key';
import type { Job } from '../jobs/use-job';
import { useViewport } from '../map/store';
import { useStudy } from '../state/study';
import { studyMiddle } from './study-area';
import { useStreetSource } from './use-street-source';
import { streetsWorker } from './worker';

const NO_PLACES: Place[] = [];

/** Once the map is moved further than this from the start, the search is about somewhere else. */
const IN_SIGHT_METRES = 3000;

/** The places that match, around `from` or else around what is in view. The query stays on the device. */
export function usePlaceSearch(query: string, from?: Position): Pick<Job<FoundPlace[]>, 'data' | 'running'> {
  const study = useStudy();
  const { source } = useStreetSource();
  const viewport = useViewport();
  const inSight = from && (!viewport || within(widen(viewport.bounds, IN_SIGHT_METRES), from.lat, from.lon));
  const middle = inSight ? from : viewport ? centreOf(viewport.bounds) : studyMiddle(study);
  const near = { lat: rounded(middle?.lat ?? 0, 4), lon: rounded(middle?.lon ?? 0, 4) };
  const input = { source, own: study.streets?.places ?? NO_PLACES, near, query };
  const typed = query.trim() !== '';
  const { data, isFetching } = useQuery({
    queryKey: ['places', keyOf(input)],
    // The first search reads the names. Cancelling it at each key would end the worker and start that again.
    queryFn: () => streetsWorker.run('search', input),
    enabled: typed,
    placeholderData: typed ? keepPreviousData : undefined,
    gcTime: 0,
  });
  return { data, running: isFetching };
}
