import { rounded } from '../../core/csv';
import { centreOf } from '../../core/geo';
import type { Place } from '../../core/streets';
import { useJob, type Job } from '../jobs/use-job';
import { useViewport } from '../map/store';
import { useStudy } from '../studies/current';
import { studyMiddle } from './study-area';
import { useStreetSource } from './use-street-source';
import { streetsWorker } from './worker';

const NO_PLACES: Place[] = [];

/** The places that match, of the study and of the map around what is in view. The query stays on the device. */
export function usePlaceSearch(query: string): Job<Place[]> {
  const study = useStudy();
  const { source } = useStreetSource();
  const viewport = useViewport();
  const middle = viewport ? centreOf(viewport.bounds) : studyMiddle(study);
  const near = { lat: rounded(middle?.lat ?? 0, 2), lon: rounded(middle?.lon ?? 0, 2) };
  const input = { source, own: study.streets?.places ?? NO_PLACES, near, query };
  return useJob(streetsWorker, 'search', query.trim() ? input : undefined, { keepPrevious: true });
}
