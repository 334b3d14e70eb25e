import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { rounded } from '../../core/csv';
import { centreOf } from '../../core/geo';
import type { Place } from '../../core/streets';
import { keyOf } from '../jobs/key';
import type { Job } from '../jobs/use-job';
import { useViewport } from '../map/store';
import { useStudy } from '../state/study';
import { studyMiddle } from './study-area';
import { useStreetSource } from './use-street-source';
import { streetsWorker } from './worker';

const NO_PLACES: Place[] = [];

/** The places that match, of the study and of the map around what is in view. The query stays on the device. */
export function usePlaceSearch(query: string): Pick<Job<Place[]>, 'data' | 'running'> {
  const study = useStudy();
  const { source } = useStreetSource();
  const viewport = useViewport();
  const middle = viewport ? centreOf(viewport.bounds) : studyMiddle(study);
  const near = { lat: rounded(middle?.lat ?? 0, 2), lon: rounded(middle?.lon ?? 0, 2) };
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
