import type { AirModel } from '../../air';
import { pollutantsIn } from '../../core/pollutants';
import { useJob, type Job } from '../jobs/use-job';
import { usePhotoSpots } from '../album/use-album';
import { useStudy } from '../state/study';
import { isTiled, useStreetSource } from '../streets/use-street-source';
import { useAirInputs } from './use-air-inputs';
import { useStreetPlaces } from './use-street-places';
import { airWorker } from './worker';

/**
 * The default predictor, trained on the open study and refined by its photos. A study without air readings gives
 * no data and is not running.
 */
export function useAirModel(): Job<AirModel> {
  const { stations, traces, surveys } = useStudy();
  const measured = pollutantsIn(stations, traces, ...surveys).length > 0;
  const { source } = useStreetSource();
  // Streets that come whole are loaded for the walks anyway, and hold every other place too.
  const covered = source && !isTiled(source) && pollutantsIn(traces).length > 0;
  const [walked, places] = [useAirInputs(), useStreetPlaces(measured && !covered)];
  const inputs = walked && !places.running ? { ...walked, surveys, places: places.data } : undefined;
  const job = useJob(airWorker, 'fit', measured ? inputs : undefined);
  const { spots, running: readingPhotos } = usePhotoSpots();
  const asked = job.data && spots.length ? { fitted: job.data, spots } : undefined;
  const refined = useJob(airWorker, 'withSpots', asked);
  const latest = asked ? refined : job;
  return { ...latest, running: latest.running || readingPhotos || (!inputs && !job.cancelled) };
}
