import type { AirModel } from '../../air/model';
import { POLLUTANTS } from '../../core/measures';
import { useJob, type Job } from '../jobs/use-job';
import { useStreetGraph } from '../streets/use-street-graph';
import { useStudy } from '../studies/current';
import { airWorker } from './worker';

/** The default predictor, trained on the open study. A study without air readings gives no data and is not running. */
export function useAirModel(): Job<AirModel> {
  const { stations, traces, zone } = useStudy();
  const walked = POLLUTANTS.some((pollutant) => traces.values[pollutant]);
  const measured = walked || POLLUTANTS.some((pollutant) => stations.values[pollutant]);
  const streets = useStreetGraph(undefined, walked);
  const input = measured && !streets.running ? { stations, traces, zone, graph: streets.data } : undefined;
  const job = useJob(airWorker, 'fit', input);
  return { ...job, running: job.running || (streets.running && !job.cancelled) };
}
