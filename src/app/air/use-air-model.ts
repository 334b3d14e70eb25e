import type { AirModel } from '../../air';
import { POLLUTANTS } from '../../core/pollutants';
import { useJob, type Job } from '../jobs/use-job';
import { usePhotoSpots } from '../album/use-album';
import { useStudy } from '../state/study';
import { useAirInputs } from './use-air-inputs';
import { airWorker } from './worker';

/**
 * The default predictor, trained on the open study and refined by its photos. A study without air readings gives
 * no data and is not running.
 */
export function useAirModel(): Job<AirModel> {
  const { stations, traces } = useStudy();
  const measured = POLLUTANTS.some((pollutant) => stations.values[pollutant] ?? traces.values[pollutant]);
  const inputs = useAirInputs();
  const job = useJob(airWorker, 'fit', measured ? inputs : undefined);
  const { spots, running: readingPhotos } = usePhotoSpots();
  const asked = job.data && spots.length ? { fitted: job.data, spots } : undefined;
  const refined = useJob(airWorker, 'withSpots', asked);
  const latest = asked ? refined : job;
  return { ...latest, running: latest.running || readingPhotos || (!inputs && !job.cancelled) };
}
