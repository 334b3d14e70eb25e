import type { AirEstimates, AirQueries } from '../../air';
import { useJob, type Job } from '../jobs/use-job';
import { useAirInputs } from './use-air-inputs';
import { useAirModel } from './use-air-model';
import { airWorker } from './worker';

/** What the study's model expects at some times and places, on the streets that it knows. */
export function useAirEstimates(queries: AirQueries | undefined): Job<AirEstimates> {
  const { data: model } = useAirModel();
  const graph = useAirInputs()?.graph;
  return useJob(airWorker, 'predict', model && queries && { model, queries, graph }, { cache: false });
}
