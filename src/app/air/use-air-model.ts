import type { AirModel } from '../../air/model';
import { POLLUTANTS } from '../../core/measures';
import { useJob, type Job } from '../jobs/use-job';
import { useStudy } from '../studies/current';
import { useAirInputs } from './use-air-inputs';
import { airWorker } from './worker';

/** The default predictor, trained on the open study. A study without air readings gives no data and is not running. */
export function useAirModel(): Job<AirModel> {
  const { stations, traces } = useStudy();
  const measured = POLLUTANTS.some((pollutant) => stations.values[pollutant] ?? traces.values[pollutant]);
  const inputs = useAirInputs();
  const job = useJob(airWorker, 'fit', measured ? inputs : undefined);
  return { ...job, running: job.running || (!inputs && !job.cancelled) };
}
