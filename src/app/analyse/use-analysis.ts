import type { AnalysisJobs } from '../../workers/analysis';
import { useJob, type JobOptions } from '../jobs/use-job';
import type { InputOf, ResultOf } from '../jobs/worker-client';
import { analysisWorker } from '../readings/worker';

/** A chart's numbers. A failure goes to the panel's guard. */
export function useAnalysis<Name extends keyof AnalysisJobs>(
  name: Name,
  input: InputOf<AnalysisJobs[Name]> | undefined,
  options?: JobOptions<InputOf<AnalysisJobs[Name]>>,
): ResultOf<AnalysisJobs[Name]> | undefined {
  const { data, error } = useJob(analysisWorker, name, input, { cache: false, ...options });
  if (error) throw error;
  return data;
}
