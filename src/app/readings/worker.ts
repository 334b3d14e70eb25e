import type { AnalysisJobs } from '../../workers/analysis';
import { WorkerClient } from '../jobs/worker-client';

export const analysisWorker = new WorkerClient<AnalysisJobs>(
  'analysis',
  () => new Worker(new URL('../../workers/analysis.ts', import.meta.url), { type: 'module' }),
);
