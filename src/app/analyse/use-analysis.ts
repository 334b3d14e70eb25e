import type { AnalysisJobs } from '../../workers/analysis';
import { useJob } from '../jobs/use-job';
import type { InputOf, ResultOf } from '../jobs/worker-client';
import { analysisWorker } from '../readings/worker';

/** A chart's numbers. The last ones stay up while a filter changes, and a failure goes to the panel's guard. */
export function useAnalysis<Name extends keyof AnalysisJobs>(
  name: Name,
  input: InputOf<AnalysisJobs[Name]> | undefined,
): ResultOf<AnalysisJobs[Name]> | undefined {
  const { data, error } = useJob(analysisWorker, name, input, { keepPrevious: true });
  if (error) throw error;
  return data;
}
